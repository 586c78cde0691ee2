//! Ticks checks as commands finish.
//!
//! Every open step is judged, not only the one that is shown, so a student who runs ahead or pastes the whole lab is
//! credited. A query check stays met once a query has met it. Checks on the state must hold all at once, and then the
//! step stays met for good.

use messages::lesson::{Block, Mismatch, Standing, Text};
use sandbox::{Finished, Sandbox, Snapshot};
use store::HBase;

use super::{Lab, Miss};
use crate::{
    check::{
        query::{Attempt, Verdict},
        state,
    },
    pack::{Check, Step},
    progress,
};

/// An earlier state has to be opened on a fork. Of a long batch, only so many commands get that.
const MAX_FORKS: usize = 128;
/// On a huge table each model query uses up its whole allowance of work, so steps that are not shown give up early.
const MAX_UNKNOWN: u32 = 1;

/// A finished command, with the state that it left.
struct Moment<'a> {
    command: &'a Finished,
    hbase: &'a HBase,
    /// Where model queries run.
    fork: Sandbox,
    /// Where evidence is kept.
    journal: &'a fs::Volume,
}

impl Lab {
    /// Judges the state that each of `finished` left, and then the present one.
    pub fn observe(&mut self, sandbox: &mut Sandbox, finished: &[Finished]) {
        if self.plan().steps.iter().any(|step| self.is_open(step)) {
            let present = sandbox.snapshot();
            let worth_a_look = |command: &&Finished| finished.len() <= MAX_FORKS || !command.answers.is_empty();
            for command in finished.iter().filter(worth_a_look).take(MAX_FORKS) {
                // A put, whose state is the present one, needs no fork. A fork opens its store only when it is read.
                let is_present = command.snapshot.has_same_files(&present);
                if !command.answers.is_empty() || !is_present {
                    let fork = sandbox.fork(&command.snapshot);
                    let hbase = if is_present { sandbox.hbase() } else { fork.hbase() }.clone();
                    self.judge_queries(&mut Moment { command, hbase: &hbase, fork, journal: sandbox.journal() });
                    self.judge_state(sandbox, &hbase, &command.snapshot);
                }
            }
            self.judge_state(sandbox, sandbox.hbase(), &present);
        }
        if self.progress != self.saved {
            self.progress.save(sandbox.journal());
            self.saved = self.progress.clone();
        }
    }

    fn judge_state(&mut self, sandbox: &Sandbox, hbase: &HBase, snapshot: &Snapshot) {
        let pack = self.pack.clone();
        for (index, step) in pack.labs[self.index].steps.iter().enumerate() {
            let progress = self.progress.of(step.id());
            let holds = |check: &Check| match check.query() {
                Some(_) => self.has_met(step, check),
                None => state::holds(&check.expect, hbase),
            };
            // A step with nothing to check is met by reading it and answering its questions.
            let read =
                || index == self.position() && step.predictions.iter().all(|it| progress.choices.contains_key(it.id()));
            if self.is_open(step) && if step.checks.is_empty() { read() } else { step.checks.iter().all(holds) } {
                self.progress.of_mut(step.id()).standing = Standing::Met;
                progress::keep_state(sandbox.journal(), step.id(), snapshot);
            }
        }
    }

    fn judge_queries(&mut self, moment: &mut Moment) {
        let pack = self.pack.clone();
        let (steps, position) = (&pack.labs[self.index].steps, self.position());
        if let Some(step) = steps.get(position).filter(|step| self.is_open(step)) {
            self.judge_shown(step, moment);
        }
        if moment.command.answers.iter().all(|answer| answer.rows == 0) {
            return;
        }
        let mut unknown = 0;
        for (_, step) in steps.iter().enumerate().filter(|(index, _)| *index != position) {
            let attempts = if self.is_open(step) { attempts(step, moment) } else { Vec::new() };
            for attempt in attempts {
                if unknown < MAX_UNKNOWN && !self.has_met(step, attempt.check) {
                    match attempt.judge(&mut moment.fork) {
                        Verdict::Met => self.credit(step, attempt.check, moment),
                        Verdict::Missed(_) => {}
                        Verdict::Unknown => unknown += 1,
                    }
                }
            }
        }
    }

    /// In the step that is shown, a wrong query is also explained. It is held against one check, the likeliest.
    fn judge_shown(&mut self, step: &Step, moment: &mut Moment) {
        let command = moment.command;
        let offered = |block: &Block| matches!(block, Block::Command(it) if it.text.ends_with(&command.command));
        let mut innocent = step.page.body.iter().any(offered);
        let mut missed = Vec::new();
        for attempt in attempts(step, moment) {
            match (attempt.judge(&mut moment.fork), self.has_met(step, attempt.check)) {
                (Verdict::Met, _) => {
                    self.credit(step, attempt.check, moment);
                    innocent = true;
                }
                (_, true) => {}
                (Verdict::Missed(it), _) => {
                    missed.push((Mismatch { message: attempt.diagnose(&mut moment.fork), ..it }, attempt))
                }
                (Verdict::Unknown, _) => missed.push((unknown(), attempt)),
            }
        }
        missed.retain(|(mismatch, _)| !innocent || mismatch.message.is_some());
        let likeliest = missed.into_iter().min_by_key(|(mismatch, attempt)| {
            (mismatch.message.is_none(), attempt.check.given, !attempt.is_of_the_right_kind())
        });
        if let Some((mismatch, attempt)) = likeliest {
            self.misses.insert(attempt.check.id().into(), Miss { command: command.command.clone(), mismatch });
        }
    }

    fn credit(&mut self, step: &Step, check: &Check, Moment { command, journal, .. }: &Moment) {
        if !self.has_met(step, check) {
            self.progress.of_mut(step.id()).queries.insert(check.id().into(), command.command.clone());
            progress::keep_query(journal, step.id(), check.id(), &command.snapshot);
        }
    }
}

/// The command as an answer to each query check whose data is in place: what the step needs, and what the checks
/// before it ask for.
fn attempts<'a>(step: &'a Step, Moment { command, hbase, .. }: &Moment) -> Vec<Attempt<'a>> {
    if command.answers.is_empty() || !step.needs.iter().all(|need| state::holds(need, hbase)) {
        return Vec::new();
    }
    let ready = step.checks.iter().take_while(|check| check.query().is_some() || state::holds(&check.expect, hbase));
    ready.filter_map(|check| Attempt::new(check, &command.answers)).collect()
}

fn unknown() -> Mismatch {
    Mismatch {
        expected: Text::new("the lab's data"),
        found: Text::new("a table that is too large or too changed to check; reset the step"),
        message: None,
    }
}
