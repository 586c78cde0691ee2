//! The small programs of a terminal.

#![no_std]
extern crate alloc;

pub mod posix;
pub mod printf;

pub fn install(_programs: &mut process::Programs) {}
