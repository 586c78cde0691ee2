//! Real hand-ins of the pack in `tests/pack`, in which whatever is private says SECRET.

use std::rc::Rc;

use biglab_grading::{Class, Graded, Grader, Marks, export, unpack};
use lab::{Files, Lab, Pack, archive, hand_in};
use messages::lesson::Action;
use sandbox::{Options, Sandbox, State, Undo};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests");
const PUT: &str = "put 'pets', 'rex', 'info:city', 'Bergen'";
const GET: &str = "get 'pets', 'tom'";

fn files() -> Files {
    let paths =
        ["pack.toml", "pets/lab.md", "pets/lab.toml", "notes/lab.md", "notes/lab.toml", "private/pets/lab.toml"];
    paths.map(|path| (path.into(), std::fs::read(format!("{FOLDER}/pack/{path}")).unwrap())).into()
}

struct Student(Lab, Sandbox);

impl Student {
    /// Every student starts in the same millisecond.
    fn new(id: &str) -> Self {
        let pack = Pack::read(Pack::read(files()).unwrap().student_files()).unwrap();
        let mut lab = Lab::new(Rc::new(pack), "pets", id).unwrap();
        let mut sandbox = Sandbox::new(lab.options(Options::default()));
        lab.open(&mut sandbox);
        Self(lab, sandbox).types(&[], 0)
    }

    fn types(mut self, lines: &[&str], pause: u64) -> Self {
        lines.iter().for_each(|line| self.1.input(line, pause));
        loop {
            let (state, finished) = (self.1.step(), self.1.take_finished());
            self.0.observe(&mut self.1, &finished);
            self.1.take_output();
            match state {
                State::Running => {}
                State::Sleeping(millis) => self.1.clock().advance(millis),
                _ => return self,
            }
        }
    }

    /// Earns 5 of 10: all but the hidden check and the written answer.
    fn good(id: &str, pause: u64) -> Self {
        let mut student = Self::new(id);
        student.0.act(&mut student.1, Action::Predict { id: "rows".into(), choice: 1 });
        student.0.act(&mut student.1, Action::Write { id: "why".into(), text: "It goes to one row.".into() });
        student.types(&[PUT, GET, "disable 'pets'", "drop 'pets'"], pause)
    }

    fn hand_in(&self) -> Vec<u8> {
        self.0.hand_in(&self.1, "Ada King").bytes
    }
}

fn grade_with(pack: Files, files: Vec<Vec<u8>>) -> Vec<Graded> {
    let mut grader = Grader::new(Rc::new(Pack::read(pack).unwrap())).unwrap();
    let submissions = files.into_iter().enumerate().flat_map(|(index, bytes)| unpack(&format!("{index:02}"), bytes));
    submissions.map(|submission| grader.grade(&submission)).collect()
}

fn grade(hand_ins: Vec<Vec<u8>>) -> Class {
    Class::new(&grade_with(files(), hand_ins), None, &Marks::default())
}

fn scores(class: &Class) -> Vec<f64> {
    class.rows().map(|(_, row)| row.score).collect()
}

/// The same workspace under another cover.
fn edited(bytes: &[u8], edit: impl FnOnce(&mut hand_in::Cover, &Sandbox)) -> Vec<u8> {
    let (mut cover, sandbox) = hand_in::open(bytes, Options::default()).unwrap();
    edit(&mut cover, &sandbox);
    hand_in::HandIn::new(cover, &sandbox).bytes
}

#[test]
fn a_hand_in_edited_to_claim_full_marks_gets_its_true_mark() {
    let (good, idle) = (Student::good("s1", 1), Student::new("s2").types(&[PUT, "scan 'pets'"], 2));
    let claim = good.1.journal().read("/lesson/progress").unwrap();
    let forged = edited(&idle.hand_in(), |_, sandbox| sandbox.journal().write("/lesson/progress", claim).unwrap());

    // The page believes it.
    let (_, mut sandbox) = hand_in::open(&forged, Options::default()).unwrap();
    let mut lab = Student::new("s2").0;
    lab.open(&mut sandbox);
    assert_eq!(lab.summary().done, 2);

    let class = grade(vec![forged]);
    let earned = |id| class.labs[0].rows[0].items().find(|item| item.id == id).unwrap().earned;
    assert_eq!((earned("add/owner"), earned("read/tom")), (0.0, 0.0));
}

#[test]
fn nothing_private_is_in_a_hand_in_or_in_feedback_until_it_is_released() {
    let bytes = Student::good("s1", 1).hand_in();
    let records = hand_in::open(&bytes, Options::default()).unwrap().1.export(Undo::Keep).records();
    let has = |word: &str| records.put.values().any(|record| String::from_utf8_lossy(record).contains(word));
    assert!(has("Bergen") && !has("SECRET"));

    let class = grade(vec![bytes]);
    let (table, row) = class.rows().next().unwrap();
    let sheet = b"Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 1,Ada King,,10,";
    for release in [false, true] {
        let moodle = export::moodle(table, sheet, release).unwrap().text;
        for text in [export::feedback(table, row, release), export::gradescope(table, row, release), moodle] {
            assert!(text.contains("Rex has an owner"));
            assert_eq!(text.contains("SECRET"), release, "{text}");
        }
    }
    let students_copy = Pack::read(Pack::read(files()).unwrap().student_files()).unwrap();
    assert!(Grader::new(Rc::new(students_copy)).is_err());
}

#[test]
fn copies_are_flagged_and_the_same_commands_are_not() {
    let original = Student::good("s1", 1).hand_in();
    let copy = edited(&original, |cover, _| cover.student = "s2".into());
    let wrong = |id, pause| {
        let mut student = Student::new(id).types(&[PUT], pause);
        student.0.act(&mut student.1, Action::Go(1));
        student.types(&["scan 'pets'"], pause).hand_in()
    };
    let class = grade(vec![original, copy, Student::good("s3", 2).hand_in(), wrong("s4", 3), wrong("s5", 4)]);
    let flags: Vec<String> = class.rows().map(|(_, row)| row.shares_history_with.concat()).collect();
    assert_eq!(flags, ["s2", "s1", "", "", ""]);
    assert!(class.labs[0].rows[1].notes.contains(&"Started under the id s1".into()));
    assert_eq!(scores(&class), [5.0, 5.0, 5.0, 2.0, 2.0]);
    let mistake = class.labs[0].mistakes.iter().find(|mistake| mistake.item == "read/tom").unwrap();
    assert_eq!((&*mistake.message, mistake.students.len()), ("That is every pet.", 2));
}

#[test]
fn every_wrong_file_says_what_it_is() {
    let student = Student::good("s1", 1);
    let good = student.hand_in();
    let flipped = |at: usize| good.iter().enumerate().map(|(index, byte)| byte ^ u8::from(index == at)).collect();
    let zip = |name: &str, bytes: &[u8]| archive::zip(&[(name.into(), bytes.into())].into());
    let cases: [(Vec<u8>, &str); 14] = [
        (Vec::new(), "empty"),
        (b"%PDF-1.7".into(), "a PDF"),
        (b"public class A {}".into(), "it is text"),
        (student.1.export(Undo::Drop).to_file(), "a workspace file"),
        (archive::zip(&files()), "a pack"),
        (zip("[Content_Types].xml", b"<"), "office document"),
        (zip("a", &zip("b", &zip("c", &zip("d", &good)))), "holds too much"),
        (good[..good.len() / 2].into(), "cut short"),
        (flipped(30), "its cover"),
        (flipped(good.len() - 5), "Ada King (s1), but it is damaged"),
        ([&good[..16], &[9], &good[17..]].concat(), "newer biglab"),
        ([&good[..], &vec![0; 16 << 20]].concat(), "larger than 16 MB"),
        (edited(&good, |cover, _| cover.pack = "other".into()), "another pack, other"),
        (edited(&good, |cover, _| cover.lab = "../x".into()), "a lab that the pack lacks"),
    ];
    let inside = zip("Ada King_7_assignsubmission_file/work.zip", &zip("pets-s1.handin", &good));
    let class = grade(cases.iter().map(|(bytes, _)| bytes.clone()).chain([inside]).collect());
    assert_eq!((scores(&class), class.set_aside.len()), (vec![5.0], cases.len()));
    for (file, (_, words)) in class.set_aside.iter().zip(cases) {
        assert!(file.reason.contains(words), "{file:?}");
    }
}

#[test]
fn large_files_and_tables_are_left_out_and_cost_no_mark() {
    let mut state = 1u64;
    let mut noise = |bytes: usize| -> Vec<u8> {
        let words = (0..bytes / 8).map(|_| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            state.to_le_bytes()
        });
        words.flatten().collect()
    };
    let student = Student::new("s1").types(&["create 'bulk', 'f'"], 0);
    student.1.disk().write("/home/student/big.csv", noise(17 << 20).into()).unwrap();
    student.1.disk().write("/home/student/Mine.java", b"class Mine {}".to_vec().into()).unwrap();
    let put = format!("put 'bulk', 'r', 'f:a', 'x' * {}", 2 << 20);
    let student = student.types(&[&put, PUT, GET], 0);

    let made = student.0.hand_in(&student.1, "");
    assert!(made.bytes.len() < 100_000, "{}", made.bytes.len());
    assert!(["Undo", "/home/student/big.csv", "the table bulk"].iter().all(|it| made.left_out.concat().contains(it)));
    let (_, sandbox) = hand_in::open(&made.bytes, Options::default()).unwrap();
    assert!(sandbox.disk().exists("/home/student/Mine.java") && sandbox.history().contains(&GET.into()));
    assert!(!sandbox.scrollback().is_empty() && student.1.disk().exists("/home/student/big.csv"));
    assert_eq!(scores(&grade(vec![made.bytes])), [4.0]);
}

#[test]
fn the_frozen_samples_are_graded_and_the_marks_outlast_a_mended_check() {
    let hand_in = std::fs::read(format!("{FOLDER}/samples/format-1.handin")).unwrap();
    let marks = Marks::read(&std::fs::read_to_string(format!("{FOLDER}/samples/marks-1.toml")).unwrap()).unwrap();
    let class = Class::new(&grade_with(files(), vec![hand_in.clone()]), None, &marks);
    assert_eq!((scores(&class), &*class.labs[0].rows[0].comment), (vec![8.5], "Good work."));

    let mut mended = files();
    let rules = String::from_utf8_lossy(&mended["pets/lab.toml"]).replace("get 'pets', 'tom'", "get 'pets', 'kit'");
    mended.insert("pets/lab.toml".into(), rules.into());
    assert_eq!(scores(&Class::new(&grade_with(mended, vec![hand_in]), None, &marks)), [6.5]);
}

#[test]
#[ignore = "writes the sample of a new format"]
fn freeze() {
    let bytes = Student::good("s1", 1000).hand_in();
    let mut file = std::fs::File::create_new(format!("{FOLDER}/samples/format-{}.handin", bytes[16])).unwrap();
    std::io::Write::write_all(&mut file, &bytes).unwrap();
}
