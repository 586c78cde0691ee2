//! `format`, `printf` and `%`. Row keys owe their order to it: `'%03d' % 9` sorts before `'%03d' % 10`.

use alloc::{format, string::String, vec::Vec};

use base::characters;

use super::number;
use crate::{
    Exception, Result, Value,
    value::{Decimal, check_bytes},
};

/// What stands between a `%` and its letter.
#[derive(Default)]
struct Directive {
    flags: Vec<u8>,
    width: usize,
    precision: Option<usize>,
}

pub(super) fn format(mut template: &[u8], args: &[Value]) -> Result<Vec<u8>> {
    let (mut out, mut unused) = (Vec::new(), args.iter());
    let too_few = || Exception::argument("too few arguments");
    while let Some(at) = memchr::memchr(b'%', template) {
        out.extend_from_slice(&template[..at]);
        template = &template[at + 1..];
        let (mut directive, mut chosen) = (Directive::default(), None);
        let letter = loop {
            let byte = *template
                .split_off_first()
                .ok_or_else(|| Exception::argument("incomplete format specifier; use %% (double %) instead"))?;
            let started = directive.width > 0 || directive.precision.is_some();
            let size = directive.precision.as_mut().unwrap_or(&mut directive.width);
            match byte {
                b'0'..=b'9' if started || byte != b'0' => {
                    *size = check_bytes(*size as u64 * 10 + u64::from(byte - b'0'))?
                }
                b'-' | b'+' | b' ' | b'0' | b'#' => directive.flags.push(byte),
                b'.' => directive.precision = Some(0),
                b'$' => chosen = Some(args.get(core::mem::take(size).wrapping_sub(1)).ok_or_else(too_few)?.clone()),
                b'*' => {
                    let given = unused.next().ok_or_else(too_few)?.int()?;
                    *size = check_bytes(given.unsigned_abs())?;
                    directive.flags.extend((given < 0).then_some(b'-'));
                }
                b'<' | b'{' => {
                    chosen = Some(named(&mut template, byte + 2, args)?);
                    if byte == b'{' {
                        break b's';
                    }
                }
                letter => break letter,
            }
        };
        match letter {
            b'%' => out.push(b'%'),
            _ if !b"spcdiuxXobBfeEgG".contains(&letter) => {
                return Err(Exception::argument(format!("malformed format string - %{}", char::from(letter))));
            }
            _ => directive.write(&mut out, letter, &chosen.or_else(|| unused.next().cloned()).ok_or_else(too_few)?)?,
        }
        check_bytes(out.len() as u64)?;
    }
    out.extend_from_slice(template);
    Ok(out)
}

/// The value for `%{name}` or `%<name>`.
fn named(template: &mut &[u8], close: u8, args: &[Value]) -> Result<Value> {
    let end =
        memchr::memchr(close, template).ok_or_else(|| Exception::argument("malformed name - unmatched parenthesis"))?;
    let name = String::from_utf8_lossy(&template[..end]);
    *template = &template[end + 1..];
    let [Value::Hash(hash)] = args else { return Err(Exception::argument("one hash required")) };
    hash.get(&Value::symbol(&name)).ok_or_else(|| Exception::new("KeyError", format!("key<{name}> not found")))
}

impl Directive {
    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn write(&self, out: &mut Vec<u8>, letter: u8, value: &Value) -> Result<()> {
        let (negative, prefix, digits) = match letter.to_ascii_lowercase() {
            b's' | b'p' | b'c' => {
                let text = match (letter, value) {
                    (b'p', _) => value.inspect().into(),
                    (b'c', &Value::Int(code)) => super::string::character(code)?.into(),
                    _ => value.to_s(),
                };
                let kept =
                    characters(&text).take(if letter == b'c' { 1 } else { self.precision.unwrap_or(usize::MAX) });
                self.pad(out, "", &text[..kept.map(<[u8]>::len).sum()], false);
                return Ok(());
            }
            kind @ (b'f' | b'e' | b'g') => {
                let number = number::to_float(value)?;
                (number.is_sign_negative(), "", self.float(number, kind))
            }
            kind => {
                let number = number::to_integer(value, None)?;
                let (radix, prefix) = match kind {
                    b'x' => (16, "0x"),
                    b'o' => (8, "0"),
                    b'b' => (2, "0b"),
                    _ => (10, ""),
                };
                if number < 0 && radix != 10 && !self.has(b'+') && !self.has(b' ') {
                    return Err(Exception::unsupported("Formatting a negative number as a two's complement"));
                }
                let digits = number::digits(number.unsigned_abs(), radix);
                let zeros = "0".repeat(self.precision.unwrap_or(0).saturating_sub(digits.len()));
                (number < 0, if self.has(b'#') { prefix } else { "" }, zeros + &digits)
            }
        };
        let sign = [(negative, "-"), (self.has(b'+'), "+"), (self.has(b' '), " ")]
            .iter()
            .find(|it| it.0)
            .map_or("", |it| it.1);
        let case = |text: String| if letter.is_ascii_uppercase() { text.to_ascii_uppercase() } else { text };
        self.pad(out, &case([sign, prefix].concat()), case(digits).as_bytes(), self.has(b'0'));
        Ok(())
    }

    fn float(&self, number: f64, kind: u8) -> String {
        if !number.is_finite() {
            return if number.is_nan() { "NaN" } else { "Inf" }.into();
        }
        let (mut decimal, places) = (Decimal::new(number), self.precision.unwrap_or(6) as i32);
        match kind {
            b'f' => decimal.fixed(places),
            b'e' => decimal.scientific(places),
            _ => {
                decimal.round(places.max(1));
                let significant = decimal.digits.iter().rposition(|&digit| digit != b'0').unwrap_or(0) as i32 + 1;
                match decimal.point {
                    point if (-3..=places.max(1)).contains(&point) => decimal.fixed((significant - point).max(0)),
                    _ => decimal.scientific(significant - 1),
                }
            }
        }
    }

    fn pad(&self, out: &mut Vec<u8>, prefix: &str, body: &[u8], zeros: bool) {
        let room = self.width.saturating_sub(prefix.len() + characters(body).count());
        let (before, between, after) = match (self.has(b'-'), zeros) {
            (true, _) => (0, 0, room),
            (false, true) => (0, room, 0),
            (false, false) => (room, 0, 0),
        };
        out.resize(out.len() + before, b' ');
        out.extend(prefix.bytes());
        out.resize(out.len() + between, b'0');
        out.extend_from_slice(body);
        out.resize(out.len() + after, b' ');
    }
}
