//! Expressions, by precedence climbing.
//!
//! Pig keeps conditions apart from values: `age > 3` may follow `FILTER … BY` or stand before `?`, but cannot be
//! generated as a field.

use super::lexer::Kind;
use super::parser::Parser;
use super::{Expr, Form};
use crate::error::{Error, Position, Result};
use alloc::{format, vec, vec::Vec};

/// Each level binds more tightly than the one before.
const LEVELS: [&str; 5] = ["or", "and", "== != < <= > >= matches eq neq lt lte gt gte is in", "+ -", "* / %"];
const COMPARISON: usize = 2;
const VALUE: usize = 3;
/// A chain such as `a OR b OR c` is as deep as it is long.
const MAX_DEPTH: u16 = 128;

impl Expr {
    pub fn leaf(at: Position, form: Form) -> Self {
        Self { at, form, args: Vec::new(), depth: 0 }
    }

    fn is_condition(&self) -> bool {
        matches!(self.form, Form::Operator(name) if name.len() > 1 || "<>".contains(name))
    }
}

impl Parser<'_> {
    fn node(&self, at: Position, form: Form, args: Vec<Expr>) -> Result<Expr> {
        let depth = args.iter().map(|arg| arg.depth + 1).max().unwrap_or(0);
        if depth > MAX_DEPTH { Err(self.too_deep()) } else { Ok(Expr { at, form, args, depth }) }
    }

    pub fn condition(&mut self) -> Result<Expr> {
        self.nest(|parser| parser.binary(0))
    }

    pub fn value(&mut self) -> Result<Expr> {
        let start = self.index;
        let value = self.condition()?;
        if value.is_condition() {
            self.index = start;
            return Err(self.unexpected().hint("A condition is no value in Pig. Write `(condition ? 1 : 0)`."));
        }
        Ok(value)
    }

    /// A value, or several fields at once: `*` or `a .. b`.
    pub fn values(&mut self) -> Result<Expr> {
        let at = self.peek().at;
        let open = || Expr::leaf(at, Form::Null);
        if self.eat("*") {
            return self.node(at, Form::Range, vec![open(), open()]);
        }
        if !self.peek().is("..") && !self.ahead(1).is("..") {
            return self.value();
        }
        let first = if self.peek().is("..") { open() } else { self.column()? };
        self.index += 1;
        let has_last = self.peek().kind == Kind::Position || Self::is_name(self.peek());
        let last = if has_last { self.column()? } else { open() };
        self.node(at, Form::Range, vec![first, last])
    }

    fn binary(&mut self, lowest: usize) -> Result<Expr> {
        let at = self.peek().at;
        let mut left = if lowest <= COMPARISON && self.eat("not") {
            let operand = self.nest(|parser| parser.binary(COMPARISON))?;
            self.node(at, Form::Operator("not"), vec![operand])?
        } else {
            self.unary()?
        };
        loop {
            let token = self.peek();
            let find = |level: usize| Some((level, LEVELS[level].split(' ').find(|name| token.is(name))?));
            let Some((level, mut name)) = (lowest..LEVELS.len()).find_map(find) else { return Ok(left) };
            self.index += 1;
            let mut args = vec![left];
            if name == "is" {
                name = if self.eat("not") { "is not" } else { name };
                self.expect("null")?;
            } else if name == "in" {
                self.expect("(")?;
                args.extend(self.list(Self::value)?);
                self.expect(")")?;
            } else {
                let words = ["eq", "neq", "lt", "lte", "gt", "gte"].iter().position(|word| *word == name);
                name = words.map_or(name, |index| ["==", "!=", "<", "<=", ">", ">="][index]);
                args.push(self.binary(level + 1)?);
            }
            left = self.node(token.at, Form::Operator(name), args)?;
        }
    }

    fn unary(&mut self) -> Result<Expr> {
        let at = self.peek().at;
        if self.eat("-") {
            if self.peek().kind == Kind::Number {
                return Ok(Expr::leaf(at, Form::Number(format!("-{}", self.next().text))));
            }
            let operand = self.nest(Self::unary)?;
            return self.node(at, Form::Operator("-"), vec![operand]);
        }
        if self.peek().is("(") && self.ahead(1).kind == Kind::Word && self.starts_type(1) {
            self.index += 1;
            let ty = self.ty()?;
            self.expect(")")?;
            let operand = self.nest(Self::unary)?;
            return self.node(at, Form::Cast(ty), vec![operand]);
        }
        let mut value = self.primary()?;
        loop {
            let at = self.peek().at;
            value = if self.eat("#") {
                let key = self.text()?;
                self.node(at, Form::Key(key), vec![value])?
            } else if self.eat(".") {
                let mut args = vec![value];
                if self.eat("(") {
                    args.extend(self.list(Self::column)?);
                    self.expect(")")?;
                } else {
                    args.push(self.column()?);
                }
                self.node(at, Form::Dot, args)?
            } else {
                return Ok(value);
            };
        }
    }

    /// A field, by its name or its position.
    pub fn column(&mut self) -> Result<Expr> {
        let token = self.peek();
        let form = if token.kind == Kind::Position {
            self.index += 1;
            Form::Position(token.text[1..].parse().unwrap_or(u16::MAX).into())
        } else if self.eat("group") {
            Form::Name(token.text.into())
        } else {
            Form::Name(self.name()?.text)
        };
        Ok(Expr::leaf(token.at, form))
    }

    fn primary(&mut self) -> Result<Expr> {
        let token = self.peek();
        let len = self.path_len();
        let (form, args) = match token.kind {
            Kind::Number => (Form::Number(self.next().text.into()), Vec::new()),
            Kind::Text => (Form::Text(self.text()?), Vec::new()),
            _ if self.eat("null") => (Form::Null, Vec::new()),
            _ if self.eat("true") || self.eat("false") => (Form::Boolean(token.is("true")), Vec::new()),
            _ if self.eat("case") => self.case()?,
            _ if self.eat("(") => return self.bracketed(token.at),
            _ if self.eat("{") => (Form::Bag, self.arguments("}")?),
            _ if self.eat("[") => self.map()?,
            Kind::Word if self.ahead(len).is("(") && (len > 1 || Self::is_name(token)) => {
                let name = self.path()?.text;
                self.index += 1;
                (Form::Call(name), self.arguments(")")?)
            }
            _ if token.is_among("distinct flatten") => {
                let hint = match token.is("flatten") {
                    true => {
                        "`FLATTEN` can only stand directly after `GENERATE` or a comma. Flatten in one `FOREACH`, \
                            and use the fields in the next."
                    }
                    false => {
                        "`DISTINCT` is a step of its own: `FOREACH g { d = DISTINCT a.x; GENERATE group, COUNT(d); }`."
                    }
                };
                return Err(self.unexpected().hint(hint));
            }
            _ => return self.column(),
        };
        self.node(token.at, form, args)
    }

    fn arguments(&mut self, close: &str) -> Result<Vec<Expr>> {
        let args = if self.peek().is(close) { Vec::new() } else { self.list(Self::values)? };
        self.expect(close)?;
        Ok(args)
    }

    /// What follows `(`: a tuple, a choice, or just an expression.
    fn bracketed(&mut self, at: Position) -> Result<Expr> {
        let is_range = self.peek().is_among("* ..") || self.ahead(1).is("..");
        if is_range || self.peek().is(")") {
            let args = self.arguments(")")?;
            return self.node(at, Form::Tuple, args);
        }
        let first = self.condition()?;
        if self.eat("?") {
            let yes = self.value()?;
            self.expect(":")?;
            let no = self.value()?;
            self.expect(")")?;
            return self.node(first.at, Form::Choice, vec![first, yes, no]);
        }
        if self.eat(",") {
            let mut args = vec![first];
            args.extend(self.arguments(")")?);
            return self.node(at, Form::Tuple, args);
        }
        self.expect(")")?;
        Ok(first)
    }

    fn case(&mut self) -> Result<(Form, Vec<Expr>)> {
        let (form, mut args) =
            if self.peek().is("when") { (Form::Choice, Vec::new()) } else { (Form::Switch, vec![self.value()?]) };
        self.expect("when")?;
        loop {
            args.push(self.condition()?);
            self.expect("then")?;
            args.push(self.value()?);
            if args.len() > 2 * usize::from(MAX_DEPTH) {
                return Err(self.too_deep());
            } else if !self.eat("when") {
                break;
            }
        }
        if self.eat("else") {
            args.push(self.value()?);
        }
        self.expect("end")?;
        Ok((form, args))
    }

    fn map(&mut self) -> Result<(Form, Vec<Expr>)> {
        if !self.ahead(1).is("#") || self.peek().kind != Kind::Text {
            let at = self.peek().at;
            let args = self.arguments("]")?;
            return match args.len() % 2 {
                0 => Ok((Form::Map(args.is_empty()), args)),
                _ => Err(Error::unparsed(at, "A map needs a value for each key")),
            };
        }
        let mut args = Vec::new();
        while args.is_empty() || self.eat(",") {
            args.push(Expr::leaf(self.peek().at, Form::Text(self.text()?)));
            self.expect("#")?;
            args.push(self.nest(|parser| parser.binary(VALUE))?);
        }
        self.expect("]")?;
        Ok((Form::Map(true), args))
    }
}
