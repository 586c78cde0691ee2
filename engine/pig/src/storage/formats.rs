//! Lines of JSON and of CSV.

use alloc::{string::String, vec::Vec};
use dataflow::functions::{csv_continues, csv_split, hash_map};
use dataflow::{Columns, Decoder, Dialect::Pig, Encoder, Result, Row, Type, Value, json};

/// One object on each line. It holds the type of a row.
pub struct Json(pub Type);

impl Decoder for Json {
    /// A line that does not fit the schema is a row of nulls.
    fn decode(&self, line: &[u8], _: Columns, row: &mut Row) -> Result<bool> {
        let object = json::parse(&String::from_utf8_lossy(line)).and_then(|object| fit(&object, &self.0));
        row.extend_from_slice(object.unwrap_or_default().items());
        Ok(true)
    }
}

/// Pig takes an object's values in order, and never looks at their keys.
fn fit(value: &Value, kind: &Type) -> Option<Value> {
    let values = || value.items().iter().skip(1).step_by(2);
    Some(match (value, kind) {
        (Value::Null, _) => Value::Null,
        (Value::Map(_), Type::Tuple(fields)) => {
            let mut row =
                values().zip(&**fields).map(|(value, field)| fit(value, &field.kind)).collect::<Option<Row>>()?;
            row.resize(fields.len(), Value::Null);
            Value::tuple(row)
        }
        (Value::Map(entries), Type::Map(_, kind)) => {
            let kind = if **kind == Type::Null { &Type::Text } else { kind };
            hash_map(
                entries
                    .chunks_exact(2)
                    .flat_map(|entry| [entry[0].clone(), json::coerce(&entry[1], kind, Pig)])
                    .collect(),
            )
        }
        (Value::Bag(items), Type::Bag(kind)) => {
            let wrapped = |item: &Value| {
                if let Value::Map(_) = item { item.clone() } else { Value::Map([Value::Null, item.clone()].into()) }
            };
            Value::bag(items.iter().map(|item| fit(&wrapped(item), kind)).collect::<Option<_>>()?)
        }
        (Value::Map(_) | Value::Bag(_), _) | (_, Type::Tuple(_) | Type::Bag(_) | Type::Map(..)) => return None,
        (Value::Text(_) | Value::Boolean(_), Type::Int | Type::Long | Type::Float | Type::Double) => return None,
        (_, Type::Null) => json::coerce(value, &Type::Bytes, Pig),
        _ => json::coerce(value, kind, Pig),
    })
}

/// Pig writes every value of a map as text.
fn quoted(value: &Value) -> Value {
    let text = |item: &Value| (!item.is_null()).then(|| item.shown(Pig)).into();
    match value {
        Value::Map(entries) => Value::Map(entries.iter().map(text).collect()),
        Value::Tuple(fields) => Value::Tuple(fields.iter().map(quoted).collect()),
        Value::Bag(tuples) => Value::Bag(tuples.iter().map(quoted).collect()),
        _ => value.clone(),
    }
}

impl Encoder for Json {
    fn encode(&self, row: &[Value], out: &mut Vec<u8>) -> Result<()> {
        json::write(&quoted(&Value::Tuple(row.into())), &self.0, Pig, out);
        Ok(())
    }
}

pub struct Csv {
    pub delimiter: u8,
    pub is_multiline: bool,
    pub is_windows: bool,
}

impl Decoder for Csv {
    fn decode(&self, line: &[u8], _: Columns, row: &mut Row) -> Result<bool> {
        row.extend(csv_split(line, self.delimiter, b'"', None).iter().map(|field| Value::bytes(field)));
        Ok(true)
    }

    fn continues(&self, line: &[u8]) -> bool {
        self.is_multiline && csv_continues(line, b'"')
    }
}

impl Csv {
    pub fn write(&self, row: &[Value], out: &mut Vec<u8>) {
        for (index, value) in row.iter().enumerate() {
            let text = value.shown(Pig);
            let is_quoted =
                text.bytes().any(|byte| byte == self.delimiter || byte == b'"' || byte == b'\n' && self.is_multiline);
            let quote = if is_quoted { "\"" } else { "" };
            out.extend((index > 0).then_some(self.delimiter));
            out.extend([quote, &text.replace('"', "\"\""), quote].concat().bytes());
        }
        out.extend(self.is_windows.then_some(b'\r'));
    }
}

impl Encoder for Csv {
    fn encode(&self, row: &[Value], out: &mut Vec<u8>) -> Result<()> {
        self.write(row, out);
        Ok(())
    }
}
