//! The files that are open in the editor.
//!
//! Typing never waits for the engine, so the page may be ahead of it. Text that the engine sends is taken only if
//! nothing has been typed that it does not know of.

use messages::{
    editor::{Document, Language, Text},
    files::Place,
};

const MARK: &str = "\u{feff}";

#[derive(Default)]
pub struct Editor {
    pub files: Vec<OpenFile>,
    pub current: usize,
    /// The editor is on show: above the console for a program, and otherwise in its place.
    pub is_shown: bool,
    /// The student is being asked what to do with unsaved text.
    pub is_closing: bool,
    /// Counts the times that the text area must take another text.
    pub loads: u32,
    /// Counts the times that it must take the focus.
    pub calls: u32,
    /// A line that a view points at, and its label.
    pub mark: Option<(Place, u32, String)>,
}

#[derive(Default)]
pub struct OpenFile {
    pub document: Document,
    /// As the text area has it.
    pub text: String,
    pub form: Form,
    revision: u32,
    /// It has been typed in since the last draft was sent.
    pub(super) is_unsent: bool,
    /// The count of inputs at which the engine has the last draft.
    pub(super) known_at: u32,
}

/// What a file's bytes have that the text area does not show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Form {
    pub has_mark: bool,
    /// Every line ends as on Windows.
    pub has_returns: bool,
    /// As in nano and vi, the last line gets its end, unless the file came without one.
    ends_last_line: bool,
}

impl Form {
    fn take_off(bytes: &str) -> (Self, String) {
        let text = bytes.strip_prefix(MARK).unwrap_or(bytes);
        let has_returns = text.contains('\n') && text.matches('\n').count() == text.matches("\r\n").count();
        let ends_last_line = text.is_empty() || text.ends_with('\n');
        let form = Self { has_mark: bytes.starts_with(MARK), has_returns, ends_last_line };
        (form, if has_returns { text.replace("\r\n", "\n") } else { text.into() })
    }

    fn put_on(self, text: &str) -> String {
        let end = if self.ends_last_line && !text.is_empty() && !text.ends_with('\n') { "\n" } else { "" };
        let bytes = [if self.has_mark { MARK } else { "" }, text, end].concat();
        if self.has_returns { bytes.replace('\n', "\r\n") } else { bytes }
    }
}

impl OpenFile {
    pub fn is_program(&self) -> bool {
        Language::of(&self.document.place.path).is_some()
    }

    /// `inputs` is how many the engine has taken.
    pub fn is_changed(&self, inputs: u32) -> bool {
        self.document.has_draft || self.is_ahead(inputs)
    }

    fn is_ahead(&self, inputs: u32) -> bool {
        self.is_unsent || inputs < self.known_at
    }

    /// What the engine has not been sent yet.
    pub(super) fn take_draft(&mut self) -> Option<(Place, Text)> {
        std::mem::take(&mut self.is_unsent).then(|| {
            (self.document.place.clone(), Text { text: self.form.put_on(&self.text), revision: self.revision })
        })
    }
}

impl Editor {
    pub fn file(&self) -> Option<&OpenFile> {
        self.files.get(self.current)
    }

    pub fn shows_program(&self) -> bool {
        self.is_shown && self.file().is_some_and(OpenFile::is_program)
    }

    /// Makes sure that the console can be seen.
    pub(super) fn make_room(&mut self) {
        self.is_shown = self.shows_program();
    }

    /// The first file that a program waits for.
    pub fn awaited(&self) -> Option<usize> {
        self.files.iter().position(|file| file.document.waiter.is_some())
    }

    pub(super) fn select(&mut self, index: usize) {
        self.loads += u32::from(std::mem::replace(&mut self.current, index) != index);
        (self.is_shown, self.is_closing) = (true, false);
        self.calls += 1;
    }

    pub(super) fn typed(&mut self, text: String) {
        if let Some(file) = self.files.get_mut(self.current) {
            (file.text, file.is_unsent) = (text, true);
            self.mark = None;
        }
    }

    /// Takes the engine's list, which it made after `inputs` inputs.
    pub(super) fn update(&mut self, documents: Vec<Document>, inputs: u32) {
        let (shown, was_awaited) = (self.file().map(|file| file.document.place.clone()), self.awaited().is_some());
        let had_files = !self.files.is_empty();
        let mut before = std::mem::take(&mut self.files);
        for mut document in documents {
            let known = before.iter().position(|file| file.document.place == document.place);
            let mut file = known.map(|index| before.swap_remove(index)).unwrap_or_default();
            if let Some(Text { text, revision }) = document.text.take().filter(|_| !file.is_ahead(inputs)) {
                ((file.form, file.text), file.revision) = (Form::take_off(&text), revision);
                self.loads += 1;
            }
            self.files.push(OpenFile { document, ..file });
        }
        let was_closed = !before.is_empty();
        match self.files.iter().position(|file| Some(&file.document.place) == shown.as_ref()) {
            Some(index) => self.current = index,
            None => {
                (self.current, self.is_closing) = (self.awaited().unwrap_or(0), false);
                self.loads += 1;
                self.calls += 1;
            }
        }
        if let Some(index) = self.files.iter().position(|file| file.document.is_asked_for) {
            self.select(index);
        } else if had_files && self.files.is_empty()
            || was_awaited && self.awaited().is_none() && (was_closed || !self.shows_program())
        {
            self.is_shown = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_keeps_its_bytes() {
        for bytes in ["", "a", "a\n", "\u{feff}", "\u{feff}a\r\nb", "a\r\nb\n", "a\rb\r", "a\r\r\n\r\n"] {
            let (form, text) = Form::take_off(bytes);
            assert_eq!(form.put_on(&text), bytes);
        }
        assert_eq!(Form::take_off("\u{feff}a\r\n").0.put_on("a\nb"), "\u{feff}a\r\nb\r\n");
    }

    #[test]
    fn text_from_the_engine_never_replaces_typing() {
        let read = |text: &str, revision| {
            vec![Document { text: Some(Text { text: text.into(), revision }), ..Document::default() }]
        };
        let mut editor = Editor::default();
        editor.update(read("first", 1), 0);
        editor.typed("mine".into());
        editor.update(read("second", 2), 0);
        assert_eq!(editor.files[0].take_draft().unwrap().1, Text { text: "mine".into(), revision: 1 });
    }
}
