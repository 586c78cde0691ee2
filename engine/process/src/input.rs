//! Where a program's standard input comes from.

use crate::{Console, pipe};
use alloc::{collections::VecDeque, rc::Rc, vec::Vec};
use base::limits::TEXT_BYTES;
use core::cell::RefCell;
use fs::{Blob, Slice};
use protocol::Prompt;

/// One read returns no more than this, so that a program which reports its work after each read pauses often enough.
const READ_BYTES: usize = 64 << 10;

/// A handle: clones share one position, as inherited file descriptors do.
#[derive(Clone)]
pub struct Input(Rc<Reader>);

struct Reader {
    /// Bytes that have arrived and are not read yet. A file is all here from the start.
    buffered: RefCell<VecDeque<Slice>>,
    source: Source,
}

enum Source {
    Nothing,
    Pipe(pipe::End),
    Keyboard(Console),
}

impl Input {
    /// Like `/dev/null`.
    pub fn empty() -> Self {
        Self::new(Source::Nothing, &[])
    }

    /// A file, or a here-document.
    pub fn from_blob(blob: &Blob) -> Self {
        Self::new(Source::Nothing, blob.slices())
    }

    pub fn keyboard(console: &Console) -> Self {
        Self::new(Source::Keyboard(console.clone()), &[])
    }

    pub(crate) fn from_pipe(end: pipe::End) -> Self {
        Self::new(Source::Pipe(end), &[])
    }

    fn new(source: Source, buffered: &[Slice]) -> Self {
        Self(Rc::new(Reader { buffered: RefCell::new(buffered.iter().cloned().collect()), source }))
    }

    /// Whether a person types this input at a terminal.
    pub fn is_terminal(&self) -> bool {
        matches!(&self.0.source, Source::Keyboard(console) if console.columns().is_some())
    }

    /// The next bytes, or `None` at the end.
    pub async fn read(&self) -> Option<Slice> {
        if !self.fill(&Prompt::default()).await {
            return None;
        }
        self.consume(|slice| {
            let count = slice.len().min(READ_BYTES);
            (count, slice.slice(0..count))
        })
    }

    pub async fn read_byte(&self) -> Option<u8> {
        self.fill(&Prompt::default()).await;
        self.consume(|slice| (1, slice[0]))
    }

    /// Appends the next line, with its line break if it has one. False at the end.
    ///
    /// An endless line is cut off once it is past [`TEXT_BYTES`], which the caller must refuse.
    pub async fn read_line(&self, line: &mut Vec<u8>) -> bool {
        self.read_line_at(&Prompt::default(), line).await
    }

    pub(crate) async fn read_line_at(&self, prompt: &Prompt, line: &mut Vec<u8>) -> bool {
        let start = line.len();
        while self.fill(prompt).await {
            self.consume(|slice| {
                let count = memchr::memchr(b'\n', slice).map_or(slice.len(), |at| at + 1);
                line.extend_from_slice(&slice[..count]);
                (count, ())
            });
            if line.ends_with(b"\n") || line.len() > TEXT_BYTES {
                break;
            }
        }
        line.len() > start
    }

    /// Waits until bytes are buffered. False at the end.
    async fn fill(&self, prompt: &Prompt) -> bool {
        if !self.0.buffered.borrow().is_empty() {
            return true;
        }
        let arrived = match &self.0.source {
            Source::Nothing => None,
            Source::Pipe(end) => end.read().await,
            Source::Keyboard(console) => console.read_line(prompt).await.map(|line| (line + "\n").into_bytes().into()),
        };
        arrived.map(|slice| self.0.buffered.borrow_mut().push_back(slice)).is_some()
    }

    /// Shows `take` the first buffered slice, and drops as many bytes as it says.
    fn consume<T>(&self, take: impl FnOnce(&Slice) -> (usize, T)) -> Option<T> {
        let mut buffered = self.0.buffered.borrow_mut();
        let first = buffered.front_mut()?;
        let (count, taken) = take(first);
        first.advance(count);
        if first.is_empty() {
            buffered.pop_front();
        }
        Some(taken)
    }
}
