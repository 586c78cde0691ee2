//! How a table's rows lie in files or in HBase.
//!
//! Hive checks nothing when data is loaded. A *SerDe* cuts each line into columns when it is read, and what does
//! not fit its column's type becomes NULL. That is "schema on read".

use crate::{
    error::{Error, Result},
    functions::HIVE,
    metastore::{Column, DEFAULT_PARTITION, Table},
    pruner::Pruner,
    session::Session,
    types,
};
use alloc::{boxed::Box, format, rc::Rc, string::String, vec, vec::Vec};
use dataflow::{
    Cell, Columns, Decoder, Delimited, Encoder, Expr, Field, Files, Mapping, Operator, Plan, Row, Source, Type, Value,
    fail,
    functions::{csv_split, java},
    json,
};
use hdfs::{Client, Path, Status};
use java_text::Pattern;

pub const HADOOP: &str = "org.apache.hadoop.";
pub const HBASE_HANDLER: &str = "org.apache.hadoop.hive.hbase.HBaseStorageHandler";
pub const HBASE_SERDE: &str = "org.apache.hadoop.hive.hbase.HBaseSerDe";

/// A word for STORED AS, and the classes that it stands for, without `HADOOP`.
pub struct FileFormat {
    pub name: &'static str,
    pub serde: &'static str,
    pub input: &'static str,
    pub output: &'static str,
}

const fn file_format(name: &'static str, [serde, input, output]: [&'static str; 3]) -> FileFormat {
    FileFormat { name, serde, input, output }
}

const LAZY: &str = "hive.serde2.lazy.LazySimpleSerDe";
const TEXT: [&str; 2] = ["mapred.TextInputFormat", "hive.ql.io.HiveIgnoreKeyTextOutputFormat"];

pub const FILE_FORMATS: [FileFormat; 6] = [
    file_format("textfile", [LAZY, TEXT[0], TEXT[1]]),
    file_format("sequencefile", [LAZY, "mapred.SequenceFileInputFormat", "hive.ql.io.HiveSequenceFileOutputFormat"]),
    file_format("orc", ["hive.ql.io.orc.OrcSerde", "hive.ql.io.orc.OrcInputFormat", "hive.ql.io.orc.OrcOutputFormat"]),
    file_format(
        "parquet",
        [
            "hive.ql.io.parquet.serde.ParquetHiveSerDe",
            "hive.ql.io.parquet.MapredParquetInputFormat",
            "hive.ql.io.parquet.MapredParquetOutputFormat",
        ],
    ),
    file_format(
        "avro",
        [
            "hive.serde2.avro.AvroSerDe",
            "hive.ql.io.avro.AvroContainerInputFormat",
            "hive.ql.io.avro.AvroContainerOutputFormat",
        ],
    ),
    file_format(
        "rcfile",
        [
            "hive.serde2.columnar.LazyBinaryColumnarSerDe",
            "hive.ql.io.RCFileInputFormat",
            "hive.ql.io.RCFileOutputFormat",
        ],
    ),
];

pub fn format_of(table: &Table) -> &'static FileFormat {
    FILE_FORMATS.iter().find(|format| format.name == table.format).unwrap_or(&FILE_FORMATS[0])
}

pub fn serde_of(table: &Table) -> String {
    if table.serde.is_empty() { format!("{HADOOP}{}", format_of(table).serde) } else { table.serde.clone() }
}

/// The class without its package: several libraries have a `JsonSerDe`.
pub fn serde_name(table: &Table) -> String {
    serde_of(table).rsplit('.').next().unwrap_or("").into()
}

pub fn is_in_hbase(table: &Table) -> bool {
    table.serde == HBASE_SERDE
}

/// Such a table's files are in biglab's own format, whichever it names.
pub fn is_binary(table: &Table) -> bool {
    format_of(table).input != TEXT[0]
}

fn property<'a>(table: &'a Table, name: &str) -> Option<&'a str> {
    table.properties.get(name).or(table.serde_properties.get(name))
}

/// A delimiter is one byte: the first of its text, or the one that a number names.
fn byte(table: &Table, name: &str) -> Option<u8> {
    let text = property(table, name)?;
    text.parse::<i8>().map(|code| code as u8).ok().or(text.bytes().next())
}

pub fn delimited(table: &Table) -> Delimited {
    let field = byte(table, "field.delim").or(byte(table, "serialization.format"));
    let separators = [field, byte(table, "collection.delim"), byte(table, "mapkey.delim")];
    Delimited {
        dialect: HIVE,
        separators: (1..).zip(separators).map(|(usual, given)| given.unwrap_or(usual)).collect(),
        null: property(table, "serialization.null.format").unwrap_or("\\N").into(),
        escape: byte(table, "escape.delim"),
        types: table.columns.iter().map(Column::data_type).collect(),
    }
}

/// The SerDes other than the delimited one.
enum SerDe {
    /// Its separator, quote and escape.
    Csv([u8; 3]),
    Regex(Box<Pattern>, Vec<Type>),
    /// The row as a struct, and whether a malformed line is a row of nulls.
    Json(Type, bool),
    MultiDelimit(String, Delimited),
}

fn invalid(text: &str) -> Error {
    Error::ddl(&format!("java.lang.RuntimeException: MetaException(message:{HADOOP}hive.serde2.SerDeException {text})"))
}

type Codec = Option<(Rc<dyn Decoder>, Rc<dyn Encoder>)>;

/// `None` for a binary table.
pub fn codec(table: &Table) -> Result<Codec> {
    let (name, plain) = (serde_name(table), delimited(table));
    let serde = match name.as_str() {
        _ if is_binary(table) => return Ok(None),
        "LazySimpleSerDe" => {
            let plain = Rc::new(plain);
            return Ok(Some((plain.clone(), plain)));
        }
        "OpenCSVSerde" | "CSVSerde" => {
            let first =
                |(name, usual): (&str, u8)| property(table, name).and_then(|text| text.bytes().next()).unwrap_or(usual);
            SerDe::Csv([("separatorChar", b','), ("quoteChar", b'"'), ("escapeChar", b'"')].map(first))
        }
        "RegexSerDe" => {
            let regex = property(table, "input.regex")
                .ok_or_else(|| invalid("This table does not have serde property \"input.regex\"!"))?;
            let flag = if property(table, "input.regex.case.insensitive") == Some("true") { "(?i)" } else { "" };
            SerDe::Regex(
                Pattern::new(&format!("{flag}{regex}")).map_err(|error| invalid(error.message()))?.into(),
                plain.types,
            )
        }
        "JsonSerDe" => {
            let field = |column: &Column| {
                let key = property(table, &format!("mapping.{}", column.name)).unwrap_or(&column.name);
                Field { name: key.into(), kind: column.data_type() }
            };
            SerDe::Json(
                Type::Tuple(table.columns.iter().map(field).collect()),
                property(table, "ignore.malformed.json") == Some("true"),
            )
        }
        "MultiDelimitSerDe" => SerDe::MultiDelimit(property(table, "field.delim").unwrap_or("\x01").into(), plain),
        _ => {
            let error = Error::ddl(&format!("Cannot validate serde: {}", table.serde));
            return Err(error.hint(
                "The SerDes for text in biglab are LazySimpleSerDe, OpenCSVSerde, RegexSerDe, JsonSerDe and \
                 MultiDelimitSerDe.",
            ));
        }
    };
    let serde = Rc::new(serde);
    Ok(Some((serde.clone(), serde)))
}

impl Decoder for SerDe {
    fn decode(&self, line: &[u8], _: Columns, row: &mut Row) -> dataflow::Result<bool> {
        let text = || String::from_utf8_lossy(line);
        let malformed = |why: &str| fail("org.apache.hadoop.hive.serde2.SerDeException", why);
        match self {
            &Self::Csv([separator, quote, escape]) if !line.is_empty() => {
                row.extend(
                    csv_split(line, separator, quote, Some(if escape == b'"' { b'\\' } else { escape }))
                        .iter()
                        .map(Value::text),
                );
            }
            Self::Csv(_) => {}
            Self::Regex(pattern, types) if pattern.group_count() != types.len() => {
                return malformed("Number of matching groups doesn't match the number of columns");
            }
            Self::Regex(pattern, types) => {
                let text = text();
                let groups = java(pattern.whole_groups(&text))?.unwrap_or_default();
                row.extend(
                    groups
                        .into_iter()
                        .skip(1)
                        .zip(types)
                        .map(|(range, kind)| range.map(|range| kind.parse(text[range].as_bytes(), HIVE)).into()),
                );
            }
            Self::Json(kind, is_lenient) => match json::parse(&text()) {
                Some(object @ Value::Map(_)) => row.extend_from_slice(json::coerce(&object, kind, HIVE).items()),
                _ if *is_lenient => {}
                _ => {
                    return malformed(&format!(
                        "Each line must be one whole JSON object, and this is not: {:.60}",
                        text()
                    ));
                }
            },
            Self::MultiDelimit(mark, plain) => {
                row.extend(
                    text()
                        .split(mark.as_str())
                        .zip(&plain.types)
                        .map(|(field, kind)| plain.field(kind, field.as_bytes(), 1)),
                );
            }
        }
        Ok(true)
    }
}

impl Encoder for SerDe {
    fn encode(&self, row: &[Value], out: &mut Vec<u8>) -> dataflow::Result<()> {
        match self {
            Self::Json(kind, _) => json::write(&Value::Tuple(row.into()), kind, HIVE, out),
            Self::Regex(..) => {
                return fail(
                    "java.lang.UnsupportedOperationException",
                    "Regex SerDe doesn't support the serialize() method",
                );
            }
            Self::MultiDelimit(mark, plain) => {
                for (at, value) in row.iter().enumerate() {
                    out.extend(mark.bytes().filter(|_| at > 0));
                    plain.write(value, 1, out);
                }
            }
            &Self::Csv([separator, quote, escape]) => {
                for (at, value) in row.iter().enumerate() {
                    out.extend((at > 0).then_some(separator));
                    if !value.is_null() {
                        let escaped = value.as_bytes().iter().flat_map(|&byte| {
                            [quote, escape].contains(&byte).then_some(escape).into_iter().chain([byte])
                        });
                        out.extend([quote].into_iter().chain(escaped).chain([quote]));
                    }
                }
            }
        }
        Ok(())
    }
}

pub fn hbase_name(table: &Table) -> String {
    let own = if table.database == crate::metastore::DEFAULT { table.name.clone() } else { table.full_name() };
    property(table, "hbase.table.name").map_or(own, String::from)
}

/// Reads `hbase.columns.mapping`, such as `:key,info:name,fees:`. Without `:key`, the first column is the key.
pub fn mappings(table: &Table) -> Result<Vec<Mapping>> {
    let mapping = property(table, "hbase.columns.mapping")
        .ok_or_else(|| invalid("Error: hbase.columns.mapping missing for this HBase table."))?;
    let mut entries: Vec<&str> = mapping.split(',').map(str::trim).collect();
    if !entries.iter().any(|entry| entry.starts_with(":key")) {
        entries.insert(0, ":key");
    }
    let (columns, count) = (table.columns.len(), entries.len());
    if columns != count {
        let text = format!(
            "{HBASE_SERDE}: columns has {columns} elements while hbase.columns.mapping has {count} elements (counting \
             the key if implicit)"
        );
        return Err(
            invalid(&text).hint("The mapping needs one entry for each column of the Hive table, in the same order.")
        );
    }
    let mut mappings = Vec::new();
    for (entry, column) in entries.into_iter().zip(&table.columns) {
        let (place, storage) =
            entry.split_once('#').unwrap_or((entry, property(table, "hbase.table.default.storage.type").unwrap_or("")));
        let (cell, kind) = match (place.split_once(':'), column.data_type()) {
            (Some(("", "key")), kind) if !types::is_complex(&kind) => (Cell::Key, kind),
            (Some(("", "timestamp")), kind) => (Cell::Timestamp, kind),
            (Some((family, prefix)), Type::Map(_, item)) if prefix.is_empty() || prefix.ends_with(".*") => {
                (Cell::Family(family.into(), prefix.trim_end_matches(".*").into()), (*item).clone())
            }
            (Some((family, "")), _) => {
                return Err(invalid(&format!(
                    "hbase column family '{family}' should be mapped to Map<? extends LazyPrimitive<?, ?>,?>"
                )));
            }
            (Some(_), kind) if types::is_complex(&kind) => {
                return Err(Error::unsupported("An array, map or struct in one HBase cell or key"));
            }
            (Some((family, qualifier)), kind) => (Cell::Column(family.into(), qualifier.into()), kind),
            (None, _) => {
                return Err(invalid(
                    "Error: the HBase columns mapping contains a badly formed column family, column qualifier \
                     specification.",
                ));
            }
        };
        mappings.push(Mapping {
            cell,
            kind,
            is_binary: storage.rsplit(':').next().is_some_and(|value| value.starts_with('b')),
        });
    }
    Ok(mappings)
}

pub fn is_hidden(file: &Status) -> bool {
    file.path.name().starts_with(['.', '_'])
}

/// Refuses a file that a binary table cannot read.
pub fn check_binary(file: &Status) -> Result<()> {
    let start = file.node.blob().map(|blob| blob.part(0..blob.len().min(64)).to_vec()).unwrap_or_default();
    if start.is_empty() || String::from_utf8_lossy(&start).contains("biglab.Row") {
        return Ok(());
    }
    if ["ORC", "PAR1", "Obj\x01", "RCF", "SEQ"].iter().any(|magic| start.starts_with(magic.as_bytes())) {
        return Err(Error::unsupported(&format!(
            "Reading {}, a binary file that Hive did not write here,",
            file.path.name()
        )));
    }
    let text = "Unable to load data to destination table. Error: The file that you are trying to load does not match \
                the file format of the destination table.";
    Err(Error::semantic(text)
        .hint("A file is never converted. Load it into a text table, and INSERT from that into this one."))
}

pub fn check_folder(client: &Client, table: &Table, folder: &Path) -> Result<()> {
    let files = if is_binary(table) { client.list(folder)? } else { Vec::new() };
    files.iter().filter(|file| !is_hidden(file)).try_for_each(check_binary)
}

/// The table's columns, then for files each row's path, and then the partition columns.
pub fn scan(session: &Session, table: &Table) -> Result<Plan> {
    if is_in_hbase(table) {
        let source =
            dataflow::Table { name: hbase_name(table), scan: store::Scan::default(), columns: mappings(table)? };
        return Ok(Plan::scan(Source::Table(source)).named(&table.name));
    }
    if property(table, "skip.footer.line.count").is_some_and(|count| count != "0") {
        return Err(Error::unsupported("skip.footer.line.count"));
    }
    let (client, width) = (session.client(), table.columns.len());
    let mut files = Files::new(Vec::new(), codec(table)?.map(|codec| codec.0), Some(width));
    files.header_lines =
        property(table, "skip.header.line.count").and_then(|count| count.trim().parse().ok()).unwrap_or(0);
    files.adds_path = true;
    let (folder, all) = (Path::new(&table.location), width + 1 + table.partition_columns.len());
    let is_there = client.exists(&folder)?;
    if table.partitions.count() > 0 {
        files.constants.push(vec![Value::Null; table.partition_columns.len()]);
        files.partitions = Some(Rc::new(Pruner { table: table.clone(), client }));
    } else if is_there && table.partition_columns.is_empty() {
        check_folder(&client, table, &folder)?;
        files.paths.push(table.location.clone());
    } else {
        return Ok(Plan::values(vec![vec![Value::Null; all]]).then(Operator::Limit { offset: 0, count: 0 }));
    }
    let plan = Plan::scan(Source::Files(files)).named(&table.name);
    // A column's type may have been altered since its values were written.
    let cast = |at: usize| {
        table.columns.get(at).map_or(Expr::Column(at), |column| Expr::Column(at).cast(column.data_type(), HIVE))
    };
    Ok(if is_binary(table) { plan.project((0..all).map(cast).collect()) } else { plan })
}

pub fn partition_value(text: &str, kind: &Type) -> Value {
    if text == DEFAULT_PARTITION && !types::is_text(kind) { Value::Null } else { kind.parse(text.as_bytes(), HIVE) }
}
