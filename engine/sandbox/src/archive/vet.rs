//! Refuses a tree that biglab could not have made.
//!
//! Sharing is what makes this necessary: sixty folders, each of which holds the next one twice, take a kilobyte to
//! store and for ever to list. So each node is measured once, by its address, for what it would be with nothing shared.

use super::FileError;
use crate::{Snapshot, snapshot::VOLUMES, workspace::Parts};
use alloc::collections::BTreeMap;
use base::limits::{PATH_DEPTH, VOLUME_BYTES};
use fs::{Meta, Node};

/// A flush may take a full volume past its limit.
const BYTES: u64 = 2 * VOLUME_BYTES;
const NODES_IN_VOLUME: u64 = 1 << 24;
/// Undo and a lab's evidence hold many snapshots.
const SNAPSHOTS: u64 = 1 << 10;

#[derive(Clone, Copy)]
struct Extent {
    nodes: u64,
    height: usize,
}

pub fn vet(tree: &Node) -> Result<(), FileError> {
    Parts::of(tree)?;
    measure(tree, &mut BTreeMap::new()).map(drop)
}

/// It recurses no deeper than the ledger did in loading the tree.
fn measure(node: &Node, known: &mut BTreeMap<*const Meta, Extent>) -> Result<Extent, FileError> {
    let address = core::ptr::from_ref(node.meta());
    if let Some(extent) = known.get(&address) {
        return Ok(*extent);
    }
    let is_snapshot = Snapshot::from_node(node.clone()).is_some();
    let mut extent = Extent { nodes: 1, height: 0 };
    for (name, child) in node.children() {
        if matches!(name, "" | "." | "..") || name.contains('/') {
            return Err(FileError::Malformed("a file's name is a path"));
        }
        let Extent { nodes, height } = measure(child, known)?;
        let is_too_much = nodes > NODES_IN_VOLUME || child.size() > BYTES || height > PATH_DEPTH;
        if is_snapshot && VOLUMES.contains(&name) && is_too_much {
            return Err(FileError::TooLarge("a disk is past its limits"));
        }
        extent = Extent { nodes: extent.nodes + nodes, height: extent.height.max(height + 1) };
        if extent.nodes > NODES_IN_VOLUME * SNAPSHOTS || extent.height > 2 * PATH_DEPTH {
            return Err(FileError::TooLarge("it has too many files"));
        }
    }
    if node.size() > if node.is_folder() { BYTES * SNAPSHOTS } else { BYTES } {
        return Err(FileError::TooLarge("its files are too large"));
    }
    known.insert(address, extent);
    Ok(extent)
}
