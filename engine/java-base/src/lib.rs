//! Native methods of java.lang, java.math, java.text and java.util.
//!
//! A mapper splits, trims and parses millions of lines, so those methods work on the heap's own bytes. The rules for
//! numbers, dates and regexes are in `java_text`; this crate only carries values to them and back.

#![no_std]
extern crate alloc;

mod big;
mod builder;
mod character;
mod charset;
mod formats;
mod hash_map;
mod numbers;
mod regex;
mod string;
mod system;

pub const NATIVES: &[jvm::Natives] = &[
    big::NATIVES,
    builder::NATIVES,
    character::NATIVES,
    charset::NATIVES,
    formats::NATIVES,
    hash_map::NATIVES,
    numbers::NATIVES,
    regex::NATIVES,
    string::NATIVES,
    system::NATIVES,
];

fn thrown(error: java_text::Error) -> jvm::Error {
    jvm::throw(error.class(), error.message())
}
