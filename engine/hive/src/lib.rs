//! HiveQL, its warehouse, and the hive and beeline commands.

#![no_std]
extern crate alloc;
