//! The values of number, character and string literals.

use crate::ast::Literal;
use alloc::{format, string::String, vec::Vec};

/// What is wrong with a literal, and how far into it.
pub type Problem = (usize, String);

pub fn number(written: &str, negative: bool) -> Result<Literal, Problem> {
    let lower = written.to_ascii_lowercase();
    let (radix, body) = match lower.as_bytes() {
        [b'0', b'x', ..] => (16, &lower[2..]),
        [b'0', b'b', ..] => (2, &lower[2..]),
        _ => (10, &lower[..]),
    };
    for (at, _) in lower.match_indices('_') {
        let is_digit = |c: char| c == '_' || c.is_digit(radix.max(10));
        if !lower[..at].ends_with(is_digit) || !lower[at + 1..].starts_with(is_digit) {
            return Err((at, "illegal underscore".into()));
        }
    }
    let body = body.replace('_', "");
    if body.contains(if radix == 16 { &['.', 'p'][..] } else { &['.', 'e', 'f', 'd'] }) {
        return floating(&body, radix).map_err(|message| (0, message.into()));
    }
    let (digits, bits) = body.strip_suffix('l').map_or((&body[..], 32), |digits| (digits, 64));
    if digits.is_empty() {
        let base = if radix == 16 { "hexadecimal" } else { "binary" };
        return Err((0, format!("{base} numbers must contain at least one {base} digit")));
    }
    let radix = if radix == 10 && digits.starts_with('0') { 8 } else { radix };
    let most = if radix == 10 { (1 << (bits - 1)) - u64::from(!negative) } else { u64::MAX >> (64 - bits) };
    let value = u64::from_str_radix(digits, radix).ok().filter(|&value| value <= most);
    let sign = if negative { "-" } else { "" };
    let value = value.ok_or_else(|| (0, format!("integer number too large: {sign}{digits}")))?;
    let value = if negative { value.wrapping_neg() } else { value };
    Ok(if bits == 32 { Literal::Int(value as i32) } else { Literal::Long(value as i64) })
}

fn floating(body: &str, radix: u32) -> Result<Literal, &'static str> {
    let (single, digits) = (body.ends_with('f'), body.trim_end_matches(['f', 'd']));
    let value = match radix {
        16 => hexadecimal(digits),
        _ if single => digits.parse::<f32>().ok().map(f64::from),
        _ => digits.parse().ok(),
    };
    let value = value.ok_or("malformed floating point literal")?;
    let value = if single { f64::from(value as f32) } else { value };
    if value.is_infinite() {
        Err("floating point number too large")
    } else if value == 0.0 && digits.trim_start_matches(['0', '.']).starts_with(|c: char| c.is_digit(radix)) {
        Err("floating point number too small")
    } else {
        Ok(if single { Literal::Float(value as f32) } else { Literal::Double(value) })
    }
}

/// `1.8p1` is 1.5 times two.
fn hexadecimal(digits: &str) -> Option<f64> {
    let (mantissa, exponent) = digits.split_once('p')?;
    let fraction = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let value = u64::from_str_radix(&mantissa.replace('.', ""), 16).ok()? as f64;
    let exponent = i32::from(exponent.parse::<i16>().ok()?) - 4 * fraction as i32;
    Some((0..exponent.abs()).fold(value, |value, _| value * if exponent < 0 { 0.5 } else { 2.0 }))
}

/// The UTF-16 of a literal that is still in its quotes.
pub fn quoted(written: &str) -> Result<Vec<u16>, Problem> {
    let Some(block) = written.strip_prefix("\"\"\"") else { return unescape(&written[1..written.len() - 1]) };
    let block = block[..block.len() - 3].replace("\r\n", "\n");
    let Some(block) = block.trim_start_matches([' ', '\t']).strip_prefix('\n') else {
        return Err((3, "illegal text block open delimiter sequence, missing line terminator".into()));
    };
    let lines: Vec<&str> = block.split('\n').collect();
    let counted = lines.iter().filter(|line| !line.trim_ascii().is_empty()).chain(lines.last());
    let indent = counted.map(|line| line.len() - line.trim_ascii_start().len()).min().unwrap_or(0);
    let lines: Vec<&str> = lines.iter().map(|line| line.get(indent..).unwrap_or("").trim_ascii_end()).collect();
    unescape(&lines.join("\n")).map_err(|(_, message)| (0, message))
}

fn unescape(text: &str) -> Result<Vec<u16>, Problem> {
    let (mut units, mut rest) = (Vec::with_capacity(text.len()), text);
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let first = escape.bytes().next().unwrap_or(0);
        let (unit, length) = match first {
            b'u' => {
                unicode_escape(escape).map_err(|at| (text.len() - escape.len() + 1 + at, ILLEGAL_UNICODE.into()))?
            }
            b'0'..=b'7' => {
                let digits =
                    escape.bytes().take(if first < b'4' { 3 } else { 2 }).take_while(|c| matches!(c, b'0'..=b'7'));
                digits.fold((0, 0), |(unit, length), digit| (unit * 8 + u16::from(digit - b'0'), length + 1))
            }
            _ => match b"btnfrs\"'\\\n".iter().position(|&letter| letter == first) {
                Some(index) => (b"\x08\t\n\x0c\r \"'\\\n"[index].into(), 1),
                None => return Err((text.len() - escape.len() + 1, "illegal escape character".into())),
            },
        };
        units.extend((first != b'\n').then_some(unit));
        rest = &escape[length..];
    }
    units.extend(rest.encode_utf16());
    Ok(units)
}

pub const ILLEGAL_UNICODE: &str = "illegal unicode escape";

/// The value and length of `u0041`, or where it goes wrong.
pub fn unicode_escape(escape: &str) -> Result<(u16, usize), usize> {
    let start = escape.len() - escape.trim_start_matches('u').len();
    let end = start + escape[start..].bytes().take(4).take_while(u8::is_ascii_hexdigit).count();
    u16::from_str_radix(&escape[start..end], 16).ok().filter(|_| end == start + 4).map(|unit| (unit, end)).ok_or(end)
}
