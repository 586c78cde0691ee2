//! A pack is a folder of labs, which anyone can write with a text editor.
//!
//! ```text
//! pack.toml                the format, an id, a version, a title, the labs in order
//! orders/lab.md            what the student reads: a section for each step
//! orders/lab.toml          what the student does not read: data, checks, predictions, hints, solutions
//! private/orders/lab.toml  what the student does not even get
//! ```
//!
//! Ids tie the files together, and progress is kept by id, so steps can be reworded and reordered. A pack is untrusted:
//! it is parsed into the types of this module, and a key that they do not know is an error. Since each student has
//! variables of their own, a lab is parsed anew for each, into a [`Plan`].

pub mod archive;
mod data;
mod expect;
mod link;
mod machine;
mod markdown;
mod private;
mod rules;
mod script;
mod source;
mod tree;
mod verify;

use std::{cell::OnceCell, rc::Rc};

use messages::lesson::{Allow, LabLink};
use serde::Deserialize;

use crate::Error;
pub use archive::Files;
pub use data::{Seed, Variables};
pub use expect::*;
pub use link::Plan;
pub use machine::Machine;
use private::Withheld;
pub use rules::*;
pub use script::Script;
use source::Source;
use tree::Spanned;

/// Rises only when a pack that uses something new would be misread without it. Older packs stay readable.
const FORMAT: u32 = 2;

#[derive(Clone, Debug)]
pub struct Pack {
    pub id: String,
    pub version: String,
    pub title: String,
    /// With one, a student's id is asked for before their data is drawn.
    pub class: Option<String>,
    pub released: bool,
    pub allow: Allow,
    format: u32,
    machine: Machine,
    files: Rc<Files>,
    /// Each lab's id, and its link once it has been parsed.
    labs: Vec<(String, OnceCell<LabLink>)>,
    /// What a student's copy knows of the private part.
    withheld: Withheld,
}

/// Who a lab is read for.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    Student,
    Instructor,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    format: u32,
    id: Id,
    version: String,
    title: String,
    labs: Spanned<Vec<Spanned<Id>>>,
    class: Option<String>,
    #[serde(default)]
    released: bool,
    #[serde(default)]
    allow: Allow,
    #[serde(default)]
    machine: Machine,
}

/// Read before the rest, which a later format may have changed.
#[derive(Deserialize)]
struct Header {
    format: Spanned<u32>,
}

impl Pack {
    /// Reads an instructor's pack or a student's copy.
    pub fn read(files: Files) -> Result<Self, Error> {
        Self::read_labs(files, true)
    }

    /// Reads a pack that is known to be sound, and parses no lab until it is wanted.
    pub fn read_built_in(files: Files) -> Result<Self, Error> {
        Self::read_labs(files, false)
    }

    fn read_labs(files: Files, is_checked: bool) -> Result<Self, Error> {
        let files = Rc::new(archive::tidy(files)?);
        let source = Source::open(&files, "pack.toml")?.ok_or_else(|| Error::new("a pack needs a file pack.toml"))?;
        let Header { format } = source.toml()?;
        if !(1..=FORMAT).contains(&format.1) {
            let message = format!("this biglab reads packs up to format {FORMAT}, not {}", format.1);
            return Err(source.place(format.0).error(message));
        }
        let Manifest { format, id, version, title, labs, class, released, allow, machine } = source.toml()?;
        if labs.1.is_empty() {
            return Err(source.place(labs.0).error("a pack needs at least one lab"));
        }
        source.distinct(&labs.1)?;
        let ids: Vec<&str> = labs.1.iter().map(|id| id.1.0.as_str()).collect();
        private::check_layout(&files, &ids)?;

        let (withheld, files) = (Withheld::read(&files)?, files.clone());
        let mut pack = Self {
            id: id.0,
            version,
            title,
            class,
            released,
            allow,
            format,
            machine,
            files,
            labs: Vec::new(),
            withheld,
        };
        for (id, spanned) in ids.into_iter().zip(&labs.1) {
            let link = OnceCell::new();
            if is_checked {
                let placed = |error: Error| Error { place: error.place.or(Some(source.place(spanned.0))), ..error };
                let plan = link::lab(&pack, id, "", Reader::Instructor).map_err(placed)?;
                pack.withheld.note(&plan);
                _ = link.set(plan.link());
            }
            pack.labs.push((id.into(), link));
        }
        Ok(pack)
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    pub fn outline(&self) -> Vec<LabLink> {
        self.lab_ids().filter_map(|id| self.link(id)).collect()
    }

    pub(crate) fn link(&self, id: &str) -> Option<LabLink> {
        let (_, link) = self.labs.iter().find(|lab| lab.0 == id)?;
        if link.get().is_none() {
            _ = link.set(link::lab(self, id, "", Reader::Instructor).ok()?.link());
        }
        link.get().cloned()
    }

    pub fn lab_ids(&self) -> impl Iterator<Item = &str> {
        self.labs.iter().map(|lab| lab.0.as_str())
    }

    /// The id whose data `student` is marked on. Without a class nobody is asked for an id before they start.
    pub(crate) fn seed_id(&self, started_as: &str, student: &str) -> String {
        if started_as.is_empty() && self.class.is_none() { String::new() } else { crate::normal_id(student) }
    }

    pub(crate) fn plan(&self, lab: &str, student: &str, reader: Reader) -> Result<Plan, Error> {
        match self.lab_ids().any(|id| id == lab) {
            true => link::lab(self, lab, student, reader),
            false => Err(Error::new(format!("the pack `{}` has no lab `{lab}`", self.id))),
        }
    }
}
