//! Arithmetic as Java does it, but that null spreads and division by zero gives null.

use crate::{Decimal, Value};

/// The result has the wider of the two types. So whole numbers divide to a whole number, unless they are cast first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Arithmetic {
    pub fn apply(self, a: &Value, b: &Value) -> Value {
        use Value::*;
        let doubles = || self.doubles(a.as_double()?, b.as_double()?);
        match (a, b) {
            (Int(a), Int(b)) => self.longs((*a).into(), (*b).into()).map(|result| result as i32).into(),
            (Long(a), Int(b)) => self.longs(*a, (*b).into()).into(),
            (Int(_) | Long(_), Long(b)) => a.as_long().and_then(|a| self.longs(a, *b)).into(),
            (Double(_), _) | (_, Double(_)) => doubles().into(),
            (Float(_), _) | (_, Float(_)) => doubles().map(|result| result as f32).into(),
            _ => a.as_decimal().zip(b.as_decimal()).and_then(|(a, b)| self.decimals(a, b)).into(),
        }
    }

    fn longs(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => Some(a.wrapping_add(b)),
            Self::Subtract => Some(a.wrapping_sub(b)),
            Self::Multiply => Some(a.wrapping_mul(b)),
            Self::Divide => (b != 0).then(|| a.wrapping_div(b)),
            Self::Remainder => (b != 0).then(|| a.wrapping_rem(b)),
        }
    }

    fn doubles(self, a: f64, b: f64) -> Option<f64> {
        match self {
            Self::Add => Some(a + b),
            Self::Subtract => Some(a - b),
            Self::Multiply => Some(a * b),
            Self::Divide => (b != 0.0).then(|| a / b),
            Self::Remainder => (b != 0.0).then(|| a % b),
        }
    }

    fn decimals(self, a: Decimal, b: Decimal) -> Option<Decimal> {
        let aligned = |apply: fn(i128, i128) -> Option<i128>| {
            let (a, b, scale) = a.align(b)?;
            Some(Decimal::new(apply(a, b)?, scale))
        };
        match self {
            Self::Add => aligned(i128::checked_add),
            Self::Subtract => aligned(i128::checked_sub),
            Self::Multiply => a.times(b),
            Self::Divide => a.over(b),
            Self::Remainder => aligned(i128::checked_rem),
        }
    }
}
