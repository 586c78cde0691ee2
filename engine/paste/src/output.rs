//! Recognises what the shells and Hadoop print.

use crate::outline::Outline;
use crate::text::{among, is_number};

pub const OUTPUT: &str = "output";

const OPENINGS: &[&str] = &[
    "ROW COLUMN+CELL",
    "COLUMN CELL",
    "COLUMN FAMILIES",
    "ERROR:",
    "SLF4J:",
    "WARNING:",
    "Picked up ",
    "Exception in thread",
    "Caused by:",
    "Time taken:",
    "Current count:",
    "COUNTER VALUE",
    "Updating all regions",
    "HBase Shell;",
    "Deleted /",
    "Starting namenodes",
    "Starting datanode",
    "starting ",
    "running master",
    "stopping hbase",
    "at org.",
    "at java.",
    "-bash:",
    "bash:",
    "java version",
    "openjdk version",
];

pub fn matches(outline: &Outline) -> bool {
    let text = outline.text.as_str();
    let mut words = outline.words();
    let (first, second) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let cell = text.contains("timestamp=") && (text.contains(", value=") || text.contains(", timestamp="));
    let log_level = outline.words().take(4).any(|word| among(word, "INFO WARN ERROR DEBUG FATAL"));
    let log = first.starts_with(|c: char| c.is_ascii_digit()) && log_level || among(first, "[INFO] [WARNING] [ERROR]");
    let listing = first.len() >= 10 && first.bytes().take(10).all(|byte| b"-dlrwxstT".contains(&byte));
    let total = among(first, "Found total") && is_number(second);
    let daemon = is_number(first)
        && ["Node", "Manager", "Server", "Master", "Jps", "Peer"].iter().any(|end| second.ends_with(end));
    let table = first == "Table" && text.ends_with("ABLED") || among(text, "TABLE NAMESPACE OK");
    (cell && first != "echo")
        || log
        || (listing && first.contains('r'))
        || total
        || daemon
        || table
        || is_last_line(text)
        || OPENINGS.iter().any(|opening| text.starts_with(opening))
}

/// The HBase shell has no more to say after this line.
pub fn is_last_line(line: &str) -> bool {
    let mut words = line.split_whitespace();
    match (words.next(), words.next()) {
        (Some("=>"), _) => true,
        (Some("Took"), Some(seconds)) => is_number(seconds),
        (Some(rows), Some("row(s)")) => is_number(rows),
        _ => false,
    }
}
