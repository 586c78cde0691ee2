//! Each kind of check passes the right ways and fails the near misses. The packs' self-tests do the trying.

use messages::{Language, lesson::Action};

use crate::student::{MANIFEST, Student, assert_sound, files, lab_files, pack};

/// A step for each `[expect, solution, alternative, mistake]`. The last two may be empty.
fn steps(start: &str, checks: &[[&str; 4]]) -> String {
    let step = |(index, [expect, solution, alternative, mistake]): (usize, &[&str; 4])| {
        let mistake = if mistake.is_empty() { String::new() } else { format!("mistake = [{{ example = {mistake} }}]") };
        format!(
            "\n[[step]]\nid = \"s{index}\"\n[[step.check]]\nid = 'c'\ntitle = 'C'\nexpect.{expect}\n\
             solution = {solution}\nalternatives = [{alternative}]\n{mistake}\n"
        )
    };
    format!("{start}\n{}", checks.iter().enumerate().map(step).collect::<String>())
}

#[test]
fn schema_versions_and_stores() {
    let checks = [
        [
            "schema = { table = 't', only = true, settings.f = { VERSIONS = 3, TTL = 86400, BLOOMFILTER = 'rowcol' } }",
            r#""create 't', {NAME => 'f', VERSIONS => 3, TTL => 86400, BLOOMFILTER => 'ROWCOL'}""#,
            r#""create 't', 'f'; alter 't', {NAME => 'f', VERSIONS => 3, TTL => '86400', BLOOMFILTER => 'ROWCOL'}""#,
            r#""create 't', {NAME => 'f', VERSIONS => 3, TTL => 86400, BLOOMFILTER => 'ROWCOL'}, 'g'""#,
        ],
        [
            "cells = { table = 't', rows.r.'f:a' = ['2', '1'] }",
            r#""put 't', 'r', 'f:a', 1; put 't', 'r', 'f:a', 2""#,
            "",
            r#""put 't', 'r', 'f:a', 2""#,
        ],
        [
            "stored = { table = 't', row = 'r', tombstones = 1, puts = 2 }",
            r#""deleteall 't', 'r'""#,
            "",
            r#""deleteall 't', 'x'""#,
        ],
        [
            "stored = { table = 't', files = 1, in_memory = 0, puts = 1, tombstones = 0 }",
            r#""put 't', 's', 'f:a', 1; flush 't'; major_compact 't'""#,
            "",
            r#""put 't', 's', 'f:a', 1; flush 't'""#,
        ],
        [
            "rows = { table = 't', count = { at_least = 3 } }",
            r#""%w(a b).each { |k| put 't', k, 'f:a', 1 }""#,
            "",
            r#""put 't', 'a', 'f:a', 1""#,
        ],
        ["schema = { table = 't', enabled = false }", r#""disable 't'""#, "", ""],
    ];
    assert_sound(lab_files(&steps("", &checks)), 1);
}

#[test]
fn regions_spread_and_servers() {
    let checks = [
        [
            "regions = { table = 't', at_least = 2, at_most = 2, rows_percent = 60, writes_percent = 70, servers = 2 }",
            r#""create 't', 'f', SPLITS => ['1']; 80.times { |n| put 't', (n % 2).to_s + '-' + n.to_s, 'f:a', n }""#,
            "",
            r#""create 't', 'f', SPLITS => ['1']; 80.times { |n| put 't', (n / 40).to_s + '-' + n.to_s, 'f:a', n }""#,
        ],
        [
            "servers = { dead = 1 }",
            "{ bash = \"kill -9 $(jps | grep HRegionServer | head -1 | cut -d' ' -f1)\" }",
            "",
            "{ bash = 'jps' }",
        ],
    ];
    assert_sound(lab_files(&steps("", &checks)), 1);
}

#[test]
fn files_jobs_and_output() {
    let count = "hadoop jar $HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-3.3.5.jar wordcount";
    let (one, two) =
        (format!("{{ bash = '{count} in out' }}"), format!("{{ bash = '{count} -D mapreduce.job.reduces=2 in out' }}"));
    let (other, again) =
        (format!("{{ bash = '{count} x out' }}"), format!("{{ bash = '{count} -D mapreduce.job.reduces=3 in o' }}"));
    let checks = [
        [
            "file = { path = 'hdfs:x', lines = ['a 1', 'b 2.0'], replication = 2 }",
            r#"{ bash = 'printf "a,1\nb,2\n" | hdfs dfs -D dfs.replication=2 -put - x' }"#,
            r#"{ bash = 'printf "(b,2.00)\r\n\na\t1" | hdfs dfs -put - x; hdfs dfs -setrep 2 x' }"#,
            r#"{ bash = 'printf "a,1\nb,2\nb,2\n" | hdfs dfs -D dfs.replication=2 -put - x' }"#,
        ],
        [
            "file = { path = 'y', contains = 'a', lacks = 'b', mode = '600' }",
            "{ bash = 'echo a > y; chmod 600 y' }",
            "",
            "{ bash = 'echo a > y' }",
        ],
        ["same.file = 'hdfs:out'", &one, &two, &other],
        ["job.counters = { 'Launched reduce tasks' = 3 }", &again, "", ""],
        [
            "output = {}",
            "{ bash = 'hdfs dfs -cat in | wc -w' }",
            "{ bash = 'hdfs dfs -cat in | awk \"{ n += NF } END { print n }\"' }",
            "{ bash = 'hdfs dfs -cat in | wc -l' }",
        ],
        ["output.contains = 'No such file'", "{ bash = 'cat nothing' }", "", "{ bash = 'cat y' }"],
        ["same.probe.bash = 'ls d'", "{ bash = 'mkdir d; touch d/a' }", "", "{ bash = 'mkdir d; touch d/b' }"],
    ];
    let data = "[[file]]\npath = 'hdfs:in'\nrows = [20, 30]\nline = '{{w}}'\ncolumns.w = { words = ['a', 'b', 'c'], count = [2, 4] }";
    assert_sound(lab_files(&steps(data, &checks)), 2);
}

#[test]
fn tables_are_the_same_loosely() {
    let checks = [
        [
            "same.table = 'a'",
            r#""put 'a', '1', 'f:n', '3'""#,
            r#""put 'a', '1', 'f:n', '3.0'""#,
            r#""put 'a', '01', 'f:n', '3'""#,
        ],
        [
            "same = { table = 'b', decimals = 2, binary = true, columns = ['f:n'] }",
            r#""put 'b', '1', 'f:n', '21.33333'""#,
            r#""put 'b', '1', 'f:n', '21.33'; put 'b', '1', 'f:x', 1", 'put "b", "1", "f:n", "@5UUUUUU"'"#,
            r#""put 'b', '1', 'f:n', '21.3'""#,
        ],
        [
            "same = { table = 'c', keys = false, names = false }",
            r#""put 'c', '1', 'f:n', '20000001'""#,
            r#""put 'c', 'salt-1', 'f:m', '20000001'""#,
            r#""put 'c', '1', 'f:n', '20000002'""#,
        ],
    ];
    assert_sound(lab_files(&steps(r#"setup = "%w(a b c).each { |t| create t, 'f' }""#, &checks)), 1);
}

#[test]
fn a_failure_shows_expected_against_found() {
    let checks = [["same.file = 'x'", r#"{ bash = 'printf "a 1\nb 2\n" > x' }"#, "", ""]];
    let mut student = Student::new(&pack(lab_files(&steps("prompt = 'bash'", &checks))), "lab", "");
    assert_eq!(student.mismatch(0), "/home/student/x on the local disk | no such file or folder");
    student.enter("printf 'b 3\\na 1\\n' > x");
    assert_eq!(student.mismatch(0), "2 lines, among them b 2 | 2 lines, among them b 3");
}

#[test]
fn queries_have_a_cost_and_hold_on_other_data() {
    let toml = r#"
setup = "create 't', 'f'; %w(a1 a2 b1 b2 c1 c2 c3).each { |k| put 't', k, 'f:n', 1 }"
[[step]]
id = "range"
[[step.check]]
id = "b"
title = "B"
expect.query = { table = "t", compare = "rows" }
cost = { of = "cells read", times = 1.5 }
change = "put 't', 'b3', 'f:n', 1"
solution = "scan 't', {ROWPREFIXFILTER => 'b'}"
alternatives = ["t = get_table 't'\nt.scan STARTROW => 'b', STOPROW => 'c'"]
mistake = [
  { example = '''scan 't', {FILTER => "RowFilter(=, 'substring:b')"}''', message = "Reads all." },
  { example = "%w(b1 b2).each { |k| get 't', k }", message = "Only these." },
  { example.replace = ["'b'", "'c'"], message = "Other rows." },
]
[[step]]
id = "count"
[[step.question]]
id = "rows"
question = "How many?"
[[step.check]]
id = "n"
title = "N"
expect.answer.question = "rows"
solution.bash = "echo 7"
mistake = [{ example.bash = "echo 6", message = "One more." }]
"#;
    assert_sound(lab_files(toml), 1);
}

#[test]
fn pig_and_hive_print_the_same_rows_in_any_way() {
    let toml = r#"
prompt = "hive"
setup.hive = "create table s (shop string, n int) row format delimited fields terminated by ','; load data local inpath 's.csv' into table s;"
[[file]]
path = "s.csv"
text = "a,1\nb,2\na,3\n"
[[file]]
path = "hdfs:s.csv"
text = "a,1\nb,2\na,3\n"
[[step]]
id = "sum"
[[step.check]]
id = "sum"
title = "Sum"
expect.output = {}
solution.hive = "select shop, sum(n) from s group by shop;"
alternatives = [{ pig = """
s = load 's.csv' using PigStorage(',') as (shop, n:double);
t = foreach (group s by shop) generate group, SUM(s.n);
dump t;""" }]
mistake = [
  { example.replace = ["sum", "count"], message = "That counts." },
  { example.hive = "select * from s where n > 9;", message = "Nothing." },
]
"#;
    assert_sound(lab_files(toml), 1);
}

#[test]
fn a_handout_has_its_user_and_its_commands_build_on_each_other() {
    let prose = "# Lab\n## A {#a}\n```bash\nmkdir sub && cd sub && export N=7\n```\n```bash made\necho $N $USER > n\n```\n\
                 ## B {#b}\n```bash shown\ncat n ../data.txt; hdfs dfs -mkdir /top; hdfs dfs -put n /in\n```\n## Read [this](file:x) {#c}\n[Edit](file:data.txt)";
    let toml = "handout = true\nprompt = 'bash'\n\
        machine = { user = 'cloudera', folder = 'lab', folders = ['hdfs:/in'], properties.'dfs.replication' = '1' }\n\
        [[step]]\nid = 'a'\ncheck = [{ id = 'made', title = 'M', expect.file = { path = 'sub/n', lines = ['7 cloudera'] } }]\n\
        [[step]]\nid = 'b'\ncheck = [{ id = 'shown', title = 'S', expect.output = {} }, \
        { id = 'put', title = 'P', expect.file = { path = 'hdfs:/in/n', replication = 1 } }]";
    let files =
        files(&[("pack.toml", MANIFEST), ("lab/lab.md", prose), ("lab/lab.toml", toml), ("lab/files/data.txt", "x")]);
    assert_sound(files.clone(), 1);

    let mut student = Student::new(&pack(files), "lab", "");
    student.act(Action::Go(1));
    student.act(Action::CatchUp);
    student.act(Action::Enter(Language::Bash));
    student.enter("cat n ../data.txt; hdfs dfs -put n /in");
    student.act(Action::Go(2));
    assert_eq!(student.outline(), "s++");
    assert!(format!("{:?}", student.step().body).contains("file:/home/cloudera/lab/data.txt"));
}

#[test]
fn each_student_has_their_own_data_and_always_the_same() {
    let toml = "variables.n = { range = [1, 999] }\n[[file]]\npath = 'x'\ntext = 'head {{n}}'\nrows = 2\n\
        line = '{{a}} {{b}} {{c}} {{d}}'\ncolumns = { a = { sequence = 9, width = 3 }, b = { range = [0, 9], decimals = 2 }, \
        c = { cycle = ['x', 'y'] }, d = { date = ['2026-01-01', '2026-12-31'] } }\n[[step]]\nid = \"a\"";
    let data = |class: &str, id| {
        let mut files = lab_files(toml);
        files.insert("pack.toml".into(), format!("{MANIFEST}class = '{class}'").into());
        String::from_utf8(
            Student::new(&pack(files), "lab", id).sandbox.disk().read("/home/student/x").unwrap().to_vec(),
        )
        .unwrap()
    };
    // Students' work depends on these very values.
    assert_eq!(data("2027", " S1"), "head 559\n009 5.75 x 2026-09-29\n010 6.14 y 2026-04-07\n");
    assert_eq!(data("2027", "s1"), data("2027", " S1"));
    assert_ne!(data("2027", "s1"), data("2027", "s2"));
    assert_ne!(data("2027", "s1"), data("2028", "s1"));
}
