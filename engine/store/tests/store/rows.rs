//! Puts, deletes, gets and scans.

use crate::Lab;
use biglab_store::{Error, Family, Filter, KeepDeleted, Mutation, Scan};
use std::collections::BTreeMap;

#[test]
fn a_delete_uncovers_a_surplus_version_only_before_a_flush() {
    let lab = Lab::new();
    for row in ["a", "b"] {
        lab.put(row, "g:x", 1, "old");
        lab.put(row, "g:x", 2, "new");
    }
    lab.mutate("a", |delete| delete.delete_version(b"g", b"x", None));
    lab.hbase.flush("t").unwrap();
    lab.mutate("b", |delete| delete.delete_version(b"g", b"x", None));
    assert_eq!(lab.all(), "a/g:x@1=old");
}

#[test]
fn a_tombstone_hides_later_puts_until_a_major_compaction() {
    let lab = Lab::new();
    lab.put("a", "f:x", 1, "first");
    lab.mutate("a", |delete| delete.delete_column(b"f", b"x", Some(5)));
    lab.put("a", "f:x", 5, "second");
    assert_eq!(lab.raw(), "a/f:x@5!DeleteColumn a/f:x@5=second a/f:x@1=first");
    lab.hbase.flush("t").unwrap();
    assert_eq!(lab.raw(), "a/f:x@5!DeleteColumn");
    lab.hbase.major_compact("t", None).unwrap();
    lab.put("a", "f:x", 5, "third");
    assert_eq!(lab.raw(), "a/f:x@5=third");
}

#[test]
fn two_deletes_in_one_mutation_take_two_versions() {
    let lab = Lab::new();
    (1..=3).for_each(|time| lab.put("a", "f:x", time, "v"));
    lab.mutate("a", |delete| delete.delete_version(b"f", b"x", None).delete_version(b"f", b"x", None));
    assert_eq!(lab.all(), "a/f:x@1=v");
}

#[test]
fn a_bad_family_anywhere_writes_nothing() {
    let lab = Lab::new();
    let before = lab.files();
    let result = lab.hbase.mutate("t", Mutation::new(b"a").put(b"f", b"x", None, b"1").put(b"h", b"x", None, b"2"));
    let message = result.unwrap_err().to_string();
    assert!(message.starts_with("Column family h does not exist in region t,,"), "{message}");
    assert!(message.contains(". in table 't', {NAME => 'f', BLOOMFILTER => 'ROW', IN_MEMORY"), "{message}");
    assert_eq!((lab.raw(), lab.files()), (String::new(), before));
}

#[test]
fn a_bad_row_does_not_stop_a_batch() {
    let lab = Lab::new();
    let put = |row: &[u8]| Mutation::new(row).put(b"f", b"x", Some(1), b"v").clone();
    let result = lab.hbase.mutate_all("t", &[put(b"a"), put(b""), put(b"b")]);
    assert_eq!(result, Err(Error::Illegal("Row length is 0".into())));
    lab.hbase.reopen();
    assert_eq!(lab.all(), "a/f:x@1=v b/f:x@1=v");
}

#[test]
fn oversized_parts_are_refused() {
    let lab = Lab::new();
    let error = |row: &[u8], family: &[u8], qualifier: &[u8], time, value: &[u8]| {
        lab.hbase.mutate("t", Mutation::new(row).put(family, qualifier, Some(time), value)).unwrap_err().to_string()
    };
    let long = vec![b'a'; 11 << 20];
    assert_eq!(error(&long[..40000], b"f", b"x", 1, b""), "Row length 40000 is > 32767");
    assert_eq!(error(b"a", &long[..300], b"x", 1, b""), "Family must be less than 127");
    assert!(error(b"a", b"f", &long[..70000], 1, b"").contains("not supported in biglab"));
    assert_eq!(error(b"a", b"f", b"x", -1, b""), "Timestamp cannot be negative. ts=-1");
    assert_eq!(error(b"a", b"f", b"x", 1, &long), "KeyValue size too large");
}

#[test]
fn the_largest_cells_come_back_whole() {
    let lab = Lab::new();
    let value = "v".repeat(9 << 20);
    lab.put("a", "f:x", 1, &value);
    lab.hbase.reopen();
    assert!(lab.table().regions[0].stores[0].memstore_cells == 0, "a log over its limit forces a flush");
    assert!(lab.hbase.get("t", &Scan::row(b"a")).unwrap().find(b"f", b"x").unwrap().value == value.as_bytes());
}

#[test]
fn each_call_gets_its_own_millisecond_and_a_quiet_one_none() {
    let lab = Lab::new();
    for value in [b"1", b"2"] {
        lab.mutate("a", |put| put.put(b"f", b"x", None, value));
    }
    assert_eq!(lab.scan(Scan { versions: 3, ..Scan::default() }), "a/f:x@1000003=2 a/f:x@1000002=1");
    lab.table();
    assert_eq!(lab.clock.now(), 1_000_003);
}

#[test]
fn counters_are_longs() {
    let lab = Lab::new();
    let column = |qualifier| biglab_store::Target { row: b"a", family: b"g", qualifier, ttl: None };
    assert_eq!(lab.hbase.increment("t", column(b"n"), 5), Ok(5));
    assert_eq!(lab.hbase.increment("t", column(b"n"), -7), Ok(-2));
    lab.put("a", "g:text", i64::MAX - 9, "5");
    assert_eq!(lab.hbase.increment("t", column(b"text"), 1), Err(Error::NotALong(1)));
    lab.hbase.append("t", column(b"text"), b"6").unwrap();
    assert_eq!(lab.hbase.append("t", column(b"text"), b"7").unwrap(), b"567");
}

#[test]
fn cells_expire_but_for_the_minimum_versions() {
    let kept = Family { ttl: 10, versions: 3, min_versions: 1, ..Family::new("g") };
    let lab = Lab::with(vec![Family { ttl: 10, ..Family::new("f") }, kept], &[]);
    lab.put("a", "f:x", 1_000_000, "v");
    lab.put("a", "g:x", 1, "older");
    lab.put("a", "g:x", 2, "old");
    lab.mutate("b", |put| put.put(b"g", b"x", Some(1_000_000), b"brief").set_ttl(500));
    let all = || lab.scan(Scan { versions: 3, ..Scan::default() });
    assert_eq!(all(), "a/f:x@1000000=v a/g:x@2=old b/g:x@1000000=brief");
    lab.hbase.flush("t").unwrap();
    lab.clock.advance(1000);
    assert_eq!(all(), "a/f:x@1000000=v a/g:x@2=old");
    lab.clock.advance(10_000);
    assert_eq!(all(), "a/g:x@2=old");
}

#[test]
fn kept_deleted_cells_show_in_the_past() {
    let lab = Lab::with(vec![Family { keep_deleted: KeepDeleted::True, ..Family::new("f") }], &[]);
    lab.put("a", "f:x", 10, "v");
    lab.mutate("a", |delete| delete.delete_row(Some(20)));
    lab.hbase.flush("t").unwrap();
    lab.hbase.major_compact("t", None).unwrap();
    assert_eq!(lab.all(), "");
    assert_eq!(lab.scan(Scan { time_range: 0..15, ..Scan::default() }), "a/f:x@10=v");
}

#[test]
fn a_prefix_of_high_bytes_has_the_right_end() {
    assert_eq!(Scan::default().set_prefix(b"a\xFF").stop, b"b");
    assert_eq!(Scan::default().set_prefix(b"\xFF").stop, b"");
}

#[test]
fn a_row_can_come_in_parts() {
    let lab = Lab::new();
    ["f:x", "f:y", "g:x"].iter().for_each(|column| lab.put("a", column, 1, "v"));
    let mut scanner = lab.hbase.scan("t", Scan { batch: Some(2), ..Scan::default() }).unwrap();
    assert_eq!(scanner.next_batch().unwrap().unwrap().rows().map(<[_]>::len).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn a_scanner_outlives_writes_splits_and_reopening() {
    for reversed in [false, true] {
        let lab = Lab::new();
        lab.config.set("hbase.hregion.max.filesize", "1000000000");
        lab.fill(0..9000);
        lab.hbase.split("t", Some(b"row004500")).unwrap();
        let mut scanner = lab.hbase.scan("t", Scan { reversed, ..Scan::default() }).unwrap();
        let mut rows = Vec::new();
        while let Some(batch) = scanner.next_batch().unwrap() {
            let Some(last) = batch.cells().last() else { continue };
            lab.hbase.mutate("t", Mutation::new(last.row).put(b"g", b"seen", None, b"")).unwrap();
            lab.hbase.split("t", Some(format!("row{:06}", 8999 - rows.len()).as_bytes())).ok();
            lab.hbase.reopen();
            rows.extend(batch.rows().map(|row| String::from_utf8_lossy(row[0].row).into_owned()));
        }
        if reversed {
            rows.reverse();
        }
        assert!(rows.into_iter().eq((0..9000).map(|number| format!("row{number:06}"))));
    }
}

#[test]
fn a_scanner_does_not_chase_its_own_writes() {
    let lab = Lab::new();
    lab.put("a", "f:x", 1, "v");
    let scanner = lab.hbase.scan("t", Scan::default()).unwrap();
    lab.put("b", "f:x", 1, "v");
    assert_eq!(scanner.into_cells().unwrap().iter().count(), 1);
}

#[test]
fn a_scan_pauses_even_when_nothing_passes() {
    let lab = Lab::new();
    lab.config.set("hbase.hregion.max.filesize", "1000000000");
    lab.fill(0..5000);
    for filter in ["ValueFilter(=, 'binary:none')", "RowFilter(=, 'binary:none')"] {
        let scan = Scan { filter: Some(Filter::parse(filter.as_bytes()).unwrap()), ..Scan::default() };
        let mut scanner = lab.hbase.scan("t", scan).unwrap();
        assert!(scanner.next_batch().unwrap().unwrap().cells().is_empty());
        assert_eq!(scanner.counts().cells_examined, 2048);
    }
}

#[test]
fn a_get_passes_over_files_and_columns() {
    let lab = Lab::new();
    for (rows, time) in [(["a", "z"], 5), (["x", "y"], 5), (["a", "m"], 1)] {
        rows.iter().for_each(|row| lab.put(row, "f:x", time, "v"));
        lab.hbase.flush("t").unwrap();
    }
    (0..500).for_each(|column| lab.put("m", &format!("f:{column:03}"), 5, "v"));
    let mut get = Scan { time_range: 2..9, ..Scan::row(b"m") };
    get.add_column(b"f", b"400");
    let mut scanner = lab.hbase.scan("t", get).unwrap();
    assert_eq!(scanner.next_batch().unwrap().unwrap().cells().len(), 1);
    let counts = scanner.counts();
    assert_eq!([counts.files_skipped_by_bloom, counts.files_skipped_by_key, counts.files_skipped_by_time], [1; 3]);
    assert_eq!((counts.files_read, counts.cells_examined), (0, 3));
}

#[test]
fn rows_that_share_ever_less_stay_in_order() {
    for seed in 0..20 {
        let (lab, mut random, mut model) = (Lab::new(), fastrand::Rng::with_seed(seed), BTreeMap::new());
        let mut stem = random.usize(..300);
        for step in 0..600 {
            stem -= if step % 40 == 39 { random.usize(..=stem) } else { 0 };
            let tail: String = (0..random.usize(1..12)).map(|_| ['\0', 's', 'z'][random.usize(..3)]).collect();
            let (row, qualifier) = ("s".repeat(stem) + &tail, "q".repeat([1, 2, 300][random.usize(..3)]));
            lab.put(&row, &format!("f:{qualifier}"), 1, &step.to_string());
            model.insert((row.into_bytes(), qualifier.into_bytes()), step.to_string().into_bytes());
        }
        let cells = lab.hbase.scan("t", Scan::default()).unwrap().into_cells().unwrap();
        let found = cells.iter().map(|cell| ((cell.row.to_vec(), cell.qualifier.to_vec()), cell.value.to_vec()));
        assert!(found.eq(model), "seed {seed}");
    }
}
