//! The metastore as statements for a real Hive.
//!
//! A text table's files go as they are. A binary one's are in biglab's own format, so its rows travel in a text table.

use super::report::quoted;
use crate::{
    error::Result,
    metastore::{DEFAULT, Table},
    session::Session,
    storage,
};
use alloc::{format, string::String, vec::Vec};
use process::USER;

const JSON: &str = "ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.JsonSerDe' ";
const CARRIERS: &str = "/tmp/biglab-hive";

#[derive(Default)]
pub struct Dump {
    /// To be run here first, on a copy of the machine.
    pub prepare: String,
    /// To be run there, once the files and HBase's tables are in place. It needs the variable `home`.
    pub restore: String,
    /// The folders that must not go along.
    pub folders: Vec<String>,
}

fn place(location: &str) -> String {
    let home = format!("/user/{USER}");
    let own = location.strip_prefix(&home).filter(|_| fs::path::is_inside(location, &home));
    quoted(&own.map_or(location.into(), |rest| format!("${{hivevar:home}}{rest}")))
}

impl Session {
    pub fn dump(&self) -> Result<Dump> {
        let (catalog, mut dump) = (self.catalog()?, Dump::default());
        for database in catalog.databases().iter().filter(|database| database.name != DEFAULT) {
            let (name, comment, place) = (&database.name, quoted(&database.comment), place(&database.location));
            dump.restore += &format!("CREATE DATABASE IF NOT EXISTS `{name}` COMMENT {comment} LOCATION {place};\n");
        }
        // A view may be newer than the views that read it only if it was replaced.
        let mut tables = catalog.tables();
        base::sort_by(&mut tables, |a, b| (a.view.is_some(), a.created).cmp(&(b.view.is_some(), b.created)));
        for (number, table) in tables.iter().enumerate() {
            let name = format!("`{}`.`{}`", table.database, table.name);
            match &table.view {
                Some(query) => {
                    let columns: Vec<String> =
                        table.columns.iter().map(|column| format!("`{}`", column.name)).collect();
                    dump.restore += &format!(
                        "\nUSE `{}`;\nCREATE VIEW {name} ({}) AS {query};\n",
                        table.view_database,
                        columns.join(", ")
                    );
                }
                None => self.dump_table(table, &name, number, &mut dump)?,
            }
        }
        for function in &catalog.functions() {
            let (name, class) = (&function.name, &function.class);
            dump.restore += &format!("\n-- With Maven's jar: CREATE FUNCTION {name} AS '{class}' USING JAR '...'\n");
        }
        Ok(dump)
    }

    fn dump_table(&self, table: &Table, name: &str, number: usize, dump: &mut Dump) -> Result<()> {
        let mut shown = table.clone();
        if storage::is_in_hbase(table) && !table.is_external() {
            // HBase has its table by then, so Hive can only borrow it.
            ["EXTERNAL", "external.table.purge"].into_iter().for_each(|name| shown.properties.set(name, "true"));
        }
        // There, a table's old size would answer `count(*)`.
        ["numRows", "numFiles", "totalSize", "rawDataSize", "COLUMN_STATS_ACCURATE"]
            .into_iter()
            .for_each(|name| shown.properties.remove(name));
        let create =
            self.show_create(&shown)?.replace(&format!("'{}'", self.uri(&table.location)), &place(&table.location));
        let settings = if table.properties.is_true("transactional") { crate::session::TRANSACTIONS } else { "" };
        dump.restore += &format!("\nUSE `{}`;{settings}\n{create};\n", table.database);
        let keys = || table.partition_columns.iter().map(|column| format!("`{}`", column.name));
        let is_carried = !storage::is_in_hbase(table) && (storage::is_binary(table) || !settings.is_empty());
        for partition in table.listed_partitions() {
            let values: Vec<String> =
                keys().zip(&partition.values).map(|(key, value)| format!("{key}={}", quoted(value))).collect();
            if !partition.values.iter().any(|value| value == crate::metastore::DEFAULT_PARTITION) {
                dump.restore += &format!(
                    "ALTER TABLE {name} ADD IF NOT EXISTS PARTITION ({}) LOCATION {};\n",
                    values.join(", "),
                    place(&partition.location)
                );
            } else if !is_carried {
                // Hive refuses that name in a statement, but finds it in a folder.
                dump.restore += &format!("MSCK REPAIR TABLE {name};\n");
            }
        }
        if is_carried {
            let columns: Vec<String> =
                table.all_columns().iter().enumerate().map(|(at, column)| format!("c{at} {}", column.kind)).collect();
            let (columns, carrier) = (columns.join(", "), format!("default.biglab_carrier_{number}"));
            // JSON keeps line breaks and nesting, but has no bytes.
            let format = if columns.contains("binary") { "" } else { JSON };
            let create = format!("CREATE TABLE {carrier} ({columns}) {format}LOCATION '{CARRIERS}/{number}';\n");
            let keys = keys().collect::<Vec<_>>().join(", ");
            let partition = if keys.is_empty() { keys } else { format!(" PARTITION ({keys})") };
            dump.prepare += &format!("{settings}{create}INSERT INTO {carrier} SELECT * FROM {name};\n");
            dump.restore += &format!(
                "{create}SET hive.exec.dynamic.partition.mode=nonstrict;\nSET hive.exec.max.dynamic.partitions.pernode=1000;\n\
                 INSERT INTO {name}{partition} SELECT * FROM {carrier};\nDROP TABLE {carrier};\n"
            );
            dump.folders.extend(table.folders().into_iter().map(|folder| folder.location));
        }
        Ok(())
    }
}
