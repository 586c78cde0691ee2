//! Cuts an awk program into tokens.

use alloc::{format, string::String, vec::Vec};

use crate::stream::{escape, leading_number, lossy};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number,
    Text,
    Regex,
    Name,
    /// A name with `(` right after it.
    Call,
    /// An operator or a keyword. The end of the program is an empty one.
    Symbol,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a [u8],
    pub line: usize,
}

const KEYWORDS: &str =
    "BEGIN END break continue delete do else exit for function getline if in next nextfile print printf return while";
const PAIRS: &str = "+= -= *= /= %= ^= == != <= >= && || ++ -- !~ >>";

pub fn is_among(word: &[u8], list: &str) -> bool {
    list.split(' ').any(|known| known.as_bytes() == word)
}

pub fn tokens(mut rest: &[u8]) -> Result<Vec<Token<'_>>, String> {
    let (mut tokens, mut line) = (Vec::<Token>::new(), 1);
    while let Some(&first) = rest.first() {
        let run = |wanted: fn(&u8) -> bool| rest.iter().take_while(|byte| wanted(byte)).count();
        let last = tokens.last().map_or((Kind::Symbol, &b""[..]), |last| (last.kind, last.text));
        let follows = |list| last.0 == Kind::Symbol && is_among(last.1, list);
        let (kind, length) = match first {
            b' ' | b'\t' | b'\r' => (None, 1),
            b'\\' if rest.starts_with(b"\\\n") => (None, 2),
            b'\n' if follows("{ && || , do else ? :") => (None, 1),
            b'#' => (None, run(|byte| *byte != b'\n')),
            // After a value, a slash divides.
            b'"' | b'/' if first == b'"' || last.0 == Kind::Symbol && !follows(") ] ++ --") => {
                let (kind, name) =
                    if first == b'"' { (Kind::Text, "string constant") } else { (Kind::Regex, "regular expression") };
                let start = || lossy(&rest[..run(|byte| *byte != b'\n').min(11)]);
                (Some(kind), quoted_length(rest).ok_or_else(|| format!("line {line}: runaway {name} {} ...", start()))?)
            }
            b'0'..=b'9' | b'.' => leading_number(rest).map_or((Some(Kind::Symbol), 1), |n| (Some(Kind::Number), n.1)),
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => {
                let (word, after) = rest.split_at(run(|byte| byte.is_ascii_alphanumeric() || *byte == b'_'));
                let name = if after.starts_with(b"(") { Kind::Call } else { Kind::Name };
                (Some(if is_among(word, KEYWORDS) { Kind::Symbol } else { name }), word.len())
            }
            _ => (Some(Kind::Symbol), 1 + usize::from(rest.get(..2).is_some_and(|pair| is_among(pair, PAIRS)))),
        };
        let text;
        (text, rest) = rest.split_at(length);
        tokens.extend(kind.map(|kind| Token { kind, text, line }));
        line += usize::from(text.ends_with(b"\n"));
    }
    tokens.push(Token { kind: Kind::Symbol, text: b"", line: line + 1 });
    Ok(tokens)
}

/// With both quotes or slashes. A slash between square brackets does not end a regex.
fn quoted_length(text: &[u8]) -> Option<usize> {
    let (mut at, mut in_set) = (1, false);
    loop {
        match *text.get(at).filter(|byte| **byte != b'\n')? {
            b'\\' => at += 1,
            byte @ (b'[' | b']') if text[0] == b'/' => in_set = byte == b'[',
            byte if byte == text[0] && !in_set => return Some(at + 1),
            _ => {}
        }
        at += 1;
    }
}

/// An escape that means nothing keeps its backslash, since the text may be used as a regex.
pub fn unescape(mut text: &[u8]) -> Vec<u8> {
    let mut out = Vec::new();
    while let Some(&byte) = text.split_off_first() {
        match (byte, text.first()) {
            (b'\\', Some(b'"')) => {}
            (b'\\', Some(b'\n')) => text = &text[1..],
            (b'\\', _) => out.push(escape(&mut text).unwrap_or(byte)),
            _ => out.push(byte),
        }
    }
    out
}
