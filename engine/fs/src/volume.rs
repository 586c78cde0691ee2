//! A file system: a tree of nodes that changes by copying paths.

use crate::{
    Blob, Meta, Node,
    node::{Content, Inode},
    path,
};
use alloc::rc::Rc;
use base::{Clock, limits};
use core::{cell::RefCell, ops::Range};

/// The texts are the ones that Linux tools print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("No such file or directory")]
    NotFound,
    #[error("File exists")]
    Exists,
    #[error("Not a directory")]
    NotAFolder,
    #[error("Is a directory")]
    IsAFolder,
    /// Removing the root, or moving a folder into itself.
    #[error("Invalid argument")]
    Invalid,
    /// A name or a path is past its limit.
    #[error("File name too long")]
    TooDeep,
    #[error("No space left on device")]
    Full,
}

/// A handle: clones see the same files. Paths are absolute, and a call that fails changes nothing.
#[derive(Clone, Debug)]
pub struct Volume {
    tree: Rc<RefCell<Tree>>,
    clock: Clock,
    /// What a new file gets.
    defaults: Rc<Meta>,
    capacity: u64,
}

#[derive(Debug)]
struct Tree {
    root: Node,
    edits: u64,
}

impl Volume {
    /// An empty volume whose new files get `defaults`.
    pub fn new(clock: Clock, defaults: Meta) -> Self {
        let root = empty_folder(Meta { modified: clock.now(), ..defaults.clone() });
        let tree = Rc::new(RefCell::new(Tree { root, edits: 0 }));
        Self { tree, clock, defaults: defaults.into(), capacity: limits::VOLUME_BYTES }
    }

    /// The same files, through a handle whose new files get other defaults.
    pub fn with_defaults(&self, defaults: Meta) -> Self {
        Self { defaults: defaults.into(), ..self.clone() }
    }

    /// The same files, through a handle that refuses to grow them past `capacity` bytes.
    pub fn with_capacity(&self, capacity: u64) -> Self {
        Self { capacity, ..self.clone() }
    }

    /// A handle that is never full, for work that must not stop half way, such as a flush.
    pub fn unlimited(&self) -> Self {
        self.with_capacity(u64::MAX)
    }

    /// The bytes that still fit. None do once no file does.
    pub fn room(&self) -> u64 {
        if self.room_for_files() == 0 { 0 } else { self.capacity.saturating_sub(self.tree.borrow().root.size()) }
    }

    fn room_for_files(&self) -> u64 {
        let most = if self.capacity == u64::MAX { u64::MAX } else { limits::VOLUME_FILES };
        most.saturating_sub(self.tree.borrow().root.count())
    }

    fn is_too_long(&self, name: &str) -> bool {
        name.len() > limits::NAME_BYTES && self.capacity != u64::MAX
    }

    /// A snapshot of everything.
    pub fn root(&self) -> Node {
        self.tree.borrow().root.clone()
    }

    pub fn restore(&self, root: Node) {
        self.tree.borrow_mut().root = root;
    }

    /// A snapshot of what is at `path`. Drop it soon if you go on to append there, since it forces a new chunk.
    pub fn get(&self, path: &str) -> Result<Node, Error> {
        let tree = self.tree.borrow();
        let mut node = &tree.root;
        for name in path::names(path) {
            node = node.child(name).ok_or(if node.is_folder() { Error::NotFound } else { Error::NotAFolder })?;
        }
        Ok(node.clone())
    }

    pub fn exists(&self, path: &str) -> bool {
        self.get(path).is_ok()
    }

    /// A number that changes with every write at or below `path`. It says nothing across a [`Self::restore`].
    pub fn version(&self, path: &str) -> Option<u64> {
        self.get(path).ok().map(|node| node.0.version)
    }

    pub fn read(&self, path: &str) -> Result<Blob, Error> {
        self.get(path)?.blob().cloned().ok_or(Error::IsAFolder)
    }

    /// Creates a file in a folder that exists, or replaces a file's bytes.
    pub fn write(&self, path: &str, blob: Blob) -> Result<(), Error> {
        let meta = match self.get(path) {
            Ok(node) if node.is_folder() => return Err(Error::IsAFolder),
            Ok(node) => Meta { modified: self.clock.now(), blocks: 0..0, replicas: None, ..node.meta().clone() },
            Err(_) => self.new_meta(),
        };
        self.link(path, Node::file(meta, blob))
    }

    /// Adds to a file, which is created if it is missing.
    pub fn append(&self, path: &str, bytes: &[u8]) -> Result<(), Error> {
        match self.get(path).map(|node| node.is_folder()) {
            Ok(true) => Err(Error::IsAFolder),
            Ok(false) if bytes.len() as u64 > self.room() => Err(Error::Full),
            Ok(false) => {
                self.edit(path, |inode| {
                    if let Content::File(blob) = &mut inode.content {
                        blob.append(bytes);
                        inode.meta.modified = self.clock.now();
                    }
                });
                Ok(())
            }
            Err(_) => self.write(path, bytes.to_vec().into()),
        }
    }

    /// Creates one folder, in a folder that exists.
    pub fn create_folder(&self, path: &str) -> Result<(), Error> {
        if self.exists(path) {
            return Err(Error::Exists);
        }
        self.link(path, empty_folder(self.new_meta()))
    }

    /// Like `mkdir -p`.
    pub fn create_folders(&self, path: &str) -> Result<(), Error> {
        match self.get(path) {
            Ok(node) if node.is_folder() => Ok(()),
            Ok(_) => Err(Error::Exists),
            Err(Error::NotFound) if path::names(path).count() > limits::PATH_DEPTH => Err(Error::TooDeep),
            Err(Error::NotFound) => self.create_folders(path::split(path).0).and_then(|()| self.create_folder(path)),
            Err(error) => Err(error),
        }
    }

    /// Puts a file or a whole folder at `path`, in place of whatever is there. No bytes are copied.
    pub fn link(&self, path: &str, node: Node) -> Result<(), Error> {
        let (folder, name) = path::split(path);
        let (old_size, old_count) = self.get(path).map_or((0, 0), |old| (old.size(), old.count()));
        if name.is_empty() {
            return Err(Error::Invalid);
        } else if !self.get(folder)?.is_folder() {
            return Err(Error::NotAFolder);
        } else if path::names(path).count() + node.height() > limits::PATH_DEPTH || self.is_too_long(name) {
            return Err(Error::TooDeep);
        } else if node.size().saturating_sub(old_size) > self.room()
            || node.count().saturating_sub(old_count) > self.room_for_files()
        {
            return Err(Error::Full);
        }
        let Meta { block_size, blocks, .. } = node.meta();
        let is_new = *block_size > 0 && blocks.is_empty();
        let numbers = is_new.then(|| self.number_blocks(node.size().div_ceil(*block_size).max(1) as u32));
        self.set_entry(folder, name, Some(node));
        self.edit(path, |inode| inode.meta.blocks = numbers.unwrap_or(inode.meta.blocks.clone()));
        Ok(())
    }

    /// Removes a file, or a folder with everything in it.
    pub fn remove(&self, path: &str) -> Result<(), Error> {
        self.get(path)?;
        match path::split(path) {
            (_, "") => return Err(Error::Invalid),
            (folder, name) => self.set_entry(folder, name, None),
        }
        Ok(())
    }

    /// Moves a file or a folder to `to`, in place of whatever is there.
    pub fn rename(&self, from: &str, to: &str) -> Result<(), Error> {
        let node = self.get(from)?;
        if path::is_inside(to, from) || path::is_inside(from, to) {
            return Err(Error::Invalid);
        } else if self.is_too_long(path::split(to).1) {
            return Err(Error::TooDeep);
        }
        self.unlimited().link(to, node)?;
        self.remove(from)
    }

    pub fn set_meta(&self, path: &str, change: impl FnOnce(&mut Meta)) -> Result<(), Error> {
        self.get(path)?;
        self.edit(path, |inode| change(&mut inode.meta));
        Ok(())
    }

    /// What a file made now would get.
    pub fn new_meta(&self) -> Meta {
        Meta { modified: self.clock.now(), ..Meta::clone(&self.defaults) }
    }

    fn number_blocks(&self, count: u32) -> Range<u32> {
        let first = self.tree.borrow().root.meta().blocks.end;
        let end = first.saturating_add(count);
        self.edit("/", |root| root.meta.blocks.end = end);
        first..end
    }

    fn set_entry(&self, folder: &str, name: &str, node: Option<Node>) {
        let (was_there, is_there) = (self.get(folder).is_ok_and(|folder| folder.child(name).is_some()), node.is_some());
        self.edit(folder, |inode| {
            inode.set_child(name, node);
            if is_there != was_there {
                inode.meta.modified = self.clock.now();
            }
        });
    }

    /// Changes the node at `path`, which must exist. Nodes on the way that a snapshot shares are copied first.
    fn edit(&self, path: &str, change: impl FnOnce(&mut Inode)) {
        fn descend(
            node: &mut Node,
            names: &mut dyn Iterator<Item = &str>,
            version: u64,
            change: &mut dyn FnMut(&mut Inode),
        ) {
            let inode = Rc::make_mut(&mut node.0);
            inode.version = version;
            match (names.next(), &mut inode.content) {
                (None, _) => change(inode),
                (Some(name), Content::Folder(page)) => page.edit(name, &mut |entries, place| {
                    if let Ok(at) = place {
                        descend(&mut entries[at].1, names, version, change);
                    }
                }),
                (Some(_), Content::File(_)) => {}
            }
            inode.reweigh();
        }
        let (tree, mut change) = (&mut *self.tree.borrow_mut(), Some(change));
        tree.edits += 1;
        descend(&mut tree.root, &mut path::names(path), tree.edits, &mut |inode| {
            change.take().into_iter().for_each(|change| change(inode))
        });
    }
}

fn empty_folder(file: Meta) -> Node {
    // Whoever may read a file may enter a folder.
    let mode = file.mode | (file.mode & 0o444) >> 2;
    Node::folder::<&str>(Meta { mode, replication: 0, block_size: 0, ..file }, [])
}
