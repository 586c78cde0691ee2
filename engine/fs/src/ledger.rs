//! Saving a tree as numbered records, and only what has changed.
//!
//! Each chunk and each node is one immutable record. The ledger counts how many saved records refer to each. To commit
//! a new root, it counts the new root in, which writes whatever it has not seen, and counts the old root out, which
//! deletes whatever nothing refers to any more. Both stop at the first shared node, so appending to one file costs one
//! chunk and a page or two of each folder above it, however large the tree is.

use crate::{
    Blob, Meta, Node, Slice,
    blob::{Chunk, MAX_CHUNK},
    node::{Content, Inode},
    page::Page,
};
use alloc::{collections::BTreeMap, rc::Rc, vec::Vec};
use base::limits;
use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

const SMALL_FILE: u64 = 256;

/// Never used twice in one workspace.
pub type RecordId = u64;

/// What must happen to the saved records, all or nothing.
#[derive(Debug, Default)]
pub struct Commit {
    pub root: RecordId,
    pub put: BTreeMap<RecordId, Slice>,
    pub delete: Vec<RecordId>,
}

impl Commit {
    /// Adds a later commit to one that has not been saved yet.
    pub fn absorb(&mut self, later: Commit) {
        self.root = later.root;
        self.put.extend(later.put);
        self.delete.extend(later.delete.into_iter().filter(|id| self.put.remove(id).is_none()));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("saved record {0} is missing or damaged")]
pub struct Damaged(pub RecordId);

/// A node's record. A chunk's record is its bytes.
#[derive(Serialize, Deserialize)]
pub(crate) enum Record {
    /// Each slice is a chunk, a start and an end.
    File(Meta, Vec<(RecordId, u32, u32)>),
    Folder(Meta, Vec<(Rc<str>, RecordId)>),
    /// A record costs more to save than a few bytes do, so these need no chunk.
    SmallFile(Meta, Vec<u8>),
    /// A large folder, as its pages.
    Index(Meta, Vec<RecordId>),
}

impl Record {
    pub fn encode(&self) -> Slice {
        postcard::to_allocvec(self).expect("a record has nothing that postcard refuses").into()
    }
}

#[derive(Default)]
pub struct Ledger {
    /// Holding the saved tree keeps each of its parts alive and unchanged, so an address can stand for a part.
    root: Option<Node>,
    saved: HashMap<*const (), Saved>,
    last_id: RecordId,
    chunk_bytes: u64,
    /// Records that were loaded, but are no part of the tree. The next commit deletes them.
    strays: Vec<RecordId>,
}

struct Saved {
    id: RecordId,
    references: u32,
}

impl Ledger {
    /// Rebuilds the tree at `root` from all the saved records.
    pub fn load(root: RecordId, records: BTreeMap<RecordId, Vec<u8>>) -> Result<(Ledger, Node), Damaged> {
        let last_id = records.keys().next_back().copied().unwrap_or(0);
        let ledger = Ledger { last_id, ..Ledger::default() };
        let mut loader = Loader { records, nodes: HashMap::new(), chunks: HashMap::new(), ledger };
        let node = loader.node(root, 0)?;
        let strays = loader.records.keys().copied().collect();
        Ok((Ledger { root: Some(node.clone()), strays, ..loader.ledger }, node))
    }

    /// The way from the last committed tree to this one.
    pub fn commit(&mut self, root: &Node) -> Commit {
        let mut commit = Commit { delete: core::mem::take(&mut self.strays), ..Commit::default() };
        commit.root = self.retain(root, &mut commit);
        if let Some(old) = self.root.replace(root.clone()) {
            self.release(&old, &mut commit);
        }
        commit
    }

    /// The last committed tree.
    pub fn root(&self) -> Option<&Node> {
        self.root.as_ref()
    }

    /// The bytes that the committed tree really takes, with shared chunks counted once.
    pub fn chunk_bytes(&self) -> u64 {
        self.chunk_bytes
    }

    fn retain(&mut self, node: &Node, commit: &mut Commit) -> RecordId {
        if let Some(id) = self.count_in(address(&node.0)) {
            return id;
        }
        let meta = node.meta().clone();
        let record = match node.blob() {
            Some(blob) if blob.len() <= SMALL_FILE => Record::SmallFile(meta, blob.to_vec()),
            Some(blob) => {
                let slices = blob.slices().iter().map(|Slice { chunk, range }| {
                    (self.retain_chunk(chunk, commit), range.start as u32, range.end as u32)
                });
                Record::File(meta, slices.collect())
            }
            None if node.pages().next().is_some() => {
                Record::Index(meta, node.pages().map(|page| self.retain(page, commit)).collect())
            }
            None => Record::Folder(
                meta,
                node.entries().iter().map(|(name, child)| (name.clone(), self.retain(child, commit))).collect(),
            ),
        };
        self.write(address(&node.0), record.encode(), commit)
    }

    fn retain_chunk(&mut self, chunk: &Chunk, commit: &mut Commit) -> RecordId {
        self.count_in(address(chunk)).unwrap_or_else(|| {
            self.chunk_bytes += chunk.len() as u64;
            self.write(address(chunk), Slice { chunk: chunk.clone(), range: 0..chunk.len() }, commit)
        })
    }

    fn release(&mut self, node: &Node, commit: &mut Commit) {
        if !self.count_out(address(&node.0), commit) {
            return;
        }
        node.entries().iter().for_each(|(_, child)| self.release(child, commit));
        for slice in node.blob().filter(|blob| blob.len() > SMALL_FILE).map_or(&[][..], Blob::slices) {
            if self.count_out(address(&slice.chunk), commit) {
                self.chunk_bytes -= slice.chunk.len() as u64;
            }
        }
    }

    fn write(&mut self, address: *const (), bytes: Slice, commit: &mut Commit) -> RecordId {
        self.last_id += 1;
        self.saved.insert(address, Saved { id: self.last_id, references: 1 });
        commit.put.insert(self.last_id, bytes);
        self.last_id
    }

    /// Adds a reference to a part, if it is saved already.
    fn count_in(&mut self, address: *const ()) -> Option<RecordId> {
        let saved = self.saved.get_mut(&address)?;
        saved.references += 1;
        Some(saved.id)
    }

    /// Removes a reference, and tells whether it was the last.
    fn count_out(&mut self, address: *const (), commit: &mut Commit) -> bool {
        let Some(saved) = self.saved.get_mut(&address) else { return false };
        saved.references -= 1;
        let is_last = saved.references == 0;
        if is_last {
            commit.delete.push(saved.id);
            self.saved.remove(&address);
        }
        is_last
    }
}

fn address<T>(part: &Rc<T>) -> *const () {
    Rc::as_ptr(part).cast()
}

struct Loader {
    /// A record leaves as it is read, so one that contains itself is found missing.
    records: BTreeMap<RecordId, Vec<u8>>,
    nodes: HashMap<RecordId, Node>,
    chunks: HashMap<RecordId, Chunk>,
    ledger: Ledger,
}

impl Loader {
    fn node(&mut self, id: RecordId, depth: usize) -> Result<Node, Damaged> {
        if let Some(node) = self.nodes.get(&id) {
            self.ledger.count_in(address(&node.0));
            return Ok(node.clone());
        }
        // A workspace holds its volumes a few folders down, and pages count too.
        let bytes = self.records.remove(&id).filter(|_| depth <= 4 * limits::PATH_DEPTH).ok_or(Damaged(id))?;
        let node = match postcard::from_bytes(&bytes).map_err(|_| Damaged(id))? {
            Record::File(meta, slices) => {
                let slices = slices.into_iter().map(|(chunk, start, end)| self.slice(chunk, start, end));
                Node::file(meta, slices.collect::<Result<_, _>>()?)
            }
            Record::SmallFile(meta, bytes) => Node::file(meta, bytes.into()),
            Record::Folder(meta, children) => {
                let children = children.into_iter().map(|(name, child)| Ok((name, self.node(child, depth + 1)?)));
                let page = Page::of_entries(children.collect::<Result<_, _>>()?);
                Inode::node(meta, Content::Folder(page.ok_or(Damaged(id))?))
            }
            Record::Index(meta, pages) => {
                let page =
                    Page::of_pages(pages.into_iter().map(|page| self.node(page, depth + 1)).collect::<Result<_, _>>()?);
                Inode::node(meta, Content::Folder(page.ok_or(Damaged(id))?))
            }
        };
        self.ledger.saved.insert(address(&node.0), Saved { id, references: 1 });
        self.nodes.insert(id, node.clone());
        Ok(node)
    }

    fn slice(&mut self, id: RecordId, start: u32, end: u32) -> Result<Slice, Damaged> {
        if let Some(bytes) = self.records.remove(&id).filter(|bytes| bytes.len() <= MAX_CHUNK) {
            let chunk = Rc::new(bytes);
            self.ledger.chunk_bytes += chunk.len() as u64;
            self.ledger.saved.insert(address(&chunk), Saved { id, references: 0 });
            self.chunks.insert(id, chunk);
        }
        let range = start as usize..end as usize;
        let chunk = self.chunks.get(&id).filter(|chunk| chunk.get(range.clone()).is_some()).ok_or(Damaged(id))?;
        self.ledger.count_in(address(chunk));
        Ok(Slice { chunk: chunk.clone(), range })
    }
}
