//! Cuts a script into statements, and a statement into tokens.

use crate::error::{Error, Result};
use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    /// In backticks, so never a keyword.
    Quoted,
    Number,
    Text,
    Symbol,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub at: usize,
}

/// The words that are no name unless they stand in backticks.
pub const RESERVED: &str = "all alter and array as authorization between bigint binary boolean both by cache case \
     cast char column commit \
     conf constraint create cross cube current current_date current_timestamp cursor database date dayofweek decimal \
     delete describe distinct double drop else end except exchange exists extended external extract false fetch float \
     floor following for foreign from full function grant group grouping having if import in inner insert int integer \
     intersect interval into is join lateral left less like local macro map minus more none not null numeric of on \
     only or order out outer over partialscan partition percent preceding precision preserve primary procedure range \
     reads reduce references regexp revoke right rlike rollback rollup row rows select set smallint start sync table \
     tablesample then time timestamp to transform trigger true truncate unbounded union uniquejoin update user using \
     values varchar when where window with";

/// Whether `word` is among the `words` that spaces divide, in any letter case.
pub fn is_in(words: &str, word: &str) -> bool {
    words.split(' ').any(|each| each.eq_ignore_ascii_case(word))
}

/// The kind and length of what `rest` starts with. Spaces and comments have no kind, and an open quote no length.
fn scan(rest: &str) -> (Option<Kind>, Option<usize>) {
    let bytes = rest.as_bytes();
    let run = |from: usize, test: fn(&u8) -> bool| from + bytes[from..].iter().take_while(|byte| test(byte)).count();
    let word = |from| run(from, |byte| byte.is_ascii_alphanumeric() || *byte == b'_');
    let (kind, length) = match bytes {
        [b'-', b'-', ..] => (None, rest.find('\n').unwrap_or(rest.len())),
        [b'/', b'*', b'+', ..] => return (None, rest.find("*/").map(|end| end + 2)),
        [b' ' | b'\t' | b'\r' | b'\n', ..] => (None, 1),
        [quote @ (b'\'' | b'"' | b'`'), ..] => {
            let mut end = 1;
            while bytes.get(end).is_some_and(|byte| byte != quote) {
                end += if bytes[end] == b'\\' && *quote != b'`' { 2 } else { 1 };
            }
            return (Some(if *quote == b'`' { Kind::Quoted } else { Kind::Text }), bytes.get(end).map(|_| end + 1));
        }
        [b'0'..=b'9', ..] => {
            let mut end = run(0, u8::is_ascii_digit);
            if bytes.get(end) == Some(&b'.') {
                end = run(end + 1, u8::is_ascii_digit);
            }
            if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] | [b'e' | b'E', b'0'..=b'9', ..] = bytes[end..] {
                end = run(end + 2, u8::is_ascii_digit);
            }
            // A name may start with digits.
            let suffix = &rest[end..word(end)];
            (
                Some(if suffix.is_empty() || is_in("y s l d f bd", suffix) { Kind::Number } else { Kind::Word }),
                word(end),
            )
        }
        _ if word(0) > 0 => (Some(Kind::Word), word(0)),
        _ => {
            let long = "<=> <= >= <> != == ||".split(' ').find(|symbol| rest.starts_with(symbol));
            (Some(Kind::Symbol), long.map_or(rest.chars().next().map_or(1, char::len_utf8), str::len))
        }
    };
    (kind, Some(length))
}

pub fn tokens(source: &str) -> Result<Vec<Token<'_>>> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while at < source.len() {
        let (kind, Some(length)) = scan(&source[at..]) else {
            return Err(Error::parse(at, "character '<EOF>' not supported here").hint("This quote is never closed."));
        };
        let text = &source[at..at + length];
        if kind == Some(Kind::Symbol) && text.starts_with(|symbol| !"()[],.:;+-*/%&|^~<>=!".contains(symbol)) {
            let error = Error::parse(at, &format!("character '{text}' not supported here"));
            return Err(match text {
                "‘" | "’" | "“" | "”" => error.hint("A word processor has curled this quote. Type it again."),
                "$" => error.hint("This variable has no value. Give it one with `SET hivevar:name=value;`."),
                _ => error,
            });
        }
        tokens.extend(kind.map(|kind| Token { kind, text, at }));
        at += length;
    }
    tokens.push(Token { kind: Kind::End, text: "<EOF>", at: source.trim_end().len() });
    Ok(tokens)
}

/// The statements of a script without their semicolons, and whether the last one has its own.
/// In Beeline a command that starts with `!` ends with its line.
pub fn statements(script: &str, is_beeline: bool) -> (Vec<Range<usize>>, bool) {
    let (mut found, mut start, mut at, mut is_blank) = (Vec::new(), 0, 0, true);
    while at < script.len() {
        let rest = &script[at..];
        let (kind, length) = scan(rest);
        if rest.starts_with(';') && !script[..at].ends_with('\\') {
            found.extend((!is_blank).then_some(start..at));
            (start, is_blank) = (at + 1, true);
        } else if is_blank && rest.starts_with('!') {
            // A line of bash has options that look like comments.
            let end = at + rest.find(|mark| mark == ';' || is_beeline && mark == '\n').unwrap_or(rest.len());
            if is_beeline {
                found.push(at..end);
                start = end;
            }
            (at, is_blank) = (end, is_beeline);
            continue;
        } else {
            is_blank &= kind.is_none();
        }
        at += length.unwrap_or(rest.len());
    }
    found.extend((!is_blank).then_some(start..script.len()));
    (found, is_blank)
}

/// What follows the spaces and comments that `text` starts with.
pub fn skip_blanks(mut text: &str) -> &str {
    while !text.is_empty()
        && let (None, Some(length)) = scan(text)
    {
        text = &text[length..];
    }
    text
}

/// The characters of a string literal.
pub fn unescape(literal: &str) -> String {
    let (mut text, mut rest) = (String::new(), &literal[1..literal.len() - 1]);
    while let Some((plain, escape)) = rest.split_once('\\') {
        let code = |digits: Range<usize>, radix| {
            let number = u32::from_str_radix(escape.get(digits.clone())?, radix).ok()?;
            Some((char::from_u32(number)?, digits.end))
        };
        let first = escape.chars().next().unwrap_or('\\');
        let coded = match first {
            'u' => code(1..5, 16),
            '0' | '1' => code(0..3, 8),
            _ => None,
        };
        let named = "0bnrtZ".find(first).map_or(first, |index| b"\0\x08\n\r\t\x1a"[index].into());
        let (character, length) = coded.unwrap_or((named, first.len_utf8()));
        text.push_str(plain);
        // These keep their backslash, for LIKE.
        text.extend("%_".contains(first).then_some('\\'));
        text.push(character);
        rest = escape.get(length..).unwrap_or("");
    }
    text + rest
}
