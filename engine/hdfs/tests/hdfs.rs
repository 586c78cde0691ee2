//! What a single-node cluster cannot record: three data nodes that die and return, safe mode, and hints.

use protocol::{Entry, Hint};
use sandbox::{Options, Sandbox, State};

struct Student {
    sandbox: Sandbox,
    /// Those of the last input.
    hints: Vec<Hint>,
}

impl Student {
    /// Everything is saved and loaded again after each command.
    fn new() -> Self {
        Self::with(true)
    }

    /// With a local `a.txt` and `n.txt`, and `data/sales.csv` in HDFS.
    fn with(reopen: bool) -> Self {
        let options = Options { columns: Some(120), reopen, ..Options::default() };
        let mut student = Self { sandbox: Sandbox::new(options), hints: Vec::new() };
        student.run("echo hi > a.txt; seq 400 > n.txt; hdfs dfs -mkdir data; hdfs dfs -put a.txt data/sales.csv");
        student
    }

    /// Gives both streams.
    fn run(&mut self, text: &str) -> String {
        self.sandbox.input(text, 0);
        self.hints.clear();
        let mut shown = Vec::new();
        loop {
            let state = self.sandbox.step();
            for entry in self.sandbox.take_output() {
                match entry {
                    Entry::Text { bytes, .. } => shown.extend(bytes),
                    Entry::Hint(hint) => self.hints.push(hint),
                    _ => {}
                }
            }
            match state {
                State::Running => {}
                State::Sleeping(millis) => self.sandbox.clock().advance(millis),
                _ => return String::from_utf8(shown).unwrap(),
            }
        }
    }

    #[track_caller]
    fn shows(&mut self, text: &str, parts: &[&str]) {
        let shown = self.run(text);
        assert!(parts.iter().all(|part| shown.contains(part)), "{text}: {shown}");
    }

    fn data_node(&mut self, action: &str, name: &str) {
        self.run(&format!("hdfs --workers --hostnames {name} --daemon {action} datanode"));
    }

    /// For each block of a file, its name and the numbers of the nodes that hold it.
    fn blocks(&mut self, path: &str) -> Vec<(String, String)> {
        let report = self.run(&format!("hdfs fsck {path} -files -blocks -locations"));
        let block = |line: &str| {
            let name = line.split([':', ' ']).find(|word| word.starts_with("blk_"))?;
            Some((name.into(), line.split("DS-dn").skip(1).map(|rest| &rest[..1]).collect()))
        };
        report.lines().filter(|line| line.contains(" len=")).filter_map(block).collect()
    }
}

#[test]
fn each_slip_gets_a_fix_that_works_and_gets_no_hint() {
    let slips = [
        ("", "hdfs dfs ls data", "`-ls`"),
        ("", "hdfs dfs -copyfromlocal a.txt", "`-copyFromLocal`"),
        ("", "hdfs dfs -rm -rf data", "`-r -f`"),
        ("", "hdfs dfs -rm data", "is a folder"),
        ("", "hdfs dfs -rmdir data", "only empty"),
        ("", "hdfs dfs -cat data", "is a folder"),
        ("", "hdfs dfs -mkdir x/y", "`-p`"),
        ("", "hdfs dfs -mkdir data", "there already"),
        ("", "hdfs dfs -put a.txt x/y/", "no folder `/user/student/x/y`"),
        ("", "hdfs dfs -put a.txt n.txt x", "no folder `/user/student/x`"),
        ("", "hdfs dfs -get data/sales.csv out/", "local disk has no folder"),
        ("", "hdfs dfs -put a.txt data/sales.csv", "`-f`"),
        ("", "hdfs dfs -put -D dfs.replication=2 a.txt", "only before"),
        ("", "hdfs dfs -put A.txt", "`a.txt`"),
        ("", "hdfs dfs -put data/sales.csv copy.csv", "is in HDFS"),
        ("", "hdfs dfs -cat a.txt", "on the local disk"),
        ("", "hdfs dfs -cat /home/student/a.txt", "on the local disk"),
        ("", "hdfs dfs -ls /data", "`data`"),
        ("", "hdfs dfs -ls user/student", "starts at `/user/student`"),
        ("", "hdfs dfs -cat date/sale.csv", "`data/sales.csv`"),
        ("", "hdfs dfs -cat sales.csv", "data/sales.csv"),
        ("", "hdfs dfs -ls hdfs://localhost:8020/user", "a host and a port"),
        ("", "hdfs dfs -ls hdfs://user/student", "a host and a port"),
        ("", "hdfs dfs -createSnapshot data s", "allow snapshots"),
        ("", "hdfs dfsadmin report", "`-report`"),
        ("cp a.txt 'a b'", "hdfs dfs -put 'a b'", "%20"),
        ("hdfs dfs -touchz data/part-r-00000", "hdfs dfs -cat data/part-00000", "part-r-00000"),
        ("hdfs dfs -rm -r /user/student", "hdfs dfs -ls", "Nobody has made it"),
        ("export HADOOP_USER_NAME=ines", "hdfs dfs -put a.txt", "Nobody has made it"),
        ("export HADOOP_USER_NAME=ines", "hdfs dfs -mkdir in", "Nobody has made it"),
        ("export HADOOP_USER_NAME=ines", "hdfs dfs -mkdir -p in/x", "Nobody has made it"),
        ("export HADOOP_USER_NAME=root", "hdfs dfs -mkdir /in", "ordinary user"),
        ("", "sudo hdfs dfs -mkdir /in", "ordinary user"),
        ("hdfs dfsadmin -safemode enter", "hdfs dfs -put a.txt", "safe mode"),
        ("stop-dfs.sh", "hdfs dfs -ls", "not running"),
    ];
    for (setup, slip, cause) in slips {
        let mut student = Student::with(false);
        student.run(setup);
        assert!(!student.run(&format!("{slip}; echo =$?")).ends_with("=0\n"), "{slip}");
        let [Hint { text, fix: Some(fix) }] = &student.hints.clone()[..] else { panic!("{slip}: {:?}", student.hints) };
        assert!(text.contains(cause), "{slip}: {text}");
        let shown = student.run(&format!("{}\necho =$?", fix.input));
        assert!(shown.ends_with("=0\n") && student.hints.is_empty(), "{slip}: {}\n{shown}", fix.input);
    }
}

#[test]
fn blocks_are_copied_again_and_keep_their_names() {
    let mut student = Student::new();
    student.run("hdfs dfs -D dfs.blocksize=512 -D dfs.replication=2 -put n.txt");
    let before = student.blocks("n.txt");
    let names = |blocks: &[(String, String)]| blocks.iter().map(|block| block.0.clone()).collect::<Vec<_>>();
    assert_eq!(before.len(), 3);
    assert!(before.iter().all(|(_, nodes)| nodes.len() == 2) && before[0].1 != before[1].1);
    student.data_node("stop", "dn2");
    assert!(student.blocks("n.txt").iter().all(|(_, nodes)| ["13", "31"].contains(&nodes.as_str())));
    student.shows("hdfs fsck data", &["Target Replicas is 3 but found 2", "Under-replicated blocks:\t1 (100.0 %)"]);
    student.data_node("stop", "dn1");
    student.shows("hdfs dfs -cat n.txt | cmp - n.txt && hdfs dfsadmin -report", &["Dead datanodes (2)"]);
    student.run("start-dfs.sh; hdfs dfs -mv n.txt data");
    let after = student.blocks("data/n.txt");
    assert_eq!(names(&after), names(&before));
    assert!(after.iter().all(|(_, nodes)| nodes.len() == 2));
}

#[test]
fn a_single_replica_is_missing_until_its_node_returns() {
    let mut student = Student::new();
    student.run("hdfs dfs -D dfs.replication=1 -put a.txt");
    let node = format!("dn{}", student.blocks("a.txt")[0].1);
    student.data_node("stop", &node);
    student.run("hdfs dfs -setrep 2 a.txt");
    student.shows("hdfs dfs -cat a.txt", &["cat: Could not obtain block"]);
    student.shows("hdfs fsck /; echo =$?", &["a.txt: MISSING 1 blocks of total size 3 B.", "is CORRUPT\n=1"]);
    student.run("hdfs --daemon stop namenode; hdfs --daemon start namenode");
    student.shows("hdfs dfs -mkdir x", &["Cannot create directory /user/student/x. Name node is in safe mode."]);
    student.data_node("start", &node);
    assert_eq!(student.run("hdfs dfsadmin -safemode get; hdfs dfs -cat a.txt"), "Safe mode is OFF\nhi\n");
    assert_eq!(student.blocks("a.txt")[0].1.len(), 2);
}

#[test]
fn no_two_blocks_share_a_name_even_in_hbase() {
    let mut student = Student::new();
    student.run("hdfs dfs -D dfs.blocksize=512 -put a.txt; hdfs dfs -put n.txt; hdfs dfs -appendToFile n.txt a.txt");
    student.run("hbase shell\ncreate 't', 'f'; put 't', 'r', 'f:q', 'v'; flush 't'\nexit");
    assert!(!student.blocks("/hbase/data/default/t").is_empty());
    let mut names: Vec<_> = student.blocks("/").into_iter().map(|block| block.0).collect();
    names.sort();
    assert!(names.is_sorted_by(|a, b| a < b), "{names:?}");
}

#[test]
fn a_failed_move_from_the_local_disk_loses_nothing() {
    let mut student = Student::new();
    student.run("mkdir data; echo new > data/sales.csv; echo more > data/other; hdfs dfs -moveFromLocal data");
    assert_eq!(student.run("ls data; hdfs dfs -cat 'data/*'"), "sales.csv\nmore\nhi\n");
}

#[test]
fn tail_follows_what_is_appended() {
    let follow = "(sleep 7; hdfs dfs -appendToFile n.txt data/sales.csv; sleep 7; hdfs dfs -rm data/sales.csv) &";
    Student::new().shows(&format!("{follow} hdfs dfs -tail -f data/sales.csv"), &["hi\n1\n2\n", "400\nDeleted"]);
}

#[test]
fn odd_arguments_end_with_a_message() {
    let mut student = Student::with(false);
    let commands = student.run("hdfs dfs -usage | grep -o '^.\\[-[a-zA-Z]*' | cut -c3- | tr '\\n' ' '");
    assert!(commands.starts_with("-appendToFile -cat ") && commands.ends_with("-usage "), "{commands}");
    let odd = "'' / .. - 'é[' '{a,' '*' %é : file: hdfs:/// 99999999999999999999";
    let script =
        format!("for c in {commands}; do for a in {odd}; do hdfs dfs $c \"$a\"; hdfs dfs $c \"$a\" \"$a\"; done; done");
    student.shows(&format!("({script}) < /dev/null &> /dev/null; echo survived"), &["survived"]);
}

#[test]
fn a_command_over_many_files_pauses() {
    let mut student = Student::with(false);
    student.run("mkdir many; touch many/{1..1500}");
    for command in ["-put many", "-cp many more", "-chmod -R 700 many", "-ls -R many", "-setrep 2 many", "-rm 'many/*'"]
    {
        student.sandbox.input(&format!("hdfs dfs {command} > /dev/null"), 0);
        let pauses =
            std::iter::repeat_with(|| student.sandbox.step()).take_while(|state| matches!(state, State::Running));
        assert!(pauses.count() >= 4, "{command}");
    }
    student.shows("hdfs dfs -count many more | awk '{ print $4, $2 }'", &["many 0\nmore 1500\n"]);
}
