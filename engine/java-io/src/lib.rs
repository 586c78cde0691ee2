//! Native methods for streams, local files, the keyboard and arrays.
//!
//! `java.io` is many layers of Java over very little that must be native: a file that can be read at a position and
//! added to, three standard streams, and a few questions to the disk. All buffers are on the Java side, so what a
//! program has flushed is in the file even if it is stopped, and what it has not is lost, as on a real machine.

#![no_std]
extern crate alloc;

mod arrays;
pub mod binary;
mod disk;
mod file;
mod terminal;

use alloc::string::ToString;

pub use file::{OpenFile, warn_of_unflushed};

pub const NATIVES: &[jvm::Natives] =
    &[arrays::NATIVES, binary::NATIVES, disk::NATIVES, file::NATIVES, terminal::NATIVES];

fn io_exception(error: impl ToString) -> jvm::Error {
    jvm::throw("java.io.IOException", error.to_string())
}
