//! What the instructor has decided: marks for written answers, overrides and comments.
//!
//! They are kept by the ids of lab, student and item, and laid over whatever rerunning gives. So they outlast a regrade.

use serde::{Deserialize, Serialize};

use crate::{Class, Item, Kind, Row, StepMark, Verdict, text, work};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    marks: Vec<Mark>,
    comments: Vec<Comment>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: u32,
    #[serde(default)]
    mark: Vec<toml::Spanned<Mark>>,
    #[serde(default)]
    comment: Vec<Comment>,
}

/// Read before the rest, which a later format may have changed.
#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Mark {
    lab: String,
    student: String,
    item: String,
    /// The written answer that is marked. The mark does not pass to another.
    answer: Option<String>,
    /// `None` in a blank that is still to be filled in.
    points: Option<f64>,
    reason: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Comment {
    lab: String,
    student: String,
    text: String,
}

impl Marks {
    pub fn read(text: &str) -> Result<Self, String> {
        let text = text.trim_start_matches('\u{FEFF}');
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let line = |offset: usize| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        let mistake =
            |it: toml::de::Error| format!("line {}: {}", line(it.span().map_or(0, |it| it.start)), it.message());
        let Header { format } = toml::from_str(text).map_err(mistake)?;
        if format != FORMAT {
            return Err(format!("this biglab reads marks of format {FORMAT}, not {format}"));
        }
        let file: File = toml::from_str(text).map_err(mistake)?;
        let mut marks: Vec<Mark> = Vec::new();
        for entry in file.mark {
            let (start, mark) = (entry.span().start, entry.into_inner());
            let clashes = |it: &Mark| it.points.is_some() && it.is_of(&mark.lab, &mark.student, &mark.item);
            if mark.points.is_some() && marks.iter().any(|it| clashes(it) && it.answer == mark.answer) {
                return Err(format!("line {}: {} has a mark for {} already", line(start), mark.student, mark.item));
            }
            marks.push(mark);
        }
        Ok(Self { marks, comments: file.comment })
    }

    pub fn write(&self) -> String {
        let marks = self.marks.iter().map(|mark| entry("mark", mark));
        let comments = self.comments.iter().map(|comment| entry("comment", comment));
        [format!("format = {FORMAT}\n")].into_iter().chain(marks).chain(comments).collect()
    }

    /// What to add to the file, so that each unmarked answer has a place for its mark.
    pub fn blanks(&self, class: &Class) -> String {
        let mut blanks = String::new();
        for (table, row) in class.rows() {
            for item in row.items().filter(|item| item.verdict == Verdict::Unmarked) {
                if !self.marks.iter().any(|it| it.is_of(&table.lab, &row.student, &item.id) && it.fits(item)) {
                    blanks += &entry("mark", &Mark::blank(&table.lab, &row.student, item));
                    blanks += &format!("# {} (out of {})\n# points =\n", text::line(&item.title, 300), item.points);
                    blanks += if item.kind == Kind::Written { "" } else { "# reason =\n" };
                }
            }
        }
        blanks
    }

    /// Marks a written answer, or overrides a mark. `None` takes that back.
    pub fn set(
        &mut self,
        lab: &str,
        student: &str,
        item: &Item,
        points: Option<f64>,
        reason: &str,
    ) -> Result<(), String> {
        let reason = Some(reason.trim().to_owned()).filter(|reason| !reason.is_empty());
        let mark = Mark { points, reason, ..Mark::blank(lab, student, item) };
        mark.points_for(item)?;
        self.marks.retain(|old| !old.is_of(lab, student, &item.id));
        self.marks.extend(points.map(|_| mark));
        Ok(())
    }

    pub fn comment(&mut self, lab: &str, student: &str, text: &str) {
        self.comments.retain(|old| !old.is_of(lab, student));
        if !text.trim().is_empty() {
            self.comments.push(Comment { lab: lab.into(), student: student.into(), text: text.into() });
        }
    }

    /// Lays the marks over a row. One that cannot be given is a warning.
    pub(crate) fn apply(&self, lab: &str, row: &mut Row, warnings: &mut Vec<String>) {
        for item in row.steps.iter_mut().flat_map(|step| &mut step.items) {
            let own = || self.marks.iter().filter(|it| it.points.is_some() && it.is_of(lab, &row.student, &item.id));
            let Some(mark) = own().rfind(|mark| mark.fits(item)) else {
                row.notes.extend(own().next().map(|_| format!("The answer to {} has changed since its mark", item.id)));
                continue;
            };
            match mark.points_for(item) {
                Ok(points) => {
                    item.overridden = (item.kind != Kind::Written).then_some(item.earned);
                    item.verdict = if points == item.points { Verdict::Passed } else { Verdict::Failed };
                    (item.earned, item.reason) = (points, mark.reason.clone().unwrap_or_default());
                    row.notes.extend(item.overridden.map(|was| format!("{} changed from {was} to {points}", item.id)));
                }
                Err(reason) => warnings.push(format!("{} is not used: {reason}.", mark.describe())),
            }
        }
        row.steps = row.steps.drain(..).map(|step| StepMark::new(step.id, step.title, step.items)).collect();
        let comments = self.comments.iter().filter(|comment| comment.is_of(lab, &row.student));
        row.comment = comments.map(|comment| comment.text.trim()).collect::<Vec<_>>().join("\n\n");
    }

    /// Warnings about entries that fit nothing, as after a slip in an id. One file may serve labs that are graded on
    /// different days, so `is_lab` tells those from labs that do not exist.
    pub(crate) fn strays(&self, class: &Class, is_lab: impl Fn(&str) -> bool) -> Vec<String> {
        let is_due = |lab: &str| !is_lab(lab) || class.labs.iter().any(|table| table.lab == lab);
        let has_item = |mark: &Mark| {
            class.rows().any(|(table, row)| row.items().any(|item| mark.is_of(&table.lab, &row.student, &item.id)))
        };
        let has_row = |comment: &Comment| class.rows().any(|(table, row)| comment.is_of(&table.lab, &row.student));
        let marks = self.marks.iter().filter(|mark| mark.points.is_some() && is_due(&mark.lab) && !has_item(mark));
        let comments = self.comments.iter().filter(|comment| is_due(&comment.lab) && !has_row(comment));
        let comments = comments.map(|comment| format!("The comment for {} in {}", comment.student, comment.lab));
        marks
            .map(Mark::describe)
            .chain(comments)
            .map(|what| format!("{what} matches nothing that was graded."))
            .collect()
    }
}

impl Mark {
    fn blank(lab: &str, student: &str, item: &Item) -> Self {
        let answer = (item.kind == Kind::Written).then(|| item.answer.clone());
        Self { lab: lab.into(), student: student.into(), item: item.id.clone(), answer, points: None, reason: None }
    }

    fn is_of(&self, lab: &str, student: &str, item: &str) -> bool {
        self.lab == lab && self.item == item && text::same_id(&self.student, student)
    }

    /// An editor may have changed the ends of the answer's lines.
    fn fits(&self, item: &Item) -> bool {
        self.answer.as_ref().is_none_or(|answer| answer.split_whitespace().eq(item.answer.split_whitespace()))
    }

    fn points_for(&self, item: &Item) -> Result<f64, String> {
        let has_reason = self.reason.as_ref().is_some_and(|reason| !reason.trim().is_empty());
        match self.points {
            Some(points) if !(0.0..=item.points).contains(&points) => {
                Err(format!("the mark must be from 0 to {}, not {points}", item.points))
            }
            Some(_) if item.kind != Kind::Written && !has_reason => Err("an override needs a reason".into()),
            points => Ok(work::rounded(points.unwrap_or_default())),
        }
    }

    fn describe(&self) -> String {
        format!("The mark for {} on {} in {}", self.student, self.item, self.lab)
    }
}

impl Comment {
    fn is_of(&self, lab: &str, student: &str) -> bool {
        self.lab == lab && text::same_id(&self.student, student)
    }
}

fn entry(table: &str, value: &impl Serialize) -> String {
    format!("\n[[{table}]]\n{}", toml::to_string(value).expect("an entry holds only strings and numbers"))
}
