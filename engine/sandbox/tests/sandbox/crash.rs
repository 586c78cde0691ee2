//! Storage may stop at any point of a commit, and even without transactions no command is half stored.

use super::{Student, options};
use biglab_sandbox::{Sandbox, roll_back};
use fs::{Node, Outline, RecordId};
use messages::{
    editor::{Action, Text},
    files::{Disk, Place},
};
use std::collections::BTreeMap;

const COMMANDS: [&str; 12] = [
    "town=Oslo; seq 400 > numbers; hdfs dfs -put numbers",
    "seq 200 >> numbers; mkdir -p a/b; cp numbers a/b",
    "hbase shell",
    "create 't', 'f'",
    "(1..20).each { |n| put 't', \"r#{n}\", 'f:n', n }",
    "flush 't'",
    "deleteall 't', 'r7'",
    "split 't', 'r2'",
    "major_compact 't'",
    "truncate 't'",
    "exit",
    "rm -r a numbers",
];

type Records = BTreeMap<RecordId, Vec<u8>>;

/// All that a student could find out.
pub fn state(student: &Student) -> String {
    fn list(node: &Node, text: &mut String) {
        *text += &format!("{:?} {:?}\n", node.meta(), node.blob().map(fs::Blob::to_vec));
        for (name, child) in node.children() {
            *text += name;
            list(child, text);
        }
    }
    let sandbox = &student.sandbox;
    let scan = "echo \"scan 't', RAW => true\" | hbase shell | grep column";
    let cells = sandbox.fork(&sandbox.snapshot()).run_script(scan, u64::MAX).stdout;
    let mut text = format!("{:?}", (student.prompt(), sandbox.steps(), sandbox.history(), sandbox.scrollback(), cells));
    [sandbox.disk(), sandbox.hdfs()].iter().for_each(|volume| list(&volume.root(), &mut text));
    text
}

fn reopen(root: RecordId, records: &Records) -> Student {
    let sandbox = Sandbox::open(options(), root, records.clone()).unwrap();
    let mut student = Student { sandbox, root, records: records.clone() };
    student.settle();
    student
}

/// A host puts the new records, moves the root, and then deletes.
#[test]
fn a_commit_cut_at_any_point_opens_as_before_or_after() {
    let mut student = Student::new();
    student.save();
    let mut cuts = 0;
    for command in COMMANDS.into_iter().map(Some).chain([None]) {
        let before = state(&student);
        match command {
            Some(command) => drop(student.run(command)),
            None => student.undo(),
        }
        let (after, commit) = (state(&student), student.sandbox.commit());
        assert_ne!(before, after);
        let Student { root, records, .. } = &mut student;
        let mut check = |root, records: &Records, expected: &str| {
            cuts += 1;
            assert!(state(&reopen(root, records)) == expected, "{command:?}, cut {cuts}");
        };
        for (id, bytes) in &commit.put {
            records.insert(*id, bytes.to_vec());
            check(*root, records, &before);
        }
        *root = commit.root;
        check(*root, records, &after);
        for id in &commit.delete {
            records.remove(id).unwrap();
            check(*root, records, &after);
        }
    }
    println!("{cuts} cuts");
}

#[test]
fn typing_during_a_command_stores_the_text_and_nothing_of_the_command() {
    let mut student = Student::new();
    let place = Place { disk: Disk::Local, path: "essay".into() };
    student.sandbox.edit(&place, Action::Open).unwrap();
    student.save();
    student.run("touch half; sleep 9; touch whole");
    for action in [Action::Draft(Text { text: "words".into(), revision: 1 }), Action::Save { then_close: true }] {
        student.sandbox.edit(&place, action).unwrap();
        let commit = student.sandbox.commit_drafts().unwrap();
        student.store(commit);
    }
    let mut student = reopen(student.root, &student.records);
    student.sandbox.attach_editor();
    assert_eq!(student.sandbox.documents()[0].text.as_ref().unwrap().text, "words");
    assert_eq!(student.run("ls"), "");
}

#[test]
fn a_workspace_is_rolled_back_without_reading_its_files() {
    let mut student = Student::new();
    student.run("echo small > kept\nseq 200000 > large");
    student.save();
    let mut outline = Outline::new(student.root);
    while let Some(id) = outline.wanted() {
        assert!(student.records[&id].len() < 10_000);
        outline.add(id, &student.records[&id]);
    }
    student.store(roll_back(outline).unwrap());
    assert!(student.records.values().map(Vec::len).sum::<usize>() < 100_000);
    let mut student = reopen(student.root, &student.records);
    assert_eq!(student.run("cat *"), "small\n");
    student.undo();
    student.reload();
    assert_eq!(student.run("ls"), "");
}

#[test]
fn a_replay_does_what_the_inputs_did() {
    let (mut first, mut second) = (Student::with_a_table(), Student::with_a_table());
    first.sandbox.input("put 't', 'r', 'f:a', 'second'\nflush 't'", 1234);
    let mut inputs = first.sandbox.take_replay();
    first.sandbox.bash("date > now");
    inputs.extend(first.sandbox.take_replay());
    second.sandbox.replay(&inputs);
    assert_eq!((first.settle(), state(&first)), (second.settle(), state(&second)));
}

#[test]
fn undoing_a_runaway_writer_frees_its_space_and_keeps_the_steps_before() {
    let mut student = Student::new();
    student.run("touch a\ntouch b\ntouch c");
    let chunks = (0..40).map(|_| fs::Slice::from(vec![0; 4 << 20]));
    student.run("sleep 9");
    student.sandbox.disk().write("/tmp/flood", chunks.collect()).unwrap();
    student.undo();
    student.sandbox.commit();
    assert!(student.sandbox.stored_bytes() < 1 << 20);
    assert_eq!(student.sandbox.steps(), (["touch a", "touch b", "touch c"].map(String::from).into(), 3));
}
