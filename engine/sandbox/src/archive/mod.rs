//! The workspace file, which carries work from one browser or terminal to another.
//!
//! ```text
//! magic  version    12 bytes
//! length  checksum  deflated items      a block, of about a megabyte before deflating
//! length  checksum  deflated items      …the last of which ends with `Item::End`
//! ```
//!
//! The items are a workspace's records just as they are stored, so one that cannot be opened can still be exported.
//! Writer and reader each hold one block. A checksum covers all bytes before it and its own block, so damage of any
//! kind is found before anything is inflated.

mod read;
mod vet;
mod write;

use crate::{OpenError, Options, Sandbox};
use alloc::{string::String, vec::Vec};
use base::limits::MIB;
use fs::{Node, RecordId};
use serde::{Deserialize, Serialize};

pub use read::{Part, Reader};
pub use write::Writer;

pub const VERSION: u32 = 1;
pub const EXTENSION: &str = "biglab";
/// The largest value that goes along with workspaces.
pub const SHELVED_BYTES: usize = 100 * MIB as usize;
/// The keys of a fault report: what the engine said, and the inputs for [`Sandbox::replay`].
pub const CAUSE: &str = "temp/cause";
pub const REPLAY: &str = "temp/replay";
/// The first byte is no text, and the last shows whether line ends were converted on the way.
const MAGIC: &[u8; 8] = b"\x89biglab\n";

#[derive(Serialize, Deserialize)]
enum Item<'a> {
    /// With its root. Its records follow.
    Workspace(Label, RecordId),
    Record(RecordId, #[serde(with = "serde_bytes")] &'a [u8]),
    /// Something that belongs to no workspace, such as a pack.
    Shelved(&'a str, #[serde(with = "serde_bytes")] &'a [u8]),
    End,
}

/// What is stored beside a workspace, for listing it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Label {
    /// `sandbox`, `lab/ID` or `named/TITLE`.
    pub name: String,
    /// The name that it had until other work took that.
    pub aside_from: Option<String>,
    /// A lab's title.
    pub title: String,
    /// When it was last worked on, in milliseconds since 1970.
    pub time: u64,
    pub bytes: u64,
    /// A lab's steps that are done, and all of them.
    pub progress: Option<(u32, u32)>,
    /// Whether anybody has done anything in it.
    pub is_used: bool,
}

/// A workspace at one moment. It shares its chunks with the sandbox that it came from.
#[derive(Clone, Debug)]
pub struct Workspace {
    pub label: Label,
    tree: Node,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Undo {
    Keep,
    Drop,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FileError {
    #[error("it is not a biglab workspace file")]
    Foreign,
    #[error("it was written by a newer biglab (file format {0}, where this one reads format {VERSION})")]
    Newer(u32),
    #[error("it is cut short, as if its download or copy did not finish")]
    CutShort,
    #[error("it is damaged: the checksum of the block at byte {0} does not match")]
    Checksum(u64),
    #[error("it is damaged: {0}")]
    Malformed(&'static str),
    #[error("it holds more than biglab can open: {0}")]
    TooLarge(&'static str),
    #[error("it holds {0} workspaces, where one is needed")]
    NotOne(usize),
    #[error(transparent)]
    Workspace(#[from] OpenError),
}

impl Workspace {
    /// All its records.
    pub fn records(&self) -> fs::Commit {
        fs::Ledger::default().commit(&self.tree)
    }

    /// A file of this workspace alone.
    pub fn to_file(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut sink = |bytes: &[u8]| file.extend_from_slice(bytes);
        let mut writer = Writer::new(&mut sink);
        writer.workspace(self);
        writer.finish();
        file
    }

    /// Opens it at the prompt where it was left. Its first commit has all its records.
    pub fn open(&self, options: Options) -> Result<Sandbox, OpenError> {
        Sandbox::from_node(options, fs::Ledger::default(), &self.tree)
    }
}

impl Sandbox {
    /// The workspace as it is now.
    pub fn export(&self, undo: Undo) -> Workspace {
        self.editor.keep(&self.journal);
        let label = Label { name: "sandbox".into(), is_used: true, ..Label::default() };
        Workspace { label, tree: self.to_node(&self.snapshot(), undo) }
    }

    /// Opens the one workspace in a file, which need not be trusted.
    pub fn import(options: Options, mut file: &[u8]) -> Result<Self, FileError> {
        let mut source = |count: usize| file.split_off(..count.min(file.len())).unwrap_or_default().to_vec();
        let (mut reader, mut count, mut last) = (Reader::new(&mut source)?, 0, None);
        while let Some(part) = reader.next_part()? {
            if let Part::Workspace(workspace) = part {
                (count, last) = (count + 1, Some(workspace));
            }
        }
        Ok(last.filter(|_| count == 1).ok_or(FileError::NotOne(count))?.open(options)?)
    }
}
