//! Zip files from strangers, read and written by the code behind the sandbox's `zip` and `unzip`.

use base::limits::MIB;
use tools::zip::{MAX_MEMBERS, Packed, assemble, directory};

use super::Files;
use crate::Error;

/// What systems and editors leave in a folder.
const LITTER: [&str; 5] = ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git"];

/// A file in a zip, still packed.
pub struct Entry(Packed);

impl Entry {
    /// As its writer chose, so it may lead out of a folder.
    pub fn name(&self) -> &str {
        self.0.name()
    }

    /// What the zip claims.
    pub fn size(&self) -> u64 {
        self.0.size
    }

    /// In milliseconds, by the clock on its writer's wall.
    pub fn modified(&self) -> u64 {
        self.0.modified()
    }

    pub fn read(&self, limit: u64) -> Result<Vec<u8>, Error> {
        let problem = match self.size() {
            size if size > limit => format!("is larger than {} MB", limit / MIB),
            _ if !self.0.is_supported() => "has a password, or is compressed in a way that biglab cannot read".into(),
            size => match self.0.contents(size).filter(|contents| contents.len() == size) {
                Some(contents) => return Ok(contents.to_vec()),
                None => "is damaged".into(),
            },
        };
        Err(Error::new(format!("{} {problem}", self.name())))
    }
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub fn is_litter(path: &str) -> bool {
    path.split('/').any(|name| LITTER.contains(&name) || name.starts_with("._"))
}

/// The files of a zip in its own order, without litter, folders and links.
pub fn entries(zip: &[u8]) -> Result<Vec<Entry>, Error> {
    let problem = match directory(&zip.to_vec().into()) {
        _ if zip.is_empty() => "the file is empty",
        _ if zip.trim_ascii_start().starts_with(b"<") => "this is a web page, not a zip file",
        _ if !is_zip(zip) => "this is not a zip file",
        None => "the zip file is damaged or cut short",
        Some(all) if all.len() > MAX_MEMBERS => "the zip file holds too many files",
        Some(all) => {
            return Ok(all.into_iter().filter(|it| it.is_file() && !is_litter(it.name())).map(Entry).collect());
        }
    };
    Err(Error::new(problem))
}

/// Every file, or none. `limit` is for their bytes together.
pub fn unzip(zip: &[u8], limit: u64) -> Result<Files, Error> {
    let entries = entries(zip)?;
    if entries.iter().map(Entry::size).sum::<u64>() > limit {
        return Err(Error::new(format!("the zip file unpacks to more than {} MB", limit / MIB)));
    }
    let mut files = Files::new();
    for entry in entries {
        if files.insert(safe(entry.name())?, entry.read(limit)?).is_some() {
            return Err(Error::new(format!("the zip file holds {} twice", entry.name())));
        }
    }
    Ok(files)
}

pub fn zip(files: &Files) -> Vec<u8> {
    assemble(&files.iter().map(|(path, bytes)| Packed::new(path, bytes.clone().into())).collect::<Vec<_>>()).to_vec()
}

/// The same path without `.`, if it stays below its folder on every system.
pub(super) fn safe(path: &str) -> Result<String, Error> {
    let names: Vec<_> = path.split(['/', '\\']).filter(|name| *name != ".").collect();
    let has_drive = names.first().is_none_or(|first| first.as_bytes().get(1) == Some(&b':'));
    if has_drive || names.iter().any(|name| ["", ".."].contains(name) || name.contains('\0')) {
        return Err(Error::new(format!("the path {path} leads out of its folder")));
    }
    Ok(names.join("/"))
}
