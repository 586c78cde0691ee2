//! A filter at work in one region.
//!
//! The scanner asks in a fixed order: is the scan over, is this row key out, what of each cell, and at the end, is
//! the row out after all? Filters that count or remember do so in a [`State`], which starts afresh in every region.
//! That is why `PageFilter(1)` returns three rows from three regions.

use super::{Column, Comparator, Filter};
use crate::{
    Cell, Result,
    matcher::{Next, Verdict},
};
use alloc::vec::Vec;
use base::bytes::same;
use core::ops::Bound;

/// Tells one family or column of a row from the next, without comparing names.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub family: usize,
    pub column: u64,
}

/// A tree of the same shape as its filter.
#[derive(Default)]
pub struct State {
    children: Vec<State>,
    is_over: bool,
    rows: u64,
    /// The key that `FuzzyRowFilter` jumps to. It passes over short keys that it would have kept.
    target: Vec<u8>,
    row: RowState,
    /// Those of the column that the rest of the row depends on. They come newest first.
    timestamps: Vec<i64>,
}

#[derive(Default)]
struct RowState {
    cells: u64,
    /// For `Prefix`, that the key has it. For `SingleColumnValue`, that the column passed.
    is_in: bool,
    /// For `Row` and `Skip`, that the row is rejected. For `SingleColumnValue`, that the column was seen at all.
    is_out: bool,
    /// Whether this filter kept the latest cell, and so may change it.
    kept_cell: bool,
    /// Under `Or`, what this filter last asked to skip, and where.
    skipping: (Next, Place),
}

impl Column {
    fn holds(&self, cell: &Cell) -> bool {
        same(cell.qualifier, &self.qualifier) && same(cell.family, &self.family)
    }
}

impl State {
    pub fn new(filter: &Filter) -> Self {
        Self { children: filter.children().iter().map(Self::new).collect(), ..Self::default() }
    }

    pub fn start_row(&mut self) {
        self.row = RowState::default();
        self.timestamps.clear();
        self.children.iter_mut().for_each(Self::start_row);
    }

    /// Whether nothing more can pass.
    #[inline(always)]
    pub fn is_over(&self, filter: &Filter) -> bool {
        match filter {
            Filter::Page(size) => self.rows >= *size,
            Filter::ColumnCountGet(limit) => self.row.cells > *limit,
            _ => self.is_over || !self.children.is_empty() && self.children_are_over(filter),
        }
    }

    fn children_are_over(&self, filter: &Filter) -> bool {
        let mut children = filter.children().iter().zip(&self.children).map(|(filter, state)| state.is_over(filter));
        match filter {
            Filter::And(_) | Filter::While(_) => children.any(|is_over| is_over),
            Filter::Or(_) => children.all(|is_over| is_over),
            _ => false,
        }
    }

    pub fn rejects_key(&mut self, filter: &Filter, row: &[u8], reversed: bool) -> Result<bool> {
        if self.is_over(filter) {
            return Ok(true);
        }
        let is_past = |mark: &[u8]| if reversed { row < mark } else { row > mark };
        Ok(match filter {
            Filter::Prefix(prefix) => {
                self.row.is_in = row.starts_with(prefix);
                self.is_over = !self.row.is_in && row.len() >= prefix.len() && is_past(prefix);
                !self.row.is_in
            }
            Filter::InclusiveStop(stop) => {
                self.is_over = is_past(stop);
                self.is_over
            }
            Filter::Row(test) => {
                self.row.is_out = row < &self.target[..] || !test.passes(row)?;
                if let Comparator::Fuzzy(pattern) = &test.comparator
                    && !reversed
                {
                    aim(&mut self.target, pattern, row);
                }
                self.row.is_out
            }
            Filter::While(inner) => {
                self.is_over = self.children[0].rejects_key(inner, row, reversed)?;
                self.is_over
            }
            Filter::And(filters) | Filter::Or(filters) => {
                // Every child must see the key, since it may judge the cells by it.
                let mut rejections = 0;
                for (filter, state) in filters.iter().zip(&mut self.children) {
                    rejections += usize::from(state.rejects_key(filter, row, reversed)?);
                }
                rejections > 0 && (matches!(filter, Filter::And(_)) || rejections == filters.len())
            }
            _ => false,
        })
    }

    pub fn judge(&mut self, filter: &Filter, cell: &Cell, place: Place) -> Result<Verdict> {
        let keep_or = |keep: bool, next: Next| if keep { Verdict::KEEP } else { Verdict::skip(next) };
        let row = &mut self.row;
        row.cells += 1;
        let verdict = match filter {
            Filter::KeyOnly { .. } | Filter::Page(_) => Verdict::KEEP,
            Filter::FirstKeyOnly => keep_or(row.cells == 1, Next::Row),
            Filter::Prefix(_) => keep_or(row.is_in, Next::Row),
            Filter::Row(_) => keep_or(!row.is_out, Next::Row),
            Filter::InclusiveStop(_) => keep_or(!self.is_over, Next::Row),
            Filter::ColumnPrefix(prefix) => keep_or(cell.qualifier.starts_with(prefix), Next::Column),
            Filter::MultipleColumnPrefix(all) => {
                keep_or(all.is_empty() || all.iter().any(|prefix| cell.qualifier.starts_with(prefix)), Next::Column)
            }
            Filter::ColumnRange(low, high) => {
                let range = crate::scan::Rows { low: as_slice(low), high: as_slice(high) };
                keep_or(!range.starts_after(cell.qualifier) && !range.ends_before(cell.qualifier), Next::Column)
            }
            Filter::ColumnCountGet(limit) => Verdict { keep: row.cells <= *limit, next: Next::Column },
            Filter::ColumnPagination { limit, offset } if row.cells > offset.saturating_add(*limit) => {
                Verdict::skip(Next::Row)
            }
            Filter::ColumnPagination { offset, .. } => Verdict { keep: row.cells > *offset, next: Next::Column },
            Filter::Timestamps(all) => keep_or(all.contains(&cell.timestamp), Next::Cell),
            Filter::Family(test) => keep_or(test.passes(cell.family)?, Next::Row),
            Filter::Qualifier(test) => keep_or(test.passes(cell.qualifier)?, Next::Cell),
            Filter::Value(test) => keep_or(test.passes(cell.value)?, Next::Cell),
            Filter::ColumnValue { column, test } => keep_or(column.holds(cell) && test.passes(cell.value)?, Next::Cell),
            Filter::SingleColumnValue { column, test, latest_only, .. } => {
                let is_settled = row.is_in || (row.is_out && *latest_only);
                if !is_settled && column.holds(cell) {
                    (row.is_in, row.is_out) = (test.passes(cell.value)?, true);
                }
                keep_or(row.is_in || !(row.is_out && *latest_only), Next::Row)
            }
            Filter::DependentColumn { column, .. } if !column.holds(cell) => Verdict::KEEP,
            Filter::DependentColumn { drop_column, test, .. } => {
                let passes = test.as_ref().map_or(Ok(true), |test| test.passes(cell.value))?;
                self.timestamps.extend(passes.then_some(cell.timestamp));
                keep_or(passes && !drop_column, Next::Cell)
            }
            Filter::Skip(inner) => {
                let verdict = self.children[0].judge(inner, cell, place)?;
                row.is_out |= verdict != Verdict::KEEP;
                verdict
            }
            Filter::While(inner) => {
                let verdict = self.children[0].judge(inner, cell, place)?;
                self.is_over |= verdict != Verdict::KEEP;
                verdict
            }
            Filter::And(filters) => self.judge_all(filters, cell, place)?,
            Filter::Or(filters) => self.judge_any(filters, cell, place)?,
        };
        self.row.kept_cell = verdict.keep;
        Ok(verdict)
    }

    /// Stops at the first refusal, so a filter that counts sees only what those before it let through.
    fn judge_all(&mut self, filters: &[Filter], cell: &Cell, place: Place) -> Result<Verdict> {
        let mut next = Next::Cell;
        for (filter, state) in filters.iter().zip(&mut self.children) {
            let verdict =
                if state.is_over(filter) { Verdict::skip(Next::Row) } else { state.judge(filter, cell, place)? };
            next = next.max(verdict.next);
            if !verdict.keep {
                return Ok(Verdict::skip(next));
            }
        }
        Ok(Verdict { keep: true, next })
    }

    /// Another child may want what one asked to skip, so the cells keep coming and are hidden from that one.
    fn judge_any(&mut self, filters: &[Filter], cell: &Cell, place: Place) -> Result<Verdict> {
        let mut merged = if filters.is_empty() { Verdict::KEEP } else { Verdict::skip(Next::Row) };
        for (filter, state) in filters.iter().zip(&mut self.children) {
            state.row.kept_cell = false;
            let verdict = match state.row.skipping {
                _ if state.is_over(filter) => Verdict::skip(Next::Row),
                (Next::Row, since) if since.family == place.family => Verdict::skip(Next::Row),
                (Next::Column, since) if since.column == place.column => Verdict::skip(Next::Column),
                _ => state.judge(filter, cell, place)?,
            };
            state.row.skipping = (verdict.next, place);
            merged = Verdict { keep: merged.keep || verdict.keep, next: merged.next.min(verdict.next) };
        }
        Ok(merged)
    }

    /// Changes the cell that was just kept.
    pub fn transform(&self, filter: &Filter, cell: &mut Cell) {
        if let Filter::KeyOnly { length_as_value } = filter {
            cell.value = if *length_as_value { cell.value_length() } else { &[] };
        }
        for (filter, state) in filter.children().iter().zip(&self.children).filter(|(_, state)| state.row.kept_cell) {
            state.transform(filter, cell);
        }
    }

    /// Drops cells of the finished row, which are those from `start` on.
    pub fn trim_row(&self, filter: &Filter, cells: &mut Vec<Cell>, start: usize) {
        let mut drop = |is_out: &dyn Fn(&Cell) -> bool| cells.extract_if(start.., |cell| is_out(cell)).for_each(drop);
        match filter {
            Filter::SingleColumnValue { column, exclude: true, .. } => drop(&|cell| column.holds(cell)),
            Filter::DependentColumn { .. } => {
                drop(&|cell| self.timestamps.binary_search_by(|other| cell.timestamp.cmp(other)).is_err())
            }
            Filter::And(filters) | Filter::Or(filters) => {
                filters.iter().zip(&self.children).for_each(|(filter, state)| state.trim_row(filter, cells, start));
            }
            _ => {}
        }
    }

    /// The last word on a row that still has cells.
    pub fn rejects_row(&mut self, filter: &Filter) -> bool {
        let mut children = filter.children().iter().zip(&mut self.children);
        match filter {
            Filter::Prefix(_) => !self.row.is_in,
            Filter::Row(_) | Filter::Skip(_) => self.row.is_out,
            Filter::SingleColumnValue { if_missing, .. } => !self.row.is_in && (self.row.is_out || *if_missing),
            Filter::Page(size) => {
                self.rows += 1;
                self.rows > *size
            }
            Filter::While(_) => {
                let rejects = children.any(|(filter, state)| state.rejects_row(filter));
                self.is_over |= rejects;
                rejects
            }
            Filter::And(_) => children.any(|(filter, state)| state.rejects_row(filter)),
            Filter::Or(filters) => !filters.is_empty() && children.all(|(filter, state)| state.rejects_row(filter)),
            _ => false,
        }
    }
}

/// If the row does not fit the pattern, sets the target to the next key that does, without its trailing zeros.
fn aim(target: &mut Vec<u8>, pattern: &[Option<u8>], row: &[u8]) {
    let misfit = pattern.iter().zip(row).position(|(wanted, byte)| wanted.is_some_and(|wanted| wanted != *byte));
    let Some(misfit) = misfit else { return };
    let can_rise = |&at: &usize| pattern[at].unwrap_or(u8::MAX) > row[at];
    let Some(at) = (0..=misfit).rfind(can_rise) else { return };
    target.clear();
    target.extend(&row[..at]);
    target.push(pattern[at].unwrap_or(row[at] + 1));
    target.extend(pattern[at + 1..].iter().map(|wanted| wanted.unwrap_or(0)));
    while target.pop_if(|byte| *byte == 0).is_some() {}
}

fn as_slice(bound: &Bound<Vec<u8>>) -> Bound<&[u8]> {
    bound.as_ref().map(Vec::as_slice)
}
