//! Java's tokens and syntax trees.
//!
//! This crate knows the grammar and nothing of what names mean. A text with mistakes still gives a tree, together
//! with the errors that javac would print.

#![no_std]
extern crate alloc;

pub mod ast;
mod diagnostic;
pub mod lexer;
mod literal;
mod mend;
mod parser;

pub use diagnostic::{Diagnostic, Edit, Fix, Severity, Source, apply};
pub use mend::unglue;

use alloc::{rc::Rc, vec::Vec};
use ast::{Block, Span, Unit};
use parser::Parser;

pub fn parse(source: &Rc<Source>) -> (Unit, Vec<Diagnostic>) {
    let mut parser = Parser::new(source, 0, &[]);
    let unit = parser.unit();
    mend::explain(source, &mut parser.errors);
    (unit, parser.errors)
}

/// Parses a file without the bodies of its named classes' methods. Most of a library is never called.
pub fn parse_outline(source: &Rc<Source>) -> (Unit, Vec<Diagnostic>) {
    let mut parser = Parser::new(source, 0, &[]);
    parser.skip_bodies = true;
    (parser.unit(), parser.errors)
}

/// Parses a body that [`parse_outline`] skipped.
pub fn parse_body(source: &Rc<Source>, body: Span) -> (Block, Vec<Diagnostic>) {
    let mut parser = Parser::new(source, body.start, &[]);
    (parser.block(), parser.errors)
}
