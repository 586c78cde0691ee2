//! RowCounter: a map task for each region, and a counter in place of any output.

use super::{Need, add_column, connect, row_key};
use crate::driver::{Driver, illegal, number};
use alloc::{format, string::String, vec::Vec};
use mapreduce::{Input, Job, Result, step};
use store::{
    Filter, Scan,
    filter::{Comparator, Comparison, Operator},
};

const GROUP: &str = "org.apache.hadoop.hbase.mapreduce.RowCounter$RowCounterMapper$Counters";

const USAGE: &str = "\
usage: hbase rowcounter <tablename> [options] [<column1> <column2>...]
Counts the rows that have any of the columns, or all rows. The answer is the counter ROWS.
  --range=START,STOP[;START,STOP...]  Only these keys. Either end may be empty.
  --starttime=MILLIS --endtime=MILLIS  Only cells of that time.
  --expectedCount=N                   Fails if the count is another.";

pub async fn row_counter(driver: &mut Driver) -> Result<u8> {
    driver.read_options(&[]);
    let fail = |text: &str| driver.log(&format!("ERROR util.AbstractHBaseTool: {text}"));
    let (mut options, mut words, mut args) = (Vec::new(), Vec::new(), driver.args.iter());
    while let Some(arg) = args.next() {
        let option = arg.trim_start_matches('-');
        match option.split_once('=').unwrap_or((option, "")) {
            _ if !arg.starts_with('-') => words.push(&**arg),
            ("h" | "help", _) => {
                driver.print(USAGE);
                return Ok(0);
            }
            (name @ ("range" | "starttime" | "endtime" | "expectedCount"), value) => {
                options.push((name, if name == option { args.next().map_or("", String::as_str) } else { value }))
            }
            _ => {
                let class = "org.apache.hbase.thirdparty.org.apache.commons.cli.UnrecognizedOptionException";
                fail(&format!("Error when parsing command-line arguments\n{class}: Unrecognized option: {arg}"));
                fail("Use -h or --help for usage instructions.");
                return Ok(1);
            }
        }
    }
    let [table, columns @ ..] = &words[..] else {
        fail("First argument must be a valid table name.");
        fail("Use -h or --help for usage instructions.");
        return Ok(1);
    };
    count(driver, table, columns, &options).await.or_else(|exception| {
        fail(&format!("Error running command-line tool\n{exception}"));
        Ok(1)
    })
}

async fn count(driver: &Driver, table: &str, columns: &[&str], options: &[(&str, &str)]) -> Result<u8> {
    let option = |name| options.iter().find(|option| option.0 == name).map(|option| option.1);
    let time = |name, default| option(name).map_or(Ok(default), number::<i64>);
    let (start, end) = (time("starttime", 0)?, time("endtime", i64::MAX)?);
    if end < start {
        return Err(illegal(&format!("--endtime={end} needs to be greater than --starttime={start}")));
    }
    let mut scan = Scan { time_range: start..end, filter: Some(Filter::FirstKeyOnly), ..Scan::default() };
    columns.iter().for_each(|column| add_column(&mut scan, column));
    if let Some(list) = option("range") {
        let mut ranges = Vec::new();
        for range in list.split(';').filter(|range| !range.is_empty()) {
            let ends = range.split_once(',').filter(|ends| !ends.1.contains(','));
            let (start, stop) = ends.ok_or_else(|| illegal(&format!("Wrong range specification: {range}")))?;
            ranges.push([start, stop].map(row_key));
        }
        limit(&mut scan, ranges);
    }
    let mut job = Job::new(&format!("rowcounter_{table}"), &driver.config);
    job.inputs.push(Input::Table(table.into(), scan));
    job.reducers = 0;
    job.mapper = step(async |task| {
        let mut rows = 0;
        while task.input.next().await? {
            rows += 1;
        }
        if rows > 0 {
            task.context.count(GROUP, "ROWS", rows);
        }
        Ok(())
    });
    connect(driver, Need::Read)?;
    let report = driver.run(&job).await?;
    let (rows, expected) = (report.counters.get(GROUP, "ROWS"), time("expectedCount", -1)?);
    let is_wrong = report.succeeded && expected != -1 && rows != expected;
    if is_wrong {
        driver.log(&format!(
            "ERROR mapreduce.RowCounter: Failing job because count of '{rows}' does not match expected count of \
             '{expected}'"
        ));
    }
    Ok((is_wrong || !report.succeeded).into())
}

/// Reads from the lowest start to the highest stop, and filters out what lies between the ranges.
fn limit(scan: &mut Scan, ranges: Vec<[Vec<u8>; 2]>) {
    scan.start = ranges.iter().map(|range| &range[0]).min().cloned().unwrap_or_default();
    let stops = ranges.iter().map(|range| &range[1]);
    scan.stop = stops.max_by_key(|stop| (stop.is_empty(), *stop)).cloned().unwrap_or_default();
    if ranges.len() > 1 {
        let within = |range: [Vec<u8>; 2]| {
            let ends =
                [Operator::GreaterOrEqual, Operator::Less].into_iter().zip(range).filter(|end| !end.1.is_empty());
            let test = |(operator, row)| Filter::Row(Comparison { operator, comparator: Comparator::Binary(row) });
            Filter::And(ends.map(test).collect())
        };
        scan.filter = Some(Filter::Or(ranges.into_iter().map(within).collect()));
    }
}
