//! What stands between `${` and `}`.

use alloc::{rc::Rc, string::String};

use super::{parser::Parsed, word::Context, *};

impl Parser<'_> {
    /// Without braces, `$10` is `$1` and a zero.
    pub(super) fn parameter_name(&mut self, braced: bool) -> Option<String> {
        let length = match self.peek()? {
            '0'..='9' if braced => self.rest().bytes().take_while(u8::is_ascii_digit).count(),
            '0'..='9' | '@' | '*' | '#' | '?' | '-' | '$' | '!' => 1,
            _ => name_length(self.rest()),
        };
        (length > 0).then(|| self.take(length))
    }

    pub(super) fn braced_parameter(&mut self, quoted: bool, start: usize) -> Parsed<Part> {
        if let Some(parameter) = self.parameter(quoted)?
            && self.eat("}")
        {
            return Ok(Part::Parameter(Rc::new(parameter)));
        }
        self.parts(Context::Operand("}"))?;
        self.close('}', start)?;
        Ok(Part::BadSubstitution(self.since(start).into()))
    }

    fn parameter(&mut self, quoted: bool) -> Parsed<Option<Parameter>> {
        let length = !self.rest().starts_with("#}") && self.eat("#");
        let indirect = !self.rest().starts_with("!}") && self.eat("!");
        let Some(name) = self.parameter_name(true) else { return Ok(None) };
        let index = if self.eat("[@]") {
            Some(Index::Each)
        } else if self.eat("[*]") {
            Some(Index::Joined)
        } else {
            self.subscript()?.map(Index::One)
        };
        let operation = if length { Operation::Length } else { self.operation(quoted)? };
        Ok(Some(Parameter { name, index, indirect, braced: true, operation }))
    }

    fn operation(&mut self, quoted: bool) -> Parsed<Operation> {
        let colon = self.eat(":");
        Ok(match self.peek() {
            Some(sign @ ('-' | '=' | '?' | '+')) => {
                self.at += 1;
                let word = self.parts(if quoted { Context::QuotedOperand } else { Context::Operand("}") })?;
                Operation::IfUnset { sign, colon, word }
            }
            _ if colon => {
                let offset = self.parts(Context::Arithmetic(":}"))?;
                let length = self.eat(":").then(|| self.parts(Context::Arithmetic("}"))).transpose()?;
                Operation::Slice { offset, length }
            }
            Some(sign @ ('#' | '%')) => {
                let longest = self.doubled(sign);
                Operation::Trim { suffix: sign == '%', longest, pattern: self.parts(Context::Operand("}"))? }
            }
            Some(sign @ ('^' | ',')) => Operation::Case { upper: sign == '^', all: self.doubled(sign) },
            Some('/') => {
                self.at += 1;
                let places = [("/", Place::All), ("#", Place::Start), ("%", Place::End)];
                let place =
                    places.into_iter().find(|(sign, _)| self.eat(sign)).map_or(Place::First, |(_, place)| place);
                let pattern = self.parts(Context::Operand("/}"))?;
                self.eat("/");
                Operation::Replace { place, pattern, with: self.parts(Context::Operand("}"))? }
            }
            Some('@') => return Err(self.error(ErrorKind::Unsupported("${name@operator}"))),
            _ => Operation::Value,
        })
    }

    /// Takes a sign, and a second one if it follows.
    fn doubled(&mut self, sign: char) -> bool {
        self.at += 1;
        self.peek() == Some(sign) && self.next().is_some()
    }
}
