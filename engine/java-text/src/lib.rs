//! Java's rules for numbers, formats, dates and regexes as text.
//!
//! Hadoop, Pig and Hive are Java programs, so whatever they print has passed through these rules. They are plain
//! functions here: this crate knows no VM, and the class library, Pig and Hive all call it.

#![no_std]
extern crate alloc;

pub mod civil;
mod date;
mod decimal_format;
mod digits;
mod exponential;
mod float;
mod formatter;
mod pattern;

use alloc::{boxed::Box, string::String};
use core::fmt;

pub use date::{DatePattern, Dialect, Field, Fields, Moment};
pub use decimal_format::DecimalFormat;
pub use digits::{Digits, Rounding};
pub use exponential::{exp, log, pow};
pub use float::{double, float, hex_double, parse_any_double, parse_double, parse_float, parse_short_decimal};
pub use formatter::{Arg, Separators, format, format_into};
pub use pattern::{Groups, Pattern};

/// The exception that Java would throw.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<(&'static str, String)>);

impl Error {
    pub fn new(class: &'static str, message: impl Into<String>) -> Self {
        Self(Box::new((class, message.into())))
    }

    fn argument(message: impl Into<String>) -> Self {
        Self::new("java.lang.IllegalArgumentException", message)
    }

    fn unsupported(thing: impl Into<String>) -> Self {
        Self::new("biglab.NotSupported", thing)
    }

    pub fn class(&self) -> &'static str {
        self.0.0
    }

    pub fn message(&self) -> &str {
        &self.0.1
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.class() {
            "biglab.NotSupported" => write!(out, "{} is not supported in biglab", self.message()),
            class => write!(out, "{class}: {}", self.message()),
        }
    }
}

/// The widest field that a format may ask for.
const MAX_WIDTH: usize = 1 << 20;

fn push_many(out: &mut String, letter: char, count: usize) {
    (0..count).for_each(|_| out.push(letter));
}
