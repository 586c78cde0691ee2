//! Recursive descent, with javac's messages.
//!
//! After a mistake the parser goes on, so that one run shows them all. Two marks keep the echoes few: nothing is
//! reported before `reported`, and a list of statements or members that finds itself still before `confused` skips
//! to a token that can start the next one.

mod declarations;
mod expressions;
mod statements;
mod types;

use crate::{
    Diagnostic, Fix, Source,
    ast::{Ident, Name, Span},
    lexer::{Kind, Token, token_at},
    literal,
};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use hashbrown::HashSet;

/// Every later phase recurses over the tree, so its height is limited. A level of brackets costs more of it than a
/// link in `a + b + c` or `else if`.
const HEIGHT: u32 = 500;
const LEVEL: u32 = 5;
const LINK: u32 = 2;

const MOST_ERRORS: usize = 100;

pub struct Parser<'a> {
    source: &'a Rc<Source>,
    text: &'a str,
    token: Token,
    /// The end of the token before.
    end: u32,
    names: HashSet<Name>,
    pub errors: Vec<Diagnostic>,
    pub skip_bodies: bool,
    /// Offsets at which to read a space, to try out a repair.
    splits: &'a [u32],
    reported: Option<u32>,
    confused: Option<u32>,
    /// The token of the last error. A second error there drops it, so parsing always ends.
    stuck: Option<u32>,
    depth: u32,
    /// The depth of the deepest leaf below the current level.
    peak: u32,
    gave_up: bool,
}

/// What [`Parser::skip`] stops at, besides a semicolon and the start of a class.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stop {
    Class,
    Import,
    Member,
    MemberOrName,
    Statement,
}

impl<'a> Parser<'a> {
    pub fn new(source: &'a Rc<Source>, start: u32, splits: &'a [u32]) -> Self {
        let mut parser = Self {
            source,
            text: &source.text,
            token: Token { kind: Kind::End, span: Span { start, end: start }, doc: None },
            end: start,
            names: HashSet::new(),
            errors: Vec::new(),
            skip_bodies: false,
            splits,
            reported: None,
            confused: None,
            stuck: None,
            depth: 0,
            peak: 0,
            gave_up: false,
        };
        parser.next();
        parser
    }

    fn after(&self, token: Token) -> Token {
        let next = token_at(self.text, token.span.end);
        match self.splits.iter().find(|&&at| next.span.start < at && at < next.span.end) {
            Some(&at) => token_at(&self.text[..at as usize], next.span.start),
            None => next,
        }
    }

    fn peek(&self) -> Kind {
        self.after(self.token).kind
    }

    fn pos(&self) -> u32 {
        self.token.span.start
    }

    fn since(&self, start: u32) -> Span {
        Span { start, end: self.end.max(start) }
    }

    fn is(&self, kind: Kind) -> bool {
        self.token.kind == kind
    }

    fn is_word(&self, word: &str) -> bool {
        self.token.span.text(self.text) == word
    }

    /// Moves on, and gives the position of the token that it leaves.
    fn next(&mut self) -> u32 {
        let left = self.token.span;
        self.end = left.end;
        self.token = self.after(self.token);
        if self.pos() > left.end + 2 && !self.skip_bodies {
            self.check_comments(Span { start: left.end, end: self.pos() });
        }
        if self.is(Kind::Error) {
            self.bad_token();
        }
        left.start
    }

    /// Java reads `\u` everywhere, so even a comment cannot hold `C:\users`.
    fn check_comments(&mut self, gap: Span) {
        let text = gap.text(self.text);
        for (at, _) in text.match_indices('\\') {
            let (before, escape) = (&text[..at], &text[at + 1..]);
            if escape.starts_with('u')
                && (at - before.trim_end_matches('\\').len()) % 2 == 0
                && let Err(wrong) = literal::unicode_escape(escape)
            {
                self.error(gap.start + (at + 1 + wrong) as u32, literal::ILLEGAL_UNICODE);
            }
        }
    }

    fn bad_token(&mut self) {
        let (pos, rest) = (self.pos(), &self.text[self.pos() as usize..]);
        let message = match rest.as_bytes() {
            [b'\\', b'u', ..] if literal::unicode_escape(&rest[1..]).is_ok() => {
                return self.unsupported("a Unicode escape outside a literal");
            }
            [b'/', ..] => "unclosed comment".into(),
            [b'"', b'"', b'"', ..] => "unclosed text block".into(),
            [b'"', ..] => "unclosed string literal".into(),
            [b'\'', b'\'', ..] => "empty character literal".into(),
            [b'\'', b'\n' | b'\r', ..] => "illegal line end in character literal".into(),
            [b'\'', ..] => "unclosed character literal".into(),
            [visible @ b'!'..=b'~', ..] => format!("illegal character: '{}'", *visible as char),
            _ => format!("illegal character: '\\u{:04x}'", rest.encode_utf16().next().unwrap_or(0)),
        };
        self.error(pos, &message);
        self.reported = Some(pos);
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let found = self.is(kind);
        if found {
            self.next();
        }
        found
    }

    fn expect(&mut self, kind: Kind) {
        if self.eat(kind) {
            return;
        }
        let quote = if kind.within(Kind::OpenParen, Kind::CloseBracket) { "'" } else { "" };
        let (end, count) = (self.end, self.errors.len());
        let ends_line = Span { start: end, end: self.pos() }.text(self.text).contains('\n');
        self.confused = self.confused.max(Some(self.pos()));
        self.syntax_error(end, &format!("{quote}{}{quote} expected", kind.text()));
        if kind == Kind::Semicolon && ends_line && count == 0 && self.errors.len() == 1 && !self.is(Kind::OpenBrace) {
            self.errors[0].fix = Some(Fix::insert("Add the semicolon".into(), end, ";"));
        }
    }

    /// Reports a mistake that does not disturb the parser.
    fn error(&mut self, pos: u32, message: &str) {
        if !self.gave_up && self.errors.iter().all(|error| error.pos != pos) {
            self.errors.push(Diagnostic::error(self.source, pos, message.into()));
            if self.errors.len() == MOST_ERRORS {
                self.give_up();
            }
        }
    }

    fn syntax_error(&mut self, pos: u32, message: &str) {
        if Some(pos) > self.reported {
            self.error(pos, if self.is(Kind::End) { "reached end of file while parsing" } else { message });
        }
        self.reported = self.reported.max(Some(pos));
        self.confused = self.confused.max(Some(pos));
        if self.stuck == Some(self.pos()) {
            self.next();
        }
        self.stuck = Some(self.pos());
    }

    fn unsupported(&mut self, what: &str) {
        if !self.gave_up {
            self.errors.push(Diagnostic::unsupported(self.source, self.pos(), what));
        }
        self.give_up();
    }

    fn give_up(&mut self) {
        self.gave_up = true;
        self.token = token_at(self.text, self.text.len() as u32);
    }

    fn is_confused(&self) -> bool {
        Some(self.pos()) <= self.confused
    }

    fn skip(&mut self, stop: Stop) {
        use Kind::*;
        while !self.eat(Semicolon) {
            let found = match self.token.kind {
                Public | Final | Abstract | At | End | Class | Interface | Enum => true,
                Import => stop == Stop::Import,
                Name => stop >= Stop::MemberOrName,
                kind if kind == Default || kind.within(Case, Catch) => stop == Stop::Statement,
                kind => {
                    stop >= Stop::Member && (kind.within(Public, Void) || matches!(kind, OpenBrace | CloseBrace | Lt))
                }
            };
            if found {
                return;
            }
            self.next();
        }
    }

    /// Goes down the tree, and gives what [`Self::leave`] needs to come back.
    fn enter(&mut self, cost: u32) -> (u32, u32) {
        let outer = (self.depth, self.peak);
        self.depth += cost;
        self.peak = self.depth;
        self.grow(0);
        outer
    }

    fn leave(&mut self, (depth, peak): (u32, u32)) {
        self.depth = depth;
        self.peak = self.peak.max(peak);
    }

    /// Puts a node on top of what this level has parsed.
    fn grow(&mut self, cost: u32) {
        self.peak += cost;
        if self.peak > HEIGHT {
            self.unsupported("code nested or chained this deeply");
        }
    }

    fn intern(&mut self, text: &str) -> Name {
        self.names.get_or_insert_with(text, |text| text.into()).clone()
    }

    /// Takes the current token, of whatever kind, as a name.
    fn word(&mut self) -> Ident {
        Ident { name: self.intern(self.token.span.text(self.text)), pos: self.next() }
    }

    fn no_name(&mut self, pos: u32) -> Ident {
        Ident { name: self.intern(""), pos }
    }

    fn ident(&mut self) -> Ident {
        let release = match self.token.kind {
            Kind::Name => return self.word(),
            Kind::Assert => "1.4",
            Kind::Enum => "5",
            _ => {
                let missing = self.no_name(self.end);
                self.expect(Kind::Name);
                return missing;
            }
        };
        let word = self.word();
        let message: String =
            format!("as of release {release}, '{}' is a keyword, and may not be used as an identifier", word.name);
        self.error(word.pos, &message);
        word
    }

    fn path(&mut self) -> Vec<Ident> {
        let mut path = alloc::vec![self.ident()];
        while self.eat(Kind::Dot) {
            path.push(self.ident());
        }
        path
    }
}
