//! The Job view: a job's record and its sample, as a picture (`picture`), as sentences about one record (`story`), and
//! as figures of its tasks (`tasks`).

mod picture;
mod story;
mod tasks;

use alloc::{format, string::String, vec, vec::Vec};
use mapreduce::{
    history,
    trace::{Origin, Record, Stage, Trace},
};
use messages::{
    cluster::{Caption, count, number},
    job::{Query, View},
};
use process::System;
use protocol::job::{FRAMEWORK, Job, State, Summary};

const FIRST_JOB: &str = "hadoop jar $HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-*.jar pi 4 100";

/// A job, and the records of its sample that are being followed.
struct Scene<'a> {
    system: &'a System,
    job: Job,
    trace: &'a Trace,
    is_traced: bool,
    picked: Option<u32>,
    is_followed: Vec<bool>,
}

/// What a search of all of a job's records has found.
pub struct Traced {
    pub job: u32,
    pub text: String,
    pub trace: Trace,
}

pub fn job(system: &System, query: &Query, traced: Option<&Traced>) -> View {
    let (recent, load) = (history::summaries(system), |number| history::load(system, number));
    let Some(job) = query.job.and_then(load).or_else(|| load(recent.first()?.number)) else {
        let caption = Caption { fact: "No job has run yet.".into(), lesson: format!("Try `{FIRST_JOB}`") };
        return View { caption, ..View::default() };
    };
    of_job(system, query, traced, &recent, job)
}

/// A function of its own, so that it is downloaded with the code that runs jobs.
#[inline(never)]
fn of_job(system: &System, query: &Query, traced: Option<&Traced>, recent: &[Summary], job: Job) -> View {
    let chosen_in = job.summary.number;
    let sample = history::load_trace(system, chosen_in).unwrap_or_default();
    let mut query = if query.chosen_in == chosen_in {
        query.clone()
    } else {
        Query { job: query.job, chosen_in, ..Query::default() }
    };
    let text = String::from(mapreduce::shorten(&query.find));
    let traced = traced.filter(|of| of.job == chosen_in && (of.text == text || query.is_traced && text.is_empty()));
    let is_searched = traced.is_some();
    let traced = traced.map(|traced| &traced.trace).filter(|trace| !trace.records.is_empty());
    let (trace, is_traced) = (traced.unwrap_or(&sample), traced.is_some());
    let found = find(trace, &text);
    query.follow = found.or(query.follow).filter(|&id| (id as usize) < trace.records.len()).or_else(|| first(trace));
    query.is_traced = is_traced;
    let scene = Scene { system, picked: query.follow, is_followed: follow(trace, query.follow), job, trace, is_traced };

    let mut view = View { caption: scene.caption(), counters: scene.job.counters.clone(), query, ..View::default() };
    for job in recent {
        view.recent
            .push((job.number, format!("{}. {}: {}", job.number, job.name, job.state.name().to_ascii_lowercase())));
    }
    scene.plan(&mut view);
    scene.draw(&mut view);
    scene.tell(&mut view);
    scene.skew(&mut view);
    scene.attempts(&mut view);
    let lacks_records = !(is_searched || scene.is_whole() || scene.job.summary.state == State::Running);
    view.is_brief = lacks_records && sample.is_brief() && scene.job.summary.state != State::Killed;
    view.can_trace = lacks_records && !text.is_empty();
    if found.is_none() && !text.is_empty() {
        let place = if scene.is_whole() || is_searched { "No record" } else { "No record of the sample" };
        view.following.fact = format!("{place} holds {}. {}", code(&view.query.find), view.following.fact);
    }
    let names = ["Map input records", "Map output records", "Reduce input groups", "Reduce output records"];
    for name in &names[..if scene.job.reduces.tasks > 0 { 4 } else { 2 }] {
        view.totals.push(format!("{name} `{}`", number(scene.total(name))));
    }
    view
}

impl Scene<'_> {
    fn total(&self, name: &str) -> u64 {
        let counter = self.job.counters.iter().find(|counter| counter.group == FRAMEWORK && counter.name == name);
        counter.map_or(0, |counter| counter.value as u64)
    }

    fn records(&self, stage: Stage) -> impl Iterator<Item = (u32, &Record)> {
        (0..).zip(&self.trace.records).filter(move |(_, record)| record.stage == stage)
    }

    /// Whether the sample holds all that the tasks read and wrote.
    fn is_whole(&self) -> bool {
        let kept = self.trace.records.iter().filter(|record| record.others == 0).count() as u64;
        let mappers = self.trace.lanes.iter().filter(|lane| lane.stage == Stage::Map).count() as u32;
        kept >= self.trace.lanes.iter().map(|lane| lane.total).sum() && mappers >= self.job.maps.done
    }

    /// The record that the shuffle or a combiner made of this one.
    fn next(&self, id: u32) -> Option<(u32, &Record)> {
        let to = self.trace.links.iter().find(|link| link.0 == id)?.1;
        Some((to, &self.trace.records[to as usize]))
    }

    fn file(&self, reducer: u32) -> Option<&String> {
        self.trace.lanes.iter().find(|lane| (lane.stage, lane.task) == (Stage::Reduce, reducer))?.file.as_ref()
    }

    fn caption(&self) -> Caption {
        let Job { summary, maps, reduces, attempts, output, .. } = &self.job;
        let (name, mut failures) =
            (format!("Job {}", summary.number), attempts.iter().filter(|of| of.failure.is_some()));
        let done = format!("{} of {}", maps.done + reduces.done, count((maps.tasks + reduces.tasks).into(), "task"));
        let (fact, lesson) = match (summary.state, failures.next_back()) {
            (State::Running, _) => {
                (format!("{name} is running, with {done} done."), "Its records appear when it ends.".into())
            }
            (State::Killed, _) => (format!("{name} was stopped after {done}."), "Only those are counted.".into()),
            (State::Failed, last) => {
                let why = last.and_then(|attempt| attempt.failure.as_ref()?.lines().next()).map(code);
                (format!("{name} failed after {done}."), why.unwrap_or_default())
            }
            (State::Succeeded, last) => {
                let written =
                    self.total(if reduces.tasks > 0 { "Reduce output records" } else { "Map output records" });
                let place = if output.is_empty() { String::new() } else { format!(" to {}", code(output)) };
                let read = count(self.total("Map input records"), "record");
                let lesson = match last {
                    Some(attempt) if tasks::result(attempt) == "killed" => {
                        format!("`{}` was a straggler, so a speculative attempt did its work.", attempt.name)
                    }
                    Some(attempt) => format!("`{}` failed and was tried again. Only the retry counts.", attempt.name),
                    None if self.trace.times.iter().any(|&time| time >= mapreduce::SLOW) => {
                        "A job takes as long as its slowest task.".into()
                    }
                    None if reduces.tasks == 0 => "With no reducers there is no sort.".into(),
                    None => String::new(),
                };
                (format!("{name} read {read} and wrote {}{place}.", number(written)), lesson)
            }
        };
        Caption { fact, lesson }
    }

    fn plan(&self, view: &mut View) {
        let origin = &self.trace.origin;
        for (place, duty) in (0..).zip(&origin.plan) {
            let number = (self.job.summary.number + place).saturating_sub(origin.place);
            let is_ours = |other: Origin| other.place == place && other.plan == origin.plan;
            let has_run = history::origin(self.system, number).is_some_and(is_ours);
            let (names, duty) = duty.split_once('\n').unwrap_or_default();
            let title = format!(
                "Job {} of {}{}{names}",
                place + 1,
                origin.plan.len(),
                if names.is_empty() { "" } else { ": " }
            );
            let phases: Vec<String> =
                duty.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
            view.plan.push((has_run.then_some(number), title, phases.join(" → ")));
        }
    }
}

/// An output with this key, or else the first record that has it as its key, or anywhere.
fn find(trace: &Trace, text: &str) -> Option<u32> {
    let tests: [&dyn Fn(&Record) -> bool; 3] = [
        &|record| record.key == text && record.stage == Stage::Reduce,
        &|record| record.key == text && record.stage != Stage::Split,
        &|record| record.stage != Stage::Spill && (record.key.contains(text) || record.value.contains(text)),
    ];
    tests.iter().filter(|_| !text.is_empty()).find_map(|test| Some(trace.records.iter().position(test)? as u32))
}

/// The first input from which something came, since a header often gives nothing.
fn first(trace: &Trace) -> Option<u32> {
    let call = trace.records.iter().find(|record| record.stage == Stage::Map).map(|record| record.call);
    let found = trace.records.iter().position(|record| record.stage == Stage::Split && Some(record.call) == call);
    found.map(|at| at as u32).or(trace.links.first().map(|link| link.0)).or((!trace.records.is_empty()).then_some(0))
}

/// Marks all that a record came from, and all that came of it.
fn follow(trace: &Trace, start: Option<u32>) -> Vec<bool> {
    let records = &trace.records;
    let [before, after] = [false, true].map(|is_forward| {
        let mut marks = vec![false; records.len()];
        let mut calls = vec![false; records.iter().map(|record| record.call as usize + 1).max().unwrap_or(0)];
        start.iter().for_each(|&id| marks[id as usize] = true);
        // Each round crosses one call and one link. A combiner may run twice.
        for _ in 0..5 {
            for is_source in [true, false] {
                for (record, mark) in records.iter().zip(&mut marks) {
                    let call = &mut calls[record.call as usize];
                    match (record.stage.is_read() == is_forward, is_source) {
                        (true, true) => *call |= *mark,
                        (false, false) => *mark |= *call,
                        _ => {}
                    }
                }
            }
            for &(from, to) in &trace.links {
                let (from, to) = if is_forward { (from, to) } else { (to, from) };
                marks[to as usize] |= marks[from as usize];
            }
        }
        marks
    });
    before.iter().zip(after).map(|(before, after)| before | after).collect()
}

/// Text for a sentence. A backtick would end it.
fn code(text: &str) -> String {
    let start: String = text.chars().take(100).map(|letter| if letter == '`' { '\'' } else { letter }).collect();
    format!("`{}{}`", if text.is_empty() { "\"\"" } else { &start }, if start.len() < text.len() { "…" } else { "" })
}
