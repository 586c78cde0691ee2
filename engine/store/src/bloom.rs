//! A Bloom filter says "certainly not here" or "perhaps", so a get can pass over most files without searching them.
//!
//! Each row sets a few bits, chosen by its hash. If any of a row's bits is clear, the row was never added. With these
//! numbers about one absent row in a hundred gets a "perhaps".

use alloc::{vec, vec::Vec};

const BITS_PER_ROW: usize = 10;
const PROBES: u32 = 5;

/// Only a `ROWCOL` filter gives a qualifier.
pub fn hash(row: &[u8], qualifier: &[u8]) -> u32 {
    let step = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    qualifier.iter().fold(row.iter().fold(0x811C_9DC5, step).rotate_left(5), step)
}

pub fn build(hashes: &[u32]) -> Vec<u8> {
    let mut filter = vec![0; (hashes.len() * BITS_PER_ROW).div_ceil(8)];
    for &hash in hashes {
        bits(hash, filter.len()).for_each(|(byte, bit)| filter[byte] |= bit);
    }
    filter
}

/// An empty filter rules nothing out.
pub fn may_contain(filter: &[u8], hash: u32) -> bool {
    filter.is_empty() || bits(hash, filter.len()).all(|(byte, bit)| filter[byte] & bit != 0)
}

fn bits(hash: u32, bytes: usize) -> impl Iterator<Item = (usize, u8)> {
    let mut state = u64::from(hash);
    (0..PROBES).map(move |_| {
        state = (state ^ state >> 29).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let bit = ((state >> 32) * (bytes as u64 * 8)) >> 32;
        ((bit / 8) as usize, 1 << (bit % 8))
    })
}
