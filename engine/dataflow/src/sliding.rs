//! The total of a frame that slides along the rows, at a cost that does not grow with the frame.
//!
//! A row that leaves cannot be taken out of a maximum. So the frame is kept in two parts. The back is one total, which
//! new rows join. The front has a total from each of its rows to its end, so a row leaves by dropping one. When the
//! front is used up, the whole frame becomes the front.

use alloc::vec::Vec;
use core::ops::Range;

/// A frame of up to so many rows is added up from its start, since another order shows in the last digit.
pub(crate) const SHORT_FRAME: usize = 64;

#[derive(Default)]
pub(crate) struct Sliding<T> {
    /// The last is that of the frame's first row.
    front: Vec<T>,
    back: Option<T>,
    covered: Range<usize>,
}

impl<T: Clone> Sliding<T> {
    /// Gives `None` for no rows, and adds the rows that it had to read to `work`.
    pub fn total(
        &mut self,
        rows: Range<usize>,
        of: &dyn Fn(usize) -> T,
        join: &dyn Fn(&T, &T) -> T,
        work: &mut usize,
    ) -> Option<T> {
        let onto =
            |earlier: Option<&T>, later: T| earlier.map_or_else(|| later.clone(), |earlier| join(earlier, &later));
        let is_onward = rows.start >= self.covered.start && rows.end >= self.covered.end;
        if is_onward && let Some(staying) = self.front.len().checked_sub(rows.start - self.covered.start) {
            self.front.truncate(staying);
        } else {
            self.front.clear();
            (self.back, self.covered.end) = (None, if rows.len() > SHORT_FRAME { rows.end } else { rows.start });
            for row in (rows.start..self.covered.end).rev() {
                self.front.push(self.front.last().map_or_else(|| of(row), |later| join(&of(row), later)));
            }
            *work += self.front.len();
        }
        for row in self.covered.end..rows.end {
            (self.back, *work) = (Some(onto(self.back.as_ref(), of(row))), *work + 1);
        }
        self.covered = rows;
        self.back.clone().map(|back| onto(self.front.last(), back)).or_else(|| self.front.last().cloned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_joins_the_rows_in_order_and_reads_each_at_most_twice() {
        for (before, after) in [(100, 0), (0, 2000), (2000, 0), (300, 300)] {
            let (mut sliding, mut work) = (Sliding::default(), 0);
            for row in 0..1000usize {
                let rows = row.saturating_sub(before)..(row + after + 1).min(1000);
                let join = |a: &Range<usize>, b: &Range<usize>| if a.end == b.start { a.start..b.end } else { 0..0 };
                assert_eq!(sliding.total(rows.clone(), &|row| row..row + 1, &join, &mut work), Some(rows));
            }
            assert!(work <= 2000, "{work}");
        }
    }
}
