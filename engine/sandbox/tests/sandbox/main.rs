//! The sandbox as a host sees it: typing, stopping, undoing, saving and opening.

mod archive;
mod cluster;
mod crash;
mod damage;
mod editor;
mod export;
mod files;
mod frozen;
mod growth;
mod java_hbase;
mod java_jobs;
mod job_view;
mod joins;
mod limits;
mod pig;
mod scale;
mod scripts;
mod text;
mod views;

use biglab_sandbox::{OpenError, Options, Sandbox, State};
use fs::RecordId;
use messages::{Entry, Language};
use std::collections::BTreeMap;

/// A student at the console, with a browser's storage.
struct Student {
    sandbox: Sandbox,
    root: RecordId,
    records: BTreeMap<RecordId, Vec<u8>>,
}

fn options() -> Options {
    Options { columns: Some(120), ..Options::default() }
}

impl Student {
    fn new() -> Self {
        let mut student = Self { sandbox: Sandbox::new(options()), root: 0, records: BTreeMap::new() };
        student.settle();
        student
    }

    fn with_a_table() -> Self {
        let mut student = Self::new();
        student.run("hbase shell\ncreate 't', 'f'\nput 't', 'r', 'f:a', 'first'");
        student
    }

    fn run(&mut self, text: &str) -> String {
        self.sandbox.input(text, 0);
        self.settle()
    }

    fn settle(&mut self) -> String {
        let mut shown = Vec::new();
        loop {
            let state = self.sandbox.step();
            for entry in self.sandbox.take_output() {
                if let Entry::Text { bytes, .. } = entry {
                    shown.extend(bytes);
                }
            }
            if state != State::Running {
                return String::from_utf8(shown).unwrap();
            }
        }
    }

    /// Gives the bytes written.
    fn save(&mut self) -> usize {
        let commit = self.sandbox.commit();
        self.store(commit)
    }

    fn store(&mut self, commit: fs::Commit) -> usize {
        self.root = commit.root;
        self.records.extend(commit.put.iter().map(|(id, bytes)| (*id, bytes.to_vec())));
        commit.delete.iter().for_each(|id| assert!(self.records.remove(id).is_some()));
        commit.put.values().map(|bytes| bytes.len()).sum()
    }

    fn reload(&mut self) {
        self.save();
        self.sandbox = Sandbox::open(options(), self.root, self.records.clone()).unwrap();
        assert_eq!(self.settle(), "");
    }

    fn undo(&mut self) {
        self.sandbox.undo();
        self.settle();
    }

    fn prompt(&self) -> String {
        self.sandbox.prompt().unwrap().text.clone()
    }
}

#[test]
fn a_reload_returns_to_the_same_prompts_and_variables() {
    let mut student = Student::new();
    student.run("town=Oslo; cd /tmp; hbase shell\ncreate 't', 'f'\nn = 41\nput 't', 'r', 'f:a', 'kept'");
    let (prompt, history, scrollback) = (student.prompt(), student.sandbox.history(), student.sandbox.scrollback());
    student.reload();
    assert_eq!(
        (student.prompt(), student.sandbox.history(), student.sandbox.scrollback()),
        (prompt, history, scrollback)
    );
    assert!(student.run("get 't', 'r'").contains("value=kept"));
    assert!(student.run("puts n + 1").contains("42"));
    student.run("exit");
    assert_eq!(student.run("echo $town $PWD"), "Oslo /tmp\n");
}

#[test]
fn history_outlasts_a_reload_and_undo() {
    let mut student = Student::new();
    student.run("hbase shell\nlist\nexit\ntouch a");
    student.reload();
    student.undo();
    assert_eq!(student.run("history"), "    1  hbase shell\n    2  touch a\n    3  history\n");
}

#[test]
fn a_reload_does_not_flush() {
    let mut student = Student::with_a_table();
    student.run("put 't', 'r', 'f:a', 'second'");
    student.reload();
    assert!(student.run("delete 't', 'r', 'f:a'\nget 't', 'r'").contains("value=first"));
}

#[test]
fn undo_skips_commands_that_changed_nothing_and_survives_a_reload() {
    let mut student = Student::with_a_table();
    student.run("disable 't'\ndrop 't'\nlist");
    student.reload();
    assert_eq!(student.sandbox.undo_and_redo(), (Some("drop 't'".into()), None));
    student.undo();
    student.undo();
    assert_eq!(student.sandbox.prompt().unwrap().language, Language::HBase);
    assert!(student.run("scan 't'").contains("value=first"));
    student.sandbox.redo();
    student.settle();
    assert!(student.run("scan 't'").contains("is disabled"));
}

#[test]
fn undo_brings_back_variables_and_files() {
    let mut student = Student::new();
    student.run("n=1; echo old > note\nn=2; rm note");
    student.undo();
    assert_eq!(student.run("echo $n; cat note"), "1\nold\n");
}

#[test]
fn stop_keeps_the_effects_and_the_shell() {
    let mut student = Student::with_a_table();
    student.sandbox.input("i = 0; loop { put 't', \"k#{i += 1}\", 'f:a', i }\nput 't', 'queued', 'f:a', 1", 0);
    for _ in 0..50 {
        assert_eq!(student.sandbox.step(), State::Running);
        student.sandbox.take_output();
    }
    student.sandbox.stop();
    student.settle();
    assert!(student.run("get 't', 'k1'").contains("1 row(s)"));
    assert!(student.run("get 't', 'queued'").contains("0 row(s)"));
    student.undo();
    assert!(student.run("count 't'").contains("1 row(s)"));
}

#[test]
fn stop_leaves_an_unfinished_statement() {
    let mut student = Student::with_a_table();
    student.run("scan 't', {FILTER => \"");
    assert!(student.sandbox.prompt().unwrap().continues);
    student.sandbox.stop();
    student.settle();
    assert!(student.run("count 't'").contains("1 row(s)"));
}

#[test]
fn a_program_waits_while_its_output_is_not_taken() {
    let mut student = Student::new();
    student.sandbox.input("yes", 0);
    (0..10_000).for_each(|_| assert_eq!(student.sandbox.step(), State::Running));
    let shown = student.sandbox.take_output().into_iter().map(|entry| match entry {
        Entry::Text { bytes, .. } => bytes.len(),
        _ => 0,
    });
    assert!((1..200_000).contains(&shown.sum::<usize>()));
}

#[test]
fn a_put_saves_under_4_kb() {
    let mut student = Student::with_a_table();
    student.save();
    let put = |row| {
        student.run(&format!("put 't', 'row{row}', 'f:a', 'a value'"));
        student.save()
    };
    let average = (0..300).map(put).sum::<usize>() / 300;
    assert!(average < 4096, "{average} bytes");
}

#[test]
fn a_fork_is_apart_and_has_a_limit() {
    let mut student = Student::with_a_table();
    let mut fork = student.sandbox.fork(&student.sandbox.snapshot());
    let outcome = fork.run_script("echo \"put 't', 'more', 'f:a', 1; count 't'\" | hbase shell", 1_000_000);
    assert_eq!((outcome.code, outcome.answers[0].rows), (Some(0), 2));
    assert_eq!(fork.run_script("while true; do :; done", 10_000).code, None);
    assert!(student.run("count 't'").contains("1 row(s)"));
}

#[test]
fn damaged_records_are_refused() {
    let mut student = Student::with_a_table();
    student.save();
    student.records.pop_first();
    assert!(matches!(Sandbox::open(options(), student.root, student.records), Err(OpenError::Damaged(_))));
}
