//! Proves that a pack's tasks and checks agree, by being its student.
//!
//! For each check, a student who has followed the model so far tries every listed answer at the console: the check
//! must be unmet before, met by the solution and by each alternative, and unmet after each mistake, with its message.

use std::rc::Rc;

use messages::lesson::{self, Action, Block, Standing};
use messages::{Entry, Style};
use sandbox::{Options, Sandbox, State};

use crate::{
    Error, Lab, Pack,
    pack::{Check, Script, Step},
};

/// A step of the sandbox takes a few milliseconds at most.
const MAX_STEPS: u32 = 50_000;

#[derive(Debug, Default)]
pub struct Report {
    /// How many answers were tried.
    pub trials: u32,
    pub failures: Vec<Error>,
}

pub fn self_test(pack: &Pack) -> Report {
    let (pack, mut report) = (Rc::new(pack.clone()), Report::default());
    for plan in &pack.labs {
        let mut student = Student::new(&pack, &plan.id);
        // The later steps of a lab cannot be judged from a start that is wrong.
        let walked = plan.steps.iter().zip(0..).try_for_each(|(step, index)| {
            student.lab.act(&mut student.sandbox, Action::Go(index));
            test_step(&mut student, step, &mut report)
        });
        report.failures.extend(walked.err());
    }
    report
}

fn test_step(student: &mut Student, step: &Step, report: &mut Report) -> Result<(), Error> {
    let shown = student.step();
    if let Some(lacks) = shown.lacks {
        return Err(step.place.error(format!("the steps before leave {}, which this one needs", told(&lacks))));
    }
    if shown.standing != Standing::Open && !step.checks.is_empty() {
        return Err(step.place.error("the step is met before it starts"));
    }
    for (index, check) in step.checks.iter().enumerate() {
        test_check(student, check, index, report)?;
    }
    if student.step().standing != Standing::Met && !step.checks.is_empty() {
        return Err(step.place.error("the solutions do not meet all of the step's checks at once"));
    }
    // What is offered to be run must run, also where it solves no check.
    for block in step.page.body.iter().chain(&step.page.afterword) {
        if let Block::Command(command) = block
            && step.checks.iter().flat_map(|check| &check.solution).all(|solution| solution.0 != *command)
            && let Err(reason) = student.twin().enter(&Script(command.clone()))
        {
            report.failures.push(step.place.error(format!("`{}` fails: {reason}", command.text)));
        }
    }
    Ok(())
}

fn test_check(student: &mut Student, check: &Check, index: usize, report: &mut Report) -> Result<(), Error> {
    let fail = |script: &Script, what: String| check.place.error(format!("`{}` {what}", script.0.text));
    let passes = |student: &mut Student, script: &Script| {
        student.enter(script).map_err(|reason| fail(script, format!("fails: {reason}")))?;
        let shown = student.step().checks.swap_remove(index);
        let reason = shown.mismatch.map_or("it made no query that could be judged".into(), |it| told(&it));
        if shown.met { Ok(()) } else { Err(fail(script, format!("does not meet the check: {reason}"))) }
    };
    if check.solution.is_some() && student.step().checks[index].met {
        return Err(check.place.error("the check is met before its solution has run"));
    }
    for alternative in &check.alternatives {
        report.failures.extend(passes(&mut student.twin(), alternative).err());
    }
    for mistake in &check.mistakes {
        // A mistake may well end in an error.
        let mut twin = student.twin();
        twin.enter(&mistake.example).ok();
        let shown = twin.step().checks.swap_remove(index);
        let message = shown.mismatch.and_then(|mismatch| mismatch.message);
        if shown.met {
            report.failures.push(fail(&mistake.example, "is listed as a mistake, but meets the check".into()));
        } else if message.as_ref() != mistake.message.as_ref().map(|message| &message.0) {
            let got = message.map_or("no message".into(), |message| format!("the message \"{}\"", message.plain()));
            report.failures.push(fail(&mistake.example, format!("gets {got}, which is not its own")));
        }
    }
    report.trials += (check.solution.iter().len() + check.alternatives.len() + check.mistakes.len()) as u32;
    check.solution.as_ref().map_or(Ok(()), |solution| passes(student, solution))
}

fn told(mismatch: &lesson::Mismatch) -> String {
    format!("{} instead of {}", mismatch.found.plain(), mismatch.expected.plain())
}

struct Student {
    lab: Lab,
    sandbox: Sandbox,
}

impl Student {
    fn new(pack: &Rc<Pack>, id: &str) -> Self {
        let mut lab = Lab::new(pack.clone(), id).expect("the id is the pack's own");
        let mut sandbox = Sandbox::new(Options { columns: Some(80), ..Options::default() });
        lab.open(&mut sandbox);
        Self { lab, sandbox }
    }

    /// A second student who has come just as far.
    fn twin(&self) -> Self {
        Self { lab: self.lab.clone(), sandbox: self.sandbox.fork(&self.sandbox.snapshot()) }
    }

    fn step(&self) -> lesson::Step {
        self.lab.view(&self.sandbox).step.expect("the self-test stays on the steps")
    }

    /// Does what a click on Run does. The error is the first that the console showed.
    fn enter(&mut self, Script(command): &Script) -> Result<(), String> {
        self.settle()?;
        self.lab.act(&mut self.sandbox, Action::Enter(command.language));
        self.sandbox.input(&command.text, 1000);
        self.settle()
    }

    fn settle(&mut self) -> Result<(), String> {
        let mut result = Ok(());
        for _ in 0..MAX_STEPS {
            let state = self.sandbox.step();
            let finished = self.sandbox.take_finished();
            if !finished.is_empty() {
                self.lab.observe(&mut self.sandbox, &finished);
            }
            for entry in self.sandbox.take_output() {
                if let Entry::Text { style: Style::Error, bytes, .. } = entry {
                    result = result.and(Err(String::from_utf8_lossy(&bytes).trim().into()));
                }
            }
            match state {
                State::Running => {}
                State::Sleeping(millis) => self.sandbox.clock().advance(millis),
                State::Waiting | State::Exited(_) => return result,
            }
        }
        Err("it runs for too long".into())
    }
}
