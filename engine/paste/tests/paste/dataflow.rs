//! Statements of Hive and Pig reach their own prompts.

use crate::{check, check_untouched, paste, set_aside};
use protocol::Language::{Bash, HBase, Hive, Pig};

#[test]
fn a_transcript_loses_its_prompts_and_output() {
    check(
        Bash,
        "$ hive\nhive> CREATE TABLE rings (id INT)\n    > ROW FORMAT DELIMITED FIELDS TERMINATED BY ‘,’;\nOK\nTime \
         taken: 0.2 seconds\nNow look at the rows of the table.\nhive (default)> select * from rings;\nOK\n1\twren\n$ \
         hadoop fs -ls /user/hive",
        "hive\nCREATE TABLE rings (id INT)\nROW FORMAT DELIMITED FIELDS TERMINATED BY ',';\nselect * from \
         rings;\nquit;\nhadoop fs -ls /user/hive",
    );
    check(
        Bash,
        "grunt> r = LOAD ‘rings’\n>> AS (a, b);\ngrunt> dump r\n(1,2)",
        "pig\nr = LOAD 'rings'\nAS (a, b);\ndump r",
    );
    check(
        Bash,
        "0: jdbc:hive2://lab:10000> select 1\n. . . . . . .> from t;\n+------+\n| _c0  |\n$ jps",
        "beeline -u jdbc:hive2://localhost:10000\nselect 1\nfrom t;\n!quit\njps",
    );
}

#[test]
fn each_statement_meets_its_own_prompt() {
    check(Bash, "SHOW TABLES;\nscan 'b'", "hive\nSHOW TABLES;\nquit;\nhbase shell\nscan 'b'");
    check(HBase, "r = LOAD 'rings';\nSELECT * FROM t;", "exit\npig\nr = LOAD 'rings';\nquit\nhive\nSELECT * FROM t;");
    check(Hive, "use lab;\nexit\nls", "use lab;\nexit;\nls");
    check(Pig, "ls\nhadoop fs -ls", "ls\nquit\nhadoop fs -ls");
}

#[test]
fn whole_scripts_are_untouched() {
    check_untouched(
        Hive,
        "-- it's a remark\nSelect a,\n\n  b -- don't\nfrom t\nwhere c = 'it’s; so'\nand d < 2;\n!ls;\nset x=1;",
    );
    check_untouched(
        Pig,
        "/* it's\n a remark. */\nb = FOREACH g {\n  s = ORDER r BY a;\n  GENERATE s;\n};\nfs -ls\nDUMP b;",
    );
    check_untouched(Bash, "pig -x local\nr = LOAD 'rings';\nquit\nhive -e 'show tables'\njps");
    check_untouched(Hive, "select a from t");
}

#[test]
fn a_statement_without_its_semicolon_swallows_no_other() {
    let pasted = paste(Hive, "SELECT * FROM t\nThen count the rows.\nSELECT count(*) FROM t;");
    assert_eq!((pasted.text.as_str(), set_aside(&pasted)[0]), ("SELECT count(*) FROM t;", "unfinished command"));
}

#[test]
fn a_tutorial_keeps_only_what_can_run() {
    let table = "Create table t (a ARRAY <INT>)\nRow format delimited\nFields terminated by ','\nstored as textfile;";
    check(Hive, &format!("SELECT is used to read the rows\n{table}\nDROP TABLE <name>;"), table);
    check(Bash, "Open the other database:\nmysql> use lab;\nThen look around.\nSHOW TABLES;\njps", "jps");
}
