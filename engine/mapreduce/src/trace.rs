//! A sample of a job's records, and of what became of each. It is stored beside the job's record.
//!
//! The sample starts with the first records that the first mappers read and write. Combiners and reducers then keep
//! what they are given of those, and what they write for it. So every record in the sample can be followed to the
//! output, and a small job's sample is the whole job.
//!
//! ```text
//! Split  "b a"  ─call─  Map  b:1  ─link─  Sort  b:1  ─call─  Reduce  b 2
//! ```

use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

/// This is stored, so fields and variants keep their order.
#[derive(Default, Serialize, Deserialize)]
pub struct Trace {
    pub origin: Origin,
    pub records: Vec<Record>,
    /// From a record to a later one that holds it, by their places.
    pub links: Vec<(u32, u32)>,
    pub lanes: Vec<Lane>,
    /// The calls that wrote more than was kept.
    pub cut_short: Vec<u32>,
    /// The largest group that one combiner got, and that a reducer got: its key, if that can be read, and its size.
    pub heaviest: [(Option<String>, u64); 2],
    /// The lines of Java that wrote records: the file's name, the line's number and its text.
    pub lines: Vec<(String, u32, String)>,
    /// The simulated milliseconds of each recorded attempt.
    pub times: Vec<u64>,
}

/// Where a job came from.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Origin {
    /// The command, its folder and its process.
    pub args: Vec<String>,
    pub cwd: String,
    pub pid: u32,
    /// What each job of a Pig or Hive statement does, and the place of this one.
    pub plan: Vec<String>,
    pub place: u32,
    /// The steps are programs that read all of their input as one stream, so the calls of their output are guesses.
    pub is_streaming: bool,
}

/// What a mapper, a combiner and a reducer read and write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Split,
    Map,
    Spill,
    Combine,
    Sort,
    Reduce,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub stage: Stage,
    pub task: u32,
    /// Shared by what one call of `map` or `reduce` read and wrote.
    pub call: u32,
    /// Both are cut short. A `NullWritable` is empty.
    pub key: String,
    pub value: String,
    /// If it is not 0, this stands for so many records of its call that were not kept.
    pub others: u64,
    /// The key's `hashCode`, if that chose the reducer.
    pub hash: Option<i32>,
    /// A place in [`Trace::lines`].
    pub line: Option<u32>,
}

/// How many records of one stage a task had in all.
#[derive(Serialize, Deserialize)]
pub struct Lane {
    pub stage: Stage,
    pub task: u32,
    pub total: u64,
    /// The part file that holds them.
    pub file: Option<String>,
}

impl Stage {
    pub fn is_read(self) -> bool {
        matches!(self, Self::Split | Self::Spill | Self::Sort)
    }
}

impl Trace {
    /// Whether it has more records than `other`, and all that the mappers read and wrote and the reducers wrote there.
    pub(crate) fn adds_to(&self, other: &Self) -> bool {
        let has = |its: &Record| {
            let is_same = |own: &Record| own.key == its.key && own.value == its.value;
            self.records.iter().any(|own| (own.stage, own.task) == (its.stage, its.task) && is_same(own))
        };
        let is_firm = |record: &&Record| matches!(record.stage, Stage::Split | Stage::Map | Stage::Reduce);
        self.records.len() > other.records.len() && other.records.iter().filter(is_firm).all(has)
    }

    /// Whether each place that it names is there. A saved one may come from anybody.
    pub(crate) fn is_whole(&self) -> bool {
        self.links.iter().all(|&(from, to)| (from.max(to) as usize) < self.records.len())
    }
}
