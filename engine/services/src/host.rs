//! Small tools that describe the machine, or run a command in another setting.

use crate::call::{self, Call, Command, Done, Options};
use alloc::{format, string::String, vec::Vec};
use base::limits::VOLUME_BYTES;
use process::{HOST, Output};

pub const COMMANDS: &[Command] = &[
    ("hostname", hostname),
    ("uname", uname),
    ("nproc", |call, _| {
        // The engine has one thread.
        call.say("1");
        Ok(())
    }),
    ("df", df),
    ("free", free),
    ("env", env),
    ("printenv", printenv),
    ("nohup", nohup),
];

fn hostname(call: &mut Call, args: &[&str]) -> Done {
    let (options, operands) = call::parse(args, "");
    if let Some(name) = operands.first() {
        return call.lacks(name, "The machine's name is fixed, and `localhost` reaches the cluster.");
    }
    call.say(if options.has("-i -I") { "127.0.0.1" } else { HOST });
    Ok(())
}

fn uname(call: &mut Call, args: &[&str]) -> Done {
    let (options, _) = call::parse(args, "");
    let facts = [("-s", "Linux"), ("-n", HOST), ("-r", "biglab"), ("-m -p -i", "wasm32"), ("-o", "GNU/Linux")];
    let asked: Vec<&str> =
        facts.iter().filter(|fact| options.has("-a --all") || options.has(fact.0)).map(|fact| fact.1).collect();
    call.say(if asked.is_empty() { "Linux".into() } else { asked.join(" ") });
    Ok(())
}

/// A size in the unit that the options ask for.
fn size(bytes: u64, options: &Options) -> String {
    let shift = match () {
        () if options.has("-m") => 20,
        () if options.has("-g") => 30,
        () if options.has("-h") && bytes >= 1 << 20 => return format!("{}M", bytes.div_ceil(1 << 20)),
        () if options.has("-h") => return format!("{}K", bytes.div_ceil(1 << 10)),
        () => 10,
    };
    format!("{}", bytes.div_ceil(1 << shift))
}

fn df(call: &mut Call, args: &[&str]) -> Done {
    let ((options, _), room) = (call::parse(args, ""), call.process.system.disk.room());
    let [all, used, room] = [VOLUME_BYTES, VOLUME_BYTES - room, room].map(|bytes| size(bytes, &options));
    let percent = (100 * call.process.system.disk.root().size()).div_ceil(VOLUME_BYTES);
    let title = if options.has("-h") {
        "Size"
    } else if options.has("-m") {
        "1M-blocks"
    } else {
        "1K-blocks"
    };
    call.say(format!("Filesystem     {title:>9}      Used Available Use% Mounted on"));
    call.say(format!("biglab         {all:>9} {used:>9} {room:>9} {percent:>3}% /"));
    Ok(())
}

/// Files are what fills the memory here.
fn free(call: &mut Call, args: &[&str]) -> Done {
    let ((options, _), system) = (call::parse(args, ""), &call.process.system);
    let (all, room) = (2 * VOLUME_BYTES, system.disk.room() + system.hdfs.room());
    let [all, used, room] = [all, all - room, room].map(|bytes| size(bytes, &options));
    call.say(format!("{:>20}{:>12}{:>12}\nMem:{all:>16}{used:>12}{room:>12}", "total", "used", "free"));
    Ok(())
}

fn env(call: &mut Call, mut args: &[&str]) -> Done {
    let options = Options::take(&mut args, "-u --unset");
    let is_kept = |name: &String| {
        !options.has("- -i --ignore-environment") && options.all("-u --unset").all(|unset| unset != name)
    };
    call.process.env.retain(|name, _| is_kept(name));
    call.take_assignments(&mut args);
    if args.is_empty() { printenv(call, args) } else { call.then_run(args) }
}

fn printenv(call: &mut Call, names: &[&str]) -> Done {
    let env = call.process.env.clone();
    if names.is_empty() {
        env.iter().for_each(|(name, value)| call.say(format!("{name}={value}")));
    }
    names.iter().filter_map(|name| env.get(*name)).for_each(|value| call.say(value));
    if names.iter().all(|name| env.contains_key(*name)) { Ok(()) } else { Err(1) }
}

fn nohup(call: &mut Call, args: &[&str]) -> Done {
    if args.is_empty() {
        return call.fail(125, "nohup: missing operand");
    }
    let mut child = call.child(args);
    if child.stdin.is_terminal() {
        child.stdin = process::Input::empty();
    }
    if child.stdout.columns().is_some() {
        let file = Output::append(&child.system.disk, &child.resolve("nohup.out"));
        child.stdout = file.or_else(|error| call.fail(125, format!("nohup: failed to open 'nohup.out': {error}")))?;
        call.log("nohup: ignoring input and appending output to 'nohup.out'");
    }
    if child.stderr.columns().is_some() {
        child.stderr = child.stdout.clone();
    }
    call.then(async { Ok(child.run().await) })
}
