//! One student in one lab.

mod observe;
mod view;

use std::{collections::BTreeMap, rc::Rc};

use messages::lesson::{Action, Mismatch, Standing};
use sandbox::Sandbox;

use crate::{
    Error, Pack,
    pack::{Check, Plan, Step},
    progress::{self, Progress, StepProgress},
    script,
};

#[derive(Clone)]
pub struct Lab {
    pack: Rc<Pack>,
    index: usize,
    progress: Progress,
    /// What the journal holds.
    saved: Progress,
    /// The latest wrong query for each check of the step that is shown.
    misses: BTreeMap<String, Miss>,
}

#[derive(Clone)]
struct Miss {
    command: String,
    mismatch: Mismatch,
}

impl Lab {
    pub fn built_in(id: &str) -> Result<Self, Error> {
        for pack in Pack::built_in() {
            if let Some(lab) = Self::new(Rc::new(pack?), id) {
                return Ok(lab);
            }
        }
        Err(Error::new(format!("there is no lab `{id}`")))
    }

    /// `None` if the pack has no such lab.
    pub fn new(pack: Rc<Pack>, id: &str) -> Option<Self> {
        let index = pack.lab_ids().position(|other| other == id)?;
        Some(Self { pack, index, progress: Progress::default(), saved: Progress::default(), misses: BTreeMap::new() })
    }

    /// Loads the workspace's progress. A fresh workspace is set up, and enters the HBase shell.
    pub fn open(&mut self, sandbox: &mut Sandbox) {
        match Progress::load(sandbox.journal()) {
            Ok(Some(progress)) => (self.saved, self.progress) = (progress.clone(), progress),
            Ok(None) => {
                if let Some(Err(reason)) = self.plan().setup.as_ref().map(|setup| script::load(sandbox, setup)) {
                    sandbox.note(format!("The lab's set-up failed: {reason}"));
                }
                progress::keep_origin(sandbox.journal(), &sandbox.snapshot());
                sandbox.input("hbase shell", 0);
                self.go(0);
            }
            Err(error) => {
                progress::set_aside(sandbox.journal());
                sandbox.note(format!("The checklist starts again, because {error}. Your tables are untouched."));
                self.go(0);
            }
        }
        self.observe(sandbox, &[]);
    }

    pub fn act(&mut self, sandbox: &mut Sandbox, action: Action) {
        let pack = self.pack.clone();
        match (action, pack.labs[self.index].steps.get(self.position())) {
            (Action::Enter(language), _) => return script::enter(sandbox, language),
            (Action::Go(index), _) => self.go(index as usize),
            (Action::Predict { id, choice }, Some(step)) => {
                if step.predictions.iter().any(|it| it.id() == id && (choice as usize) < it.choices.len()) {
                    self.progress.of_mut(step.id()).choices.entry(id).or_insert(choice);
                }
            }
            (Action::Hint, Some(step)) => {
                let progress = self.progress.of_mut(step.id());
                match progress.standing == Standing::Open && (progress.hints as usize) < step.hints.len() {
                    true => progress.hints += 1,
                    false => progress.answer_shown = true,
                }
            }
            (Action::CatchUp, Some(_)) => _ = self.rewind(sandbox, "catching up"),
            (Action::Reset, Some(step)) => {
                if self.rewind(sandbox, "reset of the step") {
                    // A prediction cannot be made twice: by now the outcome may be known.
                    let progress = self.progress.of_mut(step.id());
                    *progress = StepProgress { choices: progress.choices.clone(), ..StepProgress::default() };
                    progress::forget_evidence(sandbox.journal(), step.id());
                }
            }
            (_, None) | (Action::Write { .. }, _) => {}
        }
        self.observe(sandbox, &[]);
    }

    fn plan(&self) -> &Plan {
        &self.pack.labs[self.index]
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

    /// Whether a query has met `check`.
    fn has_met(&self, step: &Step, check: &Check) -> bool {
        self.progress.of(step.id()).queries.contains_key(check.id())
    }

    fn go(&mut self, index: usize) {
        self.progress.position = self.plan().steps.get(index).map(|step| step.id().into());
        self.misses.clear();
    }

    /// Puts the cluster as the shown step starts, by running the solutions of the steps before it. That happens on a
    /// fork, so the student's work is replaced whole or not at all, and Undo brings it back.
    fn rewind(&mut self, sandbox: &mut Sandbox, label: &str) -> bool {
        let pack = self.pack.clone();
        let earlier = &pack.labs[self.index].steps[..self.position()];
        let built =
            progress::origin(sandbox.journal()).ok_or("the lab's start is lost".to_owned()).and_then(|origin| {
                let mut fork = sandbox.fork(&origin);
                fork.disk().restore(sandbox.disk().root());
                let writes = earlier.iter().flat_map(|step| &step.checks).filter(|check| check.query().is_none());
                writes.flat_map(|check| &check.solution).try_for_each(|solution| script::load(&mut fork, solution))?;
                Ok(fork)
            });
        let fork = match built {
            Ok(fork) => fork,
            Err(reason) => {
                sandbox.note(format!("Nothing was changed: {reason}"));
                return false;
            }
        };
        // Or the student's next put would be older than the cells that the fork has written.
        sandbox.clock().advance(fork.clock().now().saturating_sub(sandbox.clock().now()));
        sandbox.restore(&fork.snapshot(), label);
        sandbox.note("The tables are now as this step starts. Undo brings yours back.");
        for step in earlier {
            if self.is_open(step) && step.checks.iter().all(|check| check.query().is_none()) && !step.checks.is_empty()
            {
                self.progress.of_mut(step.id()).standing = Standing::Supplied;
            }
        }
        self.misses.clear();
        true
    }
}
