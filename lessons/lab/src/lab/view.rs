//! What the page shows of a lab. Hints, outcomes and answers stay in the engine until they are due.

use messages::lesson::{self, Answer, LabLink, Mismatch, Outcome, Standing, StepSummary, View};
use sandbox::Sandbox;
use store::HBase;

use super::Lab;
use crate::{
    check::state,
    pack::{Check, Plan, Prediction, Step},
};

impl Lab {
    pub fn view(&self, sandbox: &Sandbox) -> View {
        let plan = self.plan();
        let link = |lab: &Plan| LabLink {
            id: lab.id.clone(),
            title: lab.title.clone(),
            summary: lab.summary.clone(),
            ..LabLink::default()
        };
        let position = self.position();
        View {
            pack: self.pack.title.clone(),
            labs: self.pack.labs.iter().map(link).collect(),
            lab: link(plan),
            outline: plan.steps.iter().map(|step| self.summary(step)).collect(),
            position: position as u32,
            step: plan.steps.get(position).map(|step| self.step(step, sandbox.hbase())),
            prefill: plan.prefill.clone().filter(|_| position == 0 && self.progress.steps.is_empty()),
            ..View::default()
        }
    }

    fn summary(&self, step: &Step) -> StepSummary {
        let progress = self.progress.of(step.id());
        let checks = step
            .checks
            .iter()
            .map(|check| (check.points, progress.standing == Standing::Met || self.has_met(step, check)));
        let predictions =
            step.predictions.iter().map(|it| (it.points, progress.choices.get(it.id()).copied() == it.right_choice()));
        let marks = checks.chain(predictions).map(|(points, earned)| (u32::from(points), earned));
        StepSummary {
            title: step.page.title.clone(),
            standing: progress.standing,
            earned: marks.clone().filter(|(_, earned)| *earned).map(|(points, _)| points).sum(),
            points: marks.map(|(points, _)| points).sum(),
        }
    }

    fn step(&self, step: &Step, hbase: &HBase) -> lesson::Step {
        let (progress, open) = (self.progress.of(step.id()), self.is_open(step));
        let lacks = step.needs.iter().filter(|_| open).find_map(|need| state::mismatch(need, hbase));
        let mut checks: Vec<_> = step.checks.iter().map(|check| self.check(step, check, hbase)).collect();
        // Past the first check that is not met, it is no news that the data is not there yet.
        for (check, shown) in step.checks.iter().zip(&mut checks).filter(|(_, shown)| !shown.met).skip(1) {
            shown.mismatch.take_if(|mismatch| check.query().is_none() && mismatch.message.is_none());
        }
        let predictions = step.predictions.iter().map(|prediction| {
            let gives_away = |id: &str| prediction.after.as_ref().is_some_and(|after| after.0 == id);
            let tried = step.checks.iter().zip(&checks).any(|(check, shown)| shown.met && gives_away(check.id()));
            show_prediction(prediction, progress.choices.get(prediction.id()).copied(), tried || !open)
        });
        let (given, left) = step.hints.split_at(step.hints.len().min(progress.hints as usize));
        lesson::Step {
            id: step.id().into(),
            title: step.page.title.clone(),
            standing: progress.standing,
            lacks,
            body: step.page.body.clone(),
            predictions: predictions.collect(),
            checks,
            questions: Vec::new(),
            hidden_points: 0,
            can_rewind: true,
            has_help: !progress.answer_shown,
            hints: given.iter().map(|hint| hint.0.clone()).collect(),
            hints_left: left.len() as u32,
            answer: progress.answer_shown.then(|| self.answers(step)),
            afterword: if open { Vec::new() } else { step.page.afterword.clone() },
        }
    }

    fn check(&self, step: &Step, check: &Check, hbase: &HBase) -> lesson::Check {
        let (met, mismatch) = if !self.is_open(step) || self.has_met(step, check) {
            (true, None)
        } else if check.query().is_some() {
            (false, self.misses.get(check.id()).map(|miss| miss.mismatch.clone()))
        } else {
            let mismatch = state::mismatch(&check.expect, hbase).map(|mismatch| {
                let made =
                    check.mistakes.iter().find(|it| it.when.as_ref().is_some_and(|when| state::holds(when, hbase)));
                Mismatch { message: made.and_then(|mistake| Some(mistake.message.as_ref()?.0.clone())), ..mismatch }
            });
            (mismatch.is_none(), mismatch)
        };
        lesson::Check { title: check.title.0.clone(), met, deferred: false, mismatch }
    }

    /// The solutions that the prose does not give, or all of them if it gives every one.
    fn answers(&self, step: &Step) -> Vec<Answer> {
        let solved = || step.checks.iter().filter_map(|check| Some((check, check.solution.as_ref()?)));
        let all_given = solved().all(|(check, _)| check.given);
        let own = |id| self.progress.of(step.id()).queries.get(id).or(self.misses.get(id).map(|miss| &miss.command));
        solved()
            .filter(|(check, _)| all_given || !check.given)
            .map(|(check, model)| Answer { model: model.0.clone(), own: own(check.id()).cloned(), file: None })
            .collect()
    }
}

fn show_prediction(prediction: &Prediction, chosen: Option<u32>, tried: bool) -> lesson::Prediction {
    let right = prediction.right_choice().filter(|_| tried && chosen.is_some());
    lesson::Prediction {
        id: prediction.id().into(),
        question: prediction.question.0.clone(),
        choices: prediction.choices.iter().map(|choice| choice.0.clone()).collect(),
        chosen,
        outcome: right.map(|right| Outcome { right, reason: prediction.reason.0.clone() }),
    }
}
