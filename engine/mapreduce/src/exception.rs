//! Why a job or a task failed, in Java's words.

use alloc::{
    format,
    string::{String, ToString},
};

pub type Result<T> = core::result::Result<T, Exception>;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{class}{}{message}", if message.is_empty() || message.starts_with('\n') { "" } else { ": " })]
pub struct Exception {
    pub class: String,
    /// A stack trace may follow on further lines.
    pub message: String,
}

impl Exception {
    pub fn new(class: &str, message: impl Into<String>) -> Self {
        Self { class: class.into(), message: message.into() }
    }

    pub fn io(message: impl Into<String>) -> Self {
        Self::new("java.io.IOException", message)
    }

    pub fn unsupported(what: &str) -> Self {
        Self::new("java.lang.UnsupportedOperationException", format!("{what} is not supported in biglab"))
    }
}

impl From<store::Error> for Exception {
    fn from(error: store::Error) -> Self {
        Self::new(error.java_class(), error.to_string())
    }
}

impl From<hdfs::Error> for Exception {
    fn from(error: hdfs::Error) -> Self {
        Self::new(error.kind.class(), error.message)
    }
}

impl From<process::WriteError> for Exception {
    fn from(error: process::WriteError) -> Self {
        Self::io(error.to_string())
    }
}
