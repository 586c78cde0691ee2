//! One conversion of C's `printf`, such as `%-8s` or `%06.2f`. Bash's `printf` and `seq -f` share it.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

const MAX_WIDTH: u64 = 1 << 20;
/// Rust formats no more digits than this.
const MAX_DIGITS: usize = 60_000;

#[derive(Clone, Default)]
pub struct Conversion {
    pub letter: char,
    pub flags: String,
    pub width: usize,
    pub precision: Option<usize>,
}

impl Conversion {
    /// Parses what follows a `%`, and returns the text after it. `star` gives the number that a `*` stands for.
    pub fn parse<'a>(text: &'a str, star: &mut dyn FnMut() -> i64) -> Option<(Self, &'a str)> {
        let mut rest = text.trim_start_matches(['-', '+', ' ', '#', '0', '\'']);
        let mut flags = String::from(&text[..text.len() - rest.len()]);
        let mut number = |rest: &mut &str| {
            let length = if rest.starts_with('*') { 1 } else { rest.bytes().take_while(u8::is_ascii_digit).count() };
            let digits;
            (digits, *rest) = rest.split_at(length);
            if digits == "*" { star() } else { digits.parse().unwrap_or(0) }
        };
        let size = |number: i64| number.unsigned_abs().min(MAX_WIDTH) as usize;
        let width = number(&mut rest);
        flags.extend((width < 0).then_some('-'));
        let precision = rest.strip_prefix('.').map(|after| {
            rest = after;
            number(&mut rest)
        });
        let mut chars = rest.trim_start_matches(['h', 'l', 'L', 'j', 'z', 't']).chars();
        let precision = precision.filter(|precision| *precision >= 0).map(size);
        Some((Self { letter: chars.next()?, flags, width: size(width), precision }, chars.as_str()))
    }

    /// Whether a width or a precision has been cut down to the limit.
    pub fn is_too_wide(&self) -> bool {
        let limit = if "eEfFgG".contains(self.letter) { MAX_DIGITS } else { MAX_WIDTH as usize };
        self.width as u64 >= MAX_WIDTH || self.precision.is_some_and(|precision| precision >= limit)
    }

    pub fn text(&self, text: &[u8]) -> Vec<u8> {
        let text = &text[..self.precision.unwrap_or(usize::MAX).min(text.len())];
        let padding = b" ".repeat(self.width.saturating_sub(text.len()));
        if self.flags.contains('-') { [text, &padding] } else { [&padding, text] }.concat()
    }

    pub fn integer(&self, value: i64) -> String {
        let marked = |prefix| if self.flags.contains('#') && value != 0 { prefix } else { "" };
        let (prefix, digits) = match self.letter {
            'o' => (marked("0"), format!("{value:o}")),
            'x' => (marked("0x"), format!("{value:x}")),
            'X' => (marked("0X"), format!("{value:X}")),
            'u' => ("", (value as u64).to_string()),
            _ => (self.sign(value < 0), value.unsigned_abs().to_string()),
        };
        let zeros = "0".repeat(self.precision.unwrap_or(0).saturating_sub(digits.len()));
        self.pad(prefix, &(zeros + &digits), self.precision.is_none())
    }

    pub fn float(&self, value: f64) -> String {
        let (size, precision) = (value.abs(), self.precision.unwrap_or(6).min(MAX_DIGITS));
        let digits = match self.letter.to_ascii_lowercase() {
            _ if !size.is_finite() => size.to_string().to_lowercase(),
            'f' => format!("{size:.precision$}"),
            'e' => {
                let (mantissa, exponent) = scientific(size, precision);
                format!("{mantissa}e{exponent:+03}")
            }
            _ => self.general(size, precision.max(1)),
        };
        let digits = if self.letter.is_ascii_uppercase() { digits.to_uppercase() } else { digits };
        self.pad(self.sign(value.is_sign_negative()), &digits, size.is_finite())
    }

    /// `%g`: so many significant digits, with an exponent only where plain digits would be long.
    fn general(&self, size: f64, significant: usize) -> String {
        let trim = |digits: &str| match digits.contains('.') && !self.flags.contains('#') {
            true => digits.trim_end_matches('0').trim_end_matches('.').to_string(),
            false => digits.to_string(),
        };
        // The shortest digits are found far sooner, and if they are few enough, rounding gives the same.
        if (1e-4..1e15).contains(&size) && !self.flags.contains('#') {
            let shortest = size.to_string();
            if shortest.trim_start_matches(['0', '.']).bytes().filter(u8::is_ascii_digit).count() <= significant.min(15)
            {
                return shortest;
            }
        }
        match scientific(size, significant - 1) {
            (_, exponent) if (-4..significant as i32).contains(&exponent) => {
                trim(&format!("{size:.*}", (significant as i32 - 1 - exponent) as usize))
            }
            (mantissa, exponent) => format!("{}e{exponent:+03}", trim(&mantissa)),
        }
    }

    fn sign(&self, negative: bool) -> &'static str {
        if negative { "-" } else { ["+", " "].into_iter().find(|sign| self.flags.contains(sign)).unwrap_or("") }
    }

    fn pad(&self, prefix: &str, digits: &str, allows_zeros: bool) -> String {
        let room = self.width.saturating_sub(prefix.len() + digits.len());
        if self.flags.contains('-') {
            [prefix, digits, &" ".repeat(room)].concat()
        } else if self.flags.contains('0') && allows_zeros {
            [prefix, &"0".repeat(room), digits].concat()
        } else {
            [&" ".repeat(room), prefix, digits].concat()
        }
    }
}

fn scientific(size: f64, precision: usize) -> (String, i32) {
    let text = format!("{size:.precision$e}");
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (mantissa.into(), exponent.parse().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::Conversion;

    #[test]
    fn the_shortest_digits_agree_with_rounding() {
        for (step, significant) in (0..3000).zip((1..18).cycle()) {
            let number = f64::from(step * 7919 % 100_003) / [1e-9, 1.0, 3.0, 8.0, 100.0, 1e8][step as usize % 6];
            let [short, padded] = ["", "#"].map(|flags| {
                Conversion { letter: 'g', flags: flags.into(), width: 0, precision: Some(significant) }.float(number)
            });
            assert_eq!(short.parse::<f64>(), padded.parse(), "{short}");
            assert_eq!(short.contains('e'), padded.contains('e'), "{short}");
        }
    }
}
