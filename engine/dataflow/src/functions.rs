//! The built-in functions that Pig and Hive both have, under one name or another.

use crate::{Arithmetic, Decimal, Function, Result, Text, Value, fail};
use alloc::{rc::Rc, string::String, vec::Vec};
use base::{calendar, limits::TEXT_BYTES};
use core::cell::{Cell, RefCell};

pub fn upper(arguments: &[Value]) -> Result<Value> {
    Ok(arguments[0].as_str().to_uppercase().into())
}

pub fn lower(arguments: &[Value]) -> Result<Value> {
    Ok(arguments[0].as_str().to_lowercase().into())
}

pub fn trim(arguments: &[Value]) -> Result<Value> {
    Ok(arguments[0].as_str().trim_matches(' ').into())
}

pub fn ltrim(arguments: &[Value]) -> Result<Value> {
    Ok(arguments[0].as_str().trim_start_matches(' ').into())
}

pub fn rtrim(arguments: &[Value]) -> Result<Value> {
    Ok(arguments[0].as_str().trim_end_matches(' ').into())
}

/// An int: the characters of text, or the bytes of bytes.
pub fn length(arguments: &[Value]) -> Result<Value> {
    Ok(Value::Int(match &arguments[0] {
        Value::Bytes(bytes) => bytes.len(),
        text => text.as_str().chars().count(),
    } as i32))
}

/// Refuses to make a text of this many bytes, if they are too many.
pub fn check_length(bytes: usize) -> Result<()> {
    if bytes > TEXT_BYTES { fail("java.lang.OutOfMemoryError", "Java heap space") } else { Ok(()) }
}

pub fn concat(arguments: &[Value]) -> Result<Value> {
    let parts: Vec<&[u8]> = arguments.iter().map(Value::as_bytes).collect();
    check_length(parts.iter().map(|part| part.len()).sum())?;
    let make = if arguments.iter().all(|part| matches!(part, Value::Bytes(_))) { Value::Bytes } else { Value::Text };
    Ok(make(Text::new(&parts.concat())))
}

/// Of plain text, not of a regex.
pub fn replace(arguments: &[Value]) -> Result<Value> {
    let [text, old, new] = [0, 1, 2].map(|at| arguments[at].as_str());
    check_length(text.matches(&*old).count().saturating_mul(new.len()))?;
    Ok(text.replace(&*old, &new).into())
}

pub fn starts_with(arguments: &[Value]) -> Result<Value> {
    Ok(arguments[0].as_bytes().starts_with(arguments[1].as_bytes()).into())
}

pub fn ends_with(arguments: &[Value]) -> Result<Value> {
    Ok(arguments[0].as_bytes().ends_with(arguments[1].as_bytes()).into())
}

pub fn negate(arguments: &[Value]) -> Result<Value> {
    Ok(Arithmetic::Multiply.apply(&arguments[0], &Value::Int(-1)))
}

pub fn abs(arguments: &[Value]) -> Result<Value> {
    if arguments[0].as_double().is_some_and(f64::is_sign_negative) {
        negate(arguments)
    } else {
        Ok(arguments[0].clone())
    }
}

/// This and `ceil` give a double of a double, a decimal of a decimal, and a whole number as it is.
pub fn floor(arguments: &[Value]) -> Result<Value> {
    Ok(to_whole(&arguments[0], libm::floor, -1))
}

pub fn ceil(arguments: &[Value]) -> Result<Value> {
    Ok(to_whole(&arguments[0], libm::ceil, 1))
}

fn to_whole(value: &Value, round: fn(f64) -> f64, direction: i128) -> Value {
    match value {
        Value::Decimal(number) => {
            let whole = Decimal::new(number.truncate(), 0);
            Decimal::new(whole.units + direction * i128::from(number.compare(whole) as i128 == direction), 0).into()
        }
        Value::Float(_) | Value::Double(_) => value.as_double().map(round).into(),
        _ => value.clone(),
    }
}

/// To so many digits after the point, or to none; half goes away from zero. It rounds the digits that a double prints.
pub fn round(arguments: &[Value]) -> Result<Value> {
    let (value, digits) = (&arguments[0], arguments.get(1).and_then(Value::as_long).unwrap_or(0).clamp(-38, 38));
    let number = value.as_decimal().or_else(|| Decimal::parse(&value.shown(crate::Dialect::Hive)));
    let rounded = number.and_then(|number| match digits as i8 {
        digits @ 0.. => number.rescale(digits as u8),
        digits => {
            let tens = Decimal::new(number.truncate(), -digits as u8).rescale(0)?;
            tens.rescale(-digits as u8).map(|whole| Decimal::new(whole.units, 0))
        }
    });
    Ok(match (value, rounded) {
        (Value::Int(_), Some(rounded)) => Value::Int(rounded.truncate() as i32),
        (Value::Long(_), Some(rounded)) => Value::Long(rounded.truncate() as i64),
        (Value::Float(_), Some(rounded)) => Value::Float(rounded.to_double() as f32),
        (Value::Double(_), Some(rounded)) => Value::Double(rounded.to_double()),
        (_, Some(rounded)) => rounded.into(),
        _ => value.clone(),
    })
}

pub fn pow(arguments: &[Value]) -> Result<Value> {
    Ok(arguments[0].as_double().zip(arguments[1].as_double()).map(|(base, power)| libm::pow(base, power)).into())
}

/// A function from a double to a double, as Java's `Math` has it.
pub fn math(name: &str) -> Option<Function> {
    const NAMES: &str = "sqrt cbrt exp ln log10 log2 sin cos tan asin acos atan sinh cosh tanh";
    use java_text::{exp, log};
    use libm::*;
    let log2 = |number| log(number) / core::f64::consts::LN_2;
    let bodies = [sqrt, cbrt, exp, log, log10, log2, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh];
    let (name, body) = NAMES.split(' ').zip(bodies).find(|(known, _)| *known == name)?;
    Some(Function::new(name, true, Rc::new(move |arguments| Ok(arguments[0].as_double().map(body).into()))))
}

/// A strict function whose second argument is a pattern, which is compiled again only when it changes.
pub fn cached<T: 'static>(
    name: &'static str,
    compile: fn(&str) -> core::result::Result<T, java_text::Error>,
    body: fn(&T, &[Value]) -> Result<Value>,
) -> Function {
    let (latest, cost) = (RefCell::new(None::<(Value, T)>), Rc::<Cell<usize>>::default());
    let steps = cost.clone();
    let call = move |arguments: &[Value]| {
        let mut latest = latest.borrow_mut();
        let (_, pattern) = match &mut *latest {
            Some(known) if known.0 == arguments[1] => known,
            unknown => {
                let text = arguments[1].as_str();
                // A repeated group can make a regex go back very often.
                steps.set(if [")+", ")*", "){"].iter().any(|mark| text.contains(mark)) { 2000 } else { 0 });
                unknown.insert((arguments[1].clone(), java(compile(&text))?))
            }
        };
        body(pattern, arguments)
    };
    Function { cost, ..Function::new(name, true, Rc::new(call)) }
}

/// Ends the task with the exception that Java would throw.
pub fn java<T>(result: core::result::Result<T, java_text::Error>) -> Result<T> {
    result.or_else(|error| fail(error.class(), error.message()))
}

/// The year, month, day, hour, minute or second of a time, by an index from 0 to 5, as an int.
pub fn time_part(index: usize) -> Function {
    let part = move |arguments: &[Value]| {
        let ahead = if let Value::DateTime(_, minutes) = arguments[0] { i64::from(minutes) * 60_000 } else { 0 };
        Ok(arguments[0].as_long().map(|millis| calendar::parts(millis.saturating_add(ahead))[index] as i32).into())
    };
    Function::new(["year", "month", "day", "hour", "minute", "second"][index], true, Rc::new(part))
}

/// The doubles of Java's `Random`.
pub fn random(seed: i64) -> Function {
    const MULTIPLIER: u64 = 0x5_DEEC_E66D;
    let state = Cell::new(seed as u64 ^ MULTIPLIER);
    let next = move |_: &[Value]| {
        let [high, low] = [26, 27].map(|bits| {
            state.set(state.get().wrapping_mul(MULTIPLIER).wrapping_add(11) & ((1 << 48) - 1));
            state.get() >> (48 - bits)
        });
        Ok(Value::Double((high << 27 | low) as f64 / (1_u64 << 53) as f64))
    };
    Function { is_volatile: true, ..Function::new("random", false, Rc::new(next)) }
}

/// Keys and values in turn, in the order in which Java's `HashMap` would list them. Of equal keys the last counts.
pub fn hash_map(entries: Vec<Value>) -> Value {
    hash_table(entries, 16)
}

/// The same, for a `HashMap` that starts with so many buckets.
pub fn hash_table(entries: Vec<Value>, buckets: usize) -> Value {
    let buckets = (entries.len() / 2 * 4).div_ceil(3).next_power_of_two().max(buckets) as u32;
    let bucket = |entry: &[Value]| {
        let hash = entry[0].hash_code() as u32;
        (hash ^ hash >> 16) % buckets
    };
    let mut pairs: Vec<(u32, &[Value])> = entries.chunks_exact(2).map(|entry| (bucket(entry), entry)).collect();
    base::sort_by(&mut pairs, |a, b| a.0.cmp(&b.0));
    let mut map: Vec<Value> = Vec::new();
    for same in pairs.chunk_by(|a, b| a.0 == b.0) {
        let start = map.len();
        for (_, entry) in same {
            match map[start..].chunks_exact_mut(2).find(|other| other[0] == entry[0]) {
                Some(other) => other[1] = entry[1].clone(),
                None => map.extend_from_slice(entry),
            }
        }
    }
    Value::Map(map.into())
}

/// The fields of a line of CSV. Inside quotes, two quotes are one, and `escape` makes a quote or itself plain.
pub fn csv_split(line: &[u8], separator: u8, quote: u8, escape: Option<u8>) -> Vec<Vec<u8>> {
    let (mut fields, mut field, mut is_quoted, mut rest) = (Vec::new(), Vec::new(), false, line);
    while let Some(&byte) = rest.split_off_first() {
        let is_escape = Some(byte) == escape && byte != quote;
        match rest.first() {
            Some(&next)
                if is_quoted && (next == quote && byte == quote || is_escape && (next == quote || next == byte)) =>
            {
                field.extend(rest.split_off_first());
            }
            _ if byte == quote => is_quoted = !is_quoted,
            _ if byte == separator && !is_quoted => fields.push(core::mem::take(&mut field)),
            _ if is_escape => {}
            _ => field.push(byte),
        }
    }
    fields.push(field);
    fields
}

/// Whether a quote is still open at the end.
pub fn csv_continues(line: &[u8], quote: u8) -> bool {
    memchr::memchr_iter(quote, line).count() % 2 == 1
}

/// The characters from `start` up to `end`, as far as there are any.
pub fn substring(text: &str, start: usize, end: usize) -> String {
    text.chars().take(end).skip(start).collect()
}
