//! What has been typed and not read yet.

use alloc::{collections::VecDeque, string::String};

#[derive(Default)]
pub struct Keyboard {
    /// Each with the pause before it.
    queue: VecDeque<(u64, Typed)>,
    /// How many at the front [`Self::take_latest`] has given already.
    given: usize,
}

pub enum Typed {
    Line(String),
    /// A line for bash, whoever waits at the prompt.
    Bash(String),
    /// Not typed, but asked for in the Job view.
    Search(mapreduce::Search),
    End,
}

impl Keyboard {
    pub fn type_lines(&mut self, text: &str, mut pause: u64) {
        let lines = text.strip_suffix('\n').unwrap_or(text).split('\n');
        self.queue.extend(lines.map(|line| (core::mem::take(&mut pause), Typed::Line(line.into()))));
    }

    pub fn push(&mut self, typed: Typed) {
        self.queue.push_back((0, typed));
    }

    pub fn next(&mut self) -> Option<(u64, Typed)> {
        self.given = self.given.saturating_sub(1);
        self.queue.pop_front()
    }

    /// What has been queued since the last call, and still waits.
    pub fn take_latest(&mut self) -> impl Iterator<Item = &(u64, Typed)> {
        self.queue.range(core::mem::replace(&mut self.given, self.queue.len())..)
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}
