//! Copies real files into the sandbox.

use anyhow::{Context, Result, ensure};
use base::limits::{MIB, VOLUME_BYTES};
use fs::Volume;
use sandbox::archive::EXTENSION;
use std::path::Path;
use walkdir::{DirEntry, WalkDir};

/// A lab's folder holds far fewer. More means that biglab was started in the wrong place.
const MAX_FILES: usize = 100_000;

/// What is wanted below `folder`, by relative path. It is weighed before anything is read, so that a refusal is quick.
pub fn list(folder: &Path, is_wanted: fn(&DirEntry) -> bool) -> Result<Vec<(String, DirEntry)>> {
    let (mut entries, mut bytes) = (Vec::new(), 0);
    for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let entry = entry?;
        bytes += entry.path().metadata().map_or(0, |real| real.len());
        entries.push((slashed(entry.path().strip_prefix(folder)?), entry));
        ensure!(
            bytes <= VOLUME_BYTES && entries.len() <= MAX_FILES,
            "{} holds more than the sandbox's disk can ({} MiB in {MAX_FILES} files); use the lab's own folder",
            folder.display(),
            VOLUME_BYTES / MIB,
        );
    }
    Ok(entries)
}

/// Workspace files stay out, or each would hold the one before.
pub fn copy_to_home(folder: &Path, disk: &Volume, may_replace: bool) -> Result<()> {
    let mut kept = Vec::new();
    for (name, entry) in list(folder, |_| true)? {
        let path = fs::path::join(process::HOME, &name);
        match disk.get(&path) {
            _ if entry.path().is_file() && entry.path().extension() == Some(EXTENSION.as_ref()) => {}
            Ok(node) if !may_replace => {
                let real = entry.path().is_file().then(|| std::fs::read(entry.path()).unwrap_or_default());
                kept.extend((node.blob().map(fs::Blob::to_vec) != real).then_some(name));
            }
            Err(fs::Error::NotAFolder) if !may_replace => {}
            _ => copy(&entry, &path, disk).with_context(|| format!("cannot copy {name}"))?,
        }
    }
    if !kept.is_empty() {
        eprintln!("hint: The workspace keeps its own version of {}.", kept.join(", "));
    }
    Ok(())
}

/// A relative path as the sandbox writes it, on any system.
pub fn slashed(path: &Path) -> String {
    path.iter().map(|name| name.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// Sockets, devices and links to folders have no place in the sandbox.
pub fn copy(entry: &DirEntry, path: &str, disk: &Volume) -> Result<()> {
    if entry.file_type().is_dir() {
        disk.create_folders(path)?;
    } else if entry.path().is_file() {
        disk.write(path, std::fs::read(entry.path())?.into())?;
        #[cfg(unix)]
        {
            let mode = std::os::unix::fs::MetadataExt::mode(&entry.path().metadata()?);
            disk.set_meta(path, |meta| meta.mode |= (mode & 0o111) as u16)?;
        }
    }
    Ok(())
}
