//! Looking at the daemons, and sending them signals.

use crate::{
    call::{self, Call, Command, Done, is_among},
    daemons::{self, Member},
};
use alloc::{format, string::String, vec::Vec};
use process::USER;

pub const COMMANDS: &[Command] = &[("jps", jps), ("ps", ps), ("kill", kill), ("pgrep pkill", pgrep)];

fn command_line(member: Member) -> String {
    format!("java -Dproc_{} {} {}", member.kind, member.class(), member.host())
}

fn jps(call: &mut Call, args: &[&str]) -> Done {
    let (options, _) = call::parse(args, "");
    let (is_quiet, is_long, has_host) = (options.has("-q"), options.has("-l"), options.has("-m -v"));
    for member in daemons::running(call) {
        let class = if is_long { member.class() } else { member.short_class().into() };
        let line = [format!("{}", member.pid(call)), class, member.host()];
        call.say(line[..if is_quiet { 1 } else { 2 + usize::from(has_host) }].join(" "));
    }
    let own = match (is_quiet, is_long) {
        (true, _) => "",
        (_, true) => " sun.tools.jps.Jps",
        _ => " Jps",
    };
    call.say(format!("{}{own}", call.process.pid));
    Ok(())
}

/// Lists the daemons and itself. In the long forms the process id is the second column, where scripts look for it.
fn ps(call: &mut Call, args: &[&str]) -> Done {
    let (options, words) = call::parse(args, "-p -u -o");
    if options.has("-o") {
        return call.lacks("-o", "");
    }
    let is_long = options.has("-f -u") || words.iter().any(|word| word.contains('u'));
    let mut rows: Vec<(u64, String)> = Vec::new();
    if !args.is_empty() {
        let name = |member| if is_long { command_line(member) } else { "java".into() };
        rows.extend(daemons::running(call).into_iter().map(|member| (member.pid(call), name(member))));
    }
    rows.push((call.process.pid.into(), call.process.args.join(" ")));
    rows.retain(|(pid, _)| {
        options.get("-p").is_none_or(|wanted| is_among(&format!("{pid}"), &wanted.replace(',', " ")))
    });
    call.say(if is_long {
        "UID          PID    PPID  C STIME TTY          TIME CMD"
    } else {
        "    PID TTY          TIME CMD"
    });
    for (pid, command) in &rows {
        call.say(match is_long {
            true => format!("{USER:8} {pid:7}       1  0 00:00 ?        00:00:00 {command}"),
            false => format!("{pid:7} ?        00:00:00 {command}"),
        });
    }
    if rows.is_empty() { Err(1) } else { Ok(()) }
}

/// Takes the signal off the front of `args`, and gives its name or number without `SIG`.
fn signal(args: &mut &[&str]) -> String {
    let (signal, rest) = match *args {
        ["-s" | "-n" | "--signal", signal, rest @ ..] => (*signal, rest),
        [option, rest @ ..] if option.starts_with('-') && *option != "-f" => (&option[1..], rest),
        all => ("TERM", all),
    };
    *args = rest;
    signal.to_uppercase().trim_start_matches("SIG").into()
}

fn send(call: &mut Call, member: Member, signal: &str) -> Done {
    match signal {
        "0" => {}
        "9" | "KILL" => member.stop(call, true),
        _ if is_among(signal, "1 2 15 HUP INT TERM") => member.stop(call, false),
        _ => return call.lacks(&format!("-{signal}"), ""),
    }
    Ok(())
}

fn kill(call: &mut Call, mut args: &[&str]) -> Done {
    let signal = signal(&mut args);
    if args.is_empty() {
        return call.fail(2, "kill: usage: kill [-s sigspec | -n signum | -sigspec] pid ...");
    }
    let mut done = Ok(());
    for word in args {
        let member = daemons::running(call).into_iter().find(|member| word.parse() == Ok(member.pid(call)));
        done = done.and(match (member, word.parse::<u64>()) {
            (Some(member), _) => send(call, member, &signal),
            (_, Ok(_)) => call.fail(1, format!("bash: kill: ({word}) - No such process")),
            _ => call.fail(1, format!("bash: kill: {word}: arguments must be process or job IDs")),
        });
    }
    done
}

fn pgrep(call: &mut Call, mut args: &[&str]) -> Done {
    let signal = (call.name() == "pkill").then(|| signal(&mut args));
    let (options, operands) = call::parse(args, "-u");
    let [pattern] = operands[..] else { return call.fail(2, format!("{}: one pattern is needed", call.name())) };
    let regex =
        base::Regex::new(pattern).or_else(|_| call.fail(2, format!("{}: regex error: {pattern}", call.name())))?;
    let mut members = daemons::running(call);
    members.retain(|&member| {
        regex.is_match(&if options.has("-f") { command_line(member) } else { "java".into() }).unwrap_or(false)
    });
    for &member in &members {
        match &signal {
            Some(signal) => send(call, member, signal)?,
            None if options.has("-a") => call.say(format!("{} {}", member.pid(call), command_line(member))),
            None => call.say(format!("{}{}", member.pid(call), if options.has("-l") { " java" } else { "" })),
        }
    }
    if members.is_empty() { Err(1) } else { Ok(()) }
}
