//! Finding a character by its number, in UTF-8, where characters differ in width.
//!
//! Counting from the start each time would make a loop over a string cost the square of its length. So a ruler lies
//! beside the text, and has a mark at every 64th character.

use alloc::vec::Vec;

const STEP: usize = 64;

/// A byte that is not UTF-8 counts as one.
pub fn characters(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    core::iter::from_fn(move || {
        let claimed = bytes.first()?.leading_ones().max(1) as usize;
        let valid = claimed > 1 && bytes.get(..claimed).is_some_and(|whole| str::from_utf8(whole).is_ok());
        bytes.split_off(..if valid { claimed } else { 1 })
    })
}

/// It belongs to one text, and must be told when that changes.
#[derive(Clone, Default)]
pub struct Ruler {
    /// Where each step of characters ends, as far as anybody has asked.
    marks: Vec<usize>,
}

impl Ruler {
    pub fn length(&mut self, text: &[u8]) -> usize {
        self.seek(text, usize::MAX).0
    }

    /// The bytes that the first `count` characters take.
    pub fn offset(&mut self, text: &[u8], count: usize) -> usize {
        self.seek(text, count).1
    }

    /// The characters that the first `bytes` bytes hold.
    pub fn count_to(&mut self, text: &[u8], bytes: usize) -> usize {
        self.length(text);
        let steps = self.marks.partition_point(|mark| *mark <= bytes);
        steps * STEP + characters(&text[self.marks[..steps].last().copied().unwrap_or(0)..bytes]).count()
    }

    /// The text has changed from this byte on, which may complete a character that starts before it.
    pub fn forget_from(&mut self, byte: usize) {
        self.marks.truncate(self.marks.partition_point(|mark| mark + 3 <= byte));
    }

    /// Passes up to `count` characters. Tells how many there were, and their bytes.
    fn seek(&mut self, text: &[u8], count: usize) -> (usize, usize) {
        let steps = self.marks.len().min(count / STEP);
        let (mut passed, mut byte) = (steps * STEP, self.marks[..steps].last().copied().unwrap_or(0));
        loop {
            let (rest, wanted) = (&text[byte..], STEP.min(count - passed));
            let (found, width) = match &rest[..wanted.min(rest.len())] {
                plain if plain.is_ascii() => (plain.len(), plain.len()),
                _ => characters(rest).take(wanted).fold((0, 0), |sums, letter| (sums.0 + 1, sums.1 + letter.len())),
            };
            (passed, byte) = (passed + found, byte + width);
            if found < STEP {
                return (passed, byte);
            }
            self.marks.push(byte);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_counting_while_a_text_grows_by_bytes() {
        let (text, mut ruler) = (["aé€😀".repeat(50).as_bytes(), &[b'x'; 200], b"\xe2\x82"].concat(), Ruler::default());
        for end in 0..=text.len() {
            let text = &text[..end];
            assert_eq!(ruler.offset(text, end / 3), characters(text).take(end / 3).map(<[u8]>::len).sum());
            assert_eq!(ruler.length(text), characters(text).count());
            assert_eq!(ruler.count_to(text, end / 2), characters(&text[..end / 2]).count());
            ruler.forget_from(end);
        }
    }

    #[test]
    fn it_does_not_read_again_what_it_has_marked() {
        let mut ruler = Ruler::default();
        ruler.length("é".repeat(1000).as_bytes());
        assert_eq!(ruler.offset(("e".repeat(1800) + &"é".repeat(100)).as_bytes(), 990), 1980);
    }
}
