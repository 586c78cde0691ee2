//! Where rows go: to the console, into files, or into a table.

use crate::{Cell, Delimited, Dialect, Expr, Mapping, Result, Value, fail};
use alloc::{rc::Rc, string::String, vec::Vec};
use mapreduce::cells;
use store::Kind;

#[derive(Clone)]
pub enum Sink {
    /// Into [`crate::Outcome::rows`]. A plan that needs no shuffle is then read without a job.
    Rows,
    /// Like `Rows`, but each goes to this process's standard output as soon as it is made.
    Print(Printer),
    Files(FileSink),
    Table(TableSink),
}

/// Appends a row's text, with its line break.
pub type Printer = Rc<dyn Fn(&[Value], &mut Vec<u8>)>;

#[derive(Clone)]
pub struct FileSink {
    /// The job's output folder, which must not exist. It gets `part-m-00000` or `part-r-00000`, and `_SUCCESS`.
    pub folder: String,
    /// `None` for our binary format: a SequenceFile of rows.
    pub encoder: Option<Rc<dyn Encoder>>,
    /// The first line of each file, with its line break.
    pub header: Vec<u8>,
    /// The text of this expression names each row's file inside the folder. A `*` in it stands for the task's number
    /// in six digits. The row is then cut to `width`.
    pub file_name: Option<(Expr, usize)>,
}

pub trait Encoder {
    /// Appends the row, without a line break.
    fn encode(&self, row: &[Value], out: &mut Vec<u8>) -> Result<()>;
}

impl Delimited {
    /// Appends a field that may use the separators from `level` on.
    pub fn write(&self, value: &Value, level: usize, out: &mut Vec<u8>) {
        let separator = |level: usize| self.separators.get(level).copied().unwrap_or(level as u8 + 1);
        match value {
            Value::Null => out.extend_from_slice(&self.null),
            Value::Tuple(items) | Value::Bag(items) | Value::Map(items) if self.dialect == Dialect::Hive => {
                let is_map = matches!(value, Value::Map(_));
                for (at, item) in items.iter().enumerate() {
                    out.extend((at > 0).then(|| separator(level + usize::from(is_map && at % 2 == 1))));
                    self.write(item, level + 1 + usize::from(is_map), out);
                }
            }
            Value::Text(text) if self.escape.is_some() => {
                for byte in text.iter() {
                    out.extend(self.escape.filter(|escape| escape == byte || self.separators.contains(byte)));
                    out.push(*byte);
                }
            }
            _ => value.show(self.dialect, out),
        }
    }
}

impl Encoder for Delimited {
    fn encode(&self, row: &[Value], out: &mut Vec<u8>) -> Result<()> {
        for (at, value) in row.iter().enumerate() {
            out.extend((at > 0).then_some(self.separators[0]));
            self.write(value, 1, out);
        }
        Ok(())
    }
}

#[derive(Clone)]
pub struct TableSink {
    pub name: String,
    /// One of them is the key.
    pub columns: Vec<Mapping>,
}

impl TableSink {
    /// Replaces `out` with a `Put`. For a null, Pig writes an empty cell and Hive none. False if there is no cell.
    pub(crate) fn encode(&self, row: &[Value], dialect: Dialect, out: &mut Vec<u8>) -> Result<bool> {
        if row.len() > self.columns.len() && dialect == Dialect::Pig {
            let count = self.columns.len() - 1;
            return fail("java.lang.IndexOutOfBoundsException", alloc::format!("Index: {count}, Size: {count}"));
        }
        let (mut bytes, mut key, mut time, mut found) = (Vec::new(), None, cells::NOW, Vec::new());
        let mut write = |mapping: &Mapping, value: &Value| {
            let start = bytes.len();
            mapping.write(value, dialect, &mut bytes);
            start..bytes.len()
        };
        let is_written = |value: &Value| dialect == Dialect::Pig || !value.is_null();
        for (mapping, value) in self.columns.iter().zip(row).filter(|(_, value)| is_written(value)) {
            match &mapping.cell {
                Cell::Key => key = (!value.is_null()).then(|| write(mapping, value)),
                Cell::Timestamp => time = value.as_long().unwrap_or(time),
                Cell::Column(family, qualifier) => found.push((family, &qualifier[..], write(mapping, value))),
                Cell::Family(family, _) => {
                    let entries = value.items().chunks_exact(2).filter(|entry| is_written(&entry[1]));
                    found.extend(entries.map(|entry| (family, entry[0].as_bytes(), write(mapping, &entry[1]))));
                }
            }
        }
        let Some(key) = key else { return fail("java.io.IOException", "HBase row key cannot be NULL") };
        let cell = |(family, qualifier, place): (_, _, core::ops::Range<usize>)| {
            let mut cell = store::Cell::new(&bytes[key.clone()], Vec::as_slice(family), qualifier, time, Kind::Put);
            cell.value = &bytes[place];
            cell
        };
        let put: Vec<_> = found.into_iter().map(cell).collect();
        cells::set(out, &put);
        Ok(dialect == Dialect::Hive || !put.is_empty())
    }
}
