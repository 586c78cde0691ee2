//! More of a job's records than it kept: a full sample in place of a brief one, or those that a search finds.

use crate::{Sandbox, State, keyboard::Typed, rerun::Rerun};
use alloc::{boxed::Box, format};
use mapreduce::{Search, history};
use messages::Entry;
use process::Scheduler;
use views::Traced;

/// Nobody has asked to wait for a full sample, so it is given up after a few seconds' work.
const RESAMPLING_STEPS: u32 = 5000;

/// The try at a full sample of the job that is shown.
pub(crate) struct Resampling {
    job: u32,
    rerun: Option<Box<Rerun>>,
    steps_left: u32,
}

impl Sandbox {
    /// Notes which job is shown with only a brief sample, if any.
    pub(crate) fn want_sample(&mut self, job: Option<u32>) {
        if self.resampling.as_ref().map(|resampling| resampling.job) != job {
            self.resampling = job.map(|job| Resampling { job, rerun: None, steps_left: RESAMPLING_STEPS });
        }
    }

    /// Whether [`Self::resample`] has work to do.
    pub fn is_resampling(&self) -> bool {
        self.command.is_none() && self.resampling.as_ref().is_some_and(|resampling| resampling.steps_left > 0)
    }

    /// Works for a moment on a full sample for the Job view, beside the prompt. True when that has been put in place.
    pub fn resample(&mut self) -> bool {
        let Some(Resampling { job, rerun, steps_left }) = self.resampling.take() else { return false };
        self.resampling = Some(Resampling { job, rerun: None, steps_left: 0 });
        let rerun = (steps_left > 1).then(|| rerun.or_else(|| Rerun::new(self, job).map(Box::new)));
        let Some(mut rerun) = rerun.flatten() else { return false };
        if rerun.go_on() {
            self.resampling = Some(Resampling { job, rerun: Some(rerun), steps_left: steps_left - 1 });
            return false;
        }
        rerun.trace().is_some_and(|trace| history::enlarge_trace(&self.system, job, trace))
    }

    /// Queues a search for a text among all records of a job. The Job view then shows what it found.
    pub fn trace(&mut self, job: u32, text: &str) {
        self.keyboard.push(Typed::Search(Search::new(job, text)));
    }

    pub(crate) fn start_search(&mut self, mut search: Search) -> State {
        let (number, system) = (search.job, self.system.clone());
        let Some((first, second)) = Rerun::new(self, number).zip(Rerun::new(self, number)) else {
            self.note(format!("Job {number} is too far back to be traced. Run it again first."));
            return State::Running;
        };
        self.note(format!("Running job {number} again on a copy of the cluster, to look at its records."));
        let traced = self.traced.clone();
        self.prompt = None;
        self.aside.insert(Scheduler::new(self.system.clone())).start(async move {
            let mut trace = None;
            for mut rerun in [first, second] {
                search.arm(rerun.system());
                while rerun.go_on() {
                    futures_lite::future::yield_now().await;
                }
                trace = rerun.trace();
                match Search::waiting(rerun.system(), number) {
                    Some(next) if trace.is_some() && next.key != search.key => search = next,
                    _ => break,
                }
            }
            if trace.is_none() {
                let why = "it may use the keyboard, the time or chance";
                system.console.push(Entry::Note(format!("Job {number} did not run the same: {why}.")));
            }
            traced.replace(trace.map(|trace| Traced { job: number, text: search.text, trace }));
            0
        });
        State::Running
    }
}
