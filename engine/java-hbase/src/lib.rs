//! Native methods of HBase's client.

#![no_std]
extern crate alloc;
