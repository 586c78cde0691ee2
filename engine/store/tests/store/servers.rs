//! Region servers that die and come back.

use crate::Lab;
use biglab_store::{Error, Family, Life, META, Scan};

const ALL: &str = "a/f:x@1=v k/f:x@1=v z/f:x@1=v";

/// A region and an unflushed cell on each server.
fn lab() -> Lab {
    let lab = Lab::with(vec![Family::new("f")], &["h", "p"]);
    ["a", "k", "z"].iter().for_each(|row| lab.put(row, "f:x", 1, "v"));
    lab
}

fn places(lab: &Lab) -> Vec<usize> {
    lab.table().regions.iter().map(|region| region.server).collect()
}

#[test]
fn the_server_of_meta_dies() {
    let lab = lab();
    lab.hbase.stop_server(0, true).unwrap();
    assert!(matches!(lab.hbase.get("t", &Scan::row(b"z")), Err(Error::ServerDown(_))));
    lab.hbase.recover([false, true, true]).unwrap();
    lab.hbase.reopen();
    assert_eq!((lab.all(), places(&lab)), (ALL.into(), vec![1, 1, 2]));
    assert_eq!(lab.hbase.regions(META).unwrap()[0].1.index, 1);
    assert!(lab.files().iter().all(|(path, _)| !path.contains("WALs/rs1")));
    assert!(lab.hbase.logged_cells(0, 5).unwrap().is_empty());
}

#[test]
fn logs_wait_while_all_servers_are_dead() {
    let lab = lab();
    lab.hbase.recover([false; 3]).unwrap();
    let servers = lab.hbase.inspect_servers().unwrap();
    assert!(servers.iter().all(|server| server.life == Life::Lost && server.unflushed_edits == 1));
    lab.hbase.recover([false, false, true]).unwrap();
    assert_eq!((lab.all(), places(&lab)), (ALL.into(), vec![2, 2, 2]));
    assert!(lab.hbase.inspect_servers().unwrap()[2].name.start_code > servers[2].name.start_code);
}

#[test]
fn a_clean_restart_leaves_regions_in_place_and_then_writes_nothing() {
    let lab = lab();
    (0..3).for_each(|server| lab.hbase.stop_server(server, false).unwrap());
    assert!(lab.hbase.inspect_servers().unwrap().iter().all(|server| server.unflushed_edits == 0));
    lab.hbase.recover([true; 3]).unwrap();
    let root = lab.hdfs.root();
    lab.hbase.recover([true; 3]).unwrap();
    assert_eq!((lab.all(), places(&lab)), (ALL.into(), vec![0, 1, 2]));
    assert!(lab.hdfs.root().is_same(&root));
}

#[test]
fn an_unassigned_region_stays_closed_through_a_crash() {
    let lab = lab();
    let region = lab.table().regions[1].info.encoded.clone();
    lab.hbase.set_assigned(&region, false).unwrap();
    lab.hbase.recover([true, false, true]).unwrap();
    lab.hbase.reopen();
    assert!(matches!(lab.hbase.get("t", &Scan::row(b"k")), Err(Error::NotServing(_))));
    lab.hbase.set_assigned(&region, true).unwrap();
    assert_eq!(lab.all(), ALL);
}
