//! How the metastore is kept: a folder of the state volume, with a small file for each record.
//!
//! ```text
//! head                      the format's version, and the number of the last change to a table
//! databases/  functions/    a file for each
//! tables/KEY/table          the number of its last change, and the table without its partitions
//! tables/KEY/partitions/    a file for each
//! ```
//!
//! So a statement reads and saves only the records that it names, however many there are.

use crate::{
    error::{Error, Result},
    metastore::{DEFAULT, Database, Function, Partition, Table, folder_name},
    storage,
};
use alloc::{format, string::String, vec::Vec};
use fs::{Meta, Node};
use process::System;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const PATH: &str = "/hive-metastore";
const VERSION: u8 = 2;
const PARTS: [&str; 3] = ["databases", "functions", "tables"];

#[derive(Default)]
pub struct Catalog {
    databases: Records,
    functions: Records,
    tables: Records,
    changes: u64,
}

/// A folder of records, each under the names that tell it from the others. A clone shares them.
#[derive(Clone)]
struct Records(Node);

impl Default for Records {
    fn default() -> Self {
        Self(folder([]))
    }
}

impl Records {
    fn get(&self, names: &[impl AsRef<str>]) -> Option<&Node> {
        self.0.child(&key(names))
    }

    fn set(&mut self, names: &[impl AsRef<str>], record: Option<Node>) {
        self.0.set_child(&key(names), record);
    }

    fn all<T: DeserializeOwned>(&self) -> Vec<T> {
        self.0.children().filter_map(|(_, record)| read(record)).collect()
    }
}

/// Any names as one that a file may have.
fn key(names: &[impl AsRef<str>]) -> String {
    names.iter().fold("_".into(), |key, name| key + &folder_name("", name.as_ref()))
}

fn folder<const N: usize>(children: [(&str, Node); N]) -> Node {
    Node::folder(Meta::default(), children)
}

fn file(record: &impl Serialize) -> Node {
    Node::file(Meta::default(), postcard::to_allocvec(record).expect("a vector has room").into())
}

fn read<T: DeserializeOwned>(file: &Node) -> Option<T> {
    postcard::from_bytes(&file.blob()?.to_slice()).ok()
}

fn read_table(folder: &Node) -> Option<(u64, Table)> {
    let (change, table) = read::<(u64, Table)>(folder.child("table")?)?;
    Some((change, Table { partitions: Partitions(Records(folder.child("partitions")?.clone())), ..table }))
}

impl Catalog {
    pub fn load(system: &System) -> Result<Self> {
        let Ok(root) = system.state.get(PATH) else {
            let (comment, owner, mut catalog) = ("Default Hive database".into(), "public".into(), Self::default());
            catalog.put_database(&Database { name: DEFAULT.into(), comment, owner, ..Database::default() });
            return Ok(catalog);
        };
        let catalog = if root.is_folder() { Self::from_folder(&root) } else { Self::from_version_1(&root) };
        catalog.ok_or_else(|| Error::new(1, "FAILED: The metastore was written by another version of biglab"))
    }

    fn from_folder(root: &Node) -> Option<Self> {
        let (VERSION, changes) = read(root.child("head")?)? else { return None };
        let [databases, functions, tables] = PARTS.map(|name| root.child(name).cloned().map(Records));
        Some(Self { databases: databases?, functions: functions?, tables: tables?, changes })
    }

    /// That was one file. It stays so until the next change, since a statement that only reads is no step of Undo.
    fn from_version_1(file: &Node) -> Option<Self> {
        let (1, databases, tables, functions): (u8, Vec<Database>, Vec<Table>, Vec<Function>) = read(file)? else {
            return None;
        };
        let mut catalog = Self::default();
        databases.iter().for_each(|database| catalog.put_database(database));
        functions.iter().for_each(|function| catalog.put_function(function));
        for mut table in tables {
            // It knew a format that Hive 3 does not.
            if table.format == "jsonfile" && table.serde.is_empty() {
                table.serde = format!("{}hive.serde2.JsonSerDe", storage::HADOOP);
            }
            catalog.put_table(&table);
        }
        Some(catalog)
    }

    pub fn save(self, system: &System) {
        let mut root = folder([("head", file(&(VERSION, self.changes)))]);
        for (name, records) in PARTS.into_iter().zip([self.databases, self.functions, self.tables]) {
            root.set_child(name, Some(records.0));
        }
        // Only a workspace that somebody has tampered with has folders too deep for this.
        let _ = system.state.link(PATH, root);
    }

    pub fn databases(&self) -> Vec<Database> {
        self.databases.all()
    }

    pub fn has_database(&self, name: &str) -> bool {
        self.databases.get(&[name]).is_some()
    }

    pub fn database(&self, name: &str) -> Result<Database> {
        self.databases.get(&[name]).and_then(read).ok_or_else(|| {
            let error = Error::numbered(10072, &format!("Database does not exist: {name}"));
            error.guess(name, &mut self.databases().iter().map(|database| database.name.as_str()))
        })
    }

    pub fn put_database(&mut self, database: &Database) {
        self.databases.set(&[database.name.as_str()], Some(file(database)));
    }

    pub fn remove_database(&mut self, name: &str) {
        self.databases.set(&[name], None);
    }

    pub fn functions(&self) -> Vec<Function> {
        self.functions.all()
    }

    pub fn function(&self, name: &str) -> Option<Function> {
        read(self.functions.get(&[name])?)
    }

    pub fn put_function(&mut self, function: &Function) {
        self.functions.set(&[function.name.as_str()], Some(file(function)));
    }

    pub fn remove_function(&mut self, name: &str) {
        self.functions.set(&[name], None);
    }

    /// In the order of their last changes.
    pub fn tables(&self) -> Vec<Table> {
        let mut tables: Vec<_> = self.tables.0.children().filter_map(|(_, folder)| read_table(folder)).collect();
        base::sort_by(&mut tables, |a, b| a.0.cmp(&b.0));
        tables.into_iter().map(|(_, table)| table).collect()
    }

    pub fn table(&self, database: &str, name: &str) -> Option<Table> {
        Some(read_table(self.tables.get(&[database, name])?)?.1)
    }

    pub fn put_table(&mut self, table: &Table) {
        self.changes = self.changes.saturating_add(1);
        let record = file(&(self.changes, Table { partitions: Partitions::default(), ..table.clone() }));
        let folder = folder([("table", record), ("partitions", table.partitions.0.0.clone())]);
        self.tables.set(&[table.database.as_str(), &table.name], Some(folder));
    }

    pub fn remove_table(&mut self, table: &Table) {
        self.tables.set(&[table.database.as_str(), &table.name], None);
    }
}

/// A table's partitions, by their values. In a temporary table, which its session keeps, they are saved as a list.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Partition>", into = "Vec<Partition>")]
pub struct Partitions(Records);

/// What is known of how a partition's value is written.
pub enum Spelling {
    Text(String),
    /// If it starts with a digit from 1 to 9, then with just these digits. A folder that was made by hand may be `m=07`.
    Digits(String),
}

impl Spelling {
    /// `rest` is a key from this column's value on. `None` if that value fits, and otherwise where one may next be.
    fn skip(&self, rest: &str) -> Option<String> {
        let (Self::Text(text) | Self::Digits(text)) = self;
        let wanted = &folder_name("", text)[1..];
        let after = rest.strip_prefix(wanted).map(|after| after.bytes().next().unwrap_or(b'='));
        let (fits, end) = match self {
            Self::Text(_) => (after == Some(b'='), char::MAX),
            Self::Digits(_) => (!("1"..":").contains(&rest) || after.is_some_and(|byte| !byte.is_ascii_digit()), ':'),
        };
        let stops = [wanted.into(), format!("{wanted}:"), format!("{wanted}="), end.into()];
        (!fits).then(|| stops.into_iter().filter(|stop| **stop > *rest).min().unwrap_or_default())
    }
}

impl Partitions {
    /// Those whose values may be so written. The keys are in order, so it leaps over the others.
    pub fn candidates(&self, spellings: &[Option<Spelling>]) -> Vec<Partition> {
        let (mut found, mut records) = (Vec::new(), self.0.0.children_from(""));
        while let Some((key, record)) = records.next() {
            let mut starts = key.match_indices('=').map(|(at, _)| key.split_at(at + 1)).zip(spellings);
            match starts
                .find_map(|((start, rest), spelling)| Some(format!("{start}{}", spelling.as_ref()?.skip(rest)?)))
            {
                Some(next) if *next > *key => records = self.0.0.children_from(&next),
                Some(_) => {}
                None => found.extend(read(record)),
            }
        }
        found
    }

    pub fn count(&self) -> u64 {
        self.0.0.count() - 1
    }

    pub fn location(&self, values: &[String]) -> Option<String> {
        Some(read::<Partition>(self.0.get(values)?)?.location)
    }

    /// Adds a partition, or moves it.
    pub fn set(&mut self, values: &[String], location: &str) {
        self.0.set(values, Some(file(&Partition { values: values.into(), location: location.into() })));
    }

    pub fn remove(&mut self, values: &[String]) {
        self.0.set(values, None);
    }
}

impl From<Vec<Partition>> for Partitions {
    fn from(list: Vec<Partition>) -> Self {
        let mut partitions = Self::default();
        list.iter().for_each(|partition| partitions.set(&partition.values, &partition.location));
        partitions
    }
}

impl From<Partitions> for Vec<Partition> {
    fn from(partitions: Partitions) -> Self {
        partitions.0.all()
    }
}
