//! Which cells count: the rules of tombstones, versions and expiry.
//!
//! Cells come in key order, so a tombstone always comes before the cells that it hides, and a column's versions come
//! newest first. A [`Matcher`] remembers just enough of the row so far to judge the next cell.
//!
//! A read only passes over what does not count. A flush or a compaction leaves it out for good. That is why deleting
//! the newest version uncovers an older one before a flush, and not after.

use crate::{Cell, Family, KeepDeleted, Kind, Scan, fate::Fate};
use alloc::vec::Vec;
use base::bytes::same;

/// The next thing that may be of interest. `Row` passes over the rest of the row in this family only.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Next {
    #[default]
    Cell,
    Column,
    Row,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Verdict {
    pub keep: bool,
    pub next: Next,
}

impl Verdict {
    pub const KEEP: Self = Self { keep: true, next: Next::Cell };

    pub fn skip(next: Next) -> Self {
        Self { keep: false, next }
    }
}

pub struct Matcher<'a> {
    family: &'a Family,
    now: i64,
    /// Cells before this time have outlived the family's TTL.
    expiry: i64,
    max_versions: u32,
    family_deleted_until: Option<i64>,
    family_deleted_at: Vec<i64>,
    qualifier: Option<&'a [u8]>,
    column: Column,
}

#[derive(Default)]
struct Column {
    deleted_until: Option<i64>,
    deleted_at: Option<i64>,
    versions: u32,
    is_closed: bool,
}

impl<'a> Matcher<'a> {
    pub fn new(family: &'a Family, max_versions: u32, now: i64) -> Self {
        Self {
            family,
            now,
            expiry: if family.ttl == Family::FOREVER { 0 } else { now - i64::from(family.ttl) * 1000 },
            max_versions,
            family_deleted_until: None,
            family_deleted_at: Vec::new(),
            qualifier: None,
            column: Column::default(),
        }
    }

    pub fn start_row(&mut self) {
        (self.qualifier, self.family_deleted_until) = (None, None);
        self.family_deleted_at.clear();
    }

    /// Must see each cell before it is judged. Tells whether the cell starts a column.
    #[inline]
    pub fn enter(&mut self, cell: &Cell<'a>) -> bool {
        let is_new = !self.qualifier.is_some_and(|last| same(last, cell.qualifier));
        if is_new {
            (self.qualifier, self.column) = (Some(cell.qualifier), Column::default());
        }
        is_new
    }

    /// Refuses the rest of the column, but for family tombstones, which share the empty qualifier with ordinary cells.
    pub fn close_column(&mut self) {
        self.column.is_closed = true;
    }

    #[inline(always)]
    pub fn read(&mut self, cell: &Cell, scan: &Scan) -> Verdict {
        if let Some(next) = self.is_spent(cell) {
            return Verdict::skip(next);
        }
        if !scan.raw {
            if cell.kind != Kind::Put {
                // Where deleted cells are kept, a read of the past does not see later deletes.
                if self.family.keep_deleted == KeepDeleted::False || scan.time_range.contains(&cell.timestamp) {
                    self.note_tombstone(cell);
                }
                return Verdict::skip(Next::Cell);
            } else if let Some(next) = self.is_deleted(cell) {
                return Verdict::skip(next);
            }
        }
        if cell.timestamp >= scan.time_range.end {
            Verdict::skip(Next::Cell)
        } else if cell.timestamp >= scan.time_range.start && self.count_version(cell) {
            Verdict::KEEP
        } else {
            Verdict::skip(Next::Column)
        }
    }

    /// Why [`Self::read`] would not keep the cell, if it would not. This must see every cell, and skip none.
    pub fn objection(&mut self, cell: &Cell, scan: &Scan) -> Option<Fate> {
        if self.read(cell, scan).keep {
            None
        } else if cell.kind != Kind::Put {
            Some(Fate::Tombstone)
        } else if self.is_spent(cell).is_some() {
            Some(Fate::Expired)
        } else if self.is_deleted(cell).is_some() {
            Some(Fate::Deleted)
        } else if !scan.time_range.contains(&cell.timestamp) {
            Some(Fate::OtherTime)
        } else {
            Some(if self.column.versions > self.max_versions { Fate::Surplus } else { Fate::Expired })
        }
    }

    /// Whether a flush or a compaction keeps the cell. A tombstone may hide cells in other files, so it can go only
    /// when all files are rewritten, in which case `earliest_put` is the earliest in any of them.
    #[inline]
    pub fn rewrite(&mut self, cell: &Cell, earliest_put: Option<i64>) -> bool {
        if self.is_spent(cell).is_some() {
            return false;
        } else if cell.kind == Kind::Put {
            let next = self.is_deleted(cell).or_else(|| (!self.count_version(cell)).then_some(Next::Column));
            self.column.is_closed = next == Some(Next::Column);
            return next.is_none();
        }
        let keeps_deleted = match self.family.keep_deleted {
            KeepDeleted::False => false,
            KeepDeleted::True => true,
            KeepDeleted::Ttl => cell.timestamp >= self.expiry,
        };
        if !keeps_deleted {
            self.note_tombstone(cell);
        }
        earliest_put.is_none_or(|earliest| keeps_deleted && cell.timestamp >= earliest)
    }

    #[inline(always)]
    fn is_spent(&self, cell: &Cell) -> Option<Next> {
        if cell.timestamp < self.expiry && self.family.min_versions <= 0 {
            Some(Next::Column)
        } else if (self.column.is_closed && !cell.kind.covers_family())
            || cell.ttl().is_some_and(|ttl| cell.timestamp.saturating_add(ttl) < self.now)
        {
            Some(Next::Cell)
        } else {
            None
        }
    }

    fn note_tombstone(&mut self, cell: &Cell) {
        let time = Some(cell.timestamp);
        match cell.kind {
            Kind::DeleteFamily => self.family_deleted_until = self.family_deleted_until.max(time),
            Kind::DeleteFamilyVersion => self.family_deleted_at.push(cell.timestamp),
            Kind::DeleteColumn => self.column.deleted_until = self.column.deleted_until.max(time),
            Kind::Delete => self.column.deleted_at = time,
            Kind::Put => {}
        }
    }

    #[inline(always)]
    fn is_deleted(&self, cell: &Cell) -> Option<Next> {
        let time = Some(cell.timestamp);
        if time <= self.family_deleted_until.max(self.column.deleted_until) {
            Some(Next::Column)
        } else if time == self.column.deleted_at || self.family_deleted_at.contains(&cell.timestamp) {
            Some(Next::Cell)
        } else {
            None
        }
    }

    /// False once the column has had its versions.
    fn count_version(&mut self, cell: &Cell) -> bool {
        self.column.versions += u32::from(cell.kind == Kind::Put);
        let versions = self.column.versions;
        versions <= self.max_versions
            && (cell.timestamp >= self.expiry || i64::from(versions) <= self.family.min_versions.into())
    }
}
