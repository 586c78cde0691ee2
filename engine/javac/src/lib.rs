//! Java's type checker: from syntax trees to a [`tree`] in which every name and conversion is explicit.
//!
//! Types decide what a program does. `Bytes.toBytes(1)` stores four bytes and `Bytes.toBytes(1L)` eight, and only a
//! compiler that resolves overloads as javac does can tell. So this one follows the language specification, and words
//! its errors as javac 8 does. It knows nothing of Hadoop, of files or of how code runs.
//!
//! Everything is lazy, since a program uses a sliver of the library: see [`Compiler`].

#![no_std]
extern crate alloc;

#[macro_use]
mod messages;

mod arguments;
mod assist;
mod bodies;
mod calls;
mod classes;
mod compiler;
mod constants;
mod conversions;
mod creation;
mod declarations;
mod expressions;
mod flow;
mod imports;
mod inference;
mod lambdas;
mod members;
mod missing;
mod operators;
mod overloads;
mod scope;
mod statements;
mod subtyping;
mod switches;
mod symbols;
pub mod tree;
mod type_names;
mod types;
mod variables;

pub use assist::{Help, HelpKind};
pub use compiler::{ClassPath, Compiler, Library};
pub use symbols::{
    Class, ClassId, Field, FieldId, FieldKind, File, FileId, Local, LocalId, Method, MethodId, MethodKind, Origin,
    Signature,
};
pub use types::{Element, Erased, Type};
