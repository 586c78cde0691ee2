//! Mistakes and completions, as an editor gets them.

use biglab_pig::{complete, problems};

const PRELUDE: &str = "p = LOAD 'p' AS (name:chararray, age:int); q = LOAD 'q' AS (name:chararray); r = LOAD 'r';
g = GROUP p BY name; j = JOIN p BY name, q BY name;
";

/// A mistake, the column that it is found at, a part of its hint, and the mend.
const MISTAKES: &[(&str, u32, &str, &str)] = &[
    ("x = FILTER p BY name = 'a';", 22, "`==`", "x = FILTER p BY name == 'a';"),
    ("x = FILTER p BY name == \"a\";", 25, "single quotes", "x = FILTER p BY name == 'a';"),
    ("x = FILTER p BY age <> 3;", 22, "`!=`", "x = FILTER p BY age != 3;"),
    ("x = FILTER p BY name > 3;", 22, "never takes text for a number", "x = FILTER p BY (int)name > 3;"),
    ("x = FILTER p BY name MATCHES '\\d';", 32, "doubled", "x = FILTER p BY name MATCHES '\\\\d';"),
    ("x = FILTER P BY age > 3;", 12, "`p`", "x = FILTER p BY age > 3;"),
    ("x=LOAD 'p';", 1, "a space after", "x= LOAD 'p';"),
    ("input = LOAD 'p';", 1, "keyword", "inputs = LOAD 'p';"),
    ("x = LOAD 'p' AS (a:string);", 20, "`chararray`", "x = LOAD 'p' AS (a:chararray);"),
    ("x = LOAD 'p' USING pigstorage(',');", 1, "`PigStorage`", "x = LOAD 'p' USING PigStorage(',');"),
    ("x = LOAD 'p'", 1, "lacks its `;`", "x = LOAD 'p';"),
    ("x = FOREACH g GENERATE GROUP;", 24, "`group`", "x = FOREACH g GENERATE group;"),
    ("x = FOREACH g GENERATE MAX(age);", 28, "`p.age`", "x = FOREACH g GENERATE MAX(p.age);"),
    ("x = FOREACH g GENERATE count(p);", 1, "`COUNT`", "x = FOREACH g GENERATE COUNT(p);"),
    ("x = FOREACH g GENERATE p.age + 1;", 30, "is a bag", "x = FOREACH g GENERATE MAX(p.age) + 1;"),
    ("x = FOREACH p GENERATE SUM(age);", 24, "Group first", "x = FOREACH (GROUP p ALL) GENERATE SUM(p.age);"),
    ("x = FOREACH p GENERATE age > 3;", 24, "? 1 : 0", "x = FOREACH p GENERATE (age > 3 ? 1 : 0);"),
    ("x = FOREACH p GENERATE UPPER(age);", 24, "(chararray)", "x = FOREACH p GENERATE UPPER((chararray)age);"),
    ("x = FOREACH r GENERATE name;", 24, "`$0`", "x = FOREACH r GENERATE $0;"),
    ("x = FOREACH j GENERATE name;", 24, "`p::name`", "x = FOREACH j GENERATE p::name, age;"),
    ("x = GROUP p BY name, age;", 25, "brackets", "x = GROUP p BY (name, age);"),
    ("x = JOIN p BY name INNER, q BY name;", 20, "A join is written", "x = JOIN p BY name, q BY name;"),
    ("x = ORDER p BY (age) DESC;", 22, "no brackets", "x = ORDER p BY age DESC;"),
    ("x = JOIN p BY age, q BY name;", 1, "one type", "x = JOIN p BY age, q BY (int)name;"),
    ("x = JOIN p BY age, p BY age;", 5, "second name", "o = FOREACH p GENERATE *; x = JOIN p BY age, o BY age;"),
];

#[test]
fn a_mistake_has_its_place_and_a_hint_whose_mend_works() {
    for (mistake, column, hint, mended) in MISTAKES {
        let found = problems(&format!("{PRELUDE}{mistake}"));
        assert_eq!(
            found.iter().map(|found| (found.line, found.column)).collect::<Vec<_>>(),
            [(3, *column)],
            "{mistake}"
        );
        assert!(found[0].message.contains(hint), "{mistake}: {}", found[0].message);
        assert_eq!(problems(&format!("{PRELUDE}{mended}")), []);
    }
}

#[test]
fn a_forgotten_semicolon_shows_in_the_next_line() {
    let found = problems("a = LOAD 'a'\nDUMP a;");
    assert_eq!((found.len(), found[0].line, found[0].column), (1, 2, 1));
    assert!(found[0].message.contains("lacks its `;`"));
}

#[test]
fn what_comes_from_outside_is_not_judged() {
    for script in [
        "a = LOAD '$INPUT' AS (x:int); b = FILTER a BY x > $LEAST; DUMP b;",
        "REGISTER own.jar; a = LOAD 'a'; b = FOREACH a GENERATE lab.Own($0) AS y; c = ORDER b BY y;",
        "IMPORT 'macros.pig'; a = LOAD 'a'; b = count_rows(a); DUMP b;",
        "a = LOAD 'a' USING JsonLoader(); b = FOREACH a GENERATE x;",
    ] {
        assert_eq!(problems(script), [], "{script}");
    }
}

#[test]
fn completes_fields_aliases_and_keywords() {
    let candidates = |typed: &str| complete(&format!("{PRELUDE}{typed}")).candidates;
    assert_eq!(candidates("x = FILTER p BY ag"), ["age"]);
    assert_eq!(candidates("x = FOREACH g GENERATE MAX(p."), ["name", "age"]);
    assert_eq!(candidates("x = FOREACH j GENERATE q::"), ["q::name"]);
    assert_eq!(candidates("x = FORE"), ["FOREACH"]);
    assert_eq!(candidates("x = LOAD 'a' USING Pig"), ["PigStorage"]);
    assert!(candidates("x = LOAD 'na").is_empty());
}

#[test]
fn growth_without_end_is_refused() {
    let doubled: String = (0..40).map(|step| format!("v{} = v{step} + v{step};", step + 1)).collect();
    for script in [
        format!("x = FILTER p BY {}age > 1;", "(".repeat(5000)),
        format!("x = FOREACH p GENERATE age{};", " + 1".repeat(5000)),
        format!("x = FOREACH p {{ v0 = age; {doubled} GENERATE v40; }}"),
        "p = FOREACH p GENERATE TOTUPLE($0, $0);".repeat(100),
        "o = FILTER p BY age > 1; p = UNION o, p;".repeat(100),
        "DEFINE m(a) RETURNS b { $b = m($a); }; x = m(p);".into(),
    ] {
        assert!(!problems(&format!("{PRELUDE}{script}")).is_empty(), "{script:.40}");
    }
}

#[test]
fn no_damaged_script_panics() {
    let script = "%default N 2\nDEFINE m(a) RETURNS b { $b = LIMIT $a $N; }; x = m(p);
        SPLIT p INTO a IF age > 1, b OTHERWISE;
        y = FOREACH g { s = ORDER p BY * DESC; c = CROSS s, p;
            GENERATE FLATTEN(s) AS (é, b:int), ['k'#1]#'k', $0 .. ; }
        z = CUBE p BY ROLLUP(name, age); u = UNION ONSCHEMA p, q; k = RANK r BY $1 DENSE;
        STORE p INTO 't' USING JsonStorage();
        w = FOREACH p GENERATE (CASE age WHEN -1 THEN TOP(1, 0, {(1)}) END), (tuple(int))null,
            1.5e3f IN (*) ? 'a\\u0041' : 2;";
    let parts: Vec<&str> = script.split_inclusive(|c: char| !c.is_ascii_alphanumeric()).collect();
    let mut found = 0;
    for index in 0..parts.len() {
        let (before, after) = (parts[..index].concat(), parts[index + 1..].concat());
        found += problems(&format!("{PRELUDE}{before}{after}")).len();
        let completions = complete(&format!("{PRELUDE}{before}"));
        assert!(completions.candidates.iter().all(|candidate| candidate.starts_with(&completions.typed)));
    }
    assert!(found > parts.len());
}
