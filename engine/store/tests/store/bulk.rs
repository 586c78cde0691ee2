//! Store files: written for a bulk load, and passed over by reads.

use crate::Lab;
use biglab_store::{Bloom, Error, Family, FileWriter, Kind, Scan, file_rows};
use fs::Blob;

fn file(rows: &[&str]) -> Blob {
    let mut writer = FileWriter::new(&Family::new("f"));
    rows.iter().for_each(|row| writer.add(row.as_bytes(), b"x", 1, Kind::Put, b"bulk").unwrap());
    writer.finish().unwrap()
}

#[test]
fn a_file_is_cut_at_region_borders_and_skips_the_log() {
    let lab = Lab::with(vec![Family::new("f")], &["c", "m", "t"]);
    lab.put("a", "f:x", 1, "put");
    let file = file(&["a", "a", "c", "z"]);
    assert_eq!(file_rows(&file), Some([b"a".into(), b"z".into()]));
    lab.hbase.bulk_load("t", &[("f".into(), file)]).unwrap();
    lab.hbase.reopen();
    assert_eq!(lab.all(), "a/f:x@1=bulk c/f:x@1=bulk z/f:x@1=bulk");
    let regions = lab.table().regions;
    assert!(regions.iter().map(|region| (region.stores[0].files.len(), region.sequence)).eq([
        (2, 1),
        (1, 0),
        (0, 0),
        (1, 0)
    ]));
}

#[test]
fn one_bad_file_keeps_all_out() {
    let lab = Lab::new();
    for (bad, words) in [(("h".into(), file(&["b"])), "Unmatched family"), (("f".into(), "text".into()), "Trailer")] {
        let result = lab.hbase.bulk_load("t", &[("f".into(), file(&["a"])), bad]);
        assert!(matches!(result, Err(Error::Io(message)) if message.contains(words)));
    }
    assert_eq!(lab.all(), "");
    let mut writer = FileWriter::new(&Family::new("f"));
    writer.add(b"b", b"x", 1, Kind::Put, b"").unwrap();
    assert!(writer.add(b"a", b"x", 1, Kind::Put, b"").is_err());
}

#[test]
fn a_rowcol_filter_skips_files_without_the_column_but_not_its_tombstones() {
    let lab = Lab::with(vec![Family { bloom: Bloom::RowCol, ..Family::new("f") }], &[]);
    for column in ["f:x", "f:y", "f:z"] {
        lab.put("a", column, 1, "v");
        lab.hbase.flush("t").unwrap();
    }
    let get = Scan::row(b"a").add_column(b"f", b"y").clone();
    let mut scanner = lab.hbase.scan("t", get.clone()).unwrap();
    assert_eq!(scanner.next_batch().unwrap().unwrap().cells().len(), 1);
    assert_eq!((scanner.counts().files_read, scanner.counts().files_skipped_by_bloom), (1, 2));
    lab.mutate("a", |delete| delete.delete_family(b"f", None));
    lab.hbase.flush("t").unwrap();
    assert_eq!(lab.scan(get), "");
}
