//! The lab so far: the handout's pieces, and the machine that they need.

use lab::Error;
use messages::{Language, lesson::Command};
use sandbox::{Options, Sandbox};

use super::{Note, java::Program};
use crate::handout::{self, Content, Piece, file_name, mentions, words};
use crate::write::{self, quoted};
use crate::{Files, steps::Step, template};

/// Each is supplied under this name, and is read by this command.
const SETUPS: [(&str, &str); 3] = [("setup.sh", "bash"), ("setup.hbase", "hbase shell -n"), ("setup.hql", "hive")];
const LONGEST_SUMMARY: usize = 240;

pub struct Plan<'a> {
    pub id: String,
    /// Inline Markdown, like the summary.
    title: String,
    summary: String,
    pub pieces: Vec<Piece>,
    pub programs: Vec<Program>,
    user: String,
    /// On the handout's own machine, its user may have been HDFS's superuser.
    pub is_permissive: bool,
    setup: String,
    /// What is in place at the start, by absolute path, after `hdfs:` if it is in HDFS.
    pub files: Files,
    pub supplied: &'a Files,
    /// The paths in `supplied` that have been taken.
    pub used: Vec<&'a str>,
    pub notes: Vec<Note>,
}

impl<'a> Plan<'a> {
    pub fn new(name: &str, handout: &[u8], supplied: &'a Files) -> Result<Self, Error> {
        let sandbox = Sandbox::new(Options::default());
        let mut pieces = handout::read(name, handout, &|word| sandbox.language_of(word))?;
        let stem = file_name(name).rsplit_once('.').map_or(file_name(name), |(stem, _)| stem);
        let title = take_title(&mut pieces).unwrap_or_else(|| write::escaped(&stem.replace(['-', '_'], " ")));
        let mut plan = Self {
            id: template::lab_id(stem),
            summary: summary(&mut pieces).unwrap_or_else(|| "Work through the steps in order.".into()),
            title: if title.trim().is_empty() { "Lab".into() } else { title },
            user: user(&pieces),
            pieces,
            programs: Vec::new(),
            is_permissive: false,
            setup: String::new(),
            files: Files::new(),
            supplied,
            used: Vec::new(),
            notes: Vec::new(),
        };
        plan.take_setup();
        plan.follow_javac();
        plan.follow_printed();
        plan.take_programs(&sandbox);
        Ok(plan)
    }

    pub fn home(&self) -> String {
        if self.user == "root" { "/root".into() } else { format!("/home/{}", self.user) }
    }

    pub fn hdfs_home(&self) -> String {
        format!("/user/{}", self.user)
    }

    pub fn commands(&self) -> impl Iterator<Item = (usize, &Command)> {
        self.pieces.iter().enumerate().filter_map(|(index, piece)| Some((index, piece.command()?)))
    }

    /// Adds a command of bash before the piece at `index`.
    pub fn insert(&mut self, index: usize, line: usize, text: String, reason: &str) {
        self.note(line, format!("Added {}, {reason}.", write::code(&text)));
        self.pieces
            .insert(index, Piece { line, content: Content::Command(Command { language: Language::Bash, text }) });
    }

    pub fn note(&mut self, line: usize, text: String) {
        let note = Note { line, text };
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn note_unused(&mut self) {
        let unused: Vec<_> =
            self.supplied.keys().map(String::as_str).filter(|path| !self.used.contains(path)).collect();
        if !unused.is_empty() {
            let more = if unused.len() > 10 { ", …" } else { "" };
            self.note(0, format!("Supplied, and not needed: {}{more}", unused[..unused.len().min(10)].join(", ")));
        }
    }

    /// The supplied file with this name, in any folder.
    pub fn take(&mut self, name: &str) -> Option<&'a [u8]> {
        let (path, bytes) = self.supplied.iter().find(|(path, _)| file_name(path) == name)?;
        self.used.push(path);
        Some(bytes)
    }

    fn take_setup(&mut self) {
        for (name, reader) in SETUPS {
            let Some(text) = self.take(name).map(handout::decode) else { continue };
            self.setup += &match reader {
                "bash" => format!("{}\n", text.trim_end()),
                _ => format!("{reader} <<'END OF SETUP'\n{}\nEND OF SETUP\n", text.trim_end()),
            };
        }
        for (path, bytes) in self.supplied.iter().filter(|(path, _)| mentions(&self.setup, file_name(path))) {
            self.files.insert(format!("{}/{}", self.home(), file_name(path)), bytes.clone());
            self.used.push(path);
        }
    }

    /// The files of a pack with these steps.
    pub fn pack(&self, steps: &[Step]) -> Files {
        let Self { id, title, summary, user, setup, .. } = self;
        let mut toml = String::from("# The model answer is every command of lab.md, in order.\nhandout = true\n");
        if let Some((_, Command { language, .. })) = self.commands().find(|(_, command)| !super::is_doorway(command)) {
            toml += &format!("prompt = \"{}\"\n", format!("{language:?}").to_lowercase());
        }
        if !setup.is_empty() {
            toml += &format!("setup.bash = {}\n", quoted(&format!("set -e\n{setup}")));
        }
        if user != process::USER {
            toml += &format!("machine.user = {}\n", quoted(user));
        }
        if self.is_permissive {
            toml += "machine.properties = { \"dfs.permissions.enabled\" = \"false\" }\n";
        }
        let (mut files, home) = (Files::new(), self.home() + "/");
        for (path, bytes) in &self.files {
            let from = match path.strip_prefix(&home) {
                Some(path) => format!("files/{path}"),
                None => format!("data/{}", path.replacen(':', "", 1).trim_start_matches('/')),
            };
            if from.starts_with("data/") {
                toml += &format!("\n[[file]]\npath = {}\nfrom = {}\n", quoted(path), quoted(&from));
            }
            files.insert(format!("{id}/{from}"), bytes.clone());
        }
        let mut markdown = format!("# {title}\n\n{summary}\n");
        for step in steps {
            markdown += &step.markdown();
            toml += &step.toml();
        }
        if steps.is_empty() {
            markdown += "\n## Start {#start}\n\nThere is nothing to do yet.\n";
        }
        let manifest = template::manifest(id, &title.replace(['\\', '`', '*'], ""));
        files.extend(
            [("pack.toml".into(), manifest), (format!("{id}/lab.md"), markdown), (format!("{id}/lab.toml"), toml)]
                .map(|(path, text)| (path, text.into_bytes())),
        );
        files
    }
}

/// The first paragraph, if it comes before any command. One that is long or leads into something stays where it is, and
/// gives its first sentence.
fn summary(pieces: &mut Vec<Piece>) -> Option<String> {
    let mut opening =
        pieces.iter().take_while(|piece| matches!(piece.content, Content::Prose(_) | Content::Heading(..)));
    let index = opening.position(|piece| matches!(piece.content, Content::Prose(_)))?;
    let text = pieces[index].text().to_owned();
    if index == 0 && text.len() <= LONGEST_SUMMARY && !text.ends_with(':') && !text.starts_with('|') {
        pieces.remove(0);
        return Some(text);
    }
    let end = text.match_indices(". ").map(|(at, _)| at + 1).find(|at| *at > 10).unwrap_or(text.len());
    Some(text[..end].to_owned()).filter(|it| it.ends_with('.') && it.len() <= LONGEST_SUMMARY)
}

/// Whose home folders the commands and programs name most.
fn user(pieces: &[Piece]) -> String {
    let code = pieces.iter().filter(|piece| matches!(piece.content, Content::Command(_) | Content::File { .. }));
    let homes = code.flat_map(|piece| words(piece.text())).filter_map(|path| {
        let name = path.split_once("/home/").or(path.split_once("/user/"))?.1.split('/').next()?;
        let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.len() <= 32;
        Some(name)
            .filter(|name| is_name && name.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_') && *name != "hive")
    });
    let homes: Vec<_> = homes.take(200).collect();
    let commonest = homes.iter().rev().max_by_key(|name| homes.iter().filter(|other| other == name).count());
    commonest.map_or(process::USER, |name| name).into()
}

/// A first heading is the title if it says so, or if another follows at once and no later one starts like it.
fn take_title(pieces: &mut Vec<Piece>) -> Option<String> {
    let [Piece { content: Content::Heading(level, title), .. }, rest @ ..] = &pieces[..] else { return None };
    let is_heading = |piece: &&Piece| matches!(piece.content, Content::Heading(..));
    let is_alone =
        rest.iter().filter(is_heading).all(|other| other.text().split(' ').next() != title.split(' ').next());
    (*level == 1 || is_alone && rest.first().is_some_and(|next| is_heading(&next)))
        .then(|| pieces.remove(0).text().into())
}
