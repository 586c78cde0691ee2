//! Judges a student's query by running the model query on the same data.
//!
//! No result is written into the pack. A student who has added rows of their own is still right whenever their query
//! means the same as the model. Known mistakes are recognised in the same way, by running them.

use messages::lesson::{Mismatch, Text};
use sandbox::{Answer, Sandbox};

use super::result;
use crate::{
    pack::{Check, Compare, Query, Script},
    script,
};

pub enum Verdict {
    Met,
    Missed(Mismatch),
    /// On this data the model query fails, finds nothing or takes too long.
    Unknown,
}

/// One command's results, as an answer to one check.
pub struct Attempt<'a> {
    pub check: &'a Check,
    query: &'a Query,
    found: Vec<Answer>,
}

impl<'a> Attempt<'a> {
    /// `None` unless the check asks for a query, and one of `answers` is about its table.
    pub fn new(check: &'a Check, answers: &[Answer]) -> Option<Self> {
        let query = check.query()?;
        let found = result::candidates(answers, &query.table);
        (!found.is_empty()).then_some(Self { check, query, found })
    }

    /// `fork` holds the data that the command saw.
    pub fn judge(&self, fork: &mut Sandbox) -> Verdict {
        match self.check.solution.as_ref().and_then(|model| self.run(fork, model)) {
            // An empty model would be matched by any query that finds nothing.
            Some(model) if model.rows > 0 => self.difference(&model).map_or(Verdict::Met, Verdict::Missed),
            _ => Verdict::Unknown,
        }
    }

    /// The message of the first known mistake that has the same result.
    pub fn diagnose(&self, fork: &mut Sandbox) -> Option<Text> {
        self.check.mistakes.iter().find_map(|mistake| {
            let message = mistake.message.as_ref()?;
            self.difference(&self.run(fork, &mistake.example)?).is_none().then(|| message.0.clone())
        })
    }

    /// Whether the student counted where a count is asked for, and read where it is not.
    pub fn is_of_the_right_kind(&self) -> bool {
        (self.found[0].query == sandbox::Query::Count) == (self.query.compare == Compare::Count)
    }

    fn run(&self, fork: &mut Sandbox, script: &Script) -> Option<Answer> {
        let outcome = script::run(fork, script, script::QUERY_WORK);
        result::candidates(&outcome.answers, &self.query.table).into_iter().next().filter(|_| outcome.code == Some(0))
    }

    /// How the whole answer differs, unless it or one of its parts matches.
    fn difference(&self, model: &Answer) -> Option<Mismatch> {
        let differences = self.found.iter().map(|found| result::difference(self.query, model, found));
        differences.collect::<Option<Vec<_>>>()?.into_iter().next()
    }
}
