//! Past a limit, a command is refused, and the workspace is as it was.

use crate::Student;

/// Runs each line of bash, which must show its text.
fn refused(cases: &[(String, &str)]) {
    // Unoptimised code needs many times the stack. A browser test tries the real one.
    let thread = std::thread::Builder::new().stack_size(32 << 20);
    std::thread::scope(|scope| drop(thread.spawn_scoped(scope, || run_all(cases)).unwrap()));
}

fn run_all(cases: &[(String, &str)]) {
    let mut student = Student::new();
    student.run("echo kept > note");
    for (script, expected) in cases {
        student.sandbox.disk().write("/tmp/script", script.as_str().into()).unwrap();
        let outcome = student.sandbox.run_script("bash /tmp/script 2>&1 | cut -c -600 | tail -n 20", 20_000_000);
        assert!(outcome.stdout.contains(expected), "{script:.80}: {}", outcome.stdout);
    }
    student.reload();
    assert_eq!(student.run("cat note"), "kept\n");
}

fn java(members: &str) -> String {
    format!("cat > A.java <<'END'\nclass A {{ {members} }}\nEND\njavac A.java")
}

fn shell(ruby: &str) -> String {
    format!("hbase shell -n > out <<'END'\n{ruby}\nEND\ngrep biglab out")
}

#[test]
fn deep_nesting_is_refused_in_every_language() {
    let nest = |open: &str, middle: &str, close: &str| [&open.repeat(2000), middle, &close.repeat(2000)].concat();
    let (brackets, sum) = (nest("(", "1", ")"), nest("1+", "1", ""));
    let chain: String = (0..2000).map(|number| format!("T{number} extends T{}, ", number + 1)).collect();
    let pig = |expression| format!("pig -x local -e \"a = load 'note'; b = foreach a generate {expression};\"");
    refused(&[
        (nest("{ ", ":", "; }"), "nested this deeply"),
        (format!("echo {}", nest("{a,", "b", "}")), "a brace expansion of this size"),
        ("f() { f; }; f".into(), "nested this deeply"),
        (format!("awk 'BEGIN {{ print {brackets} }}'"), "nesting this deep"),
        (format!("sed -E 's/{brackets}//' note"), "too deeply nested"),
        (shell(&brackets), "this deep"),
        (shell(&sum), "this deep"),
        (shell(&format!("create 't', 'f'; scan 't', FILTER => '{}'", nest("(", "KeyOnlyFilter()", ")"))), "this deep"),
        (java(&format!("int n = {brackets};")), "nested or chained this deeply"),
        (java(&format!("int n = {sum};")), "nested or chained this deeply"),
        (java(&format!("<{chain}T2000> void f(T0 t) {{ t.toString(); }}")), "so many type parameters"),
        (pig(&brackets), "nested too deeply"),
        (pig(&sum), "nested too deeply"),
        (format!("hive -e 'select {brackets}'"), "nested so deeply"),
        (format!("hive -e 'select {sum}'"), "nested so deeply"),
    ]);
}

#[test]
fn what_grows_without_end_is_refused() {
    refused(&[
        ("touch $(printf %0256d 1)".into(), "File name too long"),
        ("mv note $(printf %0256d 1)".into(), "File name too long"),
        ("truncate -s 200M line; sed p line".into(), "more than 64 MB"),
        ("awk 'BEGIN { s = sprintf(\"%1000000s\", 1); while (1) a[i++] = s i }'".into(), "512 MB of variables"),
        (
            shell("create 't', *(1..99).map { |n| \"f#{n}\" }, {NUMREGIONS => 999, SPLITALGO => 'UniformSplit'}"),
            "regions times families",
        ),
        (shell("create 't', 'f', {NUMREGIONS => 5000, SPLITALGO => 'UniformSplit'}"), "more than 4096 regions"),
        (format!("echo {}b | grep -E '^(a*)*\\1$'", "a".repeat(40)), "backtracking"),
        (format!("echo {}", "{a}".repeat(1100) + "{a,b}"), "a brace expansion of this size"),
        (format!("mkdir -p {}", "a/".repeat(70)), "File name too long"),
        ("s=$(printf %01000000d 1); while :; do a[i++]=$s; done".into(), "96 MB of variables"),
        ("awk 'function f() { f() } BEGIN { f() }'".into(), "100000 calls"),
        ("awk 'BEGIN { $2000000 = 1 }'".into(), "1000000 fields"),
        (shell("def f; f; end; f").replace("grep biglab", "cat"), "too deep"),
        (format!("hive -e \"select '{}'\"", "x".repeat(1 << 20)), "1 MB"),
        (java(&" ".repeat(1 << 20)), "1 MB of source"),
        ("seq -f 'class C%g {}' 1001 > C.java; javac C.java".into(), "1,000 top-level classes"),
        (
            shell("create 'w', 'f'; v = 'x' * 9_000_000; 15.times { |i| put 'w', 'r', \"f:#{i}\", v }; get 'w', 'r'"),
            "128 MB of one row",
        ),
    ]);
}

#[test]
fn a_long_statement_is_not_read_again_for_each_line() {
    let mut student = Student::new();
    let statements = [
        ("bash", "f() {", "x=${y}", "}; echo done"),
        ("hbase shell -n", "[", "1,", "]; puts 'do' + 'ne'"),
        ("hive -S", "select concat('do', 'ne') where 1 in (", "1,", "1);"),
    ];
    for (program, first, middle, last) in statements {
        let text = format!("{first}\n{}{last}\n", format!("{middle:80}\n").repeat(1000));
        student.sandbox.disk().write("/tmp/long", text.as_str().into()).unwrap();
        let outcome = student.sandbox.run_script(&format!("{program} < /tmp/long"), 400_000);
        assert!(outcome.code == Some(0) && outcome.stdout.contains("done"), "{program}");
    }
}

#[test]
fn one_undo_frees_what_a_runaway_writer_took() {
    let mut student = Student::with_a_table();
    student.run("exit\nseq 200000 > lines");
    student.save();
    let before = student.sandbox.disk().room();
    assert!(student.run("while cat lines >> all; do :; done").contains("No space left"));
    student.sandbox.commit();
    student.undo();
    student.sandbox.commit();
    assert_eq!(student.sandbox.disk().room(), before);
    assert!(student.sandbox.stored_bytes() < base::limits::UNDO_BYTES);
}

#[test]
fn a_disk_holds_only_so_many_files() {
    let mut student = Student::new();
    let disk = student.sandbox.disk();
    let twice = |half: fs::Node, _| fs::Node::folder(disk.new_meta(), [("a", half.clone()), ("b", half)]);
    let tree = (0..16).fold(fs::Node::file(disk.new_meta(), "".into()), twice);
    disk.link("/tmp/first", tree.clone()).unwrap();
    assert_eq!(disk.link("/tmp/second", tree), Err(fs::Error::Full));
    assert_eq!(student.run("mv /tmp/first /tmp/moved; touch one; ls one"), "one\n");
}
