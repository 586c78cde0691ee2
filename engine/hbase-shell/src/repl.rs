//! The loop that reads a statement, runs it and prints its value.
//!
//! The shell is Ruby's `irb`, and keeps its habits. It reads lines until the brackets and quotes are closed. When no
//! person types, it echoes the prompt and the line, so a script's output reads like a session. It runs a script file
//! first, and then goes on to standard input unless the script said `exit`.

use crate::{commands::general::VERSION, guess, hints, shell::Shell};
use alloc::{format, string::String, vec::Vec};
use process::{Exit, Input, Memory, Process, WriteError};
use protocol::{Hint, Language, Prompt, Style};
use ruby::{Exception, Interpreter, Progress, Value};
use store::HBase;

const USAGE: &str = "\
Usage: shell [OPTIONS] [SCRIPTFILE [ARGUMENTS]]

 -h | --help             Print this text.
 -n | --noninteractive   Stop at the first error, with exit code 1.
";

/// Enough for the largest cell. The tree of a statement takes many times the room of its text.
const MAX_STATEMENT: usize = 16 << 20;

/// Runs `hbase shell`, with `process.args` starting at `hbase`.
pub async fn run(mut process: Process, hbase: HBase) -> Exit {
    let (mut is_strict, mut operands) = (false, Vec::new());
    let mut args = process.args.iter().skip(2);
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "-h" | "--help" => return process.print(USAGE).await.map(|()| 0),
            "-n" | "--noninteractive" => is_strict = true,
            "-d" | "--debug" | "-r" | "--return-values" | "-t" | "--top-level-defs" => {
                return process.complain(format!("hbase shell {arg} is not supported in biglab")).await.map(|()| 1);
            }
            // Properties tune the client's connection, of which there is none here.
            "-D" => drop(args.next()),
            _ if arg.starts_with("-D") => {}
            _ => operands.push(arg.clone()),
        }
    }

    let resumed = process.resumed.take();
    let ruby = Interpreter::new("HBaseReceiver", process.system.clock.now());
    // irb takes the first word after the script's name for itself.
    let shell = Shell::new(process, hbase, is_strict, operands.get(2..).unwrap_or_default());
    let mut repl = Repl { shell, ruby, line: 1, last: Value::Nil, file: None };
    if let Some(Memory { state, counter, .. }) = resumed {
        repl.ruby.restore(&repl.shell, &state);
        repl.line = counter;
    } else {
        if let Some(path) = operands.into_iter().next()
            && let Some(code) = repl.run_file(path).await?
        {
            return Ok(code);
        }
        if !is_strict {
            repl.banner().await?;
        }
    }
    Ok(repl.run_input().await?.unwrap_or(0))
}

struct Repl {
    shell: Shell,
    ruby: Interpreter,
    /// The number in the next prompt.
    line: u32,
    /// The latest value, which Ruby calls `_`.
    last: Value,
    /// The script that is being read in place of standard input, and its name.
    file: Option<(Input, String)>,
}

/// What follows a statement.
enum Next {
    Statement,
    EndOfInput,
    Exit(u8),
}

impl Repl {
    async fn banner(&self) -> Result<(), WriteError> {
        let started = self.shell.stopwatch();
        let banner = format!(
            "HBase Shell\nUse \"help\" to get list of supported commands.\n\
             Use \"exit\" to quit this interactive shell.\n\
             For Reference, please visit: http://hbase.apache.org/2.0/book.html#shell\nVersion {VERSION}\n"
        );
        self.write(Style::Muted, banner).await?;
        self.shell.took(started).await.or_else(|_| self.shell.check_output())
    }

    async fn write(&self, style: Style, text: impl AsRef<[u8]>) -> Result<(), WriteError> {
        self.shell.process.stdout.write_as(style, text.as_ref()).await
    }

    /// Gives the exit code if the script ends the shell.
    async fn run_file(&mut self, path: String) -> Result<Option<u8>, WriteError> {
        let process = &self.shell.process;
        let Ok(script) = process.read(&path) else {
            self.write(Style::Error, format!("ERROR LoadError: no such file to load -- {path}\n")).await?;
            return Ok(Some(1));
        };
        self.file = Some((Input::from_blob(&script), path));
        let code = self.run_input().await;
        (self.file, self.line) = (None, 1);
        code
    }

    /// Gives the exit code if a statement ends the shell before the input ends.
    async fn run_input(&mut self) -> Result<Option<u8>, WriteError> {
        let process = self.shell.process.clone();
        loop {
            let next = match self.is_typed() {
                true => process.interruptible(self.statement()).await.unwrap_or(Ok(Next::Statement)),
                false => self.statement().await,
            };
            self.shell.end_statement();
            match next? {
                Next::Statement => {}
                Next::EndOfInput => return Ok(None),
                Next::Exit(code) => return Ok(Some(code)),
            }
        }
    }

    fn is_typed(&self) -> bool {
        self.file.is_none() && self.shell.process.stdin.is_terminal()
    }

    async fn statement(&mut self) -> Result<Next, WriteError> {
        let (first_line, mut source, mut progress) = (self.line, Vec::new(), Progress::default());
        let (mut next, mut judge) = (Next::Statement, ruby::Judge::default());
        loop {
            let Some(line) = self.read_line(progress).await? else {
                if source.is_empty() {
                    return Ok(Next::EndOfInput);
                }
                self.write(Style::Plain, "\n").await?;
                next = Next::EndOfInput;
                break;
            };
            let is_first = source.is_empty();
            source.extend_from_slice(&line);
            source.push(b'\n');
            if source.len() > MAX_STATEMENT {
                let problem =
                    format!("ERROR: A statement of more than {} MB is not supported in biglab\n", MAX_STATEMENT >> 20);
                return self.write(Style::Error, problem).await.map(|()| Next::Exit(1));
            }
            // Only a literal that is still open is read again.
            let read = if progress.quote.is_some() { source.len() } else { line.len() };
            self.shell.process.work(1 + read as u64 / 16).await;
            progress = judge.progress(&source);
            if progress.is_complete() {
                break;
            }
            if is_first && let Some(hint) = hints::statement::unfinished(&self.shell, &source, progress) {
                self.shell.process.hint(hint);
            }
        }

        let file = self.file.as_ref().map_or("(hbase)", |(_, name)| name);
        self.ruby.set_variable("_", self.last.clone());
        let result = self.ruby.eval(&self.shell, &source, file, first_line).await;
        self.shell.check_output()?;
        match result {
            Ok(Value::Nil) => {}
            Ok(value) => {
                self.write(Style::Plain, format!("=> {}\n", value.inspect())).await?;
                self.last = value;
            }
            Err(error) => {
                if let Some(code) = self.report(&error, &String::from_utf8_lossy(&source)).await? {
                    return Ok(Next::Exit(code));
                }
            }
        }
        Ok(next)
    }

    async fn read_line(&mut self, progress: Progress) -> Result<Option<Vec<u8>>, WriteError> {
        let process = &self.shell.process;
        let text = format!("hbase:{:03}:{}{} ", self.line, progress.depth, progress.mark());
        let prompt = Prompt { text, language: Language::HBase, continues: !progress.is_complete() };
        let line = if self.is_typed() {
            // Otherwise every query would change what is remembered, and so become a step of Undo.
            self.ruby.set_variable("_", Value::Nil);
            process.remember(Memory { state: self.ruby.save(), counter: self.line, parts: None });
            process.ask(prompt).await
        } else {
            // Inside a block, irb has no prompt for a line that starts a new statement.
            let has_prompt = progress.is_complete() || progress.mark() != '>';
            self.write(Style::Muted, if has_prompt { &prompt.text[..] } else { "" }).await?;
            let line = match &self.file {
                Some((script, _)) => Process { stdin: script.clone(), ..process.clone() }.ask(prompt).await,
                None => process.ask(prompt).await,
            };
            self.write(Style::Muted, [line.as_deref().unwrap_or_default(), b"\n"].concat()).await?;
            line
        };
        self.line = self.line.saturating_add(1);
        Ok(line)
    }

    /// Prints an error that no command caught. Gives the exit code if it ends the shell.
    async fn report(&self, error: &Exception, source: &str) -> Result<Option<u8>, WriteError> {
        let (shell, class, message) = (&self.shell, error.class(), error.message());
        if let Some(status) = error.exit_status() {
            if self.file.is_some() {
                return Ok(Some(status as u8));
            }
            if shell.is_strict {
                self.write(Style::Error, "ERROR SystemExit: exit\n").await?;
                shell.hint(Hint::new(
                    "With `-n`, HBase 2.4 counts an `exit` on standard input as an error. Leave it out: the shell ends \
                     when its input does.",
                ));
            }
            return Ok(Some(shell.is_strict.into()));
        }
        if error.unsupported_feature().is_some() {
            self.write(Style::Error, format!("\nERROR: {message}\n\n")).await?;
            return Ok(shell.is_strict.then_some(1));
        }

        let is_slip = error.is_a("NameError") || error.is_a("SyntaxError");
        let names = self.ruby.names();
        if is_slip && let Some(hint) = hints::statement::failed(shell, source, error, &names) {
            shell.hint(hint);
        }
        if is_slip && !shell.is_strict {
            let (first, rest) = message.split_once('\n').unwrap_or((message, ""));
            let mut text = format!("Traceback (most recent call last):\n{class} ({first})\n");
            text.extend(rest.lines().map(|line| format!("{line}\n")));
            text.extend(guess::did_you_mean(error, &names));
            return self.write(Style::Error, text).await.map(|()| None);
        }

        match self.file {
            Some(_) => self.write(Style::Error, format!("ERROR {class}: {message}\n")).await?,
            None => shell.process.complain(format!("{class}: {message}")).await?,
        }
        if !shell.is_strict {
            let hint = Hint::new("A Ruby error of this kind ends the shell in HBase 2.4. Your tables are safe.");
            shell.hint(if self.is_typed() { hint.with_fix("Start it again", "hbase shell") } else { hint });
        }
        Ok(Some(1))
    }
}
