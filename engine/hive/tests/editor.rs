//! What the editor asks of a script.

use base::{Clock, Config};
use biglab_hive::{Problem, complete};
use process::System;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

fn problems(script: &str) -> Vec<Problem> {
    let system = System::new(Clock::new(0), Config::default());
    let hbase = store::HBase::open(system.hdfs.clone(), system.clock.clone(), Config::default());
    biglab_hive::problems(&system, &hbase, script)
}

/// At the `|`.
fn candidates(script: &str) -> Vec<String> {
    let system = System::new(Clock::new(0), Config::default());
    complete(&system, &script.replace('|', ""), script.find('|').unwrap()).candidates
}

#[test]
fn each_statement_has_its_problem_at_its_own_line_and_column() {
    let found = problems("SET a=b c;\n-- it's fine\nSELECT 'é' FORM t;\nSELECT ${x};\nCREATE TABLE t (\n  a NUMBER);");
    assert_eq!(found.iter().map(|problem| (problem.line, problem.column)).collect::<Vec<_>>(), [(3, 17), (6, 5)]);
    assert!(found[1].message.starts_with("cannot recognize input near 'NUMBER'"), "{found:?}");
}

#[test]
fn names_are_checked_against_what_the_script_has_defined_so_far() {
    let start = "CREATE DATABASE d; USE d; CREATE TABLE t (a INT); ALTER TABLE t ADD COLUMNS (b INT);
                 CREATE TABLE u AS SELECT a c FROM t; CREATE VIEW v AS SELECT c FROM u; DROP TABLE gone;\n";
    for case in [
        "SELECT b, c FROM t JOIN v ON a = c;",
        "SELECT |z FROM t;",
        "SELECT a FROM |w;",
        "SELECT |uper(a) FROM t;",
        "INSERT INTO u SELECT |c FROM t;",
        "DROP TABLE t; LOAD DATA INPATH 'x' INTO TABLE |t;",
        "CREATE TABLE w (|); SELECT z FROM w;",
        "SOURCE more.hql; SELECT z FROM w;",
        "CREATE TEMPORARY FUNCTION f AS 'F'; SELECT f(a) FROM t;",
    ] {
        let script = format!("{start}{case}");
        let found: Vec<usize> = problems(&script.replace('|', "")).iter().map(|problem| problem.offset).collect();
        assert_eq!(found, Vec::from_iter(script.find('|')), "{case}");
    }
}

#[test]
fn completions_follow_the_place_and_the_letter_case() {
    let table = "CREATE TABLE sightings (species STRING, spot INT);\n";
    assert_eq!(candidates("SEL|"), ["SELECT"]);
    assert_eq!(candidates("use d|"), ["default"]);
    assert_eq!(candidates(&format!("{table}select * from s|")), ["sightings"]);
    assert_eq!(candidates(&format!("{table}select sp| from sightings")), ["species", "spot", "space", "split"]);
}

const PIECES: &str = "select from where ( ) , . * ' \" ` \\ - -- ; é 1 1e .5 as in not is over partition by create \
                      table alter add insert into values case when < > struct : lateral view join on ! /*+ describe \
                      constraint \n t";

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        cases: 2000,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_problem_lies_inside_any_script(
        pieces in vec((select(Vec::from_iter(PIECES.split(' '))), any::<bool>()), 0..14)
    ) {
        let spaced = |(piece, is_glued): (&'static str, bool)| [piece, if is_glued && piece.len() < 3 { "" } else { " " }];
        let script: String = pieces.into_iter().flat_map(spaced).collect();
        for start in ["", "select ", "create table t (a "] {
            let script = format!("{start}{script}");
            prop_assert!(problems(&script).iter().all(|problem| script.is_char_boundary(problem.offset)));
        }
    }
}
