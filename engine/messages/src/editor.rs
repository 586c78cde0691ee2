//! The files that are open in the editor.
//!
//! The engine keeps them, unsaved text included, and the page sends what is typed. Text is a file's exact bytes.

use crate::files::Place;
use alloc::string::String;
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
