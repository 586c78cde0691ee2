//! The manual's example pack, and what becomes of it after one edit.

use biglab_lab::{Files, Pack};

use crate::student::{self, lab_files};

const MANUAL: &str = include_str!("../../../../docs/packs.md");

/// The example, with `from` replaced by `to` in whichever file has it.
fn edited(from: &str, to: &str) -> Files {
    let files = ["pack.toml", "pets/lab.md", "pets/lab.toml"].map(|path| {
        let (_, rest) = MANUAL.split_once(&format!("\n`{path}`\n\n")).unwrap();
        let (opening, rest) = rest.split_once('\n').unwrap();
        let fence = opening.trim_end_matches(char::is_alphabetic);
        (path, rest.split_once(&format!("{fence}\n")).unwrap().0.replacen(from, to, 1))
    });
    files.into_iter().map(|(path, text)| (path.into(), text.into())).collect()
}

#[track_caller]
fn check(from: &str, to: &str, start: &str) {
    let faults = student::faults(edited(from, to), 1);
    assert!(faults.starts_with(start), "{faults}");
}

#[test]
fn the_example_is_sound() {
    student::assert_sound(edited("", ""), 1);
}

#[test]
fn mistakes_in_toml_have_a_line() {
    check("format = 2", "format = 3\nseeds = true", "pack.toml:1: this biglab reads packs up to format 2, not 3");
    check(r#"["pets"]"#, r#"["../pets"]"#, "pack.toml:5: `../pets` is not an id");
    check(r#"["pets"]"#, r#"["pets", "cats"]"#, "pack.toml:5: there is no file cats/lab.md");
    check("hints =", "hint =", "pets/lab.toml:5: unknown field `hint`");
    check("expect.cells", "expect.cell", "pets/lab.toml:10: unknown variant `cell`");
    check(r#""info:kind" ="#, r#""kind" ="#, "pets/lab.toml:10: `kind` is not a column");
    check(r#"id = "read""#, r#"id = "stored""#, "pets/lab.toml:13: the id `stored` is used twice");
    check(
        "solution = \"get 'pets', 'rex'\"",
        "",
        "pets/lab.toml:13: a query, an output, a program or an answer needs a solution",
    );
}

#[test]
fn mistakes_in_markdown_have_a_line() {
    check("{#add}", "", "pets/lab.md:5: a step's heading ends with its id");
    check("{#add}", "{#put}", "pets/lab.toml:4: lab.md has no heading for this step");
    check("**Your task.**", "[Look](view:regions)", "pets/lab.md:11: the views are cluster, table, row-keys");
    check("hbase stored", "hbase store", "pets/lab.md:7: this step has no check `store`");
    check("**Your task.**", "<script>alert(1)</script>", "pets/lab.md:11: HTML is not supported");
    check("**Your task.**", "![](https://example.com/a.png)", "pets/lab.md:11: an image is not supported");
    check("**Your task.**", "[Run](javascript:alert(1))", "pets/lab.md:11: a link starts with https://");
    check("**Your task.**", &"> ".repeat(50_000), "pets/lab.md:11: a quotation is not supported");
}

#[test]
fn the_self_test_finds_where_task_and_check_disagree() {
    check(r#"= "dog""#, r#"= "Dog""#, "pets/lab.toml:8: `put 'pets', 'rex', 'info:kind', 'dog'` does not meet");
    check("LIMIT => 1", "LIMIT => 2", "pets/lab.toml:13: `scan 'pets', {LIMIT => 2}` does not meet");
    check("'tom', 'info:kind', 'cat'", "'rex', 'info:kind', 'dog'", "pets/lab.toml:8: the check is met before");
    check("; put 'pets', 'tom', 'info:kind', 'cat'", "", "pets/lab.toml:13: `scan 'pets'` is listed as a mistake");
    check("get 'pets', 'rex'", "get 'pets', 'max'", "pets/lab.toml:13:");
}

#[test]
fn a_command_in_the_prose_must_run_unless_it_is_meant_to_fail() {
    check("---", "```hbase\nscan 'cats'\n```", "pets/lab.md:13: `scan 'cats'` fails: ");
    check("---", "```hbase !\nlist\n```", "pets/lab.md:13: `list` is marked with !, but does not fail");
    check("'pets', 'info';", "'pets';", "pets/lab.toml:1: the set-up fails: ");
    student::assert_sound(edited("---", "```bash\nmkdir a\n```\n```bash\nrmdir a\n```\n```bash !\nrmdir a\n```"), 1);
}

#[test]
fn mistakes_in_data_have_a_line() {
    let cases = [
        ("[variables]\na = { pick = [] }", "2: a draw needs something"),
        ("[variables]\na = { range = [9, 1] }", "2: these numbers must lie"),
        ("[variables]\na = { date = ['2026-02-30', '2026-03-01'] }", "2: write two days"),
        ("[variables]\na = { pick = [\"O'Hara\"] }", "2: a variable holds"),
        ("prefill = '{{b}}'\n[variables]\na = { sequence = 1 }", "1: there is no variable or column `b`"),
        ("[[file]]\npath = 'x'\nrows = 999999\nline = 'x'", "2: these numbers must lie"),
        ("[[file]]\npath = 'x'\nfrom = 'x.csv'", "2: there is no file lab/x.csv"),
        ("[[file]]\npath = 'x'\nfrom = '../../lab/lab.md'", "2: `../../lab/lab.md` is not inside the pack"),
        ("[[file]]\npath = 'x'\nfrom = '../private/x'", "2: `../private/x` is private"),
        ("[machine]\nuser = 'a; rm x'", "2: `a; rm x` is not a user's name"),
        ("setup = { replace = ['a'] }", "1: `replace` lists pairs"),
    ];
    for (toml, fault) in cases {
        let faults = student::faults(lab_files(&format!("{toml}\n[[step]]\nid = \"a\"")), 1);
        assert!(faults.starts_with(&format!("lab/lab.toml:{fault}")), "{toml}: {faults}");
    }
}

#[test]
fn what_was_meant_to_be_private_is_not_published() {
    for path in ["pets/private/lab.toml", "Private/pets/lab.toml", "private/cats/lab.toml"] {
        let mut files = edited("", "");
        files.insert(path.into(), Vec::new());
        assert_eq!(Pack::read(files).unwrap_err().place.unwrap().file, path);
    }
}
