//! MapReduce: a function of each record, a sort, and a function of each group.
//!
//! ```text
//!  split    map            partition, sort, combine     merge, group   reduce
//!  "b a b"  b:1 a:1 b:1    a:1 b:2                      a:[1,1]        a 2
//!  "a"      a:1            a:1                          b:[2]          b 2
//! ```
//!
//! A [`Job`] is data, and [`run`] runs it: it cuts the input into splits (`split`), runs a map task on each, sorts what
//! those emit (`spill`, `sort`), hands each reduce task its share (`merge`), and commits the output (`output`). A task
//! runs its own loop over serialised records ([`Task`]), so a mapper may be Rust, another process or a paused VM.
//!
//! A cluster runs tasks side by side, and keeps their output on disk. Here they take turns, and it stays in memory.
//! This crate knows no language and no particular job.

#![no_std]
extern crate alloc;

pub mod cells;
mod codec;
mod commands;
mod counters;
mod exception;
mod faults;
mod group;
pub mod history;
mod input;
mod job;
mod merge;
mod order;
mod output;
mod runner;
mod sample;
mod search;
pub mod sequence;
mod sort;
mod spill;
mod split;
mod submit;
mod tap;
mod task;
pub mod trace;
mod workplace;
pub mod writable;

pub use codec::Codec;
pub use commands::{mapred_job, yarn_application, yarn_logs};
pub use counters::Counters;
pub use exception::{Exception, Result};
pub use input::{Read, Reader, open_file};
pub use job::{Format, Input, Job, Output, Partitioner, Prepare, Step, step};
pub use order::{Comparator, Order};
pub use output::check_size;
pub use runner::{Report, SLOW, SPECULATION, run};
pub use sample::{shorten, show};
pub use search::Search;
pub use split::{MAX_SPLITS, Split, cut, input_paths, list, list_input, plan};
pub use submit::{check_input, check_output, log_time};
pub use tap::Tap;
pub use task::{Collector, Context, Records, Task};
pub use workplace::Workplace;
pub use writable::Type;
