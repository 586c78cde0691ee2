//! SequenceFiles: Hadoop's files of serialised records, with their real bytes.
//!
//! A header names the classes of key and value, and ends in a sync mark of 16 bytes. Each record is its length, the
//! length of its key, and the two. The mark comes again every 100 KB, so that a reader which starts in the middle can
//! find a record. Compression is of each value, or of blocks of records.

use crate::{
    Exception, Result, Type,
    codec::Codec,
    input::Stream,
    writable::{int, push_length, push_text, read_length},
};
use alloc::{format, string::String, vec::Vec};
use core::ops::Range;
use fs::Blob;
use process::Process;

const MAGIC: &[u8] = b"SEQ\x06";
const SYNC_INTERVAL: u64 = 100 << 10;
const BLOCK_BYTES: usize = 1_000_000;
/// Stands where a record's length would, before a sync mark.
const ESCAPE: [u8; 4] = [0xFF; 4];
/// Hadoop draws one at random for each file. Any will do that records are unlikely to hold.
const SYNC: [u8; 16] = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C834_u128.to_be_bytes();

/// The lengths of the keys, the keys, the lengths of the values, and the values.
type Block = [Vec<u8>; 4];

pub struct Writer {
    blob: Blob,
    last_sync: u64,
    codec: Option<Codec>,
    /// The records of the next block, if whole blocks are compressed.
    block: Option<(usize, Block)>,
    record: Vec<u8>,
}

impl Writer {
    pub fn new(types: &[Type; 2]) -> Self {
        Self::compressed(types, None, false)
    }

    pub fn compressed(types: &[Type; 2], codec: Option<Codec>, in_blocks: bool) -> Self {
        let block = codec.filter(|_| in_blocks).map(|_| Default::default());
        let mut header = Vec::from(MAGIC);
        types.iter().for_each(|kind| push_text(&mut header, kind.class_name().as_bytes()));
        header.extend([u8::from(codec.is_some()), block.is_some().into()]);
        codec.inspect(|codec| push_text(&mut header, codec.class().as_bytes()));
        header.extend([0; 4].iter().chain(&SYNC));
        Self { blob: header.into(), last_sync: 0, codec, block, record: Vec::new() }
    }

    pub fn append(&mut self, key: &[u8], value: &[u8]) {
        if let Some((count, block)) = &mut self.block {
            *count += 1;
            for (column, part) in [(0, key), (2, value)] {
                push_length(&mut block[column], part.len());
                block[column + 1].extend_from_slice(part);
            }
            if block[1].len() + block[3].len() >= BLOCK_BYTES {
                self.write_block();
            }
            return;
        }
        if self.blob.len() >= self.last_sync + SYNC_INTERVAL {
            self.write_sync();
        }
        let compressed = self.codec.map(|codec| codec.compress(value));
        let value = compressed.as_deref().unwrap_or(value);
        let [length, key_length] = [key.len() + value.len(), key.len()].map(|length| (length as u32).to_be_bytes());
        self.record.clear();
        [&length, &key_length, key, value].iter().for_each(|part| self.record.extend_from_slice(part));
        self.blob.append(&self.record);
    }

    pub fn finish(mut self) -> Blob {
        self.write_block();
        self.blob
    }

    /// What a record costs to compress, as the bytes that could be copied in that time.
    pub fn cost(&self) -> usize {
        if self.codec.is_some() && self.block.is_none() { 6400 } else { 0 }
    }

    pub fn size(&self) -> u64 {
        self.blob.len()
    }

    fn write_sync(&mut self) {
        self.blob.append(&[&ESCAPE[..], &SYNC].concat());
        self.last_sync = self.blob.len();
    }

    fn write_block(&mut self) {
        let (Some((count @ 1.., block)), Some(codec)) = (self.block.as_mut().map(core::mem::take), self.codec) else {
            return;
        };
        self.write_sync();
        self.record.clear();
        push_length(&mut self.record, count);
        block.iter().for_each(|column| push_text(&mut self.record, &codec.compress(column)));
        self.blob.append(&self.record);
    }
}

pub struct Reader {
    pub types: [Type; 2],
    blob: Blob,
    stream: Stream,
    range: Range<u64>,
    sync: Vec<u8>,
    codec: Option<Codec>,
    /// The present block and how far each column is read, if whole blocks are compressed.
    block: Option<(Block, [usize; 4])>,
}

impl Reader {
    pub fn open(blob: &Blob) -> Result<Self> {
        Self::open_part(blob, 0..blob.len(), "The file")
    }

    /// Reads from the first sync mark in `range` to the first one after it.
    pub(crate) fn open_part(blob: &Blob, range: Range<u64>, name: &str) -> Result<Self> {
        let (mut stream, mut bytes) = (Stream::new(blob, 0), Vec::new());
        if !stream.take(MAGIC.len(), &mut bytes) || bytes != MAGIC {
            return Err(Exception::io(format!("{name} not a SequenceFile")));
        }
        let types = [Type::named(&take_text(&mut stream)?), Type::named(&take_text(&mut stream)?)];
        take(&mut stream, 2, &mut bytes)?;
        let block = (bytes[1] != 0).then(Default::default);
        let codec = if bytes[0] == 0 { None } else { Some(Codec::named(&take_text(&mut stream)?)?) };
        take(&mut stream, 4, &mut bytes)?;
        for _ in 0..int(&bytes).saturating_mul(2) {
            take_text(&mut stream)?;
        }
        take(&mut stream, SYNC.len(), &mut bytes)?;
        if range.start > 0 {
            let from = range.start.max(stream.position);
            let mark = [&ESCAPE[..], &bytes].concat();
            let found = memchr::memmem::find(&blob.part(from..range.end + mark.len() as u64).to_slice(), &mark);
            stream = Stream::new(blob, found.map_or(blob.len(), |at| from + at as u64));
        }
        Ok(Self { types, blob: blob.clone(), stream, range, sync: bytes, codec, block })
    }

    /// False at the end.
    pub fn next(&mut self, key: &mut Vec<u8>, value: &mut Vec<u8>) -> Result<bool> {
        loop {
            if let Some((block, read)) = &mut self.block
                && read[0] < block[0].len()
            {
                for (column, out) in [(0, key), (2, value)] {
                    let (length, width) = read_length(block[column].get(read[column]..).ok_or_else(corrupt)?);
                    let bytes = block[column + 1][read[column + 1]..].get(..length).ok_or_else(corrupt)?;
                    out.clear();
                    out.extend_from_slice(bytes);
                    (read[column], read[column + 1]) = (read[column] + width, read[column + 1] + length);
                }
                return Ok(true);
            }
            let (start, stream) = (self.stream.position, &mut self.stream);
            if stream.peek().is_empty() {
                return Ok(false);
            }
            take(stream, 4, key)?;
            if *key != ESCAPE {
                let length = int(key) as usize;
                take(stream, 4, key)?;
                take(stream, int(key) as usize, key)?;
                take(stream, length.checked_sub(key.len()).ok_or_else(corrupt)?, value)?;
                if let Some(codec) = self.codec {
                    *value = codec.decompress(value)?;
                }
                return Ok(true);
            } else if start >= self.range.end {
                (self.stream, self.range.end) = (Stream::new(&Blob::default(), start), 0);
                return Ok(false);
            }
            take(stream, SYNC.len(), key)?;
            if *key != self.sync {
                return Err(corrupt());
            } else if let (Some((block, read)), Some(codec)) = (&mut self.block, self.codec) {
                take_length(stream)?;
                *read = [0; 4];
                for column in block {
                    take_length(stream).and_then(|length| take(stream, length, key))?;
                    *column = codec.decompress(key)?;
                }
            }
        }
    }

    pub(crate) fn position(&self) -> u64 {
        self.stream.position
    }

    pub(crate) fn seek(&mut self, position: u64) {
        self.stream = Stream::new(&self.blob, position.min(self.blob.len()));
        self.block = self.block.take().map(|_| Default::default());
    }

    pub(crate) fn bytes_read(&self) -> u64 {
        self.stream.position.saturating_sub(self.range.start)
    }
}

/// The records as lines, for `hdfs dfs -text`.
pub async fn to_text(process: &Process, blob: &Blob) -> Result<Blob> {
    let (mut reader, mut text) = (Reader::open(blob)?, Blob::default());
    // Only HBase's own jobs are told how to read its classes.
    if let [_, kind @ (Type::Result | Type::Put | Type::Other(_))] | [kind @ Type::Other(_), _] = &reader.types {
        return Err(Exception::unsupported(&format!("Showing a SequenceFile of {}", kind.class_name())));
    }
    let [mut key, mut value, mut line] = Default::default();
    while reader.next(&mut key, &mut value)? {
        for (kind, wire, end) in [(&reader.types[0], &key, b'\t'), (&reader.types[1], &value, b'\n')] {
            kind.show(wire, &mut line);
            line.push(end);
        }
        text.append(&line);
        crate::output::check_size(text.len())?;
        process.work(1 + line.len() as u64 / 64).await;
        line.clear();
    }
    Ok(text)
}

fn corrupt() -> Exception {
    Exception::io("File is corrupt!")
}

fn take(stream: &mut Stream, count: usize, out: &mut Vec<u8>) -> Result<()> {
    out.clear();
    stream.take(count, out).then_some(()).ok_or_else(|| Exception::new("java.io.EOFException", "Premature end of file"))
}

fn take_length(stream: &mut Stream) -> Result<usize> {
    let (width, mut bytes) = (read_length(stream.peek()).1, Vec::new());
    take(stream, width, &mut bytes).map(|()| read_length(&bytes).0)
}

fn take_text(stream: &mut Stream) -> Result<String> {
    let (length, mut bytes) = (take_length(stream)?, Vec::new());
    take(stream, length, &mut bytes).map(|()| String::from_utf8_lossy(&bytes).into())
}
