//! What the lesson pane shows and asks for.
//!
//! A pack is untrusted, so its Markdown arrives as the plain types below and never as HTML.

use alloc::{string::String, vec::Vec};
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
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The pack's title.
    pub pack: String,
    /// The pack's labs, in order.
    pub labs: Vec<LabLink>,
    /// The open one.
    pub lab: LabLink,
    pub outline: Vec<StepSummary>,
    /// The index of `step` in the outline, or its length at the end of the lab.
    pub position: u32,
    /// `None` at the end of the lab.
    pub step: Option<Step>,
    /// The command that stands in the input on a first visit.
    pub prefill: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LabLink {
    pub id: String,
    pub title: String,
    pub summary: Text,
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
    pub checks: Vec<Check>,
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
    pub mismatch: Option<Mismatch>,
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
    /// An `https://` address, or one within the page.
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
