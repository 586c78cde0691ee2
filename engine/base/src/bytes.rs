//! Bytes as HBase shows them.
//!
//! Keys and values are bytes, not text. HBase prints printable ASCII as it is and everything else as `\xNN`, so `é`
//! comes out as `\xC3\xA9`. The backslash is escaped too, which makes the form unambiguous.

use alloc::{string::String, vec::Vec};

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
    fn every_byte_comes_back() {
        let all: Vec<u8> = (0..=255).collect();
        assert_eq!(to_bytes_binary(to_string_binary(&all).as_bytes()), all);
    }
}
