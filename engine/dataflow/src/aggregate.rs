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
    /// Keeps the values too, since the order in which they are added shows in the last digit.
    Statistic(Statistic),
}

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
        self.is_distinct || matches!(self.fold, Fold::Collect(_) | Fold::Statistic(_))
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
            (Fold::Count | Fold::Collect(_) | Fold::Statistic(_), _) => {}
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

    /// The values that [`Self::result`] goes through.
    pub(crate) fn cost(&self, state: &State) -> usize {
        let is_folded = !matches!(self.fold, Fold::Collect(_) | Fold::Statistic(_));
        state.kept.as_ref().filter(|_| !is_folded).map_or(0, |kept| kept.values.len())
    }

    pub(crate) fn result(&self, state: &State) -> Result<Value> {
        let kept = state.kept.as_ref().map_or(&[][..], |kept| &kept.values);
        Ok(match (&self.fold, &state.value) {
            (Fold::Collect(function), _) => (function.body)(&[Value::bag(kept.into())])?,
            (Fold::Statistic(it), _) => kept.iter().map(it.of).reduce(it.join).and_then(it.finish).into(),
            (Fold::Count, _) => state.count.into(),
            (Fold::Average, Value::Decimal(_)) => Arithmetic::Divide.apply(&state.value, &state.count.into()),
            (Fold::Average, sum) => sum.as_double().map(|sum| sum / state.count as f64).into(),
            (_, value) => value.clone(),
        })
    }
}
