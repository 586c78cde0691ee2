//! Rearranging a saved tree that is too large to load.
//!
//! An outline holds the nodes' records and never a chunk. It asks for them one by one, so its host may fetch
//! them in any way. A record that is missing or damaged counts as a leaf, since the point may be to get rid of it.

use crate::{Commit, Meta, RecordId, ledger::Record};
use alloc::{
    collections::{BTreeMap, btree_map::Entry},
    rc::Rc,
    vec,
    vec::Vec,
};

pub type Entries = Vec<(Rc<str>, RecordId)>;

pub struct Outline {
    /// Every record that is referred to. A chunk has `None`.
    records: BTreeMap<RecordId, Option<Record>>,
    wanted: Vec<RecordId>,
    commit: Commit,
}

impl Outline {
    pub fn new(root: RecordId) -> Self {
        let mut records = BTreeMap::new();
        records.insert(root, None);
        Self { records, wanted: vec![root], commit: Commit { root, ..Commit::default() } }
    }

    /// The record to [add](Self::add) next. The outline is whole when there is none.
    pub fn wanted(&mut self) -> Option<RecordId> {
        self.wanted.pop()
    }

    pub fn add(&mut self, id: RecordId, bytes: &[u8]) {
        let Ok(record) = postcard::from_bytes::<Record>(bytes) else { return };
        for part in parts(&record) {
            if let Entry::Vacant(unseen) = self.records.entry(part) {
                unseen.insert(None);
                self.wanted.extend(matches!(record, Record::Folder(..) | Record::Index(..)).then_some(part));
            }
        }
        self.records.insert(id, Some(record));
    }

    /// Whether the tree refers to this record.
    pub fn has(&self, id: RecordId) -> bool {
        self.records.contains_key(&id)
    }

    pub fn root(&self) -> RecordId {
        self.commit.root
    }

    /// What is in a small folder, in order of names.
    pub fn entries(&self, folder: RecordId) -> Option<Entries> {
        if let Some(Record::Folder(_, entries)) = self.records.get(&folder)? { Some(entries.clone()) } else { None }
    }

    /// Makes a new folder.
    pub fn folder(&mut self, entries: Entries) -> RecordId {
        let id = self.records.keys().next_back().map_or(0, |last| last + 1);
        let record = Record::Folder(Meta::default(), entries);
        self.commit.put.insert(id, record.encode());
        self.records.insert(id, Some(record));
        id
    }

    /// The way to the tree at `root`, which deletes all that is not part of it.
    pub fn commit(mut self, root: RecordId) -> Commit {
        let mut kept = vec![root];
        while let Some(id) = kept.pop() {
            kept.extend(self.records.remove(&id).flatten().iter().flat_map(parts));
        }
        Commit { root, delete: self.records.into_keys().collect(), ..self.commit }
    }
}

fn parts(record: &Record) -> Vec<RecordId> {
    match record {
        Record::File(_, slices) => slices.iter().map(|slice| slice.0).collect(),
        Record::Folder(_, entries) => entries.iter().map(|entry| entry.1).collect(),
        Record::Index(_, pages) => pages.clone(),
        Record::SmallFile(..) => Vec::new(),
    }
}
