//! Reads a split's records.
//!
//! A line that crosses a border belongs to the split in which it starts. So every reader but the first throws away its
//! first line, and every reader goes on past its end to finish its last: each line is read once, by tasks that never
//! talk to each other.

use crate::{
    Context, Exception, Format, Input, Result, Split, Type, cells,
    codec::Codec,
    counters::INPUT,
    job::separator,
    merge::{Place, Segment},
    sequence,
    writable::{set_bytes, set_text},
};
use alloc::{
    borrow::ToOwned,
    boxed::Box,
    vec::{self, Vec},
};
use base::limits::TEXT_BYTES;
use core::ops::Range;
use fs::{Blob, Slice};
use hdfs::{Client, Path};
use process::Process;
use store::{HBase, Scan, Scanner};

#[derive(PartialEq)]
pub enum Read {
    Record,
    /// So much work was done, and there is no record yet.
    Busy(u64),
    End,
}

pub trait Reader {
    fn types(&self) -> [Type; 2];
    fn read(&mut self, key: &mut Vec<u8>, value: &mut Vec<u8>) -> Result<Read>;
    /// How far it has read in its file.
    fn position(&self) -> u64 {
        0
    }
    /// Goes back, or on, to where `position` once was. Only a SequenceFile's reader can.
    fn seek(&mut self, _position: u64) {}
    /// Adds to the counters when the task is done.
    fn close(&self, context: &Context);
}

pub async fn open(split: &Split, hbase: &HBase, context: &Context) -> Result<Box<dyn Reader>> {
    match &context.job.inputs[split.input] {
        Input::Files(_, format) => open_file(&context.process, &context.attempt.committer.client, split, *format).await,
        Input::Table(table, whole) => open_table(hbase, table, split.scan.as_ref().unwrap_or(whole).clone()),
        Input::Own(..) => Ok(Box::new(Nothing)),
    }
}

fn open_table(hbase: &HBase, table: &str, scan: Scan) -> Result<Box<dyn Reader>> {
    Ok(Box::new(Rows { scanner: hbase.scan(table, scan)?, rows: Segment::default(), at: 0 }))
}

/// Reads a part of a file, with the properties of `client`.
pub async fn open_file(process: &Process, client: &Client, split: &Split, format: Format) -> Result<Box<dyn Reader>> {
    let path = Path::new(&split.path);
    let (mut blob, mut range) = (client.read(&path)?, split.range.clone());
    let (size, is_local) = (blob.len(), client.is_local(&path));
    if format == Format::Sequence {
        return Ok(Box::new(Sequence { reader: sequence::Reader::open_part(&blob, range, &split.path)?, is_local }));
    }
    if let Some(codec) = Codec::of_file(path.name())? {
        (blob, range) = (codec.decompress_file(&blob, process).await?, 0..u64::MAX);
    }
    let delimiter = separator(&client.config, &["textinputformat.record.delimiter"]).unwrap_or_default();
    let names = ["mapreduce.input.keyvaluelinerecordreader.key.value.separator", "key.value.separator.in.input.line"];
    let tab = separator(&client.config, &names).and_then(|bytes| bytes.first().copied()).unwrap_or(b'\t');
    // A delimiter of several bytes may overlap itself, so only a reader that starts at the top knows where records begin.
    let stream = Stream::new(&blob, if delimiter.len() > 1 { 0 } else { range.start });
    let tab = (format == Format::KeyValue).then_some(tab);
    Ok(Box::new(Lines { stream, range, size, is_local, delimiter, tab, line: Vec::new() }))
}

/// Reads through the chunks of a file.
pub struct Stream {
    current: Slice,
    rest: vec::IntoIter<Slice>,
    pub position: u64,
}

impl Stream {
    pub fn new(blob: &Blob, position: u64) -> Self {
        let rest = Vec::from(blob.part(position..blob.len()).slices()).into_iter();
        Self { current: Slice::default(), rest, position }
    }

    /// The next bytes, which are none only at the end.
    pub fn peek(&mut self) -> &[u8] {
        if self.current.is_empty() {
            self.current = self.rest.next().unwrap_or_default();
        }
        &self.current
    }

    /// Appends so many bytes to `out`. False if there were fewer.
    pub fn take(&mut self, mut count: usize, out: &mut Vec<u8>) -> bool {
        while count > 0 && !self.peek().is_empty() {
            let part = count.min(self.current.len());
            out.extend_from_slice(&self.current[..part]);
            self.current.advance(part);
            self.position += part as u64;
            count -= part;
        }
        count == 0
    }

    /// Reads up to the delimiter, and drops it. Without one, a line ends at LF, CR or CRLF. False at the end.
    fn line(&mut self, delimiter: &[u8], line: &mut Vec<u8>) -> Result<bool> {
        line.clear();
        let (first, second) = delimiter.last().map_or((b'\n', b'\r'), |&last| (last, last));
        while !self.peek().is_empty() {
            let found = memchr::memchr2(first, second, &self.current);
            self.take(found.map_or(self.current.len(), |at| at + 1), line);
            if line.len() > TEXT_BYTES {
                return Err(Exception::new("java.lang.OutOfMemoryError", "Java heap space"));
            } else if found.is_some() && (delimiter.is_empty() || line.ends_with(delimiter)) {
                let length = line.len() - delimiter.len().max(1);
                if delimiter.is_empty() && line[length] == b'\r' && self.peek().starts_with(b"\n") {
                    self.take(1, line);
                }
                line.truncate(length);
                return Ok(true);
            }
        }
        Ok(!line.is_empty())
    }
}

pub struct Lines {
    stream: Stream,
    range: Range<u64>,
    size: u64,
    is_local: bool,
    delimiter: Vec<u8>,
    /// What parts the key from the value, if the key is not the line's offset.
    tab: Option<u8>,
    line: Vec<u8>,
}

impl Lines {
    pub fn skip(stream: &mut Stream, mut count: u64) -> Result<()> {
        let mut line = Vec::new();
        while count > 0 && stream.line(&[], &mut line)? {
            count -= 1;
        }
        Ok(())
    }
}

impl Reader for Lines {
    fn types(&self) -> [Type; 2] {
        [if self.tab.is_some() { Type::Text } else { Type::Long }, Type::Text]
    }

    fn read(&mut self, key: &mut Vec<u8>, value: &mut Vec<u8>) -> Result<Read> {
        let start = self.stream.position;
        if start > self.range.end || !self.stream.line(&self.delimiter, &mut self.line)? {
            return Ok(Read::End);
        } else if self.range.start > 0 && start <= self.range.start {
            return Ok(Read::Busy(1 + self.line.len() as u64 / 256));
        }
        let line = self.line.strip_prefix("\u{FEFF}".as_bytes()).filter(|_| start == 0).unwrap_or(&self.line);
        if let Some(tab) = self.tab {
            let at = memchr::memchr(tab, line).unwrap_or(line.len());
            set_text(key, &line[..at]);
            set_text(value, line.get(at + 1..).unwrap_or_default());
        } else {
            start.to_be_bytes()[..].clone_into(key);
            set_text(value, line);
        }
        Ok(Read::Record)
    }

    fn position(&self) -> u64 {
        self.stream.position
    }

    fn close(&self, context: &Context) {
        // Past its split, a reader fetches whole buffers. A compressed file has no end short of its size.
        let beyond = self.stream.position.saturating_sub(self.range.end).next_multiple_of(4096);
        count_file(context, self.is_local, (self.range.end + beyond).min(self.size) - self.range.start);
    }
}

struct Sequence {
    reader: sequence::Reader,
    is_local: bool,
}

impl Reader for Sequence {
    fn types(&self) -> [Type; 2] {
        self.reader.types.clone()
    }

    fn read(&mut self, key: &mut Vec<u8>, value: &mut Vec<u8>) -> Result<Read> {
        Ok(if self.reader.next(key, value)? { Read::Record } else { Read::End })
    }

    fn position(&self) -> u64 {
        self.reader.position()
    }

    fn seek(&mut self, position: u64) {
        self.reader.seek(position);
    }

    fn close(&self, context: &Context) {
        count_file(context, self.is_local, self.reader.bytes_read());
    }
}

pub struct Nothing;

impl Reader for Nothing {
    fn types(&self) -> [Type; 2] {
        [Type::Null, Type::Null]
    }

    fn read(&mut self, _: &mut Vec<u8>, _: &mut Vec<u8>) -> Result<Read> {
        Ok(Read::End)
    }

    fn close(&self, context: &Context) {
        context.count(INPUT, "Bytes Read", 0);
    }
}

fn count_file(context: &Context, is_local: bool, bytes: u64) {
    context.count(INPUT, "Bytes Read", bytes as i64);
    context.count_io(is_local, "bytes read", bytes);
    context.count_io(is_local, "read operations", 1);
}

struct Rows {
    scanner: Scanner,
    /// The scanner's last batch, as records.
    rows: Segment,
    at: usize,
}

impl Reader for Rows {
    fn types(&self) -> [Type; 2] {
        [Type::ImmutableBytes, Type::Result]
    }

    fn read(&mut self, key: &mut Vec<u8>, value: &mut Vec<u8>) -> Result<Read> {
        let bytes = &self.rows.bytes;
        if self.at < bytes.len() {
            let place = Place::at(bytes, self.at);
            place.key(bytes).clone_into(key);
            place.value(bytes).clone_into(value);
            self.at = place.end;
            return Ok(Read::Record);
        }
        let Some(batch) = self.scanner.next_batch()? else { return Ok(Read::End) };
        self.rows.bytes.clear();
        self.at = 0;
        for row in batch.rows() {
            set_bytes(key, row[0].row);
            cells::set(value, row);
            self.rows.push(key, value);
        }
        Ok(Read::Busy(1000))
    }

    fn close(&self, context: &Context) {
        let counts = self.scanner.counts();
        context.count("HBaseCounters", "REGIONS_SCANNED", counts.regions as i64);
        context.count("HBaseCounters", "ROWS_FILTERED", (counts.rows_examined - counts.rows_returned) as i64);
        context.count("HBaseCounters", "ROWS_SCANNED", counts.rows_examined as i64);
        context.count(INPUT, "Bytes Read", 0);
    }
}
