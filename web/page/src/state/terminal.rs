//! Turns a program's bytes into text.
//!
//! Output arrives in pieces that may end inside a character or an escape sequence, so an unfinished end is held back
//! for the next piece. Of a terminal's escape sequences we obey one, "clear the screen", and hide the others.

const ESCAPE: char = '\x1b';
/// A longer run is not a sequence that anyone meant, and is shown.
const MAX_SEQUENCE: usize = 32;

#[derive(Default)]
pub struct Decoder {
    held: Vec<u8>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Decoded {
    /// The screen was cleared before `text`.
    pub cleared: bool,
    pub text: String,
}

impl Decoder {
    pub fn decode(&mut self, bytes: &[u8]) -> Decoded {
        let mut all = std::mem::take(&mut self.held);
        all.extend_from_slice(bytes);
        self.held = all.split_off(all.len() - unfinished_character(&all));

        let text = String::from_utf8(all).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into());
        let mut decoded = Decoded::default();
        let mut rest = text.as_str();
        while let Some((before, after)) = rest.split_once(ESCAPE) {
            decoded.text.push_str(before);
            rest = after;
            match sequence(after) {
                Sequence::Whole(length) => {
                    if &after[..length] == "[2J" {
                        decoded = Decoded { cleared: true, text: String::new() };
                    }
                    rest = &after[length..];
                }
                Sequence::Unfinished if self.held.is_empty() => {
                    self.held = format!("{ESCAPE}{after}").into_bytes();
                    rest = "";
                }
                _ => decoded.text.push('␛'),
            }
        }
        decoded.text.push_str(rest);
        decoded
    }
}

enum Sequence {
    Whole(usize),
    Unfinished,
    None,
}

/// Reads what follows an escape: a bracket, numbers, and a letter.
fn sequence(text: &str) -> Sequence {
    let Some(body) = text.strip_prefix('[') else {
        return if text.is_empty() { Sequence::Unfinished } else { Sequence::None };
    };
    let numbers = body.bytes().take(MAX_SEQUENCE).take_while(|byte| matches!(byte, b'0'..=b'?')).count();
    match body.as_bytes().get(numbers) {
        Some(b'@'..=b'~') => Sequence::Whole(numbers + 2),
        Some(_) => Sequence::None,
        None => Sequence::Unfinished,
    }
}

/// How many bytes at the end begin a character and do not finish it.
fn unfinished_character(bytes: &[u8]) -> usize {
    let begins =
        |end: &[u8]| str::from_utf8(end).is_err_and(|error| error.valid_up_to() == 0 && error.error_len().is_none());
    (1..=bytes.len().min(3)).find(|length| begins(&bytes[bytes.len() - length..])).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_may_end_anywhere() {
        let bytes = [b"old\x1b[H\x1b[2J\x1b[1;31m", "né 日本 🦀".as_bytes(), b"\x1b[0m \xff \x1bx\n"].concat();
        for size in 1..=bytes.len() {
            let (mut decoder, mut screen) = (Decoder::default(), String::new());
            for decoded in bytes.chunks(size).map(|piece| decoder.decode(piece)) {
                screen = if decoded.cleared { decoded.text } else { screen + &decoded.text };
            }
            assert_eq!(screen, "né 日本 🦀 \u{fffd} ␛x\n", "in pieces of {size}");
        }
    }
}
