//! Writes values back as Ruby, the way a handout would, so that a hint can offer a mended command.

use crate::constants;
use alloc::{format, string::String, vec::Vec};
use ruby::Value;

/// Longer commands are not worth a button.
const MAX_BYTES: usize = 2000;

/// `put 't', 'r', 'f:a', 5`. `None` if an argument, such as a Java object, has no literal.
pub fn command(name: &str, args: &[Value]) -> Option<String> {
    let text = format!("{name} {}", list(args, 0)?);
    (text.len() <= MAX_BYTES).then_some(text)
}

/// A string literal, in single quotes where those will do.
pub fn quoted(bytes: impl AsRef<[u8]>) -> String {
    let bytes = bytes.as_ref();
    match str::from_utf8(bytes) {
        Ok(text) if text.contains(char::is_control) => Value::binary(bytes).inspect(),
        Ok(text) if !text.contains(['\'', '\\']) => format!("'{text}'"),
        _ => Value::str(bytes).inspect(),
    }
}

fn list(values: &[Value], depth: u32) -> Option<String> {
    Some(values.iter().map(|value| literal(value, depth)).collect::<Option<Vec<_>>>()?.join(", "))
}

fn literal(value: &Value, depth: u32) -> Option<String> {
    match value {
        // Options nest no deeper, and an array may hold itself.
        _ if depth > 2 => None,
        Value::Str(text) => Some(quoted(&*text.bytes())),
        Value::Array(items) if items.len() <= 100 => Some(format!("[{}]", list(&items.to_vec(), depth + 1)?)),
        Value::Hash(hash) if hash.len() <= 100 => {
            let entry = |(key, value): &(Value, Value)| {
                let key = match key {
                    Value::Str(name) if constants::value(&name.text()).is_some() => name.text(),
                    _ => literal(key, depth + 1)?,
                };
                Some(format!("{key} => {}", literal(value, depth + 1)?))
            };
            Some(format!("{{{}}}", hash.entries().iter().map(entry).collect::<Option<Vec<_>>>()?.join(", ")))
        }
        Value::Nil | Value::Bool(_) | Value::Int(_) | Value::Float(_) | Value::Symbol(_) => Some(value.inspect()),
        _ => None,
    }
}
