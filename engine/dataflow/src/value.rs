//! Values, and how they compare.

use crate::{Decimal, Items, Text};
use alloc::{borrow::Cow, string::String, vec::Vec};
use core::cmp::Ordering;

/// Whose habits to follow where Pig and Hive differ: in casts, in printing and in the order of groups.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    Pig,
    Hive,
}

/// Without a schema, the rows of one relation may differ in length. A column past the end is null.
pub type Row = Vec<Value>;

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Null,
    Boolean(bool),
    /// Also Hive's TINYINT and SMALLINT.
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Decimal(Decimal),
    /// UTF-8.
    Text(Text),
    /// Pig's bytearray and Hive's BINARY.
    Bytes(Text),
    /// The milliseconds of its midnight.
    Date(i64),
    /// Hive's: milliseconds, and the nanoseconds beyond them.
    Timestamp(i64, u32),
    /// Pig's: milliseconds, and the minutes that its zone is ahead of UTC.
    DateTime(i64, i16),
    /// Also Hive's STRUCT.
    Tuple(Items),
    /// Pig's bag, which holds tuples, and Hive's ARRAY.
    Bag(Items),
    /// Keys and values in turn, in the order in which they print.
    Map(Items),
}

impl Value {
    pub fn text(text: impl AsRef<[u8]>) -> Self {
        Self::Text(Text::new(text.as_ref()))
    }

    pub fn bytes(bytes: &[u8]) -> Self {
        Self::Bytes(Text::new(bytes))
    }

    pub fn tuple(fields: Vec<Value>) -> Self {
        Self::Tuple(fields.into())
    }

    pub fn bag(items: Vec<Value>) -> Self {
        Self::Bag(items.into())
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Boolean(true))
    }

    /// Of text or bytes. Anything else has none.
    pub fn as_bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) | Self::Bytes(text) => text,
            _ => &[],
        }
    }

    pub fn as_str(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.as_bytes())
    }

    /// A number without its fraction, or the milliseconds of a time.
    pub fn as_long(&self) -> Option<i64> {
        Some(match *self {
            Self::Int(number) => number.into(),
            Self::Long(number) | Self::Date(number) | Self::Timestamp(number, _) | Self::DateTime(number, _) => number,
            Self::Boolean(truth) => truth.into(),
            Self::Decimal(number) => number.truncate() as i64,
            _ => self.as_double()? as i64,
        })
    }

    pub fn as_double(&self) -> Option<f64> {
        Some(match *self {
            Self::Int(number) => number.into(),
            Self::Long(number) => number as f64,
            Self::Float(number) => number.into(),
            Self::Double(number) => number,
            Self::Decimal(number) => number.to_double(),
            _ => return None,
        })
    }

    /// Of a whole number or a decimal.
    pub fn as_decimal(&self) -> Option<Decimal> {
        match *self {
            Self::Decimal(number) => Some(number),
            Self::Int(_) | Self::Long(_) => Some(Decimal::new(self.as_long()?.into(), 0)),
            _ => None,
        }
    }

    /// What a tuple, a bag or a map holds. Anything else holds nothing.
    pub fn items(&self) -> &[Value] {
        match self {
            Self::Tuple(items) | Self::Bag(items) | Self::Map(items) => items,
            _ => &[],
        }
    }

    /// A tuple's fields. Anything else counts as a tuple of one.
    pub fn fields(&self) -> &[Value] {
        if let Self::Tuple(fields) = self { fields } else { core::slice::from_ref(self) }
    }

    /// A map's value, or null.
    pub fn lookup(&self, key: &Value) -> Value {
        self.items().chunks_exact(2).find(|entry| entry[0] == *key).map_or(Self::Null, |entry| entry[1].clone())
    }

    /// A total order with null first. Numbers of different types compare by their worth.
    pub fn compare(&self, other: &Self) -> Ordering {
        use Value::*;
        match (self, other) {
            (Int(a), Int(b)) => a.cmp(b),
            (Text(a) | Bytes(a), Text(b) | Bytes(b)) => (**a).cmp(b),
            _ if self.family() != other.family() => self.family().cmp(&other.family()),
            (Float(_) | Double(_), _) | (_, Float(_) | Double(_)) => {
                let [a, b] = [self, other].map(|number| number.as_double().unwrap_or_default());
                a.partial_cmp(&b).unwrap_or_else(|| a.is_nan().cmp(&b.is_nan()))
            }
            (Decimal(a), b) => a.compare(b.as_decimal().unwrap_or(*a)),
            (_, Decimal(_)) => other.compare(self).reverse(),
            (Timestamp(a, a_nanos), Timestamp(b, b_nanos)) => (a, a_nanos).cmp(&(b, b_nanos)),
            (Tuple(a) | Bag(a) | Map(a), _) => {
                let first_difference =
                    a.iter().zip(other.items()).map(|(a, b)| a.compare(b)).find(|order| order.is_ne());
                first_difference.unwrap_or(a.len().cmp(&other.items().len()))
            }
            _ => self.as_long().cmp(&other.as_long()),
        }
    }

    /// Values compare within a family, and families in this order.
    pub(crate) fn family(&self) -> u8 {
        match self {
            Self::Null => 0,
            Self::Boolean(_) => 1,
            Self::Int(_) | Self::Long(_) | Self::Float(_) | Self::Double(_) | Self::Decimal(_) => 2,
            Self::Date(_) | Self::Timestamp(..) | Self::DateTime(..) => 3,
            Self::Text(_) | Self::Bytes(_) => 4,
            Self::Map(_) => 5,
            Self::Tuple(_) => 6,
            Self::Bag(_) => 7,
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.compare(other).is_eq()
    }
}

/// `None` is null.
impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

macro_rules! from {
    ($($rust:ty => $make:expr),*) => {$(
        impl From<$rust> for Value {
            fn from(value: $rust) -> Self {
                $make(value)
            }
        }
    )*};
}

from!(bool => Self::Boolean, i32 => Self::Int, i64 => Self::Long, f32 => Self::Float, f64 => Self::Double);
from!(Decimal => Self::Decimal, &str => Self::text, String => Self::text);
