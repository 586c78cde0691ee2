//! Window functions: each row gets a value from the rows around it in its sorted partition.

use crate::{
    Aggregate, Expr, Fold, Result, SortKey, Sums, Value, aggregate::State, members::Members, moving_sum::MovingSum,
    sliding::Sliding,
};
use alloc::vec::Vec;
use core::ops::Range;

/// Pig's RANK is one too, over a single partition.
#[derive(Clone)]
pub struct Window {
    pub partition_by: Vec<Expr>,
    pub order_by: Vec<SortKey>,
    /// Each with its argument, which is null for the ranks.
    pub functions: Vec<(WindowFunction, Expr)>,
}

#[derive(Clone)]
pub enum WindowFunction {
    /// These four give a long.
    RowNumber,
    Rank,
    DenseRank,
    Ntile(u32),
    PercentRank,
    CumeDist,
    /// LEAD, or with a negative number LAG. Its argument is a tuple: the value, and what to give past the edge.
    Shift(i64),
    /// The flag skips nulls.
    First(Frame, bool),
    Last(Frame, bool),
    Aggregate(Aggregate, Frame),
}

#[derive(Clone, Copy)]
pub struct Frame {
    /// RANGE and not ROWS: the bounds are distances between sort keys, and rows that tie are taken together.
    pub is_range: bool,
    pub start: Bound,
    pub end: Bound,
}

/// How far after the current row, so that PRECEDING is negative. `None` is unbounded.
pub type Bound = Option<i64>;

impl Window {
    /// Whether Hive would work out all of the functions while the rows go by, without the whole partition at hand.
    pub(crate) fn is_streamed(&self) -> bool {
        let has_end = |frame: &Frame| !frame.is_range && frame.end.is_some();
        self.functions.iter().all(|(function, _)| match function {
            WindowFunction::Ntile(_) | WindowFunction::PercentRank | WindowFunction::CumeDist => false,
            WindowFunction::First(frame, _) | WindowFunction::Last(frame, _) => has_end(frame),
            WindowFunction::Aggregate(aggregate, frame) => {
                let can_grow = !aggregate.keeps_values() && !matches!(aggregate.fold, Fold::Count);
                has_end(frame) && (frame.start.is_some() || can_grow)
            }
            _ => true,
        })
    }
}

/// The rows of one partition, in order.
pub(crate) struct Partition {
    pub is_streamed: bool,
    /// For each row, the first row that ties with it.
    pub first_peer: Vec<usize>,
    /// For each row, its first sort key as a number that rises.
    pub positions: Vec<f64>,
}

/// What a function remembers from one row to the next.
#[derive(Default)]
pub(crate) struct Running {
    states: Sliding<State>,
    sums: Sliding<Option<Sums>>,
    sum: MovingSum,
    members: Option<Members>,
    /// The rows whose arguments are not null.
    present: Option<Vec<usize>>,
    distinct_keys: i64,
}

impl Partition {
    fn peers(&self, row: usize) -> Range<usize> {
        self.first_peer[row]..self.first_peer.partition_point(|first| *first <= row)
    }

    fn rows(&self, frame: Frame, row: usize) -> Range<usize> {
        let count = self.first_peer.len();
        let edge = |distance: i64, is_end: bool| match distance {
            _ if !frame.is_range => {
                (row as i64 + i64::from(is_end)).saturating_add(distance).clamp(0, count as i64) as usize
            }
            0 if is_end => self.peers(row).end,
            0 => self.peers(row).start,
            _ => {
                let limit = self.positions[row] + distance as f64;
                self.positions.partition_point(|position| *position < limit || is_end && *position == limit)
            }
        };
        let start = frame.start.map_or(0, |distance| edge(distance, false));
        start..frame.end.map_or(count, |distance| edge(distance, true)).max(start)
    }

    /// The function's value for `row`, and the work that it took. Rows are asked for in order.
    pub fn value(
        &self,
        function: &WindowFunction,
        arguments: &[Value],
        row: usize,
        running: &mut Running,
    ) -> Result<(Value, usize)> {
        let (count, rank) = (arguments.len(), self.first_peer[row]);
        let pick = |value: Option<&Value>| value.cloned().unwrap_or_default();
        let mut work = 1;
        let value = match function {
            WindowFunction::RowNumber => (row as i64 + 1).into(),
            WindowFunction::Rank => (rank as i64 + 1).into(),
            WindowFunction::DenseRank => {
                running.distinct_keys += i64::from(rank == row);
                running.distinct_keys.into()
            }
            WindowFunction::Ntile(tiles) => {
                // The first tiles take one row more.
                let tiles = (*tiles as usize).max(1);
                let (size, larger) = (count / tiles, count % tiles);
                let tile = if row < larger * (size + 1) { row / (size + 1) } else { (row - larger) / size };
                (tile as i64 + 1).into()
            }
            WindowFunction::PercentRank => (rank as f64 / (count - 1).max(1) as f64).into(),
            WindowFunction::CumeDist => (self.peers(row).end as f64 / count as f64).into(),
            WindowFunction::Shift(distance) => {
                let other = usize::try_from(distance.saturating_add(row as i64)).ok().and_then(|at| arguments.get(at));
                pick(other.map_or(arguments[row].items().get(1), |other| other.items().first()))
            }
            WindowFunction::First(frame, skips_nulls) | WindowFunction::Last(frame, skips_nulls) => {
                let is_wanted = |at: &usize| !(*skips_nulls && arguments[*at].is_null());
                let (rows, present) = (
                    self.rows(*frame, row),
                    running.present.get_or_insert_with(|| (0..count).filter(is_wanted).collect()),
                );
                let [start, end] = [rows.start, rows.end].map(|edge| present.partition_point(|at| *at < edge));
                let mut values = present[start..end].iter().map(|at| &arguments[*at]);
                pick(if let WindowFunction::First(..) = function { values.next() } else { values.next_back() })
            }
            WindowFunction::Aggregate(aggregate, frame) if aggregate.is_sum() && !aggregate.is_distinct => {
                let total = if self.is_streamed { MovingSum::streamed } else { MovingSum::moved };
                total(&mut running.sum, aggregate, arguments, self.rows(*frame, row))
            }
            WindowFunction::Aggregate(aggregate, frame) => {
                running.aggregate(aggregate, arguments, self.rows(*frame, row), &mut work)?
            }
        };
        Ok((value, work))
    }
}

impl Running {
    fn aggregate(
        &mut self,
        aggregate: &Aggregate,
        arguments: &[Value],
        rows: Range<usize>,
        work: &mut usize,
    ) -> Result<Value> {
        if !aggregate.keeps_values() {
            let of = |row: usize| {
                let mut state = State::default();
                aggregate.add(&mut state, &arguments[row]);
                state
            };
            return aggregate
                .result(&self.states.total(rows, &of, &|a, b| aggregate.join(a, b), work).unwrap_or_default());
        } else if let (Fold::Statistic(statistic), false) = (&aggregate.fold, aggregate.is_distinct) {
            let of = |row: usize| Some(&arguments[row]).filter(|value| !value.is_null()).map(statistic.of);
            let join = |a: &Option<Sums>, b: &Option<Sums>| statistic.joined(*a, *b);
            return Ok(self.sums.total(rows, &of, &join, work).flatten().and_then(statistic.finish).into());
        }
        self.members.get_or_insert_with(|| Members::new(aggregate, arguments)).value(aggregate, arguments, rows, work)
    }
}

impl SortKey {
    /// A value of this key as a number that rises along the partition.
    pub(crate) fn position(&self, value: &Value) -> f64 {
        let days =
            || value.as_long().map(|millis| millis as f64 / if let Value::Date(_) = value { 864e5 } else { 1e3 });
        match value.as_double().or_else(days) {
            Some(number) => number * if self.is_descending { -1.0 } else { 1.0 },
            None => f64::INFINITY * if self.nulls_first { -1.0 } else { 1.0 },
        }
    }
}
