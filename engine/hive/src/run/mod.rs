//! Carries out statements.

mod alter;
mod define;
mod describe;
mod dump;
mod insert;
mod load;
mod partition;
mod rehearse;
mod report;

pub use dump::Dump;

use crate::{
    ast::Statement,
    error::{Error, Result},
    functions::HIVE,
    planner::{Notes, Planner, Relation, SUBQUERY, Slot},
    session::Session,
};
use alloc::{boxed::Box, format, rc::Rc, string::String, vec, vec::Vec};
use dataflow::{JobSummary, Outcome, Plan, Sink};

/// What a statement has to show.
pub enum Answer {
    /// The columns of the query that the statement stored, if it had one.
    Done(Vec<Slot>),
    /// Headers with spaces between them, and lines with tabs between their columns.
    Lines(&'static str, String),
    /// A query that has yet to run.
    Rows(Box<Relation>),
}

impl Session {
    /// `title` names the statement's jobs.
    pub async fn statement(&mut self, statement: Statement, title: &str) -> Result<Answer> {
        let (mut writes, mut log) = (Vec::new(), String::new());
        match statement {
            Statement::Query(query) => {
                return Planner::new(self, &Notes::default(), &[]).query(&query).map(|rows| Answer::Rows(rows.into()));
            }
            Statement::Explain(statement) => return self.explain(&statement),
            Statement::Report(report) => return self.report(&report),
            Statement::CheckPartitions { name, add, drop } => return self.check_partitions(&name, add, drop),
            Statement::Insert(with, inserts) => writes = self.plan_inserts(&with, &inserts)?,
            Statement::Change { table, assignments, filter } => {
                writes.push(self.plan_change(&table, &assignments, filter.as_ref())?)
            }
            Statement::Load { path, at, is_local, into } => {
                writes.extend(self.load(&path, at, is_local, &into, &mut log)?)
            }
            Statement::CreateTable(create) => writes.extend(self.create_table(*create)?),
            Statement::CreateView(create) => return self.create_view(*create).map(Answer::Done),
            Statement::Analyze(name) => {
                let mut table = self.find(&name)?;
                let plan = Planner::new(self, &Notes::default(), &[]).read(&table)?.plan.project([].into());
                table.rows = Some(self.jobs(&plan, &Sink::Print(Rc::new(|_, _| {})), title, "").await?.count);
                self.put(&table)?;
            }
            Statement::Alter(name, partition, alteration) => log = self.alter(&name, &partition, alteration)?,
            other => self.define(other)?,
        }
        let columns = writes.last().map(|write| write.columns.clone()).unwrap_or_default();
        log += &Box::pin(self.write(writes, title)).await?;
        for line in log.lines() {
            self.say(line).await?;
        }
        Ok(Answer::Done(columns))
    }

    fn explain(&self, statement: &Statement) -> Result<Answer> {
        let notes = Notes::default();
        let plan = |query| Planner::new(self, &notes, &[]).query(query).map(|relation| relation.plan);
        let plans = match statement {
            Statement::Query(query) => vec![plan(query)?],
            Statement::CreateTable(create) => Vec::from_iter(create.query.as_ref().map(plan).transpose()?),
            Statement::Insert(with, inserts) => {
                self.plan_inserts(with, inserts)?.into_iter().map(|write| write.plan).collect()
            }
            _ => Vec::new(),
        };
        if plans.is_empty() {
            return Ok(Answer::Lines("Explain", "This statement runs no query.\n".into()));
        }
        let session = dataflow::Session {
            process: &self.process,
            hbase: &self.hbase,
            config: &self.config(),
            dialect: HIVE,
            name: "",
        };
        Ok(Answer::Lines("Explain", plans.iter().map(|plan| dataflow::explain(&session, plan)).collect()))
    }

    /// Runs a plan and tells of its jobs. `then` is said once they are over, before any row is printed.
    pub async fn jobs(&self, plan: &Plan, sink: &Sink, title: &str, then: &str) -> Result<Outcome> {
        let (Self { process, hbase, .. }, config) = (self, self.config());
        let name = config.text("mapreduce.job.name").or(config.text("mapred.job.name")).unwrap_or(title.into());
        let log = |done: &[JobSummary], total: usize| {
            let (number, now) = (done.len(), process.system.clock.now());
            let mut text = match done.last() {
                _ if self.state.is_silent || self.state.beeline.is_some() => return String::new(),
                None if total == 0 => String::new(),
                None => format!(
                    "Query ID = {}_{}\nTotal jobs = {total}\n",
                    process.user(),
                    base::strftime("%Y%m%d%H%M%S", now as i64)
                ),
                Some(JobSummary { id, maps, reduces, .. }) => format!(
                    "Hadoop job information for Stage-{number}: number of mappers: {maps}; number of reducers: \
                     {reduces}\n{} Stage-{number} map = 100%,  reduce = {}%\nEnded Job = {id}\n",
                    mapreduce::log_time(now),
                    if *reduces > 0 { 100 } else { 0 }
                ),
            };
            text +=
                &if number < total { format!("Launching Job {} out of {total}\n", number + 1) } else { then.into() };
            text
        };
        let session = dataflow::Session { process, hbase, config: &config, dialect: HIVE, name: &name };
        let outcome = dataflow::run_logged(&session, plan, sink, &log).await;
        if let Some(failure) = &outcome.failure {
            // With the stack trace, if a student's function threw it.
            let cause = format!("{failure}").replace(": \n", "\n");
            let cause = cause.trim_end();
            return Err(match outcome.jobs.is_empty() {
                true => Error::new(1, format!("Failed with exception java.io.IOException:{cause}")),
                false => Error::task(2, "mr.MapRedTask", cause),
            });
        }
        for mismatch in outcome.mismatches.iter().filter(|mismatch| mismatch.0[1].0 != SUBQUERY) {
            process.hint(mismatch.hint());
        }
        Ok(outcome)
    }
}
