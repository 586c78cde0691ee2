//! The Job view.

use crate::{cluster::Caption, files::Place};
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

pub use protocol::job::Counter;

/// The pixels of a row of the picture, and of a box's title.
pub const ROW: u32 = 22;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Query {
    /// The number of the job to show. If there is none such, the latest.
    pub job: Option<u32>,
    /// The job that the other choices were made in. In any other they do not count.
    pub chosen_in: u32,
    /// The record to follow: one with this text, or else the one with this id.
    pub find: String,
    pub follow: Option<u32>,
    pub shows_all: bool,
    /// `follow` is among the records that a search of the whole job found.
    pub is_traced: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub caption: Caption,
    /// What this answers, for the page to vary.
    pub query: Query,
    /// Each job's number and name, latest first.
    pub recent: Vec<(u32, String)>,
    /// The jobs of this one's statement, if it comes from Pig or Hive: the number, if it has run, a title and its duty.
    pub plan: Vec<(Option<u32>, String, String)>,
    pub columns: Vec<Column>,
    pub height: u32,
    /// Whether the picture leaves out some of the sample.
    pub has_more: bool,
    /// Whether the job would keep more records if it ran now.
    pub is_brief: bool,
    /// Whether a search of the whole job could find more of the text than the sample has.
    pub can_trace: bool,
    /// What is followed, and the limits to that.
    pub following: Caption,
    pub story: Vec<Sentence>,
    pub totals: Vec<String>,
    /// The records of each reducer, or of the busiest ones, and what they tell.
    pub loads: Vec<(u32, u64)>,
    pub skew: String,
    pub attempts: Vec<Attempt>,
    /// What a fault's button does.
    pub faults: String,
    pub counters: Vec<Counter>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub title: String,
    pub note: String,
    pub lanes: Vec<Lane>,
    /// The lines to the next column, as SVG paths 10 wide: the plain ones, and the followed ones.
    pub lines: [String; 2],
}

/// The box for one task's records.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lane {
    pub title: String,
    pub top: u32,
    pub rows: Vec<Row>,
    /// The records that are not shown.
    pub more: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub id: u32,
    pub key: String,
    pub value: String,
    pub is_followed: bool,
}

/// What one stage did to the followed record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sentence {
    pub stage: String,
    pub text: String,
    pub source: Option<Source>,
}

/// The line of a program that wrote a record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub line: u32,
    pub text: String,
    /// The file, if it still has that line there.
    pub place: Option<Place>,
    pub label: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// The attempt, its records in and out, and its time.
    pub cells: [String; 4],
    /// `succeeded`, `failed` or `killed`.
    pub result: String,
    /// Its split, why it ended and what it printed.
    pub split: String,
    pub log: String,
    /// Each button's label and command.
    pub faults: Vec<(String, String)>,
}
