//! The commands that build and run Java.

#![no_std]
extern crate alloc;
