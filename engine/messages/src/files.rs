//! The Files view, and files on their way in and out.

use crate::cluster::{Caption, Fault};
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

/// Files travel in pieces of at most this many bytes, so that neither side is busy for long.
pub const PIECE_BYTES: u64 = 4 << 20;
/// The entries of a folder that are listed at a time.
pub const PAGE: u32 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Disk {
    #[default]
    Local,
    Hdfs,
}

/// A file or a folder. A path that is not absolute starts in the student's home folder on that disk.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub disk: Disk,
    pub path: String,
}

impl Place {
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// What is called `name` in this folder.
    pub fn join(&self, name: &str) -> Self {
        Self { disk: self.disk, path: [self.path.trim_end_matches('/'), "/", name].concat() }
    }
}

impl core::fmt::Display for Place {
    fn fmt(&self, out: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(out, "{}{}", self.path, if self.disk == Disk::Hdfs { " in HDFS" } else { "" })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Query {
    /// A folder to list, or a file to show beside its folder. If it is gone, the nearest folder above it is listed.
    pub place: Place,
    pub page: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub caption: Caption,
    /// The data nodes, in HDFS.
    pub faults: Vec<Fault>,
    pub folder: Place,
    /// One [`PAGE`] of the folder, by name.
    pub entries: Vec<Entry>,
    pub page: u32,
    pub total: u32,
    /// Why the folder cannot be listed.
    pub problem: Option<String>,
    pub file: Option<File>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub is_folder: bool,
    pub size: u64,
    /// As `ls -l` shows it.
    pub mode: String,
    pub owner: String,
    pub group: String,
    pub modified: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct File {
    pub place: Place,
    pub size: u64,
    /// The first lines, or the first bytes in hexadecimal.
    pub preview: Option<String>,
    /// What there is to say about the preview, or why there is none.
    pub remark: String,
    /// Only for a file in HDFS that is not empty.
    pub layout: Option<Layout>,
}

/// A file's first blocks and splits. They lie side by side in columns, with a new one at each border of either kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub blocks: Vec<Block>,
    pub splits: Vec<Split>,
    /// Says what is left out, and how to get more than one block.
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub size: u64,
    pub columns: u32,
    /// One for each of the cluster's data nodes.
    pub nodes: Vec<Replica>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Replica {
    Held,
    /// The last command made it.
    Copied,
    Absent,
    NodeDown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Split {
    pub start: u64,
    pub size: u64,
    pub columns: u32,
    /// The last line that it reads, in a text file that goes on: the parts before its end and beyond it.
    pub crossing: Option<[String; 2]>,
}

/// Nothing here changes a file: pieces are only gathered, until [`crate::Request::Upload`] names their ticket.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Transfer {
    /// Adds to an upload. The path is relative to the folder that it will go to.
    Folder {
        ticket: u32,
        path: String,
    },
    File {
        ticket: u32,
        path: String,
    },
    /// More of the upload's latest file.
    Bytes {
        ticket: u32,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    Discard {
        ticket: u32,
    },
    /// Asks for the first [`Piece`] of the file as it is now.
    Download(Place),
    NextPiece,
    EndDownload,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// The bytes that are still to come.
    pub left: u64,
}
