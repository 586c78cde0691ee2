//! The small programs of a terminal, with the options and messages of their GNU namesakes.
//!
//! Each is declared once, as a [`Tool`](call::Tool): its name, its options and its body. They work on bytes, a block at
//! a time, so they pause often, keep whatever encoding a file has, and stop as soon as their reader has gone:
//! `yes | head -1` ends at once.
//!
//! This crate knows nothing of bash's syntax, nor of HBase.

#![no_std]
extern crate alloc;

pub mod call;
pub mod diagnose;
mod encoding;
mod files;
mod generate;
mod grep;
pub mod gzip;
pub mod input;
mod lacking;
mod list;
pub mod options;
pub mod posix;
pub mod printf;
mod view;

use process::Programs;
use protocol::Language;

pub fn install(programs: &mut Programs) {
    for tool in [files::TOOLS, generate::TOOLS, grep::TOOLS, list::TOOLS, view::TOOLS].into_iter().flatten() {
        programs.register(tool.name, |process| tool.run(process));
    }
    for name in lacking::SHARED {
        programs.register(name, lacking::refuse);
    }
    programs.register_words(Language::Bash, lacking::names());
}
