//! A [trace](crate::trace) while it grows. A record is known again after the shuffle by a fingerprint of its bytes.

use crate::{Search, Split, Type, cells, trace::Trace, writable};
use alloc::{string::String, vec::Vec};
use base::bytes::{push_string_binary, to_string_binary};
use hashbrown::HashTable;
use process::System;

/// What is shown of a key or a value.
const BYTES: usize = 100;
const SHORT_JOB_BYTES: u64 = 4 << 20;

/// The trace of a running job.
#[derive(Default)]
pub struct Sample {
    pub trace: Trace,
    /// For each record: the fingerprints of its key and its value, and whether a later step has read it.
    pub marks: Vec<(u32, u32, bool)>,
    /// The places of the records that went into the shuffle, by key.
    shuffled: HashTable<u32>,
    /// A bit for each of those keys, which tells at a glance that most others are not there.
    glance: [u64; 32],
    pub calls: u32,
    /// Chooses the records, in place of the first ones.
    pub search: Option<Search>,
    /// A short job that nobody watches keeps fewer records, since they would be a large share of its time.
    pub is_brief: bool,
}

impl Sample {
    pub fn new(system: &System, job: u32, splits: &[Split]) -> Self {
        let is_short = splits.iter().map(|split| split.range.end - split.range.start).sum::<u64>() < SHORT_JOB_BYTES;
        Self {
            search: Search::waiting(system, job),
            is_brief: is_short && !system.watches_jobs.get(),
            ..Self::default()
        }
    }

    pub fn size(&self) -> [usize; 3] {
        [self.trace.records.len(), self.trace.links.len(), self.trace.lanes.len()]
    }

    /// Forgets an attempt, since the next one does its work again.
    pub fn go_back(&mut self, [records, links, lanes]: [usize; 3]) {
        self.trace.links.drain(links..).for_each(|(from, _)| self.marks[from as usize].2 = false);
        self.trace.records.truncate(records);
        self.trace.lanes.truncate(lanes);
        self.marks.truncate(records);
        self.shuffled.retain(|at| (*at as usize) < records);
    }

    pub fn link(&mut self, from: u32, to: u32) {
        self.trace.links.push((from, to));
        self.marks[from as usize].2 = true;
    }

    #[inline]
    pub fn has(&self, key: u32) -> bool {
        self.glance[key as usize / 64 % 32] >> (key % 64) & 1 == 1 && self.has_surely(key)
    }

    #[inline(never)]
    fn has_surely(&self, key: u32) -> bool {
        self.shuffled.find(spread(key), |&at| self.marks[at as usize].0 == key).is_some()
    }

    /// Notes that the last record went into the shuffle.
    pub fn shuffle(&mut self) {
        let (marks, at) = (&self.marks, self.marks.len() - 1);
        let key = marks[at].0;
        self.glance[key as usize / 64 % 32] |= 1 << (key % 64);
        self.shuffled.insert_unique(spread(key), at as u32, |&at| spread(marks[at as usize].0));
    }

    /// The records of a key, in order.
    pub fn under(&self, key: u32) -> Vec<u32> {
        let all = self.shuffled.iter_hash(spread(key)).copied();
        let mut found: Vec<u32> = all.filter(|&at| self.marks[at as usize].0 == key).collect();
        base::sort(&mut found);
        found
    }
}

/// A key or a value for people, unless only its own class can read it.
pub fn show(kind: &Type, wire: &[u8]) -> Option<String> {
    let mut text = Vec::new();
    match kind {
        Type::Null => {}
        Type::Other(_) => return None,
        Type::Bytes | Type::ImmutableBytes => return Some(to_string_binary(start(writable::bytes(wire)))),
        Type::Result | Type::Put => return Some(show_cells(&mut cells::read(wire))),
        _ => kind.show(start(wire), &mut text),
    }
    Some(String::from_utf8(text).unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into()))
}

pub fn show_cells(cells: &mut dyn Iterator<Item = cells::Cell>) -> String {
    let mut text = Vec::with_capacity(2 * BYTES);
    while let Some(cell) = cells.next().filter(|_| text.len() <= BYTES) {
        let space = if text.is_empty() { "" } else { " " };
        for (mark, part) in [(space, cell.family), (":", cell.qualifier), ("=", cell.value)] {
            text.extend_from_slice(mark.as_bytes());
            push_string_binary(&mut text, start(part));
        }
    }
    String::from_utf8(text).expect("it is ASCII")
}

/// As much of a text as is shown.
pub fn shorten(text: &str) -> &str {
    if text.len() <= BYTES { text } else { text.char_indices().nth(BYTES).map_or(text, |(end, _)| &text[..end]) }
}

/// Enough bytes to fill what is shown.
#[inline]
pub fn start(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(4 * BYTES + 8)]
}

/// The same on every machine, unlike a hash table's own hash.
#[inline]
pub fn fingerprint(bytes: &[u8]) -> u32 {
    let (words, rest) = bytes.as_chunks();
    let last = match (rest.first_chunk(), rest.last_chunk()) {
        (Some(&low), Some(&high)) => u64::from(u32::from_le_bytes(high)) << 32 | u64::from(u32::from_le_bytes(low)),
        _ => rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    };
    let mix = |sum: u64, word: u64| (sum.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mix(words.iter().fold(bytes.len() as u64 + 1, |sum, word| mix(sum, u64::from_le_bytes(*word))), last) >> 32) as u32
}

#[inline]
fn spread(fingerprint: u32) -> u64 {
    u64::from(fingerprint) * 0x1_0000_0001
}
