//! Keys and values as people read them.

use alloc::{format, string::String};
use base::bytes::to_string_binary;
use messages::cluster::Range;
use store::RegionInfo;

const KEY_BYTES: usize = 24;
const VALUE_BYTES: usize = 60;

/// A row key as the shell would take it: `\xNN` means a byte only between double quotes.
pub fn key(bytes: &[u8]) -> String {
    let text = shortened(bytes, KEY_BYTES);
    if text.contains('\\') { format!("\"{text}\"") } else { format!("'{text}'") }
}

pub fn value(bytes: &[u8]) -> String {
    shortened(bytes, VALUE_BYTES)
}

pub fn server(index: usize) -> String {
    store::ServerName { index, start_code: 0 }.host()
}

/// Enough of a file's name to tell it from the others of its store.
pub fn file(name: &str) -> String {
    name.chars().take(4).collect()
}

pub fn range(first: &RegionInfo, last: &RegionInfo) -> Range {
    let bound = |bytes: &[u8], open: &str| if bytes.is_empty() { open.into() } else { key(bytes) };
    Range { start: bound(&first.start, "-∞"), end: bound(&last.end, "+∞") }
}

/// Keeps both ends, since keys often share a long prefix. A backtick would end the code in a caption.
fn shortened(bytes: &[u8], limit: usize) -> String {
    let text = if bytes.len() <= limit {
        to_string_binary(bytes)
    } else {
        format!("{}…{}", to_string_binary(&bytes[..limit / 2]), to_string_binary(&bytes[bytes.len() - limit / 3..]))
    };
    text.replace('`', r"\x60")
}
