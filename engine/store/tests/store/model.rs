//! Random work on three stores at once: one that runs on, one that is reopened after every step, and a model.
//!
//! The first two must stay the same to the byte. The model is two sorted maps and the rules in their plainest form. It
//! learns of flushes and compactions from the store's events, since those change answers.

use crate::Lab;
use base::bytes::{to_bytes_binary, to_string_binary};
use biglab_store::{
    Bloom, Event, Family, FileWriter, Filter, KeepDeleted, Kind, Life, Mutation, RegionInfo, Scan, Target,
    filter::{Comparator, Comparison, Operator},
};
use fastrand::Rng;
use std::{cmp::Reverse, collections::BTreeMap};

const QUALIFIERS: [&str; 3] = ["", "x", "y"];
const COUNTER: &str = "z";
/// Each put to this row has a time to live of its own, in milliseconds.
const BRIEF_ROW: &str = "bb";
const CELL_TTL: i64 = 700;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    row: String,
    family: String,
    qualifier: &'static str,
    time: Reverse<i64>,
    kind: Kind,
}

type Map = BTreeMap<Key, String>;

impl Key {
    fn show(&self, value: &str) -> String {
        let content = if self.kind == Kind::Put { format!("={value}") } else { format!("!{:?}", self.kind) };
        format!("{}/{}:{}@{}{content}", self.row, self.family, self.qualifier, self.time.0)
    }

    fn has_outlived_its_own_ttl(&self, now: i64) -> bool {
        self.row == BRIEF_ROW && self.kind == Kind::Put && self.time.0 + CELL_TTL < now
    }

    fn same_column(&self, other: &Key) -> bool {
        (&self.row, &self.family, self.qualifier) == (&other.row, &other.family, other.qualifier)
    }

    fn hides(&self, put: &Key) -> bool {
        let same_family = (&self.row, &self.family) == (&put.row, &put.family);
        match self.kind {
            Kind::DeleteFamily => same_family && put.time.0 <= self.time.0,
            Kind::DeleteFamilyVersion => same_family && put.time == self.time,
            Kind::DeleteColumn => self.same_column(put) && put.time.0 <= self.time.0,
            Kind::Delete => self.same_column(put) && put.time == self.time,
            Kind::Put => false,
        }
    }
}

struct Model {
    families: Vec<Family>,
    memory: Map,
    files: Map,
    /// The cells of a bulk load, until its event comes.
    loading: Map,
}

impl Model {
    fn family(&self, key: &Key) -> &Family {
        self.families.iter().find(|family| family.name == key.family).unwrap()
    }

    fn has_expired(&self, key: &Key, now: i64) -> bool {
        key.time.0 < now - i64::from(self.family(key).ttl) * 1000
    }

    /// The puts that no tombstone hides, within each column's versions and time to live.
    fn live(&self, cells: &Map, tombstones: &[&Key], scan: &Scan, now: i64) -> Map {
        let mut live = Map::new();
        for (key, value) in cells.iter().filter(|(key, _)| key.kind == Kind::Put) {
            let family = self.family(key);
            let newer = live.keys().rev().take_while(|other| other.same_column(key)).count() as u32;
            if scan.time_range.contains(&key.time.0)
                && !tombstones.iter().any(|tombstone| tombstone.hides(key))
                && newer < scan.versions.min(family.versions as u32)
                && (!self.has_expired(key, now) || newer < family.min_versions as u32)
            {
                live.insert(key.clone(), value.clone());
            }
        }
        live
    }

    /// Every cell and tombstone, but for what has expired and a column's surplus versions.
    fn raw(&self, cells: Map, scan: &Scan, now: i64) -> Map {
        let mut shown = Map::new();
        let mut ended: Option<Key> = None;
        for (key, value) in cells.into_iter().filter(|(key, _)| scan.time_range.contains(&key.time.0)) {
            let family = self.family(&key);
            let puts =
                shown.keys().chain([&key]).filter(|other| other.kind == Kind::Put && other.same_column(&key)).count()
                    as u32;
            let is_expired =
                self.has_expired(&key, now) && (family.min_versions == 0 || puts > family.min_versions as u32);
            if is_expired || puts > scan.versions || ended.as_ref().is_some_and(|end| end.same_column(&key)) {
                ended = Some(key);
            } else {
                shown.insert(key, value);
            }
        }
        shown
    }

    fn scan(&self, scan: &Scan, now: i64) -> Vec<(Key, String)> {
        let mut cells: Map = self.files.clone().into_iter().chain(self.memory.clone()).collect();
        cells.retain(|key, _| !key.has_outlived_its_own_ttl(now));
        let is_seen = |key: &&Key| {
            key.kind != Kind::Put
                && (self.family(key).keep_deleted == KeepDeleted::False || scan.time_range.contains(&key.time.0))
        };
        let mut live = Vec::from_iter(match scan.raw {
            true => self.raw(cells, scan, now),
            false => self.live(&cells, &Vec::from_iter(cells.keys().filter(is_seen)), scan, now),
        });
        live.retain(|(key, value)| {
            let (row, start, stop) = (key.row.as_bytes(), &scan.start[..], &scan.stop[..]);
            let is_before =
                |a: &[u8], b: &[u8]| a.is_empty() || b.is_empty() || if scan.reversed { a > b } else { a < b };
            let is_in_range =
                (is_before(start, row) || row == start) && (is_before(row, stop) || row == stop && start == stop);
            let qualifiers = scan.columns.get(key.family.as_bytes());
            let is_asked = qualifiers.is_some_and(|all| all.is_empty() || all.contains(key.qualifier.as_bytes()));
            let passes = scan.filter.as_ref().is_none_or(|filter| passes(filter, key, value));
            passes && is_in_range && (is_asked || scan.columns.is_empty())
        });
        if scan.reversed {
            live.sort_by_key(|(key, _)| Reverse(key.row.clone()));
        }
        let rows = live.chunk_by(|(a, _), (b, _)| a.row == b.row);
        rows.take(scan.limit.map_or(usize::MAX, |limit| limit as usize)).flatten().cloned().collect()
    }

    /// What is left of these cells after a flush, or after a major compaction.
    fn rewrite(&self, cells: &Map, is_major: bool, now: i64, lingering: &str) -> Map {
        let keeps_deleted = |key: &Key| match self.family(key).keep_deleted {
            KeepDeleted::False => false,
            KeepDeleted::True => true,
            KeepDeleted::Ttl => !self.has_expired(key, now),
        };
        let tombstones: Vec<_> = cells.keys().filter(|key| key.kind != Kind::Put).collect();
        let active: Vec<_> = tombstones.iter().copied().filter(|key| !keeps_deleted(key)).collect();
        let mut lasting = cells.clone();
        lasting.retain(|key, _| !key.has_outlived_its_own_ttl(now));
        let mut kept = self.live(&lasting, &active, &Scan { versions: u32::MAX, ..Scan::default() }, now);
        // Like HBase, a rewrite leaves a column at the first put that it drops, unless that one alone was deleted.
        let ends_column = |put: &Key| {
            let hidden_by = |kinds: [Kind; 2]| active.iter().any(|key| kinds.contains(&key.kind) && key.hides(put));
            hidden_by([Kind::DeleteFamily, Kind::DeleteColumn]) || !hidden_by([Kind::Delete, Kind::DeleteFamilyVersion])
        };
        let ends: Vec<_> =
            lasting.keys().filter(|key| key.kind == Kind::Put && !kept.contains_key(key) && ends_column(key)).collect();
        for key in tombstones {
            let is_cut = matches!(key.kind, Kind::Delete | Kind::DeleteColumn)
                && ends.iter().any(|end| end.same_column(key) && *end < key);
            let is_needed = || {
                keeps_deleted(key)
                    && (cells.keys().any(|put| put.kind == Kind::Put && put.time.0 <= key.time.0)
                        || lingering.split(' ').any(|cell| cell == key.show("")))
            };
            if !is_cut && (!is_major || is_needed()) {
                kept.insert(key.clone(), String::new());
            }
        }
        kept
    }

    /// These stores are so small that every compaction takes all their files.
    fn follow(&mut self, event: &Event, lab: &Lab) {
        let take = |map: &mut Map, region: &RegionInfo, families: &[&String]| {
            let is_taken = |key: &Key| region.contains(key.row.as_bytes()) && families.contains(&&key.family);
            let taken;
            (taken, *map) = std::mem::take(map).into_iter().partition(|(key, _)| is_taken(key));
            taken
        };
        let (cells, is_major) = match event {
            Event::Flushed { region, stores, .. } | Event::Recovered { region, stores, .. } => {
                (take(&mut self.memory, region, &Vec::from_iter(stores.iter().map(|store| &store.family))), false)
            }
            Event::Loaded { .. } => return self.files.append(&mut self.loading),
            Event::Compacted { region, family, is_major, .. } => (take(&mut self.files, region, &[family]), *is_major),
            _ => return,
        };
        // A kept tombstone stays while its files have an older put, which may lie in a reference's other half. The model
        // has no files, so there it takes the store's word.
        let inherits =
            matches!(event, Event::Compacted { inputs, .. } if inputs.iter().any(|file| file.reference.is_some()));
        let lingering = if inherits { lab.raw() } else { String::new() };
        self.files.extend(self.rewrite(&cells, is_major, lab.clock.now() as i64, &lingering));
    }
}

/// The filters that judge each cell alone.
fn passes(filter: &Filter, key: &Key, value: &str) -> bool {
    match filter {
        Filter::Prefix(prefix) => key.row.as_bytes().starts_with(prefix),
        Filter::ColumnPrefix(prefix) => key.qualifier.as_bytes().starts_with(prefix),
        Filter::Row(test) => compares(test, key.row.as_bytes()),
        Filter::Family(test) => compares(test, key.family.as_bytes()),
        Filter::Qualifier(test) => compares(test, key.qualifier.as_bytes()),
        Filter::Value(test) => compares(test, &to_bytes_binary(value.as_bytes())),
        Filter::And(all) => all.iter().all(|filter| passes(filter, key, value)),
        Filter::Or(any) => any.iter().any(|filter| passes(filter, key, value)),
        _ => unreachable!("{filter:?}"),
    }
}

fn compares(test: &Comparison, bytes: &[u8]) -> bool {
    let order = match &test.comparator {
        Comparator::Binary(other) => bytes.cmp(other),
        Comparator::BinaryPrefix(other) => bytes[..other.len().min(bytes.len())].cmp(other),
        other => unreachable!("{other:?}"),
    };
    match test.operator {
        Operator::Less => order.is_lt(),
        Operator::Equal => order.is_eq(),
        Operator::NotEqual => order.is_ne(),
        Operator::GreaterOrEqual => order.is_ge(),
        other => unreachable!("{other:?}"),
    }
}

fn random_filter(random: &mut Rng) -> Filter {
    let joiner = random.choice([" AND ", " OR "]).unwrap();
    let parts = (0..random.usize(1..=2)).map(|_| {
        let operator = random.choice(["<", "=", "!=", ">="]).unwrap();
        match random.u8(..6) {
            0 => "PrefixFilter('b')".into(),
            1 => "ColumnPrefixFilter('x')".into(),
            2 => format!("RowFilter({operator}, 'binary:{}')", random_row(random)),
            3 => format!("FamilyFilter({operator}, 'binary:f')"),
            4 => format!("QualifierFilter({operator}, 'binary:x')"),
            _ => format!("ValueFilter({operator}, 'binaryprefix:3')"),
        }
    });
    Filter::parse(Vec::from_iter(parts).join(joiner).as_bytes()).unwrap()
}

fn lasting_row(random: &mut Rng) -> String {
    random_row(random).replace(BRIEF_ROW, "b")
}

fn random_row(random: &mut Rng) -> String {
    (0..random.usize(1..=2)).map(|_| random.char('a'..='c')).collect()
}

fn random_family(name: &str, random: &mut Rng) -> Family {
    let versions = random.i32(1..=3);
    Family {
        versions,
        min_versions: random.i32(0..=versions) * i32::from(random.bool()),
        ttl: random.choice([1, Family::FOREVER, Family::FOREVER]).unwrap(),
        keep_deleted: random
            .choice([KeepDeleted::False, KeepDeleted::False, KeepDeleted::True, KeepDeleted::Ttl])
            .unwrap(),
        bloom: random.choice([Bloom::None, Bloom::Row, Bloom::RowCol]).unwrap(),
        // So small that a file has many blocks.
        block_size: 60,
        ..Family::new(name)
    }
}

/// One of a few recent times, so that versions and tombstones collide.
fn random_time(random: &mut Rng, now: i64) -> i64 {
    (now / 250 - random.i64(0..6)) * 250
}

fn random_scan(random: &mut Rng, now: i64) -> Scan {
    let mut edge = || if random.bool() { random_row(random).into_bytes() } else { Vec::new() };
    let mut scan = Scan { start: edge(), stop: edge(), ..Scan::default() };
    (scan.reversed, scan.versions) = (random.bool(), random.u32(1..=4));
    if random.u8(..4) == 0 {
        let start = random_time(random, now);
        scan.time_range = start..start + random.i64(1..900);
    }
    match random.u8(..10) {
        0..3 => {
            scan.start = random_row(random).into();
            scan.stop = scan.start.clone();
        }
        3 => scan.limit = Some(random.u64(1..4)),
        4 => scan.batch = Some(2),
        // With all versions asked for, it does not matter whether they are counted before the filter or after it.
        5 | 7 | 8 => (scan.filter, scan.reversed, scan.versions) = (Some(random_filter(random)), false, 4),
        6 => return Scan { raw: true, ..scan },
        _ => {}
    }
    match random.u8(..6) {
        0 => scan.add_family(b"f"),
        1 => scan.add_column(b"g", b"y").add_column(b"f", random.choice(QUALIFIERS).unwrap().as_bytes()),
        _ => &mut scan,
    };
    scan
}

fn random_mutation(random: &mut Rng, now: i64, written: &mut Map) -> Mutation {
    let row = random_row(random);
    let mut mutation = Mutation::new(row.as_bytes());
    if row == BRIEF_ROW {
        mutation.set_ttl(CELL_TTL);
    }
    for _ in 0..random.usize(1..=3) {
        let (family, mut qualifier) = (random.choice(["f", "g"]).unwrap(), random.choice(QUALIFIERS).unwrap());
        let (time, value) = (random_time(random, now), random.u16(..).to_string());
        let kinds = [Kind::Delete, Kind::Delete, Kind::DeleteColumn, Kind::DeleteFamily, Kind::DeleteFamilyVersion];
        let kind = kinds.get(random.usize(..30)).copied().unwrap_or(Kind::Put);
        if matches!(kind, Kind::DeleteFamily | Kind::DeleteFamilyVersion) {
            qualifier = "";
        }
        let (f, q) = (family.as_bytes(), qualifier.as_bytes());
        match kind {
            Kind::Put => mutation.put(f, q, Some(time), value.as_bytes()),
            Kind::Delete => mutation.delete_version(f, q, Some(time)),
            Kind::DeleteColumn => mutation.delete_column(f, q, Some(time)),
            Kind::DeleteFamily => mutation.delete_family(f, Some(time)),
            Kind::DeleteFamilyVersion => mutation.delete_family_version(f, Some(time)),
        };
        written.insert(Key { row: row.clone(), family: family.into(), qualifier, time: Reverse(time), kind }, value);
    }
    mutation
}

/// Loads a few cells of one family, anywhere in the table.
fn random_load(lab: &Lab, random: &mut Rng, loaded: &mut Map) -> biglab_store::Result<()> {
    for _ in 0..4 {
        let (row, time) = (lasting_row(random), Reverse(random_time(random, lab.clock.now() as i64)));
        loaded
            .insert(Key { row, family: "f".into(), qualifier: "x", time, kind: Kind::Put }, random.u16(..).to_string());
    }
    let mut writer = FileWriter::new(&lab.table().schema.families[0]);
    for (key, value) in loaded {
        writer.add(key.row.as_bytes(), b"x", key.time.0, Kind::Put, value.as_bytes())?;
    }
    lab.hbase.bulk_load("t", &[("f".into(), writer.finish().unwrap())])
}

/// Any of the servers die, some cleanly, before the master can act. Then any of them run.
fn random_deaths(lab: &Lab, random: &mut Rng) -> biglab_store::Result<()> {
    for server in 0..3 {
        if random.bool() {
            lab.hbase.stop_server(server, random.u8(..4) > 0)?;
        }
    }
    let mut running = [(); 3].map(|()| random.bool());
    running[random.usize(..3)] = true;
    lab.hbase.recover(running)?;
    let servers = lab.hbase.inspect_servers()?;
    assert_eq!(Vec::from_iter(servers.iter().map(|server| server.life == Life::Serving)), running);
    Ok(())
}

/// An append or an increment reads the newest version, and writes one that is newer.
fn random_update(lab: &Lab, model: &Model, random: &mut Rng, written: &mut Map) -> biglab_store::Result<()> {
    let (row, qualifier, amount) = (lasting_row(random), random.choice(["y", COUNTER]).unwrap(), random.i64(-3..9));
    let target = Target { row: row.as_bytes(), family: b"g", qualifier: qualifier.as_bytes(), ttl: None };
    let answer = match qualifier {
        COUNTER => lab.hbase.increment("t", target, amount)?.to_be_bytes().into(),
        _ => lab.hbase.append("t", target, b"+")?,
    };
    let now = lab.clock.now() as i64;
    let old = model.scan(Scan::row(row.as_bytes()).add_column(b"g", qualifier.as_bytes()), now).pop();
    let (time, old) = old.map_or((now, String::new()), |(key, value)| (now.max(key.time.0 + 1), value));
    let count = to_bytes_binary(old.as_bytes()).try_into().map_or(0, i64::from_be_bytes);
    let value = if qualifier == COUNTER { to_string_binary(&(count + amount).to_be_bytes()) } else { old + "+" };
    assert_eq!(to_string_binary(&answer), value);
    written.insert(Key { row, family: "g".into(), qualifier, time: Reverse(time), kind: Kind::Put }, value);
    Ok(())
}

/// Returns the cells that it wrote, and those that it loaded.
fn random_step(lab: &Lab, model: &Model, mut random: Rng) -> (Map, Map) {
    let (mut written, mut loaded) = (Map::new(), Map::new());
    let regions = lab.table().regions;
    let at = random.usize(..regions.len());
    let region = &regions[at].info;
    lab.clock.advance(random.u64(..20));
    match (random.u8(..50), regions.get(at + 1)) {
        (0, _) => lab.hbase.flush("t"),
        (1, _) => lab.hbase.flush(&region.encoded),
        (2, _) => lab.hbase.compact("t", None),
        (3, _) => lab.hbase.major_compact(&region.encoded, None),
        (4, _) => lab.hbase.split(&region.encoded, Some(&[&region.start[..], b"b"].concat())).or(Ok(())),
        (5 | 6, Some(next)) => lab.hbase.merge_regions(&[&next.info.encoded, &region.encoded]),
        (7, _) => lab.hbase.move_region(&region.encoded, None),
        (8, _) => lab.hbase.roll_wal(regions[at].server),
        (9 | 10, _) => lab.hbase.flush_family("t", random.choice(["f", "g"])),
        (11 | 12, _) => random_deaths(lab, &mut random),
        (13, _) => random_load(lab, &mut random, &mut loaded),
        (14, _) => [false, true].into_iter().try_for_each(|is_open| lab.hbase.set_assigned(&region.encoded, is_open)),
        (15, _) => lab.hbase.balance().map(drop),
        (16..20, _) => random_update(lab, model, &mut random, &mut written),
        _ => lab.hbase.mutate("t", &random_mutation(&mut random, lab.clock.now() as i64, &mut written)),
    }
    .unwrap();
    (written, loaded)
}

fn check(seed: u64) {
    let mut random = Rng::with_seed(seed);
    let families = vec![random_family("f", &mut random), random_family("g", &mut random)];
    let [lab, reopened] = [(); 2].map(|()| {
        let lab = Lab::new();
        lab.config.set("hbase.table.sanity.checks", "false");
        lab.config.set("hbase.hregion.max.filesize", "1500");
        let mut schema = (*lab.table().schema).clone();
        schema.families = families.clone();
        schema.attributes.insert("MEMSTORE_FLUSHSIZE".into(), "500".into());
        lab.hbase.modify_table(schema).unwrap();
        lab
    });
    let mut model = Model { families, memory: Map::new(), files: Map::new(), loading: Map::new() };
    for step in 0..200 {
        let choices = random.fork();
        let (written, loaded) = random_step(&lab, &model, choices.clone());
        random_step(&reopened, &model, choices);
        model.memory.extend(written);
        model.loading = loaded;
        reopened.hbase.reopen();
        let now = lab.clock.now() as i64;
        lab.hbase.take_events().iter().for_each(|event| model.follow(event, &lab));

        let scan = random_scan(&mut random, now);
        let expected = model.scan(&scan, now).iter().map(|(key, value)| key.show(value)).collect::<Vec<_>>().join(" ");
        let place = format!("seed {seed}, step {step}, {scan:?}");
        assert_eq!(lab.scan(scan), expected, "{place}");
        assert_eq!(lab.raw(), reopened.raw(), "{place}");
        assert_eq!(lab.hbase.inspect_tables(), reopened.hbase.inspect_tables(), "{place}");
        assert_eq!(lab.hbase.inspect_servers(), reopened.hbase.inspect_servers(), "{place}");
    }
    assert!(lab.files() == reopened.files(), "seed {seed}");
}

#[test]
fn the_store_agrees_with_the_model_and_with_itself_reopened() {
    (0..16).for_each(check);
}
