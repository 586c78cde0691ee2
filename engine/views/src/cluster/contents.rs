//! The cells inside a memstore, a store file or a WAL, as they are stored: old versions and tombstones too.

use alloc::{format, string::String, string::ToString, vec::Vec};
use messages::cluster::{Cell, Contents, Source, count, size};
use store::{Cells, HBase, Kind};

use super::model::Model;
use crate::show;

const MAX_CELLS: usize = 100;

/// `None` if the source is gone.
pub fn list(hbase: &HBase, model: &Model, source: &Source) -> Option<Contents> {
    match source {
        Source::Memstore { region, family } => stored(hbase, model, region, family, None),
        Source::File { region, family, file } => stored(hbase, model, region, family, Some(file)),
        Source::Wal { server } => {
            let index = model.servers.iter().position(|other| other.name == *server)?;
            let cells = cells(&hbase.logged_cells(index, MAX_CELLS).ok()?);
            let which = if cells.len() < MAX_CELLS { "" } else { "The last " };
            let note = format!("{which}{} of all its regions, in order of arrival.", count(cells.len() as u64, "cell"));
            Some(Contents { title: format!("WAL of {server}"), note, cells })
        }
    }
}

fn stored(hbase: &HBase, model: &Model, region: &str, family: &str, name: Option<&str>) -> Option<Contents> {
    let region = model.region(region)?;
    let store = region.stores.iter().find(|store| store.family == family)?;
    let (kind, total, bytes) = match name {
        None => ("Memstore", store.memstore, String::new()),
        Some(name) => {
            let file = store.files.iter().find(|file| file.name == name)?;
            match file.reference {
                Some(_) => ("Reference", file.cells, " in the parent’s file".into()),
                None => ("Store file", file.cells, format!(" in {}", size(file.bytes))),
            }
        }
    };
    let cells = cells(&hbase.stored_cells(&region.info, family, name, MAX_CELLS).ok()?);
    let which = if total > cells.len() as u64 { format!("The first {} of ", cells.len()) } else { String::new() };
    Some(Contents {
        title: format!("{kind} of `{} {}`", region.table(), show::range(&region.info, &region.info)),
        note: match total {
            0 => "Empty, until the next write to this store.".into(),
            _ => format!("{which}{}{bytes}, sorted by row, column, then newest first.", count(total, "cell")),
        },
        cells,
    })
}

fn cells(cells: &Cells) -> Vec<Cell> {
    let cell = |cell: store::Cell| {
        let tombstone = cell.kind != Kind::Put;
        Cell {
            row: show::value(cell.row),
            column: format!("{}:{}", show::value(cell.family), show::value(cell.qualifier)),
            timestamp: cell.timestamp.to_string(),
            value: if tombstone { format!("{:?}", cell.kind) } else { show::value(cell.value) },
            tombstone,
        }
    };
    cells.iter().map(cell).collect()
}
