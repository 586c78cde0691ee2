//! The folders under `/hbase`, and the form of the small records in them.

use crate::{Error, RegionInfo, Result, ServerName, split_table_name};
use alloc::{format, string::String, vec::Vec};
use fs::{Blob, Node, Volume};
use md5::{Digest, Md5};
use serde::{Serialize, de::DeserializeOwned};

const ROOT: &str = "/hbase";
pub const VERSION_FILE: &str = "/hbase/hbase.version";
pub const ID_FILE: &str = "/hbase/hbase.id";
pub const ROSTER_FILE: &str = "/hbase/MasterData/servers";
pub const SNAPSHOTS: &str = "/hbase/.hbase-snapshot";
/// Starts every record and log file. Any change to a format needs a new one.
pub const FORMAT: u8 = 1;

pub fn namespace_folder(namespace: &str) -> String {
    format!("{ROOT}/data/{namespace}")
}

pub fn table_folder(table: &str) -> String {
    let (namespace, name) = split_table_name(table);
    format!("{}/{name}", namespace_folder(namespace))
}

pub fn schema_file(table: &str) -> String {
    format!("{}/.tabledesc/.tableinfo.0000000001", table_folder(table))
}

pub fn region_folder(region: &RegionInfo) -> String {
    format!("{}/{}", table_folder(&region.table), region.encoded)
}

pub fn log_folder(server: ServerName) -> String {
    format!("{ROOT}/WALs/{server}")
}

/// HBase names regions by MD5, and files at random. Here both are hashes, so that a replay gives the same names.
pub fn digest(bytes: &[u8]) -> u128 {
    u128::from_be_bytes(Md5::digest(bytes).into())
}

/// The format's number, the value, and a checksum of both.
pub fn seal(value: &impl Serialize) -> Vec<u8> {
    let mut bytes =
        postcard::to_extend(value, Vec::from([FORMAT])).expect("a record has nothing that postcard refuses");
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub fn unseal<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (body, checksum) = bytes.split_last_chunk()?;
    let value = body.strip_prefix(&[FORMAT]).filter(|_| crc32fast::hash(body).to_le_bytes() == *checksum)?;
    postcard::from_bytes(value).ok()
}

/// HDFS as the store sees it. Writes never fail for lack of room: a client's request is weighed first, and what follows
/// from it, such as a flush, must not stop half way.
#[derive(Clone)]
pub struct Disk {
    limited: Volume,
    volume: Volume,
}

impl Disk {
    pub fn new(hdfs: Volume) -> Self {
        Self { volume: hdfs.unlimited(), limited: hdfs }
    }

    /// `None` if there is no `/hbase`.
    pub fn version(&self) -> Option<u64> {
        self.volume.version(ROOT)
    }

    pub fn room(&self) -> u64 {
        self.limited.room()
    }

    pub fn ensure_room(&self, bytes: u64) -> Result<()> {
        if bytes > self.room() { Err(Error::Full) } else { Ok(()) }
    }

    pub fn exists(&self, path: &str) -> bool {
        self.volume.exists(path)
    }

    pub fn get(&self, path: &str) -> Result<Node> {
        self.volume.get(path).map_err(|_| Error::Damaged { path: path.into(), problem: "is missing" })
    }

    pub fn read(&self, path: &str) -> Result<Blob> {
        self.get(path)?.blob().cloned().ok_or_else(|| Error::corrupt(path))
    }

    pub fn read_record<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        unseal(&self.read(path)?.to_slice()).ok_or_else(|| Error::corrupt(path))
    }

    pub fn create_folders(&self, path: &str) -> Result<()> {
        self.volume.create_folders(path).map_err(|_| blocked(path))
    }

    pub fn write(&self, path: &str, blob: Blob) -> Result<()> {
        self.create_folders(fs::path::split(path).0)?;
        self.volume.write(path, blob).map_err(|_| blocked(path))
    }

    pub fn write_record(&self, path: &str, value: &impl Serialize) -> Result<()> {
        self.write(path, seal(value).into())
    }

    pub fn append(&self, path: &str, bytes: &[u8]) -> Result<()> {
        self.volume.append(path, bytes).map_err(|_| blocked(path))
    }

    /// It is no fault if the path is gone already.
    pub fn remove(&self, path: &str) {
        self.volume.remove(path).ok();
    }
}

fn blocked(path: &str) -> Error {
    Error::Damaged { path: path.into(), problem: "cannot be written: something else is in the way" }
}
