use biglab_grading::{Class, Marks, Verdict};

use crate::{class, graded, with};

#[test]
fn the_latest_file_of_a_student_counts_in_each_lab() {
    let later = with(graded("b", "S1", "Ada", 0), |work| work.made = 5);
    let mut copy = later.clone();
    copy.file = "b (1)".into();
    let other_lab = with(graded("c", "s1", "Ada", 4), |work| work.lab = "sales".into());
    let class = class(&[other_lab, graded("a", "s1", "Ada", 4), copy, later], None);
    let rows: Vec<_> = class.rows().map(|(table, row)| (&*table.lab, &*row.file, row.notes.join(". "))).collect();
    assert_eq!(rows, [("orders", "b", "Latest of 2 files".into()), ("sales", "c", String::new())]);
    let reasons: Vec<_> = class.set_aside.iter().map(|file| &file.reason).collect();
    assert_eq!(reasons, ["it earns 4, but b is later and counts", "it is a duplicate of b"]);
}

#[test]
fn a_file_that_somebody_else_sent_is_said_to_be_and_displaces_nothing() {
    let files = [
        graded("Ada Kíng_1_assignsubmission_file/x", "s1", "ada king", 4),
        with(graded("Bo Li_2_assignsubmission_file/x", "s1", "Ada King", 0), |work| work.made = 9),
        graded("cs_1_2027_all.zip/ruizjo_LATE_3_77_x.handin", "s4", "Cy Young", 4),
        graded("all.zip/youngdi_5_78_x.handin", "dyoung", "", 4),
    ];
    let class = class(&files, None);
    let notes: Vec<_> = class.rows().map(|(_, row)| (row.score, row.notes.join(". "))).collect();
    assert_eq!(notes[0], (4.0, String::new()));
    assert_eq!(notes[1], (4.0, "Bo Li also sent a hand-in with this id".into()));
    assert_eq!(notes[2].1, "Sent by ruizjo, but it is the hand-in of Cy Young (s4). Late");
    assert_eq!(class.set_aside[0].who, "Bo Li");
}

#[test]
fn a_roster_says_who_is_missing_and_who_is_a_stranger() {
    let roster = "id,name,email\n7,Ada King,\n8,Bo Li,bo@x.org\n9,\"Young, Cy\",\n10,Di Ng,\n";
    let ids = [("007", ""), ("BO", ""), ("c99", "Cy Young"), ("zed", "")];
    let class = class(&ids.map(|(id, name)| graded(id, id, name, 4)), Some(roster));
    let rows: Vec<_> = class.rows().map(|(_, row)| format!("{}: {}", row.name, row.notes.join(". "))).collect();
    let taken = "Cy Young: The id is not on the roster; taken to be Young, Cy (9)";
    assert_eq!(rows, ["Ada King: ", "Bo Li: ", taken, ": Not on the roster"]);
    assert_eq!(class.labs[0].missing.iter().map(|person| person.label()).collect::<Vec<_>>(), ["Di Ng (10)"]);
}

#[test]
fn marks_need_a_reason_and_a_range_and_stay_with_the_answer_that_was_marked() {
    let files = [graded("a", "s1", "", 0)];
    let unmarked = class(&files, None);
    let [check, written] = &unmarked.labs[0].rows[0].steps[0].items[..] else { panic!() };
    let mut marks = Marks::default();
    assert!(marks.set("orders", "s1", check, Some(2.0), " ").unwrap_err().contains("reason"));
    assert!(marks.set("orders", "s1", written, Some(7.0), "").unwrap_err().contains("from 0 to 6"));
    marks.set("orders", "s1", check, Some(2.0), "Nearly").unwrap();
    assert_eq!(Marks::read(&marks.write()).unwrap(), marks);

    let text = marks.write() + &marks.blanks(&unmarked);
    assert_eq!(Marks::read(&text).unwrap().blanks(&unmarked), "");
    let marks = Marks::read(&text.replace("# points =", "points = 5.5").replace('\n', "\r\n")).unwrap();
    assert_eq!(Class::new(&files, None, &marks).labs[0].rows[0].score, 7.5);

    let rewritten = [with(files[0].clone(), |work| work.steps[0].items[1].answer = "Better".into())];
    let row = &Class::new(&rewritten, None, &marks).labs[0].rows[0];
    assert_eq!((row.score, row.steps[0].verdict), (2.0, Verdict::Unmarked));

    let slip = Marks::read(&text.replace("s1", "s11")).unwrap();
    assert!(Class::new(&files, None, &slip).warnings[0].contains("s11 on a/check"));
    assert!(Marks::read("format = 1\n[[mark]]\npionts = 1").unwrap_err().starts_with("line 3: "));
    assert!(Marks::read("format = 2").unwrap_err().contains("format 1, not 2"));
}
