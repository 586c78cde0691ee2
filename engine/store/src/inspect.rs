//! Looking inside, for views. None of these calls writes or moves the clock, and none costs more with more cells.

use crate::{
    Cells, HBase, Half, Life, RegionInfo, Result, SERVERS, Scan, Schema, ServerName,
    cluster::{Cluster, Table},
    merge::{Merge, Run},
    region::Region,
    scanner::read_all,
    server::check_server,
    sizes,
    store::{Store, StoreFile},
};
use alloc::{collections::BTreeMap, format, rc::Rc, string::String, vec, vec::Vec};

/// A region of up to so many cells has its rows counted.
const COUNTED_CELLS: u64 = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct TableSummary {
    pub schema: Rc<Schema>,
    pub is_enabled: bool,
    /// `hbase:meta` and `hbase:namespace`.
    pub is_system: bool,
    /// The bytes of files past which a region of this table splits.
    pub split_size: u64,
    /// In key order.
    pub regions: Vec<RegionSummary>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RegionSummary {
    pub info: Rc<RegionInfo>,
    pub server: usize,
    /// False after `unassign`.
    pub is_assigned: bool,
    /// The number of the latest edit.
    pub sequence: u64,
    /// The edits that are only in the log and the memstores.
    pub unflushed_edits: u64,
    /// The memstores flush when together they have both these bytes and these cells.
    pub flush_bytes: u64,
    pub flush_cells: u64,
    pub stores: Vec<StoreSummary>,
}

/// One family of one region. Its counts include tombstones and old versions.
#[derive(Clone, Debug, PartialEq)]
pub struct StoreSummary {
    pub family: String,
    pub memstore_cells: u64,
    pub memstore_bytes: u64,
    /// Oldest first.
    pub files: Vec<FileSummary>,
}

/// For a reference, the figures are those of the part that it stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct FileSummary {
    /// As in HDFS. The two references to one file have the same name, in different regions.
    pub name: String,
    pub cells: u64,
    pub bytes: u64,
    pub first_row: Vec<u8>,
    pub last_row: Vec<u8>,
    pub reference: Option<Reference>,
}

/// The file that a reference points to.
#[derive(Clone, Debug, PartialEq)]
pub struct Reference {
    pub half: Half,
    /// The parent's encoded name.
    pub region: String,
    pub file: String,
    pub cells: u64,
    pub bytes: u64,
}

/// The system's tables have a log of their own, which is not counted here, and nor are their regions.
#[derive(Clone, Debug, PartialEq)]
pub struct ServerSummary {
    pub name: ServerName,
    pub life: Life,
    /// Those of enabled tables.
    pub regions: usize,
    pub log_files: usize,
    pub log_bytes: u64,
    /// The edits in the log's files, and those of them that are not in a store file yet.
    pub edits: u64,
    pub unflushed_edits: u64,
    /// The last 40 edits at most, oldest first.
    pub latest_edits: Vec<EditSummary>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EditSummary {
    /// The encoded name of a region, which may be gone.
    pub region: String,
    pub is_flushed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RowSample {
    /// Row keys in order, spread evenly over the region.
    pub keys: Vec<Vec<u8>>,
    /// The rows that a scan would return. `None` in a region too large to count, where a key may be a deleted row's.
    pub rows: Option<u64>,
}

impl HBase {
    /// Every table in order of name, the system's too.
    pub fn inspect_tables(&self) -> Result<Vec<TableSummary>> {
        self.quiet().call(|cluster| Ok(cluster.tables.values().map(|table| cluster.summarise_table(table)).collect()))
    }

    pub fn inspect_servers(&self) -> Result<Vec<ServerSummary>> {
        self.quiet().call(|cluster| Ok((0..SERVERS).map(|server| cluster.summarise_server(server)).collect()))
    }

    /// The last `count` cells in a server's log, oldest first.
    pub fn logged_cells(&self, server: usize, count: usize) -> Result<Cells> {
        check_server(server)?;
        self.quiet().call(|cluster| cluster.logs[server].last_cells(count))
    }

    /// Up to `count` of a region's row keys. It works on a disabled table too.
    pub fn sample_rows(&self, region: &RegionInfo, count: usize) -> Result<RowSample> {
        self.quiet().call(|cluster| {
            let region = cluster.region(region)?;
            if region.stores.iter().map(Store::cells).sum::<u64>() > COUNTED_CELLS {
                return Ok(RowSample { keys: sample_largest_run(region, count), rows: None });
            }
            let cells = read_all(region, &Scan::default(), cluster.now())?;
            let mut keys: Vec<_> = cells.iter().map(|cell| cell.row).collect();
            keys.dedup();
            let rows = keys.len() as u64;
            Ok(RowSample { keys: spread(rows, count).map(|at| keys[at as usize].into()).collect(), rows: Some(rows) })
        })
    }

    /// The first `count` cells, tombstones too, of one of a store's files, or without a file, of its memstore.
    pub fn stored_cells(&self, region: &RegionInfo, family: &str, file: Option<&str>, count: usize) -> Result<Cells> {
        self.quiet().call(|cluster| {
            let region = cluster.region(region)?;
            let Some(store) = region.store(family.as_bytes()) else { return Ok(Cells::default()) };
            let runs: Vec<&dyn Run> = match file {
                Some(name) => store.files.iter().filter(|file| file.name == name).map(StoreFile::run).collect(),
                None => vec![&store.memstore],
            };
            Ok(Merge::new(runs, family.as_bytes()).over(region.info.rows()).take(count).collect())
        })
    }
}

/// Up to `count` numbers below `total`, from the first to the last.
fn spread(total: u64, count: usize) -> impl Iterator<Item = u64> {
    let count = total.min(count as u64);
    (0..count).map(move |step| step * (total - 1) / (count - 1).max(1))
}

fn sample_largest_run(region: &Region, count: usize) -> Vec<Vec<u8>> {
    let runs = region.stores.iter().flat_map(Store::runs);
    let Some((run, cells)) = runs.max_by_key(|(_, cells)| cells.end - cells.start) else { return Vec::new() };
    let mut keys: Vec<_> = spread(cells.end - cells.start, count).map(|at| run.row(cells.start + at).into()).collect();
    keys.dedup();
    keys
}

impl Cluster {
    fn summarise_table(&self, table: &Table) -> TableSummary {
        let config = &self.context.config;
        let summarise = |region: &Rc<Region>| {
            let (flush_bytes, flush_cells) = sizes::flush_size(&table.schema, config, region);
            RegionSummary {
                info: region.info.clone(),
                server: region.server,
                is_assigned: region.is_assigned,
                sequence: region.sequence,
                unflushed_edits: region.unflushed_edits(),
                flush_bytes,
                flush_cells,
                stores: region.stores.iter().map(Store::summary).collect(),
            }
        };
        TableSummary {
            schema: table.schema.clone(),
            is_enabled: table.is_enabled,
            is_system: table.is_system(),
            split_size: sizes::split_size(&table.schema, config, table.regions.len()),
            regions: table.regions.iter().map(summarise).collect(),
        }
    }

    fn summarise_server(&self, server: usize) -> ServerSummary {
        let log = &self.logs[server];
        let flushed: BTreeMap<_, _> =
            self.regions_in_log(server).map(|region| (region.info.key, region.flushed)).collect();
        let latest_edits = log.latest().map(|(key, sequence)| EditSummary {
            region: format!("{key:032x}"),
            is_flushed: flushed.get(key).is_none_or(|flushed| sequence <= flushed),
        });
        ServerSummary {
            name: self.server_name(server),
            life: self.roster.lives[server],
            regions: self.census.loads[server],
            log_files: log.files(),
            log_bytes: log.bytes(),
            edits: log.edits(),
            unflushed_edits: self.regions_in_log(server).map(Region::unflushed_edits).sum(),
            latest_edits: latest_edits.collect(),
        }
    }
}

impl Store {
    fn summary(&self) -> StoreSummary {
        StoreSummary {
            family: self.family.name.clone(),
            memstore_cells: self.memstore.cells(),
            memstore_bytes: self.memstore.bytes(),
            files: self.files.iter().map(StoreFile::summary).collect(),
        }
    }
}

impl StoreFile {
    pub fn summary(&self) -> FileSummary {
        let reference = self.half.zip(self.parent()).map(|(half, (file, region))| Reference {
            half,
            region: region.into(),
            file: file.into(),
            cells: self.data.cells(),
            bytes: self.data.blob.len(),
        });
        FileSummary {
            name: self.name.clone(),
            cells: self.cells.end - self.cells.start,
            bytes: self.bytes(),
            first_row: self.first_row().into(),
            last_row: self.last_row().into(),
            reference,
        }
    }
}
