//! Refuses a tree that biglab could not have made.
//!
//! Sharing is what makes this necessary: sixty folders, each of which holds the next one twice, take a kilobyte to
//! store and for ever to list. So each node is looked at once, and judged by what it would be with nothing shared.

use super::FileError;
use crate::{Snapshot, snapshot::VOLUMES, workspace::Parts};
use alloc::collections::BTreeMap;
use base::limits::{PATH_DEPTH, VOLUME_BYTES, VOLUME_FILES};
use fs::{Meta, Node};

/// A flush may take a full volume past its limits.
const SLACK: u64 = 2;
/// Undo and a lab's evidence hold many snapshots.
const SNAPSHOTS: u64 = 1 << 10;

pub fn vet(tree: &Node) -> Result<(), FileError> {
    Parts::of(tree)?;
    if !fits(tree, SLACK * SNAPSHOTS) || height(tree, &mut BTreeMap::new())? > 2 * PATH_DEPTH {
        return Err(FileError::TooLarge("its files are too many, too large or too deep"));
    }
    Ok(())
}

/// Checks a node on the way to its height. It recurses no deeper than the ledger did in loading the tree.
fn height(node: &Node, known: &mut BTreeMap<*const Meta, usize>) -> Result<usize, FileError> {
    let address = core::ptr::from_ref(node.meta());
    if let Some(height) = known.get(&address) {
        return Ok(*height);
    }
    let (is_snapshot, mut highest) = (Snapshot::from_node(node.clone()).is_some(), 0);
    for (name, child) in node.children() {
        if matches!(name, "" | "." | "..") || name.contains('/') {
            return Err(FileError::Malformed("a file's name is a path"));
        }
        let below = height(child, known)?;
        let is_bounded = !child.is_folder() || is_snapshot && VOLUMES.contains(&name);
        if is_bounded && (below > PATH_DEPTH || !fits(child, SLACK)) {
            return Err(FileError::TooLarge("a disk is past its limits"));
        }
        highest = highest.max(below + 1);
    }
    known.insert(address, highest);
    Ok(highest)
}

fn fits(node: &Node, volumes: u64) -> bool {
    node.size() <= volumes * VOLUME_BYTES && node.count() <= volumes * VOLUME_FILES
}
