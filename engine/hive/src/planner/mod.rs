//! Turns a query into a dataflow plan: names become positions, and every conversion becomes a cast.
//!
//! SQL's clauses do not run in the order in which they are written. Each is one step that adds an operator:
//!
//! ```text
//! FROM → WHERE → GROUP BY → HAVING → windows → SELECT → DISTINCT → ORDER BY → LIMIT
//! ```
//!
//! That order is why WHERE cannot see an alias from the SELECT list, and ORDER BY can.

mod expression;
mod from;
mod group;
mod scope;
mod select;
mod subquery;
mod transform;

pub use scope::{Relation, Scope, Slot, Typed};
pub use select::Step;
pub use subquery::SUBQUERY;

use crate::{
    ast::{Body, Key, Query, SetOperator},
    error::{Error, Result},
    functions,
    session::Session,
    types,
};
use alloc::{format, string::String, vec, vec::Vec};
use core::cell::{Cell, RefCell};
use dataflow::{Arithmetic, Comparison, Expr, Fold, Item, Op, Operator, Plan, SortKey, Type, Value};

/// Queries and views inside each other.
const MAX_DEPTH: usize = 24;
/// The queries in one statement, counting a view or a WITH each time that it is used.
const MAX_QUERIES: usize = 400;

const DROPS_ORDER: &str = "hive.remove.orderby.in.subquery";

#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub session: &'a Session,
    pub notes: &'a Notes,
    /// Where a table's name is looked up.
    database: &'a str,
    /// The queries that WITH has named, and the planner in which the others were named.
    with: &'a [(String, Query)],
    outer: Option<&'a Planner<'a>>,
    depth: usize,
    /// The query stands in a FROM clause, where its rows need no order.
    is_source: bool,
}

/// What all the planners of one statement share.
#[derive(Default)]
pub struct Notes {
    queries: Cell<usize>,
    /// By their full names, and views too.
    pub tables_read: RefCell<Vec<String>>,
}

impl<'a> Planner<'a> {
    pub fn new(session: &'a Session, notes: &'a Notes, with: &'a [(String, Query)]) -> Self {
        Self { session, notes, database: &session.state.database, with, outer: None, depth: 0, is_source: false }
    }

    pub fn query(&self, query: &Query) -> Result<Relation> {
        self.inner_query(query, &[])
    }

    fn source_query(&self, query: &Query) -> Result<Relation> {
        Planner { is_source: true, ..*self }.query(query)
    }

    /// A query that may mention the columns of the query around it.
    fn inner_query(&self, query: &Query, outer: &[Slot]) -> Result<Relation> {
        let queries = self.notes.queries.replace(self.notes.queries.get() + 1);
        if self.depth > MAX_DEPTH || queries > MAX_QUERIES {
            return Err(too_large());
        }
        let planner = Planner { with: &query.with, outer: Some(self), depth: self.depth + 1, ..*self };
        let mut relation = match &query.body {
            Body::Select(select) => planner.select(select, query, outer)?,
            Body::Values(rows) => planner.values(rows, &vec![Type::Text; rows[0].len()])?,
            Body::Combined(parts) => {
                let mut relation = planner.query(&parts[0].1)?;
                for (operator, part) in &parts[1..] {
                    relation = planner.combine(*operator, relation, planner.query(part)?)?;
                }
                let scope = Scope::new(relation.columns.clone());
                let key = |expr| match planner.position(expr, scope.columns.len())? {
                    Some(position) => Ok(Expr::Column(position)),
                    None => planner.expr(expr, &scope).map(|key| key.expr),
                };
                relation.plan = planner.sorted(relation.plan, query, &mut { key })?;
                relation
            }
        };
        if let Some((offset, count)) = query.limit {
            if !relation.links.is_empty() {
                return Err(Error::unsupported("LIMIT in a correlated subquery"));
            }
            relation.plan = relation.plan.then(Operator::Limit { offset, count });
        }
        if relation.plan.is_too_large() { Err(too_large()) } else { Ok(relation) }
    }

    /// Rows of constants, each cast to the type that its column is `wanted` in.
    pub fn values(&self, rows: &[Vec<crate::ast::Expr>], wanted: &[Type]) -> Result<Relation> {
        let (width, mut values, mut is_converted) = (rows[0].len(), Vec::new(), false);
        let mut so_far = Type::Null;
        for (number, row) in rows.iter().enumerate() {
            if row.len() != width {
                return Err(Error::semantic("The rows of VALUES differ in their number of columns"));
            }
            let (mut constants, mut fields) = (Vec::new(), Vec::new());
            for (expr, kind) in row.iter().zip(wanted) {
                let value = self.expr(expr, &Scope::default())?;
                fields.push(dataflow::Field { name: format!("col{}", fields.len() + 1), kind: value.kind.clone() });
                is_converted |= value.kind != *kind;
                let value = value.assign(kind)?.constant();
                constants.push(value.ok_or_else(|| Error::unsupported("A Java function in VALUES").at(expr.at))?);
            }
            // Hive makes one array of the rows, so they need a type in common.
            let own = Type::Tuple(fields.into());
            so_far = crate::types::common(&so_far, &own).ok_or_else(|| {
                let [own, before] = [&own, &so_far].map(crate::types::name);
                Error::semantic(&format!(
                    "Line 0:-1 Argument type mismatch 'row {}': Argument type \"{own}\" is different from preceding \
                     arguments. Previous type was \"{before}\"",
                    number + 1
                ))
                .hint("Write a column's values alike in every row of VALUES: `true` and `false`, with no quotes.")
            })?;
            values.push(constants);
        }
        let name = |at| if is_converted { format!("_col{at}") } else { format!("col{}", at + 1) };
        let column = |at| Slot::new("", &name(at), wanted.get(at).cloned().unwrap_or_default());
        Ok(Relation::new(Plan::values(values), (0..width).map(column).collect()))
    }

    /// The column that `ORDER BY 2` means.
    fn position(&self, expr: &crate::ast::Expr, width: usize) -> Result<Option<usize>> {
        let crate::ast::Op::Number(digits) = &expr.op else { return Ok(None) };
        match digits.parse::<usize>() {
            Ok(position) if (1..=width).contains(&position) => Ok(Some(position - 1)),
            _ => {
                let text = format!("Invalid position alias in Order By\nPosition alias: {digits} does not exist");
                Err(Error::numbered(10221, &format!("{text}\nThe Select List is indexed from 1 to {width}"))
                    .at(expr.at))
            }
        }
    }

    /// Adds ORDER BY, or DISTRIBUTE BY and SORT BY.
    fn sorted<'q>(
        &self,
        plan: Plan,
        query: &'q Query,
        key: &mut dyn FnMut(&'q crate::ast::Expr) -> Result<Expr>,
    ) -> Result<Plan> {
        if query.order.is_empty() && query.distribute.is_empty() {
            return Ok(plan);
        }
        let (mut keys, mut distribute_by) = (sort_keys(&query.order, key)?, Vec::new());
        // CLUSTER BY gives both lists, from one place in the text.
        let is_sorted = query.order.first().is_some_and(|key| query.distribute.iter().all(|by| by.at != key.expr.at));
        if self.is_source && is_sorted && query.limit.is_none() && self.session.is_on(DROPS_ORDER) {
            let text = "Hive drops the ORDER BY or SORT BY of a view or a subquery that has no LIMIT.";
            self.session.hint(format!("{text} Sort in the outermost query, or `SET {DROPS_ORDER}=false;`."));
            keys.clear();
            if query.distribute.is_empty() {
                return Ok(plan);
            }
        }
        for expr in &query.distribute {
            distribute_by.push(key(expr)?);
        }
        let is_total = !query.is_partial_order && query.distribute.is_empty();
        let reducers = if is_total { 1 } else { self.session.reducers() };
        if distribute_by.is_empty() && reducers > 1 {
            distribute_by.push(functions::random(0));
        }
        Ok(with_reducers(plan.then(Operator::Sort { keys, distribute_by }), reducers))
    }

    fn combine(&self, operator: SetOperator, left: Relation, right: Relation) -> Result<Relation> {
        let mismatch = |detail: &str| Error::semantic(&format!("Schema of both sides of union should match{detail}"));
        if left.columns.len() != right.columns.len() {
            return Err(mismatch(".").hint("The two queries must select the same number of columns."));
        }
        let mut columns = Vec::new();
        for (a, b) in left.columns.iter().zip(&right.columns) {
            let is_mixed =
                types::is_text(&a.kind) != types::is_text(&b.kind) && ![&a.kind, &b.kind].contains(&&Type::Null);
            let Some(kind) = types::common(&a.kind, &b.kind).filter(|_| !is_mixed) else {
                let [first, second] = [a, b].map(|slot| types::name(&slot.kind));
                let text =
                    format!(": Column {} is of type {first} on first table and type {second} on second table.", a.name);
                return Err(mismatch(&text).hint("CAST one of the two to the other's type."));
            };
            columns.push(Slot { header: format!("_u1.{}", a.name), ..Slot::new("", &a.name, kind) });
        }
        let width = columns.len();
        let is_union = matches!(operator, SetOperator::Union { .. });
        let mut sides = Vec::new();
        for (side, Relation { plan, columns: own, .. }) in [left, right].into_iter().enumerate() {
            let mut exprs: Vec<Expr> = (0..width).map(|at| own[at].typed(at).cast(&columns[at].kind).expr).collect();
            if !is_union {
                exprs.extend([0, 1].map(|counted| Expr::Literal((counted == side).then_some(true).into())));
            }
            sides.push(plan.project(exprs));
        }
        let (plan, keys) = (Plan::new(Operator::Union, sides), first_columns(width));
        let plan = match operator {
            SetOperator::Union { all } => {
                if all {
                    plan
                } else {
                    plan.then(Operator::Distinct)
                }
            }
            SetOperator::Intersect { all } | SetOperator::Except { all } => {
                // Count each row on each side, and give it as often as the two counts say.
                let [a, b] = [width, width + 1].map(Expr::Column);
                let aggregates = vec![(Fold::Count.into(), a.clone()), (Fold::Count.into(), b.clone())];
                let choose = |test: Comparison, other: Expr, then: Expr, otherwise: Expr| {
                    Expr::Apply(
                        Op::If(functions::HIVE),
                        vec![Op::Compare(test).between(b.clone(), other), then, otherwise],
                    )
                };
                let zero = Expr::Literal(0.into());
                let copies = match operator {
                    SetOperator::Intersect { .. } => choose(Comparison::Less, a.clone(), b.clone(), a),
                    _ if all => Op::Arithmetic(Arithmetic::Subtract).between(a, b.clone()),
                    _ => choose(Comparison::Greater, zero.clone(), zero, a),
                };
                let repeat = functions::apply("copies", vec![copies, Expr::Literal(all.into())], |args| {
                    let most = if args[1].is_true() { i64::MAX } else { 1 };
                    Value::bag(vec![Value::Null; args[0].as_long().unwrap_or(0).clamp(0, most) as usize])
                });
                let mut items: Vec<Item> = keys.iter().cloned().map(Item::One).collect();
                items.push(Item::Flatten { of: repeat, width: Some(1) });
                plan.then(Operator::Aggregate { keys: keys.clone(), aggregates })
                    .then(Operator::Project(items))
                    .project(keys)
            }
        };
        if plan.is_too_large() { Err(too_large()) } else { Ok(Relation::new(plan, columns)) }
    }
}

fn too_large() -> Error {
    Error::unsupported("A query with so many steps")
}

pub fn first_columns(count: usize) -> Vec<Expr> {
    (0..count).map(Expr::Column).collect()
}

/// The order in which Hive's optimiser puts the keys of a GROUP BY or DISTINCT, and so in which its rows are sorted.
/// If the first `count` of `exprs` and all the others are plain columns, it is their order in the table.
fn key_order(plan: &Plan, exprs: &[Expr], count: usize) -> Vec<usize> {
    fn origin(plan: &Plan, expr: &Expr) -> Option<usize> {
        let Expr::Column(at) = *expr else { return None };
        match &plan.operator {
            Operator::Filter(_) => origin(&plan.inputs[0], expr),
            Operator::Project(items) if items.iter().any(|item| matches!(item, Item::Flatten { .. })) => None,
            Operator::Project(items) => match items[at].expr() {
                Expr::Apply(Op::Cast(..), inner) if matches!(plan.inputs[0].operator, Operator::Scan(_)) => {
                    origin(&plan.inputs[0], &inner[0])
                }
                inner => origin(&plan.inputs[0], inner),
            },
            _ => Some(at),
        }
    }
    let mut order: Vec<usize> = (0..count).collect();
    if exprs.iter().all(|expr| origin(plan, expr).is_some()) {
        base::sort_by(&mut order, |a, b| origin(plan, &exprs[*a]).cmp(&origin(plan, &exprs[*b])));
    }
    order
}

/// Where each key is, once they are in `order`.
fn reordered(order: &[usize], at: usize) -> Expr {
    Expr::Column(order.iter().position(|key| *key == at).unwrap_or(at))
}

fn with_reducers(mut plan: Plan, reducers: u32) -> Plan {
    plan.reducers = reducers;
    plan
}

fn sort_keys<'q>(
    keys: &'q [Key],
    resolve: &mut dyn FnMut(&'q crate::ast::Expr) -> Result<Expr>,
) -> Result<Vec<SortKey>> {
    let mut resolved = Vec::new();
    for key in keys {
        resolved.push(SortKey { by: resolve(&key.expr)?, is_descending: key.descending, nulls_first: key.nulls_first });
    }
    Ok(resolved)
}
