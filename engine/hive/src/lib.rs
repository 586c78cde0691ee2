//! Hive, as release 3.1.3 has it: SQL over files and HBase tables.
//!
//! ```text
//! console   cuts a script into statements, and prints results
//! parser    a statement's text → its tree
//! planner   a query's tree → a plan for `dataflow`, which turns it into MapReduce jobs
//! run       everything around queries: the metastore's records, and the files in the warehouse
//! ```
//!
//! This crate runs no join and no shuffle itself, so Pig's are the same ones. It knows no Java either: a student's
//! functions come in through [`Java`].

#![no_std]
extern crate alloc;

mod assist;
mod ast;
mod catalog;
mod console;
mod error;
mod functions;
mod lexer;
mod metastore;
mod parser;
mod planner;
mod pruner;
mod run;
mod session;
mod storage;
mod types;

pub use assist::{Problem, complete, dump, problems};
pub use console::run;
pub use functions::Java;
pub use run::Dump;

pub const VERSION: &str = "3.1.3";
