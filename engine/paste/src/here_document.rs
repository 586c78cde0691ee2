//! Finds the end of a here-document, whose text is data.

use crate::margin::strip_continuation;
use crate::quotes::is_mark;
use crate::text::{is_name_char, span, trim};
use alloc::string::String;
use core::ops::Range;
use protocol::Language;

/// The word after `<<`.
pub struct Tag {
    pub word: String,
    /// What may stand before the closing word: tabs after bash's `<<-`, and spaces too in Ruby.
    indentation: &'static [char],
}

impl Tag {
    /// Reads `<<EOF`, `<<-EOF` or `<< 'EOF'`, and gives its length.
    pub fn read(text: &str, language: Language) -> Option<(Self, usize)> {
        let rest = text.strip_prefix("<<")?;
        let bash = language == Language::Bash;
        let (indentation, rest): (&[char], _) = match rest.strip_prefix(['-', '~']) {
            Some(rest) => (if bash { &['\t'] } else { &['\t', ' '] }, rest),
            None => (&[], rest),
        };
        let rest = if bash { rest.trim_start_matches([' ', '\\']) } else { rest };
        let quoted = rest.strip_prefix(is_mark);
        let (word, rest) = span(quoted.unwrap_or(rest), |c| is_name_char(c) || bash && "-!.".contains(c));
        let rest = if quoted.is_some() { rest.strip_prefix(is_mark)? } else { rest };
        let valid = word.starts_with(|c: char| if bash { !c.is_numeric() } else { c.is_uppercase() });
        valid.then(|| (Self { word: word.into(), indentation }, text.len() - rest.len()))
    }

    pub fn is_closed_by(&self, line: &str) -> bool {
        line.trim_start_matches(self.indentation) == self.word
    }

    /// The closing line in `text`. One that has gained a prompt or spaces will do, unless an exact one comes soon,
    /// before the next here-document.
    pub fn find_end(&self, text: &str) -> Option<Range<usize>> {
        const REACH: usize = 10_000;
        let mut damaged: Option<Range<usize>> = None;
        let mut start = 0;
        for line in text.split('\n') {
            let range = start..start + line.len();
            start = range.end + 1;
            if self.is_closed_by(line) {
                return Some(range);
            } else if damaged.as_ref().is_some_and(|damaged| line.contains("<<") || start > damaged.end + REACH) {
                break;
            } else if damaged.is_none() && trim(strip_continuation(line).unwrap_or(line)) == self.word {
                damaged = Some(range);
            }
        }
        damaged
    }
}
