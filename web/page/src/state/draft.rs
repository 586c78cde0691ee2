//! The text in the input, and the pastes in it.
//!
//! A paste goes in as it came, so that typing never waits for the engine. When its repair arrives, the repaired text
//! takes its place, and the original is kept for whoever wants it back.

use std::ops::Range;

use messages::{Change, ChangeKind, Pasted};

#[derive(Debug, Default)]
pub struct Draft {
    pub text: String,
    /// In bytes. An empty range is the cursor.
    pub selection: Range<usize>,
    /// Pastes that wait for their repair, each with where it went.
    pub awaited: Vec<(usize, String)>,
    repairs: Vec<(usize, Pasted)>,
}

impl Draft {
    pub fn new(text: String) -> Self {
        Self { selection: text.len()..text.len(), text, ..Self::default() }
    }

    pub fn before_cursor(&self) -> &str {
        &self.text[..self.selection.start]
    }

    pub fn after_cursor(&self) -> &str {
        &self.text[self.selection.end..]
    }

    pub fn insert(&mut self, text: &str) {
        let end = self.selection.start + text.len();
        self.text.replace_range(self.selection.clone(), text);
        self.selection = end..end;
    }

    /// Inserts the text, and gives it back if it should be sent for repair. Part of a quoted value should not.
    pub fn paste(&mut self, text: &str) -> Option<String> {
        // A text box holds no carriage returns.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (at, quoted) = (self.selection.start, ends_in_quote(self.before_cursor()));
        self.insert(&text);
        (!quoted && !text.is_empty()).then(|| {
            self.awaited.push((at, text.clone()));
            text
        })
    }

    pub fn awaits(&self, pasted: &Pasted) -> bool {
        self.awaited.iter().any(|(_, text)| *text == pasted.original)
    }

    pub fn repair(&mut self, pasted: Pasted) {
        let Some(index) = self.awaited.iter().position(|(_, text)| *text == pasted.original) else { return };
        let (near, _) = self.awaited.remove(index);
        let Some(at) = self.find(&pasted.original, near) else { return };
        // A few words that go on with a typed line are no line of their own, so they cannot be prose or output.
        let fragment = !pasted.original.contains('\n') && !last_line(&self.text[..at]).trim().is_empty();
        if fragment && pasted.changes.iter().any(|change| change.kind != ChangeKind::Repaired) {
            return;
        }
        self.swap(at..at + pasted.original.len(), &pasted.text);
        if !pasted.changes.is_empty() {
            self.repairs.push((at, pasted));
        }
    }

    /// Takes the repairs back. If the repaired text has been edited since, the originals replace everything.
    pub fn restore(&mut self) {
        let repairs = std::mem::take(&mut self.repairs);
        for (near, pasted) in repairs.iter().rev() {
            let Some(at) = self.find(&pasted.text, *near) else {
                let originals: Vec<_> = repairs.iter().map(|(_, pasted)| pasted.original.as_str()).collect();
                return *self = Self::new(originals.join("\n"));
            };
            self.swap(at..at + pasted.text.len(), &pasted.original);
        }
    }

    pub fn changes(&self) -> Vec<Change> {
        self.repairs.iter().flat_map(|(_, pasted)| pasted.changes.iter().cloned()).collect()
    }

    fn find(&self, piece: &str, near: usize) -> Option<usize> {
        let unmoved = self.text.get(near..).is_some_and(|rest| rest.starts_with(piece));
        if unmoved { Some(near) } else { self.text.find(piece) }
    }

    /// Replaces a range, and keeps the selection with the text around it.
    fn swap(&mut self, range: Range<usize>, text: &str) {
        let moved = |at: usize| match at {
            at if at >= range.end => at - range.len() + text.len(),
            at => at.min(range.start),
        };
        self.selection = moved(self.selection.start)..moved(self.selection.end);
        self.text.replace_range(range, text);
    }
}

fn last_line(text: &str) -> &str {
    text.rsplit('\n').next().unwrap_or_default()
}

/// Whether a quote is open at the end of `text`, by the rules that bash and the HBase shell share.
fn ends_in_quote(text: &str) -> bool {
    let (mut open, mut previous) = (None, ' ');
    let mut chars = text.chars();
    while let Some(char) = chars.next() {
        match (open, char) {
            (None | Some('"'), '\\') => _ = chars.next(),
            (None, '#') if previous.is_whitespace() => {
                chars.find(|&char| char == '\n');
                continue;
            }
            (None, '\'' | '"') => open = Some(char),
            (Some(quote), _) if quote == char => open = None,
            _ => {}
        }
        previous = char;
    }
    open.is_some()
}

#[cfg(test)]
mod tests {
    use super::ends_in_quote;

    #[test]
    fn finds_an_open_quote() {
        for text in ["put 't', '", "echo \"it's", "echo \"a\\\"", "echo 'a\nb", "# it's\n# so\necho a#'"] {
            assert!(ends_in_quote(text), "{text}");
        }
        for text in ["", "put 't', ", "echo \"it's\" ", "echo \\' ", "list # it's\n"] {
            assert!(!ends_in_quote(text), "{text}");
        }
    }
}
