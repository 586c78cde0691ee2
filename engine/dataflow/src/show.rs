//! Values as text, and Pig's brackets read back.

use crate::{Dialect, Type, Value};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use base::{limits::NESTING, strftime};

impl Value {
    /// Appends a scalar as the language prints it. Tuples, bags and maps get Pig's brackets; Hive's are in `json`.
    pub fn show(&self, dialect: Dialect, out: &mut Vec<u8>) {
        let shown = match self {
            Self::Text(text) | Self::Bytes(text) => return out.extend_from_slice(text),
            Self::Int(_) | Self::Long(_) => return mapreduce::writable::push_decimal(out, self.as_long().unwrap_or(0)),
            Self::Null if dialect == Dialect::Pig => return,
            Self::Null => "NULL".into(),
            Self::Boolean(truth) => truth.to_string(),
            Self::Float(number) => java_text::float(*number),
            Self::Double(number) => java_text::double(*number),
            Self::Decimal(number) => number.to_string(),
            Self::Date(millis) => strftime("%Y-%m-%d", *millis),
            Self::Timestamp(millis, nanos) => {
                let fraction = format!(".{:03}{nanos:06}", millis.rem_euclid(1000));
                strftime("%Y-%m-%d %H:%M:%S", *millis) + fraction.trim_end_matches('0').trim_end_matches('.')
            }
            Self::DateTime(millis, minutes) => {
                let time = strftime("%Y-%m-%dT%H:%M:%S", millis.saturating_add(i64::from(*minutes) * 60_000));
                let zone = format!(
                    "{}{:02}:{:02}",
                    if *minutes < 0 { '-' } else { '+' },
                    minutes.abs() / 60,
                    minutes.abs() % 60
                );
                format!("{time}.{:03}{}", millis.rem_euclid(1000), if *minutes == 0 { "Z" } else { &zone })
            }
            Self::Tuple(items) | Self::Bag(items) | Self::Map(items) => {
                let [open, close, inner] = *match self {
                    Self::Tuple(_) => b"(),",
                    Self::Bag(_) => b"{},",
                    _ => b"[]#",
                };
                out.push(open);
                for (at, item) in items.iter().enumerate() {
                    out.extend((at > 0).then_some(if at % 2 == 1 { inner } else { b',' }));
                    item.show(dialect, out);
                }
                return out.push(close);
            }
        };
        out.extend_from_slice(shown.as_bytes());
    }

    pub fn shown(&self, dialect: Dialect) -> String {
        let mut out = Vec::new();
        self.show(dialect, &mut out);
        String::from_utf8_lossy(&out).into()
    }
}

/// Reads `(1,a)`, `{(1),(2)}` or `[key#value]`.
pub(crate) fn read_nested(kind: &Type, text: &[u8]) -> Option<Value> {
    let inside = |[open, close]: &[u8; 2]| split(text.strip_prefix(&[*open])?.strip_suffix(&[*close])?);
    let read = |kind: &Type, text: &[u8]| if text.is_empty() { Value::Null } else { kind.parse(text, Dialect::Pig) };
    Some(match kind {
        Type::Tuple(fields) => {
            let parts = inside(b"()")?;
            let count = if fields.is_empty() { parts.len() } else { fields.len() };
            // Here, unlike in a line or a map, an empty text is not null.
            let field = |at| {
                let kind = fields.get(at).map_or(&Type::Bytes, |field: &crate::Field| &field.kind);
                let part = parts.get(at).copied().or((at == 0).then_some(&[][..]));
                part.map(|part| kind.parse(part, Dialect::Pig)).into()
            };
            Value::tuple((0..count).map(field).collect())
        }
        Type::Bag(item) => Value::bag(inside(b"{}")?.iter().map(|part| read(item, part)).collect()),
        Type::Map(_, item) => {
            let mut entries = Vec::new();
            for entry in inside(b"[]")? {
                let at = memchr::memchr(b'#', entry)?;
                entries.extend([Value::text(&entry[..at]), read(item, &entry[at + 1..])]);
            }
            crate::functions::hash_map(entries)
        }
        _ => return None,
    })
}

/// Cuts at the commas that are in no bracket.
fn split(text: &[u8]) -> Option<Vec<&[u8]>> {
    let (mut depth, mut deepest) = (0, 0);
    let is_comma = |byte: &u8| {
        depth += i32::from(b"({[".contains(byte)) - i32::from(b")}]".contains(byte));
        deepest = deepest.max(depth);
        *byte == b',' && depth == 0
    };
    let parts = if text.is_empty() { Vec::new() } else { text.split(is_comma).collect() };
    (deepest < NESTING as i32).then_some(parts)
}
