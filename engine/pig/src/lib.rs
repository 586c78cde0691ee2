//! Pig Latin and the Grunt shell.
//!
//! ```text
//! words  = FOREACH lines GENERATE FLATTEN(TOKENIZE(line)) AS word;     map
//! groups = GROUP words BY word;                                        shuffle
//! counts = FOREACH groups GENERATE group, COUNT(words);                combine, reduce
//! DUMP counts;                                                         and only now does anything run
//! ```
//!
//! `syntax` reads a statement, `check` gives it a schema and a plan, and `grunt` runs plans when a result is asked for.
//! Planning and running belong to the `dataflow` crate, which Hive uses too. What is here is Pig's own: its names, its
//! types, its functions and its messages.

#![no_std]
extern crate alloc;

mod check;
mod editor;
mod error;
mod functions;
mod grunt;
mod launch;
mod schema;
mod storage;
mod syntax;
mod udf;

pub use editor::{Problem, complete, problems};
pub use launch::run;
pub use udf::Java;

pub const VERSION: &str = "0.18.0";
