//! Pictures of the engine, as bounded summaries for the page to draw.
//!
//! A view only reads. It is made from the engine's present state, so it is right after a reload or an Undo; events
//! add what changed, and the steps that led there.

#![no_std]
extern crate alloc;

mod blocks;
mod cluster;
mod faults;
pub mod files;
mod grid;
mod job;
mod read_path;
mod row_keys;
mod show;
mod tables;
pub mod traffic;

pub use cluster::{Latest, cluster, table_of};
pub use grid::grid;
pub use job::{Traced, job};
pub use read_path::{is_get, read_path};
pub use row_keys::row_keys;
