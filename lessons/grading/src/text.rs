//! Keeps what students write from acting: on a terminal, as a path, or in a page.

use unicode_normalization::UnicodeNormalization;

/// At most `limit` characters, with none that steers a terminal or turns text around. Line breaks stay.
pub fn tame(text: &str, limit: usize) -> String {
    let steers = |letter: char| {
        letter.is_control() && !"\n\t".contains(letter)
            || matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    let mut letters = text.chars().filter(|&letter| letter != '\r');
    let tamed = letters.by_ref().take(limit).map(|letter| if steers(letter) { '\u{FFFD}' } else { letter });
    let mut tamed: String = tamed.collect();
    tamed.extend(letters.next().map(|_| '…'));
    tamed
}

/// The same, on one line.
pub fn line(text: &str, limit: usize) -> String {
    tame(&text.split_whitespace().collect::<Vec<_>>().join(" "), limit)
}

/// `1 file`, `2 files`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The first few of a list that may be long.
pub fn some(names: &[String]) -> String {
    const SHOWN: usize = 5;
    match names.len().checked_sub(SHOWN) {
        Some(more @ 2..) => format!("{} and {more} more", names[..SHOWN].join(", ")),
        _ => names.join(", "),
    }
}

/// A name that is one plain file on every system.
pub(crate) fn file_name(text: &str) -> String {
    let letters = text.chars().take(48).map(|it| if it.is_alphanumeric() || it == '-' { it } else { '_' });
    let name: String = letters.collect();
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&name.to_lowercase().strip_suffix(|it: char| it.is_ascii_digit()).unwrap_or(&name.to_lowercase()));
    if is_device || !name.starts_with(char::is_alphanumeric) { format!("_{name}") } else { name }
}

/// The words of a name, without case, accents or punctuation.
pub(crate) fn words(name: &str) -> Vec<String> {
    let bare = name.nfkd().filter(|&letter| !unicode_normalization::char::is_combining_mark(letter));
    let bare = bare.collect::<String>().to_lowercase();
    bare.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Ids are the same whatever their case.
pub(crate) fn same_id(one: &str, other: &str) -> bool {
    one.trim().chars().flat_map(char::to_lowercase).eq(other.trim().chars().flat_map(char::to_lowercase))
}
