//! What a student has done, as it is kept in the workspace's journal, where Undo and `rm` do not reach.
//!
//! ```text
//! /lesson/progress                  a version byte, then `Progress`
//! /lesson/origin                    the machine after the lab's set-up
//! /lesson/steps/STEP/state          the machine when the step was met
//! /lesson/steps/STEP/queries/CHECK  the machine when the query was made
//! ```
//!
//! The snapshots are evidence: with the commands in `Progress`, they let a step be judged again at any later time.

use std::collections::BTreeMap;

use fs::Volume;
use messages::lesson::Standing;
use sandbox::Snapshot;
use serde::{Deserialize, Serialize};

use crate::Error;

const VERSION: u8 = 1;
const PROGRESS: &str = "/lesson/progress";
const ORIGIN: &str = "/lesson/origin";

/// It is stored, so fields keep their order. Everything is by id, so it outlives a change to the pack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The step that is shown. `None` is the end of the lab.
    pub position: Option<String>,
    pub steps: BTreeMap<String, StepProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepProgress {
    pub standing: Standing,
    /// The command that met each query check.
    pub queries: BTreeMap<String, String>,
    /// The choice made in each prediction.
    pub choices: BTreeMap<String, u32>,
    pub hints: u32,
    pub answer_shown: bool,
}

impl Progress {
    /// `None` in a fresh workspace.
    pub fn load(journal: &Volume) -> Result<Option<Self>, Error> {
        let Ok(bytes) = journal.read(PROGRESS).map(|blob| blob.to_vec()) else { return Ok(None) };
        let progress = bytes.strip_prefix(&[VERSION]).and_then(|bytes| postcard::from_bytes(bytes).ok());
        progress.map(Some).ok_or_else(|| Error::new("the saved progress is damaged, or from a newer biglab"))
    }

    pub fn save(&self, journal: &Volume) {
        let bytes = postcard::to_extend(self, vec![VERSION]).expect("progress has nothing that postcard refuses");
        put(journal, PROGRESS, fs::Node::file(journal.new_meta(), bytes.into()));
    }

    pub fn of(&self, step: &str) -> &StepProgress {
        static UNTOUCHED: StepProgress = StepProgress {
            standing: Standing::Open,
            queries: BTreeMap::new(),
            choices: BTreeMap::new(),
            hints: 0,
            answer_shown: false,
        };
        self.steps.get(step).unwrap_or(&UNTOUCHED)
    }

    pub fn of_mut(&mut self, step: &str) -> &mut StepProgress {
        self.steps.entry(step.into()).or_default()
    }
}

/// Keeps progress that cannot be read from being overwritten.
pub fn set_aside(journal: &Volume) {
    journal.rename(PROGRESS, "/lesson/unread").expect("the file was just read");
}

pub fn keep_origin(journal: &Volume, snapshot: &Snapshot) {
    put(journal, ORIGIN, snapshot.node().clone());
}

pub fn origin(journal: &Volume) -> Option<Snapshot> {
    Snapshot::from_node(journal.get(ORIGIN).ok()?)
}

pub fn keep_state(journal: &Volume, step: &str, snapshot: &Snapshot) {
    put(journal, &format!("/lesson/steps/{step}/state"), snapshot.node().clone());
}

pub fn keep_query(journal: &Volume, step: &str, check: &str, snapshot: &Snapshot) {
    put(journal, &format!("/lesson/steps/{step}/queries/{check}"), snapshot.node().clone());
}

pub fn forget_evidence(journal: &Volume, step: &str) {
    // A step may have none yet.
    journal.remove(&format!("/lesson/steps/{step}")).ok();
}

fn put(journal: &Volume, path: &str, node: fs::Node) {
    let linked = journal.create_folders(fs::path::split(path).0).and_then(|()| journal.link(path, node));
    linked.expect("the journal is never full, and ids are plain names");
}
