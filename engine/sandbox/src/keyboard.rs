//! What has been typed and not read yet.

use alloc::{collections::VecDeque, string::String};

#[derive(Default)]
pub struct Keyboard {
    /// Each is the pause before it, and a line or the end of input.
    queue: VecDeque<(u64, Option<String>)>,
}

impl Keyboard {
    pub fn type_lines(&mut self, text: &str, mut pause: u64) {
        let lines = text.strip_suffix('\n').unwrap_or(text).split('\n');
        self.queue.extend(lines.map(|line| (core::mem::take(&mut pause), Some(line.into()))));
    }

    pub fn end_input(&mut self) {
        self.queue.push_back((0, None));
    }

    pub fn next(&mut self) -> Option<(u64, Option<String>)> {
        self.queue.pop_front()
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn clear(&mut self) {
        self.queue.clear();
    }
}
