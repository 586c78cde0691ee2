//! `hdfs dfs`, which is also `hadoop fs`: Unix's file commands, for HDFS.
//!
//! Each command runs in the same way. It reads its flags, expands every pattern and reports those that match nothing,
//! and then goes through the paths in order. A path that fails is reported, the rest go on, and the exit code is 1. A
//! command line that makes no sense exits with 255.

mod change;
mod commands;
mod copy;
mod list;
mod remove;

use crate::{
    Client, Error, Kind, Path, Status,
    hints::SUPERUSER,
    report::{self, Report},
    text::quote,
};
use alloc::{boxed::Box, collections::VecDeque, format, rc::Rc, string::String, vec::Vec};
use base::Config;
use commands::{COMMANDS, Command};
use fs::Blob;
use process::{Exit, Process, Task};
use protocol::Hint;

/// Turns a SequenceFile into lines of a key, a tab and a value.
pub type Decode = for<'a> fn(&'a Process, &'a Blob) -> Task<'a, Result<Blob, String>>;

type Outcome = Result<(), Error>;
type Step = Box<dyn FnOnce(&mut Shell) -> Outcome>;
type Visit = Rc<dyn Fn(&mut Shell, &Status) -> Outcome>;

/// The work of one step, for [`Process::work`].
const STEP_WORK: u64 = 16;

struct Shell {
    client: Client,
    report: Report,
    /// Such as `ls`.
    name: String,
    /// The whole command line, after `hdfs dfs`.
    typed: Vec<String>,
    /// Without their dashes, each with its value if it takes one.
    flags: Vec<(String, String)>,
    /// What follows the flags.
    args: Vec<String>,
    stdin: Blob,
    decode: Decode,
    /// What is left to do, a file at a time, so that the command can pause and be stopped in between.
    steps: VecDeque<Step>,
}

pub async fn shell(process: Process, config: Config, args: Vec<String>, decode: Decode) -> Exit {
    let (client, rest) = Client::for_command(&process, config, &args);
    let (report, name, flags, stdin, steps) = Default::default();
    let mut shell = Shell { client, report, name, typed: args, flags, args: rest, stdin, decode, steps };
    let Some(command) = shell.parse() else { return shell.report.show(&process).await };
    if command.usage.contains("<localsrc>") && shell.args[0] == "-" {
        while let Some(bytes) = process.stdin.read().await {
            shell.stdin.append(&bytes);
            process.work(1 + bytes.len() as u64 / 256).await;
            if shell.stdin.len() > base::limits::VOLUME_BYTES {
                break;
            }
        }
    }
    shell.next(command.run);
    while let Some(step) = shell.steps.pop_front() {
        let outcome = step(&mut shell);
        shell.note(outcome);
        process.work(STEP_WORK).await;
    }
    if shell.report.code == 255 {
        shell.report.log(command.synopsis());
    }
    let follows = shell.name == "tail" && shell.has("f") && shell.report.code == 0;
    let mut followed = follows.then(|| shell.expand().pop()?.ok()).flatten();
    let millis = shell.value("s").and_then(|millis| millis.parse().ok()).unwrap_or(5000);
    let code = shell.report.show(&process).await?;
    while let Some(last) = followed {
        process.sleep(millis).await;
        followed = shell.client.status(&last.path).ok();
        let blob = shell.client.read(&last.path).unwrap_or_default();
        report::print(&process, &blob.part(last.size()..u64::MAX)).await?;
    }
    Ok(code)
}

impl Shell {
    /// Finds the command and takes its flags, or reports why not.
    fn parse(&mut self) -> Option<&'static Command> {
        let word = if self.args.is_empty() { String::new() } else { self.args.remove(0) };
        self.name = word.trim_start_matches('-').into();
        let Some(command) = commands::find(&self.name).filter(|_| word.len() == self.name.len() + 1) else {
            self.unknown(&word);
            return None;
        };
        let outcome = self.take_flags(command);
        let is_sound = outcome.is_ok();
        self.note(outcome);
        if !is_sound {
            self.report.log(command.synopsis());
        }
        is_sound.then_some(command)
    }

    fn unknown(&mut self, word: &str) {
        if ["setfacl", "setfattr", "getfattr"].contains(&self.name.as_str()) {
            return self.report.fail(1, format!("hdfs dfs {word}: not supported in biglab"));
        } else if !word.is_empty() {
            self.report.fail(255, format!("{word}: Unknown command"));
        }
        let meant = commands::find(&self.name).map(Command::name);
        if meant == Some(word) {
            self.report.log(format!("Did you mean -{word}?  This command begins with a dash."));
        }
        let meant = meant.or_else(|| base::nearest(&self.name, COMMANDS.iter().map(Command::name)));
        self.report.hint(match meant {
            Some(name) => Some(self.respell(&format!("The command is spelt `-{name}`."), word, &[&format!("-{name}")])),
            None if ["cd", "pwd"].contains(&self.name.as_str()) => Some(Hint::new(format!(
                "HDFS has no working folder to change. A path without a leading `/` always starts at `{}`.",
                self.client.home().path
            ))),
            None => None,
        });
        self.report.log(commands::overview());
        self.report.code = 255;
    }

    fn take_flags(&mut self, command: &Command) -> Outcome {
        let illegal = |message: String| Err(Kind::IllegalArgument.error(message));
        while let Some(word) = self.args.first().filter(|word| word.len() > 1 && word.starts_with('-')).cloned() {
            let takes_value = command.flag(&word);
            // A mode may start with a minus.
            if takes_value.is_none() && self.name == "chmod" {
                break;
            }
            self.args.remove(0);
            match takes_value {
                _ if word == "--" => break,
                Some(true) if !self.args.is_empty() => self.flags.push((word[1..].into(), self.args.remove(0))),
                Some(_) => self.flags.push((word[1..].into(), String::new())),
                None => {
                    let hint = self.hint_flag(command, &word);
                    self.report.hint(hint);
                    return illegal(format!("Illegal option {word}"));
                }
            }
        }
        match (self.args.len(), command.least, command.most) {
            (got, least, _) if got < least => illegal(format!("Not enough arguments: expected {least} but got {got}")),
            (got, _, most) if got > most => illegal(format!("Too many arguments: expected {most} but got {got}")),
            _ => Ok(()),
        }
    }

    fn hint_flag(&self, command: &Command, word: &str) -> Option<Hint> {
        if word.starts_with("-D") {
            let mut words = self.typed.clone();
            let at = words.iter().rposition(|typed| typed == word)?;
            let end = words.len().min(at + if word == "-D" { 2 } else { 1 });
            words[..end].rotate_right(end - at);
            let hint = Hint::new("`-D` counts only before the command's name.");
            return Some(hint.with_fix("Move `-D` to the front", self.line(&words)));
        }
        let known = |letter: char| {
            let spellings = [letter, letter.to_ascii_uppercase(), letter.to_ascii_lowercase()];
            spellings.map(|letter| format!("-{letter}")).into_iter().find(|flag| command.flag(flag) == Some(false))
        };
        let flags: Vec<String> = word.chars().skip(1).map(known).collect::<Option<_>>()?;
        let text = format!("Each flag stands alone, and letter case counts: `{}`.", flags.join(" "));
        Some(self.respell(&text, word, &flags.iter().map(String::as_str).collect::<Vec<_>>()))
    }

    fn has(&self, flag: &str) -> bool {
        self.value(flag).is_some()
    }

    fn value(&self, flag: &str) -> Option<&str> {
        self.flags.iter().find(|(name, _)| name == flag).map(|(_, value)| value.as_str())
    }

    /// Reports a failure. Like Hadoop, it shows only the first line of the message.
    fn note(&mut self, outcome: Outcome) {
        let Err(error) = outcome else { return };
        let (name, message) = (&self.name, error.message.lines().next().unwrap_or_default());
        match error.kind {
            Kind::IllegalArgument | Kind::UnknownHost => self.report.fail(255, format!("-{name}: {message}")),
            _ => self.report.fail(1, format!("{name}: {message}")),
        }
        self.report.hint(self.client.hint(&error).map(|hint| match (error.kind, &hint.fix) {
            (Kind::Denied, None) => hint.with_fix("Run it as `hdfs`", format!("{SUPERUSER} dfs {}", join(&self.typed))),
            (Kind::Refused | Kind::UnknownHost, None) => self.without_host(hint),
            _ => self.then_again(hint),
        }));
    }

    /// Offers this command with plain paths. In `hdfs://user/ada` the "host" was meant as a folder.
    fn without_host(&self, hint: Hint) -> Hint {
        let plain = |word: &String| match Path::new(word) {
            Path { scheme, .. } if scheme != "hdfs" => word.clone(),
            Path { authority, path, .. } if self.client.system.hdfs.root().child(&authority).is_none() => path,
            Path { authority, path, .. } => format!("/{authority}{path}"),
        };
        if self.typed.iter().any(|word| word == "-fs") {
            return hint;
        }
        hint.with_fix("Leave the host out", self.line(&self.typed.iter().map(plain).collect::<Vec<_>>()))
    }

    /// What a pattern matches. A relative path is shown from the working folder, however it got there.
    fn matches(&self, pattern: &str) -> Result<Vec<Status>, Error> {
        let mut found = self.client.glob(&Path::new(pattern))?;
        for status in found.iter_mut().filter(|status| status.path.path.starts_with("..")) {
            let [full, start] = [&status.path, &Path::new(".")].map(|path| self.client.qualify(path).path);
            if fs::path::is_inside(&full, &start) {
                status.path = Path::new(&format!("./{}", &full[start.len()..]));
            }
        }
        Ok(found)
    }

    /// What the arguments match, and the plain names that are missing. A pattern without a match is reported at once.
    fn expand(&mut self) -> Vec<Result<Status, String>> {
        let mut all = Vec::new();
        for arg in self.args.clone() {
            let outcome = self.matches(&arg).and_then(|found| {
                match found.is_empty() {
                    true if self.name == "rm" && self.has("f") => {}
                    true if arg.contains(['*', '?', '[', '{']) => return Err(self.missing(&arg)),
                    true => all.push(Err(arg.clone())),
                    false => all.extend(found.into_iter().map(Ok)),
                }
                Ok(())
            });
            self.note(outcome);
        }
        all
    }

    /// Puts a step before those that are waiting.
    fn next(&mut self, step: impl FnOnce(&mut Self) -> Outcome + 'static) {
        self.steps.push_front(Box::new(step));
    }

    /// Visits each path in a step of its own, and with `recursive` everything below it, folders first.
    fn each(&mut self, recursive: bool, visit: impl Fn(&mut Self, &Status) -> Outcome + 'static) -> Outcome {
        let paths = self.expand();
        self.walk(paths, recursive, Rc::new(visit));
        Ok(())
    }

    fn walk(&mut self, paths: Vec<Result<Status, String>>, recursive: bool, visit: Visit) {
        for path in paths.into_iter().rev() {
            let visit = visit.clone();
            self.next(move |shell| {
                let status = path.map_err(|arg| shell.missing(&arg))?;
                visit(shell, &status)?;
                if recursive && status.is_folder() {
                    shell.walk(shell.client.list(&status.path)?.into_iter().map(Ok).collect(), true, visit);
                }
                Ok(())
            });
        }
    }

    /// Visits each path at once, for a command that gathers one result from them all.
    fn gather(&mut self, visit: &mut dyn FnMut(&mut Self, &Status) -> Outcome) {
        for path in self.expand() {
            let outcome = path.map_err(|arg| self.missing(&arg)).and_then(|status| visit(self, &status));
            self.note(outcome);
        }
    }

    /// What the arguments match, after reporting each that matches nothing.
    fn paths(&mut self) -> Vec<Status> {
        let mut all = Vec::new();
        self.gather(&mut |_, status| {
            all.push(status.clone());
            Ok(())
        });
        all
    }

    /// Like [`Self::each`], for commands that make what is missing: they get a pattern without a match as it is.
    fn each_new(&mut self, visit: fn(&mut Self, &Path, Option<&Status>) -> Outcome) -> Outcome {
        for arg in self.args.clone() {
            let found = self.matches(&arg)?;
            let outcome = if found.is_empty() { visit(self, &Path::new(&arg), None) } else { Ok(()) };
            self.note(outcome);
            for status in found {
                let outcome = visit(self, &status.path, Some(&status));
                self.note(outcome);
            }
        }
        Ok(())
    }

    fn missing(&mut self, arg: &str) -> Error {
        let hint = self.client.explain_missing(&Path::new(arg)).map(|(hint, meant)| match meant {
            Some(meant) => self.respell(&hint.text, arg, &[&meant]),
            None => self.then_again(hint),
        });
        self.report.hint(hint);
        complaint(arg, "No such file or directory")
    }

    /// Most commands make no folders. `folder` is the one that is needed.
    fn missing_folder(&mut self, arg: &str, path: &Path, folder: &Path) -> Error {
        let hint = self.client.hint_folder(folder);
        self.report.hint(Some(self.then_again(hint)));
        complaint(arg, &format!("No such file or directory: `{}'", self.client.qualify(path)))
    }

    /// A command line that runs as the same user.
    fn line(&self, words: &[String]) -> String {
        self.client.command(&join(words))
    }

    /// A hint that offers this command with other words in place of `word`.
    fn respell(&self, text: &str, word: &str, with: &[&str]) -> Hint {
        let mut words = self.typed.clone();
        let Some(at) = words.iter().position(|typed| typed == word) else { return Hint::new(text) };
        words.splice(at..=at, with.iter().map(|word| String::from(*word)));
        Hint::new(text).with_fix(format!("Use `{}`", with.join(" ")), self.line(&words))
    }

    fn hint_to_add(&mut self, flag: &str, text: &str) {
        let command = format!("-{}", self.name);
        self.report.hint(Some(self.respell(text, &command, &[&command, flag])));
    }

    /// Makes a fix that only clears the way run this command too, unless its input has been used up.
    fn then_again(&self, mut hint: Hint) -> Hint {
        if let Some(fix) = hint.fix.as_mut().filter(|_| self.stdin.is_empty()) {
            fix.input = format!("{}\n{}", fix.input, self.line(&self.typed));
        }
        hint
    }

    /// A line of the log that Hadoop's classes write to standard error.
    fn info(&mut self, class: &str, message: &str) {
        let now = crate::text::time(self.client.system.clock.now(), "%F %T,%3N");
        self.report.log(format!("{now} INFO {class}: {message}"));
    }
}

/// Here `file:/tmp` is written `file:///tmp`.
fn shown(path: &Path) -> String {
    if path.scheme.is_empty() {
        format!("{path}")
    } else {
        format!("{}://{}{}", path.scheme, path.authority, path.path)
    }
}

fn join(words: &[String]) -> String {
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

fn complaint(path: &str, why: &str) -> Error {
    Kind::Io.error(format!("`{path}': {why}"))
}

fn refuse(path: &Path, why: &str) -> Outcome {
    Err(complaint(&shown(path), why))
}

fn must_be_file(status: &Status) -> Outcome {
    if status.is_folder() { refuse(&status.path, "Is a directory") } else { Ok(()) }
}
