//! Reading several sorted runs as one.
//!
//! A row's cells may be spread over the memstore and several files. Each of those is sorted, so a cursor on each and a
//! repeated choice of the smallest gives them all in order. Reads, flushes and compactions all go through here.

use crate::{Cell, scan::Rows};
use alloc::{boxed::Box, vec::Vec};
use base::bytes::same;
use core::cmp::Ordering;

/// A skip tries so many single steps before it pays for a binary search.
const STEPS_BEFORE_SEEK: usize = 16;

/// True for the cells before some point in key order, and false from there on.
pub type IsBefore<'a> = &'a dyn Fn(&Cell) -> bool;

/// Sorted cells: where each starts in `bytes`.
#[derive(Clone, Copy, Default)]
pub struct Block<'a> {
    pub bytes: &'a [u8],
    pub offsets: &'a [[u8; 4]],
}

impl<'a> Block<'a> {
    #[inline(always)]
    pub fn cell(&self, index: usize, family: &'a [u8]) -> Option<Cell<'a>> {
        Cell::decode(self.bytes.get(u32::from_le_bytes(*self.offsets.get(index)?) as usize..)?, family)
    }

    /// A memstore's cells are scattered. Touching several at once lets the waits for memory overlap.
    fn prefetch(&self) {
        let first_byte =
            |offset: &[u8; 4]| self.bytes.get(u32::from_le_bytes(*offset) as usize).map_or(0, |byte| *byte);
        core::hint::black_box(self.offsets.iter().take(64).fold(0, |sum, offset| sum ^ first_byte(offset)));
    }
}

/// Cells in key order, in blocks that are not empty: a memstore or a store file.
pub trait Run {
    fn blocks(&self) -> usize;

    /// Past the end, an empty block.
    fn block(&self, index: usize) -> Block<'_>;
}

impl dyn Run + '_ {
    /// The last block that starts with a cell that is before the point, and how many of its cells are.
    fn find(&self, is_before: IsBefore) -> (usize, usize) {
        let test = |block: Block, index| block.cell(index, &[]).is_some_and(|cell| is_before(&cell));
        let number = partition_point(self.blocks(), |number| test(self.block(number), 0)).saturating_sub(1);
        let block = self.block(number);
        (number, partition_point(block.offsets.len(), |index| test(block, index)))
    }

    pub fn count_before(&self, is_before: IsBefore) -> u64 {
        let (block, index) = self.find(is_before);
        (0..block).map(|block| self.block(block).offsets.len() as u64).sum::<u64>() + index as u64
    }

    /// The row of the cell that has so many before it.
    pub fn row(&self, mut cells: u64) -> &[u8] {
        for block in (0..self.blocks()).map(|number| self.block(number)) {
            match cells.checked_sub(block.offsets.len() as u64) {
                Some(rest) => cells = rest,
                None => return block.cell(cells as usize, &[]).map_or(&[], |cell| cell.row),
            }
        }
        &[]
    }
}

/// The first index below `length` for which `is_before` is false, or else `length`.
#[inline]
pub fn partition_point(length: usize, is_before: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, length);
    while low < high {
        let middle = low.midpoint(high);
        if is_before(middle) { low = middle + 1 } else { high = middle }
    }
    low
}

struct Cursor<'a> {
    cell: Cell<'a>,
    /// The run's place in [`Merge::runs`].
    age: usize,
    block: Block<'a>,
    number: usize,
    index: usize,
}

impl<'a> Cursor<'a> {
    /// Loads the cell at `index`, which may be just past the block. False at the run's end.
    #[inline(always)]
    fn load(&mut self, runs: &[&'a dyn Run]) -> bool {
        if self.index == self.block.offsets.len() {
            (self.number, self.index) = (self.number + 1, 0);
            self.block = runs[self.age].block(self.number);
            self.block.prefetch();
        }
        self.block.cell(self.index, self.cell.family).map(|cell| self.cell = cell).is_some()
    }

    #[inline(always)]
    fn order(&self, other: &Self) -> Ordering {
        self.cell.order(&other.cell).then(self.age.cmp(&other.age))
    }
}

/// Where two runs have the same key, only the newer run's cell is seen.
pub struct Merge<'a> {
    /// Newest first.
    runs: Vec<&'a dyn Run>,
    family: &'a [u8],
    /// Sorted. A store has so few files that this beats a heap.
    #[allow(clippy::vec_box, reason = "they often change places")]
    cursors: Vec<Box<Cursor<'a>>>,
    /// No other run has the first cursor's row, so nothing is compared until that row ends.
    is_alone: bool,
}

impl<'a> Merge<'a> {
    /// It has no cells until the first [`Self::seek`].
    pub fn new(newest_first: Vec<&'a dyn Run>, family: &'a [u8]) -> Self {
        Self { runs: newest_first, family, cursors: Vec::new(), is_alone: false }
    }

    pub fn seek(&mut self, is_before: IsBefore) {
        self.cursors.clear();
        self.is_alone = false;
        for (age, &run) in self.runs.iter().enumerate() {
            let (number, index) = run.find(is_before);
            let cell = Cell::new(&[], self.family, &[], 0, crate::Kind::Put);
            let mut cursor = Cursor { cell, age, block: run.block(number), number, index };
            if cursor.load(&self.runs) {
                let at = self.cursors.partition_point(|other| other.order(&cursor).is_lt());
                self.cursors.insert(at, Box::new(cursor));
            }
        }
    }

    #[inline]
    pub fn peek(&self) -> Option<&Cell<'a>> {
        self.cursors.first().map(|cursor| &cursor.cell)
    }

    /// The place among the runs of the one that holds the present cell.
    pub fn age(&self) -> usize {
        self.cursors.first().map_or(0, |cursor| cursor.age)
    }

    #[inline]
    pub fn advance(&mut self) {
        while let (false, [first, second, ..]) = (self.is_alone, &self.cursors[..])
            && first.cell.timestamp == second.cell.timestamp
            && first.cell.order(&second.cell).is_eq()
        {
            self.step(1);
        }
        self.step(0);
    }

    /// Moves on past every cell that is before the point.
    #[inline]
    pub fn skip(&mut self, is_before: impl Fn(&Cell) -> bool) {
        for _ in 0..STEPS_BEFORE_SEEK {
            if !self.peek().is_some_and(&is_before) {
                return;
            }
            self.advance();
        }
        self.seek(&is_before);
    }

    /// Moves past the present row in one go, if it lies in one block and all its cells pass. Gives their number.
    #[inline(always)]
    pub fn pass_row(&mut self, mut passes: impl FnMut(&Cell<'a>) -> bool) -> Option<u64> {
        let cursor = self.cursors.first_mut().filter(|_| self.is_alone)?;
        let (row, block, mut index) = (cursor.cell.row, cursor.block, cursor.index);
        while let Some(cell) = block.cell(index, &[]).filter(|cell| same(cell.row, row)) {
            if !passes(&cell) {
                return None;
            }
            index += 1;
        }
        cursor.cell = block.cell(index, cursor.cell.family)?;
        let cells = index - core::mem::replace(&mut cursor.index, index);
        self.settle(0);
        Some(cells as u64)
    }

    /// The row of the last cell before the point, wherever the cursors are.
    pub fn last_row(&self, is_before: IsBefore) -> Option<&'a [u8]> {
        let last = |&run: &&'a dyn Run| {
            let (number, count) = run.find(is_before);
            run.block(number).cell(count.checked_sub(1)?, &[])
        };
        self.runs.iter().filter_map(last).map(|cell| cell.row).max()
    }

    /// Gives no more cells, even after a seek.
    pub fn close(&mut self) {
        self.runs.clear();
        self.cursors.clear();
    }

    /// Every cell of these rows.
    pub fn over(mut self, rows: Rows<'a>) -> impl Iterator<Item = Cell<'a>> {
        self.seek(&|cell| rows.starts_after(cell.row));
        core::iter::from_fn(move || {
            let cell = *self.peek().filter(|cell| !rows.ends_before(cell.row))?;
            self.advance();
            Some(cell)
        })
    }

    fn step(&mut self, at: usize) {
        let Some(cursor) = self.cursors.get_mut(at) else { return };
        let row = cursor.cell.row;
        cursor.index += 1;
        if !cursor.load(&self.runs) {
            self.cursors.remove(at);
            self.is_alone = false;
        } else if !(self.is_alone && same(row, cursor.cell.row)) {
            self.settle(at);
        }
    }

    /// Moves a cursor back to its place in the order.
    #[inline(never)]
    fn settle(&mut self, mut at: usize) {
        while let [this, next, ..] = &mut self.cursors[at..]
            && this.order(next).is_gt()
        {
            core::mem::swap(this, next);
            at += 1;
        }
        self.is_alone = !matches!(&self.cursors[..], [first, second, ..] if same(first.cell.row, second.cell.row));
    }
}
