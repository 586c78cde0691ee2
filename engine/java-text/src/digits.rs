//! A number as decimal digits, which is how every format rounds it.
//!
//! The double nearest to 2.675 is a little less than that. `%.2f` looks only at the digits 2675 and gives 2.68.
//! `DecimalFormat` also asks on which side of them the number lies, and gives 2.67.

use crate::float;
use alloc::{string::String, vec::Vec};
use core::{cmp::Ordering, ops::Range};

/// `0.digits * 10^point`, without leading or trailing zeros.
#[derive(Clone, Debug)]
pub struct Digits {
    pub(crate) negative: bool,
    pub(crate) digits: Vec<u8>,
    pub(crate) point: i32,
    /// How the true magnitude compares with the digits.
    pub(crate) rest: Ordering,
}

/// `RoundingMode`, in its order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rounding {
    Up,
    Down,
    Ceiling,
    Floor,
    HalfUp,
    HalfDown,
    HalfEven,
}

impl Default for Digits {
    fn default() -> Self {
        Self { negative: false, digits: Vec::new(), point: 1, rest: Ordering::Equal }
    }
}

impl Digits {
    /// The number must be finite.
    pub fn of_double(number: f64) -> Self {
        float::generate(number, float::DOUBLE, true)
    }

    /// Reads what a `long` or a `BigDecimal` prints.
    pub fn of_text(text: &str) -> Self {
        let (mantissa, exponent) = text.split_once('E').unwrap_or((text, ""));
        let all: Vec<u8> = mantissa.bytes().filter(u8::is_ascii_digit).collect();
        let zeros = all.iter().take_while(|&&digit| digit == b'0').count();
        let fraction = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let exponent = exponent.parse().unwrap_or(0_i32).clamp(-1 << 20, 1 << 20);
        let point = (all.len() - zeros) as i32 - fraction as i32 + exponent;
        Self { negative: text.starts_with('-'), digits: all[zeros..].into(), point, rest: Ordering::Equal }.trimmed()
    }

    pub(crate) fn trimmed(mut self) -> Self {
        while self.digits.pop_if(|digit| *digit == b'0').is_some() {}
        if self.digits.is_empty() {
            self.point = 1;
        }
        self
    }

    /// Adds one in the last place.
    pub(crate) fn increment(&mut self) {
        while self.digits.pop_if(|digit| *digit == b'9').is_some() {}
        match self.digits.last_mut() {
            Some(digit) => *digit += 1,
            None => {
                self.digits.push(b'1');
                self.point += 1;
            }
        }
    }

    /// Keeps the first `count` digits.
    pub(crate) fn round(mut self, count: i32, mode: Rounding) -> Self {
        if count >= self.digits.len() as i32 || self.digits.is_empty() {
            return self;
        }
        let kept = count.max(0) as usize;
        let half = if count < 0 { Ordering::Less } else { self.digits[kept..].cmp(b"5").then(self.rest) };
        self.digits.truncate(kept);
        let rises = match mode {
            Rounding::Up => true,
            Rounding::Down => false,
            Rounding::Ceiling => !self.negative,
            Rounding::Floor => self.negative,
            Rounding::HalfUp => half.is_ge(),
            Rounding::HalfDown => half.is_gt(),
            Rounding::HalfEven => half.is_gt() || half.is_eq() && self.digits.last().is_some_and(|last| last & 1 == 1),
        };
        if rises {
            self.point -= count.min(0);
            self.increment();
        }
        self.trimmed()
    }

    /// Writes the digits at these places, where 0 is the first. Beyond both ends are zeros.
    pub(crate) fn push(&self, out: &mut String, places: Range<i32>) {
        places.for_each(|place| out.push(self.digits.get(place as usize).map_or('0', |&digit| digit.into())));
    }

    /// Writes the last `count` digits before place `end`, in groups of `size` unless that is 0.
    pub(crate) fn push_grouped(&self, out: &mut String, end: i32, count: i32, size: i32, separator: char) {
        for left in (1..=count).rev() {
            if size > 0 && left < count && left % size == 0 {
                out.push(separator);
            }
            self.push(out, end - left..end - left + 1);
        }
    }
}
