//! Sorts and repairs pasted text, so that the shells' parsers can stay strict.
//!
//! A handout mixes commands with sentences, output and programs, and copying damages the commands:
//!
//! ```text
//! Let's look at the table:                  set aside: prose
//!                                           added: hbase shell
//! hbase(main):004:0> scan ‘birds’           repaired: scan 'birds'
//! 0 row(s)                                  set aside: output
//! ```
//!
//! Each line loses its [`margin`], is reduced to an [`outline`], and is sorted by the [`judge`]. A command is then
//! read to its end as a [`statement`], which mends what lies outside its values. The [`reader`] drives all this and
//! notes each outcome on the [`sheet`].
//!
//! Some lines cannot be sorted alone: `wren 4` may call a function or be a row of output. So a paste is first read as
//! a script, where such lines stay. If it shows a prompt or a line that is surely no command, it is read again as a
//! handout, where they are set aside.
//!
//! A whole [`java`] file becomes the commands that save it.
//!
//! This crate runs nothing and knows no language's grammar beyond where a statement ends.
#![no_std]

extern crate alloc;

mod foreign;
mod here_document;
mod java;
mod judge;
mod margin;
mod opening;
mod outline;
mod output;
mod prose;
mod quotes;
mod reader;
mod sheet;
mod statement;
mod text;
mod wrap;

use alloc::{borrow::Cow, vec::Vec};
use protocol::{Language, Pasted, Prompt};
use reader::{Genre, Reader};
use statement::Line;

pub use reader::{Kind, Part, SAVES};

/// Prepares `text` for the input box at `prompt`, in time proportional to its length.
///
/// `commands` gives the language of a known command word, and HBase for a word that both shells have.
pub fn repair(text: &str, prompt: &Prompt, commands: &dyn Fn(&str) -> Option<Language>) -> Pasted {
    if prompt.continues || prompt.language == Language::Text {
        return Pasted { original: text.into(), text: text.into(), ..Pasted::default() };
    }
    let source = unix_line_ends(text);
    let read = |genre| Reader::new(&source, genre, prompt, commands).read();
    let sheet = read(Genre::Script).or_else(|| read(Genre::Handout)).unwrap_or_default();
    let (repaired, changes) = sheet.finish(&source);
    Pasted { original: text.into(), text: repaired, changes }
}

/// Sorts a whole handout whose first command meets the prompt of `language`. No prompts are entered or left for it.
pub fn parts(text: &str, language: Language, commands: &dyn Fn(&str) -> Option<Language>) -> Vec<Part> {
    let (source, prompt) = (unix_line_ends(text), Prompt { language, ..Prompt::default() });
    let read = |genre| Reader::new(&source, genre, &prompt, commands).parts();
    read(Genre::Script).or_else(|| read(Genre::Handout)).unwrap_or_default()
}

/// Repairs Java that is pasted into the editor. No line is set aside.
pub fn repair_java(text: &str) -> Pasted {
    let mut scanner = java::Scanner::new(text);
    repair_lines(text, &mut |rest| scanner.next(rest).line)
}

/// The same for Pig and Hive.
pub fn repair_script(text: &str) -> Pasted {
    let mut scanner = reader::Scanner::default();
    repair_lines(text, &mut |rest| scanner.mend(text::first_line(rest)))
}

fn repair_lines(text: &str, next: &mut dyn FnMut(&str) -> Line) -> Pasted {
    let (mut sheet, mut at) = (sheet::Sheet::default(), 0);
    while at < text.len() {
        let line = next(&text[at..]);
        sheet.rewrite(at..at + line.len, line.code, line.reasons);
        at += line.len + 1;
    }
    let (repaired, changes) = sheet.finish(text);
    Pasted { original: text.into(), text: repaired, changes }
}

/// The first line end tells where the text came from: Windows, a slide or Unix.
/// In Unix text, a carriage return in a value is data.
fn unix_line_ends(text: &str) -> Cow<'_, str> {
    let (first, rest) = text::span(text, |c| !matches!(c, '\n' | '\r' | '\u{b}' | '\u{2028}'));
    let in_value = ['\'', '"'].iter().any(|&mark| first.matches(mark).count() % 2 == 1);
    match rest.chars().next() {
        _ if rest.starts_with("\r\n") => text.replace("\r\n", "\n").into(),
        Some(end) if end != '\n' && !in_value => text.replace("\r\n", "\n").replace(end, "\n").into(),
        _ => text.into(),
    }
}
