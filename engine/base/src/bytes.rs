//! Bytes as HBase compares and shows them.
//!
//! Keys and values are bytes, not text. HBase prints printable ASCII as it is and everything else as `\xNN`, so `é`
//! comes out as `\xC3\xA9`. The backslash is escaped too, which makes the form unambiguous.

use alloc::{string::String, vec::Vec};
use core::cmp::Ordering;

/// `a == b` for keys, which are short. Wasm's own comparison is a call, and goes byte by byte.
#[inline(always)]
pub fn same(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len()
        && match a.len() {
            0..8 => short_word(a) == short_word(b),
            n @ 8..=16 => (word::<8>(a, 0) ^ word::<8>(b, 0)) | (word::<8>(a, n - 8) ^ word::<8>(b, n - 8)) == 0,
            _ => a == b,
        }
}

/// `a.cmp(b)` for keys, eight bytes at a time.
#[inline(always)]
pub fn order(mut a: &[u8], mut b: &[u8]) -> Ordering {
    let (x, y) = loop {
        let length = a.len().min(b.len());
        if length < 8 {
            break (short_word(&a[..length]), short_word(&b[..length]));
        } else if word::<8>(a, 0) != word::<8>(b, 0) {
            break (word::<8>(a, 0), word::<8>(b, 0));
        }
        (a, b) = (&a[8..], &b[8..]);
    };
    if x == y {
        return a.len().cmp(&b.len());
    }
    let shift = (x ^ y).trailing_zeros() & !7;
    ((x >> shift) as u8).cmp(&((y >> shift) as u8))
}

/// A key's first eight bytes as a number. Keys whose heads differ are in the order of their heads.
#[inline]
pub fn head(key: &[u8]) -> u64 {
    short_word(&key[..key.len().min(8)]).swap_bytes()
}

/// `out.extend_from_slice(bytes)`, without the call that wasm makes to copy even a few.
#[inline(always)]
pub fn append(out: &mut Vec<u8>, bytes: &[u8]) {
    let end = out.len() + bytes.len();
    match bytes.len() {
        0..=8 => out.extend_from_slice(&short_word(bytes).to_le_bytes()),
        _ => out.extend_from_slice(bytes),
    }
    out.truncate(end);
}

/// `N` bytes as a number, the first lowest.
#[inline(always)]
fn word<const N: usize>(bytes: &[u8], at: usize) -> u64 {
    let mut word = [0; 8];
    word[..N].copy_from_slice(&bytes[at..][..N]);
    u64::from_le_bytes(word)
}

/// The same for up to eight. Two pieces that overlap save a loop.
#[inline(always)]
fn short_word(bytes: &[u8]) -> u64 {
    match bytes.len() {
        n @ 4.. => word::<4>(bytes, 0) | word::<4>(bytes, n - 4) << (8 * (n - 4)),
        n @ 2.. => word::<2>(bytes, 0) | word::<2>(bytes, n - 2) << (8 * (n - 2)),
        1 => word::<1>(bytes, 0),
        0 => 0,
    }
}

/// Writes a number at the end of `digits`, several times as fast as `format!` would.
#[inline]
pub fn decimal(number: i64, digits: &mut [u8; 20]) -> &[u8] {
    let (mut rest, mut start) = (number.unsigned_abs(), digits.len());
    while rest > 0 || start == digits.len() {
        start -= 1;
        (digits[start], rest) = (b'0' + (rest % 10) as u8, rest / 10);
    }
    if number < 0 {
        start -= 1;
        digits[start] = b'-';
    }
    &digits[start..]
}

/// HBase's `Bytes.toStringBinary`.
pub fn to_string_binary(bytes: &[u8]) -> String {
    let mut text = Vec::with_capacity(bytes.len());
    push_string_binary(&mut text, bytes);
    text.into_iter().map(char::from).collect()
}

/// [`to_string_binary`] into a buffer that the caller reuses.
pub fn push_string_binary(out: &mut Vec<u8>, mut bytes: &[u8]) {
    const HEX: &[u8; 16] = b"0123456789ABCDEF";
    while let Some(at) = bytes.iter().position(|&byte| !(b' '..=b'~').contains(&byte) || byte == b'\\') {
        let byte = usize::from(bytes[at]);
        out.extend_from_slice(&bytes[..at]);
        out.extend_from_slice(&[b'\\', b'x', HEX[byte >> 4], HEX[byte & 15]]);
        bytes = &bytes[at + 1..];
    }
    out.extend_from_slice(bytes);
}

/// HBase's `Bytes.toBytesBinary`, which reads only upper-case escapes.
pub fn to_bytes_binary(mut text: &[u8]) -> Vec<u8> {
    let digit = |byte: &u8| b"0123456789ABCDEF".iter().position(|digit| digit == byte);
    let mut bytes = Vec::with_capacity(text.len());
    while let [first, rest @ ..] = text {
        if let [b'\\', b'x', high, low, after @ ..] = text
            && let (Some(high), Some(low)) = (digit(high), digit(low))
        {
            bytes.push((high * 16 + low) as u8);
            text = after;
        } else {
            bytes.push(*first);
            text = rest;
        }
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_all_but_printable_ascii() {
        assert_eq!(to_string_binary("é \\~\t".as_bytes()), r"\xC3\xA9 \x5C~\x09");
    }

    #[test]
    fn keys_compare_as_slices_do() {
        let key = |length: usize, at: usize, byte: u8| (0..length).map(|i| if i == at { byte } else { 7 }).collect();
        let keys: Vec<Vec<u8>> =
            (0..20).flat_map(|n| (0..=n).flat_map(move |at| [key(n, at, 0), key(n, at, 200)])).collect();
        for (a, b) in keys.iter().flat_map(|a| keys.iter().map(move |b| (a, b))) {
            assert_eq!((same(a, b), order(a, b)), (a == b, a.cmp(b)), "{a:?} and {b:?}");
            assert!(head(a) == head(b) || head(a).cmp(&head(b)) == a.cmp(b), "{a:?} and {b:?}");
        }
    }

    #[test]
    fn bytes_of_any_length_are_appended() {
        let (all, mut out): (Vec<u8>, _) = ((1..=210).collect(), Vec::new());
        for length in 0..=20 {
            let part = &all[out.len()..][..length];
            append(&mut out, part);
        }
        assert_eq!(out, all);
    }

    #[test]
    fn every_byte_comes_back() {
        let all: Vec<u8> = (0..=255).collect();
        assert_eq!(to_bytes_binary(to_string_binary(&all).as_bytes()), all);
    }
}
