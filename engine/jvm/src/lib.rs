//! A Java virtual machine that can pause.
//!
//! A [`Program`] is classes and their code. A [`Vm`] adds a heap and static fields, and many may share one program, as
//! a job's tasks do. [`Java`] is the handle through which Rust calls a method and awaits its result.
//!
//! Java's frames are kept in a `Vec`, never on Rust's stack. So the interpreter can return at any instruction: to let
//! the page draw, to wait for the keyboard, or to collect garbage. Methods written in Rust are bound by [`natives!`].
//!
//! This crate knows nothing of Hadoop, and of the library only what the language itself needs.

#![no_std]
extern crate alloc;

mod arrays;
mod collector;
mod error;
mod heap;
mod interpreter;
mod java;
mod lang;
mod native;
mod reflect;
mod strings;
mod thread;
mod vm;

pub use arrays::Element;
pub use bytecode::ClassId;
pub use error::{Error, Result, not_supported, null_pointer, park, throw, throw_bare};
pub use heap::Ref;
pub use java::Java;
pub use javac::MethodId;
pub use native::{Body, FromJava, IntoJava, Natives, Table, Value};
pub use strings::{Chars, out_of_range};
pub use vm::{Program, Root, Vm};

/// The natives of `Object`, `Class` and the like, which every program has.
pub const NATIVES: &[Natives] = &[lang::NATIVES, reflect::NATIVES];
