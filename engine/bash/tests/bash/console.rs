use crate::Terminal;

#[test]
fn the_prompt_shows_the_folder_or_an_unfinished_statement() {
    let mut terminal = Terminal::new();
    for (line, prompt) in [
        ("", "student@biglab:~$ "),
        ("mkdir lab; cd lab", "student@biglab:~/lab$ "),
        ("if true; then", "> "),
        ("cat <<END", "> "),
        ("fi", "> "),
        ("END", "> "),
        ("fi; cd \\", "> "),
        ("/tmp", "student@biglab:/tmp$ "),
        ("read -p 'Name: ' name", "Name: "),
    ] {
        terminal.enter(line);
        assert_eq!(terminal.prompt().as_deref(), Some(prompt), "after {line}");
    }
    assert_eq!(terminal.enter("Ada\necho $name"), "Ada\n");
}

#[test]
fn errors_do_not_end_the_shell() {
    let printed = Terminal::new().enter("echo )\necho $?\nset -u; echo $none; echo skipped\necho $?");
    assert_eq!(printed, "bash: syntax error near unexpected token `)'\n2\nbash: none: unbound variable\n1\n");
}

#[test]
fn stop_keeps_what_was_done_and_undoes_calls_and_redirections() {
    for endless in
        ["while :; do :; done", "for ((;;)) { :; }", "yes | wc", "x=$(sleep 9999d; yes)", "cat", "bash -c yes"]
    {
        let mut terminal = Terminal::new();
        terminal.enter(&format!("set -- outer; f() {{ local v=local; done=yes; cd /tmp; {endless}; }}"));
        terminal.start("v=temporary f inner > /dev/null 2>&1", 5);
        terminal.stop();
        assert_eq!(terminal.enter("echo $? $1 [$v] $done; pwd"), "130 outer [] yes\n/tmp\n", "{endless}");
    }
}

#[test]
fn stop_drops_an_unfinished_statement() {
    let mut terminal = Terminal::new();
    terminal.enter("echo 'open");
    terminal.stop();
    assert_eq!(terminal.enter("echo free"), "free\n");
}

#[test]
fn a_reload_keeps_the_shell_as_it_was() {
    let mut terminal = Terminal::new();
    terminal.enter("cd /tmp; export A=1; b=(x 'y z'); alias say='echo said'; set -o pipefail");
    terminal.enter("f() {\nsay $1; cat <<END\n$A\nEND\n}\n(exit 7)");
    terminal.reload();
    let printed = terminal.enter("echo $? ${b[1]}; pwd; f it; say so; bash -c 'echo $A$b'; false | true; echo $?");
    assert_eq!(printed, "7 y z\n/tmp\nsaid it\n1\nsaid so\n1\n1\n");
}

#[test]
fn a_reload_returns_to_the_inner_shell() {
    let mut terminal = Terminal::new();
    terminal.enter("v=outer; bash\nv=inner");
    terminal.reload();
    assert_eq!(terminal.enter("echo $v\nexit\necho $v"), "inner\nexit\nouter\n");
}

#[test]
fn only_a_change_alters_the_saved_state() {
    let mut terminal = Terminal::new();
    let mut state_after = |line| {
        terminal.enter(line);
        let memory = terminal.system.frames().remove(0).memory;
        (memory.state, memory.parts.unwrap())
    };
    let (before, after) = (state_after("w=1"), state_after("echo $RANDOM $SECONDS | cat; v=1 ls none; (v=2); w=1"));
    assert!(after.0 == before.0 && after.1.is_same(&before.1));
    assert!(!state_after("v=1").1.is_same(&before.1));
    assert!(state_after("unset v").1.count() == before.1.count() && state_after("alias a=b").0 != before.0);
}

#[test]
fn a_pipeline_reports_its_end_once() {
    let mut terminal = Terminal::new();
    terminal.enter("true; { echo a; echo b; } | cat");
    assert_eq!(terminal.commands.get(), 2);
}

#[test]
fn what_is_lacking_is_named() {
    for (line, thing) in [
        ("python3 job.py", "python3"),
        ("/opt/spark/bin/spark-shell", "spark-shell"),
        ("fg", "fg"),
        ("ls > >(cat)", "process substitution"),
        ("select a in b; do :; done", "select"),
        ("set -o posix", "posix"),
        ("tail -f log", "-f"),
        ("echo '#!/usr/bin/env python' > job; chmod +x job; ./job", "python"),
    ] {
        let printed = Terminal::new().enter(&format!("{line}\n[ $? != 0 ] && echo failed"));
        assert!(printed.ends_with(&format!("{thing}: not supported in biglab\nfailed\n")), "{printed}");
    }
}

#[test]
fn ls_lays_names_out_for_a_terminal() {
    let mut terminal = Terminal::new();
    terminal.enter("mkdir in; touch orders.csv products.csv sales.csv 'a b'; seq 1000 > n");
    assert_eq!(terminal.enter("ls"), "'a b'   n            products.csv\n in     orders.csv   sales.csv\n");
    assert_eq!(
        terminal.enter("ls -lhd in n"),
        "drwxr-xr-x 2 student student 4.0K Nov 14 22:13 in\n-rw-r--r-- 1 student student 3.9K Nov 14 22:13 n\n"
    );
    assert_eq!(terminal.enter("clear"), "\x1b[H\x1b[2J");
}

#[test]
fn completes_commands_and_paths() {
    let mut terminal = Terminal::new();
    terminal.enter("mkdir data; touch data/sales.csv data/.swap 'day one.txt'");
    for (line, typed, candidates) in [
        ("ec", "ec", &["echo"][..]),
        ("ls | hea", "hea", &["head"]),
        ("pyth", "pyth", &[]),
        ("hbase s", "s", &["shell"]),
        ("cat da", "da", &["data/", "day\\ one.txt"]),
        ("cd da", "da", &["data/"]),
        ("wc <~/data/", "~/data/", &["~/data/sales.csv"]),
        ("cat 'day o", "'day o", &["'day one.txt'"]),
        ("cat day\\ ", "day\\ ", &["day\\ one.txt"]),
    ] {
        let completions = biglab_bash::complete(&terminal.system, process::HOME, line);
        assert_eq!(completions.typed, typed);
        assert_eq!(completions.candidates, candidates, "{line}");
    }
}
