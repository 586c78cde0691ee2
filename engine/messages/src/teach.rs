//! What the instructor's page asks of a worker.
//!
//! Each [`Request`] gets one [`Reply::Done`], in order, which holds the type that the request names. All of it travels
//! as bytes, so that the student's page and the engine's first download hold no code for it.

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::lesson::{Command, Error, LabLink, Report, Step};

pub use serde_bytes::ByteBuf as Bytes;

/// Paths are relative, and written with `/`.
pub type Files = BTreeMap<String, Bytes>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Gives a [`Head`] for each draft in this browser.
    List,
    /// Gives the [`Head`] and the [`Files`] of the draft with this id.
    Load(String),
    /// Gives `false`, and changes nothing, if the draft's last save was not the one at the time `after`.
    Save {
        head: Head,
        after: Option<u64>,
        put: Files,
        delete: Vec<String>,
    },
    Forget(String),

    /// Gives the [`Files`] of a new pack with this title.
    New(String),
    /// Gives the site's packs, each as its title and its [`Bytes`].
    Shelf,
    /// Gives [`Opened`], for one zip or for the files of a folder.
    Open {
        files: Files,
        code: Option<String>,
    },
    /// Gives [`Imported`].
    Import {
        name: String,
        handout: Bytes,
        supplied: Files,
    },
    /// Gives the pack's [`Outline`].
    Read(Files),
    /// Tells of its [`Progress`], and the last has the whole report.
    SelfTest(Files),
    /// Gives what to append to `lab.md` and to `lab.toml`, for commands that were typed at the end of a lab.
    Record {
        pack: Files,
        lab: String,
        title: String,
        commands: Vec<Command>,
    },
    /// Lays out a pack, or a hand-in of it, for the student's page to open.
    Stage {
        pack: Files,
        hand_in: Option<Bytes>,
    },

    /// Gives a new code for an exam.
    Code([u8; 32]),
    /// Gives the [`Bytes`] of the student's copy, locked if there is a code.
    Build {
        pack: Files,
        code: Option<String>,
        random: [u8; 32],
    },
    /// Gives the [`Bytes`] of a zip of this site, with these packs.
    Site {
        packs: Vec<Bytes>,
        keep_course: bool,
    },
    /// Gives the [`Bytes`] of a zip.
    Zip(Files),

    /// Gives a [`Submission`] for the file, or for each file in it.
    Unpack(String, Bytes),
    /// Chooses the pack that this worker grades with.
    GradeWith(Files),
    /// Gives a `grading::Graded`.
    Grade(Submission),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Progress(Progress),
    Done(Result<Bytes, Error>),
}

/// It is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub id: String,
    pub title: String,
    /// Of the last save, in milliseconds since 1970.
    pub time: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Opened {
    Pack(Files),
    /// A whole draft, as it was downloaded.
    Draft(Files),
    /// The title of a pack that needs its code.
    Locked(String),
}

/// The file that tells a draft's zip from a pack's, and its text.
pub const DRAFT_MARK: (&str, &str) = ("biglab-draft.toml", "format = 1\n");

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Imported {
    pub pack: Files,
    pub steps: usize,
    pub checks: usize,
    /// A line of the handout, its command, and the error.
    pub failures: Vec<(usize, String, String)>,
    /// A sentence for each thing that the handout uses and does not supply.
    pub missing: Vec<String>,
    /// What was mended, added or left out.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outline {
    pub id: String,
    pub title: String,
    pub version: String,
    pub is_released: bool,
    /// Its private part was withheld.
    pub is_students_copy: bool,
    pub labs: Vec<(LabLink, Vec<Step>)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub done: u32,
    pub of: u32,
    pub report: Report,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Submission {
    pub file: String,
    /// Or why it cannot be read.
    pub bytes: Result<Bytes, String>,
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data can be written")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    postcard::from_bytes(bytes)
        .map_err(|_| Error::new("The page and its engine are of different versions. Reload the page."))
}
