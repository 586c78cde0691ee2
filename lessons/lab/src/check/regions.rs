//! Judges what a client cannot see: where a table's cells are kept, and by which servers.

use messages::lesson::Text;
use sandbox::Sandbox;
use store::{HBase, Kind, Life, SERVERS, Scan, TableSummary};

use super::{
    Compared, amount,
    tables::{each_row, keys_only, summary},
    words::{self, quoted},
};
use crate::pack::{Amount, Bytes, Regions, Stored};

pub fn stored(hbase: &HBase, wanted: &Stored) -> Compared {
    let table = summary(hbase, &wanted.table)?;
    let counts = |family: &[u8]| wanted.family.as_ref().is_none_or(|name| name.as_bytes() == family);
    if wanted.puts.is_some() || wanted.tombstones.is_some() {
        let rows = wanted.row.as_ref().map_or_else(Scan::default, |Bytes(row)| Scan::row(row));
        let (mut puts, mut tombstones) = (0, 0);
        each_row(hbase, &wanted.table, Scan { raw: true, versions: u32::MAX, ..rows }, &mut |row| {
            for cell in row.iter().filter(|cell| counts(cell.family)) {
                *if cell.kind == Kind::Put { &mut puts } else { &mut tombstones } += 1;
            }
        })?;
        let place = wanted.row.as_ref().map_or(String::new(), |Bytes(row)| format!(" in row {}", quoted(row)));
        amount(wanted.puts, puts, "stored value", &place)?;
        amount(wanted.tombstones, tombstones, "tombstone", &place)?;
    }
    let stores = || table.regions.iter().flat_map(|region| &region.stores).filter(|it| counts(it.family.as_bytes()));
    amount(wanted.files, stores().map(|store| store.files.len() as u64).sum(), "store file", "")?;
    amount(wanted.in_memory, stores().map(|store| store.memstore_cells).sum(), "cell", " in memory")
}

pub fn flushed(hbase: &HBase, table: &str, wanted: u64) -> Compared {
    let table = summary(hbase, table)?;
    let stores = || table.regions.iter().flat_map(|region| &region.stores);
    let in_files: u64 = stores().flat_map(|store| &store.files).map(|file| file.cells).sum();
    if in_files >= wanted {
        return Ok(());
    }
    let in_memory: u64 = stores().map(|store| store.memstore_cells).sum();
    let expected = format!("{} in files", words::count(wanted, "cell"));
    Err((Text::new(expected), Text::new(format!("{in_files} in files, {in_memory} in memory"))))
}

pub fn regions(sandbox: &Sandbox, wanted: &Regions) -> Compared {
    let hbase = &sandbox.hbase().quiet();
    let table = summary(hbase, &wanted.table)?;
    let count = table.regions.len() as u64;
    let cuts = || table.regions.iter().skip(1).map(|region| &region.info.start);
    let expected = match wanted.starts.iter().find(|Bytes(key)| !cuts().any(|cut| cut == key)) {
        Some(Bytes(key)) => Some(Text::new("a region that starts at ").code(quoted(key))),
        None => {
            let bounds = Amount::Between { at_least: wanted.at_least, at_most: wanted.at_most };
            amount(Some(bounds), count, "region", "").err().map(|(expected, _)| expected)
        }
    };
    if let Some(expected) = expected {
        let found = Text::new(words::count(count, "region"));
        let cuts = words::list(cuts().map(|cut| quoted(cut)));
        return Err((expected, if count > 1 { found.words(", cut at ").then(cuts) } else { found }));
    }
    let in_use = (0..SERVERS).filter(|&server| table.regions.iter().any(|region| region.server == server));
    amount(wanted.servers, in_use.count() as u64, "server", " with regions of the table")?;

    if let Some(percent) = wanted.rows_percent {
        let mut loads = vec![0; table.regions.len()];
        each_row(hbase, &wanted.table, keys_only(), &mut |row| loads[region_of(&table, row[0].row)] += 1)?;
        even(&table, &loads, percent, "rows")?;
    }
    // Keys that rise with time may fill every region in the end, and still keep just one busy at any moment.
    if let Some(percent) = wanted.writes_percent {
        let writes = sandbox.writes(&wanted.table);
        let total = writes.iter().fold(0, |sum: u128, hit| sum + u128::from(hit.weight));
        let (mut quarters, mut done) = (vec![vec![0_u64; table.regions.len()]; 4], 0);
        for hit in writes.iter().filter(|hit| hit.weight > 0) {
            let load = &mut quarters[(done * 4 / total) as usize][region_of(&table, hit.row)];
            (*load, done) = (load.saturating_add(hit.weight), done + u128::from(hit.weight));
        }
        quarters.iter().try_for_each(|loads| even(&table, loads, percent, "writes at any time"))?;
    }
    Ok(())
}

fn region_of(table: &TableSummary, row: &[u8]) -> usize {
    table.regions.partition_point(|region| *region.info.start <= *row).saturating_sub(1)
}

fn even(table: &TableSummary, loads: &[u64], percent: u64, what: &str) -> Compared {
    let expected = Text::new(format!("no region with over {percent}% of the {what}"));
    let total: u128 = loads.iter().map(|&load| u128::from(load)).sum();
    match loads.iter().zip(&table.regions).max_by_key(|(load, _)| **load).filter(|_| total > 0) {
        None => Err((expected, Text::new("too little data to tell"))),
        Some((&load, region)) => match (u128::from(load) * 100).div_ceil(total) as u64 {
            share if share <= percent => Ok(()),
            share => Err((
                expected,
                Text::new(format!("{share}% in the region that starts at ")).code(quoted(&region.info.start)),
            )),
        },
    }
}

pub fn servers(hbase: &HBase, alive: Option<Amount>, dead: Option<Amount>) -> Compared {
    let servers = hbase.inspect_servers().map_err(|error| (Text::new("HBase"), Text::new(error.to_string())))?;
    let serving = servers.iter().filter(|server| server.life == Life::Serving).count();
    amount(alive, serving as u64, "live region server", "")?;
    amount(dead, (servers.len() - serving) as u64, "dead region server", "")
}
