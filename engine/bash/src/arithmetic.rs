//! `$((…))`: C's operators on 64-bit integers that wrap around.
//!
//! The text is evaluated while it is parsed, by precedence climbing. The side of `&&`, `||` or `?:` that is not taken
//! still has to be read, so it is read with its effects switched off.

use alloc::{
    format,
    string::{String, ToString},
};

use crate::{
    syntax::name_length,
    variables::{FIRST, Key, Variables},
};

const MAX_NESTING: u32 = base::limits::NESTING as u32;
/// Variables whose values name other variables can multiply the work.
const MAX_OPERANDS: u32 = 100_000;

/// With their precedence, and longest first.
#[rustfmt::skip]
const BINARY: [(&str, u8); 19] = [
    ("||", 1), ("&&", 2), ("==", 6), ("!=", 6), ("<=", 7), (">=", 7), ("<<", 8), (">>", 8), ("**", 11), ("|", 3),
    ("^", 4), ("&", 5), ("<", 7), (">", 7), ("+", 9), ("-", 9), ("*", 10), ("/", 10), ("%", 10),
];
const ASSIGNMENTS: [&str; 11] = ["=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "^=", "|="];

type Value = Result<i64, String>;

pub fn evaluate(text: &str, variables: &mut Variables) -> Value {
    Evaluator { text: "", rest: "", token: "", variables, live: true, depth: 0, operands: &mut 0 }.whole(text)
}

/// The key that the text between square brackets stands for.
pub fn key(name: &str, subscript: &str, variables: &mut Variables) -> Result<Key, String> {
    if variables.is_associative(name) {
        return Ok(Key::Text(subscript.into()));
    }
    let index = evaluate(subscript, variables)?;
    variables.key(name, index)
}

struct Evaluator<'a> {
    text: &'a str,
    rest: &'a str,
    /// The text from the last token on, which messages quote.
    token: &'a str,
    variables: &'a mut Variables,
    live: bool,
    depth: u32,
    operands: &'a mut u32,
}

impl<'a> Evaluator<'a> {
    /// Evaluates another text, such as a variable's value.
    fn whole(&mut self, text: &str) -> Value {
        let text = text.trim_start();
        if text.is_empty() {
            return Ok(0);
        }
        let (variables, operands) = (&mut *self.variables, &mut *self.operands);
        let mut inner = Evaluator { text, rest: text, token: text, variables, live: true, depth: self.depth, operands };
        let value = inner.sequence()?;
        match inner.rest.chars().next() {
            None => Ok(value),
            Some('=') => Err(inner.error_ahead("attempted assignment to non-variable")),
            Some(c) if c.is_ascii_alphanumeric() || "_():".contains(c) => {
                Err(inner.error_ahead("syntax error in expression"))
            }
            Some(_) => Err(inner.error_ahead("syntax error: invalid arithmetic operator")),
        }
    }

    fn error(&self, problem: &str) -> String {
        format!("{}: {problem} (error token is \"{}\")", self.text, self.token)
    }

    fn error_ahead(&mut self, problem: &str) -> String {
        if !self.rest.is_empty() {
            self.token = self.rest;
        }
        self.error(problem)
    }

    fn take(&mut self, length: usize) -> &'a str {
        self.token = self.rest;
        self.rest = self.rest[length..].trim_start_matches([' ', '\t', '\n']);
        &self.token[..length]
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.starts_with(token) && !self.take(token.len()).is_empty()
    }

    fn nested(&mut self, live: bool, rule: impl FnOnce(&mut Self) -> Value) -> Value {
        if self.depth >= MAX_NESTING || *self.operands >= MAX_OPERANDS {
            return Err(self.error("expression recursion level exceeded"));
        }
        let outer = (self.live, self.depth);
        (self.live, self.depth) = (self.live && live, self.depth + 1);
        let value = rule(self);
        (self.live, self.depth) = outer;
        value
    }

    fn sequence(&mut self) -> Value {
        loop {
            let value = self.nested(true, Self::assignment)?;
            if !self.eat(",") {
                return Ok(value);
            }
        }
    }

    fn assignment(&mut self) -> Value {
        let length = place_length(self.rest);
        let after = self.rest[length..].trim_start_matches([' ', '\t', '\n']);
        let operator = ASSIGNMENTS.into_iter().find(|operator| after.starts_with(operator) && !after.starts_with("=="));
        let Some(operator) = operator.filter(|_| length > 0) else { return self.conditional() };
        let (name, key) = self.place()?;
        self.take(operator.len());
        let mut value = self.nested(true, Self::assignment)?;
        if operator != "=" {
            let old = self.load(name, &key)?;
            value = self.apply(&operator[..operator.len() - 1], old, value)?;
        }
        self.store(name, key, value)
    }

    fn conditional(&mut self) -> Value {
        let condition = self.binary(1)?;
        if !self.eat("?") {
            return Ok(condition);
        }
        let yes = self.nested(condition != 0, Self::sequence)?;
        if !self.eat(":") {
            return Err(self.error_ahead("`:' expected for conditional expression"));
        }
        let no = self.nested(condition == 0, Self::conditional)?;
        Ok(if condition != 0 { yes } else { no })
    }

    fn binary(&mut self, lowest: u8) -> Value {
        let mut left = self.unary()?;
        while let Some((operator, precedence)) =
            BINARY.into_iter().find(|(operator, _)| self.rest.starts_with(operator))
            && precedence >= lowest
        {
            self.take(operator.len());
            let decided = operator == "&&" && left == 0 || operator == "||" && left != 0;
            let right = self.nested(!decided, |this| this.binary(precedence + u8::from(operator != "**")))?;
            left = self.apply(operator, left, right)?;
        }
        Ok(left)
    }

    fn apply(&self, operator: &str, left: i64, right: i64) -> Value {
        Ok(match operator {
            _ if !self.live => 0,
            "/" | "%" if right == 0 => return Err(self.error("division by 0")),
            "**" if right < 0 => return Err(self.error("exponent less than 0")),
            "**" => left.wrapping_pow(right as u32),
            "*" => left.wrapping_mul(right),
            "/" => left.wrapping_div(right),
            "%" => left.wrapping_rem(right),
            "+" => left.wrapping_add(right),
            "-" => left.wrapping_sub(right),
            "<<" => left.wrapping_shl(right as u32),
            ">>" => left.wrapping_shr(right as u32),
            "&" => left & right,
            "^" => left ^ right,
            "|" => left | right,
            "<" => (left < right).into(),
            ">" => (left > right).into(),
            "<=" => (left <= right).into(),
            ">=" => (left >= right).into(),
            "==" => (left == right).into(),
            "!=" => (left != right).into(),
            "&&" => (left != 0 && right != 0).into(),
            _ => (left != 0 || right != 0).into(),
        })
    }

    fn unary(&mut self) -> Value {
        *self.operands += 1;
        if self.rest.get(2..).is_some_and(|after| name_length(after.trim_start_matches(' ')) > 0)
            && let Some(step) = self.step()
        {
            let (name, key) = self.place()?;
            let value = self.load(name, &key)?.wrapping_add(step);
            return self.store(name, key, value);
        }
        match self.rest.chars().next() {
            Some(sign @ ('!' | '~' | '-' | '+')) => {
                self.take(1);
                self.nested(true, Self::unary).map(|value| match sign {
                    '!' => (value == 0).into(),
                    '~' => !value,
                    '-' => value.wrapping_neg(),
                    _ => value,
                })
            }
            Some('(') => {
                self.take(1);
                let value = self.sequence()?;
                if self.eat(")") { Ok(value) } else { Err(self.error_ahead("missing `)'")) }
            }
            Some('0'..='9') => self.number(),
            _ if name_length(self.rest) > 0 => {
                let (name, key) = self.place()?;
                let value = self.load(name, &key)?;
                if let Some(step) = self.step() {
                    self.store(name, key, value.wrapping_add(step))?;
                }
                Ok(value)
            }
            _ => Err(self.error_ahead("syntax error: operand expected")),
        }
    }

    fn step(&mut self) -> Option<i64> {
        [("++", 1), ("--", -1)].into_iter().find(|(sign, _)| self.eat(sign)).map(|(_, step)| step)
    }

    fn number(&mut self) -> Value {
        let start = self.text.len() - self.rest.len();
        let written = self.take(self.rest.bytes().take_while(|&b| b.is_ascii_alphanumeric() || b == b'#').count());
        let (radix, digits) = match written.split_once('#') {
            Some((radix, digits)) => (radix.parse().unwrap_or(0), digits),
            None if written.starts_with("0x") || written.starts_with("0X") => (16, &written[2..]),
            None => (if written.starts_with('0') { 8 } else { 10 }, written),
        };
        let error =
            |problem| format!("{}: {problem} (error token is \"{written}\")", &self.text[..start + written.len()]);
        if !(2..=36).contains(&radix) {
            return Err(error("invalid arithmetic base"));
        }
        digits.chars().try_fold(0i64, |value, digit| {
            let digit = digit.to_digit(radix).ok_or_else(|| error("value too great for base"))?;
            Ok(value.wrapping_mul(radix.into()).wrapping_add(digit.into()))
        })
    }

    /// Takes a variable or an array's element.
    fn place(&mut self) -> Result<(&'a str, Key), String> {
        let place = self.take(place_length(self.rest));
        let Some((name, subscript)) = place.strip_suffix(']').and_then(|place| place.split_once('[')) else {
            return Ok((place, FIRST));
        };
        if !self.live || self.variables.is_associative(name) {
            return Ok((name, Key::Text(subscript.into())));
        }
        let index = self.whole(subscript)?;
        Ok((name, self.variables.key(name, index)?))
    }

    fn load(&mut self, name: &str, key: &Key) -> Value {
        if name == "RANDOM" {
            return Ok(self.variables.random());
        }
        let text = self.variables.element(name, key).filter(|_| self.live).unwrap_or("");
        match text.parse() {
            Ok(value) if !text.trim_start_matches(['-', '+']).starts_with('0') => Ok(value),
            _ => self.whole(&String::from(text)),
        }
    }

    fn store(&mut self, name: &str, key: Key, value: i64) -> Value {
        if self.live {
            self.variables.write(name, key, value.to_string(), false)?;
        }
        Ok(value)
    }
}

/// The length of the name that `text` starts with, together with its subscript.
fn place_length(text: &str) -> usize {
    let name = name_length(text);
    if name == 0 || !text[name..].starts_with('[') {
        return name;
    }
    let mut depth = 0;
    let closed = text[name..].find(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        depth == 0
    });
    closed.map_or(name, |end| name + end + 1)
}
