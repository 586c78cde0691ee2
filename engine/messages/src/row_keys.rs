//! The Row keys view: which keys were busy, and when.

use crate::cluster::Caption;
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Query {
    /// Without a first, the table that was used last.
    pub tables: [Option<String>; 2],
    pub shows_reads: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// What this view answers. A comparison has both of its tables filled in.
    pub query: Query,
    pub tables: Vec<String>,
    /// They share one scale: a line stands for `step` accesses.
    pub maps: Vec<Heatmap>,
    pub step: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Heatmap {
    pub table: String,
    pub caption: Caption,
    pub is_hot: bool,
    pub total: u64,
    /// The totals are exact, but not which keys had them.
    pub is_sample: bool,
    /// Left to right, each with the same number of buckets.
    pub regions: Vec<Span>,
    /// Earliest first: the accesses in each bucket of keys.
    pub lines: Vec<Vec<u64>>,
    /// Of the latest accesses, those to the regions that each server has now.
    pub servers: Vec<(String, u64)>,
}

/// A region, or where there are many, some neighbours.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub start: String,
    pub range: String,
}
