//! The `biglab` command, and the labs in `cases/`, whose `expected.txt` is what the real stack printed.

mod class;
mod packs;

use regex::Regex;
use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Output, Stdio},
    sync::LazyLock,
};
use walkdir::WalkDir;

fn biglab(folder: &Path, args: &[&str], stdin: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_biglab"));
    command.current_dir(folder).args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(stdin.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

/// Takes out what differs from run to run, as the recordings do, and the shell's echo of its input.
fn masked(text: &[u8]) -> String {
    static MASKS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
        let masks = [
            (r"Took [\d.]+ seconds *\n?", ""),
            (r#"^(HBase Shell|Use "(help|exit)" to .*|For Reference, please .*|Version 2\.4\..*)\n"#, ""),
            (r#"^hbase(:\d+:\d+)?[>*"']( .*)?(\n|\z)"#, ""),
            (r"^(\s+at \S+\(.*\)|\s+\.\.\. \d+ more| +\d+: from .*)\n", ""),
            (r"timestamp=20[2-9]\d-\d\d-\d\dT[\d:.]+", "timestamp=<now>"),
            (r"^([d-][rwxtT-]{9} .*?) \d{4}-\d\d-\d\d \d\d:\d\d ", "$1 <now> "),
            (r"\b\d{4}-\d\d-\d\d \d\d:\d\d:\d\d,\d{3}( +(\[\w+\] )?(INFO|WARN|ERROR))", "<now>$1"),
            (r"\b[\w.-]+,\d{4,5},1[7-9]\d{11}\b", "<server>"),
            (r",1[7-9]\d{11}\.[0-9a-f]{32}\.", ",<region>"),
            (r"/[0-9a-f]{32}\b", "/<id>"),
            (r":0x[0-9a-f]{4,16}([> ])", ":0x<address>$1"),
            (r"\b(job|attempt|task|application)_(local\d+|\d{13})_\d+", "${1}_<id>"),
            (r" +$", ""),
        ];
        masks.map(|(pattern, mask)| (Regex::new(&format!("(?m){pattern}")).unwrap(), mask)).into()
    });
    let text = String::from_utf8_lossy(text).into_owned();
    MASKS.iter().fold(text, |text, (pattern, mask)| pattern.replace_all(&text, *mask).into()).trim_end().into()
}

/// Runs every case, or those whose path contains `$CASE`.
fn check_cases(flags: &[&str]) {
    let only = std::env::var("CASE").unwrap_or_default();
    let scripts = WalkDir::new("tests/cases").sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let scripts: Vec<_> =
        scripts.filter(|path| path.ends_with("run.sh") && path.to_string_lossy().contains(&only)).collect();
    assert!(!scripts.is_empty());
    let mut failures = String::new();
    for case in scripts.iter().map(|script| script.parent().unwrap()) {
        // The recordings were made in a copy of the folder without `expected.txt`.
        let home = tempfile::tempdir().unwrap();
        for entry in WalkDir::new(case).min_depth(1).into_iter().map(Result::unwrap) {
            let copy = home.path().join(entry.path().strip_prefix(case).unwrap());
            if entry.file_type().is_dir() {
                fs::create_dir(copy).unwrap();
            } else if entry.file_name() != "expected.txt" {
                fs::write(copy, fs::read(entry.path()).unwrap()).unwrap();
            }
        }
        let recorded_with = ["run", "--set", "mapreduce.framework.name=local", "--set", "dfs.replication=1"];
        let ours = masked(&biglab(home.path(), &[&recorded_with, flags, &["run.sh"]].concat(), "").stdout);
        let real = masked(&fs::read(case.join("expected.txt")).unwrap());
        if ours != real {
            let diff = similar_asserts::SimpleDiff::from_str(&real, &ours, "real stack", "biglab");
            failures += &format!("{}\n{diff}\n", case.display());
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn recorded_cases_print_what_the_real_stack_printed() {
    check_cases(&[]);
}

#[test]
fn reopening_after_every_command_changes_no_output() {
    check_cases(&["--reopen"]);
}

#[test]
fn run_sees_the_folder_and_standard_input_and_changes_no_real_file() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("note"), "from a file\n").unwrap();
    fs::write(home.path().join("lab.sh"), "cat note -; rm note; echo $1 > new; cat new; sacn; exit 3").unwrap();
    let output = biglab(home.path(), &["run", "lab.sh", "-x"], "typed\n");
    assert_eq!(String::from_utf8_lossy(&output.stdout), "from a file\ntyped\n-x\n");
    assert!(String::from_utf8_lossy(&output.stderr).contains("sacn: command not found"));
    assert_eq!(output.status.code(), Some(3));
    assert!(home.path().join("note").exists() && !home.path().join("new").exists());
}

#[test]
fn a_missing_script_is_named() {
    let output = biglab(tempfile::tempdir().unwrap().path(), &["run", "lost.sh"], "");
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("biglab: cannot read lost.sh"));
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn pack_check_names_the_file_and_line_of_a_mistake() {
    let pack = tempfile::tempdir().unwrap();
    fs::write(pack.path().join("pack.toml"), "# Mine\nformat = 99\n").unwrap();
    let output = biglab(pack.path(), &["pack", "check", "."], "");
    assert!(String::from_utf8_lossy(&output.stdout).contains("pack.toml:2: "));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn work_goes_on_from_a_file_and_a_bad_file_touches_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (|name| folder.path().join(name), |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned());
    let run = |flags: &[&str], script: &str| {
        fs::write(path("run.sh"), script).unwrap();
        biglab(folder.path(), &[&["run"], flags, &["run.sh"]].concat(), "")
    };
    fs::write(path("note"), "real\n").unwrap();
    let first = run(&["--save", "w.biglab"], "echo edited > note; hdfs dfs -put note; exit 3");
    assert_eq!(first.status.code(), Some(3));
    let second = run(&["--open", "w.biglab", "--save", "w.biglab"], "ls; cat note; hdfs dfs -cp note copy");
    assert_eq!(text(&second.stdout), "note\nrun.sh\nedited\n");
    assert!(text(&second.stderr).contains("its own version of note"));
    let third = biglab(folder.path(), &["shell", "--open", "w.biglab"], "hdfs dfs -cat copy\n");
    assert_eq!(text(&third.stdout), "edited\n");

    let saved = fs::read(path("w.biglab")).unwrap();
    fs::write(path("cut.biglab"), &saved[..saved.len() - 1]).unwrap();
    for (flags, cause) in [
        (&["--open", "cut.biglab", "--save", "w.biglab"][..], "cut short"),
        (&["--open", "note"], "not a biglab workspace file"),
        (&["--open", "w.biglab", "--workspace", "other"], "it holds: sandbox"),
        (&["--save", "note"], "not a workspace file"),
        (&["--save", "missing/w.biglab"], "cannot save"),
    ] {
        let refused = run(flags, "echo ran");
        assert!(refused.stdout.is_empty() && text(&refused.stderr).contains(cause), "{refused:?}");
    }
    assert_eq!((fs::read(path("w.biglab")).unwrap(), fs::read(path("note")).unwrap()), (saved, b"real\n".into()));
}

#[test]
fn a_report_is_replayed_in_its_workspace() {
    use sandbox::archive::{CAUSE, REPLAY, Writer};
    let mut sandbox = sandbox::Sandbox::new(Default::default());
    sandbox.run_script("echo before > note", u64::MAX);
    sandbox.input("sleep 60\ncat note", 0);
    let mut report = Vec::new();
    let mut sink = |bytes: &[u8]| report.extend(bytes);
    let mut writer = Writer::new(&mut sink);
    writer.shelved(CAUSE, b"a trap");
    writer.shelved(REPLAY, &sandbox.take_replay());
    writer.workspace(&sandbox.export(sandbox::Undo::Drop));
    writer.finish();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("report.biglab"), report).unwrap();
    let replayed = biglab(folder.path(), &["replay", "report.biglab"], "");
    assert_eq!(replayed.stdout, b"before\n");
    assert!(String::from_utf8_lossy(&replayed.stderr).contains("$ cat note\n"));
}
