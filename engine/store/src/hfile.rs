//! The store file: sorted cells, written once.
//!
//! The cells lie in blocks of about the family's `BLOCKSIZE`. After them come a Bloom filter and a block index.
//! Opening a file reads only the index. A search picks a block by its first cell, then a cell by the block's offsets.

use crate::{
    Bloom, Cell, Family, Kind, bloom, disk,
    merge::{Block, Run},
};
use alloc::{collections::BTreeSet, vec::Vec};
use base::bytes::same;
use fs::{Blob, Slice};
use serde::{Deserialize, Serialize};

/// Blocks are gathered into chunks of about this size, and none lies across two.
const CHUNK_BYTES: usize = 1 << 20;

pub struct HFile {
    pub blob: Blob,
    pub times: Times,
    /// Each with the number of its cells, whose offsets end it.
    blocks: Vec<(Slice, usize)>,
    bloom: Slice,
    bloom_kind: Bloom,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Times {
    /// The earliest time that the file has a say in. A tombstone for a column or a family reaches back to zero.
    pub earliest: i64,
    pub latest: i64,
    pub earliest_put: i64,
}

#[derive(Serialize, Deserialize)]
struct Index {
    /// The blocks, and last the Bloom filter.
    sections: Vec<Section>,
    times: Times,
    bloom: Bloom,
}

#[derive(Serialize, Deserialize)]
struct Section {
    bytes: u32,
    cells: u32,
    checksum: u32,
}

impl HFile {
    /// `None` if the file is damaged.
    pub fn open(blob: Blob) -> Option<Self> {
        let index_end = blob.len().checked_sub(4)?;
        let index_bytes = u32::from_le_bytes(*blob.part(index_end..blob.len()).to_vec().first_chunk()?);
        let index: Index = disk::unseal(&blob.part(index_end.checked_sub(index_bytes.into())?..index_end).to_vec())?;
        let file = Self::cut(blob, &index);
        let slices = file.blocks.iter().map(|(bytes, _)| bytes).chain([&file.bloom]);
        let is_sound = |(bytes, section): (&Slice, &Section)| {
            crc32fast::hash(bytes) == section.checksum && u64::from(section.cells) * 4 <= bytes.len() as u64
        };
        let is_sound = slices.zip(&index.sections).all(is_sound);
        is_sound.then_some(file)
    }

    fn cut(blob: Blob, index: &Index) -> Self {
        let mut end = 0;
        let sections = index.sections.iter().map(|section| {
            let start = end;
            end += u64::from(section.bytes);
            (blob.part(start..end).to_slice(), section.cells as usize)
        });
        let mut blocks: Vec<_> = sections.collect();
        let (bloom, _) = blocks.pop().unwrap_or_default();
        Self { blob, times: index.times, blocks, bloom, bloom_kind: index.bloom }
    }

    /// Writes cells that are in key order. `None` if there are none.
    pub fn write<'a>(family: &Family, cells: &mut dyn Iterator<Item = Cell<'a>>) -> Option<Self> {
        let mut writer = Writer::default();
        let mut times = Times { earliest: i64::MAX, latest: 0, earliest_put: i64::MAX };
        let (mut hashes, mut last_key) = (Vec::new(), None);
        for cell in cells {
            if writer.chunk.len() - writer.section_start >= family.block_size.max(1) as usize {
                writer.end_section();
            }
            writer.offsets.push(((writer.chunk.len() - writer.section_start) as u32).to_le_bytes());
            writer.chunk.extend_from_slice(cell.encoded);
            let key = (cell.row, if family.bloom == Bloom::RowCol { cell.qualifier } else { &[] });
            let is_repeat = |last: (&[u8], &[u8])| same(last.0, key.0) && same(last.1, key.1);
            if family.bloom != Bloom::None && !last_key.replace(key).is_some_and(is_repeat) {
                hashes.push(bloom::hash(key.0, key.1));
            }
            times.add(&cell);
        }
        if writer.offsets.is_empty() {
            return None;
        }
        writer.end_section();
        writer.chunk.extend(bloom::build(&hashes));
        writer.end_section();

        let index = Index { sections: core::mem::take(&mut writer.sections), times, bloom: family.bloom };
        let sealed = disk::seal(&index);
        writer.chunk.extend(&sealed);
        writer.chunk.extend((sealed.len() as u32).to_le_bytes());
        writer.end_chunk();
        Some(Self::cut(writer.blob, &index))
    }

    pub fn cells(&self) -> u64 {
        self.blocks.iter().map(|&(_, cells)| cells as u64).sum()
    }

    /// `qualifiers` is `None` for the whole row, of which a filter on columns can say nothing.
    pub fn may_contain(&self, row: &[u8], qualifiers: Option<&BTreeSet<Vec<u8>>>) -> bool {
        let has = |qualifier: &[u8]| bloom::may_contain(&self.bloom, bloom::hash(row, qualifier));
        // A family's tombstone has the empty qualifier, and bears on every column.
        has(&[]) || self.bloom_kind == Bloom::RowCol && qualifiers.is_none_or(|all| all.iter().any(|one| has(one)))
    }
}

impl Run for HFile {
    fn blocks(&self) -> usize {
        self.blocks.len()
    }

    fn block(&self, index: usize) -> Block<'_> {
        let Some((bytes, cells)) = self.blocks.get(index) else { return Block::default() };
        let (bytes, offsets) = bytes.split_at(bytes.len() - cells * 4);
        Block { bytes, offsets: offsets.as_chunks().0 }
    }
}

impl Times {
    fn add(&mut self, cell: &Cell) {
        let reaches_back = matches!(cell.kind, Kind::DeleteColumn | Kind::DeleteFamily);
        self.earliest = if reaches_back { 0 } else { self.earliest.min(cell.timestamp) };
        self.latest = self.latest.max(cell.timestamp);
        if cell.kind == Kind::Put {
            self.earliest_put = self.earliest_put.min(cell.timestamp);
        }
    }
}

#[derive(Default)]
struct Writer {
    blob: Blob,
    chunk: Vec<u8>,
    section_start: usize,
    offsets: Vec<[u8; 4]>,
    sections: Vec<Section>,
}

impl Writer {
    fn end_section(&mut self) {
        self.chunk.extend_from_slice(self.offsets.as_flattened());
        let bytes = &self.chunk[self.section_start..];
        let (cells, checksum) = (self.offsets.len() as u32, crc32fast::hash(bytes));
        self.sections.push(Section { bytes: bytes.len() as u32, cells, checksum });
        self.offsets.clear();
        if self.chunk.len() >= CHUNK_BYTES {
            self.end_chunk();
        }
        self.section_start = self.chunk.len();
    }

    /// A copy is exactly as large as it needs to be, and leaves the buffer for the next chunk.
    fn end_chunk(&mut self) {
        self.blob.push(self.chunk.clone().into());
        self.chunk.clear();
    }
}
