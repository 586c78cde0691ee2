//! Rows as bytes: in the shuffle, between jobs, and in the files of binary tables.
//!
//! A row is its number of values and then each value: a tag, and its numbers as zigzag varints. Files hold these
//! bytes, so a tag never changes its meaning.

use crate::{Decimal, Result, Row, Text, Value, fail};
use alloc::vec::Vec;
use base::limits::NESTING;

/// The class that a SequenceFile of rows names. Its last digit is the format's version.
pub const CLASS: &str = "biglab.Row1";

pub fn push_row(row: &[Value], out: &mut Vec<u8>) {
    push_number(row.len() as i64, out);
    for value in row {
        let mut tagged = |tag: u8, number: i64| {
            out.push(tag);
            push_number(number, out);
        };
        match value {
            Value::Null => out.push(0),
            Value::Boolean(truth) => tagged(1, (*truth).into()),
            Value::Int(number) => tagged(2, (*number).into()),
            Value::Long(number) => tagged(3, *number),
            Value::Float(number) => tagged(4, number.to_bits().into()),
            Value::Double(number) => tagged(5, number.to_bits() as i64),
            Value::Decimal(number) => {
                tagged(6, number.scale.into());
                [number.units >> 64, number.units].into_iter().for_each(|half| push_number(half as i64, out));
            }
            Value::Text(text) | Value::Bytes(text) => {
                tagged(7 + u8::from(matches!(value, Value::Bytes(_))), text.len() as i64);
                out.extend_from_slice(text);
            }
            Value::Date(millis) => tagged(9, *millis),
            Value::Timestamp(millis, nanos) => {
                tagged(10, *millis);
                push_number((*nanos).into(), out);
            }
            Value::DateTime(millis, minutes) => {
                tagged(11, *millis);
                push_number((*minutes).into(), out);
            }
            Value::Map(items) | Value::Tuple(items) | Value::Bag(items) => {
                out.push(7 + value.family());
                push_row(items, out);
            }
        }
    }
}

/// Takes a row off the front of `bytes`, and appends its values to `row`.
pub fn read_row(bytes: &mut &[u8], row: &mut Row) -> Result<()> {
    read_values(bytes, row, NESTING).map_or_else(|| fail("java.io.IOException", "Malformed row in a binary file"), Ok)
}

fn read_values(bytes: &mut &[u8], row: &mut Row, depth: usize) -> Option<()> {
    for _ in 0..take_number(bytes)? {
        let tag = *bytes.split_off_first()?;
        let number = if let 1..12 = tag { take_number(bytes)? } else { 0 };
        row.push(match tag {
            0 => Value::Null,
            1 => Value::Boolean(number != 0),
            2 => Value::Int(number as i32),
            3 => Value::Long(number),
            4 => Value::Float(f32::from_bits(number as u32)),
            5 => Value::Double(f64::from_bits(number as u64)),
            6 => {
                let units = i128::from(take_number(bytes)?) << 64 | i128::from(take_number(bytes)? as u64);
                Value::Decimal(Decimal::new(units, number.clamp(0, 38) as u8))
            }
            7 => Value::Text(Text::new(bytes.split_off(..number.try_into().ok()?)?)),
            8 => Value::Bytes(Text::new(bytes.split_off(..number.try_into().ok()?)?)),
            9 => Value::Date(number),
            10 => Value::Timestamp(number, take_number(bytes)? as u32),
            11 => Value::DateTime(number, take_number(bytes)?.clamp(-1440, 1440) as i16),
            _ => {
                let mut items = Vec::new();
                read_values(bytes, &mut items, depth.checked_sub(1)?)?;
                [Value::Map, Value::Tuple, Value::Bag].get(usize::from(tag - 12))?(items.into())
            }
        });
    }
    Some(())
}

#[inline]
fn push_number(number: i64, out: &mut Vec<u8>) {
    let mut rest = (number << 1 ^ number >> 63) as u64;
    while rest >= 128 {
        out.push(rest as u8 | 128);
        rest >>= 7;
    }
    out.push(rest as u8);
}

#[inline]
fn take_number(bytes: &mut &[u8]) -> Option<i64> {
    let mut number = 0;
    for shift in 0..10 {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 127) << (7 * shift);
        if byte < 128 {
            return Some((number >> 1) as i64 ^ -((number & 1) as i64));
        }
    }
    None
}
