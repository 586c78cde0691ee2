//! The one door to the engine: a machine with a console, a cluster, Undo, and a way to save it all.
//!
//! A host types with [`Sandbox::input`], calls [`Sandbox::step`] until nothing more happens, shows
//! [`Sandbox::take_output`], and saves [`Sandbox::commit`]. It brings the real time and the storage; the sandbox has
//! neither. A reload, an Undo and a fork are the same operation: put the files of a [`Snapshot`] in place, open HBase
//! from them, and start the shells again.

#![no_std]
extern crate alloc;

pub mod archive;
mod assist;
mod disks;
mod editor;
mod keyboard;
mod log;
mod machine;
mod real;
mod replay;
mod rerun;
mod script;
mod snapshot;
mod timeline;
mod tracing;
mod transfer;
mod witness;
mod workspace;

use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use base::Clock;
use editor::Editor;
use fs::{Ledger, Meta, Volume};
use keyboard::{Keyboard, Typed};
use messages::{Entry, Language, Prompt};
use process::{Input, Process, Scheduler, System};
use store::HBase;
use timeline::Timeline;
use transfer::Transfers;

pub use archive::{FileError, Undo};
pub use export::Export;
pub use machine::Options;
pub use process::{Answer, AnswerCell, Query, State};
pub use protocol::job::State as JobState;
pub use script::Outcome;
pub use snapshot::Snapshot;
pub use workspace::{FORMAT_VERSION, OpenError, roll_back};

/// A host that takes no finished commands keeps only the latest.
const MAX_FINISHED: usize = 1024;

pub struct Sandbox {
    options: Options,
    system: Rc<System>,
    hbase: HBase,
    scheduler: Scheduler,
    /// A line of bash that runs while another program waits at its prompt.
    aside: Option<Scheduler>,
    keyboard: Keyboard,
    prompt: Option<Prompt>,
    last_fresh_prompt: Prompt,
    /// The lines typed since a shell last showed a fresh prompt.
    command: Option<String>,
    /// The language in which that is written.
    language: Language,
    witness: witness::Witness,
    finished: Vec<Finished>,
    /// What the store did for the latest command that made it do anything.
    events: Vec<store::Event>,
    events_are_old: bool,
    /// A `get` that came after those events, and is told in their place.
    get: Option<store::traffic::Read>,
    /// What the latest search of a job has found.
    traced: Rc<core::cell::RefCell<Option<views::Traced>>>,
    resampling: Option<tracing::Resampling>,
    timeline: Timeline,
    journal: Volume,
    ledger: Ledger,
    editor: Rc<Editor>,
    transfers: Transfers,
}

/// A command that was typed at a prompt and has ended.
#[derive(Clone)]
pub struct Finished {
    pub command: String,
    pub language: Language,
    /// The start of its standard output, without banners and timings.
    pub printed: String,
    /// The start of all else that it printed.
    pub logged: String,
    pub before: Snapshot,
    /// The results of its queries.
    pub answers: Vec<Answer>,
    /// The state that it left.
    pub snapshot: Snapshot,
}

impl Sandbox {
    /// A fresh machine at a bash prompt.
    pub fn new(options: Options) -> Self {
        let editor = Rc::default();
        let (system, hbase) = machine::build(&options, &editor);
        let mut sandbox = Self {
            scheduler: Scheduler::new(system.clone()),
            aside: None,
            keyboard: Keyboard::default(),
            prompt: None,
            last_fresh_prompt: Prompt::default(),
            command: None,
            language: Language::Bash,
            witness: Default::default(),
            finished: Vec::new(),
            events: Vec::new(),
            events_are_old: true,
            get: None,
            traced: Rc::default(),
            resampling: None,
            timeline: Timeline::new(Snapshot::take(&system, None)),
            journal: Volume::new(system.clock.clone(), Meta::default()).unlimited(),
            ledger: Ledger::default(),
            editor,
            transfers: Transfers::default(),
            options,
            system,
            hbase,
        };
        sandbox.login();
        sandbox
    }

    /// Ends every program and starts an interactive bash.
    pub fn login(&mut self) {
        self.start(vec!["bash".into(), "-i".into()]);
    }

    /// Ends every program and starts this one on the console.
    pub fn start(&mut self, args: Vec<String>) {
        (self.prompt, self.aside) = (None, None);
        self.scheduler.start(Process::login(self.system.clone(), args).run());
    }

    /// Queues lines for the keyboard. The clock advances by `pause` milliseconds before the first is read.
    pub fn input(&mut self, text: &str, pause: u64) {
        self.keyboard.type_lines(text, pause);
    }

    /// Queues a line for bash. If another program has the prompt by then, it keeps it.
    pub fn bash(&mut self, line: &str) {
        self.keyboard.push(Typed::Bash(line.into()));
    }

    /// Ctrl-D.
    pub fn end_input(&mut self) {
        self.keyboard.push(Typed::End);
    }

    /// Ctrl-C. What the command has done so far stays done.
    pub fn stop(&mut self) {
        let prompt = self.prompt.take().unwrap_or_default().text;
        self.system.console.push(Entry::Echo { prompt, line: "^C".into() });
        self.keyboard.clear();
        if self.aside.take().is_none() {
            self.scheduler.interrupt();
        }
    }

    /// Runs the programs for a moment, a few milliseconds at most.
    pub fn step(&mut self) -> State {
        match self.aside.as_mut().map(Scheduler::step) {
            Some(State::Exited(_)) | None => self.aside = None,
            Some(state) => return state,
        }
        let state = self.scheduler.step();
        self.prompt = self.system.console.prompt();
        let fresh = self.prompt.clone().filter(|prompt| prompt.language != Language::Text && !prompt.continues);
        if fresh.is_some() || matches!(state, State::Exited(_)) {
            self.finish_command();
            self.last_fresh_prompt = fresh.unwrap_or_default();
        }
        if self.prompt.is_some()
            && let Some((pause, typed)) = self.keyboard.next()
        {
            self.system.clock.advance(pause);
            let is_at_bash = self.prompt.as_ref().is_some_and(|at| at.language == Language::Bash && !at.continues);
            let line = match typed {
                Typed::Bash(line) if !is_at_bash => return self.run_aside(line),
                Typed::Line(line) | Typed::Bash(line) => Some(line),
                Typed::Search(search) => return self.start_search(search),
                Typed::End => None,
            };
            if let (Some(line), Some(prompt)) = (&line, self.prompt.take()) {
                match &mut self.command {
                    Some(command) if prompt.continues => command.extend(["\n", line]),
                    Some(_) => {}
                    None => (self.command, self.language) = (Some(line.clone()), prompt.language),
                }
            }
            self.system.console.answer(line);
            return State::Running;
        }
        state
    }

    /// A step for a host that waits for no clock: a sleep passes at once, unless the student has control meanwhile.
    /// So it never gives [`State::Sleeping`].
    pub fn hurry(&mut self) -> State {
        match self.step() {
            State::Sleeping(_) if self.prompt().is_some() => State::Waiting,
            State::Sleeping(millis) => {
                self.clock().advance(millis);
                State::Running
            }
            state => state,
        }
    }

    /// What the foreground waits at, with nothing queued. This is when the student has control, and the time to commit.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompt.as_ref().filter(|_| self.keyboard.is_empty())
    }

    /// Whether the programs wait for [`Self::take_output`].
    pub fn is_output_full(&self) -> bool {
        self.system.console.is_full() || self.witness.is_full()
    }

    /// What the console has shown since the last call.
    pub fn take_output(&mut self) -> Vec<Entry> {
        self.witness.see(self.system.console.take());
        let entries = self.witness.take_entries();
        entries.iter().for_each(|entry| log::SCROLLBACK.append(&self.journal, entry));
        entries
    }

    pub fn take_finished(&mut self) -> Vec<Finished> {
        core::mem::take(&mut self.finished)
    }

    /// Shows biglab's own word on the console.
    pub fn note(&self, text: impl Into<String>) {
        self.system.console.push(Entry::Note(text.into()));
    }

    /// Sets the console's width, unless it is no terminal.
    pub fn resize(&mut self, columns: u16) {
        let console = &self.system.console;
        console.set_columns(console.columns().and(Some(columns)));
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::take(&self.system, Some(self.timeline.present()))
    }

    /// Goes back to the files and variables of `snapshot`, as a step that Undo can take back under the name `label`.
    pub fn restore(&mut self, snapshot: &Snapshot, label: &str) {
        self.finish_command();
        self.go_to(snapshot);
        self.timeline.advance(label, snapshot.clone());
    }

    /// Takes back the last command that changed anything, even one that still runs.
    pub fn undo(&mut self) {
        self.finish_command();
        self.travel(self.steps().1.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.finish_command();
        self.travel(self.steps().1 + 1);
    }

    /// Undoes or redoes until so many steps are done.
    pub fn travel(&mut self, count: usize) {
        self.finish_command();
        let done = self.timeline.steps().1;
        let travel = if count < done { Timeline::undo } else { Timeline::redo };
        let commands: Vec<String> = (0..done.abs_diff(count)).map_while(|_| travel(&mut self.timeline)).collect();
        if !commands.is_empty() {
            self.go_to(&self.timeline.present().clone());
        }
        for command in commands {
            self.note(format!("{}: {command}", if count < done { "Undone" } else { "Redone" }));
        }
    }

    /// The commands that changed something, oldest first, and how many of them are done.
    pub fn steps(&self) -> (Vec<String>, usize) {
        self.timeline.steps()
    }

    /// A fork of the machine as it was after so many [steps](Self::steps).
    pub fn look_back(&self, count: usize) -> Option<Sandbox> {
        let fork = self.fork(self.timeline.after(count)?);
        fork.journal.restore(self.journal.root());
        Some(fork)
    }

    /// The commands that Undo would take back and that Redo would bring back.
    pub fn undo_and_redo(&self) -> (Option<String>, Option<String>) {
        self.timeline.labels()
    }

    /// A separate machine with the files of `snapshot`, at this one's time. It has no terminal.
    pub fn fork(&self, snapshot: &Snapshot) -> Sandbox {
        let now = self.clock().now();
        let mut fork = Self::new(Options { now, columns: None, reopen: false, ..self.options.clone() });
        fork.mount(snapshot);
        fork.timeline = Timeline::new(snapshot.clone());
        fork
    }

    pub fn clock(&self) -> &Clock {
        &self.system.clock
    }

    /// The local disk.
    pub fn disk(&self) -> &Volume {
        &self.system.disk
    }

    pub fn hdfs(&self) -> &Volume {
        &self.system.hdfs
    }

    pub fn hbase(&self) -> &HBase {
        &self.hbase
    }

    /// Files that are saved with the workspace, beyond the reach of Undo and of programs.
    /// `/console`, `/editor`, `/reads`, `/touched` and `/traffic` are taken.
    pub fn journal(&self) -> &Volume {
        &self.journal
    }

    /// Makes a step of Undo of what the page has just done. If a command is at work, it becomes part of that one's.
    fn mark_step(&mut self, label: &str) {
        if self.command.is_none() || self.is_editing() {
            self.timeline.advance(label, self.snapshot());
        }
    }

    fn run_aside(&mut self, line: String) -> State {
        let mut bash = Process::login(self.system.clone(), vec!["bash".into(), "-c".into(), line.clone()]);
        bash.stdin = Input::empty();
        if let Some(frame) = self.system.frames().pop() {
            (bash.cwd, bash.env) = (frame.cwd, frame.env);
        }
        self.aside.insert(Scheduler::new(self.system.clone())).start(bash.run());
        self.collect_events();
        (self.prompt, self.events_are_old) = (None, true);
        self.command.get_or_insert_with(|| line.clone());
        self.language = Language::Bash;
        self.system.console.push(Entry::Echo { prompt: "$ ".into(), line });
        State::Running
    }

    fn finish_command(&mut self) {
        self.note_traffic();
        let snapshot = self.snapshot();
        self.witness.see(self.system.console.take());
        let ([printed, logged], before) = (self.witness.take_streams(), self.timeline.present().clone());
        let Some(command) = self.command.take() else { return self.timeline.amend(snapshot) };
        self.events_are_old = true;
        self.timeline.advance(&command, snapshot.clone());
        self.log_command(&command);
        self.hint_at_address(&command);
        if self.finished.len() == MAX_FINISHED {
            self.finished.drain(..MAX_FINISHED / 2);
        }
        let (language, answers) = (self.language, self.system.take_answers());
        self.finished.push(Finished { command, language, printed, logged, before, answers, snapshot });
    }

    /// The student stays at the prompt where they are, with the variables that it had then.
    fn go_to(&mut self, snapshot: &Snapshot) {
        let mut frames = self.system.frames();
        for (frame, then) in frames.iter_mut().zip(snapshot.frames()).filter(|(frame, then)| frame.args == then.args) {
            let counter = frame.memory.counter;
            *frame = then;
            frame.memory.counter = counter;
        }
        self.keyboard.clear();
        self.resume(frames);
        self.mount(snapshot);
    }

    fn resume(&mut self, frames: Vec<process::Frame>) {
        self.login();
        if !frames.is_empty() {
            self.scheduler.start(Process::resume(self.system.clone(), frames));
        }
    }

    fn mount(&mut self, snapshot: &Snapshot) {
        snapshot.mount(&self.system);
        services::configure(&self.system, &self.hbase);
        self.hbase.reopen();
        self.hbase.take_events();
        self.events.clear();
        self.get = None;
        self.traced.take();
        self.resampling = None;
    }
}
