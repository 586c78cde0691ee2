//! Workspaces as wholes: their names, their list, and their way into a file and back.

use crate::Opening;
use alloc::{format, string::String, vec::Vec};
use serde::{Deserialize, Serialize};

/// What the stored name of a [`Home::Named`] starts with.
pub const NAMED: &str = "named/";

/// Where a workspace comes from, and whether it is saved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Home {
    /// The lab's own workspace, or the sandbox.
    #[default]
    Own,
    Named(String),
    /// Starts fresh, and is never saved.
    Preview,
    /// Comes from the workspace file that is shelved under this key, and is never saved.
    File(String),
}

impl Opening {
    /// The name that the workspace is stored under, if it is stored.
    pub fn name(&self) -> Option<String> {
        match (&self.home, &self.lab) {
            (Home::Own, None) => Some("sandbox".into()),
            (Home::Own, Some(lab)) => Some(format!("lab/{lab}")),
            (Home::Named(title), _) => Some(format!("{NAMED}{title}")),
            (Home::Preview | Home::File(_), _) => None,
        }
    }
}

/// Each is answered with [`Event::Listed`], after any other answer. None needs an open workspace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    List,
    /// Says whose work this browser holds.
    Sign(String),
    /// Makes a workspace with this title, or one like it that is free.
    New(String),
    /// A stored name, and the new title.
    Rename(String, String),
    Delete(String),
    /// Takes back a workspace's last step for good, without opening it.
    RollBack(String),
    /// Swaps a workspace that was set aside with the one that has its place.
    PutBack(String),
    /// One workspace, or everything.
    Export(Option<String>),
    /// The open workspace, as a zip for a real cluster.
    ForRealCluster,
    /// Takes in the file that was posted just before.
    Import,
    /// Forgets everything, if the file that was posted just before holds all of it.
    Clear,
    /// The engine before this one failed, for this reason, after these [`Event::Queued`].
    Fault(String, Vec<(u32, Vec<u8>)>),
    /// The file that replays that fault.
    Report,
    /// Asks for [`Event::Script`].
    Share,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Listed(Listing),
    /// How a request went.
    Said(String),
    /// The workspace of this name is to be opened, even if it is open now. No name stands for the start.
    Go(String),
    /// A file's name, and its `blob:` address.
    File(String, String),
    /// The commands that were typed in this workspace.
    Script(String),
    /// The input of this number is about to run. The page keeps it until it is saved, since the engine may not live.
    Queued(u32, Vec<u8>),
    /// The browser holds nothing now.
    Cleared,
    /// The failure that follows is a refusal: the engine is well.
    Refusing,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// The student's name, or nothing.
    pub owner: String,
    /// The latest first.
    pub workspaces: Vec<Summary>,
    /// Whether one that is not open has work that exists only in this tab.
    pub has_unsaved: bool,
}

/// What is known of a workspace without opening it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    pub title: String,
    /// When it was last worked on, in milliseconds since 1970. Zero if that is not known.
    pub time: u64,
    pub bytes: u64,
    /// A lab's steps that are done, and all of them.
    pub progress: Option<(u32, u32)>,
    /// Whether anybody has done anything in it.
    pub is_used: bool,
    /// It had another name, until a file's workspace took that.
    pub is_set_aside: bool,
}
