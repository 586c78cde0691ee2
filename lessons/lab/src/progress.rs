//! What a student has done, as it is kept in the workspace's journal, where Undo and `rm` do not reach.
//!
//! ```text
//! /lesson/progress          a version byte, then `Progress`
//! /lesson/moments/NUMBER/   a piece of evidence; see `moment`
//! ```
//!
//! The verdicts in here drive the checklist. Marking reads them only as advice on which moments to try first.

use fs::Volume;
use messages::{Language, lesson::Standing};
use sandbox::Snapshot;
use serde::{Deserialize, Serialize};

use crate::{
    Error,
    moment::{self, About, Moment},
    pairs::Pairs,
};

const VERSION: u8 = 2;
const PROGRESS: &str = "/lesson/progress";
/// The moments that are kept although no check points to them.
const MAX_TRAIL: usize = 120;

/// It is stored, so fields keep their order. Everything is by id, so it outlives a change to the pack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The step that is shown. `None` is the end of the lab.
    pub position: Option<String>,
    pub steps: Pairs<String, StepProgress>,
    /// The id for which the data was drawn.
    pub student: String,
    /// Of the pack.
    pub version: String,
    /// The answer to each question.
    pub written: Pairs<String, String>,
    /// The number of the next moment.
    pub moments: u32,
    /// Earliest first.
    pub trail: Vec<Footprint>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepProgress {
    pub standing: Standing,
    /// The moment at which the checks on the state held.
    pub state: Option<u32>,
    /// The moment that met each query, output and program.
    pub met: Pairs<String, u32>,
    /// The latest that failed to.
    pub missed: Pairs<String, u32>,
    /// The choice made in each prediction.
    pub choices: Pairs<String, u32>,
    /// Moments before this one were taken back by a reset.
    pub since: u32,
    /// From this moment on, the step's data is what catching up made.
    pub supplied: Option<u32>,
    pub hints: u32,
    pub answer_shown: bool,
    pub catch_ups: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Footprint {
    pub moment: u32,
    /// The step that was shown.
    pub step: Option<String>,
    /// The command changed something, and the next was of the same kind, as in a row of puts.
    pub is_dull: bool,
}

impl Progress {
    /// `None` in a fresh workspace. Progress of an older version is brought up to date, in `journal` too.
    pub fn load(journal: &Volume, now: u64) -> Result<Option<Self>, Error> {
        let Ok(bytes) = journal.read(PROGRESS).map(|blob| blob.to_vec()) else { return Ok(None) };
        let progress = match bytes.split_first() {
            Some((&VERSION, bytes)) => postcard::from_bytes(bytes).ok(),
            Some((1, bytes)) => Self::from_first_version(bytes, journal, now),
            _ => None,
        };
        progress.map(Some).ok_or_else(|| Error::new("the saved progress is damaged, or from a newer biglab"))
    }

    /// Version 1 kept each query's command here, and snapshots under `/lesson/steps`.
    fn from_first_version(bytes: &[u8], journal: &Volume, time: u64) -> Option<Self> {
        type Step = (Standing, Pairs<String, String>, Pairs<String, u32>, u32, bool);
        let (position, steps): (Option<String>, Vec<(String, Step)>) = postcard::from_bytes(bytes).ok()?;
        let mut progress = Self { position, ..Self::default() };
        for (id, (standing, queries, choices, hints, answer_shown)) in steps {
            let mut adopt = |name: &str, command: String| {
                let after = Snapshot::from_node(journal.get(&format!("/lesson/steps/{id}/{name}")).ok()?)?;
                let language = if command.contains("hbase shell") { Language::Bash } else { Language::HBase };
                let about = About { has_result: !command.is_empty(), command, language, time, unsupported: None };
                Some(progress.keep(journal, &Moment { about, before: after.clone(), after }))
            };
            let (state, mut met) = (adopt("state", String::new()), Pairs(Vec::new()));
            for (check, command) in queries.0 {
                met.0.extend(adopt(&format!("queries/{check}"), command).map(|moment| (check, moment)));
            }
            let supplied = (standing == Standing::Supplied).then_some(0);
            let step =
                StepProgress { standing, state, met, choices, supplied, hints, answer_shown, ..Default::default() };
            progress.steps.insert(id, step);
        }
        for old in ["/lesson/steps", "/lesson/origin"] {
            // A lab that was only opened has no steps.
            journal.remove(old).ok();
        }
        progress.save(journal);
        Some(progress)
    }

    /// Also drops the moments that nothing points to.
    pub fn save(&self, journal: &Volume) {
        let bytes = postcard::to_extend(self, vec![VERSION]).expect("progress has nothing that postcard refuses");
        moment::put(journal, PROGRESS, fs::Node::file(journal.new_meta(), bytes.into()));
        let pinned = self.steps.values().flat_map(|it| it.met.values().chain(it.missed.values()).chain(&it.state));
        let kept: Vec<u32> = pinned.chain(self.trail.iter().map(|it| &it.moment)).copied().collect();
        moment::retain(journal, &kept);
    }

    /// Gives a moment its number. It lasts as long as something points to it.
    pub fn keep(&mut self, journal: &Volume, moment: &Moment) -> u32 {
        let number = self.moments;
        self.moments = number.saturating_add(1);
        moment.save(journal, number);
        number
    }

    /// When the trail is full, the step with the most moments gives one up, so a long struggle costs no other step any.
    pub fn add_to_trail(&mut self, moment: u32) {
        self.trail.push(Footprint { moment, step: self.position.clone(), is_dull: false });
        if self.trail.len() > MAX_TRAIL {
            let trail = &self.trail;
            let oldest_of_busiest = || {
                let count = |index: &usize| trail.iter().filter(|it| it.step == trail[*index].step).count();
                (0..trail.len()).rev().max_by_key(count)
            };
            let index = trail.iter().position(|it| it.is_dull).or_else(oldest_of_busiest);
            self.trail.remove(index.unwrap_or_default());
        }
    }

    pub fn of(&self, step: &str) -> &StepProgress {
        static UNTOUCHED: StepProgress = StepProgress {
            standing: Standing::Open,
            state: None,
            met: Pairs(Vec::new()),
            missed: Pairs(Vec::new()),
            choices: Pairs(Vec::new()),
            since: 0,
            supplied: None,
            hints: 0,
            answer_shown: false,
            catch_ups: 0,
        };
        self.steps.get(step).unwrap_or(&UNTOUCHED)
    }

    pub fn of_mut(&mut self, step: &str) -> &mut StepProgress {
        self.steps.entry(step.into(), StepProgress::default())
    }

    pub fn written(&self, question: &str) -> &str {
        self.written.get(question).map_or("", String::as_str)
    }
}

/// Keeps progress that cannot be read, and its evidence, from being overwritten.
pub fn set_aside(journal: &Volume) {
    let unread = journal.get("/lesson").expect("the file was just read");
    journal.remove("/lesson").expect("it is there");
    moment::put(journal, "/lesson/unread", unread);
}
