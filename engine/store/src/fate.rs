//! What becomes of each stored cell in a read, and where it lies.
//!
//! A real read never asks this: it jumps over what it does not want. So these calls go over the same cells again, slowly,
//! and only when a view asks. Like those in `inspect`, they write nothing and cost no more with more cells.

use crate::{
    Cell, Family, HBase, Kind, RegionInfo, Result, Scan, Scanner,
    matcher::Matcher,
    merge::{Merge, Run},
    region::Region,
    scan::Rows,
    scanner::skip_reason,
    store::{Store, StoreFile},
};
use alloc::{rc::Rc, string::String, vec::Vec};
use core::ops::Bound;

/// The cells that one explanation covers.
const EXPLAINED_CELLS: u64 = 10_000;
/// A scanner cannot stop inside a row, so a read that may meet one with about twice as many cells is not run again.
const WIDE_ROW_CELLS: u64 = 20_000;
/// The cells of one row and family that a grid shows.
const ROW_CELLS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Returned,
    /// The read has had as many versions as it asked for.
    Older,
    /// The family keeps fewer versions, so the next flush or compaction drops it.
    Surplus,
    Tombstone,
    Deleted,
    Expired,
    OtherColumn,
    OtherTime,
    Filtered,
}

/// Why a read did not open a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skip {
    Keys,
    Time,
    Bloom,
}

pub struct Judged<'a> {
    pub cell: Cell<'a>,
    /// `None` for the memstore.
    pub file: Option<&'a str>,
    pub fate: Fate,
}

pub struct Explanation {
    pub regions: Vec<RegionRead>,
    pub table_regions: usize,
    /// The read goes on beyond these cells.
    pub is_cut: bool,
}

pub struct RegionRead {
    pub info: Rc<RegionInfo>,
    pub server: usize,
    /// Of the families that were read: each memstore, and then its files, newest first.
    pub sources: Vec<SourceRead>,
}

pub struct SourceRead {
    pub family: String,
    pub file: Option<String>,
    pub skip: Option<Skip>,
    /// Of its cells in the rows that were read, in key order.
    pub fates: Vec<Fate>,
}

/// Sees each cell of a grid, with its region and that region's server.
pub type Visitor<'a> = &'a mut dyn FnMut(&Rc<RegionInfo>, usize, Judged);

/// Judges a store's cells in order, for as long as `visit` wants more. `is_returned` is asked of each that could be.
fn judge<'a>(
    store: &'a Store,
    files: &[&'a StoreFile],
    rows: Rows<'a>,
    (scan, now): (&Scan, i64),
    is_returned: &dyn Fn(&Cell) -> bool,
    visit: &mut dyn FnMut(Judged<'a>) -> bool,
) {
    let Family { name, versions, .. } = &*store.family;
    let runs = [&store.memstore as &dyn Run].into_iter().chain(files.iter().map(|file| file.run()));
    let (mut merge, mut matcher) =
        (Merge::new(runs.collect(), name.as_bytes()), Matcher::new(&store.family, *versions as u32, now));
    let (mut row, mut returned) = (None, 0);
    merge.seek(&|cell| rows.starts_after(cell.row));
    while let Some(&cell) = merge.peek().filter(|cell| !rows.ends_before(cell.row)) {
        if row.replace(cell.row) != Some(cell.row) {
            matcher.start_row();
        }
        if matcher.enter(&cell) {
            returned = 0;
        }
        let is_wanted = scan.qualifiers(cell.family).is_none_or(|wanted| wanted.contains(cell.qualifier));
        let fate = match matcher.objection(&cell, scan) {
            _ if scan.raw && is_returned(&cell) => Fate::Returned,
            _ if !is_wanted && !cell.kind.covers_family() => Fate::OtherColumn,
            Some(objection) => objection,
            None if returned >= scan.versions.max(1) => Fate::Older,
            None if is_returned(&cell) => Fate::Returned,
            None => Fate::Filtered,
        };
        returned += u32::from(fate == Fate::Returned && cell.kind == Kind::Put);
        if !visit(Judged { cell, file: merge.age().checked_sub(1).map(|at| &*files[at].name), fate }) {
            return;
        }
        merge.advance();
    }
}

/// A region that a read has entered, the last row that it looked at there, and the addresses of the cells that it returned.
type Entered = (Rc<Region>, Vec<u8>, Vec<usize>);

fn address(cell: &Cell) -> usize {
    cell.encoded.as_ptr().addr()
}

fn explain_region((region, last, returned): &mut Entered, scan: &Scan, now: i64, room: &mut u64) -> RegionRead {
    let whole = scan.rows().and(region.info.rows());
    let rows = if scan.reversed {
        Rows { low: Bound::Included(last), ..whole }
    } else {
        Rows { high: Bound::Included(last), ..whole }
    };
    let mut sources = Vec::new();
    base::sort(returned);
    for store in region.stores.iter().filter(|store| scan.reads_family(store.family.name.as_bytes())) {
        let source = |file, skip| SourceRead { family: store.family.name.clone(), file, skip, fates: Vec::new() };
        let (first, mut files) = (sources.len(), Vec::new());
        sources.push(source(None, None));
        for file in store.files.iter().rev() {
            let skip = skip_reason(store, file, scan, whole);
            files.extend(skip.is_none().then_some(file));
            sources.push(source(Some(file.name.clone()), skip));
        }
        let is_returned = |cell: &Cell| returned.binary_search(&address(cell)).is_ok();
        judge(store, &files, rows, (scan, now), &is_returned, &mut |Judged { file, fate, .. }| {
            let source = sources[first..].iter_mut().find(|source| source.file.as_deref() == file);
            source.filter(|_| !last.is_empty()).into_iter().for_each(|source| source.fates.push(fate));
            *room = room.saturating_sub(1);
            *room > 0 && !last.is_empty()
        });
    }
    RegionRead { info: region.info.clone(), server: region.server, sources }
}

/// Looks only at one cell in many: two of those in the same row show that it is wide.
fn has_wide_row(region: &Region, rows: Rows) -> bool {
    region.stores.iter().flat_map(Store::runs).any(|(run, cells)| {
        let mut places = (cells.start + WIDE_ROW_CELLS..cells.end).step_by(WIDE_ROW_CELLS as usize);
        places.any(|at| {
            let row = run.row(at);
            row == run.row(at - WIDE_ROW_CELLS) && !rows.starts_after(row) && !rows.ends_before(row)
        })
    })
}

impl HBase {
    /// Runs a read again, on the table as it is now.
    pub fn explain(&self, table: &str, scan: &Scan) -> Result<Explanation> {
        let mut scanner: Scanner = self.quiet().scan(table, scan.clone())?;
        let (now, table_regions, mut is_cut) = self.quiet().call(|cluster| {
            let regions = &cluster.table(table)?.regions;
            Ok((cluster.now(), regions.len(), regions.iter().any(|region| has_wide_row(region, scan.rows()))))
        })?;
        let mut entered = Vec::<Entered>::new();
        while !is_cut && let Some(batch) = scanner.next_batch()? {
            let returned: Vec<usize> = batch.cells().iter().map(address).collect();
            if scanner.counts().regions > entered.len() as u64 {
                entered.push((scanner.region.clone(), Vec::new(), Vec::new()));
            }
            if let Some((_, last, all)) = entered.last_mut() {
                all.extend(returned);
                match &scanner.from {
                    Bound::Excluded(row) if !row.is_empty() => last.clone_from(row),
                    _ => {}
                }
            }
            is_cut = scanner.counts().cells_examined > EXPLAINED_CELLS;
        }
        let mut room = 5 * EXPLAINED_CELLS;
        let regions = entered.iter_mut().map(|entered| explain_region(entered, scan, now, &mut room)).collect();
        Ok(Explanation { regions, table_regions, is_cut: is_cut || room == 0 })
    }

    /// Up to `count` keys of rows that hold any cell: from `row` on, or backwards from just before it.
    pub fn stored_rows(&self, table: &str, row: &[u8], is_backwards: bool, count: usize) -> Result<Vec<Vec<u8>>> {
        self.quiet().call(|cluster| {
            let table = cluster.table(table)?;
            let (mut at, mut keys) = (table.locate(row), Vec::<Vec<u8>>::new());
            while let Some(region) = table.regions.get(at).filter(|_| keys.len() < count) {
                let (range, edge) = (region.info.rows(), keys.last().map_or(row, Vec::as_slice));
                let mut merge =
                    Merge::new(region.stores.iter().flat_map(Store::runs).map(|(run, _)| run).collect(), &[]);
                let next = if is_backwards {
                    merge.last_row(&|cell| cell.row < edge && !range.ends_before(cell.row))
                } else {
                    merge.seek(&|cell| {
                        cell.row < edge || cell.row == edge && !keys.is_empty() || range.starts_after(cell.row)
                    });
                    merge.peek().map(|cell| cell.row)
                };
                match next.filter(|next| region.info.contains(next)) {
                    Some(next) => keys.push(next.into()),
                    None => at = at.wrapping_add_signed(if is_backwards { -1 } else { 1 }),
                }
            }
            Ok(keys)
        })
    }

    /// A row's cells, as a plain `get` would judge them. False if it has more than were visited.
    pub fn visit_row(&self, table: &str, row: &[u8], visit: Visitor) -> Result<bool> {
        self.quiet().call(|cluster| {
            let (table, scan, mut is_whole) = (cluster.table(table)?, Scan::row(row), true);
            let region = &table.regions[table.locate(row)];
            for store in &region.stores {
                let (files, mut count): (Vec<_>, _) = (store.files.iter().rev().collect(), 0);
                judge(store, &files, scan.rows(), (&scan, cluster.now()), &|_| true, &mut |judged| {
                    count += 1;
                    (count <= ROW_CELLS).then(|| visit(&region.info, region.server, judged)).is_some()
                });
                is_whole &= count <= ROW_CELLS;
            }
            Ok(is_whole)
        })
    }

    /// How many of a table's stored cells lie before a row.
    pub fn cells_before(&self, table: &str, row: &[u8]) -> Result<u64> {
        self.quiet().call(|cluster| {
            let table = cluster.table(table)?;
            let (before, rest) = table.regions.split_at(table.locate(row));
            let inside = rest[0].stores.iter().flat_map(Store::runs);
            let inside = inside.map(|(run, cells)| {
                run.count_before(&|cell| cell.row < row).clamp(cells.start, cells.end) - cells.start
            });
            Ok(before.iter().flat_map(|region| &region.stores).map(Store::cells).sum::<u64>() + inside.sum::<u64>())
        })
    }

    /// A row that has about so many of the table's stored cells before it.
    pub fn row_near(&self, table: &str, mut cells: u64) -> Result<Vec<u8>> {
        self.quiet().call(|cluster| {
            let mut found = Vec::new();
            for region in &cluster.table(table)?.regions {
                let total: u64 = region.stores.iter().map(Store::cells).sum();
                // Each run proposes the row at the same share of itself, and the one whose place is nearest wins.
                let runs = || region.stores.iter().flat_map(Store::runs).filter(|(_, part)| !part.is_empty());
                let share =
                    |part: &core::ops::Range<u64>| part.start + (part.end - part.start) * cells.min(total - 1) / total;
                let proposals =
                    runs().flat_map(|(run, part)| [run.row(share(&part)), run.row(part.start), run.row(part.end - 1)]);
                let place = |row: &[u8]| -> u64 {
                    runs()
                        .map(|(run, part)| {
                            run.count_before(&|cell| cell.row < row).clamp(part.start, part.end) - part.start
                        })
                        .sum()
                };
                let is_here = cells < total;
                if let Some(row) = proposals
                    .take(if is_here { 60 } else { 3 })
                    .min_by_key(|row| is_here.then(|| place(row).abs_diff(cells)))
                {
                    found = row.into();
                }
                if is_here {
                    break;
                }
                cells -= total;
            }
            Ok(found)
        })
    }
}
