//! Holds the views of a table to what the shell prints.

use crate::Student;
use messages::{
    Query, Tab, View,
    grid::{self, Reading, Start},
    read_path::{self, Fate},
    row_keys,
};
use std::rc::Rc;

impl Student {
    fn grid(&mut self, query: grid::Query) -> Rc<grid::View> {
        let View::Grid(view) = self.sandbox.view(&Query::Grid(query)) else { panic!() };
        view
    }

    fn read_path(&mut self) -> Rc<read_path::View> {
        let View::ReadPath(view) = self.sandbox.view(&Tab::ReadPath.first_query()) else { panic!() };
        view
    }

    fn heat(&mut self, table: &str, shows_reads: bool) -> row_keys::Heatmap {
        let query = row_keys::Query { tables: [Some(table.into()), None], shows_reads };
        let View::RowKeys(view) = self.sandbox.view(&Query::RowKeys(query)) else { panic!() };
        view.maps[0].clone()
    }
}

/// Versions, tombstones and files in three regions.
fn untidy() -> Student {
    let mut student = Student::new();
    student.run(
        "hbase shell\ncreate 't', {NAME => 'f', VERSIONS => 2}, 'g', SPLITS => ['r3', 'r6']\n\
         (0..8).each { |i| put 't', \"r#{i}\", 'f:a', \"a#{i}\", 10; put 't', \"r#{i}\", 'g:b', 'b', 10 }\nflush 't'\n\
         [0, 2, 8].each { |i| put 't', \"r#{i}\", 'f:a', 'new', 20 }\nflush 't'\n\
         put 't', 'r0', 'f:a', 'newest', 30\nput 't', 'r4', 'f:c', 'c'\ndeleteall 't', 'r5'\nincr 't', 'r7', 'f:n', 258",
    );
    student
}

#[test]
fn a_read_path_returns_what_the_read_printed() {
    let mut student = untidy();
    for (read, reason) in [
        ("scan 't'", (Fate::Deleted, 2)),
        ("scan 't', VERSIONS => 5", (Fate::Surplus, 1)),
        ("scan 't', RAW => true, VERSIONS => 5", (Fate::Returned, 26)),
        ("scan 't', COLUMNS => 'f:c'", (Fate::OtherColumn, 14)),
        ("scan 't', TIMERANGE => [0, 15], STOPROW => 'r3'", (Fate::Returned, 6)),
        ("scan 't', FILTER => \"ValueFilter(=, 'regexstring:^a[13]')\"", (Fate::Returned, 2)),
        ("scan 't', STARTROW => 'r7', STOPROW => 'r3', REVERSED => true", (Fate::Tombstone, 2)),
        ("scan 't', LIMIT => 2", (Fate::Older, 1)),
        ("get 't', 'r1'", (Fate::Returned, 2)),
    ] {
        let printed = student.run(read).matches("timestamp=").count() as u64;
        student.reload();
        let view = student.read_path();
        assert_eq!(view.totals[0], (Fate::Returned, printed), "{read}");
        assert!(view.totals.contains(&reason), "{read}: {:?}", view.totals);
    }
    let view = student.read_path();
    let skipped: Vec<_> = view.regions[0].sources.iter().filter_map(|source| source.skipped.as_deref()).collect();
    assert_eq!(
        (&*view.touched, &skipped[..]),
        ("1 of 3 regions, 2 of 3 files", &["its Bloom filter rules the row out"][..])
    );
}

#[test]
fn a_very_wide_row_is_not_read_again() {
    let mut student = Student::with_a_table();
    let mut put = store::Mutation::new(b"wide");
    (0..45_000_u32).for_each(|column| _ = put.put(b"f", &column.to_be_bytes(), None, b""));
    student.sandbox.hbase().mutate("t", &put).unwrap();
    student.run("scan 't', LIMIT => 1");
    assert!(student.read_path().caption.lesson.contains("too many cells"));
    student.run("get 't', 'r'");
    assert_eq!(student.read_path().totals, [(Fate::Returned, 1)]);
}

#[test]
fn the_grid_has_the_cells_of_a_raw_scan() {
    let mut student = untidy();
    let view = student.grid(grid::Query { readings: vec![("f:n".into(), Reading::Long)], ..Default::default() });
    let cells = || view.rows.iter().flat_map(|row| &row.cells);
    assert_eq!(cells().count(), student.run("scan 't', RAW => true, VERSIONS => 9").matches("timestamp=").count());
    assert_eq!(
        cells().filter(|cell| cell.fate == Fate::Returned).count(),
        student.run("scan 't'").matches("timestamp=").count()
    );
    assert!(cells().any(|cell| cell.value == "258" && cell.file.is_none()));
    let borders: Vec<&str> = view.rows.iter().filter(|row| row.region.is_some()).map(|row| &*row.key).collect();
    assert_eq!(borders, ["r0", "r3", "r6"]);
}

#[test]
fn the_grid_walks_through_every_row_of_a_table_that_has_split() {
    let mut student = Student::new();
    student.run("hbase shell\ncreate 't', 'f'\n(0...300).each { |i| put 't', 'k%03d' % (i * 7 % 300), 'f:a', i }\nsplit 't', 'k100'");
    let (mut view, mut seen) = (student.grid(grid::Query::default()), Vec::new());
    loop {
        seen.extend(view.rows[view.anchor as usize..].iter().map(|row| row.key.clone()));
        if !view.has_more[1] {
            break;
        }
        view = student.grid(grid::Query { start: Start::Row(seen.pop().unwrap()), ..Default::default() });
        assert_eq!(view.rows[0].key, seen[seen.len() - view.anchor as usize]);
    }
    assert_eq!(seen, (0..300).map(|at| format!("k{at:03}")).collect::<Vec<_>>());
    let half = student.grid(grid::Query { start: Start::Share(500), ..Default::default() });
    assert!(half.share.abs_diff(500) < 50, "{}", half.share);
}

#[test]
fn the_grid_follows_the_last_table_unless_one_is_chosen() {
    let mut student = Student::with_a_table();
    student.run("create 'u', 'f'");
    let mut query = grid::Query { table: Some("u".into()), start: Start::Row("z".into()), ..Default::default() };
    for (command, table) in [("scan 't'", "t"), ("put 'u', 'r', 'f:a', 1", "u"), ("flush 't'", "t")] {
        student.run(command);
        student.reload();
        let shown = student.grid(query.clone()).query.clone();
        assert_eq!((shown.table.unwrap(), shown.start == query.start), (table.into(), table == "u"), "{command}");
    }
    query.is_chosen = true;
    assert_eq!(student.grid(query.clone()).query, query);
}

#[test]
fn the_borders_of_the_grid_and_the_heatmap_are_those_of_meta() {
    let mut student = untidy();
    student.run("split 't', 'r1'");
    let meta = student.run("scan 'hbase:meta', COLUMNS => 'info:state', FILTER => \"ValueFilter(=, 'binary:OPEN')\"");
    let starts: Vec<&str> = meta
        .lines()
        .filter_map(|line| line.strip_prefix(" t,")?.split(',').next())
        .filter(|start| !start.is_empty())
        .collect();
    assert_eq!(starts, ["r1", "r3", "r6"]);
    let spans = student.heat("t", false).regions;
    assert_eq!(spans[1..].iter().map(|span| span.start.trim_matches('\'')).collect::<Vec<_>>(), starts);
    let rows = &student.grid(grid::Query::default()).rows[1..];
    assert_eq!(rows.iter().filter(|row| row.region.is_some()).map(|row| &*row.key).collect::<Vec<_>>(), starts);
}

#[test]
fn a_heatmap_counts_every_access_and_names_the_cause() {
    let mut student = Student::new();
    student.run("hbase shell");
    for (table, key, count, verdict) in [
        ("rising", "'%05d' % i", 5000, "one narrow range"),
        ("salted", "'%d-%05d' % [i % 4, i]", 400, "No hotspot"),
        ("counter", "i % 3 == 0 ? \"#{i}\" : 'total'", 90, "the row `'total'`"),
        ("prefixed", "'user%03d' % (i * 37 % 100)", 100, "the region `['3', +∞)`"),
    ] {
        student.run(&format!("create '{table}', 'f', SPLITS => ['1', '2', '3']\n(0...{count}).each {{ |i| put '{table}', ({key}), 'f:a', i }}"));
        student.reload();
        let map = student.heat(table, false);
        assert_eq!((map.total, map.lines.iter().flatten().sum()), (count, count));
        let latest: Vec<u64> = map.servers.iter().map(|server| server.1).filter(|count| *count > 0).collect();
        assert_eq!(latest.len() == 1, table != "salted", "{table}");
        assert!(map.caption.fact.contains(verdict), "{table}: {}", map.caption.fact);
    }
    student.run("put 'salted', 'x', 'f:a', 1\ncount 'salted'\nget 'salted', 'x'");
    assert_eq!([false, true].map(|reads| student.heat("salted", reads).total), [401, 402]);
    student.undo();
    assert_eq!(student.heat("salted", false).total, 400);
    student.run("truncate 'salted'");
    assert_eq!(student.heat("salted", false).total, 0);
}

#[test]
fn looking_back_changes_nothing_and_travel_goes_there() {
    let mut student = Student::with_a_table();
    student.run("put 't', 's', 'f:a', 'second'\ndisable 't'\ndrop 't'");
    let (steps, done) = student.sandbox.steps();
    let put = steps.iter().position(|step| step.contains("second")).unwrap() + 1;
    let View::Grid(then) = student.sandbox.look_back(put).unwrap().view(&Tab::Grid.first_query()) else { panic!() };
    assert_eq!((then.rows.len(), student.grid(grid::Query::default()).rows.len()), (2, 0));
    student.sandbox.travel(put);
    assert!(student.run("scan 't'").contains("2 row(s)"));
    student.sandbox.travel(done);
    assert!(student.run("list").contains("0 row(s)"));
}
