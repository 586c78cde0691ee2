//! Hive's prompts and hints. Its results are checked against recordings, in `lessons/cli/tests/cases/hive`.

use crate::Student;

const BIRDS: &str = "CREATE TABLE birds (name STRING, seen INT) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';";

/// At a silent prompt, with `birds.csv` on both disks.
fn at_the_prompt() -> Student {
    let mut student = Student::new();
    student.check("printf 'wren,4\\nrook,9\\n' > birds.csv; hadoop fs -put birds.csv /tmp\nhive -S", "");
    student
}

fn with_birds() -> Student {
    let mut student = at_the_prompt();
    student.check(&format!("{BIRDS}\nLOAD DATA LOCAL INPATH 'birds.csv' INTO TABLE birds;"), "");
    student
}

#[test]
fn the_session_comes_back_after_undo() {
    let mut student = with_birds();
    student.check("CREATE DATABASE lab; USE lab; SET hivevar:n=5; CREATE TEMPORARY TABLE t AS SELECT 1 AS one;", "");
    student.check("DROP TABLE default.birds; SHOW TABLES;", "t\n");
    student.sandbox.undo();
    student.check("SELECT current_database(), name, one FROM default.birds, t\nWHERE seen > ${n};", "lab\trook\t1\n");
    student.check("quit;\nhive -S -e 'SHOW TABLES IN lab'; hadoop fs -ls /tmp/hive/student", "");
}

#[test]
fn a_file_that_does_not_fit_gets_a_fix() {
    let mut student = at_the_prompt();
    student.run("CREATE TABLE plain (name STRING, seen INT); LOAD DATA LOCAL INPATH 'birds.csv' INTO TABLE plain;");
    student.was_told("control-A");
    student.accept_fix();
    student.check("SELECT sum(seen) FROM plain;", "13\n");

    student.run("quit;\nprintf 'Name,Seen\\nowl,1\\n' > birds.csv\nhive -S");
    student.run(&format!("{BIRDS} LOAD DATA LOCAL INPATH 'birds.csv' INTO TABLE birds;"));
    student.was_told("header");
    student.accept_fix();
    student.check("SELECT * FROM birds;", "owl\t1\n");
}

#[test]
fn a_file_that_was_moved_is_traced() {
    let mut student = at_the_prompt();
    let load = "LOAD DATA INPATH '/tmp/birds.csv' INTO TABLE birds;";
    student.check(&format!("{BIRDS} {load}"), "");
    student.shows(load, "No files matching path");
    student.was_told("/user/hive/warehouse/birds");
}

#[test]
fn mistakes_are_explained() {
    let mut student = with_birds();
    for (statement, error, hint) in [
        ("SELECT nmae FROM birds;", "[Error 10004]: Line 1:7", "`name`"),
        ("SELECT * FROM bird;", "[Error 10001]", "`birds`"),
        ("SELECT seen * 2 AS n FROM birds WHERE n > 9;", "[Error 10004]", "is an alias"),
        ("SELECT name, max(seen) FROM birds;", "[Error 10025]", "Add it to GROUP BY"),
        ("SELECT DISTINCT name FROM birds GROUP BY name;", "can not be in the same query", "Leave DISTINCT out"),
        ("SHOW TABLES\nSELECT 1;", "ParseException line 2:", "no `;`"),
        ("CREATE TABLE t (date STRING);", "ParseException", "reserved word"),
        ("CREATE TABLE t (a INT) TBLPROPERTIES (a.b = c);", "ParseException", "bash takes inner double quotes"),
        ("CREATE TABLE t (a INT) LOCATION '/tmp/birds.csv';", "is not a directory", "names a folder"),
        ("SELECT * FROM (SELECT seen FROM birds ORDER BY seen DESC) t;", "4\n9\n", "outermost query"),
        (r#"SELECT "it's";"#, "it's", "counts every quote"),
        ("SELECT a.name FROM birds a JOIN birds b ON a.name = upper(b.name);", "", "`WREN`"),
    ] {
        student.shows(statement, error);
        student.was_told(hint);
    }
    student.check("SELECT name FROM birds WHERE name NOT IN (SELECT upper(name) FROM birds) AND seen = 4;", "wren\n");
    student.check(r#"SELECT "it\'s";"#, "it's\n");
    student.shows("quit;\nshow tables;", "command not found");
    assert!(student.accept_fix().contains("birds"));
}

#[test]
fn only_a_transactional_table_is_updated() {
    let mut student = with_birds();
    student.shows("DELETE FROM birds;", "[Error 10294]");
    student.accept_fix();
    student.shows("DELETE FROM birds;", "[Error 10297]");
    student.check(
        "CREATE TABLE t (name STRING, seen INT) PARTITIONED BY (y INT) STORED AS ORC TBLPROPERTIES ('transactional'='true');
         INSERT INTO t PARTITION (y=1) SELECT * FROM birds; INSERT INTO t PARTITION (y=2) VALUES ('owl', NULL);
         UPDATE t SET seen = seen + 1 WHERE name = 'wren'; SELECT * FROM t;",
        "wren\t5\t1\nrook\t9\t1\nowl\tNULL\t2\n",
    );
    student.check("DELETE FROM t WHERE seen > 5 OR y = 2; SELECT * FROM t;", "wren\t5\t1\n");
}

#[test]
fn a_failed_insert_changes_nothing() {
    let mut student = with_birds();
    student.shows("INSERT OVERWRITE TABLE birds SELECT regexp_extract(name, '(', 1), 0 FROM birds;", "return code 2");
    student.shows("CREATE TABLE t AS SELECT regexp_extract(name, '(', 1) AS n FROM birds;", "return code 2");
    student.check(
        "dfs -ls -R -C /user/hive/warehouse;",
        "/user/hive/warehouse/birds\n/user/hive/warehouse/birds/birds.csv\n",
    );
}

#[test]
fn a_query_reads_only_its_partitions() {
    let mut student = with_birds();
    student.check("CREATE TABLE t (name STRING) PARTITIONED BY (seen INT);", "");
    student.shows("INSERT INTO t PARTITION (seen) SELECT * FROM birds;", "[Error 10096]");
    student.accept_fix();
    student.check("INSERT INTO t PARTITION (seen) SELECT * FROM birds;", "");
    let plan = student.run("EXPLAIN SELECT name FROM t WHERE seen > 5;");
    assert!(plan.contains("seen=9") && !plan.contains("seen=4"), "{plan}");
    student.check("SELECT count(*) FROM t WHERE seen = 0;", "0\n");
}

#[test]
fn beeline_draws_boxes_once_it_is_connected() {
    let mut student = with_birds();
    student.shows("quit;\nbeeline --silent=true\nSHOW TABLES;", "No current connection");
    student.accept_fix();
    let rule = "+-------------+------+\n";
    student.check(
        "SELECT b.name AS `the bird's`, seen AS n42 FROM birds b LIMIT 1;",
        &format!("{rule}| the bird's  | n42  |\n{rule}| wren        | 4    |\n{rule}"),
    );
    student.check("!outputformat csv2\nSELECT * FROM birds LIMIT 1;", "birds.name,birds.seen\nwren,4\n");
    student.shows("!quit\nbeeline -u jdbc:hive2:// -e 'SELECT x'; echo $?", "(state=42000,code=10004)\n2\n");
}

#[test]
fn an_unpacked_release_reads_its_own_settings() {
    let mut student = Student::new();
    student.run("tar xzf apache-hive-3.1.2-bin.tar.gz; cd apache-hive-3.1.2-bin");
    student.set("conf/hive-site.xml", "hive.metastore.warehouse.dir", "/tmp/tables");
    student.shows("bin/schematool -initSchema -dbType derby", "schemaTool completed");
    student.check("bin/hive -S -e 'CREATE TABLE t (a INT)'; hadoop fs -ls -C /tmp/tables", "/tmp/tables/t\n");
}

#[test]
fn what_is_too_deep_or_too_large_is_refused() {
    let mut student = with_birds();
    let nested = |start: &str, end: &str, times| format!("SELECT {}1{};", start.repeat(times), end.repeat(times));
    for statement in [
        nested("(", ")", 500),
        nested("1 + ", "", 500),
        nested("nullif(", ", 2)", 40),
        nested("* FROM (SELECT ", ") t", 40),
        nested("1 UNION ALL SELECT ", "", 500),
    ] {
        student.shows(&statement, "not supported in biglab");
    }
    student.shows("CREATE VIEW v AS SELECT 1 AS a; ALTER VIEW v AS SELECT * FROM v;", "Recursive view");
}

#[test]
fn a_stopped_daemon_can_be_started_from_the_prompt() {
    let mut student = with_birds();
    student.run("!stop-dfs.sh;");
    student.shows("SELECT * FROM birds;", "ConnectException");
    student.accept_fix();
    student.check("SELECT * FROM birds LIMIT 1;", "wren\t4\n");
}
