//! Each kind of copying damage, and its repair.

use crate::{check, paste};
use protocol::Language::{Bash, HBase};
use protocol::{Change, ChangeKind};

#[test]
fn prompts_and_margins_go() {
    for margin in [
        "hbase(main):012:0> ",
        "hbase:003:0> ",
        "hbase> ",
        "hbase>",
        "> ",
        "• ",
        "- ",
        "3. ",
        "b) ",
        "12  ",
        "Step 2: ",
    ] {
        check(HBase, &format!("{margin}scan 'birds'"), "scan 'birds'");
    }
    for margin in [
        "$ ",
        "$",
        "% ",
        "ada@lab:~/work$ ",
        "ada@lab:~$",
        "[root@node1 bin]# ",
        "(base) ada@mac work % ",
        "bash-4.2$ ",
        "~$ ",
        "C:\\hadoop\\bin>",
        "PS C:\\> ",
        "lab:work ada$ ",
        "➜  work ",
        "\u{f0d8}\u{a0}$ ",
        "1. $ ",
    ] {
        check(Bash, &format!("{margin}hadoop fs -ls /"), "hadoop fs -ls /");
    }
    check(Bash, "2. `ls -l`", "ls -l");
}

#[test]
fn continuation_prompts_go() {
    check(HBase, "hbase:001:0> scan 'b', {\nhbase:002:1*   LIMIT => 1}", "scan 'b', {\n  LIMIT => 1}");
    check(Bash, "$ cat > f <<EOF\n> it’s\n> EOF", "cat > f <<EOF\nit’s\nEOF");
    check(Bash, "$ echo 'one\n> two'", "echo 'one\ntwo'");
}

#[test]
fn curly_delimiters_are_straightened() {
    check(HBase, "create ‘b’, ’f’,‘g', 'h’, “i″", "create 'b', 'f','g', 'h', \"i\"");
    check(HBase, "put ‘b’, ‘O’Neil’, ‘the twins’ nest’, ‘d'Arc’", "put 'b', 'O’Neil', 'the twins’ nest', 'd\\'Arc'");
    check(HBase, "scan ‘b’, FILTER => “PrefixFilter(‘w’)”", "scan 'b', FILTER => \"PrefixFilter('w')\"");
    check(HBase, "put 'b', 'x’\nput 'b', ' y'", "put 'b', 'x'\nput 'b', ' y'");
    check(HBase, "put ‘b’, “say ‘tweet’”", "put 'b', \"say ‘tweet’\"");
    check(Bash, "awk -F’,’ ‘{\n  print $1 “!”\n}’ f", "awk -F',' '{\n  print $1 \"!\"\n}' f");
    check(Bash, "hbase shell <<’EOF’\nscan ‘b’\nEOF", "hbase shell <<'EOF'\nscan 'b'\nEOF");
}

#[test]
fn odd_characters_outside_values_are_replaced() {
    check(HBase, "\u{feff}put\u{a0}'b',\u{200b} 'x\u{a0}y'", "put 'b', 'x\u{a0}y'");
    check(HBase, "scan 'b', {LIMIT ⇒ 1, RAW = > true, X → –1}", "scan 'b', {LIMIT => 1, RAW => true, X => -1}");
    check(Bash, "hdfs dfs –mkdir –p /a", "hdfs dfs -mkdir -p /a");
    check(Bash, "hdfs dfs - ls /", "hdfs dfs -ls /");
    check(Bash, "hdfs –daemon start namenode", "hdfs --daemon start namenode");
    check(Bash, "cat myﬁle.txt", "cat myfile.txt");
}

#[test]
fn line_ends_change_without_notice() {
    for end in ["\r\n", "\r", "\u{b}"] {
        let pasted = paste(Bash, &["ls \\", " -l", "pwd", ""].join(end));
        assert_eq!((pasted.text.as_str(), pasted.changes.len()), ("ls \\\n -l\npwd\n", 0));
    }
}

#[test]
fn broken_lines_are_joined() {
    check(Bash, "ls \\ \n\n  -l", "ls \\\n  -l");
    check(Bash, "hadoop jar s.jar \\ -input a", "hadoop jar s.jar -input a");
    check(
        Bash,
        "hadoop jar lib/word-\ncount.jar Main\n/in /out\nls",
        "hadoop jar lib/word-count.jar Main /in /out\nls",
    );
    check(Bash, "hbase org.x.Load\n\n  –Dsep=,\n\n  birds in.csv", "hbase org.x.Load -Dsep=, birds in.csv");
    check(HBase, "put 'b', 'r'\n, 'f:a', 1", "put 'b', 'r' , 'f:a', 1");
    check(HBase, "alter 'b', NAME\n=> 'f'", "alter 'b', NAME => 'f'");
    check(Bash, "  cat <<EOF\n  data\n  EOF\nls", "  cat <<EOF\n  data\nEOF\nls");
}

#[test]
fn a_writers_habits_are_undone() {
    check(HBase, "scan 'b'.\nlist.", "scan 'b'\nlist");
    check(Bash, "Hadoop fs -ls /user.", "hadoop fs -ls /user");
    check(HBase, "Count 'b' // how many", "count 'b' # how many");
    check(HBase, "get 'b', 'r' (reads one row)", "get 'b', 'r' #(reads one row)");
    check(Bash, "ls /tmp -> shows what's there", "ls /tmp # shows what's there");
}

#[test]
fn fragments_lose_only_certain_damage() {
    check(HBase, "‘birds’, ‘f’", "'birds', 'f'");
    check(HBase, "FILTER => “KeyOnlyFilter()”", "FILTER => \"KeyOnlyFilter()\"");
    check(Bash, "\u{200b}/user/ada\u{a0}", "/user/ada");
}

#[test]
fn changes_name_their_lines() {
    let change = |line, kind, before: &str, after: &str, reason: &str| Change {
        line,
        kind,
        before: before.into(),
        after: after.into(),
        reason: reason.into(),
    };
    assert_eq!(
        paste(Bash, "Look at this:\n\nhbase> scan ‘b’\n0 row(s)\n").changes,
        [
            change(1, ChangeKind::SetAside, "Look at this:", "", "prose"),
            change(3, ChangeKind::Added, "", "hbase shell", "the next lines are for the HBase shell"),
            change(3, ChangeKind::Repaired, "hbase> scan ‘b’", "scan 'b'", "curly quotes, prompt"),
            change(4, ChangeKind::SetAside, "0 row(s)", "", "output"),
        ]
    );
}
