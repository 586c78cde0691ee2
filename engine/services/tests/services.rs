//! The set-up half of a handout, typed at a terminal.

mod hive;
mod java;

use protocol::{Entry, Hint};
use sandbox::{Options, Sandbox, State};

struct Student {
    sandbox: Sandbox,
    /// Those of the last input.
    hints: Vec<Hint>,
}

impl Student {
    fn new() -> Self {
        Self::with(&[])
    }

    fn with(properties: &[(&str, &str)]) -> Self {
        let properties = properties.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        let options = Options { columns: Some(120), properties, reopen: true, ..Options::default() };
        Self { sandbox: Sandbox::new(options), hints: Vec::new() }
    }

    /// With a row on each region server, and none flushed.
    fn with_a_table() -> Self {
        let mut student = Self::new();
        student.hbase("create 't', 'f', SPLITS => ['b', 'c']; %w[a b c].each { |row| put 't', row, 'f:q', row }");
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

    fn hbase(&mut self, commands: &str) -> String {
        self.run(&format!("hbase shell\n{commands}\nexit"))
    }

    /// The input shows exactly this, and gets no hint.
    #[track_caller]
    fn check(&mut self, text: &str, expected: &str) {
        assert_eq!(self.run(text), expected);
        assert_eq!(self.hints, []);
    }

    #[track_caller]
    fn shows(&mut self, text: &str, part: &str) {
        let shown = self.run(text);
        assert!(shown.contains(part), "{text}: {shown}");
    }

    #[track_caller]
    fn was_told(&self, part: &str) {
        assert!(self.hints.iter().any(|hint| hint.text.contains(part)), "{:?}", self.hints);
    }

    fn accept_fix(&mut self) -> String {
        let fix = self.hints.iter().find_map(|hint| hint.fix.clone()).expect("a fix");
        self.run(&fix.input)
    }

    #[track_caller]
    fn has_the_rows(&mut self) {
        self.shows("hbase shell\nscan 't'\nexit", "3 row(s)");
    }

    fn set(&mut self, file: &str, name: &str, value: &str) {
        let property = format!("<property><name>{name}</name><value>{value}</value></property>");
        self.check(&format!("echo '<configuration>{property}</configuration>' > {file}"), "");
    }

    fn flush_size(&self) -> Option<u64> {
        self.sandbox.hbase().config().get(FLUSH_SIZE)
    }
}

const FLUSH_SIZE: &str = "hbase.hregion.memstore.flush.size";
const HDFS_SITE: &str = "$HADOOP_HOME/etc/hadoop/hdfs-site.xml";
const HBASE_SITE: &str = "$HBASE_HOME/conf/hbase-site.xml";

#[test]
fn the_cluster_is_up_and_looking_at_it_changes_nothing() {
    let mut student = Student { sandbox: Sandbox::new(Options::default()), hints: Vec::new() };
    let before = student.sandbox.snapshot();
    student.check("jps | grep -c -e DataNode -e HRegionServer; ls -A", "6\n");
    student.shows("start-all.sh", "biglab: namenode is running as process 101.");
    student.was_told("up from the start");
    student.shows("start-hbase.sh", "master running as process 110. Stop it first.");
    student.shows("hdfs --daemon start namenode; echo $?", "retry.\n1\n");
    student.check(
        "find / -name 'hadoop-streaming*.jar' | wc -l; ls $HADOOP_HOME/share/*/*/*examples*.jar | wc -l",
        "1\n1\n",
    );
    student.shows("yarn node -list", "Total Nodes:1");
    student.shows("ps -ef | grep NameNode; hadoop version", "Hadoop 3.3.5");
    student.check("service hbase-master status", "hbase-master is running\n");
    assert!(student.sandbox.snapshot().has_same_files(&before));
}

#[test]
fn everything_stops_and_starts_again() {
    let mut student = Student::with_a_table();
    student.run("stop-hbase.sh; stop-all.sh; mapred --daemon stop historyserver");
    student.check("jps | grep -vc Jps", "0\n");
    student.shows("hdfs dfs -ls /", "Connection refused");
    student.shows("yarn node -list", "Connection refused");
    student.run("start-hbase.sh");
    student.was_told("HDFS, which is stopped");
    student.accept_fix();
    student.check("start-yarn.sh", "Starting resourcemanager\nStarting nodemanagers\n");
    student.check("jps | grep -vc Jps; jps | grep -c '^101 '", "12\n0\n");
    student.has_the_rows();
}

#[test]
fn any_region_server_can_be_killed_and_restarted() {
    for (signal, server) in [("-9", 1), ("-KILL", 2), ("", 3)] {
        let mut student = Student::with_a_table();
        student.check(&format!("kill {signal} $(pgrep -f rs{server}); jps | grep -c HRegionServer"), "2\n");
        student.has_the_rows();
        student.shows(&format!("local-regionservers.sh start {server}"), "running regionserver, logging to");
        student.shows("hbase shell\nstatus\nexit", "3 servers");
        student.has_the_rows();
    }
}

#[test]
fn a_data_node_can_be_stopped_and_restarted() {
    let mut student = Student::new();
    student.check("hdfs --workers --hostnames dn2 --daemon stop datanode; jps -m | grep -o 'dn.'", "dn1\ndn3\n");
    student.shows("hdfs dfsadmin -report", "Live datanodes (2)");
    student.shows("kill 103", "(103) - No such process");
    student.check("hdfs --workers --hostnames dn2 --daemon start datanode", "");
    student.shows("hdfs dfsadmin -report", "Live datanodes (3)");
    student.shows("hdfs --hostnames dn9 --daemon stop datanode", "the hosts are dn1 dn2 dn3");
}

#[test]
fn formatting_is_refused_while_hdfs_runs_and_can_be_undone() {
    let mut student = Student::with_a_table();
    student.shows("hdfs namenode -format", "Stop it first");
    student.has_the_rows();
    student.shows("stop-dfs.sh\nhadoop namenode -format", "successfully formatted");
    student.was_told("Undo");
    student.sandbox.undo();
    student.run("start-dfs.sh");
    student.has_the_rows();
}

#[test]
fn formatting_and_starting_gives_an_empty_cluster_that_works() {
    for stop in ["stop-all.sh", "stop-hbase.sh; stop-dfs.sh"] {
        let mut student = Student::with_a_table();
        student.run(&format!("{stop}\nhdfs namenode -format\nstart-dfs.sh\nstart-yarn.sh\nstart-hbase.sh"));
        student.check("hdfs dfs -mkdir /user; hdfs dfs -ls -C /", "/hbase\n/user\n");
        assert!(student.hbase("create 't', 'f'; put 't', 'r', 'f:q', 1; scan 't'").contains("1 row(s)"));
    }
}

#[test]
fn an_installation_lab_can_be_followed() {
    let mut student = Student::new();
    student.shows("wget https://example.org/hadoop-3.2.1.tar.gz", "wget: not supported in biglab");
    student.accept_fix();
    student.was_told("stand-in for Hadoop 3.2.1");
    student.check("sudo mv hadoop-3.2.1 /usr/local/hadoop; cd /usr/local/hadoop", "");
    student.set("etc/hadoop/hdfs-site.xml", "dfs.replication", "1");
    student.check("bin/hdfs getconf -confKey dfs.replication; hdfs getconf -confKey dfs.replication", "1\n3\n");
    student.check("echo 'export HADOOP_HOME=/usr/local/hadoop' >> ~/.bashrc; source ~/.bashrc", "");
    student.check("hdfs dfs -put README.txt /; hdfs dfs -stat %r /README.txt", "1\n");
    student.shows("sbin/stop-yarn.sh", "Stopping nodemanagers");

    student.run("mkdir /opt/hbase; sudo tar -xzf ~/hbase-2.2.2-bin.tar.gz -C /opt/hbase --strip-components 1");
    student.shows("cd /opt/hbase\n./bin/hbase shell\ncreate 't', 'f'\nexit", "Created table t");
    student.set("conf/hbase-site.xml", FLUSH_SIZE, "2000000");
    student.run("cd; export PATH=$PATH:/opt/hbase/bin; stop-hbase.sh; start-hbase.sh");
    assert_eq!(student.flush_size(), Some(2_000_000));
    student.shows("tar xf hbase-2.2.2-bin.tar.gz -C /nowhere", "/nowhere: Cannot open");
}

#[test]
fn a_students_own_archive_is_really_unpacked() {
    let script = "echo mine > a; tar czf hadoop-1.0.tgz a; rm a; tar xzf hadoop-1.0.tgz; cat a";
    Student::new().check(script, "mine\n");
}

#[test]
fn hbase_reads_its_file_when_it_starts() {
    let mut student = Student::new();
    student.set(HBASE_SITE, FLUSH_SIZE, "2000000");
    student.run("hbase shell");
    student.was_told("applies at its next start");
    assert_eq!(student.flush_size(), None);
    student.accept_fix();
    assert_eq!((student.flush_size(), &student.hints[..]), (Some(2_000_000), &[][..]));

    let fork = student.sandbox.fork(&student.sandbox.snapshot());
    assert_eq!(fork.hbase().config().get(FLUSH_SIZE), Some(2_000_000));
    student.sandbox.undo();
    assert_eq!(student.flush_size(), None);
}

#[test]
fn the_sandboxs_own_properties_win() {
    let mut student = Student::with(&[("dfs.replication", "2"), (FLUSH_SIZE, "3000000")]);
    student.set(HDFS_SITE, "dfs.replication", "1");
    student.set(HBASE_SITE, FLUSH_SIZE, "2000000");
    student.check("hdfs getconf -confKey dfs.replication", "2\n");
    student.run("stop-hbase.sh; start-hbase.sh");
    assert_eq!(student.flush_size(), Some(3_000_000));
}

#[test]
fn a_property_that_changes_nothing_is_named() {
    let mut student = Student::new();
    student.set(HDFS_SITE, "dfs.datanode.data.dir", "/data");
    student.run("start-dfs.sh");
    student.was_told("do not apply in biglab, and do no harm: `dfs.datanode.data.dir`");
}

#[test]
fn malformed_xml_is_refused_with_its_line() {
    let mut student = Student::new();
    for (xml, message, line) in [
        ("<configuration>\n<property>\n<name>a</nam>", "Unexpected close tag </nam>; expected </name>.", 3),
        ("<configuration>", "was expecting a close tag for element <configuration>", 2),
        ("<configuration/>\n<configuration>", "Illegal to have multiple roots", 2),
        ("\n<?xml version=\"1.0\"?>", "Illegal processing instruction target", 2),
        ("<configuration a=\"/>\"></configuration>\nhé", "Unexpected character 'h' (code 104) in epilog", 2),
        ("<configuration>a&b=c", "after the reference for entity 'b'", 1),
    ] {
        student.shows(&format!("echo '{xml}' > {HDFS_SITE}; hdfs dfs -ls /"), message);
        student.was_told(&format!("at line {line}."));
    }
    student.set(HDFS_SITE, "a", "<!-- c -->&lt;&#x41;<![CDATA[&]]>");
    student.check("hdfs getconf -confKey a", "<A&\n");
}

#[test]
fn becoming_another_user_keeps_a_paste_going() {
    let mut student = Student::new();
    student
        .check("sudo whoami\nsudo -u hdfs whoami\nsudo A=1 printenv A\nsu hdfs -c 'id -un'", "root\nhdfs\n1\nhdfs\n");
    student
        .check("sudo -i\npwd\nexit\nsudo su - hadoop\npwd\nexit\nwhoami", "/root\nexit\n/home/hadoop\nexit\nstudent\n");
    student.shows("sudo cd /tmp", "sudo: cd: command not found");
    student.accept_fix();
    student.check("pwd", "/tmp\n");
    student.shows("su - ada", "user ada does not exist");
    student.accept_fix();
    student.check("sudo usermod -aG sudo ada; groups ada; sudo -iu ada pwd", "ada : ada sudo\n/home/ada\n");
    student.shows("sudo hdfs dfs -mkdir /a", "Permission denied: user=root");
    student.check("sudo -u hdfs hdfs dfs -mkdir /a", "");
}

#[test]
fn a_container_is_this_machine() {
    let mut student = Student::new();
    student.check(
        "echo 1 > a; docker cp a box:/tmp/; docker exec -it -w /tmp -e B=2 box sh -c 'cat a; echo $B'",
        "1\n2\n",
    );
    for enter in ["docker exec -it box /bin/bash", "docker run --name box -p 1:1 -it image", "ssh localhost"] {
        assert_eq!(student.run(&format!("A=outer\n{enter}\nA=inner\nexit\necho $A")), "exit\nouter\n");
        student.was_told("`exit` leaves it");
    }
}

#[test]
fn what_is_lacking_fails_by_name_and_reads_no_input() {
    let mut student = Student::new();
    for command in [
        "sudo apt-get install -y ssh",
        "ssh-keygen -t rsa",
        "ssh worker1",
        "docker start box",
        "sudo service ssh start",
        "pip install happybase",
        "git clone x",
        "hbase thrift start",
        "hbase-daemon.sh start rest",
        "sudo python3 a.py",
        "spark-shell",
        "curl http://localhost:9870/",
    ] {
        student.shows(&format!("{command}\necho $?"), "not supported in biglab\n127\n");
    }
    student.was_told("localhost:9870");
}

#[test]
fn a_wrong_subcommand_is_mended() {
    let mut student = Student::new();
    for wrong in ["hdfs fs -ls /", "hadoop -ls /", "hdfs dsf -ls /"] {
        student.shows(wrong, "is not COMMAND nor fully qualified CLASSNAME");
        assert!(student.accept_fix().contains("/hbase"));
    }
    student.shows("hadoop dfs -ls /", "replacement \"hdfs dfs\" instead.\n\nFound");
}

#[test]
fn the_account_that_installs_hadoop_is_its_superuser() {
    let mut student = Student::new();
    student.run("sudo adduser hdoop\nsu - hdoop");
    student.shows("hdfs dfs -mkdir -p /user/hdoop", "Permission denied");
    student.run("hdfs namenode -format; start-dfs.sh");
    student.check("hdfs dfs -mkdir -p /user/hdoop/input; hdfs dfs -stat %u input", "hdoop\n");
    student.shows("sudo hdfs dfs -mkdir /data", "Permission denied");
}

#[test]
fn a_restart_names_only_the_daemon_that_was_down_and_its_log_exists() {
    let mut student = Student::new();
    student.run("kill -9 $(pgrep -f rs2)");
    let log = "/usr/lib/hbase/logs/hbase-student-regionserver-rs2.out";
    student.check("hbase-daemon.sh start regionserver", &format!("running regionserver, logging to {log}\n"));
    student.shows(&format!("cat {log}"), "keep no log");
}

#[test]
fn a_log_line_starts_with_the_time_to_the_millisecond() {
    Student::new().check("yarn node -list 2>&1 | grep -cE '^[0-9-]{10} [0-9:]{8},[0-9]{3} INFO '", "1\n");
}
