//! Types, and how a value becomes one of another type. What cannot be converted becomes null.

use crate::{Decimal, Dialect, Value, show};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use base::calendar;

const DAY: i64 = 86_400_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Type {
    /// That of the literal null. A cast to it changes nothing.
    #[default]
    Null,
    Boolean,
    Byte,
    Short,
    Int,
    Long,
    Float,
    Double,
    /// Precision and scale. With a precision of 0 a decimal keeps the scale that it has, as in Pig.
    Decimal(u8, u8),
    Text,
    Varchar(u16),
    /// Its values are kept without their padding.
    Char(u16),
    Bytes,
    Date,
    Timestamp,
    DateTime,
    /// With no fields, any tuple.
    Tuple(Rc<[Field]>),
    Bag(Rc<Type>),
    Map(Rc<Type>, Rc<Type>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Field {
    /// Empty if it has none.
    pub name: String,
    pub kind: Type,
}

impl Type {
    pub fn cast(&self, value: &Value, dialect: Dialect) -> Value {
        let all = |kinds: &[&Type]| {
            value.items().iter().zip(kinds.iter().cycle()).map(|(item, kind)| kind.cast(item, dialect)).collect()
        };
        let seconds = || match (value, dialect) {
            (Value::Timestamp(millis, _), _) => Some(*millis as f64 / 1000.0),
            (Value::Boolean(truth), _) => Some(u8::from(*truth).into()),
            (Value::DateTime(millis, _), _) => Some(*millis as f64),
            _ => value.as_double(),
        };
        let whole = || match value {
            Value::Timestamp(millis, _) => Some(millis.div_euclid(1000)),
            Value::Date(_) => None,
            _ => value.as_long(),
        };
        match (self, value) {
            (Self::Null, _) | (_, Value::Null) => value.clone(),
            (Self::Text, Value::Text(text)) => Value::Text(text.clone()),
            (Self::Bytes, Value::Text(text) | Value::Bytes(text)) => Value::Bytes(text.clone()),
            (Self::Boolean, Value::Text(text)) if dialect == Dialect::Hive => {
                let word = text.to_str().to_lowercase();
                (!["", "0", "false", "no", "off"].contains(&word.as_str())).into()
            }
            (Self::Byte | Self::Short | Self::Int | Self::Long, Value::Text(text)) => {
                self.parse(text.trim_ascii(), dialect)
            }
            (_, Value::Text(text) | Value::Bytes(text)) => self.parse(text, dialect),
            (Self::Bytes, _) => value.clone(),
            (Self::Text | Self::Varchar(_) | Self::Char(_), _) => {
                let trimmed = match (value, dialect) {
                    (Value::Decimal(number), Dialect::Hive) => number.trim().into(),
                    (Value::Boolean(truth), Dialect::Hive) => Value::text(if *truth { "TRUE" } else { "FALSE" }),
                    _ => value.clone(),
                };
                self.parse(trimmed.shown(dialect).as_bytes(), dialect)
            }
            (Self::Boolean, _) => seconds().map(|number| number != 0.0).into(),
            (Self::Byte, _) => whole().map(|number| i32::from(number as i8)).into(),
            (Self::Short, _) => whole().map(|number| i32::from(number as i16)).into(),
            (Self::Int, Value::Float(_) | Value::Double(_)) => seconds().map(|number| number as i32).into(),
            (Self::Int, _) => whole().map(|number| number as i32).into(),
            (Self::Long, _) => whole().into(),
            (Self::Float, _) => seconds().map(|number| number as f32).into(),
            (Self::Double, _) => seconds().into(),
            (Self::Decimal(..), Value::Boolean(truth)) => self.cast(&i32::from(*truth).into(), dialect),
            (Self::Decimal(..), _) => self.fit(value.as_decimal().or_else(|| Decimal::parse(&value.shown(dialect)))),
            (Self::Date, Value::Date(millis) | Value::Timestamp(millis, _)) => {
                Value::Date(millis - millis.rem_euclid(DAY))
            }
            (Self::Timestamp, Value::Timestamp(..)) | (Self::DateTime, Value::DateTime(..)) => value.clone(),
            (Self::Timestamp, Value::Float(_) | Value::Double(_) | Value::Decimal(_)) => {
                seconds().map(|seconds| Value::Timestamp(libm::round(seconds * 1000.0) as i64, 0)).into()
            }
            (Self::Timestamp, _) => value.as_long().map(|millis| Value::Timestamp(millis, 0)).into(),
            (Self::DateTime, _) => value.as_long().map(|millis| Value::DateTime(millis, 0)).into(),
            (Self::Tuple(fields), Value::Tuple(_)) if fields.is_empty() => value.clone(),
            (Self::Tuple(fields), Value::Tuple(items)) if fields.len() == items.len() => {
                Value::tuple(all(&fields.iter().map(|field| &field.kind).collect::<Vec<_>>()))
            }
            (Self::Bag(item), Value::Bag(_)) => Value::bag(all(&[item])),
            (Self::Map(key, item), Value::Map(_)) => Value::Map(all(&[key, item]).into()),
            _ => Value::Null,
        }
    }

    /// A field of a text file, or a cell. Tuples, bags and maps are written as Pig prints them.
    pub fn parse(&self, bytes: &[u8], dialect: Dialect) -> Value {
        match self {
            Self::Text if bytes.is_ascii() => return Value::text(bytes),
            Self::Null | Self::Bytes => return Value::bytes(bytes),
            Self::Int if (1..10).contains(&bytes.len()) && bytes.iter().all(u8::is_ascii_digit) => {
                return Value::Int(bytes.iter().fold(0, |number, digit| number * 10 + i32::from(digit - b'0')));
            }
            _ => {}
        }
        let text = String::from_utf8_lossy(bytes);
        let whole = |bits: u32| {
            let number = match dialect {
                Dialect::Pig => text.trim().parse().ok().or_else(|| {
                    let number = java_text::parse_double(text.trim().trim_end_matches(['l', 'L']))?;
                    (number.abs() < 9.3e18).then_some(number as i64)
                }),
                Dialect::Hive => {
                    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
                    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit.is_ascii_digit()))
                }
            };
            number.filter(|number: &i64| matches!(number >> (bits - 1), 0 | -1))
        };
        let start = |length: u16| text.char_indices().nth(length.into()).map_or(&*text, |(at, _)| &text[..at]);
        match self {
            Self::Boolean => text.to_ascii_lowercase().parse::<bool>().ok().into(),
            Self::Byte => whole(8).map(|number| number as i32).into(),
            Self::Short => whole(16).map(|number| number as i32).into(),
            Self::Int => whole(32).map(|number| number as i32).into(),
            Self::Long => whole(64).into(),
            Self::Float => java_text::parse_float(&text).into(),
            Self::Double => java_text::parse_double(&text).into(),
            Self::Decimal(..) => self.fit(Decimal::parse(text.trim())),
            Self::Varchar(length) => start(*length).into(),
            Self::Char(length) => start(*length).trim_end_matches(' ').into(),
            Self::Date | Self::Timestamp | Self::DateTime => self.parse_time(text.trim()).into(),
            Self::Tuple(_) | Self::Bag(_) | Self::Map(..) => show::read_nested(self, text.trim().as_bytes()).into(),
            _ => Value::text(&*text),
        }
    }

    fn fit(&self, number: Option<Decimal>) -> Value {
        match *self {
            Self::Decimal(precision @ 1.., scale) => number.and_then(|number| number.fit(precision, scale)).into(),
            _ => number.into(),
        }
    }

    /// Hive's `2024-01-31 08:05:09.5`, or Pig's `2024-01-31T08:05:09.5+01:00`. Pig's may stop after any part.
    fn parse_time(&self, text: &str) -> Option<Value> {
        let (date, time) = text.split_once([' ', 'T']).unwrap_or((text, ""));
        let (time, zone) = time.split_at(time.find(['Z', '+', '-']).unwrap_or(time.len()));
        let (time, fraction) = time.split_once('.').unwrap_or((time, ""));
        let mut parts = [0, 1, 1, 0, 0, 0];
        let millis = if *self == Self::DateTime {
            let (days, clock) = parts.split_at_mut(3);
            for (part, digits) in
                days.iter_mut().zip(date.splitn(3, '-')).chain(clock.iter_mut().zip(time.split_terminator(':')))
            {
                *part = digits.parse().ok()?;
            }
            calendar::from_parts(parts).filter(|_| date.find('-').unwrap_or(date.len()) == 4)?
        } else {
            // Hive's calendar is lenient: the 30th of February is a day in March, and a time that is none is midnight.
            let clock = three_numbers(time, ':', 2).filter(|_| *self != Self::Date);
            let Some([hours, minutes, seconds]) = clock else {
                let midnight = java_text::civil::days(three_numbers(date, '-', 4)?, false) * DAY;
                return Some(if *self == Self::Date { Value::Date(midnight) } else { Value::Timestamp(midnight, 0) });
            };
            java_text::civil::days(three_numbers(date, '-', 4)?, false) * DAY
                + ((hours * 60 + minutes) * 60 + seconds) * 1000
        };
        let nanos: u32 = if fraction.is_empty() { 0 } else { format!("{fraction:0<9.9}").parse().ok()? };
        let exact = millis + i64::from(nanos / 1_000_000);
        match self {
            Self::DateTime => {
                let digits = zone.get(1..).unwrap_or_default().replace(':', "");
                let clock: i16 = format!("{digits:0<4}").parse().ok()?;
                let minutes = (clock / 100 * 60 + clock % 100) * if zone.starts_with('-') { -1 } else { 1 };
                Some(Value::DateTime(exact - i64::from(minutes) * 60_000, minutes))
            }
            _ => Some(Value::Timestamp(exact, nanos % 1_000_000)),
        }
    }
}

/// Three numbers with `mark` between them: the first of up to `most` digits, and the others of up to two.
fn three_numbers(text: &str, mark: char, most: usize) -> Option<[i64; 3]> {
    let mut pieces = text.as_bytes().splitn(3, |&byte| byte == mark as u8);
    let digit = |sum: i64, byte: &u8| byte.is_ascii_digit().then(|| 10 * sum + i64::from(byte - b'0'));
    let mut next = |most: usize| pieces.next().filter(|of| (1..=most).contains(&of.len()))?.iter().try_fold(0, digit);
    Some([next(most)?, next(2)?, next(2)?])
}
