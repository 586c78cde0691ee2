//! Comparisons, logic and arithmetic.

use super::{Call, HIVE, long, time};
use crate::{
    error::{Error, Result},
    planner::Typed,
    types,
};
use alloc::{format, rc::Rc, vec, vec::Vec};
use dataflow::{Arithmetic, Comparison, Decimal, Expr, Function, Op, Type, Value};

/// The constants of a longer `IN` are sorted once, and then searched.
const LONG_LIST: usize = 8;

impl Call<'_> {
    pub(super) fn operator(&mut self) -> Result<Option<Typed>> {
        use {Arithmetic::*, Comparison::*};
        Ok(Some(match self.name {
            "=" | "==" => self.compare(Equal)?,
            "<>" | "!=" => self.compare(NotEqual)?,
            "<" => self.compare(Less)?,
            "<=" => self.compare(LessOrEqual)?,
            ">" => self.compare(Greater)?,
            ">=" => self.compare(GreaterOrEqual)?,
            "<=>" => {
                self.unify(types::compared, &|_| true)?;
                self.lenient("<=>", Type::Boolean, |args| (args[0] == args[1]).into())
            }
            "between" => {
                self.count(3, 3)?;
                self.unify(types::compared, &|_| true)?;
                let bound =
                    |test, at: usize| Op::Compare(test).between(self.args[0].expr.clone(), self.args[at].expr.clone());
                Typed::new(Op::And.between(bound(GreaterOrEqual, 1), bound(LessOrEqual, 2)), Type::Boolean)
            }
            "in" => {
                self.unify(types::compared, &|_| true)?;
                if self.args.len() > LONG_LIST && self.args[1..].iter().all(|arg| matches!(arg.expr, Expr::Literal(_)))
                {
                    let mut list: Vec<Value> = self.args.drain(1..).filter_map(|arg| arg.constant()).collect();
                    base::sort_by(&mut list, Value::compare);
                    let search = move |args: &[Value]| {
                        let is_there = list.binary_search_by(|item| item.compare(&args[0])).is_ok();
                        Ok((is_there || !list[0].is_null()).then_some(is_there).into())
                    };
                    return Ok(Some(self.finish(Op::Call(Function::new("in", true, Rc::new(search))), Type::Boolean)));
                }
                self.lenient("in", Type::Boolean, |args| match &args[1..] {
                    list if !args[0].is_null() && list.contains(&args[0]) => true.into(),
                    _ => (!args.contains(&Value::Null)).then_some(false).into(),
                })
            }
            "and" | "or" | "not" => {
                self.count(1, 2)?;
                (0..self.args.len()).try_for_each(|at| self.boolean(at))?;
                let op = if self.name == "and" {
                    Op::And
                } else if self.name == "or" {
                    Op::Or
                } else {
                    Op::Not
                };
                self.finish(op, Type::Boolean)
            }
            "+" => self.arithmetic(Add)?,
            "-" => self.arithmetic(Subtract)?,
            "*" => self.arithmetic(Multiply)?,
            "/" => self.arithmetic(Divide)?,
            "%" | "mod" => self.arithmetic(Remainder)?,
            "div" => {
                self.count(2, 2)?;
                let is_whole = self.args.iter().all(|arg| types::is_whole(&arg.kind));
                if is_whole {
                    self.convert(0, &Type::Long)
                } else {
                    self.unify(types::compared, &|_| true).map(drop)?
                }
                self.finish(Op::Arithmetic(Divide), Type::Null).cast(&Type::Long)
            }
            "pmod" => {
                let divisor = self.args.get(1).map_or(Expr::NULL, |divisor| divisor.expr.clone());
                let Typed { expr, kind } = self.arithmetic(Remainder)?;
                let divisor = divisor.cast(kind.clone(), HIVE);
                Typed::new(
                    Op::Arithmetic(Remainder).between(Op::Arithmetic(Add).between(expr, divisor.clone()), divisor),
                    kind,
                )
            }
            "&" | "|" | "^" | "~" | "shiftleft" | "shiftright" => {
                let count = if self.name == "~" { 1 } else { 2 };
                self.count(count, count)?;
                let kind = self.unify(types::common, &|_| true)?;
                self.require(types::is_whole(&kind), 0, "a whole number")?;
                let body: fn(&[Value]) -> Value = match self.name {
                    "&" => |args| (long(args, 0) & long(args, 1)).into(),
                    "|" => |args| (long(args, 0) | long(args, 1)).into(),
                    "^" => |args| (long(args, 0) ^ long(args, 1)).into(),
                    "~" => |args| (!long(args, 0)).into(),
                    "shiftleft" => |args| (long(args, 0) << (long(args, 1) & 63)).into(),
                    _ => |args| (long(args, 0) >> (long(args, 1) & 63)).into(),
                };
                self.strict("bits", Type::Long, body).cast(&kind)
            }
            "[" => match self.kind(0).clone() {
                Type::Bag(item) => {
                    self.require(types::is_whole(self.kind(1)), 1, "a whole number")?;
                    let pick = |args: &[Value]| {
                        usize::try_from(long(args, 1)).ok().and_then(|at| args[0].items().get(at).cloned()).into()
                    };
                    self.strict("index", (*item).clone(), pick)
                }
                Type::Map(key, item) => {
                    self.convert(1, &key);
                    self.strict("lookup", (*item).clone(), |args| args[0].lookup(&args[1]))
                }
                other => {
                    let text = format!("[] not valid on non-collection types: {}", types::name(&other));
                    return Err(Error::placed(10033, self.at, &text));
                }
            },
            _ => return Ok(None),
        }))
    }

    pub(super) fn boolean(&self, at: usize) -> Result<()> {
        self.require(matches!(self.kind(at), Type::Boolean | Type::Null), at, "boolean")
    }

    pub(super) fn compare(&mut self, comparison: Comparison) -> Result<Typed> {
        self.unify(types::compared, &|_| true)?;
        Ok(self.finish(Op::Compare(comparison), Type::Boolean))
    }

    fn arithmetic(&mut self, operator: Arithmetic) -> Result<Typed> {
        self.count(2, 2)?;
        if operator == Arithmetic::Subtract && self.args.iter().all(|arg| types::is_time(&arg.kind)) {
            return Ok(self.strict("-", Type::Text, time::interval));
        }
        let (a, b) = (self.numeric(0)?, self.numeric(1)?);
        let kind = match types::common(&a, &b).unwrap_or(Type::Double) {
            Type::Decimal(..) => {
                // A whole constant counts with only the digits that it has.
                let [a, b] = [0, 1].map(|at| match &self.args[at].expr {
                    Expr::Literal(Value::Int(number)) => types::decimal(Decimal::new((*number).into(), 0).digits(), 0),
                    _ => self.kind(at).clone(),
                });
                let result = self.finish(Op::Arithmetic(operator), Type::Null);
                return Ok(result.cast(&types::decimal_result(operator, &a, &b)));
            }
            _ if operator == Arithmetic::Divide => Type::Double,
            kind => kind,
        };
        (0..2).for_each(|at| self.convert(at, &kind));
        let computed = if matches!(kind, Type::Byte | Type::Short) { Type::Int } else { kind.clone() };
        Ok(self.finish(Op::Arithmetic(operator), computed).cast(&kind))
    }

    /// A time plus or minus an INTERVAL of so many `unit`s.
    pub fn shift(mut self, unit: &str) -> Result<Typed> {
        let units = [
            ("year", 12),
            ("quarter", 3),
            ("month", 1),
            ("week", 604_800),
            ("hour", 3600),
            ("minute", 60),
            ("second", 1),
        ];
        let index = units.iter().position(|known| known.0 == unit);
        let size: i64 = index.map_or(86_400, |index| units[index].1) * if self.name == "-" { -1 } else { 1 };
        let is_months = matches!(index, Some(..3));
        let kind = if is_months && *self.kind(0) == Type::Date { Type::Date } else { Type::Timestamp };
        let count = Op::Arithmetic(Arithmetic::Multiply)
            .between(self.args.remove(1).cast(&Type::Long).expr, Expr::Literal(size.into()));
        let args: Vec<Expr> = vec![self.args.remove(0).cast(&Type::Timestamp).expr, count];
        let function: Function =
            super::function("interval", true, if is_months { time::plus_months } else { time::plus_seconds });
        Ok(Typed::new(Expr::Apply(Op::Call(function), args), Type::Timestamp).cast(&kind))
    }
}
