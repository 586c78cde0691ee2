//! What the editor knows about a Java file: its errors and their fixes, its names, and how it is built.
//!
//! Each question gets a fresh compiler, which reads only the classes that the file mentions. Offsets are in bytes.

#![no_std]
extern crate alloc;

mod commands;
mod project;

use alloc::{boxed::Box, string::String, vec::Vec};
use java_syntax::{Diagnostic, Fix, Severity, Source, ast::Span, lexer::token_at};
use javac::{Compiler, Help, HelpKind, Library, Origin};
use messages::editor::{Edit, Note};

pub use commands::commands;
pub use project::Project;

/// Fixes could undo each other for ever.
const MOST_ROUNDS: usize = 30;
const MOST_NOTES: usize = 100;

/// A file as it stands in the editor.
pub struct File<'a> {
    pub library: Library,
    pub project: Project,
    pub path: &'a str,
    pub text: &'a str,
}

// Nothing here is inlined into its caller, so that it stays in the part of the engine that is downloaded later.
impl File<'_> {
    #[inline(never)]
    pub fn problems(&self) -> Vec<Note> {
        let note = |it: Diagnostic| {
            // A caret between tokens says that something is missing there.
            let token = Some(token_at(self.text, it.pos).span).filter(|token| token.start == it.pos);
            let span = Some(it.span).filter(|span| span.start < span.end).or(token);
            let (from, to) = span.map_or((it.pos, it.pos), |span| (span.start, span.end));
            let (is_error, fix) = (it.is_error(), it.fix.unwrap_or(Fix { label: String::new(), edits: Vec::new() }));
            let title = it.details.iter().fold(it.message, |title, detail| title + "\n" + detail);
            Note {
                from,
                to,
                is_error,
                title,
                detail: it.hint.unwrap_or_default(),
                edits: edits(&fix),
                label: fix.label,
            }
        };
        // Old APIs are what handouts teach, so they are not marked.
        let is_shown = |it: &Diagnostic| !matches!(it.severity, Severity::Deprecation | Severity::Unchecked);
        self.check(self.text).into_iter().filter(is_shown).take(MOST_NOTES).map(note).collect()
    }

    /// The text once no error has a fix left.
    #[inline(never)]
    pub fn fix_all(&self) -> String {
        let mut text = String::from(self.text);
        for _ in 0..MOST_ROUNDS {
            let mut fixes: Vec<Fix> =
                self.check(&text).into_iter().filter(Diagnostic::is_error).flat_map(|it| it.fix).collect();
            // A name may seem misspelt only because an import or a space is missing, so guesses wait for those.
            let is_sure = |fix: &Fix| {
                fix.label.starts_with("Import ")
                    || fix.edits.iter().all(|it| it.text.replace(' ', "") == it.span.text(&text))
            };
            if fixes.iter().any(is_sure) {
                fixes.retain(is_sure);
            }
            let fixed = java_syntax::apply(&text, &fixes.into_iter().flat_map(|fix| fix.edits).collect::<Vec<_>>());
            if core::mem::replace(&mut text, fixed) == text {
                break;
            }
        }
        text
    }

    /// The names that go on from the word before `at`, best first.
    #[inline(never)]
    pub fn completions(&self, at: u32) -> Vec<Note> {
        let (word, mut helps) = self.compiler().completions(&Source::new(self.path, self.text), at);
        let word = Span { end: at, ..word };
        let typed = word.text(self.text);
        helps.retain(|help| help.name.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed)));
        let rank = |help: &Help| {
            (!help.name.starts_with(typed), *help.name != *typed, help.import.is_some(), help.kind == HelpKind::Class)
        };
        base::sort_by(&mut helps, |a, b| rank(a).cmp(&rank(b)));
        helps.into_iter().take(MOST_NOTES).map(|help| note(word, help)).collect()
    }

    #[inline(never)]
    pub fn hover(&self, at: u32) -> Vec<Note> {
        let found = self.compiler().hover(&Source::new(self.path, self.text), at);
        found.map(|(word, help)| note(word, help)).into_iter().collect()
    }

    /// See [`Compiler::uses`].
    pub fn uses(&self) -> Vec<(u32, String)> {
        self.compiler().uses(&Source::new(self.path, self.text))
    }

    fn compiler(&self) -> Compiler {
        Compiler::new(self.library, Box::new(self.project.clone()))
    }

    fn check(&self, text: &str) -> Vec<Diagnostic> {
        let mut compiler = self.compiler();
        compiler.add(Source::new(self.path, text), Origin::Source);
        let mut diagnostics = compiler.check();
        diagnostics.retain(|it| *it.source.path == *self.path);
        diagnostics
    }
}

fn note(word: Span, help: Help) -> Note {
    let label = String::from(&*help.name);
    let mut edits = help.import.as_ref().map_or(Vec::new(), edits);
    edits.push(Edit { from: word.start, to: word.end, insert: label.clone() });
    Note { from: word.start, to: word.end, is_error: false, title: help.signature, detail: help.doc, label, edits }
}

fn edits(fix: &Fix) -> Vec<Edit> {
    fix.edits.iter().map(|it| Edit { from: it.span.start, to: it.span.end, insert: it.text.clone() }).collect()
}
