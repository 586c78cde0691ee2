//! `tar`, `zip`, `unzip` and `gzip`.
//!
//! An archive is read in full, into a list of [`Member`]s, before anything is written. So one that is damaged, or that
//! expands without end, leaves nothing behind. A member lands only below the folder that it is unpacked in.

mod compress;
pub mod tar;
mod ustar;
pub mod zip;

use alloc::{format, string::String, vec::Vec};
use fs::{Blob, Meta, Node, path};

use self::zip::MAX_MEMBERS;
use crate::{
    call::{Call, Done, Tool, unsupported},
    pattern::Pattern,
};

pub(crate) const TOOLS: [&[Tool]; 2] = [compress::TOOLS, zip::TOOLS];

struct Member {
    name: String,
    meta: Meta,
    content: Content,
}

enum Content {
    File(Blob),
    Folder,
    /// A second name for an earlier member.
    Same(String),
    Link(String),
}

impl Member {
    fn of(name: &str, node: &Node) -> Self {
        let name = if node.is_folder() { path::join(name, "") } else { name.into() };
        Self { name, meta: node.meta().clone(), content: node.blob().cloned().map_or(Content::Folder, Content::File) }
    }

    fn size(&self) -> u64 {
        if let Content::File(blob) = &self.content { blob.len() } else { 0 }
    }

    /// Writes this member at `name` below `folder`, which is absolute.
    fn unpack(&self, call: &Call, folder: &str, name: &str) -> Result<(), String> {
        let (disk, target) = (call.disk(), below(folder, name));
        let meta = Meta {
            mode: self.meta.mode & 0o777 & !call.process.umask,
            modified: self.meta.modified,
            ..disk.new_meta()
        };
        let blob = match &self.content {
            Content::Link(to) => return Err(format!("a symbolic link (to '{to}'): not supported in biglab")),
            Content::Folder if disk.get(&target).is_ok_and(|old| old.is_folder()) => return Ok(()),
            Content::Folder => Ok(None),
            Content::File(blob) => Ok(Some(blob.clone())),
            Content::Same(other) => disk.read(&below(folder, other)).map(Some),
        };
        let written = blob.and_then(|blob| {
            disk.create_folders(path::split(&target).0)?;
            blob.map_or_else(|| disk.create_folder(&target), |blob| disk.write(&target, blob))?;
            disk.set_meta(&target, |old| *old = meta)
        });
        written.map_err(|error| format!("{error}"))
    }
}

/// A name cannot climb out of `folder`, whatever it holds.
fn below(folder: &str, name: &str) -> String {
    path::resolve(folder, &path::resolve("/", name)[1..])
}

/// What an archive calls the file at `path`: it has no `/` or `..` in front.
fn relative(path: &str) -> &str {
    let rest = path.rsplit_once("../").filter(|(before, _)| before.is_empty() || before.ends_with('/'));
    Some(rest.map_or(path, |(_, rest)| rest).trim_start_matches('/'))
        .filter(|rest| !["", ".."].contains(rest))
        .unwrap_or(".")
}

fn check_count(members: usize) -> Done {
    if members > MAX_MEMBERS {
        Err(unsupported(&format!("an archive of more than {MAX_MEMBERS} files")))
    } else {
        Ok(())
    }
}

fn check_room(call: &Call, members: &[Member]) -> Done {
    let fits = members.iter().map(Member::size).sum::<u64>() <= call.disk().room();
    if fits { Ok(()) } else { Err(format!("{}", fs::Error::Full).into()) }
}

fn patterns<'a>(written: impl Iterator<Item = &'a str>) -> Vec<Pattern> {
    written.map(|pattern| Pattern::new(pattern.trim_end_matches('/'))).collect()
}
