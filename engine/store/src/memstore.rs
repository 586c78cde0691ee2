//! The memstore: a family's latest cells, kept sorted in memory until a flush.
//!
//! Cells are appended to one buffer and never move. Only their offsets are sorted, in short leaves, so an insert shifts
//! a few bytes and allocates next to nothing. HBase uses a skip list, because it has many threads.

use crate::{
    Cell,
    merge::{Block, Run, partition_point},
};
use alloc::vec::Vec;
use base::bytes::same;
use core::cmp::Ordering;

const LEAF_CELLS: usize = 64;
/// How far to look beside the last cell before searching the whole store.
const NEARBY: usize = 8;

#[derive(Clone, Default)]
pub struct MemStore {
    arena: Vec<u8>,
    leaves: Vec<Vec<[u8; 4]>>,
    /// The leaf that the last cell went to, and its place there. The next is usually of the same row.
    last: (usize, usize),
    cells: u64,
    pub newest_timestamp: i64,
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
            self.leaves.push(Vec::with_capacity(LEAF_CELLS));
        }

        let (index, place) = self.find(cell);
        let leaf = &mut self.leaves[index];
        match place {
            Ok(at) => leaf[at] = offset,
            Err(at) => {
                leaf.insert(at, offset);
                self.cells += 1;
            }
        }
        let (Ok(at) | Err(at)) = place;
        self.last = (index, at);
        if leaf.len() == LEAF_CELLS {
            let mut upper = Vec::with_capacity(LEAF_CELLS);
            upper.extend(leaf.drain(LEAF_CELLS / 2..));
            self.leaves.insert(index + 1, upper);
            self.last = (index + at / (LEAF_CELLS / 2), at % (LEAF_CELLS / 2));
        }
    }

    /// The leaf that `cell` belongs in, and its place there as a binary search gives it.
    fn find(&self, cell: &Cell) -> (usize, Result<usize, usize>) {
        let stored = |offset: &[u8; 4]| Cell::decode(&self.arena[u32::from_le_bytes(*offset) as usize..], &[]);
        let order = |offset: &[u8; 4]| stored(offset).map_or(Ordering::Less, |other| other.order(cell));
        let (index, mut at) = self.last;
        let leaf = &self.leaves[index];
        if leaf.get(at).and_then(stored).is_some_and(|last| same(last.row, cell.row)) {
            // Walk from the last cell until the order turns. An equal key or the leaf's edge is left to the search.
            let from = order(&leaf[at]);
            let step = if from.is_lt() { 1 } else { -1 };
            for _ in 0..NEARBY {
                let Some(next) = at.checked_add_signed(step).filter(|&next| next < leaf.len()) else { break };
                match order(&leaf[next]) {
                    turned if from.is_eq() || turned.is_eq() => break,
                    turned if turned != from => return (index, Err(at.max(next))),
                    _ => at = next,
                }
            }
        }
        // Rising keys always go last.
        let last = self.leaves.len() - 1;
        if index == last && leaf.last().is_none_or(|offset| order(offset).is_lt()) {
            return (index, Err(leaf.len()));
        }
        let index = partition_point(last, |before| order(&self.leaves[before + 1][0]).is_le());
        (index, self.leaves[index].binary_search_by(order))
    }
}

impl Run for MemStore {
    fn blocks(&self) -> usize {
        self.leaves.len()
    }

    fn block(&self, index: usize) -> Block<'_> {
        Block { bytes: &self.arena, offsets: self.leaves.get(index).map_or(&[], |leaf| leaf) }
    }
}
