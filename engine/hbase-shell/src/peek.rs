//! Looking at a table for hints and completion. It moves no clock, and reads only the start of a large table.

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};
use store::{Cells, HBase, Scan};

/// The batches that one look may read.
const MAX_BATCHES: usize = 4;

#[derive(Default)]
pub struct Sample {
    pub cells: Cells,
    pub rows: u64,
    /// The scan came to its end.
    pub is_whole: bool,
}

/// Empty if the table cannot be read.
pub fn sample(hbase: &HBase, table: &str, scan: Scan) -> Sample {
    let mut sample = Sample::default();
    let Ok(mut scanner) = hbase.quiet().scan(table, scan) else { return sample };
    for _ in 0..MAX_BATCHES {
        let batch = scanner.next_batch();
        sample.is_whole = matches!(batch, Ok(None));
        let Ok(Some(batch)) = batch else { break };
        sample.rows += batch.rows().count() as u64;
        sample.cells.extend(batch.cells().iter().copied());
    }
    sample
}

pub fn tables(hbase: &HBase) -> Vec<String> {
    hbase.quiet().list_tables().unwrap_or_default()
}

pub fn families(hbase: &HBase, table: &str) -> Vec<String> {
    hbase.quiet().schema(table).iter().flat_map(|schema| &schema.families).map(|family| family.name.clone()).collect()
}

/// The columns of the first rows, as `family:qualifier`. No schema lists them.
pub fn columns(hbase: &HBase, table: &str) -> BTreeSet<String> {
    let cells = sample(hbase, table, Scan { limit: Some(200), ..Scan::default() }).cells;
    let columns: BTreeSet<_> = cells.iter().map(|cell| (cell.family, cell.qualifier)).collect();
    let name =
        |(family, qualifier)| Some(format!("{}:{}", str::from_utf8(family).ok()?, str::from_utf8(qualifier).ok()?));
    columns.into_iter().filter_map(name).collect()
}
