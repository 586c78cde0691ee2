//! The commands that build and run Java: `javac`, `jar`, `java`, `hadoop jar`, `mvn` and `ant`.
//!
//! They keep the real tools' options, files and errors, since a handout's commands must work as they stand. One thing
//! differs: a [class file](class_file) holds source, which is compiled again when it runs.
//!
//! This crate knows where classes are kept. What they mean is for `javac` and `jvm`.

#![no_std]
extern crate alloc;

mod ant;
mod class_file;
mod class_path;
mod compile;
mod jar;
mod java;
mod javac_command;
mod launch;
mod maven;
mod mend;
mod project;

use alloc::{boxed::Box, format, string::String, vec::Vec};
use base::Config;
use fs::{Blob, path};
use process::{Exit, Process, Task, WriteError};
use protocol::Hint;
use store::HBase;
use tools::call::shown;

pub use class_path::ClassPath;
pub use javac::Library;

/// Gives the class library. In a browser, calling it is what downloads the library.
pub type GetLibrary = fn() -> Library;

/// The Java release that biglab behaves as.
const VERSION: &str = "1.8.0";

/// One command's way to Java.
#[derive(Clone)]
pub struct Jdk {
    pub process: Process,
    /// What `new Configuration()` starts with.
    pub config: Config,
    pub hbase: HBase,
    pub library: GetLibrary,
}

/// What ends a command early. The text goes to standard error.
struct Failure {
    code: u8,
    text: String,
    hint: Option<Hint>,
}

type Done<T = ()> = Result<T, Box<Failure>>;

fn failure(code: u8, text: impl Into<String>) -> Box<Failure> {
    Box::new(Failure { code, text: text.into(), hint: None })
}

fn unsupported(what: &str) -> Box<Failure> {
    failure(127, format!("{what}: not supported in biglab"))
}

impl Failure {
    fn with(mut self: Box<Self>, hint: impl Into<Option<Hint>>) -> Box<Self> {
        self.hint = hint.into();
        self
    }
}

impl From<WriteError> for Box<Failure> {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::BrokenPipe => failure(141, ""),
            error => failure(1, format!("write error: {error}")),
        }
    }
}

impl Jdk {
    /// Runs `ant`, `jar`, `java`, `javac` or `mvn`, as the process names it.
    pub async fn run(self) -> Exit {
        let args = &self.process.args[1..];
        // Outside Hadoop's launchers, a job runs inside the program that starts it.
        self.config.set("mapreduce.framework.name", "local");
        let command: Task<Done> = match self.process.args[0].as_str() {
            "ant" => Box::pin(ant::main(&self, args)),
            "jar" => Box::pin(jar::main(&self, args)),
            "java" => Box::pin(java::main(&self, args)),
            "javac" => Box::pin(javac_command::main(&self, args, self.user_class_path())),
            _ => Box::pin(maven::main(&self, args)),
        };
        self.finish(command).await
    }

    /// `hadoop jar` and `yarn jar`, with the arguments after `jar`.
    pub async fn run_jar(&self, args: &[String]) -> Exit {
        self.finish(Box::pin(java::hadoop_jar(self, args))).await
    }

    /// `hadoop CLASS` and `hbase CLASS`.
    pub async fn run_class(&self, class: &str, args: &[String]) -> Exit {
        let command: Task<Done> = match class {
            "com.sun.tools.javac.Main" => Box::pin(javac_command::main(self, args, self.launcher_class_path("."))),
            _ => Box::pin(java::launcher_class(self, class, args)),
        };
        self.finish(command).await
    }

    async fn finish(&self, command: Task<'_, Done>) -> Exit {
        let Err(failure) = command.await else { return Ok(0) };
        if !failure.text.is_empty() {
            self.process.complain(failure.text.trim_end()).await?;
        }
        if let Some(hint) = failure.hint {
            self.process.hint(hint);
        }
        Ok(failure.code)
    }

    fn variable(&self, name: &str) -> &str {
        self.process.env.get(name).map_or("", String::as_str)
    }

    fn user_class_path(&self) -> String {
        self.variable("CLASSPATH").into()
    }

    /// What Hadoop's and HBase's scripts give to Java, after the entries of `first`.
    fn launcher_class_path(&self, first: &str) -> String {
        let variable = if self.process.args[0] == "hbase" { "HBASE_CLASSPATH" } else { "HADOOP_CLASSPATH" };
        let entries = [first, class_path::CLUSTER_JAR, self.variable(variable), self.variable("CLASSPATH")];
        entries.into_iter().filter(|entries| !entries.is_empty()).collect::<Vec<_>>().join(":")
    }

    /// Writes a local file, and any folders above it.
    fn write(&self, typed: &str, contents: Blob) -> Done {
        let (disk, target) = (self.process.disk(), self.process.resolve(typed));
        let written = disk.create_folders(path::split(&target).0).and_then(|()| disk.write(&target, contents));
        written.map_err(|error| failure(1, format!("error while writing {typed}: {error}")))
    }

    /// The command line again, with each argument as `change` has it. Hadoop's class path is written short.
    fn retyped(&self, change: &dyn Fn(usize, &str) -> Option<String>) -> String {
        let words = self.process.args.iter().enumerate().map(|(index, arg)| {
            change(index, arg).unwrap_or_else(|| mend::short_class_path(arg).unwrap_or_else(|| shown(arg)))
        });
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// A hint whose fix is this command with one argument replaced by `words`.
    fn offer(&self, text: String, typed: &str, words: &str) -> Hint {
        let at = self.process.args.iter().skip(1).position(|arg| arg == typed).map(|at| at + 1);
        match at {
            Some(_) => {
                let line = self.retyped(&|index, _| (Some(index) == at).then(|| words.into()));
                Hint::new(text).with_fix("Run it that way", line)
            }
            None => Hint::new(text),
        }
    }
}

fn text_of(file: &Blob) -> String {
    String::from_utf8_lossy(&file.to_slice()).into()
}

/// `1 error`, `2 errors`.
fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
