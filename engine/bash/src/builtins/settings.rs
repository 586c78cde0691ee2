//! Builtins for the shell's folder, switches and arguments.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{Call, declare};
use crate::{
    options,
    shell::Outcome,
    text,
    variables::{Shape, Variable},
};

pub fn cd(call: &mut Call) -> Outcome {
    call.flags("LP", "e@")?;
    let variable = |name| call.shell.variables.value(name).ok_or_else(|| format!("{name} not set"));
    let typed = match call.args {
        [] => variable("HOME")?,
        [dash] if dash == "-" => variable("OLDPWD")?,
        [folder] => folder,
        _ => return Err(String::from("too many arguments").into()),
    };
    enter(call, &String::from(typed))?;
    if call.args == ["-"] {
        call.line(&call.shell.process.cwd.clone());
    }
    Ok(0)
}

fn enter(call: &mut Call, typed: &str) -> Outcome<()> {
    let process = &call.shell.process;
    let folder = process.resolve(typed);
    let found =
        process.system.disk.get(&folder).and_then(|node| node.is_folder().then_some(()).ok_or(fs::Error::NotAFolder));
    found.map_err(|error| format!("{}: {error}", text::printable(typed)))?;
    let before = core::mem::replace(&mut call.shell.process.cwd, folder.clone());
    call.shell.variables.set("OLDPWD", before)?;
    Ok(call.shell.variables.set("PWD", folder)?)
}

/// `pushd`, `popd` and `dirs`.
pub fn folders(call: &mut Call) -> Outcome {
    let flags = call.flags(if call.name == "dirs" { "clpv" } else { "" }, "n0123456789")?;
    let before = call.shell.process.cwd.clone();
    match (call.name, call.args, call.shell.folders.first().cloned()) {
        ("pushd", [folder], _) if !folder.starts_with('+') => enter(call, folder)?,
        (_, [other, ..], _) => return Err(format!("{other}: not supported in biglab").into()),
        ("dirs", ..) if flags.has('c') => {
            call.shell.folders.clear();
            return Ok(0);
        }
        ("dirs", ..) => {}
        (name, _, None) => {
            return Err(
                String::from(if name == "popd" { "directory stack empty" } else { "no other directory" }).into()
            );
        }
        (.., Some(next)) => {
            enter(call, &next)?;
            call.shell.folders.remove(0);
        }
    }
    call.shell.folders.splice(..0, (call.name == "pushd").then_some(before));
    let home = call.shell.variables.value("HOME").filter(|home| home.len() > 1 && !flags.has('l'));
    let show = |(index, folder): (usize, &String)| {
        let short = home
            .filter(|home| fs::path::is_inside(folder, home))
            .map_or(folder.clone(), |home| folder.replacen(home, "~", 1));
        if flags.has('v') { format!("{index:2}  {short}") } else { short }
    };
    let all: Vec<_> = [&call.shell.process.cwd].into_iter().chain(&call.shell.folders).enumerate().map(show).collect();
    call.line(&all.join(if flags.has('v') || flags.has('p') { "\n" } else { " " }));
    Ok(0)
}

pub fn umask(call: &mut Call) -> Outcome {
    call.flags("", "pS")?;
    match call.args.first() {
        None => call.line(&format!("{:04o}", call.shell.process.umask)),
        Some(mask) if !mask.starts_with(char::is_numeric) => {
            return Err(format!("{mask}: not supported in biglab").into());
        }
        Some(mask) => {
            call.shell.process.umask =
                u16::from_str_radix(mask, 8).map_err(|_| format!("{mask}: octal number out of range"))? & 0o777
        }
    }
    Ok(0)
}

pub fn history(call: &mut Call) -> Outcome {
    if call.flags("c", "adnprsw")?.has('c') {
        call.shell.process.system.history.take();
    }
    let history = call.shell.process.system.history.borrow().clone();
    let shown = call.count()?.map_or(history.len(), |count| count.min(history.len() as i64) as usize);
    for (number, statement) in (1..).zip(history.iter()).skip(history.len().saturating_sub(shown)) {
        call.line(&format!("{number:5}  {}", statement.trim_end()));
    }
    Ok(0)
}

pub fn pwd(call: &mut Call) -> Outcome {
    call.flags("LP", "")?;
    call.line(&call.shell.process.cwd.clone());
    Ok(0)
}

pub fn set(call: &mut Call) -> Outcome {
    let show = |(name, variable): (&str, &Variable)| match variable.shape {
        Shape::Plain => Some(format!("{name}={}", text::quote(variable.value()?))),
        _ => Some(format!("{name}={}", declare::elements(variable))),
    };
    let lines: Vec<_> = match call.args {
        [] => call.shell.variables.visible().into_iter().filter_map(show).collect(),
        [only] if only == "-o" => {
            options::SET.iter().map(|(name, _, switch)| state(name, call.shell.options.has(*switch))).collect()
        }
        args => {
            match call.shell.options.parse(args, &mut |_| false).map_err(|message| call.misuse(message))? {
                [] => {}
                [dashes, rest @ ..] if dashes.starts_with('-') => call.shell.set_positional(rest.into()),
                rest => call.shell.set_positional(rest.into()),
            }
            Vec::new()
        }
    };
    lines.iter().for_each(|line| call.line(line));
    Ok(0)
}

fn state(name: &str, on: bool) -> String {
    format!("{name:15}\t{}", if on { "on" } else { "off" })
}

pub fn shopt(call: &mut Call) -> Outcome {
    let flags = call.flags("squ", "op")?;
    let mut any_off = false;
    let status = call.each(&mut |call, name| {
        let known = options::SHOPT.iter().find(|(known, _)| *known == name);
        let switch = known.ok_or_else(|| format!("{name}: not supported in biglab"))?.1;
        if flags.has('s') || flags.has('u') {
            call.shell.options.set(switch, flags.has('s'));
        } else {
            any_off |= !call.shell.options.has(switch);
            if !flags.has('q') {
                call.line(&state(name, call.shell.options.has(switch)));
            }
        }
        Ok(())
    })?;
    Ok(status.max(any_off.into()))
}

pub fn shift(call: &mut Call) -> Outcome {
    let count = call.count()?.unwrap_or(1);
    let count = u32::try_from(count).map_err(|_| format!("{count}: shift count out of range"))?;
    if count as usize > call.shell.positional().len() {
        return Ok(1);
    }
    call.shell.arguments.last_mut().into_iter().for_each(|positional| positional.shifted += count as usize);
    Ok(0)
}

pub fn getopts(call: &mut Call) -> Outcome {
    let [known, name, given @ ..] = call.args else {
        return Err(call.misuse("usage: getopts optstring name [arg ...]".into()));
    };
    let shell = &mut *call.shell;
    let positional = shell.arguments.last().cloned().unwrap_or_default();
    let args = if given.is_empty() { positional.values() } else { given };
    let mut index = shell
        .variables
        .value("OPTIND")
        .and_then(|index| index.parse::<i32>().ok())
        .map_or(1, |index| index.max(1) as usize);
    let arg = args.get(index - 1).map_or("", String::as_str);
    let offset = core::mem::take(&mut shell.option_offset).max(1);
    let mut letters = arg.get(offset..).filter(|_| arg.starts_with('-') && arg != "--").unwrap_or("").chars();
    let Some(letter) = letters.next() else {
        shell.variables.set("OPTIND", (index + usize::from(arg == "--")).to_string())?;
        shell.variables.set(name, "?".into())?;
        return Ok(1);
    };
    let takes_value = known.split_once(letter).filter(|_| letter != ':').map(|(_, after)| after.starts_with(':'));
    let rest = letters.as_str();
    if rest.is_empty() || takes_value == Some(true) {
        index += 1;
    } else {
        shell.option_offset = arg.len() - rest.len();
    }
    let found = match takes_value {
        None => Err(('?', "illegal option")),
        Some(false) => Ok(None),
        Some(true) if !rest.is_empty() => Ok(Some(rest.into())),
        Some(true) => {
            args.get(index - 1).inspect(|_| index += 1).cloned().map(Some).ok_or((':', "option requires an argument"))
        }
    };
    let (result, value) = match found {
        Ok(value) => (letter, value),
        Err((sign, _)) if known.starts_with(':') => (sign, Some(letter.into())),
        Err((_, problem)) => {
            call.errors += &format!("{}: {problem} -- {letter}\n", shell.name);
            ('?', None)
        }
    };
    shell.variables.unset("OPTARG");
    value.map(|value| shell.variables.set("OPTARG", value)).transpose()?;
    shell.variables.set("OPTIND", index.to_string())?;
    shell.variables.set(name, result.into())?;
    Ok(0)
}
