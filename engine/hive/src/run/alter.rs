//! ALTER TABLE. It changes how files are read, and never their contents.

use super::{
    define::{check_columns, check_name, settle_serde},
    partition,
};
use crate::{
    ast::{Alteration, Name, PartitionSpec},
    error::{Error, Result},
    metastore::{Column, Partition, Table},
    session::Session,
    storage, types,
};
use alloc::{format, string::String, vec::Vec};
use dataflow::Type;
use hdfs::Path;

impl Session {
    /// Gives the lines to say.
    pub(super) fn alter(&mut self, name: &Name, spec: &PartitionSpec, alteration: Alteration) -> Result<String> {
        let old = self
            .find(name)
            .map_err(|error| error.reworded(&format!("Table not found {}.{}", self.database_of(name), name.name)))?;
        let (mut table, client, mut log) = (old.clone(), self.client(), String::new());
        if storage::is_in_hbase(&table)
            && !matches!(
                alteration,
                Alteration::SetProperties(_) | Alteration::UnsetProperties(_) | Alteration::AddColumns(_)
            )
        {
            let text = format!(
                "ALTER TABLE can only be used for [ADDPROPS, DROPPROPS, ADDCOLS] to a non-native table  {}",
                table.name
            );
            return Err(Error::numbered(10134, &text));
        }
        let values = if spec.is_empty() { Vec::new() } else { partition::exact(&table, spec)? };
        let chosen = table.partitions.location(&values);
        match (alteration, chosen) {
            (_, None) if !spec.is_empty() => {
                return Err(Error::numbered(10006, &format!("Partition not found {}", table.partition_name(&values))));
            }
            (Alteration::SetLocation(location), Some(_)) => table.partitions.set(&values, &self.location(&location)),
            (Alteration::RenamePartition(new), Some(from)) => {
                table.partitions.remove(&values);
                let values = partition::exact(&table, &new)?;
                if table.has_partition(&values) {
                    return Err(Error::ddl("Unable to rename partition. Partition already exists"));
                } else if table.is_external() {
                    table.partitions.set(&values, &from);
                } else {
                    self.move_folder(&from, &table.folder(&values))?;
                }
            }
            (Alteration::RenamePartition(_), None) | (_, Some(_)) => {
                return Err(Error::unsupported("This change to one partition"));
            }
            (Alteration::Rename(new), _) => self.rename(&mut table, &new)?,
            (Alteration::AddColumns(columns), _) => table.columns.extend(columns),
            (Alteration::ReplaceColumns(columns), _) => table.columns = columns,
            (Alteration::ChangeColumn { old, new, after }, _) => {
                let position = |columns: &[Column], name: &str| {
                    columns
                        .iter()
                        .position(|column| column.name == name)
                        .ok_or_else(|| Error::ddl(&format!("Invalid column reference {name}")))
                };
                let mut at = position(&table.columns, &old)?;
                let comment = new.comment.or(table.columns.remove(at).comment);
                if let Some(after) = after {
                    at = if after.is_empty() { 0 } else { position(&table.columns, &after)? + 1 };
                }
                table.columns.insert(at, Column { comment, ..new });
            }
            (Alteration::SetProperties(properties), _) => table.properties.extend(&properties),
            (Alteration::UnsetProperties(properties), _) => {
                properties.0.iter().for_each(|property| table.properties.remove(&property.0))
            }
            (Alteration::SetStorage(new), _) => {
                table.serde_properties.extend(&new.serde_properties);
                if !new.format.is_empty() {
                    (table.format, table.serde) = (new.format, new.serde);
                } else if !new.serde.is_empty() {
                    table.serde = new.serde;
                }
            }
            (Alteration::SetLocation(location), _) => (table.location, table.rows) = (self.location(&location), None),
            (Alteration::SetBuckets(new), _) => {
                (table.buckets, table.bucket_columns, table.sort_columns) =
                    (new.buckets, new.bucket_columns, new.sort_columns)
            }
            (Alteration::AddPartitions { if_absent, partitions }, _) => {
                for (spec, location) in partitions {
                    let values = partition::exact(&table, &spec)?;
                    match table.partitions.location(&values) {
                        Some(_) if if_absent => {}
                        Some(_) => {
                            let name = table.partition_name(&values);
                            return Err(Error::ddl(&format!(
                                "AlreadyExistsException(message:Partition already exists: {name})"
                            )));
                        }
                        None if location.is_empty() => {}
                        // A relative location is inside the table's.
                        None if Path::new(&location).is_absolute() => {
                            table.partitions.set(&values, &self.location(&location))
                        }
                        None => table.partitions.set(&values, &format!("{}/{location}", table.location)),
                    }
                    client.mkdirs(&Path::new(&table.folder(&values)))?;
                }
                table.rows = None;
            }
            (Alteration::DropPartitions(specs), _) => {
                for spec in specs.iter().filter(|spec| !spec.is_empty()) {
                    for Partition { values, location: folder } in partition::matching(&table, spec)? {
                        if !table.is_external() {
                            self.delete_partition(&table, &folder)?;
                        }
                        log += &format!("Dropped the partition {}\n", table.partition_name(&values));
                        table.partitions.remove(&values);
                        table.rows = None;
                    }
                }
            }
            (Alteration::Nothing, _) => {}
        }
        check_columns(&table).map_err(|error| Error::ddl(error.0.text.rsplit("]: ").next().unwrap_or("")))?;
        let changed = old
            .columns
            .iter()
            .zip(&table.columns)
            .filter(|(old, new)| !is_readable(&old.data_type(), &new.data_type()));
        let changed: Vec<&str> = changed.map(|(_, new)| new.name.as_str()).collect();
        if !changed.is_empty() && self.setting(STRICT_TYPES).is_none_or(|value| value != "false") {
            let text = "Unable to alter table. The following columns have types incompatible with the existing \
                        columns in their respective positions :";
            let error = Error::ddl(&format!("{text}\n{}", changed.join(",")));
            return Err(error.hint(&format!(
                "Columns are matched to the files by position, and a type may only widen. `SET {STRICT_TYPES}=false;` \
                 lifts the check."
            )));
        }
        if !storage::is_in_hbase(&table) {
            settle_serde(&mut table)?;
        }
        self.forget(&old)?;
        self.put(&table).map(|()| log)
    }

    /// With the folders above it that it leaves empty.
    fn delete_partition(&self, table: &Table, folder: &str) -> Result<()> {
        let (client, mut path) = (self.client(), Path::new(folder));
        client.delete(&path, true)?;
        while path.parent().path.starts_with(&format!("{}/", table.location))
            && client.find(&path.parent())?.is_some_and(|parent| parent.node.count() == 1)
        {
            path = path.parent();
            client.delete(&path, true)?;
        }
        Ok(())
    }

    /// A managed table in its usual place takes its folder along.
    fn rename(&self, table: &mut Table, new: &Name) -> Result<()> {
        let database = self.database_of(new);
        check_name(&new.name)?;
        if self.look_up(&database, new)?.is_some() {
            return Err(Error::ddl(&format!(
                "Unable to alter table. new table {database}.{} already exists",
                new.name
            )));
        }
        let from = format!("{}/{}", self.database_folder(&table.database)?, table.name);
        let to = format!("{}/{}", self.database_folder(&database)?, new.name);
        (table.database, table.name) = (database, new.name.clone());
        if table.location == from && !table.is_external() {
            self.move_folder(&from, &to)?;
            for Partition { values, location } in table.listed_partitions() {
                if fs::path::is_inside(&location, &from) {
                    table.partitions.set(&values, &format!("{to}{}", location.get(from.len()..).unwrap_or("")));
                }
            }
            table.location = to;
        }
        Ok(())
    }

    fn move_folder(&self, from: &str, to: &str) -> Result<()> {
        let (client, to) = (self.client(), Path::new(to));
        if client.exists(&to)? {
            return Err(Error::ddl(&format!(
                "Unable to alter table. New location for this table already exists : {to}"
            )));
        }
        client.mkdirs(&to.parent())?;
        Ok(client.rename(&Path::new(from), &to).map(drop)?)
    }
}

const STRICT_TYPES: &str = "hive.metastore.disallow.incompatible.col.type.changes";

fn is_readable(old: &Type, new: &Type) -> bool {
    match (types::rank(old), types::rank(new)) {
        (Some(old), Some(new)) => old <= new,
        _ => {
            old == new || types::is_text(new) && !types::is_complex(old) || types::is_text(old) && *new == Type::Double
        }
    }
}
