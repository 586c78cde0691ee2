//! What a lesson may know of a machine that it watches: what each command printed, and what it cost.

use crate::{Options, Sandbox, Snapshot, disks::Disks, timeline::Timeline};
use alloc::{string::String, vec::Vec};
use fs::Blob;
use messages::{Entry, Stream, Style, files::Place};
use protocol::job::Job;
use store::traffic::Hits;

/// Of each stream.
const MAX_PRINTED: usize = 256 << 10;
/// As much as the console holds.
const MAX_UNTAKEN: usize = 64 << 10;

/// Stands between the console and the host, so that output can be told apart by command whenever the host takes it.
#[derive(Default)]
pub struct Witness {
    untaken: Vec<Entry>,
    untaken_bytes: usize,
    streams: [Vec<u8>; 2],
    pub cells_read: u64,
}

impl Witness {
    pub fn see(&mut self, entries: Vec<Entry>) {
        for entry in &entries {
            if let Entry::Text { stream, style, bytes } = entry {
                self.untaken_bytes += bytes.len();
                let kept = &mut self.streams[usize::from(*stream == Stream::Stderr || *style == Style::Muted)];
                kept.extend_from_slice(&bytes[..bytes.len().min(MAX_PRINTED - kept.len())]);
            }
        }
        self.untaken.extend(entries);
    }

    pub fn is_full(&self) -> bool {
        self.untaken_bytes >= MAX_UNTAKEN
    }

    pub fn take_entries(&mut self) -> Vec<Entry> {
        self.untaken_bytes = 0;
        core::mem::take(&mut self.untaken)
    }

    /// The results, and the logs and errors.
    pub fn take_streams(&mut self) -> [String; 2] {
        core::mem::take(&mut self.streams).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl Sandbox {
    /// A machine with the files of `snapshot`, whose shells start again as they were then.
    pub fn awake(options: Options, snapshot: &Snapshot) -> Self {
        let mut sandbox = Self::new(options);
        sandbox.mount(snapshot);
        sandbox.resume(snapshot.frames());
        sandbox.timeline = Timeline::new(snapshot.clone());
        sandbox
    }

    /// All the [work](process::Process::work) done since this machine was made or opened.
    pub fn work_done(&self) -> u64 {
        self.system.work_done()
    }

    /// Likewise, the cells that finished commands have made the region servers examine.
    pub fn cells_read(&self) -> u64 {
        self.witness.cells_read
    }

    /// The jobs that are remembered, latest first.
    pub fn jobs(&self) -> impl Iterator<Item = Job> {
        let summaries = mapreduce::history::summaries(&self.system);
        summaries.into_iter().filter_map(|summary| mapreduce::history::load(&self.system, summary.number))
    }

    /// A sample of the rows that were written to `table`, earliest first.
    pub fn writes(&self, table: &str) -> Hits {
        self.traffic().hits(0, table)
    }

    /// Writes a file, or with no bytes makes a folder, as the superuser of HDFS. It is no step of Undo.
    pub fn install(&mut self, place: &Place, bytes: Option<Blob>) -> Result<(), String> {
        let disks = Disks::new(&self.system, process::USER);
        bytes.map_or_else(|| disks.create_folders(place), |bytes| disks.write(place, bytes))
    }
}
