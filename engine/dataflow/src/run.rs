//! Runs a plan's stages, one after another.

use crate::{
    Dialect, Exception, Mismatch, Operator, Plan, Result, Row, Sink,
    feed::{Feed, feeds},
    outlet::{Gathered, Outlet, row_types},
    pipeline::Pipeline,
    stage::{Planner, Stage, Target},
    task::{Worker, combine},
    wire,
};
use alloc::{boxed::Box, format, rc::Rc, string::String, vec, vec::Vec};
use base::Config;
use hdfs::Client;
use mapreduce::{Counters, Input, Job, Output, Task, Type, step, writable};
use process::Process;
use store::HBase;

/// What [`Sink::Rows`] takes.
const MAX_ROWS: u64 = 1_000_000;

pub struct Session<'a> {
    pub process: &'a Process,
    pub hbase: &'a HBase,
    /// The jobs' properties. `fs.defaultFS` and `mapreduce.framework.name` choose Pig's local mode.
    pub config: &'a Config,
    pub dialect: Dialect,
    /// What each job's name starts with.
    pub name: &'a str,
}

#[derive(Default)]
pub struct Outcome {
    /// For [`Sink::Rows`].
    pub rows: Vec<Row>,
    /// The rows that reached the sink.
    pub count: u64,
    /// None for a plan that was only read.
    pub jobs: Vec<JobSummary>,
    pub mismatches: Vec<Mismatch>,
    /// Why the last job failed or could not start.
    pub failure: Option<Exception>,
}

pub struct JobSummary {
    pub id: String,
    /// The names of the plan's parts that ran in it, and what its shuffle did: `GROUP_BY`, `HASH_JOIN`, `MAP_ONLY`…
    pub aliases: Vec<String>,
    pub feature: &'static str,
    pub maps: u32,
    pub reduces: u32,
    pub counters: Counters,
}

impl Session<'_> {
    /// Folders inside an input are read too.
    pub(crate) fn client(&self) -> Client {
        let config = self.config.fork();
        config.set("mapreduce.input.fileinputformat.input.dir.recursive", "true");
        Client::new(self.process, config)
    }
}

/// Hadoop's own log is not shown: each language prints its own summary.
pub async fn run(session: &Session<'_>, plan: &Plan, sink: &Sink) -> Outcome {
    run_logged(session, plan, sink, &|_, _| String::new()).await
}

/// Gives the text for standard error, from the jobs that have succeeded so far and the number of all.
pub type Log<'a> = &'a dyn Fn(&[JobSummary], usize) -> String;

/// Like [`run`], and writes to the `log` at the start and after each job.
pub async fn run_logged(session: &Session<'_>, plan: &Plan, sink: &Sink, log: Log<'_>) -> Outcome {
    let mut outcome = Outcome::default();
    outcome.failure = Box::pin(run_stages(session, plan, sink, log, &mut outcome)).await.err().map(|failure| *failure);
    outcome
}

async fn run_stages(
    session: &Session<'_>,
    plan: &Plan,
    sink: &Sink,
    log: Log<'_>,
    outcome: &mut Outcome,
) -> Result<()> {
    let Planner { stages, joiners, .. } = Planner::plan(session, plan, sink)?;
    let duties: Vec<String> = stages.iter().filter(|stage| stage.is_job()).map(Stage::duty).collect();
    let job_count = duties.len();
    let say = async |jobs: &[JobSummary]| {
        session.process.stderr.write_as(protocol::Style::Muted, log(jobs, job_count).as_bytes()).await
    };
    say(&[]).await.map_err(Exception::from)?;
    for stage in stages {
        let feeds = feeds(session, &stage)?;
        if !stage.is_job() {
            fetch(session, &stage, &feeds, outcome).await?;
            continue;
        }
        let (aliases, feature, maps) = (stage.aliases.clone(), stage.feature(), feeds.len() as u32);
        let name = format!("{} (job {} of {job_count})", session.name, outcome.jobs.len() + 1);
        let mut job = job(session, if job_count > 1 { &name } else { session.name }, stage, feeds);
        (job.origin.plan, job.origin.place) = (duties.clone(), outcome.jobs.len() as u32);
        let quiet = Process { stderr: process::Output::null(), ..session.process.clone() };
        let report = mapreduce::run(&quiet, session.hbase, &job).await?;
        let written = if job.reducers > 0 { "Reduce output records" } else { "Map output records" };
        outcome.count =
            report.counters.all().iter().find(|counter| counter.name == written).map_or(0, |of| of.value as u64);
        outcome.jobs.push(JobSummary {
            id: report.id,
            aliases,
            feature,
            maps,
            reduces: job.reducers,
            counters: report.counters,
        });
        if !report.succeeded {
            return Err(report.failure.unwrap_or_else(|| Exception::io("Job failed")).into());
        }
        say(&outcome.jobs).await.map_err(Exception::from)?;
    }
    outcome.mismatches.extend(joiners.iter().filter_map(|joiner| joiner.mismatch()));
    Ok(())
}

/// Reads in this process, with no job.
async fn fetch(session: &Session<'_>, stage: &Stage, feeds: &[Feed], outcome: &mut Outcome) -> Result<()> {
    let (&Session { process, dialect, .. }, mut gathered) = (session, Gathered::default());
    for (task, feed) in feeds.iter().enumerate() {
        let pipeline = Pipeline::new(&stage.branches[feed.branch].steps, process, task);
        let outlet = Outlet { stage, dialect, side: None, task, collector: None, gathered };
        let mut worker = Worker { process, pipeline, outlet };
        let result = worker.map(feed, &session.client(), session.hbase, &mut 0, &mut Vec::new()).await;
        worker.pause().await.and(result)?;
        worker.outlet.finish(None)?;
        gathered = worker.outlet.gathered;
    }
    outcome.count = gathered.count;
    let mut rest = &gathered.bytes[..];
    if !rest.is_empty() && gathered.count > MAX_ROWS {
        return Err(Exception::unsupported("A result of more than a million rows in this place").into());
    }
    while !rest.is_empty() {
        let mut row = Row::new();
        wire::read_row(&mut rest, &mut row)?;
        outcome.rows.push(row);
    }
    Ok(())
}

fn job(session: &Session, name: &str, stage: Stage, feeds: Vec<Feed>) -> Job {
    let mut job = Job::new(name, session.config);
    let names: Vec<String> = stage.branches.iter().map(|branch| branch.origin.name()).collect();
    job.inputs = vec![Input::Own(names.join(", "), feeds.iter().map(|feed| feed.split(&stage)).collect())];
    job.reducers = stage.shuffle.as_ref().map_or(0, |shuffle| shuffle.reducers);
    job.output_types = row_types();
    job.map_types = [Type::Other("biglab.Key".into()), job.output_types[1].clone()];
    match &stage.target {
        Some(Target::Sink(Sink::Table(table))) => job.output = Output::Table(table.name.clone()),
        Some(Target::Sink(Sink::Files(files))) if files.file_name.is_some() => {
            job.output = Output::Folder(files.folder.clone())
        }
        Some(Target::Sink(Sink::Files(files))) if files.encoder.is_none() => {
            job.output = Output::Sequence(files.folder.clone())
        }
        Some(Target::Sink(Sink::Files(files))) => {
            (job.output, job.output_types[1]) = (Output::Text(files.folder.clone()), Type::Text)
        }
        _ => {}
    }
    if let Some(Operator::Aggregate { aggregates, .. }) = stage.shuffle.as_ref().map(|shuffle| shuffle.operator.clone())
    {
        let dialect = session.dialect;
        job.combiner =
            Some(step(async move |task| combine(&aggregates, dialect, task).await.map_err(|failure| *failure)));
    }
    let work = Rc::new((stage, feeds, session.client(), session.hbase.clone(), session.dialect));
    job.mapper = step(async move |task| {
        let (stage, feeds, client, hbase, dialect) = &*work;
        attempt(stage, feeds, client, hbase, *dialect, task).await.map_err(|failure| *failure)
    });
    job.reducer = job.mapper.clone();
    job
}

async fn attempt(
    stage: &Stage,
    feeds: &[Feed],
    client: &Client,
    hbase: &HBase,
    dialect: Dialect,
    task: &mut Task,
) -> Result<()> {
    let Task { input, output, context } = task;
    let (process, feed) = (&context.process, context.split.as_ref().map(|split| &feeds[split.number]));
    let number = context.config.get("mapreduce.task.partition").unwrap_or_default();
    let branch = feed.map(|feed| &stage.branches[feed.branch]);
    let side = branch.filter(|_| stage.shuffle.is_some()).map(|branch| branch.side);
    if let (None, Some(Target::Sink(Sink::Files(files)))) = (side, &stage.target)
        && let (None, Some(header)) = (&files.file_name, files.header.strip_suffix(b"\n"))
    {
        let mut line = Vec::new();
        writable::set_text(&mut line, header);
        output.push_header(&line)?;
    }
    let pipeline = Pipeline::new(branch.map_or(&stage.steps, |branch| &branch.steps), process, number);
    let outlet = Outlet { stage, dialect, side, task: number, collector: Some(output), gathered: Gathered::default() };
    let (mut worker, mut record) = (Worker { process, pipeline, outlet }, Vec::new());
    if let Some(feed) = feed {
        let result = worker.map(feed, client, hbase, &mut input.count, &mut record).await;
        record.truncate(200);
        input.blamed = (!record.is_empty()).then(|| String::from_utf8_lossy(&record).into());
        result?;
    } else if let Some(shuffle) = &stage.shuffle {
        worker.reduce(shuffle, input).await?;
    }
    worker.outlet.finish(Some(context))
}
