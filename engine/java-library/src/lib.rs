//! The part of the class library that is written in Java.
//!
//! Whatever a student can subclass, or that calls a student's code, is Java: then pausing, exceptions and garbage
//! collection need no special cases. It is also a quarter of the download that the same logic would be in Rust. A class
//! is parsed when a program first names it, and a method is checked and compiled when it is first called.
//!
//! A file holds one package's classes on one topic. Its `native` methods are in the crates beside this one.

#![no_std]

/// The qualified name and the source of every top-level class, sorted by name.
pub static CLASSES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/classes.rs"));

/// [`CLASSES`] for a browser, where this call is what fetches their text.
#[inline(never)]
pub fn classes() -> &'static [(&'static str, &'static str)] {
    core::hint::black_box(CLASSES)
}

/// What the real libraries have and [`CLASSES`] lack, so that a compiler can tell our gaps from a student's typos.
pub static REAL_NAMES: &str = include_str!("real-names.txt");
