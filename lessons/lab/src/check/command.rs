//! Judges a student's command by running the model's on the same data.
//!
//! No result is written into the pack. A student who has added rows of their own is still right whenever their query
//! means the same as the model. Known mistakes are recognised in the same way, by running them.

use std::{cell::RefCell, rc::Rc};

use messages::lesson::{Command, Mismatch, Text};
use sandbox::{Answer, Finished, Sandbox, Snapshot};

use super::{Compared, Judge, Meter, Records, affordable, diagnose, excess, mismatch, result, words};
use crate::{
    console::{self, QUERY_WORK},
    model::{self, At, Frozen},
    pack::{Check, Compare, Expectation, Script},
    setup,
};

/// For what may start jobs, or be a whole script.
const COMMAND_WORK: u64 = 2_000_000;

pub enum Verdict {
    Met,
    Missed(Mismatch),
    /// On this data the model fails, finds nothing or takes too long.
    Unknown,
}

/// A command that has ended, and the machine that it left.
pub struct Scene<'a> {
    pub command: &'a Finished,
    pub machine: &'a Sandbox,
    /// A copy on which model queries have run, and changed nothing.
    bench: RefCell<Option<Sandbox>>,
}

impl<'a> Scene<'a> {
    pub fn new(command: &'a Finished, machine: &'a Sandbox) -> Self {
        Self { command, machine, bench: RefCell::default() }
    }

    fn frozen(&self, shells: &Snapshot) -> Frozen {
        Frozen { snapshot: self.command.snapshot.clone(), time: self.machine.clock().now() }.with_shells(shells)
    }

    /// Whether the command is of the kind that `check` asks for. If not, its failure is no news.
    pub fn is_aimed_at(&self, check: &Check) -> bool {
        let Finished { command, language, answers, .. } = self.command;
        match (&check.expect, &check.solution) {
            (Expectation::Query(query), _) => answers
                .iter()
                .find(|it| it.table == query.table)
                .is_some_and(|first| (first.query == sandbox::Query::Count) == (query.compare == Compare::Count)),
            (_, Some(Script { command: model, .. })) => {
                let door = console::doors(model.language).map(|(entry, _)| entry);
                *language == model.language || door.is_some_and(|entry| command.contains(entry))
            }
            _ => false,
        }
    }
}

/// What one or more commands gave.
#[derive(Default)]
struct Reply {
    answers: Vec<Answer>,
    printed: String,
    cost: Vec<u64>,
}

impl Reply {
    fn of(commands: &[Finished], cost: Vec<u64>) -> Self {
        let answers = commands.iter().flat_map(|command| command.answers.clone()).collect();
        Self { answers, printed: commands.iter().map(|command| command.printed.as_str()).collect(), cost }
    }

    fn is_empty(&self, check: &Check) -> bool {
        match &check.expect {
            Expectation::Query(query) => self.answers.iter().all(|it| it.table != query.table || it.rows == 0),
            _ => self.printed.trim().is_empty(),
        }
    }

    /// How `found` differs from this. Of a query, a part that matches is enough.
    fn compare(&self, found: &Self, check: &Check) -> Compared {
        match &check.expect {
            Expectation::Query(query) => {
                let [model, found] = [self, found].map(|reply| result::candidates(&reply.answers, &query.table));
                let none = || (Text::new("a query of ").code(&query.table), Text::new("none"));
                let model = model.first().ok_or_else(none)?;
                let differences = found.iter().map(|found| result::difference(query, model, found));
                let Some(differences) = differences.collect::<Option<Vec<_>>>() else { return Ok(()) };
                Err(differences.into_iter().next().map_or_else(none, |it| (it.expected, it.found)))
            }
            Expectation::Output(looseness) => {
                let [model, found] = [self, found].map(|reply| Records::of_lines(&reply.printed, looseness));
                model.compare(&found, looseness)
            }
            _ => Ok(()),
        }
    }
}

impl Judge {
    /// Whether the command can be an answer to a `query` or an `output`: it has a result of that kind, and the data is in
    /// place, which is what the step needs and what the checks before ask for.
    pub fn is_attempt(&self, (step, index): At, Scene { command, machine, .. }: &Scene) -> bool {
        let checks = &self.plan.steps[step].checks;
        let has_result = match &checks[index].expect {
            Expectation::Query(query) => command.answers.iter().any(|answer| answer.table == query.table),
            Expectation::Output(_) if checks[index].expect.is_literal() => true,
            Expectation::Output(_) => {
                let typed = command.command.to_ascii_lowercase();
                !command.printed.trim().is_empty() || typed.starts_with("select") || typed.starts_with("dump")
            }
            _ => false,
        };
        let holds = |before: usize| {
            !checks[before].expect.is_state() || checks[before].is_blind || self.holds((step, before), machine)
        };
        has_result && self.lacks(&self.plan.steps[step], machine).is_none() && (0..index).all(holds)
    }

    /// Whether it is worth running the model, for a step that the student is not looking at. An output that is unlike
    /// the model's last is passed over, since the model may take a few jobs.
    pub fn is_promising(&self, at: At, scene: &Scene) -> bool {
        let check = self.check(at);
        match &check.expect {
            Expectation::Output(looseness) if !check.expect.is_literal() => {
                let Some((_, last)) = self.seen.borrow().get(&at).cloned() else { return true };
                let found = Records::of_lines(&scene.command.printed, looseness);
                last.as_ref().as_ref().is_ok_and(|last| last.compare(&found, looseness).is_ok())
            }
            Expectation::Query(_) => scene.command.answers.iter().any(|answer| answer.rows > 0),
            _ => true,
        }
    }

    /// With `explain`, a miss has the message of the mistake that was made.
    pub fn command(&self, at: At, scene: &Scene, explain: bool) -> Verdict {
        let (check, Finished { command, language, printed, logged, before, .. }) = (self.check(at), scene.command);
        if let Expectation::Output(output) = &check.expect
            && check.expect.is_literal()
        {
            let missing = output.contains.0.iter().find(|part| !printed.contains(*part) && !logged.contains(*part));
            return missing.map_or(Verdict::Met, |part| {
                let found = Records::of_lines(if printed.is_empty() { logged } else { printed }, output).describe();
                Verdict::Missed(mismatch((Text::new("output with ").code(words::line(part)), found)))
            });
        }
        let typed = Script::from(Command { language: *language, text: command.clone() });
        let rerun = |change| self.try_on(check, &scene.frozen(before), None, change, &typed, COMMAND_WORK);
        for change in [None].into_iter().chain(check.change.as_ref().map(Some)) {
            let model = check.solution.as_ref().and_then(|model| self.try_model(at, scene, change, model));
            // An empty model would be matched by any query that finds nothing.
            let Some(model) = model.filter(|model| !model.is_empty(check)) else { return Verdict::Unknown };
            let mut found = match change {
                Some(_) => rerun(change).unwrap_or_default(),
                None => Reply::of(std::slice::from_ref(scene.command), Vec::new()),
            };
            if let (Expectation::Output(looseness), None) = (&check.expect, change) {
                let last = Rc::new(Ok(Records::of_lines(&model.printed, looseness)));
                self.seen.borrow_mut().insert(at, (scene.command.snapshot.clone(), last));
            }
            let result = model.compare(&found, check);
            let is_right = result.is_ok();
            if is_right && change.is_none() && !check.costs.is_empty() {
                found.cost = rerun(None).unwrap_or_default().cost;
            }
            let Err((expected, got)) = result.and_then(|()| affordable(check, &model.cost, &found.cost)) else {
                continue;
            };
            let has_made = |index: usize| {
                let made = self.try_model(at, scene, change, &check.mistakes[index].example);
                let is_as_dear = |cost| excess(check, &model.cost, cost) == excess(check, &model.cost, &found.cost);
                made.as_ref().is_some_and(|it| it.compare(&found, check).is_ok() && (!is_right || is_as_dear(&it.cost)))
            };
            let expected = if change.is_some() { Text::new("on other data, ").then(expected) } else { expected };
            let message = if explain { diagnose(check, &has_made) } else { None };
            return Verdict::Missed(Mismatch { expected, found: got, message });
        }
        Verdict::Met
    }

    /// Types a command again, on the machine as it was before. What it reports is the rerun's, whatever was stored.
    pub fn rerun(&self, before: &Frozen, command: &Command) -> Option<(Finished, Sandbox)> {
        let mut sandbox = self.thaw(before);
        let mut played = console::play(&mut sandbox, command, COMMAND_WORK);
        self.spend(sandbox.work_done());
        Some((played.finished.pop().filter(|_| !played.is_cut_off)?, sandbox))
    }

    /// Runs one of the pack's scripts on the student's files, but never under the student's variables.
    fn try_model(&self, at: At, scene: &Scene, change: Option<&Script>, script: &Script) -> Option<Reply> {
        let (check, plan) = (self.check(at), &self.plan);
        let shells = match plan.is_handout {
            true => self.model.before(at).ok()?.snapshot,
            false => self.first_shells(scene.machine.clock().now()).clone(),
        };
        let is_query = matches!(check.expect, Expectation::Query(_));
        let bench = Some(&scene.bench).filter(|_| is_query && change.is_none() && !plan.is_handout);
        self.try_on(
            check,
            &scene.frozen(&shells),
            bench,
            change,
            script,
            if is_query { QUERY_WORK } else { COMMAND_WORK },
        )
    }

    pub(super) fn first_shells(&self, now: u64) -> &Snapshot {
        self.shells.get_or_init(|| {
            let mut sandbox = Sandbox::new(model::options(&self.plan, now));
            // If that fails, the student has been told so already.
            setup::open_account(&mut sandbox, &self.plan.machine).ok();
            model::logged_in(sandbox, &self.plan).snapshot
        })
    }

    fn try_on(
        &self,
        check: &Check,
        frozen: &Frozen,
        bench: Option<&RefCell<Option<Sandbox>>>,
        change: Option<&Script>,
        script: &Script,
        limit: u64,
    ) -> Option<Reply> {
        let mut sandbox = bench.and_then(RefCell::take).unwrap_or_else(|| self.thaw(frozen));
        change.map_or(Ok(()), |change| console::at_once(setup::load(&mut sandbox, &self.plan.machine, change))).ok()?;
        let (meter, work) = (Meter::start(check, &sandbox), sandbox.work_done());
        let played = model::perform(&mut sandbox, &self.plan, script, limit);
        self.spend(sandbox.work_done() - work);
        let reply = Reply::of(&played.ok()?.finished, meter.read(&sandbox));
        if let Some(bench) = bench.filter(|_| sandbox.snapshot().has_same_files(&frozen.snapshot)) {
            bench.replace(Some(sandbox));
        }
        Some(reply)
    }
}
