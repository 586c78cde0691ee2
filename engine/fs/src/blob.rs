//! The bytes of a file.

use alloc::{rc::Rc, vec::Vec};
use core::ops::{Deref, Range};

/// Browsers fail on very large IndexedDB values, and each chunk is one.
pub(crate) const MAX_CHUNK: usize = 4 << 20;
/// Appends grow a chunk in place up to this size.
const APPEND_CHUNK: usize = 1 << 20;
/// Saved chunks below this size are joined, so that a log of many small commits does not become many records.
const JOIN_CHUNK: usize = 8 << 10;

pub(crate) type Chunk = Rc<Vec<u8>>;

/// Bytes that are cheap to clone and to cut.
#[derive(Clone, Debug, Default)]
pub struct Slice {
    pub(crate) chunk: Chunk,
    pub(crate) range: Range<usize>,
}

impl Slice {
    /// The part at `range`, which must lie inside this slice.
    pub fn slice(&self, range: Range<usize>) -> Slice {
        assert!(range.start <= range.end && range.end <= self.len());
        Slice { chunk: self.chunk.clone(), range: self.range.start + range.start..self.range.start + range.end }
    }

    /// The bytes, to change. They are copied only if another slice shares their chunk, or they are a part of it.
    pub fn into_vec(self) -> Vec<u8> {
        if self.len() == self.chunk.len() { Rc::unwrap_or_clone(self.chunk) } else { self.to_vec() }
    }

    /// Drops the first `count` bytes.
    pub fn advance(&mut self, count: usize) {
        self.range.start += count.min(self.len());
    }
}

impl From<Vec<u8>> for Slice {
    fn from(bytes: Vec<u8>) -> Self {
        Self { range: 0..bytes.len(), chunk: Rc::new(bytes) }
    }
}

impl Deref for Slice {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.chunk[self.range.clone()]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Blob {
    slices: Vec<Slice>,
    len: u64,
}

impl Blob {
    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The bytes in order. No slice is empty.
    pub fn slices(&self) -> &[Slice] {
        &self.slices
    }

    /// Adds bytes without copying them. A slice of up to 4 MiB stays in one piece.
    pub fn push(&mut self, slice: Slice) {
        self.len += slice.len() as u64;
        if slice.chunk.len() > MAX_CHUNK {
            self.slices.extend(slice.chunks(MAX_CHUNK).map(|part| Slice::from(part.to_vec())));
        } else if !slice.is_empty() {
            self.slices.push(slice);
        }
    }

    /// Adds another file's bytes without copying them.
    pub fn extend(&mut self, other: &Blob) {
        other.slices.iter().for_each(|slice| self.push(slice.clone()));
    }

    /// Adds a copy of `bytes`. One append of up to 4 MiB stays in one piece.
    pub fn append(&mut self, bytes: &[u8]) {
        if let Some(last) = self.slices.last_mut()
            && let Some(chunk) = Rc::get_mut(&mut last.chunk)
            && last.range.end == chunk.len()
            && chunk.len() + bytes.len() <= APPEND_CHUNK
        {
            chunk.extend_from_slice(bytes);
            last.range.end = chunk.len();
            self.len += bytes.len() as u64;
            return;
        }
        self.push(bytes.to_vec().into());
        // Like the carries of a binary counter: each byte is saved again only a few times, and few slices remain.
        while let [.., older, newer] = &self.slices[..]
            && older.len() < newer.len() * 2
            && older.len() + newer.len() <= JOIN_CHUNK
        {
            let joined = [&older[..], newer].concat();
            self.slices.truncate(self.slices.len() - 2);
            self.slices.push(joined.into());
        }
    }

    /// The part at `range`, or as much of it as there is, without copying.
    pub fn part(&self, range: Range<u64>) -> Blob {
        let mut part = Blob::default();
        let mut start = 0;
        for slice in &self.slices {
            let end = start + slice.len() as u64;
            let (from, to) = (range.start.max(start), range.end.min(end));
            if from < to {
                part.push(slice.slice((from - start) as usize..(to - start) as usize));
            }
            start = end;
        }
        part
    }

    /// All the bytes in one piece. They are copied only if they lie in several.
    pub fn to_slice(&self) -> Slice {
        match &self.slices[..] {
            [only] => only.clone(),
            _ => self.to_vec().into(),
        }
    }

    pub fn to_vec(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.len as usize);
        self.slices.iter().for_each(|slice| bytes.extend_from_slice(slice));
        bytes
    }
}

impl PartialEq for Blob {
    /// Slices that both have in the same place are not read.
    fn eq(&self, other: &Self) -> bool {
        let pairs = || self.slices.iter().zip(&other.slices);
        match self.len == other.len {
            true if pairs().any(|(a, b)| a.len() != b.len()) => self.to_vec() == other.to_vec(),
            is_alike => is_alike && pairs().all(|(a, b)| a.as_ptr() == b.as_ptr() || **a == **b),
        }
    }
}

impl From<Vec<u8>> for Blob {
    fn from(mut bytes: Vec<u8>) -> Self {
        bytes.shrink_to_fit();
        [Slice::from(bytes)].into_iter().collect()
    }
}

impl From<&str> for Blob {
    fn from(text: &str) -> Self {
        text.as_bytes().to_vec().into()
    }
}

impl FromIterator<Slice> for Blob {
    fn from_iter<I: IntoIterator<Item = Slice>>(slices: I) -> Self {
        let mut blob = Blob::default();
        slices.into_iter().for_each(|slice| blob.push(slice));
        blob
    }
}
