//! What a running program holds.

use crate::{Answer, HOME, Input, Output, System, USER, WriteError};
use alloc::{boxed::Box, collections::BTreeMap, format, rc::Rc, string::String, vec::Vec};
use base::limits;
use core::{future::poll_fn, pin::pin, task::Poll};
use protocol::{Entry, Hint, Prompt, Stream, Style};
use serde::{Deserialize, Serialize};

/// A program's exit code, or the failed write that ended it.
pub type Exit = Result<u8, WriteError>;

/// The work between two pauses: at most a few milliseconds.
const SLICE: u64 = 4096;
/// A loop of queries keeps the latest.
const MAX_ANSWERS: usize = 64;

/// A clone is a fork: it shares the streams, and has arguments, an environment and a folder of its own.
#[derive(Clone)]
pub struct Process {
    /// The program's name, then its arguments.
    pub args: Vec<String>,
    pub env: BTreeMap<String, String>,
    pub cwd: String,
    /// The permission bits that new files do not get.
    pub umask: u16,
    pub stdin: Input,
    pub stdout: Output,
    pub stderr: Output,
    pub system: Rc<System>,
    /// What this program [remembered](Self::remember), if it is being started again after a reload or an Undo.
    pub resumed: Option<Memory>,
    pub pid: u32,
    /// How many programs run inside each other, this one included.
    pub depth: u32,
    /// False inside a job's task, where a hint would come once for each attempt and name files that are gone.
    pub shows_hints: bool,
    /// What a fix's lines of bash need before and after them, at a prompt that is not bash's.
    pub around_fix: Option<[&'static str; 2]>,
    /// What each `<(…)` on the command line printed, under the path that stands for it.
    pub substituted: Vec<(String, fs::Blob)>,
}

/// What an interactive shell needs to come back as it was.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    /// Variables and the like. A command that changes them is a step of Undo.
    pub state: Vec<u8>,
    /// A number that changes with any command, such as a line number or `$?`.
    pub counter: u32,
    /// More of the state, as a folder, of which a command saves only the files that it changed.
    #[serde(skip)]
    pub parts: Option<fs::Node>,
}

/// A shell that waits at its prompt, or for a program that it started.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Frame {
    pub args: Vec<String>,
    pub env: BTreeMap<String, String>,
    pub cwd: String,
    pub memory: Memory,
}

/// The student pressed Stop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interrupted;

impl Process {
    /// A process on the console, in the home folder.
    pub fn login(system: Rc<System>, args: Vec<String>) -> Self {
        Self {
            args,
            env: system.environment(),
            cwd: HOME.into(),
            umask: 0o022,
            stdin: Input::keyboard(&system.console),
            stdout: Output::console(&system.console, Stream::Stdout),
            stderr: Output::console(&system.console, Stream::Stderr),
            pid: system.new_pid(),
            system,
            resumed: None,
            depth: 1,
            shows_hints: true,
            around_fix: None,
            substituted: Vec::new(),
        }
    }

    /// A process that inherits all but its arguments from this one.
    pub fn child(&self, args: Vec<String>) -> Self {
        Self { args, resumed: None, pid: self.system.new_pid(), depth: self.depth + 1, ..self.clone() }
    }

    /// Runs the program that `args[0]` names, and gives its exit code.
    pub async fn run(self) -> u8 {
        let (system, stderr, pid, depth) = (self.system.clone(), self.stderr.clone(), self.pid, self.depth);
        let name = self.args.first().cloned().unwrap_or_default();
        let _forget = Defer(|| drop(system.frames.borrow_mut().remove(&pid)));
        let (code, complaint) = match system.programs.start(&name, self) {
            None => (127, "command not found".into()),
            Some(_) if depth > limits::PROCESS_DEPTH => {
                (126, format!("more than {} programs inside each other", limits::PROCESS_DEPTH))
            }
            Some(program) => match program.await {
                Ok(code) => return code,
                Err(WriteError::BrokenPipe) => return 141,
                Err(error) => (1, format!("write error: {error}")),
            },
        };
        // There is nowhere left to report a failure of this write.
        let _ = stderr.write_as(Style::Error, format!("{name}: {complaint}\n").as_bytes()).await;
        code
    }

    /// Starts the shells of `frames` again, innermost first, each going on when the one inside it exits.
    pub async fn resume(system: Rc<System>, frames: Vec<Frame>) -> u8 {
        system.frames.borrow_mut().clear();
        let start = |Frame { args, env, cwd, memory }| {
            let shell = Self { env, cwd, resumed: Some(memory.clone()), ..Self::login(system.clone(), args) };
            shell.remember(memory);
            shell
        };
        let shells: Vec<Self> = frames.into_iter().map(start).collect();
        let mut code = 0;
        for shell in shells.into_iter().rev() {
            code = shell.run().await;
        }
        code
    }

    /// Runs `job` in the background, as `&` does.
    pub fn spawn(&self, job: impl Future<Output = ()> + 'static) {
        self.system.spawned.borrow_mut().push(Box::pin(job));
    }

    /// Who runs this program. `sudo` and `su` change it.
    pub fn user(&self) -> &str {
        self.env.get("USER").map_or(USER, String::as_str)
    }

    /// The local disk, through a handle whose new files follow the umask.
    pub fn disk(&self) -> fs::Volume {
        let disk = &self.system.disk;
        disk.with_defaults(fs::Meta { mode: 0o666 & !self.umask, ..disk.new_meta() })
    }

    /// The bytes of a local file, or of a `<(…)`.
    pub fn read(&self, path: &str) -> Result<fs::Blob, fs::Error> {
        match self.substituted.iter().find(|(name, _)| name == path) {
            Some((_, output)) => Ok(output.clone()),
            None => self.system.disk.read(&self.resolve(path)),
        }
    }

    /// The absolute form of a local path.
    pub fn resolve(&self, path: &str) -> String {
        fs::path::resolve(&self.cwd, path)
    }

    /// Writes to standard output, which counts as work.
    pub async fn print(&self, bytes: impl AsRef<[u8]>) -> Result<(), WriteError> {
        let bytes = bytes.as_ref();
        self.work(1 + bytes.len() as u64 / 256).await;
        self.stdout.write(bytes).await
    }

    /// Writes one line to standard error, marked as an error.
    pub async fn complain(&self, line: impl AsRef<str>) -> Result<(), WriteError> {
        self.stderr.write_as(Style::Error, format!("{}\n", line.as_ref()).as_bytes()).await
    }

    /// Shows a hint on the console, whatever has been redirected.
    pub fn hint(&self, mut hint: Hint) {
        if let (Some(fix), Some([before, after])) = (&mut hint.fix, self.around_fix) {
            fix.input = format!("{before}{}{after}", fix.input.replace('\n', &format!("{after}\n{before}")));
        }
        if self.shows_hints {
            self.system.console.push(Entry::Hint(hint));
        }
    }

    /// The next line of input without its line break, or `None` at the end. Only the keyboard shows the prompt.
    pub async fn ask(&self, prompt: Prompt) -> Option<Vec<u8>> {
        let mut line = Vec::new();
        self.stdin.read_line_at(&prompt, &mut line).await.then(|| {
            line.pop_if(|byte| *byte == b'\n');
            line
        })
    }

    /// Reports work, and pauses now and then so that the host can draw, save or stop.
    ///
    /// A unit is about a cell, a line or a turn of a loop: a microsecond of simulated time, and no more of real time.
    pub async fn work(&self, units: u64) {
        let system = &self.system;
        system.clock.advance_micros(units);
        system.work_done.set(system.work_done.get().saturating_add(units));
        if system.work_done.get() >= system.next_pause.get() {
            system.next_pause.set(system.work_done.get().saturating_add(SLICE));
            futures_lite::future::yield_now().await;
        }
    }

    pub async fn sleep(&self, millis: u64) {
        let System { clock, alarm, .. } = &*self.system;
        let until = clock.now().saturating_add(millis.min(u32::MAX.into()));
        self.work(1).await;
        poll_fn(|_| {
            if clock.now() >= until {
                return Poll::Ready(());
            }
            alarm.set(Some(alarm.get().map_or(until, |other| other.min(until))));
            Poll::Pending
        })
        .await
    }

    /// Runs `work` until it ends or the student presses Stop, which drops the innermost such work.
    pub async fn interruptible<T>(&self, work: impl Future<Output = T>) -> Result<T, Interrupted> {
        let interrupts = &self.system.interrupts;
        let level = interrupts.borrow().len();
        interrupts.borrow_mut().push(false);
        let _leave = Defer(|| interrupts.borrow_mut().truncate(level));
        let mut work = pin!(work);
        poll_fn(|context| {
            let is_interrupted = interrupts.borrow().get(level) == Some(&true);
            if is_interrupted { Poll::Ready(Err(Interrupted)) } else { work.as_mut().poll(context).map(Ok) }
        })
        .await
    }

    /// Leaves what this interactive program needs to be started again, with its present `cwd` and `env`.
    pub fn remember(&self, memory: Memory) {
        let frame = Frame { args: self.args.clone(), env: self.env.clone(), cwd: self.cwd.clone(), memory };
        self.system.frames.borrow_mut().insert(self.pid, frame);
    }

    /// Reports a query's result to whoever checks the lesson.
    pub fn answer(&self, answer: Answer) {
        let mut answers = self.system.answers.borrow_mut();
        if answers.len() == MAX_ANSWERS {
            answers.remove(0);
        }
        answers.push(answer);
    }

    /// Marks a moment at which everything could be rebuilt from saved bytes, as `--reopen` does.
    pub fn command_done(&self) {
        (self.system.after_command)();
    }
}

/// Runs on drop, since a future can be dropped at any await.
struct Defer<F: FnMut()>(F);

impl<F: FnMut()> Drop for Defer<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}
