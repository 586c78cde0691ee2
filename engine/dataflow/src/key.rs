//! Keys as bytes that sort as the values do, so that the shuffle never has to look inside them.

use crate::{Decimal, Dialect, SortKey, Value};
use alloc::vec::Vec;

/// For the keys of GROUP, JOIN or DISTINCT, where order is only a side effect.
pub fn push_groups(keys: &[Value], dialect: Dialect, out: &mut Vec<u8>) {
    for key in keys {
        match dialect {
            Dialect::Pig => push_serialised(key, keys.len() > 1, out),
            Dialect::Hive => push(key, out),
        }
    }
}

/// Pig compares keys as it has serialised them. So short texts come first, negative numbers after the others, and
/// null last. In a tuple each field starts with a code for its type, of which whole numbers have one for each size.
fn push_serialised(value: &Value, is_field: bool, out: &mut Vec<u8>) {
    match value {
        Value::Null => out.push(27),
        Value::Text(text) | Value::Bytes(text) => {
            push_whole(6, text.len() as i64, out);
            out.extend_from_slice(text);
        }
        Value::Int(_) | Value::Long(_) => {
            let number = value.as_long().unwrap_or_default();
            let fits = |bits: u32| matches!(number >> (bits - 1), 0 | -1);
            let size =
                [number == 0, number == 1, fits(8), fits(16), fits(32)].iter().take_while(|fits| !**fits).count();
            let codes = if let Value::Int(_) = value { [4, 5, 7, 6, 3, 3] } else { [34, 35, 31, 32, 33, 8] };
            out.push(if is_field { codes[size] } else { 3 });
            push_whole(if number < 0 { 32 } else { 0 }, number, out);
        }
        Value::Float(_) | Value::Double(_) => {
            out.push(10);
            out.extend((value.as_double().unwrap_or_default() + 0.0).to_be_bytes());
        }
        Value::Tuple(items) | Value::Bag(items) | Value::Map(items) => {
            out.push(26);
            push_whole(0, items.len() as i64, out);
            items.iter().for_each(|item| push_serialised(item, true, out));
        }
        _ => {
            out.push(1);
            push(value, out);
        }
    }
}

pub fn push_sorted(value: &Value, key: &SortKey, out: &mut Vec<u8>) {
    let start = out.len();
    push(value, out);
    if value.is_null() {
        out[start] = if key.nulls_first { 0 } else { u8::MAX };
    } else if key.is_descending {
        out[start..].iter_mut().for_each(|byte| *byte = !*byte);
    }
}

/// The first byte tells the family, with 32 codes for each.
fn push(value: &Value, out: &mut Vec<u8>) {
    let tag = value.family() * 32;
    match value {
        Value::Null => out.push(tag),
        Value::Text(text) | Value::Bytes(text) => {
            // 0 ends the text, so 0 and 1 inside it are escaped.
            out.push(tag);
            if text.iter().all(|byte| *byte > 1) {
                out.extend_from_slice(text);
            } else {
                text.iter().for_each(|&byte| if byte > 1 { out.push(byte) } else { out.extend([1, byte + 1]) });
            }
            out.push(0);
        }
        Value::Float(_) | Value::Double(_) => {
            let number = value.as_double().filter(|number| !number.is_nan()).unwrap_or(f64::NAN);
            let bits = (number + 0.0).to_bits();
            out.push(tag + 20);
            out.extend((if bits >> 63 == 0 { bits | 1 << 63 } else { !bits }).to_be_bytes());
        }
        Value::Decimal(number) => {
            let fraction = Decimal::new(number.units % 10_i128.pow(number.scale.min(38).into()), number.scale);
            out.push(tag + 21);
            for part in [number.truncate(), fraction.rescale(38).map_or(0, |fraction| fraction.units)] {
                out.extend((part ^ i128::MIN).to_be_bytes());
            }
        }
        Value::Tuple(items) | Value::Bag(items) | Value::Map(items) => {
            out.push(tag);
            for item in items.iter() {
                out.push(1);
                push(item, out);
            }
            out.push(0);
        }
        _ => push_whole(tag, value.as_long().unwrap_or_default(), out),
    }
    if let Value::Timestamp(_, nanos) = value {
        push_whole(0, (*nanos).into(), out);
    }
}

/// Only the bytes that it needs, after a code for their number: short keys are told apart by their prefixes alone.
fn push_whole(tag: u8, number: i64, out: &mut Vec<u8>) {
    let length = 8 - (if number < 0 { !number } else { number }).leading_zeros() as u8 / 8;
    out.push(tag + if number < 0 { 8 - length } else { 9 + length });
    out.extend_from_slice(&number.to_be_bytes()[usize::from(8 - length)..]);
}

/// The reducer that Java's `hashCode` sends these keys to.
pub fn partition(keys: &[Value], dialect: Dialect, reducers: u32) -> u32 {
    let hash = match (keys, dialect) {
        ([Value::Text(text) | Value::Bytes(text)], Dialect::Pig) => hash_bytes(1, text),
        ([key], _) => key.hash_code(),
        (_, Dialect::Pig) => combine(17, &mut keys.iter().filter(|key| !key.is_null()).map(Value::hash_code)),
        (_, Dialect::Hive) => combine(0, &mut keys.iter().map(Value::hash_code)),
    };
    (hash & i32::MAX) as u32 % reducers
}

fn combine(seed: i32, hashes: &mut dyn Iterator<Item = i32>) -> i32 {
    hashes.fold(seed, |all, hash| all.wrapping_mul(31).wrapping_add(hash))
}

fn hash_bytes(seed: i32, bytes: &[u8]) -> i32 {
    combine(seed, &mut bytes.iter().map(|byte| (*byte as i8).into()))
}

impl Value {
    /// Java's.
    pub fn hash_code(&self) -> i32 {
        let fold = |bits: i64| (bits ^ bits >> 32) as i32;
        match self {
            Self::Int(number) => *number,
            Self::Float(number) => number.to_bits() as i32,
            Self::Double(number) => fold(number.to_bits() as i64),
            Self::Text(text) => combine(0, &mut text.to_str().encode_utf16().map(i32::from)),
            Self::Bytes(bytes) => hash_bytes(1, bytes),
            Self::Tuple(items) | Self::Bag(items) | Self::Map(items) => {
                combine(17, &mut items.iter().filter(|item| !item.is_null()).map(Self::hash_code))
            }
            _ => fold(self.as_long().unwrap_or_default()),
        }
    }
}
