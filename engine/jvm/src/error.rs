//! The ways in which a native or a call can end without a result.

use crate::{IntoJava, Java, Root, Value};
use alloc::{boxed::Box, format, rc::Rc, string::String};
use core::{cell::Cell, fmt, pin::Pin};

pub type Result<T> = core::result::Result<T, Error>;
pub(crate) type Parked = Box<dyn FnOnce(Java) -> Pin<Box<dyn Future<Output = Result<Value>>>>>;

/// One word wide, so that a native's result stays small.
#[derive(Clone)]
pub struct Error(pub(crate) Rc<Abrupt>);

pub(crate) enum Abrupt {
    /// An exception that is not an object yet.
    New {
        class: String,
        message: Option<String>,
        cause: Option<Error>,
    },
    Thrown(Root),
    Exit(u8),
    Park(Cell<Option<Parked>>),
}

impl Error {
    /// Ends the program, as `System.exit` does: no `catch` or `finally` runs.
    pub fn exit(code: u8) -> Self {
        Self(Rc::new(Abrupt::Exit(code)))
    }

    pub fn exit_code(&self) -> Option<u8> {
        if let Abrupt::Exit(code) = *self.0 { Some(code) } else { None }
    }

    /// Gives a cause to an exception from [`throw`].
    pub fn caused_by(mut self, other: Error) -> Self {
        match Rc::get_mut(&mut self.0) {
            _ if other.exit_code().is_some() => return other,
            Some(Abrupt::New { cause, .. }) => *cause = Some(other),
            _ => {}
        }
        self
    }
}

/// Tells what it can without a VM. [`Java::describe`] tells more.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &*self.0 {
            Abrupt::New { class, message: Some(message), .. } => write!(out, "{class}: {message}"),
            Abrupt::New { class, .. } => out.write_str(class),
            Abrupt::Exit(code) => write!(out, "System.exit({code})"),
            _ => out.write_str("java.lang.Throwable"),
        }
    }
}

impl From<process::WriteError> for Error {
    fn from(error: process::WriteError) -> Self {
        match error {
            process::WriteError::BrokenPipe => Self::exit(141),
            error => throw("java.io.IOException", format!("{error}")),
        }
    }
}

#[cold]
#[inline(never)]
fn new(class: &str, message: Option<String>) -> Error {
    Error(Rc::new(Abrupt::New { class: class.into(), message, cause: None }))
}

/// An exception of the class with this binary name. No constructor runs.
pub fn throw(class: &str, message: impl Into<String>) -> Error {
    new(class, Some(message.into()))
}

/// An exception without a message.
pub fn throw_bare(class: &str) -> Error {
    new(class, None)
}

#[cold]
#[inline(never)]
pub fn null_pointer() -> Error {
    throw_bare("java.lang.NullPointerException")
}

#[cold]
pub fn not_supported(thing: impl Into<String>) -> Error {
    throw("biglab.NotSupported", thing)
}

#[cold]
pub(crate) fn out_of_memory() -> Error {
    throw("java.lang.OutOfMemoryError", "Java heap space")
}

#[cold]
pub(crate) fn stack_overflow() -> Error {
    throw_bare("java.lang.StackOverflowError")
}

/// Makes the calling thread wait for a future, whose result becomes the native's. This is always `Err`, to be returned.
pub fn park<T: IntoJava, F: Future<Output = Result<T>> + 'static>(
    start: impl FnOnce(Java) -> F + 'static,
) -> Result<()> {
    Err(parked(Box::new(|java| Box::pin(async move { Ok(start(java.clone()).await?.into_java(&mut java.vm())) }))))
}

#[inline(never)]
fn parked(start: Parked) -> Error {
    Error(Rc::new(Abrupt::Park(Cell::new(Some(start)))))
}
