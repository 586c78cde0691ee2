//! A bounded buffer between two programs.

use crate::{Input, Output, WriteError};
use alloc::{rc::Rc, vec::Vec};
use core::{
    cell::RefCell,
    future::poll_fn,
    mem,
    task::{Poll, Waker},
};
use fs::Slice;

const CAPACITY: usize = 64 << 10;

/// The reader sees the end once every clone of the output is dropped, and the writer fails once the input is.
pub fn pipe() -> (Output, Input) {
    let pipe = Rc::new(RefCell::new(Pipe::default()));
    (Output::from_pipe(End(pipe.clone())), Input::from_pipe(End(pipe)))
}

#[derive(Default)]
struct Pipe {
    buffer: Vec<u8>,
    is_closed: bool,
    waiting: Option<Waker>,
}

impl Pipe {
    fn wake(&mut self) {
        if let Some(waker) = self.waiting.take() {
            waker.wake();
        }
    }
}

pub(crate) struct End(Rc<RefCell<Pipe>>);

impl End {
    pub async fn write(&self, bytes: &[u8]) -> Result<(), WriteError> {
        poll_fn(|context| {
            let mut pipe = self.0.borrow_mut();
            if pipe.is_closed {
                Poll::Ready(Err(WriteError::BrokenPipe))
            } else if pipe.buffer.len() >= CAPACITY {
                pipe.waiting = Some(context.waker().clone());
                Poll::Pending
            } else {
                pipe.buffer.extend_from_slice(bytes);
                pipe.wake();
                Poll::Ready(Ok(()))
            }
        })
        .await
    }

    pub async fn read(&self) -> Option<Slice> {
        poll_fn(|context| {
            let mut pipe = self.0.borrow_mut();
            if !pipe.buffer.is_empty() {
                pipe.wake();
                Poll::Ready(Some(mem::take(&mut pipe.buffer).into()))
            } else if pipe.is_closed {
                Poll::Ready(None)
            } else {
                pipe.waiting = Some(context.waker().clone());
                Poll::Pending
            }
        })
        .await
    }
}

impl Drop for End {
    fn drop(&mut self) {
        let mut pipe = self.0.borrow_mut();
        pipe.is_closed = true;
        pipe.wake();
    }
}
