//! The screen and the keyboard.
//!
//! The screen is a bounded pipe to the host: a program that prints without end waits until the host has taken what is
//! there. The keyboard holds one line, which the host supplies only after it has seen the prompt. So the host gets
//! control between any two commands, even of a paste.

use alloc::{rc::Rc, string::String, vec::Vec};
use core::{cell::RefCell, future::poll_fn, mem, task::Poll};
use futures_lite::future::yield_now;
use protocol::{Entry, Prompt, Stream, Style};

const CAPACITY: usize = 64 << 10;
/// What a hint or an echo counts for.
const ENTRY_BYTES: usize = 64;

/// A handle: clones are the same console.
#[derive(Clone, Default)]
pub struct Console(Rc<RefCell<Inner>>);

#[derive(Default)]
struct Inner {
    entries: Vec<Entry>,
    bytes: usize,
    columns: Option<u16>,
    prompt: Option<Prompt>,
    /// A line, or the end of input.
    typed: Option<Option<String>>,
}

impl Console {
    /// The width, or `None` if the console stands for pipes and files, as under `biglab run`.
    pub fn columns(&self) -> Option<u16> {
        self.0.borrow().columns
    }

    pub fn set_columns(&self, columns: Option<u16>) {
        self.0.borrow_mut().columns = columns;
    }

    /// What a program waited at when it last ran.
    pub fn prompt(&self) -> Option<Prompt> {
        self.0.borrow().prompt.clone()
    }

    /// Answers the prompt with one line, or with the end of input.
    pub fn answer(&self, line: Option<String>) {
        let Some(prompt) = self.0.borrow_mut().prompt.take() else { return };
        if let Some(line) = line.clone() {
            self.push(Entry::Echo { prompt: prompt.text, line });
        }
        self.0.borrow_mut().typed = Some(line);
    }

    /// Shows an entry at once.
    pub fn push(&self, entry: Entry) {
        let mut inner = self.0.borrow_mut();
        inner.bytes += ENTRY_BYTES;
        inner.entries.push(entry);
    }

    /// Takes what has been shown, which makes room for more.
    pub fn take(&self) -> Vec<Entry> {
        let mut inner = self.0.borrow_mut();
        inner.bytes = 0;
        mem::take(&mut inner.entries)
    }

    pub fn is_full(&self) -> bool {
        self.0.borrow().bytes >= CAPACITY
    }

    pub(crate) async fn write(&self, stream: Stream, style: Style, bytes: &[u8]) {
        for part in bytes.chunks(CAPACITY) {
            // The host sees the first text at once. While it lets text pile up, the program need not pause.
            if self.add_text(stream, style, part) {
                yield_now().await;
            }
            while self.is_full() {
                yield_now().await;
            }
        }
    }

    /// Tells whether this is the first since the host last looked.
    fn add_text(&self, stream: Stream, style: Style, text: &[u8]) -> bool {
        let mut inner = self.0.borrow_mut();
        match inner.entries.last_mut() {
            Some(Entry::Text { stream: last_stream, style: last_style, bytes })
                if (*last_stream, *last_style) == (stream, style) =>
            {
                bytes.extend_from_slice(text)
            }
            _ => inner.entries.push(Entry::Text { stream, style, bytes: text.to_vec() }),
        }
        inner.bytes += text.len();
        inner.bytes == text.len()
    }

    pub(crate) async fn read_line(&self, prompt: &Prompt) -> Option<String> {
        poll_fn(|_| {
            let mut inner = self.0.borrow_mut();
            inner.typed.take().map(Poll::Ready).unwrap_or_else(|| {
                inner.prompt = Some(prompt.clone());
                Poll::Pending
            })
        })
        .await
    }

    /// A program that still waits will ask again when it is polled.
    pub(crate) fn forget_prompt(&self) {
        self.0.borrow_mut().prompt = None;
    }

    pub(crate) fn forget_typed(&self) {
        self.0.borrow_mut().typed = None;
    }
}
