//! `biglab export`: a workspace as a folder for a real cluster.

use crate::{Machine, saved::Saved};
use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use std::{fs, io::Write, path::PathBuf};

#[derive(Args)]
pub struct Export {
    /// A workspace file, from the page or from --save
    #[arg(value_name = "WORKSPACE")]
    file: PathBuf,
    /// Chooses among the workspaces of that file, by name or title
    #[arg(long, value_name = "NAME")]
    workspace: Option<String>,
    /// A new or empty folder
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

impl Export {
    pub fn run(self) -> Result<u8> {
        let is_free = fs::read_dir(&self.output).map_or(!self.output.exists(), |mut entries| entries.next().is_none());
        ensure!(is_free, "{} exists, and is not an empty folder", self.output.display());
        let saved = Saved::read(&self.file, self.workspace.as_deref())?;
        let sandbox = saved.workspace().context("it holds no workspace")?.open(Machine::default().options(None)?)?;
        let export = sandbox.for_real_cluster().map_err(|reason| anyhow!(reason))?;
        for (name, blob) in &export.files {
            let path = self.output.join(name);
            let write = || {
                path.parent().into_iter().try_for_each(fs::create_dir_all)?;
                let mut file = fs::File::create_new(&path)?;
                blob.slices().iter().try_for_each(|slice| file.write_all(slice))
            };
            write().with_context(|| format!("cannot write {}", path.display()))?;
        }
        export.notes.iter().for_each(|note| println!("{}", note.replace(char::is_control, " ")));
        println!("{} says what to do next.", self.output.join("README.md").display());
        Ok(0)
    }
}
