//! The Ruby that people type into the HBase shell.
//!
//! That shell is Ruby's own prompt, `irb`, with more methods defined: `put 't', 'r1', 'f:a', 5` is a method call, and
//! `{VERSIONS => 3}` is a hash whose key is a constant. This crate is the language alone, as of Ruby 2.5. It knows
//! nothing of HBase, files or processes: whoever embeds it supplies those through [`Host`].
//!
//! `syntax` turns text into a tree, `run` walks it, and `library` holds the methods of the types in `value`.
//!
//! We leave out classes, modules and integers beyond 64 bits. A string is bytes that are read as UTF-8, and `freeze`
//! protects nothing. Real Ruby that is missing raises [`Exception::unsupported`].

#![no_std]

extern crate alloc;

mod exception;
mod host;
mod library;
mod run;
mod syntax;
mod value;

pub use exception::{Exception, Result};
pub use host::{BoxFuture, Host, Object, Stream};
pub use run::{Block, Interpreter};
pub use syntax::{Judge, Progress};
pub use value::{Array, Hash, Range, Str, Value};
