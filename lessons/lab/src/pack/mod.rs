//! A pack is a folder of labs, which anyone can write with a text editor.
//!
//! ```text
//! pack.toml          the format, an id, a version, a title, the labs in order
//! orders/lab.md      what the student reads: a section for each step
//! orders/lab.toml    what the student does not read: checks, predictions, hints, solutions
//! ```
//!
//! Ids tie the two files together, and progress is kept by id, so steps can be reworded and reordered. A pack is
//! untrusted: it is parsed into the types of this module, and a key that they do not know is an error.

pub mod archive;
mod link;
mod markdown;
mod rules;
mod source;

use std::collections::BTreeMap;

use messages::lesson::{Block, Text};
use serde::Deserialize;
use toml::Spanned;

use crate::Error;
pub use rules::*;
use source::Source;

/// Rises only when a pack that uses something new would be misread without it. Older packs stay readable.
const FORMAT: u32 = 1;
const BUILT_IN: &[&[(&str, &[u8])]] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

#[derive(Clone, Debug)]
pub struct Pack {
    pub id: String,
    pub version: String,
    pub title: String,
    pub(crate) labs: Vec<Plan>,
}

/// A lab as it is written, with no student in it.
#[derive(Clone, Debug)]
pub struct Plan {
    pub id: String,
    pub title: String,
    pub summary: Text,
    pub setup: Option<Script>,
    pub prefill: Option<String>,
    pub steps: Vec<Step>,
}

/// What `lab.md` says about one step.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub title: String,
    pub body: Vec<Block>,
    pub afterword: Vec<Block>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    #[serde(rename = "format")]
    _format: u32,
    id: Id,
    version: String,
    title: String,
    labs: Spanned<Vec<Spanned<Id>>>,
}

/// Read before the rest, which a later format may have changed.
#[derive(Deserialize)]
struct Header {
    format: Spanned<u32>,
}

impl Pack {
    /// Reads a pack from its files, whose paths are relative to its folder and written with `/`.
    pub fn from_files<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<Self, Error> {
        let files: BTreeMap<_, _> = files.into_iter().collect();
        let open = |path: &str| files.get_key_value(path).map(|(path, bytes)| Source::new(path, bytes));
        let source = open("pack.toml").ok_or_else(|| Error::new("a pack needs a file pack.toml"))??;

        let Header { format } = source.toml()?;
        if !(1..=FORMAT).contains(format.get_ref()) {
            let message = format!("this biglab reads packs of format {FORMAT}, not {}", format.get_ref());
            return Err(source.place(format.span().start).error(message));
        }
        let manifest: Manifest = source.toml()?;
        if manifest.labs.get_ref().is_empty() {
            return Err(source.place(manifest.labs.span().start).error("a pack needs at least one lab"));
        }
        source.distinct(manifest.labs.get_ref())?;

        let labs = manifest.labs.get_ref().iter().map(|id| {
            let part = |name| {
                let path = format!("{}/{name}", id.get_ref().0);
                open(&path).ok_or_else(|| source.place(id.span().start).error(format!("there is no file {path}")))?
            };
            link::lab(&id.get_ref().0, &part("lab.md")?, &part("lab.toml")?)
        });
        let labs = labs.collect::<Result<_, _>>()?;
        Ok(Self { id: manifest.id.0, version: manifest.version, title: manifest.title, labs })
    }

    /// The packs that come with biglab, each parsed when it is reached.
    pub fn built_in() -> impl Iterator<Item = Result<Self, Error>> {
        BUILT_IN.iter().map(|files| Self::from_files(files.iter().copied()))
    }

    pub fn lab_ids(&self) -> impl Iterator<Item = &str> {
        self.labs.iter().map(|lab| lab.id.as_str())
    }
}
