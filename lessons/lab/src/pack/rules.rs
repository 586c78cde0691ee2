//! What `lab.toml` holds. These types are the format: `docs/packs.md` describes them key by key.

use messages::{
    Language,
    lesson::{Block, Command, Text},
};
use serde::{Deserialize, de::IgnoredAny};

use super::Spanned;
use super::{Cost, Expectation, Machine, Script, data, expect::Costs, markdown};
use crate::Place;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub minutes: u32,
    pub prompt: Option<Prompt>,
    /// The blocks of the prose build on each other, so the model runs them all.
    pub handout: bool,
    pub setup: Option<Spanned<Script>>,
    pub prefill: Option<String>,
    pub machine: Machine,
    #[serde(rename = "variables")]
    _variables: IgnoredAny,
    #[serde(rename = "file")]
    pub files: Vec<data::File>,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub id: Spanned<Id>,
    /// The data from earlier steps without which a query here would prove nothing.
    #[serde(default)]
    pub needs: Vec<Expectation>,
    #[serde(default)]
    pub hints: Vec<Prose>,
    #[serde(default, rename = "prediction")]
    pub predictions: Vec<Prediction>,
    #[serde(default, rename = "question")]
    pub questions: Vec<Question>,
    #[serde(default, rename = "check")]
    forms: Vec<CheckForm>,
    #[serde(skip)]
    pub checks: Vec<Check>,
    /// In a student's copy, what the hidden checks are worth.
    #[serde(skip)]
    pub hidden_points: Option<u32>,
    #[serde(skip)]
    pub page: Page,
    #[serde(skip)]
    pub place: Place,
}

/// What `lab.md` says about one step.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub title: String,
    pub body: Vec<Block>,
    pub afterword: Vec<Block>,
    /// Each command of the body and then of the afterword.
    pub offers: Vec<Offer>,
}

#[derive(Clone, Debug)]
pub struct Offer {
    pub command: Command,
    /// The index of the check that it solves.
    pub solves: Option<usize>,
    pub is_meant_to_fail: bool,
    pub is_in_afterword: bool,
    pub place: Place,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prediction {
    pub id: Spanned<Id>,
    #[serde(default)]
    pub question: Prose,
    #[serde(default)]
    pub choices: Vec<Prose>,
    pub right: Option<Prose>,
    #[serde(default)]
    pub reason: Prose,
    /// The check that gives the outcome away. With none, it shows when the step is met.
    pub after: Option<Id>,
    #[serde(default)]
    pub points: u16,
    #[serde(skip)]
    pub is_private: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub id: Spanned<Id>,
    #[serde(default)]
    pub question: Prose,
    pub answer: Option<Prose>,
    #[serde(default)]
    pub points: u16,
    #[serde(skip)]
    pub is_private: bool,
}

/// A check as it is written. One in the private part may only add to a public one.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CheckForm {
    pub id: Spanned<Id>,
    pub title: Option<Prose>,
    pub expect: Option<Expectation>,
    pub points: Option<u16>,
    pub change: Option<Script>,
    pub cost: Option<Costs>,
    pub solution: Option<Script>,
    #[serde(default)]
    pub alternatives: Vec<Script>,
    #[serde(default, rename = "mistake")]
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug)]
pub struct Check {
    pub id: String,
    pub title: Text,
    pub expect: Expectation,
    pub points: u32,
    pub change: Option<Script>,
    pub costs: Vec<Cost>,
    /// Unless the expectation is literal, this is also the model whose result the student's must match.
    pub solution: Option<Script>,
    pub alternatives: Vec<Script>,
    pub mistakes: Vec<Mistake>,
    pub privacy: Privacy,
    /// The solution stands in the prose, ready to run.
    pub given: bool,
    /// A solution that it depends on is withheld, so it cannot be judged here.
    pub is_blind: bool,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Privacy {
    Public,
    PrivateSolution,
    Hidden,
}

/// A wrong answer, which is known by `when`, or else by having the example's result.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub example: Script,
    pub when: Option<Expectation>,
    pub message: Option<Prose>,
    #[serde(skip)]
    pub is_private: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Prompt(pub Language);

impl TryFrom<String> for Prompt {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        markdown::language(&name).map(Self).ok_or("the prompts are hbase, bash, pig and hive")
    }
}

/// Safe in an address and as a file's name.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(pub String);

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        let allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
        match (1..=64).contains(&id.len()) && id.bytes().all(allowed) {
            true => Ok(Self(id)),
            false => Err(format!("`{id}` is not an id: use up to 64 of a-z, 0-9 and -")),
        }
    }
}

/// One paragraph of Markdown.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Prose(pub Text);

impl TryFrom<String> for Prose {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        markdown::paragraph(&text).map(Self)
    }
}

impl Step {
    /// A step that `lab.toml` says nothing of.
    pub fn plain(id: Id) -> Self {
        Self {
            id: Spanned(0, id),
            needs: Vec::new(),
            hints: Vec::new(),
            predictions: Vec::new(),
            questions: Vec::new(),
            forms: Vec::new(),
            checks: Vec::new(),
            hidden_points: None,
            page: Page::default(),
            place: Place::default(),
        }
    }

    pub fn id(&self) -> &str {
        &self.id.1.0
    }

    /// The ids of all that earns points.
    pub fn ids(&self) -> impl Iterator<Item = &Spanned<Id>> {
        let asked = self.predictions.iter().map(|it| &it.id).chain(self.questions.iter().map(|it| &it.id));
        self.forms.iter().map(|form| &form.id).chain(asked)
    }

    pub fn take_forms(&mut self) -> Vec<CheckForm> {
        std::mem::take(&mut self.forms)
    }

    pub fn points(&self) -> u32 {
        let asked = self.predictions.iter().map(|it| it.points).chain(self.questions.iter().map(|it| it.points));
        self.checks.iter().map(|check| check.points).chain(asked.map(u32::from)).chain(self.hidden_points).sum()
    }

    /// Whether marking will know more of it than the student's copy can.
    pub fn is_partly_withheld(&self) -> bool {
        self.hidden_points.is_some() || self.checks.iter().any(|check| check.is_blind)
    }
}

impl Prediction {
    pub fn id(&self) -> &str {
        &self.id.1.0
    }

    pub fn right_choice(&self) -> Option<u32> {
        self.choices.iter().zip(0..).find(|(choice, _)| Some(*choice) == self.right.as_ref()).map(|(_, index)| index)
    }
}

impl Question {
    pub fn id(&self) -> &str {
        &self.id.1.0
    }
}

impl Check {
    /// Whether it marks the answer to `question`, in the instructor's place.
    pub fn judges(&self, question: &Question) -> bool {
        matches!(&self.expect, Expectation::Answer(answer) if answer.question.as_ref() == Some(&question.id.1))
    }
}
