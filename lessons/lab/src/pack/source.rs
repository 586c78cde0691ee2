//! One file of a pack, which can say on which line something is.

use serde::de::DeserializeOwned;

use super::Spanned;
use super::{
    Files, Id,
    data::{self, Variables},
    tree::{Fault, Node},
};
use crate::{Error, Place};

const MAX_BYTES: usize = 1 << 20;

pub struct Source {
    path: String,
    pub text: String,
    /// The offset of each line break.
    breaks: Vec<usize>,
}

impl Source {
    /// `None` if there is no such file.
    pub fn open(files: &Files, path: &str) -> Result<Option<Self>, Error> {
        let Some(bytes) = files.get(path) else { return Ok(None) };
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let source = Self::new(path, String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_BYTES)]).into());
        match str::from_utf8(bytes) {
            _ if bytes.len() > MAX_BYTES => Err(source.place(MAX_BYTES).error("the file is larger than 1 MB")),
            Ok(_) => Ok(Some(source)),
            Err(error) => Err(source.place(error.valid_up_to()).error("the file is not UTF-8 text")),
        }
    }

    fn new(path: &str, text: String) -> Self {
        Self { path: path.into(), breaks: text.match_indices('\n').map(|(offset, _)| offset).collect(), text }
    }

    /// With the variables' values in it. None has a line break, so every line keeps its number.
    pub fn fill(self, variables: &Variables) -> Self {
        Self::new(&self.path, data::fill(&self.text, variables))
    }

    pub fn place(&self, offset: usize) -> Place {
        Place { file: self.path.clone(), line: self.breaks.partition_point(|&at| at < offset) + 1 }
    }

    pub fn toml<T: DeserializeOwned>(&self) -> Result<T, Error> {
        Node::parse(&self.text).and_then(|node| T::deserialize(&node)).map_err(|fault| self.fault(fault))
    }

    fn fault(&self, Fault(fault): Fault) -> Error {
        self.place(fault.0.unwrap_or(0)).error(fault.1)
    }

    /// Fails at the first id that repeats an earlier one.
    pub fn distinct<'i>(&self, ids: impl IntoIterator<Item = &'i Spanned<Id>>) -> Result<(), Error> {
        let mut seen = std::collections::BTreeSet::new();
        match ids.into_iter().find(|id| !seen.insert(&id.1.0)) {
            Some(id) => Err(self.place(id.0).error(format!("the id `{}` is used twice", id.1.0))),
            None => Ok(()),
        }
    }
}
