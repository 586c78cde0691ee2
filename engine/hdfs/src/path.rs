//! Hadoop's paths are URIs, most of whose parts may be left out.
//!
//! `data`, `/user/student/data` and `hdfs://localhost:9000/user/student/data` are one file, and commands print it the
//! way it was typed. [`crate::Client::qualify`] fills in the rest.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    /// Such as `hdfs` or `file`, or empty.
    pub scheme: String,
    /// Such as `localhost:9000`, or empty.
    pub authority: String,
    /// Without doubled or final slashes. The working folder is `.`.
    pub path: String,
}

impl Path {
    pub fn new(text: &str) -> Self {
        let (scheme, rest) = text.split_once(':').filter(|(scheme, _)| !scheme.contains('/')).unwrap_or(("", text));
        let (authority, path) = match rest.strip_prefix("//").filter(|rest| !rest.is_empty()) {
            Some(rest) => rest.find('/').map_or((rest, "/"), |slash| rest.split_at(slash)),
            None => ("", rest),
        };
        Self { scheme: scheme.into(), authority: authority.into(), path: normalize(path) }
    }

    /// A path on the local disk, whatever characters it holds.
    pub fn local(absolute: &str) -> Self {
        Self { scheme: "file".into(), authority: String::new(), path: normalize(absolute) }
    }

    /// Another path on the same file system.
    pub fn with_path(&self, path: &str) -> Self {
        Self { path: normalize(path), ..self.clone() }
    }

    pub fn join(&self, name: &str) -> Self {
        self.with_path(&fs::path::join(&self.path, name))
    }

    /// The last name, which the root lacks.
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// The root is its own parent.
    pub fn parent(&self) -> Self {
        if self.path == "/" { self.clone() } else { self.join("..") }
    }

    pub fn is_absolute(&self) -> bool {
        self.path.starts_with('/')
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let colon = if self.scheme.is_empty() { "" } else { ":" };
        let slashes = if self.authority.is_empty() { "" } else { "//" };
        write!(f, "{}{colon}{slashes}{}{}", self.scheme, self.authority, self.path)
    }
}

fn normalize(path: &str) -> String {
    let mut kept = Vec::new();
    for name in fs::path::names(path) {
        match name {
            "." => {}
            ".." if kept.last().is_some_and(|last| *last != "..") => drop(kept.pop()),
            _ => kept.push(name),
        }
    }
    match path.bytes().next() {
        Some(b'/') => format!("/{}", kept.join("/")),
        Some(_) if kept.is_empty() => ".".into(),
        _ => kept.join("/"),
    }
}
