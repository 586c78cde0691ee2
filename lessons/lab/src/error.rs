//! A mistake, and where it is.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// `None` if no file of a pack is to blame.
    pub place: Option<Place>,
    pub message: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// Relative to the pack's folder.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { place: None, message: message.into() }
    }
}

impl Place {
    pub(crate) fn error(&self, message: impl Into<String>) -> Error {
        Error { place: Some(self.clone()), message: message.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Place { file, line }) = &self.place {
            write!(out, "{file}:{line}: ")?;
        }
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
