//! The functions that follow `USING`: how a `LOAD` reads and a `STORE` writes.

mod formats;
mod hbase;
mod saved;

use crate::check::{Script, Typed};
use crate::error::{Error, Position, Result};
use crate::functions;
use crate::schema::{Field, Schema, Type};
use crate::syntax::{self, Function, Name};
use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use dataflow::{
    Decoder, Delimited, Dialect::Pig, Expr, FileSink, Files, Item, Op, Operator, Plan, Sink, Source, Value,
};
use formats::{Csv, Json};
use hdfs::Path;
use protocol::Hint;

pub const CLASSES: [&str; 9] = [
    "PigStorage",
    "TextLoader",
    "JsonLoader",
    "JsonStorage",
    "BinStorage",
    "org.apache.pig.backend.hadoop.hbase.HBaseStorage",
    "org.apache.pig.piggybank.storage.CSVLoader",
    "org.apache.pig.piggybank.storage.CSVExcelStorage",
    "org.apache.pig.piggybank.storage.MultiStorage",
];

pub struct Target {
    pub sink: Sink,
    /// As the script gave it, and where.
    pub path: Name,
    /// Files to put beside the output, by name.
    pub extras: Vec<(&'static str, String)>,
    pub overwrites: bool,
}

/// A storage function with its arguments.
struct Storage {
    class: &'static str,
    function: Function,
    at: Position,
}

impl Storage {
    fn new(script: &Script, function: Option<Function>, at: Position) -> Result<Self> {
        let default = || Function { name: Name { text: CLASSES[0].into(), at }, args: Vec::new() };
        let function = functions::defined(script, function.unwrap_or_else(default));
        let name = function.name.text.trim_start_matches("org.apache.pig.builtin.");
        let short = |class: &'static str| class.rsplit('.').next().unwrap_or_default();
        if let Some(class) = CLASSES.into_iter().find(|class| *class == name) {
            return Ok(Self { class: short(class), function, at });
        }
        let mut error = functions::unresolved(name, &mut CLASSES.into_iter().map(short));
        if let Some(class) = CLASSES.into_iter().find(|class| name.ends_with(short(class))) {
            error.0.hint = Some(Hint::new(format!("Its whole name is `{class}`.")));
        } else if script.udfs.has_jars()
            && error.0.code == 1070
            && name.contains('.')
            && !name.starts_with("org.apache")
        {
            return Err(Error::unsupported("A load or store function of your own"));
        }
        Err(error)
    }

    fn arg(&self, index: usize) -> &str {
        self.function.args.get(index).map_or("", String::as_str)
    }

    fn has(&self, option: &str) -> bool {
        self.function
            .args
            .iter()
            .skip(1)
            .flat_map(|options| options.split(' '))
            .any(|word| word.eq_ignore_ascii_case(option))
    }

    fn refuse(&self, hint: &str) -> Error {
        let Function { name, args } = &self.function;
        let cause = format!("could not instantiate '{}' with arguments '[{}]'", name.text, args.join(", "));
        Error::invalid(self.at, &format!("java.lang.RuntimeException: {cause}")).hint(hint)
    }

    fn delimiter(&self, index: usize, default: u8) -> Result<u8> {
        let text =
            self.function.args.get(index).map(|text| if text.len() > 2 { text.trim_matches('\'') } else { text });
        let delimiter = match text.map(str::as_bytes) {
            None => Some(default),
            Some([byte]) => Some(*byte),
            Some(b"\\t") => Some(b'\t'),
            Some([b'\\', b'x', ..]) => u8::from_str_radix(&self.arg(index)[2..], 16).ok(),
            Some([b'\\', b'u', ..]) => self.arg(index)[2..].parse().ok(),
            _ => None,
        };
        delimiter.ok_or_else(|| {
            self.refuse("A delimiter is one character. For a longer one, load whole lines and use `STRSPLIT`.")
        })
    }

    fn misused(&self, verb: &str) -> Error {
        Error::invalid(self.at, &format!("{} cannot be used to {verb}", self.function.name.text))
            .hint("`JsonLoader`, `TextLoader` and `CSVLoader` only load. `JsonStorage` and `MultiStorage` only store.")
    }
}

pub fn delimited(separator: u8, null: &str, fields: &[Field]) -> Rc<Delimited> {
    let types = fields.iter().map(|field| field.ty.kind()).collect();
    Rc::new(Delimited { dialect: Pig, separators: vec![separator], null: null.into(), escape: None, types })
}

/// Gives rows whose schema is `actual` the names and types that `AS` has declared.
pub fn typed(plan: Plan, actual: &Schema, declared: &Schema, at: Position) -> Result<(Plan, Schema)> {
    if declared.is_unknown() {
        return Ok((plan, actual.clone()));
    }
    let (schema, mut columns) = (declared.over(actual), Vec::new());
    for (index, field) in schema.0.iter().enumerate() {
        let from = Typed::new(Expr::Column(index), actual.field(index).unwrap_or_default().ty);
        columns.push(if field.ty == Type::Bytes { from.expr } else { from.cast(&field.ty, at)?.expr });
    }
    Ok((plan.project(columns), schema))
}

pub fn load(
    script: &mut Script,
    path: &str,
    function: Option<Function>,
    declared: &Schema,
    at: Position,
) -> Result<(Plan, Schema)> {
    let storage = Storage::new(script, function, at)?;
    if storage.class == "HBaseStorage" {
        return hbase::load(script, &storage, path, declared);
    }
    refuse_table(path, at)?;
    let mut depth = 0;
    let is_between = |c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth == 0
    };
    let paths: Vec<String> = path.split(is_between).map(|path| script.locate(path.trim())).collect();
    let mut actual = Schema::default();
    if matches!(storage.class, "PigStorage" | "JsonLoader") && !storage.has("-noschema") {
        actual = saved::read(script, &paths[0]).unwrap_or_default();
    }
    let mut files = Files::new(paths, None, None);
    let decoder: Rc<dyn Decoder> = match storage.class {
        "PigStorage" => {
            let schema = if declared.is_unknown() { actual } else { declared.over(&actual) };
            return pig_storage(script, &storage, files, schema);
        }
        "TextLoader" => delimited(b'\n', "\n", &[]),
        "BinStorage" => return typed(Plan::scan(Source::Files(files)), &actual, declared, at),
        "JsonLoader" => {
            if !storage.function.args.is_empty() {
                let schema = syntax::parse_schema(storage.arg(0))
                    .map_err(|_| storage.refuse("It takes a schema, as in `'id:int, name:chararray'`."))?;
                actual = schema.unwrapped().over(&Schema::default());
            } else if actual.is_unknown() {
                return Err(Error::new(1131, format!("Could not find schema file for {path}")).hint(
                    "`JsonLoader` needs the fields in the order in which each line has them: `JsonLoader('id:int, \
                        name:chararray')`.",
                ));
            }
            files.width = Some(actual.0.len());
            Rc::new(Json(Type::Tuple(actual.clone()).kind()))
        }
        "CSVLoader" | "CSVExcelStorage" => {
            files.header_lines = storage.has("SKIP_INPUT_HEADER").into();
            Rc::new(Csv {
                delimiter: storage.delimiter(0, b',')?,
                is_multiline: storage.has("YES_MULTILINE"),
                is_windows: false,
            })
        }
        _ => return Err(storage.misused("load")),
    };
    files.decoder = Some(decoder);
    typed(Plan::scan(Source::Files(files)), &actual, declared, at)
}

fn pig_storage(script: &mut Script, storage: &Storage, mut files: Files, schema: Schema) -> Result<(Plan, Schema)> {
    let (delimiter, tags_name) = (storage.delimiter(0, b'\t')?, storage.has("-tagFile") || storage.has("-tagsource"));
    files.adds_path = tags_name || storage.has("-tagPath");
    let fields = schema.0.get(usize::from(files.adds_path)..).unwrap_or_default();
    if fields.len() > 1 {
        script.hints.extend(other_delimiter(script, &files.paths[0], delimiter));
    }
    files.width = (!schema.is_unknown()).then_some(fields.len());
    files.decoder = Some(delimited(delimiter, "", fields));
    let (adds_path, plan) = (files.adds_path, Plan::scan(Source::Files(files)));
    if !adds_path {
        return Ok((plan, schema));
    }
    let tag_first = move |row: &[Value]| {
        let mut row = row[0].items().to_vec();
        let path = row.pop().unwrap_or_default();
        row.insert(0, if tags_name { Value::text(fs::path::split(&path.as_str()).1) } else { path });
        Ok(Value::tuple(row))
    };
    let of = Op::Call(dataflow::Function::new("tag", true, Rc::new(tag_first))).of(Expr::Rest(0));
    let width = (!schema.is_unknown()).then_some(schema.0.len());
    Ok((plan.then(Operator::Project(vec![Item::Flatten { of, width }])), schema))
}

/// A hint, if the start of the file has no such delimiter and its first line has another.
fn other_delimiter(script: &Script, path: &str, delimiter: u8) -> Option<Hint> {
    let client = script.files.as_ref()?;
    let found = client.glob(&Path::new(path)).ok()?.pop()?;
    let file = client.list(&found.path).ok()?.into_iter().rfind(|file| file.size() > 0)?;
    let start = client.read(&file.path).ok()?.part(0..file.size().min(2000)).to_vec();
    let line =
        start.split(|byte| *byte == b'\n').next().filter(|line| !line.contains(&0) && !start.contains(&delimiter))?;
    let other = *b"\t,|; ".iter().find(|other| line.contains(other))?;
    let [asked, found] = [delimiter, other].map(|byte| byte.escape_ascii());
    Some(Hint::new(format!(
        "`{path}` has no `{asked}` between its fields, so each whole line will land in the first field. Load it with \
         `USING PigStorage('{found}')`."
    )))
}

fn refuse_table(path: &str, at: Position) -> Result<()> {
    match path.starts_with("hbase://") {
        true => Err(Error::invalid(at, "No FileSystem for scheme \"hbase\"")
            .hint(format!("A table needs `USING {}('family:column …')`.", CLASSES[5]))),
        false => Ok(()),
    }
}

pub fn store(script: &mut Script, schema: &Schema, path: &Name, function: Option<Function>) -> Result<Target> {
    let storage = Storage::new(script, function, path.at)?;
    let target = |sink, extras| Target {
        sink,
        path: path.clone(),
        extras,
        overwrites: storage.has("-overwrite") && !storage.has("false"),
    };
    if storage.class == "HBaseStorage" {
        return Ok(target(hbase::store(script, &storage, &path.text, schema)?, Vec::new()));
    }
    refuse_table(&path.text, path.at)?;
    let mut files = FileSink { folder: script.locate(&path.text), encoder: None, header: Vec::new(), file_name: None };
    let mut extras = Vec::new();
    match storage.class {
        "PigStorage" => {
            let delimiter = storage.delimiter(0, b'\t')?;
            files.encoder = Some(delimited(delimiter, "", &[]));
            if storage.has("-schema") {
                extras = saved::files(schema, delimiter);
            }
        }
        "JsonStorage" if schema.is_unknown() => {
            return Err(Error::new(2244, "Could not find schema in UDF context")
                .hint("`JsonStorage` needs a relation with a schema."));
        }
        "JsonStorage" => {
            let named = |(index, field): (usize, &Field)| {
                if field.name.is_empty() {
                    Field::new(&format!("val_{index}"), field.ty.clone())
                } else {
                    field.clone()
                }
            };
            let fields: Vec<Field> = schema.0.iter().enumerate().map(named).collect();
            files.encoder = Some(Rc::new(Json(Type::Tuple(fields.into()).kind())));
            extras = saved::files(schema, b'\t');
        }
        "CSVExcelStorage" => {
            let csv = Csv {
                delimiter: storage.delimiter(0, b',')?,
                is_multiline: storage.has("YES_MULTILINE"),
                is_windows: storage.has("WINDOWS"),
            };
            if storage.has("WRITE_OUTPUT_HEADER") {
                csv.write(
                    &schema.0.iter().map(|field| Value::text(&*field.name)).collect::<Vec<_>>(),
                    &mut files.header,
                );
                files.header.push(b'\n');
            }
            files.encoder = Some(Rc::new(csv));
        }
        "MultiStorage" => {
            let column = storage.arg(1).parse().ok().filter(|_| matches!(storage.arg(2), "" | "none"));
            let column =
                column.ok_or_else(|| Error::unsupported("MultiStorage with compression, or with several keys"))?;
            let name = |key: &[Value]| {
                let key = if key[0].is_null() { "null".into() } else { key[0].shown(Pig).replace('/', "-") };
                Ok(format!("{key}/{key}-0,000").into())
            };
            files.file_name =
                Some((Op::Call(dataflow::Function::lenient("file", name)).of(Expr::Column(column)), usize::MAX));
            files.encoder = Some(delimited(storage.delimiter(3, b'\t')?, "", &[]));
        }
        "BinStorage" => {}
        _ => return Err(storage.misused("store")),
    }
    Ok(target(Sink::Files(files), extras))
}
