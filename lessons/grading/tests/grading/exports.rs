use biglab_grading::export;

use crate::{class, graded};

#[test]
fn names_stay_text_and_choose_no_path() {
    let ids = ["=1+1", "../../x", "_", ".", "CON", "a_b", "a/b"];
    let class = class(&ids.map(|id| graded("@file", id, "+SUM(A1)", 4)), None);
    for text in [export::csv(&class), export::canvas(&class.labs[0], None).unwrap().text] {
        assert!(text.contains("'=1+1") && text.contains("'+SUM(A1)"));
        assert!(!text.split([',', '\n']).any(|cell| cell.starts_with(['=', '+', '@'])), "{text}");
    }
    let mut paths: Vec<_> = export::feedback_files(&class, false).into_iter().map(|(path, _)| path).collect();
    paths.sort();
    let names = ["_CON", "__.2", "__", "_______x", "__1_1", "a_b.2", "a_b"];
    let mut expected = names.map(|name| format!("orders/{name}.txt"));
    expected.sort();
    assert_eq!(paths, expected);
}

#[test]
fn moodles_worksheet_is_filled_in_and_otherwise_kept() {
    let files = [
        graded("z.zip/Ada King_11_assignsubmission_file/x", "s1", "Ada King", 4),
        graded("x", "bo", "", 2),
        graded("z.zip/Cy Young_13_assignsubmission_file/x", "di", "Di Ng", 4),
    ];
    let class = class(&files, None);
    let sheet = "\u{FEFF}Identifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\",\"Grade can be changed\",\
        \"Last modified (submission)\",\"Last modified (grade)\",\"Feedback comments\"\n\
        \"Participant 11\",\"Ada King\",a@x.org,Submitted,,100.00,Yes,-,-,\n\
        \"Participant 12\",\"Bo Li\",bo@x.org,Submitted,,100.00,Yes,-,-,\n\
        \"Participant 13\",\"Cy Young\",c@x.org,Submitted,5.00,100.00,Yes,-,-,Old\n\
        \"Participant 14\",\"Di Ng\",di@x.org,None,,100.00,Yes,-,-,\n";
    let filled = export::moodle(&class.labs[0], sheet.as_bytes(), false).unwrap();
    let lines: Vec<&str> = filled.text.lines().collect();
    assert!(
        lines[1].starts_with("Participant 11,Ada King,a@x.org,Submitted,40.00,100.00,Yes,-,-,\"<pre>Score: 4 of 10")
    );
    assert!(lines[1].contains("&lt;b&gt;Because") && lines[2].contains("Submitted,20.00,100.00"));
    assert_eq!(lines[3], "Participant 13,Cy Young,c@x.org,Submitted,5.00,100.00,Yes,-,-,Old");
    assert_eq!(lines[4], "Participant 14,Di Ng,di@x.org,None,,100.00,Yes,-,-,");
    assert!(filled.warnings.contains(&"Di Ng (di) gets no mark: Cy Young (c@x.org) sent the file.".into()));

    let german = "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)\n\
        Teilnehmer/in11;Ada King;Abgegeben;10,00;10,00;-\n";
    let filled = export::moodle(&class.labs[0], german.as_bytes(), false).unwrap();
    assert!(filled.text.ends_with("Abgegeben,\"4,00\",\"10,00\",-\n"), "{}", filled.text);
    let moved = b"Maximum Grade,Status,Grade,Identifier\n10,Submitted,,Participant 11";
    assert!(export::moodle(&class.labs[0], moved, false).unwrap().text.ends_with("10,Submitted,4.00,Participant 11\n"));
    assert!(export::moodle(&class.labs[0], b"id,name\ns1,Ada", false).unwrap_err().contains("not Moodle's"));
}

#[test]
fn canvas_gets_its_own_students_and_one_assignment() {
    let class = class(&[graded("kingada_501_9_x", "ada", "Ada King", 4), graded("y", "s2", "", 2)], None);
    let export = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Lab 1: Orders (2),Final Score\n\
        ,,,,,Manual Posting,,\n    Points Possible,,,,,5.00,20.00,(read only)\n\
        \"King, Ada\",501,s1,ak,A,5.00,,90\n\"Li, Bo\",502,s2,bl,A,,,\n\"Ng, Di\",503,s3,dn,A,,EX,\n";
    assert_eq!(
        export::canvas(&class.labs[0], Some(export.as_bytes())).unwrap().text,
        "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1: Orders (2)\nPoints Possible,,,,,20\n\
         \"King, Ada\",501,s1,ak,A,8\n\"Li, Bo\",502,s2,bl,A,4\n\"Ng, Di\",503,s3,dn,A,EX\n"
    );
    assert_eq!(
        export::canvas(&class.labs[0], None).unwrap().text,
        "Student,ID,SIS User ID,SIS Login ID,Section,Orders\nPoints Possible,,,,,10\n\
         Ada King,501,ada,ada,,4\nStudent,,s2,s2,,2\n"
    );
}

#[test]
fn gradescope_gets_a_test_for_each_item() {
    let class = class(&[graded("x", "s1", "", 4)], None);
    let text = export::gradescope(&class.labs[0], &class.labs[0].rows[0], false);
    let results: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!((&results["score"], &results["tests"][1]["max_score"]), (&4.0.into(), &6.0.into()));
    assert_eq!(results["tests"][1]["output"], "Your answer: <b>Because</b>\n  | \"so\"\nNot marked yet.");
    assert_eq!(results["test_output_format"], "text");
}
