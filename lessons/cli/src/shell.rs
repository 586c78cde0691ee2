//! `biglab shell`: the page's console in a terminal, with history, completion, paste repair and Ctrl-C.

use crate::{Machine, print::print, run};
use anyhow::Result;
use protocol::ChangeKind;
use rustyline::{Editor, Helper, Highlighter, Hinter, Validator, completion::Completer, error::ReadlineError};
use sandbox::{Sandbox, State};
use std::{
    io::IsTerminal,
    sync::mpsc,
    time::{Duration, Instant},
};

#[derive(Helper, Highlighter, Hinter, Validator)]
struct Console<'a>(&'a mut Sandbox);

impl Completer for Console<'_> {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &rustyline::Context) -> rustyline::Result<(usize, Vec<String>)> {
        let completions = self.0.complete(&line[..cursor]);
        Ok((cursor - completions.typed.len(), completions.candidates))
    }
}

pub fn shell(machine: Machine) -> Result<u8> {
    if std::io::stdin().is_terminal() { machine.with(Some(80), converse) } else { machine.with(None, run::drive) }
}

pub fn converse(machine: &mut Sandbox) -> Result<u8> {
    let (interrupt, interrupts) = mpsc::channel();
    ctrlc::set_handler(move || interrupt.send(()).unwrap_or_default())?;
    let config = rustyline::Config::builder().auto_add_history(true).completion_type(rustyline::CompletionType::List);
    let mut editor = Editor::<Console, _>::with_config(config.build())?;
    editor.set_helper(Some(Console(machine)));
    loop {
        let columns = editor.dimensions().map_or(80, |(columns, _)| columns);
        let sandbox = sandbox(&mut editor);
        sandbox.resize(columns);
        let prompt = loop {
            let state = sandbox.step();
            print(sandbox.take_output())?;
            let nap = match (state, sandbox.prompt()) {
                (State::Exited(code), _) => return Ok(code),
                (_, Some(prompt)) => break prompt.text.clone(),
                (State::Sleeping(millis), None) => millis,
                _ => 0,
            };
            match interrupts.recv_timeout(Duration::from_millis(nap)) {
                Ok(()) => sandbox.stop(),
                Err(_) => sandbox.clock().advance(nap),
            }
        };
        let asked = Instant::now();
        let typed = editor.readline(&prompt);
        let sandbox = self::sandbox(&mut editor);
        match typed {
            Ok(text) if text.contains('\n') => {
                sandbox.input(&repair(sandbox, &text), asked.elapsed().as_millis() as u64)
            }
            Ok(text) => sandbox.input(&text, asked.elapsed().as_millis() as u64),
            Err(ReadlineError::Interrupted) => sandbox.stop(),
            Err(ReadlineError::Eof) => sandbox.end_input(),
            Err(error) => return Err(error.into()),
        }
    }
}

fn sandbox<'a, H: rustyline::history::History>(editor: &'a mut Editor<Console, H>) -> &'a mut Sandbox {
    editor.helper_mut().expect("the helper is set at the start").0
}

/// Several lines at once can only have been pasted.
fn repair(sandbox: &Sandbox, text: &str) -> String {
    let pasted = sandbox.repair(text);
    for change in pasted.changes {
        let (what, text) = match change.kind {
            ChangeKind::Repaired => ("repaired", change.after),
            ChangeKind::SetAside => ("set aside", change.before),
            ChangeKind::Added => ("added", change.after),
        };
        sandbox.note(format!("line {} {what} ({}): {text}", change.line, change.reason));
    }
    pasted.text
}
