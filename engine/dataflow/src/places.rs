//! Two trees over a row of places. In each, a place is taken or given up in a few steps.

use crate::{Statistic, Sums};
use alloc::{vec, vec::Vec};

/// A Fenwick tree: `counts[i]` is for the places below `i`, as many as the lowest bit of `i` is worth.
pub(crate) struct Taken {
    counts: Vec<usize>,
    pub len: usize,
}

impl Taken {
    pub fn new(places: usize) -> Self {
        Self { counts: vec![0; places + 1], len: 0 }
    }

    pub fn set(&mut self, place: usize, is_taken: bool) {
        let (mut at, change) = (place + 1, if is_taken { 1 } else { -1 });
        self.len = self.len.wrapping_add_signed(change);
        while let Some(count) = self.counts.get_mut(at) {
            *count = count.wrapping_add_signed(change);
            at += 1 << at.trailing_zeros();
        }
    }

    /// The taken place that has `before` others before it.
    pub fn nth(&self, mut before: usize) -> usize {
        let mut place = 0;
        for bit in (0..=self.counts.len().ilog2()).rev() {
            if let Some(left) = self.counts.get(place + (1 << bit)).and_then(|count| before.checked_sub(*count)) {
                (place, before) = (place + (1 << bit), left);
            }
        }
        place
    }
}

/// A segment tree: the places are its second half, and node `i` joins `2i` and `2i + 1`. Nothing is ever subtracted,
/// so a huge or infinite value leaves no trace when it goes.
pub(crate) struct Totals(Vec<Option<Sums>>);

impl Totals {
    pub fn new(places: usize) -> Self {
        Self(vec![None; 2 * places])
    }

    pub fn set(&mut self, place: usize, sums: Option<Sums>, statistic: &Statistic) {
        let mut at = self.0.len() / 2 + place;
        self.0[at] = sums;
        while at > 1 {
            at /= 2;
            self.0[at] = statistic.joined(self.0[2 * at], self.0[2 * at + 1]);
        }
    }

    pub fn of_all(&self) -> Option<Sums> {
        self.0[1]
    }
}
