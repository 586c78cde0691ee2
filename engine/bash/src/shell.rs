//! A running shell. A subshell is a clone of it.

use alloc::{boxed::Box, collections::BTreeMap, format, rc::Rc, string::String, vec, vec::Vec};
use base::Table;
use process::{Input, Output, Process, WriteError};
use protocol::Style;

use crate::{
    jobs::Job,
    options::Options,
    positional::Positional,
    syntax::{Aliases, Function, Kind, Parser},
    text,
    variables::Variables,
};

/// Commands inside commands use the same stack as programs inside programs, so they draw on one allowance.
pub const DEPTH_PER_PROCESS: u32 = 6;
const MAX_DEPTH: u32 = (base::limits::PROCESS_DEPTH + 4) * DEPTH_PER_PROCESS;

/// Before a function's name, this names the environment variable that carries it to another shell.
pub const EXPORTED_FUNCTION: &str = "BASH_FUNC_";

/// Why a command did not simply end with a status.
pub enum Stop {
    Break(u32),
    Continue(u32),
    Return(u8),
    Exit(u8),
    /// An error that is still to be reported. It then abandons the statement.
    Error(String),
    /// An error that is still to be reported. It then ends a script.
    Fatal(String),
    Abandon,
}

pub type Outcome<T = u8> = Result<T, Stop>;

impl From<String> for Stop {
    fn from(message: String) -> Self {
        Self::Error(message)
    }
}

impl From<WriteError> for Stop {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::BrokenPipe => Self::Exit(141),
            WriteError::File(error) => Self::Error(format!("write error: {error}")),
        }
    }
}

#[derive(Clone)]
pub enum Descriptor {
    Read(Input),
    Write(Output),
}

#[derive(Clone)]
pub struct Shell {
    /// Holds the folder and the descriptors 0 to 2.
    pub process: Process,
    /// Descriptors from 3 on.
    pub descriptors: BTreeMap<u32, Descriptor>,
    pub variables: Variables,
    pub functions: Table<Rc<Function>>,
    pub aliases: Rc<Aliases>,
    /// Commands, by the name of their signal.
    pub traps: BTreeMap<String, String>,
    pub options: Options,
    /// `$0`
    pub name: String,
    /// `$1` and so on, for the shell and then for each function that is running. Each list has the number that `shift` has dropped.
    pub arguments: Vec<Positional>,
    /// `$?`
    pub status: u8,
    /// `$PIPESTATUS`
    pub statuses: Vec<u8>,
    /// The status of the last `$(…)`, which is also that of a command that only assigns.
    pub substitution_status: u8,
    /// When `$SECONDS` was 0.
    pub started: u64,
    /// How far `getopts` has got in a group of options such as `-abc`.
    pub option_offset: usize,
    pub jobs: Vec<Rc<Job>>,
    /// The folders that `popd` goes back to, the next one first.
    pub folders: Vec<String>,
    pub interactive: bool,
    pub position: Position,
}

/// Where in its script the shell is. An interactive shell starts each statement from a fresh one.
#[derive(Clone, Default)]
pub struct Position {
    /// What messages call the script.
    pub script: Rc<str>,
    pub line: u32,
    /// The text of the statement that is running, for fixes.
    pub statement: Rc<str>,
    pub depth: u32,
    pub loops: u32,
    pub subshells: u32,
    pub function: Option<Rc<Function>>,
    pub sourcing: bool,
    /// The status is being tested, so `set -e` lets a failure pass.
    pub testing: bool,
    /// Other stages of a pipeline may be in the middle of their work.
    pub piped: bool,
    /// The process id of the last job that was started before this subshell.
    pub forked: u32,
    /// The script's HBase commands are known to be in the wrong place, so they need no further hint.
    pub explained: bool,
}

impl Shell {
    pub fn new(process: Process) -> Self {
        let mut variables = Variables::default();
        let started = process.system.clock.now();
        variables.seed = (started ^ process.system.work_done()) as u32;
        let mut environment = process.env.clone();
        environment.insert("PWD".into(), process.cwd.clone());
        let id = if process.user() == "root" { "0" } else { "1000" };
        let own = [("IFS", " \t\n"), ("HOSTNAME", process::HOST), ("OSTYPE", "linux-gnu"), ("UID", id), ("EUID", id)];
        let defaults = [("BASH", "/bin/bash"), ("BASH_VERSION", "5.2"), ("OPTIND", "1"), ("PATH", "/usr/bin:/bin")];
        let inherited = environment.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        for (name, value) in defaults.into_iter().chain(inherited).chain(own) {
            variables.entry(name).elements.write(crate::variables::FIRST, value.into(), false);
            variables.export(name, environment.contains_key(name));
        }
        let mut shell = Self {
            process,
            descriptors: BTreeMap::new(),
            variables,
            functions: Table::default(),
            aliases: Rc::default(),
            traps: BTreeMap::new(),
            options: Options::default(),
            name: "bash".into(),
            arguments: vec![Default::default()],
            status: 0,
            statuses: Vec::new(),
            substitution_status: 0,
            started,
            option_offset: 0,
            jobs: Vec::new(),
            folders: Vec::new(),
            interactive: false,
            position: Position { script: "bash".into(), ..Position::default() },
        };
        environment
            .iter()
            .filter(|(name, _)| name.starts_with(EXPORTED_FUNCTION))
            .for_each(|(_, source)| shell.define(source));
        shell
    }

    /// Takes the function that `source` defines, and runs nothing.
    pub fn define(&mut self, source: &str) {
        let list = Parser::new(source, 1, true, None).statement().unwrap_or_default();
        for command in list.iter().flatten().flat_map(|(_, pipeline)| &pipeline.stages) {
            if let Kind::Function(function) = &command.kind {
                self.functions.insert(&function.name, function);
            }
        }
    }

    pub fn subshell(&self) -> Box<Self> {
        let mut subshell = Box::new(self.clone());
        subshell.position.subshells += 1;
        subshell.position.forked = self.jobs.last().map_or(0, |job| job.pid);
        subshell.traps.clear();
        subshell.variables.seed ^= (self.process.system.work_done() as u32).wrapping_mul(0x9E37_79B9);
        subshell
    }

    /// Whether this is the shell that a person talks to, and not a copy of it.
    pub fn owns_prompt(&self) -> bool {
        self.interactive && self.position.subshells == 0
    }

    pub fn positional(&self) -> &[String] {
        self.arguments.last().map_or(&[], Positional::values)
    }

    pub fn set_positional(&mut self, values: Vec<String>) {
        self.arguments.pop();
        self.arguments.push(values.into());
    }

    pub fn separators(&self) -> &str {
        self.variables.value("IFS").unwrap_or(" \t\n")
    }

    /// Goes one level deeper. The command that is running comes back up when it ends, however it ends.
    pub fn descend(&mut self) -> Outcome<()> {
        if self.position.depth + self.process.depth * DEPTH_PER_PROCESS >= MAX_DEPTH {
            return Err(Stop::Fatal("commands or calls nested this deeply: not supported in biglab".into()));
        }
        self.position.depth += 1;
        Ok(())
    }

    /// A line for standard error, which starts by saying where the shell is.
    pub fn message(&self, message: &str) -> String {
        match self.interactive {
            true => format!("bash: {message}\n"),
            false => format!("{}: line {}: {message}\n", self.position.script, self.position.line),
        }
    }

    pub async fn complain(&self, message: &str) {
        self.write_error(Style::Error, &self.message(message)).await;
    }

    pub async fn write_error(&self, style: Style, text: &str) {
        // There is nowhere left to report a failure of this write.
        let _ = self.process.stderr.write_as(style, &text::encode(text)).await;
    }

    /// Prints the error that an outcome carries, if any, and gives what follows from it.
    pub async fn report(&self, outcome: Outcome) -> Outcome {
        let (message, next) = match outcome {
            Err(Stop::Fatal(message)) if !self.interactive => (message, Stop::Exit(1)),
            Err(Stop::Error(message) | Stop::Fatal(message)) => (message, Stop::Abandon),
            _ => return outcome,
        };
        self.complain(&message).await;
        Err(next)
    }
}
