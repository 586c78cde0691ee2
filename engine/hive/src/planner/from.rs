//! The FROM clause: tables, views, subqueries, joins and lateral views.

use super::{
    Planner, Relation, Scope, Slot, Typed, first_columns,
    scope::{all_of, split_keys},
    with_reducers,
};
use crate::{
    ast::{self, Name, Rows, Sample, Source, Statement},
    error::{Error, Result},
    functions::{self, Call},
    metastore::Table,
    parser, storage,
};
use alloc::{format, string::String, vec, vec::Vec};
use dataflow::{Comparison, Expr, Item, Join, JoinKind, Op, Operator, Plan, Type, Value};

impl Planner<'_> {
    pub(super) fn from(&self, sources: &[Source]) -> Result<Relation> {
        let mut left = Relation::new(Plan::values(vec![Vec::new()]), Vec::new());
        for (index, source) in sources.iter().enumerate() {
            let Source { alias, at, .. } = source;
            if sources[..index].iter().any(|other| other.alias == *alias) {
                let error = Error::placed(10008, *at, &format!("Ambiguous table alias '{alias}'"));
                return Err(error.hint("To use a table twice, give each use a name of its own: `FROM t a JOIN t b`."));
            }
            let mut right = match &source.rows {
                Rows::Table(name, sample) => self.table(name, sample.as_ref())?,
                Rows::Query(query) => self.source_query(query)?,
                Rows::Lateral(call, names) => {
                    let scope = Scope::new(left.columns.clone());
                    let (item, columns) = self.table_function(call, names, &scope, source.join == JoinKind::Left)?;
                    let items = first_columns(left.columns.len()).into_iter().map(Item::One).chain([item]);
                    left.plan = left.plan.then(Operator::Project(items.collect()));
                    left.columns.extend(columns.into_iter().map(|slot| Slot::new(alias, &slot.name, slot.kind)));
                    continue;
                }
            };
            for (index, slot) in right.columns.iter().enumerate() {
                if right.columns[..index].iter().any(|other| other.name == slot.name) {
                    let error = Error::numbered(10007, &format!("Ambiguous column reference {} in {alias}", slot.name));
                    return Err(error.at(*at).hint("The subquery has two columns of this name. Rename one with AS."));
                }
            }
            for slot in &mut right.columns {
                *slot = Slot { is_hidden: slot.is_hidden, ..Slot::new(alias, &slot.name, slot.kind.clone()) };
            }
            left = if index == 0 { right } else { self.join_source(left, right, source)? };
        }
        Ok(left)
    }

    /// A call such as `explode(items)`, which makes rows. With `is_outer`, one of nulls if it would make none.
    pub(super) fn table_function(
        &self,
        call: &ast::Expr,
        names: &[String],
        scope: &Scope,
        is_outer: bool,
    ) -> Result<(Item, Vec<Slot>)> {
        let name = if let ast::Op::Call(name) = &call.op { name.as_str() } else { "" };
        let (rows, mut columns) = Call::new(self.session, name, call.at, self.exprs(&call.args, scope)?).rows()?;
        if !names.is_empty() && names.len() != columns.len() {
            let text = format!(
                "The number of aliases supplied in the AS clause does not match the number of columns output by the \
                 UDTF expected {} aliases but got {}",
                columns.len(),
                names.len()
            );
            return Err(Error::numbered(10083, &text).at(call.at));
        }
        columns.iter_mut().zip(names).for_each(|(slot, name)| *slot = Slot::new("", name, slot.kind.clone()));
        let or_nulls = |args: &[Value]| if args[0].items().is_empty() { Value::Null } else { args[0].clone() };
        let of = if is_outer {
            functions::apply("outer", vec![rows], or_nulls)
        } else {
            Op::Coalesce.between(rows, Expr::Literal(Value::bag(Vec::new())))
        };
        Ok((Item::Flatten { of, width: Some(columns.len()) }, columns))
    }

    fn table(&self, name: &Name, sample: Option<&Sample>) -> Result<Relation> {
        let mut planner = Some(self).filter(|_| name.database.is_none());
        while let Some(level) = planner {
            if let Some(index) = level.with.iter().position(|named| named.0 == name.name) {
                return Planner { with: &level.with[..index], depth: self.depth, ..*level }
                    .source_query(&level.with[index].1);
            }
            planner = level.outer;
        }
        let table = &self.session.find_in(self.database, name)?;
        let mut relation = self.read(table)?;
        match sample {
            Some(Sample::Rows(count)) => {
                relation.plan = relation.plan.then(Operator::Limit { offset: 0, count: *count })
            }
            Some(Sample::Bucket { number, out_of, on }) => {
                if !(1..=*out_of).contains(number) || on.is_empty() && table.buckets == 0 {
                    let text = format!(
                        "Sampling needs a bucket from 1 to {out_of}, and ON if table {} has no buckets",
                        table.name
                    );
                    return Err(Error::numbered(10056, &text).at(name.at));
                }
                let keys = match on.is_empty() {
                    true => relation.named(&table.bucket_columns),
                    false => self.exprs(on, &Scope::new(relation.columns.clone()))?,
                };
                let bucket = Expr::Literal((*number as i32 - 1).into());
                let test = Op::Compare(Comparison::Equal)
                    .between(functions::bucket(keys.into_iter().map(|key| key.expr).collect(), *out_of as u32), bucket);
                relation.plan = relation.plan.then(Operator::Filter(test));
            }
            None => {}
        }
        Ok(relation)
    }

    pub fn read(&self, table: &Table) -> Result<Relation> {
        let slot = |column: &&crate::metastore::Column| Slot::new(&table.name, &column.name, column.data_type());
        let mut columns: Vec<Slot> = table.all_columns().iter().map(slot).collect();
        self.notes.tables_read.borrow_mut().push(table.full_name());
        let Some(view) = &table.view else {
            self.session.check_transactions(table)?;
            if !storage::is_in_hbase(table) {
                columns.insert(table.columns.len(), Slot::new(&table.name, "input__file__name", Type::Text).hidden());
            }
            return Ok(Relation::new(storage::scan(self.session, table)?, columns));
        };
        let Statement::Query(query) = parser::statement(view)? else { return Err(Error::semantic("Invalid view")) };
        let planner = Planner { database: &table.view_database, with: &[], outer: None, ..*self };
        let found = planner.source_query(&query).map_err(|error| {
            Error::new(error.0.number, format!("{} in definition of VIEW {}", error.message(view), table.name))
        })?;
        // A table may have gained columns since the view said `*`.
        let kept = found.columns.iter().zip(&mut columns).enumerate().map(|(at, (found, slot))| {
            slot.kind = found.kind.clone();
            Expr::Column(at)
        });
        Ok(Relation::new(found.plan.project(kept.collect()), columns))
    }

    fn join_source(&self, left: Relation, right: Relation, source: &Source) -> Result<Relation> {
        let border = left.columns.len();
        let mut scope = Scope::new([left.columns, right.columns].concat());
        let mut tests =
            source.on.as_ref().map(|on| self.test(on, &scope)).transpose()?.map_or(Vec::new(), Expr::conjuncts);
        let mut shared = Vec::new();
        for name in &source.using {
            let is_meant = |at: &usize| scope.columns[*at].name == *name && !scope.columns[*at].is_hidden;
            let Some((a, b)) = (0..border).find(is_meant).zip((border..scope.columns.len()).find(is_meant)) else {
                return Err(Error::placed(10002, source.at, &format!("Invalid column reference '{name}'")));
            };
            let pair = [a, b].map(|at| scope.columns[at].typed(at));
            tests.push(Call::new(self.session, "=", source.at, pair.to_vec()).resolve()?.expr);
            let either = Call::new(self.session, "coalesce", source.at, pair.into()).resolve()?;
            shared.push((either.expr, Slot { kind: either.kind, table: String::new(), ..scope.columns[a].clone() }));
            (scope.columns[a].is_hidden, scope.columns[b].is_hidden) = (true, true);
        }
        let plan = self.join(left.plan, right.plan, source.join, tests, border);
        if source.join == JoinKind::Semi {
            scope.columns.truncate(border);
            scope.columns.iter_mut().for_each(|slot| slot.is_hidden &= !source.using.contains(&slot.name));
        } else if !shared.is_empty() {
            // The columns of USING come first, and once.
            let (mut exprs, mut columns): (Vec<Expr>, Vec<Slot>) = shared.into_iter().unzip();
            exprs.extend(first_columns(scope.columns.len()));
            columns.extend(scope.columns);
            return Ok(Relation::new(plan.project(exprs), columns));
        }
        Ok(Relation::new(plan, scope.columns))
    }

    /// Joins on `tests`, in which the right side's columns start at `border`.
    pub(super) fn join(&self, left: Plan, right: Plan, kind: JoinKind, tests: Vec<Expr>, border: usize) -> Plan {
        let (keys, rest) = split_keys(tests, border);
        let is_replicated = (!self.session.is_on("hive.auto.convert.join")).then_some(false);
        let join = Join { kind, keys, condition: all_of(rest), is_replicated };
        with_reducers(Plan::new(Operator::Join(join), vec![left, right]), self.session.reducers())
    }
}

impl Relation {
    fn named(&self, names: &[String]) -> Vec<Typed> {
        let position = |name: &String| self.columns.iter().position(|slot| slot.name == *name);
        names.iter().filter_map(position).map(|at| self.columns[at].typed(at)).collect()
    }
}
