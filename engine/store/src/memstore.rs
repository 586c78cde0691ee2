//! The memstore: a family's latest cells, kept sorted in memory until a flush.
//!
//! Cells are appended to one buffer and never move. Only their offsets are sorted, in short leaves, so an insert shifts
//! a few bytes and allocates next to nothing. HBase uses a skip list, because it has many threads.

use crate::{
    Cell,
    merge::{Block, Run, partition_point},
};
use alloc::vec::Vec;
use base::bytes::{head, same};
use core::cmp::Ordering;

const LEAF_CELLS: usize = 64;
/// How far to look beside the last cell before searching the whole store.
const NEARBY: usize = 8;
/// Each time that the stem gets shorter, all heads change. This bounds how often.
const STEM_BYTES: usize = 24;

#[derive(Clone, Default)]
pub struct MemStore {
    arena: Vec<u8>,
    leaves: Vec<Leaf>,
    /// What all rows start with.
    stem: Vec<u8>,
    /// The leaf that the last cell went to, and its place there. The next is usually of the same row.
    last: (usize, usize),
    cells: u64,
    pub newest_timestamp: i64,
}

#[derive(Clone, Default)]
struct Leaf {
    offsets: Vec<[u8; 4]>,
    /// Of each cell's row, after the stem. They settle most comparisons without a wait for the scattered cells.
    heads: Vec<u64>,
}

impl MemStore {
    pub fn cells(&self) -> u64 {
        self.cells
    }

    pub fn bytes(&self) -> u64 {
        self.arena.len() as u64
    }

    /// A cell with the same key is replaced.
    pub fn insert(&mut self, cell: &Cell) {
        let offset = (self.arena.len() as u32).to_le_bytes();
        self.arena.extend_from_slice(cell.encoded);
        self.newest_timestamp = self.newest_timestamp.max(cell.timestamp);
        if self.leaves.is_empty() {
            self.leaves.push(Leaf::default());
            self.stem.extend(cell.row.iter().take(STEM_BYTES));
        } else if !cell.row.get(..self.stem.len()).is_some_and(|start| same(start, &self.stem)) {
            self.shorten_stem(cell.row);
        }

        let head = head(&cell.row[self.stem.len()..]);
        let (index, place) = self.find(cell, head);
        let Leaf { offsets, heads } = &mut self.leaves[index];
        match place {
            Ok(at) => offsets[at] = offset,
            Err(at) => {
                offsets.insert(at, offset);
                heads.insert(at, head);
                self.cells += 1;
            }
        }
        let (Ok(at) | Err(at)) = place;
        self.last = (index, at);
        if heads.len() == LEAF_CELLS {
            let upper = Leaf { offsets: upper_half(offsets), heads: upper_half(heads) };
            self.leaves.insert(index + 1, upper);
            self.last = (index + at / (LEAF_CELLS / 2), at % (LEAF_CELLS / 2));
        }
    }

    fn shorten_stem(&mut self, row: &[u8]) {
        let kept = self.stem.iter().zip(row).take_while(|(a, b)| a == b).count();
        let lost = self.stem.split_off(kept);
        for old in self.leaves.iter_mut().flat_map(|leaf| &mut leaf.heads) {
            *old = head(&lost) | old.checked_shr(8 * lost.len() as u32).unwrap_or(0);
        }
    }

    /// The leaf that `cell` belongs in, and its place there as a binary search gives it.
    fn find(&self, cell: &Cell, head: u64) -> (usize, Result<usize, usize>) {
        let stored = |offset: [u8; 4]| Cell::decode(&self.arena[u32::from_le_bytes(offset) as usize..], &[]);
        let by_key = |offset| stored(offset).map_or(Ordering::Less, |other| other.order(cell));
        let order = |leaf: &Leaf, at: usize| leaf.heads[at].cmp(&head).then_with(|| by_key(leaf.offsets[at]));
        let (index, mut at) = self.last;
        let (leaf, length) = (&self.leaves[index], self.leaves[index].heads.len());
        if leaf.heads.get(at) == Some(&head) && stored(leaf.offsets[at]).is_some_and(|last| same(last.row, cell.row)) {
            // Walk from the last cell until the order turns. An equal key or the leaf's edge is left to the search.
            let from = order(leaf, at);
            let step = if from.is_lt() { 1 } else { -1 };
            for _ in 0..NEARBY {
                let Some(next) = at.checked_add_signed(step).filter(|&next| next < length) else { break };
                match order(leaf, next) {
                    turned if from.is_eq() || turned.is_eq() => break,
                    turned if turned != from => return (index, Err(at.max(next))),
                    _ => at = next,
                }
            }
        }
        // Rising keys always go last.
        let last = self.leaves.len() - 1;
        if index == last && (length == 0 || order(leaf, length - 1).is_lt()) {
            return (index, Err(length));
        }
        let index = partition_point(last, |before| order(&self.leaves[before + 1], 0).is_le());
        let (leaf, length) = (&self.leaves[index], self.leaves[index].heads.len());
        let at = partition_point(length, |at| order(leaf, at).is_lt());
        (index, if at < length && order(leaf, at).is_eq() { Ok(at) } else { Err(at) })
    }
}

fn upper_half<T>(full: &mut Vec<T>) -> Vec<T> {
    let mut upper = Vec::with_capacity(LEAF_CELLS);
    upper.extend(full.drain(LEAF_CELLS / 2..));
    upper
}

impl Run for MemStore {
    fn blocks(&self) -> usize {
        self.leaves.len()
    }

    fn block(&self, index: usize) -> Block<'_> {
        Block { bytes: &self.arena, offsets: self.leaves.get(index).map_or(&[], |leaf| &leaf.offsets) }
    }
}
