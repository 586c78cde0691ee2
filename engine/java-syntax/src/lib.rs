//! Java's tokens and syntax trees.

#![no_std]
extern crate alloc;
