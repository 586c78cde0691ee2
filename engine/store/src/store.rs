//! A store holds one family of one region: a memstore, and the files that earlier ones became.
//!
//! Every flush adds a file, and every read must look in all of them. Compaction merges files to keep them few. A minor
//! one takes the newer, smaller files. A major one takes all, and so can drop tombstones too.

use crate::{
    Error, Family, RegionInfo, Result,
    disk::{self, Disk},
    hfile::HFile,
    matcher::Matcher,
    memstore::MemStore,
    merge::{Merge, Run},
    sizes,
};
use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use base::bytes::same;
use core::ops::Range;
use serde::{Deserialize, Serialize};

#[derive(Clone)]
pub struct Store {
    pub family: Rc<Family>,
    pub memstore: MemStore,
    /// The region's latest edit when this store last flushed. A family that flushes alone gets ahead of its region.
    pub flushed: u64,
    /// Oldest first.
    pub files: Vec<StoreFile>,
}

/// The part of its parent's file that a reference stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Half {
    /// The rows before the split key.
    Bottom,
    Top,
    /// After a merge.
    Whole,
}

/// A file of the store's own, or a reference to one of a parent region's, named `<file>.<parent>`.
#[derive(Clone)]
pub struct StoreFile {
    pub name: String,
    pub half: Option<Half>,
    pub data: Rc<HFile>,
    /// The file's cells that lie in this region.
    pub cells: Range<u64>,
    rows: [Vec<u8>; 2],
    bytes: u64,
}

impl StoreFile {
    pub fn new(name: String, half: Option<Half>, data: Rc<HFile>, region: &RegionInfo) -> Self {
        let (run, range): (&dyn Run, _) = (&*data, region.rows());
        let start = run.count_before(&|cell| range.starts_after(cell.row));
        let end = run.count_before(&|cell| !range.ends_before(cell.row)).max(start);
        let rows = [run.row(start).into(), run.row(end.saturating_sub(1)).into()];
        let bytes = data.blob.len() * (end - start) / data.cells().max(1);
        Self { name, half, data, cells: start..end, rows, bytes }
    }

    pub fn load(disk: &Disk, region: &RegionInfo, family: &str, name: String) -> Result<Self> {
        let mut path = file_path(region, family, &name);
        let mut half = None;
        if let Some((file, parent)) = name.split_once('.') {
            half = Some(disk.read_record(&path)?);
            path = format!("{}/{parent}/{family}/{file}", disk::table_folder(&region.table));
        }
        let data = HFile::open(disk.read(&path)?).ok_or_else(|| Error::corrupt(&path))?;
        Ok(Self::new(name, half, data.into(), region))
    }

    /// A reference's file, and the encoded name of that file's region.
    pub fn parent(&self) -> Option<(&str, &str)> {
        self.name.split_once('.')
    }

    pub fn run(&self) -> &dyn Run {
        &*self.data
    }

    pub fn first_row(&self) -> &[u8] {
        &self.rows[0]
    }

    pub fn last_row(&self) -> &[u8] {
        &self.rows[1]
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }
}

pub fn file_path(region: &RegionInfo, family: &str, name: &str) -> String {
    format!("{}/{family}/{name}", disk::region_folder(region))
}

impl Store {
    pub fn new(family: &Family) -> Self {
        Self { family: family.clone().into(), memstore: MemStore::default(), flushed: 0, files: Vec::new() }
    }

    pub fn cells(&self) -> u64 {
        self.memstore.cells() + self.files.iter().map(|file| file.cells.end - file.cells.start).sum::<u64>()
    }

    /// The memstore and each file, with the part of its cells that is this region's.
    pub fn runs(&self) -> impl Iterator<Item = (&dyn Run, Range<u64>)> {
        let files = self.files.iter().map(|file| (file.run(), file.cells.clone()));
        files.chain([(&self.memstore as &dyn Run, 0..self.memstore.cells())])
    }

    pub fn file_bytes(&self) -> u64 {
        self.files.iter().map(StoreFile::bytes).sum()
    }

    pub fn has_references(&self) -> bool {
        self.files.iter().any(|file| file.half.is_some())
    }

    /// Writes the newest file. Its name is a hash of `seed`, which must be new to this store.
    pub fn add_file(&mut self, disk: &Disk, region: &RegionInfo, seed: &str, data: HFile) -> Result<&StoreFile> {
        let name = format!("{:032x}", disk::digest(file_path(region, &self.family.name, seed).as_bytes()));
        disk.write(&file_path(region, &self.family.name, &name), data.blob.clone())?;
        self.files.push(StoreFile::new(name, None, data.into(), region));
        Ok(&self.files[self.files.len() - 1])
    }

    /// The memstore as a file.
    pub fn memstore_file(&self, region: &RegionInfo, now: i64) -> Option<HFile> {
        self.rewrite(vec![&self.memstore], region, None, now)
    }

    /// Where the files for a minor compaction start, if there are at least `least` of them or any references.
    pub fn choose_files(&self, least: usize) -> Option<usize> {
        if self.has_references() {
            return Some(0);
        }
        let too_large = self.files.iter().rposition(|file| file.bytes > sizes::NEVER_COMPACT_BYTES);
        let start = (too_large.map_or(0, |at| at + 1)..self.files.len()).find(|&at| {
            let newer: u64 = self.files[at + 1..].iter().map(StoreFile::bytes).sum();
            self.files[at].bytes <= sizes::ALWAYS_COMPACT_BYTES.max(newer * 6 / 5)
        })?;
        (self.files.len() - start >= least).then_some(start)
    }

    /// The files from `start` on, as one.
    pub fn compacted(&self, start: usize, region: &RegionInfo, now: i64) -> Option<HFile> {
        let earliest_put = self.files.iter().map(|file| file.data.times.earliest_put).min().filter(|_| start == 0);
        self.rewrite(self.files[start..].iter().rev().map(StoreFile::run).collect(), region, earliest_put, now)
    }

    /// The middle row of the largest file, if that has at least so many blocks.
    pub fn split_key(&self, least_blocks: usize) -> Option<&[u8]> {
        let file = self.files.iter().max_by_key(|file| file.bytes).filter(|file| file.data.blocks() >= least_blocks)?;
        Some(file.run().row(file.cells.start.midpoint(file.cells.end))).filter(|&row| row > file.first_row())
    }

    fn rewrite(&self, runs: Vec<&dyn Run>, region: &RegionInfo, earliest_put: Option<i64>, now: i64) -> Option<HFile> {
        let mut matcher = Matcher::new(&self.family, self.family.versions as u32, now);
        let mut row = &[][..];
        let mut kept = Merge::new(runs, &[]).over(region.rows()).filter(|cell| {
            if !same(cell.row, row) {
                row = cell.row;
                matcher.start_row();
            }
            matcher.enter(cell);
            matcher.rewrite(cell, earliest_put)
        });
        HFile::write(&self.family, &mut kept)
    }
}
