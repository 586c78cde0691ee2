//! What a console shows and asks for.

use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

/// One piece of the scrollback. It is stored, so variants and fields keep their order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    /// A line that a program has read from the keyboard, after its prompt.
    Echo {
        prompt: String,
        line: String,
    },
    /// A program's output: any number of lines, of which the last may be continued by the next entry.
    Text {
        stream: Stream,
        style: Style,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    Hint(Hint),
    /// biglab's own word on what it did, such as an Undo or an upload.
    Note(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// Streams do not tell what is an error: the HBase shell prints errors on stdout, and jobs log progress on stderr.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Plain,
    Error,
    /// Banners, logs and timings.
    Muted,
}

/// Says why something happened. A real cluster would not print it, so it is never part of a program's output.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// A sentence or two on one line. Code stands between backticks.
    pub text: String,
    pub fix: Option<Fix>,
}

/// Input that the student may accept in place of what they typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    /// A few words for a button. Code stands between backticks.
    pub label: String,
    /// One or more whole lines.
    pub input: String,
}

impl Hint {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), fix: None }
    }

    pub fn with_fix(self, label: impl Into<String>, input: impl Into<String>) -> Self {
        Self { fix: Some(Fix { label: label.into(), input: input.into() }), ..self }
    }
}

/// What the program that reads the keyboard expects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    Bash,
    HBase,
    /// Plain data, as `cat` reads it.
    #[default]
    Text,
    Pig,
    Hive,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    pub text: String,
    pub language: Language,
    /// The line will continue an unfinished statement.
    pub continues: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Completions {
    /// The end of the text before the cursor, which a candidate replaces.
    pub typed: String,
    /// Best first. Each starts with `typed`.
    pub candidates: Vec<String>,
}
