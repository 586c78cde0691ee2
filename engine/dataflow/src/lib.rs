//! Values, expressions and relational operators, planned into jobs.

#![no_std]
extern crate alloc;
