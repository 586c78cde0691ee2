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
    // The first run would meet a check on the second, since the command is the same.
    assert_eq!(draft.checks, 1);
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
fn commands_inside_sentences_run_and_those_that_are_only_spoken_of_do_not() {
    let blocks = |draft: &Draft| {
        let markdown = text(&draft.files, "lab.md").split("```").skip(1).step_by(2);
        markdown.map(|block| block.trim_end().split_once('\n').unwrap().1).collect::<Vec<_>>().join(" | ")
    };
    let birds = draft("birds.md", include_str!("handouts/birds.md"), &[]);
    let wanted = "jps | hdfs dfs -mkdir -p survey | hdfs dfs -put birds.csv survey | create 'birds', 'b' | \
                  put 'birds', 'wren', 'b:n', '4' | scan 'birds_2025' | hdfs dfs -ls survey | \
                  SELECT COUNT(*) FROM sightings; | mvn package";
    assert_eq!(blocks(&birds), wanted);
    let names: Vec<_> = missing(&birds).into_iter().map(|(_, name)| name).collect();
    assert_eq!(names, ["/home/student/birds.csv", "birds_2025", "sightings", "/home/student/pom.xml"]);

    let loans = draft("loans.txt", include_str!("handouts/loans.txt"), &[("loans.txt", "Ada\n")]);
    let wanted = "create 'loans', 'l' | put 'loans', 'b1', 'l:who', 'the Ada and Bo' | get 'loans', 'b1' | \
                  COLUMN CELL l:who timestamp=1, value=Ada | hadoop fs -put /home/hduser/loans.txt /loans.txt | \
                  hadoop fs -cat /loans.txt | hadoop jar loans.jar LoanCount /loans.txt /out | \
                  a = LOAD '/loans.txt' AS (who:chararray); | DUMP a; | SHOW TABLES; | stop-hbase.sh";
    assert_eq!((blocks(&loans).as_str(), missing(&loans)), (wanted, vec![(Kind::Class, "LoanCount")]));
    assert_has(&loans, "lab.md", &["\n## Step 1 {#", "by typing `create 'loans', 'l'` at the HBase prompt"]);
    assert_passes(&loans.files);
}

#[test]
fn a_build_that_is_glued_to_its_sentence_asks_for_its_file_and_its_class() {
    let handout = "Lab 1: Trams\n\nStep 1. Build\n\nNow load all of it (this needs the TramLoaderto work):>antupload - \
                   Then go on.\n\nStep 2. Make a table\n\nhbase shell\ncreate 'trams', 'line'\n";
    let bare = draft("a.txt", handout, &[]);
    assert_has(&bare, "lab.md", &["# Lab 1: Trams\n", "\n- Then go on.\n", "\n## Step 2. Make a table {#"]);
    assert_eq!(missing(&bare), [(Kind::File, "/home/student/build.xml"), (Kind::Class, "TramLoader")]);

    let build = r#"<project><target name="upload"><javac srcdir="src" destdir="."/></target></project>"#;
    let draft = draft("a.txt", handout, &[("x/build.xml", build), ("x/src/TramLoader.java", "class TramLoader {}")]);
    assert_whole(&draft);
    assert_has(&draft, "lab.md", &["```bash\nant upload\n```"]);
}

#[test]
fn what_an_earlier_step_has_done_already_gets_no_check() {
    let put = |value| format!("put 't', 'r', 'f:a', '{value}'\n\n");
    let handout = format!("Step 1\n\ncreate 't', 'f'\n{}Step 2\n\n{}Step 3\n\n{}", put(1), put(2), put(1));
    let draft = draft("a.txt", &handout, &[]);
    assert_eq!((draft.steps, draft.checks), (3, 3));
    assert_whole(&draft);
}
