//! Small questions about characters, words and lines.

/// Takes no room on screen, such as a zero-width space or a soft hyphen.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

/// Shows nothing, and does not end the line.
pub fn is_gap(c: char) -> bool {
    c != '\n' && (c.is_whitespace() || is_invisible(c))
}

/// A typographer's stand-in for the hyphen.
pub fn is_dash(c: char) -> bool {
    matches!(c, '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ff0d}')
}

/// Includes the private characters that Word's symbol fonts leave on the clipboard.
pub fn is_arrow(c: char) -> bool {
    matches!(c, '⇒' | '⟹' | '⇨' | '→' | '⟶' | '➔' | '➜' | '\u{f0de}' | '\u{f0e0}' | '\u{f0e8}' | '\u{f0f0}')
}

pub fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| !c.is_numeric()) && word.chars().all(is_name_char)
}

pub fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && word.chars().all(|c| c.is_ascii_digit() || ".,".contains(c))
}

/// Letters alone, as in a sentence.
pub fn is_plain(word: &str) -> bool {
    !word.is_empty() && word.chars().all(char::is_alphabetic)
}

/// Whether `word` is in `list`, whose words are separated by spaces.
pub fn among(word: &str, list: &str) -> bool {
    let (word, list) = (word.as_bytes(), list.as_bytes());
    let Some(&initial) = word.first() else { return false };
    let is_edge = |at: usize| list.get(at).is_none_or(|&byte| byte == b' ');
    let is_entry = |at: usize| is_edge(at.wrapping_sub(1)) && is_edge(at + word.len()) && list[at..].starts_with(word);
    !word.contains(&b' ') && memchr::memchr_iter(initial, list).any(is_entry)
}

/// Splits after the leading characters that pass `test`.
pub fn span(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

pub fn skip_gaps(text: &str) -> &str {
    text.trim_start_matches(is_gap)
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_gap)
}

pub fn first_line(text: &str) -> &str {
    text.find('\n').map_or(text, |end| &text[..end])
}

/// Nothing but gaps is left of the line.
pub fn at_line_end(text: &str) -> bool {
    matches!(skip_gaps(text).chars().next(), None | Some('\n'))
}

/// The first line from `from` on that shows anything, and where it starts.
pub fn next_filled_line(text: &str, from: usize) -> Option<(usize, &str)> {
    let visible = from + text.get(from..)?.find(|c| c != '\n' && !is_gap(c))?;
    let start = text[from..visible].rfind('\n').map_or(from, |end| from + end + 1);
    Some((start, first_line(&text[start..])))
}
