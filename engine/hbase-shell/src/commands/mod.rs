//! The commands. Each is declared once, and its declaration gives the check of its arguments, its help and its
//! completion.

mod ddl;
pub mod general;
mod help;
pub mod missing;
mod namespaces;
mod read;
mod regions;
mod servers;
mod snapshots;
mod write;

use crate::{arguments, errors::Failure, hints, layout::Layout, shell::Shell, source};
use alloc::{format, string::String, vec::Vec};
use base::Regex;
use core::{cell::RefMut, fmt::Display};
use hbase_daemons::Need;
use protocol::{Hint, Prompt, Style};
use ruby::{BoxFuture, Exception, Value};
use store::HBase;

pub struct Command {
    pub name: &'static str,
    /// Separated by spaces. `[this]` may be left out, and `[this...]` may come any number of times.
    pub parameters: &'static str,
    /// The keys that its hash of options may have, separated by spaces.
    pub options: &'static str,
    pub help: &'static str,
    /// Lines that work on the table that `help` makes.
    pub example: &'static str,
    pub body: Body,
}

pub enum Body {
    Quick(fn(&Call) -> Outcome),
    /// One that pauses, since its work grows with the table or it waits for an answer.
    Slow(for<'a> fn(&'a Call<'a>) -> BoxFuture<'a, Outcome>),
}

pub type Outcome<T = Value> = Result<T, Failure>;

pub struct Group {
    pub name: &'static str,
    pub commands: &'static [&'static [Command]],
}

pub const GROUPS: &[Group] = &[
    Group { name: "general", commands: &[general::COMMANDS] },
    Group { name: "ddl", commands: &[ddl::COMMANDS, regions::DDL] },
    Group { name: "namespace", commands: &[namespaces::COMMANDS] },
    Group { name: "dml", commands: &[write::COMMANDS, read::COMMANDS] },
    Group { name: "tools", commands: &[regions::TOOLS, servers::COMMANDS] },
    Group { name: "snapshots", commands: &[snapshots::COMMANDS] },
];

const ALIASES: [(&str, &str); 2] = [("desc", "describe"), ("hlog_roll", "wal_roll")];
/// What one command counts for as work, beside the cells that it reads.
const COMMAND_WORK: u64 = 8;

impl Group {
    pub fn iter(&self) -> impl Iterator<Item = &'static Command> {
        self.commands.iter().copied().flatten()
    }
}

pub fn find(name: &str) -> Option<&'static Command> {
    let name = ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |(_, name)| name);
    GROUPS.iter().flat_map(Group::iter).find(|command| command.name == name)
}

pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    GROUPS.iter().flat_map(Group::iter).map(|command| command.name).chain(ALIASES.map(|(alias, _)| alias))
}

impl Command {
    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.parameters.replace(' ', ", ")).trim_end().into()
    }

    /// The name of the parameter that takes the argument at `index`.
    pub fn parameter(&self, index: usize) -> Option<&'static str> {
        let rest = self.parameters.split(' ').next_back().filter(|last| last.ends_with("...]"));
        Some(self.parameters.split(' ').nth(index).or(rest)?.trim_matches(['[', ']', '.']))
    }

    pub fn check_arity(&self, given: usize) -> ruby::Result<()> {
        let (mut required, mut all) = (0, 0);
        for parameter in self.parameters.split_ascii_whitespace() {
            (required, all) = (required + usize::from(!parameter.starts_with('[')), all + 1);
        }
        Exception::check_arity(given, required, (!self.parameters.ends_with("...]")).then_some(all))
    }

    /// Which of the cluster's processes it cannot do without.
    pub fn need(&self) -> Option<Need> {
        Some(match self.name {
            "help" | "table_help" | "version" | "whoami" | "show_filters" | "get_table" => return None,
            "get" | "scan" | "count" | "get_counter" | "get_splits" | "locate_region" | "exists" | "is_enabled"
            | "is_disabled" | "zk_dump" => Need::Read,
            "put" | "delete" | "deleteall" | "incr" | "append" | "wal_roll" | "stop_regionserver" => Need::Write,
            "status" | "processlist" | "alter_status" | "compaction_state" | "balancer_enabled" => Need::Look,
            name if name.starts_with("list") || name.starts_with("describe") => Need::Look,
            _ => Need::Change,
        })
    }
}

/// Runs a command. Its failure is printed and gives `nil`, so a loop goes on, except under `-n`.
pub async fn run(shell: &Shell, command: &'static Command, args: &[Value]) -> ruby::Result<Value> {
    shell.process.work(COMMAND_WORK).await;
    shell.start_command();
    let (call, started) = (Call { shell, hbase: &shell.hbase, command, args }, shell.stopwatch());
    let checked = command.check_arity(args.len()).and_then(|()| arguments::check_size(args));
    let outcome = match (checked.and_then(|()| shell.check_daemons(command)), &command.body) {
        (Err(error), _) => Err(error.into()),
        (Ok(()), Body::Quick(body)) => body(&call),
        (Ok(()), Body::Slow(body)) => body(&call).await,
    };
    shell.flush(Style::Plain).await?;
    let result = outcome.or_else(|failure| {
        call.advise(|call| hints::failure::explain(call, &failure));
        let error = failure.into_exception(command.name, &call.arg(0).text());
        if shell.is_strict || !error.is_a("StandardError") {
            return Err(error);
        }
        call.say(format_args!("\nERROR: {}\n\nFor usage try 'help \"{}\"'\n", error.message(), command.name));
        Ok(Value::Nil)
    });
    shell.flush(Style::Error).await?;
    if command.name != "help" {
        shell.took(started).await?;
    }
    result
}

/// One run of a command.
pub struct Call<'a> {
    pub shell: &'a Shell,
    pub hbase: &'a HBase,
    pub command: &'static Command,
    pub args: &'a [Value],
}

impl Call<'_> {
    /// `nil` if it was left out.
    pub fn arg(&self, index: usize) -> Value {
        self.args.get(index).cloned().unwrap_or_default()
    }

    /// The argument as text, unless it was left out.
    pub fn optional(&self, index: usize) -> Option<String> {
        self.args.get(index).filter(|value| !value.is_nil()).map(Value::text)
    }

    /// The table that the first argument names, as HBase prints it.
    pub fn table(&self) -> Outcome<String> {
        match self.arg(0) {
            Value::Str(name) => Ok(store::table_name(&name.text())?.into()),
            other => {
                let (owner, class) = ("org.apache.hadoop.hbase.TableName", arguments::jruby_class(&other));
                Err(arguments::no_overload(owner, "valueOf", &class, &["java.lang.String", "byte[]"]).into())
            }
        }
    }

    /// Those of `names` that the regex at `index` matches whole. All of them if it was left out.
    pub fn matching<T>(&self, index: usize, items: Vec<T>, name: fn(&T) -> &str) -> Outcome<Vec<T>> {
        match self.arg(index) {
            Value::Nil => Ok(items),
            Value::Str(pattern) => select(Regex::whole(&pattern.text()), items, name),
            other => {
                let class = arguments::jruby_class(&other);
                Err(arguments::no_overload("java.util.regex.Pattern", "compile", &class, &[]).into())
            }
        }
    }

    pub fn layout(&self) -> RefMut<'_, Layout> {
        self.shell.layout.borrow_mut()
    }

    pub fn say(&self, line: impl Display) {
        self.layout().line(line);
    }

    /// Prints names one to a line and counts them. Gives them as a Ruby array.
    pub fn list(&self, names: Vec<String>) -> Value {
        names.iter().for_each(|name| self.layout().wrapped(name));
        self.layout().footer(names.len());
        Value::array(names.into_iter().map(Value::str))
    }

    /// Writes what has been printed, and lets the page draw or stop.
    pub async fn pause(&self, work: u64) -> Outcome<()> {
        self.shell.flush(Style::Plain).await?;
        self.shell.process.work(work).await;
        Ok(())
    }

    /// Asks a question to which only `y` is yes.
    pub async fn confirm(&self, question: impl Display) -> Outcome<bool> {
        self.say(format_args!("\n{question} (y/n)?"));
        self.pause(0).await?;
        let process = &self.shell.process;
        if !process.stdin.is_terminal() {
            // irb has read ahead, so the real shell never sees an answer in a pipe.
            let name = self.command.name;
            self.shell.hint(Hint::new(format!("`{name}` takes its answer only from the keyboard, not from a script.")));
            return Err(Value::Nil.no_method("chomp").into());
        }
        Ok(process.ask(Prompt::default()).await.is_some_and(|line| line.to_ascii_lowercase().starts_with(b"y")))
    }

    /// Shows the hint that `look` finds, if any.
    pub fn advise(&self, look: impl FnOnce(&Call) -> Option<Hint>) {
        if let Some(hint) = self.shell.wants_hints().then(|| look(self)).flatten() {
            self.shell.hint(hint);
        }
    }

    /// `hint`, offering this command again with other arguments.
    pub fn offer(&self, hint: Hint, label: impl Into<String>, args: &[Value]) -> Hint {
        match source::command(self.command.name, args) {
            Some(input) => hint.with_fix(label, input),
            None => hint,
        }
    }
}

pub fn select<T>(regex: Result<Regex, base::RegexError>, items: Vec<T>, name: fn(&T) -> &str) -> Outcome<Vec<T>> {
    let failure = |error| Exception::new("Java::JavaUtilRegex::PatternSyntaxException", format!("{error}"));
    let regex = regex.map_err(failure)?;
    let mut chosen = Vec::new();
    for item in items {
        if regex.is_match(name(&item)).map_err(failure)? {
            chosen.push(item);
        }
    }
    Ok(chosen)
}
