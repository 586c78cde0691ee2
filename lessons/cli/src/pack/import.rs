//! `biglab pack import`: a draft from a handout, and a report of what is left to do.

use super::source;
use anyhow::{Context, Result, ensure};
use authoring::{Draft, Files};
use clap::Args;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Import {
    /// Plain text or Markdown
    handout: PathBuf,
    /// The draft's folder
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// What the handout uses and does not supply: data, Java sources, and setup.hbase, setup.hql or setup.sh for tables
    #[arg(long, value_name = "FILE_OR_FOLDER")]
    with: Vec<PathBuf>,
    /// Writes over the files of an earlier draft, and over any changes to them
    #[arg(long)]
    force: bool,
}

impl Import {
    pub fn run(self) -> Result<u8> {
        let (name, output) = (self.handout.display().to_string(), self.output.display());
        ensure!(
            self.force || source::is_empty(&self.output),
            "{output} is not empty: choose another folder, or add --force"
        );
        let handout = source::file(&self.handout).with_context(|| format!("cannot read {name}"))?;
        let mut supplied = Files::new();
        for path in &self.with {
            supplied.extend(supply(path).with_context(|| format!("cannot read {}", path.display()))?);
        }
        let file_name = self.handout.file_name().unwrap_or_default().to_string_lossy();
        let draft = authoring::import(&file_name, &handout, &supplied).with_context(|| name.clone())?;
        source::write_all(&self.output, &draft.files)?;
        report(&draft, &name);
        let Draft { steps, checks, failures, missing, .. } = draft;
        println!(
            "Wrote {output}. Steps: {steps}. Checks: {checks}. Failed: {}. Missing: {}.",
            failures.len(),
            missing.len()
        );
        if missing.is_empty() {
            println!("Next, edit its lab.md and lab.toml, and run: biglab pack check {output}");
        } else {
            println!("Put what is missing in a folder, and import again with: --with FOLDER --force");
        }
        Ok(0)
    }
}

/// A folder's own name stays in the paths, since it may be the folder that the handout asks for.
fn supply(path: &Path) -> Result<Files> {
    let name = path.canonicalize()?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(match path.is_dir() {
        true => source::folder(path)?.into_iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes)).collect(),
        false => Files::from([(name, source::file(path)?)]),
    })
}

fn report(Draft { notes, failures, missing, .. }: &Draft, name: &str) {
    let list = |title: &str, items: Vec<(usize, String)>| {
        if !items.is_empty() {
            println!("{title}");
            for (line, text) in items {
                let place = if line == 0 { String::new() } else { format!("{name}:{line}: ") };
                println!("  {place}{}", text.replace('\n', "\n      "));
            }
            println!();
        }
    };
    list("To look over:", notes.iter().map(|it| (it.line, it.text.clone())).collect());
    let failed = failures.iter().map(|it| (it.line, format!("{}\n{}", it.command, it.error)));
    list("Failed, and so shown as code to read:", failed.collect());
    list("Used, but not supplied:", missing.iter().map(|it| (it.line, it.to_string())).collect());
}
