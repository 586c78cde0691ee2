//! Aggregates and window functions.
//!
//! The statistics use the formulas that Hive does, since another order of additions shows in the last digit.

use super::{Call, HIVE, double, function};
use crate::{
    error::{Error, Result},
    lexer::is_in,
    planner::Typed,
    types,
};
use alloc::format;
use dataflow::{Aggregate, Arithmetic, Expr, Fold, Frame, Op, Sorted, Statistic, Sums, Type, Value, WindowFunction};

pub const NAMES: &str = "count sum avg min max collect_list collect_set variance var_pop var_samp std stddev \
                         stddev_pop stddev_samp covar_pop covar_samp corr percentile percentile_approx";
pub const WINDOWS: &str = "row_number rank dense_rank ntile percent_rank cume_dist lag lead first_value last_value";

pub fn is_aggregate(name: &str) -> bool {
    is_in(NAMES, name)
}

/// An aggregate's column. A decimal there has all the digits that fit, and not yet those of its type.
pub fn fitted(column: Expr, kind: Type) -> Typed {
    if let Type::Decimal(..) = kind { Typed::new(column, Type::Null).cast(&kind) } else { Typed::new(column, kind) }
}

impl Call<'_> {
    /// The aggregate, its argument, and the type of its result.
    pub fn aggregate(self, is_distinct: bool) -> Result<(Aggregate, Expr, Type)> {
        self.fold(is_distinct, false)
    }

    fn fold(mut self, is_distinct: bool, is_window: bool) -> Result<(Aggregate, Expr, Type)> {
        let name = self.name;
        match name {
            "count" if self.args.is_empty() => self.args.push(Typed::literal(true, Type::Boolean)),
            "count" => {}
            "covar_pop" | "covar_samp" | "corr" | "percentile" => self.count(2, 2)?,
            "percentile_approx" => self.count(2, 3)?,
            _ => self.count(1, 1)?,
        }
        let mut kind = self.kind(0).clone();
        let fold = match name {
            "count" => {
                kind = Type::Long;
                Fold::Count
            }
            "min" => Fold::Min,
            "max" => Fold::Max,
            "collect_list" | "collect_set" => {
                kind = Type::Bag(kind.into());
                Fold::Collect(function("collect", true, |args| args[0].clone()))
            }
            "sum" | "avg" => {
                // A text that is no number adds nothing, but it counts.
                if types::is_text(&kind) {
                    let or_zero = |args: &[Value]| Type::Double.cast(&args[0], HIVE).as_double().unwrap_or(0.0).into();
                    self.args = [self.strict("number", Type::Double, or_zero)].into();
                }
                let sum = match self.numeric(0)? {
                    Type::Decimal(precision, scale) => Type::Decimal((precision + 10).min(38), scale),
                    kind if types::is_whole(&kind) => Type::Long,
                    _ => Type::Double,
                };
                kind = match sum {
                    _ if name == "sum" => sum,
                    Type::Decimal(precision, scale @ ..2) => types::decimal(precision - scale, scale + 4),
                    // Hive's optimiser makes it a sum over a count, which is why it has so many digits.
                    Type::Decimal(..) => types::decimal_result(Arithmetic::Divide, &sum, &Type::Long),
                    _ => Type::Double,
                };
                if name == "sum" { Fold::Sum } else { Fold::Average }
            }
            _ => {
                let is_percentile = name.starts_with("percentile");
                self.require(name != "percentile" || types::is_whole(&kind), 0, "a whole number")
                    .map_err(|error| error.hint("For fractions, use percentile_approx."))?;
                kind = Type::Double;
                if name == "corr" {
                    self.args.swap(0, 1);
                }
                for at in 0..self.args.len() {
                    if is_percentile && matches!(self.kind(at), Type::Bag(_)) && at == 1 {
                        kind = Type::Bag(kind.into());
                    } else {
                        self.numeric(at)?;
                        self.convert(at, &Type::Double);
                    }
                }
                let spread = |name, finish| spread(name, is_window, finish);
                match name {
                    "variance" | "var_pop" => spread("variance", |sums| variance(sums, 0.0)),
                    "var_samp" => spread("var_samp", |sums| variance(sums, 1.0)),
                    "stddev_samp" => spread("stddev_samp", |sums| variance(sums, 1.0).map(libm::sqrt)),
                    "covar_pop" => moments("covar_pop", |[count, _, _, xy, ..]| Some(xy / count)),
                    "covar_samp" => {
                        moments("covar_samp", |[count, _, _, xy, ..]| (count > 1.0).then(|| xy / (count - 1.0)))
                    }
                    "corr" => moments("corr", |[.., xy, xx, yy]| {
                        Some(xy / libm::sqrt(yy) / libm::sqrt(xx)).filter(|number| number.is_finite())
                    }),
                    "percentile" => Fold::Percentile("percentile", |count, pairs| percentiles(count, pairs, exact)),
                    "percentile_approx" => {
                        Fold::Percentile("percentile_approx", |count, pairs| percentiles(count, pairs, from_histogram))
                    }
                    _ => spread("stddev", |sums| variance(sums, 0.0).map(libm::sqrt)),
                }
            }
        };
        // Several arguments travel as a tuple, which is null if one of them is.
        let argument = if self.args.len() == 1 {
            self.args.remove(0)
        } else {
            self.strict("tuple", Type::Null, |args| Value::Tuple(args.into()))
        };
        Ok((Aggregate { fold, is_distinct: is_distinct || name == "collect_set" }, argument.expr, kind))
    }

    pub fn window(mut self, frame: Frame, is_distinct: bool) -> Result<(WindowFunction, Expr, Type)> {
        let name = self.name;
        let (function, kind) = match name {
            "row_number" => (WindowFunction::RowNumber, Type::Int),
            "rank" => (WindowFunction::Rank, Type::Int),
            "dense_rank" => (WindowFunction::DenseRank, Type::Int),
            "percent_rank" => (WindowFunction::PercentRank, Type::Double),
            "cume_dist" => (WindowFunction::CumeDist, Type::Double),
            "ntile" => {
                self.count(1, 1)?;
                (WindowFunction::Ntile(self.constant(0)?.as_long().unwrap_or(1) as u32), Type::Int)
            }
            "lag" | "lead" => {
                self.count(1, 3)?;
                let distance = if self.args.len() > 1 { self.constant(1)?.as_long().unwrap_or(1) } else { 1 };
                let Typed { expr, kind } = self.args[0].clone();
                let beyond = self.args.get(2).map_or(Expr::NULL, |beyond| beyond.clone().cast(&kind).expr);
                let shift = WindowFunction::Shift(if name == "lag" { distance.wrapping_neg() } else { distance });
                return Ok((shift, Op::Tuple.between(expr, beyond), kind));
            }
            "first_value" | "last_value" => {
                self.count(1, 2)?;
                let skips_nulls = self.args.len() == 2 && self.constant(1)?.is_true();
                let end = if name == "first_value" { WindowFunction::First } else { WindowFunction::Last };
                let Typed { expr, kind } = self.args.remove(0);
                return Ok((end(frame, skips_nulls), expr, kind));
            }
            _ if is_aggregate(name) => {
                let averaged = self.args.first().filter(|_| name == "avg").map(|arg| arg.kind.clone());
                let (aggregate, argument, mut kind) = self.fold(is_distinct, true)?;
                if let Some(Type::Decimal(precision, scale)) = averaged {
                    kind = types::decimal(precision - scale, scale + 4);
                }
                return Ok((WindowFunction::Aggregate(aggregate, frame), argument, kind));
            }
            _ => {
                let mut names = WINDOWS.split(' ').chain(NAMES.split(' '));
                return Err(Error::numbered(10011, &format!("Invalid function {name}"))
                    .at(self.at)
                    .guess(name, &mut names));
            }
        };
        Ok((function, Expr::NULL, kind))
    }
}

/// From the count, the sum, and the sum of the squares. In a window those are taken around the mean, which a 1 marks.
fn spread(name: &'static str, is_window: bool, finish: fn(Sums) -> Option<f64>) -> Fold {
    let of = |value: &Value| value.as_double().map_or([0.0; 6], |value| [1.0, value, value * value, 0.0, 0.0, 0.0]);
    if !is_window {
        return Fold::Statistic(Statistic { name, of, join: |a, b| core::array::from_fn(|at| a[at] + b[at]), finish });
    }
    let of = |value: &Value| [1.0, value.as_double().unwrap_or(0.0), 0.0, 1.0, 0.0, 0.0];
    let join = |[earlier, sum, squares, ..]: Sums, [later, more, more_squares, ..]: Sums| {
        let (count, sum) = (earlier + later, sum + more);
        let gap = count * more - later * sum;
        [count, sum, squares + more_squares + gap * gap / (count * earlier * later), 1.0, 0.0, 0.0]
    };
    Fold::Statistic(Statistic { name, of, join, finish })
}

/// A sample has `lost` one degree of freedom, and a population none.
fn variance([count, sum, squares, around_mean, ..]: Sums, lost: f64) -> Option<f64> {
    let squares = if around_mean == 1.0 { squares } else { squares - sum * sum / count };
    (count > lost).then(|| squares / (count - lost))
}

/// From the count, the means of x and y, and the sums of the products xy, xx and yy around the means.
fn moments(name: &'static str, finish: fn(Sums) -> Option<f64>) -> Fold {
    let of = |pair: &Value| [1.0, double(pair.items(), 0), double(pair.items(), 1), 0.0, 0.0, 0.0];
    let join = |[count, x_mean, y_mean, xy, xx, yy]: Sums, [more, x, y, more_xy, more_xx, more_yy]: Sums| {
        let (count, dx, dy) = (count + more, (x - x_mean) * more, (y - y_mean) * more);
        let (x_mean, y_mean) = (x_mean + dx / count, y_mean + dy / count);
        let [xy, xx, yy] =
            [xy + more_xy + dx * (y - y_mean), xx + more_xx + dx * (x - x_mean), yy + more_yy + dy * (y - y_mean)];
        [count, x_mean, y_mean, xy, xx, yy]
    };
    Fold::Statistic(Statistic { name, of, join, finish })
}

/// Each pair is a value and the fraction, or array of fractions, that was asked for.
fn percentiles(count: usize, pairs: Sorted, pick: fn(usize, Numbers, f64) -> f64) -> Value {
    let values = |nth: usize| double(pairs(nth).items(), 0);
    let one =
        |fraction: &Value| fraction.as_double().map(|fraction| pick(count, &values, fraction.clamp(0.0, 1.0))).into();
    match (count > 0).then(|| &pairs(0).items()[1]) {
        Some(Value::Bag(fractions)) => Value::bag(fractions.iter().map(one).collect()),
        fraction => fraction.map(one).into(),
    }
}

type Numbers<'a> = &'a dyn Fn(usize) -> f64;

fn exact(count: usize, values: Numbers, fraction: f64) -> f64 {
    let position = (count - 1) as f64 * fraction;
    let (lower, upper) = (libm::floor(position), libm::ceil(position));
    let [low, high] = [lower, upper].map(|at| values(at as usize));
    if low == high { low } else { (upper - position) * low + (position - lower) * high }
}

/// Each distinct value is a bar, and the answer lies on the line from the bar before.
fn from_histogram(count: usize, values: Numbers, fraction: f64) -> f64 {
    let wanted = fraction * count as f64;
    let bar = values((libm::ceil(wanted) as usize).max(1) - 1);
    let [start, end] = [f64::lt, f64::le].map(|is_before| {
        let (mut low, mut high) = (0, count);
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if is_before(&values(middle), &bar) { (middle + 1, high) } else { (low, middle) };
        }
        low
    });
    let previous = values(start.max(1) - 1);
    previous + (wanted - start as f64) * (bar - previous) / (end - start) as f64
}
