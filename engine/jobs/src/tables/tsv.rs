//! ImportTsv: each line becomes a row.
//!
//! It cuts a line at every separator byte and gives the pieces to the listed columns in turn. It knows no header and no
//! quotes. A line that does not fit is counted as bad and skipped, and the job succeeds even if every line is bad.

use super::{Need, advice, bulk, connect, refuse, table_not_found};
use crate::driver::{Driver, illegal, number};
use alloc::{
    format,
    rc::Rc,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::{cell::RefCell, ops::Range};
use mapreduce::{Exception, Format, Input, Job, Output, Result, Task, Type, cells, step, writable};
use store::{Cell, Kind, Schema};

pub const COLUMNS: &str = "importtsv.columns";
pub const SEPARATOR: &str = "importtsv.separator";
pub const BULK_OUTPUT: &str = "importtsv.bulk.output";
const DRY_RUN: &str = "importtsv.dry.run";
const TIMESTAMP: &str = "importtsv.timestamp";
const SKIP_BAD: &str = "importtsv.skip.bad.lines";
const LOG_BAD: &str = "importtsv.log.bad.lines";
const SKIP_EMPTY: &str = "importtsv.skip.empty.columns";
const MAPPER: &str = "importtsv.mapper.class";
const NO_STRICT: &str = "no.strict";
const PROPERTIES: [&str; 11] = [
    COLUMNS,
    SEPARATOR,
    BULK_OUTPUT,
    DRY_RUN,
    TIMESTAMP,
    SKIP_BAD,
    LOG_BAD,
    SKIP_EMPTY,
    MAPPER,
    NO_STRICT,
    bulk::CREATE_TABLE,
];

const USAGE: &str = "\
Usage: importtsv -Dimporttsv.columns=a,b,c <tablename> <inputdir>
Loads each line of the input as a row. The list names the fields of a line in turn: HBASE_ROW_KEY once, and
family:qualifier for each cell. HBASE_TS_KEY is a field that holds the row's timestamp.
  -Dimporttsv.separator=,              One byte. It is a tab unless you say so.
  -Dimporttsv.timestamp=MILLIS         The timestamp of all cells.
  -Dimporttsv.skip.bad.lines=false     Fails at the first line that does not fit.
  -Dimporttsv.log.bad.lines=true       Prints such lines.
  -Dimporttsv.skip.empty.columns=true  Writes no cell for an empty field.
  -Dimporttsv.dry.run=true             Writes nothing.
  -Dimporttsv.bulk.output=FOLDER       Writes HFiles for completebulkload. With this:
  -Dcreate.table=no                      does not create a missing table;
  -Dno.strict=true                       does not check the families.";

/// The fields that are not cells, and what a line that ends before one is told.
pub const SPECIAL: [(&str, &str); 5] = [
    ("HBASE_ROW_KEY", "No row key"),
    ("HBASE_TS_KEY", "No timestamp"),
    ("HBASE_ATTRIBUTES_KEY", "No attributes specified"),
    ("HBASE_CELL_VISIBILITY", "No cell visibility specified"),
    ("HBASE_CELL_TTL", "No cell TTL specified"),
];

pub struct Parser {
    pub separator: String,
    pub names: Vec<String>,
    /// For each field that is a cell: its place in the line, its family and its qualifier.
    pub columns: Vec<(usize, String, String)>,
    /// The place of each of [`SPECIAL`].
    special: [Option<usize>; 5],
    timestamp: i64,
    skips_bad: bool,
    logs_bad: bool,
    skips_empty: bool,
    is_direct: bool,
    /// The first bad line, and why it is.
    pub first_bad: RefCell<Option<(String, String)>>,
}

pub async fn import_tsv(driver: &mut Driver) -> Result<u8> {
    driver.read_options(&PROPERTIES);
    let list = driver.config.text(COLUMNS).unwrap_or_default();
    let count = |name| list.split(',').filter(|column| *column == name).count();
    let [keys, stamps, attributes] = [0, 1, 2].map(|at| count(SPECIAL[at].0));
    let problem = match () {
        _ if driver.args.len() < 2 => &format!("Wrong number of arguments: {}", driver.args.len()),
        _ if list.is_empty() => "No columns specified. Please specify with -Dimporttsv.columns=...",
        _ if keys != 1 => "Must specify exactly one column as HBASE_ROW_KEY",
        _ if stamps > 1 => "Must specify at most one column as HBASE_TS_KEY",
        _ if attributes > 1 => "Must specify at most one column as HBASE_ATTRIBUTES_KEY",
        _ if list.split(',').filter(|column| !column.is_empty()).count() == keys + stamps + attributes => {
            "One or more columns in addition to the row key and timestamp(optional) are required"
        }
        _ => return load(driver, &list).await,
    };
    refuse(driver, problem, USAGE);
    advice::column_list(driver, &list);
    Ok(255)
}

async fn load(driver: &Driver, list: &str) -> Result<u8> {
    let (table, input) = (store::table_name(&driver.args[0])?, &driver.args[1]);
    if let Some(class) = driver.config.text(MAPPER).filter(|class| !class.contains("mapreduce.TsvImporter")) {
        return Err(Exception::unsupported(&format!("The mapper {class}")));
    }
    let (folder, is_dry) = (driver.config.text(BULK_OUTPUT), driver.is_set(DRY_RUN, false));
    let parser = Rc::new(Parser::new(driver, list, folder.is_none() && !is_dry)?);
    let mut job = Job::new(&format!("importtsv_{table}"), &driver.config);
    job.inputs.push(Input::Files(vec![input.clone()], Format::Text));
    let shared = parser.clone();
    job.mapper = step(async move |task| shared.map(task).await);
    (job.reducers, job.output_types) = (0, [Type::ImmutableBytes, Type::Put]);

    connect(driver, Need::Write)?;
    let families = parser.families();
    let is_new = !driver.hbase.table_exists(table)?;
    if is_new {
        let mut message = format!("Table '{table}' does not exist.");
        if folder.is_some() {
            driver.log(&format!("WARN mapreduce.ImportTsv: {message}"));
            message = format!("Table '{table}' does not exist and 'create.table' is set to no.");
        }
        if folder.is_none() || !bulk::may_create(driver) {
            driver.log(&format!("ERROR mapreduce.ImportTsv: {message}"));
            advice::missing_table(driver, table, &families);
            return Err(table_not_found(&message));
        }
        let names = families.join(", ");
        driver.log(&format!(
            "WARN mapreduce.ImportTsv: Creating table '{table}' with '[{names}]' columns and default descriptors."
        ));
        driver.hbase.create_table(Schema::new(table, &families), &[])?;
    }
    let schema = driver.hbase.schema(table)?;
    let unknown: Vec<&str> = families.into_iter().filter(|family| schema.family(family).is_none()).collect();
    if folder.is_some() && !unknown.is_empty() && !driver.is_set(NO_STRICT, false) {
        let known: Vec<&str> = schema.families.iter().map(|family| &*family.name).collect();
        let problem = format!(
            "Column Families [{}] specified in {COLUMNS} does not match with any of the table {table} column families \
             [{}].\nTo disable column family check, use -Dno.strict=true.",
            unknown.join(", "),
            known.join(", ")
        );
        refuse(driver, &problem, USAGE);
        advice::unknown_family(driver, &parser, &schema);
        return Ok(255);
    }
    match &folder {
        Some(folder) => {
            bulk::write_files(driver, &mut job, table, Some(folder).filter(|_| !is_dry))?;
            job.combiner = Some(step(bulk::combine));
        }
        None if is_dry => {}
        None => job.output = Output::Table(table.into()),
    }

    let was_empty = parser.is_direct && advice::is_empty(driver, table);
    let report = driver.run(&job).await;
    if is_new && is_dry {
        driver.hbase.disable_table(table)?;
        driver.hbase.drop_table(table)?;
        driver.log(&format!("INFO mapreduce.ImportTsv: Dry run: Deleted table '{table}'."));
    }
    let report = report?;
    advice::unknown_family(driver, &parser, &schema);
    advice::load(driver, &parser, &report, was_empty);
    advice::unknown_property(driver, &PROPERTIES);
    if let Some(folder) = folder.filter(|_| report.succeeded && !is_dry) {
        bulk::remind(driver, &folder, table);
    }
    Ok((!report.succeeded).into())
}

impl Parser {
    fn new(driver: &Driver, list: &str, is_direct: bool) -> Result<Self> {
        let names: Vec<String> = list.split(',').map(|name| name.trim().into()).collect();
        let cells = names.iter().enumerate().filter(|(_, name)| SPECIAL.iter().all(|special| special.0 != *name));
        let column = |(at, name): (usize, &String)| {
            let (family, qualifier) = name.split_once(':').unwrap_or((name, ""));
            (at, family.into(), qualifier.into())
        };
        let now = driver.process.system.clock.now() as i64;
        Ok(Self {
            separator: driver.config.text(SEPARATOR).filter(|typed| !typed.is_empty()).unwrap_or("\t".into()),
            columns: cells.map(column).collect(),
            special: SPECIAL.map(|special| names.iter().rposition(|name| name == special.0)),
            names,
            timestamp: driver.config.text(TIMESTAMP).map_or(Ok(now), |typed| number(typed.trim()))?,
            skips_bad: driver.is_set(SKIP_BAD, true),
            logs_bad: driver.is_set(LOG_BAD, false),
            skips_empty: driver.is_set(SKIP_EMPTY, false),
            is_direct,
            first_bad: RefCell::default(),
        })
    }

    fn families(&self) -> Vec<&str> {
        let mut families: Vec<&str> = self.columns.iter().map(|column| &*column.1).collect();
        base::sort(&mut families);
        families.dedup();
        families
    }

    async fn map(&self, task: &mut Task) -> Result<()> {
        let &[separator] = self.separator.as_bytes() else {
            return Err(illegal("TsvParser only supports single-byte separators"));
        };
        let (mut fields, mut key, mut put, mut log, mut bad) = (Vec::new(), Vec::new(), Vec::new(), Vec::new(), 0);
        let mut spare: Vec<Cell> = Vec::new();
        let mut result = Ok(());
        while result.is_ok() && task.input.next().await? {
            let line = writable::text(task.input.value());
            cut(line, separator, &mut fields);
            let mut row = recycle(spare);
            let parsed = self.parse(line, &fields, &mut row).map(|row_key| {
                writable::set_bytes(&mut key, row_key);
                cells::set(&mut put, &row);
            });
            spare = recycle(row);
            let Err(problem) = parsed else {
                task.output.emit(&key, &put).await?;
                continue;
            };
            if self.logs_bad {
                log.extend(line.iter().chain(b"\n"));
            }
            log.extend(format!("Bad line at offset: {}:\n{problem}\n", writable::long(task.input.key())).bytes());
            bad += 1;
            if !self.skips_bad {
                let class = "org.apache.hadoop.hbase.mapreduce.ImportTsv$TsvParser$BadTsvLineException";
                result = Err(Exception::io(format!("{class}: {problem}")));
            }
            let start = || String::from_utf8_lossy(&line[..line.len().min(80)]).to_string();
            self.first_bad.borrow_mut().get_or_insert_with(|| (start(), problem));
            if log.len() > 32 << 10 {
                let _ = task.context.process.stderr.write(&core::mem::take(&mut log)).await;
            }
        }
        let _ = task.context.process.stderr.write(&log).await;
        task.context.count("ImportTsv", "Bad Lines", bad);
        result
    }

    /// Adds a line's cells to `cells` and gives its key, or says why it is a bad line.
    fn parse<'a>(
        &'a self,
        line: &'a [u8],
        fields: &[Range<usize>],
        cells: &mut Vec<Cell<'a>>,
    ) -> core::result::Result<&'a [u8], String> {
        if fields.len() == 1 {
            return Err("No delimiter".into());
        } else if fields.len() > self.names.len() {
            return Err("Excessive columns".into());
        } else if let Some(missing) = self.special.iter().position(|at| *at >= Some(fields.len())) {
            return Err(SPECIAL[missing].1.into());
        }
        let [row, stamp, _, _, ttl] = self.special.map(|at| at.map(|at| &line[fields[at].clone()]));
        let (row, mut timestamp) = (row.unwrap_or_default(), self.timestamp);
        if let Some(stamp) = stamp.map(String::from_utf8_lossy) {
            timestamp = stamp.parse().map_err(|_| format!("Invalid timestamp {stamp}"))?;
        }
        match ttl {
            // HBase reads this field as the eight bytes of a long. Any eight of text make millions of years.
            Some(ttl) if ttl.len() != 8 => return Err(format!("Wrong length: {}, expected 8", ttl.len())),
            Some([0, ..]) => return Err(Exception::unsupported("A binary HBASE_CELL_TTL").message),
            _ if timestamp < 0 => return Err(format!("Timestamp cannot be negative. ts={timestamp}")),
            _ if row.is_empty() => return Err("Row length is 0".into()),
            _ if row.len() > i16::MAX as usize => return Err(format!("Row length {} is > 32767", row.len())),
            _ => {}
        }
        for (at, family, qualifier) in &self.columns {
            let Some(value) = fields.get(*at).map(|field| &line[field.clone()]) else { break };
            if !(self.skips_empty && value.is_empty()) {
                let mut cell = Cell::new(row, family.as_bytes(), qualifier.as_bytes(), timestamp, Kind::Put);
                cell.value = value;
                cells.push(cell);
            }
        }
        if cells.is_empty() && self.is_direct { Err("No columns to insert".into()) } else { Ok(row) }
    }
}

fn cut(line: &[u8], separator: u8, fields: &mut Vec<Range<usize>>) {
    fields.clear();
    let mut start = 0;
    for field in line.split(|byte| *byte == separator) {
        fields.push(start..start + field.len());
        start += field.len() + 1;
    }
}

/// Empties a list of cells and keeps its memory, for cells that borrow from another line.
pub fn recycle<'a>(cells: Vec<Cell<'_>>) -> Vec<Cell<'a>> {
    cells.into_iter().map_while(|_| None).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn recycling_keeps_the_memory() {
        assert_eq!(super::recycle(alloc::vec::Vec::with_capacity(8)).capacity(), 8);
    }
}
