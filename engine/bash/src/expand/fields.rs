//! Collects the pieces of an expanded word into fields, remembering which pieces were quoted.

use alloc::{rc::Rc, string::String, vec::Vec};
use core::ops::Range;

use crate::variables::{Key, Variable};

/// Where a piece of text came from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// Written without quotes: it may be a pattern.
    Bare,
    /// The result of an unquoted substitution: it is split, and may be a pattern.
    Substituted,
    Quoted,
}

#[derive(Default)]
pub struct Field {
    pub text: String,
    /// In rising order.
    quoted: Vec<Range<usize>>,
}

impl Field {
    /// The characters with their offsets, and whether each was quoted.
    pub fn chars(&self) -> impl Iterator<Item = (usize, char, bool)> {
        let mut ranges = self.quoted.iter().peekable();
        self.text.char_indices().map(move |(at, c)| {
            while ranges.next_if(|range| range.end <= at).is_some() {}
            (at, c, ranges.peek().is_some_and(|range| range.start <= at))
        })
    }

    pub fn has_wildcard(&self) -> bool {
        self.chars().any(|(_, c, quoted)| !quoted && matches!(c, '*' | '?' | '['))
    }

    /// The text, with a backslash before each of the `special` characters that was quoted.
    pub fn escaped(&self, special: &str) -> String {
        self.chars()
            .flat_map(|(_, c, quoted)| (quoted && special.contains(c)).then_some('\\').into_iter().chain([c]))
            .collect()
    }

    pub fn pattern(&self) -> String {
        self.escaped("\\*?[]!^-")
    }

    pub fn push(&mut self, text: &str, quoted: bool) {
        if quoted {
            self.quoted.push(self.text.len()..self.text.len() + text.len());
        }
        self.text.push_str(text);
    }
}

/// A long value at the start of an assignment is left where it is, since in `s="$s$x"` it need not be copied.
#[derive(Default)]
pub enum Head {
    #[default]
    Unwanted,
    Wanted,
    Held(Rc<Variable>, Key),
}

#[derive(Default)]
pub struct Fields {
    /// The characters of `$IFS`. Without them there is one field, whatever it holds.
    separators: Option<String>,
    done: Vec<Field>,
    /// `Some` as soon as there is anything, even a pair of empty quotes.
    current: Option<Field>,
    /// White space has just ended a field, so another separator belongs to the same gap.
    after_space: bool,
    /// About the memory that the fields take.
    pub bytes: u64,
    pub head: Head,
}

impl Fields {
    pub fn split_at(separators: &str) -> Self {
        Self { separators: Some(separators.into()), ..Self::default() }
    }

    pub fn splits(&self) -> bool {
        self.separators.is_some()
    }

    pub fn push(&mut self, mut text: &str, origin: Origin) {
        while origin == Origin::Substituted
            && self.bytes <= super::MAX_BYTES
            && let Some(separators) = &self.separators
            && let Some((at, separator)) = text.char_indices().find(|&(_, c)| separators.contains(c))
        {
            self.append(&text[..at], false);
            text = &text[at + separator.len_utf8()..];
            let space = matches!(separator, ' ' | '\t' | '\n');
            if !space && !self.after_space {
                self.current.get_or_insert_default();
            }
            self.after_space = space && (self.after_space || self.current.is_some());
            self.end_field();
        }
        self.append(text, origin == Origin::Quoted);
    }

    fn append(&mut self, text: &str, quoted: bool) {
        if quoted || !text.is_empty() {
            self.bytes += text.len() as u64;
            self.after_space = false;
            self.current.get_or_insert_default().push(text, quoted);
        }
    }

    pub fn end_field(&mut self) {
        if let Some(field) = self.current.take() {
            self.bytes += super::FIELD_OVERHEAD;
            self.done.push(field);
        }
    }

    pub fn finish(mut self) -> Vec<Field> {
        self.end_field();
        self.done
    }
}
