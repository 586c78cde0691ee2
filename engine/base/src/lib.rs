//! What every room of the engine shares: time, limits, properties, and Java's ways with bytes and regexes.
//!
//! This crate knows nothing of files, programs or tables.

#![no_std]
extern crate alloc;

pub mod bytes;
pub mod calendar;
mod clock;
mod config;
pub mod limits;
mod regex;
mod ruler;
mod sort;
mod suggest;
mod table;

pub use calendar::{civil_time, strftime};
pub use clock::Clock;
pub use config::Config;
pub use regex::{Regex, RegexError};
pub use ruler::{Ruler, characters};
pub use sort::{sort, sort_by};
pub use suggest::nearest;
pub use table::Table;
