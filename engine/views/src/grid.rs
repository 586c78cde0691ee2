//! The Table view. It reads one window of rows by key, so it costs the same anywhere in a table of any size.

use crate::{read_path, show, tables, traffic::Log};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use base::bytes::{to_bytes_binary, to_string_binary};
use messages::{
    cluster::{Caption, count},
    grid::{Cell, Query, Reading, Row, Start, View, WHOLE},
};
use store::{HBase, Kind, Result, TableSummary, fate::Judged};

/// The rows before the one that was asked for, and from it on.
const WINDOW: [usize; 2] = [25, 45];
const MAX_COLUMNS: usize = 40;
/// The versions of a column in one row.
const MAX_VERSIONS: usize = 8;

pub fn grid(hbase: &HBase, log: Log, query: &Query) -> View {
    let mut view = View { query: query.clone(), ..View::default() };
    let drawn = tables::list(hbase).and_then(|all| {
        let table = tables::chosen(&all, log, query.table.as_ref().filter(|_| query.is_chosen));
        if query.table.as_ref().is_some_and(|asked| *asked != table.schema.name) {
            view.query = Query::default();
        }
        view.tables = tables::names(&all);
        draw(hbase, table, &mut view).map_err(|error| tables::failure(&error))
    });
    View { caption: drawn.unwrap_or_else(|caption| caption), ..view }
}

fn draw(hbase: &HBase, table: &TableSummary, view: &mut View) -> Result<Caption> {
    let (name, stores) = (&table.schema.name, table.regions.iter().flat_map(|region| &region.stores));
    let total: u64 =
        stores.map(|store| store.memstore_cells + store.files.iter().map(|file| file.cells).sum::<u64>()).sum();
    view.query.table = Some(name.clone());
    let start = match &view.query.start {
        Start::Row(row) => to_bytes_binary(row.as_bytes()),
        Start::Share(0) => Vec::new(),
        Start::Share(share) => hbase.row_near(name, total * u64::from(*share) / u64::from(WHOLE))?,
    };
    let mut keys = hbase.stored_rows(name, &start, true, WINDOW[0] + 1)?;
    let mut after = hbase.stored_rows(name, &start, false, WINDOW[1] + 1)?;
    view.has_more = [keys.len() > WINDOW[0], after.len() > WINDOW[1]];
    keys.truncate(WINDOW[0]);
    after.truncate(WINDOW[1]);
    keys.reverse();
    view.anchor = keys.len() as u32;
    view.share = (hbase.cells_before(name, &start)? * u64::from(WHOLE) / total.max(1)) as u32;
    let mut last_region = None;
    for key in keys.iter().chain(&after) {
        let (id, shown) = (to_string_binary(key), read(key, view.query.reading("")));
        let mut row = Row { id, key: shown, ..Row::default() };
        let is_whole = hbase.visit_row(name, key, &mut |region, server, judged| {
            if last_region.replace(region.clone()).as_ref() != Some(region) {
                row.region = Some(format!("{} on {}", show::range(region, region), show::server(server)));
            }
            row.is_cut |= add(&mut row.cells, &mut view.columns, &view.query, judged).is_none();
        })?;
        row.is_cut |= !is_whole;
        view.rows.push(row);
    }
    let met = view.columns.clone();
    base::sort(&mut view.columns);
    for cell in view.rows.iter_mut().flat_map(|row| &mut row.cells) {
        cell.column = view.columns.partition_point(|column| *column < met[cell.column as usize]) as u32;
    }
    let fact = format!("`{name}` stores {} in {}.", count(total, "cell"), count(table.regions.len() as u64, "region"));
    let lesson = match total {
        0 => "A row exists only while it has a cell.",
        _ => "Grey places store nothing, and old versions and deleted cells stay until a flush or a compaction.",
    };
    Ok(Caption { fact, lesson: lesson.into() })
}

/// `None` if there is no room for the cell.
fn add(
    cells: &mut Vec<Cell>,
    columns: &mut Vec<String>,
    query: &Query,
    Judged { cell, file, fate }: Judged,
) -> Option<()> {
    let name = format!("{}:{}", show::value(cell.family), show::value(cell.qualifier));
    let value =
        if cell.kind == Kind::Put { read(cell.value, query.reading(&name)) } else { format!("{:?}", cell.kind) };
    let column = columns.iter().position(|known| *known == name).unwrap_or(columns.len()) as u32;
    let versions = cells.iter().rev().take_while(|other| other.column == column).count();
    (versions < MAX_VERSIONS && column < MAX_COLUMNS as u32).then_some(())?;
    columns.extend((column == columns.len() as u32).then_some(name));
    let (timestamp, fate, file) = (cell.timestamp.to_string(), read_path::fate(fate), file.map(show::file));
    cells.push(Cell { column, value, timestamp, fate, file });
    Some(())
}

/// Bytes of another length are no such number, and say so.
fn read(bytes: &[u8], reading: Reading) -> String {
    let number = match reading {
        Reading::Text if str::from_utf8(bytes).is_ok_and(|text| !text.contains(char::is_control)) => {
            let text = String::from_utf8_lossy(bytes);
            return text.chars().take(80).chain(text.chars().nth(80).map(|_| '…')).collect();
        }
        Reading::Text => return show::value(bytes),
        Reading::Int => bytes.try_into().map(|bytes| i32::from_be_bytes(bytes).to_string()),
        Reading::Long => bytes.try_into().map(|bytes| i64::from_be_bytes(bytes).to_string()),
        Reading::Double => bytes.try_into().map(|bytes| java_text::double(f64::from_be_bytes(bytes))),
    };
    let width = if reading == Reading::Int { 4 } else { 8 };
    number.unwrap_or_else(|_| format!("({}, not {width})", count(bytes.len() as u64, "byte")))
}
