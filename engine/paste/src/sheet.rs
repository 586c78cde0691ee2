//! Records what became of each line, and writes the result.

use alloc::{string::String, vec::Vec};
use core::ops::Range;
use protocol::{Change, ChangeKind};

/// Why a line changed, each reason once.
#[derive(Default)]
pub struct Reasons(Vec<&'static str>);

impl Reasons {
    pub fn add(&mut self, reason: &'static str) {
        if !self.0.contains(&reason) {
            self.0.push(reason);
        }
    }

    pub fn extend(&mut self, more: Self) {
        more.0.into_iter().for_each(|reason| self.add(reason));
    }
}

impl From<&'static str> for Reasons {
    fn from(reason: &'static str) -> Self {
        Self([reason].into())
    }
}

enum Fate {
    Kept,
    /// Replaced by this text. With no reasons, the difference is one that nobody could see.
    Rewritten(String, Reasons),
    SetAside(&'static str),
    Added(String, &'static str),
}

/// Entries are in the order of the text, and each covers whole lines without the last line end.
#[derive(Default)]
pub struct Sheet(Vec<(Range<usize>, Fate)>);

impl Sheet {
    /// The place of the next entry.
    pub fn mark(&self) -> usize {
        self.0.len()
    }

    pub fn keep(&mut self, lines: Range<usize>) {
        self.0.push((lines, Fate::Kept));
    }

    pub fn rewrite(&mut self, lines: Range<usize>, text: String, reasons: Reasons) {
        self.0.push((lines, Fate::Rewritten(text, reasons)));
    }

    pub fn set_aside(&mut self, lines: Range<usize>, reason: &'static str) {
        self.0.push((lines, Fate::SetAside(reason)));
    }

    pub fn set_aside_from(&mut self, mark: usize, reason: &'static str) {
        self.0[mark..].iter_mut().for_each(|(_, fate)| *fate = Fate::SetAside(reason));
    }

    /// Adds a line before the entry at `mark`.
    pub fn insert(&mut self, mark: usize, line: &str, reason: &'static str) {
        let at = self.0[mark].0.start;
        self.0.insert(mark, (at..at, Fate::Added(line.into(), reason)));
    }

    /// Adds a line after the last entry.
    pub fn append(&mut self, line: &str, reason: &'static str) {
        let at = self.0.last().map_or(0, |(lines, _)| lines.end);
        self.0.push((at..at, Fate::Added(line.into(), reason)));
    }

    /// Sets aside the last command, if its text passes `test`.
    pub fn set_aside_last(&mut self, source: &str, test: &dyn Fn(&str) -> bool, reason: &'static str) {
        let text = |lines: &Range<usize>| source[lines.clone()].trim();
        let last =
            self.0.iter_mut().rfind(|(lines, fate)| !matches!(fate, Fate::SetAside(_)) && !text(lines).is_empty());
        if let Some((_, fate)) = last.filter(|(lines, _)| test(text(lines))) {
            *fate = Fate::SetAside(reason);
        }
    }

    /// What stays of the lines from `start` on, and why the first of them was set aside, if it was.
    pub fn since(&self, start: usize, source: &str) -> (String, Option<&'static str>) {
        let (mut text, mut reason) = (String::new(), None);
        for (lines, fate) in &self.0[self.0.partition_point(|(lines, _)| lines.start < start)..] {
            match fate {
                Fate::Kept => text.extend([&source[lines.clone()], "\n"]),
                Fate::Rewritten(after, _) => text.extend([after, "\n"]),
                Fate::SetAside(why) if text.is_empty() => reason = reason.or(Some(*why)),
                Fate::SetAside(_) | Fate::Added(..) => {}
            }
        }
        (text.trim_end().into(), reason)
    }

    pub fn finish(self, source: &str) -> (String, Vec<Change>) {
        let mut text = String::with_capacity(source.len() + 1);
        let mut changes = Vec::new();
        let (mut line, mut counted) = (1, 0);
        for (range, fate) in self.0 {
            line += source[counted..range.start].matches('\n').count() as u32;
            counted = range.start;
            let before = &source[range];
            let (after, change) = match &fate {
                Fate::Kept => (before, None),
                Fate::Rewritten(after, Reasons(reasons)) => {
                    (after.as_str(), (!reasons.is_empty()).then(|| (ChangeKind::Repaired, reasons.join(", "))))
                }
                Fate::SetAside(reason) => ("", Some((ChangeKind::SetAside, (*reason).into()))),
                Fate::Added(added, reason) => (added.as_str(), Some((ChangeKind::Added, (*reason).into()))),
            };
            if !matches!(fate, Fate::SetAside(_)) {
                text.extend([after, "\n"]);
            }
            changes.extend(change.map(|(kind, reason)| Change {
                line,
                kind,
                before: before.into(),
                after: after.into(),
                reason,
            }));
        }
        if !source.ends_with('\n') {
            text.pop();
        }
        (text, changes)
    }
}
