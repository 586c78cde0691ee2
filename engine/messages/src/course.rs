//! The course page: the packs that this browser has, and the questions that come with them.
//!
//! The engine words every question, and the page draws them all alike, as a [`Form`].

use crate::lesson::LabLink;
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

/// As [`Opening::lab`](crate::Opening::lab), it leaves the choice to the engine: the last lab, or the first.
pub const ANY_LAB: &str = "";

/// None needs an open workspace, except for handing in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Asks for [`Event::Page`].
    Show,
    /// Fetches the pack at this address.
    Link(String),
    /// A pack's file, with its name.
    File(String, #[serde(with = "serde_bytes")] Vec<u8>),
    /// A pack's folder, with its name and the path and bytes of each file.
    Folder(String, Vec<(String, serde_bytes::ByteBuf)>),
    /// Says what a hand-in of the open lab would hold.
    HandIn,
    /// The [`Button::deed`] that was chosen, and the values of its form's fields.
    Press(Vec<u8>, Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Page(Page),
    Ask(Form),
    /// News that needs no answer, and perhaps something to do about it.
    News(String, Option<Button>),
    /// The lab that is being opened has this address.
    At(String),
    /// Answers a request to open: the student must choose or answer something first, on the course page.
    Declined,
    /// The open workspace has been closed.
    Closed,
    /// Opens the lab with this address, even if it is open now, or else shows the course page.
    Go(Option<String>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    /// Where to go on.
    pub next: Option<Card>,
    pub packs: Vec<Pack>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pack {
    pub title: String,
    /// Its version, where it came from, and whose work it is.
    pub about: String,
    pub labs: Vec<Card>,
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// Its id is its address: `ID` in the built-in course, and `PACK/ID` in any other pack.
    pub lab: LabLink,
    /// How many of its steps are done.
    pub done: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub title: String,
    /// Paragraphs. Code stands between backticks.
    pub words: Vec<String>,
    /// Each one's label and value. None may stay empty.
    pub fields: Vec<(String, String)>,
    /// The first is the usual choice. A form can always be closed too.
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Button {
    pub label: String,
    /// What it does, which only the engine reads.
    pub deed: Vec<u8>,
}
