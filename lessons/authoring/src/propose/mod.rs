//! Proposes checks from what some commands did: the tables and files that they changed, and the results they gave.
//!
//! A check asks for the outcome and no more, so that another way to it passes too. None is proposed for a table or
//! a file that is gone: that holds before the thing is made, so a student would earn it by doing nothing.

mod files;
mod tables;

use messages::Language;
use sandbox::{Finished, Query, Sandbox};

use crate::handout::words;
use crate::write::{self, code, quoted};

/// More would only repeat what the first few say.
const MOST_CHECKS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub title: String,
    /// What its id is made from.
    pub name: String,
    /// Its `expect` keys, as lines of TOML.
    pub expect: String,
    pub basis: Basis,
    /// What was there or was printed, where `expect` does not spell it out.
    pub seen: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Basis {
    /// It stays true when more is added to the subject, unless it `is_whole`. `need` is a short form for later steps.
    State { subject: String, is_whole: bool, need: Option<String> },
    /// What a command read or printed.
    Result,
}

#[derive(Default)]
pub struct Effect {
    /// For each outcome, the checks that would do, the strictest first.
    pub choices: Vec<Vec<Check>>,
    /// Each table or path that changed, and whether it only grew.
    pub changes: Vec<(String, bool)>,
}

impl Effect {
    /// The strictest checks on which `again`, a run at another time, agrees. Students do not share a clock.
    pub fn checks(&self, again: &Effect) -> Vec<Check> {
        let is_steady = |check: &&Check| again.choices.iter().flatten().any(|other| other == *check);
        self.choices.iter().filter_map(|choice| choice.iter().find(is_steady)).take(MOST_CHECKS).cloned().collect()
    }

    /// Whether `check`, which held before, may have stopped holding.
    pub fn spoils(&self, check: &Check) -> bool {
        let Basis::State { subject, is_whole, .. } = &check.basis else { return false };
        let overlaps =
            |a: &str, b: &str| a.strip_prefix(b).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        let touched = self.changes.iter().filter(|(other, _)| overlaps(subject, other) || overlaps(other, subject));
        touched.into_iter().any(|(_, has_grown)| *is_whole || !has_grown)
    }
}

/// The effect of commands that ran one after another on `sandbox`.
pub fn effect(sandbox: &Sandbox, finished: &[Finished]) -> Effect {
    let mut effect = Effect::default();
    let (Some(first), Some(last)) = (finished.first(), finished.last()) else { return effect };
    if !first.before.has_same_files(&last.snapshot) {
        let (before, after) = (sandbox.fork(&first.before), sandbox.fork(&last.snapshot));
        tables::compare(&before.hbase().quiet(), &after.hbase().quiet(), &mut effect);
        files::compare(before.hdfs(), after.hdfs(), "hdfs:", &mut effect);
        // Where a program leaves its classes and logs is nobody's concern, once it has done its work.
        if effect.choices.is_empty() {
            files::compare(before.disk(), after.disk(), "", &mut effect);
        }
    }
    if effect.choices.is_empty() {
        effect.choices.extend(query(last).or_else(|| output(last)).map(|check| vec![check]));
    }
    effect
}

fn query(finished: &Finished) -> Option<Check> {
    let [answer] = &finished.answers[..] else { return None };
    let (table, rows) = (code(&answer.table), write::count(answer.rows as usize, "row"));
    let (verb, title, compare) = match answer.query {
        _ if answer.rows == 0 || answer.table.starts_with("hbase:") || finished.language != Language::HBase => {
            return None;
        }
        Query::Get => ("get", format!("Read row {} of {table}", code(&shown(&answer.cells.first()?.row))), "cells"),
        Query::Scan => ("scan", format!("Scan {table}, and get {rows}"), "cells"),
        Query::Count => ("count", format!("Count the rows of {table}"), "count"),
    };
    let cells =
        answer.cells.iter().map(|cell| [&cell.row, &cell.family, &cell.qualifier, &cell.value].map(|it| shown(it)));
    Some(Check {
        title,
        name: format!("{verb} {}", answer.table),
        expect: format!("expect.query = {{ table = {}, compare = \"{compare}\" }}", quoted(&answer.table)),
        basis: Basis::Result,
        seen: cells.flatten().fold(rows, |all, text| all + " " + &text),
    })
}

/// Only results count: listings, descriptions and help teach nothing by being typed.
fn output(finished: &Finished) -> Option<Check> {
    let words: Vec<_> = words(&finished.command).map(str::to_lowercase).collect();
    let has = |names: &str| words.iter().any(|word| names.split(' ').any(|name| name == word));
    let is_query = has("select dump") && !has("explain") || has("pig hive") && words.len() > 2;
    let (name, title) = match finished.language {
        Language::HBase => return None,
        _ if is_query => ("result", "Get the query's result"),
        _ if has("java") && !has("-version") || has("hadoop yarn") && has("jar") => {
            ("output", "Get the program's output")
        }
        _ if has("-cat -text -head -tail") => ("text", "Show the text from HDFS"),
        _ => return None,
    };
    let lines = finished.printed.lines().filter(|line| !line.trim().is_empty()).count();
    (lines > 0).then(|| Check {
        title: format!("{title}: {}", write::count(lines, "line")),
        name: name.into(),
        expect: "expect.output = {}".into(),
        basis: Basis::Result,
        seen: finished.printed.clone(),
    })
}

fn shown(bytes: &[u8]) -> String {
    base::bytes::to_string_binary(bytes)
}

fn state(title: String, name: String, kind: &str, keys: &str, subject: &str) -> Check {
    let need = Some(format!("{{ {kind} = {{ {keys} }} }}"));
    let basis =
        Basis::State { subject: subject.into(), is_whole: kind == "same", need: need.filter(|_| kind != "same") };
    Check { title, name, expect: format!("expect.{kind} = {{ {keys} }}"), basis, seen: String::new() }
}

impl Check {
    /// Gives later steps the need that `other` would give them.
    fn needed_as(mut self, other: Option<&Check>) -> Self {
        if let Basis::State { need, .. } = &mut self.basis {
            *need = other.and_then(Check::need).map(String::from);
        }
        self
    }

    /// The table or the path that it is about.
    pub fn subject(&self) -> &str {
        if let Basis::State { subject, .. } = &self.basis { subject } else { "" }
    }

    pub fn need(&self) -> Option<&str> {
        if let Basis::State { need, .. } = &self.basis { need.as_deref() } else { None }
    }
}
