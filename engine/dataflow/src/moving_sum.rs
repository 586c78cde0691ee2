//! Sums and averages over a frame that moves.
//!
//! Hive never adds a frame up afresh, and it has two ways around that. Each rounds doubles in its own way, and neither
//! gives null for a sum once it has seen a value. We follow both, so that every digit is the same.

use crate::{Aggregate, Arithmetic, Fold, Value};
use alloc::vec::Vec;
use core::ops::Range;

#[derive(Default)]
pub(crate) struct MovingSum {
    /// For a streamed window: the total of the first row, of the first two, and so on.
    running: Vec<Total>,
    /// For the others: the last frame, and its total.
    covered: Range<usize>,
    last: Total,
}

#[derive(Clone, Default)]
pub(crate) struct Total {
    sum: Value,
    count: i64,
}

impl Total {
    pub fn of(values: &[Value]) -> Self {
        let one = |value: &Value| match *value {
            Value::Int(number) => i64::from(number).into(),
            Value::Float(number) => f64::from(number).into(),
            _ => value.clone(),
        };
        let totals = values.iter().map(|value| Self { sum: one(value), count: (!value.is_null()).into() });
        totals.fold(Self::default(), |total, next| total.plus(&next))
    }

    pub fn plus(&self, other: &Self) -> Self {
        let sum = if self.sum.is_null() { other.sum.clone() } else { self.with(Arithmetic::Add, other) };
        Self { sum, count: self.count + other.count }
    }

    pub fn minus(&self, other: &Self) -> Self {
        Self { sum: self.with(Arithmetic::Subtract, other), count: self.count - other.count }
    }

    fn with(&self, operator: Arithmetic, other: &Self) -> Value {
        if other.sum.is_null() { self.sum.clone() } else { operator.apply(&self.sum, &other.sum) }
    }

    pub fn result(&self, aggregate: &Aggregate) -> Value {
        aggregate.finish(&self.sum, self.count)
    }
}

impl MovingSum {
    /// The running total at the frame's end, less the one at its start.
    pub fn streamed(&mut self, aggregate: &Aggregate, values: &[Value], rows: Range<usize>) -> Value {
        if rows.start == values.len() {
            return Value::Null;
        }
        for row in self.running.len()..rows.end {
            self.running.push(self.before(row).plus(&Total::of(&values[row..=row])));
        }
        let total = self.before(rows.end).minus(&self.before(rows.start));
        match (&aggregate.fold, &total.sum) {
            (Fold::Average, Value::Long(_) | Value::Double(_)) if total.count == 0 => f64::NAN.into(),
            _ => total.result(aggregate),
        }
    }

    fn before(&self, row: usize) -> Total {
        self.running[..row].last().cloned().unwrap_or_default()
    }

    /// The last frame's total, less the rows that have left and with those that have come, unless that is more work.
    pub fn moved(&mut self, aggregate: &Aggregate, values: &[Value], rows: Range<usize>) -> Value {
        let changes = values.get(self.covered.start..rows.start).zip(values.get(self.covered.end..rows.end));
        self.last = match changes.filter(|(left, come)| left.len() + come.len() < rows.len()) {
            Some((left, come)) => self.last.minus(&Total::of(left)).plus(&Total::of(come)),
            None => Total::of(&values[rows.clone()]),
        };
        self.covered = rows;
        self.last.result(aggregate)
    }
}
