//! What the compiler has to say about a program, and how javac prints it.

use crate::ast::Span;
use alloc::{format, rc::Rc, string::String, vec::Vec};

/// A source file, under the name by which the user gave it.
#[derive(Debug)]
pub struct Source {
    pub path: Rc<str>,
    pub text: Rc<str>,
    /// The offset at which each line starts.
    lines: Vec<u32>,
}

impl Source {
    pub fn new(path: &str, text: &str) -> Rc<Self> {
        let mut lines = alloc::vec![0];
        lines.extend(text.match_indices('\n').map(|(at, _)| at as u32 + 1));
        Rc::new(Self { path: path.into(), text: text.into(), lines })
    }

    /// The last part of the path, as in a stack trace.
    pub fn file_name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or("")
    }

    /// The number, from 1, of the line that holds an offset.
    pub fn line(&self, pos: u32) -> u32 {
        self.lines.partition_point(|&start| start <= pos) as u32
    }

    /// The column, from 1, of an offset. Tab stops are eight apart.
    pub fn column(&self, pos: u32) -> usize {
        let before = Span { start: self.line_start(pos), end: pos }.text(&self.text);
        1 + before.chars().fold(0, |column, c| if c == '\t' { column / 8 * 8 + 8 } else { column + c.len_utf16() })
    }

    fn line_start(&self, pos: u32) -> u32 {
        self.lines[self.line(pos) as usize - 1]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// javac rejects this too.
    Error,
    /// Real Java that biglab lacks. The message names it.
    Unsupported,
    Warning,
    /// A warning that `-Xlint:deprecation` shows. Otherwise a note stands for it.
    Deprecation,
    /// The same, for `-Xlint:unchecked`.
    Unchecked,
    /// A likely mistake that javac accepts: a hint, never part of the output.
    Hint,
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub source: Rc<Source>,
    pub severity: Severity,
    /// Where the caret goes.
    pub pos: u32,
    /// What an editor underlines. If it is empty, the token at `pos`.
    pub span: Span,
    /// The first line, after `error: `.
    pub message: String,
    /// The lines under the caret, each with its own indent.
    pub details: Vec<String>,
    /// Our own explanation, where javac's is of little help.
    pub hint: Option<String>,
    pub fix: Option<Fix>,
}

/// A change to the diagnostic's file that the user can accept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub label: String,
    pub edits: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Fix {
    pub fn replace(label: String, span: Span, text: &str) -> Self {
        Self { label, edits: alloc::vec![Edit { span, text: text.into() }] }
    }

    pub fn insert(label: String, pos: u32, text: &str) -> Self {
        Self::replace(label, Span { start: pos, end: pos }, text)
    }
}

impl Diagnostic {
    pub fn new(source: &Rc<Source>, severity: Severity, pos: u32, message: String) -> Self {
        let span = Span { start: pos, end: pos };
        Self { source: source.clone(), severity, pos, span, message, details: Vec::new(), hint: None, fix: None }
    }

    pub fn error(source: &Rc<Source>, pos: u32, message: String) -> Self {
        Self::new(source, Severity::Error, pos, message)
    }

    /// Says that `what` "is not supported in biglab".
    pub fn unsupported(source: &Rc<Source>, pos: u32, what: &str) -> Self {
        Self::new(source, Severity::Unsupported, pos, format!("{what} is not supported in biglab"))
    }

    /// Whether it stops the compilation.
    pub fn is_error(&self) -> bool {
        matches!(self.severity, Severity::Error | Severity::Unsupported)
    }

    /// The message, the source line, the caret and the details, as javac prints them.
    pub fn render(&self) -> String {
        let Self { source, message, pos, .. } = self;
        let kind = match self.severity {
            Severity::Error | Severity::Unsupported => "error:",
            Severity::Warning | Severity::Hint => "warning:",
            Severity::Deprecation => "warning: [deprecation]",
            Severity::Unchecked => "warning: [unchecked]",
        };
        let mut out = format!("{}:{}: {kind} {message}\n", source.path, source.line(*pos));
        let start = source.line_start(*pos);
        let line = source.text[start as usize..].split(['\r', '\n']).next().unwrap_or("");
        if !line.is_empty() {
            let before = Span { start, end: *pos }.text(&source.text).encode_utf16().count();
            out += &format!("{line}\n{}^\n", " ".repeat(before));
        }
        for detail in &self.details {
            out += detail;
            out.push('\n');
        }
        out
    }
}

/// The text after some edits. Of two that overlap or are the same, the first in the text counts.
pub fn apply(text: &str, edits: &[Edit]) -> String {
    let mut edits: Vec<&Edit> = edits.iter().collect();
    base::sort_by(&mut edits, |a, b| a.span.start.cmp(&b.span.start));
    let (mut out, mut done) = (String::new(), 0);
    for (index, edit) in edits.iter().enumerate() {
        if edit.span.start >= done && !edits[..index].contains(edit) {
            out += Span { start: done, end: edit.span.start }.text(text);
            out += &edit.text;
            done = edit.span.end;
        }
    }
    out + text.get(done as usize..).unwrap_or("")
}
