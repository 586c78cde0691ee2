//! Running a script to its end, out of the student's sight: a lab's set-up, or a check on a fork.

use crate::{Answer, Sandbox, State};
use alloc::{string::String, vec, vec::Vec};
use core::{
    pin::pin,
    task::{Context, Poll, Waker},
};
use messages::{Entry, Hint, Stream};
use process::{Input, Process, Scheduler};

#[derive(Debug, Default)]
pub struct Outcome {
    /// `None` if the script ran past its limit of work.
    pub code: Option<u8>,
    pub stdout: String,
    pub stderr: String,
    pub hints: Vec<Hint>,
    pub answers: Vec<Answer>,
}

impl Sandbox {
    /// Runs bash text with no input, beside whatever waits at the prompt. It is no step of Undo.
    ///
    /// `work_limit` is in the units of [`Process::work`]. Sleeps take no real time.
    pub fn run_script(&mut self, text: &str, work_limit: u64) -> Outcome {
        let mut script = pin!(self.run_script_slowly(text, work_limit));
        loop {
            if let Poll::Ready(outcome) = script.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                return outcome;
            }
        }
    }

    /// The same, with a pause after each step.
    pub async fn run_script_slowly(&mut self, text: &str, work_limit: u64) -> Outcome {
        let system = self.system.clone();
        let shown = system.console.take();
        let mut bash = Process::login(system.clone(), vec!["bash".into(), "-c".into(), text.into()]);
        bash.stdin = Input::empty();
        let mut scheduler = Scheduler::new(system.clone());
        scheduler.start(bash.run());

        let (mut outcome, mut streams) = (Outcome::default(), [Vec::new(), Vec::new()]);
        let limit = system.work_done().saturating_add(work_limit);
        while outcome.code.is_none() && system.work_done() <= limit {
            match scheduler.step() {
                State::Running => {}
                State::Sleeping(millis) => system.clock.advance(millis),
                State::Waiting => break,
                State::Exited(code) => outcome.code = Some(code),
            }
            for entry in system.console.take() {
                match entry {
                    Entry::Text { stream, bytes, .. } => streams[usize::from(stream == Stream::Stderr)].extend(bytes),
                    Entry::Hint(hint) => outcome.hints.push(hint),
                    Entry::Echo { .. } | Entry::Note(_) => {}
                }
            }
            futures_lite::future::yield_now().await;
        }
        [outcome.stdout, outcome.stderr] = streams.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        outcome.answers = system.take_answers();
        self.note_traffic();
        shown.into_iter().for_each(|entry| system.console.push(entry));
        if self.command.is_none() {
            self.timeline.amend(self.snapshot());
        }
        outcome
    }
}
