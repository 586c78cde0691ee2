//! What a table declares: its column families and their settings. Columns are never declared.

use crate::{Error, Properties, Result, names};
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use base::{Config, limits::MIB};
use core::{fmt, str::FromStr};
use serde::{Deserialize, Serialize};

const SANITY_CHECKS: &str = "hbase.table.sanity.checks";
/// The attributes that `describe` shows outside `METADATA`.
const RESERVED: [&str; 7] =
    ["DURABILITY", "IS_META", "MAX_FILESIZE", "MEMSTORE_FLUSHSIZE", "PRIORITY", "READONLY", "REGION_REPLICATION"];

/// HBase's `TableDescriptor`. It prints as HBase prints it in errors.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Schema {
    pub name: String,
    /// The store keeps these in order of name. Where a name comes twice, the later wins.
    pub families: Vec<Family>,
    /// `MAX_FILESIZE`, `MEMSTORE_FLUSHSIZE`, `READONLY` and so on, with any metadata and configuration.
    pub attributes: Properties,
}

/// HBase's `ColumnFamilyDescriptor`. It prints as `describe` shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Family {
    pub name: String,
    pub versions: i32,
    /// The versions that outlive `ttl`.
    pub min_versions: i32,
    /// In seconds, or [`Family::FOREVER`].
    pub ttl: i32,
    pub keep_deleted: KeepDeleted,
    pub bloom: Bloom,
    pub block_size: i32,
    // The rest is kept and shown, but changes no answer here or in HBase.
    pub in_memory: bool,
    pub block_cache: bool,
    pub compression: String,
    pub encoding: String,
    pub replication_scope: i32,
    pub metadata: Properties,
    pub configuration: Properties,
}

/// Whether deleted cells stay, for reads of the past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeepDeleted {
    False,
    True,
    /// Until the tombstone itself expires.
    Ttl,
}

/// What a file's Bloom filter holds: nothing, row keys, or each row key with each of its qualifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bloom {
    None,
    Row,
    RowCol,
}

impl Schema {
    /// A table whose families have the default settings.
    pub fn new(name: &str, families: &[&str]) -> Self {
        let families = families.iter().map(|name| Family::new(name)).collect();
        Self { name: name.into(), families, attributes: Properties::new() }
    }

    pub fn family(&self, name: &str) -> Option<&Family> {
        self.families.iter().find(|family| family.name == name)
    }

    pub fn attribute<T: FromStr>(&self, name: &str) -> Option<T> {
        self.attributes.get(name)?.to_lowercase().parse().ok()
    }

    /// What follows the table's name in `describe`: nothing, or `, {TABLE_ATTRIBUTES => {…}}`.
    pub fn describe_attributes(&self) -> String {
        let (reserved, metadata): (Properties, Properties) =
            self.attributes.clone().into_iter().partition(|(name, _)| RESERVED.contains(&name.as_str()));
        let mut parts: Vec<_> = reserved.iter().map(|(name, value)| format!("{name} => '{value}'")).collect();
        parts.extend(describe_map("METADATA", &metadata));
        if parts.is_empty() { String::new() } else { format!(", {{TABLE_ATTRIBUTES => {{{}}}}}", parts.join(", ")) }
    }

    /// The schema as the master keeps it, if it passes the master's checks.
    pub(crate) fn checked(mut self, config: &Config) -> Result<Self> {
        self.name = names::table_name(&self.name)?.into();
        let by_name: BTreeMap<_, _> = self.families.into_iter().map(|family| (family.name.clone(), family)).collect();
        self.families = by_name.into_values().collect();
        for family in &self.families {
            names::check_family(&family.name)?;
            if family.versions <= 0 {
                return Err(Error::illegal("Maximum versions must be positive"));
            }
        }
        let is_checked = self.attribute(SANITY_CHECKS).or(config.get(SANITY_CHECKS)).unwrap_or(true);
        match self.insanity() {
            Some(problem) if is_checked || self.families.is_empty() => Err(Error::Refused(format!(
                "{problem} Set {SANITY_CHECKS} to false at conf or table descriptor if you want to bypass sanity checks"
            ))),
            _ => Ok(self),
        }
    }

    fn insanity(&self) -> Option<String> {
        let too_small = |name: &str, property: &str, least: u64, harm: &str| {
            let size = self.attribute::<u64>(name).filter(|&size| size < least)?;
            Some(format!(
                "{name} for table descriptor or \"{property}\" ({size}) is too small, which might cause {harm}."
            ))
        };
        let over_splitting = "over splitting into unmanageable number of regions";
        too_small("MAX_FILESIZE", "hbase.hregion.max.filesize", 2 * MIB, over_splitting)
            .or_else(|| {
                too_small("MEMSTORE_FLUSHSIZE", "hbase.hregion.memstore.flush.size", MIB, "very frequent flushing")
            })
            .or_else(|| self.families.is_empty().then(|| "Table should have at least one column family.".into()))
            .or_else(|| self.families.iter().find_map(Family::insanity))
    }
}

impl fmt::Display for Schema {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "'{}'{}", self.name, self.describe_attributes())?;
        self.families.iter().try_for_each(|family| write!(f, ", {family}"))
    }
}

impl Family {
    pub const FOREVER: i32 = i32::MAX;

    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            versions: 1,
            min_versions: 0,
            ttl: Self::FOREVER,
            keep_deleted: KeepDeleted::False,
            bloom: Bloom::Row,
            block_size: 65536,
            in_memory: false,
            block_cache: true,
            compression: "NONE".into(),
            encoding: "NONE".into(),
            replication_scope: 0,
            metadata: Properties::new(),
            configuration: Properties::new(),
        }
    }

    fn insanity(&self) -> Option<String> {
        let name = &self.name;
        if self.ttl <= 0 {
            Some(format!("TTL for column family {name} must be positive."))
        } else if !(1 << 10..=16 << 20).contains(&self.block_size) {
            Some(format!("Block size for column family {name}  must be between 1K and 16MB."))
        } else if self.min_versions < 0 {
            Some(format!("Min versions for column family {name}  must be positive."))
        } else if self.min_versions > self.versions {
            Some(format!("Min versions for column family {name} must be less than the Max versions."))
        } else {
            None
        }
    }
}

impl Family {
    /// By their names in the shell, and in the order of `describe`.
    pub fn settings(&self, show_ttl: &dyn Fn(i32) -> String) -> [(&'static str, String); 11] {
        let shout = |setting: &dyn fmt::Debug| format!("{setting:?}").to_ascii_uppercase();
        let settings: [(&str, &dyn fmt::Display); 11] = [
            ("BLOOMFILTER", &shout(&self.bloom)),
            ("IN_MEMORY", &self.in_memory),
            ("VERSIONS", &self.versions),
            ("KEEP_DELETED_CELLS", &shout(&self.keep_deleted)),
            ("DATA_BLOCK_ENCODING", &self.encoding),
            ("COMPRESSION", &self.compression),
            ("TTL", &show_ttl(self.ttl)),
            ("MIN_VERSIONS", &self.min_versions),
            ("BLOCKCACHE", &self.block_cache),
            ("BLOCKSIZE", &self.block_size),
            ("REPLICATION_SCOPE", &self.replication_scope),
        ];
        settings.map(|(name, value)| (name, format!("{value}")))
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{{NAME => '{}'", self.name)?;
        self.settings(&describe_ttl).iter().try_for_each(|(name, value)| write!(f, ", {name} => '{value}'"))?;
        let maps = [describe_map("METADATA", &self.metadata), describe_map("CONFIGURATION", &self.configuration)];
        maps.iter().flatten().try_for_each(|map| write!(f, ", {map}"))?;
        f.write_str("}")
    }
}

fn describe_map(title: &str, map: &Properties) -> Option<String> {
    let pairs: Vec<_> = map.iter().map(|(name, value)| format!("'{name}' => '{value}'")).collect();
    (!pairs.is_empty()).then(|| format!("{title} => {{{}}}", pairs.join(", ")))
}

/// Such as `3601 SECONDS (1 HOUR 1 SECOND)`.
fn describe_ttl(ttl: i32) -> String {
    let count = |count: i32, unit: &str| format!("{count} {unit}{}", if count == 1 { "" } else { "S" });
    let parts = [(ttl / 86400, "DAY"), (ttl / 3600 % 24, "HOUR"), (ttl / 60 % 60, "MINUTE"), (ttl % 60, "SECOND")];
    let parts: Vec<_> = parts.iter().filter(|part| part.0 > 0).map(|&(number, unit)| count(number, unit)).collect();
    match ttl {
        Family::FOREVER => "FOREVER".into(),
        ..60 => count(ttl, "SECOND"),
        _ => format!("{ttl} SECONDS ({})", parts.join(" ")),
    }
}
