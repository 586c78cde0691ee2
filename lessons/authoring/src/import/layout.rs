//! Makes steps of a plan that has been rehearsed.

use messages::lesson::Command;
use sandbox::{Finished, Sandbox};

use super::{plan::Plan, rehearsal::Outcome};
use crate::handout::Content;
use crate::propose::{self, Effect};
use crate::steps::{self, Run, Step, Steps};
use crate::write;

/// How much later the second run starts: enough to change every part of the date and of the time.
pub const LATER: u64 = ((400 * 24 + 5) * 3600 + 7 * 60 + 11) * 1000 + 13;

/// A command, with what it did in both runs.
pub struct Take<'a> {
    pub command: &'a Command,
    pub finished: &'a [Finished],
    pub again: &'a [Finished],
}

pub(super) fn steps(plan: &Plan, sandbox: &Sandbox, outcomes: &[Outcome], again: &[Vec<Finished>]) -> Vec<Step> {
    let (mut steps, mut takes) = (Steps::default(), Vec::new());
    for ((piece, outcome), again) in plan.pieces.iter().zip(outcomes).zip(again) {
        if let Some(command) = piece.command().filter(|_| outcome.failure.is_none() && !outcome.is_meant_to_fail) {
            takes.extend(
                Some(Take { command, finished: &outcome.finished, again }).filter(|it| !it.finished.is_empty()),
            );
            continue;
        }
        add_commands(&mut steps, sandbox, &std::mem::take(&mut takes), true);
        match (&piece.content, &outcome.failure) {
            (Content::Heading(level, text), _) => steps.heading(*level <= 2, text),
            (Content::Prose(text), _) => steps.text(text.clone()),
            (Content::Item(text), _) => steps.item(text),
            (Content::Listing(text), _) => steps.text(write::fenced("text", text)),
            (Content::File { path, text }, _) => {
                let ending = format!("/{path}");
                let link = |place: &String| {
                    format!("[Open {}](file:{})", write::code(path), place.trim_start_matches(&(plan.home() + "/")))
                };
                steps.text(write::fenced("text", text));
                plan.files
                    .keys()
                    .find(|place| place.starts_with('/') && place.ends_with(&ending))
                    .into_iter()
                    .for_each(|place| steps.text(link(place)));
            }
            (Content::Command(command), Some(failure)) => {
                steps.text(format!("<!-- This failed: {} -->", failure.error.replace("--", "- -").replace('\n', " ")));
                steps.text(write::fenced("text", &command.text));
            }
            (Content::Command(command), None) => {
                let run = Run { is_meant_to_fail: true, ..Run::new(&[command], &[], Vec::new()) };
                steps.run(run, &Effect::default(), true);
            }
        }
    }
    add_commands(&mut steps, sandbox, &takes, true);
    steps.finish()
}

/// Adds commands that follow each other, in blocks that each do one thing.
pub fn add_commands(steps: &mut Steps, sandbox: &Sandbox, takes: &[Take], may_split: bool) {
    let is_alike = |a: &Take, b: &Take| [a, b].iter().all(|it| steps::is_alike(a.command, it.command, it.finished));
    for block in takes.chunk_by(|a, b| is_alike(a, b)) {
        let finished: Vec<_> = block.iter().flat_map(|take| take.finished).cloned().collect();
        let again: Vec<_> = block.iter().flat_map(|take| take.again).cloned().collect();
        let effect = propose::effect(sandbox, &finished);
        let checks = effect.checks(&propose::effect(sandbox, &again));
        let commands: Vec<_> = block.iter().map(|take| take.command).collect();
        steps.run(Run::new(&commands, &finished, checks), &effect, may_split);
    }
}
