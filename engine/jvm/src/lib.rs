//! Compiles checked Java to register code, and runs it.

#![no_std]
extern crate alloc;
