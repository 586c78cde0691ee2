//! Between bytes and text.
//!
//! Bash's values are bytes, and ours are strings. So that a Latin-1 file survives `read` and `echo`, a byte that is not
//! part of valid UTF-8 is held as a character at the far end of the private-use area, and becomes a byte again on output.

use alloc::{borrow::Cow, format, string::String, vec::Vec};

const RAW_BYTES: u32 = 0x10_FF00;

pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().filter_map(|&byte| char::from_u32(RAW_BYTES + u32::from(byte))));
    }
    text
}

pub fn encode(text: &str) -> Cow<'_, [u8]> {
    // Only the last plane of Unicode starts with this byte.
    if !text.as_bytes().contains(&0xF4) {
        return text.as_bytes().into();
    }
    let mut bytes = Vec::with_capacity(text.len());
    text.chars().for_each(|c| push(&mut bytes, c));
    bytes.into()
}

fn push(bytes: &mut Vec<u8>, c: char) {
    match u32::from(c).checked_sub(RAW_BYTES) {
        Some(raw) => bytes.push(raw as u8),
        None => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Escapes {
    /// `echo -e` and `%b`: an octal number starts with `\0`, and `\c` ends the output.
    Echo,
    /// `printf` and `$'…'`.
    Format,
}

/// Resolves backslash escapes, and tells whether `\c` cut the text short.
pub fn unescape(mut text: &str, escapes: Escapes) -> (Vec<u8>, bool) {
    let mut bytes = Vec::with_capacity(text.len());
    while let Some((before, after)) = text.split_once('\\') {
        bytes.extend_from_slice(&encode(before));
        let Some(letter) = after.chars().next() else {
            text = "\\";
            break;
        };
        text = &after[letter.len_utf8()..];
        let hex_follows = text.starts_with(|c: char| c.is_ascii_hexdigit());
        match (letter, escapes) {
            ('c', Escapes::Echo) => return (bytes, true),
            ('0', Escapes::Echo) => bytes.push(take_number(&mut text, 8, 3) as u8),
            ('0'..='7', Escapes::Format) => {
                text = after;
                bytes.push(take_number(&mut text, 8, 3) as u8);
            }
            ('x', _) if hex_follows => bytes.push(take_number(&mut text, 16, 2) as u8),
            ('u' | 'U', _) if hex_follows => {
                let code = take_number(&mut text, 16, if letter == 'u' { 4 } else { 8 });
                push(&mut bytes, char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
            }
            ('\'' | '"' | '?', Escapes::Format) => push(&mut bytes, letter),
            _ => match "abeEfnrtv\\".find(letter) {
                Some(index) => bytes.push(b"\x07\x08\x1b\x1b\x0c\n\r\t\x0b\\"[index]),
                None => ['\\', letter].into_iter().for_each(|c| push(&mut bytes, c)),
            },
        }
    }
    bytes.extend_from_slice(&encode(text));
    (bytes, false)
}

fn take_number(text: &mut &str, radix: u32, max_digits: usize) -> u32 {
    let (digits, rest) = text.split_at(text.chars().take(max_digits).take_while(|c| c.is_digit(radix)).count());
    *text = rest;
    u32::from_str_radix(digits, radix).unwrap_or(0)
}

/// Writes `text` so that bash reads it back as one word.
pub fn quote(text: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "%+,-./:=@_".contains(c);
    if !text.is_empty() && text.chars().all(plain) { text.into() } else { single_quote(text) }
}

pub fn single_quote(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// Shows control characters, such as the carriage return of a Windows line end, as `$'\r'`.
pub fn printable(text: &str) -> String {
    if !text.contains(|c: char| c.is_ascii_control()) {
        return text.into();
    }
    let mut shown = String::from("$'");
    for c in text.chars() {
        match c {
            '\t' | '\r' | '\n' | '\\' | '\'' => shown.extend(c.escape_default()),
            _ if c.is_ascii_control() => shown += &format!("\\{:03o}", u32::from(c)),
            _ => shown.push(c),
        }
    }
    shown + "'"
}

/// Puts a backslash before each character that bash would take as special.
pub fn backslash(text: &str) -> String {
    text.chars()
        .flat_map(|c| " \t!\"#$&'()*,;<>?[\\]^`{|}".contains(c).then_some('\\').into_iter().chain([c]))
        .collect()
}
