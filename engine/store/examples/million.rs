//! Times the store on a million cells: `cargo run --release -p biglab-store --example million`.

use base::{Clock, Config};
use biglab_store::{Filter, HBase, Mutation, Result, Scan, Schema};
use fs::{Meta, Volume};
use std::time::Instant;

const ROWS: u64 = 200_000;

fn main() -> Result<()> {
    for (order, stride) in [("rising", 1), ("scattered", 48_271)] {
        let clock = Clock::new(1_700_000_000_000);
        let hdfs = Volume::new(clock.clone(), Meta::default());
        let hbase = HBase::open(hdfs.clone(), clock, Config::default());
        hbase.create_table(Schema::new("t", &["f"]), &[])?;
        let key = |row: u64| format!("row{:07}", row * stride % ROWS).into_bytes();

        println!("{order} keys");
        time("load, a row to a call", || {
            let mut put = Mutation::default();
            for row in 0..ROWS {
                put.reset(&key(row));
                for qualifier in ["name", "city", "age", "score", "joined"] {
                    put.put(b"f", qualifier.as_bytes(), None, format!("value{}", row % 1000).as_bytes());
                }
                hbase.mutate("t", &put)?;
            }
            Ok(ROWS)
        })?;
        time("reopen", || {
            hbase.reopen();
            Ok(hbase.regions("t")?.len() as u64)
        })?;
        let filtered = |text: &str| Scan { filter: Filter::parse(text.as_bytes()).ok(), ..Scan::default() };
        time("scan", || count(&hbase, Scan::default()))?;
        time("reversed scan", || count(&hbase, Scan { reversed: true, ..Scan::default() }))?;
        time("count", || count(&hbase, filtered("FirstKeyOnlyFilter() AND KeyOnlyFilter()")))?;
        time("substring filter", || count(&hbase, filtered("ValueFilter(=, 'substring:e77')")))?;
        time("column filter", || count(&hbase, filtered("SingleColumnValueFilter('f', 'city', =, 'binary:value7')")))?;
        time("gets", || {
            (0..20_000).map(|row| Ok(u64::from(!hbase.get("t", &Scan::row(&key(row)))?.is_empty()))).sum()
        })?;
        println!("  {} MB in HDFS", hdfs.root().size() >> 20);
    }
    Ok(())
}

fn count(hbase: &HBase, scan: Scan) -> Result<u64> {
    let mut scanner = hbase.scan("t", scan)?;
    while scanner.next_batch()?.is_some() {}
    Ok(scanner.counts().rows_returned)
}

fn time(step: &str, work: impl FnOnce() -> Result<u64>) -> Result<()> {
    let start = Instant::now();
    let count = work()?;
    println!("  {step:22} {:5} ms  ({count})", start.elapsed().as_millis());
    Ok(())
}
