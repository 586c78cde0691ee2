//! Rewrites a plan so that less is read and less is shuffled. The rows stay the same.

use crate::{
    Aggregate, Cell, Columns, Comparison, Expr, Files, Item, Join, JoinKind, Op, Operator, Plan, Result, Source, Table,
    Type, Value,
};
use alloc::{rc::Rc, vec, vec::Vec};
use store::{Filter, filter};

/// The plan with `tests` applied to its rows, each as far down as it can go.
pub(crate) fn optimize(plan: &Plan, mut tests: Vec<Expr>) -> Result<Plan> {
    let mut plan = combine(plan).unwrap_or_else(|| plan.clone());
    let mut below = vec![Vec::new(); plan.inputs.len()];
    let left_width = plan.inputs.first().and_then(|left| left.width());
    match &mut plan.operator {
        Operator::Filter(test) if test.is_movable() => {
            tests.splice(..0, test.clone().conjuncts());
            let input = optimize(&plan.inputs[0], tests)?;
            return Ok(if plan.name.is_empty() { input } else { input.named(&plan.name) });
        }
        Operator::Project(items) if items.iter().all(|item| matches!(item, Item::One(of) if of.is_movable())) => {
            let is_cheap = |of: &Expr| match of {
                Expr::Apply(Op::Cast(..), arguments) => matches!(arguments[..], [Expr::Column(_)]),
                _ => !matches!(of, Expr::Apply(..)),
            };
            let costly = (0..items.len()).filter(|at| !is_cheap(items[*at].expr()));
            let costly: Vec<usize> = costly.collect();
            below[0].extend(tests.extract_if(.., |test| !costly.iter().any(|at| test.columns().has(*at))));
            for test in &mut below[0] {
                test.substitute(&|at| items.get(at).map_or(Expr::NULL, |item| item.expr().clone()));
            }
        }
        Operator::Union => below.fill(core::mem::take(&mut tests)),
        Operator::Join(join) => left_width.into_iter().for_each(|width| divide(join, width, &mut tests, &mut below)),
        Operator::Scan(Source::Table(table)) if table.scan.limit.is_none() => {
            tests.iter().for_each(|test| narrow(table, test))
        }
        Operator::Scan(Source::Files(files)) => prune(files, &tests)?,
        _ => {}
    }
    for (input, tests) in plan.inputs.iter_mut().zip(below) {
        *input = Rc::new(optimize(input, tests)?);
    }
    Ok(if tests.is_empty() { plan } else { plan.then(Operator::Filter(Expr::Apply(Op::And, tests))) })
}

/// Hands each side the tests that are its own, and makes keys of the equalities between the sides.
fn divide(join: &mut Join, width: usize, tests: &mut Vec<Expr>, below: &mut [Vec<Expr>]) {
    let side_of = |expr: &Expr| match expr.columns().split(width).map(|columns| columns != Columns::NONE) {
        [true, false] => Some(0),
        [false, true] => Some(1),
        _ => None,
    };
    let shifted = |expr: &Expr, side: usize| {
        let mut expr = expr.clone();
        expr.substitute(&|at| Expr::Column(at - side * width));
        expr
    };
    let mut conditions = join.condition.take().map(Expr::conjuncts).unwrap_or_default();
    if join.kind == JoinKind::Inner {
        conditions.append(tests);
    }
    // Below the join, a test would miss the nulls that pad a side, and a condition would drop rows that must be kept.
    tests.retain(|test| {
        let side = side_of(test).filter(|side| !join.kind.keeps(1 - side));
        side.inspect(|side| below[*side].push(shifted(test, *side))).is_none()
    });
    conditions.retain(|test| {
        match (test, side_of(test)) {
            _ if !test.is_movable() => return true,
            (_, Some(side)) if !join.kind.keeps(side) => below[side].push(shifted(test, side)),
            (Expr::Apply(Op::Compare(Comparison::Equal), pair), None) => {
                let (Some(first), Some(second)) = (side_of(&pair[0]), side_of(&pair[1])) else { return true };
                join.keys[first].push(shifted(&pair[0], first));
                join.keys[second].push(shifted(&pair[1], second));
            }
            _ => return true,
        }
        false
    });
    join.condition = (!conditions.is_empty()).then_some(Expr::Apply(Op::And, conditions));
}

/// Lists the partitions whose values fail no test.
fn prune(files: &mut Files, tests: &[Expr]) -> Result<()> {
    let Some(partitions) = files.partitions.take() else { return Ok(()) };
    let width = files.width.unwrap_or(0) + usize::from(files.adds_path);
    let own = || tests.iter().filter(|test| test.columns().split(width)[0] == Columns::NONE);
    let mut known = vec![None; files.constants[0].len()];
    for test in own() {
        if let Expr::Apply(Op::Compare(Comparison::Equal), pair) = test
            && let [column, Expr::Literal(value)] | [Expr::Literal(value), column] = &pair[..]
            && let Expr::Column(at) = column
            && let Some(known) = at.checked_sub(width).and_then(|at| known.get_mut(at))
        {
            *known = Some(value);
        }
    }
    let is_wanted = |values: &[Value]| {
        let row = [&vec![Value::Null; width], values].concat();
        !own().any(|test| test.evaluate(&row).is_ok_and(|result| !result.is_true()))
    };
    for (path, values) in partitions.list(&known, &is_wanted)? {
        files.constants.insert(files.paths.len(), values);
        files.paths.push(path);
    }
    Ok(())
}

/// Lets the region servers apply a comparison of text. Numbers stay here: HBase would compare their digits as bytes.
fn narrow(table: &mut Table, test: &Expr) {
    use {Comparison::*, filter::Operator as Test};
    let Expr::Apply(Op::Compare(comparison), pair) = test else { return };
    let (column, text, is_mirrored) = match &pair[..] {
        [column, Expr::Literal(Value::Text(text) | Value::Bytes(text))] => (column, text, false),
        [Expr::Literal(Value::Text(text) | Value::Bytes(text)), column] => (column, text, true),
        _ => return,
    };
    let column = match column {
        Expr::Apply(Op::Cast(Type::Text, _), inner) => &inner[0],
        plain => plain,
    };
    let mapping = if let Expr::Column(at) = column { table.columns.get(*at) } else { None };
    let Some(mapping) = mapping.filter(|mapping| matches!(mapping.kind, Type::Text | Type::Bytes)) else { return };
    let operator = match (comparison, is_mirrored) {
        (Equal, _) => Test::Equal,
        (NotEqual, _) => Test::NotEqual,
        (Less, false) | (Greater, true) => Test::Less,
        (LessOrEqual, false) | (GreaterOrEqual, true) => Test::LessOrEqual,
        (Greater, false) | (Less, true) => Test::Greater,
        (GreaterOrEqual, false) | (LessOrEqual, true) => Test::GreaterOrEqual,
    };
    let scan = &mut table.scan;
    match &mapping.cell {
        // The test itself stays, so the range may be a row too wide.
        Cell::Key if !scan.reversed => {
            if matches!(operator, Test::Equal | Test::Greater | Test::GreaterOrEqual) && **text > *scan.start {
                (scan.start, scan.include_start) = (text.to_vec(), true);
            }
            if matches!(operator, Test::Equal | Test::Less | Test::LessOrEqual)
                && (scan.stop.is_empty() || **text < *scan.stop)
            {
                (scan.stop, scan.include_stop) = (text.to_vec(), true);
            }
        }
        Cell::Column(family, qualifier) => {
            let filter = Filter::SingleColumnValue {
                column: filter::Column { family: family.clone(), qualifier: qualifier.clone() },
                test: filter::Comparison { operator, comparator: filter::Comparator::Binary(text.to_vec()) },
                if_missing: true,
                latest_only: true,
                exclude: false,
            };
            scan.filter = match scan.filter.take() {
                None => Some(filter),
                Some(earlier) => Some(Filter::And(vec![earlier, filter])),
            };
        }
        _ => {}
    }
}

/// A projection of groups that uses their bags only through aggregates never needs the bags themselves.
fn combine(plan: &Plan) -> Option<Plan> {
    let (Operator::Project(items), [group]) = (&plan.operator, &plan.inputs[..]) else { return None };
    let (Operator::Group(keys), [_]) = (&group.operator, &group.inputs[..]) else { return None };
    let (mut items, mut aggregates) = (items.clone(), Vec::new());
    items.iter_mut().try_for_each(|item| lift(item.expr_mut(), &mut aggregates))?;
    let aggregate = Plan { operator: Operator::Aggregate { keys: keys.clone(), aggregates }, ..Plan::clone(group) };
    Some(aggregate.then(Operator::Project(items)).named(&plan.name))
}

/// Replaces each aggregate of the bag by a column. `None` if the bag has another use.
fn lift(expr: &mut Expr, aggregates: &mut Vec<(Aggregate, Expr)>) -> Option<()> {
    match expr {
        Expr::Apply(Op::Aggregate(aggregate), bag) if bag[0].columns().has(1) => {
            aggregates.push((aggregate.clone(), over_row(Expr::Column(0), &bag[0])?));
            *expr = Expr::Column(aggregates.len());
        }
        Expr::Apply(_, arguments) => arguments.iter_mut().try_for_each(|argument| lift(argument, aggregates))?,
        _ if expr.columns().has(1) => return None,
        _ => {}
    }
    Some(())
}

/// `expr`, which is about a tuple of `bag`, as an expression about the row that was grouped.
fn over_row(mut expr: Expr, bag: &Expr) -> Option<Expr> {
    match bag {
        Expr::Column(1) => Some(expr),
        Expr::Apply(Op::Project(items), inner) if inner.len() == 1 => {
            items.iter().all(|item| matches!(item, Item::One(of) if of.is_movable())).then_some(())?;
            expr.substitute(&|at| items.get(at).map_or(Expr::NULL, |item| item.expr().clone()));
            over_row(expr, &inner[0])
        }
        _ => None,
    }
}
