//! A mistake, with the number and the words that Pig gives it.

use crate::syntax::{self, COMMANDS, Kind};
use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
};
use protocol::Hint;

/// A place in a script. As in Pig's messages, lines count from 1 and columns from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

impl Position {
    pub const START: Self = Self { line: 1, column: 0 };

    /// The place that follows `text`, if that starts here.
    pub fn after(self, text: &str) -> Self {
        text.chars().fold(self, |Self { line, column }, c| match c {
            '\n' => Self { line: line + 1, column: 0 },
            _ => Self { line, column: column + 1 },
        })
    }
}

#[derive(Clone, Debug)]
pub struct Error(pub Box<Details>);

#[derive(Clone, Debug)]
pub struct Details {
    pub code: u16,
    /// What stands before the place.
    pub lead: &'static str,
    pub at: Option<Position>,
    /// The script that the place is in, if that is not the one that was started.
    pub file: Option<String>,
    pub message: String,
    pub hint: Option<Hint>,
}

pub type Result<T> = core::result::Result<T, Error>;

/// The number of whatever biglab lacks. Pig uses it for errors that have none of their own.
const UNEXPECTED: u16 = 2998;

/// Nobody reads the output any more. It is not shown.
pub const BROKEN_PIPE: u16 = 0;

impl From<process::WriteError> for Error {
    fn from(error: process::WriteError) -> Self {
        if error == process::WriteError::BrokenPipe { Self::new(BROKEN_PIPE, "") } else { Self::io(&error.to_string()) }
    }
}

impl From<hdfs::Error> for Error {
    fn from(error: hdfs::Error) -> Self {
        Self::io(&error.message)
    }
}

impl Error {
    pub fn new(code: u16, message: impl Into<String>) -> Self {
        Self(Box::new(Details { code, lead: "", at: None, file: None, message: message.into(), hint: None }))
    }

    pub fn at(code: u16, at: Position, message: impl Into<String>) -> Self {
        let mut error = Self::new(code, message);
        error.0.at = Some(at);
        error
    }

    /// A statement that reads well but makes no sense.
    pub fn unparsed(at: Position, message: impl Into<String>) -> Self {
        let mut error = Self::at(1200, at, message);
        error.0.lead = "Pig script failed to parse: ";
        error
    }

    pub fn invalid(at: Position, message: &str) -> Self {
        Self::unparsed(at, format!("pig script failed to validate: {message}"))
    }

    pub fn io(message: &str) -> Self {
        Self::new(2997, format!("Encountered IOException. {message}"))
    }

    /// A statement that the end of the script cuts short.
    pub fn unfinished(text: &str, at: Position) -> Self {
        let line = at.after(text).line + 1;
        let is_open = syntax::all_tokens(text, at).iter().any(|token| token.kind == Kind::Open);
        let lack = if is_open {
            "has a quote or a comment that is never closed"
        } else {
            "lacks its `;`, or the `}` of its block"
        };
        Self::new(
            1000,
            format!("Error during parsing. Lexical error at line {line}, column 0.  Encountered: <EOF> after : \"\""),
        )
        .hint(format!("The statement that starts in line {} {lack}.", at.line))
    }

    /// A line that is neither Pig Latin nor one of Grunt's commands.
    pub fn unknown_command(text: &str, at: Position, is_bash: bool) -> Self {
        let (word, Position { line, column }) = (text.split_whitespace().next().unwrap_or_default(), at);
        let hint = match word.split_once('=') {
            Some((alias, rest)) => format!("Grunt needs a space after the `=`: `{alias} = {rest} …`."),
            _ if syntax::is_command(word) => format!("`{word}` takes other arguments. `help` lists the commands."),
            _ if word == "exit" => "`quit` leaves Grunt.".into(),
            _ if is_bash => format!("`{word}` is a command for bash. Put `sh` before it, or leave Grunt with `quit`."),
            _ if word.starts_with(['#', '/']) => "A comment starts with `--` in Pig.".into(),
            _ => match base::nearest(word, COMMANDS.split(' ').chain(["STORE"])) {
                Some(meant) => format!("Did you mean `{meant}`?"),
                None => "A statement gives its result a name, as in `b = FILTER a BY x > 1;`.".into(),
            },
        };
        let message = format!(
            "Error during parsing. Encountered \" <IDENTIFIER> \"{word} \"\" at line {line}, column {}.",
            column + 1
        );
        Self::new(1000, message).hint(hint)
    }

    pub fn within(mut self, file: &str) -> Self {
        self.0.file.get_or_insert(file.into());
        self
    }

    pub fn unsupported(what: &str) -> Self {
        Self::new(UNEXPECTED, format!("{what} is not supported in biglab"))
    }

    /// Whether Pig finds this while it parses, and not only when the relation is used.
    pub fn is_early(&self) -> bool {
        matches!(self.0.code, 1200 | 1070 | UNEXPECTED)
    }

    pub fn hint(self, text: impl Into<String>) -> Self {
        self.or_hint(Some(text.into()))
    }

    /// Adds the hint, unless there is one already.
    pub fn or_hint(mut self, text: Option<String>) -> Self {
        self.0.hint = self.0.hint.take().or(text.map(Hint::new));
        self
    }

    /// The line in Pig's log, for a script of that name or for Grunt.
    pub fn line(&self, file: Option<&str>) -> String {
        let Details { code, lead, at, message, .. } = &*self.0;
        let file = self.0.file.as_deref().or(file).map(|name| format!("file {name}, ")).unwrap_or_default();
        let place = at.map(|at| format!("<{file}line {}, column {}> ", at.line, at.column)).unwrap_or_default();
        format!("ERROR {code}: {lead}{place}{message}")
    }
}
