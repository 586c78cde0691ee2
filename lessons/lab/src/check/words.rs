//! Keys, columns and counts as a check reports them. They are a student's data, so they never pass through Markdown.

use base::bytes::to_string_binary;
use messages::lesson::Text;

const MAX_BYTES: usize = 40;
const MAX_ITEMS: usize = 8;

pub fn bytes(bytes: &[u8]) -> String {
    let more = if bytes.len() > MAX_BYTES { "…" } else { "" };
    to_string_binary(&bytes[..bytes.len().min(MAX_BYTES)]) + more
}

pub fn quoted(key: &[u8]) -> String {
    format!("'{}'", bytes(key))
}

pub fn column(family: &[u8], qualifier: &[u8]) -> String {
    format!("{}:{}", bytes(family), bytes(qualifier))
}

/// "no rows", "1 row", "2 rows".
pub fn count(count: u64, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

/// The first few items, as code.
pub fn list(items: impl IntoIterator<Item = String>) -> Text {
    items.into_iter().take(MAX_ITEMS + 1).enumerate().fold(Text::default(), |text, (index, item)| match index {
        0 => text.code(item),
        MAX_ITEMS => text.words(", …"),
        _ => text.words(", ").code(item),
    })
}

/// A line of output or of a file.
pub fn line(line: &str) -> String {
    let mut chars = line.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(3 * MAX_BYTES).collect();
    if chars.next().is_some() { start + "…" } else { start }
}
