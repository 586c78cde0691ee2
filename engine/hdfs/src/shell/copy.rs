//! Copying and moving, within HDFS and between it and the local disk.
//!
//! All share one rule. If the last argument is a folder, each source goes into it under its own name. Otherwise there
//! must be a single source, which gets that name.

use super::{Outcome, Shell, complaint, must_be_file, refuse, shown};
use crate::{Error, Kind, Path, Status};
use alloc::{format, string::String, vec, vec::Vec};
use fs::{Blob, Node};
use protocol::Hint;

/// The last argument.
#[derive(Clone)]
struct Target {
    typed: String,
    path: Path,
}

/// A file or a folder, and what to call it in a message.
struct Source {
    name: String,
    status: Status,
}

type Transfer = fn(&mut Shell, Source, Target) -> Outcome;

impl Target {
    fn child(&self, name: &str) -> Self {
        Self { typed: shown(&Path::new(&self.typed).join(name)), path: self.path.join(name) }
    }
}

impl Shell {
    fn last_argument(&mut self) -> String {
        if self.args.len() > 1 { self.args.pop() } else { None }.unwrap_or(".".into())
    }

    fn target(&mut self) -> Result<Target, Error> {
        let typed = self.last_argument();
        match &self.matches(&typed)?[..] {
            [] => Ok(Target { path: Path::new(&typed), typed }),
            [only] => Ok(Target { typed: shown(&only.path), path: only.path.clone() }),
            _ => Err(complaint(&typed, "Too many matches")),
        }
    }

    fn sources(&mut self) -> Vec<Source> {
        self.paths().into_iter().map(|status| Source { name: shown(&status.path), status }).collect()
    }

    /// Hadoop reads a local name as a URI: `%20` is a space, and a space is an error.
    fn local(&mut self, typed: &str) -> Option<Path> {
        let is_illegal = |letter| " \"<>[]^`{|}\\".contains(letter);
        if typed.contains(is_illegal) {
            let escape = |letter| if is_illegal(letter) { format!("%{:02X}", letter as u32) } else { letter.into() };
            let text = "Hadoop reads a local path as a URI, in which a space is written `%20`.";
            self.report.hint(Some(self.respell(text, typed, &[&typed.chars().map(escape).collect::<String>()])));
            return None;
        }
        let mut parts = typed.split('%');
        let mut text = String::from(parts.next()?);
        for part in parts {
            let byte = part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()).filter(u8::is_ascii);
            text += &byte.map_or(format!("%{part}"), |byte| format!("{}{}", char::from(byte), &part[2..]));
        }
        let text = if text.starts_with("file:") { Path::new(&text).path } else { text };
        Some(Path::local(&fs::path::resolve(&self.client.cwd, &text)))
    }

    fn local_source(&mut self, typed: &str) -> Result<Source, Error> {
        if let Some(path) = self.local(typed) {
            if let Some(status) = self.client.find(&path)? {
                return Ok(Source { name: typed.into(), status });
            }
            let hint = tools::call::special_file(&path.path).or_else(|| self.hint_local(typed, &path));
            self.report.hint(hint);
        }
        Err(complaint(typed, "No such file or directory"))
    }

    fn hint_local(&self, typed: &str, path: &Path) -> Option<Hint> {
        let command = format!("-{}", self.name);
        if self.client.exists(&Path::new(typed)) == Ok(true) && self.name != "appendToFile" {
            let text = format!(
                "`{typed}` is in HDFS, and `{command}` reads the local disk. `-cp` copies within HDFS, and `-get` out \
                 of it."
            );
            return Some(self.respell(&text, &command, &["-cp"]));
        }
        Some(match self.client.find_meant(path) {
            Some(meant) => {
                let meant = meant.path.strip_prefix(&format!("{}/", self.client.cwd)).unwrap_or(&meant.path);
                self.respell(&format!("There is no local `{typed}`. Did you mean `{meant}`?"), typed, &[meant])
            }
            None => Hint::new(format!(
                "`{command}` reads the local disk, which has no `{}`. Upload the file in the Files view, or write it \
                 with `nano`.",
                path.path
            )),
        })
    }

    fn transfer(&mut self, sources: Vec<Source>, target: &Target, transfer: Transfer) -> Outcome {
        let (found, path) = (self.client.find(&target.path)?, &target.path);
        let names_folder = target.typed.ends_with('/') || [".", ".."].contains(&Path::new(&target.typed).name());
        let folder = if names_folder { path.clone() } else { path.parent() };
        // Several sources need a folder, even if only one of them was found.
        match (&found, sources.len().max(self.args.len())) {
            _ if sources.is_empty() => return Ok(()),
            (Some(found), _) if found.is_folder() => {}
            (Some(_), 1) if self.has("f") => {}
            (Some(_), 1) => return Err(self.exists(target)),
            (Some(_), _) => return Err(complaint(&target.typed, "Is not a directory")),
            (None, 1) if self.client.exists(&folder)? => {}
            (None, 1) => return Err(self.missing_folder(&target.typed, path, &folder)),
            (None, _) => {
                self.missing_folder(&target.typed, path, path);
                return Err(complaint(&target.typed, "No such file or directory"));
            }
        }
        let is_into = found.is_some_and(|found| found.is_folder());
        for source in sources.into_iter().rev() {
            let target = target.clone();
            self.next(move |shell| {
                let full = shell.client.qualify(&source.status.path);
                let target = if is_into { target.child(full.name()) } else { target };
                let to = shell.client.qualify(&target.path);
                if source.status.is_folder() && to.scheme == full.scheme && fs::path::is_inside(&to.path, &full.path) {
                    let why = if to == full { "are identical" } else { "is a subdirectory of itself" };
                    return Err(complaint(&format!("{}' to `{}", source.name, target.typed), why));
                }
                transfer(shell, source, target)
            });
        }
        Ok(())
    }

    fn exists(&mut self, target: &Target) -> Error {
        match self.name.as_str() {
            "mv" => {
                self.report.hint(Some(Hint::new("`-mv` never overwrites. Remove the old file first, or use `-cp -f`.")))
            }
            _ => self.hint_to_add("-f", &format!("`{}` is there already. `-f` overwrites it.", target.typed)),
        }
        complaint(&target.typed, "File exists")
    }

    fn is_preserving(&self) -> bool {
        self.flags.iter().any(|(flag, _)| flag.starts_with('p'))
    }
}

/// `-put`, `-copyFromLocal` and `-moveFromLocal`.
pub fn put(shell: &mut Shell) -> Outcome {
    let target = shell.target()?;
    if shell.has("l") {
        shell.client.config.set("dfs.replication", "1");
    }
    if shell.args == ["-"] {
        let status = Status { path: Path::new("-"), node: Node::file(Default::default(), shell.stdin.clone()) };
        let is_folder = shell.client.find(&target.path)?.is_some_and(|found| found.is_folder());
        return copy(shell, Source { name: "-".into(), status }, if is_folder { target.child("-") } else { target });
    }
    let mut sources = Vec::new();
    for typed in shell.args.clone() {
        let outcome = shell.local_source(&typed).map(|source| sources.push(source));
        shell.note(outcome);
    }
    shell.transfer(sources, &target, copy)
}

/// `-get` and `-copyToLocal`.
pub fn get(shell: &mut Shell) -> Outcome {
    let typed = shell.last_argument();
    let path = shell.local(&typed).ok_or(Kind::Io.error("unexpected URISyntaxException"))?;
    let sources = shell.sources();
    shell.transfer(sources, &Target { typed, path }, copy)
}

pub fn cp(shell: &mut Shell) -> Outcome {
    let (target, sources) = (shell.target()?, shell.sources());
    shell.transfer(sources, &target, copy)
}

pub fn mv(shell: &mut Shell) -> Outcome {
    let (target, sources) = (shell.target()?, shell.sources());
    shell.transfer(sources, &target, |shell, Source { name, status }, target| {
        if shell.client.is_local(&status.path) != shell.client.is_local(&target.path) {
            Err(complaint(&name, "Does not match target filesystem"))
        } else if shell.client.exists(&target.path)? {
            Err(shell.exists(&target))
        } else if shell.client.rename(&status.path, &target.path)? {
            Ok(())
        } else {
            Err(complaint(&name, "Input/output error"))
        }
    })
}

fn copy(shell: &mut Shell, source: Source, target: Target) -> Outcome {
    let (Source { name, status }, client, path) = (&source, shell.client.clone(), &target.path);
    let (old, mut inside) = (client.find(path)?, Vec::new());
    if status.is_folder() {
        match old {
            Some(old) if !old.is_folder() => return Err(complaint(&target.typed, "Is not a directory")),
            Some(_) => {}
            None => client.mkdirs(path)?,
        }
        for status in client.list(&status.path)? {
            let target = target.child(status.path.name());
            inside.push((Source { name: fs::path::join(name, status.path.name()), status }, target));
        }
    } else {
        if old.is_some_and(|old| old.is_folder() || !shell.has("f")) {
            return Err(shell.exists(&target));
        }
        let blob = if status.path.path == "-" { shell.stdin.clone() } else { client.read(&status.path)? };
        if shell.has("d") || client.is_local(path) {
            client.create(path, blob, true)?;
        } else {
            // Nobody must see half a file, so it is written under another name first.
            let unfinished = path.with_path(&format!("{}._COPYING_", path.path));
            client.create(&unfinished, blob, true)?;
            let renamed = client.delete(path, false).and_then(|_| client.rename(&unfinished, path));
            client.delete(&unfinished, false).and(renamed)?;
        }
    }
    shell.next(move |shell| finish_copy(shell, &source, &target.path));
    for (source, target) in inside.into_iter().rev() {
        shell.next(|shell| copy(shell, source, target));
    }
    Ok(())
}

fn finish_copy(shell: &Shell, Source { name, status }: &Source, path: &Path) -> Outcome {
    let client = &shell.client;
    if shell.is_preserving() {
        let meta = status.meta();
        client.set_modified(path, meta.modified)?;
        client.set_mode(path, meta.mode)?;
        if !client.is_local(path) {
            client.set_owner(path, &meta.owner, &meta.group)?;
        }
    }
    // A folder goes only if all that it held has been copied, and so has gone.
    if shell.name == "moveFromLocal" && name != "-" {
        client.delete(&status.path, false)?;
    }
    Ok(())
}

pub fn getmerge(shell: &mut Shell) -> Outcome {
    let typed = shell.last_argument();
    let path = shell.local(&typed).ok_or(Kind::Io.error("unexpected URISyntaxException"))?;
    if shell.client.find(&path)?.is_some_and(|old| old.is_folder()) {
        return Err(complaint(&typed, "Is a directory"));
    }
    let mut merged = Blob::default();
    shell.gather(&mut |shell, status| {
        for file in shell.client.list(&status.path)?.iter().filter(|child| !child.is_folder()) {
            merged.extend(&shell.client.read(&file.path)?);
            if shell.has("nl") && (file.size() > 0 || !shell.has("skip-empty-file")) {
                merged.append(b"\n");
            }
        }
        Ok(())
    });
    if shell.report.code == 0 { shell.client.create(&path, merged, true) } else { Ok(()) }
}

pub fn append(shell: &mut Shell) -> Outcome {
    if shell.args.len() < 2 {
        return Err(Kind::Io.error("missing destination argument"));
    }
    let path = shell.target()?.path;
    match shell.client.find(&path)? {
        Some(old) if old.is_folder() => {
            let path = shell.client.qualify(&path).path;
            return Err(Kind::Io.error(format!("Cannot append to directory {path}; already exists as a directory.")));
        }
        Some(_) => {}
        None => shell.client.create(&path, Blob::default(), false)?,
    }
    if shell.args == ["-"] {
        return shell.client.append(&path, &shell.stdin);
    }
    for typed in shell.args.clone() {
        let full = fs::path::resolve(&shell.client.cwd, &typed);
        let source = shell.local_source(&typed).map_err(|_| Kind::Io.error(full))?;
        shell.client.append(&path, source.status.node.blob().ok_or(Kind::Io.error("Is a directory"))?)?;
    }
    Ok(())
}

pub fn concat(shell: &mut Shell) -> Outcome {
    let files = shell.paths();
    let [target, sources @ ..] = &files[..] else { return Ok(()) };
    if sources.len() < 2 || shell.report.code != 0 {
        let usage = "<target path> <src path> <src path> ...";
        return Err(Kind::Io.error(format!("The number of source paths is less than 2. {usage}")));
    }
    let (mut joined, mut seen) = (Blob::default(), vec![shell.client.qualify(&target.path)]);
    for source in sources {
        let full = shell.client.qualify(&source.path);
        must_be_file(source)?;
        if seen.contains(&full) || full.parent() != seen[0].parent() {
            return refuse(&source.path, "each source must be another file in the target's directory");
        }
        joined.extend(&shell.client.read(&full)?);
        seen.push(full);
    }
    shell.client.append(&target.path, &joined)?;
    sources.iter().try_for_each(|source| shell.client.delete(&source.path, false).map(drop))
}
