//! A job's command run again on a fork, where looking closely at its records costs the student's own run nothing.

use crate::{Sandbox, State, timeline::label};
use alloc::vec::Vec;
use mapreduce::{history, trace::Trace};
use messages::Language;
use process::System;

pub(crate) struct Rerun {
    job: u32,
    /// What the job counted the first time.
    counts: Vec<i64>,
    fork: Sandbox,
}

impl Rerun {
    /// From just before the job, with its command typed in. `None` if Undo cannot reach that.
    pub fn new(sandbox: &Sandbox, job: u32) -> Option<Self> {
        let (labels, done) = sandbox.steps();
        let snapshots = (0..done).rev().filter_map(|count| Some((count, sandbox.timeline.after(count)?)));
        let (count, snapshot) = { snapshots }.find(|(_, snapshot)| !history::is_in(snapshot.state(), job))?;
        let command = sandbox.history().into_iter().rfind(|command| label(command) == labels[count])?;
        let is_statement = !history::origin(&sandbox.system, job)?.plan.is_empty();
        let mut rerun = Self { job, counts: counts(&sandbox.system, job)?, fork: sandbox.fork(snapshot) };
        rerun.fork.system.watches_jobs.set(true);
        rerun.fork.resume(snapshot.frames());
        while rerun.go_on() {}
        if is_statement || rerun.fork.prompt().is_some_and(|prompt| prompt.language == Language::Bash) {
            rerun.fork.input(&command, 0);
        } else {
            rerun.fork.bash(&command);
        }
        Some(rerun)
    }

    pub fn system(&self) -> &System {
        &self.fork.system
    }

    /// Takes a step with nobody watching. False once the job has ended, or there is nothing to do.
    pub fn go_on(&mut self) -> bool {
        self.fork.system.console.take();
        self.fork.hurry() == State::Running && !history::has_ended(self.system(), self.job)
    }

    /// The job's new sample, if it counted the same records as before.
    pub fn trace(&self) -> Option<Trace> {
        let is_same = counts(self.system(), self.job)? == self.counts;
        history::load_trace(self.system(), self.job).filter(|_| is_same)
    }
}

fn counts(system: &System, job: u32) -> Option<Vec<i64>> {
    let counters = history::load(system, job)?.counters.into_iter();
    Some(counters.filter(|counter| counter.name.ends_with(" records")).map(|counter| counter.value).collect())
}
