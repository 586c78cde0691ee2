//! Random tables give the same joins and aggregates in Pig, in Hive and in plain loops.

use biglab_sandbox::{Options, Sandbox};
use std::collections::BTreeMap;

type Row = (Option<u8>, Option<i32>);

type Amount = Option<i32>;

fn table(random: &mut fastrand::Rng, keys: u8) -> Vec<Row> {
    let row = |_| ((random.u8(..8) > 0).then(|| random.u8(..keys)), (random.u8(..8) > 0).then(|| random.i32(-50..50)));
    Vec::from_iter((0..25).map(row))
}

fn text(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// For each left key: the pairs, the right values that are not null, their sum, and the least left value.
fn model(left: &[Row], right: &[Row], [keeps_left, keeps_right]: [bool; 2]) -> Vec<String> {
    let matches = |a: &Row, b: &Row| a.0.is_some() && a.0 == b.0;
    let mut pairs: Vec<(Row, Row)> = Vec::new();
    for a in left {
        pairs.extend(right.iter().filter(|b| matches(a, b)).map(|b| (*a, *b)));
        pairs.extend((keeps_left && !right.iter().any(|b| matches(a, b))).then_some((*a, (None, None))));
    }
    pairs.extend(
        right.iter().filter(|b| keeps_right && !left.iter().any(|a| matches(a, b))).map(|b| ((None, None), *b)),
    );
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    pairs
        .iter()
        .filter(|(a, _)| a.1.is_none_or(|value| value < 40))
        .for_each(|(a, b)| groups.entry(a.0).or_default().push((a.1, b.1)));
    let line = |(key, pairs): (&Option<u8>, &Vec<(Amount, Amount)>)| {
        let values = || pairs.iter().filter_map(|pair| pair.1);
        let (sum, least) = (values().reduce(|a, b| a + b), pairs.iter().filter_map(|pair| pair.0).min());
        format!("{},{},{},{},{}", text(*key), pairs.len(), values().count(), text(sum), text(least))
    };
    groups.iter().map(line).collect()
}

#[test]
fn pig_and_hive_agree_with_a_model() {
    let kinds = [
        ("", [false, false]),
        ("LEFT OUTER", [true, false]),
        ("RIGHT OUTER", [false, true]),
        ("FULL OUTER", [true, true]),
    ];
    for seed in 0..6 {
        let (mut random, mut sandbox) = (fastrand::Rng::with_seed(seed), Sandbox::new(Options::default()));
        let mut run = |script: &str| {
            let outcome = sandbox.run_script(script, u64::MAX);
            assert_eq!(outcome.code, Some(0), "{script}\n{}", outcome.stderr);
            outcome
                .stdout
                .replace("NULL", "")
                .replace('\t', ",")
                .replace(['(', ')'], "")
                .lines()
                .map(String::from)
                .collect::<Vec<_>>()
        };
        let (left, right) = (table(&mut random, 9), table(&mut random, 14));
        for (name, rows) in [("a", &left), ("b", &right)] {
            let lines: Vec<String> = rows.iter().map(|row| format!("{},{}", text(row.0), text(row.1))).collect();
            run(&format!(
                "echo '{}' > {name}.csv; hive -e \"create table {name} (k int, v int) row format delimited fields terminated by ','; \
                 load data local inpath '{name}.csv' into table {name}\"",
                lines.join("\n")
            ));
        }
        for (kind, keeps) in kinds {
            let pig = run(&format!(
                "pig -x local -e \"a = LOAD 'a.csv' USING PigStorage(',') AS (k:int, v:int); \
                 b = LOAD 'b.csv' USING PigStorage(',') AS (k:int, v:int); j = JOIN a BY k {kind}, b BY k PARALLEL 2; \
                 f = FILTER j BY a::v IS NULL OR a::v < 40; g = GROUP f BY a::k; \
                 s = FOREACH g GENERATE group, COUNT_STAR(f), COUNT(f.b::v), SUM(f.b::v), MIN(f.a::v); o = ORDER s BY group; DUMP o;\""
            ));
            let hive = run(&format!(
                "hive -e 'set hive.auto.convert.join={}; select a.k, count(*), count(b.v), sum(b.v), min(a.v) from a {kind} join b \
                 on a.k = b.k where a.v is null or a.v < 40 group by a.k order by a.k'",
                seed % 2 == 0
            ));
            let expected = model(&left, &right, keeps);
            assert!(!expected.is_empty());
            assert_eq!([&pig, &hive], [&expected; 2], "seed {seed}, {kind} JOIN");
        }
    }
}
