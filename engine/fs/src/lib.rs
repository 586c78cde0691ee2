//! Files, which are all that biglab saves.
//!
//! A file is a [`Blob`]: a list of slices of shared, immutable chunks. A folder is a [`Node`] that shares its children
//! in the same way. Writing copies only the path from the root to the file, so holding on to an old root *is* a
//! snapshot, and copies, forks and Undo cost next to nothing. A [`Volume`] is a file system over such a tree, and the
//! [`Ledger`] turns the difference between two trees into records to save.
//!
//! This crate knows nothing of programs or tables, nor of where records are kept.

#![no_std]
extern crate alloc;

mod blob;
mod ledger;
mod node;
mod outline;
mod page;
pub mod path;
mod volume;

pub use blob::{Blob, Slice};
pub use ledger::{Commit, Damaged, Ledger, RecordId};
pub use node::{Meta, Node};
pub use outline::Outline;
pub use volume::{Error, Volume};
