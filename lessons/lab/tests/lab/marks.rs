//! Graded work: a private part, an exam, and marks that come from the evidence.

use std::rc::Rc;

use biglab_lab::{Files, Pack};
use messages::lesson::Action;

use crate::student::{MANIFEST, Student, assert_sound, lab_files, pack, verdicts};

const PUBLIC: &str = r#"
setup = "create 't', 'f'; (1..3).each { |n| put 't', n, 'f:n', n }; put 't', 'k{{key}}', 'f:n', 0"
variables.key = { range = [1, 99999] }
[[step]]
id = "write"
hints = ["Use `put`."]
[[step.check]]
id = "put"
title = "Put"
expect.cells = { table = "t", rows."own{{key}}"."f:n" = "1" }
solution = "put 't', 'own{{key}}', 'f:n', 1"
[[step.check]]
id = "same"
title = "Same"
expect.same.table = "t"
[[step]]
id = "read"
[[step.prediction]]
id = "guess"
question = "Which?"
choices = ["A", "B"]
points = 1
[[step.question]]
id = "why"
question = "Why?"
points = 2
[[step.check]]
id = "get"
title = "Get"
expect.query = { table = "t", compare = "cells" }
"#;

const PRIVATE: &str = r#"
[[step]]
id = "write"
check = [{ id = "same", solution = "put 't', 'SECRET', 'f:n', 1" }]
[[step]]
id = "read"
hints = ["SECRET"]
prediction = [{ id = "guess", right = "B", reason = "SECRET" }]
question = [{ id = "why", answer = "SECRET" }]
[[step.check]]
id = "get"
solution = "get 't', 'k{{key}}' # SECRET"
mistake = [{ example = "get 't', '1'", message = "SECRET" }]
[[step.check]]
id = "count"
title = "Counted"
points = 3
expect.query = { table = "t", compare = "count" }
solution = "count 't' # SECRET"
"#;

fn files(settings: &str) -> Files {
    let mut files = lab_files(PUBLIC);
    files.insert("pack.toml".into(), format!("{MANIFEST}class = 'c'\n{settings}").into());
    files.insert("private/lab/lab.toml".into(), PRIVATE.into());
    files
}

/// The instructor's pack, and a student with their copy of it.
fn class(settings: &str) -> (Rc<Pack>, Student, String) {
    let full = pack(files(settings));
    let mut student = Student::new(&pack(full.student_files()), "lab", "s1");
    student.sandbox.input("scan 't', STARTROW => 'k'", 0);
    while student.sandbox.step() == sandbox::State::Running {}
    let row = student.sandbox.take_finished().pop().unwrap().answers[0].cells[0].row.clone();
    (full, student, String::from_utf8(row[1..].into()).unwrap())
}

fn do_everything(student: &mut Student, key: &str) {
    student.enter(&format!("put 't', 'own{key}', 'f:n', 1\nput 't', 'SECRET', 'f:n', 1"));
    student.act(Action::Go(1));
    student.act(Action::Predict { id: "guess".into(), choice: 1 });
    student.act(Action::Write { id: "why".into(), text: "<b>Because</b>".into() });
    student.enter(&format!("get 't', 'k{key}'\ncount 't'\nget 't', '1'\ndisable 't'\ndrop 't'"));
}

#[test]
fn the_self_test_covers_the_private_part() {
    assert_sound(files(""), 2);
}

#[test]
fn nothing_private_reaches_a_student() {
    let (full, mut student, _) = class("");
    assert!(student.pack.is_students_copy() && student.pack.outline() == full.outline());
    assert!(student.pack.files().values().all(|bytes| !String::from_utf8_lossy(bytes).contains("SECRET")));
    for student in [&mut Student::new(&full, "lab", "s1"), &mut student] {
        for step in [0, 1] {
            student.act(Action::Go(step));
            student.act(Action::Predict { id: "guess".into(), choice: 0 });
            student.act(Action::Write { id: "why".into(), text: "No idea".into() });
            student.enter("put 't', '4', 'f:n', 4\nget 't', '1'");
            [Action::Hint, Action::Hint, Action::Hint].into_iter().for_each(|hint| student.act(hint));
            let view = format!("{:?} {:?}", student.view(), student.lab.solutions());
            assert!(!view.contains("SECRET") && !view.contains("Counted"), "{view}");
        }
        let step = student.step();
        assert!(step.checks[0].deferred && !step.can_rewind && step.hidden_points == 3);
        let marks = student.marks(&full, "s1");
        assert!(format!("{marks:?}").contains("SECRET") && !format!("{:?}", marks.for_student()).contains("SECRET"));
    }
}

#[test]
fn an_exam_tells_nothing_and_is_marked_all_the_same() {
    let (full, mut student, key) = class("allow = { hints = false, live_checks = false }");
    student.act(Action::Hint);
    assert!(student.step().hints.is_empty() && !student.step().has_help);
    do_everything(&mut student, &key);
    assert_eq!((student.outline().as_str(), student.view().summary.earned), ("??", 0));
    let marks = student.marks(&full, "S1");
    assert_eq!(verdicts(&marks), "put=Met same=Met get=Met count=Met guess=Met why=ToMark");
    assert_eq!((marks.earned(), marks.points()), (7, 9));
    // Under another name, the work is for other data.
    assert_eq!(
        verdicts(&student.marks(&full, "s2")),
        "put=Missed same=Missed get=Missed count=Met guess=Met why=ToMark"
    );
}

#[test]
fn a_mended_check_is_judged_on_old_work_and_part_of_a_step_earns() {
    let (full, mut student, key) = class("");
    student.enter(&format!("put 't', 'own{key}', 'f:n', 1\nput 't', 'other', 'f:n', 1\ntruncate 't'"));
    assert!(verdicts(&student.marks(&full, "s1")).starts_with("put=Met same=Missed"));
    let mut mended = files("");
    mended.insert("private/lab/lab.toml".into(), PRIVATE.replace("'SECRET'", "'other'").into());
    assert!(verdicts(&student.marks(&pack(mended), "s1")).starts_with("put=Met same=Met"));
}

#[test]
fn a_claim_without_evidence_earns_nothing() {
    let (_, mut good, key) = class("released = true");
    do_everything(&mut good, &key);
    assert_eq!(good.outline(), "++");
    let (full, mut idle, _) = class("");
    (0..9).for_each(|_| idle.enter("get 't', '2'"));
    let claim = good.sandbox.journal().read("/lesson/progress").unwrap();
    idle.sandbox.journal().write("/lesson/progress", claim).unwrap();
    assert_eq!(idle.marks(&full, "s1").earned(), 1, "only the prediction is the workspace's own word");
}

#[test]
fn a_release_keeps_progress_and_opens_what_was_withheld() {
    let (_, mut student, key) = class("");
    student.enter(&format!("put 't', 'own{key}', 'f:n', 1"));
    assert_eq!(student.outline(), "??");
    let mut files = files("released = true");
    files.insert("pack.toml".into(), String::from_utf8_lossy(&files["pack.toml"]).replace("'1'", "'2'").into());
    let mut student = student.reload(&pack(pack(files).student_files()));
    assert!(student.outline() == ".." && student.mismatch(1).contains("SECRET"));
    student.sandbox.take_output();
    assert!(format!("{:?}", student.sandbox.scrollback()).contains("now at version 2"));
}

#[test]
fn what_biglab_lacks_is_not_the_students_mistake() {
    let (full, mut student, _) = class("");
    student.enter("exit\nnano x");
    assert!(verdicts(&student.marks(&full, "s1")).starts_with("put=Unsupported"));
}

#[test]
fn a_miss_is_still_a_miss_when_its_table_is_gone() {
    let step = |id: &str| {
        let expect = format!("expect.cells = {{ table = 't', rows.{id}.'f:n' = '1' }}");
        format!("[[step]]\nid = \"{id}\"\n[[step.check]]\nid = '{id}'\ntitle = 'Put'\n{expect}\n")
    };
    let pack = pack(lab_files(&["a", "b", "c"].map(step).concat()));
    for position in [0, 1] {
        let mut student = Student::new(&pack, "lab", "s1");
        student.enter("create 't', 'f'\nput 't', 'a', 'f:n', 1");
        student.act(Action::Go(position));
        student.enter("put 't', 'b', 'f:n', 7\nscan 't'\ndisable 't'\ndrop 't'");
        let marks = student.marks(&pack, "s1");
        assert_eq!(verdicts(&marks), "a=Met b=Missed c=Untried");
        assert_eq!(marks.steps[1].marks[0].typed.as_deref(), Some("put 't', 'b', 'f:n', 7"));
    }
}
