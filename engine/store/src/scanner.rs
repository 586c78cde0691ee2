//! The read path: region by region, row by row, family by family.
//!
//! For each family, the files that cannot matter are set aside, and the rest are merged with the memstore. Each cell
//! then passes the matcher, the choice of columns and the filter, in that order.
//!
//! A scanner holds a region as it was on arrival, so later writes do not show and a split does not disturb it.

use crate::{
    Cell, Cells, Error, Filter, HBase, Result, Scan,
    cluster::Cluster,
    fate::Skip,
    filter::{Comparison, Place, State},
    matcher::{Matcher, Next, Verdict},
    merge::{Merge, Run},
    region::Region,
    scan::{Rows, bound},
    sizes,
    store::{Store, StoreFile},
    traffic::{Access, Sample, Traffic},
};
use alloc::{collections::BTreeSet, rc::Rc, string::String, vec, vec::Vec};
use base::bytes::{order, same};
use core::ops::Bound;

/// A few large values take as long to filter as many small ones, so this many bytes count as a cell.
const SURCHARGE_BYTES: u64 = 256;

pub struct Scanner {
    hbase: HBase,
    table: String,
    scan: Scan,
    pub(crate) region: Rc<Region>,
    /// Where the rows that are still to be read begin.
    pub(crate) from: Bound<Vec<u8>>,
    visit: Visit,
    counts: ReadCounts,
    /// Whether it counts as traffic, and its place among the reads that are remembered.
    is_watched: bool,
    place: Option<usize>,
}

/// Whole rows, which borrow from the store's own bytes.
#[derive(Debug, Default)]
pub struct Batch<'a> {
    cells: Vec<Cell<'a>>,
    row_ends: Vec<usize>,
}

/// What a scan has cost so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ReadCounts {
    pub regions: u64,
    pub files_read: u64,
    pub files_skipped_by_key: u64,
    pub files_skipped_by_time: u64,
    pub files_skipped_by_bloom: u64,
    pub cells_examined: u64,
    pub cells_returned: u64,
    pub rows_examined: u64,
    pub rows_returned: u64,
}

impl<'a> Batch<'a> {
    /// No row is empty.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell<'a>]> {
        let mut start = 0;
        self.row_ends.iter().map(move |&end| &self.cells[core::mem::replace(&mut start, end)..end])
    }

    /// The cells of all rows.
    pub fn cells(&self) -> &[Cell<'a>] {
        &self.cells
    }
}

impl Scanner {
    pub(crate) fn open(hbase: HBase, cluster: &Cluster, table: &str, mut scan: Scan, is_watched: bool) -> Result<Self> {
        if table == crate::META {
            [&mut scan.start, &mut scan.stop].into_iter().for_each(crate::meta::complete_bound);
        }
        let from = bound(&scan.start, scan.include_start);
        let region = cluster.region_to_read(table, &scan, from)?.clone();
        let (from, visit) = (from.map(Vec::from), Visit::new(&scan, cluster.now()));
        let (table, counts) = (region.info.table.clone(), ReadCounts::default());
        Ok(Self { hbase, table, scan, region, from, visit, counts, is_watched, place: None })
    }

    /// The next rows, or `None` at the end. It examines a few thousand cells and then finishes its row, so a batch may
    /// be empty. Anything may be done to the store between batches, or while holding one.
    pub fn next_batch(&mut self) -> Result<Option<Batch<'_>>> {
        if self.visit.is_over && !self.enter_next_region()? {
            return Ok(None);
        }
        let from = self.from.as_ref().map(Vec::as_slice);
        let rows = self.scan.rows();
        let rows = if self.scan.reversed { Rows { high: from, ..rows } } else { Rows { low: from, ..rows } };
        let (mut watched, mut unwatched) = (self.hbase.context.traffic.borrow_mut(), Traffic::default());
        let traffic = if self.is_watched { &mut *watched } else { &mut unwatched };
        if self.counts.regions == 0 {
            self.place = traffic.note_read(&self.table, &self.scan, self.counts);
        }
        let examined = self.counts.cells_examined;
        let sample = self.is_watched.then(|| traffic.sample(&self.table, Access::Read));
        let (batch, last_row) =
            self.visit.read(&self.region, &self.scan, rows, sizes::BATCH_CELLS, &mut self.counts, sample)?;
        traffic.cells_examined += self.counts.cells_examined - examined;
        if let Some(read) =
            self.place.and_then(|place| traffic.reads.get_mut(place)).filter(|read| read.table == self.table)
        {
            read.counts = self.counts;
        }
        self.from = Bound::Excluded(last_row.into());
        Ok(Some(batch))
    }

    pub fn counts(&self) -> ReadCounts {
        self.counts
    }

    /// Reads all the rest without a pause, so it is for scans that are known to be small.
    pub fn into_cells(mut self) -> Result<Cells> {
        let mut cells = Cells::default();
        while let Some(batch) = self.next_batch()? {
            cells.extend(batch.cells);
        }
        Ok(cells)
    }

    fn enter_next_region(&mut self) -> Result<bool> {
        let (info, scan) = (&self.region.info, &self.scan);
        let (edge, is_beyond) = match scan.reversed {
            true => (&info.start, scan.rows().starts_after(&info.start) || info.start == scan.stop),
            false => (&info.end, scan.rows().ends_before(&info.end)),
        };
        // HBase takes a filter's word that the scan is over only from a region that had no rows to give.
        let is_filtered_out = self.visit.rows == 0 && self.visit.filter_is_over(scan);
        if edge.is_empty() || is_beyond || is_filtered_out || self.counts.reaches(scan.limit) {
            return Ok(false);
        }
        self.from = bound(edge, !scan.reversed).map(Vec::from);
        let from = self.from.as_ref().map(Vec::as_slice);
        (self.region, self.visit) = self.hbase.call(|cluster| {
            Ok((cluster.region_to_read(&self.table, scan, from)?.clone(), Visit::new(scan, cluster.now())))
        })?;
        Ok(true)
    }
}

impl ReadCounts {
    fn reaches(&self, limit: Option<u64>) -> bool {
        limit.is_some_and(|limit| self.rows_returned >= limit)
    }
}

/// Reads a region without a pause.
pub(crate) fn read_all(region: &Region, scan: &Scan, now: i64) -> Result<Cells> {
    count_all(region, scan, now).map(|(cells, _)| cells)
}

fn count_all(region: &Region, scan: &Scan, now: i64) -> Result<(Cells, ReadCounts)> {
    let mut counts = ReadCounts::default();
    let (batch, _) = Visit::new(scan, now).read(region, scan, scan.rows(), u64::MAX, &mut counts, None)?;
    Ok((batch.cells.into_iter().collect(), counts))
}

impl Cluster {
    pub fn get(&self, table: &str, get: &Scan) -> Result<Cells> {
        self.counted_get(table, get).map(|(cells, _)| cells)
    }

    pub fn counted_get(&self, table: &str, get: &Scan) -> Result<(Cells, ReadCounts)> {
        crate::mutation::check_row(&get.start)?;
        let row = get.only_row().ok_or_else(|| Error::illegal("A get must start and stop at one row"))?;
        count_all(self.region_to_read(table, get, Bound::Included(row))?, get, self.now())
    }

    /// The region in which a scan goes on at `from`, if the scan is sound.
    fn region_to_read(&self, table: &str, scan: &Scan, from: Bound<&[u8]>) -> Result<&Rc<Region>> {
        let table = self.enabled_table(table)?;
        let regions = &table.regions;
        let region = &regions[match from {
            Bound::Unbounded if scan.reversed => regions.len() - 1,
            Bound::Unbounded => 0,
            Bound::Excluded(row) if scan.reversed => regions.partition_point(|region| *region.info.start < *row) - 1,
            Bound::Included(row) | Bound::Excluded(row) => table.locate(row),
        }];
        scan.check()?;
        self.check_serving(region)?;
        if scan.filter.as_ref().is_some_and(|filter| filter.is_deeper_than(3 * base::limits::NESTING)) {
            return Err(Error::Unsupported("A filter nested this deep".into()));
        }
        scan.columns.keys().try_for_each(|family| table.check_family(region, family))?;
        if let Some(filter) = scan.filter.as_ref().filter(|_| scan.reversed) {
            let families = table.schema.families.iter().map(|family| family.name.as_bytes());
            if !families.filter(|name| scan.reads_family(name)).all(|name| filter.needs_family(name)) {
                return Err(Error::refused("Reverse scan with loading CFs on demand is not supported"));
            }
        }
        Ok(region)
    }
}

/// What a scan remembers of one region between batches.
struct Visit {
    now: i64,
    filter: Option<State>,
    /// The families in which the filter has ended the scan.
    closed: Vec<usize>,
    rows: u64,
    has_begun: bool,
    is_over: bool,
}

impl Visit {
    fn new(scan: &Scan, now: i64) -> Self {
        let filter = scan.filter.as_ref().map(State::new);
        Self { now, filter, closed: Vec::new(), rows: 0, has_begun: false, is_over: false }
    }

    fn filter<'a>(&'a mut self, scan: &'a Scan) -> Option<(&'a mut State, &'a Filter)> {
        self.filter.as_mut().zip(scan.filter.as_ref())
    }

    fn filter_is_over(&self, scan: &Scan) -> bool {
        self.filter.as_ref().zip(scan.filter.as_ref()).is_some_and(|(state, filter)| state.is_over(filter))
    }

    /// Reads rows until it has examined `budget` cells. Also gives the last row that it looked at.
    fn read<'a>(
        &mut self,
        region: &'a Region,
        scan: &'a Scan,
        rows: Rows,
        mut budget: u64,
        counts: &mut ReadCounts,
        mut sample: Option<&mut Sample>,
    ) -> Result<(Batch<'a>, &'a [u8])> {
        let rows = rows.and(region.info.rows());
        let mut families = self.open_families(region, scan, rows, counts);
        let mut batch = Batch::default();
        let mut last_row = None;
        while budget > 0 {
            if let ([FamilyReader { merge, qualifiers: None, .. }], Some(Filter::Value(test))) =
                (&mut families[..], &scan.filter)
                && !scan.reversed
                && !counts.reaches(scan.limit)
            {
                last_row = sift(merge, test, rows, counts, &mut sample, &mut budget).or(last_row);
            }
            let row = if scan.reversed { step_back(&mut families, rows, last_row) } else { first_row(&families) };
            let row = row.filter(|row| if scan.reversed { !rows.starts_after(row) } else { !rows.ends_before(row) });
            let Some(row) = row.filter(|_| !counts.reaches(scan.limit) && !self.filter_is_over(scan)) else {
                self.is_over = true;
                break;
            };
            let work = self.read_row(row, &mut families, scan, &mut batch, counts)?;
            budget = budget.saturating_sub(work.cells.max(1) + work.bytes / SURCHARGE_BYTES);
            sample.iter_mut().for_each(|sample| sample.note_scanned(row));
            last_row = Some(row);
        }
        Ok((batch, last_row.unwrap_or_default()))
    }

    fn open_families<'a>(
        &mut self,
        region: &'a Region,
        scan: &'a Scan,
        rows: Rows,
        counts: &mut ReadCounts,
    ) -> Vec<FamilyReader<'a>> {
        // Regions and files count once, not once a batch.
        let counts = if self.has_begun { &mut ReadCounts::default() } else { counts };
        self.has_begun = true;
        counts.regions += 1;
        let mut families = Vec::new();
        for (index, store) in region.stores.iter().enumerate().filter(|(index, _)| !self.closed.contains(index)) {
            let name = store.family.name.as_bytes();
            if !scan.reads_family(name) {
                continue;
            }
            let mut merge = Merge::new(choose_runs(store, scan, rows, counts), name);
            if !scan.reversed {
                merge.seek(&|cell| rows.starts_after(cell.row));
            }
            // A filter sees every version that the family keeps, and the scan's own limit applies to what it passes.
            let kept = if scan.raw { u32::MAX } else { store.family.versions as u32 };
            let versions = if scan.filter.is_some() { kept } else { kept.min(scan.versions.max(1)) };
            let matcher = Matcher::new(&store.family, versions, self.now);
            families.push(FamilyReader { index, merge, matcher, qualifiers: scan.qualifiers(name) });
        }
        families
    }

    fn read_row<'a>(
        &mut self,
        row: &[u8],
        families: &mut [FamilyReader<'a>],
        scan: &Scan,
        batch: &mut Batch<'a>,
        counts: &mut ReadCounts,
    ) -> Result<Work> {
        let start = batch.cells.len();
        let mut work = Work::default();
        let rejects_key = |(state, filter): (&mut State, _)| state.rejects_key(filter, row, scan.reversed);
        let is_rejected = self.filter(scan).map_or(Ok(false), rejects_key)?;
        for family in families.iter_mut().filter(|family| family.merge.peek().is_some_and(|cell| same(cell.row, row))) {
            if is_rejected {
                family.merge.skip(|cell| order(cell.row, row).is_le());
                work.cells += 1;
                continue;
            }
            family.read_row(row, scan, self.filter(scan), &mut batch.cells, &mut work)?;
            if self.filter_is_over(scan) {
                family.merge.close();
                self.closed.push(family.index);
            }
        }
        if let Some((state, filter)) = self.filter(scan) {
            state.trim_row(filter, &mut batch.cells, start);
            if batch.cells.len() > start && state.rejects_row(filter) {
                batch.cells.truncate(start);
            }
            state.start_row();
        }
        let end = batch.cells.len();
        if end > start {
            check_row(&batch.cells[start..])?;
            if let Some(size @ 1..) = scan.batch {
                batch.row_ends.extend((start..end).step_by(size).skip(1));
            }
            batch.row_ends.push(end);
            self.rows += 1;
            counts.rows_returned += 1;
            counts.cells_returned += (end - start) as u64;
        }
        counts.cells_examined += work.cells.max(1);
        counts.rows_examined += 1;
        Ok(work)
    }
}

/// Passes over rows of which a `ValueFilter` refuses every cell, since it then does not matter which of them count.
/// Gives the last such row. A column of several versions is left to the matcher, which may not examine all of them.
#[inline(never)]
fn sift<'a>(
    merge: &mut Merge<'a>,
    test: &Comparison,
    rows: Rows,
    counts: &mut ReadCounts,
    sample: &mut Option<&mut Sample>,
    budget: &mut u64,
) -> Option<&'a [u8]> {
    let mut last_row = None;
    while let Some(row) = merge.peek().map(|cell| cell.row).filter(|row| *budget > 0 && !rows.ends_before(row)) {
        let (mut bytes, mut last) = (0, None);
        let is_refused = |cell: &Cell<'a>| {
            bytes += cell.value.len();
            !last.replace(cell.qualifier).is_some_and(|last| same(last, cell.qualifier))
                && matches!(test.passes(cell.value), Ok(false))
        };
        let Some(cells) = merge.pass_row(is_refused) else { break };
        *budget = budget.saturating_sub(1 + bytes as u64 / SURCHARGE_BYTES);
        (counts.cells_examined, counts.rows_examined) = (counts.cells_examined + cells, counts.rows_examined + 1);
        sample.iter_mut().for_each(|sample| sample.note_scanned(row));
        last_row = Some(row);
    }
    last_row
}

/// Clients copy a row whole. One of a few cells cannot be too large, so it is not even weighed.
fn check_row(cells: &[Cell]) -> Result<()> {
    let bytes = |cell: &Cell| (cell.row.len() + cell.qualifier.len() + cell.value.len()) as u64;
    if cells.len() > 8 && cells.iter().map(bytes).sum::<u64>() > sizes::ROW_READ_BYTES {
        let what = alloc::format!("Reading more than {} MB of one row at once", sizes::ROW_READ_BYTES >> 20);
        return Err(crate::Error::Unsupported(what));
    }
    Ok(())
}

fn first_row<'a>(families: &[FamilyReader<'a>]) -> Option<&'a [u8]> {
    families.iter().filter_map(|family| family.merge.peek()).map(|cell| cell.row).min()
}

/// Cells can only be read forwards, so a reversed scan searches for the start of each row. That makes it slower.
fn step_back<'a>(families: &mut [FamilyReader<'a>], rows: Rows, last_row: Option<&[u8]>) -> Option<&'a [u8]> {
    let rows = Rows { high: last_row.map_or(rows.high, Bound::Excluded), ..rows };
    let row = families.iter().filter_map(|family| family.merge.last_row(&|cell| !rows.ends_before(cell.row))).max()?;
    families.iter_mut().for_each(|family| family.merge.seek(&|cell| cell.row < row));
    Some(row)
}

/// The memstore and the files that may hold something for this scan, newest first.
fn choose_runs<'a>(store: &'a Store, scan: &Scan, rows: Rows, counts: &mut ReadCounts) -> Vec<&'a dyn Run> {
    let mut runs: Vec<&dyn Run> = vec![&store.memstore];
    for file in store.files.iter().rev() {
        let skip = skip_reason(store, file, scan, rows);
        runs.extend(skip.is_none().then(|| file.run()));
        *match skip {
            Some(Skip::Keys) => &mut counts.files_skipped_by_key,
            Some(Skip::Time) => &mut counts.files_skipped_by_time,
            Some(Skip::Bloom) => &mut counts.files_skipped_by_bloom,
            None => &mut counts.files_read,
        } += 1;
    }
    runs
}

/// What a file's index and Bloom filter can tell without a look at its cells.
pub(crate) fn skip_reason(store: &Store, file: &StoreFile, scan: &Scan, rows: Rows) -> Option<Skip> {
    let (times, qualifiers) = (file.data.times, || scan.qualifiers(store.family.name.as_bytes()));
    if rows.ends_before(file.first_row()) || rows.starts_after(file.last_row()) {
        Some(Skip::Keys)
    } else if times.latest < scan.time_range.start || times.earliest >= scan.time_range.end {
        Some(Skip::Time)
    } else {
        scan.only_row().filter(|row| !file.data.may_contain(row, qualifiers())).map(|_| Skip::Bloom)
    }
}

/// What one row has taken so far.
#[derive(Default)]
struct Work {
    cells: u64,
    bytes: u64,
    columns: u64,
}

struct FamilyReader<'a> {
    index: usize,
    merge: Merge<'a>,
    matcher: Matcher<'a>,
    /// `None` for all.
    qualifiers: Option<&'a BTreeSet<Vec<u8>>>,
}

impl<'a> FamilyReader<'a> {
    fn read_row(
        &mut self,
        row: &[u8],
        scan: &Scan,
        mut filter: Option<(&mut State, &Filter)>,
        out: &mut Vec<Cell<'a>>,
        work: &mut Work,
    ) -> Result<()> {
        self.matcher.start_row();
        let mut passed = 0;
        while let Some(cell) = self.merge.peek()
            && same(cell.row, row)
            && !filter.as_ref().is_some_and(|(state, filter)| state.is_over(filter))
        {
            work.cells += 1;
            work.bytes += cell.value.len() as u64;
            if self.matcher.enter(cell) {
                (work.columns, passed) = (work.columns + 1, 0);
                if self.qualifiers.is_some() && self.leaves_unwanted_column(cell.row, cell.qualifier) {
                    continue;
                }
            }
            let Some(cell) = self.merge.peek() else { break };
            let mut verdict = self.matcher.read(cell, scan);
            if verdict.keep
                && let Some((state, filter)) = &mut filter
            {
                verdict = state.judge(filter, cell, Place { family: self.index, column: work.columns })?;
                passed += u32::from(verdict.keep);
                if passed > scan.versions.max(1) {
                    verdict = Verdict::skip(verdict.next.max(Next::Column));
                }
            }
            if verdict.keep {
                out.push(*cell);
                if let (Some((state, filter)), Some(kept)) = (&filter, out.last_mut()) {
                    state.transform(filter, kept);
                }
            }
            let qualifier = cell.qualifier;
            match verdict.next {
                Next::Cell => self.merge.advance(),
                Next::Column if qualifier.is_empty() => {
                    self.matcher.close_column();
                    self.merge.advance();
                }
                Next::Column => match scan.filter.as_ref().map_or(Some(qualifier), |of| of.next_column(qualifier)) {
                    Some(next) if next > qualifier => {
                        self.merge.skip(|other| (other.row, other.qualifier) < (row, next))
                    }
                    Some(_) => self.merge.skip(|other| (other.row, other.qualifier) <= (row, qualifier)),
                    None => self.merge.skip(|other| other.row <= row),
                },
                Next::Row => self.merge.skip(|other| order(other.row, row).is_le()),
            }
        }
        Ok(())
    }

    /// Jumps to the next column that was asked for. The empty qualifier is never left, for its family tombstones.
    fn leaves_unwanted_column(&mut self, row: &[u8], qualifier: &[u8]) -> bool {
        let Some(qualifiers) = self.qualifiers else { return false };
        match qualifiers.range::<[u8], _>((Bound::Included(qualifier), Bound::Unbounded)).next() {
            Some(wanted) if same(wanted, qualifier) => return false,
            _ if qualifier.is_empty() => {
                self.matcher.close_column();
                return false;
            }
            Some(wanted) => self.merge.skip(|other| (other.row, other.qualifier) < (row, wanted)),
            None => self.merge.skip(|other| order(other.row, row).is_le()),
        }
        true
    }
}
