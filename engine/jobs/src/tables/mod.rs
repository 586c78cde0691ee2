//! HBase's tools. All but the bulk load's last step are jobs with a table at one end or both.

mod advice;
mod bulk;
mod copy;
mod count;
mod tsv;

pub use bulk::complete_bulk_load;
pub use copy::{copy_table, export, import};
pub use count::row_counter;
pub use tsv::import_tsv;

use crate::driver::Driver;
use alloc::{format, vec::Vec};
use hbase_daemons::Need;
use mapreduce::{Exception, Result};
use store::Scan;

/// Says what is wrong with the arguments, and how the tool is used.
fn refuse(driver: &Driver, problem: &str, usage: &str) {
    driver.complain(&format!("ERROR: {problem}\n{usage}"));
}

/// Fails if a daemon that the tool needs is down.
fn connect(driver: &Driver, need: Need) -> Result<()> {
    hbase_daemons::check(&driver.process.system, &driver.hbase, need).map_err(|outage| {
        driver.hint(outage.hint);
        Exception::new(outage.class, outage.message)
    })
}

fn table_not_found(message: &str) -> Exception {
    Exception::new("org.apache.hadoop.hbase.TableNotFoundException", message)
}

/// Asks for `family` or `family:qualifier`.
fn add_column(scan: &mut Scan, column: &str) {
    match column.split_once(':') {
        Some((family, qualifier)) if !qualifier.is_empty() => scan.add_column(family.as_bytes(), qualifier.as_bytes()),
        _ => scan.add_family(column.trim_end_matches(':').as_bytes()),
    };
}

/// A row key on the command line, where `\x00` stands for a byte.
fn row_key(text: &str) -> Vec<u8> {
    base::bytes::to_bytes_binary(text.as_bytes())
}
