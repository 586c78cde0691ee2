//! Commands among prose, output and programs.

use crate::{check, paste, set_aside};
use protocol::Language::{Bash, HBase};

const LAB: &str = "\
Lab 2: Ringing Birds
====================
You'll load the ringing log, then look it up.
• date
• status
```sh
Hadoop fs –put rings.csv /in
```
hbase shell>
create ‘rings’, ‘r’
drop ‘rings’ when you’re done
hbase(main):002:0> list
TABLE
status
1 row(s)
Took 0.01 seconds
get 'rings', 'A1'.
COLUMN   CELL
 r:bird  timestamp=5, value=wren

cat\t2
ada@lab:~$ cat load.txt
truncate 'rings'
ada@lab:~$ jps
4410 HMaster
";

#[test]
fn a_lab_runs_from_either_prompt() {
    let commands = "hadoop fs -put rings.csv /in\nhbase shell\ncreate 'rings', 'r'\nlist\nget 'rings', 'A1'\nexit\ncat load.txt\njps\n";
    check(Bash, LAB, commands);
    check(HBase, LAB, &format!("exit\n{commands}"));
}

#[test]
fn prose_never_runs() {
    for sentence in [
        "create a table named rings",
        "create table",
        "delete the file",
        "list all tables",
        "scan 'rings' to see it",
        "Hadoop is a framework",
        "hbase keeps rows sorted",
        "rm removes files",
        "sort rows by date",
        "find the largest file",
        "make sure it's running",
        "don't panic",
        "exit the shell",
        "for example",
        "if $HADOOP_HOME is empty, set it",
        "if it fails, try again",
        "ls – lists a folder",
        "put: stores a cell",
        "scan permet d'afficher les lignes",
    ] {
        check(Bash, &format!("{sentence}\necho 'a'"), "echo 'a'");
        check(HBase, &format!("{sentence}\nscan 'a'"), "scan 'a'");
    }
    check(HBase, "create a table named rings", "");
}

#[test]
fn other_languages_are_named() {
    for (name, source) in [
        (
            "Java source",
            "import java.util.List;\npublic static class A {\n  int n = 0;\n  conf = Conf.create();\n  t.put(a,\n    b);\n}",
        ),
        ("Hive or SQL", "mysql> CREATE TABLE rings (\n  date string,\n  id int);\nmysql> exit;"),
        ("Python source", "import sys\nfor line in sys.stdin:\n    count = 1\n    print(line)"),
        ("XML", "<property>\n  <name>dfs.replication</name>\n</property>"),
    ] {
        let pasted = paste(Bash, &format!("{source}\njps"));
        assert_eq!(pasted.text, "jps");
        assert_eq!(set_aside(&pasted), vec![name; source.lines().count()]);
    }
}

#[test]
fn a_broken_command_swallows_no_other() {
    for (broken, reason) in [
        ("put 'b', 'r, 'f:a', 'x'", "unclosed quote"),
        ("scan 'b', {LIMIT => 1", "unfinished command"),
        ("get <table>, <row>", "has a <placeholder> to fill in"),
    ] {
        let pasted = paste(HBase, &format!("{broken}\ncount 'b'"));
        assert_eq!((pasted.text.as_str(), set_aside(&pasted)), ("count 'b'", vec![reason]));
    }
}

#[test]
fn examples_in_the_shells_help_do_not_run() {
    check(
        HBase,
        "hbase:001:0> help 'drop'\nRemoves a table:\n\n  hbase> drop 't1'\nhbase:002:0> list",
        "help 'drop'\nlist",
    );
}

#[test]
fn each_command_meets_its_own_prompt() {
    check(HBase, "hbase shell\nlist\nexit\nls", "list\nexit\nls");
    check(Bash, "cd /opt && bin/hbase shell\nlist\njps", "cd /opt && bin/hbase shell\nlist\nexit\njps");
    check(Bash, "hbase shell <<EOF\nlist\nEOF\ncount 'b'", "hbase shell <<EOF\nlist\nEOF\nhbase shell\ncount 'b'");
    check(HBase, "n=3\necho $n", "exit\nn=3\necho $n");
    check(HBase, "truncate 'b'\ntruncate -s 0 log", "truncate 'b'\nexit\ntruncate -s 0 log");
    check(Bash, "Now leave:\nexit\npwd", "pwd");
}
