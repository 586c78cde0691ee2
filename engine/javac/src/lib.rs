//! Java's type checker.

#![no_std]
extern crate alloc;
