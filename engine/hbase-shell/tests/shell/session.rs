use crate::{PETS, Screen, Terminal};
use process::{Query, State};

#[test]
fn every_command_has_an_example_that_runs_or_says_that_it_is_missing() {
    let mut helper = Terminal::new(PETS);
    for name in biglab_hbase_shell::command_names() {
        let help = helper.enter(&format!("help '{name}'"));
        if !help.errors.is_empty() {
            assert!(helper.enter(name).errors.contains(&format!("{name} is not supported in biglab")), "{name}");
            continue;
        }
        let example: Vec<_> = help.plain.lines().filter_map(|line| line.strip_prefix("  hbase> ")).collect();
        assert!(!example.is_empty(), "{name}");
        let screen = Terminal::new(PETS).enter(&example.join("\n"));
        assert!(screen.errors.is_empty() && screen.hints.is_empty(), "{name}: {screen:?}");
    }
}

#[test]
fn a_terminal_gets_columns() {
    let mut terminal = Terminal::new("create 't', 'f'");
    terminal.enter("put 't', 'a-row-key-that-is-too-long-for-its-column', 'f:a', 'long value ' * 3, 1");
    let expected = "\
ROW                        COLUMN+CELL
 a-row-key-that-is-too-lon column=f:a, timestamp=1970-01-01T00:00:00.001, value=long value long valu
 g-for-its-column          e long value \n1 row(s)
";
    let screen = terminal.enter("scan 't'");
    assert_eq!((&*screen.plain, &*screen.muted), (expected, "Took 0.0000 seconds\n"));
}

#[test]
fn the_prompt_shows_what_is_unfinished() {
    let mut terminal = Terminal::new("");
    let prompts = ["[1,", "'a", "b']"].map(|line| {
        terminal.enter(line);
        terminal.prompt()
    });
    assert_eq!(prompts, ["hbase:002:1* ", "hbase:003:1' ", "hbase:004:0> "]);
}

#[test]
fn a_resumed_shell_has_its_variables_and_no_banner() {
    let mut terminal = Terminal::new(PETS);
    terminal.enter("t = get_table 'pets'\nf = org.apache.hadoop.hbase.filter.PrefixFilter.new(Bytes.toBytes('cat'))");
    let memory = terminal.system.frames().remove(0).memory;
    assert_eq!(terminal.start(Some(memory.clone())).muted, "");
    assert_eq!(terminal.prompt(), "hbase:005:0> ");
    assert_eq!(terminal.enter("t.count FILTER => f").plain, "1 row(s)\n=> 1\n");
    assert_eq!(terminal.system.frames()[0].memory.state, memory.state, "a query is no step of Undo");
}

#[test]
fn stop_ends_a_loop_and_keeps_its_writes() {
    let mut terminal = Terminal::new(PETS);
    terminal.system.console.answer(Some("loop { incr 'pets', 'cat1', 'info:n' }".into()));
    assert_eq!(terminal.scheduler.step(), State::Running);
    terminal.scheduler.interrupt();
    terminal.settle(&mut Screen::default());
    assert!(terminal.enter("get_counter 'pets', 'cat1', 'info:n'").plain.starts_with("COUNTER VALUE = "));
}

#[test]
fn only_y_confirms() {
    let mut terminal = Terminal::new("create 'a1', 'f'\ncreate 'a2', 'f'\ndisable 'a1'");
    assert_eq!(terminal.enter("drop_all 'a.'\nn").plain, "a1\na2\n\nDrop the above 2 tables (y/n)?\n");
    let dropped = terminal.enter("drop_all 'a.'\ny").plain;
    assert!(dropped.ends_with("1 tables successfully dropped\n1 tables not dropped due to an exception: a2\n"));
}

#[test]
fn queries_report_their_results() {
    let mut terminal = Terminal::new(PETS);
    terminal.enter("get 'pets', 'cat1'\nscan 'default:pets', STARTROW => 'd'\ncount 'pets'\nscan 'none'");
    let answers = terminal.system.take_answers();
    let summary: Vec<_> = answers.iter().map(|it| (it.query, &*it.table, it.rows, it.cells.len())).collect();
    assert_eq!(summary, [(Query::Get, "pets", 1, 1), (Query::Scan, "pets", 0, 0), (Query::Count, "pets", 1, 0)]);
}

#[test]
fn missing_java_is_named_and_the_shell_goes_on() {
    let mut terminal = Terminal::new("");
    for (line, name) in
        [("import java.util.UUID", "class java.util.UUID"), ("ServerName.valueOf('t')", "method valueOf")]
    {
        let errors = terminal.enter(line).errors;
        assert!(errors.contains(name) && errors.contains("not supported in biglab"), "{errors}");
    }
    assert_eq!(terminal.prompt(), "hbase:003:0> ");
}

#[test]
fn huge_arguments_are_refused() {
    let errors = Terminal::new(PETS).enter("scan 'pets', COLUMNS => [['info'] * 50_000] * 50_000").errors;
    assert!(errors.contains("more than 100000 items"), "{errors}");
}

#[test]
fn odd_arguments_never_end_the_shell() {
    let odd =
        ["nil", "-1", "''", "'pets'", "'info:'", "[[]]", "{}", "{NAME => 1, LIMIT => 2**62, FILTER => []}", "1e300"];
    let mut terminal = Terminal::new(PETS);
    for name in biglab_hbase_shell::command_names().filter(|name| !name.contains("_all") && !name.contains("snapshots"))
    {
        for value in odd {
            for before in ["", "'pets', ", "'pets', 'cat1', ", "'pets', 'cat1', 'info:name', "] {
                let line = format!("{name}({before}{value})");
                terminal.enter(&line);
                assert!(terminal.prompt().ends_with(":0> "), "{line}");
            }
        }
        terminal.enter(&format!("enable 'pets'\n{PETS}"));
    }
}
