//! Values as text. `to_s` is what `puts` prints and what a table stores; `inspect` is what follows `=>`.

use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Write};

use base::limits::NESTING;

use super::{ADDRESS, Value};
use crate::{Exception, Str};

/// `inspect` gives up with `...` beyond this many bytes.
const LONGEST: usize = 16 << 20;

pub(crate) fn too_deep() -> Exception {
    Exception::new("SystemStackError", "stack level too deep")
}

struct Bytes<'a>(&'a mut Vec<u8>);

impl Write for Bytes<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.extend_from_slice(text.as_bytes());
        Ok(())
    }
}

impl Value {
    pub fn to_s(&self) -> Vec<u8> {
        let mut out = Vec::new();
        self.write_to(&mut out);
        out
    }

    /// Appends `to_s`.
    pub fn write_to(&self, out: &mut Vec<u8>) {
        match self {
            Self::Nil => {}
            Self::Int(number) => _ = write!(Bytes(out), "{number}"),
            Self::Str(text) => out.extend_from_slice(&text.bytes()),
            Self::Symbol(name) => out.extend(name.bytes()),
            Self::Range(range) => {
                range.start.write_to(out);
                out.extend(if range.exclusive { "..." } else { ".." }.bytes());
                range.end.write_to(out);
            }
            Self::Regexp(regexp) => out.extend(regexp.embedded().bytes()),
            Self::Match(found) => found.group(0).write_to(out),
            Self::Exception(exception) => out.extend(exception.message().bytes()),
            Self::Object(object) => out.extend(object.to_s()),
            _ => out.extend(self.inspect().bytes()),
        }
    }

    /// `to_s`, with a replacement character for what is not UTF-8.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.to_s()).into()
    }

    pub fn inspect(&self) -> String {
        let mut inspector = Inspector::default();
        _ = inspector.value(self);
        inspector.out
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.inspect())
    }
}

#[derive(Default)]
struct Inspector {
    out: String,
    /// The collections that are being shown, since one may hold itself.
    open: Vec<Option<usize>>,
}

impl Inspector {
    fn value(&mut self, value: &Value) -> fmt::Result {
        let out = &mut self.out;
        match value {
            Value::Nil => write!(out, "nil"),
            Value::Bool(truth) => write!(out, "{truth}"),
            Value::Int(number) => write!(out, "{number}"),
            Value::Float(number) => write!(out, "{}", float(*number)),
            Value::Str(text) => quote(out, text),
            Value::Symbol(name) if is_plain_symbol(name) => write!(out, ":{name}"),
            Value::Symbol(name) => write!(out, ":{:?}", Value::str(&**name)),
            Value::Array(array) => {
                self.collection(value, ['[', ']'], array.len(), &|it, at| it.value(&array.items()[at]))
            }
            Value::Hash(hash) => {
                let entries = core::cell::RefCell::new(hash.iter());
                self.collection(value, ['{', '}'], hash.len(), &|it, _| {
                    let (key, value) = entries.borrow_mut().next().unwrap_or_default();
                    it.value(&key)?;
                    it.out += "=>";
                    it.value(&value)
                })
            }
            Value::Range(range) => {
                write!(out, "{:?}{}{:?}", range.start, if range.exclusive { "..." } else { ".." }, range.end)
            }
            Value::Time(time) => write!(out, "{time}"),
            Value::Regexp(regexp) => write!(out, "{regexp}"),
            Value::Match(found) => {
                write!(out, "#<MatchData {:?}", found.group(0))?;
                (1..found.groups.len()).try_for_each(|index| write!(out, " {index}:{:?}", found.group(index)))?;
                write!(out, ">")
            }
            Value::Proc(proc) => write!(out, "#<Proc:{ADDRESS}{}>", if proc.is_lambda() { " (lambda)" } else { "" }),
            Value::Enumerator(enumerator) => {
                *out += "#<Enumerator: ";
                self.open.push(None);
                self.value(&enumerator.receiver)?;
                self.open.pop();
                write!(self.out, ":{}", enumerator.method)?;
                let args = &enumerator.args;
                if !args.is_empty() {
                    self.collection(&Value::Array(args.clone()), ['(', ')'], args.len(), &|it, at| {
                        it.value(&args.items()[at])
                    })?;
                }
                write!(self.out, ">")
            }
            Value::Class(name) => write!(out, "{name}"),
            Value::Exception(exception) => write!(out, "#<{}: {}>", exception.class(), exception.message()),
            Value::Object(object) => write!(out, "{}", object.inspect()),
        }
    }

    fn collection(
        &mut self,
        whole: &Value,
        [open, close]: [char; 2],
        length: usize,
        item: &dyn Fn(&mut Self, usize) -> fmt::Result,
    ) -> fmt::Result {
        self.out.push(open);
        let too_deep = self.open.len() > NESTING || self.open.contains(&whole.identity());
        self.open.push(whole.identity());
        for at in 0..length {
            self.out += if at > 0 { ", " } else { "" };
            if too_deep || self.out.len() > LONGEST {
                self.out += "...";
                break;
            }
            item(self, at)?;
        }
        self.open.pop();
        self.out.write_char(close)
    }
}

fn is_plain_symbol(name: &str) -> bool {
    let word = name.strip_suffix(['?', '!', '=']).unwrap_or(name);
    let is_letter = |letter: char| letter.is_alphabetic() || letter == '_';
    word.starts_with(is_letter) && word.chars().all(|letter| is_letter(letter) || letter.is_ascii_digit())
        || crate::syntax::OPERATOR_METHODS.split(' ').any(|operator| operator == name)
}

fn quote(out: &mut String, text: &Str) -> fmt::Result {
    out.push('"');
    for chunk in text.bytes().utf8_chunks() {
        let valid = chunk.valid();
        for (at, letter) in valid.char_indices() {
            let hex = |out: &mut String| {
                valid[at..][..letter.len_utf8()].bytes().try_for_each(|byte| write!(out, "\\x{byte:02X}"))
            };
            match "\x07\x08\x1b\x0c\n\r\t\x0b\"\\".find(letter) {
                Some(known) => out.extend(['\\', char::from(b"abefnrtv\"\\"[known])]),
                None if letter == '#' && valid[at + 1..].starts_with(['{', '$', '@']) => *out += "\\#",
                None if text.is_binary() && !(' '..='~').contains(&letter) => hex(out)?,
                None if letter.is_control() => write!(out, "\\u{:04X}", u32::from(letter))?,
                None => out.push(letter),
            }
        }
        chunk.invalid().iter().try_for_each(|byte| write!(out, "\\x{byte:02X}"))?;
    }
    out.write_char('"')
}

fn float(number: f64) -> String {
    let sign = if number.is_sign_negative() { "-" } else { "" };
    if !number.is_finite() {
        return if number.is_nan() { "NaN".into() } else { format!("{sign}Infinity") };
    }
    let decimal = Decimal::new(number);
    let (digits, point) = (decimal.digits.len() as i32, decimal.point);
    match point {
        -3..=19 => format!("{sign}{}", decimal.fixed((digits - point).max(1))),
        _ => format!("{sign}{}", decimal.scientific((digits - 1).max(1))),
    }
}

/// The shortest digits that identify a finite float, without its sign. JRuby rounds these, and not the binary value:
/// `'%.2f' % 2.675` is `2.68`.
pub(crate) struct Decimal {
    pub digits: Vec<u8>,
    /// How many digits stand before the decimal point.
    pub point: i32,
}

impl Decimal {
    pub fn new(number: f64) -> Self {
        let text = format!("{:e}", number.abs());
        let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
        Self { digits: mantissa.bytes().filter(u8::is_ascii_digit).collect(), point: exponent.parse().unwrap_or(0) + 1 }
    }

    /// Keeps so many digits. A tie goes to the even neighbour, unless no digit is left.
    pub fn round(&mut self, keep: i32) {
        let Ok(keep) = usize::try_from(keep) else { return self.digits.clear() };
        let dropped = self.digits.split_off(keep.min(self.digits.len()));
        if dropped[..] > b"5"[..] || dropped == b"5" && self.digits.last().is_none_or(|digit| digit % 2 == 1) {
            while self.digits.pop_if(|digit| *digit == b'9').is_some() {}
            match self.digits.last_mut() {
                Some(digit) => *digit += 1,
                None => (self.digits, self.point) = (b"1".into(), self.point + 1),
            }
        }
    }

    pub fn fixed(mut self, places: i32) -> String {
        self.round(self.point + places);
        let digit =
            |at: i32| usize::try_from(at).ok().and_then(|at| self.digits.get(at)).map_or('0', |&digit| digit.into());
        let mut text: String = (0.min(self.point - 1)..self.point).map(digit).collect();
        text.extend((places > 0).then_some('.').into_iter().chain((self.point..self.point + places).map(digit)));
        text
    }

    pub fn scientific(mut self, places: i32) -> String {
        self.round(places + 1);
        format!("{}e{:+03}", Self { digits: self.digits, point: 1 }.fixed(places), self.point - 1)
    }
}
