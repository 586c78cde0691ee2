//! The two clients, `hive` and `beeline`: their options, their prompts, and the loop over a script's statements.

mod beeline;
mod command;
mod print;

use crate::{
    Java, VERSION,
    error::{Error, Result, place},
    lexer,
    session::Session,
};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use base::Config;
use process::{Exit, Memory, Process};
use protocol::{Language, Prompt};
use store::HBase;

const USAGE: &str = "\
usage: hive [OPTIONS]            or  beeline -u jdbc:hive2://HOST:10000[/DATABASE] [OPTIONS]
 -e 'STATEMENTS'            Run these, and stop at the first error.
 -f FILE                    Run a script.
 -i FILE                    Run a script before anything else.
 -S, --silent               Print results and errors only.
 --database NAME            Start in this database.
 --hiveconf NAME=VALUE      Set a property.
 -d, --hivevar NAME=VALUE   Set a variable, for ${NAME}.
 --outputformat=FORMAT      For beeline: table, vertical, csv2, tsv2, dsv, csv or tsv.
 --showHeader=false         For beeline: leave the column names out.
";

/// Runs `hive` or `beeline`, whichever `process.args` starts with.
pub async fn run(mut process: Process, hbase: HBase, site: Config, java: Java) -> Exit {
    let resumed = process.resumed.take().and_then(|memory| postcard::from_bytes(&memory.state).ok());
    let is_resumed = resumed.is_some();
    let mut session = Session::new(process, hbase, site, java);
    if let Some(state) = resumed {
        session.state = state;
    }
    let code = match if is_resumed { session.converse().await } else { session.start().await } {
        Ok(code) => code,
        Err(error) => session.complain(error, "").await.unwrap_or(1),
    };
    // Nothing can read the temporary tables any more, so a failure here loses nothing.
    let (client, folder) = (session.client(), hdfs::Path::new(&session.temporary_folder()));
    if client.exists(&folder) == Ok(true) {
        let _ = client.delete(&folder, true);
    }
    Ok(code)
}

impl Session {
    async fn start(&mut self) -> Result<u8> {
        let args = self.process.args.clone();
        // Each script, with whether it is a file's name.
        let (mut args, mut first, mut scripts) = (args[1..].iter(), Vec::new(), Vec::new());
        while let Some(arg) = args.next() {
            let (option, glued) = arg
                .split_once('=')
                .filter(|_| arg.starts_with("--"))
                .map_or((arg.as_str(), None), |(name, value)| (name, Some(value)));
            let mut value = || {
                glued
                    .or_else(|| args.next().map(String::as_str))
                    .ok_or_else(|| Error::new(1, format!("Missing argument for option: {option}")))
            };
            match (option.trim_start_matches('-'), &mut self.state.beeline) {
                ("e", _) => scripts.push((value()?.into(), false)),
                ("f", _) => scripts.push((value()?.into(), true)),
                ("i", _) => first.push((value()?.into(), true)),
                ("database", _) => first.insert(0, (format!("USE {}", value()?), false)),
                ("S" | "silent", _) => self.state.is_silent = glued != Some("false"),
                ("v" | "verbose", _) => self.state.is_verbose = glued != Some("false"),
                ("H" | "help", _) => return Ok(self.process.print(USAGE).await.map(|()| 0)?),
                ("version", _) => return Ok(self.process.print(format!("Hive {VERSION}\n")).await.map(|()| 0)?),
                ("u", Some(_)) => first.insert(0, (format!("!connect {}", value()?.replace(';', " ")), false)),
                ("n" | "p" | "d" | "w", Some(_)) => drop(args.next()),
                (kind @ ("hiveconf" | "hivevar" | "define" | "d"), _) => {
                    let (name, value) = value().map(|pair| pair.split_once('=').unwrap_or((pair, "true")))?;
                    if kind == "hiveconf" { &mut self.state.settings } else { &mut self.state.variables }
                        .set(name, value);
                }
                (name, Some(options)) if option.starts_with("--") => {
                    options.set(&name.to_lowercase(), glued.unwrap_or("true"))
                }
                _ if option.starts_with('-') => {
                    return Err(Error::new(1, format!("Unrecognized option: {option}\n{}", USAGE.trim_end())));
                }
                _ => {
                    self.hint(format!("Hive ignores `{arg}`. A script's name goes after -f, and statements after -e."))
                }
            }
        }
        self.state.first_settings = self.state.settings.clone();
        let startup = format!("{}/.hiverc", self.process.env.get("HOME").map_or("", String::as_str));
        if self.state.beeline.is_none()
            && !first.iter().any(|script| script.1)
            && self.process.system.disk.exists(&startup)
        {
            first.push((startup, true));
        }
        let (is_batch, is_silent, count) = (!scripts.is_empty(), self.state.is_silent, first.len());
        for (index, (text, is_file)) in first.into_iter().chain(scripts).enumerate() {
            self.state.is_silent = is_silent || index < count && self.state.beeline.is_none();
            let code = if is_file { self.source(&text).await? } else { self.script(&text, None).await? };
            if code != 0 || self.has_quit {
                return Ok(code);
            }
        }
        self.state.is_silent = is_silent;
        if is_batch { Ok(0) } else { self.converse().await }
    }

    async fn source(&mut self, path: &str) -> Result<u8> {
        let (client, parsed) = (self.client(), hdfs::Path::new(path));
        let file = if parsed.scheme.is_empty() { self.process.read(path).ok() } else { client.read(&parsed).ok() };
        let missing = || {
            Error::new(
                3,
                format!(
                    "Could not open input file for reading. (File file:{} does not exist)",
                    self.process.resolve(path)
                ),
            )
        };
        let file = file.ok_or_else(missing)?;
        if file.len() > base::limits::TEXT_BYTES as u64 {
            return Err(Error::new(1, "FAILED: A script of this size is not supported in biglab"));
        }
        let text = String::from_utf8_lossy(&file.to_slice()).replace("\r\n", "\n");
        if self.process.depth > base::limits::PROCESS_DEPTH {
            return Err(Error::new(1, format!("FAILED: {path} runs itself")));
        }
        self.process.depth += 1;
        let code = Box::pin(self.script(&text, Some(path))).await;
        self.process.depth -= 1;
        code
    }

    /// Runs statements up to the first that fails, and gives its exit code.
    async fn script(&mut self, text: &str, file: Option<&str>) -> Result<u8> {
        let mut code = 0;
        for range in lexer::statements(text, self.state.beeline.is_some()).0 {
            // Hive drops the lines that are only comments, before it counts lines.
            let kept = text[range.clone()]
                .split_inclusive('\n')
                .enumerate()
                .filter(|(at, line)| *at == 0 || !line.trim_start().starts_with("--"));
            let (numbers, statement): (Vec<usize>, String) = kept.unzip();
            let statement = self.substitute(&statement.replace("\\;", ";"));
            code = match Box::pin(self.execute(&statement)).await {
                Ok(code) => code,
                Err(mut error) => {
                    if let (Some(file), Some(at)) = (file, error.0.at) {
                        let line = place(text, range.start).0 + numbers.get(place(&statement, at).0 - 1).unwrap_or(&0);
                        let hint = error.0.hint.get_or_insert_with(|| protocol::Hint::new(""));
                        hint.text = format!("See line {line} of {file}. {}", hint.text).trim_end().into();
                    }
                    self.complain(error, &statement).await?
                }
            };
            self.process.work(50).await;
            self.process.command_done();
            let is_forced = self.state.beeline.as_ref().is_some_and(|options| options.is_true("force"));
            if self.has_quit || code != 0 && !self.is_on("hive.cli.errors.ignore") && !is_forced {
                break;
            }
        }
        Ok(code)
    }

    /// Prints an error, and gives the exit code for it.
    async fn complain(&self, error: Error, statement: &str) -> Result<u8> {
        let (mut text, number) = (error.message(statement), error.0.number);
        if self.state.beeline.is_some() && text.starts_with("FAILED") {
            let (step, state) = if number >= 10000 { ("compiling", "42000") } else { ("processing", "08S01") };
            text = format!("Error: Error while {step} statement: {text} (state={state},code={number})");
        }
        self.process.complain(text).await?;
        error.0.cause.and_then(|cause| self.client().hint(&cause)).into_iter().for_each(|hint| self.process.hint(hint));
        error.0.hint.into_iter().for_each(|hint| self.offer(hint));
        Ok(if self.state.beeline.is_some() { 2 } else { number as u8 })
    }

    async fn converse(&mut self) -> Result<u8> {
        let (process, mut code) = (self.process.clone(), 0);
        self.has_prompt = process.stdin.is_terminal();
        let around = if self.state.beeline.is_some() { ["!sh env ", ""] } else { ["!env ", ";"] };
        self.process.around_fix = self.has_prompt.then_some(around);
        while !self.has_quit {
            let turn = self.turn();
            // Stop ends a statement, or throws away the lines of one, and gives the prompt back.
            let done = if process.stdin.is_terminal() { process.interruptible(turn).await } else { Ok(turn.await) };
            self.process.depth = process.depth;
            code = done.unwrap_or(Ok(None))?.unwrap_or(code);
        }
        Ok(code)
    }

    /// Reads lines up to one that ends a statement, and runs them.
    async fn turn(&mut self) -> Result<Option<u8>> {
        let (mut text, is_beeline, is_typed) =
            (String::new(), self.state.beeline.is_some(), self.process.stdin.is_terminal());
        loop {
            let prompt =
                Prompt { text: self.prompt(!text.is_empty()), language: Language::Hive, continues: !text.is_empty() };
            if is_typed {
                self.process.remember(Memory {
                    state: postcard::to_allocvec(&self.state).unwrap_or_default(),
                    ..Memory::default()
                });
            } else {
                self.process.print(&prompt.text).await?;
            }
            let Some(line) = self.process.ask(prompt).await else {
                self.has_quit = true;
                return Ok(None);
            };
            let line = String::from_utf8_lossy(&line) + "\n";
            if !is_typed {
                self.process.print(&*line).await?;
            }
            text += &line;
            let may_end = line == text || line.contains(';') || line.contains("*/");
            self.process.work(1 + if may_end { text.len() } else { line.len() } as u64 / 16).await;
            // The parser refuses a statement of this size, and what is left of it is not to be run.
            self.has_quit = text.len() > base::limits::TEXT_BYTES;
            if self.has_quit || may_end && lexer::statements(&text, is_beeline).1 {
                return self.script(text.trim(), None).await.map(Some);
            }
            if lexer::is_in("quit exit", text.trim())
                || line == text && lexer::is_in("show use describe", text.split(' ').next().unwrap_or(""))
            {
                self.offer(
                    protocol::Hint::new("Hive waits for the `;` that ends every statement.").with_fix("Type it", ";"),
                );
            }
        }
    }

    fn prompt(&self, continues: bool) -> String {
        let name = match &self.state.beeline {
            Some(options) => options.get("url").map_or("beeline".into(), |url| format!("0: {url:.42}")),
            None if self.is_on("hive.cli.print.current.db") => {
                format!("{} ({})", self.setting("hive.cli.prompt").unwrap_or_default(), self.state.database)
            }
            None => self.setting("hive.cli.prompt").unwrap_or_default(),
        };
        let filler = if self.state.beeline.is_some() { ". " } else { " " };
        format!("{}> ", if continues { filler.chars().cycle().take(name.chars().count()).collect() } else { name })
    }
}
