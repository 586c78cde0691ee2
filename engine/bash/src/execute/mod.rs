//! Runs the tree: lists and pipelines here, and the kinds of command in the modules below.

mod assign;
mod compound;
mod program;
mod redirect;
mod simple;

use alloc::{boxed::Box, format, rc::Rc, vec, vec::Vec};
use process::Task;
use protocol::Style;

use crate::{
    options::Switch,
    shell::{Outcome, Shell, Stop},
    syntax::{Chain, Command, Kind, List, Pipeline, When},
};
pub use assign::{Expanded, Value};
pub use program::Location;

pub const MAX_PROCESSES: usize = 200;

impl Shell {
    pub fn list<'a>(&'a mut self, list: &'a List) -> Task<'a, Outcome> {
        Box::pin(async move {
            let mut status = 0;
            for chain in list {
                status = self.chain(chain).await?;
            }
            Ok(status)
        })
    }

    async fn chain(&mut self, chain: &Chain) -> Outcome {
        for (index, (when, pipeline)) in chain.iter().enumerate() {
            if *when != When::Always && (*when == When::Succeeded) != (self.status == 0) {
                continue;
            }
            let outer = self.position.testing;
            let tested = outer || pipeline.negated || index + 1 < chain.len();
            self.position.testing = tested;
            let outcome = self.pipeline(pipeline).await;
            self.position.testing = outer;
            self.status = outcome?;
            if self.status != 0 && !tested && !passes_status_on(pipeline) {
                self.failed().await?;
            }
        }
        Ok(self.status)
    }

    /// A command has failed, and nothing tests its status.
    async fn failed(&mut self) -> Outcome<()> {
        if self.position.function.is_none() || self.options.has(Switch::ErrTrace) {
            self.trap("ERR").await?;
        }
        if self.options.has(Switch::ErrExit) { Err(Stop::Exit(self.status)) } else { Ok(()) }
    }

    async fn pipeline(&mut self, pipeline: &Pipeline) -> Outcome {
        let started = pipeline.timed.then(|| (self.process.system.stopwatch)());
        let statuses = match &pipeline.stages[..] {
            [command] => vec![self.command(command).await?],
            stages => Box::pin(self.stages(stages)).await,
        };
        let counts = |status: &&u8| **status != 0 || !self.options.has(Switch::PipeFail);
        let status = statuses.iter().rfind(counts).copied().unwrap_or(0);
        if !passes_status_on(pipeline) {
            self.statuses = statuses;
            if !self.position.piped && !self.jobs.iter().any(|job| job.is_running()) {
                self.process.command_done();
            }
        }
        if let Some(started) = started {
            let millis = (((self.process.system.stopwatch)() - started) * 1000.0) as u64;
            let real = format!("{}m{}.{:03}s", millis / 60_000, millis / 1000 % 60, millis % 1000);
            // A tab has no measure of processor time.
            self.write_error(Style::Muted, &format!("\nreal\t{real}\n")).await;
        }
        Ok(if pipeline.negated { u8::from(status == 0) } else { status })
    }

    /// Runs each command in a subshell, all at once, with a pipe from each to the next.
    async fn stages(&mut self, stages: &[Command]) -> Vec<u8> {
        // Every process and subshell holds the system. A function that pipes into itself doubles them at each call.
        if stages.len() + Rc::strong_count(&self.process.system) > MAX_PROCESSES {
            self.complain(&format!("more than {MAX_PROCESSES} commands at once: not supported in biglab")).await;
            return vec![1];
        }
        let mut tasks: Vec<Task<u8>> = Vec::new();
        let mut input = self.process.stdin.clone();
        for (index, command) in stages.iter().enumerate() {
            let mut stage = self.subshell();
            stage.position.piped = true;

            let (writer, reader) = process::pipe();
            stage.process.stdin = core::mem::replace(&mut input, reader);
            if index + 1 < stages.len() {
                stage.process.stdout = writer;
            }
            tasks.push(Box::pin(async move {
                let outcome = stage.command(command).await;
                stage.finish(outcome).await
            }));
        }
        process::join_all(tasks).await
    }

    async fn command(&mut self, command: &Command) -> Outcome {
        self.position.line = command.line;
        self.process.work(4).await;
        let (mut saved, depth, substituted) = (Vec::new(), self.position.depth, self.process.substituted.len());
        let outcome = match (self.descend(), &command.kind) {
            (Err(stop), _) => Err(stop),
            (_, Kind::Simple { assignments, arguments }) => {
                Box::pin(self.simple(assignments, arguments, &command.redirects, &mut saved)).await
            }
            (_, kind) => Box::pin(self.compound(kind, &command.redirects, &mut saved)).await,
        };
        self.position.depth = depth;
        let outcome = self.report(outcome).await;
        self.restore(saved);
        self.process.substituted.truncate(substituted);
        outcome
    }
}

/// Whether the status is just that of a command further in, which has had its own turn with `set -e`.
fn passes_status_on(pipeline: &Pipeline) -> bool {
    matches!(
        pipeline.stages[..],
        [Command {
            kind: Kind::Group(_)
                | Kind::If { .. }
                | Kind::While { .. }
                | Kind::For { .. }
                | Kind::ArithmeticFor { .. }
                | Kind::Case { .. },
            ..
        }]
    )
}
