use crate::Terminal;

/// The one hint that the lines earn must say `says`, and offer `fix`.
fn check(lines: &str, says: &str, fix: Option<&str>) {
    let mut terminal = Terminal::new();
    terminal.enter(lines);
    let [hint] = &terminal.hints[..] else { panic!("{lines}: {:?}", terminal.hints) };
    assert!(hint.text.contains(says), "{lines}: {hint:?}");
    assert_eq!(hint.fix.as_ref().map(|fix| fix.input.as_str()), fix);
}

#[test]
fn a_wrong_name_is_mended() {
    check("echo Cats | Cat -n", "case-sensitive", Some("echo Cats | cat -n"));
    check("Sqoop version", "not supported", None);
    check("mkdri lab", "`mkdir`", Some("mkdir lab"));
    check("$ ls -l", "prompt", Some("ls -l"));
    check("name = 'Ada'", "no spaces", Some("name='Ada'"));
    check("export A = b", "no spaces", Some("export A=b"));
    check("PATH=/opt/bin; ls", "`PATH`", Some("export PATH=\"$PATH:/usr/bin:/bin\""));
    check("touch Sales.csv; cat sales.csv", "`Sales.csv`", None);
}

#[test]
fn an_hbase_command_is_sent_to_its_shell() {
    check("scan 'orders'", "HBase shell command", Some("hbase shell\nscan 'orders'"));
    check("scan ‘orders’", "HBase shell command", Some("hbase shell\nscan 'orders'"));
    check("LIST", "lower case", Some("hbase shell\nlist"));
    check("put('t', 'r')", "HBase shell command", Some("hbase shell\nput('t', 'r')"));
    check("hbase(main):001:0> list", "prompt", Some("hbase shell\nlist"));
}

#[test]
fn damage_from_copying_is_named() {
    check("“ls” -l", "curly quotes", Some("\"ls\" -l"));
    check("ls\u{a0}-l", "no-break space", Some("ls -l"));
    check("cat <your file>", "placeholder", None);
    check("cp <source> here", "placeholder", None);
}

#[test]
fn the_fix_for_a_script_makes_it_run() {
    for (script, command) in [(r"\r\necho ran\r\n", "bash s.sh"), (r"echo ran\n", "./s.sh"), (r"echo ran\n", "s.sh")] {
        let mut terminal = Terminal::new();
        terminal.enter(&format!("printf '{script}' > s.sh\n{command}"));
        let fix = terminal.hints.remove(0).fix.unwrap().input;
        assert!(terminal.enter(&format!("{fix}\nbash s.sh")).ends_with("ran\n"), "{fix}");
        assert_eq!(terminal.hints, []);
    }
}

#[test]
fn a_line_of_a_script_gets_no_fix() {
    check("bash -c Ls", "case-sensitive", None);
}

#[test]
fn correct_commands_get_no_hint() {
    let mut terminal = Terminal::new();
    terminal
        .enter("echo '“quoted” – text' > a.txt; cat <a.txt >b.txt; ls c.txt 2> /dev/null; command -v Ls; grep x a.txt");
    assert_eq!(terminal.hints, []);
}
