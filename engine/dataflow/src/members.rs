//! The values in a frame that moves, for the aggregates that need them all: percentiles, lists, and any with DISTINCT.
//!
//! Each row of the partition has a place: its own number, or for a percentile its rank by value. A Fenwick tree counts
//! the places that are taken, so a row enters or leaves, and the median is found, in a few steps. With DISTINCT only
//! the frame's first row of each value takes its place, and when that row leaves, the next with its value steps in.

use crate::{Aggregate, Dialect, Fold, Result, Sums, Value, key, moving_sum::Total};
use alloc::{vec, vec::Vec};
use core::{mem::replace, ops::Range, slice};
use hashbrown::HashMap;

const NO_ROW: usize = usize::MAX;

pub(crate) struct Members {
    /// The row of each place, and the place of each row.
    rows: Vec<usize>,
    places: Vec<usize>,
    /// For DISTINCT: the rows before and after each that have its value.
    twins: Vec<[usize; 2]>,
    taken: Places,
    covered: Range<usize>,
    /// Of the members, unless they are doubles.
    total: Total,
    /// Doubles are added in their order, which shows in the last digit: how many have been, and what came of it.
    added: (usize, Total, Option<Sums>),
    /// Kept until the members change.
    result: Option<Value>,
}

impl Members {
    pub fn new(aggregate: &Aggregate, values: &[Value]) -> Self {
        let (mut rows, mut places): (Vec<usize>, _) = ((0..values.len()).collect(), vec![0; values.len()]);
        if let Fold::Percentile(..) = aggregate.fold {
            base::sort_by(&mut rows, |a, b| values[*a].compare(&values[*b]));
        }
        rows.iter().enumerate().for_each(|(place, row)| places[*row] = place);
        let (mut twins, mut last) = (vec![[NO_ROW; 2]; values.len()], HashMap::new());
        for (row, value) in values.iter().enumerate().filter(|_| aggregate.is_distinct) {
            let mut key = Vec::new();
            key::push_groups(slice::from_ref(value), Dialect::Hive, &mut key);
            if let Some(earlier) = last.insert(key, row) {
                (twins[row][0], twins[earlier][1]) = (earlier, row);
            }
        }
        let (taken, total) = (Places { counts: vec![0; values.len() + 1], len: 0 }, Total::default());
        Self { rows, places, twins, taken, covered: 0..0, total, added: Default::default(), result: None }
    }

    /// The aggregate of the frame `rows`. Adds the values that it had to read to `work`.
    pub fn value(
        &mut self,
        aggregate: &Aggregate,
        values: &[Value],
        rows: Range<usize>,
        work: &mut usize,
    ) -> Result<Value> {
        if rows.start < self.covered.start || rows.end < self.covered.end {
            (*self, *work) = (Self::new(aggregate, values), *work + values.len());
        }
        let is_present = |row: &usize| !values[*row].is_null();
        for row in (self.covered.end..rows.end).filter(is_present) {
            if !(self.covered.start..row).contains(&self.twins[row][0]) {
                self.set(aggregate, values, row, true);
            }
        }
        for row in (self.covered.start..rows.start).filter(is_present) {
            self.set(aggregate, values, row, false);
            if self.twins[row][1] < rows.end {
                self.set(aggregate, values, self.twins[row][1], true);
            }
            self.added = Default::default();
        }
        self.covered = rows;
        if self.result.is_none() {
            self.result = Some(self.work_out(aggregate, values, work)?);
        }
        Ok(self.result.clone().unwrap_or_default())
    }

    fn set(&mut self, aggregate: &Aggregate, values: &[Value], row: usize, is_member: bool) {
        self.taken.set(self.places[row], is_member);
        self.result = None;
        if aggregate.is_sum() && !matches!(values[row], Value::Float(_) | Value::Double(_)) {
            let own = Total::of(&values[row..=row]);
            self.total = if is_member { self.total.plus(&own) } else { self.total.minus(&own) };
        }
    }

    fn work_out(&mut self, aggregate: &Aggregate, values: &[Value], work: &mut usize) -> Result<Value> {
        let (count, (added, total, sums)) = (self.taken.len, &mut self.added);
        let nth = |nth: usize| &values[self.rows[self.taken.nth(nth)]];
        Ok(match &aggregate.fold {
            Fold::Count => (count as i64).into(),
            Fold::Percentile(_, pick) => pick(count, &nth),
            Fold::Collect(function) => {
                *work += count;
                (function.body)(&[Value::bag((0..count).map(nth).cloned().collect())])?
            }
            _ if count == 0 => Value::Null,
            Fold::Statistic(statistic) => {
                *work += count - *added;
                let more = (replace(added, count)..count).map(nth).map(statistic.of);
                *sums = sums.iter().copied().chain(more).reduce(statistic.join);
                sums.and_then(statistic.finish).into()
            }
            _ if matches!(nth(0), Value::Float(_) | Value::Double(_)) => {
                *work += count - *added;
                for value in (replace(added, count)..count).map(nth) {
                    *total = total.plus(&Total::of(slice::from_ref(value)));
                }
                total.result(aggregate)
            }
            _ => self.total.result(aggregate),
        })
    }
}

/// A Fenwick tree: `counts[i]` is for the places below `i`, as many as the lowest bit of `i` is worth.
struct Places {
    counts: Vec<usize>,
    len: usize,
}

impl Places {
    fn set(&mut self, place: usize, is_taken: bool) {
        let (mut at, change) = (place + 1, if is_taken { 1 } else { -1 });
        self.len = self.len.wrapping_add_signed(change);
        while let Some(count) = self.counts.get_mut(at) {
            *count = count.wrapping_add_signed(change);
            at += 1 << at.trailing_zeros();
        }
    }

    /// The taken place that has `before` others before it.
    fn nth(&self, mut before: usize) -> usize {
        let mut place = 0;
        for bit in (0..=self.counts.len().ilog2()).rev() {
            if let Some(left) = self.counts.get(place + (1 << bit)).and_then(|count| before.checked_sub(*count)) {
                (place, before) = (place + (1 << bit), left);
            }
        }
        place
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Function;

    #[test]
    fn it_agrees_with_a_plain_pass_over_each_frame() {
        let list = Fold::Collect(Function::strict("list", |args| Ok(args[0].clone())));
        let sorted = Fold::Percentile("sorted", |count, nth| Value::bag((0..count).map(nth).cloned().collect()));
        let number = |row: i32| (!(20..30).contains(&row) && row % 9 > 0).then_some(row * row % 23);
        let whole: Vec<Value> = (0..64).map(|row| number(row).into()).collect();
        let doubles = (0..64).map(|row| number(row).map(|it| f64::from(it) / 7.0).into()).collect();
        for (fold, is_distinct) in
            [Fold::Count, Fold::Sum, Fold::Average, list, sorted].iter().flat_map(|fold| [(fold, true), (fold, false)])
        {
            let aggregate = Aggregate { fold: fold.clone(), is_distinct };
            for (values, (before, after)) in [(0, 1), (3, 0), (20, 5), (99, 1), (0, 99)]
                .iter()
                .flat_map(|frame| [(&whole, frame), (&doubles, frame)])
            {
                let mut members = Members::new(&aggregate, values);
                for row in (0..64usize).filter(|row| row % 16 < 12).chain([5]) {
                    let rows = row.saturating_sub(*before)..(row + after).min(64);
                    let plain = aggregate.over(&mut values[rows.clone()].iter()).ok();
                    assert!(
                        members.value(&aggregate, values, rows, &mut 0).ok() == plain,
                        "{} {row}",
                        aggregate.name()
                    );
                }
            }
        }
    }
}
