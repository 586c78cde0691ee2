//! Turns a handout into a draft pack, by being its first student.
//!
//! 1. The handout is read into pieces, and the [`plan`] adds what a student would do unasked, such as compiling.
//! 2. The [`rehearsal`] runs it. A command that fails gets what it [`lacks`], if that was supplied, and all starts over.
//! 3. The [`layout`] makes steps of it, with checks proposed from what the commands did.
//! 4. The draft takes its self-test, and loses the checks that would not hold for a student.

mod java;
mod lacks;
pub mod layout;
mod plan;
mod rehearsal;
mod supply;

use std::{fmt, rc::Rc};

use lab::{Error, Pack, SelfTest};

use crate::handout::file_name;
use crate::{Files, steps::Step};
use plan::Plan;
use rehearsal::Outcome;
pub use rehearsal::is_doorway;

/// Each round of the self-test finds one check at least.
const MOST_ROUNDS: usize = 40;

pub struct Draft {
    pub files: Files,
    pub steps: usize,
    pub checks: usize,
    pub failures: Vec<Failure>,
    pub missing: Vec<Missing>,
    /// What was mended, added or left out, for the instructor to look over.
    pub notes: Vec<Note>,
}

/// The draft shows such a command as code to read.
#[derive(Debug)]
pub struct Failure {
    /// In the handout, like every line here.
    pub line: usize,
    pub command: String,
    pub error: String,
}

/// What the handout uses and does not supply.
#[derive(Clone, Debug, PartialEq)]
pub struct Missing {
    pub kind: Kind,
    /// A file's is its absolute path, after `hdfs:` if it is in HDFS.
    pub name: String,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    File,
    Table,
    HiveTable,
    Class,
}

#[derive(Debug, PartialEq)]
pub struct Note {
    /// Zero if it is about no line.
    pub line: usize,
    pub text: String,
}

impl fmt::Display for Missing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { kind, name, .. } = self;
        match kind {
            Kind::File => write!(out, "the file {name}: supply a file or a folder named {}", file_name(name)),
            Kind::Table => write!(out, "the table {name}: supply a file setup.hbase or setup.sh that makes it"),
            Kind::HiveTable => write!(out, "the Hive table {name}: supply a file setup.hql that makes it"),
            Kind::Class => write!(out, "the class {name}: supply its source, {}.java", java::simple_name(name)),
        }
    }
}

/// `supplied` holds what the handout lacks. Only the files that turn out to be needed go into the draft.
pub fn import(file_name: &str, handout: &[u8], supplied: &Files) -> Result<Draft, Error> {
    let mut plan = Plan::new(file_name, handout, supplied)?;
    let (sandbox, outcomes) = rehearsal::rehearse(&mut plan)?;
    let again = rehearsal::repeat(&plan, &outcomes, layout::LATER)?;
    let mut steps = layout::steps(&plan, &sandbox, &outcomes, &again);
    for _ in 0..MOST_ROUNDS {
        if !prune(&mut plan, &mut steps)? {
            break;
        }
    }

    let (mut failures, mut missing) = (Vec::new(), Vec::<Missing>::new());
    for Outcome { failure, lacks, .. } in outcomes {
        failures.extend(failure);
        for lack in lacks {
            if !missing.iter().any(|known| (known.kind, &known.name) == (lack.kind, &lack.name)) {
                missing.push(lack);
            }
        }
    }
    plan.note_unused();
    let checks = steps.iter().map(|step| step.checks().count()).sum();
    let files = plan.pack(&steps);
    base::sort_by(&mut plan.notes, |a, b| (a.line == 0, a.line).cmp(&(b.line == 0, b.line)));
    Ok(Draft { files, steps: steps.len(), checks, failures, missing, notes: plan.notes })
}

/// Removes the checks that the self-test blames, and says whether there were any.
fn prune(plan: &mut Plan, steps: &mut [Step]) -> Result<bool, Error> {
    let files = plan.pack(steps);
    let toml = String::from_utf8_lossy(&files[&format!("{}/lab.toml", plan.id)]).into_owned();
    let report = SelfTest::new(Rc::new(Pack::read(files)?), 1).finish();
    let Some((id, failure)) = report.steps.iter().find_map(|step| Some((&step.id, step.failures.first()?))) else {
        return Ok(false);
    };
    let line = failure.place.as_ref().filter(|place| place.file.ends_with(".toml")).map_or(0, |place| place.line);
    let blamed = toml.lines().take(line).filter_map(|line| line.strip_prefix("id = ")).last().unwrap_or_default();
    let blamed = blamed.trim_matches('"');
    match steps.iter_mut().find(|step| step.id == *id) {
        Some(step) if step.checks().any(|check| check.name == blamed) => step.retain_checks(&|it| it.name != blamed),
        Some(step) if step.checks().next().is_some() => step.retain_checks(&|_| false),
        Some(step) if !step.needs.is_empty() => step.needs.clear(),
        _ => {
            plan.note(0, format!("The draft fails its self-test: {failure}"));
            return Ok(false);
        }
    }
    Ok(true)
}
