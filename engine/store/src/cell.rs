//! The cell, which is all that HBase stores.
//!
//! A cell is a value under the key (row, family, qualifier, timestamp, kind). Nothing is changed in place: an update is
//! a newer cell, and a delete is a cell too, a *tombstone* that hides older ones. A cell has the same bytes in the log,
//! in a memstore and in a file, and a [`Cell`] only points into them.

use alloc::vec::Vec;
use base::bytes::{append, order};
use core::cmp::Ordering;

/// The kind, the lengths of row, qualifier and value, and the timestamp.
pub(crate) const HEADER: usize = 17;
/// Set in the kind's byte if a time to live follows the value.
const HAS_TTL: u8 = 0x80;

/// In sort order: at one timestamp a tombstone comes before what it hides. The `Debug` names are HBase's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Hides the row's cells in this family, at or before its timestamp.
    DeleteFamily,
    /// Hides a column's cells at or before its timestamp.
    DeleteColumn,
    /// Hides the row's cells in this family that have exactly its timestamp.
    DeleteFamilyVersion,
    /// Hides the one version that has its timestamp.
    Delete,
    Put,
}

impl Kind {
    const ALL: [Kind; 5] = [Self::DeleteFamily, Self::DeleteColumn, Self::DeleteFamilyVersion, Self::Delete, Self::Put];

    pub(crate) fn covers_family(self) -> bool {
        matches!(self, Self::DeleteFamily | Self::DeleteFamilyVersion)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Cell<'a> {
    pub row: &'a [u8],
    pub family: &'a [u8],
    pub qualifier: &'a [u8],
    /// Milliseconds since 1970, unless the writer chose another meaning.
    pub timestamp: i64,
    pub kind: Kind,
    pub value: &'a [u8],
    /// The stored bytes. They leave out the family, which every cell of a store shares.
    pub(crate) encoded: &'a [u8],
}

impl<'a> Cell<'a> {
    /// A cell that is not stored yet.
    pub fn new(row: &'a [u8], family: &'a [u8], qualifier: &'a [u8], timestamp: i64, kind: Kind) -> Self {
        Self { row, family, qualifier, timestamp, kind, value: &[], encoded: &[] }
    }

    /// The cell at the start of `bytes`.
    #[inline(always)]
    pub(crate) fn decode(bytes: &'a [u8], family: &'a [u8]) -> Option<Self> {
        let header = bytes.first_chunk::<HEADER>()?;
        let (&[tag, lengths @ ..], &timestamp) = (header.first_chunk::<9>()?, header.last_chunk()?);
        let lengths = read_lengths(u64::from_le_bytes(lengths));
        let (row, rest) = bytes[HEADER..].split_at_checked(lengths[0])?;
        let (qualifier, rest) = rest.split_at_checked(lengths[1])?;
        let (value, rest) = rest.split_at_checked(lengths[2])?;
        let rest = if tag & HAS_TTL == 0 { rest } else { rest.get(8..)? };
        let kind = *Kind::ALL.get(usize::from(tag & !HAS_TTL))?;
        let encoded = &bytes[..bytes.len() - rest.len()];
        Some(Self { row, family, qualifier, timestamp: i64::from_be_bytes(timestamp), kind, value, encoded })
    }

    /// The milliseconds for which this one cell lives, if its put named any.
    pub fn ttl(&self) -> Option<i64> {
        self.encoded.first().filter(|&tag| tag & HAS_TTL != 0)?;
        self.encoded.last_chunk().copied().map(i64::from_be_bytes)
    }

    /// The stored value's length, as a Java `int`.
    pub(crate) fn value_length(&self) -> &'a [u8] {
        &self.encoded[5..9]
    }

    /// The order within a family. Newest comes first, so a reader can leave a column once it has enough versions.
    #[inline(always)]
    pub(crate) fn order(&self, other: &Cell) -> Ordering {
        order(self.row, other.row)
            .then_with(|| order(self.qualifier, other.qualifier))
            .then_with(|| (other.timestamp, self.kind).cmp(&(self.timestamp, other.kind)))
    }
}

/// Those of row, qualifier and value. Wasm is slow to turn bytes round, which lengths below 256 do not need.
#[inline(always)]
fn read_lengths(stored: u64) -> [usize; 3] {
    // Inlined, it would be worked out for every cell.
    #[inline(never)]
    fn turned(stored: u64) -> u64 {
        stored.swap_bytes()
    }
    if stored & 0x00FF_FFFF_00FF_00FF == 0 {
        return [(stored >> 8) as u8 as usize, (stored >> 24) as u8 as usize, (stored >> 56) as usize];
    }
    let all = turned(stored);
    [(all >> 48) as usize, (all >> 32) as u16 as usize, all as u32 as usize]
}

/// Cells that own their bytes, in one buffer: the answer to a get, or the body of a write.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cells {
    pub(crate) bytes: Vec<u8>,
}

impl Cells {
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell<'_>> {
        decode_all(&self.bytes)
    }

    /// The column's first cell, which in an answer is its newest.
    pub fn find(&self, family: &[u8], qualifier: &[u8]) -> Option<Cell<'_>> {
        self.iter().find(|cell| cell.family == family && cell.qualifier == qualifier)
    }

    /// The caller has checked that each part fits its length field.
    pub(crate) fn push(&mut self, cell: &Cell, ttl: Option<i64>) {
        let mut header = [0; HEADER];
        header[0] = cell.kind as u8 | if ttl.is_some() { HAS_TTL } else { 0 };
        header[1..3].copy_from_slice(&(cell.row.len() as u16).to_be_bytes());
        header[3..5].copy_from_slice(&(cell.qualifier.len() as u16).to_be_bytes());
        header[5..9].copy_from_slice(&(cell.value.len() as u32).to_be_bytes());
        header[9..].copy_from_slice(&cell.timestamp.to_be_bytes());
        self.bytes.push(cell.family.len() as u8);
        append(&mut self.bytes, cell.family);
        self.bytes.extend_from_slice(&header);
        append(&mut self.bytes, cell.row);
        append(&mut self.bytes, cell.qualifier);
        append(&mut self.bytes, cell.value);
        self.bytes.extend(ttl.into_iter().flat_map(i64::to_be_bytes));
    }
}

impl<'a> Extend<Cell<'a>> for Cells {
    fn extend<I: IntoIterator<Item = Cell<'a>>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.push(&cell, cell.ttl()));
    }
}

impl<'a> FromIterator<Cell<'a>> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell<'a>>>(cells: I) -> Self {
        let mut owned = Self::default();
        owned.extend(cells);
        owned
    }
}

/// Reads the bytes of [`Cells`], in which each cell follows its family's name.
pub(crate) fn decode_all(mut bytes: &[u8]) -> impl Iterator<Item = Cell<'_>> {
    core::iter::from_fn(move || {
        let (&length, rest) = bytes.split_first()?;
        let (family, rest) = rest.split_at_checked(length.into())?;
        let cell = Cell::decode(rest, family)?;
        bytes = &rest[cell.encoded.len()..];
        Some(cell)
    })
}
