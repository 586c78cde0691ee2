//! Cuts text into tokens. Literals, which have rules of their own, are read in `literal`.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use super::{Fault, Parsed, tree::Name};

const KEYWORDS: &str = "alias and begin break case class def defined? do else elsif end ensure false for if in module \
    next nil not or redo rescue retry return self super then true undef unless until when while yield";

/// Longest first, so that the first one that fits is the right one.
const MARKS: &str = "**= <=> === ... <<= >>= &&= ||= ** == != >= <= && || << >> += -= *= /= %= |= &= ^= =~ !~ \
    .. :: -> => &. + - * / % = < > ! & | ^ ~ ? : , . ; ( ) [ ] { } \\";

pub const OPERATOR_METHODS: &str = "[]= [] <=> === == =~ != ** << >> <= >= + - * / % < > & | ^ !";

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Int(i64),
    Float(f64),
    Text(Vec<Piece>, Quoted),
    Symbol(Name),
    /// `name:`
    Label(Name),
    Word(Name),
    Constant(Name),
    Global(Name),
    /// A keyword or punctuation.
    Mark(&'static str),
    Newline,
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Bytes(Vec<u8>),
    /// Where the code of a `#{…}` stands.
    Code(Range<usize>),
}

/// What the text between quotes becomes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quoted {
    String,
    Symbol,
    Label,
    Words,
    Symbols,
    /// With the bits of `Regexp.new`'s options, or the letter that is no option.
    Regexp(Result<i64, char>),
    Command,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
    pub spaced: bool,
    /// The token stands where a value would start, so `-` is a sign and `if` opens a statement.
    pub leading: bool,
}

/// What the last token leads us to expect.
#[derive(Clone, Copy, PartialEq)]
pub enum Expect {
    Value,
    /// After a method's name: an argument or an operator.
    Either,
    Operator,
    /// After a dot or `def`, where even a keyword is a name.
    Name,
}

pub struct Lexer<'a> {
    pub source: &'a [u8],
    pub at: usize,
    pub expect: Expect,
    /// Interpolations around this lexer.
    pub depth: usize,
    /// Where to go on after this line, whose here-documents have been read already.
    pub after_heredoc: Option<usize>,
    /// The last thing skipped was a backslash that joins two lines.
    pub joined: bool,
    /// Braces opened less braces closed.
    pub braces: i32,
    label_fits: bool,
}

pub fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte >= 0x80
}

impl<'a> Lexer<'a> {
    /// A lexer in the same state, in a text that starts like this one's.
    pub fn moved_to<'b>(&self, source: &'b [u8]) -> Lexer<'b> {
        let Self { at, expect, depth, after_heredoc, joined, braces, label_fits, .. } = *self;
        Lexer { source, at, expect, depth, after_heredoc, joined, braces, label_fits }
    }

    pub fn new(source: &'a [u8], at: usize, depth: usize) -> Self {
        Self {
            source,
            at,
            expect: Expect::Value,
            depth,
            after_heredoc: None,
            joined: false,
            braces: 0,
            label_fits: false,
        }
    }

    /// The byte `ahead` of here, or zero past the end.
    pub fn peek(&self, ahead: usize) -> u8 {
        self.source.get(self.at + ahead).copied().unwrap_or(0)
    }

    pub fn rest(&self) -> &'a [u8] {
        self.source.get(self.at..).unwrap_or_default()
    }

    pub fn take_while(&mut self, test: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = self.rest();
        let length = rest.iter().take_while(|&&byte| test(byte)).count();
        self.at += length;
        &rest[..length]
    }

    pub fn fail<T>(&self, message: &str) -> Parsed<T> {
        Err(Fault::Syntax(message.into(), self.at.saturating_sub(1)))
    }

    pub fn token(&mut self) -> Parsed<Token> {
        let before = self.at;
        self.skip_blanks()?;
        let (start, spaced) = (self.at, self.at > before);
        let tight = !self.peek(1).is_ascii_whitespace() && self.peek(1) != b'=';
        let argument = self.expect == Expect::Either && spaced;
        let leading = self.expect == Expect::Value || argument && tight && !self.peek(0).is_ascii_alphabetic();
        let kind = self.kind(leading, argument)?;
        self.braces += i32::from(kind == Kind::Mark("{")) - i32::from(kind == Kind::Mark("}"));
        self.label_fits = matches!(kind, Kind::Word(_) | Kind::Newline | Kind::Mark("," | "(" | "{" | "[" | "|"));
        self.expect = match kind {
            Kind::Mark("." | "&." | "::" | "def") => Expect::Name,
            Kind::Mark(")" | "]" | "}" | "end" | "true" | "false" | "nil" | "self" | "retry") => Expect::Operator,
            Kind::Mark("return" | "break" | "next" | "yield" | "rescue") => Expect::Either,
            Kind::Word(_) | Kind::Constant(_) => Expect::Either,
            Kind::Mark(_) | Kind::Label(_) | Kind::Text(_, Quoted::Label) | Kind::Newline => Expect::Value,
            _ => Expect::Operator,
        };
        Ok(Token { kind, span: start..self.at, spaced, leading })
    }

    /// Skips spaces, comments, and line ends that cannot end a statement.
    fn skip_blanks(&mut self) -> Parsed<()> {
        loop {
            let line_start = self.at == 0 || self.source.get(self.at - 1) == Some(&b'\n');
            match self.rest() {
                [b' ' | b'\t' | b'\r' | 0x0b | 0x0c, ..] => self.at += 1,
                [b'#', ..] => _ = self.take_while(|byte| byte != b'\n'),
                [b'\\', b'\n', ..] | [b'\\', b'\r', b'\n', ..] => {
                    self.next_line();
                    self.joined = self.rest().is_empty();
                }
                [b'\n', ..] if matches!(self.expect, Expect::Value | Expect::Name) => self.next_line(),
                [b'\n', next @ ..] if matches!(next.trim_ascii_start(), [b'.', b'a'..=b'z', ..]) => self.next_line(),
                rest if line_start && rest.starts_with(b"=begin") => {
                    self.at += memchr::memmem::find(rest, b"\n=end").ok_or(Fault::Open('='))? + 1;
                    self.take_while(|byte| byte != b'\n');
                }
                _ => return Ok(()),
            }
        }
    }

    fn next_line(&mut self) {
        self.take_while(|byte| byte != b'\n');
        self.at = self.after_heredoc.take().unwrap_or(0).max(self.at + 1);
    }

    fn kind(&mut self, leading: bool, argument: bool) -> Parsed<Kind> {
        let value_fits = self.expect == Expect::Value || argument;
        match *self.rest() {
            [] => Ok(Kind::End),
            [b'\n', ..] => {
                self.next_line();
                Ok(Kind::Newline)
            }
            [b'0'..=b'9', ..] => self.number(),
            [b'.', b'0'..=b'9', ..] => {
                self.at += 1;
                self.fail("no .<digit> floating literal anymore; put 0 before dot")
            }
            [first, ..] if is_word_byte(first) => Ok(self.word()),
            [b'@' | b'$', ..] => self.global(),
            [quote @ (b'"' | b'\''), ..] => {
                let pieces = self.quoted(quote == b'"', false)?;
                Ok(Kind::Text(pieces, if self.label_colon() { Quoted::Label } else { Quoted::String }))
            }
            [b'`', ..] => Ok(Kind::Text(self.quoted(true, false)?, Quoted::Command)),
            [b'/', ..] if leading => self.regexp(),
            [b':', quote @ (b'"' | b'\''), ..] if value_fits => {
                self.at += 1;
                Ok(Kind::Text(self.quoted(quote == b'"', false)?, Quoted::Symbol))
            }
            [b':', next, ..] if value_fits && next != b':' => self.symbol(),
            [b'?', letter, ..] if leading && letter.is_ascii_graphic() && !is_word_byte(self.peek(2)) => {
                self.at += 2;
                Ok(Kind::Text(alloc::vec![Piece::Bytes(alloc::vec![letter])], Quoted::String))
            }
            [b'%', ..] if leading => self.percent_literal()?.map_or_else(|| self.mark(), Ok),
            [b'<', b'<', ..] if leading => self.heredoc()?.map_or_else(|| self.mark(), Ok),
            _ => self.mark(),
        }
    }

    fn mark(&mut self) -> Parsed<Kind> {
        let (first, rest) = (self.peek(0), self.rest());
        let mark = MARKS.split(' ').find(|mark| rest.starts_with(mark.as_bytes()));
        self.at += mark.map_or(1, str::len);
        mark.map_or_else(
            || self.fail(&format!("Invalid char `\\{first:o}' in expression")),
            |mark| Ok(Kind::Mark(mark)),
        )
    }

    /// A name, with the `?` or `!` that may end it.
    fn name(&mut self) -> Name {
        let start = self.at;
        self.take_while(is_word_byte);
        if matches!(self.peek(0), b'?' | b'!') && (self.peek(1) != b'=' || matches!(self.peek(2), b'=' | b'>')) {
            self.at += 1;
        }
        self.since(start)
    }

    fn since(&self, start: usize) -> Name {
        String::from_utf8_lossy(&self.source[start..self.at]).into()
    }

    fn label_colon(&mut self) -> bool {
        let found = self.label_fits && self.peek(0) == b':' && self.peek(1) != b':';
        self.at += usize::from(found);
        found
    }

    fn word(&mut self) -> Kind {
        let name = self.name();
        match KEYWORDS.split(' ').find(|keyword| **keyword == *name) {
            _ if self.label_colon() => Kind::Label(name),
            Some(keyword) if self.expect != Expect::Name => Kind::Mark(keyword),
            _ if name.starts_with(|first: char| first.is_ascii_uppercase()) => Kind::Constant(name),
            _ => Kind::Word(name),
        }
    }

    fn global(&mut self) -> Parsed<Kind> {
        let (start, sigil) = (self.at, self.peek(0));
        self.at += if self.rest().starts_with(b"@@") { 2 } else { 1 };
        if sigil == b'$' && b"~!&?:,;/\\*$".contains(&self.peek(0)) {
            self.at += 1;
        } else if self.take_while(is_word_byte).is_empty() {
            let kind = if sigil == b'$' { "a global" } else { "an instance" };
            return self
                .fail(&format!("`{}' without identifiers is not allowed as {kind} variable name", sigil as char));
        }
        Ok(Kind::Global(self.since(start)))
    }

    fn symbol(&mut self) -> Parsed<Kind> {
        self.at += 1;
        if is_word_byte(self.peek(0)) && !self.peek(0).is_ascii_digit() {
            return Ok(Kind::Symbol(self.name()));
        }
        let Some(name) = OPERATOR_METHODS.split(' ').find(|name| self.rest().starts_with(name.as_bytes())) else {
            return Ok(Kind::Mark(":"));
        };
        self.at += name.len();
        Ok(Kind::Symbol(name.into()))
    }
}

impl Token {
    /// The complaint about this token, which calls it by its name in JRuby's grammar.
    pub fn unexpected(&self, lexer: &Lexer) -> Fault {
        let last = self.span.end.saturating_sub(1);
        let (name, at): (String, _) = match &self.kind {
            Kind::Text(_, Quoted::Regexp(_)) => ("tREGEXP_BEG".into(), self.span.start),
            Kind::Text(..) => ("tSTRING_BEG".into(), self.span.start),
            Kind::Symbol(_) => ("tSYMBEG".into(), self.span.start),
            Kind::Int(_) => ("tINTEGER".into(), last),
            Kind::Float(_) => ("tFLOAT".into(), last),
            Kind::Label(_) => ("tLABEL".into(), last),
            Kind::Word(name) => (if name.ends_with(['?', '!']) { "tFID" } else { "tIDENTIFIER" }.into(), last),
            Kind::Constant(_) => ("tCONSTANT".into(), last),
            Kind::Global(name) => (if name.starts_with('@') { "tIVAR" } else { "tGVAR" }.into(), last),
            Kind::Newline if self.span.end < lexer.source.len() => ("'\\n'".into(), self.span.start),
            Kind::Newline | Kind::End => ("end-of-file".into(), self.span.start),
            Kind::Mark("\\") => ("null".into(), last),
            Kind::Mark("]") => ("'{ arg'".into(), last),
            Kind::Mark("(") if self.spaced => ("'( arg'".into(), last),
            Kind::Mark("}") if lexer.braces < 0 => ("tSTRING_DEND".into(), last),
            Kind::Mark(mark) if mark.starts_with(char::is_alphabetic) => (format!("keyword_{mark}"), last),
            Kind::Mark(mark) => (format!("'{mark}'"), last),
        };
        Fault::Syntax(format!("syntax error, unexpected {name}"), at)
    }
}
