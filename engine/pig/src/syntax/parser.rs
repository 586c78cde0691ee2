//! The parser's cursor, its errors, and schemas.

use super::lexer::{Kind, RESERVED, Token, all_tokens, unescape};
use super::{Function, Name};
use crate::error::{Error, Position, Result};
use crate::schema::{Field, SIMPLE_TYPES, Schema, Type};
use alloc::{format, string::String, vec::Vec};

pub struct Parser<'a> {
    pub source: &'a str,
    /// The last is [`Kind::End`].
    pub tokens: Vec<Token<'a>>,
    pub index: usize,
    depth: usize,
}

/// A schema given as text, as in `JsonLoader('id:int, name:chararray')`.
pub fn parse_schema(text: &str) -> Result<Schema> {
    Parser::new(text, Position::START).schema("")
}

impl<'a> Parser<'a> {
    pub fn new(source: &'a str, at: Position) -> Self {
        Self { source, tokens: all_tokens(source, at), index: 0, depth: 0 }
    }

    pub fn peek(&self) -> Token<'a> {
        self.ahead(0)
    }

    pub fn ahead(&self, count: usize) -> Token<'a> {
        self.tokens[(self.index + count).min(self.tokens.len() - 1)]
    }

    pub fn next(&mut self) -> Token<'a> {
        let token = self.peek();
        self.index += 1;
        token
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let is_next = self.peek().is(text);
        self.index += usize::from(is_next);
        is_next
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        let name = match text {
            ";" => "SEMI_COLON",
            "(" => "LEFT_PAREN",
            ")" => "RIGHT_PAREN",
            "=" => "EQUAL",
            ":" => "COLON",
            _ => text,
        };
        if self.eat(text) { Ok(()) } else { Err(self.mismatch(name)) }
    }

    /// Runs a rule that may come back to itself.
    pub fn nest<T>(&mut self, rule: fn(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == base::limits::NESTING {
            return Err(self.too_deep());
        }
        self.depth += 1;
        let result = rule(self);
        self.depth -= 1;
        result
    }

    pub fn too_deep(&self) -> Error {
        Error::at(1200, self.peek().at, "This statement is nested too deeply for biglab")
    }

    /// One or more, with commas between.
    pub fn list<T>(&mut self, rule: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while items.is_empty() || self.eat(",") {
            items.push(rule(self)?);
        }
        Ok(items)
    }

    pub fn mismatch(&self, expected: &str) -> Error {
        self.refuse(format!(" mismatched input '{}' expecting {}", self.peek().text, expected.to_uppercase()))
    }

    pub fn unexpected(&self) -> Error {
        self.refuse(format!(" Syntax error, unexpected symbol at or near '{}'", self.peek().text))
    }

    fn refuse(&self, mut message: String) -> Error {
        let (token, before) = (self.peek(), self.tokens[self.index.clamp(1, self.tokens.len()) - 1]);
        if token.kind == Kind::Symbol && (token.is("\"") || !token.text.is_ascii()) {
            message = format!(" Unexpected character '{}'", token.text);
        }
        let starts_statement = token.is_among("dump store describe split explain illustrate") || self.ahead(1).is("=");
        let hint = match token.text {
            _ if token.at.line > before.at.line && starts_statement => "The statement before this one lacks its `;`.",
            "\"" | "‘" | "’" | "“" | "”" => "Pig's text stands between straight single quotes, as in `'text'`.",
            "=" => "Pig compares with `==`. A single `=` only names a relation.",
            ">" if before.is("<") => "Pig's sign for “not equal” is `!=`.",
            "&" | "|" | "!" => "Pig joins conditions with `AND`, `OR` and `NOT`.",
            "?" => "A choice needs brackets round the whole of it: `(test ? a : b)`.",
            _ if token.is_among("string varchar text char") => "Pig's type for text is `chararray`.",
            _ if token.is_among("integer date decimal number") && before.is(":") => {
                "Pig's types are `int`, `long`, `float`, `double`, `bigdecimal`, `chararray`, `boolean` and `datetime`."
            }
            _ if token.is("like") => "Pig has no `LIKE`. `MATCHES '.*text.*'` takes a regular expression.",
            _ if token.is_among("select where") => {
                "Pig has no `SELECT` or `WHERE`. `FOREACH … GENERATE` picks fields, and `FILTER … BY` picks rows."
            }
            _ => "",
        };
        Error::at(1200, token.at, message).or_hint((!hint.is_empty()).then(|| hint.into()))
    }

    pub fn is_name(token: Token) -> bool {
        token.kind == Kind::Word && !token.is_among(RESERVED)
    }

    pub fn name(&mut self) -> Result<Name> {
        let token = self.peek();
        if !Self::is_name(token) {
            let hint = format!("`{}` is a keyword of Pig, so it cannot be a name. Choose another.", token.text);
            return Err(self.unexpected().or_hint((token.kind == Kind::Word).then_some(hint)));
        }
        self.index += 1;
        Ok(Name { text: token.text.into(), at: token.at })
    }

    pub fn text(&mut self) -> Result<String> {
        let token = self.peek();
        if token.kind != Kind::Text {
            return Err(self.mismatch("QUOTEDSTRING").hint("Text, such as a path, stands between single quotes."));
        }
        self.index += 1;
        unescape(token.text).map_err(|offset| {
            let c = token.text[offset..].chars().next().unwrap_or_default();
            let message = format!(" Unexpected character '{}'", c.to_ascii_uppercase());
            Error::at(1200, token.at.after(&token.text[..offset]), message)
                .hint(format!("A backslash in Pig's text must be doubled: write `\\\\{c}`."))
        })
    }

    /// The number of tokens in the dotted name that starts here.
    pub fn path_len(&self) -> usize {
        let mut len = usize::from(self.peek().kind == Kind::Word);
        while len > 0 && self.ahead(len).is(".") && self.ahead(len + 1).kind == Kind::Word {
            len += 2;
        }
        len
    }

    pub fn path(&mut self) -> Result<Name> {
        let at = self.peek().at;
        match self.path_len() {
            0 => Err(self.unexpected()),
            len => Ok(Name { text: (0..len).map(|_| self.next().text).collect(), at }),
        }
    }

    pub fn function(&mut self) -> Result<Function> {
        let mut function = Function { name: self.path()?, args: Vec::new() };
        if self.eat("(") && !self.eat(")") {
            function.args = self.list(Self::text)?;
            self.expect(")")?;
        }
        Ok(function)
    }

    /// What follows `AS`, if that comes next.
    pub fn declared(&mut self) -> Result<Schema> {
        match self.eat("as") {
            true if self.eat("(") => self.schema(")"),
            true => Ok(Vec::from([self.field()?]).into()),
            false => Ok(Schema::default()),
        }
    }

    fn schema(&mut self, close: &str) -> Result<Schema> {
        if self.eat(close) {
            return Ok(Schema::default());
        }
        let at = self.peek().at;
        let schema = Schema::from(self.list(Self::field)?);
        self.expect(close)?;
        match schema.duplicate() {
            Some(name) => Err(Error::unparsed(at, format!("Duplicated alias in schema: {name}"))),
            None => Ok(schema),
        }
    }

    fn field(&mut self) -> Result<Field> {
        if self.starts_type(0) && !self.ahead(1).is(":") {
            return Ok(Field::new("", self.nest(Self::ty)?));
        }
        let name = self.name()?;
        Ok(Field::new(&name.text, if self.eat(":") { self.nest(Self::ty)? } else { Type::Null }))
    }

    pub fn starts_type(&self, ahead: usize) -> bool {
        let token = self.ahead(ahead);
        token.is_among("tuple bag map ( { [") || SIMPLE_TYPES.iter().any(|(name, _)| token.is(name))
    }

    pub fn ty(&mut self) -> Result<Type> {
        if let Some((_, ty)) = SIMPLE_TYPES.into_iter().find(|(name, _)| self.eat(name)) {
            return Ok(ty);
        }
        self.index += usize::from(self.peek().is_among("tuple bag map"));
        if self.eat("(") {
            Ok(Type::Tuple(self.schema(")")?))
        } else if self.eat("{") {
            let field =
                if self.peek().is("}") { Field::new("", Type::Tuple(Schema::default())) } else { self.field()? };
            let Type::Tuple(schema) = field.ty else {
                return Err(self.unexpected().hint("A bag holds tuples: declare it as `bag{t:(name:type, …)}`."));
            };
            self.expect("}")?;
            Ok(Type::Bag(field.name, schema))
        } else if self.eat("[") {
            let values = if self.peek().is("]") { Type::Null } else { self.field()?.ty };
            self.expect("]")?;
            Ok(Type::Map(values.into()))
        } else {
            Err(self.unexpected())
        }
    }
}
