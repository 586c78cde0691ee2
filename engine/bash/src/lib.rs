//! Bash: the console's login shell, and the language of lab scripts.
//!
//! A shell does four things, over and over. It *reads* one statement (`script`, `syntax`), *expands* its words into
//! arguments (`expand`), *connects* its streams, and *runs* it (`execute`), as a function, a builtin or a program:
//!
//! ```text
//! wc -l "$dir"/*.csv > n.txt    →    [wc] [-l] [my lab/a.csv] [my lab/b.csv], with standard output in n.txt
//! ```
//!
//! It reads no further than the statement that it is about to run. That is why the lines after `hbase shell` in a paste
//! go to the HBase shell, and why a script runs as far as its first syntax error.
//!
//! Compared with GNU bash a job cannot be suspended, there is no history expansion, and the only process substitution
//! is `<(…)`. This crate knows nothing of HBase: it starts programs by name.

#![no_std]
extern crate alloc;

mod arithmetic;
mod builtins;
mod complete;
mod elements;
mod execute;
mod expand;
mod hints;
mod interactive;
mod jobs;
mod options;
mod positional;
mod script;
mod shell;
mod syntax;
mod text;
mod variables;

use alloc::{boxed::Box, format, string::String, vec::Vec};
use process::{Exit, Process};
use tools::pattern;

pub use complete::complete;
use script::Script;
use shell::Shell;

/// The program `bash`: `bash`, `bash -i`, `bash -c TEXT [NAME ARGS]` or `bash SCRIPT ARGS`.
pub async fn run(process: Process) -> Exit {
    let mut shell = Box::new(Shell::new(process));
    let outcome = match configure(&mut shell) {
        Ok(None) if shell.interactive => shell.converse().await,
        Ok(script) => shell.run_script(script.unwrap_or_else(Script::from_input)).await,
        Err((status, message)) => {
            shell.process.complain(format!("bash: {message}")).await?;
            return Ok(status);
        }
    };
    Ok(shell.finish(outcome).await)
}

/// The builtins and keywords, which start a line of bash just as the names of programs do.
pub fn words() -> impl Iterator<Item = &'static str> {
    builtins::names().chain(syntax::KEYWORDS)
}

/// Follows the command line, and gives the script that it names, if any.
fn configure(shell: &mut Shell) -> Result<Option<Script>, (u8, String)> {
    let all = shell.process.args.clone();
    let mut args = all.get(1..).unwrap_or_default();
    while let [option, rest @ ..] = args
        && option.len() > 2
        && option.starts_with("--")
    {
        if !["--login", "--noprofile", "--norc"].contains(&option.as_str()) {
            return Err((2, format!("{option}: not supported in biglab")));
        }
        args = rest;
    }
    let mut modes = Vec::new();
    let mut is_mode = |letter| "cils".contains(letter).then(|| modes.push(letter)).is_some();
    args = shell.options.parse(args, &mut is_mode).map_err(|message| (2, message))?;
    if let [dashes, rest @ ..] = args
        && dashes.starts_with('-')
    {
        args = rest;
    }
    let script = match args {
        [] if modes.contains(&'c') => return Err((2, "-c: option requires an argument".into())),
        [text, rest @ ..] if modes.contains(&'c') => {
            args = rest;
            Some(Script::from_text(text.clone()).called("-c"))
        }
        [path, ..] if !modes.contains(&'s') => Some(
            Script::from_file(&shell.process, path)
                .map_err(|(status, problem)| (status, format!("{path}: {problem}")))?,
        ),
        _ => None,
    };
    if let ([name, rest @ ..], Some(_)) = (args, &script) {
        (shell.name, shell.position.script, args) = (name.clone(), name.as_str().into(), rest);
    }
    shell.set_positional(args.into());
    shell.interactive = modes.contains(&'i') || script.is_none() && shell.process.stdin.is_terminal();
    shell.options.set(options::Switch::ExpandAliases, shell.interactive);
    Ok(script)
}
