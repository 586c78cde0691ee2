//! Commands that run in the background. Each is a subshell that the scheduler gives turns of its own.

use alloc::{format, rc::Rc, string::String};
use core::{cell::Cell, future::poll_fn, task::Poll};
use futures_lite::future::{or, yield_now};
use process::Input;
use protocol::Style;

use crate::{
    execute::MAX_PROCESSES,
    shell::{Outcome, Shell},
    syntax::List,
};

/// So many ended jobs can still be waited for by their process ids.
const KEPT: usize = 256;

pub struct Job {
    pub pid: u32,
    /// What `%1` names. It is 0 once the job's end has been reported.
    pub number: Cell<u32>,
    source: String,
    /// Setting it ends the job.
    pub status: Cell<Option<u8>>,
}

impl Job {
    pub async fn wait(&self) -> u8 {
        poll_fn(|_| self.status.get().map_or(Poll::Pending, Poll::Ready)).await
    }

    pub fn is_running(&self) -> bool {
        self.status.get().is_none()
    }
}

impl Shell {
    pub async fn background(&mut self, list: &Rc<List>, source: &str) -> Outcome {
        // A loop that starts short jobs lets the earlier ones end.
        for _ in 0..2 {
            if Rc::strong_count(&self.process.system) > MAX_PROCESSES / 2 {
                yield_now().await;
            }
        }
        if Rc::strong_count(&self.process.system) > MAX_PROCESSES {
            return Err(format!("more than {MAX_PROCESSES} commands at once: not supported in biglab").into());
        }
        let (mut subshell, list) = (self.subshell(), Rc::clone(list));
        subshell.position.piped = true;
        subshell.process.stdin = Input::empty();
        let (pid, number) =
            (self.process.child([].into()).pid, self.listed_jobs().last().map_or(1, |job| job.number.get() + 1));
        let job = Rc::new(Job { pid, number: number.into(), source: source.into(), status: None.into() });
        if let Some(oldest) = self.jobs.iter().position(|job| !job.is_running()).filter(|_| self.jobs.len() >= KEPT) {
            self.jobs.remove(oldest);
        }
        self.jobs.push(Rc::clone(&job));
        self.process.spawn(async move {
            let run = async move {
                let outcome = subshell.list(&list).await;
                subshell.finish(outcome).await
            };
            job.status.set(Some(or(job.wait(), run).await));
            // Whoever waits for this job gets another turn.
            yield_now().await;
        });
        if self.owns_prompt() {
            self.write_error(Style::Muted, &format!("[{number}] {pid}\n")).await;
        }
        Ok(0)
    }

    pub fn listed_jobs(&self) -> impl DoubleEndedIterator<Item = &Rc<Job>> {
        self.jobs.iter().filter(|job| job.number.get() > 0)
    }

    /// By its process id, or as `%1`, `%%`, `%-` or `%name`.
    pub fn job(&self, name: &str) -> Option<Rc<Job>> {
        match name.strip_prefix('%') {
            None => self.jobs.iter().find(|job| name.parse() == Ok(job.pid)),
            Some("" | "%" | "+") => self.listed_jobs().next_back(),
            Some("-") => self.listed_jobs().nth_back(1),
            Some(name) => {
                self.listed_jobs().find(|job| name.parse() == Ok(job.number.get()) || job.source.starts_with(name))
            }
        }
        .cloned()
    }

    /// A line for each job that is `wanted`. One that has ended is listed for the last time.
    pub fn report_jobs(&self, wanted: &dyn Fn(&Job) -> bool, with_pids: bool) -> String {
        let mut text = String::new();
        for (index, job) in self.listed_jobs().rev().enumerate().filter(|(_, job)| wanted(job)) {
            let (state, sign) = match job.status.get() {
                None => ("Running".into(), " &"),
                Some(0) => ("Done".into(), ""),
                Some(137) => ("Killed".into(), ""),
                Some(143) => ("Terminated".into(), ""),
                Some(status) => (format!("Exit {status}"), ""),
            };
            let (mark, pid) = (
                ["+", "-"].get(index).unwrap_or(&" "),
                if with_pids { format!("{:5}", job.pid) } else { String::new() },
            );
            text.insert_str(0, &format!("[{}]{mark} {pid} {state:24}{}{sign}\n", job.number.get(), job.source));
            job.number.set(if job.is_running() { job.number.get() } else { 0 });
        }
        text
    }
}
