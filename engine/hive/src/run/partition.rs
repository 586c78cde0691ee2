//! Partitions. Each is a folder whose name holds a column's value, so that a query can skip it without reading it.

use super::Answer;
use crate::{
    ast::{Name, PartitionSpec},
    error::{Error, Result},
    functions::HIVE,
    metastore::{DEFAULT_PARTITION, Partition, Table},
    session::Session,
    storage::partition_value,
};
use alloc::{format, string::String, vec, vec::Vec};
use hdfs::Path;

/// Each partition column's value in `spec`, if it has one there, as it is written in a folder's name.
pub fn values(table: &Table, spec: &PartitionSpec) -> Result<Vec<Option<String>>> {
    let mut values = vec![None; table.partition_columns.len()];
    for (name, value) in spec {
        let Some(at) = table.partition_columns.iter().position(|column| column.name == *name) else {
            let error = Error::new(
                40000,
                format!(
                    "FAILED: ValidationFailureSemanticException {}: Partition spec {{{name}}} contains non-partition \
                     columns",
                    table.full_name()
                ),
            );
            return Err(match values.is_empty() {
                true => error.hint("This table was made without PARTITIONED BY."),
                false => error.guess(name, &mut table.partition_columns.iter().map(|column| column.name.as_str())),
            });
        };
        let Some((_, text)) = value else { continue };
        let (column, value) =
            (&table.partition_columns[at], partition_value(text, &table.partition_columns[at].data_type()));
        values[at] = Some(match value.is_null() || text.is_empty() {
            true if text == DEFAULT_PARTITION || text.is_empty() => DEFAULT_PARTITION.into(),
            true => {
                return Err(Error::numbered(
                    10248,
                    &format!(
                        "Cannot add partition column {name} of type string as it cannot be converted to type {}",
                        column.kind
                    ),
                ));
            }
            false => value.shown(HIVE),
        });
    }
    Ok(values)
}

/// The values of the one partition that `spec` names.
pub fn exact(table: &Table, spec: &PartitionSpec) -> Result<Vec<String>> {
    let partial = || {
        Error::semantic("partition spec doesn't contain all partition columns")
            .hint("Give each partition column a value.")
    };
    values(table, spec)?.into_iter().map(|value| value.ok_or_else(partial)).collect()
}

/// Each partition that passes the tests in `spec`.
pub fn matching(table: &Table, spec: &PartitionSpec) -> Result<Vec<Partition>> {
    let named: Option<Vec<String>> = values(table, spec)?.into_iter().collect();
    let passes = |values: &[String]| {
        table.partition_columns.iter().zip(values).all(|(column, value)| {
            spec.iter().filter(|test| test.0 == column.name).filter_map(|test| test.1.as_ref()).all(
                |(operator, bound)| {
                    let [value, bound] = [value, bound].map(|text| partition_value(text, &column.data_type()));
                    let sign = ['<', '=', '>'][(value.compare(&bound) as i8 + 1) as usize];
                    operator.replace("!=", "<>").contains(sign)
                        && (value.is_null() == bound.is_null() || operator == "<>")
                },
            )
        })
    };
    // One that is named in full need not be searched for.
    let is_exact = spec.iter().all(|(_, test)| test.as_ref().is_some_and(|(operator, _)| operator == "="));
    let one = named
        .filter(|_| is_exact)
        .and_then(|values| Some(Partition { location: table.partitions.location(&values)?, values }));
    let mut found = one.map_or_else(|| table.folders(), |one| vec![one]);
    found.retain(|partition| passes(&partition.values));
    Ok(found)
}

impl Session {
    /// The names of the partitions that have a folder inside `folder`, at `depth` levels.
    pub(super) fn folder_names(&self, folder: &str, depth: usize) -> Result<Vec<String>> {
        let (client, mut names) = (self.client(), vec![String::new()]);
        for _ in 0..depth {
            for name in core::mem::take(&mut names) {
                let children = client.list(&Path::new(&format!("{folder}/{name}"))).unwrap_or_default();
                let children = children.iter().filter(|child| child.is_folder() && child.path.name().contains('='));
                names.extend(children.map(|child| format!("{name}{}/", child.path.name())));
            }
        }
        Ok(names)
    }

    /// MSCK compares the folders with the metastore: a folder alone is not yet a partition.
    pub(super) fn check_partitions(&mut self, name: &Name, add: bool, drop: bool) -> Result<Answer> {
        let (mut table, mut new, mut gone, mut repairs) =
            (self.find(name)?, String::new(), String::new(), String::new());
        for folder in self.folder_names(&table.location, table.partition_columns.len())? {
            let Some(values) =
                table.partition_values(&folder).filter(|values| !values.is_empty() && !table.has_partition(values))
            else {
                continue;
            };
            let entry = format!("{}:{}", table.name, table.partition_name(&values));
            new += &format!("\t{entry}");
            if add {
                table.partitions.set(&values, format!("{}/{folder}", table.location).trim_end_matches('/'));
                repairs += &format!("Repair: Added partition to metastore {entry}\n");
            }
        }
        for partition in table.listed_partitions() {
            if !self.client().exists(&Path::new(&partition.location))? {
                let entry = format!("{}:{}", table.name, table.partition_name(&partition.values));
                gone += &format!("\t{entry}");
                if drop {
                    table.partitions.remove(&partition.values);
                    repairs += &format!("Repair: Dropped partition from metastore {entry}\n");
                }
            }
        }
        if !repairs.is_empty() {
            table.rows = None;
            self.put(&table)?;
        }
        let line =
            |title: &str, list: String| if list.is_empty() { list } else { format!("Partitions {title}:{list}\n") };
        Ok(Answer::Lines("", line("not in metastore", new) + &line("missing from filesystem", gone) + &repairs))
    }
}
