//! Judges a table, a file or a written answer by what the model student has, on the same data.

use std::rc::Rc;

use messages::lesson::{Mismatch, Text};
use sandbox::Sandbox;
use store::Scan;

use super::{Compared, Found, Judge, Records, diagnose, files, mismatch, tables};
use crate::{
    console::LOAD_WORK,
    model::{self, At, Frozen},
    pack::{Expectation, Machine, Outcome},
};

/// For a probe, which runs after every command that changes something.
const PROBE_WORK: u64 = 1_000_000;

/// The table or the file that `outcome` names, or else what was `printed`.
pub fn read(outcome: &Outcome, sandbox: &Sandbox, machine: &Machine, printed: &str) -> Result<Records, Text> {
    if let Some(table) = &outcome.table {
        let (hbase, mut records) = (sandbox.hbase().quiet(), Records::of_table(outcome));
        let read = tables::each_row(&hbase, table, Scan::default(), &mut |row| records.add_row(row, outcome));
        read.map(|()| records.sorted(outcome)).map_err(|(_, found)| found)
    } else if let Some(path) = &outcome.file {
        Ok(Records::of_lines(&files::read(&files::find(sandbox, &machine.place(path))?)?, outcome))
    } else {
        Ok(Records::of_lines(printed, outcome))
    }
}

/// The solution's result, if it is one that can be held against a student.
pub fn usable(model: &Result<Records, Text>) -> Compared<&Records> {
    let broken = |why| (Text::new("a result from the lab's own solution"), why);
    match model {
        Ok(records) if records.len() > 0 => Ok(records),
        Ok(_) => Err(broken(Text::new("it has none, which is the lab's fault"))),
        Err(found) => Err(broken(found.clone().words(", which is the lab's fault"))),
    }
}

/// Whether two results, or two failures, are alike.
pub fn are_alike(one: &Result<Records, Text>, other: &Result<Records, Text>, looseness: &Outcome) -> bool {
    match (one, other) {
        (Ok(one), Ok(other)) => one.compare(other, looseness).is_ok(),
        (Err(one), Err(other)) => one == other,
        _ => false,
    }
}

impl Judge {
    /// False if the table is too small, which spares reading it after each of a thousand pasted puts.
    pub(super) fn may_be_same(&self, at: At, same: &Outcome, sandbox: &Sandbox) -> bool {
        let Some(table) = &same.table else { return true };
        let stored = tables::summary(&sandbox.hbase().quiet(), table).map_or(0, |table| tables::stored_cells(&table));
        stored > 0 && usable(&self.known(at, 0, same)).is_ok_and(|model| stored >= model.len() as u64)
    }

    pub(super) fn same(&self, at: At, same: &Outcome, sandbox: &Sandbox) -> Compared {
        // The model need not run for a student who has nothing yet.
        let found = self.found(at, same, sandbox);
        let found = found.as_ref().as_ref().map_err(|found| {
            let expected = match (&same.table, &same.file) {
                (Some(table), _) => Text::new("data in ").code(table),
                (_, Some(path)) => files::name(&self.plan.machine.place(path)),
                _ => Text::new("the solution's result"),
            };
            (expected, found.clone())
        })?;
        usable(&self.known(at, 0, same))?.compare(found, same)
    }

    pub(super) fn is_same_as_mistake(&self, at: At, mistake: usize, same: &Outcome, sandbox: &Sandbox) -> bool {
        let found = self.found(at, same, sandbox);
        found.is_ok() && are_alike(&self.known(at, mistake + 1, same), &found, same)
    }

    /// Why `written` does not meet an `answer` check. It does not give the answer away.
    pub fn answer(&self, at: At, written: &str) -> Option<Mismatch> {
        let check = self.check(at);
        let Expectation::Answer(looseness) = &check.expect else { return None };
        let (found, expected) = (Ok(Records::of_lines(written, looseness)), Text::new("the answer for your data"));
        if written.trim().is_empty() {
            return Some(mismatch((expected, Text::new("no answer"))));
        }
        let is_like = |which| are_alike(&self.known(at, which, looseness), &found, looseness);
        match usable(&self.known(at, 0, looseness)) {
            Err(broken) => Some(mismatch(broken)),
            Ok(_) if is_like(0) => None,
            Ok(_) => {
                let found = Text::default().code(super::words::line(written));
                Some(Mismatch { expected, found, message: diagnose(check, &|index| is_like(index + 1)) })
            }
        }
    }

    /// What the solution of an `answer` check prints, or with `which` above 0, one of its mistakes.
    pub fn answer_of(&self, at: At, which: usize) -> Option<String> {
        let Expectation::Answer(looseness) = &self.check(at).expect else { return None };
        self.known(at, which, looseness).as_ref().as_ref().ok().map(Records::text)
    }

    fn found(&self, at: At, same: &Outcome, sandbox: &Sandbox) -> Found {
        let frozen = Frozen::take(sandbox);
        if let Some((_, found)) = self.seen.borrow().get(&at).filter(|(then, _)| then.has_same_files(&frozen.snapshot))
        {
            return found.clone();
        }
        let found = Rc::new(self.look(same, sandbox, ""));
        self.seen.borrow_mut().insert(at, (frozen.snapshot, found.clone()));
        found
    }

    fn look(&self, outcome: &Outcome, sandbox: &Sandbox, printed: &str) -> Result<Records, Text> {
        let machine = &self.plan.machine;
        let Some(probe) = &outcome.probe else {
            return read(outcome, sandbox, machine, printed).inspect(|records| self.spend(records.len() as u64));
        };
        let mut fork = self.thaw(&Frozen::take(sandbox).with_shells(self.first_shells(sandbox.clock().now())));
        let played = model::perform(&mut fork, &self.plan, probe, PROBE_WORK);
        self.spend(fork.work_done());
        let played = played.map_err(Text::new)?;
        let printed: String = played.finished.iter().map(|command| command.printed.as_str()).collect();
        match played.error.filter(|_| printed.trim().is_empty()) {
            Some(error) => Err(Text::new(super::words::line(&error))),
            None => Ok(Records::of_lines(&printed, outcome)),
        }
    }

    /// The result of the solution, which is 0, or of a mistake.
    fn known(&self, at: At, which: usize, outcome: &Outcome) -> Found {
        let check = self.check(at);
        let work_out = || {
            let script = match which.checked_sub(1) {
                Some(mistake) => Some(&check.mistakes[mistake].example),
                None => check.solution.as_ref().filter(|_| !check.expect.is_work()),
            };
            let Some(script) = script else {
                return self.look(outcome, &self.model.after(at).map_err(Text::new)?.thaw(&self.plan), "");
            };
            let mut sandbox = self.model.before(at).map_err(Text::new)?.thaw(&self.plan);
            let played = model::perform(&mut sandbox, &self.plan, script, LOAD_WORK).map_err(Text::new)?;
            self.look(outcome, &sandbox, &played.finished.iter().map(|it| it.printed.as_str()).collect::<String>())
        };
        self.known.get((at, which), &|| Rc::new(work_out()))
    }
}
