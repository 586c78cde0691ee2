//! What became of pasted text.

use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    /// The text as it came, so that the student can have it back.
    pub original: String,
    /// What goes into the input box.
    pub text: String,
    /// Every difference between the two that a person would notice, in order. Empty for a clean paste.
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// Where in the original, counted from 1.
    pub line: u32,
    pub kind: ChangeKind,
    /// Empty for an added line.
    pub before: String,
    /// Empty for a line that was set aside.
    pub after: String,
    /// A few words, such as "curly quotes" or "output".
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChangeKind {
    Repaired,
    SetAside,
    /// A line such as `hbase shell`, which takes the next ones to the prompt that they belong to.
    Added,
}
