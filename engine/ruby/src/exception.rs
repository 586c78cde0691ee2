//! Ruby's errors, and the family tree that `rescue` consults.

use alloc::{format, rc::Rc, string::String};

pub type Result<T> = core::result::Result<T, Exception>;

/// Each built-in error class below `Exception`, with its parent.
const FAMILY: &[(&str, &str)] = &[
    ("ArgumentError", "StandardError"),
    ("FloatDomainError", "RangeError"),
    ("FrozenError", "RuntimeError"),
    ("IOError", "StandardError"),
    ("IndexError", "StandardError"),
    ("Interrupt", "Exception"),
    ("KeyError", "IndexError"),
    ("LoadError", "ScriptError"),
    ("LocalJumpError", "StandardError"),
    ("NameError", "StandardError"),
    ("NoMemoryError", "Exception"),
    ("NoMethodError", "NameError"),
    ("NotImplementedError", "ScriptError"),
    ("RangeError", "StandardError"),
    ("RegexpError", "StandardError"),
    ("RuntimeError", "StandardError"),
    ("ScriptError", "Exception"),
    ("StandardError", "Exception"),
    ("StopIteration", "IndexError"),
    ("SyntaxError", "ScriptError"),
    ("SystemExit", "Exception"),
    ("SystemStackError", "Exception"),
    ("TypeError", "StandardError"),
    ("ZeroDivisionError", "StandardError"),
];

/// A raised error. It is one pointer wide, since every result carries room for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Exception(Rc<Details>);

#[derive(Clone, Debug, PartialEq)]
struct Details {
    class: String,
    message: String,
    subject: Subject,
}

#[derive(Clone, Debug, PartialEq)]
enum Subject {
    None,
    Name(String),
    Unsupported(String),
    Status(i32),
}

impl Exception {
    /// An error of any class. One that Ruby does not know, such as a Java class, counts as a `StandardError`.
    pub fn new(class: &str, message: impl Into<String>) -> Self {
        Self::about(Subject::None, class, message.into())
    }

    fn about(subject: Subject, class: &str, message: String) -> Self {
        Self(Rc::new(Details { class: class.into(), message, subject }))
    }

    pub fn argument(message: impl Into<String>) -> Self {
        Self::new("ArgumentError", message)
    }

    pub fn type_error(message: impl Into<String>) -> Self {
        Self::new("TypeError", message)
    }

    /// Something that works in the real shell and not here. A plain `rescue` does not hide it.
    pub fn unsupported(what: impl Into<String>) -> Self {
        let what = what.into();
        let message = format!("{what} is not supported in biglab");
        Self::about(Subject::Unsupported(what), "NotImplementedError", message)
    }

    /// A `NameError` or `NoMethodError` that remembers which name was unknown.
    pub fn unknown_name(class: &str, name: &str, message: String) -> Self {
        Self::about(Subject::Name(name.into()), class, message)
    }

    /// The `SystemExit` that `exit` raises.
    pub fn exit(status: i32) -> Self {
        Self::about(Subject::Status(status), "SystemExit", "exit".into())
    }

    /// Fails as Ruby does unless `given` is from `min` to `max`. No `max` means any number.
    pub fn check_arity(given: usize, min: usize, max: Option<usize>) -> Result<()> {
        let expected = match max {
            _ if given >= min && max.is_none_or(|max| given <= max) => return Ok(()),
            None => format!("{min}+"),
            Some(max) if max == min => format!("{min}"),
            Some(max) => format!("{min}..{max}"),
        };
        Err(Self::argument(format!("wrong number of arguments (given {given}, expected {expected})")))
    }

    pub fn class(&self) -> &str {
        &self.0.class
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The variable, constant or method that was not found.
    pub fn name(&self) -> Option<&str> {
        if let Subject::Name(name) = &self.0.subject { Some(name) } else { None }
    }

    /// What biglab lacks, if that is the trouble.
    pub fn unsupported_feature(&self) -> Option<&str> {
        if let Subject::Unsupported(what) = &self.0.subject { Some(what) } else { None }
    }

    /// The status, if this is the script's request to exit.
    pub fn exit_status(&self) -> Option<i32> {
        if let Subject::Status(status) = self.0.subject { Some(status) } else { None }
    }

    /// Whether `rescue ancestor` catches this. A plain `rescue` means `StandardError`.
    pub fn is_a(&self, ancestor: &str) -> bool {
        let mut class = self.class();
        while class != ancestor && class != "Exception" {
            class = FAMILY.iter().find(|(child, _)| *child == class).map_or("StandardError", |(_, parent)| parent);
        }
        class == ancestor
    }
}

/// The built-in error class of this name.
pub(crate) fn error_class(name: &str) -> Option<&'static str> {
    FAMILY.iter().map(|(class, _)| *class).chain(["Exception"]).find(|class| *class == name)
}
