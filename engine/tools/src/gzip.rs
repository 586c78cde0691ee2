//! The gzip format: one or more *members*, each a header, a deflate stream, and the checksum and length of what it holds.
//!
//! Deflate refers back to earlier bytes, so a reader has to begin at the start. That is why Hadoop gives a `.gz` file
//! to one mapper, however large it is. Both directions work in steps here, so that a caller can pause between them.

use alloc::{boxed::Box, vec, vec::Vec};
use base::limits::MIB;
use crc32fast::Hasher;
use fs::{Blob, Slice};
use miniz_oxide::{
    DataFormat, MZError, MZFlush, MZStatus,
    deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output},
    inflate::stream::{InflateState, inflate},
};
use process::Process;

pub const MAGIC: &[u8] = b"\x1f\x8b";
const STEP: usize = 64 << 10;

/// The texts are the ones that `gzip` prints.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("not in gzip format")]
    NotGzip,
    #[error("unexpected end of file")]
    Truncated,
    #[error("invalid compressed data--format violated")]
    Damaged,
    #[error("invalid compressed data--crc error")]
    Checksum,
    #[error("expanding to more than {} MB: not supported in biglab", .0 / MIB)]
    TooLarge(u64),
}

/// What so many compressed bytes may expand to. Real data shrinks far less than 200 times.
pub fn limit(compressed: u64) -> u64 {
    compressed.saturating_mul(200).clamp(128 * MIB, 512 * MIB)
}

/// Writes one member.
pub struct Compressor {
    deflate: Box<CompressorOxide>,
    checksum: Hasher,
    length: u32,
    written: Blob,
}

impl Default for Compressor {
    fn default() -> Self {
        Self::new("", 0, 6)
    }
}

impl Compressor {
    /// `name` may be empty. `modified` is in seconds, and `level` goes from 1 for fast to 9 for small.
    pub fn new(name: &str, modified: u32, level: u8) -> Self {
        let mut deflate = Box::<CompressorOxide>::default();
        deflate.set_format_and_level(DataFormat::Raw, level);
        let (flags, end): (u8, &[u8]) = if name.is_empty() { (0, b"") } else { (8, b"\0") };
        let header = [MAGIC, &[8, flags], &modified.to_le_bytes(), &[0, 3], name.as_bytes(), end].concat();
        Self { deflate, checksum: Hasher::new(), length: 0, written: header.into() }
    }

    /// Takes about a millisecond for each 16 KB.
    pub fn write(&mut self, bytes: &[u8]) {
        self.checksum.update(bytes);
        self.length = self.length.wrapping_add(bytes.len() as u32);
        self.deflate(bytes, TDEFLFlush::None);
    }

    pub async fn write_all(&mut self, process: &Process, blob: &Blob) {
        for slice in blob.slices() {
            for part in slice.chunks(STEP) {
                self.write(part);
                process.work(1 + part.len() as u64 / 16).await;
            }
        }
    }

    pub fn finish(mut self) -> Blob {
        self.deflate(&[], TDEFLFlush::Finish);
        self.written.append(&[self.checksum.finalize().to_le_bytes(), self.length.to_le_bytes()].concat());
        self.written
    }

    fn deflate(&mut self, bytes: &[u8], flush: TDEFLFlush) {
        compress_to_output(&mut self.deflate, bytes, flush, |part| {
            self.written.append(part);
            true
        });
    }
}

/// Reads every member of a file.
pub struct Decompressor {
    rest: Slice,
    /// Of the member that is being read.
    member: Option<(Box<InflateState>, Hasher)>,
    started: bool,
    length: u64,
    limit: u64,
}

impl Decompressor {
    pub fn new(file: &Blob) -> Self {
        Self { rest: file.to_slice(), member: None, started: false, length: 0, limit: limit(file.len()) }
    }

    /// The next bytes, which are 64 KB at most and may be none, or `None` at the end.
    pub fn step(&mut self) -> Result<Option<Vec<u8>>, Error> {
        let Some((state, checksum)) = &mut self.member else {
            // Whatever follows the last member is ignored, as tape archives are padded.
            if core::mem::replace(&mut self.started, true) && !self.rest.starts_with(MAGIC) {
                return Ok(None);
            }
            self.rest.advance(header(&self.rest)?);
            self.member = Some((InflateState::new_boxed(DataFormat::Raw), Hasher::new()));
            return Ok(Some(Vec::new()));
        };
        let mut bytes = vec![0; STEP];
        let result = inflate(state, &self.rest[..self.rest.len().min(STEP)], &mut bytes, MZFlush::None);
        self.rest.advance(result.bytes_consumed);
        bytes.truncate(result.bytes_written);
        bytes.shrink_to_fit();
        checksum.update(&bytes);
        self.length += bytes.len() as u64;
        match result.status {
            _ if self.length > self.limit => return Err(Error::TooLarge(self.limit)),
            // The last bytes are handed over before a missing trailer is reported.
            Ok(MZStatus::StreamEnd) if self.rest.len() < 8 && !bytes.is_empty() => {}
            Ok(MZStatus::StreamEnd) => {
                let trailer = self.rest.get(..8).ok_or(Error::Truncated)?;
                if trailer[..4] != checksum.clone().finalize().to_le_bytes() {
                    return Err(Error::Checksum);
                }
                self.rest.advance(8);
                self.member = None;
            }
            Ok(_) | Err(MZError::Buf) if result.bytes_consumed + bytes.len() > 0 => {}
            Ok(_) | Err(MZError::Buf) => return Err(Error::Truncated),
            Err(_) => return Err(Error::Damaged),
        }
        Ok(Some(bytes))
    }
}

/// The length of a member's header.
fn header(bytes: &[u8]) -> Result<usize, Error> {
    if bytes.len() >= 2 && !bytes.starts_with(MAGIC) {
        return Err(Error::NotGzip);
    }
    let read = || {
        let (flags, mut at) = (*bytes.get(3)?, 10);
        if flags & 4 != 0 {
            at += 2 + usize::from(u16::from_le_bytes([*bytes.get(10)?, *bytes.get(11)?]));
        }
        // A file name, then a comment, then a checksum of two bytes.
        for _ in [8, 16].into_iter().filter(|flag| flags & flag != 0) {
            at += memchr::memchr(0, bytes.get(at..)?)? + 1;
        }
        Some(at + usize::from(flags & 2)).filter(|end| *end <= bytes.len())
    };
    read().ok_or(Error::Truncated)
}

pub async fn compress(process: &Process, blob: &Blob) -> Blob {
    let mut compressor = Compressor::default();
    compressor.write_all(process, blob).await;
    compressor.finish()
}

pub async fn decompress(process: &Process, file: &Blob) -> Result<Blob, Error> {
    let (mut decompressor, mut whole) = (Decompressor::new(file), Blob::default());
    while let Some(bytes) = decompressor.step()? {
        process.work(256 + bytes.len() as u64 / 128).await;
        whole.append(&bytes);
    }
    Ok(whole)
}
