//! The functions that awk comes with. As in mawk, lengths and places count bytes.

use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::ops::RangeInclusive;
use tools::{call::Done, input::check_held, posix::Dialect, printf::Conversion};

use super::{
    compiler::Place,
    machine::{Machine, Special},
    streams::Wait,
    value::{MAX_INTEGER, Value, float},
};
use crate::{
    pattern::Pattern,
    stream::{Random, lossy},
};

pub const LACKING: &str = "asort asorti gensub mktime patsplit strftime strtonum systime";

#[derive(Clone, Copy)]
pub enum Builtin {
    Atan2,
    Case(fn(&[u8]) -> Vec<u8>),
    Close,
    Flush,
    Index,
    Length,
    Match,
    Maths(fn(f64) -> f64),
    Rand,
    Split,
    Sprintf,
    Srand,
    Substitute,
    Substr,
    System,
}

/// A function, and how many arguments it takes.
pub fn find(name: &[u8]) -> Option<(Builtin, RangeInclusive<usize>)> {
    Some(match name {
        b"atan2" => (Builtin::Atan2, 2..=2),
        b"close" => (Builtin::Close, 1..=1),
        b"cos" => (Builtin::Maths(libm::cos), 1..=1),
        b"exp" => (Builtin::Maths(libm::exp), 1..=1),
        b"fflush" => (Builtin::Flush, 0..=1),
        b"gsub" | b"sub" => (Builtin::Substitute, 2..=3),
        b"index" => (Builtin::Index, 2..=2),
        b"int" => (Builtin::Maths(libm::trunc), 1..=1),
        b"length" => (Builtin::Length, 0..=1),
        b"log" => (Builtin::Maths(libm::log), 1..=1),
        b"match" => (Builtin::Match, 2..=2),
        b"rand" => (Builtin::Rand, 0..=0),
        b"sin" => (Builtin::Maths(libm::sin), 1..=1),
        b"split" => (Builtin::Split, 2..=3),
        b"sprintf" => (Builtin::Sprintf, 1..=usize::MAX),
        b"sqrt" => (Builtin::Maths(libm::sqrt), 1..=1),
        b"srand" => (Builtin::Srand, 0..=1),
        b"substr" => (Builtin::Substr, 2..=3),
        b"system" => (Builtin::System, 1..=1),
        b"tolower" => (Builtin::Case(<[u8]>::to_ascii_lowercase), 1..=1),
        b"toupper" => (Builtin::Case(<[u8]>::to_ascii_uppercase), 1..=1),
        _ => return None,
    })
}

/// Unlike grep, awk lets a backslash escape between square brackets: `[\[\]]`.
pub fn regex(mut source: &[u8]) -> Result<Rc<Pattern>, String> {
    let (mut text, mut set) = (Vec::new(), None);
    while let Some(&byte) = source.split_off_first() {
        match (byte, set, source.first()) {
            (b'\\', Some(start), Some(&next)) if !next.is_ascii_alphanumeric() => {
                source = &source[1..];
                match next {
                    b']' => text.insert(start, next),
                    // A range from `,` to `.` would take in too much, and one from `-` to `-` is only the dash.
                    b'-' => text.extend(b"---"),
                    b'\\' => text.extend(br"\\"),
                    _ => text.push(next),
                }
                continue;
            }
            (b'\\', None, _) => {
                text.push(byte);
                text.extend(source.split_off_first());
                continue;
            }
            (b'[', None, next) => set = Some(text.len() + 1 + usize::from(next == Some(&b'^'))),
            (b']', Some(start), _) if text.len() > start && !text.ends_with(b":") => set = None,
            _ => {}
        }
        text.push(byte);
    }
    let compiled = Pattern::new(&text, Dialect::Extended, "");
    compiled.map(Rc::new).map_err(|error| format!("regular expression compile failed ({error})\n{}", lossy(&text)))
}

impl Machine<'_> {
    /// Gives the result, or what has to be waited for to know it.
    pub fn builtin(&mut self, builtin: Builtin, count: usize) -> Done<Result<Value, Wait>> {
        let first = self.stack.len() - count;
        if let Builtin::Sprintf = builtin {
            let mut out = Vec::new();
            self.format(&self.stack[first..], &mut out)?;
            self.stack.truncate(first);
            self.work += out.len() / 16;
            return Ok(Ok(Value::Text(out.into())));
        }
        let [a, b, c] = [0, 1, 2].map(|at| self.stack.get(first + at).cloned().unwrap_or_default());
        self.stack.truncate(first);
        if !matches!(builtin, Builtin::Length | Builtin::Substr) {
            self.work += a.bytes().len() / 64;
        }
        let number = match builtin {
            Builtin::Atan2 => libm::atan2(a.number(), b.number()),
            Builtin::Maths(function) => function(a.number()),
            Builtin::Rand => (self.random.next() >> 11) as f64 / (1_u64 << 53) as f64,
            Builtin::Srand => {
                let seed = if count == 0 { (self.call.process.system.clock.now() / 1000) as f64 } else { a.number() };
                self.random = Random(seed.to_bits());
                core::mem::replace(&mut self.seed, seed)
            }
            Builtin::Length => match a {
                _ if count == 0 => self.record()?.len() as f64,
                Value::Table(table) => table.borrow().len as f64,
                _ => self.text(&a).len() as f64,
            },
            Builtin::Index => memchr::memmem::find(&self.text(&a), &self.text(&b)).map_or(0.0, |at| at as f64 + 1.0),
            Builtin::Match => {
                let found = self.regex(&b)?.find(&self.text(&a), 0)?;
                let (start, length) = found.map_or((0.0, -1.0), |found| (found.start as f64 + 1.0, found.len() as f64));
                self.set(Special::Rstart, start);
                self.set(Special::Rlength, length);
                start
            }
            Builtin::Split => {
                let Value::Table(table) = b else { return Err(String::from("split needs an array").into()) };
                let separator = if count == 3 { c } else { self.get(Special::Fs).clone() };
                let (mut parts, mut table) = (Vec::new(), table.borrow_mut());
                self.split(&self.text(&a), &separator, &mut parts)?;
                table.clear();
                (1..).zip(parts).for_each(|(number, part)| *table.entry(format!("{number}").as_bytes()) = part);
                table.len as f64
            }
            Builtin::Substr => {
                let (text, start) = (self.text(&a), f64::from(b.number() as i32));
                let end =
                    if count == 3 { (start - 1.0).abs().min(start.abs()) + libm::trunc(c.number()) } else { f64::MAX };
                let (start, end) = ((start - 1.0) as usize, (end as usize).min(text.len()));
                return Ok(Ok(Value::Text(text.slice(start.min(end)..end))));
            }
            Builtin::Case(change) => return Ok(Ok(Value::Text(change(&self.text(&a)).into()))),
            Builtin::Close => return Ok(Err(Wait::Close(self.text(&a)))),
            Builtin::System => return Ok(Err(Wait::System(self.text(&a)))),
            Builtin::Flush | Builtin::Sprintf | Builtin::Substitute => {
                self.stack.push(Value::Number(0.0));
                return Ok(Err(Wait::Pause));
            }
        };
        Ok(Ok(Value::Number(number)))
    }

    pub fn regex(&mut self, value: &Value) -> Done<Rc<Pattern>> {
        if let Value::Regex(regex) = value {
            return Ok(regex.clone());
        }
        let source = self.text(value);
        if let Some((_, regex)) = self.regexes.iter().find(|(known, _)| **known == *source) {
            return Ok(regex.clone());
        }
        let regex = regex(&source)?;
        self.work += 1000;
        self.regexes.truncate(63);
        self.regexes.insert(0, (source, regex.clone()));
        Ok(regex)
    }

    pub fn substitute(&mut self, place: Place, is_global: bool) -> Done<Value> {
        let (key, replacement, regex) = (self.key(place)?, self.pop_text(), self.pop());
        let (regex, old) = (self.regex(&regex)?, self.load(place, &key)?);
        let (text, mut out) = (self.text(&old), Vec::new());
        let count = regex.replace(&text, 1..if is_global { usize::MAX } else { 2 }, &mut out, &mut |found, out| {
            let mut rest = &replacement[..];
            while let Some(&byte) = rest.split_off_first() {
                match (byte, rest.first()) {
                    (b'&', _) => out.extend_from_slice(&text[found.clone()]),
                    (b'\\', Some(b'&' | b'\\')) => out.extend(rest.split_off_first()),
                    _ => out.push(byte),
                }
            }
        })?;
        self.work += count + text.len() / 16;
        if count > 0 {
            self.store(place, &key, Value::Text(out.into()))?;
        }
        Ok(Value::Number(count as f64))
    }

    /// `printf`, with the format first among the values.
    pub fn format(&self, values: &[Value], out: &mut Vec<u8>) -> Done {
        let mut values = values.iter();
        let format = self.text(values.next().unwrap_or(&Value::Unset));
        let problem = |what: &str| format!("run time error: {what} printf(\"{}\")", lossy(&format));
        let mut rest = &format[..];
        while let Some(at) = memchr::memchr(b'%', rest) {
            out.extend_from_slice(&rest[..at]);
            let text = rest[at + 1..].utf8_chunks().next().map_or("", |chunk| chunk.valid());
            let parsed = Conversion::parse(text, &mut || values.next().map_or(0, |value| value.number() as i64));
            let parsed = parsed.filter(|(conversion, _)| "%cdieEfFgGosuxX".contains(conversion.letter));
            let (conversion, after) = parsed.ok_or_else(|| problem("improper conversion in"))?;
            rest = &rest[at + 1 + text.len() - after.len()..];
            if conversion.letter == '%' {
                out.push(b'%');
                continue;
            }
            let value = values.next().ok_or_else(|| problem("not enough arguments passed to"))?;
            out.extend(match (conversion.letter, value.as_number()) {
                ('c', Some(code)) => conversion.text(&[code as i64 as u8]),
                ('c', None) => conversion.text(value.bytes().get(..1).unwrap_or_default()),
                ('s', _) => conversion.text(&self.text(value)),
                ('d' | 'i', _) => {
                    self.streams.has_clamped.set(self.streams.has_clamped.get() || value.number().abs() > MAX_INTEGER);
                    conversion.integer(value.number().clamp(-MAX_INTEGER, MAX_INTEGER) as i64).into()
                }
                ('o' | 'u' | 'x' | 'X', _) => conversion.integer((value.number() as u32).into()).into(),
                _ => float(&conversion, value.number()),
            });
            check_held(out.len())?;
        }
        out.extend_from_slice(rest);
        Ok(())
    }
}
