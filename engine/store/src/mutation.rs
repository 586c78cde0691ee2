//! Puts and deletes, which are the same thing: cells to add to one row.

use crate::{Cell, Cells, Error, Kind, Result, cell::HEADER, sizes};
use alloc::{borrow::ToOwned, format, vec::Vec};

/// Stands for "the time at which the server gets this".
pub(crate) const LATEST: i64 = i64::MAX;

/// HBase's `Put` and `Delete`: changes to one row that happen together or not at all.
///
/// A timestamp of `None` is the server's time. A bad argument is kept, and fails the write.
#[derive(Clone, Debug, Default)]
pub struct Mutation {
    row: Vec<u8>,
    pub(crate) cells: Cells,
    pub(crate) delete_row: Option<i64>,
    pub(crate) ttl: Option<i64>,
    problem: Option<Error>,
}

impl Mutation {
    pub fn new(row: &[u8]) -> Self {
        Self { row: row.into(), ..Self::default() }
    }

    /// Starts afresh on another row, keeping the buffers.
    pub fn reset(&mut self, row: &[u8]) -> &mut Self {
        row.clone_into(&mut self.row);
        self.cells.bytes.clear();
        (self.delete_row, self.ttl, self.problem) = (None, None, None);
        self
    }

    pub fn row(&self) -> &[u8] {
        &self.row
    }

    pub fn put(&mut self, family: &[u8], qualifier: &[u8], timestamp: Option<i64>, value: &[u8]) -> &mut Self {
        self.add(Kind::Put, family, qualifier, timestamp, value)
    }

    /// Makes this mutation's cells expire so many milliseconds after their timestamps.
    pub fn set_ttl(&mut self, millis: i64) -> &mut Self {
        self.ttl = Some(millis);
        self
    }

    /// Deletes one version; without a timestamp, the newest. The shell's `delete`, and `Delete.addColumn`.
    pub fn delete_version(&mut self, family: &[u8], qualifier: &[u8], timestamp: Option<i64>) -> &mut Self {
        self.add(Kind::Delete, family, qualifier, timestamp, &[])
    }

    /// Deletes all versions up to the timestamp. The shell's `deleteall` with a column, and `Delete.addColumns`.
    pub fn delete_column(&mut self, family: &[u8], qualifier: &[u8], timestamp: Option<i64>) -> &mut Self {
        self.add(Kind::DeleteColumn, family, qualifier, timestamp, &[])
    }

    /// Deletes all of a family's cells up to the timestamp.
    pub fn delete_family(&mut self, family: &[u8], timestamp: Option<i64>) -> &mut Self {
        self.add(Kind::DeleteFamily, family, &[], timestamp, &[])
    }

    /// Deletes a family's cells that have exactly this timestamp.
    pub fn delete_family_version(&mut self, family: &[u8], timestamp: Option<i64>) -> &mut Self {
        self.add(Kind::DeleteFamilyVersion, family, &[], timestamp, &[])
    }

    /// Adds a put or a tombstone, whichever the cell is. Its own row is not looked at.
    pub fn add_cell(&mut self, cell: &Cell) -> &mut Self {
        self.add(cell.kind, cell.family, cell.qualifier, Some(cell.timestamp), cell.value)
    }

    /// [`Self::delete_family`] for every family of the table.
    pub fn delete_row(&mut self, timestamp: Option<i64>) -> &mut Self {
        self.delete_row = Some(self.stamp(timestamp));
        self
    }

    /// What the client library checks before it sends anything.
    pub fn check(&self) -> Result<()> {
        check_row(&self.row)?;
        match &self.problem {
            Some(problem) => Err(problem.clone()),
            None if self.cells.is_empty() && self.delete_row.is_none() => Err(Error::illegal("No columns to insert")),
            None => Ok(()),
        }
    }

    fn add(&mut self, kind: Kind, family: &[u8], qualifier: &[u8], timestamp: Option<i64>, value: &[u8]) -> &mut Self {
        let cell = Cell { value, ..Cell::new(&[], family, qualifier, self.stamp(timestamp), kind) };
        if family.len() > sizes::FAMILY_BYTES {
            self.problem = Some(Error::illegal(format!("Family must be less than {}", sizes::FAMILY_BYTES)));
        } else if let Some(problem) = oversize(&self.row, &cell) {
            self.problem = Some(problem);
        } else if self.cells.bytes.len() <= sizes::MUTATION_BYTES {
            // The server adds the row, and refuses a mutation that has passed the limit.
            self.cells.push(&cell, None);
        }
        self
    }

    fn stamp(&mut self, timestamp: Option<i64>) -> i64 {
        if let Some(negative @ ..0) = timestamp {
            self.problem = Some(Error::illegal(format!("Timestamp cannot be negative. ts={negative}")));
        }
        timestamp.unwrap_or(LATEST)
    }
}

pub(crate) fn check_row(row: &[u8]) -> Result<()> {
    match row.len() {
        0 => Err(Error::illegal("Row length is 0")),
        1..=sizes::ROW_BYTES => Ok(()),
        length => Err(Error::illegal(format!("Row length {length} is > {}", sizes::ROW_BYTES))),
    }
}

pub(crate) fn oversize(row: &[u8], cell: &Cell) -> Option<Error> {
    if cell.qualifier.len() > u16::MAX.into() {
        return Some(Error::Unsupported("A qualifier of more than 65535 bytes".into()));
    }
    let bytes = HEADER + row.len() + cell.qualifier.len() + cell.value.len();
    (bytes > sizes::CELL_BYTES).then(|| Error::illegal("KeyValue size too large"))
}
