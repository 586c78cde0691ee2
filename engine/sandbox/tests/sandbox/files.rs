//! Files as the page handles them: uploads, downloads, the Files view and the editor.

use crate::Student;
use messages::{
    Entry,
    editor::{Action, Document, Text},
    files::{Disk, PIECE_BYTES, Place, Query, Replica, Transfer, View},
};

const SAVE: Action = Action::Save { then_close: false };

fn local(path: &str) -> Place {
    Place { disk: Disk::Local, path: path.into() }
}

fn hdfs(path: &str) -> Place {
    Place { disk: Disk::Hdfs, path: path.into() }
}

impl Student {
    fn at_a_page() -> Self {
        let mut student = Self::new();
        student.sandbox.attach_editor();
        student
    }

    /// Gives what the console says.
    fn upload(&mut self, to: Place, files: &[(&str, &[u8])]) -> Vec<Entry> {
        for (path, bytes) in files {
            self.sandbox.transfer(Transfer::File { ticket: 1, path: (*path).into() });
            for piece in bytes.chunks(PIECE_BYTES as usize) {
                self.sandbox.transfer(Transfer::Bytes { ticket: 1, bytes: piece.into() });
            }
        }
        self.sandbox.upload(1, &to);
        self.sandbox.take_output()
    }

    fn view(&self, place: Place) -> View {
        self.sandbox.files_view(&Query { place, page: 0 })
    }

    fn document(&mut self) -> Document {
        self.sandbox.documents().pop().unwrap()
    }

    fn edit(&mut self, action: Action) -> String {
        self.sandbox.edit(&local("a"), action).unwrap();
        self.settle()
    }

    fn types(&mut self, text: &str, revision: u32) {
        self.edit(Action::Draft(Text { text: text.into(), revision }));
    }

    fn hints(&mut self, command: &str) -> Vec<String> {
        self.sandbox.input(command, 0);
        while self.sandbox.step() == biglab_sandbox::State::Running {}
        let hint = |entry| if let Entry::Hint(hint) = entry { Some(hint.text) } else { None };
        self.sandbox.take_output().into_iter().filter_map(hint).collect()
    }
}

#[test]
fn an_upload_is_whole_or_nothing() {
    let mut student = Student::new();
    for home in [local(""), hdfs("")] {
        student.upload(home.clone(), &[("a", b"1"), ("a/below-a-file", b"2")]);
        assert!(student.view(home.clone()).entries.iter().all(|entry| entry.name != "a"));
        student.upload(home.clone(), &[("data/a", b"1"), ("data/b", b"")]);
        let data = Place { path: "data".into(), ..home.clone() };
        assert_eq!(student.view(data.clone()).total, 2);
        student.undo();
        assert_eq!(student.view(data).folder, student.view(home).folder);
    }
}

#[test]
fn a_download_has_the_bytes_that_were_there_when_it_began() {
    let mut student = Student::new();
    let bytes: Vec<u8> = (0..PIECE_BYTES + 5).map(|at| (at % 251) as u8).collect();
    student.upload(local(""), &[("big", &bytes)]);
    let first = student.sandbox.transfer(Transfer::Download(local("big"))).unwrap().unwrap();
    student.run("rm big");
    let second = student.sandbox.transfer(Transfer::NextPiece).unwrap().unwrap();
    assert_eq!((first.left, second.left), (5, 0));
    assert!([first.bytes, second.bytes].concat() == bytes);
}

#[test]
fn hdfs_shows_its_blocks_and_keeps_its_rules() {
    let mut student = Student::new();
    student.upload(local(""), &[("a", &[b'x'; 1200])]);
    student.run("hdfs dfs -D dfs.blocksize=1024 -D dfs.replication=2 -put a a");
    let file = student.view(hdfs("a")).file.unwrap().layout.unwrap();
    assert_eq!(file.blocks.iter().map(|block| block.size).collect::<Vec<_>>(), [1024, 176]);
    assert!(file.blocks.iter().all(|block| block.nodes.iter().filter(|node| **node == Replica::Held).count() == 2));

    student.run("hdfs dfsadmin -safemode enter");
    let said = student.upload(hdfs(""), &[("b", b"1")]);
    assert!(matches!(&said[..], [Entry::Note(note)] if note.starts_with("Nothing") && note.contains("safe mode")));
}

#[test]
fn nano_holds_back_the_next_line_until_its_file_is_closed() {
    let mut student = Student::at_a_page();
    assert_eq!(student.run("nano -w +3 a\ncat a"), "");
    assert_eq!(student.document().waiter.as_deref(), Some("nano"));
    student.types("one\n", 1);
    assert_eq!(student.edit(SAVE), "");
    student.types("two\n", 1);
    assert_eq!(student.edit(Action::Save { then_close: true }), "two\n");
    student.undo();
    assert_eq!(student.run("cat a"), "one\n");
}

#[test]
fn a_draft_outlasts_stop_undo_and_a_reload() {
    let mut student = Student::at_a_page();
    student.run("mkdir d\nvi a");
    student.types("mine", 1);
    student.sandbox.stop();
    student.settle();
    assert!(!student.sandbox.is_editing());
    student.undo();
    student.reload();
    student.sandbox.attach_editor();
    assert_eq!(student.document().text.unwrap().text, "mine");
    student.edit(Action::Close);
    student.reload();
    assert_eq!(student.sandbox.documents(), []);
}

#[test]
fn a_file_that_has_changed_is_not_written_over_unasked() {
    let mut student = Student::at_a_page();
    student.run("echo 1 > a; code a; echo 2 > a");
    assert_eq!(student.document().text, Some(Text { text: "2\n".into(), revision: 2 }));
    for (revision, command) in [(2, "echo 3 > a"), (1, "true")] {
        student.types(&format!("mine {revision}"), revision);
        let theirs = student.run(&format!("{command}; cat a"));
        student.edit(Action::Save { then_close: true });
        assert!(student.document().is_stale);
        assert_eq!(student.run("cat a"), theirs);
        student.edit(Action::Overwrite);
        assert_eq!(student.run("cat a"), format!("mine {revision}"));
    }
}

#[test]
fn what_cannot_be_edited_is_refused_with_the_reason() {
    let mut student = Student::at_a_page();
    student.upload(
        local(""),
        &[("zero", b"a\0"), ("latin", b"caf\xE9"), ("wide", b"\xFF\xFEa\0"), ("big", &vec![b'a'; 3 << 20])],
    );
    for (name, reason) in [
        ("zero", "binary"),
        ("latin", "not UTF-8"),
        ("wide", "UTF-16"),
        ("big", "larger than the 2 MB"),
        (".", "Is a directory"),
        ("no/a", "No such file"),
        ("", "without a file name"),
    ] {
        let said = student.run(&format!("nano {name}; echo $?"));
        assert!(said.contains(reason) && said.ends_with("\n1\n"), "{said}");
    }
}

#[test]
fn without_a_page_an_editor_says_what_to_do() {
    let mut student = Student::new();
    assert!(student.run("gedit a; echo $?").ends_with("not supported in biglab\n1\n"));
    assert!(student.hints("vim a")[0].contains("cat > a <<'EOF'"));
}

#[test]
fn only_an_address_typed_alone_gets_a_hint() {
    let mut student = Student::new();
    let hints = student.hints("http://localhost:8088/cluster");
    assert!(matches!(&hints[..], [only] if only.contains("Job view")), "{hints:?}");
    assert!(student.hints("echo localhost:8088").is_empty());
}

#[test]
fn a_spoilt_upload_to_hdfs_is_mended_there() {
    let mut student = Student::new();
    let said = student.upload(hdfs(""), &[("a b.csv", b"\xEF\xBB\xBFid;name\r\n1;ada\r\n2;bob\r\n")]);
    let [Entry::Note(_), Entry::Hint(messages::Hint { fix: Some(fix), .. })] = &said[..] else { panic!("{said:?}") };
    student.run(&fix.input);
    assert_eq!(student.run("hdfs dfs -cat 'a b-clean.csv'"), "1,ada\n2,bob\n");
    assert_eq!(student.upload(hdfs(""), &[("b.tsv", b"1\tada\n2\tbob\n")]).len(), 1);
}

#[test]
fn an_upload_warns_of_what_would_spoil_a_load() {
    let mut student = Student::new();
    let said = student.upload(local(""), &[("a.csv", b"\xEF\xBB\xBF1,ada\r\n2,bob\r\n")]);
    assert!(matches!(&said[..], [Entry::Note(_), Entry::Hint(hint)] if hint.fix.is_some()), "{said:?}");
    assert_eq!(student.upload(local(""), &[("b.tsv", b"1\tada\n2\tbob\n")]).len(), 1);
}
