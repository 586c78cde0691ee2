//! `test` and `[`, and the single tests that `[[` shares with them.

use alloc::{format, string::String, vec::Vec};
use base::limits;

use super::Call;
use crate::{
    arithmetic,
    execute::Expanded,
    options,
    shell::{Descriptor, Outcome, Shell},
    syntax::{is_binary_test, is_unary_test},
    variables::Variables,
};

type Truth = Result<bool, String>;

pub fn test(call: &mut Call) -> Outcome {
    call.failure = 2;
    let mut args: Vec<&str> = call.args.iter().map(String::as_str).collect();
    if call.name == "[" && args.pop() != Some("]") {
        return Err(String::from("missing `]'").into());
    }
    Ok(u8::from(!by_count(call.shell, &args)?))
}

/// Up to four arguments are told apart by their number, so that `[ "$a" = ! ]` means what it seems to.
fn by_count(shell: &mut Shell, args: &[&str]) -> Truth {
    match *args {
        [] => Ok(false),
        [only] => Ok(!only.is_empty()),
        [left, operator, right] if is_binary_test(operator) => binary(shell, left, operator, right, integer),
        [left, "-a", right] => Ok(!left.is_empty() && !right.is_empty()),
        [left, "-o", right] => Ok(!left.is_empty() || !right.is_empty()),
        ["!", ref rest @ ..] if rest.len() < 4 => by_count(shell, rest).map(|holds| !holds),
        [operator, operand] if is_unary_test(operator) => Ok(unary(shell, operator, operand)),
        [operator, _] => Err(format!("{operator}: unary operator expected")),
        ["(", ref inner @ .., ")"] if inner.len() < 3 => by_count(shell, inner),
        [_, operator, _] => Err(format!("{operator}: binary operator expected")),
        _ => {
            let mut rest = args;
            let holds = any(shell, &mut rest, 0)?;
            if rest.is_empty() { Ok(holds) } else { Err("too many arguments".into()) }
        }
    }
}

/// Tests joined by `-o` and `-a`, of which `-a` binds tighter.
fn any(shell: &mut Shell, args: &mut &[&str], depth: usize) -> Truth {
    let (mut any, mut all) = (false, term(shell, args, depth)?);
    while let [joint @ ("-a" | "-o"), rest @ ..] = *args {
        *args = rest;
        let next = term(shell, args, depth)?;
        (any, all) = if *joint == "-a" { (any, all && next) } else { (any || all, next) };
    }
    Ok(any || all)
}

fn term(shell: &mut Shell, args: &mut &[&str], depth: usize) -> Truth {
    let length = match **args {
        [] => return Err("argument expected".into()),
        _ if depth > limits::NESTING => return Err("tests nested this deeply: not supported in biglab".into()),
        ["!", ..] => {
            *args = &args[1..];
            return term(shell, args, depth + 1).map(|holds| !holds);
        }
        ["(", ..] => {
            *args = &args[1..];
            let holds = any(shell, args, depth + 1)?;
            *args = args.strip_prefix(&[")"]).ok_or("`)' expected")?;
            return Ok(holds);
        }
        [_, operator, _, ..] if is_binary_test(operator) => 3,
        [operator, _, ..] if is_unary_test(operator) => 2,
        _ => 1,
    };
    let (term, rest) = args.split_at(length);
    *args = rest;
    by_count(shell, term)
}

fn integer(text: &str, _: &mut Variables) -> Result<i64, String> {
    text.trim_matches([' ', '\t']).parse().map_err(|_| format!("{text}: integer expression expected"))
}

fn file(shell: &Shell, path: &str) -> Option<fs::Node> {
    let node = shell.process.system.disk.get(&shell.process.resolve(path)).ok();
    node.filter(|node| !path.is_empty() && (node.is_folder() || !path.ends_with('/')))
}

pub fn unary(shell: &mut Shell, operator: &str, operand: &str) -> bool {
    match operator {
        "-n" => !operand.is_empty(),
        "-z" => operand.is_empty(),
        "-v" => match Expanded::at(operand, String::new()) {
            Expanded { name, index: Some(index), .. } if index == "@" || index == "*" => {
                shell.variables.get(&name).is_some_and(|array| array.elements.len() > 0)
            }
            Expanded { name, index: Some(index), .. } => arithmetic::key(&name, &index, &mut shell.variables)
                .is_ok_and(|key| shell.variables.element(&name, &key).is_some()),
            _ => shell.variables.value(operand).is_some(),
        },
        "-o" => options::named(operand).is_ok_and(|switch| shell.options.has(switch)),
        "-t" => operand.parse().ok().and_then(|number| shell.descriptor(number)).is_some_and(|stream| match stream {
            Descriptor::Read(input) => input.is_terminal(),
            Descriptor::Write(output) => output.columns().is_some(),
        }),
        "-x" | "-e" | "-f" if !operand.is_empty() && shell.program_at(operand).is_some() => true,
        _ => file(shell, operand).is_some_and(|node| match operator {
            "-a" | "-e" | "-O" | "-G" => true,
            "-d" => node.is_folder(),
            "-f" => !node.is_folder(),
            "-s" => node.is_folder() || node.size() > 0,
            "-r" => node.meta().mode & 0o400 != 0,
            "-w" => node.meta().mode & 0o200 != 0,
            "-x" => node.meta().mode & 0o100 != 0,
            // There are no links, sockets or devices.
            _ => false,
        }),
    }
}

/// `number` reads an operand of `-eq` and its kin.
pub fn binary(
    shell: &mut Shell,
    left: &str,
    operator: &str,
    right: &str,
    number: fn(&str, &mut Variables) -> Result<i64, String>,
) -> Truth {
    let modified = |path| file(shell, path).map(|node| node.meta().modified);
    Ok(match operator {
        "=" | "==" => left == right,
        "!=" => left != right,
        "<" => left < right,
        ">" => left > right,
        "-nt" => modified(left) > modified(right),
        "-ot" => modified(left) < modified(right),
        "-ef" => modified(left).is_some() && shell.process.resolve(left) == shell.process.resolve(right),
        _ => {
            let order = number(left, &mut shell.variables)?.cmp(&number(right, &mut shell.variables)?);
            match operator {
                "-eq" => order.is_eq(),
                "-ne" => order.is_ne(),
                "-lt" => order.is_lt(),
                "-le" => order.is_le(),
                "-gt" => order.is_gt(),
                _ => order.is_ge(),
            }
        }
    })
}
