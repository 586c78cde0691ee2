//! The terminal's text tools: `sed`, `awk`, `sort` and their small relatives.
//!
//! `cut | sort | uniq -c` is MapReduce on one machine, and in a streaming job these very programs are the mappers and
//! reducers. So they work on a block of bytes at a time and pause between blocks. Only those that cannot answer before
//! they have seen everything, such as `sort`, hold their input. Text is ordered by its bytes, as in the C locale.

#![no_std]
extern crate alloc;

mod awk;
mod bytes;
mod columns;
mod compare;
mod expr;
mod lines;
mod pattern;
mod sed;
mod sort;
mod stream;
mod tr;
mod xargs;

use process::{Programs, Task};
use tools::call::{Call, Done, Tool};

pub fn install(programs: &mut Programs) {
    let groups = [
        awk::TOOLS,
        bytes::TOOLS,
        columns::TOOLS,
        compare::TOOLS,
        expr::TOOLS,
        lines::TOOLS,
        sed::TOOLS,
        sort::TOOLS,
        tr::TOOLS,
        xargs::TOOLS,
    ];
    for tool in groups.into_iter().flatten() {
        programs.register(tool.name, |mut process| {
            match tool.name {
                "sed" => sed::spell_out(&mut process.args),
                "xargs" => xargs::spell_out(&mut process.args),
                _ => {}
            }
            tool.run(process)
        });
    }
}

/// A tool that exits with 1 after an error, as most do.
const fn tool(
    name: &'static str,
    help: &'static str,
    options: &'static str,
    lacking: &'static str,
    body: for<'a> fn(&'a Call) -> Task<'a, Done>,
) -> Tool {
    Tool { name, help, options: Some(options), lacking, failure: 1, body }
}
