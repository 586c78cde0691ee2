//! What clients have asked lately, for the views: a sample of the rows that they touched, and their first reads.
//!
//! However long a command runs, this stays small: when a sample is full, it keeps one of every two and takes half as many
//! from then on. The host takes all of it after each command.

use crate::{HBase, ReadCounts, Scan};
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

/// A sample is halved when it has so many hits.
pub const MAX_HITS: usize = 4096;
/// The reads of one command that are remembered.
const MAX_READS: usize = 12;
const KEY_BYTES: usize = 48;
const MAX_TABLES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    Write,
    Read,
}

/// A row that stands for so many accesses, of which it was one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    #[serde(with = "serde_bytes")]
    pub row: Vec<u8>,
    #[serde(deserialize_with = "bounded")]
    pub weight: u64,
}

/// Weights are added up, which must not overflow whatever a saved file says.
fn bounded<'de, D: serde::Deserializer<'de>>(saved: D) -> core::result::Result<u64, D::Error> {
    Ok(u64::deserialize(saved)?.min(u32::MAX.into()))
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Read {
    pub table: String,
    pub scan: Scan,
    /// What it cost when it ran.
    pub counts: ReadCounts,
}

#[derive(Default)]
pub struct Traffic {
    pub tables: Vec<TableTraffic>,
    pub reads: Vec<Read>,
    /// By all reads, remembered or not.
    pub cells_examined: u64,
}

#[derive(Default)]
pub struct TableTraffic {
    pub name: String,
    /// The table was dropped or truncated, so what was known of it before is void.
    pub is_new: bool,
    /// By [`Access`].
    pub samples: [Sample; 2],
}

#[derive(Default)]
pub struct Sample {
    hits: Vec<Hit>,
    halvings: u32,
    unseen: u64,
    due: u64,
}

/// A number that looks random. A fixed step could keep time with a salt, and see only one of its values.
fn scatter(seed: usize) -> u64 {
    let mixed = (seed as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 31).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32
}

/// Keeps one hit of every two, with the weight of both.
pub fn halve(hits: &mut [Hit]) -> Vec<Hit> {
    let one = |(at, pair): (usize, &mut [Hit])| {
        let weight: u64 = pair.iter().map(|hit| hit.weight).sum();
        let is_second = scatter(at) % weight.max(1) >= pair[0].weight;
        Hit { row: core::mem::take(&mut pair[usize::from(is_second).min(pair.len() - 1)].row), weight }
    };
    hits.chunks_mut(2).enumerate().map(one).collect()
}

impl Sample {
    #[inline]
    pub(crate) fn note(&mut self, row: &[u8]) {
        self.unseen += 1;
        if self.unseen > self.due {
            self.keep(row);
        }
    }

    fn keep(&mut self, row: &[u8]) {
        self.hits.push(Hit { row: row[..row.len().min(KEY_BYTES)].into(), weight: core::mem::take(&mut self.unseen) });
        if self.hits.len() == MAX_HITS {
            (self.hits, self.halvings) = (halve(&mut self.hits), self.halvings + 1);
        }
        self.due = scatter(self.hits.len()) % ((2 << self.halvings) - 1);
    }

    /// Their weights add up to the number of accesses.
    pub fn into_hits(mut self) -> Vec<Hit> {
        self.hits.last_mut().into_iter().for_each(|last| last.weight += self.unseen);
        self.hits
    }
}

impl Traffic {
    fn table(&mut self, name: &str) -> &mut TableTraffic {
        let at = self.tables.iter().position(|table| table.name == name).unwrap_or_else(|| {
            self.tables.truncate(MAX_TABLES - 1);
            self.tables.push(TableTraffic { name: name.into(), ..TableTraffic::default() });
            self.tables.len() - 1
        });
        &mut self.tables[at]
    }

    pub(crate) fn sample(&mut self, table: &str, access: Access) -> &mut Sample {
        &mut self.table(table).samples[access as usize]
    }

    pub(crate) fn forget(&mut self, table: &str) {
        *self.table(table) = TableTraffic { name: table.into(), is_new: true, ..TableTraffic::default() };
    }

    /// Its place among [`Self::reads`], if there is room.
    pub(crate) fn note_read(&mut self, table: &str, scan: &Scan, counts: ReadCounts) -> Option<usize> {
        (self.reads.len() < MAX_READS).then(|| {
            self.reads.push(Read { table: table.into(), scan: scan.clone(), counts });
            self.reads.len() - 1
        })
    }
}

impl HBase {
    /// What has been asked since the last time.
    pub fn take_traffic(&self) -> Traffic {
        self.context.traffic.take()
    }
}
