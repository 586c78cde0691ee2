//! Ticks checks as commands finish, and keeps the evidence.
//!
//! Every open step is judged, not only the one that is shown, so a student who runs ahead or pastes the whole lab is
//! credited. A query or a program stays met once it has been met. Checks on the state must hold all at once, and then
//! the step stays met for good. With live checks off all this still happens, and only the view keeps quiet.

use messages::lesson::{Mismatch, Standing, Text};
use sandbox::{Finished, Sandbox};

use super::Lab;
use crate::{
    check::{Scene, Verdict},
    model::{At, Frozen},
    moment::Moment,
    pack::{Check, Expectation, Step},
};

/// An earlier state has to be opened on a fork. Of a long batch, only so many commands get that.
const MAX_FORKS: usize = 128;
/// On a huge table each model query uses up its whole allowance of work, so steps that are not shown give up early.
const MAX_UNKNOWN: u32 = 1;
/// A larger machine is kept only if it meets a check, or the trail would hold on to all the data that was ever dropped.
const MAX_TRAIL_BYTES: u64 = 16 << 20;

/// A moment, which gets its number when it is first worth keeping.
pub(super) struct Evidence<'a> {
    pub moment: Moment,
    pub number: Option<u32>,
    pub journal: &'a fs::Volume,
}

impl Lab {
    /// Judges the state that each of `finished` left, and then the present one.
    pub fn observe(&mut self, sandbox: &mut Sandbox, finished: &[Finished]) {
        self.watch(sandbox, finished);
        while self.is_judging() {
            self.judge_on(sandbox);
        }
    }

    /// The same, but programs are left to [`Self::judge_on`].
    pub fn watch(&mut self, sandbox: &Sandbox, finished: &[Finished]) {
        let plan = self.judge.plan.clone();
        let (present, journal) = (Moment::present(sandbox), sandbox.journal());
        let mut is_judged = false;
        let is_worth_a_look = |(index, command): &(usize, &Finished)| {
            finished.len() - index <= MAX_FORKS / 2 || finished.len() <= MAX_FORKS || !command.answers.is_empty()
        };
        for (_, command) in finished.iter().enumerate().filter(is_worth_a_look).take(MAX_FORKS) {
            if plan.steps.iter().all(|step| !self.is_open(step) && !step.is_partly_withheld()) {
                break;
            }
            let mut evidence = Evidence { moment: Moment::of(command, present.about.time), number: None, journal };
            self.add_to_trail(command, &mut evidence);
            // A command whose state is the present one needs no fork.
            is_judged = command.snapshot.has_same_files(&present.after);
            let past = Frozen { snapshot: command.snapshot.clone(), time: present.about.time };
            let fork = (!is_judged).then(|| self.judge.thaw(&past));
            let machine = fork.as_ref().unwrap_or(sandbox);
            self.judge_command(&Scene::new(command, machine), &mut evidence);
            self.note_programs(machine, &evidence);
            self.judge_state(machine, &mut evidence);
        }
        if !is_judged {
            self.judge_state(sandbox, &mut Evidence { moment: present, number: None, journal });
        }
        self.save(journal);
    }

    pub(super) fn save(&mut self, journal: &fs::Volume) {
        if self.progress != self.saved {
            self.progress.save(journal);
            self.saved = self.progress.clone();
        }
    }

    fn keep(&mut self, Evidence { moment, number, journal }: &mut Evidence) -> u32 {
        *number.get_or_insert_with(|| self.progress.keep(journal, moment))
    }

    /// Nobody knows here what a hidden or a mended check will ask, so whatever might answer one is kept for a while.
    fn add_to_trail(&mut self, command: &Finished, evidence: &mut Evidence) {
        let is_output = |check: &Check| matches!(check.expect, Expectation::Output(_));
        let may_want_output = |step: &Step| step.hidden_points.is_some() || step.checks.iter().any(is_output);
        let shows =
            !command.answers.is_empty() || !command.printed.is_empty() && self.plan().steps.iter().any(may_want_output);
        let is_news =
            shows || evidence.moment.about.unsupported.is_some() || !command.before.has_same_files(&command.snapshot);
        let may_be_wanted = !command.logged.is_empty() && self.plan().steps.iter().any(|it| it.hidden_points.is_some());
        if (is_news || may_be_wanted) && command.snapshot.node().size() <= MAX_TRAIL_BYTES {
            let verb = command.command.split_whitespace().next().filter(|_| !shows).map(String::from);
            if let Some(last) = self.progress.trail.last_mut() {
                last.is_dull = verb.is_some() && verb == self.last_verb;
            }
            self.last_verb = verb;
            let number = self.keep(evidence);
            self.progress.add_to_trail(number);
        }
    }

    /// The checks that can be judged here and that no command has met, those of the shown step first.
    pub(super) fn unmet(&self) -> Vec<At> {
        let (steps, position) = (&self.plan().steps, self.position());
        let others = (0..steps.len()).filter(|&index| index != position);
        let open = [position].into_iter().chain(others).filter(|&at| steps.get(at).is_some_and(|it| self.is_open(it)));
        let all = open.flat_map(|step| (0..steps[step].checks.len()).map(move |check| (step, check)));
        all.filter(|&at| !self.judge.check(at).is_blind && !self.has_met(&steps[at.0], self.judge.check(at))).collect()
    }

    pub(super) fn judge_state(&mut self, machine: &Sandbox, evidence: &mut Evidence) {
        let judge = self.judge.clone();
        for (index, step) in judge.plan.steps.iter().enumerate() {
            let progress = self.progress.of(step.id());
            let judged = || step.checks.iter().enumerate().filter(|(_, check)| !check.is_blind);
            // A step with nothing to check is met by reading it and answering its questions.
            let is_read = || {
                let has_written = step.questions.iter().all(|it| !self.progress.written(it.id()).trim().is_empty());
                index == self.position()
                    && has_written
                    && step.predictions.iter().all(|it| progress.choices.get(it.id()).is_some())
            };
            // Commands first, since asking after them costs nothing.
            let is_done = self.is_open(step)
                && (!step.checks.is_empty() || step.is_partly_withheld() || is_read())
                && judged().all(|(_, check)| !check.expect.is_deed() || self.has_met(step, check))
                && judged().all(|(at, check)| match check.expect.is_state() {
                    true => judge.holds((index, at), machine),
                    false => self.wrong_answer((index, at)).is_none(),
                });
            if is_done {
                let state = judged().any(|(_, check)| check.expect.is_state()).then(|| self.keep(evidence));
                let progress = self.progress.of_mut(step.id());
                progress.standing = if step.is_partly_withheld() { Standing::Deferred } else { Standing::Met };
                progress.state = state;
            }
        }
    }

    pub(super) fn wrong_answer(&self, at: At) -> Option<Mismatch> {
        let Expectation::Answer(answer) = &self.judge.check(at).expect else { return None };
        self.judge.answer(at, self.progress.written(&answer.question.as_ref()?.0))
    }

    /// In the step that is shown, a wrong command is also explained. It is held against one check, the likeliest.
    fn judge_command(&mut self, scene: &Scene, evidence: &mut Evidence) {
        let (judge, position) = (self.judge.clone(), self.position());
        let offers = judge.plan.steps.get(position).map_or(&[][..], |step| &step.page.offers);
        let mut is_innocent = offers.iter().any(|offer| offer.command.text.ends_with(&scene.command.command));
        let (mut missed, mut unknown) = (Vec::new(), 0);
        for at in self.unmet() {
            let is_shown = at.0 == position;
            if !(is_shown || unknown < MAX_UNKNOWN && judge.is_promising(at, scene)) || !judge.is_attempt(at, scene) {
                continue;
            }
            match judge.command(at, scene, is_shown) {
                Verdict::Met => {
                    self.credit(at, evidence);
                    is_innocent |= is_shown;
                }
                Verdict::Missed(mismatch) if is_shown => missed.push((mismatch, at)),
                Verdict::Unknown if is_shown => missed.push((unknown_data(), at)),
                Verdict::Unknown => unknown += u32::from(matches!(judge.check(at).expect, Expectation::Query(_))),
                Verdict::Missed(_) => {}
            }
        }
        // Nor is a query wrong that meets, once more, a check which is met already.
        let repeats = || {
            let step = &judge.plan.steps[position];
            let mut met = (0..step.checks.len()).filter(|&index| self.has_met(step, &step.checks[index]));
            let meets = |at| judge.is_attempt(at, scene) && matches!(judge.command(at, scene, false), Verdict::Met);
            met.any(|index| meets((position, index)))
        };
        is_innocent = is_innocent || !missed.is_empty() && repeats();
        missed.retain(|(mismatch, at)| {
            let check = judge.check(*at);
            let is_meant = matches!(check.expect, Expectation::Query(_)) || scene.is_aimed_at(check);
            mismatch.message.is_some() || !is_innocent && is_meant
        });
        let likeliest = missed.into_iter().min_by_key(|(mismatch, at)| {
            (mismatch.message.is_none(), judge.check(*at).given, !scene.is_aimed_at(judge.check(*at)))
        });
        if let Some((mismatch, at)) = likeliest {
            self.blame(at, mismatch, evidence);
        }
    }

    pub(super) fn credit(&mut self, at: At, evidence: &mut Evidence) {
        let (number, plan) = (self.keep(evidence), self.judge.plan.clone());
        let (progress, id) = (self.progress.of_mut(plan.steps[at.0].id()), &plan.steps[at.0].checks[at.1].id);
        progress.missed.retain(|other| other != id);
        progress.met.insert(id.clone(), number);
        self.misses.retain(|other| *other != at);
    }

    pub(super) fn blame(&mut self, at: At, mismatch: Mismatch, evidence: &mut Evidence) {
        let (number, plan) = (self.keep(evidence), self.judge.plan.clone());
        let step = &plan.steps[at.0];
        self.progress.of_mut(step.id()).missed.insert(step.checks[at.1].id.clone(), number);
        self.misses.insert(at, mismatch);
    }
}

pub fn unknown_data() -> Mismatch {
    Mismatch {
        expected: Text::new("the lab's data"),
        found: Text::new("data that is too large or too changed to check; reset the step"),
        message: None,
    }
}
