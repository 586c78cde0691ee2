//! The Cluster and Files views under real commands, and the faults that their buttons cause.

use crate::Student;
use biglab_sandbox::State;
use messages::{
    cluster::{Fault, Query, Scene, View},
    files::{self, Disk, Place, Replica},
};

impl Student {
    fn cluster(&mut self) -> View {
        self.sandbox.cluster_view(&Query::default())
    }

    fn hdfs_file(&self, path: &str) -> files::View {
        self.sandbox.files_view(&files::Query { place: Place { disk: Disk::Hdfs, path: path.into() }, page: 0 })
    }

    fn click(&mut self, fault: &Fault) {
        self.sandbox.bash(&fault.command);
        self.settle();
    }
}

fn scenes(view: &View) -> Vec<&Scene> {
    view.story.iter().flat_map(|story| &story.steps).map(|step| step.scene.as_ref().unwrap_or(&view.scene)).collect()
}

#[test]
fn each_command_has_steps_that_differ() {
    let mut student = Student::with_a_table();
    let regions = |student: &mut Student| -> Vec<String> {
        student.cluster().scene.keys.unwrap().spans.into_iter().map(|span| span.region).collect()
    };
    for (command, subject, steps) in [
        ("flush 't'", "flush", 3),
        ("put 't', 's', 'f:a', 1", "put", 4),
        ("get 't', 's'", "get", 3),
        ("flush 't'\nmajor_compact 't'", "major compaction", 3),
        ("split 't', 's'", "split", 4),
        ("major_compact 't'", "major compaction", 3),
        ("merge_region 'FIRST', 'LAST'", "merge", 4),
        ("move 'FIRST'", "move", 3),
    ] {
        let ids = regions(&mut student);
        student.run(&command.replace("FIRST", &ids[0]).replace("LAST", &ids[ids.len() - 1]));
        let view = student.cluster();
        assert_eq!((&*view.story.as_ref().expect(command).subject, scenes(&view).len()), (subject, steps), "{command}");
        assert!(scenes(&view).windows(2).all(|pair| pair[0] != pair[1]), "{command}");
    }
}

#[test]
fn a_minor_compaction_keeps_its_tombstones() {
    let mut student = Student::new();
    student.run("hbase shell\ncreate 't', 'f'\nput 't', 'large', 'f:a', 'x' * 200_000\nflush 't'");
    student.run("%w[1 2 3].each { |row| deleteall 't', row; flush 't' }\ncompact 't'");
    let view = student.cluster();
    let files = |scene: &&Scene| -> Vec<u64> {
        scene.servers[0].open[0].regions[0].stores[0].files.iter().map(|file| file.cells).collect()
    };
    assert_eq!(scenes(&view).iter().map(files).collect::<Vec<_>>(), [&[1, 1, 1, 1][..], &[3, 1, 1, 1], &[3, 1]]);
    assert_eq!(view.story.unwrap().subject, "minor compaction");
}

#[test]
fn a_lookup_goes_where_zookeeper_and_meta_say() {
    let mut student = Student::new();
    student.run("hbase shell\ncreate 't', 'f', SPLITS => ['m']\ncreate 'u', 'f'");
    student.click(&Fault { host: String::new(), is_up: true, command: "kill -9 $(pgrep -f rs1)".into() });
    let mut host = |table: &str| {
        let said = student.run(&format!("locate_region '{table}', 'x'"));
        said[said.find("rs").unwrap()..][..3].to_owned()
    };
    let (meta, server) = (host("hbase:meta"), host("t"));
    for command in ["get 't', 'x'", "put 't', 'x', 'f:a', 1"] {
        student.run(command);
        let view = student.cluster();
        let marked = |step: usize| -> Vec<&str> {
            scenes(&view)[step].roles.iter().filter(|role| role.changed).map(|role| &*role.note).collect()
        };
        let call = format!("{} 'x'", &command[..3]);
        assert_eq!(marked(0), [&call, &format!("meta is on {meta}")]);
        assert_eq!(marked(1), [&call, &format!("['m', +∞) is on {server}")]);
    }
}

#[test]
fn a_server_is_killed_and_started_from_any_prompt() {
    for shell in ["", "hbase shell", "pig", "hive", "echo 'open"] {
        let mut student = Student::with_a_table();
        student.run(&format!("exit\n{shell}"));
        let (language, fault) = (student.sandbox.prompt().unwrap().language, student.cluster().faults.remove(0));
        student.click(&fault);
        let view = student.cluster();
        assert!(view.caption.lesson.starts_with("1 edit came back"), "{shell}: {:?}", view.caption);
        assert_eq!(scenes(&view)[0].roles[1].note, "rs1 is gone");
        student.click(&view.faults[0]);
        assert_eq!(student.cluster().caption.fact, "rs1 has started.");
        assert_eq!(student.sandbox.prompt().unwrap().language, language);
    }
}

#[test]
fn a_line_of_bash_waits_its_turn_and_can_be_stopped_and_undone() {
    let mut student = Student::with_a_table();
    student.sandbox.input("n = 7", 0);
    student.sandbox.bash("touch made; sleep 60");
    student.settle();
    assert!(student.sandbox.prompt().is_none());
    student.sandbox.stop();
    student.settle();
    assert!(student.sandbox.disk().exists("/home/student/made"));
    student.undo();
    assert!(!student.sandbox.disk().exists("/home/student/made"));
    assert!(student.run("n * 6").contains("42"));
}

#[test]
fn a_dead_data_node_leaves_new_replicas_where_fsck_finds_them() {
    let mut student = Student::new();
    student.run("seq 1000 > a; hdfs dfs -D dfs.blocksize=1024 -D dfs.replication=2 -put a");
    let before = student.hdfs_file("a");
    student.click(&before.faults[0]);
    student.reload();
    let (after, fsck) = (student.hdfs_file("a"), student.run("hdfs fsck a -files -blocks -locations"));
    let blocks = |view: &files::View| view.file.clone().unwrap().layout.unwrap().blocks;
    let listed: Vec<&str> = fsck.lines().filter(|line| line.contains("blk_")).collect();
    assert_eq!(listed.len(), blocks(&after).len());
    for ((then, now), line) in blocks(&before).iter().zip(blocks(&after)).zip(listed) {
        assert_eq!(now.nodes.contains(&Replica::Copied), then.nodes[0] == Replica::Held);
        for (node, replica) in (1..).zip(now.nodes) {
            assert_eq!(line.contains(&format!(".{node}:9866")), matches!(replica, Replica::Held | Replica::Copied));
        }
    }
    student.click(&after.faults[0]);
    assert!(student.hdfs_file("a").faults[0].is_up);
}

#[test]
fn each_split_ends_with_the_line_that_its_task_reads_last() {
    let mut student = Student::new();
    student.run("seq 100000 100449 > a; hdfs dfs -D dfs.blocksize=1024 -put a");
    student.run(
        "mapred streaming -D mapreduce.job.maps=1 -numReduceTasks 0 -input a -output out \
         -mapper 'bash -c \"echo $mapreduce_map_input_start $mapreduce_map_input_length $(tail -1)\"'",
    );
    let layout = student.hdfs_file("a").file.unwrap().layout.unwrap();
    let line = |split: &files::Split| {
        let last = split.crossing.as_ref().map_or("100449".into(), |parts| parts.concat().replace('↵', ""));
        format!("{} {} {last}\t\n", split.start, split.size)
    };
    assert_eq!(layout.splits.iter().map(line).collect::<String>(), student.run("hdfs dfs -cat 'out/part*' | sort -n"));
    assert_eq!((layout.blocks.len(), layout.splits.iter().map(|split| split.columns).collect()), (4, vec![1, 1, 2]));
}

#[test]
fn a_command_has_no_steps_until_it_has_ended() {
    let mut student = Student::with_a_table();
    student.sandbox.input("put 't', 's', 'f:a', 1; sleep 1", 0);
    while student.sandbox.step() == State::Running {}
    assert_eq!(student.cluster().story, None);
    student.sandbox.clock().advance(1000);
    while student.sandbox.step() == State::Running {}
    assert_eq!(student.cluster().story.unwrap().subject, "put");
}
