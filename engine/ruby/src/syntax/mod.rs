//! From text to a tree.
//!
//! Ruby cannot be cut into tokens without knowing what came before: in `size /2` the slash divides if `size` is a
//! variable, and opens a regex if it is a method. So the parser pulls one token at a time, and tells the lexer which
//! names are variables.

mod call;
mod control;
mod lexer;
mod literal;
mod parser;
mod progress;
pub mod tree;

use alloc::{format, string::String};

pub use lexer::OPERATOR_METHODS;
pub use parser::parse;
pub use progress::{Judge, Progress};

use crate::Exception;

/// Why a text could not be read.
#[derive(Debug)]
pub enum Fault {
    /// A mistake, and the offset of the byte to point at.
    Syntax(String, usize),
    /// The text ends inside a literal of this kind.
    Open(char),
    Unsupported(&'static str),
}

type Parsed<T> = Result<T, Fault>;

impl Fault {
    /// The error as JRuby words it, for a `source` that starts at `first_line` of `file`.
    pub fn into_exception(self, source: &[u8], file: &str, first_line: u32) -> Exception {
        let (message, at) = match self {
            Self::Syntax(message, at) => (message, at),
            Self::Open('/') => ("unterminated regexp meets end of file".into(), source.len()),
            Self::Open(_) => ("unterminated string meets end of file".into(), source.len()),
            Self::Unsupported(what) => return Exception::unsupported(what),
        };
        let (before, after) = source.split_at(at.min(source.len().saturating_sub(1)));
        let is_newline = |byte: &u8| *byte == b'\n';
        let number = u64::from(first_line) + before.iter().filter(|byte| is_newline(byte)).count() as u64;
        let start = before.iter().rposition(is_newline).map_or(0, |newline| newline + 1);
        let line = &source[start..before.len() + after.iter().position(is_newline).unwrap_or(after.len())];
        let mut text = format!("{file}:{number}: {message}");
        if line.len() > 4 {
            text += &format!("\n{}\n{}^", String::from_utf8_lossy(line), " ".repeat(before.len() - start));
        }
        Exception::new("SyntaxError", text)
    }
}
