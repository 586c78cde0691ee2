//! `help`, which is written from the declarations of the commands.

use super::{Call, Command, GROUPS, Group, Outcome, find, general::VERSION, missing};
use alloc::{format, vec::Vec};
use protocol::Hint;
use ruby::{Exception, Value};

pub fn help(call: &Call) -> Outcome {
    let topic = call.arg(0).text();
    if call.arg(0).is_nil() {
        overview(call);
    } else if let Some(command) = find(&topic) {
        describe(call, command);
    } else if let Some(group) = GROUPS.iter().find(|group| group.name == topic) {
        for command in sorted(group) {
            call.say(format_args!("Command: {}", command.name));
            describe(call, command);
            call.say("");
        }
    } else if missing::contains(&topic) {
        return Err(Exception::unsupported(topic).into());
    } else {
        call.say(format_args!("ERROR: Invalid command or command group name: {topic}\n"));
        overview(call);
        if let Some(name) = base::nearest(&topic, super::names()) {
            let hint = Hint::new(format!("Did you mean `{name}`?"));
            call.shell.hint(hint.with_fix(format!("Help on `{name}`"), format!("help '{name}'")));
        }
    }
    Ok(Value::Nil)
}

fn sorted(group: &Group) -> Vec<&'static Command> {
    let mut commands: Vec<_> = group.iter().collect();
    base::sort_by(&mut commands, |a, b| a.name.cmp(b.name));
    commands
}

fn overview(call: &Call) {
    call.say(format_args!("HBase Shell, version {VERSION}"));
    call.say("help 'put' explains one command, and help 'dml' a whole group. The quotes are needed.\n");
    call.say("COMMAND GROUPS:");
    for group in GROUPS {
        let names: Vec<_> = sorted(group).iter().map(|command| command.name).collect();
        call.say(format_args!("  Group name: {}\n  Commands: {}\n", group.name, names.join(", ")));
    }
    call.say(
        "HOW TO WRITE A COMMAND:\n\
         The shell speaks Ruby. Names go in quotes, with commas between them, and options are written NAME => value.\n\
         Escapes such as \\x00 work only between double quotes. exit leaves the shell.\n\n  \
         hbase> create 'pets', 'info'\n  \
         hbase> put 'pets', 'cat1', 'info:name', 'Miso'\n  \
         hbase> scan 'pets', {LIMIT => 10}\n\n\
         The examples of each command use that table.",
    );
}

fn describe(call: &Call, command: &Command) {
    call.say(format_args!("{}\n\n{}", command.usage(), command.help));
    if !command.options.is_empty() {
        call.say(format_args!("\nOptions: {}", command.options.replace(' ', ", ")));
    }
    call.say("");
    for line in command.example.lines() {
        call.say(format_args!("  hbase> {line}"));
    }
}
