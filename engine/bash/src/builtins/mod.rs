//! Commands that the shell runs itself, because they change it (`cd`, `export`) or are too common to start (`echo`).

mod control;
mod declare;
mod jobs;
mod names;
mod print;
mod read;
mod settings;
pub mod test;

use alloc::{boxed::Box, format, string::String, vec::Vec};
use process::Task;
use protocol::Style;

use crate::{
    execute::Expanded,
    shell::{Outcome, Shell, Stop},
    text,
};

#[derive(Clone, Copy)]
pub enum Builtin {
    /// Does its work at once. What it prints is written when it has returned.
    Quick(fn(&mut Call) -> Outcome),
    /// Waits for input, or runs other commands.
    Pausing(for<'a> fn(&'a mut Call) -> Task<'a, Outcome>),
}

use Builtin::{Pausing, Quick};

const BUILTINS: [(&str, Builtin); 49] = [
    (".", Pausing(|call| Box::pin(control::source(call)))),
    (":", Quick(|_| Ok(0))),
    ("[", Quick(test::test)),
    ("alias", Quick(names::alias)),
    ("break", Quick(control::leave_loop)),
    ("builtin", Pausing(|call| Box::pin(control::command(call)))),
    ("cd", Quick(settings::cd)),
    ("command", Pausing(|call| Box::pin(control::command(call)))),
    ("continue", Quick(control::leave_loop)),
    ("declare", Quick(declare::declare)),
    ("dirs", Quick(settings::folders)),
    ("disown", Quick(jobs::disown)),
    ("echo", Quick(print::echo)),
    ("eval", Pausing(|call| Box::pin(control::eval(call)))),
    ("exec", Pausing(|call| Box::pin(control::exec(call)))),
    ("exit", Quick(control::exit)),
    ("export", Quick(declare::declare)),
    ("false", Quick(|_| Ok(1))),
    ("getopts", Quick(settings::getopts)),
    ("help", Quick(names::help)),
    ("history", Quick(settings::history)),
    ("jobs", Quick(jobs::jobs)),
    ("kill", Pausing(|call| Box::pin(jobs::kill(call)))),
    ("let", Quick(declare::calculate)),
    ("local", Quick(declare::declare)),
    ("logout", Quick(control::exit)),
    ("mapfile", Pausing(|call| Box::pin(read::mapfile(call)))),
    ("popd", Quick(settings::folders)),
    ("printf", Pausing(|call| Box::pin(print::printf(call)))),
    ("pushd", Quick(settings::folders)),
    ("pwd", Quick(settings::pwd)),
    ("read", Pausing(|call| Box::pin(read::read(call)))),
    ("readarray", Pausing(|call| Box::pin(read::mapfile(call)))),
    ("readonly", Quick(declare::declare)),
    ("return", Quick(control::leave_function)),
    ("set", Quick(settings::set)),
    ("shift", Quick(settings::shift)),
    ("shopt", Quick(settings::shopt)),
    ("source", Pausing(|call| Box::pin(control::source(call)))),
    ("test", Quick(test::test)),
    ("trap", Quick(control::trap)),
    ("true", Quick(|_| Ok(0))),
    ("type", Quick(names::describe)),
    ("typeset", Quick(declare::declare)),
    ("umask", Quick(settings::umask)),
    ("unalias", Quick(names::unalias)),
    ("unset", Quick(declare::unset)),
    ("wait", Pausing(|call| Box::pin(jobs::wait(call)))),
    ("which", Quick(names::which)),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    BUILTINS.iter().map(|(name, _)| *name)
}

pub fn find(name: &str) -> Option<Builtin> {
    BUILTINS.binary_search_by_key(&name, |(name, _)| name).ok().map(|index| BUILTINS[index].1)
}

/// One run of a builtin. A [`Stop::Error`] from it is reported under its name, and is just a failure.
pub struct Call<'a> {
    shell: &'a mut Shell,
    name: &'a str,
    args: &'a [String],
    /// The `name=(…)` among the arguments.
    arrays: Vec<Expanded>,
    output: Vec<u8>,
    errors: String,
    /// The status that an error leads to.
    failure: u8,
}

/// The options that a builtin was given, each with its value if it takes one.
struct Flags<'a>(Vec<(char, &'a str)>);

impl<'a> Flags<'a> {
    fn value(&self, letter: char) -> Option<&'a str> {
        self.0.iter().rfind(|flag| flag.0 == letter).map(|flag| flag.1)
    }

    fn has(&self, letter: char) -> bool {
        self.value(letter).is_some()
    }
}

pub async fn run(builtin: Builtin, shell: &mut Shell, args: &[String], arrays: Vec<Expanded>) -> Outcome {
    let (name, args) = (&args[0], &args[1..]);
    let mut call = Call { shell, name, args, arrays, output: Vec::new(), errors: String::new(), failure: 1 };
    let outcome = match builtin {
        Quick(run) => run(&mut call),
        Pausing(run) => run(&mut call).await,
    };
    let outcome = match call.flush().await.and(outcome) {
        Err(Stop::Error(message)) => Ok(call.fail(&message)),
        outcome => outcome,
    };
    call.flush().await.and(outcome)
}

impl<'a> Call<'a> {
    fn line(&mut self, text: &str) {
        self.output.extend_from_slice(&text::encode(text));
        self.output.push(b'\n');
    }

    /// Reports an error and gives its status, for a builtin that goes on to its other arguments.
    fn fail(&mut self, message: &str) -> u8 {
        self.errors += &self.shell.message(&format!("{}: {message}", self.name));
        self.failure
    }

    /// An error in how the builtin was called.
    fn misuse(&mut self, message: String) -> Stop {
        self.failure = 2;
        Stop::Error(message)
    }

    /// Runs `action` on each argument, whether or not others fail.
    fn each(&mut self, action: &mut dyn FnMut(&mut Self, &'a str) -> Result<(), String>) -> Outcome {
        let mut status = 0;
        for arg in self.args {
            if let Err(message) = action(self, arg) {
                status = self.fail(&message);
            }
        }
        Ok(status)
    }

    async fn flush(&mut self) -> Outcome<()> {
        if !self.errors.is_empty() {
            self.shell.write_error(Style::Error, &core::mem::take(&mut self.errors)).await;
        }
        if !self.output.is_empty() {
            self.shell.process.print(core::mem::take(&mut self.output)).await?;
        }
        Ok(())
    }

    /// Takes the leading options. In `known`, a colon follows each letter that takes a value.
    fn flags(&mut self, known: &str, lacking: &str) -> Outcome<Flags<'a>> {
        let mut flags = Vec::new();
        while let [arg, rest @ ..] = self.args
            && let Some(mut letters) = arg.strip_prefix('-').filter(|letters| !letters.is_empty()).map(str::chars)
        {
            self.args = rest;
            if arg == "--" {
                break;
            }
            while let Some(letter) = letters.next() {
                let Some((_, after)) = known.split_once(letter).filter(|_| letter != ':') else {
                    let problem = if lacking.contains(letter) { "not supported in biglab" } else { "invalid option" };
                    return Err(self.misuse(format!("-{letter}: {problem}")));
                };
                let value = match self.args {
                    _ if !after.starts_with(':') => "",
                    _ if !letters.as_str().is_empty() => core::mem::replace(&mut letters, "".chars()).as_str(),
                    [value, rest @ ..] => {
                        self.args = rest;
                        value
                    }
                    [] => return Err(self.misuse(format!("-{letter}: option requires an argument"))),
                };
                flags.push((letter, value));
            }
        }
        Ok(Flags(flags))
    }

    /// The one argument of `exit`, `shift` and the like, if it is there.
    fn count(&self) -> Result<Option<i64>, String> {
        let parse = |arg: &String| {
            arg.trim_matches([' ', '\t']).parse().map_err(|_| format!("{arg}: numeric argument required"))
        };
        self.args.first().map(parse).transpose()
    }
}
