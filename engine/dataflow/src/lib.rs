//! Relational operators, planned into MapReduce jobs. Pig and Hive are two ways to write the same [`Plan`].
//!
//! ```text
//!  Sort                      job 2   map: key = total      reduce: pass on
//!  └ Aggregate by city       job 1   map: parse, filter,   reduce: add up the mappers' sums
//!    └ Join on customer                   look up, add up
//!      ├ Filter ─ Scan orders
//!      └ Scan customers      small, so each mapper holds it in a hash table
//! ```
//!
//! `optimize` moves filters down and drops the columns that nobody reads. `stage` cuts the tree wherever rows have to
//! meet by key: each cut is a shuffle, and so a job. Between two cuts rows go one at a time through a `pipeline`.
//!
//! This crate knows no syntax and no names. A front end resolves columns to positions, and makes every cast explicit.

#![no_std]
extern crate alloc;

mod aggregate;
mod arithmetic;
mod cast;
mod decimal;
mod eval;
mod explain;
mod expr;
mod feed;
pub mod functions;
mod items;
mod join;
pub mod json;
mod key;
mod members;
mod moving_sum;
mod optimize;
mod outlet;
mod pipeline;
mod places;
mod plan;
mod run;
mod show;
mod sink;
mod sliding;
mod source;
mod stage;
mod stream;
mod task;
mod text;
mod value;
mod window;
mod wire;

pub use aggregate::{Aggregate, Fold, Sorted, Statistic, Sums};
pub use arithmetic::Arithmetic;
pub use cast::{Field, Type};
pub use decimal::Decimal;
pub use explain::explain;
pub use expr::{Comparison, Expr, Function, Item, Op, SortKey, Udf};
pub use items::Items;
pub use join::Mismatch;
pub use mapreduce::Exception;
pub use plan::{Join, JoinKind, Operator, Plan};
pub use run::{JobSummary, Outcome, Session, run, run_logged};
pub use sink::{Encoder, FileSink, Printer, Sink, TableSink};
pub use source::{Cell, Columns, Decoder, Delimited, Files, Mapping, Partitions, Source, Table};
pub use stream::{Stream, capture, scratch};
pub use text::Text;
pub use value::{Dialect, Row, Value};
pub use window::{Bound, Frame, Window, WindowFunction};

/// One word, since every step of every expression returns one.
pub type Result<T> = core::result::Result<T, alloc::boxed::Box<Exception>>;

/// A failure that ends the task, under the name of a Java exception.
pub fn fail<T>(class: &str, message: impl Into<alloc::string::String>) -> Result<T> {
    Err(alloc::boxed::Box::new(Exception::new(class, message)))
}
