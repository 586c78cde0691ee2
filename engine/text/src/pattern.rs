//! The regexes of `sed` and `awk`, which match bytes and know escapes such as `\t`.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::ops::Range;
use fancy_regex::Regex;
use memchr::memmem::Finder;
use tools::posix::{self, Dialect};

use crate::stream::{characters, escape};

/// Most patterns in scripts are plain text, which is far quicker to search for.
pub enum Pattern {
    Plain(Box<Finder<'static>>),
    /// With alternatives, also the form that takes the longest of them. It is slower, and needs valid UTF-8.
    Regex(Regex, Option<Box<Regex>>),
}

impl Pattern {
    /// `flags` holds the regex library's letters, such as `i`.
    pub fn new(mut source: &[u8], dialect: Dialect, flags: &str) -> Result<Self, String> {
        let special: &[u8] = if dialect == Dialect::Basic { b"\\.[*^$" } else { b"\\.[*^$(){}|+?" };
        let mut text = Vec::new();
        while let Some(&byte) = source.split_off_first() {
            if byte != b'\\' {
                text.push(byte);
            } else if source.first().is_some_and(|next| b"afnrtvx0".contains(next))
                && let Some(byte) = escape(&mut source)
            {
                text.extend(special.contains(&byte).then_some(b'\\'));
                text.push(byte);
            } else {
                text.push(byte);
                text.extend(source.split_off_first());
            }
        }
        if flags.is_empty() && !text.iter().any(|byte| special.contains(byte)) {
            return Ok(Self::Plain(Box::new(Finder::new(&text).into_owned())));
        }
        let text = str::from_utf8(&text).map_err(|_| "a regex that is not UTF-8: not supported in biglab")?;
        let prefix = if flags.is_empty() { String::new() } else { ["(?", flags, ")"].concat() };
        let source = prefix + &posix::translate(text, dialect)?;
        let longest = source.contains('|').then(|| posix::build(&source, true).map(Box::new)).transpose()?;
        Ok(Self::Regex(posix::build(&source, false)?, longest))
    }

    fn suited<'a>(first: &'a Regex, longest: Option<&'a Regex>, text: &[u8]) -> &'a Regex {
        longest.filter(|_| str::from_utf8(text).is_ok()).unwrap_or(first)
    }

    pub fn is_match(&self, text: &[u8]) -> Result<bool, String> {
        match self {
            Self::Plain(finder) => Ok(finder.find(text).is_some()),
            Self::Regex(regex, _) => regex.is_match(text).map_err(|error| error.to_string()),
        }
    }

    pub fn find(&self, text: &[u8], from: usize) -> Result<Option<Range<usize>>, String> {
        Ok(match self {
            Self::Plain(finder) => finder.find(&text[from..]).map(|at| from + at..from + at + finder.needle().len()),
            Self::Regex(first, longest) => Self::suited(first, longest.as_deref(), text)
                .find_from_pos(text, from)
                .map_err(|e| e.to_string())?
                .map(|m| m.range()),
        })
    }

    /// The first match that is not empty, as a separator must be.
    pub fn find_some(&self, text: &[u8], mut from: usize) -> Result<Option<Range<usize>>, String> {
        while from < text.len() {
            match self.find(text, from)? {
                Some(found) if found.is_empty() => from = found.end + 1,
                found => return Ok(found),
            }
        }
        Ok(None)
    }

    pub fn group_count(&self) -> usize {
        if let Self::Regex(regex, _) = self { regex.captures_len() - 1 } else { 0 }
    }

    /// The whole match at `from` and its first nine groups.
    pub fn groups<'a>(&self, text: &'a [u8], from: usize) -> [&'a [u8]; 10] {
        let found = if let Self::Regex(first, longest) = self {
            Self::suited(first, longest.as_deref(), text).captures_from_pos(text, from).ok().flatten()
        } else {
            None
        };
        core::array::from_fn(|n| found.as_ref().and_then(|all| all.get(n)).map_or(&[][..], |m| &text[m.range()]))
    }

    /// Copies `text` to `out`, with `replace` writing in place of the matches whose numbers are in `which`. Counts those.
    pub fn replace(
        &self,
        text: &[u8],
        which: Range<usize>,
        out: &mut Vec<u8>,
        replace: &mut dyn FnMut(Range<usize>, &mut Vec<u8>),
    ) -> tools::call::Done<usize> {
        let (mut from, mut copied, mut number, mut last_end) = (0, 0, 1, None);
        while number < which.end
            && from <= text.len()
            && let Some(found) = self.find(text, from)?
        {
            from = found.end;
            if found.is_empty() {
                from += characters(&text[from..]).next().map_or(1, <[u8]>::len);
            }
            // An empty match that touches the one before does not count.
            if last_end.replace(found.end) == Some(found.end) {
                continue;
            }
            if number >= which.start {
                out.extend_from_slice(&text[copied..found.start]);
                copied = found.end;
                replace(found, out);
                tools::input::check_held(out.len())?;
            }
            number += 1;
        }
        out.extend_from_slice(&text[copied..]);
        Ok(number.saturating_sub(which.start))
    }
}
