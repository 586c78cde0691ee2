//! Reads a handout into pieces. Telling commands from prose, and repairing them, is the work of the `paste` crate.

mod inline;
mod markdown;
mod plain;

use lab::Error;
use messages::{Language, lesson::Command};
use paste::{Kind, Part};
use tools::encoding::{self, Encoding};

use crate::write;

const MAX_BYTES: usize = 500_000;
const EDITORS: [&str; 9] = ["code", "emacs", "gedit", "kate", "leafpad", "mousepad", "nano", "vi", "vim"];

/// Gives the prompt that knows a command's name.
pub type Commands<'a> = &'a dyn Fn(&str) -> Option<Language>;

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// In the handout, counted from 1.
    pub line: usize,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Inline Markdown. The level is 1 for a title, 2 for what surely starts a step, and more for what may.
    Heading(u8, String),
    /// A block of Markdown.
    Prose(String),
    /// An item of a list, in inline Markdown.
    Item(String),
    /// Output, data, or code that cannot be run.
    Listing(String),
    Command(Command),
    /// A program or data that the handout spells out.
    File {
        path: String,
        text: String,
    },
}

impl Piece {
    pub fn text(&self) -> &str {
        match &self.content {
            Content::Heading(_, text) | Content::Prose(text) | Content::Item(text) | Content::Listing(text) => text,
            Content::Command(Command { text, .. }) | Content::File { text, .. } => text,
        }
    }

    pub fn command(&self) -> Option<&Command> {
        if let Content::Command(command) = &self.content { Some(command) } else { None }
    }

    pub fn is_words(&self) -> bool {
        matches!(self.content, Content::Heading(..) | Content::Prose(_) | Content::Item(_))
    }
}

pub fn read(name: &str, bytes: &[u8], commands: Commands) -> Result<Vec<Piece>, Error> {
    let text = text(bytes)?;
    let is_marked = |line: &str| line.starts_with("## ") || line.trim_start().starts_with("```");
    let is_markdown = name.ends_with(".md") || name.ends_with(".markdown") || text.lines().any(is_marked);
    let pieces = match is_markdown && text.lines().any(|line| line.contains("```") || line.starts_with("~~~")) {
        true => markdown::read(&text, 1, commands),
        false => plain::read(&text, is_markdown, commands),
    };
    Ok(inline::split(pieces, commands))
}

fn text(bytes: &[u8]) -> Result<String, Error> {
    let kinds: [(&[u8], _); 6] = [
        (b"%PDF", "a PDF file"),
        (b"PK\x03\x04", "a word processor's file, or a zip"),
        (b"\xD0\xCF\x11\xE0", "a word processor's file"),
        (b"{\\rtf", "a word processor's file"),
        (b"<!DOCTYPE", "a web page"),
        (b"<html", "a web page"),
    ];
    let starts = |start: &[u8]| bytes.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
    let refuse = |kind| Error::new(format!("this is {kind}: copy its text into a .txt file, and import that"));
    if let Some((_, kind)) = kinds.into_iter().find(|(start, _)| starts(start)) {
        return Err(refuse(kind));
    } else if bytes.len() > MAX_BYTES {
        return Err(Error::new("a handout may have 500 KB: import one lab at a time"));
    }
    match decode(bytes) {
        text if text.trim().is_empty() => Err(Error::new("the handout is empty")),
        text if encoding::is_binary(&text) => Err(refuse("not text")),
        text => Ok(text),
    }
}

/// Text from any system's editor.
pub fn decode(bytes: &[u8]) -> String {
    let (encoding, bytes) = Encoding::guess(bytes).begin(bytes);
    let text = encoding.decode_lossy(bytes);
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace(['\r', '\u{c}'], "\n")
}

/// What a command or a program becomes. The page has its own editor, so a call for one becomes a sentence.
fn code(Part { kind, text, .. }: &Part) -> Option<Content> {
    let words: Vec<_> = text.split_whitespace().filter(|word| !["sudo", "&", "$"].contains(word)).collect();
    match (kind, &words[..]) {
        (Kind::Command(Language::Bash) | Kind::Fragment, [editor, path] | [editor @ "cat", ">", path])
            if EDITORS.contains(editor) || words.len() == 3 =>
        {
            Some(Content::Prose(format!("The file {}:", write::code(path))))
        }
        (Kind::Command(language), _) => Some(Content::Command(Command { language: *language, text: text.clone() })),
        (Kind::Java(path), _) => Some(Content::File { path: path.clone(), text: without_gaps(text) + "\n" }),
        _ => None,
    }
}

/// Copying from a word processor puts an empty line after each line.
fn without_gaps(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(str::trim_end).collect();
    let is_spaced = lines.len() > 4 && lines.windows(2).all(|pair| pair.contains(&""));
    let mut kept: Vec<&str> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_gap = is_spaced && index > 0 && !lines[index - 1].is_empty();
        if !line.is_empty() || !is_gap && kept.last().is_some_and(|last| !last.is_empty()) {
            kept.push(line);
        }
    }
    kept.join("\n")
}

/// The runs of `text` that could be names or paths.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"._-/~*:".contains(c));
    words.map(|word| word.trim_end_matches(['.', ':'])).filter(|word| !word.is_empty())
}

/// The last name in a path.
pub fn file_name(path: &str) -> &str {
    path.trim_end_matches('/').rsplit(['/', ':']).next().unwrap_or(path)
}

/// Whether `text` has `name` as a word, or at the end of a path.
pub fn mentions(text: &str, name: &str) -> bool {
    words(text).any(|word| word == name || file_name(word.trim_matches('*')) == name)
}

/// `DataLoader`, but not `Data` or `HDFS`.
pub fn is_class_name(word: &str) -> bool {
    let has_hump = word.as_bytes().windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
    has_hump && word.starts_with(char::is_uppercase) && word.bytes().all(|c| c.is_ascii_alphanumeric())
}
