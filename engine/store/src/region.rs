//! A region: the rows of one table from a start key up to an end key, with a store for each family.

use crate::{
    Error, META, Result, Schema, cell,
    disk::{self, Disk},
    scan::{Rows, bound},
    store::{Store, StoreFile},
    wal::Edit,
};
use alloc::{collections::BTreeMap, format, rc::Rc, string::String, vec::Vec};
use base::bytes::{same, to_string_binary};
use core::fmt;
use serde::{Deserialize, Serialize};

/// Which region this is. It prints as the shell shows it in `hbase:meta`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegionInfo {
    pub table: String,
    /// Included. Empty in a table's first region.
    pub start: Vec<u8>,
    /// Not included. Empty in a table's last region.
    pub end: Vec<u8>,
    /// The time of its making.
    pub id: u64,
    /// A hash of the name: unique, and the name of the region's folder.
    pub encoded: String,
    /// The same hash as a number.
    pub key: u128,
    pub(crate) fate: Fate,
}

/// A region that was split or merged is offline. It is remembered for as long as references point to its files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Fate {
    Online,
    Split,
    Merged,
}

impl RegionInfo {
    pub(crate) fn new(table: &str, start: &[u8], end: &[u8], id: u64) -> Self {
        let (table, start, end) = (table.into(), start.into(), end.into());
        let mut info = Self { table, start, end, id, encoded: String::new(), key: 0, fate: Fate::Online };
        info.key = disk::digest(&info.stem());
        info.encoded = if info.table == META { "1588230740".into() } else { format!("{:032x}", info.key) };
        info
    }

    /// Reads the value of `info:regioninfo`, `info:splitA` or `info:splitB` in `hbase:meta`.
    pub fn decode(value: &[u8]) -> Option<Self> {
        let (table, start, end, id, fate): (String, Vec<u8>, Vec<u8>, _, _) = disk::unseal(value)?;
        Some(Self { fate, ..Self::new(&table, &start, &end, id) })
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        disk::seal(&(&self.table, &self.start, &self.end, self.id, self.fate))
    }

    /// Such as `orders,4,1700000000000.<encoded>.`
    pub fn name(&self) -> String {
        to_string_binary(&self.name_bytes())
    }

    pub fn contains(&self, row: &[u8]) -> bool {
        !self.rows().starts_after(row) && !self.rows().ends_before(row)
    }

    /// The region's row in `hbase:meta`.
    pub(crate) fn name_bytes(&self) -> Vec<u8> {
        if self.table == META { self.stem() } else { [&self.stem()[..], b".", self.encoded.as_bytes(), b"."].concat() }
    }

    pub(crate) fn rows(&self) -> Rows<'_> {
        Rows { low: bound(&self.start, true), high: bound(&self.end, false) }
    }

    fn stem(&self) -> Vec<u8> {
        [self.table.as_bytes(), &self.start, format!("{}", self.id).as_bytes()].join(&b',')
    }
}

impl fmt::Display for RegionInfo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [start, end] = [&self.start, &self.end].map(|key| to_string_binary(key));
        let fate = match self.fate {
            Fate::Online => "",
            Fate::Split => ", OFFLINE => true, SPLIT => true",
            Fate::Merged => ", OFFLINE => true",
        };
        let (encoded, name) = (&self.encoded, self.name());
        write!(f, "{{ENCODED => {encoded}, NAME => '{name}', STARTKEY => '{start}', ENDKEY => '{end}'{fate}}}")
    }
}

#[derive(Clone)]
pub struct Region {
    pub info: Rc<RegionInfo>,
    pub server: usize,
    /// False after `unassign`.
    pub is_assigned: bool,
    /// In order of family name.
    pub stores: Vec<Store>,
    /// The number of the latest edit, and of the latest that is in a file.
    pub sequence: u64,
    pub flushed: u64,
    /// The log file that holds the first unflushed edit.
    pub oldest_log: Option<u64>,
}

/// The file `.regioninfo`. Since it lists the files, a missing one is noticed and not taken for deleted data.
#[derive(Serialize, Deserialize)]
struct Manifest {
    flushed: u64,
    /// For each family, its own last flushed edit and its files.
    files: BTreeMap<String, (u64, Vec<String>)>,
}

impl Region {
    pub fn new(info: RegionInfo, schema: &Schema, server: usize, sequence: u64) -> Self {
        let stores = schema.families.iter().map(Store::new).collect();
        Self { info: info.into(), server, is_assigned: true, stores, sequence, flushed: sequence, oldest_log: None }
    }

    /// The region as of its last flush.
    pub fn load(disk: &Disk, info: RegionInfo, schema: &Schema, server: usize) -> Result<Self> {
        let path = manifest_file(&info);
        let mut manifest: Manifest = disk.read_record(&path)?;
        let mut region = Self::new(info, schema, server, manifest.flushed);
        for store in &mut region.stores {
            let (flushed, names) = manifest.files.remove(&store.family.name).ok_or_else(|| Error::corrupt(&path))?;
            let files = names.into_iter().map(|name| StoreFile::load(disk, &region.info, &store.family.name, name));
            (store.flushed, store.files) = (flushed, files.collect::<Result<_>>()?);
        }
        Ok(region)
    }

    pub fn save(&self, disk: &Disk) -> Result<()> {
        let mut files = BTreeMap::new();
        for store in &self.stores {
            disk.create_folders(&format!("{}/{}", disk::region_folder(&self.info), store.family.name))?;
            files.insert(
                store.family.name.clone(),
                (store.flushed, store.files.iter().map(|file| file.name.clone()).collect()),
            );
        }
        disk.write_record(&manifest_file(&self.info), &Manifest { flushed: self.flushed, files })
    }

    /// Adds an edit from that log file to the memstores. False if it is not the next, or names a strange family.
    pub fn apply(&mut self, edit: &Edit, log: u64) -> bool {
        self.oldest_log.get_or_insert(log);
        self.sequence += 1;
        edit.sequence == self.sequence
            && cell::decode_all(edit.cells).all(|cell| {
                let store = self.stores.iter_mut().find(|store| same(store.family.name.as_bytes(), cell.family));
                store.map(|store| (edit.sequence > store.flushed).then(|| store.memstore.insert(&cell))).is_some()
            })
    }

    pub fn store(&self, family: &[u8]) -> Option<&Store> {
        self.stores.iter().find(|store| same(store.family.name.as_bytes(), family))
    }

    pub fn unflushed_edits(&self) -> u64 {
        self.sequence - self.flushed
    }

    /// The bytes and the cells in all memstores.
    pub fn memstore_size(&self) -> (u64, u64) {
        let memstores = self.stores.iter().map(|store| &store.memstore);
        memstores.fold((0, 0), |(bytes, cells), memstore| (bytes + memstore.bytes(), cells + memstore.cells()))
    }

    pub fn file_bytes(&self) -> u64 {
        self.stores.iter().map(Store::file_bytes).sum()
    }

    pub fn files(&self) -> impl Iterator<Item = &StoreFile> {
        self.stores.iter().flat_map(|store| &store.files)
    }

    pub fn has_references(&self) -> bool {
        self.stores.iter().any(Store::has_references)
    }
}

fn manifest_file(region: &RegionInfo) -> String {
    format!("{}/.regioninfo", disk::region_folder(region))
}
