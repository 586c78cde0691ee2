//! What a check can ask for. These types are the format: `docs/packs.md` describes them key by key.

use std::fmt;

use serde::Deserialize;

use super::{Id, Script};
use crate::pairs::Pairs;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Expectation {
    Schema(Schema),
    Cells { table: String, rows: Pairs<Bytes, Pairs<Column, Value>> },
    Rows(Rows),
    Stored(Stored),
    Flushed { table: String, cells: u64 },
    Regions(Regions),
    Servers { alive: Option<Amount>, dead: Option<Amount> },
    File(File),
    Job { counters: Pairs<String, Amount> },
    Same(Outcome),
    Answer(Outcome),
    Query(Query),
    Output(Outcome),
    Program(Outcome),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schema {
    pub table: String,
    #[serde(default)]
    pub families: Vec<String>,
    #[serde(default)]
    pub only: bool,
    #[serde(default)]
    pub settings: Pairs<String, Pairs<String, Setting>>,
    pub enabled: Option<bool>,
    pub exists: Option<bool>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rows {
    pub table: String,
    #[serde(default)]
    pub present: Vec<Bytes>,
    #[serde(default)]
    pub absent: Vec<Bytes>,
    pub count: Option<Amount>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stored {
    pub table: String,
    pub family: Option<String>,
    pub row: Option<Bytes>,
    pub puts: Option<Amount>,
    pub tombstones: Option<Amount>,
    pub files: Option<Amount>,
    pub in_memory: Option<Amount>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Regions {
    pub table: String,
    #[serde(default)]
    pub starts: Vec<Bytes>,
    pub at_least: Option<u64>,
    pub at_most: Option<u64>,
    pub rows_percent: Option<u64>,
    pub writes_percent: Option<u64>,
    pub servers: Option<Amount>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub path: String,
    pub exists: Option<bool>,
    #[serde(default)]
    pub contains: Texts,
    #[serde(default)]
    pub lacks: Texts,
    pub lines: Option<Vec<String>>,
    #[serde(default)]
    pub ordered: bool,
    pub replication: Option<Amount>,
    pub blocks: Option<Amount>,
    pub mode: Option<String>,
}

/// A result that is compared with the solution's: where it comes from, and how loosely it is compared.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Outcome {
    pub table: Option<String>,
    pub file: Option<String>,
    pub probe: Option<Script>,
    pub question: Option<Id>,
    pub sources: Texts,
    pub run: Option<String>,
    /// In place of a comparison.
    pub contains: Texts,

    pub ordered: bool,
    pub decimals: Option<u8>,
    pub exact: bool,
    pub columns: Vec<Column>,
    pub keys: Option<bool>,
    pub names: Option<bool>,
    pub binary: bool,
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
#[serde(try_from = "String")]
pub enum Compare {
    Cells,
    Rows,
    Count,
}

impl TryFrom<String> for Compare {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let all = [("cells", Self::Cells), ("rows", Self::Rows), ("count", Self::Count)];
        all.into_iter().find(|(known, _)| *known == name).map(|(_, it)| it).ok_or("compare cells, rows or count")
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cost {
    pub of: String,
    pub at_most: Option<u64>,
    pub times: Option<f64>,
}

/// One cost, or a list.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "a cost is { of = \"jobs\", at_most = 1 }, or a list of such")]
pub enum Costs {
    #[serde(rename = "$table")]
    One(Cost),
    #[serde(rename = "$list")]
    Many(Vec<Cost>),
}

impl Costs {
    pub fn all(self) -> Vec<Cost> {
        match self {
            Self::One(cost) => vec![cost],
            Self::Many(costs) => costs,
        }
    }
}

impl Expectation {
    /// The table or the path of a check on the state.
    pub fn subject(&self) -> (Option<&String>, Option<&String>) {
        match self {
            Self::Schema(Schema { table, .. })
            | Self::Cells { table, .. }
            | Self::Rows(Rows { table, .. })
            | Self::Stored(Stored { table, .. })
            | Self::Flushed { table, .. }
            | Self::Regions(Regions { table, .. }) => (Some(table), None),
            Self::File(file) => (None, Some(&file.path)),
            Self::Same(same) => (same.table.as_ref(), same.file.as_ref()),
            _ => (None, None),
        }
    }

    /// Whether it says all that it wants, and so needs no solution to be judged.
    pub fn is_literal(&self) -> bool {
        match self {
            Self::Output(output) => !output.contains.0.is_empty(),
            Self::Same(_) | Self::Answer(_) | Self::Query(_) | Self::Program(_) => false,
            _ => true,
        }
    }

    /// Whether it is met by a command, once and for all.
    pub fn is_deed(&self) -> bool {
        matches!(self, Self::Query(_) | Self::Output(_) | Self::Program(_))
    }

    /// Whether it is about the machine as it stands.
    pub fn is_state(&self) -> bool {
        !self.is_deed() && !matches!(self, Self::Answer(_))
    }

    /// Whether the solution is there to change the machine, and not just to show something.
    pub fn is_work(&self) -> bool {
        self.is_state() || matches!(self, Self::Program(_))
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename = "an amount is a number, or { at_least = 1, at_most = 3 }")]
pub enum Amount {
    #[serde(rename = "$number")]
    Exactly(u64),
    #[serde(rename = "$table")]
    Between { at_least: Option<u64>, at_most: Option<u64> },
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "a cell is a value in quotes, a list of its versions, `true` for any value, or `false` for none")]
pub enum Value {
    #[serde(rename = "$text")]
    Exactly(Bytes),
    #[serde(rename = "$flag")]
    Present(bool),
    #[serde(rename = "$list")]
    Versions(Vec<Bytes>),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "a setting is a number, a text in quotes, `true` or `false`")]
pub enum Setting {
    #[serde(rename = "$number")]
    Number(i64),
    #[serde(rename = "$flag")]
    Flag(bool),
    #[serde(rename = "$text")]
    Text(String),
}

impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Flag(flag) => flag.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

/// One text, or a list.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "TextsForm")]
pub struct Texts(pub Vec<String>);

#[derive(Deserialize)]
#[serde(rename = "write a text in quotes, or a list of them")]
enum TextsForm {
    #[serde(rename = "$text")]
    One(String),
    #[serde(rename = "$list")]
    Many(Vec<String>),
}

impl From<TextsForm> for Texts {
    fn from(form: TextsForm) -> Self {
        match form {
            TextsForm::One(text) => Self(vec![text]),
            TextsForm::Many(texts) => Self(texts),
        }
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
