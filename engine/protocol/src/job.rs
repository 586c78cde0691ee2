//! What is known of recent jobs. A [`Job`] is stored too, so variants and fields keep their order.

use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

/// The group of the counters that say how many records passed each phase.
pub const FRAMEWORK: &str = "Map-Reduce Framework";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// Counts every job of the workspace, from 1.
    pub number: u32,
    pub id: String,
    pub name: String,
    pub user: String,
    pub state: State,
    /// Milliseconds since 1970.
    pub started: u64,
    pub finished: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    #[default]
    Running,
    Succeeded,
    Failed,
    Killed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub summary: Summary,
    pub input: String,
    pub output: String,
    pub maps: Progress,
    pub reduces: Progress,
    /// In the order in which they ran.
    pub attempts: Vec<Attempt>,
    /// How many more there were.
    pub omitted: u32,
    /// In the order in which they are printed.
    pub counters: Vec<Counter>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub done: u32,
    pub tasks: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// What follows the job's id, such as `m_000002_0`.
    pub name: String,
    /// A map task's split.
    pub split: String,
    pub records_in: u64,
    pub records_out: u64,
    /// The exception, if it failed.
    pub failure: Option<String>,
    /// The end of what it printed.
    pub log: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counter {
    pub group: String,
    pub name: String,
    pub value: i64,
}

impl State {
    /// As Hadoop prints it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Running => "RUNNING",
            Self::Succeeded => "SUCCEEDED",
            Self::Failed => "FAILED",
            Self::Killed => "KILLED",
        }
    }
}
