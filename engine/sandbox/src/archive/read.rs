//! Reading a workspace file. Anybody may have written it, so every length and count has a limit.

use super::{FileError, Item, Label, MAGIC, SHELVED_BYTES, VERSION, Workspace, vet::vet};
use crate::OpenError;
use alloc::{collections::BTreeMap, string::String, vec::Vec};
use base::limits::{MIB, UNDO_BYTES, VOLUME_BYTES};
use crc32fast::Hasher;
use fs::{Ledger, RecordId};

const BLOCK_BYTES: usize = SHELVED_BYTES + 2 * MIB as usize;
const WORKSPACE_BYTES: u64 = 2 * (VOLUME_BYTES + UNDO_BYTES);
/// Roughly what a record takes in memory besides its bytes.
const RECORD_COST: u64 = 256;
const MAX_PARTS: usize = 10_000;
const NAME_BYTES: usize = 1024;
/// What a whole file may expand to.
const FILE_BYTES: u64 = 8 * WORKSPACE_BYTES;

pub enum Part {
    Workspace(Workspace),
    Shelved(String, Vec<u8>),
}

/// A file is sound only once [`Reader::next_part`] has given `None`. Until then, nothing read from it should be kept.
pub struct Reader<'a> {
    /// Gives the next bytes: as many as asked for, unless the file ends first.
    source: &'a mut dyn FnMut(usize) -> Vec<u8>,
    position: u64,
    checksum: Hasher,
    block: Vec<u8>,
    /// Where the block's next item starts.
    at: usize,
    inflated: u64,
    parts: usize,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn FnMut(usize) -> Vec<u8>) -> Result<Self, FileError> {
        if source(MAGIC.len()) != MAGIC {
            return Err(FileError::Foreign);
        }
        let (position, checksum) = (MAGIC.len() as u64, Hasher::new());
        let mut reader = Self { source, position, checksum, block: Vec::new(), at: 0, inflated: 0, parts: 0 };
        let version = reader.number()?;
        reader.checksum.update(MAGIC);
        reader.checksum.update(&version.to_le_bytes());
        if version > VERSION { Err(FileError::Newer(version)) } else { Ok(reader) }
    }

    pub fn next_part(&mut self) -> Result<Option<Part>, FileError> {
        self.parts += 1;
        if self.parts > MAX_PARTS {
            return Err(FileError::TooLarge("too many workspaces and packs"));
        }
        match self.item()? {
            Item::Workspace(label, root) if label.name.len().max(label.title.len()) <= NAME_BYTES => {
                Ok(Some(Part::Workspace(self.workspace(label, root)?)))
            }
            Item::Shelved(key, bytes) if key.len() <= NAME_BYTES => Ok(Some(Part::Shelved(key.into(), copy(bytes)?))),
            Item::Workspace(..) | Item::Shelved(..) => Err(FileError::Malformed("a name is too long")),
            Item::Record(..) => Err(FileError::Malformed("a record belongs to no workspace")),
            Item::End => match self.at == self.block.len() && (self.source)(1).is_empty() {
                true => Ok(None),
                false => Err(FileError::Malformed("something follows its end")),
            },
        }
    }

    fn workspace(&mut self, label: Label, root: RecordId) -> Result<Workspace, FileError> {
        let (mut records, mut size) = (BTreeMap::new(), 0);
        loop {
            self.fill()?;
            let start = self.at;
            let Item::Record(id, bytes) = self.item()? else {
                self.at = start;
                break;
            };
            size += bytes.len() as u64 + RECORD_COST;
            if size > WORKSPACE_BYTES {
                return Err(FileError::TooLarge("a workspace is larger than both disks and Undo together"));
            }
            records.insert(id, copy(bytes)?);
        }
        let (ledger, tree) = Ledger::load(root, records).map_err(OpenError::from)?;
        vet(&tree)?;
        Ok(Workspace { label: Label { bytes: ledger.chunk_bytes(), ..label }, tree })
    }

    fn item(&mut self) -> Result<Item<'_>, FileError> {
        self.fill()?;
        let read = postcard::take_from_bytes(&self.block[self.at..]);
        let (item, rest) = read.map_err(|_| FileError::Malformed("an item cannot be read"))?;
        self.at = self.block.len() - rest.len();
        Ok(item)
    }

    /// Reads the next block, if this one is used up.
    fn fill(&mut self) -> Result<(), FileError> {
        if self.at < self.block.len() {
            return Ok(());
        }
        let mismatch = FileError::Checksum(self.position);
        let (length, expected) = (self.number()?, self.number()?);
        if length as usize > BLOCK_BYTES {
            return Err(mismatch);
        }
        let deflated = self.take(length as usize)?;
        self.checksum.update(&length.to_le_bytes());
        self.checksum.update(&deflated);
        if self.checksum.clone().finalize() != expected {
            return Err(mismatch);
        }
        let block = miniz_oxide::inflate::decompress_to_vec_with_limit(&deflated, BLOCK_BYTES).ok();
        self.block =
            block.filter(|block| !block.is_empty()).ok_or(FileError::Malformed("a block cannot be inflated"))?;
        self.at = 0;
        self.inflated += self.block.len() as u64;
        if self.inflated > FILE_BYTES { Err(FileError::TooLarge("it expands without end")) } else { Ok(()) }
    }

    fn number(&mut self) -> Result<u32, FileError> {
        Ok(self.take(4)?.iter().rfold(0, |number, &byte| number << 8 | u32::from(byte)))
    }

    fn take(&mut self, count: usize) -> Result<Vec<u8>, FileError> {
        self.position += count as u64;
        Some((self.source)(count)).filter(|bytes| bytes.len() == count).ok_or(FileError::CutShort)
    }
}

fn copy(bytes: &[u8]) -> Result<Vec<u8>, FileError> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(bytes.len()).map_err(|_| FileError::TooLarge("this device has too little memory"))?;
    copy.extend_from_slice(bytes);
    Ok(copy)
}
