//! How the work was shared among a job's tasks, how each attempt went, and the commands that would make one go wrong.

use super::{Scene, code};
use alloc::{format, string::String, vec::Vec};
use hdfs::{Path, quote};
use mapreduce::{history, trace::Stage};
use messages::{
    cluster::{count, number},
    job::{Attempt, View},
};
use protocol::job::{self as record, State};

/// The reducers that get a bar.
const BARS: usize = 12;

impl Scene<'_> {
    pub(super) fn skew(&self, view: &mut View) {
        let reducers = self.trace.lanes.iter().filter(|lane| lane.stage == Stage::Sort);
        view.loads = reducers.map(|lane| (lane.task, lane.total)).collect();
        let (total, tasks) = (view.loads.iter().map(|load| load.1).sum::<u64>(), view.loads.len() as u64);
        let mut parts = Vec::new();
        if let Some((task, most)) =
            view.loads.iter().copied().max_by_key(|load| load.1).filter(|_| tasks > 1 && total > 0)
        {
            let share = format!("Reducer {task} got {}% of the records", most * 100 / total);
            let is_skewed = most >= 10 && most * tasks * 2 > total * 3;
            parts.push(if is_skewed {
                format!("{share}, and the job waits for it: that is skew.")
            } else {
                share + "."
            });
        }
        let places = ["Before combining, one mapper's heaviest key", "The heaviest key at a reducer"];
        for ((key, size), place) in self.trace.heaviest.iter().zip(places).rev().filter(|(of, _)| of.1 > 1) {
            let key = key.as_deref().map_or("outside the sample".into(), code);
            parts.push(format!("{place} was {key}, with {}.", count(*size, "record")));
        }
        if view.loads.len() > BARS {
            base::sort_by(&mut view.loads, |a, b| b.1.cmp(&a.1));
            view.loads.truncate(BARS);
            parts.push(format!("These are the {BARS} busiest of {tasks}."));
        }
        view.skew = parts.join(" ");
    }

    pub(super) fn attempts(&self, view: &mut View) {
        let (turn, is_alone) = self.turn();
        let rerun = self.rerun().filter(|_| is_alone);
        let is_local = self.job.summary.id.starts_with("job_local");
        view.faults = match &rerun {
            _ if is_local => "The local runner tries no task twice. To see a retry, run the job on YARN.",
            Some(_) => "Fail and Slow run the job again with that fault. The old output is renamed, and kept.",
            None => "Fail and Slow set a fault for the next run. Then run the same command again.",
        }
        .into();
        if self.job.omitted > 0 {
            view.faults = format!("{} more, not listed. {}", count(self.job.omitted.into(), "attempt"), view.faults);
        }
        for (at, attempt) in self.job.attempts.iter().enumerate() {
            let time = self.trace.times.get(at).map(|&time| format!("{} ms", number(time))).unwrap_or_default();
            let task = attempt.name.get(..8).unwrap_or_default();
            let mut faults = Vec::new();
            if attempt.failure.is_none() && !is_local && self.job.summary.state != State::Running {
                for label in ["Fail", "Slow"] {
                    let turn = if turn > 1 { format!(" {turn}") } else { String::new() };
                    let arm = format!("mapred job -{}-task {task}_0{turn}", label.to_ascii_lowercase());
                    faults.push((
                        label.into(),
                        rerun.as_ref().map_or(arm.clone(), |[before, after]| format!("{before}{arm}{after}")),
                    ));
                }
            }
            view.attempts.push(Attempt {
                cells: [attempt.name.clone(), number(attempt.records_in), number(attempt.records_out), time],
                result: result(attempt).into(),
                split: attempt.split.rsplit('/').next().unwrap_or_default().into(),
                log: format!("{}{}", attempt.log, attempt.failure.as_deref().unwrap_or_default()),
                faults,
            });
        }
    }

    /// Which of its command's jobs this is, and whether it is the only one.
    fn turn(&self) -> (u32, bool) {
        let (origin, number) = (&self.trace.origin, self.job.summary.number);
        if !origin.plan.is_empty() {
            return (origin.place + 1, false);
        }
        let is_sibling = |number: &u32| {
            history::origin(self.system, *number)
                .is_some_and(|other| other.pid == origin.pid && other.args == origin.args)
        };
        let earlier = (0..number).rev().take_while(is_sibling).count() as u32;
        (earlier + 1, earlier == 0 && !is_sibling(&(number + 1)))
    }

    /// What stands before and after a fault to run the job again. One that writes to a table would write twice.
    fn rerun(&self) -> Option<[String; 2]> {
        let (origin, output) = (&self.trace.origin, &self.job.output);
        let program = fs::path::split(origin.args.first()?).1;
        let is_in_hdfs = !(output.is_empty() || output.starts_with("table ") || output.starts_with("file:"));
        if !is_in_hdfs || !["hadoop", "yarn", "mapred", "hbase"].contains(&program) {
            return None;
        }
        let home = format!("/user/{}", self.job.summary.user);
        let exists = |typed: &str| self.system.hdfs.exists(&fs::path::resolve(&home, &Path::new(typed).path));
        let aside =
            (1..).map(|count| format!("{}-{count}", output.trim_end_matches('/'))).find(|name| !exists(name))?;
        let before = format!("hdfs dfs -mv {} {} && ", quote(output), quote(&aside));
        let mut command = origin.args.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ");
        if self.system.frames().pop().is_none_or(|frame| frame.cwd != origin.cwd) {
            command = format!("(cd {} && {command})", quote(&origin.cwd));
        }
        Some([if exists(output) { before } else { String::new() }, format!(" && {command}")])
    }
}

pub(super) fn result(attempt: &record::Attempt) -> &'static str {
    match &attempt.failure {
        None => "succeeded",
        Some(why) if why.starts_with(mapreduce::SPECULATION) => "killed",
        Some(_) => "failed",
    }
}
