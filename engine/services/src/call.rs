//! One run of a command. Its body is a plain function: it gathers what it has to say, and may name work to go on with.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use process::{Exit, Process, Task};
use protocol::Hint;
use store::HBase;

/// An error is the exit code, after the reason has been said.
pub type Done<T = ()> = Result<T, u8>;

/// The names of a command, with spaces between them, and its body, which gets the arguments.
pub type Command = (&'static str, Body);
pub type Body = fn(&mut Call, &[&str]) -> Done;

pub struct Call {
    pub process: Process,
    pub hbase: HBase,
    pub library: jdk::GetLibrary,
    said: Vec<Said>,
    next: Option<Task<'static, Exit>>,
}

enum Said {
    Output(String),
    Log(String),
    Error(String),
    Hint(Hint),
}

pub async fn run(mut process: Process, hbase: HBase, library: jdk::GetLibrary, body: Body) -> Exit {
    crate::release::note_installation(&mut process);
    let args = process.args.clone();
    let mut call = Call { process, hbase, library, said: Vec::new(), next: None };
    let done = body(&mut call, &args.iter().skip(1).map(String::as_str).collect::<Vec<_>>());
    let Call { process, said, next, .. } = call;
    for said in said {
        match said {
            Said::Output(line) => process.print(line + "\n").await?,
            Said::Log(line) => process.stderr.write((line + "\n").as_bytes()).await?,
            Said::Error(line) => process.complain(line).await?,
            Said::Hint(hint) => process.hint(hint),
        }
    }
    match (done, next) {
        (Ok(()), Some(next)) => next.await,
        (done, _) => Ok(done.err().unwrap_or(0)),
    }
}

impl Call {
    pub fn name(&self) -> String {
        self.process.args[0].clone()
    }

    /// What a command needs to go on in Java.
    pub fn jdk(&self, config: base::Config) -> jdk::Jdk {
        jdk::Jdk { process: self.process.clone(), config, hbase: self.hbase.clone(), library: self.library }
    }

    /// A line of standard output.
    pub fn say(&mut self, line: impl Into<String>) {
        self.said.push(Said::Output(line.into()));
    }

    /// A line of standard error that is no error.
    pub fn log(&mut self, line: impl Into<String>) {
        self.said.push(Said::Log(line.into()));
    }

    /// A line as Hadoop's programs log it.
    pub fn log4j(&mut self, text: &str) {
        self.log(format!("{} {text}", mapreduce::log_time(self.process.system.clock.now())));
    }

    pub fn hint(&mut self, text: impl Into<String>) {
        self.said.push(Said::Hint(Hint::new(text)));
    }

    pub fn offer(&mut self, text: impl Into<String>, label: &str, input: impl Into<String>) {
        self.said.push(Said::Hint(Hint::new(text).with_fix(label, input)));
    }

    pub fn complain(&mut self, line: impl Into<String>) {
        self.said.push(Said::Error(line.into()));
    }

    pub fn fail<T>(&mut self, code: u8, line: impl Into<String>) -> Done<T> {
        self.complain(line);
        Err(code)
    }

    /// Says that biglab lacks this command, or the part of it that `what` names, and gives `advice` if there is any.
    pub fn lacks<T>(&mut self, what: &str, advice: &str) -> Done<T> {
        let whole = format!("{} {what}", self.name());
        self.complain(format!("{}: not supported in biglab", whole.trim_end()));
        if !advice.is_empty() {
            self.hint(advice);
        }
        Err(127)
    }

    /// Passes on a failure of the local disk.
    pub fn check(&mut self, path: &str, done: Result<(), fs::Error>) -> Done {
        done.or_else(|error| self.fail(1, format!("{}: {path}: {error}", self.name())))
    }

    /// A local file's text, or nothing if there is no such file.
    pub fn read(&self, path: &str) -> String {
        String::from_utf8_lossy(&self.process.system.disk.read(path).unwrap_or_default().to_slice()).into()
    }

    /// Leaves the rest, and the exit code, to `work`.
    pub fn then(&mut self, work: impl Future<Output = Exit> + 'static) -> Done {
        self.next = Some(Box::pin(work));
        Ok(())
    }

    pub fn then_run(&mut self, command: &[&str]) -> Done {
        let child = self.child(command);
        self.then(async { Ok(child.run().await) })
    }

    /// A process for a command. Bash finds one that is not built in, as it would a typed one.
    pub fn child(&self, command: &[&str]) -> Process {
        let is_built_in = command.first().is_some_and(|name| self.process.system.programs.contains(name));
        let finder: &[&str] = if is_built_in { &[] } else { &["bash", "-c", "\"$@\"", &self.name()] };
        self.process.child(owned(&[finder, command].concat()))
    }

    /// Takes each leading `NAME=value` off `args`, and into the environment.
    pub fn take_assignments(&mut self, args: &mut &[&str]) {
        while let Some((name, value)) = args.first().and_then(|arg| arg.split_once('=')) {
            self.set_variable(name, value);
            *args = &args[1..];
        }
    }

    pub fn variable(&self, name: &str) -> Option<&str> {
        self.process.env.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn set_variable(&mut self, name: &str, value: &str) {
        self.process.env.insert(name.into(), value.into());
    }
}

pub fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.into()).collect()
}

/// Whether `word` is in a list with spaces between its words.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The options that stand before a command's first operand.
pub struct Options<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Options<'a> {
    /// Takes them off `args`. Those in `valued` have a value, after `=` or in the next word.
    pub fn take(args: &mut &[&'a str], valued: &str) -> Self {
        let mut given = Vec::new();
        while let [option, rest @ ..] = *args
            && option.starts_with('-')
        {
            *args = rest;
            // In `-iu`, the last letter may want a value.
            let last = option.char_indices().last().filter(|_| !option.starts_with("--"));
            let last = last.map(|(_, letter)| format!("-{letter}")).unwrap_or_default();
            match (option.split_once('='), rest) {
                _ if *option == "--" => break,
                (Some(pair), _) => given.push(pair),
                (_, [value, rest @ ..]) if is_among(option, valued) || !last.is_empty() && is_among(&last, valued) => {
                    given.push((*option, *value));
                    *args = rest;
                }
                _ => given.push((*option, "")),
            }
        }
        Self(given)
    }

    /// The values of the option with these names, such as `-u --user`. A letter may stand among others.
    pub fn all(&self, names: &'static str) -> impl Iterator<Item = &'a str> {
        let is_meant = move |given: &str| {
            let has_letter = |name: &str| name.len() == 2 && !given.starts_with("--") && given.contains(&name[1..]);
            names.split(' ').any(|name| name == given || has_letter(name))
        };
        self.0.iter().filter(move |(given, _)| is_meant(given)).map(|(_, value)| *value)
    }

    pub fn get(&self, names: &'static str) -> Option<&'a str> {
        self.all(names).last()
    }

    pub fn has(&self, names: &'static str) -> bool {
        self.get(names).is_some()
    }
}

/// The options and the operands of a command that takes them in any order.
pub fn parse<'a>(mut args: &[&'a str], valued: &str) -> (Options<'a>, Vec<&'a str>) {
    let (mut options, mut operands) = (Vec::new(), Vec::new());
    while !args.is_empty() {
        options.extend(Options::take(&mut args, valued).0);
        operands.extend(args.split_off_first());
    }
    (Options(options), operands)
}
