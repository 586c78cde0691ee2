//! Subqueries in expressions. A job cannot run a query for each row, so each becomes a join.
//!
//! `WHERE pay > (SELECT avg(pay) FROM staff s WHERE s.unit = e.unit)` groups `staff` by `unit`, joins the averages to
//! the outer rows on `unit`, and then compares two columns.

use super::{
    Planner, Relation, Slot, Typed,
    scope::split_keys,
    select::{Step, gather},
};
use crate::{
    ast::{self, Body, Query},
    error::{Error, Result},
    functions::{Call, HIVE},
};
use alloc::{vec, vec::Vec};
use dataflow::{Aggregate, Comparison, Expr, Fold, Function, JoinKind, Op, Operator, Type, fail};

impl Planner<'_> {
    /// Plans the query in `expr`. For IN, also gives the test of the outer value against the inner.
    fn subquery(&self, step: &Step, expr: &ast::Expr, query: &Query) -> Result<(Relation, Option<Expr>)> {
        // Once rows are grouped, only the keys are left to mention.
        let mut outer = vec![Slot::new("", "", Type::Null); step.width];
        for (at, slot) in step.scope.columns.iter().enumerate() {
            match step.scope.recall(&alloc::format!("#{at}")) {
                Some(Typed { expr: Expr::Column(key), .. }) => outer[key] = slot.clone(),
                _ if !step.scope.is_grouped => outer[at] = slot.clone(),
                _ => {}
            }
        }
        let inner = self.inner_query(query, &outer)?;
        if inner.columns.len() != 1 && !matches!(expr.op, ast::Op::Exists(_)) {
            let text = "Invalid SubQuery expression: SubQuery can contain only 1 item in Select List.";
            return Err(Error::placed(10250, expr.at, text));
        }
        let Some(value) = expr.args.first() else { return Ok((inner, None)) };
        let pair = vec![self.expr(value, &step.scope)?, inner.columns[0].typed(step.width)];
        Ok((inner, Some(Call::new(self.session, "=", expr.at, pair).resolve()?.expr)))
    }

    /// Applies a test that is wholly IN, EXISTS or NOT EXISTS, and says whether it was one.
    pub(super) fn semi_join(&self, step: &mut Step, test: &ast::Expr) -> Result<bool> {
        let (kind, query) = match (&test.op, test.args.first().map(|arg| &arg.op)) {
            (ast::Op::In(query) | ast::Op::Exists(query), _) => (JoinKind::Semi, query),
            (ast::Op::Call(name), Some(ast::Op::Exists(query))) if name == "not" => (JoinKind::Anti, query),
            _ => return Ok(false),
        };
        let (mut inner, equality) =
            self.subquery(step, if kind == JoinKind::Anti { &test.args[0] } else { test }, query)?;
        inner.links.extend(equality);
        step.plan = self.join(step.plan.clone(), inner.plan.named(SUBQUERY), kind, inner.links, step.width);
        Ok(true)
    }

    /// Works out each subquery in `expr` as a new column.
    pub fn subqueries(&self, step: &mut Step, expr: &ast::Expr) -> Result<()> {
        let mut found = Vec::new();
        gather(expr, |expr| matches!(expr.op, ast::Op::In(_) | ast::Op::Exists(_) | ast::Op::Scalar(_)), &mut found);
        for expr in found {
            let (ast::Op::In(query) | ast::Op::Exists(query) | ast::Op::Scalar(query)) = &expr.op else { continue };
            let (mut inner, equality) = self.subquery(step, expr, query)?;
            let (border, first) = (step.width, Expr::Column(0));
            let rows = || (Fold::Count.into(), Expr::Literal(true.into()));
            let literal = |value: i32| Expr::Literal(value.into());
            let is_positive = |count| {
                Op::Compare(Comparison::Greater)
                    .between(Op::Coalesce.between(Expr::Column(count), literal(0)), literal(0))
            };
            let value = match (&expr.op, equality) {
                (ast::Op::Scalar(_), _) => {
                    let only = Function::strict("only", |args| match args[0].items() {
                        [_, _, ..] => fail(
                            "org.apache.hadoop.hive.ql.exec.UDFArgumentException",
                            "Scalar subquery expression returns more than one row.",
                        ),
                        rows => Ok(rows.first().cloned().into()),
                    });
                    let at = self.attach(step, &inner, vec![(Fold::Collect(only).into(), Op::Tuple.of(first))])?;
                    let value = Op::Field(0).of(Expr::Column(at));
                    // An outer row that meets no group has a count too.
                    let value =
                        if is_count(query) { Op::Coalesce.between(value, Expr::Literal(0_i64.into())) } else { value };
                    Typed::new(value, inner.columns[0].kind.clone())
                }
                (_, None) => Typed::new(is_positive(self.attach(step, &inner, vec![rows()])?), Type::Boolean),
                (_, Some(equality)) => {
                    // IN is null, and not false, if no value matches and one on either side is null.
                    let value = self.expr(&expr.args[0], &step.scope)?.expr;
                    let counts = self.attach(step, &inner, vec![rows(), (Fold::Count.into(), first)])?;
                    inner.links.push(equality);
                    let shift = step.width - border;
                    inner.links.iter_mut().for_each(|link| {
                        link.substitute(&|at| Expr::Column(if at < border { at } else { at + shift }))
                    });
                    let matches = self.attach(step, &inner, vec![rows()])?;
                    let has_null =
                        Op::Compare(Comparison::Less).between(Expr::Column(counts + 1), Expr::Column(counts));
                    let is_unknown =
                        Op::And.between(is_positive(counts), Op::Or.between(Op::IsNull.of(value), has_null));
                    let [yes, no] = [true, false].map(|truth| Expr::Literal(truth.into()));
                    Typed::new(
                        Expr::Apply(Op::If(HIVE), vec![is_positive(matches), yes, is_unknown, Expr::NULL, no]),
                        Type::Boolean,
                    )
                }
            };
            step.scope.remember(expr, value);
        }
        Ok(())
    }

    /// Joins each outer row to the aggregates of the inner rows that it is tied to. Gives the first one's column.
    fn attach(&self, step: &mut Step, inner: &Relation, aggregates: Vec<(Aggregate, Expr)>) -> Result<usize> {
        let (border, added) = (step.width, aggregates.len());
        let (mut links, mut plan) = (Vec::new(), inner.plan.clone());
        for mut link in inner.links.clone() {
            // `5 IN (…)` reads no outer column.
            if super::scope::sides(&link, border)[0] {
                links.push(link);
            } else {
                link.substitute(&|at| Expr::Column(at - border));
                plan = plan.then(Operator::Filter(link));
            }
        }
        let ([outer, keys], rest) = split_keys(links, border);
        if !rest.is_empty() {
            return Err(Error::unsupported(
                "A subquery in this place that is tied to the outer query by other tests than =",
            ));
        }
        let tests = outer
            .into_iter()
            .enumerate()
            .map(|(at, key)| Op::Compare(Comparison::Equal).between(key, Expr::Column(border + at)));
        step.width += keys.len() + added;
        let grouped = plan.then(Operator::Aggregate { keys, aggregates }).named(SUBQUERY);
        step.plan = self.join(step.plan.clone(), grouped, JoinKind::Left, tests.collect(), border);
        Ok(step.width - added)
    }
}

fn is_count(query: &Query) -> bool {
    let Body::Select(select) = &query.body else { return false };
    let (ast::Op::Call(name) | ast::Op::Distinct(name)) = &select.items[0].0.op else { return false };
    name == "count" && select.group.is_empty()
}

/// The name of a subquery's side in a join. That it matches nothing is an answer, and no mistake.
pub const SUBQUERY: &str = "subquery";
