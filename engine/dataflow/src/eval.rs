//! Evaluates expressions.
//!
//! Evaluation is synchronous, since that is fast, but a student's function may have to pause. When one does, the
//! evaluation is given up, the caller awaits the function, and then evaluates again: the answers so far are replayed,
//! so that no function is called twice.

use crate::{Dialect, Expr, Item, Op, Result, Row, SortKey, Udf, Value, fail, key};
use alloc::{borrow::Cow, vec::Vec};
use core::task::{Context, Poll, Waker};
use process::{Process, Task};

/// The items of a bag that an expression makes.
const MAX_ITEMS: usize = 5_000_000;
/// An evaluation cannot pause, so it may take only so many steps.
const MAX_STEPS: usize = 40_000_000;
/// A function that has run for a while pauses of its own accord. Replaying costs more than letting it go on a little.
const PATIENCE: usize = 4;

#[derive(Default)]
pub(crate) struct Evaluator {
    /// Only with one can a student's function be called.
    pub process: Option<Process>,
    /// The function that the last evaluation was given up for.
    pub waiting: Option<Task<'static, Result<Value>>>,
    pub answers: Vec<Value>,
    /// The work done on long texts and on bags, for the caller to report.
    pub steps: usize,
    replayed: usize,
    /// The arguments of the calls in progress.
    stack: Vec<Value>,
    /// Where those of the innermost operator on a bag start.
    outer: usize,
}

impl Expr {
    /// Its value for this row. It calls no student's function.
    pub fn evaluate(&self, row: &[Value]) -> Result<Value> {
        Evaluator::default().value(self, row)
    }

    pub fn constant(&self) -> Result<Value> {
        self.evaluate(&[])
    }
}

impl Evaluator {
    /// Marks the start of something that is done again if it has to wait.
    #[inline]
    pub fn begin(&mut self, is_again: bool) {
        if is_again {
            self.stack.clear();
        } else if self.replayed > 0 {
            self.answers.clear();
        }
        self.replayed = 0;
    }

    #[inline]
    pub fn value(&mut self, expr: &Expr, row: &[Value]) -> Result<Value> {
        self.borrow(expr, row).map(Cow::into_owned)
    }

    #[inline]
    fn borrow<'a>(&mut self, expr: &'a Expr, row: &'a [Value]) -> Result<Cow<'a, Value>> {
        Ok(match expr {
            Expr::Column(at) => row.get(*at).map_or(Cow::Owned(Value::Null), Cow::Borrowed),
            Expr::Literal(value) => Cow::Borrowed(value),
            Expr::Apply(op, arguments) => Cow::Owned(self.apply(op, arguments, row)?),
            Expr::Rest(from) => Cow::Owned(Value::Tuple(row.get(*from..).unwrap_or_default().into())),
            Expr::Outer(at) => Cow::Owned(self.stack.get(self.outer + at).cloned().unwrap_or_default()),
        })
    }

    /// The operators that do not need all of their arguments, or a copy of any.
    fn apply(&mut self, op: &Op, arguments: &[Expr], row: &[Value]) -> Result<Value> {
        Ok(match (op, arguments) {
            (Op::Compare(comparison), [a, b]) => {
                let (a, b) = (self.borrow(a, row)?, self.borrow(b, row)?);
                (!a.is_null() && !b.is_null()).then(|| comparison.holds(a.compare(&b))).into()
            }
            (Op::Arithmetic(arithmetic), [a, b]) => arithmetic.apply(&*self.borrow(a, row)?, &*self.borrow(b, row)?),
            (Op::And | Op::Or, _) => {
                let decisive = matches!(op, Op::Or);
                let mut result = Value::Boolean(!decisive);
                for test in arguments {
                    match self.value(test, row)? {
                        Value::Boolean(truth) if truth == decisive => return Ok(decisive.into()),
                        Value::Boolean(_) => {}
                        _ => result = Value::Null,
                    }
                }
                result
            }
            (Op::If(dialect), mut rest) => loop {
                let [test, result, others @ ..] = rest else {
                    break self.value(rest.first().unwrap_or(&Expr::NULL), row)?;
                };
                match self.value(test, row)? {
                    Value::Boolean(true) => break self.value(result, row)?,
                    Value::Null if *dialect == Dialect::Pig => break Value::Null,
                    _ => rest = others,
                }
            },
            (Op::Coalesce, _) => {
                let mut values = arguments.iter().map(|argument| self.value(argument, row));
                values.find(|value| !matches!(value, Ok(Value::Null))).unwrap_or(Ok(Value::Null))?
            }
            (Op::Not | Op::IsNull | Op::Cast(..) | Op::Field(_), [argument]) => {
                match (op, &*self.borrow(argument, row)?) {
                    (Op::Not, Value::Boolean(truth)) => (!truth).into(),
                    (Op::IsNull, value) => value.is_null().into(),
                    (Op::Cast(kind, dialect), value) => kind.cast(value, *dialect),
                    (Op::Field(at), value) => value.items().get(*at).cloned().into(),
                    _ => Value::Null,
                }
            }
            _ => {
                let base = self.stack.len();
                for argument in arguments {
                    let value = self.value(argument, row)?;
                    self.stack.push(value);
                }
                let result = self.call(op, base);
                self.steps += self.stack[base..].iter().map(breadth).sum::<usize>();
                self.stack.truncate(base);
                let value = result?;
                let mut room = MAX_STEPS;
                let nests = matches!(op, Op::Tuple | Op::Call(_) | Op::Project(_));
                if self.steps > MAX_STEPS || nests && !fits(&value, 0, &mut room) {
                    return Err(crate::Exception::unsupported("So much work on one row").into());
                }
                self.steps += breadth(&value) + (MAX_STEPS - room) / 16;
                value
            }
        })
    }

    fn call(&mut self, op: &Op, base: usize) -> Result<Value> {
        match (op, &self.stack[base..]) {
            (Op::Call(function), arguments) if function.is_strict && arguments.iter().any(Value::is_null) => {
                Ok(Value::Null)
            }
            (Op::Call(function), arguments) => {
                // It is a guess, and so no reason to refuse a row.
                self.steps = self.steps.max(function.cost.get());
                (function.body)(arguments)
            }
            (Op::Tuple, fields) => Ok(Value::Tuple(fields.into())),
            (Op::Udf(udf), arguments) => self.ask(&**udf, arguments.into()),
            (Op::Aggregate(aggregate), [Value::Bag(items)]) => {
                aggregate.over(&mut items.iter().filter_map(|item| item.fields().first()))
            }
            (Op::Limit, [Value::Bag(items), count]) => {
                let count = count.as_long().unwrap_or(0).clamp(0, items.len() as i64);
                Ok(Value::Bag(items.part(0..count as usize)))
            }
            (_, [Value::Bag(items), ..]) => {
                let (items, outer) = (items.clone(), core::mem::replace(&mut self.outer, base));
                let result = self.transform(op, &items);
                self.outer = outer;
                result.map(Value::bag)
            }
            _ => Ok(Value::Null),
        }
    }

    fn transform(&mut self, op: &Op, bag: &[Value]) -> Result<Vec<Value>> {
        let (mut result, mut keyed, mut parts) = (Vec::new(), Vec::new(), Row::new());
        for item in bag {
            let (row, mut bytes) = (item.fields(), Vec::new());
            match op {
                Op::Filter(test) if !self.value(test, row)?.is_true() => {}
                Op::Project(items) => {
                    self.values(&mut items.iter().map(Item::expr), row, &mut parts)?;
                    for number in 0..=MAX_ITEMS {
                        let mut fields = Row::new();
                        if !combination(items, &parts, number, &mut fields) {
                            break;
                        } else if result.len() == MAX_ITEMS {
                            return fail("java.lang.OutOfMemoryError", "Java heap space");
                        }
                        result.push(Value::tuple(fields));
                    }
                }
                Op::Sort(keys) => {
                    for key @ SortKey { by, .. } in keys.iter() {
                        key::push_sorted(&self.value(by, row)?, key, &mut bytes);
                    }
                    keyed.push((bytes, item));
                }
                Op::Distinct => {
                    key::push_sorted(item, &SortKey::new(Expr::NULL, false), &mut bytes);
                    keyed.push((bytes, item));
                }
                _ => result.push(item.clone()),
            }
        }
        base::sort_by(&mut keyed, |a, b| a.0.cmp(&b.0));
        keyed.dedup_by(|a, b| matches!(op, Op::Distinct) && a.0 == b.0);
        result.extend(keyed.into_iter().map(|(_, item)| item.clone()));
        Ok(result)
    }

    /// Replaces `out` with their values.
    pub fn values(&mut self, exprs: &mut dyn Iterator<Item = &Expr>, row: &[Value], out: &mut Row) -> Result<()> {
        out.clear();
        for expr in exprs {
            match expr {
                Expr::Column(at) if *at < row.len() => out.push(row[*at].clone()),
                _ => out.push(self.value(expr, row)?),
            }
        }
        Ok(())
    }

    fn ask(&mut self, udf: &dyn Udf, arguments: Vec<Value>) -> Result<Value> {
        if self.replayed == self.answers.len() {
            let Some(process) = &self.process else {
                return Err(crate::Exception::unsupported("A UDF in a constant expression").into());
            };
            let mut call = udf.call(process, arguments);
            let mut polls = (0..PATIENCE).map(|_| call.as_mut().poll(&mut Context::from_waker(Waker::noop())));
            let Some(Poll::Ready(answer)) = polls.find(Poll::is_ready) else {
                self.waiting = Some(call);
                return fail("java.lang.InterruptedException", udf.name());
            };
            self.answers.push(answer?);
        }
        self.replayed += 1;
        Ok(self.answers[self.replayed - 1].clone())
    }
}

/// The steps that it takes to go through a value once, without looking inside its items.
pub(crate) fn breadth(value: &Value) -> usize {
    value.items().len() + value.as_bytes().len() / 32
}

/// Values share their parts, so a few calls can make a vast or a very deep one.
fn fits(value: &Value, depth: usize, room: &mut usize) -> bool {
    *room = room.saturating_sub(breadth(value));
    *room > 0 && depth <= 2 * base::limits::NESTING && value.items().iter().all(|item| fits(item, depth + 1, room))
}

/// Replaces `out` with the row of this number among those that a projection's values flatten to, if there is one.
/// The last bag turns fastest, like the last digit of a number.
pub(crate) fn combination(items: &[Item], values: &[Value], number: usize, out: &mut Row) -> bool {
    let choices = |(item, value): (&Item, &Value)| match (item, value) {
        (Item::Flatten { .. }, Value::Bag(items)) => items.len(),
        (Item::Flatten { .. }, Value::Map(entries)) => entries.len() / 2,
        _ => 1,
    };
    let mut period = items.iter().zip(values).map(choices).fold(1_u64, |all, count| all.saturating_mul(count as u64));
    if number as u64 >= period {
        return false;
    }
    out.clear();
    for (item, value) in items.iter().zip(values) {
        let (count, start) = (choices((item, value)) as u64, out.len());
        period = (period / count).max(1);
        let choice = (number as u64 / period % count) as usize;
        match (item, value) {
            (Item::One(_), _) => out.push(value.clone()),
            (_, Value::Bag(items)) => out.extend_from_slice(items[choice].fields()),
            (_, Value::Map(entries)) => out.extend_from_slice(&entries[2 * choice..][..2]),
            _ => out.extend_from_slice(value.fields()),
        }
        out.resize_with(item.width().map_or(out.len(), |width| start + width), Value::default);
    }
    true
}
