//! The files of the current folder that go into the lab, and so into the hand-in.

use crate::folder;
use anyhow::{Context, Result};
use sandbox::Sandbox;
use std::{fs::File, io::Read, path::Path};
use walkdir::DirEntry;

/// They replace starter files of the same name.
pub fn copy(sandbox: &Sandbox, to: &str) -> Result<()> {
    folder::list(&std::env::current_dir()?, is_work)?.iter().try_for_each(|(path, entry)| {
        folder::copy(entry, &fs::path::join(to, path), sandbox.disk()).with_context(|| format!("cannot copy {path}"))
    })
}

/// Hidden files, a pack's private part, packs, workspaces and other hand-ins are nothing to pass on.
fn is_work(entry: &DirEntry) -> bool {
    let (path, name) = (entry.path(), entry.file_name().to_string_lossy());
    let is_private = || {
        let real = path.canonicalize().unwrap_or_default();
        real.ancestors().any(|it| it.ends_with("private") && it.with_file_name("pack.toml").exists())
    };
    let is_workspace = path.extension() == Some(sandbox::archive::EXTENSION.as_ref());
    !(name.starts_with('.')
        || is_workspace
        || is_private()
        || path.is_file() && is_pack_or_hand_in(path).unwrap_or(false))
}

fn is_pack_or_hand_in(path: &Path) -> std::io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(32).read_to_end(&mut start)?;
    if lab::archive::is_zip(&start) && path.metadata()?.len() <= lab::archive::MAX_BYTES {
        let entries = lab::archive::entries(&std::fs::read(path)?).unwrap_or_default();
        return Ok(entries.iter().any(|entry| entry.name().ends_with("pack.toml")));
    }
    Ok(lab::hand_in::cover(&start) != Err(lab::hand_in::Refusal::Foreign))
}
