//! The Read path view: what one get or scan touched, and what became of each cell.

use crate::cluster::Caption;
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Query {
    /// The [`Read::number`] to show. If there is none such, the latest.
    pub read: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub caption: Caption,
    /// Latest first.
    pub reads: Vec<Read>,
    pub shown: u64,
    /// How many regions and files were touched, of how many.
    pub touched: String,
    pub regions: Vec<Region>,
    /// The regions that were read too, and are counted only in `totals`.
    pub omitted: u32,
    pub totals: Vec<(Fate, u64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Read {
    pub number: u64,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    pub range: String,
    pub server: String,
    pub sources: Vec<Source>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub family: String,
    /// The start of the file's name, unless it is the memstore.
    pub file: Option<String>,
    /// Why it was not opened.
    pub skipped: Option<String>,
    /// Its cells in key order, if they are few.
    pub marks: Vec<Fate>,
    pub totals: Vec<(Fate, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fate {
    Returned,
    Older,
    Surplus,
    Tombstone,
    Deleted,
    Expired,
    OtherColumn,
    OtherTime,
    Filtered,
}

impl Fate {
    /// What follows a number of cells.
    pub fn words(self) -> &'static str {
        [
            "returned",
            "older than the versions asked for",
            "beyond the family’s VERSIONS",
            "marking a delete",
            "hidden by a tombstone",
            "past the TTL",
            "in a column not asked for",
            "outside the time range",
            "dropped by the filter",
        ][self as usize]
    }
}
