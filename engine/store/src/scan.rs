//! What a read asks for. A get is a scan of one row.

use crate::{Error, Filter, Result};
use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    vec::Vec,
};
use core::ops::{Bound, Range};

/// HBase's `Scan` and `Get`. The default reads the newest version of everything.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Scan {
    /// Where reading begins, which in a reversed scan is the high end. Empty is the table's edge.
    pub start: Vec<u8>,
    pub include_start: bool,
    /// Empty is the table's other edge. A scan that stops where it starts reads that row.
    pub stop: Vec<u8>,
    pub include_stop: bool,
    pub reversed: bool,
    /// Qualifiers by family. No families means all of them, and so does no qualifiers.
    pub columns: BTreeMap<Vec<u8>, BTreeSet<Vec<u8>>>,
    pub time_range: Range<i64>,
    /// The versions of each column to return, at most.
    pub versions: u32,
    /// Returns tombstones, and the cells that they hide.
    pub raw: bool,
    pub filter: Option<Filter>,
    /// The rows to return, at most.
    pub limit: Option<u64>,
    /// Hands out each row in parts of at most so many cells.
    pub batch: Option<usize>,
}

impl Default for Scan {
    fn default() -> Self {
        Self {
            start: Vec::new(),
            include_start: true,
            stop: Vec::new(),
            include_stop: false,
            reversed: false,
            columns: BTreeMap::new(),
            time_range: 0..i64::MAX,
            versions: 1,
            raw: false,
            filter: None,
            limit: None,
            batch: None,
        }
    }
}

impl Scan {
    /// A get.
    pub fn row(row: &[u8]) -> Self {
        Self { start: row.into(), stop: row.into(), ..Self::default() }
    }

    /// Sets start and stop so that they enclose the rows with this prefix, in a forward scan.
    pub fn set_prefix(&mut self, prefix: &[u8]) -> &mut Self {
        (self.start, self.stop) = (prefix.into(), prefix.into());
        while self.stop.pop_if(|last| *last == u8::MAX).is_some() {}
        if let Some(last) = self.stop.last_mut() {
            *last += 1;
        }
        self
    }

    /// Asks for a whole family, whichever of its columns were named before.
    pub fn add_family(&mut self, family: &[u8]) -> &mut Self {
        self.columns.insert(family.into(), BTreeSet::new());
        self
    }

    /// Asks for a column. As in HBase, that narrows a family that was asked for whole.
    pub fn add_column(&mut self, family: &[u8], qualifier: &[u8]) -> &mut Self {
        self.columns.entry(family.into()).or_default().insert(qualifier.into());
        self
    }

    pub fn set_timestamp(&mut self, timestamp: i64) -> &mut Self {
        self.time_range = timestamp..timestamp.saturating_add(1);
        self
    }

    /// What can be found wrong without looking at the table.
    pub fn check(&self) -> Result<()> {
        let Range { start, end } = self.time_range;
        if start < 0 || end < 0 {
            Err(Error::illegal(format!("Timestamp cannot be negative. minStamp:{start}, maxStamp:{end}")))
        } else if end < start {
            Err(Error::illegal("maxStamp is smaller than minStamp"))
        } else if self.raw && self.columns.values().any(|qualifiers| !qualifiers.is_empty()) {
            Err(Error::refused("Cannot specify any column for a raw scan"))
        } else {
            Ok(())
        }
    }

    pub(crate) fn reads_family(&self, family: &[u8]) -> bool {
        self.columns.is_empty() || self.columns.contains_key(family)
    }

    /// `None` if the whole family is read.
    pub(crate) fn qualifiers(&self, family: &[u8]) -> Option<&BTreeSet<Vec<u8>>> {
        self.columns.get(family).filter(|qualifiers| !qualifiers.is_empty())
    }

    pub(crate) fn only_row(&self) -> Option<&[u8]> {
        (!self.start.is_empty() && self.start == self.stop).then_some(&self.start)
    }

    pub(crate) fn rows(&self) -> Rows<'_> {
        let start = bound(&self.start, self.include_start);
        let stop = bound(&self.stop, self.include_stop || self.only_row().is_some());
        if self.reversed { Rows { low: stop, high: start } } else { Rows { low: start, high: stop } }
    }
}

/// HBase writes an open end as the empty key.
pub(crate) fn bound(row: &[u8], is_included: bool) -> Bound<&[u8]> {
    match (row, is_included) {
        ([], _) => Bound::Unbounded,
        (_, true) => Bound::Included(row),
        (_, false) => Bound::Excluded(row),
    }
}

/// A range of row keys.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    pub low: Bound<&'a [u8]>,
    pub high: Bound<&'a [u8]>,
}

impl<'a> Rows<'a> {
    pub fn starts_after(&self, row: &[u8]) -> bool {
        match self.low {
            Bound::Included(low) => row < low,
            Bound::Excluded(low) => row <= low,
            Bound::Unbounded => false,
        }
    }

    pub fn ends_before(&self, row: &[u8]) -> bool {
        match self.high {
            Bound::Included(high) => row > high,
            Bound::Excluded(high) => row >= high,
            Bound::Unbounded => false,
        }
    }

    /// The rows that are in both ranges.
    pub fn and(mut self, other: Rows<'a>) -> Self {
        if let Bound::Included(low) | Bound::Excluded(low) = other.low
            && !self.starts_after(low)
        {
            self.low = other.low;
        }
        if let Bound::Included(high) | Bound::Excluded(high) = other.high
            && !self.ends_before(high)
        {
            self.high = other.high;
        }
        self
    }
}
