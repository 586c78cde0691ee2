//! One SELECT, clause by clause.

use super::{Planner, Relation, Scope, Slot, Typed, first_columns, key_order, reordered, scope::sides, with_reducers};
use crate::{
    ast::{self, Op, Query, Select},
    error::{Error, Result},
};
use alloc::{format, string::String, vec, vec::Vec};
use dataflow::{Expr, Operator, Plan};

/// A query between two of its steps.
pub struct Step<'a> {
    pub plan: Plan,
    pub scope: Scope<'a>,
    /// Of the plan's rows. Steps add columns beyond those that have names.
    pub width: usize,
    /// The tests that read the outer query's row, over that row and then this one.
    pub links: Vec<Expr>,
    pub outer_width: usize,
}

impl Step<'_> {
    pub fn new(Relation { plan, columns, .. }: Relation, outer_width: usize) -> Self {
        Self { plan, width: columns.len(), scope: Scope::new(columns), links: Vec::new(), outer_width }
    }

    pub fn then(&mut self, operator: Operator) {
        self.plan = self.plan.clone().then(operator);
    }
}

/// Gathers the parts of `expr` that `is_wanted`, without looking inside those.
pub fn gather<'e>(expr: &'e ast::Expr, is_wanted: fn(&ast::Expr) -> bool, found: &mut Vec<&'e ast::Expr>) {
    match &expr.op {
        _ if is_wanted(expr) => found.push(expr),
        // The call itself belongs to the window.
        Op::Over(window) => {
            let keys = window.order.iter().map(|key| &key.expr);
            expr.args[0]
                .args
                .iter()
                .chain(&window.partition)
                .chain(keys)
                .for_each(|part| gather(part, is_wanted, found));
        }
        _ => expr.args.iter().for_each(|part| gather(part, is_wanted, found)),
    }
}

impl Planner<'_> {
    pub(super) fn select(&self, select: &Select, query: &Query, outer: &[Slot]) -> Result<Relation> {
        if let Some(key) = select.group.first().filter(|_| select.distinct) {
            let error = Error::semantic("SELECT DISTINCT and GROUP BY can not be in the same query").at(key.at);
            return Err(error.hint("GROUP BY gives one row for each group already. Leave DISTINCT out."));
        }
        let mut step = Step::new(self.from(&select.from)?, outer.len());
        if let Some(filter) = &select.filter {
            self.filter(&mut step, filter, outer).map_err(|error| alias_hint(error, select))?;
        }
        let items = select.items.iter().map(|item| &item.0);
        let later: Vec<&ast::Expr> =
            items.chain(query.order.iter().map(|key| &key.expr)).chain(&query.distribute).collect();
        self.group(&mut step, select, &later).map_err(|error| alias_hint(error, select))?;
        if let Some(having) = &select.having {
            step.scope.aliases = &select.items;
            self.filter(&mut step, having, &[])?;
            step.scope.aliases = &[];
        }
        self.windows(&mut step, select, &later)?;
        for (item, _) in &select.items {
            self.subqueries(&mut step, item)?;
        }
        let (plan, columns) = if let Some((command, columns)) = &select.transform {
            let outputs = self.outputs(select, &step.scope)?;
            if outputs.iter().any(|output| crate::types::is_complex(&output.0.kind)) {
                return Err(Error::unsupported("An array, a map or a struct in TRANSFORM"));
            }
            self.transform(step.plan.project(outputs.into_iter().map(|output| output.1).collect()), command, columns)
        } else if let [(call, names)] = &select.items[..]
            && matches!(&call.op, Op::Call(name) if self.session.is_table_function(name))
        {
            let (item, columns) = self.table_function(call, names, &step.scope, false)?;
            (step.plan.then(Operator::Project(vec![item])), columns)
        } else {
            return self.project(step, select, query);
        };
        let scope = Scope::new(columns);
        let plan = self.sorted(plan, query, &mut |key| self.expr(key, &scope).map(|key| key.expr))?;
        Ok(Relation::new(plan, scope.columns))
    }

    /// Each output column with its expression and that expression's fingerprint.
    fn outputs(&self, select: &Select, scope: &Scope) -> Result<Vec<(Slot, Expr, String)>> {
        let mut outputs = Vec::new();
        for (item, aliases) in &select.items {
            let Op::Star(table) = &item.op else {
                let Typed { expr, kind } = self.expr(item, scope)?;
                let slot = match (aliases.first(), &item.op) {
                    (Some(alias), _) => Slot::new("", alias, kind),
                    (_, Op::Field(name)) if scope.find(item)?.is_some() => {
                        let table = if let Op::Name(table) = &item.args[0].op { table.as_str() } else { "" };
                        Slot::new(table, name, kind)
                    }
                    (_, Op::Name(name) | Op::Field(name)) => Slot::new("", name, kind),
                    _ => Slot::new("", &format!("_c{}", outputs.len()), kind),
                };
                outputs.push((slot, expr, scope.fingerprint(item)));
                continue;
            };
            let before = outputs.len();
            for (at, slot) in scope.columns.iter().enumerate() {
                let is_meant = table
                    .as_ref()
                    .map_or(!slot.is_hidden, |table| *table == slot.table && !slot.name.starts_with("input__"));
                let fingerprint = format!("#{at}");
                match if scope.is_grouped { scope.recall(&fingerprint) } else { Some(slot.typed(at)) } {
                    _ if !is_meant => {}
                    Some(column) => outputs.push((Slot { is_hidden: false, ..slot.clone() }, column.expr, fingerprint)),
                    None => {
                        return Err(Error::numbered(10025, &format!("Expression not in GROUP BY key {}", slot.name))
                            .at(item.at));
                    }
                }
            }
            if outputs.len() == before {
                return Err(Error::placed(
                    10009,
                    item.at,
                    &format!("Invalid table alias '{}'", table.as_deref().unwrap_or("*")),
                ));
            }
        }
        Ok(outputs)
    }

    fn project(&self, step: Step, select: &Select, query: &Query) -> Result<Relation> {
        let Step { plan, mut scope, width, mut links, outer_width } = step;
        let outputs = self.outputs(select, &scope)?;
        let columns: Vec<Slot> = outputs.iter().map(|output| output.0.clone()).collect();
        let mut exprs: Vec<Expr> = outputs.iter().map(|output| output.1.clone()).collect();
        if !links.is_empty() {
            // Which of the rows an outer row meets is not known yet, and their order and repeats will not matter.
            let moved = |at| Expr::Column(if at < outer_width { at } else { at + columns.len() });
            links.iter_mut().for_each(|link| link.substitute(&moved));
            exprs.extend(first_columns(width));
            return Ok(Relation { plan: plan.project(exprs), columns, links });
        }

        // A sort key that is not selected travels as an extra column. A dry run finds them.
        scope.aliases = &select.items;
        let (selected, mut keys) = (Scope::new(columns.clone()), Vec::new());
        for key in query.order.iter().map(|key| &key.expr).chain(&query.distribute) {
            let fingerprint = scope.fingerprint(key);
            let named = selected.find(key).unwrap_or(None).filter(|_| matches!(key.op, Op::Name(_)));
            let found = self
                .position(key, columns.len())?
                .or(named)
                .or_else(|| outputs.iter().position(|output| output.2 == fingerprint));
            keys.push(match (found, self.expr(key, &selected)) {
                (Some(at), _) => Expr::Column(at),
                (_, Ok(of_selected)) => of_selected.expr,
                (_, Err(error)) if select.distinct => return Err(error),
                (_, Err(error)) => {
                    let extra =
                        self.expr(key, &scope).map_err(|other| if other.0.number == 10025 { error } else { other })?;
                    exprs.push(extra.expr);
                    Expr::Column(exprs.len() - 1)
                }
            });
        }
        let has_extras = exprs.len() > columns.len();
        let mut plan = if select.distinct {
            let order = key_order(&plan, &exprs, exprs.len());
            let distinct = plan.project(order.iter().map(|at| exprs[*at].clone()).collect()).then(Operator::Distinct);
            with_reducers(distinct, self.session.reducers())
                .project((0..order.len()).map(|at| reordered(&order, at)).collect())
        } else {
            plan.project(exprs)
        };
        let mut keys = keys.into_iter();
        plan = self.sorted(plan, query, &mut |_| Ok(keys.next().unwrap_or(Expr::NULL)))?;
        Ok(Relation::new(if has_extras { plan.project(first_columns(columns.len())) } else { plan }, columns))
    }

    /// WHERE or HAVING. A test that mentions the `outer` query is left for the join with that query.
    pub fn filter(&self, step: &mut Step, filter: &ast::Expr, outer: &[Slot]) -> Result<()> {
        if matches!(&filter.op, Op::Call(name) if name == "and") {
            return filter.args.iter().try_for_each(|test| self.filter(step, test, outer));
        }
        if self.semi_join(step, filter)? {
            return Ok(());
        }
        self.subqueries(step, filter)?;
        let (mut scope, width) = (step.scope.clone(), step.width);
        if !outer.is_empty() {
            scope.columns.resize(width, Slot::new("", "", dataflow::Type::Null).hidden());
            scope.columns.extend(outer.iter().cloned().map(Slot::hidden));
        }
        let mut test = self.test(filter, &scope)?;
        if sides(&test, width)[1] {
            test.substitute(&|at| Expr::Column(at.checked_sub(width).unwrap_or(at + outer.len())));
            step.links.push(test);
        } else {
            step.then(Operator::Filter(test));
        }
        Ok(())
    }
}

fn alias_hint(error: Error, select: &Select) -> Error {
    let is_named = |alias: &&String| error.0.number == 10004 && error.0.text.contains(&format!("'{alias}'"));
    match select.items.iter().flat_map(|item| &item.1).find(is_named) {
        Some(alias) => error.hint(&format!(
            "`{alias}` is an alias, which WHERE and GROUP BY cannot see, since they run before SELECT. Repeat its \
             expression."
        )),
        None => error,
    }
}
