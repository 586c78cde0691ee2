//! Joins. One side's rows are held by key, and each row of the other looks for its own.
//!
//! In a mapper the held side is the whole of a small input. In a reducer it is only the rows of the present key, which
//! the shuffle has brought together and sorted to the front. The matching is the same.

use crate::{Dialect, Join, JoinKind, Result, Row, Value, eval::Evaluator, fail, key, wire};
use alloc::{format, string::String, vec::Vec};
use base::{bytes::same, limits::MIB};
use core::{
    cell::{Cell, RefCell},
    hash::BuildHasher,
};
use hashbrown::{DefaultHashBuilder, HashTable};
use protocol::Hint;

/// What may be held in memory.
const HELD_BYTES: u64 = 256 * MIB;
const SAMPLES: usize = 3;

pub(crate) struct Joiner {
    pub join: Join,
    pub dialect: Dialect,
    /// Which side is held: 0 for the left.
    pub held_side: usize,
    pub is_in_mapper: bool,
    pub widths: [usize; 2],
    pub names: [String; 2],
    pub held: RefCell<Held>,
    pub samples: RefCell<[Vec<String>; 2]>,
    pub has_matched: Cell<bool>,
}

#[derive(Default)]
pub(crate) struct Held {
    buckets: HashTable<Bucket>,
    hasher: DefaultHashBuilder,
    bytes: u64,
    key: Vec<u8>,
}

struct Bucket {
    /// A key and then its rows, so that one trip to memory finds both. A byte before a row says if it has matched.
    bytes: Vec<u8>,
    key_length: usize,
}

impl Bucket {
    #[inline]
    fn key(&self) -> &[u8] {
        &self.bytes[..self.key_length]
    }
}

/// How far one row has got in its search.
#[derive(Default, Clone, Copy)]
pub(crate) struct Probe {
    bucket: Option<usize>,
    at: usize,
    has_matched: bool,
    is_over: bool,
}

/// A join in which both sides had rows and no key matched: each side's name, and a few of its keys.
pub struct Mismatch(pub [(String, Vec<String>); 2]);

impl Mismatch {
    pub fn hint(&self) -> Hint {
        let [left, right] =
            self.0.each_ref().map(|(name, keys)| format!("`{name}` has keys such as {}", keys.join(", ")));
        Hint::new(format!(
            "The join matched nothing. {left}, but {right}. Keys must be equal in every character, spaces and quotes \
             included, and null matches nothing."
        ))
    }
}

impl Joiner {
    /// Appends the bytes of a side's keys. False if one is null.
    pub fn push_key(&self, side: usize, keys: &[Value], out: &mut Vec<u8>) -> bool {
        let samples = &mut self.samples.borrow_mut()[side];
        if samples.len() < SAMPLES && !self.has_matched.get() {
            let quote = |key: &Value| match key {
                Value::Null => "null".into(),
                _ => format!(
                    "`{}`",
                    key.shown(self.dialect).chars().take(60).collect::<String>().replace(['`', '\n'], " ")
                ),
            };
            samples.push(keys.iter().map(quote).collect::<Vec<String>>().join(" + "));
        }
        key::push_groups(keys, self.dialect, out);
        !keys.iter().any(Value::is_null)
    }

    pub fn mismatch(&self) -> Option<Mismatch> {
        let mut samples = self.samples.take();
        samples.iter_mut().for_each(Vec::dedup);
        let is_odd = !self.has_matched.get() && !samples.iter().any(Vec::is_empty) && !self.join.keys[0].is_empty();
        let ([left, right], [left_keys, right_keys]) = (self.names.clone(), samples);
        (is_odd && self.join.kind.gives_pairs()).then_some(Mismatch([(left, left_keys), (right, right_keys)]))
    }

    /// A reducer holds all of its rows under the empty key.
    pub fn hold(&self, key: &[u8], row: &[u8]) -> Result<()> {
        let Held { buckets, hasher, bytes, .. } = &mut *self.held.borrow_mut();
        let entry = buckets.entry(hasher.hash_one(key), |of| same(of.key(), key), |of| hasher.hash_one(of.key()));
        let new = || {
            let mut bytes = Vec::with_capacity(key.len() + 1 + row.len());
            bytes.extend_from_slice(key);
            Bucket { bytes, key_length: key.len() }
        };
        let bucket = &mut entry.or_insert_with(new).into_mut().bytes;
        bucket.push(0);
        bucket.extend_from_slice(row);
        *bytes += (row.len() + 2 * key.len()) as u64 + 16;
        if *bytes > HELD_BYTES { fail("java.lang.OutOfMemoryError", "Java heap space") } else { Ok(()) }
    }

    /// Ends a reducer's key, and leaves its rows in `rows`.
    pub fn release(&self, rows: &mut Vec<u8>) {
        let held = &mut *self.held.borrow_mut();
        rows.clear();
        held.buckets.iter_mut().for_each(|bucket| core::mem::swap(&mut bucket.bytes, rows));
        held.bytes = 0;
    }

    /// Starts the search for a row. In a mapper its keys follow it, and are taken off.
    pub fn probe(&self, row: &mut Row) -> Probe {
        let Held { buckets, hasher, key, .. } = &mut *self.held.borrow_mut();
        let start = row.len() - if self.is_in_mapper { self.join.keys[0].len() } else { 0 };
        key.clear();
        let is_whole = start == row.len() || self.push_key(1 - self.held_side, &row[start..], key);
        row.truncate(start);
        let bucket = buckets.find_bucket_index(hasher.hash_one(&key[..]), |of| same(of.key(), key));
        Probe { bucket: bucket.filter(|_| is_whole), at: key.len(), ..Probe::default() }
    }

    /// Tries one more held row. `None` at the end, and otherwise whether `out` is a row of the result.
    pub fn step(
        &self,
        probe: &mut Probe,
        row: &[Value],
        evaluator: &mut Evaluator,
        out: &mut Row,
    ) -> Result<Option<bool>> {
        let (kind, held) = (self.join.kind, &mut *self.held.borrow_mut());
        let bucket = probe.bucket.and_then(|bucket| Some(&mut held.buckets.get_bucket_mut(bucket)?.bytes));
        let Some(bucket) = bucket.filter(|bucket| probe.at < bucket.len() && !probe.is_over) else {
            let is_alone = !probe.has_matched && !probe.is_over && kind.keeps(1 - self.held_side);
            probe.is_over = true;
            return Ok(is_alone.then(|| {
                self.pad(1 - self.held_side, row, out);
                true
            }));
        };
        let mut rest = &bucket[probe.at + 1..];
        out.clear();
        out.extend_from_slice(if self.held_side == 1 { row } else { &[] });
        wire::read_row(&mut rest, out)?;
        out.extend_from_slice(if self.held_side == 0 { row } else { &[] });
        let is_match =
            self.join.condition.as_ref().map_or(Ok(true.into()), |test| evaluator.value(test, out))?.is_true();
        let next = bucket.len() - rest.len();
        bucket[probe.at] |= u8::from(is_match);
        (probe.at, probe.has_matched) = (next, probe.has_matched || is_match);
        self.has_matched.set(true);
        if is_match && !kind.gives_pairs() {
            probe.is_over = true;
            out.truncate(row.len());
        }
        Ok(Some(is_match && kind != JoinKind::Anti))
    }

    /// A row that has no match, beside nulls.
    pub fn pad(&self, side: usize, row: &[Value], out: &mut Row) {
        out.clear();
        out.resize_with(side * self.widths[0], Value::default);
        out.extend_from_slice(row);
        if side == 0 && self.join.kind.gives_pairs() {
            out.resize_with(row.len() + self.widths[1], Value::default);
        }
    }
}
