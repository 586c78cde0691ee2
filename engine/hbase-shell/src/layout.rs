//! How the shell lays out what it prints.
//!
//! In a pipe, a row is its two parts with a space between them. On a terminal the first part gets a quarter of the
//! width and the second the rest, and each wraps inside its own column:
//!
//! ```text
//! ROW        COLUMN+CELL
//!  a-long-ro column=f:a, timestamp=2027-01
//!  w-key     -02T06:37:28.017, value=v
//! ```
//!
//! The real shell also pads each line to the full width. We do not, since nobody can see it and it spoils copying.

use alloc::vec::Vec;
use core::fmt::{self, Display, Write};

/// Narrower terminals wrap the lines themselves.
const MIN_COLUMNS: usize = 8;

/// Text that waits to be written.
#[derive(Default)]
pub struct Layout {
    pub bytes: Vec<u8>,
    columns: Option<usize>,
}

impl Layout {
    pub fn set_columns(&mut self, columns: Option<u16>) {
        self.columns = columns.map(usize::from).filter(|columns| *columns >= MIN_COLUMNS);
    }

    /// A line that is left as it is.
    pub fn line(&mut self, text: impl Display) {
        push_display(&mut self.bytes, text);
        self.bytes.push(b'\n');
    }

    /// A line that wraps at the terminal's edge.
    pub fn wrapped(&mut self, text: impl Display) {
        let text = alloc::format!("{text}");
        let mut rest = text.as_bytes();
        loop {
            take(&mut rest, self.columns.unwrap_or(usize::MAX), &mut self.bytes);
            self.bytes.push(b'\n');
            if rest.is_empty() {
                break;
            }
        }
    }

    pub fn heading(&mut self, left: &str, right: &str) {
        self.two_columns(false, left.as_bytes(), right.as_bytes());
    }

    pub fn row(&mut self, left: &[u8], right: &[u8]) {
        self.two_columns(true, left, right);
    }

    pub fn footer(&mut self, rows: impl Display) {
        self.line(format_args!("{rows} row(s)"));
    }

    fn two_columns(&mut self, is_inset: bool, mut left: &[u8], mut right: &[u8]) {
        let out = &mut self.bytes;
        let (before, between) = if is_inset { (1, 1) } else { (0, 2) };
        let Some(columns) = self.columns else {
            for part in [&b"  "[..before], left, &b"  "[..between], right, b"\n"] {
                out.extend_from_slice(part);
            }
            return;
        };
        let left_width = columns / 4;
        while !left.is_empty() || !right.is_empty() {
            out.resize(out.len() + before, b' ');
            let used = take(&mut left, left_width, out);
            if !right.is_empty() {
                out.resize(out.len() + left_width - used + between, b' ');
                take(&mut right, columns - left_width - 2, out);
            }
            out.push(b'\n');
        }
    }
}

/// Moves up to `width` characters from `text` to `out`, and says how many there were.
fn take(text: &mut &[u8], width: usize, out: &mut Vec<u8>) -> usize {
    let (head, count) = first_characters(text, width);
    out.extend_from_slice(head);
    *text = &text[head.len()..];
    count
}

/// The start of UTF-8 `text`, up to `limit` characters, and their number.
pub fn first_characters(text: &[u8], limit: usize) -> (&[u8], usize) {
    let ascii = &text[..limit.min(text.len())];
    if ascii.is_ascii() {
        return (ascii, ascii.len());
    }
    let mut starts = (0..text.len()).filter(|at| text[*at] & 0xC0 != 0x80);
    let count = starts.by_ref().take(limit).count();
    (&text[..starts.next().unwrap_or(text.len())], count)
}

pub fn push_display(out: &mut Vec<u8>, text: impl Display) {
    struct Bytes<'a>(&'a mut Vec<u8>);
    impl Write for Bytes<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0.extend_from_slice(text.as_bytes());
            Ok(())
        }
    }
    write!(Bytes(out), "{text}").expect("a vector takes any text");
}

/// Prints timestamps as Java's `LocalDateTime` does, without the parts that are zero: `2010-01-01T00:00`.
///
/// Neighbouring cells are mostly written in the same minute, so the calendar is consulted only when that changes.
#[derive(Default)]
pub struct Timestamps {
    minute: Option<i64>,
    text: Vec<u8>,
}

impl Timestamps {
    pub fn push(&mut self, out: &mut Vec<u8>, millis: i64) {
        let minute = millis.div_euclid(60_000);
        if self.minute.replace(minute) != Some(minute) {
            self.text.clear();
            push_minute(&mut self.text, minute);
        }
        out.extend_from_slice(&self.text);
        let rest = millis.rem_euclid(60_000);
        let digit = |place: i64| b'0' + (rest / place % 10) as u8;
        if rest != 0 {
            out.extend_from_slice(&[b':', digit(10_000), digit(1000)]);
        }
        if rest % 1000 != 0 {
            out.extend_from_slice(&[b'.', digit(100), digit(10), digit(1)]);
        }
    }
}

fn push_minute(out: &mut Vec<u8>, minute: i64) {
    // The calendar repeats every 400 years, which brings any year within the library's range.
    const CYCLE: i64 = 146_097 * 24 * 60;
    let time = base::civil_time(minute.rem_euclid(CYCLE) * 60_000).expect("within 400 years of 1970");
    let year = i64::from(time.year()) + minute.div_euclid(CYCLE) * 400;
    let sign = if year > 9999 { "+" } else { "" };
    let (month, day, hour, minute) = (time.month(), time.day(), time.hour(), time.minute());
    push_display(out, format_args!("{sign}{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}"));
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::String;

    #[test]
    fn each_part_wraps_in_its_own_column() {
        let mut layout = Layout::default();
        layout.set_columns(Some(20));
        layout.heading("ROW", "CELL");
        layout.row("été-à-l'eau".as_bytes(), b"0123456789abcdef");
        assert_eq!(String::from_utf8_lossy(&layout.bytes), "ROW    CELL\n été-à 0123456789abc\n -l'ea def\n u\n");
    }

    #[test]
    fn timestamps_drop_their_zero_parts() {
        let (mut timestamps, mut out) = (Timestamps::default(), Vec::new());
        for millis in [0, 100, 3000, 1_500_000_000_123, i64::MAX - 1] {
            timestamps.push(&mut out, millis);
            out.push(b' ');
        }
        let expected = "1970-01-01T00:00 1970-01-01T00:00:00.100 1970-01-01T00:00:03 2017-07-14T02:40:00.123 \
            +292278994-08-17T07:12:55.806 ";
        assert_eq!(String::from_utf8_lossy(&out), expected);
    }
}
