//! Java's regexes, on a library whose syntax is nearly the same.
//!
//! The differences that matter are rewritten: in Java `\d`, `\w` and `\s` are ASCII, `\Q…\E` quotes, `\p{Alpha}` is a
//! POSIX class, and a backslash before any mark means the mark itself.

use crate::limits;
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::ops::Range;

#[derive(Clone, Debug)]
pub struct Regex(fancy_regex::Regex);

/// A pattern that does not parse, or a match that ran away.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct RegexError(String);

impl From<fancy_regex::Error> for RegexError {
    fn from(error: fancy_regex::Error) -> Self {
        Self(error.to_string())
    }
}

impl Regex {
    /// Flags go into the pattern, as in `(?i)abc`.
    pub fn new(pattern: &str) -> Result<Self, RegexError> {
        Ok(Self(fancy_regex::RegexBuilder::new(&translate(pattern)).backtrack_limit(limits::REGEX_BACKTRACKS).build()?))
    }

    /// A regex that must match the whole text, like Java's `matches`.
    pub fn whole(pattern: &str) -> Result<Self, RegexError> {
        Self::new(pattern)?;
        Self::new(&format!(r"\A(?:{pattern})\z"))
    }

    pub fn is_match(&self, text: &str) -> Result<bool, RegexError> {
        Ok(self.0.is_match(text)?)
    }

    /// The first match at or after byte `from`.
    pub fn find(&self, text: &str, from: usize) -> Result<Option<Range<usize>>, RegexError> {
        Ok(self.0.find_from_pos(text, from)?.map(|found| found.range()))
    }

    /// The groups of the first match at or after byte `from`. Group 0 is the match itself.
    pub fn groups(&self, text: &str, from: usize) -> Result<Option<Vec<Option<Range<usize>>>>, RegexError> {
        let groups = self.0.captures_from_pos(text, from)?;
        Ok(groups.map(|groups| groups.iter().map(|group| group.map(|group| group.range())).collect()))
    }
}

fn translate(pattern: &str) -> String {
    const POSIX: [&str; 13] = [
        "Alnum", "Alpha", "ASCII", "Blank", "Cntrl", "Digit", "Graph", "Lower", "Print", "Punct", "Space", "Upper",
        "XDigit",
    ];
    let mut out = String::with_capacity(pattern.len());
    let mut rest = pattern;
    while let Some((before, escape)) = rest.split_once('\\') {
        out.push_str(before);
        let mut chars = escape.chars();
        let Some(letter) = chars.next() else { return out + "\\" };
        rest = chars.as_str();
        let braced = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let mut class = |name: &str| {
            let not = if letter.is_uppercase() { "^" } else { "" };
            out.push_str(&format!("[{not}[:{}:]]", name.to_lowercase()));
        };
        match (letter, braced) {
            ('d' | 'D', _) => class("digit"),
            ('w' | 'W', _) => class("word"),
            ('s' | 'S', _) => class("space"),
            ('p' | 'P', Some((name, after))) if POSIX.contains(&name) => {
                class(name);
                rest = after;
            }
            ('Q', _) => {
                let quoted;
                (quoted, rest) = rest.split_once(r"\E").unwrap_or((rest, ""));
                out.push_str(&fancy_regex::escape(quoted));
            }
            _ if letter.is_ascii_alphanumeric() => out.extend(['\\', letter]),
            _ => out.push_str(&format!(r"\x{{{:x}}}", u32::from(letter))),
        }
    }
    out + rest
}

#[cfg(test)]
mod tests {
    use super::Regex;

    #[test]
    fn follows_java() {
        let matches = |pattern, text| Regex::whole(pattern).unwrap().is_match(text).unwrap();
        assert!(matches(r"\w+\s[\d\-]+\<", "ab 1-2<"));
        assert!(!matches(r"\w+", "été"));
        assert!(matches(r"\Q1+1\E\p{Punct}[^\S]", "1+1= "));
        assert!(matches("a|ab", "ab"));
        assert!(Regex::whole("a)(b").is_err());
    }

    #[test]
    fn a_runaway_is_an_error() {
        assert!(Regex::new(r"(a*)*\1b").unwrap().is_match(&"a".repeat(60)).is_err());
    }
}
