//! Catch up and Reset step: both put the cluster as the model student has it when the step starts.
//!
//! That is built on another machine, so the student's work is replaced whole or not at all, and Undo brings it back.

use fs::{Node, Volume};
use messages::{files::Disk, lesson::Standing};
use sandbox::Sandbox;

use super::Lab;
use crate::{
    model::{Frozen, Model},
    pack::Step,
    progress::StepProgress,
    setup,
};

impl Lab {
    pub(super) fn catch_up(&mut self, sandbox: &mut Sandbox) {
        if let (true, Some(id)) = (self.rewind(sandbox, "catching up"), self.progress.position.clone()) {
            let catch_ups = &mut self.progress.of_mut(&id).catch_ups;
            *catch_ups = catch_ups.saturating_add(1);
        }
    }

    /// What the student has been told stays told: by now the outcome of a prediction may be known.
    pub(super) fn reset(&mut self, sandbox: &mut Sandbox, step: &Step) {
        if self.rewind(sandbox, "reset of the step") {
            let (since, position) = (self.progress.moments, self.position());
            let progress = self.progress.of_mut(step.id());
            let StepProgress { choices, hints, answer_shown, catch_ups, .. } = std::mem::take(progress);
            *progress = StepProgress { choices, hints, answer_shown, catch_ups, since, ..StepProgress::default() };
            self.docket = Default::default();
            self.tried.retain(|(step, _)| *step != position);
        }
    }

    fn rewind(&mut self, sandbox: &mut Sandbox, label: &str) -> bool {
        let (plan, position) = (self.judge.plan.clone(), self.position());
        let built = match position < plan.reachable {
            true => Model::new(plan.clone(), plan.seed, sandbox.clock().now()).before_step(position),
            false => Err("the solutions of the steps before this one are private".into()),
        };
        let model = match built {
            Ok(model) => model,
            Err(reason) => {
                sandbox.note(format!("Nothing was changed: {reason}"));
                return false;
            }
        };
        // The student stays in their own shells. Only a handout's commands rely on those of the ones before.
        let shells = if plan.is_handout { model.snapshot.clone() } else { sandbox.snapshot() };
        let mut fork = model.thaw(&plan);
        // A program is the student's to write, or they would be credited with the model's.
        for (index, step) in plan.steps.iter().enumerate() {
            for path in (0..step.checks.len()).flat_map(|check| self.judge.source_paths((index, check))) {
                fork.disk().remove(&path).ok();
            }
        }
        let supplied = fork.disk().root();
        fork.disk().restore(sandbox.disk().root());
        add_missing(fork.disk(), "/", &supplied);
        self.add_new_files(&mut fork);
        // Or the student's next put would be older than the cells that the model has written.
        sandbox.clock().advance(model.time.saturating_sub(sandbox.clock().now()));
        sandbox.restore(&Frozen::take(&fork).with_shells(&shells).snapshot, label);
        sandbox.note("The tables are now as this step starts. Undo brings yours back.");

        for step in plan.steps[..position].iter().filter(|step| step.checks.iter().any(|it| it.expect.is_state())) {
            let now = self.progress.moments;
            let progress = self.progress.of_mut(step.id());
            if progress.state.is_none() {
                progress.supplied.get_or_insert(now);
            }
            if progress.standing == Standing::Open && step.checks.iter().all(|check| check.expect.is_state()) {
                progress.standing = Standing::Supplied;
            }
        }
        self.misses.retain(|at| self.tried.get(at).is_some());
        true
    }

    /// Brings the local starter files that are not there. Nothing is replaced.
    pub(super) fn add_new_files(&self, sandbox: &mut Sandbox) {
        let plan = self.plan();
        for (place, bytes) in plan.starters().into_iter().chain(plan.generated(plan.seed).unwrap_or_default()) {
            if place.disk == Disk::Local && !sandbox.disk().exists(&place.path) {
                // A file of the student's may stand where its folder would be.
                setup::install(sandbox, &plan.machine, &place, Some(bytes)).ok();
            }
        }
    }
}

fn add_missing(disk: &Volume, folder: &str, supplied: &Node) {
    for (name, node) in supplied.children() {
        let path = fs::path::join(folder, name);
        match disk.exists(&path) {
            true => add_missing(disk, &path, node),
            // Likewise.
            false => _ = disk.link(&path, node.clone()),
        }
    }
}
