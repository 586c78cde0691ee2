//! Holds the cluster view's figures to what scans and `hbase:meta` say.

use base::{Clock, Config};
use biglab_views::Latest;
use messages::cluster::{Part, Query, Region, Scene, Source, Span, View};
use store::{HBase, META, Mutation, RegionInfo, Scan, Schema};

struct Lab {
    hbase: HBase,
    clock: Clock,
}

impl Lab {
    /// A table `t` with the families `f` and `g`, and a cell in `f` for each row.
    fn new(splits: &[Vec<u8>], rows: &[&str]) -> Self {
        let clock = Clock::new(1_767_225_600_000);
        let hbase = HBase::open(fs::Volume::new(clock.clone(), fs::Meta::default()), clock.clone(), Config::default());
        hbase.create_table(Schema::new("t", &["f", "g"]), splits).unwrap();
        let lab = Self { hbase, clock };
        rows.iter().for_each(|row| lab.put(row, "f", "q"));
        lab.view();
        lab
    }

    fn put(&self, row: &str, family: &str, qualifier: &str) {
        let mut put = Mutation::new(row.as_bytes());
        self.hbase.mutate("t", put.put(family.as_bytes(), qualifier.as_bytes(), None, b"v")).unwrap();
    }

    fn view(&self) -> View {
        self.ask(Query::default())
    }

    fn ask(&self, query: Query) -> View {
        let latest = Latest { events: &self.hbase.take_events(), ..Latest::default() };
        biglab_views::cluster(&self.hbase, &|_| true, &query, &latest)
    }

    /// The rows and the cells that a scan returns.
    fn scan(&self, scan: Scan) -> (u64, u64) {
        let (mut scanner, mut counts) = (self.hbase.scan("t", scan).unwrap(), (0, 0));
        while let Some(batch) = scanner.next_batch().unwrap() {
            batch.rows().for_each(|row| counts = (counts.0 + 1, counts.1 + row.len() as u64));
        }
        counts
    }

    /// The live regions of `t` in `hbase:meta`, each with its server's host.
    fn meta(&self) -> Vec<(RegionInfo, String)> {
        let (mut scanner, mut regions) = (self.hbase.scan(META, Scan::default()).unwrap(), Vec::new());
        while let Some(batch) = scanner.next_batch().unwrap() {
            for row in batch.rows() {
                let column = |name: &[u8]| row.iter().find(|cell| cell.qualifier == name).map(|cell| cell.value);
                let info = column(b"regioninfo").and_then(RegionInfo::decode).filter(|info| info.table == "t");
                if let (Some(info), Some(server), Some(b"OPEN")) = (info, column(b"server"), column(b"state")) {
                    regions.push((info, String::from_utf8_lossy(server).split(':').next().unwrap().to_owned()));
                }
            }
        }
        regions
    }
}

fn regions(scene: &Scene) -> Vec<&Region> {
    scene.servers.iter().flat_map(|server| &server.open).flat_map(|siblings| &siblings.regions).collect()
}

fn spans(scene: &Scene) -> &[Span] {
    &scene.keys.as_ref().unwrap().spans
}

fn scenes(view: &View) -> Vec<&Scene> {
    view.story.as_ref().unwrap().steps.iter().map(|step| step.scene.as_ref().unwrap_or(&view.scene)).collect()
}

/// For each store that is drawn, the cells in its memstore and in each of its files.
fn stores(scene: &Scene) -> Vec<(u64, Vec<u64>)> {
    let stores = regions(scene).into_iter().flat_map(|region| &region.stores);
    stores.map(|store| (store.memstore.cells, store.files.iter().map(|file| file.cells).collect())).collect()
}

/// The edits in all WALs, and those of them that are unflushed.
fn edits(scene: &Scene) -> (u64, u64) {
    scene.servers.iter().fold((0, 0), |sum, server| (sum.0 + server.wal.edits, sum.1 + server.wal.unflushed))
}

/// For each step: the first store's memstore and files, then the WAL.
fn film(view: &View) -> Vec<String> {
    scenes(view).iter().map(|scene| format!("{:?} {:?}", stores(scene)[0], edits(scene))).collect()
}

#[test]
fn a_put_reaches_the_wal_before_the_memstore() {
    let lab = Lab::new(&[], &["1", "2"]);
    lab.put("10", "f", "q");
    let view = lab.view();
    assert_eq!(film(&view), ["(2, []) (2, 2)", "(2, []) (2, 2)", "(2, []) (3, 3)", "(3, []) (3, 3)"]);
    assert_eq!(view.caption.lesson, "Keys sort as bytes, so `'10'` comes before `'2'`.");
    let rows = &spans(&view.scene)[0].rows.as_ref().unwrap().wide;
    let rows: Vec<_> = rows.iter().map(|row| (row.key.as_str(), row.changed)).collect();
    assert_eq!(rows, [("'1'", false), ("'10'", true), ("'2'", false)]);
}

#[test]
fn a_flush_writes_its_file_before_it_empties_the_memstore() {
    let lab = Lab::new(&[], &["1", "2"]);
    lab.hbase.flush("t").unwrap();
    assert_eq!(film(&lab.view()), ["(2, []) (2, 2)", "(2, [2]) (2, 2)", "(0, [2]) (2, 0)"]);
}

#[test]
fn a_major_compaction_drops_a_tombstone_and_what_it_hid() {
    let lab = Lab::new(&[], &["1", "2", "3"]);
    lab.hbase.flush("t").unwrap();
    lab.hbase.mutate("t", Mutation::new(b"2").delete_column(b"f", b"q", None)).unwrap();
    let source = Source::Memstore { region: regions(&lab.view().scene)[0].id.clone(), family: "f".into() };
    let cells = lab.ask(Query { source: Some(source), ..Query::default() }).contents.unwrap().cells;
    assert_eq!(cells.iter().map(|cell| (&*cell.row, &*cell.value)).collect::<Vec<_>>(), [("2", "DeleteColumn")]);

    lab.hbase.flush("t").unwrap();
    lab.view();
    lab.hbase.major_compact("t", None).unwrap();
    assert_eq!(film(&lab.view()), ["(0, [1, 3]) (4, 0)", "(0, [2, 1, 3]) (4, 0)", "(0, [2]) (4, 0)"]);
}

#[test]
fn a_split_writes_references_before_meta_names_the_daughters() {
    let lab = Lab::new(&[], &["1", "2", "3", "4", "5"]);
    lab.hbase.split("t", Some(b"4")).unwrap();
    let view = lab.view();
    assert_eq!(view.caption.fact, "`t` split at row `'4'`.");
    let shape = |scene: &&Scene| (spans(scene).len(), regions(scene).len(), regions(scene)[0].offline.is_none());
    let shapes: Vec<_> = scenes(&view).iter().map(shape).collect();
    assert_eq!(shapes, [(1, 1, false), (1, 2, false), (2, 2, false), (2, 2, true)]);
    assert_eq!(stores(scenes(&view)[0]), [(0, vec![5]), (0, vec![])]);
    assert_eq!(spans(scenes(&view)[0])[0].rows.as_ref().unwrap().count, Some(5));
    let siblings = view.scene.servers.iter().flat_map(|server| &server.open).next().unwrap();
    assert_eq!(siblings.parent_files[0].parts, [(Part::Bottom, 3), (Part::Top, 2)]);
}

#[test]
fn random_commands_agree_with_scans_meta_and_the_view_before() {
    for seed in 0..20 {
        let (lab, mut random) = (Lab::new(&[], &[]), fastrand::Rng::with_seed(seed));
        for turn in 0..60 {
            let (before, meta, row) = (lab.view(), lab.meta(), random.u8(..30).to_string());
            let is_start = meta.iter().any(|(region, _)| region.start == row.as_bytes());
            let region = &meta[random.usize(..meta.len())].0.encoded;
            // A region that still has references refuses to split or merge.
            match random.u8(..14) {
                0 => lab.hbase.flush("t").unwrap(),
                1 => lab.hbase.major_compact("t", None).unwrap(),
                2 if meta.len() < 4 && !is_start => _ = lab.hbase.split("t", Some(row.as_bytes())),
                3 => lab.hbase.move_region(region, None).unwrap(),
                4 if meta.len() > 2 => _ = lab.hbase.merge_regions(&[&meta[0].0.encoded, &meta[1].0.encoded]),
                _ => lab.put(&row, ["f", "g"][random.usize(..2)], &turn.to_string()),
            }
            let view = lab.view();
            agrees_with_the_store(&lab, &view.scene);
            if view.story.as_ref().is_some_and(|story| ["put", "flush"].contains(&story.subject.as_str())) {
                assert_eq!(stores(scenes(&view)[0]), stores(&before.scene), "seed {seed}, turn {turn}");
                assert_eq!(edits(scenes(&view)[0]), edits(&before.scene), "seed {seed}, turn {turn}");
            }
        }
    }
}

fn agrees_with_the_store(lab: &Lab, scene: &Scene) {
    let meta = lab.meta();
    assert_eq!(spans(scene).len(), meta.len());
    for (span, (info, host)) in spans(scene).iter().zip(&meta) {
        assert_eq!((&span.region, &span.server), (&info.encoded, host));
        assert!(span.range.start.contains(str::from_utf8(&info.start).unwrap()));
        let (rows, cells) = lab.scan(Scan { start: info.start.clone(), stop: info.end.clone(), ..Scan::default() });
        assert_eq!((span.rows.as_ref().unwrap().count, span.cells), (Some(rows), cells));
        let server = scene.servers.iter().find(|server| server.name == *host).unwrap();
        assert!(server.open.iter().flat_map(|siblings| &siblings.regions).any(|region| region.id == info.encoded));
    }
    // Each put here is one edit and one cell.
    assert_eq!(edits(scene).1, stores(scene).iter().map(|store| store.0).sum());
}

#[test]
fn a_reload_draws_the_same_and_looking_takes_no_time() {
    let lab = Lab::new(&[], &["1", "2", "3"]);
    lab.hbase.split("t", Some(b"2")).unwrap();
    lab.put("4", "g", "q");
    lab.view();
    let (before, now) = (lab.view(), lab.clock.now());
    lab.hbase.reopen();
    assert_eq!(lab.view(), before);
    assert_eq!(lab.clock.now(), now);
    assert_eq!((before.story, before.caption.fact.as_str()), (None, "`t` has 2 regions."));
}

#[test]
fn two_hundred_regions_are_grouped_and_found_by_key() {
    let splits: Vec<Vec<u8>> = (1..200).map(|n| format!("{n:03}").into()).collect();
    let lab = Lab::new(&splits, &["1234"]);
    let scene = lab.ask(Query { row: Some("1234".into()), ..Query::default() }).scene;
    let tiles: Vec<&Span> = scene.servers.iter().flat_map(|server| &server.tiles).collect();
    assert!(spans(&scene).len() <= 10 && tiles.len() <= 72 && regions(&scene).len() == 3);
    assert_eq!(spans(&scene).iter().map(|span| span.regions).sum::<u64>(), 200);
    assert_eq!(tiles.iter().map(|tile| tile.regions).sum::<u64>(), 200);
    let selected = spans(&scene).iter().find(|span| span.selected).unwrap();
    assert_eq!((selected.range.to_string().as_str(), selected.cells), ("['123', '124')", 1));
    assert!(regions(&scene).iter().any(|region| region.id == selected.region));
}

#[test]
fn a_long_load_is_told_from_the_present_state() {
    let lab = Lab::new(&[], &[]);
    (0..20_000).for_each(|n| lab.put(&format!("row{:05}", n * 7919 % 20_000), "f", "q"));
    let view = lab.view();
    assert_eq!(
        view.caption.fact,
        format!("`t` took a run of writes, and has split into {} regions.", lab.meta().len())
    );
    for scene in scenes(&view) {
        assert_eq!(spans(scene).first().unwrap().range.start, "-∞");
        assert!(spans(scene).windows(2).all(|pair| pair[0].range.end == pair[1].range.start));
    }
    assert_eq!(spans(&view.scene).iter().map(|span| span.cells).sum::<u64>(), lab.scan(Scan::default()).1);
}

#[test]
fn choices_that_are_gone_are_ignored() {
    let lab = Lab::new(&[], &["`"]);
    let source = Some(Source::File { region: "gone".into(), family: "f".into(), file: "gone".into() });
    let view = lab.ask(Query { table: Some("gone".into()), region: Some("gone".into()), source, ..Query::default() });
    assert_eq!(spans(&view.scene)[0].rows.as_ref().unwrap().wide[0].key, r#""\x60""#);
    assert_eq!(view.contents, None);
}

#[test]
fn system_tables_wait_behind_their_switch() {
    let lab = Lab::new(&[], &[]);
    assert_eq!(lab.view().tables, ["t"]);
    let view = lab.ask(Query { system: true, ..Query::default() });
    assert_eq!(view.tables, [META, "hbase:namespace", "t"]);
    assert_eq!(view.scene.master.unwrap().meta[0].server, lab.meta()[0].1);
}

#[test]
fn a_crash_shows_the_lost_memstore_and_then_the_recovery() {
    let lab = Lab::new(&[], &["a", "b"]);
    let cells = |scene: &Scene| {
        let store = &regions(scene)[0].stores[0];
        (store.memstore.cells, store.files.iter().map(|file| file.cells).sum::<u64>())
    };
    lab.hbase.stop_server(0, true).unwrap();
    let view = lab.view();
    assert!(view.caption.fact.contains("rs1 is dead") && view.scene.servers[0].down.is_some());
    assert_eq!((cells(&view.scene), view.scene.servers[0].wal.unflushed), ((0, 0), 2));

    lab.hbase.recover([false, true, true]).unwrap();
    let view = lab.view();
    assert!(view.caption.lesson.starts_with("2 edits came back"), "{:?}", view.caption);
    assert_eq!(Vec::from_iter(scenes(&view).into_iter().map(cells)), [(0, 0), (0, 0), (2, 0), (0, 2)]);
    assert_eq!((&spans(&view.scene)[0].server, view.scene.servers[0].regions), (&lab.meta()[0].1, 0));
}
