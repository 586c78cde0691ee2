mod admin;
mod bulk;
mod damage;
mod filters;
mod growth;
mod model;
mod rows;
mod servers;

use base::{Clock, Config, bytes::to_string_binary};
use biglab_store::{Cell, Family, HBase, Kind, Mutation, Scan, Schema, TableSummary};
use fs::{Meta, Node, Volume};

/// A cluster, with short ways to use its table `t`. Columns are written `family:qualifier`.
struct Lab {
    hbase: HBase,
    hdfs: Volume,
    clock: Clock,
    config: Config,
}

impl Lab {
    fn empty() -> Self {
        let (clock, config) = (Clock::new(1_000_000), Config::default());
        let hdfs = Volume::new(clock.clone(), Meta::default());
        Self { hbase: HBase::open(hdfs.clone(), clock.clone(), config.clone()), hdfs, clock, config }
    }

    fn with(families: Vec<Family>, splits: &[&str]) -> Self {
        let lab = Self::empty();
        let splits: Vec<_> = splits.iter().map(|key| key.as_bytes().to_vec()).collect();
        lab.hbase.create_table(Schema { families, ..Schema::new("t", &[]) }, &splits).unwrap();
        lab
    }

    /// `f` keeps three versions and `g` one.
    fn new() -> Self {
        Self::with(vec![Family { versions: 3, ..Family::new("f") }, Family::new("g")], &[])
    }

    fn put(&self, row: &str, column: &str, timestamp: i64, value: &str) {
        let (family, qualifier) = column.split_once(':').unwrap();
        self.mutate(row, |put| put.put(family.as_bytes(), qualifier.as_bytes(), Some(timestamp), value.as_bytes()));
    }

    fn mutate(&self, row: &str, fill: impl FnOnce(&mut Mutation) -> &mut Mutation) {
        self.hbase.mutate("t", fill(&mut Mutation::new(row.as_bytes()))).unwrap();
    }

    /// One small cell in each row, as a student's loop writes them.
    fn fill(&self, rows: impl Iterator<Item = u32>) {
        rows.for_each(|number| self.put(&format!("row{number:06}"), "f:name", 1, &format!("value{number}")));
    }

    fn scan(&self, scan: Scan) -> String {
        let cells = self.hbase.quiet().scan("t", scan).unwrap().into_cells().unwrap();
        cells.iter().map(show).collect::<Vec<_>>().join(" ")
    }

    fn all(&self) -> String {
        self.scan(Scan::default())
    }

    fn raw(&self) -> String {
        self.scan(Scan { raw: true, versions: u32::MAX, ..Scan::default() })
    }

    fn table(&self) -> TableSummary {
        self.hbase.inspect_tables().unwrap().into_iter().find(|table| table.schema.name == "t").unwrap()
    }

    /// Every file's path and bytes.
    fn files(&self) -> Vec<(String, Vec<u8>)> {
        fn walk(path: &str, node: &Node, files: &mut Vec<(String, Vec<u8>)>) {
            files.extend(node.blob().map(|blob| (path.into(), blob.to_vec())));
            node.children().for_each(|(name, child)| walk(&format!("{path}/{name}"), child, files));
        }
        let mut files = Vec::new();
        walk("", &self.hdfs.root(), &mut files);
        files
    }
}

/// Such as `ada/f:city@5=Oslo`, or `ada/f:@5!DeleteFamily`.
fn show(cell: Cell) -> String {
    let [row, family, qualifier, value] = [cell.row, cell.family, cell.qualifier, cell.value].map(to_string_binary);
    let content = if cell.kind == Kind::Put { format!("={value}") } else { format!("!{:?}", cell.kind) };
    format!("{row}/{family}:{qualifier}@{}{content}", cell.timestamp)
}
