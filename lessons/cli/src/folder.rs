//! Copies real files into the sandbox.

use anyhow::{Context, Result, ensure};
use base::limits::{MIB, VOLUME_BYTES};
use fs::Volume;
use std::path::Path;
use walkdir::{DirEntry, WalkDir};

/// A lab's folder holds far fewer. More means that biglab was started in the wrong place.
const MAX_FILES: usize = 100_000;

/// Everything below `folder`, by relative path. It is weighed before anything is read, so that a refusal is quick.
pub fn list(folder: &Path) -> Result<Vec<(String, DirEntry)>> {
    let (mut entries, mut bytes) = (Vec::new(), 0);
    for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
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

pub fn copy_to_home(folder: &Path, disk: &Volume) -> Result<()> {
    list(folder)?.iter().try_for_each(|(path, entry)| {
        copy(entry, &fs::path::join(process::HOME, path), disk).with_context(|| format!("cannot copy {path}"))
    })
}

/// A relative path as the sandbox writes it, on any system.
pub fn slashed(path: &Path) -> String {
    path.iter().map(|name| name.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// Sockets, devices and links to folders have no place in the sandbox.
fn copy(entry: &DirEntry, path: &str, disk: &Volume) -> Result<()> {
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
