//! What happens by itself as a table grows.

use crate::Lab;
use biglab_store::{Cause, Event, Family, Schema};

#[test]
fn a_few_hundred_cells_never_flush() {
    let lab = Lab::new();
    (0..900).for_each(|row| lab.put(&row.to_string(), "f:x", 1, &"v".repeat(500)));
    assert_eq!(lab.table().regions[0].stores[0].memstore_cells, 900);
    assert!(matches!(lab.hbase.take_events()[..], [Event::Created { .. }, Event::Wrote { edits: 900, .. }]));
    let server = &lab.hbase.inspect_servers().unwrap()[0];
    assert_eq!((server.edits, server.unflushed_edits, server.latest_edits.len()), (900, 900, 40));
    assert_eq!(lab.hbase.logged_cells(0, 2).unwrap().iter().map(|cell| cell.row).collect::<Vec<_>>(), [b"898", b"899"]);
}

#[test]
fn a_few_thousand_puts_flush_and_split() {
    let lab = Lab::new();
    lab.fill(0..3000);
    let events = lab.hbase.take_events();
    assert!(events.iter().any(|event| matches!(event, Event::Flushed { cause: Cause::Size, .. })));
    assert!(events.iter().any(|event| matches!(event, Event::Split { cause: Cause::Size, .. })));
    assert_eq!(lab.table().regions.len(), 2);
}

#[test]
fn sizes_grow_with_the_table_and_little_is_left_over() {
    let lab = Lab::new();
    lab.fill(0..50_000);
    let regions = lab.table().regions;
    assert!((4..=8).contains(&regions.len()), "{}", regions.len());
    let bytes: u64 = regions.iter().flat_map(|region| &region.stores[0].files).map(|file| file.bytes).sum();
    assert!(lab.hdfs.root().size() < bytes * 2);
    let sample = lab.hbase.sample_rows(&regions[regions.len() - 2].info, 5).unwrap();
    assert_eq!((sample.keys.len(), sample.rows), (5, None));
}

#[test]
fn the_real_properties_set_the_sizes() {
    let lab = Lab::new();
    lab.config.set("hbase.hregion.memstore.flush.size", "400");
    lab.config.set("hbase.hregion.max.filesize", "1000");
    lab.fill(0..100);
    assert!(lab.table().regions.len() > 3);

    let lab = Lab::empty();
    let attributes = [("MEMSTORE_FLUSHSIZE".into(), "134217728".into())].into();
    lab.hbase.create_table(Schema { attributes, ..Schema::new("t", &["f"]) }, &[]).unwrap();
    lab.fill(0..3000);
    assert_eq!(lab.table().regions[0].unflushed_edits, 3000);
}

#[test]
fn an_idle_region_cannot_hold_the_log_for_ever() {
    let lab = Lab::new();
    lab.hbase.split("t", Some(b"b")).unwrap();
    lab.config.set("hbase.hregion.max.filesize", "1000000000");
    lab.put("a", "f:x", 1, "idle");
    for _ in 0..100 {
        lab.put("z", "g:x", 1, &"v".repeat(100_000));
        lab.hbase.flush(&lab.table().regions[1].info.encoded).unwrap();
        assert!(lab.hbase.inspect_servers().unwrap()[0].log_bytes <= 8 << 20);
    }
    assert_eq!(lab.table().regions[0].unflushed_edits, 0);
    assert!(lab.hdfs.get("/hbase/WALs").unwrap().size() < 10_000);
}

#[test]
fn flushes_by_command_pile_up_files_but_not_without_end() {
    let lab = Lab::new();
    let files_after_flush = |row| {
        lab.fill(row..row + 1);
        lab.hbase.flush("t").unwrap();
        lab.table().regions[0].stores[0].files.len()
    };
    assert!((0..17).map(files_after_flush).eq((1..=16).chain([1])));
}

#[test]
fn a_load_over_many_regions_has_an_event_for_each_run_of_writes() {
    let splits: Vec<String> = (1..100).map(|region| format!("{region:02}")).collect();
    let lab = Lab::with(vec![Family::new("f")], &splits.iter().map(String::as_str).collect::<Vec<_>>());
    for row in 0..1500 {
        lab.put(&format!("{:02}-{row}", row % 100), "f:x", 1, "v");
        lab.put(&format!("50-hot{row}"), "f:x", 1, &"v".repeat(100));
    }
    let events = lab.hbase.take_events();
    let runs =
        events.iter().filter_map(|event| if let Event::Wrote { edits, .. } = event { Some(edits) } else { None });
    assert_eq!((runs.clone().count(), runs.sum::<u64>()), (101, 3000));
    let flush = events.iter().position(|event| matches!(event, Event::Flushed { .. })).unwrap();
    assert!(matches!(events[flush - 1], Event::Wrote { edits: 1000, .. }));
    assert!(matches!(events.last(), Some(Event::Wrote { row, .. }) if row == b"50-hot1499"));
}
