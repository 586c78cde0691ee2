//! Judges what a client can see of a table: its schema, its rows and its cells.

use messages::lesson::Text;
use store::{Cell, Family, Filter, HBase, Scan, TableSummary};

use super::{
    Compared, amount,
    words::{self, quoted},
};
use crate::{
    pack::{Bytes, Column, Rows, Schema, Value},
    pairs::Pairs,
};

/// A scan runs while the student waits, and without a pause.
const MAX_CELLS: u64 = 200_000;

pub fn schema(hbase: &HBase, wanted: &Schema) -> Compared {
    let table = &wanted.table;
    let TableSummary { schema, is_enabled, .. } = match (summary(hbase, table), wanted.exists) {
        (Ok(_), Some(false)) => return Err((Text::new("no table ").code(table), Text::new("it is still there"))),
        (Err((_, found)), Some(false)) if hbase.inspect_tables().is_err() => return Err((Text::new("HBase"), found)),
        (Err(_), Some(false)) => return Ok(()),
        (found, _) => found?,
    };
    let names = || words::list(schema.families.iter().map(|family| words::bytes(family.name.as_bytes())));
    let mut listed = wanted.families.iter().chain(wanted.settings.keys());
    if wanted.only && schema.families.iter().any(|family| listed.clone().all(|name| *name != family.name)) {
        return Err((Text::new("only ").then(words::list(wanted.families.clone())), names()));
    } else if let Some(missing) = listed.find(|family| schema.family(family).is_none()) {
        return Err((Text::new("the family ").code(missing), Text::new("only ").then(names())));
    }
    for family in &schema.families {
        for (name, value) in wanted.settings.get(&family.name).into_iter().flat_map(|it| &it.0) {
            let found = setting(family, name).unwrap_or_default();
            if !found.eq_ignore_ascii_case(&value.to_string()) {
                let expected = Text::default().code(format!("{name} => {value}")).words(" in ").code(&family.name);
                return Err((expected, Text::default().code(format!("{name} => {found}"))));
            }
        }
    }
    let state = |is_enabled| Text::default().code(table).words(if is_enabled { " enabled" } else { " disabled" });
    if wanted.enabled == Some(!is_enabled) { Err((state(!is_enabled), state(is_enabled))) } else { Ok(()) }
}

/// As `describe` shows it, but a time is just its seconds.
pub fn setting(family: &Family, name: &str) -> Option<String> {
    let described = family.to_string();
    Some(described.split_once(&format!(", {name} => '"))?.1.split(['\'', ' ']).next()?.into())
}

pub fn cells(hbase: &HBase, table: &str, rows: &Pairs<Bytes, Pairs<Column, Value>>) -> Compared {
    rows.iter().try_for_each(|(Bytes(row), cells)| {
        cells.iter().try_for_each(|(column, value)| cell(hbase, table, row, column, value))
    })
}

pub fn rows(hbase: &HBase, Rows { table, present, absent, count }: &Rows) -> Compared {
    for (Bytes(row), wanted) in present.iter().map(|row| (row, true)).chain(absent.iter().map(|row| (row, false))) {
        if has_row(hbase, table, row)? != wanted {
            return Err((a_row(row, wanted), a_row(row, !wanted)));
        }
    }
    let mut found = 0;
    if count.is_some() {
        each_row(hbase, table, keys_only(), &mut |_| found += 1)?;
    }
    amount(*count, found, "row", "")
}

pub fn keys_only() -> Scan {
    Scan { filter: Some(Filter::FirstKeyOnly), ..Scan::default() }
}

pub fn each_row(hbase: &HBase, table: &str, scan: Scan, visit: &mut dyn FnMut(&[Cell])) -> Compared {
    if stored_cells(&summary(hbase, table)?) > MAX_CELLS && scan.start.is_empty() {
        return Err((Text::new("the lab's data in ").code(table), Text::new("a table that is too large to check")));
    }
    let failed = |error| unreadable(hbase, table, error);
    let mut scanner = hbase.scan(table, scan).map_err(failed)?;
    while let Some(batch) = scanner.next_batch().map_err(failed)? {
        batch.rows().for_each(&mut *visit);
    }
    Ok(())
}

/// With tombstones and old versions, so no scan returns more.
pub fn stored_cells(table: &TableSummary) -> u64 {
    let stores = table.regions.iter().flat_map(|region| &region.stores);
    stores.map(|store| store.memstore_cells + store.files.iter().map(|file| file.cells).sum::<u64>()).sum()
}

fn cell(hbase: &HBase, table: &str, row: &[u8], column: &Column, value: &Value) -> Compared {
    let Column { family, qualifier } = column;
    let versions = if matches!(value, Value::Versions(_)) { u32::MAX } else { 1 };
    let cells = hbase.get(table, Scan { versions, ..Scan::row(row) }.add_column(family, qualifier));
    let cells = cells.map_err(|error| unreadable(hbase, table, error))?;
    let stored = cells.find(family, qualifier).map(|cell| cell.value);
    let name = words::column(family, qualifier);
    let expected = match value {
        Value::Exactly(Bytes(value)) if stored != Some(value) => {
            Text::default().code(name).words(" = ").code(words::bytes(value))
        }
        Value::Present(true) if stored.is_none() => Text::default().code(name),
        Value::Present(false) if stored.is_some() => Text::new("no ").code(name),
        Value::Versions(wanted) if !cells.iter().map(|cell| cell.value).eq(wanted.iter().map(|it| &*it.0)) => {
            let wanted = words::list(wanted.iter().map(|Bytes(value)| words::bytes(value)));
            Text::new("the versions ").then(wanted).words(" of ").code(name)
        }
        _ => return Ok(()),
    };
    let found = match stored {
        Some(_) if versions > 1 => words::list(cells.iter().map(|cell| words::bytes(cell.value))),
        Some([]) => Text::new("an empty value"),
        Some(value) => Text::default().code(words::bytes(value)),
        None if has_row(hbase, table, row)? => Text::new("no such cell"),
        None => a_row(row, false),
    };
    Err((expected.words(" in ").code(quoted(row)), found))
}

fn has_row(hbase: &HBase, table: &str, row: &[u8]) -> Compared<bool> {
    let cells = hbase.get(table, &Scan { filter: Some(Filter::FirstKeyOnly), ..Scan::row(row) });
    Ok(!cells.map_err(|error| unreadable(hbase, table, error))?.is_empty())
}

fn a_row(row: &[u8], exists: bool) -> Text {
    Text::new(if exists { "a row " } else { "no row " }).code(quoted(row))
}

pub fn summary(hbase: &HBase, table: &str) -> Compared<TableSummary> {
    let missing = |found| (Text::new("a table ").code(table), found);
    let tables = hbase.inspect_tables().map_err(|error| missing(Text::new(error.to_string())))?;
    let found = tables.into_iter().find(|summary| summary.schema.name == table);
    found.ok_or_else(|| missing(Text::new("no table ").code(table)))
}

fn unreadable(hbase: &HBase, table: &str, error: store::Error) -> (Text, Text) {
    let found = match summary(hbase, table) {
        Err(missing) => return missing,
        Ok(summary) if !summary.is_enabled => Text::default().code(table).words(" disabled"),
        Ok(_) => match error {
            store::Error::NoSuchFamily { .. } => Text::default().code(table).words(" without that family"),
            error => Text::new(error.to_string()),
        },
    };
    (Text::new("data in ").code(table), found)
}
