//! `awk`: for each record, runs the actions whose patterns match.
//!
//! `{ kg[$2] += $3 } END { for (crop in kg) print crop, kg[crop] }` is a whole group-by. The program is compiled for a
//! small stack machine, which can stop between any two instructions to wait for input or to let the page breathe.
//!
//! Where awks differ, this one follows mawk, which is Ubuntu's.

mod builtins;
mod compiler;
mod lexer;
mod machine;
mod streams;
mod value;

use alloc::{boxed::Box, format, string::String, vec::Vec};
use protocol::Hint;
use tools::call::{Call, Done, Tool};

use crate::{stream::read_all, tool};
use compiler::Variable;
use machine::{Machine, Special};
use value::Value;

const AWK: Tool = Tool {
    failure: 2,
    ..tool(
        "awk",
        "[OPTION]... PROGRAM [FILE]...\nRuns a program on each line. -F, '{print $2}' prints a CSV file's second field.",
        "f= F= v=",
        "iW",
        |call| Box::pin(awk(call)),
    )
};

pub const TOOLS: &[Tool] = &[AWK, Tool { name: "mawk", ..AWK }];

async fn awk(call: &Call) -> Done {
    let (mut operands, mut source) = (&call.options.operands[..], Vec::new());
    for path in call.options.values("f") {
        source.extend(read_all(call, path).await?);
    }
    if !call.has("f") {
        source.extend(call.operands("program")?[0].bytes());
        operands = &operands[1..];
    }
    let program = compiler::compile(&source)?;
    let mut machine = Machine::new(call, &program);
    prepare(&mut machine, operands)?;
    loop {
        let wait = machine.run();
        if wait.is_err() {
            machine.streams.flush().await?;
        }
        if !machine.serve(wait?).await? {
            break;
        }
    }
    if machine.streams.has_clamped.get() {
        call.process.hint(Hint::new("This awk's `%d` stops at 2147483647. `%.0f` prints a larger number in full."));
    }
    Ok(())
}

fn prepare(machine: &mut Machine, operands: &[String]) -> Done {
    let call = machine.call;
    let arguments = machine.table(Variable::Global(Special::Argv as usize))?;
    for (at, argument) in call.process.args.iter().take(1).chain(operands).enumerate() {
        *arguments.borrow_mut().entry(format!("{at}").as_bytes()) = Value::input(argument.as_bytes());
    }
    machine.set(Special::Argc, operands.len() as f64 + 1.0);
    let environment = machine.table(Variable::Global(Special::Environ as usize))?;
    for (name, value) in &call.process.env {
        *environment.borrow_mut().entry(name.as_bytes()) = Value::input(value.as_bytes());
    }
    let separator = call.options.value("F").map(|separator| format!("FS={separator}"));
    for assignment in separator.as_deref().into_iter().chain(call.options.values("v")) {
        if !machine.assign(assignment.as_bytes()) {
            return Err(format!("improper assignment: -v {assignment}").into());
        }
    }
    Ok(())
}
