//! Tables, regions, namespaces and snapshots.

use crate::Lab;
use biglab_store::{
    Cause, Error, Event, Family, Half, META, Mutation, Properties, RegionInfo, Scan, Schema, SplitAlgorithm,
};

/// The regions that `hbase:meta` lists for `t`, as the shell prints them.
fn in_meta(lab: &Lab) -> Vec<String> {
    let mut scan = Scan::default();
    scan.set_prefix(b"t").add_column(b"info", b"regioninfo");
    let cells = lab.hbase.scan(META, scan).unwrap().into_cells().unwrap();
    cells.iter().map(|cell| RegionInfo::decode(cell.value).unwrap().to_string()).collect()
}

#[test]
fn a_split_writes_references_and_a_compaction_replaces_them() {
    let lab = Lab::new();
    ["1", "2", "3", "4", "5"].iter().for_each(|row| lab.put(row, "f:x", 1, "v"));
    let (before, parent) = (lab.all(), lab.table().regions[0].info.clone());
    lab.hbase.take_events();
    lab.hbase.split("t", Some(b"4")).unwrap();
    let events = lab.hbase.take_events();
    assert!(matches!(
        events[..],
        [Event::Flushed { cause: Cause::Split, edits: 5, .. }, Event::Split { references: 2, .. }]
    ));

    let regions = lab.table().regions;
    let files = regions.iter().map(|region| &region.stores[0].files[0]);
    let halves: Vec<_> =
        files.map(|file| (file.reference.as_ref().unwrap().half, file.cells, &file.first_row[..])).collect();
    assert_eq!(halves, [(Half::Bottom, 3, &b"1"[..]), (Half::Top, 2, b"4")]);
    assert_eq!(lab.hbase.sample_rows(&regions[0].info, 2).unwrap().keys, [b"1", b"3"]);
    assert_eq!(lab.hbase.sample_rows(&regions[1].info, 9).unwrap().rows, Some(2));
    let name = &regions[1].stores[0].files[0].name;
    assert_eq!(lab.hbase.stored_cells(&regions[1].info, "f", Some(name), 9).unwrap().iter().count(), 2);
    assert!(in_meta(&lab)[0].ends_with("STARTKEY => '', ENDKEY => '', OFFLINE => true, SPLIT => true}"));

    let folder = format!("/hbase/data/default/t/{}", parent.encoded);
    lab.hbase.compact(&regions[0].info.encoded, None).unwrap();
    assert!(lab.hdfs.exists(&folder));
    lab.hbase.compact(&regions[1].info.name(), None).unwrap();
    assert!(!lab.hdfs.exists(&folder));
    assert_eq!(in_meta(&lab), regions.iter().map(|region| region.info.to_string()).collect::<Vec<_>>());
    assert_eq!(lab.all(), before);
}

#[test]
fn a_split_needs_a_key_inside_a_region() {
    let lab = Lab::with(vec![Family { block_size: 1024, ..Family::new("f") }], &["a"]);
    lab.fill(0..10);
    assert_eq!(lab.hbase.split("t", None), Err(Error::NoSplitPoint));
    assert!(matches!(lab.hbase.split("t", Some(b"a")), Err(Error::Illegal(_))));
    assert!(matches!(lab.hbase.split(META, Some(b"a")), Err(Error::Constraint(_))));
    lab.fill(10..100);
    lab.hbase.split("t", None).unwrap();
    assert_eq!(lab.table().regions[2].info.start, b"row000055");
}

#[test]
fn regions_are_dealt_out_moved_and_balanced() {
    let lab = Lab::with(vec![Family::new("f")], &["p", "h"]);
    let servers = || lab.table().regions.iter().map(|region| region.server).collect::<Vec<_>>();
    assert_eq!(servers(), [0, 1, 2]);
    lab.put("a", "f:x", 1, "v");
    lab.table().regions.iter().for_each(|region| lab.hbase.move_region(&region.info.encoded, Some(2)).unwrap());
    lab.hbase.reopen();
    assert_eq!((servers(), lab.all()), (vec![2, 2, 2], "a/f:x@1=v".into()));
    lab.hbase.balance().unwrap();
    assert!(lab.hbase.inspect_servers().unwrap().iter().all(|server| server.regions == 1));
}

#[test]
fn split_algorithms_cut_evenly() {
    assert_eq!(SplitAlgorithm::HexString.splits(4).unwrap(), [b"40000000", b"80000000", b"c0000000"]);
    assert_eq!(SplitAlgorithm::Uniform.splits(3).unwrap(), [[0x55; 8], [0xAA; 8]]);
    assert!(SplitAlgorithm::DecimalString.splits(usize::MAX).is_err());
}

#[test]
fn a_table_is_disabled_before_it_is_dropped() {
    let lab = Lab::new();
    lab.put("a", "f:x", 1, "v");
    assert_eq!(lab.hbase.drop_table("t"), Err(Error::TableNotDisabled("t".into())));
    lab.hbase.disable_table("default:t").unwrap();
    lab.hbase.reopen();
    assert_eq!(lab.hbase.get("t", &Scan::row(b"a")), Err(Error::TableNotEnabled("t".into())));
    lab.hbase.drop_table("t").unwrap();
    assert_eq!((lab.hbase.table_exists("t"), in_meta(&lab)), (Ok(false), vec![]));
    lab.hbase.create_table(Schema::new("t", &["f"]), &[]).unwrap();
    lab.hbase.reopen();
    assert_eq!(lab.raw(), "");
}

#[test]
fn truncating_may_keep_the_splits() {
    for (preserve_splits, regions) in [(true, 2), (false, 1)] {
        let lab = Lab::with(vec![Family::new("f")], &["m"]);
        lab.put("a", "f:x", 1, "v");
        lab.hbase.disable_table("t").unwrap();
        lab.hbase.truncate_table("t", preserve_splits).unwrap();
        lab.hbase.reopen();
        assert_eq!((lab.raw().len(), in_meta(&lab).len()), (0, regions));
    }
}

#[test]
fn a_removed_family_does_not_come_back() {
    let lab = Lab::new();
    lab.put("a", "f:x", 1, "v");
    lab.put("a", "g:x", 1, "v");
    lab.hbase.split("t", Some(b"m")).unwrap();
    lab.hbase.modify_table(Schema::new("t", &["g"])).unwrap();
    lab.hbase.modify_table(Schema::new("t", &["g", "f"])).unwrap();
    lab.hbase.reopen();
    assert_eq!(lab.all(), "a/g:x@1=v");
}

#[test]
fn schemas_are_checked_and_described() {
    let lab = Lab::empty();
    let error = |schema: Schema| lab.hbase.create_table(schema, &[]).unwrap_err().to_string();
    assert!(error(Schema::new("a b", &["f"])).starts_with("Illegal character code:32, < > at 1. User-space table"));
    assert!(error(Schema::new("..", &["f"])).starts_with("Illegal first character <46> at 0."));
    assert!(error(Schema::new("t", &["a/b"])).starts_with("Illegal character <47>. Column Family names"));
    assert!(error(Schema::new("t", &[])).starts_with("Table should have at least one column family."));
    assert_eq!(error(Schema::new("school:t", &["f"])), "school");

    let mut schema = Schema::new("t", &["f"]);
    schema.attributes.insert("MAX_FILESIZE".into(), "1000".into());
    assert!(error(schema.clone()).starts_with("MAX_FILESIZE for table descriptor"));
    schema.attributes.insert("hbase.table.sanity.checks".into(), "false".into());
    assert_eq!(
        schema.describe_attributes(),
        ", {TABLE_ATTRIBUTES => {MAX_FILESIZE => '1000', METADATA => {'hbase.table.sanity.checks' => 'false'}}}"
    );
    assert_eq!(lab.hbase.create_table(schema, &[]), Ok(()));
    let family = Family { ttl: 90061, ..Family::new("f") }.to_string();
    assert!(family.contains("TTL => '90061 SECONDS (1 DAY 1 HOUR 1 MINUTE 1 SECOND)'"), "{family}");
}

#[test]
fn namespaces_hold_tables() {
    let lab = Lab::new();
    let properties = Properties::from([("term".into(), "spring".into())]);
    lab.hbase.create_namespace("school", properties.clone()).unwrap();
    lab.hbase.create_table(Schema::new("school:rooms", &["r"]), &[]).unwrap();
    lab.hbase.reopen();
    assert_eq!(lab.hbase.namespaces().unwrap()["school"], properties);
    assert_eq!(lab.hbase.list_tables().unwrap(), ["school:rooms", "t"]);
    assert_eq!(lab.hbase.namespace_tables("hbase").unwrap(), ["meta", "namespace"]);
    assert!(matches!(lab.hbase.drop_namespace("school"), Err(Error::Constraint(_))));
    lab.hbase.disable_table("school:rooms").unwrap();
    lab.hbase.drop_table("school:rooms").unwrap();
    lab.hbase.drop_namespace("school").unwrap();
    assert_eq!(lab.hbase.drop_namespace("school"), Err(Error::NamespaceNotFound("school".into())));
}

#[test]
fn only_the_master_writes_to_meta() {
    let result = Lab::new().hbase.mutate(META, Mutation::new(b"t").delete_row(None));
    assert_eq!(result.unwrap_err().to_string(), "Writing to hbase:meta is not supported in biglab");
}

#[test]
fn a_snapshot_outlives_its_table() {
    let lab = Lab::new();
    ["a", "z"].iter().for_each(|row| lab.put(row, "f:x", 1, "old"));
    lab.hbase.split("t", Some(b"m")).unwrap();
    lab.put("z", "f:x", 1, "new");
    let then = lab.all();
    lab.hbase.snapshot("t", "monday").unwrap();
    lab.put("b", "f:x", 1, "later");
    assert_eq!(lab.hbase.restore_snapshot("monday"), Err(Error::TableNotDisabled("t".into())));
    lab.hbase.disable_table("t").unwrap();
    lab.hbase.restore_snapshot("monday").unwrap();
    lab.hbase.enable_table("t").unwrap();
    lab.hbase.reopen();
    assert_eq!(lab.all(), then);

    lab.hbase.disable_table("t").unwrap();
    lab.hbase.drop_table("t").unwrap();
    lab.hbase.clone_snapshot("monday", "t").unwrap();
    lab.hbase.delete_snapshot("monday").unwrap();
    lab.hbase.reopen();
    assert_eq!((lab.all(), lab.hbase.snapshots()), (then, Ok(vec![])));
}
