//! Refuses a tree that biglab could not have made.
//!
//! Sharing is what makes this necessary: sixty folders, each of which holds the next one twice, take a kilobyte to
//! store and for ever to list. So each node is looked at once, and judged by what it would be with nothing shared.

use super::FileError;
use crate::{Snapshot, snapshot::VOLUMES, workspace::Parts};
use alloc::collections::BTreeSet;
use base::limits::{PATH_DEPTH, VOLUME_BYTES, VOLUME_FILES};
use fs::{Meta, Node};

/// A flush may take a full volume past its limits.
const SLACK: u64 = 2;
/// Undo and a lab's evidence hold many snapshots.
const SNAPSHOTS: u64 = 1 << 10;

pub fn vet(tree: &Node) -> Result<(), FileError> {
    Parts::of(tree)?;
    if !fits(tree, SLACK * SNAPSHOTS) || tree.height() > 2 * PATH_DEPTH {
        return Err(FileError::TooLarge("its files are too many, too large or too deep"));
    }
    check(tree, &mut BTreeSet::new())
}

/// It recurses no deeper than the ledger did in loading the tree.
fn check(node: &Node, seen: &mut BTreeSet<*const Meta>) -> Result<(), FileError> {
    if !seen.insert(core::ptr::from_ref(node.meta())) {
        return Ok(());
    }
    let volumes = Snapshot::from_node(node.clone()).map(|_| VOLUMES).into_iter().flatten();
    let file = Some(node).filter(|node| !node.is_folder());
    if volumes
        .filter_map(|name| node.child(name))
        .chain(file)
        .any(|part| part.height() > PATH_DEPTH || !fits(part, SLACK))
    {
        return Err(FileError::TooLarge("a disk is past its limits"));
    } else if node.pages().next().is_some() {
        return node.pages().try_for_each(|page| check(page, seen));
    }
    for (name, child) in node.children() {
        if matches!(name, "" | "." | "..") || name.contains('/') {
            return Err(FileError::Malformed("a file's name is a path"));
        }
        check(child, seen)?;
    }
    Ok(())
}

fn fits(node: &Node, volumes: u64) -> bool {
    node.size() <= volumes * VOLUME_BYTES && node.count() <= volumes * VOLUME_FILES
}
