//! Reads a handout for someone who wants its prose as well as its commands.

use super::Reader;
use crate::foreign::{HIVE, JAVA, PIG, PYTHON, XML};
use crate::judge::{DATA, FENCE, HEADING, LIST_ITEM, UNKNOWN};
use crate::output::OUTPUT;
use crate::prose::PROSE;
use alloc::{string::String, vec::Vec};
use protocol::Language;

/// A line of a handout, or as many lines as a command or a program takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub kind: Kind,
    /// Repaired, if it is a command or a program.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Blank,
    Prose,
    /// A few words, or a numbered line: a heading, a label or an item of a list.
    Caption,
    /// Output or data.
    Data,
    /// Source that cannot be run as it stands, or a command with a part to fill in.
    Fragment,
    /// A bare prompt, a fence, or a command that would do nothing here.
    Furniture,
    Command(Language),
    /// A whole Java file, with the path that suits it.
    Java(String),
}

impl Reader<'_> {
    /// Gives nothing if a supposed script turns out to be a handout.
    pub fn parts(mut self) -> Option<Vec<Part>> {
        let (mut parts, mut line): (Vec<Part>, _) = (Vec::new(), 1);
        // Assignments wait for the command that tells which shell they are for.
        let mut undecided = 0;
        // With an entry on the sheet, a lone line is not taken for the middle of a command.
        self.sheet.append("", "");
        while self.at < self.text.len() {
            let (start, files) = (self.at, self.unopened.len());
            self.next()?;
            let (text, reason) = self.sheet.since(start, self.text);
            let kind = match reason {
                _ if self.unopened.len() > files => Kind::Java(self.unopened[files + 1..].into()),
                Some(PROSE) => Kind::Prose,
                Some(HEADING | LIST_ITEM | UNKNOWN) => Kind::Caption,
                Some(OUTPUT | DATA) => Kind::Data,
                Some(JAVA | PYTHON | HIVE | PIG | XML) => Kind::Fragment,
                Some(reason) if reason == FENCE || reason.contains("prompt") || reason.contains("HBase shell") => {
                    Kind::Furniture
                }
                Some(_) => Kind::Fragment,
                None if text.trim().is_empty() => Kind::Blank,
                None if self.assignments.is_some() => Kind::Command(self.shell),
                None => Kind::Command(self.addressee),
            };
            if let Kind::Command(_) = kind
                && self.assignments.is_none()
            {
                let earlier = parts[undecided..].iter_mut().filter(|part| matches!(part.kind, Kind::Command(_)));
                earlier.for_each(|part| part.kind = kind.clone());
                undecided = parts.len() + 1;
            }
            let whole = self.text[start..self.at].trim_end_matches('\n');
            let is_code = matches!(kind, Kind::Command(_) | Kind::Java(_));
            parts.push(Part { line, kind, text: if is_code { text } else { whole.into() } });
            line += self.text[start..self.at].matches('\n').count();
        }
        Some(parts)
    }
}
