//! Bash's grammar, as a tree.
//!
//! A shell cannot be cut into tokens first and parsed later: `done` is a keyword only where a command may start, and a
//! word may hold whole commands, as in `"$(wc -l < "$f")"`. So the parser works on characters, one statement at a time.
//! It expands nothing. A [`Word`] keeps its quoting, because that decides later what is split and what is a pattern.

mod command;
mod compound;
mod parameter;
mod parser;
mod word;

use alloc::{boxed::Box, rc::Rc, string::String, vec::Vec};
use core::cell::OnceCell;

pub use parser::{Aliases, Awaited, Error, ErrorKind, Parser};

/// Commands that run one after another.
pub type List = Vec<Chain>;

/// Pipelines joined by `&&` and `||`. The first has [`When::Always`].
pub type Chain = Vec<(When, Pipeline)>;

#[derive(Clone, Copy, PartialEq)]
pub enum When {
    Always,
    Succeeded,
    Failed,
}

pub struct Pipeline {
    pub negated: bool,
    pub timed: bool,
    pub stages: Vec<Command>,
}

pub struct Command {
    pub kind: Kind,
    pub redirects: Vec<Redirect>,
    pub line: u32,
}

pub enum Kind {
    Simple {
        assignments: Vec<Assignment>,
        arguments: Vec<Argument>,
    },
    Group(List),
    Subshell(List),
    /// What stands before a `&`, and its text.
    Background(Rc<List>, String),
    If {
        branches: Vec<(List, List)>,
        otherwise: List,
    },
    While {
        until: bool,
        condition: List,
        body: List,
    },
    For {
        name: String,
        words: Option<Vec<Word>>,
        body: List,
    },
    ArithmeticFor {
        start: Word,
        condition: Word,
        step: Word,
        body: List,
    },
    Case {
        subject: Word,
        arms: Vec<Arm>,
    },
    Arithmetic(Word),
    Conditional(Condition),
    Function(Rc<Function>),
}

pub enum Argument {
    /// `<(…)`
    OutputOf(List),
    Word(Word),
    /// After `export`, `local` and their kin, whose values are not split.
    Assignment(Assignment),
}

pub struct Assignment {
    pub name: String,
    pub index: Option<Word>,
    pub append: bool,
    pub value: Assigned,
}

pub enum Assigned {
    Scalar(Word),
    /// Each element may name its index.
    Array(Vec<(Option<Word>, Word)>),
}

pub struct Function {
    pub name: String,
    pub body: Command,
    written: String,
    /// The lines of here-documents that began in the definition, but follow the line on which it ends.
    documents: Vec<Rc<OnceCell<String>>>,
}

impl Function {
    /// The definition as it was written, which is the form that is saved and exported.
    pub fn source(&self) -> String {
        self.documents
            .iter()
            .filter_map(|lines| lines.get())
            .fold(self.written.clone() + "\n", |text, lines| text + lines)
    }
}

pub struct Arm {
    pub patterns: Vec<Word>,
    pub body: List,
    pub then: AfterArm,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AfterArm {
    /// `;;`
    Leave,
    /// `;&`
    RunNext,
    /// `;;&`
    TestNext,
}

/// What stands between `[[` and `]]`.
pub enum Condition {
    Unary(String, Word),
    Binary(Word, String, Word),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

pub struct Redirect {
    pub descriptor: u32,
    pub target: Target,
}

pub enum Target {
    File {
        mode: Mode,
        path: Word,
        /// For messages about a path that expands badly.
        source: String,
    },
    /// `>&2`, `<&3` or `>&-`.
    Duplicate(Word),
    /// The body follows the line, so it is filled in after the command has been parsed.
    HereDocument(Rc<OnceCell<Word>>),
    HereString(Word),
    /// `< <(…)`
    OutputOf(List),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Read,
    Write,
    Append,
}

pub type Word = Vec<Part>;

#[derive(Clone)]
pub enum Part {
    /// Unquoted text, in which `*`, `{` and `~` are special.
    Bare(String),
    Quoted(String),
    DoubleQuoted(Word),
    Parameter(Rc<Parameter>),
    Command(Rc<List>),
    Arithmetic(Word),
    /// A `${…}` that makes no sense. That is an error only once it is expanded.
    BadSubstitution(String),
}

impl Part {
    /// `$name`
    pub fn variable(name: String) -> Self {
        Self::Parameter(Rc::new(Parameter {
            name,
            index: None,
            indirect: false,
            braced: false,
            operation: Operation::Value,
        }))
    }
}

pub struct Parameter {
    pub name: String,
    pub index: Option<Index>,
    /// `${!name}`: the variable that this one names, or an array's keys.
    pub indirect: bool,
    /// Without braces, letters that a brace expansion puts after the name become part of it.
    pub braced: bool,
    pub operation: Operation,
}

pub enum Index {
    /// `[@]`
    Each,
    /// `[*]`
    Joined,
    One(Word),
}

pub enum Operation {
    Value,
    Length,
    /// `-`, `=`, `?` or `+`. With a colon, an empty value counts as unset.
    IfUnset {
        sign: char,
        colon: bool,
        word: Word,
    },
    Trim {
        suffix: bool,
        longest: bool,
        pattern: Word,
    },
    Replace {
        place: Place,
        pattern: Word,
        with: Word,
    },
    Slice {
        offset: Word,
        length: Option<Word>,
    },
    Case {
        upper: bool,
        all: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    First,
    All,
    Start,
    End,
}

pub const KEYWORDS: [&str; 22] = [
    "!", "[[", "]]", "{", "}", "case", "coproc", "do", "done", "elif", "else", "esac", "fi", "for", "function", "if",
    "in", "select", "then", "time", "until", "while",
];

/// The length of the variable name that `text` starts with, or 0.
pub fn name_length(text: &str) -> usize {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return 0;
    }
    text.bytes().take_while(|b| b.is_ascii_alphanumeric() || *b == b'_').count()
}

pub fn is_name(text: &str) -> bool {
    !text.is_empty() && name_length(text) == text.len()
}

pub fn is_unary_test(operator: &str) -> bool {
    matches!(operator.as_bytes(), [b'-', letter] if b"abcdefghknoprstuvwxzGLNOS".contains(letter))
}

pub fn is_binary_test(operator: &str) -> bool {
    ["=", "==", "!=", "<", ">", "-eq", "-ne", "-lt", "-le", "-gt", "-ge", "-nt", "-ot", "-ef"].contains(&operator)
}
