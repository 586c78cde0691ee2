//! The encodings in which data files arrive. Hadoop itself reads only UTF-8.

use alloc::{string::String, vec::Vec};

#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Utf8,
    /// With a byte-order mark.
    Utf16,
    Utf16Little,
    Utf16Big,
    Latin1,
    /// Latin-1, with printable characters in place of its second set of control codes.
    Windows,
    Ascii,
}

use Encoding::{Ascii, Latin1, Utf8, Utf16, Utf16Big, Utf16Little, Windows};

#[rustfmt::skip]
const NAMES: [(&str, Encoding); 12] = [
    ("UTF-8", Utf8), ("UTF-16", Utf16), ("UTF-16LE", Utf16Little), ("UTF-16BE", Utf16Big), ("ISO-8859-1", Latin1),
    ("WINDOWS-1252", Windows), ("ASCII", Ascii), ("LATIN1", Latin1), ("CP1252", Windows), ("US-ASCII", Ascii),
    ("UCS-2", Utf16), ("UCS-2LE", Utf16Little),
];
/// The bytes from 0x80 to 0x9F on Windows.
const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

impl Encoding {
    pub fn named(name: &str) -> Option<Self> {
        let plain = |name: &str| name.replace(['-', '_'], "").to_ascii_uppercase();
        NAMES.iter().find(|(known, _)| plain(known) == plain(name)).map(|(_, encoding)| *encoding)
    }

    pub fn name(self) -> &'static str {
        NAMES.iter().find(|(_, encoding)| *encoding == self).map_or("", |(name, _)| name)
    }

    /// From a sample, which may end in the middle of a character.
    pub fn guess(sample: &[u8]) -> Self {
        let zeros = |first| sample.iter().skip(first).step_by(2).filter(|byte| **byte == 0).count() * 4 > sample.len();
        let is_cut = |error: core::str::Utf8Error| error.error_len().is_none();
        match sample {
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Utf16,
            _ if zeros(1) => Utf16Little,
            _ if zeros(0) => Utf16Big,
            _ if core::str::from_utf8(sample).err().is_none_or(is_cut) => Utf8,
            // Converting UTF-8 that has a stray byte would garble its good letters.
            _ if sample.utf8_chunks().filter(|chunk| !chunk.valid().is_ascii()).count() * 2
                >= sample.utf8_chunks().count() =>
            {
                Utf8
            }
            _ if sample.iter().any(|byte| (0x80..0xA0).contains(byte)) => Windows,
            _ => Latin1,
        }
    }

    /// Settles the byte order of UTF-16, and gives what follows its mark.
    pub fn begin(self, bytes: &[u8]) -> (Self, &[u8]) {
        match (self, bytes) {
            (Utf16, [0xFE, 0xFF, rest @ ..]) => (Utf16Big, rest),
            (Utf16, [0xFF, 0xFE, rest @ ..] | rest) => (Utf16Little, rest),
            _ => (self, bytes),
        }
    }

    /// The first character, if it is valid, and the number of bytes to pass over. There must be some.
    pub fn first(self, bytes: &[u8]) -> (Option<char>, usize) {
        match (self, bytes[0]) {
            (Utf16 | Utf16Little | Utf16Big, _) => {
                let unit = if self == Utf16Big { u16::from_be_bytes } else { u16::from_le_bytes };
                let units = bytes.as_chunks().0.iter().map(|pair| unit(*pair));
                let c = char::decode_utf16(units).next().and_then(Result::ok);
                (c, c.map_or(bytes.len().min(2), |c| c.len_utf16() * 2))
            }
            (Windows, byte @ 0x80..0xA0) => (WINDOWS.chars().nth(usize::from(byte - 0x80)), 1),
            (_, byte @ ..0x80) | (Latin1 | Windows, byte) => (Some(byte.into()), 1),
            (Ascii, _) => (None, 1),
            (Utf8, _) => {
                let c = bytes[..bytes.len().min(4)].utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
                (c, c.map_or(1, char::len_utf8))
            }
        }
    }

    pub fn decode_lossy(self, bytes: &[u8]) -> String {
        let ((encoding, mut rest), mut text) = (self.begin(bytes), String::new());
        while !rest.is_empty() {
            let (c, length) = encoding.first(rest);
            text.push(c.unwrap_or(char::REPLACEMENT_CHARACTER));
            rest = &rest[length..];
        }
        text
    }

    /// False if this encoding has no such character.
    pub fn push(self, c: char, out: &mut Vec<u8>) -> bool {
        match (self, u32::from(c)) {
            (Utf16Big, _) => c.encode_utf16(&mut [0; 2]).iter().for_each(|unit| out.extend(unit.to_be_bytes())),
            (Utf16 | Utf16Little, _) => {
                c.encode_utf16(&mut [0; 2]).iter().for_each(|unit| out.extend(unit.to_le_bytes()))
            }
            (_, code @ ..0x80) | (Latin1 | Windows, code @ ..0x100) => out.push(code as u8),
            (Utf8, _) => out.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
            _ => match WINDOWS.chars().position(|other| other == c && self == Windows) {
                Some(at) => out.push(0x80 + at as u8),
                None => return false,
            },
        }
        true
    }
}

/// Hive separates fields with the first few control codes, so those count as text.
pub fn is_binary(text: &str) -> bool {
    text.contains(|c| matches!(c, '\0' | '\x04'..='\x06' | '\x0e'..='\x19'))
}
