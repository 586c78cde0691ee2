//! Native methods of HBase's client: the door from its Java classes to the one store.
//!
//! Cells cross as HBase's `KeyValue`s, packed end to end in a `byte[]` (`cells`). Reads and writes are in `data`, and
//! what a client asks of the master in `admin`. `hints` explains what went wrong.

#![no_std]
extern crate alloc;

mod admin;
mod bytes;
mod cells;
mod data;
mod hints;

pub use hints::{explain, warn_of_unsent};

use alloc::{format, string::ToString};
use hbase_daemons::Need;
use jvm::{Natives, Result, Vm, throw};
use store::{Error, HBase};

pub const NATIVES: &[Natives] = &[admin::NATIVES, bytes::NATIVES, cells::NATIVES, data::NATIVES, hints::NATIVES];

/// The store, if the daemons that this needs are up.
fn connect(vm: &mut Vm, need: Need) -> Result<HBase> {
    let hbase = java_hadoop::hbase(vm)?;
    if let Err(outage) = hbase_daemons::check(&vm.process.system, &hbase, need) {
        vm.process.hint(outage.hint);
        return Err(throw(outage.class, outage.message));
    }
    Ok(hbase)
}

/// As a client finds it for itself. What only a server can find is [`remote`].
fn local(error: Error) -> jvm::Error {
    match &error {
        Error::Unsupported(what) => jvm::not_supported(what),
        Error::NoSuchFamily { .. } | Error::NotALong(_) | Error::Refused(_) => remote(error),
        _ => throw(error.java_class(), error.to_string()),
    }
}

/// An exception that has come back from a server has its class in its message too.
fn remote(error: Error) -> jvm::Error {
    match error {
        Error::Unsupported(_) | Error::Illegal(_) => local(error),
        _ => throw(error.java_class(), format!("{}: {error}", error.java_class())),
    }
}
