//! Bytes as HBase compares and shows them.
//!
//! Keys and values are bytes, not text. HBase prints printable ASCII as it is and everything else as `\xNN`, so `é`
//! comes out as `\xC3\xA9`. The backslash is escaped too, which makes the form unambiguous.

use alloc::{string::String, vec::Vec};
use core::cmp::Ordering;

/// `a == b` for keys, which are short. Wasm's own comparison is a call, and goes byte by byte.
#[inline(always)]
pub fn same(a: &[u8], b: &[u8]) -> bool {
    #[inline(always)]
    fn ends_agree<const N: usize>(a: &[u8], b: &[u8]) -> bool {
        (a.first_chunk::<N>() == b.first_chunk()) & (a.last_chunk::<N>() == b.last_chunk())
    }
    a.len() == b.len()
        && match a.len() {
            0..2 => ends_agree::<1>(a, b),
            2..4 => ends_agree::<2>(a, b),
            4..8 => ends_agree::<4>(a, b),
            8..=16 => ends_agree::<8>(a, b),
            _ => a == b,
        }
}

/// `a.cmp(b)` for keys, eight bytes at a time.
#[inline(always)]
pub fn order(mut a: &[u8], mut b: &[u8]) -> Ordering {
    while let (Some((x, after_x)), Some((y, after_y))) = (a.split_first_chunk(), b.split_first_chunk()) {
        let (x, y) = (u64::from_le_bytes(*x), u64::from_le_bytes(*y));
        if x != y {
            let shift = (x ^ y).trailing_zeros() & !7;
            return ((x >> shift) as u8).cmp(&((y >> shift) as u8));
        }
        (a, b) = (after_x, after_y);
    }
    for (x, y) in a.iter().zip(b) {
        if x != y {
            return x.cmp(y);
        }
    }
    a.len().cmp(&b.len())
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
        }
    }

    #[test]
    fn every_byte_comes_back() {
        let all: Vec<u8> = (0..=255).collect();
        assert_eq!(to_bytes_binary(to_string_binary(&all).as_bytes()), all);
    }
}
