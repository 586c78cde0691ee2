//! Puts anybody's text into Markdown and TOML so that it stays text.

use toml_writer::ToTomlValue;

pub fn quoted(text: &str) -> String {
    text.to_toml_value()
}

/// A TOML list of strings.
pub fn list<'a>(items: impl IntoIterator<Item = &'a str>) -> String {
    format!("[{}]", items.into_iter().map(quoted).collect::<Vec<_>>().join(", "))
}

/// Words that Markdown will show as they are.
pub fn escaped(text: &str) -> String {
    let mut out = String::new();
    for (at, c) in text.char_indices() {
        let is_word = |c: Option<char>| c.is_some_and(char::is_alphanumeric);
        let is_inside = || is_word(text[..at].chars().next_back()) && is_word(text[at + 1..].chars().next());
        if "\\`*[<&|{".contains(c) || c == '_' && !is_inside() {
            out.push('\\');
        }
        out.push(if c.is_whitespace() { ' ' } else { c });
    }
    out
}

/// Inline Markdown that cannot be taken for the start of a heading, a list, a quotation or a fence.
pub fn paragraph(inline: &str) -> String {
    let text = inline.trim();
    let (number, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let opens = match number {
        "" => rest.starts_with(['#', '>', '-', '+', '=', '~']),
        _ => matches!(rest.split(' ').next(), Some("." | ")")),
    };
    format!("{number}{}{rest}", if opens { "\\" } else { "" })
}

pub fn code(text: &str) -> String {
    let (marks, pad) = (backticks(text, 1), if text.contains('`') { " " } else { "" });
    format!("{marks}{pad}{}{pad}{marks}", text.replace('\n', " "))
}

pub fn fenced(info: &str, text: &str) -> String {
    let marks = backticks(text, 3);
    format!("{marks}{info}\n{}\n{marks}", text.trim_end())
}

/// More than `text` has in a row.
fn backticks(text: &str, least: usize) -> String {
    "`".repeat(text.split(|c| c != '`').map(|run| run.len() + 1).fold(least, usize::max))
}

/// An id from the first words of `title`, for which `is_taken` is false.
pub fn id(title: &str, fallback: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let words: Vec<_> = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut stem = words[..words.len().min(5)].join("-").to_ascii_lowercase();
    stem.truncate(50);
    let stem = if stem.is_empty() { fallback } else { &stem };
    let numbered = |number| if number == 1 { stem.into() } else { format!("{stem}-{number}") };
    (1..).map(numbered).find(|id| !is_taken(id)).unwrap_or_default()
}

/// "1 row", "2 rows".
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
