//! What every job's `main` holds: its arguments, its properties, and the ways to speak to the student.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use base::Config;
use core::{cell::RefCell, str::FromStr};
use hdfs::quote;
use mapreduce::{Exception, Job, Report, Result};
use process::{Exit, Process, Task};
use protocol::{Hint, Style};
use store::HBase;

pub type Main = for<'a> fn(&'a mut Driver) -> Task<'a, Result<u8>>;

pub struct Driver {
    pub process: Process,
    pub config: Config,
    pub hbase: HBase,
    pub client: hdfs::Client,
    /// The arguments that have not been read yet.
    pub args: Vec<String>,
    /// Where the tool's own arguments start among the process's.
    first_argument: usize,
    /// Waits for the next job or the end, so that only those need to be able to pause.
    said: RefCell<Vec<Said>>,
}

enum Said {
    Output(String),
    Log(String),
    Error(String),
    Hint(Hint),
}

impl Driver {
    pub fn new(process: &Process, config: Config, hbase: &HBase, args: Vec<String>) -> Self {
        Self {
            client: hdfs::Client::new(process, config.clone()),
            first_argument: process.args.len().saturating_sub(args.len()),
            process: process.clone(),
            config,
            hbase: hbase.clone(),
            args,
            said: RefCell::default(),
        }
    }

    pub async fn start(mut self, main: Main) -> Exit {
        let code = main(&mut self).await.unwrap_or_else(|exception| self.report(&exception, true));
        self.flush().await;
        Ok(code)
    }

    /// Prints an exception that ends the program, and gives the exit code.
    pub fn report(&self, exception: &Exception, is_uncaught: bool) -> u8 {
        let (line, code) = match is_uncaught {
            _ if is_unsupported(exception) => (exception.message.clone(), 127),
            true => (format!("Exception in thread \"main\" {exception}"), 1),
            false => (exception.to_string(), 255),
        };
        self.complain(&line);
        code
    }

    /// Takes the name of a jar or a program off the arguments.
    pub fn shift(&mut self) -> Option<String> {
        self.first_argument += 1;
        (!self.args.is_empty()).then(|| self.args.remove(0))
    }

    /// Takes `-D` and the other generic options off the arguments. `known` are the tool's own properties.
    pub fn read_options(&mut self, known: &[&str]) {
        self.args = hdfs::generic_options(&mut self.config, core::mem::take(&mut self.args));
        self.client = hdfs::Client::new(&self.process, self.config.clone());
        let mut mended = self.retyped();
        let mut text = String::new();
        for (name, _) in self.config.entries() {
            let known = known.iter().copied().chain(["mapreduce.job.reduces"]);
            let is_typed = self.process.args.iter().any(|arg| arg.contains(&format!("{name}=")));
            if let Some(meant) = base::nearest(&name, known.clone())
                && is_typed
                && !known.clone().any(|other| other == name)
            {
                text += &format!("Nothing reads `{name}`, so it is ignored without a word. The name is `{meant}`. ");
                if meant.ends_with(".bulk.output") {
                    text += "Without it rows go straight into the table. With it they become HFiles, to load later. ";
                }
                mended = mended.replace_part(&format!("{name}="), &format!("{meant}="));
            }
        }
        if let Some(late) = self.args.iter().position(|arg| arg.starts_with("-D")) {
            text += "A `-D` option counts only before all other arguments. ";
            mended = mended.move_options_forward(self.args.len() - late);
        }
        if !text.is_empty() {
            self.hint(Hint::new(text.trim_end()).with_fix("Run it with that mended", mended.line()));
        }
    }

    pub fn is_set(&self, name: &str, default: bool) -> bool {
        self.config.get::<String>(name).and_then(|value| value.to_lowercase().parse().ok()).unwrap_or(default)
    }

    pub async fn run(&self, job: &Job) -> Result<Report> {
        // Hints come last, where the job's log does not bury them.
        let hints: Vec<Said> = self.said.borrow_mut().extract_if(.., |said| matches!(said, Said::Hint(_))).collect();
        self.flush().await;
        self.said.replace(hints);
        mapreduce::run(&self.process, &self.hbase, job).await
    }

    /// Runs a job, and gives the usual exit code.
    pub async fn finish(&self, job: &Job) -> Result<u8> {
        Ok((!self.run(job).await?.succeeded).into())
    }

    pub fn print(&self, line: &str) {
        self.said.borrow_mut().push(Said::Output(format!("{line}\n")));
    }

    pub fn complain(&self, line: &str) {
        self.said.borrow_mut().push(Said::Error(line.into()));
    }

    /// A line of the log, from its level on, such as `INFO mapreduce.Import: done`.
    pub fn log(&self, line: &str) {
        let line = format!("{} {line}", mapreduce::log_time(self.process.system.clock.now()));
        self.said.borrow_mut().push(if line.contains(" ERROR ") { Said::Error(line) } else { Said::Log(line + "\n") });
    }

    pub fn hint(&self, hint: Hint) {
        self.said.borrow_mut().push(Said::Hint(hint));
    }

    pub fn has_offered_fix(&self) -> bool {
        self.said.borrow().iter().any(|said| matches!(said, Said::Hint(Hint { fix: Some(_), .. })))
    }

    /// The command as the student gave it, to be mended.
    pub fn retyped(&self) -> Command {
        Command { words: self.process.args.clone(), first_argument: self.first_argument }
    }

    /// Like Java's `System.out`, this goes on when its reader has gone.
    async fn flush(&self) {
        let mut hints = Vec::new();
        for said in self.said.take() {
            let _ = match said {
                Said::Output(text) => self.process.print(text).await,
                Said::Log(text) => self.process.stderr.write_as(Style::Muted, text.as_bytes()).await,
                Said::Error(line) => self.process.complain(line).await,
                Said::Hint(hint) => {
                    hints.push(hint);
                    continue;
                }
            };
        }
        hints.into_iter().for_each(|hint| self.process.hint(hint));
    }
}

/// A folder in the student's HDFS home that is gone afterwards, even after a failure or Stop.
pub struct Scratch {
    client: hdfs::Client,
    pub path: hdfs::Path,
}

impl Scratch {
    pub fn new(driver: &Driver, prefix: &str) -> Self {
        let name = format!("{prefix}{}", driver.process.system.clock.now());
        Self { client: driver.client.clone(), path: hdfs::Path::new(&name) }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // With HDFS down, nothing was made.
        let _ = self.client.delete(&self.path, true);
    }
}

/// A command line that a hint offers.
pub struct Command {
    words: Vec<String>,
    first_argument: usize,
}

impl Command {
    /// Replaces the last word that is `old`.
    pub fn replace(mut self, old: &str, new: &str) -> Self {
        if let Some(word) = self.words.iter_mut().rfind(|word| *word == old) {
            *word = new.into();
        }
        self
    }

    pub fn replace_part(mut self, old: &str, new: &str) -> Self {
        self.words.iter_mut().for_each(|word| *word = word.replace(old, new));
        self
    }

    /// Sets a property with `-D`, or takes it out.
    pub fn define(mut self, name: &str, value: Option<&str>) -> Self {
        let start = format!("{name}=");
        while let Some(at) = self.words.iter().position(|word| word.trim_start_matches("-D").starts_with(&start)) {
            let is_apart = at > 0 && self.words[at - 1] == "-D";
            self.words.drain(at - usize::from(is_apart)..=at);
        }
        let at = self.first_argument.min(self.words.len());
        self.words.splice(at..at, value.map(|value| format!("-D{start}{value}")));
        self
    }

    /// Joins each word that ends in a comma with the next.
    pub fn join_lists(mut self) -> Self {
        self.words.dedup_by(|next, word| {
            let is_open = word.ends_with(',') && !word.ends_with("=,");
            word.extend(is_open.then_some(&**next));
            is_open
        });
        self
    }

    pub fn add(mut self, words: &[&str]) -> Self {
        self.words.extend(words.iter().map(ToString::to_string));
        self
    }

    /// Moves the `-D` options among the last `count` words to the front.
    fn move_options_forward(mut self, count: usize) -> Self {
        let mut follows_flag = false;
        let is_option =
            |word: &mut String| core::mem::replace(&mut follows_flag, word == "-D") | word.starts_with("-D");
        let from = self.words.len().saturating_sub(count);
        let options: Vec<String> = self.words.extract_if(from.., is_option).collect();
        let at = self.first_argument.min(self.words.len());
        self.words.splice(at..at, options);
        self
    }

    pub fn line(&self) -> String {
        line(&self.words)
    }
}

/// Words as bash would read them back.
pub fn line(words: &[String]) -> String {
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

/// Java's `Long.parseLong` and its like.
pub fn number<T: FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| Exception::new("java.lang.NumberFormatException", format!("For input string: \"{text}\"")))
}

pub fn illegal(message: &str) -> Exception {
    Exception::new("java.lang.IllegalArgumentException", message)
}

pub fn is_unsupported(exception: &Exception) -> bool {
    exception.class == Exception::unsupported("").class
}
