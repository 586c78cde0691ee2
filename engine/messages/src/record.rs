//! The lab record: a printable page about one workspace, of which the student chooses the parts.

use crate::View;
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

/// Each is answered with the [`Record`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Show,
    /// Replaces the text of the section with this index.
    Write(u32, String),
    /// In a section, takes in or leaves out one of its choices, or all.
    Choose(u32, Option<u32>, bool),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub title: String,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub title: String,
    /// Present if the student writes this section.
    pub text: Option<String>,
    /// What it could hold, and whether it does.
    pub choices: Vec<(String, bool)>,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Part {
    /// A file's name, a command, or a picture's caption.
    pub head: String,
    pub text: String,
    pub picture: Option<View>,
}
