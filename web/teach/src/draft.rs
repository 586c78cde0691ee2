//! All that is kept of one pack and its class, as files. Its download is a zip of just these.
//!
//! ```text
//! pack/           the instructor's copy
//! hand-ins/       as they were dropped
//! roster.csv  marks.toml  exam-code.txt  published.txt
//! ```

use std::collections::BTreeSet;

use messages::teach::{Bytes, DRAFT_MARK, Files};

pub const PACK: &str = "pack/";
pub const HAND_INS: &str = "hand-ins/";
pub const ROSTER: &str = "roster.csv";
pub const MARKS: &str = "marks.toml";
pub const MANIFEST: &str = "pack/pack.toml";
const EXAM_CODE: &str = "exam-code.txt";
const SPARE_CODE: &str = "earlier-exam-code.txt";
/// The checksum and the version of the pack that was last published.
const PUBLISHED: &str = "published.txt";

#[derive(Default)]
pub struct Draft {
    files: Files,
    /// The paths that have been written or removed since [`Self::take_changes`].
    changed: BTreeSet<String>,
}

impl Draft {
    pub fn saved(files: Files) -> Self {
        Self { files, changed: BTreeSet::new() }
    }

    pub fn unsaved(files: Files) -> Self {
        Self { changed: files.keys().cloned().collect(), files }
    }

    pub fn of_pack(pack: Files) -> Self {
        let mut draft = Self::default();
        draft.put(DRAFT_MARK.0, DRAFT_MARK.1);
        pack.into_iter().for_each(|(path, bytes)| draft.put(&format!("{PACK}{path}"), bytes.into_vec()));
        draft
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    /// The files in a folder, by their paths within it.
    pub fn within(&self, folder: &'static str) -> impl Iterator<Item = (&str, &Bytes)> {
        self.files.iter().filter_map(move |(path, bytes)| Some((path.strip_prefix(folder)?, bytes)))
    }

    pub fn pack(&self) -> Files {
        self.within(PACK).map(|(path, bytes)| (path.into(), bytes.clone())).collect()
    }

    pub fn text(&self, path: &str) -> Option<&str> {
        str::from_utf8(self.files.get(path)?).ok()
    }

    pub fn put(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.files.insert(path.into(), Bytes::from(bytes));
        self.changed.insert(path.into());
    }

    /// Puts a file under a name that is free, unless it is there already.
    pub fn add(&mut self, path: &str, bytes: Bytes) {
        let name_at = path.rfind('/').map_or(0, |slash| slash + 1);
        let (stem, ending) = path.split_at(path[name_at..].rfind('.').map_or(path.len(), |dot| name_at + dot));
        let mut names = [path.to_owned()].into_iter().chain((2..).map(|copy| format!("{stem} ({copy}){ending}")));
        let free = names.find(|name| self.files.get(name).is_none_or(|there| *there == bytes));
        self.put(&free.expect("the names never end"), bytes.into_vec());
    }

    pub fn append(&mut self, path: &str, more: &str) {
        let before = self.text(path).unwrap_or_default().trim_end();
        self.put(path, format!("{before}\n\n{}\n", more.trim()).trim_start());
    }

    /// Removes a file, or a folder if `path` ends with a slash.
    pub fn remove(&mut self, path: &str) -> Files {
        let is_meant = |file: &str| file == path || path.ends_with('/') && file.starts_with(path);
        let (removed, kept) = std::mem::take(&mut self.files).into_iter().partition(|(file, _)| is_meant(file));
        self.files = kept;
        let removed: Files = removed;
        self.changed.extend(removed.keys().cloned());
        removed
    }

    /// The place for a new file of the pack, from the name that was typed for it.
    pub fn free_path(&self, name: &str) -> Result<String, String> {
        let name = name.trim().replace('\\', "/");
        if name.split('/').any(|part| matches!(part, "" | "." | "..")) || name.contains(':') {
            return Err("Give the file's path within the pack, such as `pets/files/data.csv`.".into());
        }
        let path = format!("{PACK}{name}");
        let holds = |outer: &str, inner: &str| inner.strip_prefix(outer).is_some_and(|rest| rest.starts_with('/'));
        match self.files.keys().find(|file| **file == path || holds(file, &path) || holds(&path, file)) {
            Some(file) => Err(format!("`{}` is in the way.", file.strip_prefix(PACK).unwrap_or(file))),
            None => Ok(path),
        }
    }

    pub fn has_changes(&self) -> bool {
        !self.changed.is_empty()
    }

    /// What to store, and what to delete.
    pub fn take_changes(&mut self) -> (Files, Vec<String>) {
        let (put, delete): (Vec<_>, _) =
            std::mem::take(&mut self.changed).into_iter().partition(|path| self.files.contains_key(path));
        (put.into_iter().map(|path| (path.clone(), self.files[&path].clone())).collect(), delete)
    }

    pub fn count_as_changed(&mut self, paths: impl IntoIterator<Item = String>) {
        self.changed.extend(paths);
    }

    /// The code that the pack is published under, if it is an exam.
    pub fn code(&self) -> Option<&str> {
        self.text(EXAM_CODE)
    }

    /// An earlier code is used again, since files may have gone out with it.
    pub fn lock(&mut self, new_code: &str) {
        let earlier = self.remove(SPARE_CODE).into_values().next();
        self.put(EXAM_CODE, earlier.map_or(new_code.into(), Bytes::into_vec));
    }

    pub fn unlock(&mut self) {
        self.remove(EXAM_CODE).into_values().for_each(|code| self.put(SPARE_CODE, code.into_vec()));
    }

    pub fn note_published(&mut self, version: &str) {
        self.put(PUBLISHED, format!("{} {version}\n", self.checksum()));
    }

    /// Whether another pack than this has gone out with this version.
    pub fn has_used(&self, version: &str) -> bool {
        let published = self.text(PUBLISHED).and_then(|line| line.trim_end_matches('\n').split_once(' '));
        published.is_some_and(|(checksum, used)| used == version && checksum != self.checksum())
    }

    fn checksum(&self) -> String {
        let mut hasher = crc32fast::Hasher::new();
        for (path, bytes) in self.within(PACK) {
            hasher.update(path.as_bytes());
            hasher.update(bytes);
        }
        format!("{:08x}", hasher.finalize())
    }

    /// Sets a key at the top of `pack.toml` to a TOML value, and leaves all other lines as they are.
    pub fn set_in_manifest(&mut self, key: &str, value: &str) {
        let mut lines: Vec<_> = self.text(MANIFEST).unwrap_or_default().lines().collect();
        let setting = format!("{key} = {value}");
        let is_key = |line: &&str| line.split_once('=').is_some_and(|(name, _)| name.trim() == key);
        match lines.iter().take_while(|line| !line.starts_with('[')).position(is_key) {
            Some(at) => lines[at] = &setting,
            None => lines.insert(0, &setting),
        }
        self.put(MANIFEST, lines.join("\n") + "\n");
    }
}

/// The version with its last number raised.
pub fn next_version(version: &str) -> String {
    let stem = version.trim_end_matches(|letter: char| letter.is_ascii_digit());
    match version[stem.len()..].parse::<u32>() {
        Ok(number) => format!("{stem}{:01$}", u64::from(number) + 1, version.len() - stem.len()),
        Err(_) => format!("{version}.1"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft() -> Draft {
        let files = [("pack.toml", "version = '1.9'\n[allow]\nreleased = 1\n"), ("pets/lab.md", "# Pets")];
        Draft::of_pack(files.map(|(path, text)| (path.into(), Bytes::from(text))).into())
    }

    #[test]
    fn a_hand_in_never_replaces_another() {
        let mut draft = draft();
        for text in ["one", "two", "one", "two"] {
            draft.add("hand-ins/a.b/lab.handin", Bytes::from(text));
        }
        let names: Vec<_> = draft.within(HAND_INS).map(|(name, _)| name).collect();
        assert_eq!(names, ["a.b/lab (2).handin", "a.b/lab.handin"]);
    }

    #[test]
    fn a_new_file_stays_in_the_pack_and_replaces_nothing() {
        let draft = draft();
        assert_eq!(draft.free_path(" pets\\files\\a.csv").unwrap(), "pack/pets/files/a.csv");
        for name in ["", "../marks.toml", "/a", "a/", "pets", "pets/lab.md", "pack.toml/a"] {
            assert!(draft.free_path(name).is_err(), "{name}");
        }
    }

    #[test]
    fn only_changes_are_saved() {
        let mut draft = Draft::saved(draft().files);
        draft.put(MARKS, "x");
        draft.remove("pack/pets/");
        let (put, delete) = draft.take_changes();
        assert_eq!((put.into_keys().collect(), delete), (vec![MARKS.to_owned()], vec!["pack/pets/lab.md".to_owned()]));
        assert!(!draft.has_changes());
    }

    #[test]
    fn a_changed_pack_needs_a_new_version() {
        let mut draft = draft();
        draft.note_published("1.9");
        assert!(!draft.has_used("1.9"));
        draft.append("pack/pets/lab.md", "More.");
        assert!(draft.has_used("1.9") && !draft.has_used("1.10"));
        assert_eq!(["1.9", "2027-01", "spring"].map(next_version), ["1.10", "2027-02", "spring.1"]);

        draft.set_in_manifest("version", "\"1.10\"");
        draft.set_in_manifest("released", "true");
        assert_eq!(draft.text(MANIFEST), Some("released = true\nversion = \"1.10\"\n[allow]\nreleased = 1\n"));
    }
}
