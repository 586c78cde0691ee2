//! What all tools do alike: read their options, report errors under their own name, and end with a status.

use alloc::{format, string::String, vec::Vec};
use core::cell::Cell;
use fs::{Blob, Node, Volume};
use process::{Exit, Process, Task, WriteError};
use protocol::Hint;

use crate::options::{self, Options};

pub struct Tool {
    pub name: &'static str,
    /// The operands, and on a second line what the tool does.
    pub help: &'static str,
    /// See [`options::declared`]. `None` if arguments that start with a dash are operands too.
    pub options: Option<&'static str>,
    /// The option letters that only the real tool has.
    pub lacking: &'static str,
    /// The exit status after an error.
    pub failure: u8,
    pub body: for<'a> fn(&'a Call) -> Task<'a, Done>,
}

/// What ends a tool early.
pub enum Failure {
    Write(WriteError),
    Error(String),
    /// An error in the command line.
    Usage(String),
}

pub type Done<T = ()> = Result<T, Failure>;

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        Self::Write(error)
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Error(message)
    }
}

pub fn unsupported(what: &str) -> Failure {
    Failure::Error(format!("{what}: not supported in biglab"))
}

/// One run of a tool.
pub struct Call {
    tool: &'static Tool,
    pub process: Process,
    disk: Volume,
    pub options: Options,
    pub status: Cell<u8>,
}

impl Tool {
    pub async fn run(&'static self, process: Process) -> Exit {
        let mut call =
            Call { tool: self, disk: process.disk(), process, options: Options::default(), status: Cell::new(0) };
        let args = call.process.args.get(1..).unwrap_or_default();
        let parsed = match self.options {
            Some(list) => Options::parse(args, list, self.lacking),
            None if args == ["--help"] => Err(options::Error::Help),
            None => Options::parse(&[&["--".into()], args].concat(), "", ""),
        };
        let done = match parsed {
            Ok(options) => {
                call.options = options;
                (self.body)(&call).await
            }
            Err(options::Error::Help) => call.print(self.usage()).await,
            Err(options::Error::Usage(message)) => Err(Failure::Usage(message)),
            Err(options::Error::Unsupported(option)) => Err(unsupported(&option)),
        };
        let message = match done {
            Ok(()) => return Ok(call.status.get()),
            Err(Failure::Write(error)) => return Err(error),
            Err(Failure::Error(message)) => message,
            Err(Failure::Usage(message)) => format!("{message}\nTry '{} --help' for more information.", self.name),
        };
        call.process.complain(format!("{}: {message}", self.name)).await?;
        Ok(self.failure)
    }

    fn usage(&self) -> String {
        let mut text = format!("Usage: {} {}\n", self.name, self.help);
        for option in options::declared(self.options.unwrap_or("")).filter(|option| option.key != "#") {
            let short = (option.key.len() == 1).then(|| format!("-{}", option.key));
            let long = (!option.long.is_empty()).then(|| format!("--{}", option.long));
            let names: Vec<_> = short.into_iter().chain(long).collect();
            text += &format!("  {}{}\n", names.join(", "), if option.takes_value { " VALUE" } else { "" });
        }
        text
    }
}

impl Call {
    pub fn name(&self) -> &'static str {
        self.tool.name
    }

    pub fn has(&self, key: &str) -> bool {
        self.options.has(key)
    }

    pub fn disk(&self) -> &Volume {
        &self.disk
    }

    /// The operands, of which there must be some.
    pub fn operands(&self, kind: &str) -> Done<&[String]> {
        match &self.options.operands[..] {
            [] => Err(Failure::Usage(format!("missing {kind}"))),
            operands => Ok(operands),
        }
    }

    /// What is at a path as it was typed. An empty one names nothing, and one that ends in a slash names a folder.
    pub fn find(&self, path: &str) -> Result<Node, fs::Error> {
        match self.disk().get(&self.process.resolve(path))? {
            _ if path.is_empty() => Err(fs::Error::NotFound),
            node if path.ends_with('/') && !node.is_folder() => Err(fs::Error::NotAFolder),
            node => Ok(node),
        }
    }

    pub async fn print(&self, bytes: impl AsRef<[u8]>) -> Done {
        Ok(self.process.print(bytes).await?)
    }

    pub async fn print_all(&self, blob: &Blob) -> Done {
        for slice in blob.slices() {
            self.print(&slice[..]).await?;
        }
        Ok(())
    }

    /// Writes what is no error to standard error.
    pub async fn note(&self, text: String) -> Done {
        Ok(self.process.stderr.write(text.as_bytes()).await?)
    }

    /// What is at a path. If nothing is, that is reported after the words of `problem`.
    pub async fn found(&self, path: &str, problem: &str) -> Done<Option<Node>> {
        let found = self.find(path);
        if let Err(error) = found {
            self.fail(format!("{problem} {}: {error}", quoted(path))).await?;
            self.suggest(path);
        }
        Ok(found.ok())
    }

    /// Runs a command, and gives its status. Bash finds any that is a script or a builtin.
    pub async fn start(&self, mut args: Vec<String>) -> u8 {
        if !self.process.system.programs.contains(&args[0]) {
            args.splice(..0, ["bash", "-c", "command \"$@\"", self.name()].map(String::from));
        }
        self.process.child(args).run().await
    }

    /// Reports an error after which the tool goes on.
    pub async fn fail(&self, message: String) -> Done {
        self.status.set(self.tool.failure);
        Ok(self.process.complain(format!("{}: {message}", self.tool.name)).await?)
    }

    pub fn suggest(&self, path: &str) {
        suggest(&self.process, path);
    }
}

/// Hints at the file that a missing local path was meant to name: one that differs by a slip or in letter case, or
/// one that was uploaded to the home folder while a handout expects it elsewhere.
pub fn suggest(process: &Process, path: &str) {
    let (disk, absolute) = (&process.system.disk, process.resolve(path));
    if let Some(hint) = special_file(&absolute) {
        return process.hint(hint);
    }
    // A script that looks for a file which may be missing has made no mistake.
    if process.stderr.columns().is_none() || disk.exists(&absolute) {
        return;
    }
    let (folder, name) = fs::path::split(&absolute);
    let uploaded = fs::path::join(process::HOME, name);
    if let Ok(node) = disk.get(&uploaded) {
        let copy = if node.is_folder() { "cp -r" } else { "cp" };
        let mend = format!("mkdir -p {} && {copy} {} {}", shown(folder), shown(&uploaded), shown(&absolute));
        let text = format!("There is no `{name}` in `{folder}`, but there is one in your home folder.");
        process.hint(Hint::new(text).with_fix("Copy it there", mend));
    } else if let Ok(folder) = disk.get(folder)
        && let Some(meant) = base::nearest(name, folder.children().map(|(name, _)| name).take(1000))
    {
        process.hint(Hint::new(format!("There is no `{name}` in that folder, but there is `{meant}`.")));
    }
}

/// A real machine has these files, so one that is missing here is not the student's mistake.
pub fn special_file(path: &str) -> Option<Hint> {
    let is_special = ["/dev", "/proc", "/sys"].iter().any(|folder| fs::path::is_inside(path, folder));
    is_special.then(|| Hint::new(format!("This use of `{path}` is not supported in biglab. Use an ordinary file.")))
}

/// A name as GNU's messages show it: in quotes if the shell would need them.
pub fn shown(name: &str) -> String {
    let special = |c: char| c.is_control() || " !\"$&'()*;<=>?[\\^`|".contains(c);
    if name.is_empty() || name.contains(special) || name.starts_with(['#', '~']) { quoted(name) } else { name.into() }
}

pub fn quoted(name: &str) -> String {
    if name.contains('\'') && !name.contains(['"', '$', '`', '\\', '!']) {
        return format!("\"{name}\"");
    }
    let mut text = String::from("'");
    for c in name.chars() {
        match c {
            '\'' => text += r"'\''",
            '\t' | '\n' | '\r' => text += &format!("'$'{}''", c.escape_default()),
            _ => text.push(c),
        }
    }
    if name.ends_with(['\t', '\n', '\r']) { text[..text.len() - 1].into() } else { text + "'" }
}
