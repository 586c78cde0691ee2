//! The manual's example pack, and what becomes of it after one edit.

use biglab_lab::{Error, Pack, self_test};

const MANUAL: &str = include_str!("../../../../docs/packs.md");

/// The example, with `from` replaced by `to` in whichever file has it.
fn edited(from: &str, to: &str) -> Result<Pack, Error> {
    let files = ["pack.toml", "pets/lab.md", "pets/lab.toml"].map(|path| {
        let (_, rest) = MANUAL.split_once(&format!("\n`{path}`\n\n")).unwrap();
        let (opening, rest) = rest.split_once('\n').unwrap();
        let fence = opening.trim_end_matches(char::is_alphabetic);
        (path, rest.split_once(&format!("{fence}\n")).unwrap().0.replacen(from, to, 1))
    });
    Pack::from_files(files.iter().map(|(path, text)| (*path, text.as_bytes())))
}

/// Everything that reading the pack and testing it finds.
fn faults(from: &str, to: &str) -> String {
    let errors = edited(from, to).map_or_else(|error| vec![error], |pack| self_test(&pack).failures);
    errors.iter().map(|error| format!("{error}\n")).collect()
}

#[track_caller]
fn check(from: &str, to: &str, start: &str) {
    let faults = faults(from, to);
    assert!(faults.starts_with(start), "{faults}");
}

#[test]
fn the_example_is_sound() {
    assert_eq!(faults("", ""), "");
}

#[test]
fn mistakes_in_toml_have_a_line() {
    check("format = 1", "format = 2\nseeds = true", "pack.toml:1: this biglab reads packs of format 1, not 2");
    check(r#"["pets"]"#, r#"["../pets"]"#, "pack.toml:5: `../pets` is not an id");
    check(r#"["pets"]"#, r#"["pets", "cats"]"#, "pack.toml:5: there is no file cats/lab.md");
    check("hints =", "hint =", "pets/lab.toml:5: unknown field `hint`");
    check("expect.cells", "expect.cell", "pets/lab.toml:10: unknown variant `cell`");
    check(r#""info:kind" ="#, r#""kind" ="#, "pets/lab.toml:10: `kind` is not a column");
    check(r#"id = "read""#, r#"id = "stored""#, "pets/lab.toml:13: the id `stored` is used twice");
    check("solution = \"get 'pets', 'rex'\"", "", "pets/lab.toml:13: a query needs a solution");
}

#[test]
fn mistakes_in_markdown_have_a_line() {
    check("{#add}", "", "pets/lab.md:5: a step's heading ends with its id");
    check("{#add}", "{#put}", "pets/lab.md:5: `put` is used twice, or lab.toml has no step");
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
