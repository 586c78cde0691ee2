//! What Tab offers: a command where one may start, and otherwise a path.

use alloc::{format, string::String, vec::Vec};
use process::{HOME, System};
use protocol::Completions;

use crate::{builtins, text};

const MAX_CANDIDATES: usize = 200;
/// Words after which a command starts.
const LEADERS: [&str; 12] =
    ["!", "do", "elif", "else", "if", "sudo", "then", "time", "type", "until", "which", "while"];

pub fn complete(system: &System, cwd: &str, before_cursor: &str) -> Completions {
    let Word { start, plain, quote } = last_word(before_cursor);
    let (before, typed) = before_cursor.split_at(start);
    let command = before.rsplit([';', '|', '&', '(', '`', '\n']).next().unwrap_or("");
    let words: Vec<_> = command.split_whitespace().skip_while(|word| LEADERS.contains(word)).collect();
    let (folder, stem) = plain.split_at(plain.rfind('/').map_or(0, |slash| slash + 1));
    let names: Vec<String> = match words[..] {
        [] if folder.is_empty() => system.programs.names().chain(builtins::names()).map(String::from).collect(),
        ["hbase"] => ["shell".into()].into(),
        _ => {
            let folder = folder.strip_prefix("~/").map_or(folder.into(), |rest| fs::path::join(HOME, rest));
            let node = system.disk.get(&fs::path::resolve(cwd, &folder));
            let entries = node.iter().flat_map(|node| node.children());
            entries
                .filter(|(name, node)| {
                    (stem.starts_with('.') || !name.starts_with('.')) && (node.is_folder() || words != ["cd"])
                })
                .map(|(name, node)| format!("{name}{}", if node.is_folder() { "/" } else { "" }))
                .collect()
        }
    };
    let finish = |rest: &str| match quote {
        None => format!("{typed}{}", text::backslash(rest)),
        Some(_) if rest.ends_with('/') => format!("{typed}{rest}"),
        Some(quote) => format!("{typed}{rest}{quote}"),
    };
    let mut candidates: Vec<_> = names.iter().filter_map(|name| name.strip_prefix(stem)).map(finish).collect();
    base::sort(&mut candidates);
    candidates.dedup();
    candidates.truncate(MAX_CANDIDATES);
    Completions { typed: typed.into(), candidates }
}

#[derive(Default)]
struct Word {
    start: usize,
    /// Without its quotes and backslashes.
    plain: String,
    /// The quote that is still open.
    quote: Option<char>,
}

fn last_word(line: &str) -> Word {
    let mut word = Word::default();
    let mut chars = line.char_indices();
    while let Some((at, c)) = chars.next() {
        match (c, word.quote) {
            (_, Some(quote)) if c == quote => word.quote = None,
            ('\'' | '"', None) => word.quote = Some(c),
            ('\\', None) => word.plain.extend(chars.next().map(|(_, escaped)| escaped)),
            (_, None) if " \t\n;|&()<>=`".contains(c) => word = Word { start: at + 1, ..Word::default() },
            _ => word.plain.push(c),
        }
    }
    word
}
