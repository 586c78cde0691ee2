//! From checked Java to code that is quick to interpret.
//!
//! The JVM's own bytecode works on a stack, and spends most of its instructions moving values there. Ours names
//! registers: `total += price * 3` is two [`Op`]s, where javac emits six.
//!
//! ```text
//! MulK   r3, price, 3
//! AddInt total, total, r3
//! ```
//!
//! Nothing is done ahead of time. A class is [laid out](Classes) when code mentions it, and a method is
//! [lowered](Code) when it is first called. This crate knows no heap, and runs nothing.

#![no_std]
extern crate alloc;

mod classes;
mod code;
mod lower;
mod members;
mod op;

pub use classes::{Class, ClassId, Classes, Shape};
pub use code::{Code, Failure, Function, Handler, Target};
pub use op::{FRAME, Op, Part, Register, Site};
