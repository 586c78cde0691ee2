//! The memstore: a family's latest cells, kept sorted in memory until a flush.
//!
//! Cells are appended to one buffer and never move. Only their offsets are sorted, in short leaves, so an insert shifts
//! a few bytes and allocates next to nothing. HBase uses a skip list, because it has many threads.

use crate::{
    Cell,
    merge::{Block, Run, partition_point},
};
use alloc::vec::Vec;
use core::cmp::Ordering;

const LEAF_CELLS: usize = 64;

#[derive(Clone, Default)]
pub struct MemStore {
    arena: Vec<u8>,
    leaves: Vec<Vec<[u8; 4]>>,
    /// Where the last cell went. The next is usually its neighbour.
    last_leaf: usize,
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

        let order = |offset: &[u8; 4]| {
            let other = Cell::decode(&self.arena[u32::from_le_bytes(*offset) as usize..], &[]);
            other.map_or(Ordering::Less, |other| other.order(cell))
        };
        let starts_before =
            |leaf: usize| leaf == 0 || self.leaves.get(leaf).is_some_and(|leaf| order(&leaf[0]).is_le());
        if !starts_before(self.last_leaf) || starts_before(self.last_leaf + 1) {
            self.last_leaf = partition_point(self.leaves.len(), starts_before) - 1;
        }

        let leaf = &mut self.leaves[self.last_leaf];
        let is_last = leaf.last().is_none_or(|last| order(last).is_lt());
        match if is_last { Err(leaf.len()) } else { leaf.binary_search_by(order) } {
            Ok(at) => leaf[at] = offset,
            Err(at) => {
                leaf.insert(at, offset);
                self.cells += 1;
            }
        }
        if leaf.len() == LEAF_CELLS {
            let mut upper = Vec::with_capacity(LEAF_CELLS);
            upper.extend(leaf.drain(LEAF_CELLS / 2..));
            self.last_leaf += 1;
            self.leaves.insert(self.last_leaf, upper);
        }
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
