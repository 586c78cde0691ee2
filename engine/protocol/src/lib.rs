//! What programs say to the outside: the console's entries and prompts, a paste's repairs, and the record of a job.
//!
//! Every program depends on this crate, so it is kept apart from `messages`, which changes with the page.

#![no_std]
extern crate alloc;

pub mod address;
mod console;
pub mod job;
mod paste;

pub use console::*;
pub use paste::*;
