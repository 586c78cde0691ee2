//! The functions whose result's type follows their arguments', and those that ask the session.

use super::{Call, HIVE, long, number, text, time};
use crate::{error::Result, lexer::is_in, planner::Typed, types};
use alloc::{format, rc::Rc, vec, vec::Vec};
use dataflow::{Comparison, Expr, Field, Function, Op, Type, Value, functions as shared};

pub const NAMES: &str = "abs array array_contains bround case ceil ceiling coalesce concat_ws current_database \
                         current_date current_timestamp current_user div field floor greatest hash if isnotnull \
                         isnull least map map_keys map_values mod named_struct negative nullif nvl pmod positive rand \
                         round shiftleft shiftright sign size sort_array struct uuid version when";

impl Call<'_> {
    pub(super) fn generic(&mut self) -> Result<Option<Typed>> {
        let (name, count, system) = (self.name, self.args.len(), &self.session.process.system);
        let now = system.clock.now() as i64;
        if let Some(found) = self.collection()? {
            return Ok(Some(found));
        }
        Ok(Some(match name {
            "if" | "when" | "case" => {
                self.count(if name == "if" { 3 } else { 2 }, if name == "if" { 3 } else { usize::MAX })?;
                if name == "case" {
                    let subject = self.args.remove(0);
                    for at in (0..count - 2).step_by(2) {
                        let pair = vec![subject.clone(), self.args[at].clone()];
                        self.args[at] = Call { args: pair, ..*self }.compare(Comparison::Equal)?;
                    }
                }
                let last = self.args.len() - 1;
                (0..last).step_by(2).try_for_each(|at| self.boolean(at))?;
                let kind = self.unify(types::common, &|at| at % 2 == 1 || at == last)?;
                self.finish(Op::If(HIVE), kind)
            }
            "coalesce" | "nvl" => {
                self.count(1, usize::MAX)?;
                let kind = self.unify(types::common, &|_| true)?;
                self.finish(Op::Coalesce, kind)
            }
            "nullif" => {
                self.count(2, 2)?;
                let (first, test) = (self.args[0].clone(), self.compare(Comparison::Equal)?);
                Typed::new(Expr::Apply(Op::If(HIVE), vec![test.expr, Expr::NULL, first.expr]), first.kind)
            }
            "isnull" | "isnotnull" => {
                self.count(1, 1)?;
                let test = self.finish(Op::IsNull, Type::Boolean);
                if name == "isnull" { test } else { Typed::new(Op::Not.of(test.expr), test.kind) }
            }
            "greatest" | "least" => {
                self.count(2, usize::MAX)?;
                let kind = self.unify(types::compared, &|_| true)?;
                match name {
                    "least" => {
                        self.strict("least", kind, |args| args.iter().min_by(|a, b| a.compare(b)).cloned().into())
                    }
                    _ => self.strict("greatest", kind, |args| args.iter().max_by(|a, b| a.compare(b)).cloned().into()),
                }
            }
            "abs" | "negative" | "positive" | "sign" | "floor" | "ceil" | "ceiling" => {
                self.count(1, 1)?;
                let kind = self.numeric(0)?;
                let is_exact = matches!(kind, Type::Decimal(..));
                let whole = if is_exact { types::decimal(types::digits(&kind).0 + 1, 0) } else { Type::Long };
                match name {
                    "abs" => self.finish(Op::Call(Function::strict("abs", shared::abs)), kind),
                    "negative" => self.finish(Op::Call(Function::strict("-", shared::negate)), kind),
                    "positive" => self.args.remove(0),
                    "sign" => self
                        .strict("sign", Type::Int, |args| (args[0].compare(&0.into()) as i32).into())
                        .cast(if is_exact { &Type::Int } else { &Type::Double }),
                    "floor" => self.finish(Op::Call(Function::strict("floor", shared::floor)), Type::Null).cast(&whole),
                    _ => self.finish(Op::Call(Function::strict("ceil", shared::ceil)), Type::Null).cast(&whole),
                }
            }
            "round" | "bround" | "trunc"
                if name != "trunc" || self.args.first().is_some_and(|arg| types::rank(&arg.kind).is_some()) =>
            {
                self.count(1, 2)?;
                let digits = if count == 2 { self.constant(1)?.as_long().unwrap_or(0).clamp(0, 38) as u8 } else { 0 };
                let kind = match self.numeric(0)? {
                    Type::Decimal(precision, scale) => {
                        types::decimal(precision - scale + u8::from(digits < scale), digits)
                    }
                    kind => kind,
                };
                let function = match name {
                    "round" => Function::strict("round", shared::round),
                    "bround" => Function::strict("bround", number::round_half_even),
                    _ => Function::strict("trunc", number::truncate),
                };
                self.finish(Op::Call(function), Type::Null).cast(&kind)
            }
            "concat_ws" => {
                self.count(2, usize::MAX)?;
                let is_text = |kind: &Type| types::is_text(kind) || *kind == Type::Null;
                for at in 0..count {
                    let is_fit = is_text(self.kind(at)) || matches!(self.kind(at), Type::Bag(item) if is_text(item));
                    self.require(is_fit, at, "string or array<string>")
                        .map_err(|error| error.hint("CAST it AS STRING."))?;
                }
                self.finish(Op::Call(Function::lenient("concat_ws", text::join)), Type::Text)
            }
            "field" => {
                self.count(2, usize::MAX)?;
                let place = |args: &[Value]| {
                    args[1..]
                        .iter()
                        .position(|arg| !arg.is_null() && *arg == args[0])
                        .map_or(0, |at| at as i32 + 1)
                        .into()
                };
                self.lenient("field", Type::Int, place)
            }
            "hash" => self.lenient("hash", Type::Int, |args| number::hash(args).into()),
            "rand" => Typed::new(
                super::random(if count > 0 { long(&[self.constant(0)?], 0) } else { now * 31 + self.at as i64 }),
                Type::Double,
            ),
            "uuid" => {
                self.args = (0..2).map(|half| Typed::new(super::random(now * 31 + half), Type::Double)).collect();
                self.strict("uuid", Type::Text, text::uuid)
            }
            "current_date" => Typed::literal(Value::Timestamp(now, 0), Type::Timestamp).cast(&Type::Date),
            "current_timestamp" => Typed::literal(Value::Timestamp(now, 0), Type::Timestamp),
            "unix_timestamp" if count == 0 => Typed::literal(now / 1000, Type::Long),
            "current_database" => Typed::literal(self.session.state.database.as_str(), Type::Text),
            "current_user" => Typed::literal(self.session.process.user(), Type::Text),
            "version" => Typed::literal(crate::VERSION, Type::Text),
            // A cast may be written as a call.
            "date" | "timestamp" | "string" | "int" | "double" | "float" | "bigint" | "boolean" | "binary" => {
                self.count(1, 1)?;
                self.args.remove(0).cast(&crate::parser::data_type(name))
            }
            _ if is_in(number::MATH, name) => self.signed("d>d", number::math(name))?,
            _ => match time::PARTS.split(' ').position(|part| part == name) {
                Some(index) => self.signed("T>i", shared::time_part(if index == 6 { 2 } else { index }))?,
                None => return Ok(None),
            },
        }))
    }

    /// Arrays, maps and structs.
    fn collection(&mut self) -> Result<Option<Typed>> {
        let (name, count) = (self.name, self.args.len());
        let or_text = |kind: Type| Rc::new(if kind == Type::Null { Type::Text } else { kind });
        Ok(Some(match name {
            "array" => {
                let item = or_text(self.unify(types::common, &|_| true)?);
                self.lenient("array", Type::Bag(item), |args| Value::Bag(args.into()))
            }
            "map" => {
                self.count(count + count % 2, usize::MAX)?;
                let (key, item) =
                    (self.unify(types::common, &|at| at % 2 == 0)?, self.unify(types::common, &|at| at % 2 == 1)?);
                self.lenient("map", Type::Map(or_text(key), or_text(item)), map)
            }
            "struct" | "named_struct" => {
                let (step, mut fields) = (if name == "struct" { 1 } else { 2 }, Vec::new());
                self.count(count.next_multiple_of(step).max(1), usize::MAX)?;
                for at in 0..count / step {
                    let mut name = format!("col{}", at + 1);
                    if step == 2 {
                        name = self.constant(at)?.as_str().to_lowercase();
                        self.args.remove(at);
                    }
                    fields.push(Field { name, kind: self.kind(at).clone() });
                }
                self.finish(Op::Tuple, Type::Tuple(fields.into()))
            }
            "size" | "map_keys" | "map_values" | "sort_array" | "array_contains" => {
                let wanted = if name == "array_contains" { 2 } else { 1 };
                self.count(wanted, wanted)?;
                match (name, self.kind(0).clone()) {
                    ("size", Type::Bag(_) | Type::Map(..) | Type::Null) => {
                        self.lenient("size", Type::Int, |args| match &args[0] {
                            Value::Null => Value::Int(-1),
                            Value::Map(entries) => Value::Int(entries.len() as i32 / 2),
                            array => Value::Int(array.items().len() as i32),
                        })
                    }
                    ("map_keys", Type::Map(key, _)) => {
                        self.lenient("map_keys", Type::Bag(key), |args| every_other(&args[0], 0))
                    }
                    ("map_values", Type::Map(_, item)) => {
                        self.lenient("map_values", Type::Bag(item), |args| every_other(&args[0], 1))
                    }
                    ("sort_array", kind @ Type::Bag(_)) => {
                        self.strict("sort_array", kind, |args| Value::bag(sorted(&args[0])))
                    }
                    ("array_contains", Type::Bag(item)) => {
                        self.convert(1, &item);
                        self.lenient("array_contains", Type::Boolean, |args| {
                            (!args[1].is_null() && args[0].items().contains(&args[1])).into()
                        })
                    }
                    _ => {
                        return self
                            .require(false, 0, if name.starts_with("map") { "a map" } else { "an array" })
                            .map(|()| None);
                    }
                }
            }
            _ => return Ok(None),
        }))
    }
}

/// Keys and values in turn. A repeated key keeps its place and takes the later value.
pub fn map(entries: &[Value]) -> Value {
    let mut keys: Vec<usize> = (0..entries.len() / 2).map(|pair| 2 * pair).collect();
    base::sort_by(&mut keys, |a, b| entries[*a].compare(&entries[*b]));
    let runs = keys.chunk_by(|a, b| entries[*a] == entries[*b]);
    let mut kept: Vec<[usize; 2]> = runs.map(|same| [same[0], same[same.len() - 1] + 1]).collect();
    base::sort(&mut kept);
    Value::Map(kept.as_flattened().iter().map(|at| entries[*at].clone()).collect())
}

fn every_other(map: &Value, first: usize) -> Value {
    Value::bag(map.items().iter().skip(first).step_by(2).cloned().collect())
}

pub fn sorted(array: &Value) -> Vec<Value> {
    let mut items = array.items().to_vec();
    base::sort_by(&mut items, Value::compare);
    items
}
