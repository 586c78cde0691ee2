//! Files and folders as an immutable tree.

use crate::Blob;
use alloc::{collections::BTreeMap, rc::Rc, string::String, vec::Vec};
use core::ops::Range;
use serde::{Deserialize, Serialize};

/// A file, or a folder with everything in it. A clone is a snapshot.
#[derive(Clone, Debug)]
pub struct Node(pub(crate) Rc<Inode>);

#[derive(Clone, Debug)]
pub(crate) struct Inode {
    pub meta: Meta,
    pub content: Content,
    /// The bytes in all files at or below this node.
    pub size: u64,
    /// This node and all those below it.
    pub count: u64,
    /// See [`crate::Volume::version`]. It is not saved.
    pub version: u64,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    File(Blob),
    Folder(BTreeMap<Rc<str>, Node>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Meta {
    pub owner: Rc<str>,
    pub group: Rc<str>,
    /// Permission bits, such as `0o644`.
    pub mode: u16,
    /// Milliseconds since 1970.
    pub modified: u64,
    /// The copies that HDFS keeps of each block. Zero on the local disk.
    pub replication: u16,
    /// Zero on the local disk.
    pub block_size: u64,
    /// The numbers that a file's blocks got when it was written. The root holds all that have been given out.
    pub blocks: Range<u32>,
    /// Which data nodes hold the blocks, once HDFS has had to note it.
    pub replicas: Option<[u8; 3]>,
    /// What few nodes have, by name, such as a quota.
    pub attributes: Vec<(String, String)>,
}

impl Node {
    pub fn file(meta: Meta, blob: Blob) -> Self {
        Self(Rc::new(Inode { meta, size: blob.len(), count: 1, content: Content::File(blob), version: 0 }))
    }

    pub fn folder<N: Into<Rc<str>>>(meta: Meta, children: impl IntoIterator<Item = (N, Node)>) -> Self {
        // `collect` would sort first, with a copy of the sorting code for each caller.
        let (given, mut children) = (children.into_iter(), BTreeMap::new());
        children.extend(given.map(|(name, child)| (name.into(), child)));
        let size = children.values().map(Node::size).fold(0, u64::saturating_add);
        let count = children.values().map(Node::count).fold(1, u64::saturating_add);
        Self(Rc::new(Inode { meta, size, count, content: Content::Folder(children), version: 0 }))
    }

    pub fn meta(&self) -> &Meta {
        &self.0.meta
    }

    /// A file's length, or the lengths of all the files below a folder.
    pub fn size(&self) -> u64 {
        self.0.size
    }

    /// This node and all the files and folders below it.
    pub fn count(&self) -> u64 {
        self.0.count
    }

    pub fn is_folder(&self) -> bool {
        self.entries().is_some()
    }

    /// `None` for a folder.
    pub fn blob(&self) -> Option<&Blob> {
        match &self.0.content {
            Content::File(blob) => Some(blob),
            Content::Folder(_) => None,
        }
    }

    pub fn child(&self, name: &str) -> Option<&Node> {
        self.entries()?.get(name)
    }

    /// A folder's entries, in byte order of their names. A file has none.
    pub fn children(&self) -> impl Iterator<Item = (&str, &Node)> {
        self.entries().into_iter().flatten().map(|(name, child)| (&**name, child))
    }

    /// Whether one is a clone of the other, with no write since.
    pub fn is_same(&self, other: &Node) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn height(&self) -> usize {
        self.children().map(|(_, child)| child.height() + 1).max().unwrap_or(0)
    }

    fn entries(&self) -> Option<&BTreeMap<Rc<str>, Node>> {
        match &self.0.content {
            Content::File(_) => None,
            Content::Folder(children) => Some(children),
        }
    }
}
