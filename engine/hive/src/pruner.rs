//! Finds the partitions that a query reads. With `WHERE year = 2024`, the records of other years are never opened.

use crate::{
    catalog::Spelling,
    metastore::{Column, Table},
    storage::{check_folder, partition_value},
    types,
};
use alloc::{format, string::String, vec::Vec};
use dataflow::{Dialect, Exception, Partitions, Row, Type, Value, fail};
use hdfs::{Client, Path};

pub struct Pruner {
    pub table: Table,
    pub client: Client,
}

impl Partitions for Pruner {
    fn list(
        &self,
        known: &[Option<&Value>],
        is_wanted: &dyn Fn(&[Value]) -> bool,
    ) -> dataflow::Result<Vec<(String, Row)>> {
        let Self { table, client } = self;
        let kinds: Vec<Type> = table.partition_columns.iter().map(Column::data_type).collect();
        let spellings: Vec<_> = known.iter().zip(&kinds).map(|(value, kind)| spelling((*value)?, kind)).collect();
        let row = |values: &[String]| -> Row {
            values.iter().zip(&kinds).map(|(text, kind)| partition_value(text, kind)).collect()
        };
        let (mut candidates, mut found) = (table.partitions.candidates(&spellings), Vec::new());
        candidates.retain(|partition| is_wanted(&row(&partition.values)));
        for partition in table.in_order(candidates) {
            let folder = Path::new(&partition.location);
            if client.exists(&folder).map_err(Exception::from)? {
                check_folder(client, table, &folder).or_else(|error| fail("java.io.IOException", error.message("")))?;
                found.push((partition.location, row(&partition.values)));
            }
        }
        Ok(found)
    }
}

fn spelling(value: &Value, kind: &Type) -> Option<Spelling> {
    match (value, kind) {
        (Value::Text(_), Type::Text) => Some(Spelling::Text(value.shown(Dialect::Hive))),
        (Value::Date(_), Type::Date) => Some(Spelling::Digits(value.shown(Dialect::Hive).split('-').next()?.into())),
        (Value::Int(_) | Value::Long(_), _) if types::is_whole(kind) => {
            Some(Spelling::Digits(format!("{}", value.as_long()?)))
        }
        _ => None,
    }
}
