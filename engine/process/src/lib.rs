//! Programs that can pause.
//!
//! A program is an `async fn` that takes a [`Process`]: arguments, an environment and three byte streams. It pauses
//! when a pipe is full or empty, when it waits for the keyboard or sleeps, and every so often as it reports its
//! [work](Process::work). The [`Scheduler`] runs programs from one pause to the next and then returns to its host. That
//! is all it takes to have pipes, typing and Stop on one thread: to stop a program is to drop its future.
//!
//! ```text
//! async fn yes(process: Process) -> Exit {
//!     loop { process.print("y\n").await? }   // ends when the reader has gone
//! }
//! ```
//!
//! This crate knows no language and no program.

#![no_std]
extern crate alloc;

mod answer;
mod console;
mod daemon;
mod input;
mod output;
mod pipe;
mod process;
mod programs;
mod scheduler;
mod system;

pub use answer::{Answer, AnswerCell, Query};
pub use console::Console;
pub use daemon::{DATA_NODES, Daemon};
pub use input::Input;
pub use output::{Output, WriteError};
pub use pipe::pipe;
pub use process::{Exit, Frame, Interrupted, Memory, Process};
pub use programs::Programs;
pub use scheduler::{Scheduler, State, Task, join_all};
pub use system::{HADOOP_HOME, HBASE_HOME, HIVE_HOME, HOME, HOST, JAVA_HOME, PIG_HOME, System, USER};
