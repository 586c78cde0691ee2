//! Bulk loading: store files that are written elsewhere, and then handed to a table's regions.
//!
//! No cell passes through a log or a memstore, which is why it is the quickest way to fill a table. A file belongs to
//! one family of one region, so one that spans several regions is cut at their borders first.

use crate::{
    Cause, Cell, Cells, Error, Event, Family, Kind, Result,
    cell::decode_all,
    cluster::Cluster,
    hfile::HFile,
    merge::{Merge, Run},
    mutation::{check_row, oversize},
    sizes,
};
use alloc::{format, string::String, vec, vec::Vec};
use base::bytes::to_string_binary;
use core::cmp::Ordering;
use fs::Blob;

/// Writes one family's cells as a store file.
pub struct FileWriter {
    family: Family,
    cells: Cells,
    /// Where the last cell starts in `cells`.
    last: usize,
}

impl FileWriter {
    pub fn new(family: &Family) -> Self {
        Self { family: family.clone(), cells: Cells::default(), last: 0 }
    }

    /// Cells must come in key order: by row, by qualifier, newest first. Of equal keys the first stays.
    pub fn add(&mut self, row: &[u8], qualifier: &[u8], timestamp: i64, kind: Kind, value: &[u8]) -> Result<()> {
        check_row(row)?;
        let cell = Cell { value, ..Cell::new(row, &[], qualifier, timestamp, kind) };
        oversize(row, &cell).map_or(Ok(()), Err)?;
        let order = decode_all(&self.cells.bytes[self.last..]).next().map(|last| last.order(&cell));
        match order {
            Some(Ordering::Greater) => {
                let row = to_string_binary(row);
                return Err(Error::Io(format!("Added a key not lexically larger than previous. Current cell = {row}")));
            }
            Some(Ordering::Equal) => {}
            _ => {
                self.last = self.cells.bytes.len();
                self.cells.push(&cell, None);
            }
        }
        Ok(())
    }

    /// `None` if there are no cells.
    pub fn finish(self) -> Option<Blob> {
        HFile::write(&self.family, &mut self.cells.iter()).map(|file| file.blob)
    }
}

/// A store file's first and last row. `None` if it is not a store file.
pub fn file_rows(file: &Blob) -> Option<[Vec<u8>; 2]> {
    HFile::open(file.clone()).map(|file| rows(&file).map(Vec::from))
}

fn rows(file: &HFile) -> [&[u8]; 2] {
    [0, file.cells().saturating_sub(1)].map(|at| (file as &dyn Run).row(at))
}

impl Cluster {
    pub fn bulk_load(&mut self, name: &str, files: &[(String, Blob)]) -> Result<()> {
        let (table, disk) = (self.writable_table(name)?, self.context.disk.clone());
        let (schema, mut parts) = (table.schema.clone(), Vec::new());
        disk.ensure_room(files.iter().map(|(_, blob)| blob.len()).sum())?;
        for (family, blob) in files {
            let Some(store) = schema.families.iter().position(|known| known.name == *family) else {
                let known: Vec<_> = schema.families.iter().map(|family| &*family.name).collect();
                return Err(Error::Io(format!(
                    "Unmatched family names found: unmatched family names in HFiles to be bulkloaded: [{family}]; \
                     valid family names of table {} are: [{}]",
                    schema.name,
                    known.join(", ")
                )));
            };
            let unreadable = || Error::Io(format!("Problem reading HFile Trailer from a file of family {family}"));
            let file = HFile::open(blob.clone()).ok_or_else(unreadable)?;
            let [first, last] = rows(&file).map(|row| table.locate(row));
            let regions = &table.regions[first..=last];
            regions.iter().try_for_each(|region| self.check_serving(region))?;
            if let [only] = regions {
                parts.push((only.info.clone(), store, file));
                continue;
            }
            for region in regions {
                let mut cells = Merge::new(vec![&file], &[]).over(region.info.rows());
                let part = HFile::write(&schema.families[store], &mut cells);
                parts.extend(part.map(|part| (region.info.clone(), store, part)));
            }
        }
        let (now, count, mut loaded) = (self.now(), parts.len(), Vec::new());
        for (info, store, file) in parts {
            // Where keys are equal the loaded cell must win, and a memstore counts as newer than any file.
            self.flush(&info, Cause::Command)?;
            let region = self.region_mut(&info)?;
            let store = &mut region.stores[store];
            store.add_file(&disk, &info, &format!("loaded {now} {}", store.files.len()), file)?;
            region.save(&disk)?;
            if !loaded.contains(&info) {
                loaded.push(info);
            }
        }
        self.tell(Event::Loaded { table: schema.name.clone(), files: count });
        for info in loaded {
            if self.region(&info)?.stores.iter().any(|store| store.files.len() > sizes::BLOCKING_FILES) {
                self.compact(&info, None, false)?;
            }
            self.split_if_large(&info)?;
        }
        Ok(())
    }
}
