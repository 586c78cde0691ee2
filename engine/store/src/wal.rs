//! The write-ahead log, which makes a write safe before it is in a store file.
//!
//! A memstore is lost when its server stops. So each server first appends every edit to one log, for all its regions,
//! and replays the log when it starts. Once an edit has been flushed the log no longer needs it. A log is a series of
//! files, so that the old ones can be removed whole.

use crate::{
    Cells, Error, Result, ServerName, cell,
    disk::{self, Disk},
};
use alloc::{
    collections::{BTreeMap, VecDeque},
    format,
    string::String,
    vec::Vec,
};

const MAGIC: [u8; 5] = [b'B', b'W', b'A', b'L', disk::FORMAT];
/// What the log adds to an edit's cells: length, checksum, region and sequence number.
pub const OVERHEAD: u64 = 32;
const LATEST_EDITS: usize = 40;

/// One mutation of one row.
pub struct Edit<'a> {
    /// The region's [`crate::RegionInfo::key`].
    pub region: u128,
    /// Counts the region's edits.
    pub sequence: u64,
    /// The bytes of [`crate::Cells`].
    pub cells: &'a [u8],
}

impl<'a> Edit<'a> {
    fn encode(&self, out: &mut Vec<u8>) {
        let start = out.len();
        for part in [&[0; 8][..], &self.region.to_be_bytes(), &self.sequence.to_le_bytes(), self.cells] {
            out.extend_from_slice(part);
        }
        let (header, body) = out[start..].split_at_mut(8);
        header[..4].copy_from_slice(&(body.len() as u32).to_le_bytes());
        header[4..].copy_from_slice(&crc32fast::hash(body).to_le_bytes());
    }

    /// Also gives the bytes after it.
    fn decode(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (length, rest) = bytes.split_first_chunk()?;
        let (checksum, rest) = rest.split_first_chunk()?;
        let (body, after) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        let (region, rest) = body.split_first_chunk()?;
        let (sequence, cells) = rest.split_first_chunk()?;
        let edit = Self { region: u128::from_be_bytes(*region), sequence: u64::from_le_bytes(*sequence), cells };
        (crc32fast::hash(body).to_le_bytes() == *checksum).then_some((edit, after))
    }
}

fn decode_file(bytes: &[u8]) -> Option<Vec<Edit<'_>>> {
    let mut rest = bytes.strip_prefix(&MAGIC)?;
    let mut edits = Vec::new();
    while !rest.is_empty() {
        let (edit, after) = Edit::decode(rest)?;
        edits.push(edit);
        rest = after;
    }
    Some(edits)
}

#[derive(Default)]
struct LogFile {
    number: u64,
    path: String,
    bytes: u64,
    edits: u64,
}

pub struct Wal {
    disk: Disk,
    server: ServerName,
    /// As in HBase, `hbase:meta` has a log of its own.
    is_system: bool,
    closed: VecDeque<LogFile>,
    current: LogFile,
    /// Appended, but not yet synced.
    pending: Vec<u8>,
    latest: VecDeque<(u128, u64)>,
}

impl Wal {
    /// A log that is yet to be started or replayed.
    pub fn new(disk: Disk, server: ServerName, is_system: bool) -> Self {
        let (closed, current, pending, latest) = Default::default();
        Self { disk, server, is_system, closed, current, pending, latest }
    }

    /// Writes the log's first file.
    pub fn start(&mut self) -> Result<()> {
        self.start_file(self.server.start_code)
    }

    /// Gives each edit to `apply`, oldest first, with its file's number. That returns false if the edit makes no sense.
    pub fn replay(&mut self, apply: &mut dyn FnMut(&Edit, u64) -> bool) -> Result<()> {
        let path = disk::log_folder(self.server);
        let folder = self.disk.get(&path)?;
        let numbers = folder.children().filter_map(|(name, _)| name.split('.').find_map(|part| part.parse().ok()));
        let paths: BTreeMap<u64, _> = numbers.map(|number| (number, self.path(number))).collect();
        for (number, path) in paths.into_iter().filter(|(_, path)| folder.child(fs::path::split(path).1).is_some()) {
            let bytes = self.disk.read(&path)?.to_slice();
            let edits = decode_file(&bytes).filter(|edits| edits.iter().all(|edit| apply(edit, number)));
            let edits = edits.ok_or_else(|| Error::corrupt(&path))?;
            edits.iter().for_each(|edit| self.remember(edit));
            let edits = edits.len() as u64;
            self.closed.push_back(LogFile { number, path, bytes: bytes.len() as u64, edits });
        }
        self.current = self.closed.pop_back().ok_or(Error::Damaged { path, problem: "has lost a log" })?;
        Ok(())
    }

    /// Returns the number of the file that the edit will be in, once it is synced.
    pub fn append(&mut self, edit: &Edit) -> u64 {
        edit.encode(&mut self.pending);
        self.remember(edit);
        self.current.bytes += OVERHEAD + edit.cells.len() as u64;
        self.current.edits += 1;
        self.current.number
    }

    pub fn sync(&mut self) -> Result<()> {
        if !self.pending.is_empty() {
            self.disk.append(&self.current.path, &self.pending)?;
            self.pending.clear();
        }
        Ok(())
    }

    /// Closes the current file and starts another.
    pub fn roll(&mut self) -> Result<()> {
        self.sync()?;
        self.closed.push_back(core::mem::take(&mut self.current));
        self.start_file(self.closed.back().map_or(0, |file| file.number.saturating_add(1)))
    }

    /// Removes the closed files before the one of this number.
    pub fn remove_before(&mut self, number: u64) {
        while let Some(file) = self.closed.front().filter(|file| file.number < number) {
            self.disk.remove(&file.path);
            self.closed.pop_front();
        }
        let gone = (self.latest.len() as u64).saturating_sub(self.edits());
        self.latest.drain(..gone as usize);
    }

    pub fn oldest_closed(&self) -> Option<u64> {
        self.closed.front().map(|file| file.number)
    }

    pub fn current_bytes(&self) -> u64 {
        self.current.bytes
    }

    pub fn files(&self) -> usize {
        self.closed.len() + usize::from(self.current.bytes > 0)
    }

    pub fn bytes(&self) -> u64 {
        self.closed.iter().map(|file| file.bytes).sum::<u64>() + self.current.bytes
    }

    pub fn edits(&self) -> u64 {
        self.closed.iter().map(|file| file.edits).sum::<u64>() + self.current.edits
    }

    /// The region and the sequence number of the last few edits.
    pub fn latest(&self) -> impl Iterator<Item = &(u128, u64)> {
        self.latest.iter()
    }

    /// Up to `count` cells from the end of the log's last two files.
    pub fn last_cells(&self, count: usize) -> Result<Cells> {
        let files = self.closed.back().into_iter().chain([&self.current]).filter(|file| file.bytes > 0);
        let files = files.map(|file| Ok(self.disk.read(&file.path)?.to_slice())).collect::<Result<Vec<_>>>()?;
        let edits = files.iter().filter_map(|bytes| decode_file(bytes)).flatten();
        let cells: Vec<_> = edits.flat_map(|edit| cell::decode_all(edit.cells)).collect();
        Ok(cells[cells.len().saturating_sub(count)..].iter().copied().collect())
    }

    fn remember(&mut self, edit: &Edit) {
        if self.latest.len() == LATEST_EDITS {
            self.latest.pop_front();
        }
        self.latest.push_back((edit.region, edit.sequence));
    }

    fn start_file(&mut self, number: u64) -> Result<()> {
        self.current = LogFile { number, path: self.path(number), bytes: MAGIC.len() as u64, edits: 0 };
        self.disk.write(&self.current.path, MAGIC.to_vec().into())
    }

    fn path(&self, number: u64) -> String {
        let name = format!("{}", self.server).replace(',', "%2C");
        let mark = if self.is_system { ".meta" } else { "" };
        format!("{}/{name}{mark}.{number}{mark}", disk::log_folder(self.server))
    }
}
