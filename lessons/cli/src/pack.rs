//! `biglab pack`: an instructor's tools.

use crate::folder;
use anyhow::{Context, Result};
use lab::{Pack, Report};
use std::path::{Path, PathBuf};

pub fn check(folders: &[PathBuf]) -> Result<u8> {
    let mut code = 0;
    for folder in folders {
        let report = self_test(folder).with_context(|| format!("cannot read {}", folder.display()))?;
        report.failures.iter().for_each(|failure| println!("{}: {failure}", folder.display()));
        println!("{}: {} answers tried, {} mistakes", folder.display(), report.trials, report.failures.len());
        code |= u8::from(!report.failures.is_empty());
    }
    Ok(code)
}

fn self_test(folder: &Path) -> Result<Report> {
    let mut files = Vec::new();
    for (path, entry) in folder::list(folder)?.into_iter().filter(|(_, entry)| entry.file_type().is_file()) {
        files.push((path, std::fs::read(entry.path())?));
    }
    Ok(match Pack::from_files(files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))) {
        Ok(pack) => lab::self_test(&pack),
        Err(mistake) => Report { trials: 0, failures: vec![mistake] },
    })
}
