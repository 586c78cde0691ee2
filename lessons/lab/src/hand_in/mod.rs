//! The one file that a student hands in: a cover sheet, and the workspace with its evidence.
//!
//! ```text
//! magic  version    17 bytes
//! cover  checksum   a `Cover` in postcard, and its CRC-32
//! workspace         a workspace file
//! ```
//!
//! It holds no mark that anybody believes, so it needs no signature, which a page could not keep secret anyway.

mod slim;

use std::fmt;

use sandbox::{FileError, Options, Sandbox, Undo};
use serde::{Deserialize, Serialize};

/// What an LMS takes without complaint.
pub const MAX_BYTES: usize = 5_000_000;
/// The first byte is no text, and the last shows whether line ends were converted on the way.
const MAGIC: &[u8; 16] = b"\x89biglab hand-in\n";
const VERSION: u8 = 1;
/// A workspace that is heavier before it is deflated is not worth the wait.
const MAX_WEIGHT: usize = 16 << 20;

pub struct HandIn {
    pub file_name: String,
    pub bytes: Vec<u8>,
    /// Sentences for the student.
    pub left_out: Vec<String>,
}

/// All of it is the student's own word. It is stored, so fields keep their order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cover {
    pub pack: String,
    pub version: String,
    pub lab: String,
    pub student: String,
    pub name: String,
    /// The workspace's clock, in milliseconds since 1970.
    pub made: u64,
    /// What had to go to keep the file small, in sentences.
    pub left_out: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Foreign,
    Newer(u8),
    Cover,
    Workspace(FileError),
}

impl HandIn {
    /// Leaves out no more than it must: first Undo, then ever smaller files and tables.
    pub fn new(mut cover: Cover, sandbox: &Sandbox) -> Self {
        let small = |sandbox: &Sandbox, undo| {
            let workspace = sandbox.export(undo);
            let weight: usize = workspace.records().put.values().map(|record| record.len()).sum();
            // The cover needs room too.
            (weight <= MAX_WEIGHT).then(|| workspace.to_file()).filter(|file| file.len() < MAX_BYTES - 50_000)
        };
        let mut body = small(sandbox, Undo::Keep);
        if body.is_none() {
            cover.left_out.push("The steps of Undo are left out.".into());
            body = small(sandbox, Undo::Drop);
        }
        let mut limits = slim::LIMITS.iter();
        while let (None, Some(&limit)) = (&body, limits.next()) {
            let (slim, left_out) = slim::slim(sandbox, limit);
            body = match limits.len() {
                0 => Some(slim.export(Undo::Drop).to_file()),
                _ => small(&slim, Undo::Drop),
            };
            cover.left_out.truncate(1);
            cover.left_out.extend(left_out);
        }
        if body.as_ref().is_some_and(|body| body.len() >= MAX_BYTES) {
            cover.left_out.push("Even so, the file is larger than 5 MB.".into());
        }
        let sheet = postcard::to_extend(&cover, [&MAGIC[..], &[VERSION]].concat()).expect("postcard takes any cover");
        let bytes = [&sheet[..], &crc32fast::hash(&sheet).to_le_bytes(), &body.unwrap_or_default()].concat();
        let plain = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
        let name: String = format!("{}-{}", cover.lab, cover.student).chars().take(100).map(plain).collect();
        Self { file_name: format!("{}.handin", name.trim_end_matches('-')), bytes, left_out: cover.left_out }
    }
}

pub fn cover(bytes: &[u8]) -> Result<Cover, Refusal> {
    split(bytes).map(|(cover, _)| cover)
}

/// The workspace as it was handed in, with its scrollback and history.
pub fn open(bytes: &[u8], options: Options) -> Result<(Cover, Sandbox), Refusal> {
    let (cover, workspace) = split(bytes)?;
    Ok((cover, Sandbox::import(options, workspace).map_err(Refusal::Workspace)?))
}

/// The cover, and the workspace file.
pub fn split(bytes: &[u8]) -> Result<(Cover, &[u8]), Refusal> {
    let (&version, rest) = bytes.strip_prefix(MAGIC).ok_or(Refusal::Foreign)?.split_first().ok_or(Refusal::Cover)?;
    if version > VERSION {
        return Err(Refusal::Newer(version));
    }
    let (cover, rest) = postcard::take_from_bytes(rest).map_err(|_| Refusal::Cover)?;
    let checksum = crc32fast::hash(&bytes[..bytes.len() - rest.len()]);
    Ok((cover, rest.strip_prefix(&checksum.to_le_bytes()).ok_or(Refusal::Cover)?))
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Foreign => out.write_str("it is not a hand-in"),
            Self::Newer(version) => write!(out, "it is a hand-in of format {version}, which needs a newer biglab"),
            Self::Cover => out.write_str("it is damaged or cut short: its cover cannot be read"),
            Self::Workspace(FileError::Foreign) => out.write_str("it is damaged or cut short after its cover"),
            Self::Workspace(error) => error.fmt(out),
        }
    }
}

impl std::error::Error for Refusal {}
