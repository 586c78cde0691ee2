//! A query's result as data, so that a lesson can judge it without reading printed text.

use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub query: Query,
    pub table: String,
    /// The rows returned or counted.
    pub rows: u64,
    /// The first [`Answer::MAX_CELLS`] cells, as returned.
    pub cells: Vec<AnswerCell>,
    /// There were more cells than that.
    pub truncated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Query {
    Get,
    Scan,
    Count,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AnswerCell {
    pub row: Vec<u8>,
    pub family: Vec<u8>,
    pub qualifier: Vec<u8>,
    pub timestamp: i64,
    pub value: Vec<u8>,
}

impl Answer {
    pub const MAX_CELLS: usize = 2000;

    pub fn new(query: Query, table: impl Into<String>) -> Self {
        Self { query, table: table.into(), rows: 0, cells: Vec::new(), truncated: false }
    }

    /// Adds a cell while there is room. It is built only then.
    pub fn push(&mut self, cell: impl FnOnce() -> AnswerCell) {
        self.truncated = self.cells.len() == Self::MAX_CELLS;
        if !self.truncated {
            self.cells.push(cell());
        }
    }
}
