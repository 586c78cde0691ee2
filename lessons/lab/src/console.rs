//! Does at a machine's console what a student would do there, and never for long.

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

use messages::{Entry, Hint, Language, Style, lesson::Command};
use sandbox::{Finished, Sandbox, State};

/// For a model query, which runs while the student waits for the next prompt.
pub const QUERY_WORK: u64 = 100_000;
/// For a lab's set-up and its solutions, which load data.
pub const LOAD_WORK: u64 = 20_000_000;
/// Of a script's commands, the latest are kept.
const MAX_FINISHED: usize = 1024;
pub const TOO_LONG: &str = "it runs for too long";
const UNSUPPORTED: &str = "not supported in biglab";

/// What came of typing something.
#[derive(Default)]
pub struct Played {
    pub finished: Vec<Finished>,
    pub hints: Vec<Hint>,
    /// The first error that the console showed.
    pub error: Option<String>,
    /// It was stopped at its limit of work.
    pub is_cut_off: bool,
}

/// Does what a click on Run does, and waits for the end. Sleeps take no real time.
pub fn play(sandbox: &mut Sandbox, command: &Command, work_limit: u64) -> Played {
    at_once(play_watched(sandbox, command, work_limit, &mut |_, _| {}))
}

/// Sees each command as it ends, as a lab does.
pub type Watch<'a> = &'a mut dyn FnMut(&mut Sandbox, &[Finished]);

pub async fn play_watched(sandbox: &mut Sandbox, command: &Command, work_limit: u64, watch: Watch<'_>) -> Played {
    settle(sandbox, QUERY_WORK, watch);
    enter(sandbox, command.language);
    let entered = settle(sandbox, QUERY_WORK, watch);
    if entered.is_cut_off {
        return entered;
    }
    sandbox.input(&command.text, 1000);
    settle_slowly(sandbox, work_limit, watch).await
}

/// Runs until the machine waits for the keyboard.
pub fn settle(sandbox: &mut Sandbox, work_limit: u64, watch: Watch) -> Played {
    at_once(settle_slowly(sandbox, work_limit, watch))
}

/// Work that may be long pauses often, for the page's sake. This is for a caller that has nothing else to do.
pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

async fn settle_slowly(sandbox: &mut Sandbox, work_limit: u64, watch: Watch<'_>) -> Played {
    let (mut played, limit) = (Played::default(), sandbox.work_done().saturating_add(work_limit));
    // A step counts too, so that a program which reports no work still comes to an end.
    for steps in 0.. {
        let state = sandbox.hurry();
        let finished = sandbox.take_finished();
        if !finished.is_empty() {
            watch(sandbox, &finished);
            if played.finished.len() >= MAX_FINISHED {
                played.finished.drain(..MAX_FINISHED / 2);
            }
            played.finished.extend(finished);
        }
        for entry in sandbox.take_output() {
            match entry {
                Entry::Text { style: Style::Error, bytes, .. } if played.error.is_none() => {
                    played.error = Some(String::from_utf8_lossy(&bytes).trim().into())
                }
                Entry::Hint(hint) if played.hints.len() < MAX_FINISHED => played.hints.push(hint),
                _ => {}
            }
        }
        match state {
            State::Exited(_) => sandbox.login(),
            State::Running if sandbox.prompt().is_none() => {}
            _ => break,
        }
        if sandbox.work_done().saturating_add(steps * 10) > limit {
            played.is_cut_off = true;
            sandbox.stop();
            break;
        }
        futures_lite::future::yield_now().await;
    }
    played
}

/// Types what takes the console to an empty prompt of `language`. A running command is left alone.
pub fn enter(sandbox: &mut Sandbox, language: Language) {
    let Some(prompt) = sandbox.prompt().cloned() else { return };
    // Whatever reads plain text was started from bash, and returns there.
    if prompt.continues || prompt.language == Language::Text {
        sandbox.stop();
    }
    if prompt.language != language {
        let lines = [doors(prompt.language).map(|(_, exit)| exit), doors(language).map(|(entry, _)| entry)];
        lines.into_iter().flatten().for_each(|line| sandbox.input(line, 0));
    }
}

/// The way from bash to a prompt, and back.
pub fn doors(language: Language) -> Option<(&'static str, &'static str)> {
    match language {
        Language::HBase => Some(("hbase shell", "exit")),
        Language::Pig => Some(("pig", "quit")),
        Language::Hive => Some(("hive", "exit;")),
        Language::Bash | Language::Text => None,
    }
}

/// The line of `text` that says what biglab lacks.
pub fn unsupported(text: &str) -> Option<&str> {
    text.contains(UNSUPPORTED).then(|| text.lines().find(|line| line.contains(UNSUPPORTED)))?
}
