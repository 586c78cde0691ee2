//! Marks a workspace by running every check again on its evidence.
//!
//! A workspace is untrusted. Its verdicts only say which moments to try first; its commands are typed again and its
//! programs compiled again. What it says against itself is believed: that a step was reset, or done by catching up.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use messages::lesson::{Command, Kind, Mark, Marks, Mismatch, StepMarks, Text, Verdict};
use sandbox::{Finished, Options, Sandbox};

use crate::{
    Error, Pack,
    check::{self, Judge, Scene, Sources, Trials},
    console,
    lab::observe::unknown_data,
    model::{At, Frozen},
    moment::Moment,
    pack::{Check, Expectation, Prediction, Privacy, Question, Reader, Step, Variables},
    progress::{Progress, StepProgress},
};

/// For searching the trail, for each check. The moments that a check points to are tried whatever they cost.
const SEARCH_WORK: u64 = 1_500_000;
/// The versions of a program that are tried, besides the one that is said to have passed.
const MAX_VERSIONS: usize = 3;
/// An honest workspace has far fewer.
const MAX_MOMENTS: usize = 1000;
const MAX_TRIALS: usize = 256;

/// Keeps what is the same for many students, from one workspace to the next.
pub struct Marker {
    pack: Rc<Pack>,
    trials: Vec<(String, Variables, Rc<Trials>)>,
}

impl Marker {
    pub fn new(pack: Rc<Pack>) -> Self {
        Self { pack, trials: Vec::new() }
    }

    pub fn mark(&mut self, lab: &str, student: &str, workspace: &Sandbox) -> Result<Marks, Error> {
        // Old progress is brought up to date as it is read, which must not touch the workspace.
        let journal = fs::Volume::new(workspace.clock().clone(), Default::default()).unlimited();
        journal.restore(workspace.journal().root());
        let progress = Progress::load(&journal, workspace.clock().now())?.unwrap_or_default();
        let plan = self.pack.plan(lab, &self.pack.seed_id(&progress.student, student), Reader::Instructor)?;
        let mut judge = Judge::new(plan, Options::default().now);
        let variables = judge.plan.variables.clone();
        match self.trials.iter().find(|(id, known, _)| id == lab && *known == variables) {
            Some((.., trials)) => *judge.trials() = trials.clone(),
            None if self.trials.len() < MAX_TRIALS => self.trials.push((lab.into(), variables, judge.trials().clone())),
            None => {}
        }
        Ok(mark(&self.pack, &judge, &progress, &journal, workspace))
    }
}

pub(crate) fn mark(
    pack: &Pack,
    judge: &Judge,
    progress: &Progress,
    journal: &fs::Volume,
    workspace: &Sandbox,
) -> Marks {
    let mut numbers: Vec<u32> = progress.trail.iter().map(|footprint| footprint.moment).collect();
    for step in judge.plan.steps.iter().map(|step| progress.of(step.id())) {
        numbers.extend(step.met.values().chain(step.missed.values()).chain(&step.state));
    }
    base::sort(&mut numbers);
    numbers.dedup();
    let kept = numbers.into_iter().rev().take(MAX_MOMENTS).filter_map(|at| Some((at, Moment::load(journal, at)?)));
    let exhibits = [(u32::MAX, Moment::present(workspace))].into_iter().chain(kept).map(|(number, moment)| {
        let step = progress.trail.iter().find(|it| it.moment == number).and_then(|it| it.step.as_deref());
        Exhibit { number, step, moment, machine: OnceCell::new(), rerun: OnceCell::new() }
    });
    let case =
        Case { judge, progress, exhibits: exhibits.collect(), endless: RefCell::default(), is_released: pack.released };
    let steps = (0..judge.plan.steps.len()).map(|index| case.step(index)).collect();
    Marks { student_at_start: progress.student.clone(), version: progress.version.clone(), steps }
}

/// A moment, with the machines that have been made from it.
struct Exhibit<'a> {
    number: u32,
    /// The step that was shown.
    step: Option<&'a str>,
    moment: Moment,
    machine: OnceCell<Sandbox>,
    rerun: OnceCell<Option<(Finished, Sandbox)>>,
}

impl Exhibit<'_> {
    fn machine(&self, judge: &Judge) -> &Sandbox {
        let Moment { about, after, .. } = &self.moment;
        self.machine.get_or_init(|| judge.thaw(&Frozen { snapshot: after.clone(), time: about.time }))
    }

    fn rerun(&self, judge: &Judge) -> Option<&(Finished, Sandbox)> {
        let Moment { about, before, .. } = &self.moment;
        let rerun = || {
            let command = Command { language: about.language, text: about.command.clone() };
            judge.rerun(&Frozen { snapshot: before.clone(), time: about.time }, &command)
        };
        about.has_result.then(|| self.rerun.get_or_init(rerun))?.as_ref()
    }

    fn typed(&self) -> Option<String> {
        Some(self.moment.about.command.clone()).filter(|command| !command.is_empty())
    }
}

/// What was found for one check.
struct Finding {
    verdict: Verdict,
    mismatch: Option<Mismatch>,
    typed: Option<String>,
}

impl Finding {
    const UNTRIED: Self = Self { verdict: Verdict::Untried, mismatch: None, typed: None };

    fn new(mismatch: Option<Mismatch>, typed: Option<String>) -> Self {
        let verdict = match &mismatch {
            None => Verdict::Met,
            Some(_) => Verdict::Missed,
        };
        Self { verdict, mismatch, typed }
    }
}

struct Case<'a> {
    judge: &'a Judge,
    progress: &'a Progress,
    /// The present, and then the latest first.
    exhibits: Vec<Exhibit<'a>>,
    /// The programs that have run to their limit, which is where most of the time goes.
    endless: RefCell<Vec<Sources>>,
    is_released: bool,
}

impl Case<'_> {
    fn step(&self, index: usize) -> StepMarks {
        let step = &self.judge.plan.steps[index];
        let progress = self.progress.of(step.id());
        let mut states = self.states(index).into_iter();
        let checks = step.checks.iter().enumerate().map(|(at, check)| {
            let finding = match &check.expect {
                _ if check.is_blind => Finding::UNTRIED,
                Expectation::Program(_) => self.program((index, at), step, progress),
                Expectation::Answer(_) => self.answer((index, at), step),
                expect if expect.is_deed() => self.command((index, at), step, progress),
                _ => states.next().expect("there is a finding for each check on the state"),
            };
            self.check(step, check, finding)
        });
        let predictions = step.predictions.iter().map(|it| self.prediction(it, progress));
        let questions = step.questions.iter().filter(|it| !step.checks.iter().any(|check| check.judges(it)));
        StepMarks {
            id: step.id().into(),
            title: step.page.title.clone(),
            hints: progress.hints,
            answer_shown: progress.answer_shown,
            catch_ups: progress.catch_ups,
            marks: checks.chain(predictions).chain(questions.map(|it| self.question(it))).collect(),
        }
    }

    /// The exhibits that count for a step: those that are `pinned`, its own, and then the rest while work remains.
    fn search<'s>(&'s self, step: &'s Step, pinned: [Option<&u32>; 2]) -> impl Iterator<Item = &'s Exhibit<'s>> {
        let (since, limit) = (self.progress.of(step.id()).since, self.judge.spent.get().saturating_add(SEARCH_WORK));
        let pinned = pinned.map(|number| number.copied());
        let valid = move || self.exhibits.iter().filter(move |it| it.number >= since);
        let first = pinned.into_iter().flatten().filter_map(move |number| valid().find(|it| it.number == number));
        let rest = move |is_own: bool| {
            let unpinned = valid().filter(move |it| !pinned.contains(&Some(it.number)));
            unpinned.filter(move |it| is_own == (it.number == u32::MAX || it.step == Some(step.id())))
        };
        first.chain(rest(true).chain(rest(false)).take_while(move |_| self.judge.spent.get() < limit))
    }

    /// The checks on the state are judged together, at the moment that earns most.
    fn states(&self, index: usize) -> Vec<Finding> {
        let (judge, step) = (self.judge, &self.judge.plan.steps[index]);
        let progress = self.progress.of(step.id());
        let is_state = |at: &At| judge.check(*at).expect.is_state() && !judge.check(*at).is_blind;
        let checks: Vec<At> = (0..step.checks.len()).map(|check| (index, check)).filter(is_state).collect();
        let mut best: Option<(&Exhibit, Vec<bool>)> = None;
        let worth = |held: &[bool]| {
            let held = checks.iter().zip(held).filter(|(_, holds)| **holds);
            held.fold((0, 0), |(points, count), (at, _)| (points + judge.check(*at).points, count + 1))
        };
        let is_own_work = |it: &&Exhibit| !checks.is_empty() && progress.supplied.is_none_or(|from| it.number < from);
        for exhibit in self.search(step, [progress.state.as_ref(), None]).filter(is_own_work) {
            let mut held: Vec<bool> = checks.iter().map(|&at| judge.holds(at, exhibit.machine(judge))).collect();
            if !held.contains(&false) {
                best = Some((exhibit, held));
                break;
            }
            // "The other rows are still there" holds for one who did nothing, so it earns only beside the rest.
            let tasks = || checks.iter().zip(&held).filter(|(at, _)| judge.check(**at).solution.is_some());
            let is_done = tasks().all(|(_, holds)| *holds) && tasks().next().is_some();
            for (at, holds) in checks.iter().zip(&mut held) {
                *holds &= is_done || judge.check(*at).solution.is_some();
            }
            // Part of a step may hold by chance while another is worked on, so only its own moments and the last count.
            let counts = exhibit.number == u32::MAX || exhibit.step == Some(step.id());
            let is_better = |(old, then): &(&Exhibit, Vec<bool>)| {
                worth(&held) > worth(then) || worth(&held) == worth(then) && old.number == u32::MAX
            };
            if counts && best.as_ref().is_none_or(is_better) {
                best = Some((exhibit, held));
            }
        }
        let finding = |(index, &at): (usize, &At)| match &best {
            Some((exhibit, held)) if held[index] => Finding::new(None, exhibit.typed()),
            _ if progress.supplied.is_some() => Finding { verdict: Verdict::Supplied, ..Finding::UNTRIED },
            Some((exhibit, _)) => {
                let mismatch = judge.mismatch(at, exhibit.machine(judge));
                let is_tried = exhibit.number != u32::MAX || mismatch.as_ref().is_some_and(|it| it.message.is_some());
                let verdict = if is_tried { Verdict::Missed } else { Verdict::Untried };
                let is_telling = is_tried && judge.has_subject(at, exhibit.machine(judge));
                let attempt = if is_telling { None } else { self.attempt(at) };
                attempt.unwrap_or(Finding { verdict, mismatch, typed: exhibit.typed() })
            }
            None => Finding::UNTRIED,
        };
        checks.iter().enumerate().map(finding).collect()
    }

    /// The latest command that changed what a check on the state finds, and left its table or file in place.
    ///
    /// Students work ahead of the step that is shown, so it may be any that followed the step before, if that was met.
    fn attempt(&self, at: At) -> Option<Finding> {
        let (judge, steps) = (self.judge, &self.judge.plan.steps);
        let progress = |step: &Step| self.progress.of(step.id());
        let has_state = |step: &&Step| step.checks.iter().any(|check| check.expect.is_state());
        let start =
            steps[..at.0].iter().rfind(has_state).map_or(Some(0), |it| Some(progress(it).state?.saturating_add(1)));
        let is_valid = |it: &Exhibit| {
            let is_for_another = steps.iter().any(|step| progress(step).state == Some(it.number));
            let is_in_turn = start.is_some_and(|start| it.number >= start) && !is_for_another;
            it.number >= progress(&steps[at.0]).since && (is_in_turn || it.step == Some(steps[at.0].id()))
        };
        let limit = judge.spent.get().saturating_add(SEARCH_WORK);
        let candidates = self.exhibits[1..].iter().filter(|it| is_valid(it)).take_while(|_| judge.spent.get() < limit);
        candidates.filter(|it| judge.has_subject(at, it.machine(judge))).find_map(|exhibit| {
            let Moment { about, before, after } = &exhibit.moment;
            let mismatch = judge.mismatch(at, exhibit.machine(judge)).filter(|_| !before.has_same_files(after))?;
            let earlier = judge.mismatch(at, &judge.thaw(&Frozen { snapshot: before.clone(), time: about.time }));
            (earlier.as_ref() != Some(&mismatch)).then(|| Finding::new(Some(mismatch), exhibit.typed()))
        })
    }

    fn command(&self, at: At, step: &Step, progress: &StepProgress) -> Finding {
        let (judge, check) = (self.judge, self.judge.check(at));
        let (pinned, mut miss) = ([progress.met.get(&check.id), progress.missed.get(&check.id)], None);
        // A command that does not name the shell made no query, and may well be a job that takes long.
        let may_answer = |it: &&Exhibit| {
            let about = &it.moment.about;
            let is_shell = about.language == messages::Language::HBase || about.command.contains("sh");
            is_shell || pinned.contains(&Some(&it.number)) || !matches!(check.expect, Expectation::Query(_))
        };
        for exhibit in self.search(step, pinned).filter(may_answer) {
            let Some((command, machine)) = exhibit.rerun(judge) else { continue };
            let scene = Scene::new(command, machine);
            if !judge.is_attempt(at, &scene) {
                continue;
            }
            let is_for_another = progress.met.iter().any(|(id, number)| *id != check.id && *number == exhibit.number);
            let is_meant = pinned.contains(&Some(&exhibit.number))
                || exhibit.step == Some(step.id()) && scene.is_aimed_at(check) && !is_for_another;
            let mismatch = match judge.command(at, &scene, miss.is_none() && is_meant) {
                check::Verdict::Met => return Finding::new(None, exhibit.typed()),
                check::Verdict::Missed(mismatch) => mismatch,
                check::Verdict::Unknown => unknown_data(),
            };
            if is_meant {
                miss.get_or_insert(Finding::new(Some(mismatch), exhibit.typed()));
            }
        }
        miss.unwrap_or(Finding::UNTRIED)
    }

    fn program(&self, at: At, step: &Step, progress: &StepProgress) -> Finding {
        let (judge, id) = (self.judge, &self.judge.check(at).id);
        // A hidden check has no moment of its own, but whatever met a public one was meant for it too.
        let passed = progress.met.get(id).or(progress.met.values().max());
        let mut versions: Vec<Sources> = Vec::new();
        for exhibit in self.search(step, [passed, progress.missed.get(id)]) {
            let sources = judge.sources(at, &exhibit.moment.disk());
            if judge.is_own_work(at, &sources) && !versions.contains(&sources) {
                versions.push(sources);
            }
        }
        versions.truncate(MAX_VERSIONS + passed.iter().len());
        let mut miss = None;
        for sources in versions {
            if miss.is_some() && self.endless.borrow().contains(&sources) {
                continue;
            }
            let mut finding = Finding::new(console::at_once(judge.program(at, &sources)), Some(sources.text()));
            match &finding.mismatch {
                None => return finding,
                Some(_) if judge.is_unbegun(at, &sources) => continue,
                Some(it) if console::unsupported(&it.found.plain()).is_some() => finding.verdict = Verdict::Unsupported,
                Some(it) if it.found.plain() == console::TOO_LONG => self.endless.borrow_mut().push(sources),
                Some(_) => {}
            }
            miss.get_or_insert(finding);
        }
        miss.unwrap_or(Finding::UNTRIED)
    }

    fn answer(&self, at: At, step: &Step) -> Finding {
        let question = step.questions.iter().find(|question| self.judge.check(at).judges(question));
        match question.map_or("", |question| self.progress.written(question.id())) {
            written if written.trim().is_empty() => Finding::UNTRIED,
            written => Finding::new(self.judge.answer(at, written), Some(written.into())),
        }
    }

    fn check(&self, step: &Step, check: &Check, mut finding: Finding) -> Mark {
        let mut own = self.exhibits.iter().filter(|it| it.step == Some(step.id()));
        // Only if the student's last word on the step was refused: an earlier refusal, they have found a way around.
        if matches!(finding.verdict, Verdict::Missed | Verdict::Untried)
            && let Some((exhibit, Some(line))) = own.next().map(|it| (it, &it.moment.about.unsupported))
        {
            let mismatch = Mismatch { expected: Text::new("a result"), found: Text::new(line), message: None };
            finding = Finding { verdict: Verdict::Unsupported, mismatch: Some(mismatch), typed: exhibit.typed() };
        }
        let is_private = check.privacy != Privacy::Public || check.mistakes.iter().any(|mistake| mistake.is_private);
        self.entry(Kind::Check, &check.id, &check.title, check.points, is_private, finding)
    }

    fn prediction(&self, it: &Prediction, progress: &StepProgress) -> Mark {
        let chosen = progress.choices.get(it.id()).and_then(|&choice| it.choices.get(choice as usize));
        let finding = chosen.zip(it.right.as_ref()).map_or(Finding::UNTRIED, |(chosen, right)| {
            let (expected, found, message) = (right.0.clone(), chosen.0.clone(), Some(it.reason.0.clone()));
            Finding::new((chosen != right).then_some(Mismatch { expected, found, message }), Some(chosen.0.plain()))
        });
        self.entry(Kind::Prediction, it.id(), &it.question.0, it.points.into(), it.is_private, finding)
    }

    fn question(&self, it: &Question) -> Mark {
        let written = Some(self.progress.written(it.id())).filter(|written| !written.trim().is_empty());
        let finding = written.map_or(Finding::UNTRIED, |written| {
            let model = |answer: &crate::pack::Prose| Mismatch {
                expected: answer.0.clone(),
                found: Text::new(written),
                message: None,
            };
            Finding { verdict: Verdict::ToMark, mismatch: it.answer.as_ref().map(model), typed: Some(written.into()) }
        });
        self.entry(Kind::Question, it.id(), &it.question.0, it.points.into(), it.is_private, finding)
    }

    fn entry(&self, kind: Kind, id: &str, title: &Text, points: u32, is_private: bool, finding: Finding) -> Mark {
        let Finding { verdict, mismatch, typed } = finding;
        let (hidden, earned) = (is_private && !self.is_released, if verdict == Verdict::Met { points } else { 0 });
        Mark { id: id.into(), title: title.clone(), kind, hidden, verdict, points, earned, mismatch, typed }
    }
}
