//! What Pig and Hive share: fixes at their prompts, and limits.

use super::{Entry, State, Student};

const PIG: &str = "pig\nn = LOAD 'n' AS (i:int); g = GROUP n ALL;";
const HIVE: &str = "hive";
const BEELINE: &str = "beeline -u jdbc:hive2://localhost";

/// At a prompt, with the numbers up to `count` in the file and the table `n`.
fn at(prompt: &str, count: u32) -> Student {
    let mut student = Student::new();
    student.run(&format!("seq {count} > n; hadoop fs -put n; echo \"create 't', 'f'\" | hbase shell"));
    student.run("hive -e \"CREATE TABLE n (i INT); LOAD DATA LOCAL INPATH 'n' INTO TABLE n\"");
    student.run(prompt);
    student
}

fn fixes(student: &mut Student, text: &str) -> Vec<String> {
    student.sandbox.input(text, 0);
    let (mut fixes, mut state) = (Vec::new(), State::Running);
    while state == State::Running {
        state = student.sandbox.step();
        for entry in student.sandbox.take_output() {
            if let Entry::Hint(hint) = entry {
                fixes.extend(hint.fix.map(|fix| fix.input));
            }
        }
    }
    fixes
}

#[test]
fn a_fix_that_is_bash_works_at_the_prompt() {
    let table = "x = LOAD 't' USING org.apache.pig.backend.hadoop.hbase.HBaseStorage('f:a'); DUMP x";
    for (prompt, damage, statement) in [
        (PIG, "sh stop-yarn.sh", "DUMP g"),
        (PIG, "sh stop-dfs.sh", "DUMP n"),
        (PIG, "sh stop-hbase.sh", table),
        (PIG, "rm n", "DUMP n"),
        (PIG, "", "fs -put n deep/er/n"),
        (HIVE, "!stop-yarn.sh;", "SELECT count(*) FROM n;"),
        (HIVE, "", "dfs -put n deep/er/n;"),
        (BEELINE, "!sh stop-dfs.sh", "SELECT * FROM n;"),
    ] {
        let mut student = at(prompt, 3);
        student.run(damage);
        let (prompt, offered) = (student.prompt(), fixes(&mut student, statement));
        assert_eq!(offered.len(), 1, "{statement}");
        student.run(&offered[0]);
        assert_eq!(student.prompt(), prompt);
        let again = fixes(&mut student, statement);
        assert!(!again.contains(&offered[0]), "{statement}: {again:?}");
    }
}

#[test]
fn growth_without_end_is_refused() {
    let steps = |step: &str, count| format!("n = LOAD 'n'; {} DUMP n", step.repeat(count));
    for (prompt, script) in [
        (PIG, steps("n = DISTINCT n;", 60)),
        (PIG, steps("n = FOREACH n GENERATE FLATTEN(STRSPLIT('a', 'b')), ((((($1, 0), 0), 0), 0), 0);", 30)),
        (HIVE, format!("SELECT * FROM {}n{};", "(SELECT struct(i, i, i) i FROM ".repeat(20), ") x".repeat(20))),
        (HIVE, "SELECT translate(space(99999), space(99999), '');".into()),
    ] {
        assert!(at(prompt, 1).run(&script).contains("not supported in biglab"), "{script:.60}");
    }
}

#[test]
fn work_on_few_rows_pauses_too() {
    for (prompt, script) in [
        (PIG, "x = FOREACH g GENERATE FLATTEN(n), n; y = FILTER x BY SUM($1) < 0; DUMP y"),
        (HIVE, "SELECT sum(length(space(50000 + i))) FROM n;"),
        (HIVE, "SELECT count(*) FROM n WHERE i RLIKE '(a+)+\\\\1';"),
    ] {
        let mut student = at(prompt, 1500);
        student.sandbox.input(script, 0);
        for _ in 0..60 {
            assert_eq!(student.sandbox.step(), State::Running, "{script}");
            student.sandbox.take_output();
        }
        student.sandbox.stop();
        student.settle();
        assert!(student.prompt().starts_with(['g', 'h']));
    }
}

#[test]
fn a_damaged_statement_leaves_the_prompt_working() {
    let pig = "x = FOREACH g { s = ORDER n BY i DESC ; t = LIMIT s 2 ; GENERATE FLATTEN ( t ) , SUM ( n . i ) / 2 , \
               TOP ( 1 , 0 , n ) , SUBSTRING ( 'abc' , 1 , 2 ) ; } ; y = JOIN x BY $0 LEFT , n BY i ; DUMP y";
    let hive = "SELECT a . i , lag ( v , 1 ) OVER ( ORDER BY v ) , substr ( 'abc' , 1 , 2 ) , sum ( v / 2.5 ) FROM n a \
                LEFT JOIN ( SELECT explode ( array ( 1 , 2 ) ) v ) b ON i = v GROUP BY a . i , v WITH ROLLUP LIMIT 3 ;";
    let mut seed = 6_u32;
    let mut next = |bound: usize| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 16) as usize % bound
    };
    for (prompt, script, check, answer) in [(PIG, pig, "DESCRIBE n", "n: {i: int}"), (HIVE, hive, "SELECT 6*7;", "42")]
    {
        let (mut student, words) = (at(prompt, 3), Vec::from_iter(script.split_whitespace()));
        for _ in 0..150 {
            let (mut damaged, other) = (words.clone(), words[next(words.len())]);
            damaged[next(words.len())] = ["", other, "null", "-2147483647", "0", "*"][next(6)];
            student.run(&damaged.join(" "));
            // It may be waiting for the statement's end.
            student.sandbox.stop();
            student.settle();
            assert!(student.run(check).contains(answer), "{damaged:?}");
        }
    }
}
