//! Proves that a pack's tasks and checks agree, by being its student.
//!
//! For each check, a student who has followed the model so far tries every listed answer at the console: the check
//! must be unmet before, met by the solution and by each alternative, and unmet after each mistake, with its message.
//! At the end the student's workspace is marked. All that happens once for each seed.

use std::{collections::VecDeque, rc::Rc};

use messages::lesson::{self, Action, Kind, Report, Standing, StepReport, Tally, Verdict};
use sandbox::{Options, Sandbox};

use crate::{
    Error, Lab, Pack,
    console::{self, LOAD_WORK},
    marking,
    model::{self, At, Frozen, Move},
    pack::{Check, Expectation, Offer, Reader, Script, Step},
    progress::Progress,
    setup,
};

/// An iterator, so that a host can show progress: each item is one step, tested for one seed.
pub struct SelfTest {
    pack: Rc<Pack>,
    /// A lab, a seed and the index of a step.
    pieces: VecDeque<(String, u32, usize)>,
    done: u32,
    /// `None` after a failure, since the later steps of a lab cannot be judged from a start that is wrong.
    student: Option<Student>,
    report: Report,
}

impl SelfTest {
    /// A lab that draws nothing is tested once.
    pub fn new(pack: Rc<Pack>, seeds: u32) -> Self {
        let mut pieces = VecDeque::new();
        for lab in pack.outline() {
            let is_seeded = pack.plan(&lab.id, "", Reader::Student).is_ok_and(|plan| plan.is_seeded());
            for seed in 0..if is_seeded { seeds.max(1) } else { 1 } {
                pieces.extend((0..lab.steps as usize).map(|step| (lab.id.clone(), seed, step)));
            }
        }
        Self { pack, pieces, done: 0, student: None, report: Report::default() }
    }

    pub fn only(mut self, lab: &str) -> Self {
        self.pieces.retain(|piece| piece.0 == lab);
        self
    }

    /// Only the seed with this index.
    pub fn seed(mut self, seed: u32) -> Self {
        self.pieces.retain(|piece| piece.1 == seed);
        self
    }

    /// The pieces that are done, and all.
    pub fn progress(&self) -> (u32, u32) {
        (self.done, self.done + self.pieces.len() as u32)
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    pub fn finish(mut self) -> Report {
        self.by_ref().for_each(drop);
        self.report
    }
}

impl Iterator for SelfTest {
    type Item = ();

    fn next(&mut self) -> Option<()> {
        let (lab, seed, index) = self.pieces.pop_front()?;
        self.done += 1;
        // The first student has no id, like one who takes a course alone.
        let id = if seed == 0 { String::new() } else { format!("student-{seed}") };
        let mut report = StepReport { lab: lab.clone(), ..StepReport::default() };
        let student = if index == 0 { Student::new(&self.pack, &lab, &id).map(Some) } else { Ok(self.student.take()) };
        let tested = student.and_then(|student| student.map(|it| it.test(&self.pack, index, &mut report)).transpose());
        self.student = tested.unwrap_or_else(|error| {
            report.failures.push(error);
            None
        });
        for failure in report.failures.iter_mut().filter(|_| seed > 0) {
            failure.message += &format!(" (for the student `{id}`)");
        }
        if report.id.is_empty() {
            let plan = self.pack.plan(&lab, "", Reader::Student).ok();
            plan.iter().flat_map(|plan| plan.steps.get(index)).for_each(|step| name(&mut report, step));
        }
        self.report.absorb(Report { steps: vec![report] });
        Some(())
    }
}

fn name(report: &mut StepReport, step: &Step) {
    (report.id, report.title, report.place) = (step.id().into(), step.page.title.clone(), step.place.clone());
}

fn count(tally: &mut Tally, is_good: bool) {
    (tally.good, tally.tried) = (tally.good + u32::from(is_good), tally.tried + 1);
}

fn told(mismatch: &lesson::Mismatch) -> String {
    format!("expected {}, found {}", mismatch.expected.plain(), mismatch.found.plain())
}

struct Student {
    lab: Lab,
    sandbox: Sandbox,
}

impl Student {
    fn new(pack: &Rc<Pack>, lab: &str, id: &str) -> Result<Self, Error> {
        let mut lab = Lab::read(pack.clone(), lab, id, Reader::Instructor)?;
        let mut sandbox = Sandbox::new(model::options(lab.plan(), Options::default().now));
        let set_up = lab.set_up(&mut sandbox);
        set_up.map_err(|reason| lab.plan().setup_place.error(format!("the set-up fails: {reason}")))?;
        console::settle(&mut sandbox, LOAD_WORK, &mut |sandbox, finished| lab.observe(sandbox, finished));
        Ok(Self { lab, sandbox })
    }

    /// A second student who has come just as far.
    fn twin(&self) -> Self {
        Self { lab: self.lab.clone(), sandbox: Frozen::take(&self.sandbox).thaw(self.lab.plan()) }
    }

    fn shown(&self) -> lesson::Step {
        self.lab.view(&self.sandbox).step.expect("the self-test stays on the steps")
    }

    fn test(mut self, pack: &Pack, index: usize, report: &mut StepReport) -> Result<Self, Error> {
        let plan = self.lab.judge.plan.clone();
        let step = &plan.steps[index];
        name(report, step);
        self.lab.act(&mut self.sandbox, Action::Go(index as u32));
        let shown = self.shown();
        if let Some(lacks) = shown.lacks {
            return Err(step
                .place
                .error(format!("the steps before do not leave what this one needs: {}", told(&lacks))));
        }
        let has_checks = step.checks.iter().any(|check| !check.is_blind);
        let is_met_early = has_checks && shown.standing != Standing::Open;
        if has_checks {
            count(&mut report.start, !is_met_early);
            if is_met_early {
                return Err(step.place.error("the step is met before it starts"));
            }
        }
        let start = self.twin();
        let solved = self.solve(index, step, report).and_then(|()| match self.shown().standing {
            Standing::Open if has_checks => {
                Err(step.place.error("the solutions do not meet all of the step's checks at once"))
            }
            _ => Ok(()),
        });
        if has_checks {
            count(&mut report.solution, solved.is_ok());
        }
        solved?;
        if !plan.is_handout {
            self.test_offers(step, start, report);
        }
        if index + 1 == plan.steps.len() {
            self.test_marking(pack, report);
        }
        Ok(self)
    }

    fn solve(&mut self, index: usize, step: &Step, report: &mut StepReport) -> Result<(), Error> {
        model::moves(self.lab.plan(), step).into_iter().try_for_each(|next| match next {
            Move::Offer(offer) => self.run_offer(&step.page.offers[offer]),
            Move::Check(check) => self.test_check((index, check), &step.checks[check], report),
        })
    }

    /// What is offered to be run must run, also where it solves no check: after the solutions, or else in its turn.
    fn test_offers(&self, step: &Step, mut in_turn: Self, report: &mut StepReport) {
        let (offers, mut done) = (&step.page.offers, 0);
        for (index, offer) in offers.iter().enumerate().filter(|(_, offer)| offer.solves.is_none()) {
            let result = self.twin().run_offer(offer).or_else(|_| {
                let earlier = offers[done..index].iter();
                earlier.for_each(|earlier| _ = in_turn.enter(&earlier.command.clone().into()));
                done = index + 1;
                in_turn.run_offer(offer)
            });
            report.failures.extend(result.err());
        }
    }

    fn run_offer(&mut self, offer: &Offer) -> Result<(), Error> {
        let script = Script::from(offer.command.clone());
        match (self.enter(&script), offer.is_meant_to_fail) {
            (Err(reason), false) => Err(offer.place.error(format!("`{}` fails: {reason}", script.name()))),
            (Ok(()), true) => {
                Err(offer.place.error(format!("`{}` is marked with !, but does not fail", script.name())))
            }
            _ => Ok(()),
        }
    }

    fn test_check(&mut self, at: At, check: &Check, report: &mut StepReport) -> Result<(), Error> {
        if check.is_blind {
            return Ok(());
        }
        let judge = self.lab.judge.clone();
        let fail =
            |what: &str, script: &Script, why: String| check.place.error(format!("{what}`{}` {why}", script.name()));
        let is_met = match check.expect {
            Expectation::Program(_) => {
                console::at_once(judge.program(at, &judge.sources(at, self.sandbox.disk()))).is_none()
            }
            _ => self.shown().checks[at.1].met,
        };
        if is_met && check.solution.is_some() {
            return Err(check.place.error("the check is met before its solution has run"));
        }
        let numbered =
            |noun, index: usize, all: usize| if all > 1 { format!("{noun} {}, ", index + 1) } else { String::new() };
        for (index, alternative) in check.alternatives.iter().enumerate() {
            let result = self.twin().pass(at, check, alternative);
            count(&mut report.alternatives, result.is_ok());
            let what = numbered("alternative", index, check.alternatives.len());
            report.failures.extend(result.err().map(|why| fail(&what, alternative, why)));
        }
        for (index, mistake) in check.mistakes.iter().enumerate() {
            // A mistake may well end in an error.
            let mut twin = self.twin();
            twin.attempt(at, check, &mistake.example).ok();
            let shown = twin.shown().checks.swap_remove(at.1);
            let message = shown.mismatch.and_then(|mismatch| mismatch.message);
            let why = if shown.met {
                Some("is listed as a mistake, but meets the check".into())
            } else if message.as_ref() != mistake.message.as_ref().map(|message| &message.0) {
                let got = message.map_or("no message".into(), |message| format!("the message \"{}\"", message.plain()));
                Some(format!("gets {got}, which is not its own"))
            } else {
                None
            };
            count(&mut report.mistakes, why.is_none());
            let what = numbered("mistake", index, check.mistakes.len());
            report.failures.extend(why.map(|why| fail(&what, &mistake.example, why)));
        }
        let Some(solution) = &check.solution else { return Ok(()) };
        self.pass(at, check, solution).map_err(|why| fail("", solution, why))
    }

    fn pass(&mut self, at: At, check: &Check, script: &Script) -> Result<(), String> {
        // A check may ask for the very text of an error.
        let may_fail = check.expect.is_deed() && check.expect.is_literal();
        self.attempt(at, check, script)
            .or_else(|reason| if may_fail { Ok(()) } else { Err(format!("fails: {reason}")) })?;
        let shown = self.shown().checks.swap_remove(at.1);
        let reason = shown.mismatch.map_or("it made no attempt that could be judged".into(), |it| told(&it));
        if shown.met { Ok(()) } else { Err(format!("does not meet the check: {reason}")) }
    }

    /// For a question, the script works out what to write.
    fn attempt(&mut self, at: At, check: &Check, script: &Script) -> Result<(), String> {
        let plan = self.lab.judge.plan.clone();
        let Some(question) = plan.steps[at.0].questions.iter().find(|question| check.judges(question)) else {
            return self.enter(script);
        };
        let played = model::perform(&mut self.twin().sandbox, &plan, script, LOAD_WORK)?;
        let text = played.finished.iter().map(|command| command.printed.as_str()).collect();
        self.lab.act(&mut self.sandbox, Action::Write { id: question.id().into(), text });
        played.error.map_or(Ok(()), Err)
    }

    /// Saves the files, and does what a click on Run does. The error is the first that the console showed.
    fn enter(&mut self, script: &Script) -> Result<(), String> {
        let Self { lab, sandbox } = self;
        setup::write_files(sandbox, &lab.plan().machine, script)?;
        let watch = &mut |sandbox: &mut Sandbox, finished: &[_]| lab.observe(sandbox, finished);
        let idle = setup::bash("true");
        let command = if script.command.text.is_empty() { &idle.command } else { &script.command };
        let played = console::at_once(console::play_watched(sandbox, command, LOAD_WORK, watch));
        if played.is_cut_off { Err(console::TOO_LONG.into()) } else { played.error.map_or(Ok(()), Err) }
    }

    fn test_marking(&self, pack: &Pack, report: &mut StepReport) {
        let (judge, journal) = (&self.lab.judge, self.sandbox.journal());
        let progress = Progress::load(journal, 0).ok().flatten().unwrap_or_default();
        let marks = marking::mark(pack, judge, &progress, journal, &self.sandbox);
        for (step, marks) in judge.plan.steps.iter().zip(&marks.steps) {
            let pairs = step.checks.iter().zip(marks.marks.iter().filter(|mark| mark.kind == Kind::Check));
            for (check, mark) in pairs.filter(|(check, mark)| !check.is_blind && mark.verdict != Verdict::Met) {
                let why = mark.mismatch.as_ref().map_or("no attempt was found".into(), told);
                report.failures.push(check.place.error(format!("the solution earns no mark from its evidence: {why}")));
            }
        }
    }
}
