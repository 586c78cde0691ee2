//! HDFS: one tree of names, kept by the name node, over blocks that lie on data nodes.
//!
//! A [`Client`] is what Hadoop calls a `FileSystem`. It takes a [`Path`] to HDFS or to the local disk, checks what the
//! name node would check, and fails with Hadoop's own [`Error`]s. The commands `hdfs dfs`, `fsck` and `dfsadmin` are
//! written on top of it, as are jobs.
//!
//! The bytes of a file are kept once, however many replicas it has: [`blocks`] only keeps track of where they would be.
//! This crate knows nothing of jobs or tables.

#![no_std]
extern crate alloc;

mod admin;
mod attributes;
pub mod blocks;
mod checksum;
mod client;
mod error;
mod fsck;
mod glob;
mod hints;
pub mod name_node;
mod options;
mod path;
mod permission;
mod report;
mod shell;
mod snapshot;
mod text;

pub use admin::{dfsadmin, getconf, space};
pub use blocks::Block;
pub use checksum::checksum;
pub use client::{Client, Status};
pub use error::{Error, Kind};
pub use fsck::fsck;
pub use options::{generic_options, parse_size};
pub use path::Path;
pub use permission::mode_text;
pub use shell::{Decode, shell};
pub use snapshot::{ls_snapshottable_dir, snapshot_diff};
pub use text::{quote, time};
