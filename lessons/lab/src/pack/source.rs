//! One file of a pack, which can say on which line something is.

use serde::de::DeserializeOwned;
use toml::Spanned;

use super::Id;
use crate::{Error, Place};

const MAX_BYTES: usize = 1 << 20;

pub struct Source<'a> {
    path: &'a str,
    pub text: &'a str,
    /// The offset of each line break.
    breaks: Vec<usize>,
}

impl<'a> Source<'a> {
    pub fn new(path: &'a str, bytes: &'a [u8]) -> Result<Self, Error> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let breaks = bytes.iter().take(MAX_BYTES).enumerate().filter(|(_, byte)| **byte == b'\n');
        let source = Self { path, text: "", breaks: breaks.map(|(offset, _)| offset).collect() };
        match str::from_utf8(bytes) {
            Ok(_) if bytes.len() > MAX_BYTES => Err(source.place(MAX_BYTES).error("the file is larger than 1 MB")),
            Ok(text) => Ok(Self { text, ..source }),
            Err(error) => Err(source.place(error.valid_up_to()).error("the file is not UTF-8 text")),
        }
    }

    pub fn place(&self, offset: usize) -> Place {
        Place { file: self.path.into(), line: self.breaks.partition_point(|&at| at < offset) + 1 }
    }

    pub fn toml<T: DeserializeOwned>(&self) -> Result<T, Error> {
        toml::from_str(self.text)
            .map_err(|error| self.place(error.span().map_or(0, |span| span.start)).error(error.message()))
    }

    /// Fails at the first id that repeats an earlier one.
    pub fn distinct<'i>(&self, ids: impl IntoIterator<Item = &'i Spanned<Id>>) -> Result<(), Error> {
        let mut seen = std::collections::BTreeSet::new();
        match ids.into_iter().find(|id| !seen.insert(&id.get_ref().0)) {
            Some(id) => Err(self.place(id.span().start).error(format!("the id `{}` is used twice", id.get_ref().0))),
            None => Ok(()),
        }
    }
}
