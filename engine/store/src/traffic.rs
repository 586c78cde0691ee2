//! What clients have asked lately, for the views: a sample of the rows that they touched, and their first reads.
//!
//! However long a command runs, this stays small: when a sample is full, it keeps one of every two and takes half as many
//! from then on. The host takes all of it after each command.

use crate::{HBase, ReadCounts, Scan};
use alloc::{string::String, vec::Vec};
use base::bytes::same;
use core::mem::take;
use serde::{Deserialize, Serialize};

/// A sample is halved when it has so many hits.
pub const MAX_HITS: usize = 2048;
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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit<'a> {
    #[serde(with = "serde_bytes")]
    pub row: &'a [u8],
    #[serde(deserialize_with = "bounded")]
    pub weight: u64,
}

/// Hits end to end, as they are stored, so that noting one allocates nothing.
#[derive(Default)]
pub struct Hits(pub Vec<u8>);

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
    hits: Hits,
    count: usize,
    /// Where the latest hit starts.
    last: usize,
    halvings: u32,
    unseen: u64,
    due: u64,
}

/// A number that looks random. A fixed step could keep time with a salt, and see only one of its values.
fn scatter(seed: usize) -> u64 {
    let mixed = (seed as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 31).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32
}

impl Hits {
    /// Earliest first.
    pub fn iter(&self) -> impl Iterator<Item = Hit<'_>> {
        let mut rest = &self.0[..];
        core::iter::from_fn(move || {
            let hit;
            (hit, rest) = postcard::take_from_bytes(rest).ok()?;
            Some(hit)
        })
    }

    fn push(&mut self, hit: Hit) {
        self.0 = postcard::to_extend(&hit, take(&mut self.0)).expect("a hit is plain data");
    }

    /// One hit of every two, with the weight of both.
    pub fn halved(&self) -> Self {
        let (mut hits, mut kept) = (self.iter().enumerate(), Self(Vec::with_capacity(self.0.len())));
        while let Some((at, first)) = hits.next() {
            let second = hits.next().map_or(Hit { weight: 0, ..first }, |(_, hit)| hit);
            let weight = first.weight + second.weight;
            let row = if scatter(at / 2) % weight.max(1) >= first.weight { second.row } else { first.row };
            kept.push(Hit { row, weight });
        }
        kept
    }
}

impl Sample {
    #[inline]
    pub(crate) fn note(&mut self, row: &[u8]) {
        self.unseen += 1;
        if self.unseen > self.due {
            self.keep(row);
        }
    }

    /// A scan's rows are cheap and come in order, so ever fewer of them will do.
    #[inline]
    pub(crate) fn note_scanned(&mut self, row: &[u8]) {
        self.note(row);
        self.due = self.due.max(self.count.saturating_sub(64) as u64 / 4);
    }

    fn keep(&mut self, row: &[u8]) {
        if self.count == MAX_HITS {
            (self.hits, self.count, self.halvings) = (self.hits.halved(), MAX_HITS / 2, self.halvings + 1);
        }
        (self.last, self.count) = (self.hits.0.len(), self.count + 1);
        self.hits.push(Hit { row: &row[..row.len().min(KEY_BYTES)], weight: take(&mut self.unseen) });
        self.due = scatter(self.count) % ((2 << self.halvings) - 1);
    }

    /// Their weights add up to the number of accesses.
    pub fn into_hits(mut self) -> Hits {
        for last in Hits(self.hits.0.split_off(self.last)).iter() {
            self.hits.push(Hit { weight: last.weight + self.unseen, ..last });
        }
        self.hits
    }
}

impl Traffic {
    fn table(&mut self, name: &str) -> &mut TableTraffic {
        let at =
            self.tables.iter().position(|table| same(table.name.as_bytes(), name.as_bytes())).unwrap_or_else(|| {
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
