//! Workspace files: `--open`, `--save` and `biglab replay`.

use crate::{Machine, print::print};
use anyhow::{Context, Result, bail, ensure};
use protocol::Entry;
use sandbox::{
    FileError, Sandbox, State, Undo,
    archive::{CAUSE, Label, Part, REPLAY, Reader, Workspace, Writer},
};
use std::{
    fs::File,
    io::{BufWriter, Read, Write},
    path::Path,
};

/// What a workspace file holds.
#[derive(Default)]
pub struct Saved {
    /// The one that was chosen comes last.
    workspaces: Vec<Workspace>,
    shelf: Vec<(String, Vec<u8>)>,
}

impl Saved {
    /// Reads all of a file, and chooses a workspace: the one with this name or title, or the last that was worked on.
    pub fn read(path: &Path, name: Option<&str>) -> Result<Self> {
        let mut saved = Self::parts(path).with_context(|| format!("cannot open {}", path.display()))?;
        let workspaces = &mut saved.workspaces;
        let is_named = |Label { name: full, title, .. }: &Label| {
            name.is_none_or(|name| {
                name == full || name == title || full.split_once('/').is_some_and(|full| full.1 == name)
            })
        };
        let names = workspaces.iter().map(|workspace| &workspace.label.name[..]).collect::<Vec<_>>().join(", ");
        workspaces.sort_by_key(|Workspace { label, .. }| (is_named(label), label.is_used, label.time));
        let Some(Workspace { label, .. }) = workspaces.last().filter(|last| is_named(&last.label)) else {
            bail!("{} has no such workspace; it holds: {names}", path.display());
        };
        if name.is_none() && workspaces.len() > 1 {
            eprintln!("biglab: opening {}; --workspace chooses among: {names}", label.name);
        }
        Ok(saved)
    }

    pub fn workspace(&self) -> Option<&Workspace> {
        self.workspaces.last()
    }

    /// Writes the sandbox in place of the chosen workspace. The old file stays until the new one is whole and on disk.
    pub fn write(mut self, sandbox: &Sandbox, path: &Path, now: u64) -> Result<()> {
        let mut workspace = sandbox.export(Undo::Keep);
        let label = self.workspaces.pop().map_or(workspace.label, |opened| opened.label);
        workspace.label = Label { time: now, is_used: true, ..label };
        let (mut file, mut written) = (BufWriter::new(beside(path)?), Ok(()));
        let mut sink = |bytes: &[u8]| {
            if written.is_ok() {
                written = file.write_all(bytes);
            }
        };
        let mut writer = Writer::new(&mut sink);
        self.workspaces.iter().chain([&workspace]).for_each(|workspace| writer.workspace(workspace));
        self.shelf.iter().for_each(|(key, bytes)| writer.shelved(key, bytes));
        writer.finish();
        written?;
        let file = file.into_inner().map_err(|error| error.into_error())?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    }

    fn parts(path: &Path) -> Result<Self> {
        let (file, mut saved, mut failure) = (File::open(path)?, Self::default(), None);
        let mut source = |count: usize| {
            let mut bytes = Vec::new();
            failure = (&file).take(count as u64).read_to_end(&mut bytes).err();
            bytes
        };
        let read = Reader::new(&mut source).and_then(|mut reader| {
            while let Some(part) = reader.next_part()? {
                match part {
                    Part::Workspace(workspace) => saved.workspaces.push(workspace),
                    Part::Shelved(key, bytes) => saved.shelf.push((key, bytes)),
                }
            }
            Ok(saved)
        });
        failure.map_or_else(|| Ok(read?), |error| Err(error.into()))
    }

    fn shelved(&self, key: &str) -> Option<&[u8]> {
        self.shelf.iter().find(|shelved| shelved.0 == key).map(|shelved| &shelved.1[..])
    }
}

/// Refuses, before any work is done, a place that cannot be written or that holds something else.
pub fn check_place(path: &Path) -> Result<()> {
    if let Ok(real) = path.metadata() {
        ensure!(real.is_file(), "it is not a file");
        let file = File::open(path)?;
        let mut source = |count: usize| {
            let mut bytes = Vec::new();
            (&file).take(count as u64).read_to_end(&mut bytes).map_or(Vec::new(), |_| bytes)
        };
        let is_foreign = Reader::new(&mut source).err() == Some(FileError::Foreign);
        ensure!(real.len() == 0 || !is_foreign, "it exists, and is not a workspace file");
    }
    beside(path).map(drop)
}

fn beside(path: &Path) -> Result<tempfile::NamedTempFile> {
    let path = std::path::absolute(path)?;
    // Made so, it gets the usual permissions.
    Ok(tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |path| File::create_new(path))?)
}

/// Types what led to a fault into the workspace as it was before.
pub fn replay(path: &Path) -> Result<u8> {
    let report = Saved::read(path, None)?;
    let (Some(cause), Some(inputs), Some(workspace)) =
        (report.shelved(CAUSE), report.shelved(REPLAY), report.workspace())
    else {
        bail!("{} is not a fault report", path.display());
    };
    eprintln!("The page said: {}", String::from_utf8_lossy(cause).escape_debug());
    let mut sandbox = workspace.open(Machine::default().options(Some(80))?)?;
    sandbox.replay(inputs);
    loop {
        let state = sandbox.hurry();
        let shown = |entry| match entry {
            Entry::Echo { prompt, line } => Entry::Note(prompt + &line),
            other => other,
        };
        print(sandbox.take_output().into_iter().map(shown).collect())?;
        if state != State::Running {
            break;
        }
    }
    eprintln!("The replay has ended without a fault.");
    Ok(0)
}
