//! What the lesson pane shows and asks for, and what an instructor gets back: marks, and the self-test's report.
//!
//! A pack is untrusted, so its Markdown arrives as the plain types below and never as HTML.

use alloc::{string::String, vec::Vec};
use core::fmt;
use serde::{Deserialize, Serialize};

use crate::Language;

/// What the student does in the pane. All but the first two act on the step that is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Takes the console to an empty prompt of this language, ahead of a command that was clicked.
    Enter(Language),
    /// Shows the step with this index. The index after the last step is the end of the lab.
    Go(u32),
    Predict {
        id: String,
        choice: u32,
    },
    /// Climbs one rung: the next hint, or the model answer after the last.
    Hint,
    /// Puts the cluster as the step starts.
    CatchUp,
    /// Puts the cluster as the step starts, and unticks the step.
    Reset,
    /// Replaces the written answer to a question, which may be in any step.
    Write {
        id: String,
        text: String,
    },
}

/// What an exam may turn off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Allow {
    /// The steps' ladder of help, and the console's hints.
    pub hints: bool,
    /// Fixes to accept, and the repair of pasted text.
    pub fixes: bool,
    pub live_checks: bool,
    /// The built-in course.
    pub course: bool,
}

impl Default for Allow {
    fn default() -> Self {
        Self { hints: true, fixes: true, live_checks: true, course: true }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The pack's title.
    pub pack: String,
    /// The ids of the pack's labs, in order.
    pub labs: Vec<String>,
    /// The open one.
    pub lab: LabLink,
    /// At the end of a lab, the one that follows.
    pub next: Option<LabLink>,
    pub outline: Vec<StepSummary>,
    /// The index of `step` in the outline, or its length at the end of the lab.
    pub position: u32,
    /// `None` at the end of the lab.
    pub step: Option<Step>,
    /// The command that stands in the input on a first visit.
    pub prefill: Option<String>,
    pub summary: Summary,
    pub allow: Allow,
}

/// How far a student is in one lab.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub steps: u32,
    /// The steps that are met or supplied.
    pub done: u32,
    pub earned: u32,
    pub points: u32,
    /// The title of the first step that is not done.
    pub next: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LabLink {
    pub id: String,
    pub title: String,
    pub summary: Text,
    /// 0 if the pack does not say.
    pub minutes: u32,
    pub steps: u32,
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepSummary {
    pub title: String,
    pub standing: Standing,
    pub earned: u32,
    pub points: u32,
}

/// It is stored, so variants keep their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    #[default]
    Open,
    Met,
    /// Catching up did the work, so it earns nothing.
    Supplied,
    /// It is marked after the hand-in, and nothing is told before.
    Deferred,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub id: String,
    pub title: String,
    pub standing: Standing,
    /// Data from earlier steps that this one needs, and that is not there.
    pub lacks: Option<Mismatch>,
    pub body: Vec<Block>,
    /// What [`Block::Prediction`] refers to.
    pub predictions: Vec<Prediction>,
    /// What [`Block::Question`] refers to.
    pub questions: Vec<Question>,
    pub checks: Vec<Check>,
    /// The points of hidden checks.
    pub hidden_points: u32,
    /// Whether [`Action::CatchUp`] and [`Action::Reset`] can work. They need the solutions of the steps before.
    pub can_rewind: bool,
    /// Whether [`Action::Hint`] has anything more to give.
    pub has_help: bool,
    /// The hints given so far.
    pub hints: Vec<Text>,
    pub hints_left: u32,
    /// Present at the top of the ladder.
    pub answer: Option<Vec<Answer>>,
    /// What the step has shown. Empty until it is met.
    pub afterword: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub title: Text,
    pub met: bool,
    /// It is marked after the hand-in.
    pub deferred: bool,
    pub mismatch: Option<Mismatch>,
}

/// Asks for a written answer, which the instructor marks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub id: String,
    pub question: Text,
    pub written: String,
    /// The model answer, at the top of the ladder.
    pub model: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mismatch {
    pub expected: Text,
    pub found: Text,
    /// Explains a known mistake.
    pub message: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    pub id: String,
    pub question: Text,
    pub choices: Vec<Text>,
    pub chosen: Option<u32>,
    /// Held back until the student has both chosen and tried it.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub right: u32,
    pub reason: Text,
}

/// The model's way to meet one check, beside the student's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub model: Command,
    pub own: Option<String>,
    /// With a path, both are the text of this file, and nothing to run.
    pub file: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command {
    pub language: Language,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Paragraph(Text),
    Heading(Text),
    List {
        numbered: bool,
        items: Vec<Text>,
    },
    /// The first row is the head.
    Table(Vec<Vec<Text>>),
    /// Code to read.
    Listing(String),
    /// Code to run.
    Command(Command),
    /// Where the prediction with this id is asked.
    Prediction(String),
    /// Where the question with this id is answered.
    Question(String),
}

/// A line of prose.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Text(pub Vec<Span>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub text: String,
    pub code: bool,
    pub strong: bool,
    pub emphasis: bool,
    /// An `https://` address, one within the page, `view:` and a tab's name, or `file:` and a local path.
    pub link: Option<String>,
}

impl Text {
    pub fn new(words: impl Into<String>) -> Self {
        Self::default().words(words)
    }

    pub fn words(mut self, words: impl Into<String>) -> Self {
        self.0.push(Span { text: words.into(), ..Span::default() });
        self
    }

    pub fn code(mut self, code: impl Into<String>) -> Self {
        self.0.push(Span { text: code.into(), code: true, ..Span::default() });
        self
    }

    pub fn then(mut self, more: Text) -> Self {
        self.0.extend(more.0);
        self
    }

    /// The words without their styles.
    pub fn plain(&self) -> String {
        self.0.iter().map(|span| span.text.as_str()).collect()
    }
}

/// A mistake in a pack, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Error {
    /// `None` if no file of a pack is to blame.
    pub place: Option<Place>,
    pub message: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// Relative to the pack's folder.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
}

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self { place: None, message: message.into() }
    }
}

impl Place {
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error { place: Some(self.clone()), message: message.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Place { file, line }) = &self.place {
            write!(out, "{file}:{line}: ")?;
        }
        out.write_str(&self.message)
    }
}

impl core::error::Error for Error {}

/// What one workspace has earned in one lab.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    /// The id for which the workspace says that its data was drawn.
    pub student_at_start: String,
    /// The version of the pack that the student last had.
    pub version: String,
    pub steps: Vec<StepMarks>,
}

/// The help that was taken is the workspace's own word, and changes no mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepMarks {
    pub id: String,
    pub title: String,
    pub hints: u32,
    pub answer_shown: bool,
    pub catch_ups: u32,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// Unique within its step.
    pub id: String,
    pub title: Text,
    pub kind: Kind,
    /// Its details would give away the private part.
    pub hidden: bool,
    pub verdict: Verdict,
    pub points: u32,
    pub earned: u32,
    /// For a question, `expected` is the model answer.
    pub mismatch: Option<Mismatch>,
    /// The student's query, program, choice or written answer.
    pub typed: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Check,
    Prediction,
    Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Met,
    Missed,
    Untried,
    /// Catching up did the work.
    Supplied,
    /// The attempt used something that biglab lacks, which is not the student's mistake.
    Unsupported,
    /// A written answer, which waits for the instructor.
    ToMark,
}

impl Marks {
    pub fn all(&self) -> impl Iterator<Item = &Mark> {
        self.steps.iter().flat_map(|step| &step.marks)
    }

    pub fn earned(&self) -> u32 {
        self.all().map(|mark| mark.earned).sum()
    }

    pub fn points(&self) -> u32 {
        self.all().map(|mark| mark.points).sum()
    }

    /// Of what is hidden, only the title and the mark are left.
    pub fn for_student(mut self) -> Self {
        for mark in self.steps.iter_mut().flat_map(|step| &mut step.marks).filter(|mark| mark.hidden) {
            (mark.mismatch, mark.typed) = (None, None);
        }
        self
    }
}

/// What the self-test has found so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub steps: Vec<StepReport>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepReport {
    pub lab: String,
    pub id: String,
    pub title: String,
    pub place: Place,
    /// The seeds for which the solutions meet the step.
    pub solution: Tally,
    /// The seeds for which the untouched start does not.
    pub start: Tally,
    pub alternatives: Tally,
    /// The wrong answers that fail, with their own message.
    pub mistakes: Tally,
    pub failures: Vec<Error>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub good: u32,
    pub tried: u32,
}

impl Report {
    /// Adds what was found for other seeds or other steps. A place that fails for several seeds is named for the first.
    pub fn absorb(&mut self, other: Self) {
        for new in other.steps {
            let Some(old) = self.steps.iter_mut().find(|old| old.lab == new.lab && old.id == new.id) else {
                self.steps.push(new);
                continue;
            };
            let sums = [&mut old.solution, &mut old.start, &mut old.alternatives, &mut old.mistakes];
            for (sum, more) in sums.into_iter().zip([new.solution, new.start, new.alternatives, new.mistakes]) {
                (sum.good, sum.tried) = (sum.good + more.good, sum.tried + more.tried);
            }
            let is_new = |failure: &Error| old.failures.iter().all(|known| known.place != failure.place);
            let failures: Vec<Error> = new.failures.into_iter().filter(is_new).collect();
            old.failures.extend(failures);
        }
    }

    pub fn failures(&self) -> impl Iterator<Item = &Error> {
        self.steps.iter().flat_map(|step| &step.failures)
    }

    /// How many answers were tried.
    pub fn trials(&self) -> u32 {
        self.steps.iter().map(|step| step.solution.tried + step.alternatives.tried + step.mistakes.tried).sum()
    }
}
