//! `HBaseStorage('info:name stats:*', '-loadKey true -gte a')`.
//!
//! The first argument lists columns, and the second holds options that become the scan. The row key is never listed: a
//! `STORE` takes it from the first field, and a `LOAD` puts it there if asked to.

use super::{Storage, typed};
use crate::check::Script;
use crate::error::{Error, Result};
use crate::schema::{Schema, Type};
use alloc::{format, vec::Vec};
use dataflow::{Cell, Mapping, Plan, Sink, Source, Table, TableSink};
use protocol::Hint;
use store::Scan;
use store::filter::{Comparator, Comparison, Filter, Operator};

#[derive(Default)]
struct Options {
    cells: Vec<Cell>,
    scan: Scan,
    loads_key: bool,
    has_timestamp: bool,
    is_binary: bool,
}

impl Options {
    fn parse(storage: &Storage) -> Result<Self> {
        let (mut options, mut delimiter) = (Self::default(), ",");
        let usage =
            "`HBaseStorage` takes columns and then options: `('info:name info:age', '-loadKey true -limit 10')`.";
        let mut words = storage.arg(1).split(' ').filter(|word| !word.is_empty()).peekable();
        while let Some(word) = words.next() {
            let (name, value) = word
                .split_once('=')
                .unwrap_or_else(|| (word, words.next_if(|next| !next.starts_with('-')).unwrap_or("")));
            let number = || value.parse::<i64>().map_err(|_| storage.refuse(usage));
            let scan = &mut options.scan;
            match name.strip_prefix('-').unwrap_or("").trim_start_matches('-') {
                "loadKey" => options.loads_key = value.is_empty() || value.eq_ignore_ascii_case("true"),
                bound @ ("gt" | "gte") => (scan.start, scan.include_start) = (key(value), bound == "gte"),
                bound @ ("lt" | "lte") => (scan.stop, scan.include_stop) = (key(value), bound == "lte"),
                "regex" => {
                    let comparator = Comparator::regex(value).map_err(|_| storage.refuse(usage))?;
                    scan.filter = Some(Filter::Row(Comparison { operator: Operator::Equal, comparator }));
                }
                "limit" => scan.limit = u64::try_from(number()?).ok(),
                "minTimestamp" => scan.time_range.start = number()?,
                "maxTimestamp" => scan.time_range.end = number()?,
                "timestamp" => scan.time_range = number()?..number()?.saturating_add(1),
                "caster" if value.ends_with("HBaseBinaryConverter") => options.is_binary = true,
                "caster" if value.ends_with("Utf8StorageConverter") => {}
                "delim" => delimiter = value,
                "includeTimestamp" => options.has_timestamp = value != "false",
                "caching" | "cacheBlocks" | "noWAL" | "ignoreWhitespace" | "maxResultsPerColumnFamily" => {}
                "caster" | "includeTombstone" => {
                    return Err(Error::unsupported(&format!("HBaseStorage's {name} {value}")));
                }
                _ => return Err(storage.refuse(usage)),
            }
        }
        for column in storage.arg(0).split(delimiter).flat_map(str::split_whitespace) {
            let (family, qualifier) = column.split_once(':').unwrap_or((column, ""));
            options.cells.push(match qualifier.strip_suffix('*') {
                None if !qualifier.is_empty() => Cell::Column(family.into(), qualifier.into()),
                prefix => Cell::Family(family.into(), prefix.unwrap_or("").into()),
            });
        }
        if options.cells.is_empty() || storage.function.args.len() > 2 {
            Err(storage.refuse(usage))
        } else {
            Ok(options)
        }
    }

    fn columns(&self, schema: &Schema) -> Vec<Mapping> {
        let mapping = |(index, cell): (usize, &Cell)| {
            let kind = match (schema.field(index).unwrap_or_default().ty, cell) {
                (Type::Map(values), Cell::Family(..)) => values.kind(),
                (_, Cell::Family(..)) => dataflow::Type::Null,
                (ty, _) => ty.kind(),
            };
            Mapping { cell: cell.clone(), kind, is_binary: self.is_binary }
        };
        self.cells.iter().enumerate().map(mapping).collect()
    }
}

fn key(text: &str) -> Vec<u8> {
    base::bytes::to_bytes_binary(text.as_bytes())
}

pub fn load(script: &mut Script, storage: &Storage, path: &str, declared: &Schema) -> Result<(Plan, Schema)> {
    let mut options = Options::parse(storage)?;
    if options.loads_key {
        options.cells.insert(0, Cell::Key);
    } else if declared.0.len() == options.cells.len() + 1 {
        script.hints.push(Hint::new(
            "`AS` has one field more than there are columns. The row key is loaded only with `'-loadKey true'` as a \
                second argument.",
        ));
    }
    let schema = declared.over(&Schema::default());
    let name = path.trim_start_matches("hbase://").into();
    let plan = Plan::scan(Source::Table(Table { name, columns: options.columns(&schema), scan: options.scan }));
    if schema.0.len() == options.cells.len() { Ok((plan, schema)) } else { typed(plan, &schema, declared, storage.at) }
}

pub fn store(script: &mut Script, storage: &Storage, path: &str, schema: &Schema) -> Result<Sink> {
    let mut options = Options::parse(storage)?;
    options.cells.splice(..0, [Cell::Key].into_iter().chain(options.has_timestamp.then_some(Cell::Timestamp)));
    let (fields, columns) = (schema.0.len(), options.cells.len() - 1);
    if !schema.is_unknown() && fields != columns + 1 {
        let hint = format!(
            "The first field is the row key, and is not in the list of columns. So {fields} fields need {} columns, \
                and the list has {columns}.",
            fields - 1
        );
        script.hints.push(Hint::new(hint));
    }
    Ok(Sink::Table(TableSink { name: path.trim_start_matches("hbase://").into(), columns: options.columns(schema) }))
}
