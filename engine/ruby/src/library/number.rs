//! Integers and floats. Division rounds down, so `-7 / 2` is -4, and a remainder takes the divisor's sign.

use alloc::{format, string::String, vec::Vec};

use super::{Answer, Message};
use crate::{
    Exception, Result, Value,
    value::{BIG_INTEGER, Decimal},
};

fn fits(number: Option<i64>) -> Result<Value> {
    number.map(Value::Int).ok_or_else(|| Exception::unsupported(BIG_INTEGER))
}

/// A binary operator on two numbers; `None` for any other name or operand.
pub fn operate(left: &Value, operator: &str, right: &Value) -> Answer {
    if let (&Value::Int(left), &Value::Int(right)) = (left, right) {
        return operate_on_integers(left, operator, right);
    }
    let Some((left, right)) = left.number().zip(right.number()) else { return Ok(None) };
    Ok(Some(match operator {
        "+" => (left + right).into(),
        "-" => (left - right).into(),
        "*" => (left * right).into(),
        "/" => (left / right).into(),
        "%" => (left % right + if left % right * right < 0.0 { right } else { 0.0 }).into(),
        "**" => libm::pow(left, right).into(),
        "<" => (left < right).into(),
        "<=" => (left <= right).into(),
        ">" => (left > right).into(),
        ">=" => (left >= right).into(),
        _ => return Ok(None),
    }))
}

fn operate_on_integers(left: i64, operator: &str, right: i64) -> Answer {
    let rounds_down = || left.wrapping_rem(right) != 0 && (left < 0) != (right < 0);
    Ok(Some(match operator {
        "+" => fits(left.checked_add(right))?,
        "-" => fits(left.checked_sub(right))?,
        "*" => fits(left.checked_mul(right))?,
        "/" | "%" if right == 0 => return Err(Exception::new("ZeroDivisionError", "divided by 0")),
        "/" => fits(left.checked_div(right).map(|quotient| quotient - i64::from(rounds_down())))?,
        "%" => (left.wrapping_rem(right) + if rounds_down() { right } else { 0 }).into(),
        "==" => (left == right).into(),
        "<" => (left < right).into(),
        "<=" => (left <= right).into(),
        ">" => (left > right).into(),
        ">=" => (left >= right).into(),
        "&" => (left & right).into(),
        "|" => (left | right).into(),
        "^" => (left ^ right).into(),
        "**" if right < 0 => return Err(Exception::unsupported("Rational")),
        "**" => fits(u32::try_from(right).ok().and_then(|power| left.checked_pow(power)))?,
        "<<" | ">>" if (operator == "<<") == (right < 0) => (left >> right.unsigned_abs().min(63)).into(),
        "<<" | ">>" => fits((i128::from(left) << right.unsigned_abs().min(64)).try_into().ok())?,
        _ => return Ok(None),
    }))
}

pub(super) fn method(receiver: &Value, message: &Message) -> Answer {
    let number = receiver.number().unwrap_or_default();
    let apply = |operator: &str, other: &Value| {
        operate(receiver, operator, other)?.ok_or_else(|| {
            Exception::type_error(format!("{} can't be coerced into {}", other.described(), receiver.class_name()))
        })
    };
    let quotient = |other| round(&apply("/", other)?, "floor", 0);
    if let [other] = message.args
        && let Some(answer) = operate(receiver, message.name, other)?
    {
        return message.arg(0).map(|_| Some(answer));
    }
    Ok(Some(match (receiver, message.name) {
        (_, "+" | "-" | "*" | "/" | "%" | "**") | (Value::Int(_), "&" | "|" | "^" | "<<" | ">>") => {
            apply(message.name, message.arg(0)?)?
        }
        (_, "modulo") => apply("%", message.arg(0)?)?,
        (_, "div") => quotient(message.arg(0)?)?,
        (_, "divmod") => Value::array([quotient(message.arg(0)?)?, apply("%", message.arg(0)?)?]),
        (_, "fdiv") => (number / to_float(message.arg(0)?)?).into(),
        (_, "-@") => apply("*", &Value::Int(-1))?,
        (_, "+@") => receiver.clone(),
        (_, "abs") => apply("*", &Value::Int(if number.is_sign_negative() { -1 } else { 1 }))?,
        (_, "to_i" | "to_int") => receiver.int()?.into(),
        (_, "to_f") => number.into(),
        (_, "zero?") => (number == 0.0).into(),
        (_, "positive?") => (number > 0.0).into(),
        (_, "negative?") => (number < 0.0).into(),
        (_, "finite?") => number.is_finite().into(),
        (_, "integer?") => matches!(receiver, Value::Int(_)).into(),
        (_, "round" | "floor" | "ceil" | "truncate") => {
            if let Some(Value::Hash(_)) = message.args.last() {
                return Err(Exception::unsupported("The half: option of round"));
            }
            round(receiver, message.name, message.optional_int(0)?.unwrap_or(0))?
        }
        (Value::Float(_), "nan?") => number.is_nan().into(),
        (Value::Int(_), "succ" | "next") => apply("+", &Value::Int(1))?,
        (Value::Int(_), "pred") => apply("-", &Value::Int(1))?,
        (Value::Int(_), "pow") => apply("**", message.arg(0)?)?,
        (&Value::Int(number), _) => return integer_method(number, message),
        _ => return Ok(None),
    }))
}

fn integer_method(number: i64, message: &Message) -> Answer {
    Ok(Some(match message.name {
        "even?" => (number % 2 == 0).into(),
        "odd?" => (number % 2 != 0).into(),
        "~" => (!number).into(),
        "ord" => number.into(),
        "to_s" => {
            let digits = digits(number.unsigned_abs(), radix(message.optional_int(0)?.unwrap_or(10))?);
            Value::str(if number < 0 { format!("-{digits}") } else { digits })
        }
        "chr" => {
            Value::binary([u8::try_from(number)
                .map_err(|_| Exception::new("RangeError", format!("{number} out of char range")))?])
        }
        "digits" if number < 0 => return Err(Exception::new("Math::DomainError", "out of domain")),
        "digits" => Value::array(format!("{number}").bytes().rev().map(|digit| i64::from(digit - b'0').into())),
        "remainder" => match message.int(0)? {
            0 => return operate_on_integers(number, "%", 0),
            divisor => number.wrapping_rem(divisor).into(),
        },
        "gcd" | "lcm" => {
            let (first, second) = (u128::from(number.unsigned_abs()), u128::from(message.int(0)?.unsigned_abs()));
            let (mut divisor, mut rest) = (first, second);
            while rest != 0 {
                (divisor, rest) = (rest, divisor % rest);
            }
            fits(if message.name == "gcd" { divisor } else { first * second / divisor.max(1) }.try_into().ok())?
        }
        _ => return Ok(None),
    }))
}

/// `round`, `floor`, `ceil` or `truncate` to so many decimal places.
fn round(value: &Value, mode: &str, places: i64) -> Result<Value> {
    if let &Value::Float(number) = value {
        let function = match mode {
            "round" => libm::round,
            "floor" => libm::floor,
            "ceil" => libm::ceil,
            _ => libm::trunc,
        };
        if places <= 0 {
            return round(&Value::Float(function(number)).int()?.into(), mode, places);
        }
        // Moving the point in the decimal digits is exact, where multiplying by a power of ten is not.
        let shift = |number: f64, by: i64| {
            let Decimal { digits, point } = Decimal::new(number);
            let text = format!("0.{}e{}", String::from_utf8_lossy(&digits), i64::from(point) + by);
            text.parse().map_or(number, |shifted: f64| shifted.copysign(number))
        };
        let exact = !number.is_finite() || places > 300 || number.abs() > 1e16;
        return Ok(if exact { number } else { shift(function(shift(number, places)), -places) }.into());
    }
    let (number, unit) = (i128::from(value.int()?), 10i128.pow(places.clamp(-30, 0).unsigned_abs() as u32));
    let units = match mode {
        "round" => (number + number.signum() * (unit / 2)) / unit,
        "floor" => number.div_euclid(unit),
        "ceil" => -(-number).div_euclid(unit),
        _ => number / unit,
    };
    fits((units * unit).try_into().ok())
}

pub(super) fn radix(radix: i64) -> Result<u32> {
    if (2..=36).contains(&radix) {
        Ok(radix as u32)
    } else {
        Err(Exception::argument(format!("illegal radix {radix}")))
    }
}

pub(super) fn digits(number: u64, radix: u32) -> String {
    let places = core::iter::successors(Some(number), |rest| Some(rest / u64::from(radix)).filter(|&rest| rest > 0));
    let reversed: Vec<_> =
        places.filter_map(|rest| char::from_digit((rest % u64::from(radix)) as u32, radix)).collect();
    reversed.iter().rev().collect()
}

/// Moves the digits at the start of `text`, which single underscores may separate, to `out`. Tells if there were any.
fn take_digits(text: &mut &[u8], radix: u32, out: &mut String) -> bool {
    let (start, is_digit) = (out.len(), |byte: &u8| char::from(*byte).is_digit(radix));
    loop {
        match *text {
            [digit, rest @ ..] if is_digit(digit) => {
                out.push(char::from(*digit));
                *text = rest;
            }
            [b'_', next, ..] if out.len() > start && is_digit(next) => *text = &text[1..],
            _ => return out.len() > start,
        }
    }
}

fn take_sign(text: &mut &[u8], out: &mut String) {
    if let [sign @ (b'+' | b'-'), rest @ ..] = *text {
        out.push(char::from(*sign));
        *text = rest;
    }
}

/// The integer that `text` starts with, or zero, and whether that is all of it. Without a radix, a prefix decides.
pub(super) fn leading_integer(text: &[u8], radix: Option<u32>) -> Result<(i64, bool)> {
    let (mut text, mut number) = (text.trim_ascii(), String::new());
    take_sign(&mut text, &mut number);
    let (implied, prefix) = match text {
        [b'0', b'x' | b'X', ..] => (16, 2),
        [b'0', b'b' | b'B', ..] => (2, 2),
        [b'0', b'o' | b'O', ..] => (8, 2),
        [b'0', ..] => (8, 0),
        _ => (10, 0),
    };
    let radix = radix.unwrap_or(implied);
    text = &text[if radix == implied { prefix } else { 0 }..];
    if !take_digits(&mut text, radix, &mut number) {
        return Ok((0, false));
    }
    Ok((fits(i64::from_str_radix(&number, radix).ok())?.int()?, text.is_empty()))
}

/// The float that `text` starts with, or zero, and whether that is all of it.
pub(super) fn leading_float(text: &[u8]) -> (f64, bool) {
    let (mut text, mut number) = (text.trim_ascii(), String::new());
    take_sign(&mut text, &mut number);
    take_digits(&mut text, 10, &mut number);
    if let [b'.', b'0'..=b'9', ..] = text {
        (text, number) = (&text[1..], number + ".");
        take_digits(&mut text, 10, &mut number);
    }
    if let [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = text {
        (text, number) = (&text[1..], number + "e");
        take_sign(&mut text, &mut number);
        take_digits(&mut text, 10, &mut number);
    }
    number.parse().map_or((0.0, false), |number| (number, text.is_empty()))
}

fn convert<T>(value: &Value, class: &str, parsed: Option<(T, bool)>) -> Result<T> {
    match parsed {
        Some((number, true)) => Ok(number),
        Some(_) => Err(Exception::argument(format!("invalid value for {class}(): {value:?}"))),
        None => Err(Exception::type_error(format!("can't convert {} into {class}", value.described()))),
    }
}

/// `Integer(value)`, which refuses what `to_i` forgives.
pub(super) fn to_integer(value: &Value, base: Option<i64>) -> Result<i64> {
    let parsed = match value {
        Value::Str(text) => Some(leading_integer(&text.bytes(), base.map(radix).transpose()?)?),
        Value::Int(_) | Value::Float(_) => Some((value.int()?, true)),
        _ => None,
    };
    convert(value, "Integer", parsed)
}

/// `Float(value)`
pub(super) fn to_float(value: &Value) -> Result<f64> {
    let parsed =
        if let Value::Str(text) = value { Some(leading_float(&text.bytes())) } else { value.number().zip(Some(true)) };
    convert(value, "Float", parsed)
}
