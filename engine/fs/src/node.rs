//! Files and folders as an immutable tree.

use crate::{
    Blob,
    page::{Entry, Page},
};
use alloc::{rc::Rc, string::String, vec::Vec};
use core::ops::Range;
use serde::{Deserialize, Serialize};

/// A file, or a folder with everything in it. A clone is a snapshot.
#[derive(Clone, Debug)]
pub struct Node(pub(crate) Rc<Inode>);

#[derive(Clone, Debug)]
pub(crate) struct Inode {
    pub meta: Meta,
    pub content: Content,
    weight: Weight,
    /// See [`crate::Volume::version`]. It is not saved.
    pub version: u64,
}

/// What a node holds, kept up to date so that nobody has to walk the tree for it.
#[derive(Clone, Copy, Debug, Default)]
struct Weight {
    size: u64,
    space: u64,
    /// The files and folders below the node.
    below: u64,
    files: u64,
    height: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    File(Blob),
    Folder(Page),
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

impl Inode {
    pub fn node(meta: Meta, content: Content) -> Node {
        let mut inode = Self { meta, content, weight: Weight::default(), version: 0 };
        inode.reweigh();
        Node(Rc::new(inode))
    }

    /// Must follow every change.
    pub fn reweigh(&mut self) {
        self.weight = match &self.content {
            Content::File(blob) => {
                let space = blob.len().saturating_mul(self.meta.replication.max(1).into());
                Weight { size: blob.len(), space, below: 0, files: 1, height: 0 }
            }
            Content::Folder(page) => page.entries.iter().fold(Weight::default(), |sum, (_, child)| {
                let (part, is_named) = (child.0.weight, page.level == 0);
                Weight {
                    size: sum.size.saturating_add(part.size),
                    space: sum.space.saturating_add(part.space),
                    below: sum.below.saturating_add(part.below).saturating_add(is_named.into()),
                    files: sum.files.saturating_add(part.files),
                    height: sum.height.max(part.height + usize::from(is_named)),
                }
            }),
        };
    }

    /// Adds, replaces or removes an entry of a folder.
    pub fn set_child(&mut self, name: &str, mut node: Option<Node>) {
        let Content::Folder(page) = &mut self.content else { return };
        page.edit(name, &mut |entries, place| match (place, node.take()) {
            (Ok(at), Some(node)) => entries[at].1 = node,
            (Ok(at), None) => drop(entries.remove(at)),
            (Err(at), Some(node)) => entries.insert(at, (name.into(), node)),
            (Err(_), None) => {}
        });
    }
}

impl Node {
    pub fn file(meta: Meta, blob: Blob) -> Self {
        Inode::node(meta, Content::File(blob))
    }

    /// Of two children with one name, the later stays.
    pub fn folder<N: AsRef<str>>(meta: Meta, children: impl IntoIterator<Item = (N, Node)>) -> Self {
        let mut folder = Inode::node(meta, Content::Folder(Page::default()));
        children.into_iter().for_each(|(name, child)| folder.set_child(name.as_ref(), Some(child)));
        folder
    }

    /// Adds, replaces or removes an entry of a folder. Its clones stay as they were.
    pub fn set_child(&mut self, name: &str, node: Option<Node>) {
        let inode = Rc::make_mut(&mut self.0);
        inode.set_child(name, node);
        inode.reweigh();
    }

    pub fn meta(&self) -> &Meta {
        &self.0.meta
    }

    /// A file's length, or the lengths of all the files below a folder.
    pub fn size(&self) -> u64 {
        self.0.weight.size
    }

    /// The same with each file's replicas.
    pub fn space(&self) -> u64 {
        self.0.weight.space
    }

    /// This node and all the files and folders below it.
    pub fn count(&self) -> u64 {
        self.0.weight.below.saturating_add(1)
    }

    /// The files at or below this node.
    pub fn files(&self) -> u64 {
        self.0.weight.files
    }

    pub fn is_folder(&self) -> bool {
        self.page().is_some()
    }

    /// `None` for a folder.
    pub fn blob(&self) -> Option<&Blob> {
        match &self.0.content {
            Content::File(blob) => Some(blob),
            Content::Folder(_) => None,
        }
    }

    pub fn child(&self, name: &str) -> Option<&Node> {
        self.page()?.get(name)
    }

    /// A folder's entries, in byte order of their names. A file has none.
    pub fn children(&self) -> impl Iterator<Item = (&str, &Node)> {
        self.children_from("")
    }

    /// Those whose names start with `prefix`.
    pub fn children_with<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a Node)> {
        self.children_from(prefix).take_while(move |(name, _)| name.starts_with(prefix))
    }

    /// Those whose names do not come before `first`.
    pub fn children_from<'a>(&'a self, first: &str) -> impl Iterator<Item = (&'a str, &'a Node)> + use<'a> {
        const NONE: &Page = &Page { level: 0, entries: Vec::new() };
        self.page().unwrap_or(NONE).iter(first)
    }

    /// The nameless folders among which a large folder's entries are divided. Other nodes have none.
    pub fn pages(&self) -> impl Iterator<Item = &Node> {
        let count = self.page().filter(|page| page.level > 0).map_or(0, |page| page.entries.len());
        self.entries()[..count].iter().map(|(_, page)| page)
    }

    /// Whether one is a clone of the other, with no write since.
    pub fn is_same(&self, other: &Node) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    /// The names in the longest path below this node.
    pub fn height(&self) -> usize {
        self.0.weight.height
    }

    pub(crate) fn page(&self) -> Option<&Page> {
        match &self.0.content {
            Content::File(_) => None,
            Content::Folder(page) => Some(page),
        }
    }

    /// The nodes that this one holds directly: its pages, or else its children.
    pub(crate) fn entries(&self) -> &[Entry] {
        self.page().map_or(&[], |page| &page.entries)
    }
}
