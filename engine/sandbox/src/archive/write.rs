//! Writing a workspace file, a block at a time.

use super::{Item, Label, MAGIC, VERSION, Workspace};
use crate::snapshot::encode;
use alloc::vec::Vec;
use base::limits::MIB;
use crc32fast::Hasher;
use fs::RecordId;

const BLOCK_BYTES: usize = MIB as usize;
/// A lab's workspace fits in the last block, and should be small. A large one should be quick.
const QUICK: u8 = 1;
const SMALL: u8 = 6;

pub struct Writer<'a> {
    sink: &'a mut dyn FnMut(&[u8]),
    block: Vec<u8>,
    checksum: Hasher,
}

impl<'a> Writer<'a> {
    pub fn new(sink: &'a mut dyn FnMut(&[u8])) -> Self {
        let mut writer = Self { sink, block: Vec::new(), checksum: Hasher::new() };
        let header = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
        writer.checksum.update(&header);
        (writer.sink)(&header);
        writer
    }

    pub fn workspace(&mut self, workspace: &Workspace) {
        let records = workspace.records();
        self.begin(workspace.label.clone(), records.root);
        records.put.iter().for_each(|(id, bytes)| self.record(*id, bytes));
    }

    /// Starts a workspace that is given [record](Self::record) by record.
    pub fn begin(&mut self, label: Label, root: RecordId) {
        self.push(&Item::Workspace(label, root));
    }

    pub fn record(&mut self, id: RecordId, bytes: &[u8]) {
        self.push(&Item::Record(id, bytes));
    }

    pub fn shelved(&mut self, key: &str, bytes: &[u8]) {
        self.push(&Item::Shelved(key, bytes));
    }

    pub fn finish(mut self) {
        self.push(&Item::End);
        self.flush(SMALL);
    }

    fn push(&mut self, item: &Item) {
        if self.block.len() >= BLOCK_BYTES {
            self.flush(QUICK);
        }
        self.block.extend(encode(item));
    }

    fn flush(&mut self, level: u8) {
        let deflated = miniz_oxide::deflate::compress_to_vec(&self.block, level);
        let length = (deflated.len() as u32).to_le_bytes();
        self.checksum.update(&length);
        self.checksum.update(&deflated);
        (self.sink)(&[length, self.checksum.clone().finalize().to_le_bytes()].concat());
        (self.sink)(&deflated);
        self.block.clear();
    }
}
