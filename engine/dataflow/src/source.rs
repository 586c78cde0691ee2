//! Where rows come from: lines of files, or the cells of a table.

use crate::{Dialect, Result, Row, Type, Value, wire};
use alloc::{rc::Rc, string::String, vec::Vec};
use core::ops::BitOr;

/// A set of columns. The last of its bits stands for every column from there on.
#[derive(Clone, Copy, PartialEq)]
pub struct Columns(u128);

impl Columns {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u128::MAX);

    pub fn one(column: usize) -> Self {
        Self(1 << column.min(127))
    }

    #[inline]
    pub fn has(self, column: usize) -> bool {
        // Wasm has no instruction that shifts 128 bits.
        let half = if column < 64 { self.0 } else { self.0 >> 64 } as u64;
        half >> (column.min(127) % 64) & 1 == 1
    }

    /// Whether it has this column or a later one.
    pub(crate) fn reaches(self, column: usize) -> bool {
        128 - self.0.leading_zeros() as usize > column.min(127)
    }

    /// Those before `column`, and the others numbered from there.
    pub(crate) fn split(self, column: usize) -> [Self; 2] {
        match column {
            ..127 => [Self(self.0 & ((1 << column) - 1)), Self((self.0 as i128 >> column) as u128)],
            _ => [self, Self::ALL],
        }
    }
}

impl BitOr for Columns {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone)]
pub enum Source {
    Files(Files),
    Table(Table),
}

#[derive(Clone)]
pub struct Files {
    /// Files, folders or globs, on the session's default file system.
    pub paths: Vec<String>,
    /// `None` for the binary files that a [`crate::FileSink`] without an encoder writes.
    pub decoder: Option<Rc<dyn Decoder>>,
    /// Rows are cut or padded to this.
    pub width: Option<usize>,
    /// The lines to skip at the start of each file.
    pub header_lines: u64,
    /// Whether the file's URI follows each row.
    pub adds_path: bool,
    /// What follows after that: for each of `paths`, the values of its partition. Empty if there are no partitions.
    pub constants: Vec<Row>,
    /// Gives `paths` and `constants`, once the optimiser knows which partitions are wanted. Until then, and behind
    /// theirs, `constants` has one row that tells their width.
    pub partitions: Option<Rc<dyn Partitions>>,
}

pub trait Partitions {
    /// The folder and the values of each partition that `is_wanted`. That is none whose values differ from `known`.
    fn list(&self, known: &[Option<&Value>], is_wanted: &dyn Fn(&[Value]) -> bool) -> Result<Vec<(String, Row)>>;
}

/// Turns a line into a row.
pub trait Decoder {
    /// Fills the empty `row`, in which a column that is not `needed` may be null. False if the line gives no row.
    fn decode(&self, line: &[u8], needed: Columns, row: &mut Row) -> Result<bool>;

    /// Whether the record goes on in the next line, as it does inside CSV's quotes.
    fn continues(&self, _line: &[u8]) -> bool {
        false
    }
}

/// PigStorage, and Hive's delimited text.
pub struct Delimited {
    pub dialect: Dialect,
    /// Between fields; and in Hive between the items of a collection, a key and its value, and so on inwards.
    pub separators: Vec<u8>,
    /// What stands for null.
    pub null: Vec<u8>,
    pub escape: Option<u8>,
    /// Without types every field is bytes.
    pub types: Vec<Type>,
}

impl Delimited {
    /// Reads a field that holds separators from `level` on.
    pub fn field(&self, kind: &Type, bytes: &[u8], level: usize) -> Value {
        let separator = |level: usize| self.separators.get(level).copied().unwrap_or(level as u8 + 1);
        let parts = || bytes.split(move |byte| *byte == separator(level)).filter(|_| !bytes.is_empty());
        match kind {
            _ if bytes.len() == self.null.len() && *bytes == self.null => Value::Null,
            _ if self.dialect == Dialect::Pig => kind.parse(bytes, Dialect::Pig),
            Type::Bag(item) => Value::bag(parts().map(|part| self.field(item, part, level + 1)).collect()),
            Type::Tuple(fields) => {
                let mut parts = bytes.split(|byte| *byte == separator(level));
                let next =
                    |field: &crate::Field| parts.next().map(|part| self.field(&field.kind, part, level + 1)).into();
                Value::tuple(fields.iter().map(next).collect())
            }
            Type::Map(key, item) => {
                let mut entries = Vec::new();
                for part in parts() {
                    let mut halves = part.splitn(2, |byte| *byte == separator(level + 1));
                    let mut half = |kind| Value::from(halves.next().map(|half| self.field(kind, half, level + 2)));
                    let entry = [half(key), half(item)];
                    if !entry[0].is_null() && !entries.iter().step_by(2).any(|key| *key == entry[0]) {
                        entries.extend(entry);
                    }
                }
                Value::Map(entries.into())
            }
            _ => kind.parse(bytes, Dialect::Hive),
        }
    }

    /// The next field without its escapes, and how much of the line it took.
    fn unescape(&self, line: &[u8]) -> (Vec<u8>, usize) {
        let (mut field, mut at) = (Vec::new(), 0);
        while at < line.len() && line[at] != self.separators[0] {
            let is_null = at == 0 && line.split(|byte| *byte == self.separators[0]).next() == Some(&self.null);
            at += usize::from(Some(line[at]) == self.escape && at + 1 < line.len() && !is_null);
            field.push(line[at]);
            at += 1;
        }
        (field, at)
    }
}

impl Decoder for Delimited {
    fn decode(&self, mut line: &[u8], needed: Columns, row: &mut Row) -> Result<bool> {
        while self.types.is_empty() || row.len() < self.types.len() && needed.reaches(row.len()) {
            let kind = self.types.get(row.len()).unwrap_or(&Type::Bytes);
            let end = if self.escape.is_some() {
                let (field, end) = self.unescape(line);
                row.push(self.field(kind, &field, 1));
                end
            } else {
                let end = line.iter().position(|byte| *byte == self.separators[0]).unwrap_or(line.len());
                row.push(if needed.has(row.len()) { self.field(kind, &line[..end], 1) } else { Value::Null });
                end
            };
            let Some(rest) = line.get(end + 1..) else { break };
            line = rest;
        }
        Ok(true)
    }
}

impl Source {
    pub(crate) fn width(&self) -> Option<usize> {
        match self {
            Self::Files(files) => {
                Some(files.width? + usize::from(files.adds_path) + files.constants.first().map_or(0, Vec::len))
            }
            Self::Table(table) => Some(table.columns.len()),
        }
    }
}

impl Files {
    pub fn new(paths: Vec<String>, decoder: Option<Rc<dyn Decoder>>, width: Option<usize>) -> Self {
        Self { paths, decoder, width, header_lines: 0, adds_path: false, constants: Vec::new(), partitions: None }
    }

    /// What follows each row of a file, which was found under the path of this `index`.
    pub(crate) fn suffix(&self, path: &str, index: usize) -> Row {
        let constants = self.constants.get(index).into_iter().flatten().cloned();
        self.adds_path.then(|| path.into()).into_iter().chain(constants).collect()
    }

    pub(crate) fn decode(&self, record: &[u8], suffix: &[Value], needed: Columns, row: &mut Row) -> Result<bool> {
        let is_row = match &self.decoder {
            Some(decoder) => decoder.decode(record, needed, row)?,
            None => wire::read_row(&mut &*record, row).map(|()| true)?,
        };
        row.resize_with(self.width.unwrap_or(row.len()), Value::default);
        row.extend_from_slice(suffix);
        Ok(is_row)
    }
}

#[derive(Clone)]
pub struct Table {
    pub name: String,
    /// The range, filter and versions that the script asked for. Its columns are set from `columns`.
    pub scan: store::Scan,
    pub columns: Vec<Mapping>,
}

/// How one column of a relation lies in a table.
#[derive(Clone)]
pub struct Mapping {
    pub cell: Cell,
    /// For a family, that of its values.
    pub kind: Type,
    /// Numbers are as `Bytes.toBytes` writes them, and not text.
    pub is_binary: bool,
}

#[derive(Clone, PartialEq)]
pub enum Cell {
    Key,
    /// A family and a qualifier.
    Column(Vec<u8>, Vec<u8>),
    /// A map of the family's qualifiers that have this prefix.
    Family(Vec<u8>, Vec<u8>),
    /// That of the row's newest cell.
    Timestamp,
}

impl Mapping {
    fn read(&self, bytes: &[u8], dialect: Dialect) -> Value {
        match self.kind {
            Type::Boolean if self.is_binary => bytes.first().map(|byte| *byte != 0).into(),
            Type::Byte if self.is_binary => bytes.first().map(|byte| i32::from(*byte as i8)).into(),
            Type::Short if self.is_binary => bytes.first_chunk().map(|b| i32::from(i16::from_be_bytes(*b))).into(),
            Type::Int if self.is_binary => bytes.first_chunk().copied().map(i32::from_be_bytes).into(),
            Type::Long if self.is_binary => bytes.first_chunk().copied().map(i64::from_be_bytes).into(),
            Type::Float if self.is_binary => bytes.first_chunk().copied().map(f32::from_be_bytes).into(),
            Type::Double if self.is_binary => bytes.first_chunk().copied().map(f64::from_be_bytes).into(),
            _ => self.kind.parse(bytes, dialect),
        }
    }

    pub(crate) fn write(&self, value: &Value, dialect: Dialect, out: &mut Vec<u8>) {
        match (value, &self.kind) {
            _ if !self.is_binary => value.show(dialect, out),
            (Value::Boolean(truth), _) => out.push(if *truth { 0xFF } else { 0 }),
            (Value::Int(number), Type::Byte) => out.push(*number as u8),
            (Value::Int(number), Type::Short) => out.extend((*number as i16).to_be_bytes()),
            (Value::Int(number), _) => out.extend(number.to_be_bytes()),
            (Value::Long(number), _) => out.extend(number.to_be_bytes()),
            (Value::Float(number), _) => out.extend(number.to_be_bytes()),
            (Value::Double(number), _) => out.extend(number.to_be_bytes()),
            _ => value.show(dialect, out),
        }
    }
}

impl Table {
    /// False if Pig's column prefixes leave the row no cell.
    pub(crate) fn decode(&self, cells: &[store::Cell], dialect: Dialect, row: &mut Row) -> bool {
        let (mut families, mut previous, mut has_column) = (Vec::new(), None, false);
        row.resize_with(self.columns.len(), Value::default);
        for cell in cells {
            // Older versions follow the newest.
            if previous.replace((cell.family, cell.qualifier)) == Some((cell.family, cell.qualifier)) {
                continue;
            }
            for (at, (mapping, value)) in self.columns.iter().zip(row.iter_mut()).enumerate() {
                match &mapping.cell {
                    Cell::Key if value.is_null() => *value = mapping.read(cell.row, dialect),
                    Cell::Column(family, qualifier) if qualifier == cell.qualifier && family == cell.family => {
                        (*value, has_column) = (mapping.read(cell.value, dialect), true);
                    }
                    Cell::Family(family, prefix) if family == cell.family && cell.qualifier.starts_with(prefix) => {
                        families.push((at, [Value::text(cell.qualifier), mapping.read(cell.value, dialect)]));
                    }
                    Cell::Timestamp if value.as_long() < Some(cell.timestamp) => {
                        *value = mapping.kind.cast(&cell.timestamp.into(), dialect);
                    }
                    _ => {}
                }
            }
        }
        for (at, _) in self.columns.iter().enumerate().filter(|(_, mapping)| matches!(mapping.cell, Cell::Family(..))) {
            let entries: Vec<Value> =
                families.iter().filter(|entry| entry.0 == at).flat_map(|entry| entry.1.clone()).collect();
            row[at] =
                if dialect == Dialect::Pig { crate::functions::hash_map(entries) } else { Value::Map(entries.into()) };
        }
        has_column || !families.is_empty() || dialect == Dialect::Hive
    }
}
