//! Keys and values as Hadoop serialises them.
//!
//! A number is its big-endian bytes, and a `Text` is its length and then its UTF-8: `hi` is `02 68 69`. Records are
//! sorted and moved in this form, so that no object is ever made of them. Bytes that are too few read as zero or empty.

use crate::cells;
use alloc::{
    format,
    rc::Rc,
    string::{String, ToString},
    vec::Vec,
};
use base::bytes::to_string_binary;
use core::cmp::Ordering;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Null,
    Boolean,
    Int,
    Long,
    Float,
    Double,
    Text,
    Bytes,
    ImmutableBytes,
    Result,
    Put,
    /// Any other class, by name. Its bytes mean nothing here.
    Other(Rc<str>),
}

const CLASSES: [(Type, &str); 11] = [
    (Type::Null, "io.NullWritable"),
    (Type::Boolean, "io.BooleanWritable"),
    (Type::Int, "io.IntWritable"),
    (Type::Long, "io.LongWritable"),
    (Type::Float, "io.FloatWritable"),
    (Type::Double, "io.DoubleWritable"),
    (Type::Text, "io.Text"),
    (Type::Bytes, "io.BytesWritable"),
    (Type::ImmutableBytes, "hbase.io.ImmutableBytesWritable"),
    (Type::Result, "hbase.client.Result"),
    (Type::Put, "hbase.client.Put"),
];

impl Type {
    pub fn named(class: &str) -> Self {
        let known = CLASSES.into_iter().find(|(_, name)| class.strip_prefix("org.apache.hadoop.") == Some(name));
        known.map_or_else(|| Self::Other(class.into()), |(kind, _)| kind)
    }

    pub fn class_name(&self) -> String {
        match self {
            Self::Other(class) => class.to_string(),
            _ => CLASSES.iter().filter(|(kind, _)| kind == self).flat_map(|of| ["org.apache.hadoop.", of.1]).collect(),
        }
    }

    /// Appends what Java's `toString` gives.
    pub fn show(&self, wire: &[u8], out: &mut Vec<u8>) {
        let shown = match self {
            Self::Text => return out.extend_from_slice(text(wire)),
            Self::Int => return push_decimal(out, int(wire).into()),
            Self::Long => return push_decimal(out, long(wire)),
            Self::Null => "(null)".into(),
            Self::Boolean => (wire != [0]).to_string(),
            Self::Float => java_text::float(f32::from_bits(int(wire) as u32)),
            Self::Double => java_text::double(f64::from_bits(long(wire) as u64)),
            Self::Result | Self::Put => {
                let show = |cell: cells::Cell| {
                    let [row, family, qualifier] = [cell.row, cell.family, cell.qualifier].map(to_string_binary);
                    let (time, kind, length) = (cell.timestamp, cell.kind, cell.value.len());
                    format!("{row}/{family}:{qualifier}/{time}/{kind:?}/vlen={length}/seqid=0")
                };
                format!("keyvalues={{{}}}", cells::read(wire).map(show).collect::<Vec<_>>().join(", "))
            }
            _ => self.payload(wire).iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(" "),
        };
        out.extend_from_slice(shown.as_bytes());
    }

    /// Java's `hashCode`.
    pub fn hash(&self, wire: &[u8]) -> i32 {
        match self {
            Self::Null => 0,
            Self::Boolean => (wire == [0]).into(),
            Self::Int | Self::Float => int(wire),
            Self::Long | Self::Double => long(wire) as i32,
            _ => hash_bytes(self.payload(wire)),
        }
    }

    pub fn compare(&self, a: &[u8], b: &[u8]) -> Ordering {
        if self.is_number() { self.prefix(a).cmp(&self.prefix(b)) } else { self.payload(a).cmp(self.payload(b)) }
    }

    pub(crate) fn is_number(&self) -> bool {
        matches!(self, Self::Int | Self::Long | Self::Float | Self::Double)
    }

    /// A number that sorts as the key does: all of a number, or else seven bytes and then the length, up to eight.
    pub(crate) fn prefix(&self, wire: &[u8]) -> u64 {
        const SIGN: u64 = 1 << 63;
        let float = |bits: u64| if bits < SIGN { bits | SIGN } else { !bits };
        match self {
            Self::Int => i64::from(int(wire)) as u64 ^ SIGN,
            Self::Long => long(wire) as u64 ^ SIGN,
            Self::Float => float((int(wire) as u64) << 32),
            Self::Double => float(long(wire) as u64),
            _ => {
                let bytes = self.payload(wire);
                base::bytes::head(bytes) & !0xFF | bytes.len().min(8) as u64
            }
        }
    }

    fn payload<'a>(&self, wire: &'a [u8]) -> &'a [u8] {
        match self {
            Self::Text => text(wire),
            Self::Bytes | Self::ImmutableBytes => bytes(wire),
            _ => wire,
        }
    }
}

pub fn hash_bytes(bytes: &[u8]) -> i32 {
    bytes.iter().fold(1, |hash, &byte| hash.wrapping_mul(31).wrapping_add((byte as i8).into()))
}

#[inline]
pub fn int(wire: &[u8]) -> i32 {
    wire.first_chunk().map_or(0, |bytes| i32::from_be_bytes(*bytes))
}

#[inline]
pub fn long(wire: &[u8]) -> i64 {
    wire.first_chunk().map_or(0, |bytes| i64::from_be_bytes(*bytes))
}

#[inline]
pub fn text(wire: &[u8]) -> &[u8] {
    wire.get(read_length(wire).1..).unwrap_or_default()
}

/// Replaces `out` with a `Text`.
#[inline]
pub fn set_text(out: &mut Vec<u8>, text: &[u8]) {
    out.clear();
    push_text(out, text);
}

/// What a `BytesWritable` or an `ImmutableBytesWritable` holds.
pub fn bytes(wire: &[u8]) -> &[u8] {
    wire.get(4..).unwrap_or_default()
}

pub fn set_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
    out.clear();
    out.extend_from_slice(&(bytes.len() as u32).to_be_bytes());
    out.extend_from_slice(bytes);
}

#[inline]
pub fn push_text(out: &mut Vec<u8>, text: &[u8]) {
    push_length(out, text.len());
    out.extend_from_slice(text);
}

/// Hadoop's `VInt`: one byte up to 127, or else a byte that tells how many follow.
#[inline]
pub(crate) fn push_length(out: &mut Vec<u8>, length: usize) {
    if length < 128 {
        return out.push(length as u8);
    }
    let zeros = (length as u32).leading_zeros() as usize / 8;
    out.push(140 + zeros as u8);
    out.extend_from_slice(&(length as u32).to_be_bytes()[zeros..]);
}

/// The `VInt` at the start, and how many bytes it takes.
#[inline]
pub(crate) fn read_length(wire: &[u8]) -> (usize, usize) {
    match wire {
        [] => (0, 1),
        [first @ 140..=143, rest @ ..] => {
            let count = usize::from(144 - first);
            (rest.iter().take(count).fold(0, |length, &byte| length << 8 | usize::from(byte)), 1 + count)
        }
        [first, ..] => ((*first).into(), 1),
    }
}

pub fn push_decimal(out: &mut Vec<u8>, number: i64) {
    out.extend_from_slice(base::bytes::decimal(number, &mut [0; 20]));
}
