//! What the page shows of a lab. Hints, outcomes and answers stay in the engine until they are due.

use messages::lesson::{self, Answer, Command, Mismatch, Outcome, Standing, StepSummary, Summary, Text, View};
use sandbox::Sandbox;

use super::Lab;
use crate::{
    model::At,
    moment::Moment,
    pack::{Check, Expectation, Prediction, Question, Reader, Step},
    progress::StepProgress,
};

impl Lab {
    pub fn view(&self, sandbox: &Sandbox) -> View {
        let (plan, position) = (self.plan(), self.position());
        let is_untouched = |step: &StepProgress| step.standing == Standing::Deferred && step.choices.0.is_empty();
        let is_first_visit = position == 0 && self.progress.steps.values().all(is_untouched);
        let next = self.pack.lab_ids().skip_while(|id| *id != plan.id).nth(1);
        View {
            pack: self.pack.title.clone(),
            labs: self.pack.lab_ids().map(String::from).collect(),
            lab: plan.link(),
            next: next.filter(|_| position >= plan.steps.len()).and_then(|id| self.pack.link(id)),
            outline: plan.steps.iter().map(|step| self.step_summary(step)).collect(),
            position: position as u32,
            step: (position < plan.steps.len()).then(|| self.step(position, sandbox)),
            prefill: plan.prefill.clone().filter(|_| is_first_visit),
            summary: self.summary(),
            allow: self.allow(),
        }
    }

    pub fn summary(&self) -> Summary {
        let mut summary = Summary { steps: self.plan().steps.len() as u32, ..Summary::default() };
        for step in &self.plan().steps {
            let StepSummary { title, standing, earned, points } = self.step_summary(step);
            // Of a step that is not judged here, all that is known is whether the student has worked on it.
            let is_done = match standing {
                Standing::Deferred => self.progress.trail.iter().any(|it| it.step.as_deref() == Some(step.id())),
                standing => standing != Standing::Open,
            };
            summary.done += u32::from(is_done);
            (summary.earned, summary.points) = (summary.earned + earned, summary.points + points);
            summary.next = summary.next.or((!is_done).then_some(title));
        }
        summary
    }

    /// Every step with all that it can show, the private part too. Nothing runs.
    pub fn preview(&self) -> Vec<lesson::Step> {
        let Ok(lab) = Self::read(self.pack.clone(), &self.plan().id, self.student(), Reader::Instructor) else {
            return Vec::new();
        };
        let show = |(index, step): (usize, &Step)| lesson::Step {
            predictions: step.predictions.iter().map(|it| show_prediction(it, it.right_choice(), true)).collect(),
            questions: step.questions.iter().map(|it| lab.question(it, it.answer.clone().map(|it| it.0))).collect(),
            hints: step.hints.iter().map(|hint| hint.0.clone()).collect(),
            answer: Some(lab.answers(index, None)),
            afterword: step.page.afterword.clone(),
            ..lab.bare_step(index)
        };
        lab.plan().steps.iter().enumerate().map(show).collect()
    }

    fn standing(&self, step: &Step) -> Standing {
        let is_all_told = !step.checks.is_empty() && step.checks.iter().all(|check| !check.is_blind);
        match self.progress.of(step.id()).standing {
            Standing::Supplied if self.allow().live_checks => Standing::Supplied,
            _ if !self.allow().live_checks && !step.checks.is_empty() => Standing::Deferred,
            Standing::Deferred if is_all_told => Standing::Met,
            standing => standing,
        }
    }

    fn step_summary(&self, step: &Step) -> StepSummary {
        let progress = self.progress.of(step.id());
        let is_done = matches!(progress.standing, Standing::Met | Standing::Deferred);
        let is_own = |check: &Check| !check.is_blind && (!check.expect.is_state() || progress.supplied.is_none());
        let checks = step.checks.iter().filter(|check| self.has_met(step, check) || is_done && is_own(check));
        let is_right =
            |it: &&Prediction| it.right_choice().is_some_and(|right| progress.choices.get(it.id()) == Some(&right));
        let predictions = step.predictions.iter().filter(is_right).map(|it| u32::from(it.points));
        let earned = checks.map(|check| check.points).chain(predictions).filter(|_| self.allow().live_checks).sum();
        StepSummary { title: step.page.title.clone(), standing: self.standing(step), earned, points: step.points() }
    }

    /// A step with nothing judged and no help given.
    fn bare_step(&self, index: usize) -> lesson::Step {
        let step = &self.plan().steps[index];
        let check = |check: &Check| {
            let deferred = check.is_blind || !self.allow().live_checks;
            lesson::Check { title: check.title.clone(), met: false, deferred, mismatch: None }
        };
        lesson::Step {
            id: step.id().into(),
            title: step.page.title.clone(),
            standing: self.standing(step),
            lacks: None,
            body: step.page.body.clone(),
            predictions: Vec::new(),
            questions: Vec::new(),
            checks: step.checks.iter().map(check).collect(),
            hidden_points: step.hidden_points.unwrap_or_default(),
            can_rewind: index < self.plan().reachable,
            has_help: false,
            hints: Vec::new(),
            hints_left: 0,
            answer: None,
            afterword: Vec::new(),
        }
    }

    fn step(&self, index: usize, sandbox: &Sandbox) -> lesson::Step {
        let (step, allow, mut shown) = (&self.plan().steps[index], self.allow(), self.bare_step(index));
        let progress = self.progress.of(step.id());
        let is_done = matches!(shown.standing, Standing::Met | Standing::Supplied) && allow.live_checks;
        let mut is_first_miss = true;
        for (at, check) in shown.checks.iter_mut().enumerate().filter(|(_, check)| !check.deferred) {
            (check.met, check.mismatch) = self.verdict((index, at), sandbox);
            check.mismatch.iter_mut().filter(|_| !allow.hints).for_each(|mismatch| mismatch.message = None);
            // Past the first check that is not met, it is no news that the data is not there yet.
            check.mismatch.take_if(|it| !is_first_miss && step.checks[at].expect.is_state() && it.message.is_none());
            is_first_miss &= check.met;
        }
        let predictions = step.predictions.iter().map(|prediction| {
            let gives_away = |id: &str| prediction.after.as_ref().is_some_and(|after| after.0 == id);
            let tried = step.checks.iter().zip(&shown.checks).any(|(check, shown)| shown.met && gives_away(&check.id));
            show_prediction(prediction, progress.choices.get(prediction.id()).copied(), tried || is_done)
        });
        let predictions = predictions.collect();

        let hints = if allow.hints { &step.hints[..] } else { &[] };
        let (given, left) = hints.split_at(hints.len().min(progress.hints as usize));
        let is_at_top = progress.answer_shown && allow.hints;
        let has_answers =
            step.checks.iter().any(|it| it.solution.is_some()) || step.questions.iter().any(|it| it.answer.is_some());
        let model = |question: &Question| self.model_answer(index, question);
        lesson::Step {
            lacks: (self.is_open(step) && allow.live_checks).then(|| self.judge.lacks(step, sandbox)).flatten(),
            predictions,
            questions: step
                .questions
                .iter()
                .map(|it| self.question(it, is_at_top.then(|| model(it)).flatten()))
                .collect(),
            has_help: allow.hints && !is_at_top && (has_answers || self.is_open(step) && !left.is_empty()),
            hints: given.iter().map(|hint| hint.0.clone()).collect(),
            hints_left: left.len() as u32,
            answer: is_at_top.then(|| self.answers(index, Some(sandbox))),
            afterword: if is_done { step.page.afterword.clone() } else { Vec::new() },
            ..shown
        }
    }

    fn verdict(&self, at: At, sandbox: &Sandbox) -> (bool, Option<Mismatch>) {
        let (step, check) = (&self.plan().steps[at.0], self.judge.check(at));
        let mismatch = match &check.expect {
            _ if !self.is_open(step) || self.has_met(step, check) => None,
            expect if expect.is_deed() => return (false, self.misses.get(&at).cloned()),
            expect if expect.is_state() => self.judge.mismatch(at, sandbox),
            _ => self.wrong_answer(at),
        };
        (mismatch.is_none(), mismatch)
    }

    fn question(&self, question: &Question, model: Option<Text>) -> lesson::Question {
        let written = self.progress.written(question.id()).into();
        lesson::Question { id: question.id().into(), question: question.question.0.clone(), written, model }
    }

    /// What a check works out for a question, or else what the pack says.
    fn model_answer(&self, step: usize, question: &Question) -> Option<Text> {
        let checked = self.plan().steps[step].checks.iter().position(|check| !check.is_blind && check.judges(question));
        let worked_out = checked.and_then(|check| self.judge.answer_of((step, check), 0));
        worked_out.map(Text::new).or(question.answer.clone().map(|answer| answer.0))
    }

    /// The solutions that the prose does not give, or all of them if it gives every one.
    fn answers(&self, index: usize, sandbox: Option<&Sandbox>) -> Vec<Answer> {
        let step = &self.plan().steps[index];
        let typed = step.checks.iter().filter(|check| !matches!(check.expect, Expectation::Answer(_)));
        let solved = typed.filter_map(|check| Some((check, check.solution.as_ref()?)));
        let (all_given, progress) = (solved.clone().all(|(check, _)| check.given), self.progress.of(step.id()));
        let mut answers = Vec::new();
        for (check, model) in solved.filter(|(check, _)| all_given || !check.given) {
            for (path, text) in &model.files {
                let file = self.plan().machine.place(path).path;
                let own = sandbox.and_then(|it| it.disk().read(&file).ok()).filter(|blob| blob.len() < 1 << 20);
                let own = own.map(|blob| String::from_utf8_lossy(&blob.to_slice()).into());
                answers.push(Answer { model: Command { text: text.clone(), ..model.command }, own, file: Some(file) });
            }
            if !model.command.text.is_empty() {
                let state = progress.state.as_ref().filter(|_| step.checks.len() == 1);
                let moment = progress.met.get(&check.id).or(progress.missed.get(&check.id)).or(state);
                let moment = moment.zip(sandbox).and_then(|(number, sandbox)| Moment::load(sandbox.journal(), *number));
                let own = moment.map(|it| it.about.command).filter(|it| !it.is_empty() && model.files.is_empty());
                answers.push(Answer { model: model.command.clone(), own, file: None });
            }
        }
        answers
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
