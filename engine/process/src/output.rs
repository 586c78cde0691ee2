//! Where a program's standard output or standard error goes.

use crate::{Console, pipe};
use alloc::{rc::Rc, string::String};
use fs::Volume;
use protocol::{Stream, Style};

/// A program passes this up with `?`, which ends it as a signal would.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum WriteError {
    #[error("Broken pipe")]
    BrokenPipe,
    #[error(transparent)]
    File(#[from] fs::Error),
}

/// A handle: clones write to the same place.
#[derive(Clone)]
pub struct Output(Rc<Sink>);

enum Sink {
    Nowhere,
    Console(Console, Stream),
    Pipe(pipe::End),
    File(Volume, String),
}

impl Output {
    /// Like `/dev/null`.
    pub fn null() -> Self {
        Self(Rc::new(Sink::Nowhere))
    }

    pub fn console(console: &Console, stream: Stream) -> Self {
        Self(Rc::new(Sink::Console(console.clone(), stream)))
    }

    /// Empties or creates a file, as `>` does.
    pub fn create(volume: &Volume, path: &str) -> Result<Self, fs::Error> {
        volume.write(path, fs::Blob::default())?;
        Self::append(volume, path)
    }

    /// Adds to a file or creates it, as `>>` does.
    pub fn append(volume: &Volume, path: &str) -> Result<Self, fs::Error> {
        if volume.read(path).is_err() {
            volume.write(path, fs::Blob::default())?;
        }
        Ok(Self(Rc::new(Sink::File(volume.clone(), path.into()))))
    }

    pub(crate) fn from_pipe(end: pipe::End) -> Self {
        Self(Rc::new(Sink::Pipe(end)))
    }

    /// The width, if this is a terminal.
    pub fn columns(&self) -> Option<u16> {
        match &*self.0 {
            Sink::Console(console, _) => console.columns(),
            _ => None,
        }
    }

    pub async fn write(&self, bytes: &[u8]) -> Result<(), WriteError> {
        self.write_as(Style::Plain, bytes).await
    }

    /// Only the console shows the style. Pipes and files get the bare bytes.
    pub async fn write_as(&self, style: Style, bytes: &[u8]) -> Result<(), WriteError> {
        match &*self.0 {
            Sink::Nowhere => {}
            Sink::Console(console, stream) => console.write(*stream, style, bytes).await,
            Sink::Pipe(end) => end.write(bytes).await?,
            Sink::File(volume, path) => volume.append(path, bytes)?,
        }
        Ok(())
    }
}
