//! Native methods of Hadoop's classes.

#![no_std]
extern crate alloc;
