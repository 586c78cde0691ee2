//! The filter language. The expected results and messages were seen on HBase 2.4.17.

use crate::Lab;
use biglab_store::{
    Family, Filter, Scan,
    filter::{NAMES, ParseError},
};

fn lab() -> Lab {
    let lab = Lab::new();
    lab.put("a", "f:x", 1, "1");
    lab.put("a", "f:x", 2, "2");
    lab.put("a", "f:y", 3, "3");
    lab.put("m", "f:x", 1, "4");
    lab.put("m", "g:x", 1, "5");
    lab.put("z", "f:x", 1, "6");
    lab
}

/// The values that pass.
fn values(lab: &Lab, filter: &str) -> String {
    let scan = Scan { filter: Some(Filter::parse(filter.as_bytes()).unwrap()), ..Scan::default() };
    lab.scan(scan).split_whitespace().map(|cell| cell.split_once('=').unwrap().1).collect::<Vec<_>>().join(",")
}

#[test]
fn filters_choose_cells_and_rows() {
    let lab = lab();
    for (filter, expected) in [
        ("ValueFilter(=,'binary:1')", "1"),
        ("TimestampsFilter(1)", "1,4,5,6"),
        ("TimestampsFilter()", ""),
        ("SingleColumnValueFilter('f','x',=,'binary:1',true,false)", "2,3"),
        ("SingleColumnValueFilter('f','x',=,'binary:4',TRUE,True)", "4,5"),
        ("SingleColumnValueFilter('nope','x',=,'binary:4')", "2,3,4,5,6"),
        ("ColumnCountGetFilter(1)", "2,5"),
        ("ColumnPaginationFilter(1,0)", "2,4,6"),
        ("ColumnRangeFilter('',true,'x',false)", ""),
        ("MultipleColumnPrefixFilter()", "2,3,4,5,6"),
        ("PageFilter( 1 )", "2,3"),
        ("PageFilter(0)", ""),
        ("PageFilter(1) OR PrefixFilter('z')", "2,3,6"),
        ("PageFilter(1) AND SingleColumnValueFilter('f','x',=,'binary:4')", "4,5"),
        ("KeyOnlyFilter(true) AND ValueFilter(=,'binary:4')", r"\x00\x00\x00\x01"),
        ("PrefixFilter('a') OR KeyOnlyFilter()", ",,,,"),
        ("SKIP PrefixFilter('a')", ""),
        ("WHILE PrefixFilter('m')", ""),
        ("FirstKeyOnlyFilter() AND ValueFilter(=,'binary:3')", ""),
        ("(PrefixFilter('a')", "2,3"),
        ("PrefixFilter ('z',)", "6"),
        ("PrefixFilter('a')OR(PrefixFilter('z'))", "2,3,6"),
    ] {
        assert_eq!(values(&lab, filter), expected, "{filter}");
    }
}

#[test]
fn a_page_is_counted_in_each_region() {
    let lab = lab();
    lab.hbase.split("t", Some(b"b")).unwrap();
    assert_eq!(values(&lab, "PageFilter(1)"), "2,3,4,5");
}

#[test]
fn text_may_hold_quotes_brackets_and_any_case() {
    let lab = Lab::new();
    lab.put("a", "f:x", 1, "It's(ok),OR");
    lab.put("b", "f:x", 1, "ÉTÉ\nb");
    assert_eq!(values(&lab, "ValueFilter(=, 'substring:IT''S(OK),or')"), "It's(ok),OR");
    assert_eq!(
        values(&lab, "ValueFilter(=, 'substring:été') AND ValueFilter(=, 'regexstring:É.b') AND KeyOnlyFilter(true)"),
        r"\x00\x00\x00\x07"
    );
}

#[test]
fn mistakes_get_the_real_messages() {
    let message = |filter: &str| Filter::parse(filter.as_bytes()).unwrap_err().to_string();
    for filter in ["", "()", "PrefixFilter", "PrefixFilter('a", "PrefixFilter('a') AND", "PageFilter(1) PageFilter(2)"]
    {
        assert_eq!(message(filter), "Incorrect Filter String", "{filter}");
    }
    for filter in [
        "PrefixFilter(a)",
        "PrefixFilter('a' 'b')",
        "PageFilter(-1)",
        "PageFilter('2')",
        "ValueFilter(==,'binary:4')",
        "ValueFilter(=,'BINARY:4')",
        "ValueFilter(>,'substring:4')",
        "ValueFilter(=,'regexstring:(')",
        "SingleColumnValueFilter('f','x',=,'binary:4',true)",
    ] {
        assert_eq!(message(filter), format!("Incorrect filter string {filter}"));
    }
    assert_eq!(message("PrefixFilter('a'))"), "Mismatched parenthesis");
    assert_eq!(message("AND PrefixFilter('a')"), "Filter Name AND not supported");
    assert_eq!(message("PrefixFilter('a') and KeyOnlyFilter()"), "Filter Name and not supported");
}

#[test]
fn nesting_has_a_limit() {
    assert_eq!(Filter::parse("(".repeat(100_000).as_bytes()).unwrap_err(), ParseError::TooDeep);
    assert_eq!(Filter::parse("SKIP ".repeat(100_000).as_bytes()).unwrap_err(), ParseError::TooDeep);
}

#[test]
fn no_text_panics_the_parser_or_the_scan() {
    let lab = lab();
    let marks = ["(", "(", ")", ")", "'", "'a'", "'binary:4'", ",", " ", "=", "1", "true", " AND ", " OR ", "SKIP "];
    let mut random = fastrand::Rng::with_seed(1);
    let mut parsed = 0;
    for _ in 0..20_000 {
        let mut text = format!("{}(", random.choice(NAMES).unwrap());
        text.extend((0..random.usize(..6)).map(|_| random.choice(marks).unwrap()));
        if let Ok(filter) = Filter::parse(format!("{text})").as_bytes()) {
            lab.scan(Scan { filter: Some(filter), ..Scan::default() });
            parsed += 1;
        }
    }
    assert!(parsed > 500, "{parsed}");
}

#[test]
fn a_reversed_scan_cannot_put_off_a_family() {
    let filter = Filter::parse(b"SingleColumnValueFilter('g', 'x', =, 'binary:5', true, true)").ok();
    let mut scan = Scan { reversed: true, filter, ..Scan::default() };
    let error = lab().hbase.scan("t", scan.clone()).err().unwrap();
    assert_eq!(error.to_string(), "Reverse scan with loading CFs on demand is not supported");
    assert_eq!(lab().scan(scan.add_family(b"g").clone()), "m/g:x@1=5");
}

#[test]
fn column_filters_jump_through_a_wide_row() {
    let lab = Lab::new();
    (0..2000).for_each(|column| lab.put("a", &format!("f:{column:04}"), 1, &column.to_string()));
    for (filter, expected) in [
        ("ColumnPrefixFilter('1500')", "1500"),
        ("MultipleColumnPrefixFilter('1999','0700','x')", "700,1999"),
        ("ColumnRangeFilter('0998',false,'1001',false)", "999,1000"),
        ("ColumnPrefixFilter('150') AND ValueFilter(=,'substring:7')", "1507"),
    ] {
        assert_eq!(values(&lab, filter), expected);
        let scan = Scan { filter: Filter::parse(filter.as_bytes()).ok(), ..Scan::default() };
        let mut scanner = lab.hbase.scan("t", scan).unwrap();
        while scanner.next_batch().unwrap().is_some() {}
        assert!(scanner.counts().cells_examined < 20, "{filter}");
    }
}

#[test]
fn a_value_filter_gives_and_counts_the_same_inside_a_list() {
    let lab = Lab::with(vec![Family { versions: 2, ..Family::new("f") }], &["r3", "r6"]);
    for step in 0..9000_i64 {
        let (row, column) = (format!("r{}", step / 4 * 7919 % 1500), ["f:", "f:a", "f:b"][step as usize % 7 % 3]);
        match step % 97 {
            0 => lab.mutate(&row, |delete| delete.delete_row(Some(step))),
            1 => lab.hbase.flush("t").unwrap(),
            _ => lab.put(&row, column, step, &(step % 53).to_string()),
        }
    }
    let scans = [
        Scan::default(),
        Scan { versions: 2, start: b"r2".into(), stop: b"r77".into(), ..Scan::default() },
        Scan { limit: Some(9), ..Scan::default() },
        Scan { raw: true, ..Scan::default() },
    ];
    for (scan, test) in scans.iter().flat_map(|scan| ["=,'binary:17'", ">,'binary:5'"].map(|test| (scan, test))) {
        let filter = Filter::parse(format!("ValueFilter({test})").as_bytes()).unwrap();
        let [alone, listed] = [filter.clone(), Filter::And(vec![filter])].map(|filter| {
            let mut scanner = lab.hbase.scan("t", Scan { filter: Some(filter), ..scan.clone() }).unwrap();
            let mut cells = Vec::new();
            while let Some(batch) = scanner.next_batch().unwrap() {
                cells.extend(batch.cells().iter().copied().map(crate::show));
            }
            (cells, scanner.counts())
        });
        assert!(!alone.0.is_empty());
        assert_eq!(alone, listed, "{test}");
    }
}
