//! A workspace file may hold anything, and none of it may make the engine panic.

use crate::Student;
use biglab_sandbox::Snapshot;
use fs::{Meta, Node, Volume};
use messages::Tab;

const JOB: &str =
    "hdfs dfs -rm -r -f out; hadoop jar hadoop-mapreduce-examples.jar wordcount note out; hdfs dfs -cat 'out/*'";

fn file(bytes: Vec<u8>) -> Node {
    Node::file(Meta::default(), bytes.into())
}

/// Changes the present snapshot's files, and then opens every view.
fn tamper(student: &mut Student, change: impl FnOnce(&Volume)) {
    let volume = Volume::new(student.sandbox.clock().clone(), Meta::default());
    volume.restore(student.sandbox.snapshot().node().clone());
    change(&volume);
    student.sandbox.restore(&Snapshot::from_node(volume.root()).unwrap(), "tampered");
    student.settle();
    Tab::ALL.iter().for_each(|tab| assert_eq!(student.sandbox.view(&tab.first_query()).tab(), *tab));
}

#[test]
fn jobs_run_whatever_their_history_says() {
    let mut student = Student::new();
    student.run(&format!("echo word > note; hdfs dfs -put note; {JOB}"));
    tamper(&mut student, |volume| {
        let (path, job) = ("/state/jobs/0000000001", volume.read("/state/jobs/0000000001").unwrap().to_vec());
        let trace = mapreduce::trace::Trace { links: vec![(7, 9)], ..Default::default() };
        volume.link(&format!("{path}.trace"), file(postcard::to_extend(&trace, vec![1]).unwrap())).unwrap();
        // A job's record starts with its number.
        volume.link(path, file([&[1, 0xff, 0xff, 0xff, 0xff, 0x0f], &job[2..]].concat())).unwrap();
    });
    assert!(student.run(JOB).ends_with("word\t1\n"));
    tamper(&mut student, |volume| {
        volume.link("/state/jobs", file(Vec::new())).unwrap();
        ["/state/faults", "/state/hive-metastore"].iter().for_each(|path| volume.create_folder(path).unwrap());
    });
    assert!(student.run(&format!("mapred job -fail-task m_000000_0; {JOB}")).ends_with("word\t1\n"));
    assert!(student.run("hive -S -e 'create table t (a int)'").contains("another version of biglab"));
}

#[test]
fn vast_traffic_is_drawn_and_a_wrong_roster_is_named() {
    let mut student = Student::with_a_table();
    tamper(&mut student, |volume| {
        let hit = postcard::to_allocvec(&store::traffic::Hit { row: b"r", weight: u64::MAX }).unwrap();
        volume.link("/state/traffic/t", file([vec![1], hit.repeat(3)].concat())).unwrap();
    });
    tamper(&mut student, |volume| {
        // It ends with the server of the system's tables, the balancer's switch, and a checksum.
        let path = "/hdfs/hbase/MasterData/servers";
        let mut roster = volume.read(path).unwrap().to_vec();
        roster.splice(roster.len() - 6.., [100, 1]);
        roster.extend(crc32fast::hash(&roster).to_le_bytes());
        volume.write(path, roster.into()).unwrap();
    });
    assert!(student.run("get 't', 'r'").contains("/hbase/MasterData/servers"));
}
