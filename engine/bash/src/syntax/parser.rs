//! The parser's place in the text, and what every rule needs: blanks, operators, keywords, line ends and errors.

use alloc::{
    borrow::{Cow, ToOwned},
    collections::BTreeMap,
    format,
    rc::Rc,
    string::String,
    vec,
    vec::Vec,
};
use core::cell::OnceCell;

use super::{List, Part, Word};

/// Rules recurse, and a worker's stack is small.
const MAX_NESTING: u32 = base::limits::NESTING as u32;
/// Aliases that each name the next one twice would grow without bound.
const MAX_ALIAS_EXPANSIONS: u32 = 1000;

/// Longest first.
const OPERATORS: [&str; 23] = [
    ";;&", "<<<", "<<-", "&>>", "&&", "||", ";;", ";&", "|&", "<<", ">>", "<&", ">&", "<>", ">|", "&>", ";", "&", "|",
    "<", ">", "(", ")",
];

pub type Aliases = BTreeMap<String, String>;
pub type Parsed<T> = Result<T, Error>;

pub struct Error {
    pub kind: ErrorKind,
    pub line: u32,
}

pub enum ErrorKind {
    /// The text ends inside a statement.
    Unfinished(Awaited),
    Unexpected {
        token: String,
        source_line: String,
    },
    Unsupported(&'static str),
    TooDeep,
}

/// What has to come before an unfinished statement is worth parsing again.
pub enum Awaited {
    Anything,
    Closing(char),
    Delimiter(String),
    /// The word that ends the outermost open command, such as `fi`.
    Keyword(&'static str),
}

pub(super) struct HereDocument {
    pub delimiter: String,
    pub quoted: bool,
    pub strips_tabs: bool,
    /// The position of its `<<`, and its lines as they were written.
    pub began: usize,
    pub lines: Rc<OnceCell<String>>,
    pub body: Rc<OnceCell<Word>>,
}

pub struct Parser<'a> {
    /// Aliases are expanded by rewriting the text.
    text: Cow<'a, str>,
    pub(super) at: usize,
    /// No more text will come, so its end finishes a line.
    complete: bool,
    aliases: Option<&'a Aliases>,
    /// Aliases being read, each with the length of the text after it.
    open_aliases: Vec<(&'a str, usize)>,
    alias_expansions: u32,
    /// A position, and the number of its line.
    counted: (usize, u32),
    depth: u32,
    pub(super) here_documents: Vec<HereDocument>,
    /// The delimiter of a here-document that ran to the end of the text, and the line where it began.
    pub unended_here_document: Option<(String, u32)>,
}

pub(super) fn ends_word(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | ';' | '&' | '|' | '<' | '>' | '(' | ')')
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, first_line: u32, complete: bool, aliases: Option<&'a Aliases>) -> Self {
        Self {
            text: text.into(),
            at: 0,
            complete,
            aliases,
            open_aliases: Vec::new(),
            alias_expansions: 0,
            counted: (0, first_line),
            depth: 0,
            here_documents: Vec::new(),
            unended_here_document: None,
        }
    }

    /// Parses up to the end of a line that leaves nothing open.
    pub fn statement(&mut self) -> Parsed<List> {
        let mut list = List::new();
        loop {
            self.skip_blanks();
            if self.peek().is_none() {
                self.allow_end(Awaited::Anything)?;
                self.read_here_documents()?;
                return Ok(list);
            }
            if !self.newline()? {
                if !self.item(&mut list)? && !matches!(self.peek(), None | Some('\n')) {
                    return Err(self.unexpected());
                }
            } else if self.open_aliases.iter().all(|&(_, after)| self.rest().len() < after) {
                return Ok(list);
            }
        }
    }

    /// The text that has not been parsed.
    pub fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    pub(super) fn since(&self, start: usize) -> &str {
        &self.text[start..self.at]
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub(super) fn next(&mut self) -> Option<char> {
        self.peek().inspect(|c| self.at += c.len_utf8())
    }

    pub(super) fn take(&mut self, length: usize) -> String {
        self.at += length;
        self.since(self.at - length).to_owned()
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        let found = self.rest().starts_with(text);
        self.at += if found { text.len() } else { 0 };
        found
    }

    /// Also skips continuation marks and a comment.
    pub(super) fn skip_blanks(&mut self) {
        while self.eat(" ") || self.eat("\t") || self.eat("\\\n") {}
        if self.peek() == Some('#') {
            self.at += self.rest().find('\n').unwrap_or(self.rest().len());
        }
    }

    pub(super) fn skip_lines(&mut self) -> Parsed<()> {
        self.skip_blanks();
        while self.newline()? {
            self.skip_blanks();
        }
        Ok(())
    }

    fn newline(&mut self) -> Parsed<bool> {
        let found = self.eat("\n");
        if found {
            self.read_here_documents()?;
        }
        Ok(found)
    }

    pub(super) fn operator(&mut self) -> Option<&'static str> {
        self.skip_blanks();
        self.peek().filter(|&c| ends_word(c))?;
        OPERATORS.into_iter().find(|operator| self.rest().starts_with(operator))
    }

    pub(super) fn eat_operator(&mut self, operator: &str) -> bool {
        self.operator() == Some(operator) && self.eat(operator)
    }

    /// The text up to the next blank or operator, whatever quotes it holds.
    pub(super) fn token(&mut self) -> &str {
        self.skip_blanks();
        let rest = self.rest();
        let token = &rest[..rest.find(ends_word).unwrap_or(rest.len())];
        token.strip_suffix('\\').filter(|kept| rest[kept.len()..].starts_with("\\\n")).unwrap_or(token)
    }

    pub(super) fn eat_keyword(&mut self, keyword: &str) -> bool {
        self.token() == keyword && self.eat(keyword)
    }

    /// Takes a keyword or an operator.
    pub(super) fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.eat_keyword(token) || self.eat_operator(token) { Ok(()) } else { Err(self.unexpected()) }
    }

    /// Replaces the next word while it is an alias, though never inside that alias's own text.
    pub(super) fn expand_aliases(&mut self) -> Parsed<()> {
        while let Some((name, value)) = self.aliases.and_then(|aliases| aliases.get_key_value(self.token())) {
            let left = self.rest().len();
            self.open_aliases.retain(|&(_, after)| left > after);
            if self.open_aliases.iter().any(|(open, _)| open == name) {
                break;
            }
            self.alias_expansions += 1;
            if self.alias_expansions > MAX_ALIAS_EXPANSIONS {
                return Err(self.error(ErrorKind::TooDeep));
            }
            self.open_aliases.push((name, left.saturating_sub(name.len())));
            self.text.to_mut().replace_range(self.at..self.at + name.len(), value);
        }
        Ok(())
    }

    fn read_here_documents(&mut self) -> Parsed<()> {
        for document in core::mem::take(&mut self.here_documents) {
            let (start, first_line) = (self.at, self.line());
            let mut body = String::new();
            loop {
                let Some(whole) = self.rest().split_inclusive('\n').next() else {
                    self.allow_end(Awaited::Delimiter(document.delimiter.clone()))?;
                    self.unended_here_document = Some((document.delimiter, first_line.saturating_sub(1).max(1)));
                    break;
                };
                let line = whole.strip_suffix('\n').unwrap_or(whole);
                let line = if document.strips_tabs { line.trim_start_matches('\t') } else { line };
                let ends = line == document.delimiter;
                if !ends {
                    body.extend([line, "\n"]);
                }
                self.at += whole.len();
                if ends {
                    break;
                }
            }
            document.lines.get_or_init(|| self.since(start).into());
            let word = match document.quoted {
                true => vec![Part::Quoted(body)],
                // A stray backquote in the body fails the command, not the script around it.
                false => self.inner(&body, first_line).here_document().unwrap_or_else(|_| {
                    vec![Part::BadSubstitution(format!("here-document `{}'", body.lines().next().unwrap_or("")))]
                }),
            };
            document.body.get_or_init(|| word);
        }
        Ok(())
    }

    /// A parser for text that was cut out of this one's.
    pub(super) fn inner<'b>(&self, text: &'b str, first_line: u32) -> Parser<'b>
    where
        'a: 'b,
    {
        Parser { depth: self.depth + 1, ..Parser::new(text, first_line, true, None) }
    }

    pub(super) fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth >= MAX_NESTING {
            return Err(self.error(ErrorKind::TooDeep));
        }
        self.depth += 1;
        let parsed = rule(self);
        self.depth -= 1;
        parsed
    }

    pub(super) fn line(&mut self) -> u32 {
        let (from, line) = self.counted;
        let newlines = |text: &[u8]| text.iter().filter(|&&b| b == b'\n').count() as u32;
        let line = match self.text.as_bytes().get(from..self.at) {
            Some(passed) => line + newlines(passed),
            None => line - newlines(&self.text.as_bytes()[self.at..from]),
        };
        self.counted = (self.at, line);
        line
    }

    fn allow_end(&mut self, awaited: Awaited) -> Parsed<()> {
        if self.complete { Ok(()) } else { Err(self.error(ErrorKind::Unfinished(awaited))) }
    }

    pub(super) fn error(&mut self, kind: ErrorKind) -> Error {
        Error { kind, line: self.line() }
    }

    /// The error for a quote or bracket that was opened at `start` and never closed.
    pub(super) fn unclosed(&mut self, closing: char, start: usize) -> Error {
        self.at = start;
        self.error(ErrorKind::Unfinished(Awaited::Closing(closing)))
    }

    pub(super) fn unexpected(&mut self) -> Error {
        let token = match (self.operator(), self.peek()) {
            (_, None) => return self.error(ErrorKind::Unfinished(Awaited::Anything)),
            (_, Some('\n')) => "newline",
            (Some(operator), _) => operator,
            (None, _) => self.token(),
        }
        .to_owned();
        let start = self.text[..self.at].rfind('\n').map_or(0, |newline| newline + 1);
        let source_line = self.text[start..].split('\n').next().unwrap_or("").to_owned();
        self.error(ErrorKind::Unexpected { token, source_line })
    }
}
