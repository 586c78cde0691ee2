//! One student in one lab.

pub(crate) mod observe;
mod rewind;
mod trial;
mod view;

use std::rc::Rc;

use messages::lesson::{Action, Allow, Command, Mismatch, Standing};
use sandbox::{Options, Sandbox};

use crate::{
    Error, Pack,
    check::{Judge, Sources},
    console,
    hand_in::{Cover, HandIn},
    model::{self, At, Move},
    pack::{Check, Plan, Reader, Step},
    pairs::Pairs,
    progress::{self, Progress},
    setup,
};

const MAX_WRITTEN: usize = 20_000;

#[derive(Clone)]
pub struct Lab {
    pack: Rc<Pack>,
    reader: Reader,
    pub(crate) judge: Rc<Judge>,
    progress: Progress,
    /// What the journal holds.
    saved: Progress,
    /// Why the latest attempt at a query, an output or a program failed.
    misses: Pairs<At, Mismatch>,
    /// The version of each program that was judged last.
    tried: Pairs<At, Sources>,
    docket: trial::Docket,
    /// The first word of the latest command on the trail, if that only changed something.
    last_verb: Option<String>,
}

/// Ids that differ only in case or in the spaces around them are one student's.
pub fn normal_id(student: &str) -> String {
    student.trim().to_lowercase()
}

impl Lab {
    /// The lab as a student has it: even an instructor's pack shows nothing of its private part.
    pub fn new(pack: Rc<Pack>, lab: &str, student: &str) -> Result<Self, Error> {
        Self::read(pack, lab, student, Reader::Student)
    }

    pub(crate) fn read(pack: Rc<Pack>, lab: &str, student: &str, reader: Reader) -> Result<Self, Error> {
        let judge = Rc::new(Judge::new(pack.plan(lab, student, reader)?, Options::default().now));
        let progress = Progress { student: student.trim().into(), ..Progress::default() };
        let (misses, tried, docket) = Default::default();
        Ok(Self { pack, reader, judge, progress, saved: Progress::default(), misses, tried, docket, last_verb: None })
    }

    /// `options` with the properties that the lab assumes. Its sandbox is to be made or opened with them.
    pub fn options(&self, options: Options) -> Options {
        setup::options(&self.plan().machine, options)
    }

    /// The id for which the data is drawn. Once a workspace is set up, that does not change.
    pub fn student(&self) -> &str {
        &self.progress.student
    }

    /// Where the student works.
    pub fn folder(&self) -> String {
        self.plan().machine.folder()
    }

    pub fn hand_in(&self, sandbox: &Sandbox, name: &str) -> HandIn {
        self.hand_in_as(sandbox, self.student(), name)
    }

    /// For a student who gives their id only now.
    pub fn hand_in_as(&self, sandbox: &Sandbox, student: &str, name: &str) -> HandIn {
        let (pack, version, lab) = (self.pack.id.clone(), self.pack.version.clone(), self.plan().id.clone());
        let (student, made) = (student.into(), sandbox.clock().now());
        HandIn::new(Cover { pack, version, lab, student, name: name.into(), made, left_out: Vec::new() }, sandbox)
    }

    pub fn allow(&self) -> Allow {
        if self.reader == Reader::Student { self.pack.allow } else { Allow::default() }
    }

    /// Loads the workspace's progress. A fresh workspace is set up, and the lines that lead to its prompt are queued.
    pub fn open(&mut self, sandbox: &mut Sandbox) {
        match Progress::load(sandbox.journal(), sandbox.clock().now()) {
            Ok(Some(progress)) => self.resume(sandbox, progress),
            Ok(None) => {
                if let Err(reason) = self.set_up(sandbox) {
                    sandbox.note(format!("The lab's set-up failed: {reason}"));
                }
            }
            Err(error) => {
                progress::set_aside(sandbox.journal());
                sandbox.note(format!("The checklist starts again, because {error}. Your tables are untouched."));
                self.go(0);
            }
        }
        self.progress.version.clone_from(&self.pack.version);
        self.watch(sandbox, &[]);
    }

    pub(crate) fn set_up(&mut self, sandbox: &mut Sandbox) -> Result<(), String> {
        self.go(0);
        let plan = self.plan();
        let result = console::at_once(setup::set_up(sandbox, plan, plan.seed));
        setup::log_in(sandbox, &plan.machine);
        console::doors(plan.prompt).into_iter().for_each(|(entry, _)| sandbox.input(entry, 0));
        result
    }

    fn resume(&mut self, sandbox: &mut Sandbox, progress: Progress) {
        let (asked, started) = (normal_id(self.student()), normal_id(&progress.student));
        if asked != started
            && let Ok(lab) = Self::read(self.pack.clone(), &self.plan().id, &started, self.reader)
        {
            *self = lab;
            if self.plan().is_seeded() && !asked.is_empty() && self.pack.seed_id(&started, &asked) != started {
                sandbox.note(format!(
                    "This lab was set up with the data of `{started}`, but marks for `{asked}` need their own. \
                     Start the lab again in an empty workspace."
                ));
            }
        }
        (self.saved, self.progress) = (progress.clone(), progress);
        if !self.progress.version.is_empty() && self.progress.version != self.pack.version {
            sandbox.note(format!(
                "This lab is now at version {}. Your work and your progress are kept.",
                self.pack.version
            ));
            self.add_new_files(sandbox);
        }
        // What was withheld may have been released, and is then judged like the rest.
        for step in self.judge.plan.steps.iter().filter(|step| !step.is_partly_withheld()) {
            if self.progress.of(step.id()).standing == Standing::Deferred {
                self.progress.of_mut(step.id()).standing = Standing::Open;
            }
        }
    }

    pub fn act(&mut self, sandbox: &mut Sandbox, action: Action) {
        let plan = self.judge.plan.clone();
        let asks = |id: &str| plan.steps.iter().flat_map(|step| &step.questions).any(|question| question.id() == id);
        match (action, plan.steps.get(self.position())) {
            (Action::Enter(language), _) => return console::enter(sandbox, language),
            (Action::Go(index), _) => self.go(index as usize),
            (Action::Write { id, mut text }, _) if asks(&id) => {
                text.truncate((0..=MAX_WRITTEN).rfind(|&end| text.is_char_boundary(end)).unwrap_or_default());
                self.progress.written.insert(id, text);
            }
            (Action::Predict { id, choice }, Some(step))
                if step.predictions.iter().any(|it| it.id() == id && (choice as usize) < it.choices.len()) =>
            {
                self.progress.of_mut(step.id()).choices.entry(id, choice);
            }
            (Action::Hint, Some(step)) if self.allow().hints => {
                let is_open = self.is_open(step);
                let progress = self.progress.of_mut(step.id());
                match is_open && (progress.hints as usize) < step.hints.len() {
                    true => progress.hints += 1,
                    false => progress.answer_shown = true,
                }
            }
            (Action::CatchUp, _) => self.catch_up(sandbox),
            (Action::Reset, Some(step)) => self.reset(sandbox, step),
            _ => {}
        }
        self.watch(sandbox, &[]);
    }

    /// What to type to finish each step, by its id.
    pub fn solutions(&self) -> Vec<(String, Vec<Command>)> {
        let plan = self.plan();
        let commands = |step: &Step, next| match next {
            Move::Offer(index) => vec![step.page.offers[index].command.clone()],
            Move::Check(index) => {
                let Check { solution, expect, .. } = &step.checks[index];
                let typed = solution.iter().filter(|_| expect.is_state() || expect.is_deed());
                typed.flat_map(|script| script.commands(&|path| plan.machine.place(path).path)).collect()
            }
        };
        let of_step = |step| model::moves(plan, step).into_iter().flat_map(|next| commands(step, next)).collect();
        plan.steps.iter().map(|step| (step.id().into(), of_step(step))).collect()
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.judge.plan
    }

    /// The index of the step that is shown, or the number of steps at the end. A step that a newer version of the
    /// pack has dropped gives way to the first open one.
    fn position(&self) -> usize {
        let steps = &self.plan().steps;
        let Some(id) = &self.progress.position else { return steps.len() };
        let shown = steps.iter().position(|step| step.id() == id);
        shown.or_else(|| steps.iter().position(|step| self.is_open(step))).unwrap_or(steps.len())
    }

    fn is_open(&self, step: &Step) -> bool {
        self.progress.of(step.id()).standing == Standing::Open
    }

    /// Whether a command has met `check`.
    fn has_met(&self, step: &Step, check: &Check) -> bool {
        self.progress.of(step.id()).met.get(&check.id).is_some()
    }

    fn go(&mut self, index: usize) {
        self.progress.position = self.plan().steps.get(index).map(|step| step.id().into());
        // What was wrong with a program is still wrong, but a query was an answer to the step that is left.
        self.misses.retain(|at| self.tried.get(at).is_some());
        self.last_verb = None;
    }
}
