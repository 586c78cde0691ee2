//! What `lab.toml` holds. These types are the format: `docs/packs.md` describes them key by key.

use std::collections::BTreeMap;

use messages::{
    Language,
    lesson::{Command, Text},
};
use serde::Deserialize;
use toml::Spanned;

use super::{Page, markdown};
use crate::Place;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub setup: Option<Script>,
    pub prefill: Option<String>,
    #[serde(default, rename = "step")]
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
    #[serde(default, rename = "check")]
    pub checks: Vec<Check>,
    #[serde(skip)]
    pub page: Page,
    #[serde(skip)]
    pub place: Place,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prediction {
    pub id: Spanned<Id>,
    pub question: Prose,
    pub choices: Vec<Prose>,
    pub right: Prose,
    pub reason: Prose,
    /// The check that gives the outcome away. With none, it shows when the step is met.
    pub after: Option<Id>,
    #[serde(default)]
    pub points: u16,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Check {
    pub id: Spanned<Id>,
    pub title: Prose,
    pub expect: Expectation,
    #[serde(default = "one")]
    pub points: u16,
    /// For a query, this is also the model whose result the student's must match.
    pub solution: Option<Script>,
    #[serde(default)]
    pub alternatives: Vec<Script>,
    #[serde(default, rename = "mistake")]
    pub mistakes: Vec<Mistake>,
    /// The solution stands in the prose, ready to run.
    #[serde(skip)]
    pub given: bool,
    #[serde(skip)]
    pub place: Place,
}

/// A wrong answer. A wrong query is known by having the example's result, and a wrong state by `when`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub example: Script,
    pub when: Option<Expectation>,
    pub message: Option<Prose>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Expectation {
    Schema {
        table: String,
        #[serde(default)]
        families: Vec<String>,
    },
    Cells {
        table: String,
        rows: BTreeMap<Bytes, BTreeMap<Column, Value>>,
    },
    Rows {
        table: String,
        #[serde(default)]
        present: Vec<Bytes>,
        #[serde(default)]
        absent: Vec<Bytes>,
    },
    Regions {
        table: String,
        #[serde(default)]
        starts: Vec<Bytes>,
        #[serde(default)]
        at_least: u32,
    },
    Flushed {
        table: String,
        cells: u64,
    },
    Query(Query),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Query {
    pub table: String,
    pub compare: Compare,
    /// When comparing rows: the columns that must be shown too.
    #[serde(default)]
    pub columns: Vec<Column>,
    #[serde(default)]
    pub ordered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Compare {
    Cells,
    Rows,
    Count,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "a cell is a value in quotes, `true` for any value, or `false` for none")]
pub enum Value {
    Exactly(Bytes),
    Present(bool),
}

/// Lines for the HBase shell, or `{ bash = "…" }`.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "ScriptForm")]
pub struct Script(pub Command);

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a script is HBase shell lines in quotes, or { bash = \"…\" }")]
enum ScriptForm {
    HBase(String),
    Bash { bash: String },
}

impl From<ScriptForm> for Script {
    fn from(form: ScriptForm) -> Self {
        let (language, text) = match form {
            ScriptForm::HBase(text) => (Language::HBase, text),
            ScriptForm::Bash { bash } => (Language::Bash, bash),
        };
        Self(Command { language, text: text.trim_end().into() })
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
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Prose(pub Text);

impl TryFrom<String> for Prose {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        markdown::paragraph(&text).map(Self)
    }
}

/// A key or a value, written as the shell prints it: `\xFF` is one byte.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "String")]
pub struct Bytes(pub Vec<u8>);

impl From<String> for Bytes {
    fn from(text: String) -> Self {
        Self(base::bytes::to_bytes_binary(text.as_bytes()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Column {
    pub family: Vec<u8>,
    pub qualifier: Vec<u8>,
}

impl TryFrom<String> for Column {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (family, qualifier) =
            text.split_once(':').ok_or_else(|| format!("`{text}` is not a column: write family:qualifier"))?;
        Ok(Self { family: family.into(), qualifier: Bytes::from(qualifier.to_owned()).0 })
    }
}

fn one() -> u16 {
    1
}

impl Step {
    pub fn id(&self) -> &str {
        &self.id.get_ref().0
    }
}

impl Prediction {
    pub fn id(&self) -> &str {
        &self.id.get_ref().0
    }

    pub fn right_choice(&self) -> Option<u32> {
        self.choices.iter().zip(0..).find(|(choice, _)| **choice == self.right).map(|(_, index)| index)
    }
}

impl Check {
    pub fn id(&self) -> &str {
        &self.id.get_ref().0
    }

    pub fn query(&self) -> Option<&Query> {
        match &self.expect {
            Expectation::Query(query) => Some(query),
            _ => None,
        }
    }
}
