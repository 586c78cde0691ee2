//! Cuts Pig Latin into tokens. It never fails: what it cannot read is a token too, for the parser to refuse.

use crate::error::Position;
use alloc::{string::String, vec::Vec};

/// The words that cannot name a relation or a field, in any letter case.
pub const RESERVED: &str = "all and as asc assert bag bigdecimal biginteger boolean by bytearray cache case chararray \
    cogroup cross datetime define dense desc distinct double eq false filter flatten float foreach full generate group \
    gt gte if import inner input int into is join left limit load long lt lte map mapreduce matches neq not null \
    onschema or order otherwise outer output parallel partition register returns right rollup sample ship split stderr \
    stdin stdout store stream through true tuple union using void";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    Number,
    /// `$0`
    Position,
    /// `$name`
    Parameter,
    /// Between single quotes.
    Text,
    /// Between backticks.
    Command,
    Symbol,
    /// A quote or a comment that is never closed.
    Open,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub offset: usize,
    pub at: Position,
}

impl Token<'_> {
    /// Whether this is the symbol, or the keyword in any letter case.
    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    pub fn is_among(&self, words: &str) -> bool {
        words.split(' ').any(|word| self.is(word))
    }

    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

/// The tokens of `source`, which starts at `at`, and then [`Kind::End`] for ever.
pub fn tokens<'a>(source: &'a str, mut at: Position) -> impl FnMut() -> Token<'a> {
    let mut offset = 0;
    move || {
        let gap = gap(&source[offset..]);
        at = at.after(&source[offset..offset + gap]);
        offset += gap;
        let (kind, len) = token(&source[offset..]);
        let token = Token { kind, text: &source[offset..offset + len], offset, at };
        (offset, at) = (token.end(), at.after(token.text));
        token
    }
}

/// The last is [`Kind::End`].
pub fn all_tokens(source: &str, at: Position) -> Vec<Token<'_>> {
    let (mut all, mut next) = (Vec::<Token>::new(), tokens(source, at));
    while all.last().is_none_or(|token| token.kind != Kind::End) {
        all.push(next());
    }
    all
}

/// The length of the spaces and comments at the start.
fn gap(text: &str) -> usize {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches([' ', '\t', '\r', '\n', '\u{c}']);
        if rest.starts_with("--") || rest.starts_with("#!") {
            rest = rest.trim_start_matches(|c| c != '\n');
        } else if let Some((_, after)) = rest.strip_prefix("/*").and_then(|comment| comment.split_once("*/")) {
            rest = after;
        } else {
            return text.len() - rest.len();
        }
    }
}

pub fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn token(text: &str) -> (Kind, usize) {
    let bytes = text.as_bytes();
    let run = |from: usize, test: fn(u8) -> bool| from + bytes[from..].iter().take_while(|byte| test(**byte)).count();
    let digits = |from| run(from, |byte| byte.is_ascii_digit());
    match bytes {
        [] => (Kind::End, 0),
        [b'a'..=b'z' | b'A'..=b'Z', ..] => {
            let mut end = run(0, is_name_byte);
            while bytes[end..].starts_with(b"::") {
                end = run(end + 2, is_name_byte);
            }
            (Kind::Word, end)
        }
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
            let mut end = digits(0);
            if let [b'.', b'0'..=b'9', ..] = bytes[end..] {
                end = digits(end + 1);
            }
            if let [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = bytes[end..] {
                end = digits(end + 2);
            }
            match bytes[end..] {
                [b'b' | b'B', b'i' | b'I' | b'd' | b'D', ..] => (Kind::Number, end + 2),
                [b'l' | b'L' | b'f' | b'F', ..] => (Kind::Number, end + 1),
                _ => (Kind::Number, end),
            }
        }
        [b'$', b'0'..=b'9', ..] => (Kind::Position, digits(1)),
        [b'$', b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => (Kind::Parameter, run(1, is_name_byte)),
        [b'$', b'{', ..] if bytes.get(run(2, is_name_byte)) == Some(&b'}') => {
            (Kind::Parameter, run(2, is_name_byte) + 1)
        }
        [quote @ (b'\'' | b'`'), ..] => {
            let mut end = 1;
            while end < bytes.len() && bytes[end] != *quote {
                end += if bytes[end] == b'\\' { 2 } else { 1 };
            }
            match quote {
                _ if end >= bytes.len() => (Kind::Open, bytes.len()),
                b'\'' => (Kind::Text, end + 1),
                _ => (Kind::Command, end + 1),
            }
        }
        [b'/', b'*', ..] => (Kind::Open, bytes.len()),
        [b'=' | b'!' | b'<' | b'>', b'=', ..] | [b'.', b'.', ..] | [b'=', b'>', ..] => (Kind::Symbol, 2),
        _ => (Kind::Symbol, text.chars().next().map_or(1, char::len_utf8)),
    }
}

/// The value of a quoted text, or the offset of a character that cannot follow a backslash.
pub fn unescape(quoted: &str) -> Result<String, usize> {
    let inside = &quoted[1..quoted.len() - 1];
    let (mut value, mut chars) = (String::new(), inside.char_indices());
    while let Some((offset, c)) = chars.next() {
        if c != '\\' {
            value.push(c);
            continue;
        }
        let escaped = match chars.next().map_or(' ', |(_, c)| c) {
            'u' => chars
                .nth(3)
                .and_then(|_| char::from_u32(u32::from_str_radix(inside.get(offset + 2..offset + 6)?, 16).ok()?)),
            c => "ntrbf\\'".find(c).map(|index| char::from(b"\n\t\r\x08\x0c\\'"[index])),
        };
        value.push(escaped.ok_or(offset + 2)?);
    }
    Ok(value)
}
