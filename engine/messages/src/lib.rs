//! What the page and the engine say to each other.
//!
//! The page sends a [`Request`] and draws whatever [`Event`]s come back. It knows nothing else of the engine, so every
//! picture is drawn from a summary that the engine made. Nothing that is declared here is stored.

#![no_std]
extern crate alloc;

pub mod cluster;
pub mod course;
pub mod editor;
pub mod files;
pub mod grid;
pub mod job;
pub mod keep;
pub mod lesson;
pub mod read_path;
pub mod record;
pub mod row_keys;
pub mod teach;
mod view;

use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

pub use protocol::*;
pub use view::{History, Query, Tab, View};

/// Page to engine. Requests are handled in order, so the page may send them while the engine still loads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Saves and closes the open workspace, if any, and opens this one.
    Open(Opening),
    /// One or more lines, as if typed and followed by Enter. They wait until a program reads them.
    Input(String),
    /// One line for bash, whichever prompt the console is at. It waits its turn among the inputs.
    Bash(String),
    /// Ctrl-D.
    EndOfInput,
    /// Ctrl-C: cancels the running command or the unfinished statement, and drops waiting input.
    Stop,
    Undo,
    Redo,
    /// The console's width in characters.
    Resize(u16),
    /// The page has taken one [`Event::Output`]. The engine waits when the page falls behind.
    Shown,
    /// Asks for [`Event::Completions`] of the text before the cursor.
    Complete(String),
    /// Asks for [`Event::Pasted`]. Nothing runs.
    Paste(String),
    Transfer(files::Transfer),
    /// Writes all that was transferred under `ticket` into a folder, as one step of Undo.
    Upload {
        ticket: u32,
        to: files::Place,
    },
    Edit(files::Place, editor::Action),
    /// Comes from the editor's text area. The [`editor::Answer`] is a message of its own.
    Assist(editor::Question),
    /// Chooses the one view that is made and sent from now on, as it was last asked for.
    Show(Tab),
    /// Chooses what a view shows from now on.
    Ask(#[serde(with = "view::packed")] Query),
    /// Shows the views as they were after so many steps of the [`History`], until the next input.
    LookBack(Option<u32>),
    /// Undoes or redoes until so many steps are done.
    Travel(u32),
    /// Searches all records of this job for a text, for the Job view. It waits its turn among the inputs.
    Trace(u32, String),
    Lesson(lesson::Action),
    Keep(#[serde(with = "view::packed")] keep::Request),
    Course(#[serde(with = "view::packed")] course::Request),
    Record(#[serde(with = "view::packed")] record::Request),
    /// A [`teach::Request`], encoded.
    Teach(#[serde(with = "serde_bytes")] Vec<u8>),
}

impl Request {
    /// Whether it may change the student's work, and so is counted in [`Status::inputs`].
    pub fn is_input(&self) -> bool {
        matches!(
            self,
            Self::Input(_)
                | Self::Bash(_)
                | Self::EndOfInput
                | Self::Undo
                | Self::Redo
                | Self::Travel(_)
                | Self::Trace(..)
                | Self::Upload { .. }
                | Self::Edit(..)
                | Self::Lesson(_)
                | Self::Record(record::Request::Write(..) | record::Request::Choose(..))
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    /// The address of a lab, which has a workspace of its own. `None` is the free sandbox.
    pub lab: Option<String>,
    #[serde(with = "view::packed")]
    pub home: keep::Home,
    pub columns: u16,
    /// Hadoop and HBase properties, as `biglab run --set` takes them.
    pub properties: Vec<(String, String)>,
    /// Programs see no terminal, as under `biglab run`.
    pub batch: bool,
    /// Rebuilds everything from saved bytes after each command, as `biglab run --reopen` does.
    pub reopen: bool,
}

/// Engine to page. One message is a list of these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "only a few exist at a time")]
pub enum Event {
    /// Answers [`Request::Open`], and replaces whatever the console showed.
    Opened {
        scrollback: Vec<Entry>,
        /// Earlier commands, oldest first.
        history: Vec<String>,
    },
    /// The workspace cannot be opened, or the engine has trapped. Saved work is untouched.
    Failed(String),
    /// To be answered with [`Request::Shown`].
    Output(Vec<Entry>),
    Status(Status),
    Save(SaveState),
    Completions {
        before_cursor: String,
        completions: Completions,
    },
    Pasted(Pasted),
    /// The view of the shown [`Tab`] is sent on opening, after each command, and now and then during a long one.
    View(#[serde(with = "view::packed")] View),
    History(#[serde(with = "view::packed")] History),
    /// The open files, whenever there is news of them.
    Editor(Vec<editor::Document>),
    /// Why a file cannot be opened in the editor.
    Refused(String),
    /// The next piece of a download, or why there is none.
    Download(Result<files::Piece, String>),
    /// Sent on opening a lab, and whenever it may have changed.
    Lesson(#[serde(with = "view::packed")] lesson::View),
    Keep(#[serde(with = "view::packed")] keep::Event),
    Course(#[serde(with = "view::packed")] course::Event),
    Record(#[serde(with = "view::packed")] record::Record),
    /// A [`teach::Reply`], encoded.
    Teach(#[serde(with = "serde_bytes")] Vec<u8>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// What the foreground program waits at. `None` while a command runs.
    pub prompt: Option<Prompt>,
    /// How many [inputs](Request::is_input) this workspace has taken since it was opened.
    /// Until that matches the page's own count, this status and the save state are out of date.
    pub inputs: u32,
    /// The command that Undo would take back.
    pub undo: Option<String>,
    /// The command that Redo would bring back.
    pub redo: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SaveState {
    /// There is work that is not safe yet.
    Saving,
    /// Everything up to the last [`Status`] is safe.
    Saved,
    /// Work goes on in memory, for the reason given.
    Failed(String),
    /// Another tab has opened this workspace since. Opening it again takes it back.
    TakenOver,
    /// It is a preview, or comes from a file.
    Never,
}
