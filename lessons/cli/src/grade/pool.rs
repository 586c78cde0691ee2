//! Grades on every core, in worker processes.
//!
//! Threads would do for speed. But a hand-in is a stranger's data, and no thread survives an abort, a full stack or a
//! lack of memory. A worker that dies or hangs costs one file, and another takes its place.

use anyhow::{Context, Error, Result};
use grading::{Graded, Grader, Submission};
use indicatif::{ProgressBar, ProgressStyle};
use lab::{Files, Pack};
use serde::{Serialize, de::DeserializeOwned};
use std::{
    io::{self, Read, Write},
    process::{Child, Command, Stdio},
    rc::Rc,
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
};

/// Work is counted, and an endless program is stopped by that. This is for a fault of biglab's own.
const PATIENCE: Duration = Duration::from_secs(300);

pub fn grade(pack: &Files, submissions: &[Submission]) -> Result<Vec<Graded>> {
    let program = std::env::current_exe()?;
    let start = || Worker::start(Command::new(&program).arg("grade-worker"), pack);
    share(submissions, thread::available_parallelism().map_or(1, usize::from), &start, PATIENCE)
}

/// The worker's side: a pack, and then files, until the input ends.
pub fn work() -> Result<u8> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let pack = Pack::read(receive(&mut input).context("this command is only for `biglab grade` to run")?)?;
    let mut grader = Grader::new(Rc::new(pack)).map_err(Error::msg)?;
    while let Some(submission) = receive(&mut input) {
        send(&mut output, &grader.grade(&submission))?;
    }
    Ok(0)
}

type Start<'a> = &'a (dyn Fn() -> io::Result<Worker> + Sync);

fn share(submissions: &[Submission], workers: usize, start: Start, patience: Duration) -> Result<Vec<Graded>> {
    let style = ProgressStyle::with_template("Grading {wide_bar} {pos} of {len}, {eta} left")?;
    let bar = ProgressBar::new(submissions.len() as u64).with_style(style);
    let mut results: Vec<Graded> = submissions.iter().map(|submission| Graded::crashed(&submission.file)).collect();
    let queue = Mutex::new(submissions.iter().zip(&mut results));
    let next = || queue.lock().ok()?.next();
    let drain = || {
        let mut idle = None;
        while let Some((submission, result)) = next() {
            let mut worker = idle.take().map_or_else(start, Ok)?;
            if let Some(graded) = worker.grade(submission, patience) {
                (*result, idle) = (graded, Some(worker));
            }
            bar.inc(1);
        }
        io::Result::Ok(())
    };
    let ended = thread::scope(|scope| {
        let threads: Vec<_> = (0..workers).map(|_| scope.spawn(drain)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("only workers run the engine"))
    });
    bar.finish_and_clear();
    ended.context("cannot start a worker")?;
    Ok(results)
}

struct Worker {
    child: Child,
    answers: mpsc::Receiver<Graded>,
}

impl Worker {
    fn start(command: &mut Command, pack: &Files) -> io::Result<Self> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (mut output, (sender, answers)) = (child.stdout.take().expect("it is piped"), mpsc::channel());
        thread::spawn(move || std::iter::from_fn(|| receive(&mut output)).try_for_each(|it| sender.send(it).ok()));
        let mut worker = Self { child, answers };
        worker.send(pack).map(|()| worker)
    }

    fn grade(&mut self, submission: &Submission, patience: Duration) -> Option<Graded> {
        self.send(submission).ok()?;
        self.answers.recv_timeout(patience).ok()
    }

    fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        send(self.child.stdin.as_mut().expect("it is piped"), message)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // It may be dead already.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// A message is its length, and then postcard.
fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let bytes = postcard::to_allocvec(message).map_err(io::Error::other)?;
    pipe.write_all(&(bytes.len() as u64).to_le_bytes())?;
    pipe.write_all(&bytes)?;
    pipe.flush()
}

fn receive<T: DeserializeOwned>(pipe: &mut impl Read) -> Option<T> {
    let (mut length, mut bytes) = ([0; 8], Vec::new());
    pipe.read_exact(&mut length).ok()?;
    pipe.take(u64::from_le_bytes(length)).read_to_end(&mut bytes).ok()?;
    postcard::from_bytes(&bytes).ok()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// Grades two files with a worker that runs `first`, and then with one that gives a fixed answer.
    fn after(first: &str, patience: Duration) -> Vec<Graded> {
        let mut answer = tempfile::NamedTempFile::new().unwrap();
        send(&mut answer, &Graded { digest: "answered".into(), ..Graded::crashed("b") }).unwrap();
        let scripts = Mutex::new([first, "cat \"$0\"; exec cat > /dev/null"].into_iter());
        let start = || {
            let script = scripts.lock().unwrap().next().unwrap();
            Worker::start(Command::new("sh").args(["-c", script]).arg(answer.path()), &Files::new())
        };
        share(&["a", "b"].map(|file| Submission { file: file.into(), bytes: Ok(vec![1]) }), 1, &start, patience)
            .unwrap()
    }

    #[test]
    fn a_worker_that_dies_costs_only_its_file() {
        let graded = after("head -c 10 > /dev/null; exit 101", PATIENCE);
        assert_eq!(graded[0], Graded::crashed("a"));
        assert_eq!(graded[1].digest, "answered");
    }

    #[test]
    fn a_worker_that_hangs_is_given_up() {
        assert_eq!(after("exec sleep 1000", Duration::from_millis(20))[0], Graded::crashed("a"));
    }
}
