//! Others' changes under `/hbase`, and a full disk.

use crate::Lab;
use biglab_store::{Error, HBase, Mutation, Scan, Schema};

/// A table with files, references and unflushed edits.
fn lab() -> Lab {
    let lab = Lab::new();
    ["a", "z"].iter().for_each(|row| lab.put(row, "f:x", 1, "flushed"));
    lab.hbase.split("t", Some(b"m")).unwrap();
    lab.put("b", "f:x", 1, "logged");
    lab
}

#[test]
fn damage_to_any_file_stops_hbase_until_it_is_mended() {
    let lab = lab();
    let (expected, mut noticed) = (lab.all(), 0);
    for (path, bytes) in lab.files() {
        let flipped = (0..bytes.len()).step_by(7).map(|at| [&bytes[..at], &[!bytes[at]], &bytes[at + 1..]].concat());
        for damaged in flipped.map(Some).chain([Some(bytes[..bytes.len() - 1].to_vec()), None]) {
            match damaged {
                Some(damaged) => lab.hdfs.write(&path, damaged.into()).unwrap(),
                None => lab.hdfs.remove(&path).unwrap(),
            }
            match lab.hbase.list_tables() {
                Err(Error::Damaged { .. }) => noticed += 1,
                // Such as the parent's `.regioninfo`, which nothing reads any more.
                other => assert_eq!((other, lab.all()), (Ok(vec!["t".into()]), expected.clone()), "{path}"),
            }
        }
        lab.hdfs.write(&path, bytes.into()).unwrap();
        assert_eq!(lab.all(), expected);
    }
    assert!(noticed > 300, "{noticed}");
}

#[test]
fn strangers_files_are_left_alone() {
    let lab = lab();
    let expected = lab.all();
    lab.hdfs.write("/hbase/notes.txt", "mine".into()).unwrap();
    lab.hdfs.write("/hbase/data/default/u", "in the way".into()).unwrap();
    assert!(matches!(lab.hbase.create_table(Schema::new("u", &["f"]), &[]), Err(Error::Damaged { .. })));
    assert_eq!((lab.all(), lab.hbase.list_tables()), (expected, Ok(vec!["t".into()])));
}

#[test]
fn without_its_folder_hbase_starts_afresh() {
    let lab = lab();
    lab.hdfs.remove("/hbase").unwrap();
    assert!(lab.hbase.inspect_tables().is_err() && !lab.hdfs.exists("/hbase"));
    assert_eq!(lab.hbase.list_tables(), Ok(vec![]));
}

#[test]
fn opening_and_reading_write_nothing() {
    let lab = lab();
    let root = lab.hdfs.root();
    let hbase = HBase::open(lab.hdfs.clone(), lab.clock.clone(), lab.config.clone());
    assert!(!hbase.get("t", &Scan::row(b"b")).unwrap().is_empty());
    assert!(lab.hdfs.root().is_same(&root));
}

#[test]
fn a_full_disk_refuses_writes_and_loses_none() {
    let lab = Lab::new();
    let hbase = HBase::open(lab.hdfs.with_capacity(200_000), lab.clock.clone(), lab.config.clone());
    let put = |row: usize| hbase.mutate("t", Mutation::new(row.to_string().as_bytes()).put(b"f", b"x", None, &[0; 50]));
    let written = (0..).position(|row| put(row).is_err()).unwrap();
    assert_eq!(put(written), Err(Error::Full));
    assert_eq!(hbase.create_table(Schema::new("u", &["f"]), &[]), Err(Error::Full));
    assert_eq!(lab.all().split(' ').count(), written);
    hbase.disable_table("t").unwrap();
    hbase.truncate_table("t", false).unwrap();
    assert_eq!(put(0), Ok(()));
}
