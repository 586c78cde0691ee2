//! Checks judge outcomes, never the way to them.
//!
//! A literal check says what it wants of the [`tables`] or the [`files`]. The others want what the solution gets: the
//! [`same`] data, the result of a [`command`], or that of a [`program`] on other input. One [`Judge`] serves the live
//! checklist, marking and the self-test, so the three cannot disagree.

mod command;
mod files;
mod program;
mod records;
mod regions;
mod result;
mod same;
mod tables;
mod words;

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use messages::lesson::{Mismatch, Text};
use sandbox::{Sandbox, Snapshot};

use crate::{
    model::{At, Frozen, Model},
    pack::{Amount, Check, Cost, Expectation, Machine, Plan, Step},
    pairs::Pairs,
};
pub use command::{Scene, Verdict};
pub use program::{Sources, Trials};
use records::Records;
pub use tables::setting;

/// The error is what was expected, and what was found.
type Compared<T = ()> = Result<T, (Text, Text)>;
/// The error is what was found in place of a result.
type Found = Rc<Result<Records, Text>>;

/// What making a machine counts for, in units of work.
const FORK_WORK: u64 = 5_000;

pub struct Judge {
    pub plan: Rc<Plan>,
    /// On the student's own data.
    model: Model,
    trials: Rc<Trials>,
    /// The results of a solution, which is 0, and of its mistakes.
    known: Memo<(At, usize), Found>,
    /// The student's latest result, with the machine that it was read from.
    seen: RefCell<Pairs<At, (Snapshot, Found)>>,
    /// The shells of a student who has just logged in.
    shells: OnceCell<Snapshot>,
    starters: OnceCell<fs::Volume>,
    /// The work that students' commands, and models on students' data, have taken.
    pub spent: Cell<u64>,
}

impl Judge {
    pub fn new(plan: Plan, now: u64) -> Self {
        let plan = Rc::new(plan);
        Self {
            model: Model::new(plan.clone(), plan.seed, now),
            trials: Rc::new(Trials::new(&plan, now)),
            known: Memo::default(),
            seen: RefCell::default(),
            shells: OnceCell::new(),
            starters: OnceCell::new(),
            spent: Cell::new(0),
            plan,
        }
    }

    /// Students with the same variables have their programs tried on the same machines.
    pub fn trials(&mut self) -> &mut Rc<Trials> {
        &mut self.trials
    }

    pub fn check(&self, (step, check): At) -> &Check {
        &self.plan.steps[step].checks[check]
    }

    /// What `step` needs, and `sandbox` lacks.
    pub fn lacks(&self, step: &Step, sandbox: &Sandbox) -> Option<Mismatch> {
        step.needs.iter().find_map(|need| literal(need, sandbox, &self.plan.machine).err().map(mismatch))
    }

    /// Whether a check on the state holds. This runs after every command, so it gives up as early as it can.
    pub fn holds(&self, at: At, sandbox: &Sandbox) -> bool {
        match &self.check(at).expect {
            Expectation::Same(same) => self.may_be_same(at, same, sandbox) && self.same(at, same, sandbox).is_ok(),
            expect => literal(expect, sandbox, &self.plan.machine).is_ok(),
        }
    }

    /// Whether the table or the file that a check on the state is about is there to be read.
    pub fn has_subject(&self, at: At, sandbox: &Sandbox) -> bool {
        let (table, path) = self.check(at).expect.subject();
        table.is_none_or(|table| tables::summary(&sandbox.hbase().quiet(), table).is_ok_and(|it| it.is_enabled))
            && path.is_none_or(|path| files::find(sandbox, &self.plan.machine.place(path)).is_ok())
    }

    /// Why a check on the state does not hold.
    pub fn mismatch(&self, at: At, sandbox: &Sandbox) -> Option<Mismatch> {
        let (check, machine) = (self.check(at), &self.plan.machine);
        let differences = match &check.expect {
            Expectation::Same(same) => self.same(at, same, sandbox),
            expect => literal(expect, sandbox, machine),
        };
        let differences = differences.err()?;
        let message = diagnose(check, &|index| match (&check.mistakes[index].when, &check.expect) {
            (Some(when), _) => literal(when, sandbox, machine).is_ok(),
            (None, Expectation::Same(same)) => self.is_same_as_mistake(at, index, same, sandbox),
            (None, _) => false,
        });
        Some(Mismatch { message, ..mismatch(differences) })
    }

    pub fn thaw(&self, frozen: &Frozen) -> Sandbox {
        self.spend(FORK_WORK);
        frozen.thaw(&self.plan)
    }

    fn spend(&self, work: u64) {
        self.spent.set(self.spent.get().saturating_add(work));
    }
}

fn literal(expectation: &Expectation, sandbox: &Sandbox, machine: &Machine) -> Compared {
    // A quiet handle, so that being watched changes no timestamp.
    let hbase = &sandbox.hbase().quiet();
    match expectation {
        Expectation::Schema(schema) => tables::schema(hbase, schema),
        Expectation::Cells { table, rows } => tables::cells(hbase, table, rows),
        Expectation::Rows(rows) => tables::rows(hbase, rows),
        Expectation::Stored(stored) => regions::stored(hbase, stored),
        Expectation::Flushed { table, cells } => regions::flushed(hbase, table, *cells),
        Expectation::Regions(regions) => regions::regions(sandbox, regions),
        Expectation::Servers { alive, dead } => regions::servers(hbase, *alive, *dead),
        Expectation::File(file) => files::file(sandbox, machine, file),
        Expectation::Job { counters } => files::job(sandbox, counters),
        _ => Err((Text::new("a command"), Text::new("none"))),
    }
}

fn mismatch((expected, found): (Text, Text)) -> Mismatch {
    Mismatch { expected, found, message: None }
}

/// The message of the first mistake that has one, and that the student has made.
fn diagnose(check: &Check, has_made: &dyn Fn(usize) -> bool) -> Option<Text> {
    let mut mistakes = check.mistakes.iter().enumerate();
    mistakes.find_map(|(index, it)| it.message.as_ref().filter(|_| has_made(index)).map(|message| message.0.clone()))
}

/// `noun` is singular, and `rest` follows it: "2 store file" + "s" + " in t".
fn amount(wanted: Option<Amount>, found: u64, noun: &str, rest: &str) -> Compared {
    let expected = match wanted {
        Some(Amount::Exactly(count)) if count != found => words::count(count, noun),
        Some(Amount::Between { at_least: Some(least), .. }) if found < least => {
            format!("at least {}", words::count(least, noun))
        }
        Some(Amount::Between { at_most: Some(0), .. }) if found > 0 => words::count(0, noun),
        Some(Amount::Between { at_most: Some(most), .. }) if found > most => {
            format!("at most {}", words::count(most, noun))
        }
        _ => return Ok(()),
    };
    Err((Text::new(expected + rest), Text::new(words::count(found, noun))))
}

/// Reads a check's costs off a machine's counters.
struct Meter<'a> {
    costs: &'a [Cost],
    cells: u64,
    last_job: u32,
}

impl<'a> Meter<'a> {
    fn start(Check { costs, .. }: &'a Check, sandbox: &Sandbox) -> Self {
        let last_job = costs.first().and_then(|_| sandbox.jobs().next()).map_or(0, |job| job.summary.number);
        Self { costs, cells: sandbox.cells_read(), last_job }
    }

    fn read(&self, sandbox: &Sandbox) -> Vec<u64> {
        let jobs = || sandbox.jobs().take_while(|job| job.summary.number > self.last_job);
        let sum = |name| jobs().map(|job| files::counter(&job.counters, name)).fold(0, u64::saturating_add);
        let read = |cost: &'a Cost| match cost.of.as_str() {
            "cells read" => sandbox.cells_read() - self.cells,
            "jobs" => jobs().count() as u64,
            "records shuffled" => sum("Reduce input records"),
            name => sum(name),
        };
        self.costs.iter().map(read).collect()
    }
}

/// The first of the check's costs on which a result was too dear, given what the solution's cost, with its limit.
fn excess(check: &Check, model: &[u64], found: &[u64]) -> Option<(usize, u64)> {
    check.costs.iter().zip(model).enumerate().find_map(|(index, (Cost { at_most, times, .. }, model))| {
        let limit = at_most.unwrap_or((*model as f64 * times.unwrap_or(1.0)).ceil() as u64);
        found.get(index).is_none_or(|found| *found > limit).then_some((index, limit))
    })
}

fn affordable(check: &Check, model: &[u64], found: &[u64]) -> Compared {
    let Some((index, limit)) = excess(check, model, found) else { return Ok(()) };
    let (of, found) = (&check.costs[index].of, found.get(index).map_or("more".into(), u64::to_string));
    Err((Text::new(format!("at most {limit} {of}")), Text::new(format!("the right result, with {found} {of}"))))
}

/// Values that are worked out when they are first asked for.
struct Memo<K, V>(RefCell<Vec<(K, V)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: PartialEq, V: Clone> Memo<K, V> {
    fn peek(&self, key: &K) -> Option<V> {
        self.0.borrow().iter().find(|(known, _)| known == key).map(|(_, value)| value.clone())
    }

    fn get(&self, key: K, make: &dyn Fn() -> V) -> V {
        self.peek(&key).unwrap_or_else(|| {
            let value = make();
            self.0.borrow_mut().push((key, value.clone()));
            value
        })
    }
}
