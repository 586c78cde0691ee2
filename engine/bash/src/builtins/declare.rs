//! Builtins that make, mark and remove variables.

use alloc::{format, string::String, vec::Vec};

use super::{Call, Flags};
use crate::{
    arithmetic,
    execute::{Expanded, Value},
    hints,
    shell::{EXPORTED_FUNCTION, Outcome},
    syntax::is_name,
    text,
    variables::{Shape, Variable},
};

/// `declare`, `export`, `local`, `readonly` and `typeset`, which differ only in the options that they imply.
pub fn declare(call: &mut Call) -> Outcome {
    let in_function = call.shell.position.function.is_some();
    let mut flags = match call.name {
        "export" => call.flags("fnp", "")?,
        "local" if !in_function => return Err(String::from("can only be used in a function").into()),
        _ => call.flags("aAfFgiprx", "lntuI")?,
    };
    match call.name {
        "export" => flags.0.extend([('x', ""), ('g', "")]),
        "readonly" => flags.0.extend([('r', ""), ('g', "")]),
        _ => {}
    }
    if flags.has('f') || flags.has('F') {
        return functions(call, &flags);
    } else if call.args.is_empty() {
        let listed =
            |variable: &Variable| (variable.exported || !flags.has('x')) && (variable.readonly || !flags.has('r'));
        let variables = call.shell.variables.visible().into_iter().filter(|(_, variable)| listed(variable));
        let lines: Vec<_> = variables.map(|(name, variable)| declaration(name, variable)).collect();
        lines.iter().for_each(|line| call.line(line));
        return Ok(0);
    }
    if call.args.iter().any(|arg| arg.starts_with('=')) {
        hints::spaced_assignment(call.shell);
    }
    call.each(&mut |call, arg| {
        if flags.has('p') {
            let variable = call.shell.variables.get(arg).ok_or_else(|| format!("{arg}: not found"))?;
            call.line(&declaration(arg, variable));
            return Ok(());
        }
        let array = call.arrays.iter().position(|array| array.name == arg).map(|index| call.arrays.remove(index));
        let assignment = array.or_else(|| Expanded::parse(arg));
        let name = String::from(assignment.as_ref().map_or(arg, |assignment| &assignment.name));
        if arg.starts_with('+') && call.name != "export" {
            return Err(format!("{arg}: not supported in biglab"));
        } else if !is_name(&name) {
            return Err(format!("`{arg}': not a valid identifier"));
        }
        if in_function && !flags.has('g') {
            call.shell.variables.make_local(&name);
        }
        mark(call.shell.variables.entry(&name), &flags, assignment.as_ref());
        if flags.has('x') || flags.has('n') {
            call.shell.variables.export(&name, !flags.has('n'));
        }
        assignment.map(|assignment| call.shell.assign(assignment)).transpose()?;
        call.shell.variables.entry(&name).readonly |= flags.has('r');
        Ok(())
    })
}

/// Exports functions, or lists them.
fn functions(call: &mut Call, flags: &Flags) -> Outcome {
    let all: Vec<String> = call.shell.functions.entries().into_iter().map(|(name, _)| name.into()).collect();
    let (names, mut status) = (if call.args.is_empty() { &all } else { call.args }, 0);
    for name in names {
        let variable = format!("{EXPORTED_FUNCTION}{name}");
        let is_exported = call.shell.variables.get(&variable).is_some_and(|variable| variable.exported);
        match call.shell.functions.get(name).map(|function| function.source()) {
            None if flags.has('x') => status = call.fail(&format!("{name}: not a function")),
            None => status = 1,
            Some(_) if flags.has('r') => return Err(String::from("-f: not supported in biglab").into()),
            Some(source) if flags.has('x') && !call.args.is_empty() => {
                call.shell.variables.set(&variable, source)?;
                call.shell.variables.export(&variable, !flags.has('n'));
            }
            Some(_) if flags.has('x') && !is_exported => {}
            Some(_) if flags.has('F') && !call.args.is_empty() => call.line(name),
            Some(_) if flags.has('F') => call.line(&format!("declare -f{} {name}", if is_exported { "x" } else { "" })),
            Some(source) => call.line(source.trim_end()),
        }
    }
    Ok(status)
}

fn mark(variable: &mut Variable, flags: &Flags, assignment: Option<&Expanded>) {
    variable.integer |= flags.has('i');
    if flags.has('A') {
        variable.shape = Shape::Associative;
    } else if variable.shape == Shape::Plain
        && (flags.has('a') || assignment.is_some_and(|a| matches!(a.value, Value::Array(_))))
    {
        variable.shape = Shape::Indexed;
    }
}

/// The `declare` command that would make this variable.
fn declaration(name: &str, variable: &Variable) -> String {
    let Variable { shape, integer, readonly, exported, .. } = *variable;
    let marks = [shape == Shape::Indexed, shape == Shape::Associative, integer, readonly, exported];
    let letters: String = "aAirx".chars().zip(marks).filter_map(|(letter, on)| on.then_some(letter)).collect();
    let value = match (shape, variable.value()) {
        (Shape::Plain, None) => String::new(),
        (Shape::Plain, Some(value)) => format!("={}", double_quote(value)),
        _ => format!("={}", elements(variable)),
    };
    format!("declare -{} {name}{value}", if letters.is_empty() { "-" } else { &letters })
}

pub fn elements(array: &Variable) -> String {
    let subscript = |key: String| if text::quote(&key) == key { key } else { double_quote(&key) };
    let elements: Vec<_> =
        array.listed().map(|(key, value)| format!("[{}]={}", subscript(key.text()), double_quote(value))).collect();
    format!(
        "({}{})",
        elements.join(" "),
        if array.shape == Shape::Associative && !elements.is_empty() { " " } else { "" }
    )
}

fn double_quote(text: &str) -> String {
    let escaped: String =
        text.chars().flat_map(|c| "\"$\\`".contains(c).then_some('\\').into_iter().chain([c])).collect();
    format!("\"{escaped}\"")
}

pub fn unset(call: &mut Call) -> Outcome {
    let flags = call.flags("fv", "n")?;
    call.each(&mut |call, arg| {
        let Expanded { name, index, .. } = Expanded::at(arg, String::new());
        let variables = &mut call.shell.variables;
        match (variables.get(&name).filter(|_| !flags.has('f')), index) {
            (None, _) if flags.has('v') => {}
            (None, _) => call.shell.functions.remove(arg),
            (Some(variable), _) if variable.readonly => return Err(format!("{name}: cannot unset: readonly variable")),
            (_, Some(index)) if index != "@" && index != "*" => {
                let key = arithmetic::key(&name, &index, variables)?;
                variables.entry(&name).elements.remove(&key);
            }
            _ => variables.unset(&name),
        }
        Ok(())
    })
}

/// `let`
pub fn calculate(call: &mut Call) -> Outcome {
    let mut last = Err("expression expected".into());
    for expression in call.args {
        last = Ok(arithmetic::evaluate(expression, &mut call.shell.variables)?);
    }
    last.map(|value| u8::from(value == 0)).map_err(|message: String| message.into())
}
