//! Runs a job's tasks, and tries again those that fail.
//!
//! On YARN a task gets four attempts, since the fault may be its machine's, and the job ends when one task has used
//! them all. The local runner gives each task one, and runs the other tasks of the phase before it gives up.

use crate::{
    Context, Counters, Exception, Input, Job, Output, Records, Result, Split, Task,
    counters::{FILE_SYSTEM, JOB, MAX_COUNTERS},
    faults, history, input,
    job::setting,
    merge::{Merge, Segment},
    output::{self, Attempt, Committer},
    sample::Sample,
    spill::Buffer,
    submit::{self, log},
    tap::Tap,
    task::{Collector, Sink, Source, quote},
};
use alloc::{
    boxed::Box,
    format,
    rc::Rc,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use base::limits::MIB;
use core::cell::RefCell;
use fs::Volume;
use hdfs::Client;
use process::{HOST, Process};
use protocol::{
    Entry, Hint,
    job::{self as record, Progress, State, Summary},
};
use store::HBase;

/// All that a job's mappers may hand to its reducers, since it is kept in memory.
pub(crate) const SHUFFLE_BYTES: u64 = 384 * MIB;
/// The attempts of a job that are recorded. Twice as many are, if the further ones failed.
const RECORDED_ATTEMPTS: usize = 50;
/// The end of an attempt's log that is recorded.
const LOG_BYTES: u64 = 2000;
/// A list such as `m_000000_0,r_000001`: those attempts, or all of those tasks', fail just before they commit.
const FAIL: &str = "biglab.fail.attempts";
/// The simulated milliseconds that a slowed attempt takes, and after which a speculative one is started beside it.
pub const SLOW: u64 = 60_000;
const NOTICED: u64 = 10_000;
/// Stands for the class of an exception, in an attempt that is killed and does not fail.
pub const SPECULATION: &str = "Speculation";

pub struct Report {
    pub id: String,
    pub succeeded: bool,
    pub counters: Counters,
    /// Why the first attempt that failed did.
    pub failure: Option<Exception>,
}

/// Runs a job and writes its log. An error is what Hadoop throws at submission; a task's only fails the job.
pub fn run<'a>(process: &'a Process, hbase: &'a HBase, job: &'a Job) -> process::Task<'a, Result<Report>> {
    // A future that is not boxed here is compiled anew, shuffle and all, in each crate that awaits it.
    Box::pin(run_job(process, hbase, job))
}

async fn run_job(process: &Process, hbase: &HBase, job: &Job) -> Result<Report> {
    let client = Client::new(process, job.config.clone());
    if !job.is_local() {
        submit::connect(process).await?;
    }
    let (splits, files) = submit::check(process, &client, hbase, job)?;
    let mut run = Run::new(process, hbase, job, client, splits);
    for line in run.opening(files) {
        log(process, &line).await;
    }
    let outcome = match run.phase('m').await {
        Ok(()) => run.phase('r').await,
        failed => failed,
    };
    let id = run.record.summary.id.clone();
    let outcome =
        outcome.and_then(|()| run.committer.finish(true).map_err(|error| format!("Job commit failed: {error}")));
    let state = run.end(if outcome.is_ok() { State::Succeeded } else { State::Failed });
    let ending = outcome.map_or_else(
        |why| format!("failed with state {} due to: {why}", state.name()),
        |()| "completed successfully".into(),
    );
    if !job.is_quiet {
        log(process, &format!("INFO mapreduce.Job: Job {id} {ending}")).await;
        log(process, &format!("INFO mapreduce.Job: {}", run.counters.show())).await;
    }
    Ok(Report { id, succeeded: state == State::Succeeded, counters: run.counters.clone(), failure: run.failure.take() })
}

pub(crate) fn no_room() -> Exception {
    Exception::unsupported(&format!("More than {} MB of map output", SHUFFLE_BYTES / MIB))
}

struct Run<'a> {
    process: &'a Process,
    hbase: &'a HBase,
    job: Rc<Job>,
    committer: Committer,
    splits: Vec<Split>,
    /// For each reducer, what the mappers have for it.
    shuffle: Vec<Vec<Rc<Segment>>>,
    shuffle_bytes: u64,
    counters: Counters,
    record: record::Job,
    sample: Rc<RefCell<Sample>>,
    failure: Option<Exception>,
    /// The step of the progress line that was last shown.
    shown: (u32, u32),
    /// The hints and logs shown so far. The Job view has the rest.
    has_hinted: bool,
    logs_shown: u32,
}

impl<'a> Run<'a> {
    fn new(process: &'a Process, hbase: &'a HBase, job: &Job, client: Client, splits: Vec<Split>) -> Self {
        let (system, job) = (&process.system, job.clone());
        let (earlier, started) = (history::summaries(system), system.clock.now());
        let number = history::next_number(system);
        // An id holds the time at which the ResourceManager started, or else a number drawn by the local runner.
        let cluster = earlier.iter().find_map(|job| job.id.split('_').nth(1)?.parse().ok()).unwrap_or(started);
        let id = match job.is_local() {
            true => format!("job_local{}_{number:04}", started.wrapping_mul(0x9E37_79B9) % (1 << 31)),
            false => format!("job_{cluster}_{number:04}"),
        };
        let (name, user) = (job.name.chars().take(200).collect(), client.user.clone());
        let inputs = job.inputs.iter().map(|input| match input {
            Input::Files(paths, _) => paths.join(", "),
            Input::Table(table, _) => format!("table {table}"),
            Input::Own(name, _) => name.clone(),
        });
        let record = record::Job {
            summary: Summary { number, id, name, user, state: State::Running, started, finished: 0 },
            input: inputs.collect::<Vec<_>>().join(", ").chars().take(500).collect(),
            output: match &job.output {
                Output::Table(table) => format!("table {table}"),
                other => other.folder().unwrap_or_default().into(),
            },
            maps: Progress { done: 0, tasks: splits.len() as u32 },
            reduces: Progress { done: 0, tasks: job.reducers },
            ..Default::default()
        };
        history::save(system, &record);
        let mut sample = Sample::new(system, number, &splits);
        let origin = &mut sample.trace.origin;
        *origin = job.origin.clone();
        (origin.args, origin.cwd, origin.pid) = (process.args.clone(), process.cwd.clone(), process.pid);
        history::save_trace(system, number, &sample.trace);
        let (committer, shuffle) =
            (Committer { folder: submit::folder(&client, &job), client }, vec![Vec::new(); job.reducers as usize]);
        let (shuffle_bytes, counters, shown, has_hinted, logs_shown) = Default::default();
        Self {
            process,
            hbase,
            job: Rc::new(job),
            committer,
            splits,
            shuffle,
            shuffle_bytes,
            counters,
            record,
            sample: Rc::new(sample.into()),
            failure: None,
            shown,
            has_hinted,
            logs_shown,
        }
    }

    fn opening(&self, files: Option<usize>) -> Vec<String> {
        let (id, package) = (&self.record.summary.id, if self.job.is_old_api { "mapred" } else { "input" });
        let mut lines = Vec::from_iter(
            files.map(|count| format!("{package}.FileInputFormat: Total input files to process : {count}")),
        );
        lines.push(format!("mapreduce.JobSubmitter: number of splits:{}", self.splits.len()));
        lines.push(format!("mapreduce.JobSubmitter: Submitting tokens for job: {id}"));
        let mut url = String::from("http://localhost:8080/");
        if !self.job.is_local() {
            let application = id.replacen("job", "application", 1);
            lines.push(format!("impl.YarnClientImpl: Submitted application {application}"));
            url = format!("http://{HOST}:8088/proxy/{application}/");
        }
        lines.push(format!("mapreduce.Job: The url to track the job: {url}"));
        if !self.job.is_quiet {
            lines.push(format!("mapreduce.Job: Running job: {id}"));
            lines.push(format!("mapreduce.Job: Job {id} running in uber mode : false"));
            lines.push("mapreduce.Job:  map 0% reduce 0%".into());
        }
        lines.iter().map(|line| format!("INFO {line}")).collect()
    }

    /// Runs the tasks of the kind `m` or `r`. An error is the reason that the job's log gives.
    async fn phase(&mut self, kind: char) -> core::result::Result<(), String> {
        let (is_map, is_local, id) = (kind == 'm', self.job.is_local(), self.record.summary.id.clone());
        let word = if is_map { "map" } else { "reduce" };
        let limit =
            setting(&self.job.config, &format!("mapreduce.{word}.maxattempts"), &format!("mapred.{word}.max.attempts"));
        let attempts = if is_local { 1 } else { limit.unwrap_or(4_u32).clamp(1, 100) };
        let mut first_failure = None;
        for number in 0..if is_map { self.splits.len() } else { self.shuffle.len() } {
            let (size, mut failures) = (self.sample.borrow().size(), 0);
            for try_number in 0.. {
                self.sample.borrow_mut().go_back(size);
                if self.is_killed() {
                    return Err(format!("Application {} was killed by user", id.replacen("job", "application", 1)));
                }
                let name = format!("{kind}_{number:06}_{try_number}");
                let Err(error) = self.attempt(kind, number, &name).await else { break };
                if error.class == SPECULATION {
                    continue;
                }
                failures += 1;
                self.failure.get_or_insert_with(|| error.clone());
                if is_local {
                    first_failure.get_or_insert(error);
                    break;
                } else if failures == attempts {
                    // The client is not told of the last attempt, only of the task.
                    let [maps, reduces] = [is_map, !is_map].map(u8::from);
                    return Err(format!(
                        "Task failed task{}_{kind}_{number:06}\nJob failed as tasks failed. failedMaps:{maps} \
                         failedReduces:{reduces} killedMaps:0 killedReduces: 0\n",
                        &id[3..]
                    ));
                } else {
                    let line = format!("INFO mapreduce.Job: Task Id : attempt{}_{name}, Status : FAILED", &id[3..]);
                    log(self.process, &format!("{line}\nError: {error}\n")).await;
                }
            }
            if let Some(line) = self.progress() {
                log(self.process, &line).await;
            }
        }
        let Some(error) = first_failure else { return Ok(()) };
        let first_line = error.to_string().lines().next().map(String::from).unwrap_or_default();
        log(
            self.process,
            &format!("WARN mapred.LocalJobRunner: {id}\njava.lang.Exception: {first_line}\nCaused by: {error}"),
        )
        .await;
        Err("NA".into())
    }

    /// A line for each tenth, at most.
    fn progress(&mut self) -> Option<String> {
        let percent = |of: Progress| (of.done * 100).checked_div(of.tasks).unwrap_or(0);
        let (map, reduce) = (percent(self.record.maps), percent(self.record.reduces));
        let step = (map / 10, reduce / 10);
        (core::mem::replace(&mut self.shown, step) != step && !self.job.is_quiet)
            .then(|| format!("INFO mapreduce.Job:  map {map}% reduce {reduce}%"))
    }

    async fn attempt(&mut self, kind: char, number: usize, name: &str) -> Result<()> {
        let system = &self.process.system;
        let (started, printed) = (system.clock.now(), Volume::new(system.clock.clone(), fs::Meta::default()));
        let context = self.context(kind, number, name, &printed);
        let split = context.split.as_ref().map(Split::to_string).unwrap_or_default();
        let mut noted = record::Attempt { name: name.into(), split, ..Default::default() };
        let mut blamed = None;
        if self.job.is_local() {
            log(self.process, &format!("INFO mapred.LocalJobRunner: Starting task: {}", context.attempt.id)).await;
            if kind == 'm' {
                log(self.process, &format!("INFO mapred.MapTask: Processing split: {}", noted.split)).await;
            }
        }
        let result = async {
            if let Some(prepare) = &self.job.prepare {
                prepare(context.clone()).await?;
            }
            let mut task = self.task(number, &context).await?;
            let result = (if kind == 'm' { &self.job.mapper } else { &self.job.reducer })(&mut task).await;
            (noted.records_in, noted.records_out) = (task.input.count, task.output.count);
            context.tap.close(&task);
            let read =
                (task.input.has_record && kind == 'm').then(|| quote(&task.input.types()[1], task.input.value()));
            blamed = task.input.blamed.take().or(read);
            if let Err(error) = result {
                // Hadoop closes the writer all the same, which sends a table the rows that were waiting.
                if let (Output::Table(_), Sink::Output(writer)) = (&self.job.output, task.output.sink) {
                    let _ = writer.close();
                }
                return Err(error);
            }
            blamed = None;
            self.finish(kind, number, name, task).await
        };
        let result = result.await;
        self.process.work(1000).await;
        if let Ok(text) = printed.read("/log") {
            noted.log =
                String::from_utf8_lossy(&text.part(text.len().saturating_sub(LOG_BYTES)..text.len()).to_slice()).into();
        }
        noted.failure = result.as_ref().err().map(|error| error.to_string().chars().take(LOG_BYTES as usize).collect());
        self.note(noted, &context, blamed, started);
        result
    }

    fn context(&self, kind: char, number: usize, name: &str, printed: &Volume) -> Context {
        let (job_id, config) = (&self.record.summary.id, self.job.config.fork());
        let (id, split) = (format!("attempt{}_{name}", &job_id[3..]), self.splits.get(number).filter(|_| kind == 'm'));
        let set = |name: &str, value: &dyn ToString| config.set(&format!("mapreduce.{name}"), &value.to_string());
        set("job.id", job_id);
        set("job.name", &self.job.name);
        set("job.maps", &self.splits.len());
        set("job.reduces", &self.job.reducers);
        set("task.id", &format!("task{}_{kind}_{number:06}", &job_id[3..]));
        set("task.attempt.id", &id);
        set("task.partition", &number);
        set("task.ismap", &split.is_some());
        self.committer.folder.iter().for_each(|folder| set("output.fileoutputformat.outputdir", folder));
        if let Some(split) = split.filter(|split| split.scan.is_none()) {
            set("map.input.file", &split.path);
            set("map.input.start", &split.range.start);
            set("map.input.length", &split.length());
        }
        let mut process = Process { stdin: process::Input::empty(), ..self.process.clone() };
        if !self.job.is_local() {
            process.stdout = process::Output::create(printed, "/log").expect("the volume is empty");
            process.stderr = process.stdout.clone();
        }
        let attempt = Rc::new(Attempt { committer: self.committer.clone(), id });
        attempt.work_folder().iter().for_each(|folder| set("task.output.dir", folder));
        let tap = Tap::task(&self.sample, number as u32, split.map(|_| self.splits.len() as u32));
        Context { process, config, split: split.cloned(), tap, job: self.job.clone(), attempt, counters: Rc::default() }
    }

    async fn task(&self, number: usize, context: &Context) -> Result<Task> {
        let input = match &context.split {
            Some(split) => Records::read(input::open(split, self.hbase, context).await?, context),
            None => {
                let mut segments = self.shuffle[number].clone();
                // Hadoop keeps what it has fetched in order of size, and that decides the order of equal keys.
                base::sort_by(&mut segments, |a, b| a.bytes.len().cmp(&b.bytes.len()));
                count_fetch(context, &segments, self.splits.len() as u64);
                Records::merged(Merge::new(segments, &self.job, self.job.grouping.as_ref()).await?, context)
            }
        };
        let sink = match context.split.is_some() && self.job.reducers > 0 {
            true => Sink::Shuffle(Box::new(Buffer::new(context, SHUFFLE_BYTES.saturating_sub(self.shuffle_bytes))?)),
            false => Sink::Output(output::open(&self.job, self.hbase)?),
        };
        Ok(Task { input, output: Collector::new(sink, context), context: context.clone() })
    }

    async fn finish(&mut self, kind: char, number: usize, name: &str, task: Task) -> Result<()> {
        count_task(&task);
        let Task { output, context, .. } = task;
        let mut segments = Vec::new();
        match output.sink {
            Sink::Shuffle(buffer) => segments = buffer.finish().await?,
            Sink::Output(writer) => output::close(writer, kind, number, &context).await?,
            Sink::Segment(_) => {}
        }
        let (system, doomed) = (&self.process.system, self.job.config.get::<String>(FAIL).unwrap_or_default());
        let strikes = |fault| faults::strikes(system, self.record.summary.number, fault, name);
        if strikes("slow") {
            let word = if kind == 'm' { "map" } else { "reduce" };
            let names = [format!("mapreduce.{word}.speculative"), format!("mapred.{word}.tasks.speculative.execution")];
            // A task gets one speculative attempt at most.
            if setting(&self.job.config, &names[0], &names[1]) != Some(false)
                && !self.job.is_local()
                && name.ends_with("_0")
            {
                system.clock.advance(NOTICED);
                return Err(Exception::new(SPECULATION, "this attempt was a straggler, and a second one took over"));
            }
            system.clock.advance(SLOW);
        }
        if strikes("fail") {
            return Err(Exception::io("This attempt was made to fail by mapred job -fail-task"));
        } else if doomed.split(',').any(|prefix| !prefix.is_empty() && name.starts_with(prefix)) {
            return Err(Exception::io(format!("This attempt was made to fail by {FAIL}={doomed}")));
        } else if context.counters.borrow().is_over_limit() {
            let message = format!("Too many counters: {} max={MAX_COUNTERS}", MAX_COUNTERS + 1);
            return Err(Exception::new("org.apache.hadoop.mapreduce.counters.LimitExceededException", message));
        }
        let part = context.attempt.commit(&context)?;
        for (share, segment) in self.shuffle.iter_mut().zip(segments).filter(|(_, segment)| segment.records > 0) {
            self.shuffle_bytes += segment.bytes.len() as u64;
            share.push(Rc::new(Segment { task: number as u32, ..segment }));
        }
        if kind == 'r' {
            self.shuffle[number].clear();
            self.sample.borrow_mut().trace.lanes.last_mut().into_iter().for_each(|lane| lane.file.clone_from(&part));
        }
        self.counters.add_all(&context.counters.borrow());
        Ok(())
    }

    /// Records an attempt that has ended, and tells the student what a cluster would leave in a log on some node.
    fn note(&mut self, attempt: record::Attempt, context: &Context, blamed: Option<String>, started: u64) {
        let (system, has_failed) = (&self.process.system, attempt.failure.is_some());
        let (word, progress) = match context.split {
            Some(_) => ("map", &mut self.record.maps),
            None => ("reduce", &mut self.record.reduces),
        };
        progress.done += u32::from(!has_failed);
        if !self.job.is_local() {
            if let Some(failure) = &attempt.failure {
                let end = if failure.starts_with(SPECULATION) { "Killed" } else { "Failed" };
                self.counters.add(JOB, &format!("{end} {word} tasks"), 1);
            }
            self.counters.add(JOB, &format!("Launched {word} tasks"), 1);
            self.counters.add(
                JOB,
                &format!("Total time spent by all {word} tasks (ms)"),
                (system.clock.now() - started) as i64,
            );
        }
        if !attempt.log.trim().is_empty() && self.logs_shown < 2 {
            self.logs_shown += 1;
            let log = attempt.log.trim_end();
            system.console.push(Entry::Note(format!("{} printed this to its own log:\n{log}", context.attempt.id)));
        }
        if let Some(hint) = explain(&attempt, context, blamed).filter(|_| !self.has_hinted) {
            self.has_hinted = true;
            self.process.hint(hint);
        }
        if self.record.attempts.len() < RECORDED_ATTEMPTS * (1 + usize::from(has_failed)) {
            self.record.attempts.push(attempt);
            self.sample.borrow_mut().trace.times.push(system.clock.now() - started);
        } else {
            self.record.omitted += 1;
        }
        if !self.is_killed() {
            self.save();
        }
    }

    fn is_killed(&self) -> bool {
        history::summary(&self.process.system, self.record.summary.number).is_some_and(|job| job.state == State::Killed)
    }

    fn save(&mut self) {
        self.record.counters.clone_from(&self.counters.0);
        history::save(&self.process.system, &self.record);
    }

    fn end(&mut self, mut state: State) -> State {
        if state != State::Succeeded {
            // If HDFS has gone away, `_temporary` stays.
            let _ = self.committer.finish(false);
            state = if self.is_killed() { State::Killed } else { state };
        }
        (self.record.summary.state, self.record.summary.finished) = (state, self.process.system.clock.now());
        self.save();
        history::save_trace(&self.process.system, self.record.summary.number, &self.sample.borrow().trace);
        self.sample.borrow().search.iter().for_each(|search| search.end(&self.process.system));
        state
    }
}

/// Stop drops a job wherever it is.
impl Drop for Run<'_> {
    fn drop(&mut self) {
        if self.record.summary.state == State::Running {
            self.end(State::Killed);
        }
    }
}

fn explain(attempt: &record::Attempt, context: &Context, blamed: Option<String>) -> Option<Hint> {
    let (failure, record) = (attempt.failure.as_ref()?, blamed.map(|record| record.replace(['`', '\n'], " ")));
    let Some(split) = &context.split else {
        return Some(Hint::new(format!("The reducer failed after it had read this key and value: `{}`.", record?)));
    };
    let text = if failure.contains("Path is not a file") {
        let option = "-D mapreduce.input.fileinputformat.input.dir.recursive=true";
        format!("The input holds the folder `{}`. A job looks inside such folders only with `{option}`.", split.path)
    } else {
        let (record, count) = (record?, attempt.records_in);
        format!("The mapper failed after it had read record {count} of `{split}`: `{record}`.")
    };
    Some(Hint::new(text))
}

/// The reducer fetches from every mapper, merges all of it to its local disk, and reads it back.
fn count_fetch(context: &Context, segments: &[Rc<Segment>], maps: u64) {
    let bytes = segments.iter().map(|segment| segment.bytes.len() as u64).sum::<u64>() + maps * Segment::TRAILER;
    context.tally("Reduce shuffle bytes", bytes);
    context.tally("Spilled Records", segments.iter().map(|segment| segment.records).sum());
    ["Shuffled Maps ", "Merged Map outputs"].iter().for_each(|name| context.tally(name, maps));
    ["bytes written", "bytes read"].iter().for_each(|what| context.count_io(true, what, bytes));
    ["Combine input records", "Combine output records"].iter().for_each(|name| context.tally(name, 0));
    let errors = ["BAD_ID", "CONNECTION", "IO_ERROR", "WRONG_LENGTH", "WRONG_MAP", "WRONG_REDUCE"];
    errors.iter().for_each(|name| context.count("Shuffle Errors", name, 0));
}

fn count_task(Task { input, output, context }: &Task) {
    match (&input.source, &context.split) {
        (Source::Split { reader, .. }, Some(split)) => {
            reader.close(context);
            context.tally("Map input records", input.count);
            context.tally("Map output records", output.count);
            context.tally("Input split bytes", split.serialised_size(&context.job));
        }
        (Source::Merge(merge), _) => {
            context.tally("Reduce input groups", merge.groups);
            context.tally("Reduce input records", input.count);
            context.tally("Reduce output records", output.count);
        }
        _ => {}
    }
    let always = [
        "Spilled Records",
        "Failed Shuffles",
        "Merged Map outputs",
        "GC time elapsed (ms)",
        "Total committed heap usage (bytes)",
    ];
    always.iter().for_each(|name| context.tally(name, 0));
    for what in ["bytes read", "bytes written", "read operations", "large read operations", "write operations"] {
        [true, false].into_iter().for_each(|is_local| context.count_io(is_local, what, 0));
    }
    context.count(FILE_SYSTEM, "HDFS: Number of bytes read erasure-coded", 0);
}
