//! A recursive descent parser for HiveQL. This file moves over the tokens, and the others hold the grammar.

mod definition;
mod expression;
mod query;
mod statement;

pub use statement::FIRST_WORDS;

use crate::{
    ast::{Name, Statement},
    error::{Error, Result},
    lexer::{self, Kind, RESERVED, Token, is_in},
};
use alloc::{format, string::String, vec::Vec};
use core::cell::Cell;
use dataflow::Type;

/// Reading a statement does not pause.
const MAX_BYTES: usize = 1 << 20;

pub fn statement(source: &str) -> Result<Statement> {
    if source.len() > MAX_BYTES {
        return Err(Error::unsupported("A statement of over 1 MB").hint("Put the rows in a file, and LOAD that."));
    }
    let mut parser = Parser::new(source)?;
    let statement = parser.statement()?;
    let token = parser.peek(0);
    if token.kind == Kind::End {
        return Ok(statement);
    }
    let error = Error::parse(token.at, &format!("missing EOF at '{}' near '{}'", token.text, parser.previous()));
    Err(match parser.word().as_str() {
        "select" | "create" | "load" | "show" | "insert" | "drop" | "describe" | "use" | "alter" => {
            error.hint("The statement before this one has no `;` at its end.")
        }
        "row" | "stored" | "partitioned" | "clustered" | "location" | "comment" | "fields" | "collection" => error
            .hint(
                "The clauses of CREATE TABLE have a fixed order: COMMENT, PARTITIONED BY, CLUSTERED BY, ROW FORMAT \
                 DELIMITED (FIELDS, COLLECTION ITEMS, MAP KEYS, LINES), STORED AS, LOCATION, TBLPROPERTIES.",
            ),
        _ if token.text == "," && parser.is(1, "from") => error.hint("Take out the comma before FROM."),
        word => error.guess(word, &mut RESERVED.split(' ')),
    })
}

/// The type that [`crate::types::name`] gave this name.
pub fn data_type(name: &str) -> Type {
    // A struct's fields may be reserved words, which were in backticks once.
    let quoted = name.split_inclusive(['<', ',']).map(|part| match part.split_once(':') {
        Some((field, rest)) => format!("`{field}`:{rest}"),
        None => part.into(),
    });
    Parser::new(&quoted.collect::<String>()).and_then(|mut parser| parser.data_type()).unwrap_or_default()
}

struct Parser<'a> {
    source: &'a str,
    /// The last is the end.
    tokens: Vec<Token<'a>>,
    next: usize,
    depth: usize,
    /// The greatest height of any expression so far.
    tallest: Cell<usize>,
}

impl<'a> Parser<'a> {
    fn new(source: &'a str) -> Result<Self> {
        Ok(Self { source, tokens: lexer::tokens(source)?, next: 0, depth: 0, tallest: Cell::new(0) })
    }

    fn peek(&self, ahead: usize) -> Token<'a> {
        self.tokens[(self.next + ahead).min(self.tokens.len() - 1)]
    }

    fn at(&self) -> usize {
        self.peek(0).at
    }

    fn take(&mut self) -> Token<'a> {
        let token = self.peek(0);
        self.next += usize::from(token.kind != Kind::End);
        token
    }

    fn previous(&self) -> &'a str {
        self.tokens[self.next.saturating_sub(1)].text
    }

    /// The next token in lower case.
    fn word(&self) -> String {
        self.peek(0).text.to_ascii_lowercase()
    }

    /// Whether a token is one of `choices`, which spaces divide.
    fn is(&self, ahead: usize, choices: &str) -> bool {
        is_in(choices, self.peek(ahead).text)
    }

    /// Takes all the words of `phrase`, or none. A slash between letters divides choices for one word.
    fn eat(&mut self, phrase: &str) -> bool {
        let fits = |(ahead, choices): (usize, &str)| {
            choices.split('/').any(|word| word.eq_ignore_ascii_case(self.peek(ahead).text))
        };
        let is_there = phrase.split(' ').enumerate().all(fits);
        if is_there {
            self.next += phrase.split(' ').count();
        }
        is_there
    }

    fn expect(&mut self, phrase: &str) -> Result<()> {
        let Some(word) = phrase.split(' ').find(|word| !self.eat(word)) else { return Ok(()) };
        let Token { text, at, .. } = self.peek(0);
        let (wanted, previous) = (word.to_uppercase(), self.previous());
        Err(Error::parse(at, &format!("mismatched input '{text}' expecting {wanted} near '{previous}'")))
    }

    fn unrecognized(&self, context: &str) -> Error {
        let [a, b, c] = [0, 1, 2].map(|ahead| self.peek(ahead).text);
        let context = if context.is_empty() { String::new() } else { format!(" in {context}") };
        Error::parse(self.at(), &format!("cannot recognize input near '{a}' '{b}' '{c}'{context}"))
    }

    /// Goes one level deeper. The caller comes back up once it has succeeded.
    fn descend(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > base::limits::NESTING { Err(self.too_deep()) } else { Ok(()) }
    }

    fn too_deep(&self) -> Error {
        Error::unsupported("A statement that is nested so deeply").at(self.at())
    }

    fn is_identifier(&self) -> bool {
        let token = self.peek(0);
        token.kind == Kind::Quoted || token.kind == Kind::Word && !is_in(RESERVED, token.text)
    }

    fn identifier(&mut self, context: &str) -> Result<String> {
        if self.is_identifier() {
            return Ok(self.take().text.trim_matches('`').to_lowercase());
        }
        let (error, Token { kind, text, .. }) = (self.unrecognized(context), self.peek(0));
        Err(match kind {
            Kind::Word if !self.is(0, "from where select") => error.hint(&format!(
                "{} is a reserved word. To use it as a name, put it between backticks, or choose another name.",
                text.to_uppercase()
            )),
            Kind::Text => error.hint("A name takes no quotes. One with spaces in it goes between backticks."),
            _ => error,
        })
    }

    fn identifiers(&mut self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        while names.is_empty() || self.eat(",") {
            names.push(self.identifier("column name")?);
        }
        Ok(names)
    }

    fn bracketed_identifiers(&mut self) -> Result<Vec<String>> {
        self.expect("(")?;
        let names = self.identifiers()?;
        self.expect(")").map(|()| names)
    }

    fn name(&mut self) -> Result<Name> {
        let (at, first) = (self.at(), self.identifier("table name")?);
        Ok(match first.split_once('.') {
            Some((database, name)) => Name { database: Some(database.into()), name: name.into(), at },
            None if self.eat(".") => Name { database: Some(first), name: self.identifier("table name")?, at },
            None => Name { database: None, name: first, at },
        })
    }

    fn text(&mut self) -> Result<String> {
        if self.peek(0).kind != Kind::Text {
            self.expect("StringLiteral").map_err(|error| {
                error.hint(
                    "A text in quotes belongs here. Inside `hive -e \"…\"`, bash takes inner double quotes away, so \
                     use single ones there.",
                )
            })?;
            return Err(self.unrecognized("constant"));
        }
        Ok(lexer::unescape(self.take().text))
    }

    /// The text after `phrase`, if that comes next.
    fn text_after(&mut self, phrase: &str) -> Result<Option<String>> {
        if self.eat(phrase) { self.text().map(Some) } else { Ok(None) }
    }

    fn count(&mut self) -> Result<u64> {
        let count: u32 = self.peek(0).text.parse().map_err(|_| self.unrecognized("number"))?;
        self.take();
        Ok(count.into())
    }
}
