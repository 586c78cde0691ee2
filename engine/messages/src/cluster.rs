//! The picture of the cluster: where rows live, and what the last command did to them.
//!
//! Every list here has a limit, so a view costs much the same for ten cells as for a million. Keys come ready to show,
//! and in sentences code stands between backticks.

use alloc::{format, string::String, string::ToString, vec::Vec};
use serde::{Deserialize, Serialize};

/// Up to this many cells or edits are drawn one by one. More become a bar.
pub const MAX_MARKS: u64 = 40;

/// What the student has chosen to look at. A choice that no longer exists is ignored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Query {
    /// The table whose key space is drawn, in place of the last one touched.
    pub table: Option<String>,
    /// The id of the region to open, where regions are tiles.
    pub region: Option<String>,
    /// Opens the region that holds this row. `\xNN` stands for a byte.
    pub row: Option<String>,
    /// Whose cells to list.
    pub source: Option<Source>,
    /// Shows the system tables, and the rows of `hbase:meta`.
    pub system: bool,
}

/// Something that holds cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Memstore { region: String, family: String },
    File { region: String, family: String, file: String },
    Wal { server: String },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// What this view answers, so that the page can tell a new choice from a new command.
    pub query: Query,
    pub caption: Caption,
    /// The tables that can be chosen.
    pub tables: Vec<String>,
    /// The cluster as it is now.
    pub scene: Scene,
    pub story: Option<Story>,
    pub contents: Option<Contents>,
    /// One for each server.
    pub faults: Vec<Fault>,
}

/// A daemon, and the line of bash that kills it or, if it is down, starts it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub host: String,
    pub is_up: bool,
    pub command: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Caption {
    /// What happened.
    pub fact: String,
    /// Why, or what follows from it.
    pub lesson: String,
}

/// The stages that the last command went through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Story {
    /// "split", "put" and so on.
    pub subject: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub name: String,
    /// A sentence on what happens in this step.
    pub lesson: String,
    /// The cluster after this step. The last step has none: it leaves [`View::scene`].
    pub scene: Option<Scene>,
}

/// The cluster at one moment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub keys: Option<KeySpace>,
    pub servers: Vec<Server>,
    /// A client, ZooKeeper and `hbase:meta`, in the order of a lookup, and then the master.
    pub roles: Vec<Role>,
    pub master: Option<Master>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Role {
    pub name: String,
    /// What it asks, knows or does.
    pub note: String,
    pub is_down: bool,
    pub changed: bool,
}

/// All possible row keys of one table, in order, as `hbase:meta` divides them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeySpace {
    pub table: String,
    pub spans: Vec<Span>,
}

/// One region, or several neighbours where there is no room for each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    /// The id, table and server of the first region.
    pub region: String,
    pub table: String,
    pub server: String,
    pub regions: u64,
    pub range: Range,
    /// Stored cells, with old versions and tombstones.
    pub cells: u64,
    /// Some of them are in a memstore.
    pub unflushed: bool,
    /// Only in the key space, and only where there is room.
    pub rows: Option<Rows>,
    pub changed: bool,
    pub selected: bool,
}

/// From `start` up to, but not including, `end`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Range {
    pub start: String,
    pub end: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rows {
    /// Unknown in a large region.
    pub count: Option<u64>,
    /// All of them, or some spread from the first to the last: as many as fit a wide screen, and a narrow one.
    pub wide: Vec<Row>,
    pub narrow: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub key: String,
    /// Rows before this one were left out of the sample.
    pub after_gap: bool,
    /// This one ends the sample, but not the region.
    pub before_rest: bool,
    pub changed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Server {
    pub name: String,
    /// Why it serves nothing, in a word or two.
    pub down: Option<String>,
    pub regions: u64,
    /// The regions that are drawn in full: all of them, unless there are tiles.
    pub open: Vec<Siblings>,
    pub tiles: Vec<Span>,
    pub wal: Wal,
    /// The last command touched it, in any of its steps.
    pub changed: bool,
}

/// A region, or the two daughters of a split for as long as they share files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Siblings {
    pub regions: Vec<Region>,
    pub parent_files: Vec<ParentFile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    pub id: String,
    pub table: String,
    pub range: Range,
    /// Why it serves no reads or writes, in a word or two.
    pub offline: Option<String>,
    pub stores: Vec<Store>,
    /// Families beyond those in `stores`.
    pub more_stores: u64,
    pub changed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Store {
    pub family: String,
    pub memstore: Memstore,
    /// Newest first, as a read meets them.
    pub files: Vec<File>,
    /// Older files beyond those in `files`.
    pub more_files: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memstore {
    pub cells: u64,
    pub changed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    pub cells: u64,
    pub bytes: u64,
    /// It holds no cells itself, but stands for this much of a parent's file.
    pub reference: Option<Part>,
    pub changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Bottom,
    Top,
    Whole,
}

/// A file of a region that is gone, kept for the references to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ParentFile {
    pub family: String,
    pub bytes: u64,
    /// The cells that each reference reaches, in key order.
    pub parts: Vec<(Part, u64)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wal {
    pub edits: u64,
    /// Edits that a crash would have to replay.
    pub unflushed: u64,
    /// For each edit, oldest first, whether it is unflushed. Empty where they are too many.
    pub ticks: Vec<bool>,
    pub changed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Master {
    pub tables: u64,
    /// Each has a row in `hbase:meta`.
    pub regions: u64,
    /// A few of those rows, for the table in focus.
    pub meta: Vec<MetaRow>,
    pub changed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MetaRow {
    pub table: String,
    pub range: Range,
    pub server: String,
}

/// The cells of [`Query::source`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub title: String,
    /// Says how the cells are ordered, and whether these are all.
    pub note: String,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub row: String,
    pub column: String,
    /// As text, since it may not fit a JavaScript number.
    pub timestamp: String,
    /// For a tombstone, its kind.
    pub value: String,
    pub tombstone: bool,
}

impl core::fmt::Display for Range {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(f, "[{}, {})", self.start, self.end)
    }
}

/// "1,200".
pub fn number(n: u64) -> String {
    if n < 1000 { n.to_string() } else { format!("{},{:03}", number(n / 1000), n % 1000) }
}

/// "1 cell", "1,200 cells".
pub fn count(n: u64, noun: &str) -> String {
    format!("{} {noun}{}", number(n), if n == 1 { "" } else { "s" })
}

/// "512 B", "2.1 KB".
pub fn size(bytes: u64) -> String {
    let units = [(1 << 30, "GB"), (1 << 20, "MB"), (1 << 10, "KB")];
    match units.into_iter().find(|&(unit, _)| bytes >= unit) {
        Some((unit, name)) => format!("{}.{} {name}", bytes / unit, bytes % unit * 10 / unit),
        None => format!("{bytes} B"),
    }
}
