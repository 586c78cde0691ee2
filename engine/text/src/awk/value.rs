//! awk's values. Each is a number and a text at once, and the operator decides which is meant.

use alloc::{collections::BTreeSet, rc::Rc, vec, vec::Vec};
use core::{cell::RefCell, cmp::Ordering, mem};
use fs::Slice;
use tools::printf::Conversion;

use crate::{pattern::Pattern, stream::leading_number};

/// Beyond this, mawk prints a whole number as it prints any other: 3e+09.
pub const MAX_INTEGER: f64 = i32::MAX as f64;

#[derive(Clone, Default)]
pub enum Value {
    #[default]
    Unset,
    Number(f64),
    Text(Slice),
    /// Text from outside the program, which compares as a number if it looks like one.
    Input(Slice),
    Regex(Rc<Pattern>),
    Table(Rc<RefCell<Table>>),
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Number(u8::from(truth).into())
    }
}

impl Value {
    pub fn input(text: &[u8]) -> Self {
        Self::Input(text.to_vec().into())
    }

    pub fn number(&self) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Text(text) | Self::Input(text) => leading_number(text).map_or(0.0, |(number, _)| number),
            _ => 0.0,
        }
    }

    /// The number, if this counts as one.
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Text(_) => None,
            Self::Input(text) => {
                leading_number(text).filter(|(_, end)| text[*end..].trim_ascii().is_empty()).map(|n| n.0)
            }
            _ => Some(self.number()),
        }
    }

    /// `format` is CONVFMT or OFMT.
    pub fn text(&self, format: &Self) -> Slice {
        match self {
            Self::Text(text) | Self::Input(text) => text.clone(),
            _ => {
                let mut text = Vec::new();
                self.push_text(format, &mut text);
                text.into()
            }
        }
    }

    pub fn push_text(&self, format: &Self, out: &mut Vec<u8>) {
        match self {
            Self::Number(n) if n.abs() <= MAX_INTEGER && f64::from(*n as i32) == *n => {
                out.extend_from_slice(base::bytes::decimal(*n as i64, &mut [0; 20]));
            }
            Self::Number(number) => {
                let format = str::from_utf8(format.bytes()).ok().and_then(|format| format.strip_prefix('%'));
                let parsed = format.and_then(|format| Conversion::parse(format, &mut || 0));
                out.extend(float(&parsed.unwrap_or_default().0, *number));
            }
            _ => out.extend_from_slice(self.bytes()),
        }
    }

    /// The text of a variable such as FS, which is never meant as a number.
    pub fn bytes(&self) -> &[u8] {
        if let Self::Text(text) | Self::Input(text) = self { text } else { &[] }
    }

    pub fn is_true(&self) -> bool {
        self.as_number().map_or(!self.bytes().is_empty(), |number| number != 0.0)
    }

    pub fn compare(&self, other: &Self, format: &Self) -> Ordering {
        match (self.as_number(), other.as_number()) {
            (Some(a), Some(b)) => a.partial_cmp(&b).unwrap_or(Ordering::Equal),
            _ => self.text(format)[..].cmp(&other.text(format)),
        }
    }
}

/// The sign of a NaN depends on the processor, so it is fixed here to what a PC prints.
pub fn float(conversion: &Conversion, number: f64) -> Vec<u8> {
    conversion.float(if number.is_nan() { number.copysign(-1.0) } else { number }).into()
}

/// An associative array. `for (key in table)` shows its layout, so that is chosen to give mawk's order: 64 buckets or
/// more, picked by the FNV-1a hash, in which the key that was used last comes first.
#[derive(Default)]
pub struct Table {
    buckets: Vec<Vec<(Slice, Value)>>,
    pub len: usize,
}

impl Table {
    fn bucket(&mut self, key: &[u8]) -> &mut Vec<(Slice, Value)> {
        if self.buckets.is_empty() {
            self.buckets = vec![Vec::new(); 64];
        }
        let hash = key.iter().fold(0x811C_9DC5_u32, |hash, byte| (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193));
        let at = hash as usize & (self.buckets.len() - 1);
        &mut self.buckets[at]
    }

    pub fn contains(&mut self, key: &[u8]) -> bool {
        self.remove(key).map(|entry| self.insert(entry)).is_some()
    }

    pub fn remove(&mut self, key: &[u8]) -> Option<(Slice, Value)> {
        let bucket = self.bucket(key);
        let entry = bucket.remove(bucket.iter().rposition(|(other, _)| base::bytes::same(other, key))?);
        self.len -= 1;
        Some(entry)
    }

    /// To mention an element is to create it.
    pub fn entry(&mut self, key: &[u8]) -> &mut Value {
        let entry = self.remove(key).unwrap_or_else(|| (key.to_vec().into(), Value::Unset));
        self.insert(entry)
    }

    fn insert(&mut self, entry: (Slice, Value)) -> &mut Value {
        self.len += 1;
        if self.len > 12 * self.buckets.len().max(64) {
            let doubled = vec![Vec::new(); 2 * self.buckets.len()];
            for old in mem::replace(&mut self.buckets, doubled).into_iter().flatten() {
                self.bucket(&old.0).push(old);
            }
        }
        let bucket = self.bucket(&entry.0);
        let at = bucket.len();
        bucket.push(entry);
        &mut bucket[at].1
    }

    pub fn clear(&mut self) {
        self.buckets.truncate(64);
        self.buckets.iter_mut().for_each(Vec::clear);
        self.len = 0;
    }

    /// The last to be visited comes first.
    pub fn keys(&self) -> Vec<Slice> {
        self.buckets.iter().rev().flatten().map(|(key, _)| key.clone()).collect()
    }
}

/// Adds up what values take. An array or a long text that is shared counts once.
#[derive(Default)]
pub struct Scales {
    pub bytes: u64,
    pub values: usize,
    seen: BTreeSet<usize>,
}

impl Scales {
    /// About what a value takes beyond its text, with its key's overhead.
    const OVERHEAD: u64 = 128;

    pub fn add(&mut self, value: &Value) {
        (self.values, self.bytes) = (self.values + 1, self.bytes + Self::OVERHEAD);
        self.add_text(value.bytes());
        if let Value::Table(table) = value
            && self.seen.insert(Rc::as_ptr(table).addr())
        {
            for (key, value) in table.borrow().buckets.iter().flatten() {
                self.add_text(key);
                self.add(value);
            }
        }
    }

    fn add_text(&mut self, text: &[u8]) {
        if text.len() < 1024 || self.seen.insert(text.as_ptr().addr()) {
            self.bytes += text.len() as u64;
        }
    }
}
