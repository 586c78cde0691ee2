//! Each fault of a data file is named, and the offered command mends it.

use crate::Terminal;
use tools::diagnose::{Diagnosis, Load, upload};

const CLEAN: &str = "1,Tromsø,7\n2,Oslo,8\n3,Bodø,9\n";

/// The copy that the hint for an upload offers.
fn mended(name: &str, bytes: &[u8], says: &str) -> String {
    let (mut terminal, path) = (Terminal::with_file(name, bytes), format!("/home/student/{name}"));
    let hint = upload(&terminal.system.disk, &path).unwrap_or_else(|| panic!("no hint for {says}"));
    assert!(hint.text.contains(says), "{hint:?}");
    assert_eq!(terminal.enter(&hint.fix.unwrap().input), "");
    assert_eq!(terminal.system.disk.read(&path).unwrap().to_vec(), bytes);
    let copy = terminal.enter("echo ~/*-clean*");
    assert_eq!(upload(&terminal.system.disk, copy.trim()), None);
    terminal.enter("cat *-clean*")
}

#[test]
fn each_fault_is_mended() {
    for (says, text) in [
        ("byte-order mark", format!("\u{feff}{CLEAN}")),
        ("Windows line ends", CLEAN.replace('\n', "\r\n")),
        ("old Mac", CLEAN.replace('\n', "\r")),
        ("header row", format!("id,town,n\n{CLEAN}")),
        ("title", format!("Towns of 2024,,\n\nid,town,n\n{CLEAN}")),
        ("empty rows", format!("\n{CLEAN},,\n")),
        ("quoted", CLEAN.replace("Oslo", "\"Oslo\"")),
        ("code block", format!("```csv\n{CLEAN}```\n")),
        ("two header rows", format!("id,town,n\n,,km\n{CLEAN}")),
        ("field too many", format!("id,town,n\n{CLEAN}").replace('\n', ",\n")),
        ("a space after", CLEAN.replace(',', ", ")),
        ("semicolons", CLEAN.replace(',', ";")),
    ] {
        assert_eq!(mended("my towns.csv", text.as_bytes(), says), CLEAN, "{says}");
    }
    assert_eq!(mended("t.csv", &CLEAN.chars().map(|c| c as u8).collect::<Vec<_>>(), "Latin-1"), CLEAN);
    assert_eq!(mended("t.tsv", CLEAN.replace(',', " ").as_bytes(), "spaces"), CLEAN.replace(',', "\t"));
}

#[test]
fn one_command_mends_all_that_a_spreadsheet_did() {
    let text = "\u{feff}id;name;price\r\n1;\"Tea; \"\"green\"\"\";1,5\r\n2;\"Two\nlines\";2,5\r\n3;;3\r\n;;\r\n";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(mended("t.csv", &bytes, "UTF-16"), "1\tTea; \"green\"\t1,5\n2\tTwo lines\t2,5\n3\t\t3\n");
}

#[test]
fn what_is_fine_gets_no_hint() {
    for (name, text) in [
        ("t.csv", CLEAN),
        ("t.txt", CLEAN),
        ("t.csv", "row1,Ada,Oslo\nrow2,Bo,Rome\n"),
        ("t.csv", ""),
        ("poem.txt", "Rain, again\r\nWind, again\r\n\r\nSnow, at last\r\n"),
        ("A.java", "int a;\r\nint b;\r\nint c;\r\n"),
        ("puts.txt", "put 't','1','f:a','x'\r\nput 't','2','f:a','y'\r\nput 't','3','f:a','z'\r\n"),
        ("run.sh", "echo a,b\necho 1,2\necho 3,4\n"),
    ] {
        let terminal = Terminal::with_file(name, text.as_bytes());
        assert_eq!(upload(&terminal.system.disk, &format!("/home/student/{name}")), None, "{text}");
    }
}

#[test]
fn a_load_says_what_it_expects() {
    let filter = |text: &str, separator| {
        let load = Load { separator, columns: &["HBASE_ROW_KEY", "f:town", "f:n"] };
        Diagnosis::of("data", &text.into(), Some(load)).and_then(|found| found.filter())
    };
    assert_eq!(filter(CLEAN, b','), None);
    assert_eq!(filter("1,Oslo\n2,Rome,5\n3,Bern\n", b','), None);
    assert_eq!(filter(CLEAN, b'\t').unwrap(), r"tr ',' '\t'");
    assert!(filter("1\tOslo\t7\n2 Rome 8\n3\tBern\t9\n", b'\t').unwrap().starts_with("sed"));
}

#[test]
fn a_script_from_windows_is_converted() {
    let mut terminal = Terminal::with_file("a.sh", b"\xef\xbb\xbfecho hi\r\n");
    terminal.enter(&upload(&terminal.system.disk, "/home/student/a.sh").unwrap().fix.unwrap().input);
    assert_eq!(terminal.enter("bash a.sh; ls -1"), "hi\na.sh\na.sh.orig\n");
}
