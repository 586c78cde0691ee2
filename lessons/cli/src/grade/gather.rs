//! Reads the files that are to be graded. One that cannot be read is a submission too, and gets its row.

use anyhow::{Context, Result, ensure};
use grading::Submission;
use std::{
    collections::BTreeSet,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};
use walkdir::{DirEntry, WalkDir};

/// A class's zip is read whole.
const ZIP_BYTES: u64 = 1 << 31;
/// More means that the folder is the wrong one.
const MAX_FILES: usize = 20_000;

/// `own` are the instructor's files, which may lie among the hand-ins.
pub fn gather<'a>(paths: &[PathBuf], own: impl Iterator<Item = &'a PathBuf>) -> Result<Vec<Submission>> {
    let own: Vec<PathBuf> = own.flat_map(|path| path.canonicalize()).collect();
    let is_wanted = |entry: &DirEntry| {
        let is_own = || entry.path().canonicalize().is_ok_and(|real| own.contains(&real));
        entry.depth() == 0 || !lab::archive::is_litter(&entry.file_name().to_string_lossy()) && !is_own()
    };
    let (mut submissions, mut seen) = (Vec::new(), BTreeSet::new());
    for path in paths {
        path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            let (path, bytes) = match entry {
                Ok(entry) if entry.file_type().is_dir() || entry.depth() == 0 && path.is_dir() => continue,
                Ok(entry) if !seen.insert(entry.path().to_owned()) => continue,
                Ok(entry) => (entry.path().to_owned(), read(entry.path())),
                Err(error) => (error.path().unwrap_or(path).to_owned(), Err(error.into())),
            };
            let file = grading::text::line(&path.to_string_lossy(), 1000);
            match bytes {
                Ok(bytes) => submissions.extend(grading::unpack(&file, bytes)),
                Err(error) => submissions.push(Submission { file, bytes: Err(format!("it cannot be read: {error}")) }),
            }
            ensure!(seen.len() <= MAX_FILES, "there are more than {MAX_FILES} files; give the hand-ins' own folder");
        }
    }
    ensure!(!submissions.is_empty(), "there are no files to grade");
    Ok(submissions)
}

/// Of a file that is too large, only enough to tell so.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    let real = path.metadata()?;
    if !real.is_file() || real.len() > ZIP_BYTES {
        return Err(io::Error::other(if real.is_file() { "it is larger than 2 GB" } else { "it is no plain file" }));
    }
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    (&file).take(grading::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if lab::archive::is_zip(&bytes) {
        (&file).take(ZIP_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
