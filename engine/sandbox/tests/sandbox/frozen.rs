//! Saved work must open whole in every later release. `samples/` has a workspace of each format, which never changes.

use super::{Student, archive::import, options};
use biglab_sandbox::{FORMAT_VERSION, Sandbox, Undo, archive};
use std::{fs::File, io::Write};

const WORK: &str = r#"town=Oslo; greet() { echo "hello $town"; }; echo kept > note
hdfs dfs -put note; hadoop jar hadoop-mapreduce-examples.jar wordcount note counts
stop-yarn.sh
hbase shell
create 't', {NAME => 'f', VERSIONS => 3}
put 't', 'a', 'f:x', 'flushed'; put 't', 'z', 'f:x', 'far'
snapshot 't', 'early'
split 't', 'm'
n = 41; def twice(x) x * 2 end
put 't', 'a', 'f:x', 'logged'
deleteall 't', 'z'"#;

#[test]
#[ignore = "writes the sample of a new format"]
fn freeze_records() {
    let mut student = Student::new();
    student.run(WORK);
    student.save();
    let mut file = File::create_new(format!("tests/samples/format-{FORMAT_VERSION}.bin")).unwrap();
    file.write_all(&postcard::to_allocvec(&(student.root, student.records)).unwrap()).unwrap();
}

#[test]
#[ignore = "writes the sample of a new file format"]
fn freeze_file() {
    let mut student = Student::new();
    student.run(WORK);
    let mut file = File::create_new(format!("tests/samples/file-{}.biglab", archive::VERSION)).unwrap();
    file.write_all(&student.sandbox.export(Undo::Keep).to_file()).unwrap();
}

#[test]
fn every_released_format_opens_whole() {
    for version in 1..=FORMAT_VERSION {
        let bytes = std::fs::read(format!("tests/samples/format-{version}.bin")).unwrap();
        let (root, records) = postcard::from_bytes(&bytes).unwrap();
        let sandbox = Sandbox::open(options(), root, Clone::clone(&records)).unwrap();
        check(Student { sandbox, root, records });
    }
}

#[test]
fn every_released_file_opens_whole() {
    for version in 1..=archive::VERSION {
        check(import(&std::fs::read(format!("tests/samples/file-{version}.biglab")).unwrap()).unwrap());
    }
}

/// In format 1 a folder of any size was one record, and the metastore one file.
#[test]
fn a_large_folder_and_a_metastore_of_format_1_can_be_changed() {
    let mut student = import(&std::fs::read("tests/samples/hive-1.biglab").unwrap()).unwrap();
    let shown = "hive -S -e 'show partitions shop.p; select * from shop.v; select * from j' | cat; ls many | wc -l";
    assert_eq!(student.run(shown), "k=a%2Fb\nk=z\n1\ta/b\n7\n600\n");
    student.run("rm many/1; hive -S -e 'alter table shop.p drop partition (k=\"z\")'");
    student.reload();
    assert_eq!(student.run(shown), "k=a%2Fb\n1\ta/b\n7\n599\n");
}

fn check(mut student: Student) {
    student.settle();
    assert_eq!(student.sandbox.history(), WORK.lines().collect::<Vec<_>>());
    assert!(student.sandbox.scrollback().len() > WORK.lines().count());
    let mut shows = |command: &str, parts: &[&str]| {
        let shown = student.run(command);
        assert!(parts.iter().all(|part| shown.contains(part)), "{command}: {shown}");
    };
    shows("scan 't', VERSIONS => 3", &["value=logged", "value=flushed", "1 row(s)"]);
    shows("get_splits 't'; list_snapshots", &["splits = 2", "early"]);
    shows("puts twice(n)", &["82"]);
    shows("exit\ngreet; cat note; hdfs dfs -cat 'counts/*'", &["hello Oslo\nkept\nkept\t1\n"]);
    shows("jps | grep -c ResourceManager; start-yarn.sh; mapred job -list all", &["0\n", "SUCCEEDED"]);
    (0..2).for_each(|_| student.undo());
    assert!(student.run("echo \"get 't', 'z'\" | hbase shell").contains("value=far"));
}
