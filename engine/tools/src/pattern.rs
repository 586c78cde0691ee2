//! The patterns of file names, `case` and `${name#pattern}`: `*`, `?` and `[a-z]`.
//!
//! Matching never backtracks. It keeps the set of all places in the pattern that the text so far can reach, so one pass
//! finds every prefix that matches, which is just what the shortest and the longest trim need.

use alloc::{string::String, vec, vec::Vec};

#[derive(Clone)]
pub struct Pattern(Vec<Token>);

#[derive(Clone)]
enum Token {
    Literal(char),
    Any,
    Star,
    Set { negated: bool, ranges: Vec<(char, char)> },
}

/// Each class is a string of ranges.
#[rustfmt::skip]
const CLASSES: [(&str, &str); 11] = [
    ("[:alnum:]", "09AZaz"), ("[:alpha:]", "AZaz"), ("[:blank:]", "  \t\t"), ("[:cntrl:]", "\0\x1f\x7f\x7f"),
    ("[:digit:]", "09"), ("[:lower:]", "az"), ("[:print:]", " ~"), ("[:punct:]", "!/:@[`{~"), ("[:space:]", "  \t\r"),
    ("[:upper:]", "AZ"), ("[:xdigit:]", "09AFaf"),
];

impl Pattern {
    /// A backslash makes the next character literal.
    pub fn new(text: &str) -> Self {
        let mut tokens = Vec::new();
        let mut chars = text.chars();
        let unclosed = text.rsplit(']').next().map_or(0, str::len);
        while let Some(c) = chars.next() {
            tokens.push(match c {
                '*' => Token::Star,
                '?' => Token::Any,
                '\\' => Token::Literal(chars.next().unwrap_or(c)),
                '[' if chars.as_str().len() > unclosed => {
                    set(chars.as_str()).map_or(Token::Literal(c), |(set, rest)| {
                        chars = rest.chars();
                        set
                    })
                }
                _ => Token::Literal(c),
            });
        }
        Self(tokens)
    }

    /// The only text that matches, if there are no wildcards.
    pub fn literal(&self) -> Option<String> {
        self.0.iter().map(|token| if let Token::Literal(c) = token { Some(c) } else { None }).collect()
    }

    pub fn has_star(&self) -> bool {
        self.0.iter().any(|token| matches!(token, Token::Star))
    }

    /// Whether it matches any part of `text`.
    pub fn is_inside(&self, text: &str) -> bool {
        Self([&[Token::Star], &self.0[..]].concat()).prefix(text, false).is_some()
    }

    pub fn matches(&self, text: &str) -> bool {
        self.prefix(text, true) == Some(text.len())
    }

    /// The length of the shortest or longest start of `text` that matches.
    pub fn prefix(&self, text: &str, longest: bool) -> Option<usize> {
        self.run(&mut text.chars(), longest)
    }

    pub fn suffix(&self, text: &str, longest: bool) -> Option<usize> {
        Self(self.0.iter().rev().cloned().collect()).run(&mut text.chars().rev(), longest)
    }

    fn run(&self, text: &mut dyn Iterator<Item = char>, longest: bool) -> Option<usize> {
        // Places are kept in rising order.
        let (mut places, mut next) = (vec![], vec![]);
        let (mut length, mut found) = (0, None);
        self.reach(&mut places, 0);
        while let Some(&furthest) = places.last() {
            if furthest == self.0.len() {
                found = Some(length);
            }
            let Some(c) = text.next().filter(|_| longest || found.is_none()) else { break };
            length += c.len_utf8();
            for place in places.drain(..) {
                match self.0.get(place) {
                    Some(Token::Star) => self.reach(&mut next, place),
                    Some(token) if token.accepts(c) => self.reach(&mut next, place + 1),
                    _ => {}
                }
            }
            core::mem::swap(&mut places, &mut next);
        }
        found
    }

    /// Adds a place, and those after any stars there, since a star may match nothing.
    fn reach(&self, places: &mut Vec<usize>, place: usize) {
        if places.last() < Some(&place) {
            let stars = self.0[place..].iter().take_while(|token| matches!(token, Token::Star)).count();
            places.extend(place..=place + stars);
        }
    }
}

impl Token {
    fn accepts(&self, c: char) -> bool {
        match self {
            Self::Literal(literal) => *literal == c,
            Self::Any | Self::Star => true,
            Self::Set { negated, ranges } => ranges.iter().any(|&(low, high)| (low..=high).contains(&c)) != *negated,
        }
    }
}

/// Parses what follows a `[`, unless it is never closed.
fn set(text: &str) -> Option<(Token, &str)> {
    fn member(text: &str) -> Option<(char, &str)> {
        let mut chars = text.strip_prefix('\\').unwrap_or(text).chars();
        Some((chars.next()?, chars.as_str()))
    }
    let negated = text.starts_with(['!', '^']);
    let mut rest = &text[usize::from(negated)..];
    let mut ranges = Vec::new();
    while ranges.is_empty() || !rest.starts_with(']') {
        if let Some((name, class)) = CLASSES.iter().find(|(name, _)| rest.starts_with(name)) {
            ranges.extend(class.as_bytes().chunks(2).map(|range| (char::from(range[0]), char::from(range[1]))));
            rest = &rest[name.len()..];
            continue;
        }
        let (low, after) = member(rest)?;
        let (high, after) =
            after.strip_prefix('-').filter(|end| !end.starts_with(']')).map_or(Some((low, after)), member)?;
        ranges.push((low, high));
        rest = after;
    }
    Some((Token::Set { negated, ranges }, &rest[1..]))
}
