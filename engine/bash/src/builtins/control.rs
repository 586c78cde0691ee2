//! Builtins that leave loops, functions and scripts, or run other commands.

use alloc::{format, string::String, vec::Vec};

use super::{Call, names};
use crate::{
    script::Script,
    shell::{Outcome, Stop},
    text,
};

const SIGNALS: [(&str, &str); 7] =
    [("EXIT", "0"), ("HUP", "1"), ("INT", "2"), ("QUIT", "3"), ("PIPE", "13"), ("TERM", "15"), ("ERR", "ERR")];

pub fn exit(call: &mut Call) -> Outcome {
    Err(Stop::Exit(status(call)))
}

pub fn leave_function(call: &mut Call) -> Outcome {
    if call.shell.position.function.is_none() && !call.shell.position.sourcing {
        return Err(call.misuse("can only `return' from a function or sourced script".into()));
    }
    Err(Stop::Return(status(call)))
}

fn status(call: &mut Call) -> u8 {
    call.failure = 2;
    match call.count() {
        Ok(status) => status.map_or(call.shell.status, |status| status as u8),
        Err(message) => call.fail(&message),
    }
}

pub fn leave_loop(call: &mut Call) -> Outcome {
    let (levels, loops) = (call.count()?.unwrap_or(1), call.shell.position.loops);
    if loops == 0 {
        call.fail("only meaningful in a `for', `while', or `until' loop");
        return Ok(0);
    } else if levels < 1 {
        call.fail(&format!("{levels}: loop count out of range"));
        return Err(Stop::Break(loops));
    }
    let levels = levels.min(loops.into()) as u32;
    Err(if call.name == "break" { Stop::Break(levels) } else { Stop::Continue(levels) })
}

pub async fn source(call: &mut Call<'_>) -> Outcome {
    let [path, args @ ..] = call.args else { return Err(call.misuse("filename argument required".into())) };
    let shell = &mut *call.shell;
    let script = match Script::from_file(&shell.process, path) {
        Ok(script) => script,
        Err((_, problem)) => {
            shell.complain(&format!("{path}: {problem}")).await;
            return Ok(1);
        }
    };
    shell.descend()?;
    let outer = shell.position.clone();
    (shell.position.script, shell.position.sourcing) = (path.as_str().into(), true);
    shell.arguments.extend((!args.is_empty()).then(|| args.to_vec().into()));
    let outcome = shell.run_script(script).await;
    shell.arguments.pop_if(|_| !args.is_empty());
    shell.position = outer;
    match outcome {
        Err(Stop::Return(status)) => Ok(status),
        outcome => outcome,
    }
}

pub async fn eval(call: &mut Call<'_>) -> Outcome {
    let script = Script::from_text(call.args.join(" ")).called("eval").starting_at(call.shell.position.line);
    call.shell.descend()?;
    call.shell.run_script(script).await
}

/// Without a command, `exec` only makes its redirections last, which its caller sees to.
pub async fn exec(call: &mut Call<'_>) -> Outcome {
    call.flags("", "acl")?;
    let Some(name) = call.args.first() else { return Ok(0) };
    let status = without_functions(call).await?;
    if call.shell.interactive && call.shell.locate(name).is_none() { Ok(status) } else { Err(Stop::Exit(status)) }
}

pub async fn command(call: &mut Call<'_>) -> Outcome {
    let flags = call.flags("pvV", "")?;
    if flags.has('V') {
        names::describe(call)
    } else if flags.has('v') {
        Ok(names::identify(call))
    } else if let Some(name) = call.args.first().filter(|name| call.name == "builtin" && super::find(name).is_none()) {
        Err(format!("{name}: not a shell builtin").into())
    } else {
        without_functions(call).await
    }
}

async fn without_functions(call: &mut Call<'_>) -> Outcome {
    call.shell.descend()?;
    call.shell.builtin_or_program(call.args.to_vec(), Vec::new()).await
}

pub fn trap(call: &mut Call) -> Outcome {
    let command = match (call.flags("p", "l")?.has('p'), call.args) {
        (true, _) | (_, []) => {
            for (signal, command) in call.shell.traps.clone() {
                let prefix = if ["EXIT", "ERR"].contains(&signal.as_str()) { "" } else { "SIG" };
                call.line(&format!("trap -- {} {prefix}{signal}", text::single_quote(&command)));
            }
            return Ok(0);
        }
        (_, [_]) => "-",
        (_, [command, signals @ ..]) => {
            call.args = signals;
            command
        }
    };
    call.each(&mut |call, written| {
        let name = written.to_ascii_uppercase();
        let known =
            SIGNALS.iter().find(|(signal, number)| *signal == name.trim_start_matches("SIG") || *number == name);
        let signal = String::from(known.ok_or_else(|| format!("{written}: not supported in biglab"))?.0);
        match command {
            "-" => call.shell.traps.remove(&signal),
            _ => call.shell.traps.insert(signal, command.into()),
        };
        Ok(())
    })
}
