//! Valid inputs to start from, taken from the project's own tests.

use crate::{Trial, home};
use std::{
    fs::{read, read_dir, read_to_string},
    path::{Path, PathBuf},
    sync::LazyLock,
};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const CASES: &str = "lessons/cli/tests/cases";
/// Short inputs run faster, and a change to one is less likely to be hidden by an earlier error.
const LINES: usize = 8;

/// The name and text of every file of the tests, in order.
static TESTS: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let folders = [CASES, "engine/javac/tests", "engine/ruby/tests", "engine/store/tests", "lessons/authoring/tests"];
    let paths = folders.into_iter().flat_map(|folder| files(&Path::new(ROOT).join(folder)));
    paths.filter_map(|path| Some((path.file_name()?.to_str()?.into(), read_to_string(&path).ok()?))).collect()
});

pub enum Seeds {
    /// Files whose name, and here-documents whose command, has this text.
    Whole(&'static str),
    /// The same, cut into a few lines each.
    Pieces(&'static str),
    /// The quoted text that follows this.
    Quoted(&'static str),
    /// The lines of this text.
    Given(&'static str),
    /// Local files that the set-up has made.
    Made(&'static [&'static str]),
    Computed(fn(&Trial) -> Vec<Vec<u8>>),
}

impl Seeds {
    pub fn gather(&self, trial: &Trial) -> Vec<Vec<u8>> {
        let pieces = |text: &str| {
            let lines = Vec::from_iter(text.split_inclusive('\n'));
            Vec::from_iter(lines.chunks(LINES).map(|lines| lines.concat().into_bytes()))
        };
        let made = |name: &&str| trial.machine.disk().read(&home(name)).expect(name).to_vec();
        match self {
            Self::Whole(mark) => documents(mark).map(Vec::from).collect(),
            Self::Pieces(mark) => documents(mark).flat_map(pieces).collect(),
            Self::Quoted(mark) => {
                TESTS.iter().flat_map(|(_, text)| text.split(mark).skip(1)).filter_map(quoted).map(Vec::from).collect()
            }
            Self::Given(text) => text.lines().map(|line| line.trim_start().into()).collect(),
            Self::Made(names) => names.iter().map(made).collect(),
            Self::Computed(compute) => compute(trial),
        }
    }
}

pub fn copy_case(case: &str, disk: &fs::Volume) {
    for (name, bytes) in folder(&format!("{CASES}/{case}")) {
        disk.write(&home(&name), bytes.into()).expect("the home folder is there");
    }
}

/// The files below one of the project's folders, by their paths from there.
pub fn folder(path: &str) -> lab::archive::Files {
    let top = Path::new(ROOT).join(path);
    let file = |path: PathBuf| Some((path.strip_prefix(&top).ok()?.to_str()?.replace('\\', "/"), read(&path).ok()?));
    files(&top).into_iter().filter_map(file).collect()
}

fn files(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = read_dir(path) else { return vec![path.into()] };
    let mut files: Vec<_> = entries.flatten().flat_map(|entry| files(&entry.path())).collect();
    files.sort();
    files
}

fn documents(mark: &str) -> impl Iterator<Item = &'static str> {
    TESTS.iter().flat_map(move |(name, text)| {
        let here_documents = text.match_indices("<<").filter_map(move |(at, _)| {
            let (command, (opening, rest)) = (text[..at].rsplit('\n').next()?, text[at + 2..].split_once('\n')?);
            let end = opening.split_whitespace().next()?.trim_matches('\'');
            Some(&rest[..=rest.find(&format!("\n{end}\n"))?]).filter(|_| command.contains(mark))
        });
        here_documents.chain(name.contains(mark).then_some(text.as_str()))
    })
}

fn quoted(text: &str) -> Option<&str> {
    let start = text.find(['\'', '"']).filter(|start| *start < 20)?;
    text[start + 1..].split(&text[start..=start]).next()
}
