//! `KeyFieldBasedPartitioner` and `KeyFieldBasedComparator`: parts of a key, named as `sort -k` names them.
//!
//! With `-k1,1` for the partitioner and `-k1,1 -k2,2nr` for the comparator, one reducer gets all the keys that share a
//! first field, largest second field first. That is a secondary sort.

use crate::driver::{illegal, number};
use alloc::{string::String, vec::Vec};
use core::cmp::Ordering;
use mapreduce::Result;

pub struct KeyFields {
    separator: Vec<u8>,
    parts: Vec<Part>,
}

#[derive(Clone, Copy, Default)]
struct Part {
    /// A field and a byte in it, both counted from 1. In `to`, 0 is the last.
    from: (usize, usize),
    to: (usize, usize),
    is_numeric: bool,
    is_reversed: bool,
}

impl KeyFields {
    pub fn new(options: &str, separator: &str) -> Result<Self> {
        let (mut whole, mut parts) = (Part { from: (1, 1), ..Part::default() }, Vec::new());
        for option in options.replace("-k ", "-k").split_whitespace() {
            let (is_numeric, is_reversed) = (option.contains('n'), option.contains('r'));
            let Some(range) = option.strip_prefix("-k") else {
                whole.is_numeric |= is_numeric;
                whole.is_reversed |= is_reversed;
                continue;
            };
            let range = range.replace(['n', 'r'], "");
            let (from, to) = range.split_once(',').unwrap_or((&range, "0"));
            let place = |text: &str, byte| -> Result<(usize, usize)> {
                let (field, byte) = text.split_once('.').unwrap_or((text, byte));
                Ok((number::<u16>(field)?.into(), number::<u16>(byte)?.into()))
            };
            let (from, to) = (place(from, "1")?, place(to, "0")?);
            if from.0 == 0 || from.1 == 0 {
                return Err(illegal("Invalid -k argument. Must be of the form -k pos1,[pos2]"));
            }
            parts.push(Part { from, to, is_numeric, is_reversed });
        }
        for part in parts.iter_mut().filter(|part| !part.is_numeric && !part.is_reversed) {
            (part.is_numeric, part.is_reversed) = (whole.is_numeric, whole.is_reversed);
        }
        if parts.is_empty() {
            parts.push(whole);
        }
        Ok(Self { separator: String::from(separator).into(), parts })
    }

    pub fn partition(&self, key: &[u8], reducers: u32) -> u32 {
        let bytes = self.parts.iter().filter_map(|part| self.cut(key, part)).flatten();
        let hash = bytes.fold(0i32, |hash, &byte| hash.wrapping_mul(31).wrapping_add((byte as i8).into()));
        (hash & i32::MAX) as u32 % reducers
    }

    pub fn compare(&self, a: &[u8], b: &[u8]) -> Ordering {
        let by = |part: &Part| {
            let order = match (self.cut(a, part), self.cut(b, part)) {
                (Some(a), Some(b)) if part.is_numeric => compare_numbers(a, b),
                (a, b) => a.cmp(&b),
            };
            if part.is_reversed { order.reverse() } else { order }
        };
        self.parts.iter().map(by).find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    }

    /// `None` if the key ends before the part starts.
    fn cut<'a>(&self, key: &'a [u8], part: &Part) -> Option<&'a [u8]> {
        let start_of = |field: usize| match field {
            1 => Some(0),
            _ => nth(key, &self.separator, field - 1).map(|at| at + self.separator.len()),
        };
        let start = start_of(part.from.0)? + part.from.1 - 1;
        let end = match part.to {
            (0, _) => None,
            (field, 0) => nth(key, &self.separator, field),
            (field, byte) => start_of(field).map(|start| start + byte),
        };
        key.get(start..end.unwrap_or(key.len()).min(key.len()).max(start))
    }
}

/// Where the `n`th separator starts, counted from 1.
pub fn nth(line: &[u8], separator: &[u8], n: usize) -> Option<usize> {
    let starts = memchr::memchr_iter(*separator.first()?, line);
    starts.filter(|&at| line[at..].starts_with(separator)).nth(n.checked_sub(1)?)
}

/// Compares the decimal numbers that two texts start with, digit by digit. No number is 0.
fn compare_numbers(a: &[u8], b: &[u8]) -> Ordering {
    fn parts(text: &[u8]) -> (bool, (usize, &[u8], &[u8])) {
        let digits = |text: &[u8]| text.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let unsigned = text.strip_prefix(b"-").unwrap_or(text);
        let (whole, rest) = unsigned.split_at(digits(unsigned));
        let whole = &whole[whole.iter().take_while(|&&digit| digit == b'0').count()..];
        let fraction = rest.strip_prefix(b".").map_or(&[][..], |rest| &rest[..digits(rest)]);
        let fraction = &fraction[..fraction.iter().rposition(|&digit| digit != b'0').map_or(0, |last| last + 1)];
        (unsigned.len() < text.len() && whole.len() + fraction.len() > 0, (whole.len(), whole, fraction))
    }
    match (parts(a), parts(b)) {
        ((true, a), (true, b)) => b.cmp(&a),
        ((a_is_negative, a), (b_is_negative, b)) => b_is_negative.cmp(&a_is_negative).then(a.cmp(&b)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(options: &str, keys: &str) -> String {
        let fields = KeyFields::new(options, ":").unwrap();
        let mut keys: Vec<&str> = keys.split(' ').collect();
        keys.sort_by(|a, b| fields.compare(a.as_bytes(), b.as_bytes()));
        keys.join(" ")
    }

    #[test]
    fn sorts_by_parts() {
        assert_eq!(sorted("-n", "10 -2 9.5 x -11 9.25 007"), "-11 -2 x 007 9.25 9.5 10");
        assert_eq!(sorted("-k1,1 -k2,2nr", "b:1 a:9 a:10 a"), "a:10 a:9 a b:1");
        assert_eq!(sorted("-r -k 2.2,2.3", "a:xab b:wbc c:zaa"), "b:wbc a:xab c:zaa");
    }
}
