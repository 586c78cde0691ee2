//! The Table view: a window of rows as they are stored, with every version and tombstone.

use crate::{cluster::Caption, read_path::Fate};
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

/// The parts into which [`Start::Share`] and [`View::share`] divide a table.
pub const WHOLE: u32 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Query {
    /// The table that `start` and `readings` are for.
    pub table: Option<String>,
    /// Otherwise the view follows the table that was used last.
    pub is_chosen: bool,
    pub start: Start,
    /// For columns that are not read as text. The empty name is the row key's.
    pub readings: Vec<(String, Reading)>,
}

/// The row that the window lies around.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Start {
    /// `\xNN` stands for a byte.
    Row(String),
    Share(u32),
}

impl Default for Start {
    fn default() -> Self {
        Self::Share(0)
    }
}

/// HBase does not know what bytes mean, so the student says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Reading {
    #[default]
    Text,
    Int,
    Long,
    Double,
}

impl Reading {
    pub const ALL: [(Self, &str); 4] =
        [(Self::Text, "text"), (Self::Int, "int"), (Self::Long, "long"), (Self::Double, "double")];
}

impl Query {
    pub fn reading(&self, column: &str) -> Reading {
        self.readings.iter().find(|reading| reading.0 == column).map(|reading| reading.1).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// What this view answers, with its table filled in.
    pub query: Query,
    pub caption: Caption,
    pub tables: Vec<String>,
    /// Those that the window's rows have, as `family:qualifier`.
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
    /// The place in `rows` of the one that was asked for.
    pub anchor: u32,
    /// Whether there are rows before the window, and after it.
    pub has_more: [bool; 2],
    /// How far into the table that row is.
    pub share: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// For [`Start::Row`].
    pub id: String,
    pub key: String,
    /// The range and the server, for the first row of the window in each region.
    pub region: Option<String>,
    /// By column, and then newest first.
    pub cells: Vec<Cell>,
    /// It has more cells than these.
    pub is_cut: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    /// A place in [`View::columns`].
    pub column: u32,
    /// For a tombstone, its kind.
    pub value: String,
    pub timestamp: String,
    pub fate: Fate,
    /// The start of its file's name, unless it is in the memstore.
    pub file: Option<String>,
}
