//! Pig Latin and the Grunt shell.

#![no_std]
extern crate alloc;
