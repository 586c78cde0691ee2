//! Finds packs and sites on the real disk or inside this program, and writes them out.

use crate::folder::slashed;
use anyhow::{Context, Result, bail, ensure};
use base::limits::MIB;
use lab::archive::{self, Files, PackFile};
use std::{fs, path::Path};
use walkdir::WalkDir;

type Embedded = &'static [(&'static str, &'static [u8])];

const COURSE: Embedded = include!(concat!(env!("OUT_DIR"), "/course.rs"));
const SITE: Embedded = include!(concat!(env!("OUT_DIR"), "/site.rs"));
/// Far more than a site or a pack holds. A folder with more is the wrong folder.
const MAX_BYTES: u64 = 512 * MIB;

/// A pack's files, from a folder, a zip or the id of a built-in pack. `$BIGLAB_CODE` opens a locked one.
pub fn read(path: &Path) -> Result<Files> {
    let unlock = |locked: archive::Locked| {
        let code = std::env::var("BIGLAB_CODE").ok().context("the pack is locked: put its code in BIGLAB_CODE")?;
        Ok(archive::tidy(archive::unzip(&locked.unlock(&code)?, archive::MAX_BYTES)?)?)
    };
    let files = find(path).and_then(|files| match archive::sort(files)? {
        PackFile::Open(files) => Ok(files),
        PackFile::Locked(locked) => unlock(locked),
    });
    files.with_context(|| path.display().to_string())
}

/// The files of a folder, of a zip or of a built-in pack, whatever they are.
pub fn find(path: &Path) -> Result<Files> {
    let built_in = embedded(COURSE, &format!("{}/", path.display()));
    match path {
        _ if path.is_dir() => folder(path),
        _ if path.ends_with("pack.toml") => bail!("give the folder that holds this file"),
        _ if path.exists() || built_in.is_empty() => Ok(archive::unzip(&file(path)?, MAX_BYTES)?),
        _ => Ok(built_in),
    }
}

/// The site at `path`, or else the one inside this program.
pub fn site(path: Option<&Path>) -> Result<Files> {
    if let Some(path) = path {
        return find(path).with_context(|| path.display().to_string());
    }
    ensure!(
        !SITE.is_empty(),
        "this biglab has no site inside. Name one with --site: biglab-site.zip, or dist/ in a checkout.\n\
         In a checkout, `./dev package` makes both of those, and a biglab with the site inside."
    );
    Ok(embedded(SITE, ""))
}

fn embedded(all: Embedded, top: &str) -> Files {
    all.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(top)?.into(), bytes.to_vec()))).collect()
}

pub fn file(path: &Path) -> Result<Vec<u8>> {
    ensure!(path.metadata()?.len() <= MAX_BYTES, "the file is larger than {} MB", MAX_BYTES / MIB);
    Ok(fs::read(path)?)
}

/// A link is refused: what it leads to would be published without anybody having seen it in the folder.
pub fn folder(top: &Path) -> Result<Files> {
    let (mut files, mut size) = (Files::new(), 0);
    let entries = WalkDir::new(top).min_depth(1).into_iter();
    for entry in entries.filter_entry(|entry| !archive::is_litter(&entry.file_name().to_string_lossy())) {
        let entry = entry?;
        let path = slashed(entry.path().strip_prefix(top)?);
        ensure!(!entry.path_is_symlink(), "{path} is a link: put a copy in its place");
        if entry.file_type().is_file() {
            size += entry.metadata()?.len();
            ensure!(size <= MAX_BYTES && files.len() < 10 * archive::MAX_FILES, "the folder holds too much");
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

pub fn is_empty(folder: &Path) -> bool {
    !folder.exists() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_none())
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}

pub fn write_all(folder: &Path, files: &Files) -> Result<()> {
    files.iter().try_for_each(|(path, bytes)| write(&folder.join(path), bytes))
}
