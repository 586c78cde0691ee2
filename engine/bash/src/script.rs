//! Reads a script one statement at a time, and runs each before it reads the next.

use alloc::{
    boxed::Box,
    format,
    rc::Rc,
    string::{String, ToString},
};
use base::limits;
use process::{Process, Task};
use protocol::Style;

use crate::{
    hints,
    options::Switch,
    shell::{Outcome, Shell, Stop},
    syntax::{Awaited, Error, ErrorKind, List, Parser},
    text,
};

/// Up to this many bytes a statement is parsed again after every line, so that a mistake is reported where it is typed.
const SHORT_STATEMENT: usize = 4096;

pub struct Script {
    text: String,
    /// Where the next statement starts.
    at: usize,
    line: u32,
    /// Otherwise more lines come from standard input.
    complete: bool,
    /// What a syntax error is said to be in, such as `eval`.
    label: Option<&'static str>,
}

impl Script {
    pub fn from_text(text: String) -> Self {
        Self { text, at: 0, line: 1, complete: true, label: None }
    }

    pub fn from_input() -> Self {
        Self { complete: false, ..Self::from_text(String::new()) }
    }

    /// Fails with an exit status and the reason.
    pub fn from_file(process: &Process, path: &str) -> Result<Self, (u8, String)> {
        let read = process.read(path);
        tools::call::suggest(process, path);
        let blob = read.map_err(|error| (if error == fs::Error::NotFound { 127 } else { 126 }, error.to_string()))?;
        if blob.part(0..80).to_slice().contains(&0) {
            return Err((126, "cannot execute binary file".into()));
        } else if blob.len() > limits::TEXT_BYTES as u64 {
            return Err((126, "a script of this size: not supported in biglab".into()));
        }
        Ok(Self::from_text(text::decode(&blob.to_slice())))
    }

    pub fn called(self, label: &'static str) -> Self {
        Self { label: Some(label), ..self }
    }

    pub fn starting_at(self, line: u32) -> Self {
        Self { line, ..self }
    }

    /// The next statement, or `None` at the end.
    pub async fn next(&mut self, shell: &mut Shell) -> Option<Result<List, Error>> {
        if !self.complete {
            (self.text, self.at) = (String::new(), 0);
            self.read(shell, Awaited::Anything).await;
        }
        while self.at < self.text.len() {
            if self.text.len() > limits::TEXT_BYTES {
                self.at = self.text.len();
                return Some(Err(Error { kind: ErrorKind::Unsupported("a statement of this size"), line: self.line }));
            }
            let source = &self.text[self.at..];
            let aliases = shell.options.has(Switch::ExpandAliases).then_some(&*shell.aliases);
            let mut parser = Parser::new(source, self.line, self.complete, aliases);
            let parsed = parser.statement();
            let length = if parsed.is_ok() { source.len().saturating_sub(parser.rest().len()) } else { source.len() };
            let unended = parser.unended_here_document;
            shell.process.work(1 + length as u64 / 16).await;
            match parsed {
                Err(Error { kind: ErrorKind::Unfinished(awaited), .. }) if !self.complete => {
                    self.read(shell, awaited).await
                }
                parsed => {
                    let source = source.get(..length).unwrap_or(source);
                    self.at += source.len();
                    self.line += source.matches('\n').count() as u32;
                    shell.position.statement = source.into();
                    if shell.options.has(Switch::Verbose) {
                        shell.write_error(Style::Muted, source).await;
                    }
                    if let Some((delimiter, line)) = unended {
                        shell.position.line = self.line - u32::from(source.ends_with('\n'));
                        let problem = format!("delimited by end-of-file (wanted `{delimiter}')");
                        shell.complain(&format!("warning: here-document at line {line} {problem}")).await;
                        hints::unended_here_document(shell, &delimiter);
                    }
                    return Some(parsed);
                }
            }
        }
        None
    }

    /// Adds lines until one could finish the statement, so that a long here-document is parsed only twice.
    async fn read(&mut self, shell: &Shell, awaited: Awaited) {
        while self.text.len() <= limits::TEXT_BYTES
            && let Some(line) = shell.process.ask(shell.prompt(!self.text.is_empty())).await
        {
            let line = text::decode(&line);
            self.text.extend([&line, "\n"]);
            match &awaited {
                Awaited::Closing(closing) if !line.contains(*closing) => {}
                Awaited::Keyword(keyword)
                    if self.text.len() > SHORT_STATEMENT
                        && !line.split([' ', '\t', ';', '&', '|', '(', ')', '<', '>']).any(|word| word == *keyword) => {
                }
                Awaited::Anything
                    if self.text.len() > SHORT_STATEMENT && line.ends_with(" \\") && !line.contains('#') => {}
                Awaited::Delimiter(delimiter) if line.trim_start_matches('\t') != delimiter => {}
                _ => return,
            }
            shell.process.work(1).await;
        }
        self.complete = true;
    }

    pub async fn report(&self, shell: &Shell, Error { kind, mut line }: Error) {
        let message = match &kind {
            ErrorKind::Unfinished(Awaited::Closing(c)) => format!("unexpected EOF while looking for matching `{c}'"),
            ErrorKind::Unfinished(_) => {
                line += u32::from(!self.text.ends_with('\n'));
                "syntax error: unexpected end of file".into()
            }
            ErrorKind::Unexpected { token, .. } => {
                format!("syntax error near unexpected token `{}'", text::printable(token))
            }
            ErrorKind::Unsupported(what) => format!("{what}: not supported in biglab"),
            ErrorKind::TooDeep => "a statement nested this deeply: not supported in biglab".into(),
        };
        let (script, label) =
            (&shell.position.script, self.label.map(|label| format!("{label}: ")).unwrap_or_default());
        let typed = shell.interactive && !shell.position.sourcing;
        let place = if typed { "bash: ".into() } else { format!("{script}: {label}line {line}: ") };
        shell.write_error(Style::Error, &format!("{place}{message}\n")).await;
        if let ErrorKind::Unexpected { token, source_line } = &kind {
            if !typed {
                shell.write_error(Style::Error, &format!("{place}`{source_line}'\n")).await;
            }
            hints::syntax_error(shell, token, source_line);
        }
    }
}

impl Shell {
    /// Runs a script up to its end or its first syntax error.
    pub fn run_script(&mut self, mut script: Script) -> Task<'_, Outcome> {
        Box::pin(async move {
            let statement = Rc::clone(&self.position.statement);
            let mut status = 0;
            while let Some(parsed) = script.next(self).await {
                match parsed {
                    Ok(list) if list.is_empty() || self.options.has(Switch::NoExec) => {}
                    Ok(list) => {
                        self.position.explained |= hints::shell_in_script(self, &script.text[script.at..]);
                        status = self.statement(&list).await?
                    }
                    Err(error) => {
                        script.report(self, error).await;
                        status = 2;
                        break;
                    }
                }
            }
            self.position.statement = statement;
            Ok(status)
        })
    }

    pub async fn statement(&mut self, list: &List) -> Outcome {
        self.status = match self.list(list).await {
            Err(Stop::Abandon) if !self.options.has(Switch::ErrExit) => 1,
            outcome => outcome?,
        };
        Ok(self.status)
    }

    /// Ends a shell or a subshell, and gives its exit status.
    pub async fn finish(&mut self, outcome: Outcome) -> u8 {
        self.status = match self.report(outcome).await {
            Ok(status) | Err(Stop::Exit(status) | Stop::Return(status)) => status,
            Err(Stop::Break(_) | Stop::Continue(_)) => 0,
            Err(_) => 1,
        };
        match self.trap("EXIT").await {
            Err(Stop::Exit(status)) => status,
            _ => self.status,
        }
    }

    /// Runs the command that `trap` has set for a signal. It leaves `$?` as it was.
    pub async fn trap(&mut self, signal: &str) -> Outcome<()> {
        let Some((signal, command)) = self.traps.remove_entry(signal) else { return Ok(()) };
        let status = self.status;
        let outcome = self.run_script(Script::from_text(command.clone()).starting_at(self.position.line)).await;
        self.traps.entry(signal).or_insert(command);
        self.status = status;
        outcome.map(drop)
    }
}
