//! Aggregates, in a form that can be computed in parts.
//!
//! A mapper folds its own rows into a [`State`], and a reducer merges states. That is why an average travels as a sum
//! and a count: averages of averages would be wrong. What cannot be merged, such as a median, sends every value along.

use crate::{Arithmetic, Dialect, Exception, Function, Result, Value, key};
use alloc::{boxed::Box, vec::Vec};
use base::limits::PIECES;
use hashbrown::HashSet;

/// Each one ignores nulls, and but for `Count` and `Collect` gives null for no values.
#[derive(Clone)]
pub enum Fold {
    Count,
    /// Of ints a long, and of floats a double.
    Sum,
    /// A double, but of decimals a decimal with all the digits that fit.
    Average,
    Min,
    Max,
    /// Gives the function one argument: a bag of the values themselves, in the order in which they came.
    Collect(Function),
    /// Picks from the values in their order, given how many there are.
    Percentile(&'static str, fn(usize, Sorted) -> Value),
    /// Keeps the values too, since the order in which they are added shows in the last digit.
    Statistic(Statistic),
}

/// Gives the smallest value for 0, and so on.
pub type Sorted<'a, 'v> = &'a dyn Fn(usize) -> &'v Value;

/// A variance or the like, which follows from a few sums.
#[derive(Clone, Copy)]
pub struct Statistic {
    pub name: &'static str,
    /// The sums of one value.
    pub of: fn(&Value) -> Sums,
    /// Those of a run of values and of the run after it.
    pub join: fn(Sums, Sums) -> Sums,
    pub finish: fn(Sums) -> Option<f64>,
}

impl Statistic {
    /// Either run may be empty.
    pub(crate) fn joined(&self, earlier: Option<Sums>, later: Option<Sums>) -> Option<Sums> {
        earlier.into_iter().chain(later).reduce(self.join)
    }
}

pub type Sums = [f64; 6];

#[derive(Clone)]
pub struct Aggregate {
    pub fold: Fold,
    pub is_distinct: bool,
}

#[derive(Clone, Default)]
pub(crate) struct State {
    count: i64,
    value: Value,
    kept: Option<Box<Kept>>,
}

#[derive(Clone, Default)]
struct Kept {
    values: Vec<Value>,
    seen: HashSet<Vec<u8>>,
    key: Vec<u8>,
}

impl From<Fold> for Aggregate {
    fn from(fold: Fold) -> Self {
        Self { fold, is_distinct: false }
    }
}

impl Aggregate {
    pub fn name(&self) -> &'static str {
        match &self.fold {
            Fold::Count => "count",
            Fold::Sum => "sum",
            Fold::Average => "avg",
            Fold::Min => "min",
            Fold::Max => "max",
            Fold::Collect(function) => function.name,
            Fold::Percentile(name, _) => name,
            Fold::Statistic(statistic) => statistic.name,
        }
    }

    /// The aggregate of these values.
    pub fn over(&self, values: &mut dyn Iterator<Item = &Value>) -> Result<Value> {
        let mut state = State::default();
        values.for_each(|value| self.add(&mut state, value));
        self.result(&state)
    }

    pub(crate) fn keeps_values(&self) -> bool {
        match self.fold {
            Fold::Min | Fold::Max => false,
            Fold::Count | Fold::Sum | Fold::Average => self.is_distinct,
            _ => true,
        }
    }

    pub(crate) fn is_sum(&self) -> bool {
        matches!(self.fold, Fold::Sum | Fold::Average)
    }

    pub(crate) fn add(&self, state: &mut State, value: &Value) {
        if value.is_null() {
        } else if self.keeps_values() {
            let kept = state.kept.get_or_insert_default();
            if self.is_distinct {
                kept.key.clear();
                key::push_groups(core::slice::from_ref(value), Dialect::Hive, &mut kept.key);
                if kept.seen.contains(&kept.key) {
                    return;
                }
                kept.seen.insert(kept.key.clone());
            }
            kept.values.push(value.clone());
            self.fold(state, value, 1);
        } else {
            self.fold(state, value, 1);
        }
    }

    fn fold(&self, state: &mut State, value: &Value, count: i64) {
        match (&self.fold, value) {
            (Fold::Count | Fold::Collect(_) | Fold::Percentile(..) | Fold::Statistic(_), _) => {}
            (Fold::Sum | Fold::Average, Value::Int(number)) if state.count == 0 => {
                state.value = i64::from(*number).into()
            }
            (Fold::Sum | Fold::Average, Value::Float(number)) if state.count == 0 => {
                state.value = f64::from(*number).into()
            }
            _ if state.count == 0 => state.value = value.clone(),
            (Fold::Min, _) if value.compare(&state.value).is_lt() => state.value = value.clone(),
            (Fold::Max, _) if value.compare(&state.value).is_gt() => state.value = value.clone(),
            (Fold::Sum | Fold::Average, _) => state.value = Arithmetic::Add.apply(&state.value, value),
            _ => {}
        }
        state.count += count;
    }

    /// The state of one run of values and the run after it, if neither keeps them.
    pub(crate) fn join(&self, earlier: &State, later: &State) -> State {
        let mut state = State { count: earlier.count, value: earlier.value.clone(), kept: None };
        if later.count > 0 {
            self.fold(&mut state, &later.value, later.count);
        }
        state
    }

    /// The state as two values, for the shuffle.
    pub(crate) fn partial(state: State) -> [Value; 2] {
        [state.count.into(), state.kept.map_or(state.value, |kept| Value::bag(kept.values))]
    }

    pub(crate) fn merge(&self, state: &mut State, partial: &[Value]) -> Result<()> {
        match partial {
            [_, values] if self.keeps_values() => values.items().iter().for_each(|value| self.add(state, value)),
            [Value::Long(count @ 1..), value] => self.fold(state, value, *count),
            _ => {}
        }
        if state.kept.as_ref().is_some_and(|kept| kept.values.len() > PIECES) {
            return Err(Exception::unsupported("Keeping more than 5 million values of one group").into());
        }
        Ok(())
    }

    pub(crate) fn result(&self, state: &State) -> Result<Value> {
        let kept = state.kept.as_ref().map_or(&[][..], |kept| &kept.values);
        Ok(match &self.fold {
            Fold::Collect(function) => (function.body)(&[Value::bag(kept.into())])?,
            Fold::Percentile(_, pick) => {
                let mut sorted = kept.to_vec();
                base::sort_by(&mut sorted, Value::compare);
                pick(sorted.len(), &|nth| &sorted[nth])
            }
            Fold::Statistic(it) => kept.iter().map(it.of).reduce(it.join).and_then(it.finish).into(),
            _ => self.finish(&state.value, state.count),
        })
    }

    /// The result of `count` values that have been folded into one.
    pub(crate) fn finish(&self, folded: &Value, count: i64) -> Value {
        match (&self.fold, folded) {
            (Fold::Count, _) => count.into(),
            (Fold::Average, Value::Decimal(_)) => Arithmetic::Divide.apply(folded, &count.into()),
            (Fold::Average, _) => folded.as_double().filter(|_| count > 0).map(|sum| sum / count as f64).into(),
            _ => folded.clone(),
        }
    }
}
