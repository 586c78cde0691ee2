//! Finds where a quoted value ends, and straightens the marks around it.
//!
//! The shape of a curly mark proves nothing: `’cf’` has two closing marks, and `‘O’Neil’` has an apostrophe. So a mark
//! is judged by what follows it. A value with a straight mark at each end is correct, whatever it holds.

use crate::text::{among, first_line, is_arrow, is_name_char, skip_gaps, span};
use alloc::string::String;
use protocol::Language;

pub struct Quoted {
    /// In bytes, with both marks.
    pub len: usize,
    /// The value between straight marks, if it was not already.
    pub mended: Option<String>,
}

/// The straight mark that `c` is, or stands for.
pub fn straight(c: char) -> Option<char> {
    match c {
        '\'' | '‘' | '’' | '‚' | '‛' | '′' | '´' | '＇' => Some('\''),
        '"' | '“' | '”' | '„' | '‟' | '″' | '«' | '»' | '＂' => Some('"'),
        _ => None,
    }
}

pub fn is_mark(c: char) -> bool {
    straight(c).is_some()
}

/// Reads the value at the start of `text`, or gives nothing if it has no believable end.
/// `escapes` says that a backslash works between single quotes, as in Ruby and in bash's `$'…'`.
pub fn read(text: &str, language: Language, escapes: bool) -> Option<Quoted> {
    let opening = text.chars().next()?;
    let mark = straight(opening)?;
    let body = &text[opening.len_utf8()..];
    let marks = Marks { body, mark, escapes: escapes || mark == '"', at: 0, interpolates: mark == '"', wrapped: false };
    let closing = if opening == mark { close_straight(marks, language) } else { close_curly(marks, language) }?;
    let mended = (opening != mark || closing.shape != mark).then(|| requote(&body[..closing.at], mark, language));
    Some(Quoted { len: text.len() - closing.after.len(), mended })
}

/// A mark that might close the value.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    at: usize,
    shape: char,
    after: &'a str,
    /// It is on a later line than the opening mark.
    wrapped: bool,
}

impl Candidate<'_> {
    /// What follows the mark could follow a value.
    fn fits(&self, language: Language) -> bool {
        let next = skip_gaps(self.after);
        let spaced = next.len() < self.after.len();
        match next.chars().next() {
            None => true,
            Some(c) if language == Language::Bash => spaced || !c.is_alphanumeric(),
            Some(c) if c.is_alphanumeric() => {
                spaced && among(span(next, is_name_char).0, "do if unless while until then else end and or")
            }
            Some(c) => spaced || "\n,)]};#=.+\\，".contains(c) || is_arrow(c),
        }
    }
}

/// The marks of one family in a value's text, without the escaped ones and those in `$(…)` or `#{…}`.
struct Marks<'a> {
    body: &'a str,
    mark: char,
    escapes: bool,
    interpolates: bool,
    at: usize,
    wrapped: bool,
}

impl<'a> Iterator for Marks<'a> {
    type Item = Candidate<'a>;

    fn next(&mut self) -> Option<Candidate<'a>> {
        loop {
            let at = self.at;
            let shape = self.body[at..].chars().next()?;
            self.at += shape.len_utf8();
            let after = &self.body[self.at..];
            match shape {
                '\n' => self.wrapped = true,
                '\\' if self.escapes => self.at += after.chars().next().map_or(0, char::len_utf8),
                '$' | '#' if self.interpolates && after.starts_with(['(', '{']) => match bracketed(after) {
                    Some(len) if after[..len].matches('"').count().is_multiple_of(2) => self.at += len,
                    _ => self.interpolates = false,
                },
                _ if straight(shape) == Some(self.mark) => {
                    return Some(Candidate { at, shape, after, wrapped: self.wrapped });
                }
                _ => {}
            }
        }
    }
}

/// The length of the bracketed text that starts `text`, if it closes soon and on this line.
pub fn bracketed(text: &str) -> Option<usize> {
    const REACH: usize = 200;
    let open = *text.as_bytes().first()?;
    let close = *b")]}".get(b"([{".iter().position(|&bracket| bracket == open)?)?;
    let mut depth = 0;
    let end = text.bytes().take(REACH).take_while(|&byte| byte != b'\n').position(|byte| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        depth == 0
    });
    end.map(|end| end + 1)
}

/// A curly mark closes a straight one only when the next straight mark cannot.
fn close_straight(marks: Marks<'_>, language: Language) -> Option<Candidate<'_>> {
    let mark = marks.mark;
    let mut curly = None;
    let mut quotes_speech = false;
    for candidate in marks {
        let fits = candidate.fits(language);
        if candidate.shape == mark {
            // On a later line, a mark with an odd number after it opens a value of its own.
            let opens =
                curly.is_some() && candidate.wrapped && first_line(candidate.after).matches(mark).count() % 2 == 1;
            return if fits && !opens { Some(candidate) } else { curly.or((!candidate.wrapped).then_some(candidate)) };
        } else if curly.is_none() && !candidate.wrapped && fits && !quotes_speech {
            curly = Some(candidate);
        }
        quotes_speech = matches!(candidate.shape, '‘' | '“' | '«') && !fits;
    }
    curly
}

fn close_curly(marks: Marks<'_>, language: Language) -> Option<Candidate<'_>> {
    let mut last = None;
    for candidate in marks {
        let fits = candidate.fits(language);
        if candidate.wrapped {
            return last.or(fits.then_some(candidate));
        } else if fits {
            return Some(candidate);
        } else if !candidate.after.starts_with(char::is_alphanumeric) {
            last = Some(candidate);
        }
    }
    last
}

/// Puts `value` between straight marks. If it is itself code, such as a filter or an awk program, the same word
/// processor curled the marks inside it.
fn requote(value: &str, mark: char, language: Language) -> String {
    let is_code = language == Language::Bash || value.contains(['(', '{']);
    let mut quoted = String::from(mark);
    let mut previous = ' ';
    for (at, c) in value.char_indices() {
        let in_word = previous.is_alphanumeric() && value[at + c.len_utf8()..].starts_with(char::is_alphanumeric);
        match straight(c) {
            Some('\'') if c == mark && language == Language::Bash => quoted.push_str("'\\''"),
            Some(_) if c == mark && previous != '\\' && (in_word || !is_code) => quoted.extend(['\\', mark]),
            Some(inner) if inner != mark && is_code && !in_word => quoted.push(inner),
            _ => quoted.push(c),
        }
        previous = c;
    }
    quoted.push(mark);
    quoted
}
