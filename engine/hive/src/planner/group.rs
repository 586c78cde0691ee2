//! GROUP BY, and windows. Both work their results out as new columns, which later clauses find by fingerprint.

use super::{
    Planner, Typed, first_columns, key_order, reordered,
    scope::split_keys,
    select::{Step, gather},
    sort_keys, with_reducers,
};
use crate::{
    ast::{self, Op, Select, Sets},
    error::{Error, Result},
    functions::{self, Call},
    types,
};
use alloc::{format, string::String, vec, vec::Vec};
use dataflow::{Arithmetic, Comparison, Expr, Fold, Frame, Item, Operator, Type, Value, Window, WindowFunction};

const MAX_SETS: usize = 64;

impl Planner<'_> {
    /// Groups the rows, if the query has GROUP BY or an aggregate in its `later` clauses.
    pub(super) fn group(&self, step: &mut Step, select: &Select, later: &[&ast::Expr]) -> Result<()> {
        let mut calls = Vec::new();
        let named = select
            .windows
            .iter()
            .flat_map(|(_, window)| window.partition.iter().chain(window.order.iter().map(|key| &key.expr)));
        for expr in later.iter().copied().chain(&select.having).chain(named) {
            gather(
                expr,
                |expr| matches!(&expr.op, Op::Call(name) | Op::Distinct(name) if functions::is_aggregate(name)),
                &mut calls,
            );
        }
        let mut by: Vec<&ast::Expr> = Vec::new();
        let listed = if let Some(Sets::Listed(sets)) = &select.sets { &sets[..] } else { &[] };
        for mut key in select.group.iter().chain(listed.iter().flatten()) {
            if self.session.is_on("hive.groupby.position.alias")
                || self.session.is_on("hive.groupby.orderby.position.alias")
            {
                key = self.position(key, select.items.len())?.map_or(key, |at| &select.items[at].0);
            }
            if !by.iter().any(|other| step.scope.fingerprint(other) == step.scope.fingerprint(key)) {
                by.push(key);
            }
        }
        if by.is_empty() && calls.is_empty() {
            return select
                .having
                .as_ref()
                .map_or(Ok(()), |test| Err(Error::semantic("HAVING specified without GROUP BY").at(test.at)));
        }

        let (mut keys, mut known) = (Vec::new(), Vec::new());
        for key in &by {
            let Typed { expr, kind } = self.expr(key, &step.scope)?;
            known.push((step.scope.fingerprint(key), Typed::new(Expr::Column(keys.len()), kind)));
            keys.push(expr);
        }
        let mut read = keys.clone();
        for call in &calls {
            let is_variance = matches!(&call.op, Op::Call(name) if name.starts_with("std") || name.starts_with("var"));
            let arguments = self.exprs(&call.args, &step.scope)?.into_iter().map(|argument| argument.expr);
            read.extend(
                arguments
                    .filter(|argument| !matches!(argument, Expr::Literal(_)))
                    .chain(is_variance.then_some(Expr::NULL)),
            );
        }
        let order = key_order(&step.plan, &read, keys.len());
        if let Some(sets) = &select.sets {
            grouping_sets(step, sets, &mut keys, &mut known)?;
        }
        keys.splice(..order.len(), order.iter().map(|at| keys[*at].clone()).collect::<Vec<_>>());
        known.iter_mut().for_each(|key| key.1.expr.substitute(&|at| reordered(&order, at)));
        // A correlated subquery is grouped by what ties it to the outer row too.
        let ([outer, inner], rest) = split_keys(core::mem::take(&mut step.links), step.outer_width);
        if !rest.is_empty() {
            return Err(Error::unsupported(
                "An aggregate in a subquery that is tied to the outer query by other tests than =",
            ));
        }
        for (outer, inner) in outer.into_iter().zip(inner) {
            step.links.push(
                dataflow::Op::Compare(Comparison::Equal).between(outer, Expr::Column(step.outer_width + keys.len())),
            );
            keys.push(inner);
        }

        let (mut aggregates, mut summed) = (Vec::new(), Vec::new());
        for call in calls {
            let fingerprint = step.scope.fingerprint(call);
            if !known.iter().any(|other| other.0 == fingerprint) {
                let (aggregate, argument, mut kind) =
                    self.aggregate_call(call, step)?.aggregate(matches!(call.op, Op::Distinct(_)))?;
                // An average takes up an earlier sum of the same decimals, cast to four more digits.
                if let (Op::Call(name), [of]) = (&call.op, &call.args[..]) {
                    let key = step.scope.fingerprint(of);
                    if name == "sum" {
                        summed.push(key);
                    } else if name == "avg"
                        && summed.contains(&key)
                        && let Type::Decimal(precision, scale @ 2..) = self.expr(of, &step.scope)?.kind
                    {
                        let sum = types::decimal(precision - scale, scale + 4);
                        kind = types::decimal_result(Arithmetic::Divide, &sum, &Type::Long);
                    }
                }
                known.push((fingerprint, functions::fitted(Expr::Column(keys.len() + aggregates.len()), kind)));
                aggregates.push((aggregate, argument));
            }
        }
        let reducers = if keys.is_empty() { 1 } else { self.session.reducers() };
        (step.width, step.scope.known, step.scope.is_grouped) = (keys.len() + aggregates.len(), known, true);
        step.plan = with_reducers(step.plan.clone().then(Operator::Aggregate { keys, aggregates }), reducers);
        Ok(())
    }

    fn aggregate_call<'c>(&'c self, call: &'c ast::Expr, step: &Step) -> Result<Call<'c>> {
        let name = if let Op::Call(name) | Op::Distinct(name) = &call.op { name.as_str() } else { "" };
        Ok(Call::new(self.session, name, call.at, self.exprs(&call.args, &step.scope)?))
    }

    pub(super) fn windows(&self, step: &mut Step, select: &Select, later: &[&ast::Expr]) -> Result<()> {
        let mut calls = Vec::new();
        let is_window = |expr: &ast::Expr| matches!(expr.op, Op::Over(_)) || counted_set(expr).is_some();
        later.iter().for_each(|expr| gather(expr, is_window, &mut calls));
        // Calls over the same partitions in the same order share a shuffle.
        let mut windows: Vec<(String, Window, Vec<_>)> = Vec::new();
        for whole in calls {
            let call = counted_set(whole).unwrap_or(whole);
            let Op::Over(own) = &call.op else { continue };
            let base = match &own.base {
                Some(name) => select.windows.iter().find(|named| named.0 == *name).map(|named| &named.1),
                None => Some(&**own),
            };
            let base = base.ok_or_else(|| Error::semantic("Window Spec refers to an unknown source").at(call.at))?;
            let partition = if own.partition.is_empty() { &base.partition } else { &own.partition };
            let order = if own.order.is_empty() { &base.order } else { &own.order };
            let whole_or_running = Frame { is_range: !order.is_empty(), start: None, end: order.first().map(|_| 0) };
            let frame = own.frame.or(base.frame).unwrap_or(whole_or_running);
            let is_distinct = matches!(call.args[0].op, Op::Distinct(_));
            let (mut function, argument, mut kind) =
                self.aggregate_call(&call.args[0], step)?.window(frame, is_distinct)?;
            if let (WindowFunction::Aggregate(aggregate, _), Some(_)) = (&mut function, counted_set(whole)) {
                (aggregate.fold, kind) = (Fold::Count, Type::Int);
            }

            let mut signature: String = partition.iter().map(|key| step.scope.fingerprint(key) + ",").collect();
            signature.extend(
                order.iter().map(|key| {
                    format!("{} {} {};", step.scope.fingerprint(&key.expr), key.descending, key.nulls_first)
                }),
            );
            let at = windows.iter().position(|window| window.0 == signature).unwrap_or(windows.len());
            if at == windows.len() {
                let partition_by = self.exprs(partition, &step.scope)?.into_iter().map(|key| key.expr).collect();
                let order_by = sort_keys(order, &mut |key| self.expr(key, &step.scope).map(|key| key.expr))?;
                windows.push((signature, Window { partition_by, order_by, functions: Vec::new() }, Vec::new()));
            }
            windows[at].1.functions.push((function, argument));
            windows[at].2.push((whole, kind));
        }
        for (_, window, calls) in windows {
            step.then(Operator::Window(window));
            for (call, kind) in calls {
                let column = Expr::Column(step.width);
                // Ranks are counted in longs.
                let value = if kind == Type::Int {
                    Typed::new(column, Type::Long).cast(&kind)
                } else {
                    functions::fitted(column, kind)
                };
                step.scope.remember(call, value);
                step.width += 1;
            }
        }
        Ok(())
    }
}

/// The window in `size(collect_set(x) OVER …)`, whose sets need only be counted.
fn counted_set(expr: &ast::Expr) -> Option<&ast::Expr> {
    let calls = |expr: &ast::Expr, name: &str| matches!(&expr.op, Op::Call(called) if called == name);
    let [window] = &expr.args[..] else { return None };
    (calls(expr, "size") && matches!(window.op, Op::Over(_)) && calls(&window.args[0], "collect_set")).then_some(window)
}

/// Repeats each row for every set. The copy has the set's number, whose bits say which keys count as null.
fn grouping_sets(step: &mut Step, sets: &Sets, keys: &mut Vec<Expr>, known: &mut Vec<(String, Typed)>) -> Result<()> {
    let count = keys.len();
    if count > 30 || matches!(sets, Sets::Cube) && 1 << count > MAX_SETS {
        return Err(Error::unsupported("A query with so many grouping sets"));
    }
    let bit = |key: usize| 1_i64 << (count - 1 - key);
    let numbers: Vec<i64> = match sets {
        Sets::Rollup => (0..=count).map(|dropped| (1 << dropped) - 1).collect(),
        Sets::Cube => (0..1 << count).collect(),
        Sets::Listed(sets) => {
            let lacks =
                |set: &[ast::Expr], key: usize| !set.iter().any(|expr| step.scope.fingerprint(expr) == known[key].0);
            sets.iter().map(|set| (0..count).filter(|key| lacks(set, *key)).map(bit).sum()).collect()
        }
    };
    let of = Expr::Literal(Value::bag(numbers.into_iter().map(Value::Long).collect()));
    step.then(Operator::Project(
        first_columns(step.width).into_iter().map(Item::One).chain([Item::Flatten { of, width: Some(1) }]).collect(),
    ));
    for (at, key) in keys.iter_mut().enumerate() {
        let is_dropped = |number| {
            let arguments = vec![Expr::Column(number), Expr::Literal(bit(at).into())];
            functions::apply("is_dropped", arguments, |args| {
                (functions::long(args, 0) & functions::long(args, 1) != 0).into()
            })
        };
        *key = Expr::Apply(dataflow::Op::If(functions::HIVE), vec![is_dropped(step.width), Expr::NULL, key.clone()]);
        known.push((
            format!("grouping({})", known[at].0),
            Typed::new(is_dropped(count), Type::Boolean).cast(&Type::Long),
        ));
    }
    keys.push(Expr::Column(step.width));
    known.push(("grouping__id".into(), Typed::new(Expr::Column(count), Type::Long)));
    Ok(())
}
