//! Equality and order.

use alloc::format;
use core::cmp::Ordering;

use base::limits::NESTING;

use super::{MAX_ITEMS, Value, too_deep};
use crate::{Exception, Result};

/// One comparison. Arrays can hold themselves, or one array many times over, so both depth and steps are limited.
struct Walk {
    steps: usize,
}

impl Walk {
    fn step(&mut self, depth: usize) -> Result<()> {
        self.steps += 1;
        if depth > NESTING || self.steps > 2 * MAX_ITEMS { Err(too_deep()) } else { Ok(()) }
    }

    fn equal(&mut self, left: &Value, right: &Value, depth: usize) -> Result<bool> {
        self.step(depth)?;
        Ok(match (left, right) {
            (Value::Nil, Value::Nil) => true,
            (Value::Bool(left), Value::Bool(right)) => left == right,
            (Value::Class(left), Value::Class(right)) => left == right,
            (Value::Exception(left), Value::Exception(right)) => left == right,
            (Value::Regexp(_), Value::Regexp(_)) => left.inspect() == right.inspect(),
            (Value::Range(left), Value::Range(right)) => {
                left.start == right.start && left.end == right.end && left.exclusive == right.exclusive
            }
            _ if left.identity().is_some_and(|identity| Some(identity) == right.identity()) => true,
            (Value::Array(left), Value::Array(right)) if left.len() == right.len() => {
                for (left, right) in left.items().iter().zip(right.items().iter()) {
                    if !self.equal(left, right, depth + 1)? {
                        return Ok(false);
                    }
                }
                true
            }
            (Value::Hash(left), Value::Hash(right)) if !left.is_changing() && !right.is_changing() => {
                for (key, value) in left.iter() {
                    // Looking up a collection would start a new walk, with new limits.
                    let other = match key {
                        Value::Array(_) | Value::Hash(_) => self.search(right, &key, depth + 1)?,
                        _ => right.get(&key),
                    };
                    if !other.map_or(Ok(false), |other| self.equal(&value, &other, depth + 1))? {
                        return Ok(false);
                    }
                }
                left.len() == right.len()
            }
            (Value::Array(_), _) => false,
            _ => self.order(left, right, depth)? == Some(Ordering::Equal),
        })
    }

    fn search(&mut self, hash: &super::Hash, wanted: &Value, depth: usize) -> Result<Option<Value>> {
        for (key, value) in hash.iter() {
            if self.equal(&key, wanted, depth)? {
                return Ok(Some(value));
            }
        }
        Ok(None)
    }

    fn order(&mut self, left: &Value, right: &Value, depth: usize) -> Result<Option<Ordering>> {
        Ok(match (left, right) {
            (Value::Int(left), Value::Int(right)) => Some(left.cmp(right)),
            (Value::Str(left), Value::Str(right)) => Some(left.bytes().cmp(&right.bytes())),
            (Value::Symbol(left), Value::Symbol(right)) => Some(left.cmp(right)),
            (Value::Time(left), Value::Time(right)) => Some(left.micros.cmp(&right.micros)),
            (Value::Nil, Value::Nil) => Some(Ordering::Equal),
            (Value::Array(left), Value::Array(right)) => {
                for (left, right) in left.items().iter().zip(right.items().iter()) {
                    self.step(depth)?;
                    match self.order(left, right, depth + 1)? {
                        Some(Ordering::Equal) => {}
                        order => return Ok(order),
                    }
                }
                Some(left.len().cmp(&right.len()))
            }
            _ => left.number().zip(right.number()).and_then(|(left, right)| left.partial_cmp(&right)),
        })
    }
}

impl Value {
    /// `==`
    pub(crate) fn equals(&self, other: &Value) -> Result<bool> {
        Walk { steps: 0 }.equal(self, other, 0)
    }

    /// `<=>`
    pub(crate) fn order(&self, other: &Value) -> Result<Option<Ordering>> {
        Walk { steps: 0 }.order(self, other, 0)
    }

    /// The order of two values that must have one.
    pub(crate) fn compare(&self, other: &Value) -> Result<Ordering> {
        self.order(other)?.ok_or_else(|| self.incomparable(other))
    }

    pub(crate) fn incomparable(&self, other: &Value) -> Exception {
        let other = if other.number().is_some() { other.inspect() } else { other.described() };
        Exception::argument(format!("comparison of {} with {other} failed", self.class_name()))
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other).unwrap_or(false)
    }
}
