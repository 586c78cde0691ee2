//! The `hbase shell` program, as HBase 2.4.17 has it.
//!
//! The shell is a Ruby prompt with a method for each command. The `ruby` crate reads `put 't', 'r1', 'f:a', 5` and asks
//! its host to call `put`; the host turns the arguments into a request to the `store` crate, and prints the result. So
//! this crate holds no data and parses no Ruby. What it knows is the real shell's wording, layout and quirks.
//!
//! A mistake fails here as it does there. A hint then says why, and offers the mended command where it can.

#![no_std]
extern crate alloc;

mod arguments;
mod commands;
mod complete;
mod constants;
mod convert;
mod errors;
mod file;
mod guess;
mod hints;
mod java;
mod layout;
mod peek;
mod query;
mod repl;
mod schema;
mod shell;
mod source;
mod splits;
mod table;

pub use complete::complete;
pub use repl::run;

/// Every command of the real shell, whether biglab has it or not.
pub fn command_names() -> impl Iterator<Item = &'static str> {
    commands::names().chain(commands::missing::NAMES.split(' '))
}

pub fn is_command(name: &str) -> bool {
    command_names().any(|command| command == name)
}
