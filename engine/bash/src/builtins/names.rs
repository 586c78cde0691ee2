//! Builtins that say what a name stands for, or give it a new meaning.

use alloc::{format, rc::Rc, string::String, vec::Vec};

use super::Call;
use crate::{
    execute::Location,
    shell::{Outcome, Shell},
    syntax::KEYWORDS,
    text,
};

pub fn alias(call: &mut Call) -> Outcome {
    let definition = |name: &str, value: &str| format!("alias {name}={}", text::single_quote(value));
    if call.flags("p", "")?.has('p') || call.args.is_empty() {
        call.shell.aliases.clone().iter().for_each(|(name, value)| call.line(&definition(name, value)));
    }
    call.each(&mut |call, arg| {
        match arg.split_once('=') {
            Some((name, _)) if name.is_empty() || name.contains(|c| " \t\n/$`\\'\"<>()|&;".contains(c)) => {
                return Err(format!("`{name}': invalid alias name"));
            }
            Some((name, value)) => drop(Rc::make_mut(&mut call.shell.aliases).insert(name.into(), value.into())),
            None => {
                call.line(&definition(arg, call.shell.aliases.get(arg).ok_or_else(|| format!("{arg}: not found"))?))
            }
        }
        Ok(())
    })
}

pub fn unalias(call: &mut Call) -> Outcome {
    if call.flags("a", "")?.has('a') {
        call.shell.aliases = Rc::default();
    }
    call.each(&mut |call, name| {
        Rc::make_mut(&mut call.shell.aliases).remove(name).map(drop).ok_or_else(|| format!("{name}: not found"))
    })
}

/// What kind of command a name is, and the words in which `type` says so.
fn meaning(shell: &Shell, name: &str) -> Option<(&'static str, String)> {
    Some(if let Some(value) = shell.aliases.get(name) {
        ("alias", format!("aliased to `{value}'"))
    } else if KEYWORDS.contains(&name) {
        ("keyword", "a shell keyword".into())
    } else if let Some(function) = shell.functions.get(name) {
        ("function", format!("a function\n{}", function.source().trim_end()))
    } else if super::find(name).is_some() {
        ("builtin", "a shell builtin".into())
    } else {
        ("file", path(shell, name)?)
    })
}

fn path(shell: &Shell, name: &str) -> Option<String> {
    let location = if name.contains('/') { shell.program_at(name) } else { shell.locate(name) };
    location.map(|(Location::System(path) | Location::File(path))| path)
}

/// `type`
pub fn describe(call: &mut Call) -> Outcome {
    let flags = call.flags("pPt", "af")?;
    if flags.has('t') {
        return Ok(print_each(call, |shell, name| Some(meaning(shell, name)?.0.into())));
    } else if flags.has('p') || flags.has('P') {
        return Ok(print_each(call, path));
    }
    call.each(&mut |call, name| {
        let (_, description) = meaning(call.shell, name).ok_or_else(|| format!("{name}: not found"))?;
        call.line(&format!("{name} is {description}"));
        Ok(())
    })
}

/// `command -v`
pub fn identify(call: &mut Call) -> u8 {
    print_each(call, |shell, name| {
        Some(match meaning(shell, name)? {
            ("alias", _) => format!("alias {name}={}", text::single_quote(&shell.aliases[name])),
            ("file", path) => path,
            _ => name.into(),
        })
    })
}

/// A program elsewhere, but here only the shell knows how `$PATH` is searched.
pub fn which(call: &mut Call) -> Outcome {
    call.flags("", "a")?;
    Ok(print_each(call, path))
}

/// Fails without a word if any name has no answer.
fn print_each(call: &mut Call, answer: fn(&Shell, &str) -> Option<String>) -> u8 {
    let answers: Vec<_> = call.args.iter().filter_map(|name| answer(call.shell, name)).collect();
    answers.iter().for_each(|answer| call.line(answer));
    u8::from(answers.len() < call.args.len())
}

pub fn help(call: &mut Call) -> Outcome {
    if let Some(topic) = call.args.first() {
        crate::hints::other_shell(call.shell, "help");
        return Err(format!("{topic}: help on one command is not supported in biglab").into());
    }
    let programs: Vec<_> = call.shell.process.system.programs.names().collect();
    call.line("This is bash. Type `hbase shell` to work with tables.\n");
    call.line(&format!("Programs: {}\n", programs.join(" ")));
    call.line(&format!("Builtins: {}", super::names().collect::<Vec<_>>().join(" ")));
    Ok(0)
}
