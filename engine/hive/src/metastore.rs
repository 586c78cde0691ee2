//! The metastore: what Hive knows about tables. It holds no rows.
//!
//! A table is a folder of files, and a record here that says how to read them. So `DROP TABLE` can forget an external
//! table and leave its files, and a file that is put into the folder is in the table at once.
//!
//! `catalog` saves these records, so the order of their fields is a format.

use crate::{catalog::Partitions, parser};
use alloc::{format, string::String, vec::Vec};
use dataflow::Type;
use serde::{Deserialize, Serialize};

pub const DEFAULT: &str = "default";
/// The partition for a null or empty value.
pub const DEFAULT_PARTITION: &str = "__HIVE_DEFAULT_PARTITION__";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Database {
    pub name: String,
    pub comment: String,
    /// Empty for the default database, which is the warehouse folder itself.
    pub location: String,
    pub owner: String,
    pub properties: Properties,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Table {
    pub database: String,
    pub name: String,
    pub owner: String,
    /// In seconds since 1970.
    pub created: u64,
    pub is_temporary: bool,
    pub columns: Vec<Column>,
    pub partition_columns: Vec<Column>,
    pub partitions: Partitions,
    pub buckets: u32,
    pub bucket_columns: Vec<String>,
    /// Each with whether it descends.
    pub sort_columns: Vec<(String, bool)>,
    pub location: String,
    /// The word after STORED AS.
    pub format: String,
    pub serde: String,
    pub serde_properties: Properties,
    pub properties: Properties,
    /// Known until a file is loaded.
    pub rows: Option<u64>,
    /// A view's query, and the database that was in use when it was written.
    pub view: Option<String>,
    pub view_database: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Column {
    pub name: String,
    /// As DESCRIBE prints it.
    pub kind: String,
    pub comment: Option<String>,
    /// NOT NULL.
    pub is_required: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Partition {
    pub values: Vec<String>,
    pub location: String,
}

/// A student's function.
#[derive(Clone, Serialize, Deserialize)]
pub struct Function {
    pub name: String,
    pub class: String,
    pub jars: Vec<String>,
    pub makes_rows: bool,
}

/// Names and values, in the order of the names.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Properties(pub Vec<(String, String)>);

impl Properties {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|entry| entry.0 == name).map(|entry| entry.1.as_str())
    }

    pub fn is_true(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| value.eq_ignore_ascii_case("true"))
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.remove(name);
        self.0.insert(self.0.partition_point(|entry| entry.0.as_str() < name), (name.into(), value.into()));
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|entry| entry.0 != name);
    }

    pub fn extend(&mut self, other: &Self) {
        other.0.iter().for_each(|(name, value)| self.set(name, value));
    }
}

impl Column {
    pub fn data_type(&self) -> Type {
        parser::data_type(&self.kind)
    }
}

impl Table {
    pub fn is(&self, database: &str, name: &str) -> bool {
        self.database == database && self.name == name
    }

    pub fn full_name(&self) -> String {
        format!("{}.{}", self.database, self.name)
    }

    pub fn is_external(&self) -> bool {
        self.properties.is_true("EXTERNAL")
    }

    /// As a query sees them: the partition columns come last.
    pub fn all_columns(&self) -> Vec<&Column> {
        self.columns.iter().chain(&self.partition_columns).collect()
    }

    /// The partition's name, which is also its folder: `year=2024/town=Oslo`.
    pub fn partition_name(&self, values: &[String]) -> String {
        let parts = self.partition_columns.iter().zip(values).map(|(column, value)| folder_name(&column.name, value));
        parts.collect::<Vec<_>>().join("/")
    }

    /// The values in a partition's name, if it is one.
    pub fn partition_values(&self, name: &str) -> Option<Vec<String>> {
        let (mut values, mut folders) = (Vec::new(), name.split('/'));
        for column in &self.partition_columns {
            let (_, value) =
                folders.next()?.split_once('=').filter(|pair| pair.0.eq_ignore_ascii_case(&column.name))?;
            let mut pieces = value.split('%');
            let mut value = String::from(pieces.next()?);
            for piece in pieces {
                match piece.get(..2).and_then(|code| u8::from_str_radix(code, 16).ok()) {
                    Some(code) => value += &format!("{}{}", char::from(code), &piece[2..]),
                    None => value += &format!("%{piece}"),
                }
            }
            values.push(value);
        }
        Some(values)
    }

    /// In the order of their names.
    pub fn listed_partitions(&self) -> Vec<Partition> {
        self.in_order(self.partitions.clone().into())
    }

    pub fn in_order(&self, partitions: Vec<Partition>) -> Vec<Partition> {
        let mut named: Vec<_> =
            partitions.into_iter().map(|partition| (self.partition_name(&partition.values), partition)).collect();
        base::sort_by(&mut named, |a, b| a.0.cmp(&b.0));
        named.into_iter().map(|(_, partition)| partition).collect()
    }

    /// Each folder that holds rows: the partitions, or else the table's own with no values.
    pub fn folders(&self) -> Vec<Partition> {
        match self.partition_columns.is_empty() {
            true => [Partition { values: Vec::new(), location: self.location.clone() }].into(),
            false => self.listed_partitions(),
        }
    }

    pub fn has_partition(&self, values: &[String]) -> bool {
        self.partitions.location(values).is_some()
    }

    /// The folder of these partition values, which is added if it is new. With no values, the table's own.
    pub fn folder(&mut self, values: &[String]) -> String {
        if values.is_empty() {
            return self.location.clone();
        }
        self.partitions.location(values).unwrap_or_else(|| {
            let location = format!("{}/{}", self.location, self.partition_name(values));
            self.partitions.set(values, &location);
            location
        })
    }
}

pub fn folder_name(column: &str, value: &str) -> String {
    let mut name = format!("{column}=");
    for character in if value.is_empty() { DEFAULT_PARTITION } else { value }.chars() {
        match character.is_ascii_control() || "\"#%'*/:=?\\{[]^".contains(character) {
            true => name += &format!("%{:02X}", character as u8),
            false => name.push(character),
        }
    }
    name
}
