//! Following any record of a large job, by running the job's command again on a fork and looking at every record.

use crate::{Sandbox, State, keyboard::Typed, timeline::label};
use alloc::{format, vec::Vec};
use mapreduce::{Search, history};
use messages::{Entry, Language, job::Counter};
use process::Scheduler;
use views::Traced;

impl Sandbox {
    /// Queues a search for a text among all records of a job. The Job view then shows what it found.
    /// Without a text, the job's brief sample is replaced by a full one.
    pub fn trace(&mut self, job: u32, text: &str) {
        self.keyboard.push(Typed::Search(Search::new(job, text)));
    }

    pub(crate) fn start_search(&mut self, mut search: Search) -> State {
        let (number, system) = (search.job, self.system.clone());
        let Some((job, mut forks)) = history::load(&self.system, number).zip(self.before_job(number)) else {
            self.note(format!("Job {number} is too far back to be traced. Run it again first."));
            return State::Running;
        };
        self.note(format!("Running job {number} again on a copy of the cluster, to look at its records."));
        let traced = self.traced.clone();
        self.prompt = None;
        self.aside.insert(Scheduler::new(self.system.clone())).start(async move {
            let mut trace = None;
            while let Some(mut fork) = forks.pop() {
                fork.system.watches_jobs.set(true);
                if !search.text.is_empty() {
                    search.arm(&fork.system);
                }
                while fork.go_on() && !history::has_ended(&fork.system, number) {
                    futures_lite::future::yield_now().await;
                }
                let is_same = history::load(&fork.system, number)
                    .is_some_and(|again| records(&again.counters) == records(&job.counters));
                if is_same && search.text.is_empty() {
                    history::copy_trace(&fork.system, &system, number);
                    return 0;
                }
                trace = history::load_trace(&fork.system, number).filter(|_| is_same);
                match Search::waiting(&fork.system, number) {
                    Some(next) if is_same && next.key != search.key => search = next,
                    _ => break,
                }
            }
            if trace.is_none() {
                let why = "it may use the keyboard, the time or chance";
                system.console.push(Entry::Note(format!("Job {number} did not run the same: {why}.")));
            }
            traced.replace(trace.map(|trace| Traced { job: number, text: search.text, trace }));
            0
        });
        State::Running
    }

    /// Two forks from just before a job, each with the job's command typed in.
    fn before_job(&self, number: u32) -> Option<Vec<Sandbox>> {
        let (labels, done) = self.steps();
        let snapshots = (0..done).rev().filter_map(|count| Some((count, self.timeline.after(count)?)));
        let (count, snapshot) = { snapshots }.find(|(_, snapshot)| !history::is_in(snapshot.state(), number))?;
        let command = self.history().into_iter().rfind(|command| label(command) == labels[count])?;
        let is_statement = !history::origin(&self.system, number)?.plan.is_empty();
        let fork = || {
            let mut fork = self.fork(snapshot);
            fork.resume(snapshot.frames());
            while fork.go_on() {}
            let is_at_bash = fork.prompt().is_some_and(|prompt| prompt.language == Language::Bash);
            if is_at_bash || is_statement {
                fork.input(&command, 0)
            } else {
                fork.bash(&command)
            };
            fork
        };
        Some([fork(), fork()].into())
    }

    /// Takes a step with nobody watching. False if there is nothing to do.
    fn go_on(&mut self) -> bool {
        self.system.console.take();
        self.hurry() == State::Running
    }
}

fn records(counters: &[Counter]) -> Vec<i64> {
    counters.iter().filter(|counter| counter.name.ends_with(" records")).map(|counter| counter.value).collect()
}
