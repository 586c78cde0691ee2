//! `rand`. The host gives the seed, so that a replay draws the same numbers.

use alloc::format;
use core::cell::Cell;

use crate::{Exception, Result, Value};

/// The SplitMix64 generator.
pub struct Random {
    pub state: Cell<u64>,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { state: Cell::new(seed) }
    }

    fn next(&self) -> u64 {
        self.state.update(|state| state.wrapping_add(0x9e37_79b9_7f4a_7c15));
        let mix = |bits: u64, shift: u32, factor: u64| (bits ^ (bits >> shift)).wrapping_mul(factor);
        mix(mix(mix(self.state.get(), 30, 0xbf58_476d_1ce4_e5b9), 27, 0x94d0_49bb_1331_11eb), 31, 1)
    }

    pub fn below(&self, limit: u128) -> u64 {
        ((u128::from(self.next()) * limit) >> 64) as u64
    }

    fn fraction(&self) -> f64 {
        self.below(1 << 53) as f64 / (1u64 << 53) as f64
    }

    pub fn value(&self, limit: Option<&Value>) -> Result<Value> {
        let limit = match limit {
            None | Some(Value::Nil) => 0,
            Some(whole @ Value::Range(range)) => {
                let drawn = match (&range.start, &range.end) {
                    (&Value::Int(start), &Value::Int(end)) => {
                        let count = i128::from(end) - i128::from(start) + i128::from(!range.exclusive);
                        (count > 0).then(|| start.wrapping_add_unsigned(self.below(count as u128)).into())
                    }
                    (start, end) => (start.number().zip(end.number()).filter(|(start, end)| start <= end))
                        .map(|(start, end)| (start + (end - start) * self.fraction()).into()),
                };
                return drawn.ok_or_else(|| Exception::argument(format!("invalid argument - {whole:?}")));
            }
            Some(limit) => limit.int()?.unsigned_abs(),
        };
        Ok(if limit == 0 { self.fraction().into() } else { Value::Int(self.below(limit.into()) as i64) })
    }
}
