//! Commands that read cells.

use super::{
    Body::{Quick, Slow},
    Call, Command, Outcome, ddl,
};
use crate::{
    arguments::{self, illegal},
    convert::Converter,
    hints,
    layout::{self, Timestamps},
    query::{self, Column, Query},
};
use alloc::{boxed::Box, format, vec::Vec};
use base::bytes::to_string_binary;
use process::{Answer, AnswerCell};
use ruby::{Exception, Hash, Result, Value};
use store::{Cell, Filter, Kind, ReadCounts, RegionInfo, Scan};

const SCAN_OPTIONS: &str = "\
    COLUMNS COLUMN FILTER LIMIT STARTROW STOPROW ENDROW ROWPREFIXFILTER REVERSED VERSIONS TIMESTAMP TIMERANGE RAW \
    FORMATTER MAXLENGTH BATCH CACHE CACHE_BLOCKS ALL_METRICS METRICS";

pub const COMMANDS: &[Command] = &[
    Command {
        name: "get",
        parameters: "table row [column...]",
        options: "COLUMN COLUMNS FILTER VERSIONS TIMESTAMP TIMERANGE FORMATTER MAXLENGTH",
        help: "Reads one row, or some of its families and columns. Give either columns or a hash of options.\n\
               A column may end in a converter that says what its bytes mean, such as :toString, :toInt or :toLong.",
        example: "get 'pets', 'cat1'\nget 'pets', 'cat1', 'info:name'\n\
                  get 'pets', 'cat1', {COLUMN => ['info:name:toString']}\n\
                  alter 'pets', {NAME => 'info', VERSIONS => 3}\nget 'pets', 'cat1', {COLUMN => 'info', VERSIONS => 3}",
        body: Slow(|call| Box::pin(get(call))),
    },
    Command {
        name: "scan",
        parameters: "table [options]",
        options: SCAN_OPTIONS,
        help: "Reads rows in the order of their keys, from STARTROW up to but not including STOPROW.\n\
               A FILTER compares bytes, so '9' is greater than '10'. show_filters lists the filters.\n\
               RAW shows delete markers too, and the cells that they hide.\n\
               ALL_METRICS shows what the scan cost, and how many store files it could pass over.",
        example: "scan 'pets'\nscan 'pets', {COLUMNS => ['info:name'], LIMIT => 10}\n\
                  scan 'pets', {STARTROW => 'cat', STOPROW => 'dog'}\nscan 'pets', {ALL_METRICS => true}\n\
                  scan 'pets', {FILTER => \"SingleColumnValueFilter('info', 'name', =, 'binary:Miso', true, true)\"}",
        body: Slow(|call| Box::pin(scan(call))),
    },
    Command {
        name: "count",
        parameters: "table [options]",
        options: "INTERVAL FILTER COLUMNS STARTROW STOPROW ROWPREFIXFILTER TIMERANGE LIMIT CACHE CACHE_BLOCKS",
        help: "Counts rows by reading the first cell of each. It reports every INTERVAL rows, or every 1000.",
        example: "count 'pets'\ncount 'pets', {FILTER => \"PrefixFilter('cat')\", INTERVAL => 1}",
        body: Slow(|call| Box::pin(count(call))),
    },
    Command {
        name: "get_counter",
        parameters: "table row column",
        options: "",
        help: "Reads a counter that incr has written.",
        example: "incr 'pets', 'cat1', 'info:visits'\nget_counter 'pets', 'cat1', 'info:visits'",
        body: Quick(get_counter),
    },
    Command {
        name: "get_splits",
        parameters: "table",
        options: "",
        help: "Counts a table's regions, and lists the keys at which they meet.",
        example: "get_splits 'pets'",
        body: Quick(|call| {
            let keys = match ddl::split_keys(call.hbase, &call.table()?) {
                // The real shell finds no regions, and does not ask why.
                Err(store::Error::TableNotFound(table)) => {
                    call.advise(|call| hints::failure::unknown_table(call, &table));
                    Vec::new()
                }
                keys => keys?.iter().map(|key| to_string_binary(key)).collect(),
            };
            call.say(format_args!("Total number of splits = {}", keys.len() + 1));
            keys.iter().for_each(|key| call.say(key));
            Ok(Value::array(keys.into_iter().map(Value::str)))
        }),
    },
];

/// Prints cells through two buffers that it keeps, and notes them for the lesson's checks.
struct Printer<'a> {
    call: &'a Call<'a>,
    query: &'a Query,
    answer: Answer,
    timestamps: Timestamps,
    left: Vec<u8>,
    right: Vec<u8>,
}

impl<'a> Printer<'a> {
    fn new(call: &'a Call, query: &'a Query, answer: Answer) -> Self {
        Self { call, query, answer, timestamps: Timestamps::default(), left: Vec::new(), right: Vec::new() }
    }

    fn cell(&mut self, cell: &Cell) -> Result<()> {
        let Self { query, left, right, .. } = self;
        left.clear();
        right.clear();
        let column = |out: &mut Vec<u8>| {
            query.formatter.push(out, cell.family)?;
            out.push(b':');
            query.formatter.push(out, cell.qualifier)
        };
        if self.answer.query == process::Query::Get {
            column(left)?;
        } else {
            query.formatter.push(left, cell.row)?;
            right.extend_from_slice(b"column=");
            column(right)?;
            right.extend_from_slice(b", ");
        }

        let start = right.len();
        right.extend_from_slice(b"timestamp=");
        self.timestamps.push(right, cell.timestamp);
        if cell.kind == Kind::Put {
            right.extend_from_slice(b", value=");
            if self.answer.table != store::META || !push_meta_value(right, cell) {
                query.converter(cell)?.push(right, cell.value)?;
            }
        } else {
            layout::push_display(right, format_args!(", type={:?}", cell.kind));
        }
        if let Some(limit) = query.max_length {
            right.truncate(start + layout::first_characters(&right[start..], limit).0.len());
        }
        self.call.layout().row(left, right);
        self.answer.push(|| AnswerCell {
            row: cell.row.into(),
            family: cell.family.into(),
            qualifier: cell.qualifier.into(),
            timestamp: cell.timestamp,
            value: cell.value.into(),
        });
        Ok(())
    }
}

/// The shell knows the types of a few columns of `hbase:meta`. False for any other.
fn push_meta_value(out: &mut Vec<u8>, cell: &Cell) -> bool {
    match cell.qualifier {
        b"regioninfo" | b"splitA" | b"splitB" => {
            RegionInfo::decode(cell.value).map(|info| layout::push_display(out, info))
        }
        b"serverstartcode" => Converter::Long.push(out, cell.value).ok(),
        _ => None,
    }
    .is_some()
}

async fn finish(call: &Call<'_>, query: &Query, options: &Hash, answer: Answer) -> Outcome<()> {
    call.layout().footer(answer.rows);
    call.advise(|call| hints::options::ignored(call, options));
    call.advise(|call| hints::reads::after_read(call, query, &answer));
    let work = answer.cells.len() as u64;
    call.shell.process.answer(answer);
    call.pause(work).await
}

async fn get(call: &Call<'_>) -> Outcome {
    let table = call.table()?;
    call.layout().heading("COLUMN", "CELL");
    let query = Query::get(&call.arg(1).to_s(), &call.args[2..])?;
    let cells = call.hbase.get(&table, &query.scan)?;
    let mut printer = Printer::new(call, &query, Answer::new(process::Query::Get, table));
    for (index, cell) in cells.iter().enumerate() {
        printer.cell(&cell)?;
        if index % 1024 == 1023 {
            call.pause(1024).await?;
        }
    }
    printer.answer.rows = (!cells.is_empty()).into();
    let options = if let Value::Hash(options) = call.arg(2) { options } else { Hash::default() };
    finish(call, &query, &options, printer.answer).await?;
    Ok(Value::Nil)
}

async fn scan(call: &Call<'_>) -> Outcome {
    let table = call.table()?;
    call.layout().heading("ROW", "COLUMN+CELL");
    let options = arguments::options(call.args.get(1))?;
    let query = Query::scan(&options)?;
    let mut printer = Printer::new(call, &query, Answer::new(process::Query::Scan, &*table));
    let mut bytes = 0;
    let counts = query::each_batch(call, &table, query.scan.clone(), &mut |batch| {
        bytes += batch.cells().iter().map(wire_size).sum::<u64>();
        for row in batch.rows() {
            printer.answer.rows += 1;
            row.iter().try_for_each(|cell| printer.cell(cell))?;
        }
        Ok(())
    })
    .await?;
    finish(call, &query, &options, printer.answer).await?;
    print_metrics(call, &options, counts, bytes);
    Ok(Value::Nil)
}

/// As HBase sends it.
fn wire_size(cell: &Cell) -> u64 {
    (24 + cell.row.len() + cell.family.len() + cell.qualifier.len() + cell.value.len()) as u64
}

/// The figures on cells and files are biglab's own. HBase's on remote calls are left out, since there are none.
fn print_metrics(call: &Call, options: &Hash, counts: ReadCounts, bytes: u64) {
    let named = arguments::option(options, "METRICS").map(|names| arguments::flatten(&[names]));
    if named.is_none() && arguments::option(options, "ALL_METRICS").is_none() {
        return;
    }
    let metrics = [
        ("BYTES_IN_RESULTS", bytes),
        ("CELLS_SCANNED", counts.cells_examined),
        ("FILES_READ", counts.files_read),
        ("FILES_SKIPPED_BY_BLOOM_FILTER", counts.files_skipped_by_bloom),
        ("FILES_SKIPPED_BY_KEY_RANGE", counts.files_skipped_by_key),
        ("FILES_SKIPPED_BY_TIME_RANGE", counts.files_skipped_by_time),
        ("REGIONS_SCANNED", counts.regions),
        ("ROWS_FILTERED", counts.rows_examined - counts.rows_returned),
        ("ROWS_SCANNED", counts.rows_examined),
    ];
    call.say("");
    call.layout().heading("METRIC", "VALUE");
    for (name, value) in metrics {
        if named.as_ref().is_none_or(|named| named.iter().any(|one| one.text() == name)) {
            call.layout().row(name.as_bytes(), format!("{value}").as_bytes());
        }
    }
}

async fn count(call: &Call<'_>) -> Outcome {
    let options = match call.args.get(1) {
        None => Hash::default(),
        Some(Value::Hash(options)) => options.clone(),
        Some(interval @ Value::Int(_)) => {
            let options = Hash::default();
            options.insert(Value::str("INTERVAL"), interval.clone());
            options
        }
        Some(other) => {
            return Err(
                Exception::type_error(format!("no implicit conversion of {} into Hash", other.class_name())).into()
            );
        }
    };
    let interval = match options.get_str("INTERVAL") {
        None => 1000,
        Some(interval) => arguments::long(&interval).unwrap_or_else(|_| interval.text().parse().unwrap_or(0)),
    };
    let (table, query) = (call.table()?, Query::scan(&options)?);
    // The real shell adds this filter for speed, although that keeps some cells from the student's own.
    let filters = query.scan.filter.iter().cloned().chain([Filter::FirstKeyOnly]).collect();
    let scan = Scan { filter: Some(Filter::And(filters)), ..query.scan.clone() };
    let mut answer = Answer::new(process::Query::Count, &*table);
    query::each_batch(call, &table, scan, &mut |batch| {
        for row in batch.rows() {
            answer.rows += 1;
            match answer.rows.checked_rem(interval.unsigned_abs()) {
                Some(0) => {
                    let key = to_string_binary(row[0].row);
                    call.layout().wrapped(format_args!("Current count: {}, row: {key}", answer.rows));
                }
                Some(_) => {}
                None => return Err(Exception::new("ZeroDivisionError", "divided by 0").into()),
            }
        }
        Ok(())
    })
    .await?;
    let rows = answer.rows as i64;
    finish(call, &query, &options, answer).await?;
    Ok(Value::Int(rows))
}

fn get_counter(call: &Call) -> Outcome {
    let (table, column) = (call.table()?, Column::of(&call.arg(2))?);
    let cells =
        call.hbase.get(&table, Scan::row(&call.arg(1).to_s()).add_column(&column.family, column.qualifier()))?;
    match cells.iter().next().map(|cell| cell.value) {
        None => call.say("No counter found at specified coordinates"),
        Some(value) => {
            let Ok(bytes) = value.try_into() else {
                call.advise(|call| Some(hints::writes::not_a_counter(call)));
                return Err(illegal(format!("Wrong length: {}, expected 8", value.len())).into());
            };
            call.say(format_args!("COUNTER VALUE = {}", i64::from_be_bytes(bytes)));
        }
    }
    Ok(Value::Nil)
}
