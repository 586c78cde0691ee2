//! Cuts text into tokens.
//!
//! The lexer has no state: [`token_at`] gives the token at or after an offset. So the parser can look ahead as far
//! as it likes, start in the middle of a file, and take `>>` for two `>` in `List<List<Text>>`.

use crate::ast::Span;

macro_rules! kinds {
    (keywords { $($keyword:ident $word:literal)* } symbols { $($symbol:ident $sign:literal)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
        pub enum Kind { $($keyword,)* $($symbol,)* Name, Number, CharLiteral, StringLiteral, Error, End }

        const KEYWORDS: &[(Kind, &str)] = &[$((Kind::$keyword, $word)),*];
        const SYMBOLS: &[(Kind, &str)] = &[$((Kind::$symbol, $sign)),*];
    };
}

// Modifiers and primitives are in the order of the tree's own lists. A symbol comes before its prefixes.
kinds! {
    keywords {
        Public "public" Private "private" Protected "protected" Static "static" Final "final"
        Synchronized "synchronized" Volatile "volatile" Transient "transient" Native "native" Default "default"
        Abstract "abstract" Strictfp "strictfp"
        Boolean "boolean" Byte "byte" Short "short" Char "char" Int "int" Long "long" Float "float" Double "double"
        Void "void"
        Case "case" If "if" For "for" While "while" Do "do" Try "try" Switch "switch" Return "return" Throw "throw"
        Break "break" Continue "continue" Else "else" Finally "finally" Catch "catch"
        Assert "assert" Class "class" Const "const" Enum "enum" Extends "extends" Goto "goto" Implements "implements"
        Import "import" Instanceof "instanceof" Interface "interface" New "new" Package "package" Super "super"
        This "this" Throws "throws" True "true" False "false" Null "null"
    }
    symbols {
        OpenParen "(" CloseParen ")" Semicolon ";" Comma "," Ellipsis "..." Dot "." OpenBrace "{" CloseBrace "}"
        OpenBracket "[" CloseBracket "]" Eq "==" Assign "=" At "@" Question "?" Colons "::" Colon ":" Arrow "->"
        Increment "++" Decrement "--" Ne "!=" Bang "!" Tilde "~" Or "||" And "&&"
        OrAssign "|=" XorAssign "^=" AndAssign "&=" ShlAssign "<<=" ShrAssign ">>=" UshrAssign ">>>="
        AddAssign "+=" SubAssign "-=" MulAssign "*=" DivAssign "/=" RemAssign "%="
        Bar "|" Caret "^" Amp "&" Shl "<<" Ushr ">>>" Shr ">>" Le "<=" Ge ">=" Lt "<" Gt ">"
        Plus "+" Minus "-" Star "*" Slash "/" Percent "%"
    }
}

impl Kind {
    /// How a keyword or symbol is written.
    pub fn text(self) -> &'static str {
        KEYWORDS.iter().chain(SYMBOLS).nth(self as usize).map_or("<identifier>", |(_, text)| text)
    }

    pub fn within(self, first: Kind, last: Kind) -> bool {
        (first as u8..=last as u8).contains(&(self as u8))
    }
}

pub fn keyword(word: &str) -> Option<Kind> {
    static PLACES: Places = places(KEYWORDS);
    starting(KEYWORDS, &PLACES, word).find(|(_, text)| *text == word).map(|&(kind, _)| kind)
}

/// For each ASCII character, a bit for each entry of a table that starts with it.
type Places = [u64; 128];

const fn places(table: &[(Kind, &str)]) -> Places {
    let (mut places, mut at) = ([0; 128], 0);
    while at < table.len() {
        places[table[at].1.as_bytes()[0] as usize] |= 1 << at;
        at += 1;
    }
    places
}

/// The entries that start as the text does, in order.
fn starting<'a, T>(table: &'a [T], places: &Places, text: &str) -> impl Iterator<Item = &'a T> + use<'a, T> {
    let mut bits = text.bytes().next().and_then(|first| places.get(usize::from(first)).copied()).unwrap_or(0);
    core::iter::from_fn(move || {
        let entry = table.get(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(entry)
    })
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// The last `/** … */` before it.
    pub doc: Option<Span>,
}

/// The first token from `from` on. An `Error` is an unclosed comment or literal, or a character that Java lacks.
pub fn token_at(text: &str, from: u32) -> Token {
    let (mut start, mut doc) = (from as usize, None);
    let (kind, length) = loop {
        let rest = text.get(start..).unwrap_or("");
        start += match rest.as_bytes() {
            [b' ' | b'\t' | b'\n' | b'\r' | 0x0c, ..] => 1,
            [b'/', b'/', ..] => line_length(rest.as_bytes()),
            [b'/', b'*', ..] => {
                let Some(length) = comment_length(rest.as_bytes()) else { break (Kind::Error, rest.len()) };
                if rest.starts_with("/**") {
                    doc = Some(Span { start: start as u32, end: (start + length) as u32 });
                }
                length
            }
            _ => break scan(rest),
        };
    };
    Token { kind, span: Span { start: start as u32, end: (start + length) as u32 }, doc }
}

/// All the tokens of a text, without the `End`.
pub fn tokens(text: &str) -> impl Iterator<Item = Token> {
    core::iter::successors(Some(token_at(text, 0)), |last| Some(token_at(text, last.span.end)))
        .take_while(|token| token.kind != Kind::End)
}

/// The end of the block that opens at `start`, found without making tokens.
pub fn block_end(text: &str, start: u32) -> u32 {
    let (bytes, mut at, mut depth) = (text.as_bytes(), start as usize, 0);
    while at < bytes.len() {
        at += match &bytes[at..] {
            [b'}', ..] if depth == 1 => return at as u32 + 1,
            [brace @ (b'{' | b'}'), ..] => {
                depth += if *brace == b'{' { 1 } else { -1 };
                1
            }
            [b'"' | b'\'', ..] => scan(&text[at..]).1,
            rest @ [b'/', b'/', ..] => line_length(rest),
            rest @ [b'/', b'*', ..] => comment_length(rest).unwrap_or(rest.len()),
            _ => 1,
        };
    }
    bytes.len() as u32
}

fn line_length(bytes: &[u8]) -> usize {
    bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(bytes.len())
}

fn comment_length(bytes: &[u8]) -> Option<usize> {
    bytes[2..].windows(2).position(|pair| pair[0] == b'*' && pair[1] == b'/').map(|at| at + 4)
}

fn scan(rest: &str) -> (Kind, usize) {
    static PLACES: Places = places(SYMBOLS);
    let bytes = rest.as_bytes();
    let Some(first) = rest.chars().next() else { return (Kind::End, 0) };
    match bytes {
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (Kind::Number, number_length(bytes)),
        [b'"', b'"', b'"', ..] => string(bytes, 3),
        [b'"', ..] => string(bytes, 1),
        [b'\'', ..] => character(rest),
        _ if is_letter(first) => {
            let plain = bytes.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
            let length =
                rest[plain..].find(|c| !is_letter(c) && !is_name_part(c)).map_or(rest.len(), |more| plain + more);
            (keyword(&rest[..length]).unwrap_or(Kind::Name), length)
        }
        _ => starting(SYMBOLS, &PLACES, rest)
            .find(|(_, sign)| sign.len() == 1 || rest.starts_with(sign))
            .map_or((Kind::Error, first.len_utf8()), |&(kind, sign)| (kind, sign.len())),
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || matches!(c, '_' | '$' | '¢'..='¥' | '₠'..='₺')
}

fn is_name_part(c: char) -> bool {
    matches!(c, '0'..='9' | '\u{300}'..='\u{36f}' | '\u{900}'..='\u{dff}')
}

fn number_length(bytes: &[u8]) -> usize {
    let is = |at: usize, any: &[u8]| bytes.get(at).is_some_and(|byte| any.contains(&byte.to_ascii_lowercase()));
    let run = |at: usize, any: &[u8]| (at..).find(|&at| !is(at, any)).unwrap_or(at);
    let (decimal, hex) = (b"0123456789_", is(0, b"0") && is(1, b"x"));
    let digits: &[u8] = if hex { b"0123456789_abcdef" } else { decimal };
    let whole = run(if is(0, b"0") && is(1, b"xb") { 2 } else { 0 }, digits);
    let mut at = if is(whole, b".") { run(whole + 1, digits) } else { whole };
    if is(at, if hex { b"p" } else { b"e" }) {
        at = run(at + 1 + usize::from(is(at + 1, b"+-")), decimal);
    }
    at + usize::from(is(at, b"fd") || at == whole && is(at, b"l"))
}

/// A string, or with three `quotes` a text block.
fn string(bytes: &[u8], quotes: usize) -> (Kind, usize) {
    let mut at = quotes;
    loop {
        at += match &bytes[at..] {
            [] => return (Kind::Error, at),
            [b'\n' | b'\r', ..] if quotes == 1 => return (Kind::Error, at),
            [b'\\', b'\\' | b'"', ..] => 2,
            rest @ [b'"', ..] if rest.starts_with(&bytes[..quotes]) => return (Kind::StringLiteral, at + quotes),
            _ => 1,
        };
    }
}

fn character(rest: &str) -> (Kind, usize) {
    let run =
        |from: usize, most: usize, radix| rest[from..].chars().take(most).take_while(|c| c.is_digit(radix)).count();
    let end = match rest.as_bytes()[1..] {
        [] | [b'\'' | b'\n' | b'\r', ..] => return (Kind::Error, 1),
        [b'\\', b'u', ..] => 3 + run(3, 4, 16),
        [b'\\', b'0'..=b'7', ..] => 2 + run(2, 3, 8),
        [b'\\', b' '..=b'~', ..] => 3,
        _ => 1 + rest[1..].chars().next().map_or(0, char::len_utf8),
    };
    if rest[end..].starts_with('\'') { (Kind::CharLiteral, end + 1) } else { (Kind::Error, end) }
}
