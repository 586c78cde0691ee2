//! Filters: tests that run on the server, so that rejected cells never travel.
//!
//! Most filters judge one cell at a time: `ValueFilter(=, 'binary:black')` returns the black cells, not their rows.
//! Some judge a whole row, and some end the scan. All of them compare bytes, so `'9'` is greater than `'10'`.

mod parse;
mod state;

pub use parse::{NAMES, ParseError};
pub(crate) use state::{Place, State};

use crate::{Error, Result};
use alloc::{boxed::Box, format, rc::Rc, string::String, vec::Vec};
use base::{Regex, RegexError};
use core::{cmp::Ordering, ops::Bound};
use serde::{Deserialize, Serialize};

/// Each variant is the HBase class of its name plus `Filter`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Filter {
    /// Empties each value, or puts its length in its place.
    KeyOnly {
        length_as_value: bool,
    },
    FirstKeyOnly,
    Prefix(Vec<u8>),
    ColumnPrefix(Vec<u8>),
    MultipleColumnPrefix(Vec<Vec<u8>>),
    ColumnCountGet(u64),
    /// So many rows from each region.
    Page(u64),
    ColumnPagination {
        limit: u64,
        offset: u64,
    },
    InclusiveStop(Vec<u8>),
    Timestamps(Vec<i64>),
    Row(Comparison),
    Family(Comparison),
    Qualifier(Comparison),
    Value(Comparison),
    ColumnRange(Bound<Vec<u8>>, Bound<Vec<u8>>),
    /// Keeps whole rows, by the value of one column. With `exclude` it is `SingleColumnValueExcludeFilter`.
    SingleColumnValue {
        column: Column,
        test: Comparison,
        if_missing: bool,
        latest_only: bool,
        exclude: bool,
    },
    /// Keeps the cells that share a timestamp with one of the column's.
    DependentColumn {
        column: Column,
        drop_column: bool,
        test: Option<Comparison>,
    },
    /// Keeps only the column's cells that pass.
    ColumnValue {
        column: Column,
        test: Comparison,
    },
    And(Vec<Filter>),
    Or(Vec<Filter>),
    /// Drops a whole row if the inner filter drops any of its cells.
    Skip(Box<Filter>),
    /// Ends the scan at the first thing that the inner filter drops.
    While(Box<Filter>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Column {
    pub family: Vec<u8>,
    pub qualifier: Vec<u8>,
}

/// Passes the bytes for which `bytes <operator> <comparator>` holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Comparison {
    pub operator: Operator,
    pub comparator: Comparator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Operator {
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
    GreaterOrEqual,
    Greater,
    /// Passes nothing.
    NoOp,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Comparator {
    Binary(Vec<u8>),
    BinaryPrefix(Vec<u8>),
    /// Equal if it matches anywhere. See [`Comparator::regex`].
    Regex(Pattern),
    /// Equal if it occurs, in any letter case. See [`Comparator::substring`].
    Substring(String),
    /// Compares eight bytes as a signed number, where `Binary` would put the negative ones last.
    Long(i64),
    /// Equal if the bytes start so. `None` stands for any byte.
    Fuzzy(Vec<Option<u8>>),
    /// Equal for about `share` in 2³² of all values, which the seed picks.
    Sample {
        share: u32,
        seed: Vec<u8>,
    },
}

/// A regex that is stored as its text.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Pattern(String, Rc<Regex>);

impl From<Pattern> for String {
    fn from(pattern: Pattern) -> Self {
        pattern.0
    }
}

impl TryFrom<String> for Pattern {
    type Error = RegexError;

    /// As in HBase, a dot matches line ends too.
    fn try_from(text: String) -> core::result::Result<Self, RegexError> {
        let regex = Regex::new(&format!("(?s){text}"))?;
        Ok(Self(text, regex.into()))
    }
}

impl Filter {
    /// The first column from this one on that may pass, if any may. In a wide row, a read jumps there.
    pub(crate) fn next_column<'a>(&'a self, qualifier: &'a [u8]) -> Option<&'a [u8]> {
        let from_prefix = |prefix: &'a Vec<u8>| match qualifier.starts_with(prefix) {
            true => Some(qualifier),
            false => Some(&prefix[..]).filter(|prefix| qualifier < prefix),
        };
        match self {
            Self::ColumnPrefix(prefix) => from_prefix(prefix),
            Self::MultipleColumnPrefix(all) if !all.is_empty() => all.iter().filter_map(from_prefix).min(),
            Self::ColumnRange(_, Bound::Included(high) | Bound::Excluded(high)) if qualifier > high => None,
            Self::ColumnRange(Bound::Included(low) | Bound::Excluded(low), _) => Some(qualifier.max(low)),
            // Those before a later one may be counting the cells.
            Self::And(all) => all.first().map_or(Some(qualifier), |first| first.next_column(qualifier)),
            _ => Some(qualifier),
        }
    }

    /// This filter and all the filters inside it.
    pub fn walk(&self) -> Vec<&Filter> {
        core::iter::once(self).chain(self.children().iter().flat_map(Filter::walk)).collect()
    }

    /// Whether filters lie inside each other more than `levels` deep.
    pub(crate) fn is_deeper_than(&self, levels: usize) -> bool {
        levels == 0 || self.children().iter().any(|child| child.is_deeper_than(levels - 1))
    }

    /// Whether a row can be judged only after reading this family. HBase reads the others once the row has passed.
    pub(crate) fn needs_family(&self, family: &[u8]) -> bool {
        match self {
            Self::SingleColumnValue { column, if_missing: true, .. } | Self::ColumnValue { column, .. } => {
                column.family == family
            }
            _ => self.children().is_empty() || self.children().iter().any(|child| child.needs_family(family)),
        }
    }

    fn children(&self) -> &[Filter] {
        match self {
            Self::And(filters) | Self::Or(filters) => filters,
            Self::Skip(filter) | Self::While(filter) => core::slice::from_ref(filter),
            _ => &[],
        }
    }
}

impl Comparison {
    #[inline(always)]
    pub(crate) fn passes(&self, bytes: &[u8]) -> Result<bool> {
        if let (Operator::Equal, Comparator::Binary(operand)) = (self.operator, &self.comparator) {
            return Ok(base::bytes::same(bytes, operand));
        }
        self.passes_in_order(bytes)
    }

    fn passes_in_order(&self, bytes: &[u8]) -> Result<bool> {
        let order = self.comparator.compare(bytes)?;
        Ok(match self.operator {
            Operator::Less => order.is_lt(),
            Operator::LessOrEqual => order.is_le(),
            Operator::Equal => order.is_eq(),
            Operator::NotEqual => order.is_ne(),
            Operator::GreaterOrEqual => order.is_ge(),
            Operator::Greater => order.is_gt(),
            Operator::NoOp => false,
        })
    }
}

impl Comparator {
    pub fn regex(pattern: &str) -> core::result::Result<Self, RegexError> {
        String::from(pattern).try_into().map(Self::Regex)
    }

    pub fn substring(text: &str) -> Self {
        Self::Substring(text.to_lowercase())
    }

    fn compare(&self, bytes: &[u8]) -> Result<Ordering> {
        let is_found = match self {
            Self::Binary(operand) => return Ok(base::bytes::order(bytes, operand)),
            Self::BinaryPrefix(prefix) => return Ok(bytes[..bytes.len().min(prefix.len())].cmp(prefix)),
            Self::Regex(Pattern(_, regex)) => regex
                .is_match(&String::from_utf8_lossy(bytes))
                .map_err(|_| Error::Unsupported("A regex that backtracks this much".into()))?,
            Self::Substring(text) => contains_folded(bytes, text),
            Self::Long(operand) => {
                let wrong = |_| Error::refused(format!("Wrong length: {}, expected 8", bytes.len()));
                return Ok(i64::from_be_bytes(bytes.try_into().map_err(wrong)?).cmp(operand));
            }
            Self::Fuzzy(key) => key.iter().zip(bytes).all(|(wanted, byte)| wanted.is_none_or(|wanted| wanted == *byte)),
            Self::Sample { share, seed } => crate::bloom::hash(bytes, seed) < *share,
        };
        Ok(if is_found { Ordering::Equal } else { Ordering::Less })
    }
}

fn contains_folded(bytes: &[u8], lower: &str) -> bool {
    let Some(&first) = lower.as_bytes().first() else { return true };
    if !bytes.is_ascii() {
        return String::from_utf8_lossy(bytes).to_lowercase().contains(lower);
    }
    memchr::memchr2_iter(first, first.to_ascii_uppercase(), bytes)
        .any(|at| bytes[at..].get(..lower.len()).is_some_and(|part| part.eq_ignore_ascii_case(lower.as_bytes())))
}
