//! Java's rules for numbers, formats and dates as text.

#![no_std]
extern crate alloc;
