//! The files that are open in the editor.
//!
//! The engine keeps them, unsaved text included, and the page sends what is typed. Text is a file's exact bytes.

use crate::{Change, files::Place};
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Opens a file, which need not exist yet.
    Open,
    /// The whole text as it stands, and the [`Text::revision`] that it was typed into.
    Draft(Text),
    /// Writes the draft, unless the file has changed since it was read.
    Save { then_close: bool },
    /// Writes the draft over whatever the file holds now.
    Overwrite,
    /// Drops the draft and reads the file again.
    Revert,
    /// Drops the draft too.
    Close,
    /// Saves every open file, and types the commands that build this one and run it with these arguments.
    Run(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Text {
    pub text: String,
    /// Counts the times that the engine has read the file.
    pub revision: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub place: Place,
    /// Sent once, when the file has been read.
    pub text: Option<Text>,
    /// Sent once, when someone has asked to open it.
    pub is_asked_for: bool,
    pub is_new: bool,
    pub has_draft: bool,
    /// The file has changed under the draft.
    pub is_stale: bool,
    /// The program that waits for it to be closed.
    pub waiter: Option<String>,
    /// Why the last save failed.
    pub problem: Option<String>,
}

/// A language that the editor understands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Java,
    Pig,
    Hive,
}

impl Language {
    pub fn of(path: &str) -> Option<Self> {
        match path.rsplit_once('.')?.1 {
            "java" => Some(Self::Java),
            "pig" => Some(Self::Pig),
            "hql" | "sql" | "hive" | "q" => Some(Self::Hive),
            _ => None,
        }
    }
}

/// What the text area asks about a program. Offsets here count UTF-16 units, as the browser does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// Comes back with the answer.
    pub id: u32,
    pub ask: Ask,
    /// Absolute for a local file, whose project is then seen too.
    pub path: String,
    pub text: String,
    pub at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ask {
    Problems,
    /// The text once every error's fix is applied, again and again until none is left.
    FixAll,
    Complete,
    Hover,
    /// The text is a paste.
    Repair,
}

#[derive(Debug, Default, Serialize)]
pub struct Answer {
    pub id: u32,
    pub notes: Vec<Note>,
    pub text: String,
    pub changes: Vec<Change>,
}

/// A problem, a completion, or help on a name.
#[derive(Debug, Default, Serialize)]
pub struct Note {
    pub from: u32,
    pub to: u32,
    pub is_error: bool,
    /// The message, or the signature.
    pub title: String,
    pub detail: String,
    /// Names the fix, or the completion.
    pub label: String,
    /// What accepting it changes.
    pub edits: Vec<Edit>,
}

#[derive(Debug, Serialize)]
pub struct Edit {
    pub from: u32,
    pub to: u32,
    pub insert: String,
}
