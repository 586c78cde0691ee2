//! The key space: a table's regions in key order, with some of their rows.

use alloc::{rc::Rc, string::String, string::ToString, vec::Vec};
use messages::cluster::{KeySpace, Row, Rows, Span};
use store::{HBase, RegionInfo};

use super::model::{Model, Region};
use super::scene::Focus;
use crate::show;

const MAX_SPANS: usize = 10;
/// With more regions than this there is no room for rows, so none are read.
const MAX_REGIONS_WITH_ROWS: usize = 4;
/// Every row of a region is read up to this many cells, and beyond that only a sample.
const MAX_CELLS_READ: u64 = 2000;
const MAX_KEYS: usize = 20;
/// The characters that fit across a laptop's pane, and across a phone.
const WIDE: usize = 120;
const NARROW: usize = 44;

/// Row keys of the table in focus, as it is now. Earlier scenes deal them out to the regions of their own time.
#[derive(Default)]
pub struct KnownRows {
    /// In order.
    keys: Vec<Vec<u8>>,
    /// The regions of whose rows `keys` has only some. `None` if nothing was read.
    sampled: Option<Vec<Rc<RegionInfo>>>,
}

impl KnownRows {
    pub fn read(hbase: &HBase, model: &Model, table: &str) -> Self {
        let (mut keys, mut sampled) = (Vec::new(), Vec::new());
        if model.table(table).count() > MAX_REGIONS_WITH_ROWS {
            return Self::default();
        }
        for region in model.table(table) {
            let wanted = if region.cells() <= MAX_CELLS_READ { MAX_CELLS_READ as usize } else { MAX_KEYS };
            let Ok(sample) = hbase.sample_rows(&region.info, wanted) else { return Self::default() };
            if sample.rows != Some(sample.keys.len() as u64) {
                sampled.push(region.info.clone());
            }
            keys.extend(sample.keys);
        }
        Self { keys, sampled: Some(sampled) }
    }

    /// The first known row after `row`.
    pub fn after(&self, row: &[u8]) -> Option<&[u8]> {
        self.keys.iter().map(Vec::as_slice).find(|key| *key > row)
    }

    /// As many of a region's keys as fit, when it shares the width with so many `regions`.
    fn of(&self, region: &Region, regions: usize, countable: bool) -> Option<Rows> {
        let overlaps = |other: &Rc<RegionInfo>| {
            let below = |start: &[u8], end: &[u8]| end.is_empty() || start < end;
            below(&other.start, &region.info.end) && below(&region.info.start, &other.end)
        };
        let complete = !self.sampled.as_ref()?.iter().any(overlaps);
        let mut keys: Vec<&[u8]> = self.keys.iter().map(Vec::as_slice).filter(|key| region.holds(key)).collect();
        let count = (complete && countable).then_some(keys.len() as u64);
        // A row that the sample missed is shown all the same, unless it is known to be deleted.
        let changed = region.changed_row.as_deref().and_then(|row| match keys.binary_search(&row) {
            Ok(at) => Some(at),
            Err(_) if complete => None,
            Err(at) => Some(at).inspect(|_| keys.insert(at, row)),
        });
        let sample = |width: usize| {
            let cost = |row: &Row| {
                row.key.chars().count() + 1 + 3 * (usize::from(row.after_gap) + usize::from(row.before_rest))
            };
            let mut samples = (1..=keys.len().min(MAX_KEYS)).rev().map(|size| pick(&keys, size, changed, complete));
            samples.find(|sample| sample.iter().map(cost).sum::<usize>() <= width).unwrap_or_default()
        };
        // A wide screen also shows the range and, for one or two regions, the count and the server.
        let range = show::range(&region.info, &region.info).to_string();
        let labels = range.chars().count() + if regions <= 2 { 22 } else { 6 };
        Some(Rows { count, wide: sample((WIDE / regions).saturating_sub(labels)), narrow: sample(NARROW / regions) })
    }
}

/// `size` keys, evenly spread, of which one is the changed key.
fn pick(keys: &[&[u8]], size: usize, changed: Option<usize>, complete: bool) -> Vec<Row> {
    let mut picks: Vec<usize> = (0..size).map(|step| step * (keys.len() - 1) / (size - 1).max(1)).collect();
    if let Some(changed) = changed
        && let Some(nearest) = picks.iter_mut().min_by_key(|at| at.abs_diff(changed))
    {
        *nearest = changed;
    }
    let (mut next, last) = (0, picks.last().copied());
    let row = |at: usize| {
        let after_gap = core::mem::replace(&mut next, at + 1) != at || !complete && at > 0;
        let before_rest = last == Some(at) && at + 1 < keys.len();
        Row { key: show::key(keys[at]), after_gap, before_rest, changed: changed == Some(at) }
    };
    picks.into_iter().map(row).collect()
}

pub fn key_space(model: &Model, focus: &Focus) -> Option<KeySpace> {
    let regions: Vec<&Region> = model.table(&focus.table).collect();
    let spans = group(&regions, MAX_SPANS, focus).into_iter().map(|group| {
        let rows = if let [region] = group { focus.rows.of(region, regions.len(), !model.before_writes) } else { None };
        Span { rows, server: server_name(model, group[0].listed), ..span(model, group, focus) }
    });
    (!regions.is_empty()).then(|| KeySpace { table: focus.table.clone(), spans: spans.collect() })
}

/// Cuts regions into at most `limit` runs of neighbours. The selected region stands alone.
pub fn group<'a, 'r>(regions: &'a [&'r Region], limit: usize, focus: &Focus) -> Vec<&'a [&'r Region]> {
    // Standing alone cuts one run into three.
    let size = if regions.len() <= limit { 1 } else { regions.len().div_ceil(limit - 2) };
    regions.chunks(size).flat_map(|run| run.chunk_by(|a, b| !focus.selects(a) && !focus.selects(b))).collect()
}

/// Sums up a run of at least one region.
pub fn span(model: &Model, regions: &[&Region], focus: &Focus) -> Span {
    let (first, last) = (regions[0], regions[regions.len() - 1]);
    Span {
        region: first.info.encoded.clone(),
        table: first.table().into(),
        server: server_name(model, first.holder),
        regions: regions.len() as u64,
        range: show::range(&first.info, &last.info),
        cells: regions.iter().map(|region| region.cells()).sum(),
        unflushed: regions.iter().any(|region| region.memstore_cells() > 0),
        rows: None,
        changed: regions.iter().any(|region| region.changed),
        selected: focus.selects(first),
    }
}

fn server_name(model: &Model, server: Option<usize>) -> String {
    server.map(|server| model.servers[server].name.clone()).unwrap_or_default()
}
