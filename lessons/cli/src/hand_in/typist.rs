//! Types a script at the console, as a student would. A lab keeps its evidence command by command, so running the script
//! as one program would leave it only the last state.

use super::piped;
use lab::Lab;
use messages::lesson::{Action, Standing};
use protocol::{Entry, Language, Stream};
use sandbox::{Sandbox, State};
use std::{
    hash::{BuildHasher, RandomState},
    io,
};

pub type Show<'a> = &'a mut dyn FnMut(Vec<Entry>) -> io::Result<()>;

/// A longer script for the HBase shell loads data, and runs as one command.
const MAX_LINES: usize = 500;

pub struct Typist<'a> {
    pub lab: Lab,
    pub sandbox: Sandbox,
    show: Show<'a>,
    /// While this is `Some`, standard output goes here and is not shown.
    captured: Option<Vec<u8>>,
    /// Set once the outermost shell has ended.
    code: Option<u8>,
}

impl<'a> Typist<'a> {
    pub fn new(lab: Lab, sandbox: Sandbox, show: Show<'a>) -> Self {
        Self { lab, sandbox, show, captured: None, code: None }
    }

    /// Leads to a prompt, without showing any shell's greeting.
    pub fn enter(&mut self, language: Language) -> io::Result<()> {
        self.captured = Some(Vec::new());
        self.settle()?;
        self.lab.act(&mut self.sandbox, Action::Enter(language));
        self.settle()?;
        self.captured = None;
        Ok(())
    }

    /// Gives the code of the script's `exit`, or else 0.
    pub fn type_script(&mut self, script: &str) -> io::Result<u8> {
        let mut lines = script.lines();
        while let Some(line) = lines.next().filter(|_| self.code.is_none()) {
            match piped::with_cat(line).filter(|_| self.is_at(Language::Bash)) {
                Some(cat) => self.unfold(&cat, &mut lines)?,
                None => self.type_line(line)?,
            }
        }
        self.end_command()?;
        Ok(self.code.unwrap_or(0))
    }

    /// Has `cat` give the script for the HBase shell, and types it there.
    fn unfold(&mut self, cat: &str, rest: &mut std::str::Lines) -> io::Result<()> {
        self.captured = Some(Vec::new());
        self.type_line(cat)?;
        while let Some(line) = self.sandbox.prompt().filter(|prompt| prompt.continues).and_then(|_| rest.next()) {
            self.type_line(line)?;
        }
        self.end_command()?;
        let script = self.captured.take().unwrap_or_default();
        let text = String::from_utf8_lossy(&script);
        if self.code.is_some() {
            return Ok(());
        } else if text.lines().count() > MAX_LINES {
            return self.type_line(&format!("hbase shell <<'END OF SCRIPT'\n{text}\nEND OF SCRIPT"));
        }
        self.enter(Language::HBase)?;
        for line in text.lines() {
            // After `exit`, or an error that ends the shell, the rest is not for bash.
            if self.sandbox.prompt().is_some_and(|prompt| prompt.language == Language::HBase) {
                self.type_line(line)?;
            }
        }
        self.enter(Language::Bash)
    }

    fn type_line(&mut self, line: &str) -> io::Result<()> {
        // No two people type at the same pace, which is how copies of a workspace are told from honest work.
        self.sandbox.input(line, RandomState::new().hash_one(line) % 100);
        self.settle()
    }

    /// Ends the input of a command that still waits for some.
    fn end_command(&mut self) -> io::Result<()> {
        if self.sandbox.prompt().is_some_and(|prompt| prompt.continues || prompt.language == Language::Text) {
            self.sandbox.end_input();
        }
        self.settle()
    }

    fn is_at(&self, language: Language) -> bool {
        self.sandbox.prompt().is_some_and(|prompt| prompt.language == language && !prompt.continues)
    }

    /// Runs until the console waits for the next line.
    fn settle(&mut self) -> io::Result<()> {
        let done = self.lab.summary().done;
        while self.code.is_none() {
            let state = self.sandbox.hurry();
            let finished = self.sandbox.take_finished();
            if !finished.is_empty() {
                self.lab.observe(&mut self.sandbox, &finished);
            }
            self.pass_output()?;
            match state {
                State::Running => {}
                State::Sleeping(_) | State::Waiting => break,
                State::Exited(code) => self.code = Some(code),
            }
        }
        if self.lab.summary().done > done {
            let outline = self.lab.view(&self.sandbox).outline;
            let after = outline.iter().rposition(|step| step.standing == Standing::Met).map_or(0, |last| last + 1);
            let next = (after..outline.len()).find(|&index| outline[index].standing == Standing::Open).unwrap_or(after);
            self.lab.act(&mut self.sandbox, Action::Go(next as u32));
        }
        Ok(())
    }

    fn pass_output(&mut self) -> io::Result<()> {
        let mut entries = self.sandbox.take_output();
        entries.retain(|entry| match (entry, &mut self.captured) {
            (Entry::Text { stream: Stream::Stdout, bytes, .. }, Some(captured)) => {
                captured.extend_from_slice(bytes);
                false
            }
            _ => true,
        });
        (self.show)(entries)
    }
}
