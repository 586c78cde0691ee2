//! Judges what the store holds.
//!
//! This runs after every command, so it reads only the rows that an expectation names, and summaries. Its cost does not
//! grow with the table. It looks through a quiet handle, so that being watched changes no timestamp.

use messages::lesson::{Mismatch, Text};
use store::{Filter, HBase, Scan, TableSummary};

use super::words::{self, quoted};
use crate::pack::{Bytes, Column, Expectation, Value};

pub fn holds(expectation: &Expectation, hbase: &HBase) -> bool {
    mismatch(expectation, hbase).is_none()
}

/// The first way in which the store is not as expected.
pub fn mismatch(expectation: &Expectation, hbase: &HBase) -> Option<Mismatch> {
    let (expected, found) = compare(expectation, &hbase.quiet()).err()?;
    Some(Mismatch { expected, found, message: None })
}

/// The error is what was expected, and what was found.
type Compared<T = ()> = Result<T, (Text, Text)>;

fn compare(expectation: &Expectation, hbase: &HBase) -> Compared {
    match expectation {
        Expectation::Schema { table, families } => {
            let schema = summary(hbase, table)?.schema;
            let Some(missing) = families.iter().find(|family| schema.family(family).is_none()) else { return Ok(()) };
            let names = schema.families.iter().map(|family| words::bytes(family.name.as_bytes()));
            Err((Text::new("the family ").code(missing), Text::new("only ").then(words::list(names))))
        }
        Expectation::Cells { table, rows } => rows.iter().try_for_each(|(Bytes(row), cells)| {
            cells.iter().try_for_each(|(column, value)| cell(hbase, table, row, column, value))
        }),
        Expectation::Rows { table, present, absent } => {
            let mut rows = present.iter().map(|row| (row, true)).chain(absent.iter().map(|row| (row, false)));
            rows.try_for_each(|(Bytes(row), wanted)| match has_row(hbase, table, row)? {
                found if found == wanted => Ok(()),
                found => Err((a_row(row, wanted), a_row(row, found))),
            })
        }
        Expectation::Regions { table, starts, at_least } => regions(&summary(hbase, table)?, starts, *at_least),
        Expectation::Flushed { table, cells } => flushed(&summary(hbase, table)?, *cells),
        Expectation::Query(_) => Err((Text::new("a query"), Text::new("none"))),
    }
}

fn cell(hbase: &HBase, table: &str, row: &[u8], column: &Column, value: &Value) -> Compared {
    let Column { family, qualifier } = column;
    let cells = hbase.get(table, Scan::row(row).add_column(family, qualifier));
    let cells = cells.map_err(|error| unreadable(hbase, table, error))?;
    let stored = cells.find(family, qualifier).map(|cell| cell.value);
    let name = words::column(family, qualifier);
    let expected = match value {
        Value::Exactly(Bytes(value)) if stored != Some(value) => {
            Text::default().code(name).words(" = ").code(words::bytes(value))
        }
        Value::Present(true) if stored.is_none() => Text::default().code(name),
        Value::Present(false) if stored.is_some() => Text::new("no ").code(name),
        _ => return Ok(()),
    };
    let found = match stored {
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

fn regions(table: &TableSummary, starts: &[Bytes], at_least: u32) -> Compared {
    let count = table.regions.len() as u64;
    let cuts = || table.regions.iter().skip(1).map(|region| &region.info.start);
    let expected = match starts.iter().find(|Bytes(key)| !cuts().any(|cut| cut == key)) {
        Some(Bytes(key)) => Text::new("a region that starts at ").code(quoted(key)),
        None if count < at_least.into() => Text::new(format!("{at_least} regions or more")),
        None => return Ok(()),
    };
    let found = Text::new(words::count(count, "region"));
    let cuts = words::list(cuts().map(|cut| quoted(cut)));
    Err((expected, if count > 1 { found.words(", cut at ").then(cuts) } else { found }))
}

fn flushed(table: &TableSummary, wanted: u64) -> Compared {
    let stores = || table.regions.iter().flat_map(|region| &region.stores);
    let in_files: u64 = stores().flat_map(|store| &store.files).map(|file| file.cells).sum();
    if in_files >= wanted {
        return Ok(());
    }
    let in_memory: u64 = stores().map(|store| store.memstore_cells).sum();
    let expected = format!("{} in files", words::count(wanted, "cell"));
    Err((Text::new(expected), Text::new(format!("{in_files} in files, {in_memory} in memory"))))
}

fn summary(hbase: &HBase, table: &str) -> Compared<TableSummary> {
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
