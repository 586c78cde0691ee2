//! The shell that takes statements, from a script or from the keyboard.
//!
//! The two differ. At the prompt, each statement is checked at once, a `STORE` runs at once, and a mistake costs only
//! its own statement. In a script, `STORE`s wait for the end, or for a command that might look at their output, and the
//! first mistake ends it all: so a slip in the last line can keep an earlier `STORE` from running.

mod commands;
mod results;

use crate::check::Script;
use crate::error::{BROKEN_PIPE, Error, Position, Result};
use crate::syntax::{self, Piece, PieceKind};
use crate::udf::Java;
use alloc::{boxed::Box, format, string::String, vec::Vec};
use hdfs::{Client, Path};
use process::{Memory, Process};
use protocol::{Hint, Language, Prompt, Style};
use store::HBase;

/// Starts what the shell remembers, which is a script that would define everything again.
const MEMORY_VERSION: &str = "-- 1\n";
/// Scripts that run or import each other.
const MAX_DEPTH: u32 = 8;

pub struct Grunt {
    pub process: Process,
    hbase: HBase,
    java: Java,
    pub client: Client,
    pub script: Script,
    /// The name of the script that is being read.
    pub file: Option<String>,
    pub only_checks: bool,
    /// How the `STORE`s have ended.
    pub stored: u32,
    pub failed: u32,
    /// The statements and settings that have been accepted.
    memory: String,
    /// The lines of Pig Latin among them, after which Pig numbers those of the next statement.
    lines: u32,
    is_resuming: bool,
    has_quit: bool,
    depth: u32,
}

impl Grunt {
    pub fn new(process: Process, hbase: HBase, config: base::Config, java: Java) -> Self {
        let client = Client::new(&process, config);
        let mut script = Script::default();
        script.files = Some(client.clone());
        script.seed.set(process.system.clock.now());
        Self {
            process,
            hbase,
            java,
            client,
            script,
            file: None,
            only_checks: false,
            stored: 0,
            failed: 0,
            memory: MEMORY_VERSION.into(),
            lines: 0,
            is_resuming: false,
            has_quit: false,
            depth: 0,
        }
    }

    pub async fn print(&self, text: impl AsRef<[u8]>) -> Result<()> {
        Ok(self.process.print(text).await?)
    }

    async fn log(&self, style: Style, text: &str) {
        // As with log4j, the work goes on when nobody reads the log.
        let _ = self.process.stderr.write_as(style, text.as_bytes()).await;
    }

    pub async fn report(&self, error: &Error) {
        if error.0.code != BROKEN_PIPE {
            let (time, line) = (mapreduce::log_time(self.process.system.clock.now()), error.line(self.file.as_deref()));
            self.log(Style::Error, &format!("{time} [main] ERROR org.apache.pig.tools.grunt.Grunt - {line}\n")).await;
            error.0.hint.iter().for_each(|hint| self.process.hint(hint.clone()));
        }
    }

    /// A script or a file of parameters: local, unless its name has a scheme.
    pub fn read(&self, path: &str) -> Result<String> {
        let blob =
            if path.contains(":/") { self.client.read(&Path::new(path)).ok() } else { self.process.read(path).ok() };
        let blob = blob.ok_or_else(|| Error::io(&format!("File {path} does not exist")))?;
        if blob.len() > base::limits::MIB {
            return Err(Error::unsupported("A script of more than 1 MB"));
        }
        Ok(String::from_utf8_lossy(&blob.to_vec()).into())
    }

    /// Runs a whole script.
    pub async fn batch(&mut self, source: &str) -> Result<()> {
        self.script.is_lazy = !self.only_checks;
        self.source(source, Position::START).await?;
        if self.only_checks {
            self.log(Style::Plain, &format!("{} syntax OK\n", self.file.as_deref().unwrap_or_default())).await;
        }
        self.flush().await?;
        if let Some((alias, Err(error))) = self.script.relations.iter().find(|(_, relation)| relation.is_err()) {
            self.process.hint(Hint::new(format!(
                "Nothing uses `{alias}`, so Pig did not notice a mistake in it. {}",
                error.0.message
            )));
        }
        Ok(())
    }

    /// Replaces the parameters of all the statements, and then takes each in turn.
    async fn source(&mut self, source: &str, start: Position) -> Result<()> {
        let (mut statements, mut size) = (Vec::new(), 0);
        for Piece { kind, text, at, .. } in syntax::pieces(source) {
            let (at, mut replaced) = (Position { line: start.line + at.line - 1, ..at }, String::new());
            self.process.work(1 + text.len() as u64 / 8).await;
            match kind {
                PieceKind::Command if text.starts_with('%') => self.declare(text).await?,
                _ if self.is_resuming || kind == PieceKind::Macro => replaced = text.into(),
                PieceKind::Command => self.script.parameters.append(text, &mut replaced)?,
                _ => replaced = self.script.parameters.substitute(text)?,
            }
            size += replaced.len() as u64;
            if size > 4 * base::limits::MIB {
                return Err(Error::unsupported("A script that its parameters make so large"));
            }
            statements.push((kind, replaced, at));
        }
        for (kind, text, at) in statements.into_iter().filter(|(_, text, _)| !text.is_empty()) {
            self.process.work(200).await;
            let result = match kind {
                _ if self.has_quit => break,
                PieceKind::Command => Box::pin(self.command(text.trim(), at)).await,
                PieceKind::Unfinished => self.flush().await.and(Err(Error::unfinished(&text, at))),
                _ => Box::pin(self.latin(&text, at)).await,
            };
            let hints = core::mem::take(&mut self.script.hints);
            if !self.is_resuming {
                hints.into_iter().for_each(|hint| self.process.hint(hint));
                result?;
            }
        }
        Ok(())
    }

    /// Takes the statements of another file as if they stood here.
    async fn include(&mut self, path: &str) -> Result<()> {
        if self.depth == MAX_DEPTH {
            return Err(Error::unsupported("A chain of so many scripts"));
        }
        let (text, outer) = (self.read(path)?, self.file.replace(path.into()));
        self.depth += 1;
        let result = Box::pin(self.source(&text, Position::START)).await;
        (self.depth, self.file) = (self.depth - 1, outer);
        result.map_err(|error| error.within(path))
    }

    async fn latin(&mut self, text: &str, at: Position) -> Result<()> {
        let (waiting, calls) = (self.script.stores.len(), self.script.calls);
        let import = loop {
            let result = self.script.define(text, at);
            let Some(call) = self.script.udfs.wanted.take() else { break result? };
            self.script.stores.truncate(waiting);
            self.script.calls = calls;
            let loaded = match (self.java)(self.script.udfs.jars.clone(), call.0.clone(), call.1.clone()).await {
                Ok(loaded) => Some(loaded),
                Err(cause) if cause.class.ends_with("ClassNotFoundException") => None,
                Err(cause) if cause.message.starts_with("Could not infer") => {
                    return Err(Error::at(1045, at, cause.message.lines().next().unwrap_or_default()));
                }
                Err(cause) => return Err(Error::invalid(at, &format!("could not instantiate '{}': {cause}", call.0))),
            };
            self.script.udfs.known.push((call, loaded));
        };
        if let Some(path) = import {
            return self.include(&path).await;
        }
        self.lines += text.lines().count() as u32;
        if !text.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("store ")) {
            self.remember(text);
        }
        if self.script.is_lazy {
            return Ok(());
        }
        self.script.invented.count_statement();
        self.flush().await
    }

    fn remember(&mut self, statement: &str) {
        self.memory += statement;
        self.memory.push('\n');
    }

    /// The interactive shell.
    pub async fn converse(&mut self) -> Result<()> {
        if let Some(Memory { state, .. }) = self.process.resumed.take() {
            self.is_resuming = true;
            self.source(&String::from_utf8_lossy(&state), Position::START).await?;
            self.is_resuming = false;
        }
        self.process.around_fix = self.process.stdin.is_terminal().then_some(["sh ", ""]);
        let process = self.process.clone();
        while !self.has_quit {
            let result = match process.stdin.is_terminal() {
                true => process.interruptible(self.turn()).await.unwrap_or(Ok(())),
                false => self.turn().await,
            };
            (self.depth, self.file, self.script.is_lazy) = (0, None, false);
            self.script.stores.clear();
            match result {
                Err(error) if error.0.code == BROKEN_PIPE => return Err(error),
                Err(error) => self.report(&error).await,
                Ok(()) => {}
            }
            process.command_done();
        }
        self.failed = 0;
        Ok(())
    }

    /// Reads lines until the last statement is whole, and runs them.
    async fn turn(&mut self) -> Result<()> {
        let (mut source, is_typed) = (String::new(), self.process.stdin.is_terminal());
        if is_typed {
            self.process.remember(Memory { state: self.memory.clone().into(), ..Memory::default() });
        }
        loop {
            let continues = !source.is_empty();
            let text = if continues { ">> " } else { "grunt> " };
            let line = self.process.ask(Prompt { text: text.into(), language: Language::Pig, continues }).await;
            let typed = String::from_utf8_lossy(line.as_deref().unwrap_or_default());
            if !is_typed {
                self.process.stdout.write_as(Style::Muted, format!("{text}{typed}\n").as_bytes()).await?;
            }
            source += &typed;
            source.push('\n');
            // A long statement is read again only at a line that could end it.
            let may_end = source.len() < 4096 || source.len() == typed.len() + 1 || typed.contains([';', '}', '/']);
            self.process.work(1 + if may_end { source.len() } else { typed.len() } as u64 / 8).await;
            let is_open =
                !may_end || syntax::pieces(&source).last().is_some_and(|piece| piece.kind == PieceKind::Unfinished);
            if line.is_none() || !is_open || source.len() as u64 > base::limits::MIB {
                let result = self.source(&source, Position { line: self.lines + 1, column: 0 }).await;
                self.has_quit |= line.is_none();
                return result;
            }
        }
    }
}
