//! Handouts in several styles, and steps that are recorded at the console.

use biglab_authoring::{Draft, Kind, import, record, template};
use messages::{Language, lesson::Command};
use sandbox::{Options, Sandbox};

use crate::{assert_passes, files, text};

fn draft(name: &str, handout: &str, supplied: &[(&str, &str)]) -> Draft {
    import(name, handout.as_bytes(), &files(supplied)).unwrap()
}

fn missing(draft: &Draft) -> Vec<(Kind, &str)> {
    draft.missing.iter().map(|it| (it.kind, it.name.as_str())).collect()
}

#[track_caller]
fn assert_whole(draft: &Draft) {
    assert!(draft.failures.is_empty() && draft.missing.is_empty(), "{:?} {:?}", draft.failures, draft.missing);
    assert_passes(&draft.files);
}

#[track_caller]
fn assert_has(draft: &Draft, file: &str, wanted: &[&str]) {
    let text = text(&draft.files, file);
    wanted.iter().for_each(|wanted| assert!(text.contains(wanted), "no {wanted:?} in:\n{text}"));
}

#[test]
fn a_lab_manual_with_transcripts_needs_nothing_more() {
    let draft = draft("manual.txt", include_str!("handouts/manual.txt"), &[]);
    assert_whole(&draft);
    assert_eq!(text(&draft.files, "files/poem.txt"), "the rain in the hills\nthe river in the valley\n");
    assert!(text(&draft.files, "files/count.pig").ends_with("INTO '/user/cloudera/counts';\n"));
    let markdown = ["## Experiment 2: Counting with Pig {#", "it again from there", "```hbase !\ndrop 'marks'\n```"];
    assert_has(&draft, "lab.md", &markdown);
    assert_has(
        &draft,
        "lab.toml",
        &[
            "machine.user = \"cloudera\"",
            "expect.same = { file = \"hdfs:/user/cloudera/counts\" }",
            "settings.\"exam\".VERSIONS = 3",
            "rows.\"r2\".\"exam:maths\" = \"64\"",
            "rows.\"r2\".\"exam:maths\" = false",
            "expect.query = { table = \"marks\"",
        ],
    );
}

#[test]
fn markdown_is_flattened_and_what_it_lacks_can_be_supplied() {
    let handout = include_str!("handouts/readme.md");
    let bare = draft("readme.md", handout, &[]);
    assert_eq!(missing(&bare), [(Kind::File, "/home/student/ferries.csv"), (Kind::HiveTable, "captains")]);
    assert_eq!(bare.failures.iter().map(|it| it.line).collect::<Vec<_>>(), [32, 51]);

    let supplied = [
        ("x/ferries.csv", "Oban,500\nUig,120\n"),
        ("setup.hql", "CREATE TABLE captains (name STRING);"),
        ("key.txt", ""),
    ];
    let draft = draft("readme.md", handout, &supplied);
    assert_whole(&draft);
    assert_has(
        &draft,
        "lab.md",
        &["| `port` | Where it leaves from |", "- It has no header.", "```text\nSELECT <columns>"],
    );
    // The time differs from student to student.
    assert_has(&draft, "lab.toml", &["expect.output = {}", "\"n:when\" = true", "compare = \"count\""]);
    assert!(!draft.files.keys().any(|path| path.ends_with("key.txt")));
}

#[test]
fn a_program_that_an_ide_would_build_is_mended_built_and_run() {
    let handout = include_str!("handouts/blog.txt");
    assert_eq!(missing(&draft("blog.txt", handout, &[])), [(Kind::Class, "Words"), (Kind::File, "hdfs:/novels")]);

    let words = "public class Words { static String[] of(String line) { return line.split(\" \"); } }";
    let draft = draft("blog.txt", handout, &[("Words.java", words), ("novels/one.txt", "call me later\n")]);
    assert_whole(&draft);
    assert_has(&draft, "Lengths.java", &["lib.output.FileOutputFormat;"]);
    assert_has(&draft, "lab.md", &["jar cf /home/hduser/jars/lengths.jar", "it \\*doesn't\\* work \\<for you>"]);
    assert_has(&draft, "lab.toml", &["path = \"hdfs:/novels/one.txt\"", "same = { file = \"hdfs:/lengths\" }"]);
}

#[test]
fn the_handouts_user_stays_through_failures_and_may_write_anywhere() {
    let handout =
        "Try these now:\n\n$ hadoop fs -frob\n$ hadoop fs -frib\n$ hadoop fs -mkdir mine /user/bob/a /user/student/b\n";
    let draft = draft("a.txt", handout, &[]);
    assert_eq!(draft.failures.len(), 2);
    assert_has(&draft, "lab.toml", &["hdfs:/user/bob/mine", "hdfs:/user/student/b", "dfs.permissions.enabled"]);
    assert_passes(&draft.files);
}

#[test]
fn each_block_goes_to_its_prompt_and_each_version_of_a_program_is_run() {
    let block = |tag: &str, text: &str| format!("Next:\n```{tag}\n{text}\n```\n");
    let version = |number| {
        let main = format!("public static void main(String[] a) {{ System.out.println({number}); }}");
        block("java", &format!("package a.b;\npublic class V {{ {main} }}"))
            + &block("bash", "javac -d . V.java\njava a.b.V")
    };
    let pig = block("pig", "b = LOAD 'x' AS (n:int);") + &block("pig", "DESCRIBE b;");
    let draft = draft("a.md", &[block("bash", "list"), pig, version(1), version(2)].concat(), &[]);
    assert_whole(&draft);
    assert_has(&draft, "lab.md", &["```hbase\nlist\n", "```pig\nDESCRIBE b;", "cat > V.java"]);
    assert_eq!(draft.checks, 2);
}

#[test]
fn a_handout_from_windows_gives_the_same_draft() {
    let handout = "Café\n\nMake the table.\n\ncreate 't', 'f'\nput 't', 'é', 'f:a', '“1”'\nscan 'other'\n";
    let plain = draft("a.txt", handout, &[]);
    assert_eq!(missing(&plain), [(Kind::Table, "other")]);
    let windows = format!("\u{feff}{}", handout.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16] {
        assert_eq!(import("a.txt", bytes, &files(&[])).unwrap().files, plain.files);
    }
}

#[test]
fn what_is_no_handout_is_refused_by_its_cause() {
    let refusal = |bytes: &[u8], supplied| import("a.txt", bytes, &files(supplied)).err().unwrap().message;
    assert!(refusal(b"%PDF-1.7", &[]).starts_with("this is a PDF file: copy its text"));
    assert_eq!(refusal(b" \n", &[]), "the handout is empty");
    assert!(refusal(b"list", &[("setup.hbase", "create 't'")]).contains("set-up failed"));
}

#[test]
fn a_recorded_step_joins_a_lab_and_passes_its_self_test() {
    let mut pack = template("lab");
    let toml = text(&pack, "lab/lab.toml").to_owned();
    let typed = [
        (Language::Bash, "hbase shell"),
        (Language::HBase, "create 'fines', 'f'"),
        (Language::HBase, "putt 'fines'"),
        (Language::HBase, "put 'fines', 'b1', 'f:owed', '2'"),
        (Language::HBase, "get 'fines', 'b1'"),
    ];
    let commands = typed.map(|(language, text)| Command { language, text: text.into() });
    let sandbox = Sandbox::new(Options::default());
    let step = record(&sandbox, &sandbox.snapshot(), "Add", &commands, &toml);
    assert_eq!(step.id, "add-2");
    assert_eq!(step.toml.matches("[[step.check]]").count(), 3);
    assert!(!step.markdown.contains("putt") && !step.markdown.contains("hbase shell"));
    pack.get_mut("lab/lab.md").unwrap().extend(step.markdown.bytes());
    pack.get_mut("lab/lab.toml").unwrap().extend(step.toml.bytes());
    assert_passes(&pack);
}

#[test]
fn a_lone_lab_heading_is_the_title_and_a_command_inside_a_sentence_is_pointed_out() {
    let handout = "Lab 1: Trams\n\nStep 1. Build\n\nThe next thing is to build all of it:>ant upload - Then go on.\n\n\
                   Step 2. Make a table\n\nhbase shell\ncreate 'trams', 'line'\n";
    let draft = draft("a.txt", handout, &[]);
    assert_has(&draft, "lab.md", &["# Lab 1: Trams\n", "\n## Step 2. Make a table {#"]);
    assert!(
        draft.notes.iter().any(|note| note.line == 5 && note.text.starts_with("`ant upload` stands")),
        "{:?}",
        draft.notes
    );
}
