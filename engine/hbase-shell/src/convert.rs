//! Converters, which show bytes as something else: `'hits:total:toLong'`, or `FORMATTER => 'toString'`.
//!
//! HBase does not know what type a value has. A converter is the name of a method of Java's `Bytes` class, and the
//! reader's own claim about what the bytes mean.

use crate::{arguments::illegal, layout::push_display};
use alloc::{format, string::String, vec::Vec};
use ruby::{Exception, Result, Value};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Converter {
    #[default]
    StringBinary,
    String,
    Hex,
    Boolean,
    Short,
    Int,
    Long,
    Float,
    Double,
}

impl Converter {
    pub const NAMED: [(&str, Self); 9] = [
        ("toString", Self::String),
        ("toLong", Self::Long),
        ("toInt", Self::Int),
        ("toDouble", Self::Double),
        ("toFloat", Self::Float),
        ("toShort", Self::Short),
        ("toBoolean", Self::Boolean),
        ("toHex", Self::Hex),
        ("toStringBinary", Self::StringBinary),
    ];

    pub fn find(method: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(name, _)| *name == method).map(|(_, converter)| *converter)
    }

    /// Reads `toInt`, or the long form `c(org.apache.hadoop.hbase.util.Bytes).toInt`.
    pub fn parse(text: &str) -> Result<Self> {
        let method = text.strip_prefix("c(org.apache.hadoop.hbase.util.Bytes).").unwrap_or(text);
        if method.starts_with("c(") || method == "toBigDecimal" {
            return Err(Exception::unsupported(format!("The converter {method}")));
        }
        let unknown = || format!("undefined method `{method}' for class `#<Class:0x5c8b10b4>'");
        Self::find(method).ok_or_else(|| Exception::new("NameError", unknown()))
    }

    /// Appends the text of [`Self::apply`].
    pub fn push(self, out: &mut Vec<u8>, bytes: &[u8]) -> Result<()> {
        match self {
            Self::StringBinary => base::bytes::push_string_binary(out, bytes),
            Self::String => out.extend_from_slice(String::from_utf8_lossy(bytes).as_bytes()),
            Self::Hex => bytes.iter().for_each(|byte| push_display(out, format_args!("{byte:02x}"))),
            _ => self.apply(bytes)?.write_to(out),
        }
        Ok(())
    }

    pub fn apply(self, bytes: &[u8]) -> Result<Value> {
        Ok(match self {
            Self::StringBinary | Self::String | Self::Hex => {
                let mut text = Vec::new();
                self.push(&mut text, bytes)?;
                Value::str(text)
            }
            Self::Boolean if bytes.len() != 1 => return Err(illegal(format!("Array has wrong size: {}", bytes.len()))),
            Self::Boolean => Value::Bool(bytes[0] != 0),
            Self::Short => Value::Int(i16::from_be_bytes(first(bytes)?).into()),
            Self::Int => Value::Int(i32::from_be_bytes(first(bytes)?).into()),
            Self::Long => Value::Int(i64::from_be_bytes(first(bytes)?)),
            Self::Float => Value::Float(f32::from_be_bytes(first(bytes)?).into()),
            Self::Double => Value::Float(f64::from_be_bytes(first(bytes)?)),
        })
    }
}

/// Java reads as many bytes as the number needs, and ignores the rest.
fn first<const N: usize>(bytes: &[u8]) -> Result<[u8; N]> {
    let too_few = || illegal(format!("offset (0) + length ({N}) exceed the capacity of the array: {}", bytes.len()));
    bytes.first_chunk().copied().ok_or_else(too_few)
}
