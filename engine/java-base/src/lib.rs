//! Native methods of java.lang, java.text and java.util.

#![no_std]
extern crate alloc;
