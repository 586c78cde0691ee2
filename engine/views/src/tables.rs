//! Which table a view is about.

use crate::traffic::Log;
use alloc::{format, string::String, vec::Vec};
use messages::cluster::Caption;
use store::{HBase, TableSummary};

/// The students' tables, in order of name, or what to say in place of a picture.
pub fn list(hbase: &HBase) -> Result<Vec<TableSummary>, Caption> {
    let mut tables = hbase.inspect_tables().map_err(|error| failure(&error))?;
    tables.retain(|table| !table.is_system);
    let lesson = "In `hbase shell`, `create 'orders', 'info'` makes one.".into();
    if tables.is_empty() { Err(Caption { fact: "There is no table yet.".into(), lesson }) } else { Ok(tables) }
}

pub fn names(tables: &[TableSummary]) -> Vec<String> {
    tables.iter().map(|table| table.schema.name.clone()).collect()
}

pub fn named<'a>(tables: &'a [TableSummary], name: Option<&String>) -> Option<&'a TableSummary> {
    tables.iter().find(|table| Some(&table.schema.name) == name)
}

/// The one that was chosen, or else the one that was used last, or else the one with the newest region.
pub fn chosen<'a>(tables: &'a [TableSummary], log: Log, name: Option<&String>) -> &'a TableSummary {
    let newest = || tables.iter().max_by_key(|table| table.regions.iter().map(|region| region.info.id).max());
    named(tables, name).or(named(tables, log.touched().as_ref())).or_else(newest).expect("the list is not empty")
}

pub fn failure(error: &store::Error) -> Caption {
    Caption { fact: format!("{error}."), lesson: String::new() }
}
