//! What has just happened, for captions and animation. Events are never saved, and the system's tables make none.

use crate::{Cell, FileSummary, Kind, RegionInfo};
use alloc::{collections::VecDeque, rc::Rc, string::String, vec::Vec};
use base::bytes::{append, same};
use hashbrown::HashMap;

/// The oldest events give way to keep within this.
const KEPT: usize = 256;
/// Writes to more regions than this are a load, in which only each region's own events keep their order.
const LOAD_REGIONS: usize = 32;

/// Why a region flushed or split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Command,
    /// Its memstores, or its files, grew too large.
    Size,
    /// The server's log grew too long.
    Log,
    /// It was about to split.
    Split,
    /// It closed, to move, to merge, to be disabled or to take a new schema.
    Close,
}

/// Each event says what it replaced, so that a view can work back from the present state.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Created {
        table: String,
        regions: usize,
    },
    Dropped {
        table: String,
    },
    Truncated {
        table: String,
    },
    Enabled {
        table: String,
    },
    Disabled {
        table: String,
    },
    Altered {
        table: String,
    },
    /// Restored or cloned from a snapshot.
    Restored {
        table: String,
    },
    /// A run of writes to one region. Each is one edit in the server's log.
    Wrote {
        region: Rc<RegionInfo>,
        server: usize,
        edits: u64,
        /// The cells that went to each family's memstore.
        cells: Vec<(String, u64)>,
        /// The row of the last write, and whether that was a delete.
        row: Vec<u8>,
        is_delete: bool,
    },
    /// `edits` in the server's log are no longer needed.
    Flushed {
        region: Rc<RegionInfo>,
        server: usize,
        cause: Cause,
        edits: u64,
        stores: Vec<FlushedStore>,
    },
    /// There is no output if no cell was worth keeping. A major compaction takes all files and drops tombstones.
    Compacted {
        region: Rc<RegionInfo>,
        family: String,
        is_major: bool,
        inputs: Vec<FileSummary>,
        output: Option<FileSummary>,
    },
    /// The stages: the parent flushed (an event of its own, if there was anything to flush) and closed; `references`
    /// were written; `hbase:meta` was updated; the daughters opened, on the same server. They meet at the split key.
    Split {
        parent: Rc<RegionInfo>,
        daughters: [Rc<RegionInfo>; 2],
        server: usize,
        cause: Cause,
        references: usize,
    },
    Merged {
        parents: Vec<Rc<RegionInfo>>,
        merged: Rc<RegionInfo>,
        server: usize,
    },
    Moved {
        region: Rc<RegionInfo>,
        from: usize,
        to: usize,
    },
    /// Opened or closed by hand.
    Assigned {
        region: Rc<RegionInfo>,
        is_assigned: bool,
    },
    /// A bulk load gave its regions so many files.
    Loaded {
        table: String,
        files: usize,
    },
    ServerStopped {
        server: usize,
    },
    ServerStarted {
        server: usize,
    },
    /// A lost server's region has opened again. `edits` came from the old log, and were flushed as `stores`.
    Recovered {
        region: Rc<RegionInfo>,
        from: usize,
        to: usize,
        edits: u64,
        stores: Vec<FlushedStore>,
    },
}

/// What one memstore held, and the file that it became, unless no cell was worth keeping.
#[derive(Clone, Debug, PartialEq)]
pub struct FlushedStore {
    pub family: String,
    pub cells: u64,
    pub bytes: u64,
    pub file: Option<FileSummary>,
}

#[derive(Default)]
pub(crate) struct Events {
    ended: VecDeque<Event>,
    /// By region: the run of writes that goes on, and the number of its latest.
    runs: HashMap<u128, (u64, Event)>,
    writes: u64,
}

impl Events {
    pub fn take(&mut self) -> Vec<Event> {
        self.end_runs();
        self.ended.drain(..).collect()
    }

    pub fn push(&mut self, event: Event) {
        match &event {
            Event::Flushed { region, .. } | Event::Compacted { region, .. } if self.runs.len() > LOAD_REGIONS => {
                self.runs.remove(&region.key).into_iter().for_each(|(_, run)| self.keep(run));
            }
            _ => self.end_runs(),
        }
        self.keep(event);
    }

    fn end_runs(&mut self) {
        let mut runs: Vec<_> = self.runs.drain().map(|(_, run)| run).collect();
        base::sort_by(&mut runs, |a, b| a.0.cmp(&b.0));
        runs.into_iter().for_each(|(_, run)| self.keep(run));
    }

    fn keep(&mut self, event: Event) {
        if self.ended.len() == KEPT {
            self.ended.pop_front();
        }
        self.ended.push_back(event);
    }

    /// Counts one edit into the region's run, so that a million puts make few events.
    pub fn wrote<'a>(&mut self, to: &Rc<RegionInfo>, server: usize, edit: impl Iterator<Item = Cell<'a>>) {
        let (latest, run) = self.runs.entry(to.key).or_insert_with(|| {
            let (cells, row) = Default::default();
            (0, Event::Wrote { region: to.clone(), server, edits: 0, cells, row, is_delete: false })
        });
        let Event::Wrote { edits, cells, row, is_delete, .. } = run else { return };
        (*latest, self.writes) = (self.writes, self.writes + 1);
        *edits += 1;
        for (index, cell) in edit.enumerate() {
            match cells.iter_mut().find(|(family, _)| same(family.as_bytes(), cell.family)) {
                Some((_, count)) => *count += 1,
                None => cells.push((String::from_utf8_lossy(cell.family).into(), 1)),
            }
            if index == 0 {
                row.clear();
                append(row, cell.row);
                *is_delete = cell.kind != Kind::Put;
            }
        }
    }
}
