//! Editing a command: typing, history and completion.

use std::ops::Range;

use messages::{Completions, Request};

use super::{draft::Draft, history::History};

/// Longer text is a script that was pasted, and is not sent for completion at every key.
const MAX_COMPLETED: usize = 10_000;
/// More candidates than this would not be read.
const MAX_CANDIDATES: usize = 50;

pub enum Edit {
    /// The text box has changed, or its cursor has moved.
    Typed {
        text: String,
        selection: Range<usize>,
    },
    /// Inserts at the cursor, and then moves it `back` so many bytes.
    Insert {
        text: &'static str,
        back: usize,
    },
    Paste(String),
    /// Takes back what was repaired in a paste.
    Restore,
    Replace(String),
    /// The candidate before, or else the command before.
    Up,
    Down,
    /// Takes the candidate at this index.
    Accept(usize),
    /// Hides the candidates.
    Dismiss,
}

#[derive(Default)]
pub struct Input {
    pub draft: Draft,
    pub history: History,
    pub completions: Completions,
    /// The candidate that Tab takes.
    pub chosen: usize,
}

impl Input {
    /// Gives what to ask of the engine, if anything.
    pub fn apply(&mut self, edit: Edit) -> Option<Request> {
        let count = self.completions.candidates.len();
        match edit {
            Edit::Typed { text, selection } if text == self.draft.text => {
                if std::mem::replace(&mut self.draft.selection, selection) != self.draft.selection {
                    self.dismiss();
                }
            }
            Edit::Typed { text, .. } if text.is_empty() => self.set(text),
            Edit::Typed { text, selection } => {
                (self.draft.text, self.draft.selection) = (text, selection);
                return self.complete();
            }
            Edit::Insert { text, back } => {
                self.draft.insert(text);
                let cursor = self.draft.selection.end - back;
                self.draft.selection = cursor..cursor;
                return self.complete();
            }
            Edit::Paste(text) => {
                self.dismiss();
                return self.draft.paste(&text).map(Request::Paste);
            }
            Edit::Restore => {
                self.dismiss();
                self.draft.restore();
            }
            Edit::Replace(text) => {
                self.discard();
                self.set(text);
            }
            Edit::Up if self.chosen > 0 => self.chosen -= 1,
            Edit::Down if count > 1 => self.chosen = (self.chosen + 1) % count,
            Edit::Up => self.history.older(&self.draft.text).into_iter().for_each(|command| self.set(command)),
            Edit::Down => self.history.newer().into_iter().for_each(|command| self.set(command)),
            Edit::Accept(index) => {
                let rest = self.rest(index)?.to_owned();
                self.draft.insert(&rest);
                self.dismiss();
            }
            Edit::Dismiss => self.dismiss(),
        }
        None
    }

    /// Whether the Up key is for history or candidates, rather than for moving to the line above.
    pub fn takes_up(&self) -> bool {
        let recalled = self.history.is_browsing() && self.draft.after_cursor().is_empty();
        self.chosen > 0 || recalled || !self.draft.before_cursor().contains('\n')
    }

    pub fn takes_down(&self) -> bool {
        self.completions.candidates.len() > 1 || !self.draft.after_cursor().contains('\n')
    }

    pub fn can_complete(&self) -> bool {
        !self.completions.candidates.is_empty()
    }

    /// What Tab would add, if there is room to show it after the text.
    pub fn ghost(&self) -> Option<&str> {
        self.rest(self.chosen).filter(|_| self.draft.after_cursor().is_empty())
    }

    /// Takes the engine's candidates, unless the student has typed on since they were asked for.
    pub fn offer(&mut self, before_cursor: &str, mut completions: Completions) {
        let finished = completions.candidates == [completions.typed.as_str()];
        if before_cursor == self.draft.before_cursor() && self.draft.selection.is_empty() && !finished {
            completions.candidates.truncate(MAX_CANDIDATES);
            (self.completions, self.chosen) = (completions, 0);
        }
    }

    /// Offers a first command to a student who has not begun.
    pub fn prefill(&mut self, command: &str) {
        if self.draft.text.is_empty() && self.history.is_empty() {
            self.set(command.into());
        }
    }

    pub fn take(&mut self) -> Draft {
        self.dismiss();
        std::mem::take(&mut self.draft)
    }

    /// Empties the input. Up brings the text back.
    pub fn discard(&mut self) {
        let draft = self.take();
        self.history.push(draft.text);
    }

    fn rest(&self, index: usize) -> Option<&str> {
        self.completions.candidates.get(index)?.strip_prefix(&self.completions.typed)
    }

    fn set(&mut self, text: String) {
        self.dismiss();
        self.draft = Draft::new(text);
    }

    fn dismiss(&mut self) {
        (self.completions, self.chosen) = Default::default();
    }

    fn complete(&mut self) -> Option<Request> {
        self.dismiss();
        let before = self.draft.before_cursor();
        let inside_word = self.draft.after_cursor().starts_with(char::is_alphanumeric);
        (!before.trim().is_empty() && !inside_word && before.len() <= MAX_COMPLETED)
            .then(|| Request::Complete(before.into()))
    }
}
