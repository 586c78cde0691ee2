//! Grunt's own commands. Unlike Pig Latin, they act at once.

use super::{Grunt, MAX_DEPTH};
use crate::error::{Error, Position, Result};
use crate::syntax::{self, PieceKind};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use dataflow::capture;
use hdfs::Path;

const HELP: &str = "\
alias = LOAD | FILTER | FOREACH | GROUP | JOIN | ORDER | LIMIT | DISTINCT | UNION ...;   defines a relation
STORE alias INTO 'folder';      writes it
dump alias                      prints it
describe alias                  shows its schema
explain alias                   shows the jobs that would make it
illustrate alias                shows a few rows of each step
aliases, history                list what has been defined
run FILE, exec FILE             run a script here, or apart from this session
register JAR, set NAME VALUE    add your own functions; set a property
fs -COMMAND, sh COMMAND         run `hadoop fs`, or a local command
ls cat cd pwd mkdir cp mv rm rmf copyFromLocal copyToLocal
quit
";

/// Handouts register these from wherever their own installation keeps them. Their classes are built in.
const BUILT_IN_JARS: &str = "piggybank pig- hbase zookeeper guava htrace protobuf netty metrics joda hadoop";

/// Cuts at spaces, and takes the quotes off a word that has them.
pub fn words(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    loop {
        text = text.trim_start();
        let quoted = ['\'', '"'].into_iter().find_map(|quote| text.strip_prefix(quote)?.split_once(quote));
        let (word, rest) = quoted.or(text.split_once(char::is_whitespace)).unwrap_or((text, ""));
        if text.is_empty() {
            return words;
        }
        words.push(word);
        text = rest;
    }
}

impl Grunt {
    pub(super) async fn command(&mut self, text: &str, at: Position) -> Result<()> {
        let all = words(text);
        let (name, args) = (all.first().unwrap_or(&"").to_lowercase(), all.get(1..).unwrap_or_default());
        if !matches!(&*name, "describe" | "register" | "set" | "aliases" | "history" | "explain") {
            self.flush().await?;
        }
        let alias = args.last().copied().unwrap_or("@");
        match (&*name, args) {
            ("register", [path]) => self.register(path)?,
            ("register", [_, _, ..]) => {
                return Err(Error::unsupported("A function in Python, JavaScript, Ruby or Groovy"));
            }
            ("set", [key, value]) => {
                self.client.config.set(key, value);
                self.remember(text);
            }
            _ if self.only_checks && syntax::is_command(&name) => {}
            ("set", [key]) => {
                self.print(format!("{key}={}\n", self.client.config.text(key).unwrap_or_default())).await?
            }
            ("set", []) => {
                for (key, value) in self.client.config.entries() {
                    self.print(format!("{key}={value}\n")).await?;
                }
            }
            ("dump" | "\\d", [] | [_]) => self.dump(alias).await?,
            ("describe" | "\\de", [] | [_]) => self.describe(alias).await?,
            ("explain" | "\\e", [] | [_] | ["-brief", _]) => self.explain(alias).await?,
            ("illustrate" | "\\i", [] | [_]) => self.illustrate(alias).await?,
            ("explain" | "illustrate", [option, ..]) if option.starts_with('-') => {
                return Err(Error::unsupported(&format!("{name} {option}")));
            }
            ("aliases", []) => {
                let aliases: Vec<&str> = self.script.relations.iter().map(|(alias, _)| alias.as_str()).collect();
                self.print(format!("aliases: [{}]\n", aliases.join(", "))).await?;
            }
            ("history", [] | ["-n"]) => {
                let statements =
                    syntax::pieces(&self.memory).into_iter().filter(|piece| piece.kind != PieceKind::Command);
                for (index, piece) in statements.enumerate() {
                    let number = if args.is_empty() { format!("{}   ", index + 1) } else { String::new() };
                    self.print(format!("{number}{}\n", piece.text)).await?;
                }
            }
            ("help", _) => self.print(HELP).await?,
            ("quit" | "\\q", []) => self.has_quit = true,
            ("clear", []) => self.program("clear", &["clear"]).await?,
            ("exec", []) => {}
            ("run" | "exec", [options @ .., path]) => self.run_script(name == "run", options, path).await?,
            ("sh", [_, ..]) => self.program("sh", &["bash", "-c", &text[2..]]).await?,
            ("fs", [command, args @ ..]) => self.fs(command, args).await?,
            ("cp", [_, _]) => self.fs("-cp", args).await?,
            ("mv", [_, _]) => self.fs("-mv", args).await?,
            ("copyfromlocal", [_, _]) => self.fs("-put", args).await?,
            ("copytolocal", [_, _]) => self.fs("-get", args).await?,
            ("mkdir", [path]) => self.client.mkdirs(&self.path(path))?,
            ("pwd", []) => self.print(format!("{}\n", self.path("."))).await?,
            ("cd", []) => self.enter(String::new()),
            ("cd", [path])
                if self.is_resuming || self.client.find(&self.path(path))?.is_some_and(|found| found.is_folder()) =>
            {
                self.enter(format!("{}", self.path(path)));
            }
            ("cd", [path]) => return Err(Error::io(&format!("Directory {path} does not exist."))),
            ("ls", []) => self.visit(&name, ".").await?,
            ("ls" | "cat" | "rm" | "rmf", [_, ..]) => {
                for path in args {
                    self.visit(&name, path).await?;
                }
            }
            ("kill" | "sql", _) => return Err(Error::unsupported(&format!("Grunt's {name}"))),
            _ => {
                let is_bash = self.process.system.programs.contains(&name);
                return Err(Error::unknown_command(text, at, is_bash));
            }
        }
        Ok(())
    }

    fn path(&self, typed: &str) -> Path {
        self.client.qualify(&Path::new(&self.script.locate(typed)))
    }

    fn enter(&mut self, folder: String) {
        self.remember(&if folder.is_empty() { "cd".into() } else { format!("cd '{folder}'") });
        self.script.folder = folder;
    }

    /// `ls`, `cat`, `rm` and `rmf`.
    async fn visit(&self, command: &str, typed: &str) -> Result<()> {
        let found = self.client.glob(&self.path(typed))?;
        if found.is_empty() && command != "rmf" {
            let what = if command == "cat" { "Directory" } else { "File or directory" };
            let mut error = Error::io(&format!("{what} {typed} does not exist."));
            error.0.hint = self.client.hint_missing(&Path::new(&self.script.locate(typed)));
            return Err(error);
        }
        for found in found {
            if command.starts_with("rm") {
                self.client.delete(&found.path, true)?;
                continue;
            }
            for entry in self.client.list(&found.path)? {
                match (command, entry.is_folder()) {
                    ("ls", true) => self.print(format!("{}\t<dir>\n", entry.path)).await?,
                    ("ls", false) => {
                        self.print(format!("{}<r {}>\t{}\n", entry.path, entry.meta().replication.max(1), entry.size()))
                            .await?
                    }
                    (_, true) => {}
                    _ => self.print_file(&self.client.read(&entry.path)?).await?,
                }
            }
        }
        Ok(())
    }

    pub(super) async fn print_file(&self, file: &fs::Blob) -> Result<()> {
        for part in file.slices().iter().flat_map(|slice| slice.chunks(1 << 16)) {
            self.print(part).await?;
        }
        Ok(())
    }

    /// `hadoop fs`, on this session's file system and in its working folder.
    async fn fs(&self, command: &str, args: &[&str]) -> Result<()> {
        let mut args: Vec<String> = args.iter().map(|arg| (*arg).into()).collect();
        let mut paths: Vec<&mut String> = args.iter_mut().filter(|arg| !arg.starts_with('-')).collect();
        let count = paths.len();
        let remote = match command {
            "-put" | "-copyFromLocal" | "-moveFromLocal" | "-appendToFile" => count.max(2) - 1..count,
            "-get" | "-copyToLocal" | "-getmerge" => 0..count.max(2) - 1,
            "-chmod" | "-chown" | "-chgrp" | "-setrep" | "-stat" => 1..count,
            _ => 0..count,
        };
        paths.get_mut(remote).into_iter().flatten().for_each(|path| **path = self.script.locate(path));
        args.extend((command == "-ls" && count == 0).then(|| self.script.locate(".")));
        let root = format!("{}", self.client.root());
        let line: Vec<&str> =
            ["hadoop", "fs", "-fs", &root, command].into_iter().chain(args.iter().map(String::as_str)).collect();
        self.program("fs", &line).await
    }

    /// A program that fails ends a script.
    async fn program(&self, command: &str, line: &[&str]) -> Result<()> {
        let mut child = self.process.child(line.iter().map(|word| (*word).into()).collect());
        child.stdin = process::Input::empty();
        match child.run().await {
            1.. if self.script.is_lazy => {
                Err(Error::io(&format!("{command} command failed. Please check output logs for details")))
            }
            _ => Ok(()),
        }
    }

    fn register(&mut self, typed: &str) -> Result<()> {
        let path = Path::new(typed);
        if BUILT_IN_JARS.split(' ').any(|start| path.name().starts_with(start))
            && self.process.read(&path.path).is_err()
        {
            return Ok(());
        } else if !matches!(&*path.scheme, "" | "file") {
            return Err(Error::unsupported("Registering a jar that is not on the local disk"));
        }
        let found = self.client.glob(&Path::local(&self.process.resolve(&path.path)))?;
        if found.is_empty() && !typed.contains('*') {
            return Err(Error::new(101, format!("file '{typed}' does not exist.")));
        }
        self.script.udfs.known.clear();
        self.script.udfs.jars.extend(found.into_iter().map(|jar| jar.path.path));
        self.remember(&format!("register '{typed}'"));
        Ok(())
    }

    /// `run` shares this session's aliases, and `exec` has its own.
    async fn run_script(&mut self, is_shared: bool, options: &[&str], path: &str) -> Result<()> {
        let mut apart =
            Grunt::new(self.process.clone(), self.hbase.clone(), self.client.config.fork(), self.java.clone());
        apart.script.udfs.jars.clone_from(&self.script.udfs.jars);
        (apart.depth, apart.file, apart.script.folder) =
            (self.depth + 1, Some(path.into()), self.script.folder.clone());
        for option in options.chunks(2) {
            let shell = if is_shared { &mut *self } else { &mut apart };
            shell.option(option[0].trim_start_matches('-'), option.get(1).unwrap_or(&"")).await?;
        }
        if is_shared || self.depth == MAX_DEPTH {
            return self.include(path).await;
        }
        let result = Box::pin(apart.batch(&self.read(path)?)).await;
        (self.stored, self.failed) = (self.stored + apart.stored, self.failed + apart.failed);
        result.map_err(|error| error.within(path))
    }

    /// `-param NAME=VALUE` or `-param_file FILE`.
    pub async fn option(&mut self, name: &str, value: &str) -> Result<()> {
        let text = if matches!(name, "m" | "param_file") { self.read(value)? } else { value.into() };
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let wrong = || {
                Error::io(&format!("Cannot read the parameter '{line}'")).hint("A parameter is given as `NAME=VALUE`.")
            };
            let (name, value) = line.split_once('=').ok_or_else(wrong)?;
            self.assign(name.trim(), value.trim()).await?;
        }
        Ok(())
    }

    /// `%declare` and `%default`.
    pub(super) async fn declare(&mut self, text: &str) -> Result<()> {
        let (name, value, overrides) =
            syntax::declaration(text).ok_or_else(|| Error::unknown_command(text, Position::START, false))?;
        if overrides || self.script.parameters.get(name).is_none() { self.assign(name, value).await } else { Ok(()) }
    }

    async fn assign(&mut self, name: &str, typed: &str) -> Result<()> {
        let mut value = String::new();
        match self.is_resuming {
            true => value += syntax::unquote(typed),
            false => self.script.parameters.append(syntax::unquote(typed), &mut value)?,
        }
        if typed.starts_with('`') {
            let (code, output) = capture(self.process.child(["bash", "-c", &value].map(String::from).into())).await;
            if code != 0 {
                return Err(Error::io(&format!(
                    "Error executing shell command: {value}. Command exit with exit code of {code}"
                )));
            }
            value = String::from_utf8_lossy(&output.to_vec()).trim().replace('\n', " ");
        }
        self.remember(&format!("%declare {name} '{value}'"));
        self.script.parameters.set(name, &value);
        Ok(())
    }
}
