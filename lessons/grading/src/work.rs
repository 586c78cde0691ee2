//! What rerunning the checks made of one file.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    pub file: String,
    /// The same for files with the same bytes.
    pub digest: String,
    /// The error says what the file is.
    pub outcome: Result<Work, String>,
}

impl Graded {
    /// For a host whose engine has died on a file, or no longer answers.
    pub fn crashed(file: &str) -> Self {
        let reason = "biglab failed or took too long on it; it is damaged, or it shows a fault in biglab";
        Self { file: file.into(), digest: String::new(), outcome: Err(reason.into()) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    pub pack: String,
    /// Of the pack that it was graded with.
    pub version: String,
    /// All the pack's labs, in order.
    pub labs: Vec<String>,
    pub lab: String,
    pub title: String,
    pub student: String,
    pub name: String,
    /// When the file says that it was made, in milliseconds since 1970.
    pub made: u64,
    pub hints: u32,
    pub steps: Vec<StepMark>,
    pub notes: Vec<String>,
    /// A hash of each command together with the millisecond at which it ended.
    pub history: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepMark {
    pub id: String,
    pub title: String,
    pub points: f64,
    pub earned: f64,
    pub verdict: Verdict,
    pub items: Vec<Item>,
}

impl StepMark {
    /// Adds the items up. A wrong prediction that is worth nothing does not fail its step.
    pub fn new(id: String, title: String, items: Vec<Item>) -> Self {
        let (points, earned) = (sum(items.iter().map(|it| it.points)), sum(items.iter().map(|it| it.earned)));
        let counted = || items.iter().filter(|item| item.points > 0.0 || points == 0.0);
        let verdict = if counted().any(|item| item.verdict == Verdict::Unmarked) {
            Verdict::Unmarked
        } else if counted().all(|item| item.verdict == Verdict::Passed) {
            Verdict::Passed
        } else if counted().all(|item| item.verdict == Verdict::NotTried) {
            Verdict::NotTried
        } else {
            Verdict::Failed
        };
        Self { id, title, points, earned, verdict, items }
    }
}

/// A check, a prediction or a written answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Item {
    /// `STEP/CHECK`.
    pub id: String,
    pub title: String,
    pub kind: Kind,
    /// Until it is released, a student may learn only its title and mark.
    pub hidden: bool,
    pub points: f64,
    pub earned: f64,
    pub verdict: Verdict,
    /// The command typed, the choice made, or the text written.
    pub answer: String,
    pub expected: String,
    pub found: String,
    /// Explains a known mistake.
    pub message: String,
    /// What rerunning gave, if the instructor has changed it.
    pub overridden: Option<f64>,
    /// The instructor's reason for the mark.
    pub reason: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Check,
    Prediction,
    Written,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    Failed,
    #[default]
    NotTried,
    /// It waits for the instructor: a written answer, or work that uses what biglab lacks.
    Unmarked,
}

/// Points have two decimals, so that 0.1 and 0.2 make 0.3.
pub fn rounded(points: f64) -> f64 {
    // Adding zero turns -0, which is the sum of nothing, into 0.
    (points * 100.0).round() / 100.0 + 0.0
}

pub fn sum(points: impl Iterator<Item = f64>) -> f64 {
    rounded(points.sum())
}
