//! Native methods for streams, local files and the keyboard.

#![no_std]
extern crate alloc;
