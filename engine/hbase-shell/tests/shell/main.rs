//! The shell as a student meets it, at a terminal. What it prints in a pipe is tested by the recorded cases.

mod completion;
mod daemons;
mod hints;
mod session;

use base::{Clock, Config};
use process::{Memory, Process, Scheduler, State, System};
use protocol::{Entry, Hint, Style};
use std::rc::Rc;
use store::HBase;

/// The table that the help's examples use.
const PETS: &str = "create 'pets', 'info'\nput 'pets', 'cat1', 'info:name', 'Miso'";

struct Terminal {
    system: Rc<System>,
    hbase: HBase,
    scheduler: Scheduler,
}

#[derive(Debug, Default)]
struct Screen {
    plain: String,
    errors: String,
    muted: String,
    hints: Vec<Hint>,
}

impl Terminal {
    /// A shell at its prompt, after `setup` has been typed.
    fn new(setup: &str) -> Self {
        let system = Rc::new(System::new(Clock::new(1_800_000_000_000), Config::default()));
        system.console.set_columns(Some(100));
        let hbase = HBase::open(system.hdfs.clone(), system.clock.clone(), system.config.clone());
        let mut terminal = Self { scheduler: Scheduler::new(system.clone()), system, hbase };
        terminal.start(None);
        assert_eq!(terminal.enter(setup).errors, "");
        terminal
    }

    fn start(&mut self, resumed: Option<Memory>) -> Screen {
        let process = Process { resumed, ..Process::login(self.system.clone(), vec!["hbase".into(), "shell".into()]) };
        let shell = biglab_hbase_shell::run(process, self.hbase.clone());
        self.scheduler.start(async { shell.await.expect("the console takes any output") });
        let mut screen = Screen::default();
        self.settle(&mut screen);
        screen
    }

    fn enter(&mut self, lines: &str) -> Screen {
        let mut screen = Screen::default();
        for line in lines.lines() {
            self.system.console.answer(Some(line.into()));
            self.settle(&mut screen);
        }
        screen
    }

    fn settle(&mut self, screen: &mut Screen) {
        loop {
            let state = self.scheduler.step();
            for entry in self.system.console.take() {
                match entry {
                    Entry::Text { style, bytes, .. } => match style {
                        Style::Plain => &mut screen.plain,
                        Style::Error => &mut screen.errors,
                        Style::Muted => &mut screen.muted,
                    }
                    .push_str(&String::from_utf8_lossy(&bytes)),
                    Entry::Hint(hint) => screen.hints.push(hint),
                    _ => {}
                }
            }
            if state != State::Running {
                return;
            }
        }
    }

    fn prompt(&self) -> String {
        self.system.console.prompt().map(|prompt| prompt.text).unwrap_or_default()
    }
}
