//! Hive's failures. Students search for their texts, and scripts test their exit codes, so both are Hive's own.

use alloc::{boxed::Box, format, string::String};
use protocol::Hint;

/// Stands in a message for the line and column, which only the session can work out.
pub const PLACE: char = '\0';

pub type Result<T> = core::result::Result<T, Error>;

#[derive(Debug)]
pub struct Error(pub Box<Failure>);

#[derive(Debug)]
pub struct Failure {
    /// Hive exits with this modulo 256.
    pub number: u32,
    pub text: String,
    /// The offset in the statement.
    pub at: Option<usize>,
    pub hint: Option<Hint>,
    /// HDFS has its own hints.
    pub cause: Option<hdfs::Error>,
}

impl Error {
    pub fn new(number: u32, text: impl Into<String>) -> Self {
        Self(Box::new(Failure { number, text: text.into(), at: None, hint: None, cause: None }))
    }

    pub fn parse(at: usize, text: &str) -> Self {
        Self::new(40000, format!("FAILED: ParseException line {PLACE} {text}")).at(at)
    }

    pub fn semantic(text: &str) -> Self {
        Self::new(40000, format!("FAILED: SemanticException {text}"))
    }

    pub fn numbered(number: u32, text: &str) -> Self {
        Self::new(number, format!("FAILED: SemanticException [Error {number}]: {text}"))
    }

    /// A numbered error that tells its line and column.
    pub fn placed(number: u32, at: usize, text: &str) -> Self {
        Self::numbered(number, &format!("Line {PLACE} {text}")).at(at)
    }

    pub fn task(code: u32, task: &str, text: &str) -> Self {
        let text =
            format!("FAILED: Execution Error, return code {code} from org.apache.hadoop.hive.ql.exec.{task}. {text}");
        Self::new(code, text)
    }

    pub fn ddl(text: &str) -> Self {
        Self::task(1, "DDLTask", text)
    }

    /// Of `SET`, `ADD` and the like, which are not HiveQL.
    pub fn command(text: &str) -> Self {
        Self::new(1, format!("Query returned non-zero code: 1, cause: {text}"))
    }

    pub fn unsupported(thing: &str) -> Self {
        Self::new(1, format!("FAILED: {thing} is not supported in biglab"))
    }

    /// The same numbered error in other words.
    pub fn reworded(mut self, text: &str) -> Self {
        self.0.text = Self::numbered(self.0.number, text).0.text;
        self
    }

    pub fn at(mut self, at: usize) -> Self {
        self.0.at = Some(at);
        self
    }

    pub fn hint(mut self, text: &str) -> Self {
        self.0.hint = Some(Hint::new(text));
        self
    }

    /// A hint with a fix to accept.
    pub fn offer(mut self, text: &str, label: &str, input: String) -> Self {
        self.0.hint = Some(Hint::new(text).with_fix(label, input));
        self
    }

    /// Names the candidate that `typed` is a slip for, if there is one.
    pub fn guess(self, typed: &str, candidates: &mut dyn Iterator<Item = &str>) -> Self {
        match base::nearest(typed, candidates) {
            Some(meant) => self.hint(&format!("Did you mean `{meant}`?")),
            None => self,
        }
    }

    /// The text, for an error in `statement`. Hive counts lines from 1 and columns from 0.
    pub fn message(&self, statement: &str) -> String {
        let (line, column) = place(statement, self.0.at.unwrap_or(0));
        self.0.text.replacen(PLACE, &format!("{line}:{column}"), 1)
    }
}

pub fn place(text: &str, at: usize) -> (usize, usize) {
    let before = text.get(..at).unwrap_or(text);
    (before.matches('\n').count() + 1, before.rsplit('\n').next().unwrap_or("").chars().count())
}

impl From<hdfs::Error> for Error {
    fn from(error: hdfs::Error) -> Self {
        let mut own =
            Self::ddl(&format!("MetaException(message:Got exception: {} {})", error.kind.class(), error.message));
        own.0.cause = Some(error);
        own
    }
}

impl From<process::WriteError> for Error {
    fn from(error: process::WriteError) -> Self {
        Self::new(1, format!("Failed with exception java.io.IOException:{error}"))
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self::ddl(&format!("MetaException(message:{}: {error})", error.java_class()))
    }
}
