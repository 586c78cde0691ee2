//! Hints: why a command failed, or why its result is not what it seems, and the command that was meant.
//!
//! A hint needs evidence. A filter on numbers gets one only if the table holds a value that it misjudges, so a correct
//! command gets none. A fix is built from the call's arguments, and so is right inside a loop too.

pub mod failure;
mod filters;
pub mod options;
pub mod reads;
pub mod statement;
pub mod writes;

use crate::{arguments, commands::Call};
use alloc::vec::Vec;
use ruby::{Hash, Value};

/// The call's arguments, with one replaced.
fn with_arg(call: &Call, index: usize, value: Value) -> Vec<Value> {
    let mut args = call.args.to_vec();
    args[index] = value;
    args
}

/// The call's hash of options, if it has one.
fn options_of(call: &Call) -> Option<Hash> {
    call.args.iter().find_map(|arg| if let Value::Hash(options) = arg { Some(options.clone()) } else { None })
}

/// The call's arguments, with a change to a copy of its options.
fn with_options(call: &Call, change: impl FnOnce(&Hash)) -> Vec<Value> {
    let options = arguments::copy(&options_of(call).unwrap_or_default());
    change(&options);
    let others = call.args.iter().filter(|arg| !matches!(arg, Value::Hash(_)));
    others.cloned().chain([Value::Hash(options)]).collect()
}

fn with_option(call: &Call, name: &str, value: Value) -> Vec<Value> {
    with_options(call, |options| options.insert(Value::str(name), value))
}
