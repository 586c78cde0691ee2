//! Grunt at the console.

use super::{Entry, State, Student};
use std::collections::BTreeMap;

const TABLE: &str = "org.apache.pig.backend.hadoop.hbase.HBaseStorage";

fn at_grunt() -> Student {
    let mut student = Student::new();
    student.run("echo \"create 't', 'f'\" | hbase shell; printf 'wren,3\\nrook,x\\n' > b.csv; pig -x local");
    student.run("b = LOAD 'b.csv' USING PigStorage(',')\n  AS (bird:chararray, seen:int);");
    student
}

fn hints(student: &mut Student, text: &str) -> String {
    student.sandbox.input(text, 0);
    let (mut hints, mut state) = (String::new(), State::Running);
    while state == State::Running {
        state = student.sandbox.step();
        for entry in student.sandbox.take_output() {
            if let Entry::Hint(hint) = entry {
                hints += &hint.text;
            }
        }
    }
    hints
}

#[test]
fn aliases_outlive_a_reload_and_follow_undo() {
    let mut student = at_grunt();
    student.run("%declare LEAST 2\nSTORE b INTO 'out';\nb = FILTER b BY seen > $LEAST;");
    student.reload();
    assert_eq!(student.prompt(), "grunt> ");
    assert!(student.run("DUMP b").ends_with("(wren,3)\n"));
    assert_eq!(student.sandbox.complete("c = ORDER b BY bir").candidates, ["bird"]);
    student.run("b = FILTER b BY seen > $LEAST * 2;");
    assert!(!student.run("DUMP b").contains("(wren,3)"));
    student.undo();
    assert!(student.run("DUMP b").ends_with("(wren,3)\n"));
}

#[test]
fn a_pitfall_gets_a_hint_and_its_mend_gets_none() {
    let mut student = at_grunt();
    student.run(
        "STORE b INTO 'out';\nn = FOREACH b GENERATE UPPER(bird) AS bird;\nu = LOAD 'b.csv' USING PigStorage(',');",
    );
    let store = |table, columns| format!("STORE b INTO 'hbase://{table}' USING {TABLE}('{columns}');");
    let load = |options| format!("x = LOAD 't' USING {TABLE}('f:a', '{options}') AS (key, a);");
    for (mistake, hint, mended) in [
        ("x = LOAD 'b.csv' AS (a, b);", "PigStorage(',')", "x = LOAD 'b.csv' USING PigStorage(',') AS (a, b);"),
        ("STORE b INTO 'out';", "`rmf out`", "rmf out\nSTORE b INTO 'out';"),
        ("x = JOIN b BY $0, n BY $0; DUMP x", "WREN", "x = JOIN b BY UPPER($0), n BY $0; DUMP x"),
        ("x = FOREACH n GENERATE b.seen; DUMP x", "one row", "o = LIMIT b 1; x = FOREACH n GENERATE o.seen; DUMP x"),
        (
            "x = FOREACH (GROUP u ALL) GENERATE SUM(u.$1); DUMP x",
            "header",
            "x = FOREACH (GROUP b ALL) GENERATE SUM(b.$1); DUMP x",
        ),
        (&store("none", "f:a"), "does not create tables", &store("t", "f:a")),
        (&store("t", "g:a"), "no column family `g`", &store("t", "f:a")),
        (&store("t", "f:key f:a"), "is the row key", &store("t", "f:a")),
        (&load(""), "-loadKey", &load("-loadKey true")),
        (
            "x = FOREACH b GENERATE ABS(seen); DUMP x",
            "IS NULL",
            "x = FOREACH b GENERATE (seen IS NULL ? 0 : ABS(seen)); DUMP x",
        ),
        ("grep wren b.csv", "`sh`", "sh grep wren b.csv"),
    ] {
        let given = hints(&mut student, mistake);
        assert!(given.contains(hint), "{mistake}: {given}");
        assert_eq!(hints(&mut student, mended), "", "{mended}");
    }
}

#[test]
fn pig_hive_and_a_plain_model_agree_on_random_tables() {
    let mut seed = 7_u32;
    let mut table = |rows: usize| -> Vec<(Option<u32>, u32)> {
        let mut next = |bound| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (seed >> 16) % bound
        };
        (0..rows).map(|_| (Some(next(14)).filter(|key| *key > 0), next(100))).collect()
    };
    for kind in ["", "LEFT OUTER", "RIGHT OUTER", "FULL OUTER"] {
        let (mut student, sides, mut pairs) = (Student::new(), [table(25), table(12)], Vec::new());
        for (name, rows) in ["a", "b"].iter().zip(&sides) {
            let line = |(key, value): &(Option<u32>, u32)| {
                format!("{},{value}\n", key.map_or(String::new(), |key| key.to_string()))
            };
            student.run(&format!("cat > {name} <<END\n{}END", rows.iter().map(line).collect::<String>()));
        }
        let matches =
            |key: Option<u32>, side: usize| sides[side].iter().filter(move |row| key.is_some() && row.0 == key);
        for &(key, value) in &sides[0] {
            pairs.extend(matches(key, 1).map(|other| (key, value + other.1)));
            pairs.extend((kind.starts_with(['L', 'F']) && matches(key, 1).count() == 0).then_some((key, value)));
        }
        let alone = sides[1].iter().filter(|row| kind.starts_with(['R', 'F']) && matches(row.0, 0).count() == 0);
        let mut groups = BTreeMap::<u32, (u32, u32)>::new();
        for (key, value) in pairs.into_iter().chain(alone.map(|row| (None, row.1))) {
            let (count, sum) = groups.entry(key.unwrap_or(0)).or_default();
            (*count, *sum) = (*count + 1, *sum + value);
        }
        let model: String = groups.iter().map(|(key, (count, sum))| format!("{key}\t{count}\t{sum}\n")).collect();

        let load = |name| format!("{name} = LOAD '{name}' USING PigStorage(',') AS (k:int, v:int);");
        let pig = format!(
            "{} {} j = JOIN a BY k {kind}, b BY k; p = FOREACH j GENERATE (a::k IS NULL ? 0 : a::k) AS k, \
             (a::v IS NULL ? 0 : a::v) + (b::v IS NULL ? 0 : b::v) AS v; \
             s = FOREACH (GROUP p BY k) GENERATE group, COUNT(p), SUM(p.v); STORE s INTO 'out';",
            load("a"),
            load("b")
        );
        assert_eq!(student.run(&format!("pig -x local -e \"{pig}\" 2> log; cat out/part*")), model, "{kind}");

        let create = |name| {
            format!(
                "CREATE TABLE {name} (k INT, v INT) ROW FORMAT DELIMITED FIELDS TERMINATED BY ','; \
                 LOAD DATA LOCAL INPATH '{name}' INTO TABLE {name};"
            )
        };
        let hive = format!(
            "{} {} SELECT nvl(a.k, 0), count(*), sum(nvl(a.v, 0) + nvl(b.v, 0)) FROM a {kind} JOIN b ON a.k = b.k \
             GROUP BY nvl(a.k, 0);",
            create("a"),
            create("b")
        );
        assert_eq!(student.run(&format!("hive -e \"{hive}\" 2> log | sort -n")), model, "{kind}");
    }
}
