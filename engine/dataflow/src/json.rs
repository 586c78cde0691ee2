//! JSON, for Pig's loader and Hive's SerDe and functions, and for how Hive prints its complex values.
//!
//! This reads straight into [`Value`]s, with no tree between, and keeps the order of an object's keys.

use crate::{Dialect, Type, Value};
use alloc::{format, string::String, vec::Vec};
use base::limits::NESTING;

/// An object is a map, an array a bag, and a number a long or a double. `None` if the text is not JSON.
pub fn parse(text: &str) -> Option<Value> {
    let mut rest = text;
    read(&mut rest, NESTING).filter(|_| rest.trim().is_empty())
}

fn eat(rest: &mut &str, mark: char) -> bool {
    rest.trim_start().strip_prefix(mark).map(|after| *rest = after).is_some()
}

fn read(rest: &mut &str, depth: usize) -> Option<Value> {
    let (depth, mut items) = (depth.checked_sub(1)?, Vec::new());
    if eat(rest, '"') {
        return string(rest).map(Value::text);
    }
    let close = match (eat(rest, '{'), rest.trim_start()) {
        (true, _) => '}',
        _ if eat(rest, '[') => ']',
        (_, text) => {
            let word;
            (word, *rest) = text.split_at(text.find([',', '}', ']', ' ', '\t', '\r', '\n']).unwrap_or(text.len()));
            let double = || word.parse::<f64>().ok().filter(|_| word.ends_with(|last: char| last.is_ascii_digit()));
            return match word {
                "null" => Some(Value::Null),
                "true" | "false" => Some((word == "true").into()),
                _ => word.parse::<i64>().ok().map(Value::Long).or_else(|| double().map(Value::Double)),
            };
        }
    };
    while !eat(rest, close) {
        (items.is_empty() || eat(rest, ',')).then_some(())?;
        if close == '}' {
            items.push(read(rest, depth).filter(|key| matches!(key, Value::Text(_)) && eat(rest, ':'))?);
        }
        items.push(read(rest, depth)?);
    }
    Some(if close == '}' { Value::Map(items.into()) } else { Value::bag(items) })
}

fn string(rest: &mut &str) -> Option<String> {
    let mut units = Vec::new();
    loop {
        let (plain, special) = rest.split_at(rest.find(['"', '\\'])?);
        units.extend(plain.encode_utf16());
        *rest = &special[1..];
        if special.starts_with('"') {
            return Some(String::from_utf16_lossy(&units));
        }
        let (unit, length) = match *rest.as_bytes().first()? {
            b'u' => (u16::from_str_radix(rest.get(1..5)?, 16).ok()?, 5),
            letter => (b"\"\\/\x08\x0C\n\r\t"[memchr::memchr(letter, b"\"\\/bfnrt")?].into(), 1),
        };
        units.push(unit);
        *rest = &rest[length..];
    }
}

/// A parsed value as one of this type. An object's keys name a tuple's fields, in any letter case.
pub fn coerce(value: &Value, kind: &Type, dialect: Dialect) -> Value {
    let each = |kinds: &[&Type]| -> Vec<Value> {
        value.items().iter().zip(kinds.iter().cycle()).map(|(item, kind)| coerce(item, kind, dialect)).collect()
    };
    match (value, kind) {
        (Value::Map(entries), Type::Tuple(fields)) => {
            let find = |name: &str| {
                entries.chunks_exact(2).find(|entry| entry[0].as_bytes().eq_ignore_ascii_case(name.as_bytes()))
            };
            let field =
                |field: &crate::Field| find(&field.name).map(|entry| coerce(&entry[1], &field.kind, dialect)).into();
            Value::tuple(fields.iter().map(field).collect())
        }
        (Value::Map(_), Type::Map(key, item)) => Value::Map(each(&[key, item]).into()),
        (Value::Bag(_), Type::Bag(item)) => Value::bag(each(&[item])),
        (Value::Map(_) | Value::Bag(_) | Value::Boolean(_), Type::Text | Type::Bytes) => {
            let mut text = Vec::new();
            write(value, &Type::Null, dialect, &mut text);
            kind.parse(&text, dialect)
        }
        (Value::Long(_) | Value::Double(_), Type::Bytes) => Value::bytes(value.shown(dialect).as_bytes()),
        _ => kind.cast(value, dialect),
    }
}

/// Appends a value. Its type gives the names of tuples' fields, and may be `Type::Null` if it has none.
pub fn write(value: &Value, kind: &Type, dialect: Dialect, out: &mut Vec<u8>) {
    match value {
        Value::Null => out.extend_from_slice(b"null"),
        Value::Tuple(items) | Value::Map(items) | Value::Bag(items) => {
            let [open, close] = if let Value::Bag(_) = value { *b"[]" } else { *b"{}" };
            out.push(open);
            for (at, item) in items.iter().enumerate() {
                out.extend((at > 0).then_some(if at % 2 == 1 && matches!(value, Value::Map(_)) { b':' } else { b',' }));
                let field = if let Type::Tuple(fields) = kind { fields.get(at) } else { None };
                if let Value::Tuple(_) = value {
                    quote(field.map_or(format!("col{}", at + 1), |field| field.name.clone()).as_bytes(), out);
                    out.push(b':');
                }
                let inner = match kind {
                    Type::Bag(inner) | Type::Map(_, inner) => inner,
                    _ => field.map_or(&Type::Null, |field| &field.kind),
                };
                write(item, inner, dialect, out);
            }
            out.push(close);
        }
        _ if matches!(value.family(), 3 | 4) => quote(value.shown(dialect).as_bytes(), out),
        _ => value.show(dialect, out),
    }
}

fn quote(text: &[u8], out: &mut Vec<u8>) {
    out.push(b'"');
    for &byte in text {
        match memchr::memchr(byte, b"\"\\\x08\x0C\n\r\t") {
            Some(at) => out.extend([b'\\', b"\"\\bfnrt"[at]]),
            None if byte < b' ' => out.extend(format!("\\u{byte:04x}").bytes()),
            None => out.push(byte),
        }
    }
    out.push(b'"');
}
