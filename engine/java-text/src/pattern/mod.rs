//! `java.util.regex`: matching, splitting and replacing.
//!
//! Most patterns in a mapper are a single set of characters, such as `,` or `\s+` or `[^a-z]`. Those become a table, and
//! never start the regex engine.

mod syntax;

use crate::Error;
use alloc::{format, string::String, vec, vec::Vec};
use base::{Regex, RegexError, limits};
use core::{cell::OnceCell, ops::Range};

/// Where each group matched, if it did. Group 0 is the match itself.
pub type Groups = Vec<Option<Range<usize>>>;

#[derive(Clone, Debug)]
pub struct Pattern {
    syntax: syntax::Translation,
    regex: Regex,
    whole: OnceCell<Regex>,
    /// For a pattern of one set: whether each character up to U+00FF is in it.
    set: Option<Vec<bool>>,
}

impl From<RegexError> for Error {
    fn from(error: RegexError) -> Self {
        Self::unsupported(format!("this regex ({error})"))
    }
}

/// The first byte at or after `from` that `starts` a match, and if it `repeats`, the members after it.
#[inline(always)]
fn scan(
    text: &[u8],
    from: usize,
    repeats: bool,
    starts: impl Fn(u8) -> bool,
    is_member: impl Fn(u8) -> bool,
) -> Option<Range<usize>> {
    let start = from + text[from..].iter().position(|&byte| starts(byte))?;
    let mut end = start + 1;
    while repeats && text.get(end).is_some_and(|&byte| is_member(byte)) {
        end += 1;
    }
    Some(start..end)
}

impl Pattern {
    /// Flags go into the pattern, as in `(?i)abc`.
    pub fn new(pattern: &str) -> Result<Self, Error> {
        Self::with_flags(pattern, "")
    }

    /// The flags are letters, as in `(?i)`.
    pub fn with_flags(pattern: &str, flags: &str) -> Result<Self, Error> {
        let syntax = syntax::translate(pattern, flags)?;
        let regex = Regex::new(&syntax.text)?;
        let is_member = |byte| regex.is_match(char::from(byte).encode_utf8(&mut [0; 2])) == Ok(true);
        let set = syntax.is_one_set.then(|| (0..=255_u8).map(is_member).collect());
        Ok(Self { syntax, regex, whole: OnceCell::new(), set })
    }

    pub fn group_count(&self) -> usize {
        self.syntax.names.len()
    }

    pub fn group_named(&self, name: &str) -> Option<usize> {
        self.syntax.names.iter().position(|other| other == name).map(|index| index + 1)
    }

    /// For a pattern of one set: its table, and whether it matches a whole run of members.
    pub fn set(&self) -> Option<(&[bool], bool)> {
        Some((self.set.as_ref()?, self.syntax.repeats))
    }

    /// The first match at or after byte `from`.
    pub fn find(&self, text: &str, mut from: usize) -> Result<Option<Range<usize>>, Error> {
        if let Some((set, repeats)) = self.set() {
            // Beyond ASCII a byte is no character, so there the regex takes over.
            let bytes = text.as_bytes();
            let is_member = |byte: u8| byte < 128 && set[usize::from(byte)];
            let Some(found) = scan(bytes, from, repeats, |byte| byte >= 128 || is_member(byte), is_member) else {
                return Ok(None);
            };
            if bytes[found.start].is_ascii() && (!repeats || bytes.get(found.end).is_none_or(u8::is_ascii)) {
                return Ok(Some(found));
            }
            from = found.start;
        }
        Ok(self.regex.find(text, from)?)
    }

    pub fn groups(&self, text: &str, from: usize) -> Result<Option<Groups>, Error> {
        match self.group_count() {
            0 => Ok(self.find(text, from)?.map(|found| vec![Some(found)])),
            _ => Ok(self.regex.groups(text, from)?),
        }
    }

    /// Whether all of the text matches.
    pub fn matches(&self, text: &str) -> Result<bool, Error> {
        Ok(self.whole()?.is_match(text)?)
    }

    pub fn whole_groups(&self, text: &str) -> Result<Option<Groups>, Error> {
        Ok(self.whole()?.groups(text, 0)?)
    }

    fn whole(&self) -> Result<&Regex, Error> {
        if let Some(whole) = self.whole.get() {
            return Ok(whole);
        }
        let whole = Regex::whole(&self.syntax.text)?;
        Ok(self.whole.get_or_init(|| whole))
    }

    /// A positive `limit` is the most pieces. With 0, empty pieces at the end are dropped.
    pub fn split(&self, text: &str, limit: i32) -> Result<Vec<Range<usize>>, Error> {
        let mut from = Some(0);
        pieces(text.len(), limit, || {
            let found = from.map_or(Ok(None), |at| self.find(text, at))?;
            from = found.as_ref().and_then(|found| resume(text, found));
            Ok(found)
        })
    }

    /// [`Self::split`] of a text with a byte for each character, if the pattern is one set.
    pub fn split_latin1(&self, text: &[u8], limit: i32) -> Option<Result<Vec<Range<usize>>, Error>> {
        let (set, repeats) = self.set()?;
        let (set, mut end): (&[bool; 256], _) = (set.try_into().ok()?, 0);
        let is_member = |byte: u8| set[usize::from(byte)];
        Some(pieces(text.len(), limit, || {
            Ok(scan(text, end, repeats, is_member, is_member).inspect(|found| end = found.end))
        }))
    }

    /// `replaceAll`, or `replaceFirst`.
    pub fn replace(&self, text: &str, replacement: &str, all: bool) -> Result<String, Error> {
        let (mut out, mut start, mut from) = (String::with_capacity(text.len()), 0, Some(0));
        let is_plain = !replacement.contains(['$', '\\']);
        while let Some(at) = from {
            let groups = if is_plain { None } else { self.groups(text, at)? };
            let found = if is_plain { self.find(text, at)? } else { groups.as_ref().and_then(|all| all[0].clone()) };
            let Some(found) = found else { break };
            out.push_str(&text[start..found.start]);
            match groups {
                Some(groups) => {
                    self.expand(&mut out, replacement, &|group| groups[group].clone().map(|at| &text[at]))?
                }
                None => out.push_str(replacement),
            }
            if out.len() > limits::TEXT_BYTES {
                return Err(Error::new("java.lang.OutOfMemoryError", "Java heap space"));
            }
            (start, from) = (found.end, resume(text, &found).filter(|_| all));
        }
        Ok(out + &text[start..])
    }

    /// Writes a replacement, with the text of groups for `$1` and `${name}`.
    pub fn expand<'a>(
        &self,
        out: &mut String,
        mut rest: &str,
        group: &dyn Fn(usize) -> Option<&'a str>,
    ) -> Result<(), Error> {
        while let Some(at) = rest.find(['$', '\\']) {
            out.push_str(&rest[..at]);
            let (is_escape, mut letters) = (rest[at..].starts_with('\\'), rest[at + 1..].chars());
            let next = letters.next();
            rest = letters.as_str();
            let number = match next {
                None if is_escape => return Err(Error::argument("character to be escaped is missing")),
                None => return Err(Error::argument("Illegal group reference: group index is missing")),
                Some(letter) if is_escape => {
                    out.push(letter);
                    continue;
                }
                Some('{') => {
                    let name;
                    (name, rest) = rest
                        .split_once('}')
                        .ok_or_else(|| Error::argument("named capturing group is missing trailing '}'"))?;
                    self.group_named(name).ok_or_else(|| Error::argument(format!("No group with name {{{name}}}")))?
                }
                Some(digit @ '0'..='9') => group_number(digit, &mut rest, self.group_count()),
                Some(_) => return Err(Error::argument("Illegal group reference")),
            };
            if number > self.group_count() {
                return Err(Error::new("java.lang.IndexOutOfBoundsException", format!("No group {number}")));
            }
            out.push_str(group(number).unwrap_or(""));
        }
        out.push_str(rest);
        Ok(())
    }
}

/// What lies between the matches that `next` gives, by the rules of `split`.
#[inline(always)]
fn pieces(
    length: usize,
    limit: i32,
    mut next: impl FnMut() -> Result<Option<Range<usize>>, Error>,
) -> Result<Vec<Range<usize>>, Error> {
    let (mut pieces, mut start) = (Vec::with_capacity(16), 0);
    while (limit <= 0 || pieces.len() + 1 < limit as usize)
        && let Some(found) = next()?
    {
        if pieces.len() == limits::PIECES {
            return Err(Error::new("java.lang.OutOfMemoryError", "Java heap space"));
        } else if found.end > 0 {
            pieces.push(start..found.start);
            start = found.end;
        }
    }
    pieces.push(start..length);
    while limit == 0 && start > 0 && pieces.pop_if(|piece| piece.start == piece.end).is_some() {}
    Ok(pieces)
}

/// Where the search goes on. After an empty match it moves a character along, or it would never end.
fn resume(text: &str, found: &Range<usize>) -> Option<usize> {
    Some(found.end + if found.is_empty() { text[found.end..].chars().next()?.len_utf8() } else { 0 })
}

/// Further digits belong to a group's number as long as there is such a group.
fn group_number(first: char, rest: &mut &str, groups: usize) -> usize {
    let mut number = first as usize - 48;
    while let Some(digit) = rest.bytes().next().filter(u8::is_ascii_digit)
        && number * 10 + usize::from(digit - b'0') <= groups
    {
        (number, *rest) = (number * 10 + usize::from(digit - b'0'), &rest[1..]);
    }
    number
}
