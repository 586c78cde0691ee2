//! HBase: sorted tables that are written by appending and read by merging.
//!
//! A table is cut by row key into regions, each held by one region server. A write is appended to that server's
//! write-ahead log (`wal`) and put in a sorted buffer (`memstore`). A full buffer is flushed to an immutable file
//! (`hfile`). A read merges the buffer with the files (`merge`), and drops what is deleted, expired or one version too
//! many (`matcher`). Compaction does the same to files, to keep them few. A region that grows too large splits, and the
//! master notes that in the table `hbase:meta`.
//!
//! [`HBase`] is the one door. All that it knows is in files under `/hbase`, so it can be rebuilt between any two calls.
//! This crate knows no language but that of filters, and prints nothing.

#![no_std]
extern crate alloc;

mod admin;
mod bloom;
mod bulk;
mod cell;
mod census;
mod client;
mod cluster;
mod disk;
mod error;
mod event;
pub mod fate;
pub mod filter;
mod hfile;
mod inspect;
mod master;
mod matcher;
mod memstore;
mod merge;
mod meta;
mod mutation;
mod names;
mod recovery;
mod region;
mod scan;
mod scanner;
mod schema;
mod server;
mod sizes;
mod snapshot;
mod splitting;
mod store;
pub mod traffic;
mod wal;

pub use bulk::{FileWriter, file_rows};
pub use cell::{Cell, Cells, Kind};
pub use client::{HBase, Target};
pub use error::{Error, Result};
pub use event::{Cause, Event, FlushedStore};
pub use filter::Filter;
pub use inspect::{
    EditSummary, FileSummary, Reference, RegionSummary, RowSample, ServerSummary, StoreSummary, TableSummary,
};
pub use meta::{META, NAMESPACES, Properties};
pub use mutation::Mutation;
pub use names::{ServerName, check_family, split_table_name, table_name};
pub use recovery::Life;
pub use region::RegionInfo;
pub use scan::Scan;
pub use scanner::{Batch, ReadCounts, Scanner};
pub use schema::{Bloom, Family, KeepDeleted, Schema};
pub use sizes::SERVERS;
pub use snapshot::Snapshot;
pub use splitting::SplitAlgorithm;
pub use store::Half;
