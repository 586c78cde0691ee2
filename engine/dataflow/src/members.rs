//! The values in a frame that moves, for the aggregates that need them all: percentiles, lists, and any with DISTINCT.
//!
//! Each row of the partition has a [place](crate::places): its own number, or for a percentile its rank by value. So a
//! row enters or leaves, and the median is found, in a few steps. With DISTINCT only the frame's first row of each
//! value takes its place, and when that row leaves, the next with its value steps in.

use crate::{
    Aggregate, Dialect, Fold, Items, Result, Statistic, Sums, Value, key,
    moving_sum::Total,
    places::{Taken, Totals},
    sliding::SHORT_FRAME,
};
use alloc::{vec, vec::Vec};
use core::{mem::replace, ops::Range, slice};
use hashbrown::HashMap;

const NO_ROW: usize = usize::MAX;
/// Up to so many rows, every frame is added up in its order, since another shows in the last digit.
const SHORT_PARTITION: usize = 1000;

pub(crate) struct Members {
    /// The row of each place, and the place of each row.
    rows: Vec<usize>,
    places: Vec<usize>,
    /// For DISTINCT: the rows before and after each that have its value.
    twins: Vec<[usize; 2]>,
    taken: Taken,
    covered: Range<usize>,
    kept: Kept,
    /// Holds until the members change.
    result: Option<Value>,
}

/// What is kept up as members come and go.
enum Kept {
    Nothing,
    /// A sum that is exact in any order.
    Total(Total),
    /// How many members have been added in their order, and what came of it. Long frames have `totals` instead.
    Sums {
        statistic: Statistic,
        added: (usize, Option<Sums>),
        totals: Option<Totals>,
    },
    /// The rows that have no earlier twin, and their values. Without `stand_ins`, the members are a run of them.
    List {
        firsts: Vec<usize>,
        items: Items,
        stand_ins: usize,
    },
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
        let sums = |statistic| Kept::Sums { statistic, added: (0, None), totals: None };
        let kept = match aggregate.fold {
            Fold::Statistic(statistic) => sums(statistic),
            Fold::Collect(_) => {
                let is_first = |row: &usize| !values[*row].is_null() && twins[*row][0] == NO_ROW;
                let firsts: Vec<usize> = (0..values.len()).filter(is_first).collect();
                Kept::List { items: firsts.iter().map(|row| values[*row].clone()).collect(), firsts, stand_ins: 0 }
            }
            _ if !aggregate.is_sum() => Kept::Nothing,
            _ if values.iter().any(|value| matches!(value, Value::Float(_) | Value::Double(_))) => {
                sums(of_doubles(aggregate))
            }
            _ => Kept::Total(Total::default()),
        };
        Self { rows, places, twins, taken: Taken::new(values.len()), covered: 0..0, kept, result: None }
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
                self.set(values, row, true);
            }
        }
        for row in (self.covered.start..rows.start).filter(is_present) {
            self.set(values, row, false);
            if self.twins[row][1] < rows.end {
                self.set(values, self.twins[row][1], true);
            }
        }
        self.covered = rows;
        if self.result.is_none() {
            self.result = Some(self.work_out(aggregate, values, work)?);
        }
        Ok(self.result.clone().unwrap_or_default())
    }

    fn set(&mut self, values: &[Value], row: usize, is_member: bool) {
        self.taken.set(self.places[row], is_member);
        self.result = None;
        match &mut self.kept {
            Kept::Total(total) => {
                let own = Total::of(&values[row..=row]);
                *total = if is_member { total.plus(&own) } else { total.minus(&own) };
            }
            Kept::Sums { statistic, added, totals } => {
                if let Some(totals) = totals {
                    totals.set(row, is_member.then(|| (statistic.of)(&values[row])), statistic);
                }
                if !is_member {
                    *added = (0, None);
                }
            }
            Kept::List { stand_ins, .. } if self.twins[row][0] != NO_ROW => {
                *stand_ins = if is_member { *stand_ins + 1 } else { *stand_ins - 1 };
            }
            _ => {}
        }
    }

    fn work_out(&mut self, aggregate: &Aggregate, values: &[Value], work: &mut usize) -> Result<Value> {
        let (count, row) = (self.taken.len, |nth: usize| self.rows[self.taken.nth(nth)]);
        let nth = |nth: usize| &values[row(nth)];
        Ok(match (&aggregate.fold, &mut self.kept) {
            (Fold::Count, _) => (count as i64).into(),
            (Fold::Percentile(_, pick), _) => pick(count, &nth),
            (Fold::Collect(function), Kept::List { firsts, items, stand_ins: 0 }) => {
                let start = firsts.partition_point(|row| *row < self.covered.start);
                (function.body)(&[Value::Bag(items.part(start..start + count))])?
            }
            (Fold::Collect(function), _) => {
                *work += count;
                (function.body)(&[Value::Bag((0..count).map(nth).cloned().collect())])?
            }
            (_, Kept::Total(total)) if count > 0 => total.result(aggregate),
            (_, Kept::Sums { statistic, added: (added, sums), totals }) => {
                let is_long = self.covered.start > 0 && count - *added > SHORT_FRAME && values.len() > SHORT_PARTITION;
                if is_long && totals.is_none() {
                    let totals = totals.insert(Totals::new(values.len()));
                    (0..count).for_each(|at| totals.set(row(at), Some((statistic.of)(nth(at))), statistic));
                }
                if let Some(totals) = totals.as_ref().filter(|_| count > SHORT_FRAME) {
                    return Ok(totals.of_all().and_then(statistic.finish).into());
                }
                *work += count - *added;
                let more = (replace(added, count)..count).map(nth).map(statistic.of);
                *sums = sums.iter().copied().chain(more).reduce(statistic.join);
                sums.and_then(statistic.finish).into()
            }
            _ => Value::Null,
        })
    }
}

/// A sum or an average of doubles, from their count and their sum.
fn of_doubles(aggregate: &Aggregate) -> Statistic {
    Statistic {
        name: aggregate.name(),
        of: |value| [1.0, value.as_double().unwrap_or_default(), 0.0, 0.0, 0.0, 0.0],
        join: |a, b| core::array::from_fn(|at| a[at] + b[at]),
        finish: if let Fold::Sum = aggregate.fold { |sums| Some(sums[1]) } else { |sums| Some(sums[1] / sums[0]) },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Function;

    #[test]
    fn long_frames_of_doubles_are_read_once_and_forget_what_has_left() {
        // Quarters add up exactly in any order.
        let number = |row: i32| if row == 700 { f64::INFINITY } else { f64::from(row * row % 1201) / 4.0 };
        let values: Vec<Value> = (0..1500).map(|row| (row % 9 > 0).then(|| number(row)).into()).collect();
        for (fold, after) in [(Fold::Sum, 1500), (Fold::Average, 300)] {
            let aggregate = Aggregate { fold, is_distinct: true };
            let (mut members, mut work) = (Members::new(&aggregate, &values), 0);
            for row in 0..values.len() {
                let rows = row..(row + after).min(values.len());
                let plain = aggregate.over(&mut values[rows.clone()].iter()).ok();
                assert!(members.value(&aggregate, &values, rows, &mut work).ok() == plain, "{row}");
            }
            assert!(work < 3 * values.len(), "{work}");
        }
    }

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
