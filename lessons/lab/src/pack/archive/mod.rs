//! A pack as one file: a zip of its folder.
//!
//! Instructors make such zips by hand too, so the pack may lie in a folder of the zip, among whatever their system
//! adds. Nothing is ever unpacked to a disk: a pack is a map from paths to bytes.

mod locked;
mod shelf;
mod zip;

use std::collections::BTreeMap;

use base::limits::MIB;

use crate::Error;
pub use locked::Locked;
pub use shelf::{SHELF, Shelved, shelf, shelve};
pub use zip::{Entry, entries, is_litter, is_zip, unzip, zip};

/// The bytes in a pack's files, unpacked.
pub const MAX_BYTES: u64 = 64 * MIB;
pub const MAX_FILES: usize = 2_000;

const MANIFEST: &str = "pack.toml";

/// Paths are relative, and written with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

pub enum PackFile {
    Open(Files),
    Locked(Locked),
}

pub fn open(bytes: &[u8]) -> Result<PackFile, Error> {
    // A locked pack is a little larger than what it holds.
    sort(unzip(bytes, MAX_BYTES + MIB)?)
}

/// Like [`open`], for a zip that somebody has unpacked.
pub fn sort(mut files: Files) -> Result<PackFile, Error> {
    match Locked::take(&mut files) {
        Some(locked) => locked.map(PackFile::Locked),
        None => tidy(files).map(PackFile::Open),
    }
}

/// Finds the pack among `files`, and gives its own files, with the same bytes whichever system they were written on.
pub fn tidy(files: Files) -> Result<Files, Error> {
    let top = top(&files)?.to_owned();
    let (mut pack, mut size) = (Files::new(), 0);
    for (path, mut bytes) in files {
        let Some(path) = path.strip_prefix(&top).filter(|path| !is_litter(path)) else { continue };
        // Deeper files are data, and data stays as it is.
        let is_ours = path.matches('/').count() < 2 && (path.ends_with(".toml") || path.ends_with(".md"));
        if is_ours && let Ok(text) = str::from_utf8(&bytes) {
            bytes = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").into();
        }
        size += bytes.len() as u64;
        pack.insert(zip::safe(path)?, bytes);
    }
    if size > MAX_BYTES || pack.len() > MAX_FILES {
        return Err(Error::new(format!("a pack may hold {} MB, in {MAX_FILES} files", MAX_BYTES / MIB)));
    }
    Ok(pack)
}

/// The outermost folder that has a manifest, with its final slash.
fn top(files: &Files) -> Result<&str, Error> {
    let folders = || files.keys().filter(|path| !is_litter(path)).filter_map(|path| folder_of(path, MANIFEST));
    let Some(top) = folders().min_by_key(|folder| folder.len()) else {
        return Err(Error::new(match files.keys().any(|path| folder_of(path, SHELF).is_some()) {
            true => "this is a whole site, not a pack: unpack it on a web server",
            false => "this is not a pack: it has no file pack.toml",
        }));
    };
    match folders().find(|folder| !folder.starts_with(top)) {
        Some(other) => Err(Error::new(format!("there are two packs here, {top} and {other}: take one at a time"))),
        None => Ok(top),
    }
}

/// The folder of `path`, if its file has this name.
fn folder_of<'a>(path: &'a str, name: &str) -> Option<&'a str> {
    path.strip_suffix(name).filter(|folder| folder.is_empty() || folder.ends_with('/'))
}
