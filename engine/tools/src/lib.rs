//! The small programs of a terminal, with the options and messages of their GNU namesakes.
//!
//! Each is declared once, as a [`Tool`](call::Tool): its name, its options and its body. They work on bytes, a block at
//! a time, so they pause often, keep whatever encoding a file has, and stop as soon as their reader has gone:
//! `yes | head -1` ends at once.
//!
//! This crate knows nothing of bash's syntax, nor of HBase.

#![no_std]
extern crate alloc;

mod archive;
pub mod call;
mod convert;
pub mod diagnose;
pub mod encoding;
mod files;
mod find;
mod generate;
mod grep;
pub mod gzip;
pub mod input;
mod lacking;
mod list;
mod measure;
pub mod options;
mod paths;
pub mod pattern;
mod permissions;
pub mod posix;
pub mod printf;
pub mod time;
mod view;
pub mod xml;

use process::Programs;
use protocol::Language;

pub use archive::zip;
pub use files::walk;

pub fn install(programs: &mut Programs) {
    let plain = [convert::TOOLS, files::TOOLS, find::TOOLS, generate::TOOLS, grep::TOOLS, list::TOOLS, measure::TOOLS];
    let more = [paths::TOOLS, permissions::TOOLS, time::TOOLS, view::TOOLS];
    for tool in [&plain[..], &more, &archive::TOOLS].into_iter().flatten().copied().flatten() {
        programs.register(tool.name, |process| tool.run(process));
    }
    programs.register("tar", archive::tar::run);
    programs.register_words(Language::Bash, lacking::names());
}
