//! What only a console shows: prompts, Stop, reloads, hints and limits. The language and the tools are compared with
//! recordings of the real ones, in the `biglab` command's cases.

mod console;
mod diagnosis;
mod files;
mod hints;
mod limits;

use base::{Clock, Config};
use process::{Process, Scheduler, State, System};
use protocol::{Entry, Hint, Language};
use std::rc::Rc;

/// A login shell on a terminal.
struct Terminal {
    system: Rc<System>,
    scheduler: Scheduler,
    hints: Vec<Hint>,
    /// Commands that have reported their end.
    commands: Rc<std::cell::Cell<u32>>,
}

impl Terminal {
    fn new() -> Self {
        let mut system = System::new(Clock::new(1_700_000_000_000), Config::default());
        let commands = Rc::new(std::cell::Cell::new(0));
        let counted = commands.clone();
        system.after_command = Box::new(move || counted.set(counted.get() + 1));
        tools::install(&mut system.programs);
        text::install(&mut system.programs);
        system.programs.register("bash", biglab_bash::run);
        system.programs.register_words(Language::HBase, ["list", "put", "scan"]);
        system.console.set_columns(Some(40));
        let system = Rc::new(system);
        let mut terminal = Self { scheduler: Scheduler::new(system.clone()), system, hints: Vec::new(), commands };
        terminal.scheduler.start(Process::login(terminal.system.clone(), vec!["bash".into()]).run());
        terminal.settle(1);
        terminal
    }

    /// Runs until a prompt, or for so many steps, and gives what was printed.
    fn settle(&mut self, steps: u32) -> String {
        let mut printed = Vec::new();
        for _ in 0..steps {
            let state = self.scheduler.step();
            for entry in self.system.console.take() {
                match entry {
                    Entry::Text { bytes, .. } => printed.extend(bytes),
                    Entry::Hint(hint) => self.hints.push(hint),
                    _ => {}
                }
            }
            match state {
                State::Running => {}
                State::Sleeping(millis) => self.system.clock.advance(millis),
                State::Waiting | State::Exited(_) => break,
            }
        }
        String::from_utf8_lossy(&printed).into()
    }

    fn enter(&mut self, lines: &str) -> String {
        lines.split('\n').map(|line| self.start(line, 100_000)).collect()
    }

    fn start(&mut self, line: &str, steps: u32) -> String {
        self.system.console.answer(Some(line.into()));
        self.settle(steps)
    }

    fn stop(&mut self) {
        self.scheduler.interrupt();
        self.settle(2);
    }

    fn reload(&mut self) {
        self.scheduler.start(Process::resume(self.system.clone(), self.system.frames()));
        self.settle(1);
    }

    fn prompt(&self) -> Option<String> {
        self.system.console.prompt().map(|prompt| prompt.text)
    }
}
