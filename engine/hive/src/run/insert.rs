//! INSERT, UPDATE and DELETE.
//!
//! Jobs write into a hidden staging folder, and their files are moved into place only once all have succeeded. So a
//! failure changes nothing, and a table can be overwritten with a query of itself.

use super::{define::columns_of, partition};
use crate::{
    ast::{self, Body, Destination, Name, Query, Target, With},
    error::{Error, Result},
    functions::{self, HIVE},
    metastore::{Column, Table, folder_name},
    planner::{Notes, Planner, Relation, Slot, Step, Typed},
    session::{Session, TRANSACTIONS},
    storage,
};
use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use dataflow::{Expr, FileSink, Function, Op, Operator, Plan, Sink, SortKey, TableSink, Type, Value, fail};
use hdfs::{Client, Path, Status};

pub const STAGING: &str = ".hive-staging";

pub struct Write {
    pub plan: Plan,
    /// The query's.
    pub columns: Vec<Slot>,
    /// One without a name is only a folder.
    table: Table,
    /// Gives each row's file, with the folders of its partition.
    file_name: Expr,
    /// The values of the partition, unless each row has its own.
    partition: Option<Vec<String>>,
    overwrite: bool,
    /// Every partition is rewritten, even one that gets no rows.
    is_whole: bool,
}

/// Deletes a folder when the statement ends, by failure and Stop too.
struct Scratch(Client, Path);

impl Drop for Scratch {
    fn drop(&mut self) {
        // A folder that cannot be deleted is hidden, and the next statement tries again.
        let _ = self.0.delete(&self.1, true);
    }
}

impl Session {
    pub(super) fn plan_inserts(&self, with: &With, inserts: &[(Target, Query)]) -> Result<Vec<Write>> {
        let (notes, mut writes) = (Notes::default(), Vec::new());
        let planner = Planner::new(self, &notes, with);
        for (target, query) in inserts {
            match target {
                Target::Directory { is_local, format } => {
                    let rows = planner.query(query)?;
                    let local = || {
                        format!("{}", Path::local(&self.process.resolve(format.location.trim_start_matches("file:"))))
                    };
                    let location = if *is_local { local() } else { self.location(&format.location) };
                    let folder = Table { columns: columns_of(&rows), location, ..Table::clone(format) };
                    writes.push(self.plan_write(
                        folder,
                        rows,
                        &Destination { overwrite: true, ..Destination::default() },
                        false,
                    )?);
                }
                Target::Table(into) => {
                    let table = self.target(&into.table)?;
                    let rows = match &query.body {
                        Body::Values(rows) => {
                            let types: Vec<Type> = filled(&table, into)?.into_iter().map(Column::data_type).collect();
                            planner.values(rows, &types)?
                        }
                        _ => planner.query(query)?,
                    };
                    let write = self.plan_write(table, rows, into, matches!(query.body, Body::Values(_)))?;
                    if !into.if_absent
                        || write.partition.as_ref().is_none_or(|values| !write.table.has_partition(values))
                    {
                        writes.push(write);
                    }
                }
            }
        }
        Ok(writes)
    }

    pub(super) fn target(&self, name: &Name) -> Result<Table> {
        let table = self.find(name)?;
        if table.view.is_some() {
            return Err(Error::numbered(10090, "A view cannot be used as target table for LOAD or INSERT").at(name.at));
        }
        self.check_transactions(&table).map(|()| table)
    }

    /// `is_literal` rows come from VALUES or LOAD, for which Hive picks buckets with another hash.
    pub(super) fn plan_write(
        &self,
        table: Table,
        rows: Relation,
        into: &Destination,
        is_literal: bool,
    ) -> Result<Write> {
        let (given, fixed) = (filled(&table, into)?, partition::values(&table, &into.partition)?);
        if given.len() != rows.columns.len() {
            let (wanted, found) = (given.len(), rows.columns.len());
            let text = format!(
                "Cannot insert into target table because column number/types are different '{}': Table insclause-0 \
                 has {wanted} columns, but query has {found} columns.",
                table.name
            );
            let names: Vec<&str> = given.iter().map(|column| column.name.as_str()).collect();
            return Err(Error::placed(10044, into.table.at, &text)
                .hint(&format!("The values go by position into: {}.", names.join(", "))));
        }
        self.check_dynamic(&fixed, into)?;
        // That is what Hive's header calls columns that had to be converted.
        let mut headers = rows.columns.clone();
        if given.iter().zip(&headers).any(|(column, slot)| column.data_type() != slot.kind) {
            (0..).zip(&mut headers).for_each(|(at, slot)| *slot = Slot::new("", &format!("_col{at}"), Type::Null));
        }
        let mut values = Vec::new();
        for (at, column) in table.all_columns().into_iter().enumerate() {
            let fixed = at.checked_sub(table.columns.len()).and_then(|at| fixed[at].as_deref());
            let value = match (fixed, given.iter().position(|other| other.name == column.name)) {
                (Some(text), _) => Typed::literal(text, Type::Text),
                (_, Some(at)) => rows.columns[at].typed(at).assign(&column.data_type())?,
                _ => Typed::new(Expr::NULL, Type::Null),
            };
            values.push(if column.is_required {
                Op::Call(Function::lenient("not null", required)).of(value.expr)
            } else {
                value.expr
            });
        }
        // A folder's columns are the query's own, whose names may repeat.
        let mut plan = if table.name.is_empty() { rows.plan } else { rows.plan.project(values) };
        let key =
            |name: &String| Expr::Column(table.columns.iter().position(|column| column.name == *name).unwrap_or(0));
        let mut parts: Vec<Expr> = (table.columns.len()..table.all_columns().len()).map(Expr::Column).collect();
        if table.buckets > 0 {
            let bucket = if is_literal { functions::bucket } else { functions::old_bucket }(
                table.bucket_columns.iter().map(key).collect(),
                table.buckets,
            );
            let keys = table.sort_columns.iter().map(|(name, descends)| SortKey::new(key(name), *descends)).collect();
            plan = plan.then(Operator::Sort { keys, distribute_by: vec![bucket.clone()] });
            parts.push(bucket);
        }
        let columns = table.partition_columns.clone();
        let name = move |args: &[Value]| {
            let text = |value: &Value| if value.is_null() { String::new() } else { value.shown(HIVE) };
            let folders: String =
                columns.iter().zip(args).map(|(column, value)| folder_name(&column.name, &text(value)) + "/").collect();
            Ok((folders + &args.get(columns.len()).and_then(Value::as_long).map_or("*_0".into(), file_name)).into())
        };
        let file_name = if parts.is_empty() {
            Expr::Literal("*_0".into())
        } else {
            Expr::Apply(Op::Call(Function::new("file", false, Rc::new(name))), parts)
        };
        Ok(Write {
            plan,
            columns: headers,
            file_name,
            partition: fixed.into_iter().collect(),
            overwrite: into.overwrite,
            is_whole: false,
            table,
        })
    }

    fn check_dynamic(&self, fixed: &[Option<String>], into: &Destination) -> Result<()> {
        if into.partition.is_empty() || !fixed.contains(&None) {
            return Ok(());
        }
        if !self.is_on("hive.exec.dynamic.partition") {
            return Err(Error::numbered(
                10095,
                "Dynamic partition is disabled. Either enable it by setting hive.exec.dynamic.partition=true or \
                 specify partition column values",
            ));
        }
        if !fixed.is_sorted_by_key(Option::is_none) {
            return Err(Error::numbered(10094, "Dynamic partition cannot be the parent of a static partition"));
        }
        if fixed[0].is_none()
            && self.setting("hive.exec.dynamic.partition.mode").is_some_and(|mode| mode.eq_ignore_ascii_case("strict"))
        {
            let text = "Dynamic partition strict mode requires at least one static partition column. To turn this off \
                        set hive.exec.dynamic.partition.mode=nonstrict";
            let lesson = "Hive guards against making a folder for every value by accident.";
            return Err(Error::numbered(10096, text).offer(
                lesson,
                "Allow it",
                "SET hive.exec.dynamic.partition.mode=nonstrict;".into(),
            ));
        }
        Ok(())
    }

    /// UPDATE and DELETE write the whole table again, where the real Hive adds delta files.
    pub(super) fn plan_change(
        &self,
        name: &Name,
        assignments: &[(Name, ast::Expr)],
        filter: Option<&ast::Expr>,
    ) -> Result<Write> {
        let lesson = "Files in HDFS cannot be changed in place. Rewrite the table with INSERT OVERWRITE, or make one \
                      that is STORED AS ORC with TBLPROPERTIES ('transactional'='true').";
        if !self.has_transactions() {
            let text =
                "Attempt to do update or delete using transaction manager that does not support these operations.";
            return Err(Error::numbered(10294, text).offer(
                &format!("{lesson} That needs two settings."),
                "Set them",
                TRANSACTIONS.into(),
            ));
        }
        let (table, notes) = (self.target(name)?, Notes::default());
        if !table.properties.is_true("transactional") {
            let text =
                format!("Attempt to do update or delete on table {} that is not transactional", table.full_name());
            return Err(Error::numbered(10297, &text).hint(lesson));
        }
        let planner = Planner::new(self, &notes, &[]);
        let mut step = Step::new(planner.read(&table)?, 0);
        let mut is_hit = Expr::Literal(true.into());
        if let Some(filter) = filter {
            planner.subqueries(&mut step, filter)?;
            is_hit = Op::Coalesce.between(planner.test(filter, &step.scope)?, Expr::Literal(false.into()));
        }
        let mut columns = step.scope.columns.clone();
        let mut values: Vec<Expr> = (0..columns.len()).filter(|at| !columns[*at].is_hidden).map(Expr::Column).collect();
        columns.retain(|slot| !slot.is_hidden);
        for (column, value) in assignments {
            let at = table.columns.iter().position(|other| other.name == column.name);
            let Some(at) = at.filter(|_| !table.bucket_columns.contains(&column.name)) else {
                return Err(match at {
                    Some(_) => Error::numbered(
                        10302,
                        &format!("Updating values of bucketing columns is not supported.  Column {}.", column.name),
                    ),
                    None if columns.iter().any(|slot| slot.name == column.name) => {
                        Error::numbered(10292, "Updating values of partition columns is not supported")
                    }
                    None => Error::numbered(
                        10296,
                        &format!(
                            "Target column \"{}\" of set clause is not found in table \"{}\".",
                            column.name, table.name
                        ),
                    ),
                });
            };
            let new = planner.expr(value, &step.scope)?.assign(&columns[at].kind)?.expr;
            values[at] = Expr::Apply(Op::If(HIVE), vec![is_hit.clone(), new, Expr::Column(at)]);
        }
        if assignments.is_empty() {
            step.then(Operator::Filter(Op::Not.of(is_hit)));
        }
        let write =
            self.plan_write(table, Relation::new(step.plan.project(values), columns), &Destination::default(), true)?;
        Ok(Write { overwrite: true, is_whole: true, ..write })
    }

    /// Gives the lines to say.
    pub(super) async fn write(&mut self, writes: Vec<Write>, title: &str) -> Result<String> {
        let (client, mut staged, mut log) = (self.client(), Vec::new(), String::new());
        for (number, Write { plan, table, file_name, .. }) in writes.iter().enumerate() {
            let home = Path::new(&table.location);
            let staging = Scratch(client.clone(), home.join(&format!("{STAGING}_{number}")));
            let new_home = (!client.exists(&home)?).then(|| Scratch(client.clone(), home));
            client.delete(&staging.1, true)?;
            let sink = if storage::is_in_hbase(table) {
                self.reach_hbase()?;
                Sink::Table(TableSink { name: storage::hbase_name(table), columns: storage::mappings(table)? })
            } else {
                let (encoder, file_name) =
                    (storage::codec(table)?.map(|codec| codec.1), Some((file_name.clone(), table.columns.len())));
                Sink::Files(FileSink { folder: format!("{}", staging.1), encoder, header: Vec::new(), file_name })
            };
            staged.push((self.jobs(plan, &sink, title, "").await?.count, staging, new_home));
        }
        for (write, (count, staging, new_home)) in writes.into_iter().zip(staged) {
            log += &(self.publish(write, count, &staging.1)? + "\n");
            // The new folder is wanted now.
            new_home.into_iter().for_each(|mut scratch| scratch.1 = staging.1.clone());
        }
        Ok(log)
    }

    /// Moves the staged files into place, and tells where they went.
    fn publish(
        &mut self,
        Write { mut table, partition, overwrite, is_whole, .. }: Write,
        count: u64,
        staging: &Path,
    ) -> Result<String> {
        let client = self.client();
        // Another INSERT of the same statement may have added partitions.
        table = self.namesake(&table)?.unwrap_or(table);
        let mut partitions: Vec<Vec<String>> =
            partition.iter().filter(|_| !storage::is_in_hbase(&table)).cloned().collect();
        if partition.is_none() {
            let names = self.folder_names(&format!("{staging}"), table.partition_columns.len())?;
            partitions.extend(names.iter().filter_map(|name| table.partition_values(name)));
            let most = ["hive.exec.max.dynamic.partitions.pernode", "hive.exec.max.dynamic.partitions"];
            if let Some(setting) = most
                .iter()
                .find(|most| self.number(most).is_some_and(|most| partitions.len() > most as usize) && !is_whole)
            {
                let error = Error::task(
                    2,
                    "mr.MapRedTask",
                    "[Error 20004]: Fatal error occurred when node tried to create too many dynamic partitions.",
                );
                let text =
                    format!("This would make {} partitions, which is more than `{setting}` allows.", partitions.len());
                return Err(error.offer(
                    &text,
                    "Allow them",
                    most.map(|name| format!("SET {name}={};", partitions.len())).join("\n"),
                ));
            }
        }
        if is_whole {
            table.folders().iter().try_for_each(|folder| self.clear(&folder.location).map(drop))?;
        }
        for values in &partitions {
            let (folder, from) =
                (table.folder(values), Path::new(&format!("{staging}/{}", table.partition_name(values))));
            if overwrite && self.clear(&folder)? && table.name.is_empty() {
                self.hint(format!(
                    "OVERWRITE has deleted the other files in {folder}, as it does on a cluster. Undo brings them \
                     back."
                ));
            }
            let is_empty = client.list(&from).unwrap_or_default().iter().all(storage::is_hidden);
            for name in (0..table.buckets.max(is_empty.into())).map(|bucket| from.join(&file_name(bucket.into()))) {
                if !client.exists(&name)? {
                    client.create(&name, fs::Blob::default(), false)?;
                }
            }
            client
                .list(&from)?
                .iter()
                .filter(|file| !storage::is_hidden(file))
                .try_for_each(|file| self.place(file, &folder, true))?;
        }
        if table.name.is_empty() {
            return Ok(format!("Moving data to directory {}", table.location));
        }
        table.rows = match overwrite {
            true => (is_whole || table.partitions.count() <= partitions.len() as u64).then_some(count),
            false => table.rows.map(|rows| rows + count),
        };
        client.mkdirs(&Path::new(&table.location))?;
        self.put(&table)?;
        Ok(loading(&table, &partition.unwrap_or_default()))
    }

    /// Empties a folder, and tells whether it held files that Hive did not write.
    pub(super) fn clear(&self, folder: &str) -> Result<bool> {
        let (client, mut had_others) = (self.client(), false);
        for file in client
            .list(&Path::new(folder))
            .unwrap_or_default()
            .iter()
            .filter(|file| !file.path.name().starts_with(STAGING))
        {
            had_others |= !file.path.name().starts_with("000");
            client.delete(&file.path, true)?;
        }
        Ok(had_others)
    }

    /// Moves or copies a file into a folder. If its name is taken, `a.csv` becomes `a_copy_1.csv`.
    pub(super) fn place(&self, file: &Status, folder: &str, is_moved: bool) -> Result<()> {
        let (client, folder, name) = (self.client(), Path::new(folder), file.path.name());
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        client.mkdirs(&folder)?;
        let to = match client.find(&folder)?.filter(|there| there.node.child(name).is_some()) {
            Some(there) => folder.join(&free_copy(&there.node, &format!("{stem}_copy_"), extension)),
            None => folder.join(name),
        };
        let is_movable = is_moved && client.is_local(&file.path) == client.is_local(&to);
        if !is_movable || !client.rename(&file.path, &to)? {
            client.create(&to, client.read(&file.path)?, false)?;
        }
        Ok(())
    }
}

/// The name with the lowest number from 1 that is free. One pass over the names is far quicker than a try at each.
fn free_copy(folder: &fs::Node, start: &str, end: &str) -> String {
    let mut is_taken = vec![false; folder.count() as usize];
    for (name, _) in folder.children_with(start) {
        let digits = name[start.len()..].strip_suffix(end).filter(|digits| digits.as_bytes().first() > Some(&b'0'));
        if let Some(taken) = digits.and_then(|digits| is_taken.get_mut(digits.parse::<usize>().ok()? - 1)) {
            *taken = true;
        }
    }
    format!("{start}{}{end}", is_taken.iter().take_while(|taken| **taken).count() + 1)
}

fn file_name(bucket: i64) -> String {
    format!("{bucket:06}_0")
}

fn required(args: &[Value]) -> dataflow::Result<Value> {
    let class = "org.apache.hadoop.hive.ql.exec.errors.DataConstraintViolationError";
    if args[0].is_null() { fail(class, "Either CHECK or NOT NULL constraint violated!") } else { Ok(args[0].clone()) }
}

pub fn loading(table: &Table, values: &[String]) -> String {
    let partition = if values.is_empty() {
        String::new()
    } else {
        format!(" partition ({})", table.partition_name(values).replace('/', ", "))
    };
    format!("Loading data to table {}{partition}", table.full_name())
}

/// The columns that the query fills, in order: those listed, or else all that have no fixed value.
fn filled<'t>(table: &'t Table, into: &Destination) -> Result<Vec<&'t Column>> {
    let mut open = table.all_columns();
    open.retain(|column| !into.partition.iter().any(|(name, value)| *name == column.name && value.is_some()));
    let find = |name: &String| {
        open.iter().copied().find(|column| column.name == *name).ok_or_else(|| {
            let text = format!(
                "'{name}' in insert schema specification is not found among regular columns of {} nor dynamic \
                 partition columns.",
                table.full_name()
            );
            Error::semantic(&text).at(into.table.at).guess(name, &mut open.iter().map(|column| column.name.as_str()))
        })
    };
    if into.columns.is_empty() { Ok(open.clone()) } else { into.columns.iter().map(find).collect() }
}
