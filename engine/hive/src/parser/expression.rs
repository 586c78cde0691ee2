//! Expressions, by precedence climbing. Every operator becomes a call, so `a BETWEEN 1 AND 2` is `between(a, 1, 2)`.

use super::Parser;
use crate::{
    ast::{Expr, Op, Window},
    error::Result,
    lexer::{Kind, is_in},
};
use alloc::{boxed::Box, string::String, vec, vec::Vec};
use dataflow::{Bound, Frame};

/// From the loosest to the tightest.
const LEVELS: [&str; 10] = [
    "or",
    "and",
    "",
    "= == <> != < <= > >= <=> like rlike regexp between in is not",
    "|",
    "&",
    "||",
    "+ -",
    "* / % div",
    "^",
];
const NOT: usize = 2;
const COMPARISON: usize = 3;
const MAX_HEIGHT: usize = 200;
const UNITS: &str = "year quarter month week day dayofweek hour minute second";

impl Parser<'_> {
    pub fn expr(&mut self) -> Result<Expr> {
        self.binary(0)
    }

    pub fn exprs(&mut self) -> Result<Vec<Expr>> {
        let mut exprs = vec![self.expr()?];
        while self.eat(",") {
            exprs.push(self.expr()?);
        }
        Ok(exprs)
    }

    /// A list in brackets, which may be empty.
    pub fn arguments(&mut self) -> Result<Vec<Expr>> {
        self.expect("(")?;
        let exprs = if self.is(0, ")") { Vec::new() } else { self.exprs()? };
        self.expect(")").map(|()| exprs)
    }

    fn node(&self, op: Op, args: Vec<Expr>, at: usize) -> Result<Expr> {
        let holds_more = matches!(op, Op::Exists(_) | Op::In(_) | Op::Scalar(_) | Op::Over(_));
        let height =
            1 + if holds_more { self.tallest.get() } else { args.iter().map(|arg| arg.height).max().unwrap_or(0) };
        self.tallest.set(self.tallest.get().max(height));
        if height > MAX_HEIGHT { Err(self.too_deep()) } else { Ok(Expr { op, args, at, height }) }
    }

    fn call(&self, name: &str, args: Vec<Expr>, at: usize) -> Result<Expr> {
        self.node(Op::Call(name.into()), args, at)
    }

    fn binary(&mut self, lowest: usize) -> Result<Expr> {
        self.descend()?;
        let at = self.at();
        let mut left = if self.eat("not/!") {
            let operand = self.binary(NOT)?;
            self.call("not", vec![operand], at)?
        } else if self.is(0, "- + ~") {
            let (sign, operand) = (self.take().text, self.binary(LEVELS.len())?);
            let name = if sign == "-" {
                "negative"
            } else if sign == "+" {
                "positive"
            } else {
                sign
            };
            self.call(name, vec![operand], at)?
        } else {
            self.postfix()?
        };
        while let Some(level) = (lowest..LEVELS.len()).find(|level| self.is(0, LEVELS[*level])) {
            left = self.operation(left, level)?;
        }
        self.depth -= 1;
        Ok(left)
    }

    fn operation(&mut self, left: Expr, level: usize) -> Result<Expr> {
        let (at, mut args) = (left.at, vec![left]);
        let mut is_negated = self.eat("not");
        if is_negated && !self.is(0, "in like rlike regexp between") {
            return Err(self.unrecognized("expression specification"));
        }
        let mut name = self.take().text.to_lowercase();
        let mut op = None;
        match name.as_str() {
            "is" => {
                is_negated = self.eat("not");
                name = if self.eat("null") { "isnull" } else { "<=>" }.into();
                if name == "<=>" {
                    is_negated ^= self.eat("distinct from");
                    args.push(self.binary(COMPARISON + 1)?);
                }
            }
            "between" => {
                args.push(self.binary(COMPARISON + 1)?);
                self.expect("and")?;
                args.push(self.binary(COMPARISON + 1)?);
            }
            "in" if self.is(1, "select with") => op = Some(Op::In(self.subquery()?)),
            "in" => args.extend(self.arguments()?),
            _ => args.push(self.binary(level + 1)?),
        }
        let expr = self.node(op.unwrap_or(Op::Call(name)), args, at)?;
        if is_negated { self.call("not", vec![expr], at) } else { Ok(expr) }
    }

    fn postfix(&mut self) -> Result<Expr> {
        let mut expr = self.primary()?;
        loop {
            let at = expr.at;
            if self.eat("[") {
                let index = self.expr()?;
                self.expect("]")?;
                expr = self.call("[", vec![expr, index], at)?;
            } else if let Op::Name(table) = &expr.op
                && self.eat(". *")
            {
                expr.op = Op::Star(Some(table.clone()));
            } else if self.eat(".") {
                let (at, field) = (self.at(), self.identifier("expression specification")?);
                expr = self.node(Op::Field(field), vec![expr], at)?;
            } else {
                return Ok(expr);
            }
        }
    }

    fn primary(&mut self) -> Result<Expr> {
        let (token, word) = (self.peek(0), self.word());
        let (at, mut args) = (token.at, Vec::new());
        let op = match token.kind {
            Kind::Number => Op::Number(self.take().text.to_lowercase()),
            Kind::Text => {
                let mut text = String::new();
                while self.peek(0).kind == Kind::Text {
                    text += &self.text()?;
                }
                Op::Text(text)
            }
            _ if self.eat("*") => Op::Star(None),
            _ if self.eat("null") => Op::Null,
            _ if self.eat("true/false") => Op::Boolean(word == "true"),
            _ if self.eat("exists") => Op::Exists(self.subquery()?),
            _ if word == "(" && self.is(1, "select with") => Op::Scalar(self.subquery()?),
            _ if word == "(" && !self.is(1, ")") => {
                args = self.arguments()?;
                if args.len() == 1 {
                    return Ok(args.remove(0));
                }
                Op::Call("struct".into())
            }
            _ if self.eat("case") => return self.case(at),
            _ if self.eat("cast (") => {
                args.push(self.expr()?);
                self.expect("as")?;
                let to = self.data_type()?;
                self.expect(")")?;
                Op::Cast(to)
            }
            _ if self.eat("extract (") => {
                let unit = self.unit()?;
                self.expect("from")?;
                args.push(self.expr()?);
                self.expect(")")?;
                Op::Call(if unit == "week" { "weekofyear".into() } else { unit })
            }
            _ if self.eat("interval") => {
                args.push(self.binary(LEVELS.len())?);
                Op::Interval(self.unit()?)
            }
            _ if self.is(0, "date timestamp") && self.peek(1).kind == Kind::Text => {
                let to = self.data_type()?;
                args.push(self.primary()?);
                Op::Cast(to)
            }
            Kind::Word if self.is(1, "(") && !self.is(0, "select from where and or on in as by") => {
                return self.function();
            }
            _ if self.eat("current_date/current_timestamp") => Op::Call(word),
            _ => Op::Name(self.identifier("expression specification")?),
        };
        self.node(op, args, at)
    }

    fn unit(&mut self) -> Result<String> {
        let word = self.word();
        let unit = word.strip_suffix('s').unwrap_or(&word);
        if !is_in(UNITS, unit) {
            return Err(self.unrecognized("time qualifier"));
        }
        self.take();
        Ok(unit.into())
    }

    /// `when` has conditions and results in turn, then perhaps an ELSE. `case` has a subject before them.
    fn case(&mut self, at: usize) -> Result<Expr> {
        let mut args = Vec::new();
        let name = if self.is(0, "when") { "when" } else { "case" };
        if name == "case" {
            args.push(self.expr()?);
        }
        self.expect("when")?;
        loop {
            args.push(self.expr()?);
            self.expect("then")?;
            args.push(self.expr()?);
            if !self.eat("when") {
                break;
            }
        }
        if self.eat("else") {
            args.push(self.expr()?);
        }
        self.expect("end")?;
        self.call(name, args, at)
    }

    pub fn function(&mut self) -> Result<Expr> {
        let (at, name) = (self.at(), self.take().text.to_lowercase());
        self.expect("(")?;
        let is_distinct = !self.eat("all") && self.eat("distinct");
        let args = if self.eat("* )") || self.eat(")") {
            Vec::new()
        } else {
            let args = self.exprs()?;
            self.expect(")").map(|()| args)?
        };
        let call = self.node(if is_distinct { Op::Distinct(name) } else { Op::Call(name) }, args, at)?;
        if !self.eat("over") {
            return Ok(call);
        }
        let window = Box::new(self.window()?);
        self.node(Op::Over(window), vec![call], at)
    }

    pub fn window(&mut self) -> Result<Window> {
        let mut window = Window::default();
        let has_brackets = self.eat("(");
        if !has_brackets || self.is_identifier() && !self.is(1, "by") {
            window.base = Some(self.identifier("window specification")?);
        }
        if !has_brackets {
            return Ok(window);
        }
        if self.eat("partition/distribute by") {
            window.partition = self.exprs()?;
        }
        if self.eat("order/sort by") {
            window.order = self.keys()?;
        }
        let is_range = self.is(0, "range");
        if self.eat("rows/range") {
            let has_end = self.eat("between");
            let start = self.bound()?;
            let end = if has_end { self.expect("and").and_then(|()| self.bound())? } else { Some(0) };
            window.frame = Some(Frame { is_range, start, end });
        }
        self.expect(")").map(|()| window)
    }

    fn bound(&mut self) -> Result<Bound> {
        if self.eat("current row") {
            return Ok(Some(0));
        }
        let count = if self.eat("unbounded") { None } else { Some(self.count()? as i64) };
        if self.eat("preceding") { Ok(count.map(|count| -count)) } else { self.expect("following").map(|()| count) }
    }
}
