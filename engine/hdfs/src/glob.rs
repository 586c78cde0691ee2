//! Hadoop expands patterns itself, since bash cannot see into HDFS: `*`, `?`, `[a-c]`, `[^a]` and `{a,b}`.

use crate::{Client, Error, Kind, Path, Status};
use alloc::{format, string::String, vec, vec::Vec};

/// The patterns that one pattern's braces may stand for.
const MAX_CHOICES: usize = 4096;

impl Client {
    /// What `pattern` matches, in order. Paths keep the pattern's form, so a relative one gives relative ones.
    pub fn glob(&self, pattern: &Path) -> Result<Vec<Status>, Error> {
        let mut found = Vec::new();
        for choice in choices(&pattern.path)? {
            let root = if choice.starts_with('/') { "/" } else { "." };
            let mut paths = vec![pattern.with_path(if choice.is_empty() { "" } else { root })];
            for name in fs::path::names(&choice) {
                let mut deeper = Vec::new();
                for path in paths {
                    if !name.contains(['*', '?', '[']) {
                        deeper.push(path.join(&name.replace('\\', "")));
                    } else if self.find(&path)?.is_some_and(|status| status.is_folder()) {
                        let prefix = name.split(['*', '?', '[', '\\']).next().unwrap_or("");
                        let children = self.list_with(&path, prefix)?.into_iter().map(|child| child.path);
                        deeper.extend(children.filter(|child| matches(name, child.name())));
                    }
                }
                paths = deeper;
            }
            for path in paths {
                found.extend(self.find(&path)?);
            }
        }
        base::sort_by(&mut found, |a, b| a.path.cmp(&b.path));
        found.dedup_by(|a, b| a.path == b.path);
        Ok(found)
    }
}

/// The patterns without braces that `pattern` stands for.
pub(crate) fn choices(pattern: &str) -> Result<Vec<String>, Error> {
    let illegal = |why: &str| Kind::Io.error(format!("Illegal file pattern: {why}: `{pattern}`"));
    if pattern.rfind('[').is_some_and(|at| !pattern[at..].contains(']') && !pattern[..at].ends_with('\\')) {
        return Err(illegal(&format!("error parsing regexp: Unclosed character class at pos {}", pattern.len())));
    }
    let (mut open, mut done) = (vec![String::from(pattern)], Vec::new());
    while let Some(text) = open.pop() {
        // The last opening brace has no others inside it.
        let Some((start, _)) = text.rmatch_indices('{').find(|(at, _)| !text[..*at].ends_with('\\')) else {
            done.push(text);
            continue;
        };
        let inside = text[start + 1..].split_once('}');
        let (inside, after) = inside.ok_or_else(|| illegal("error parsing regexp: Unclosed group"))?;
        open.extend(inside.split(',').map(|choice| [&text[..start], choice, after].concat()));
        if open.len() + done.len() > MAX_CHOICES.min(base::limits::TEXT_BYTES / pattern.len()) {
            return Err(illegal("too many alternatives for biglab"));
        }
    }
    Ok(done)
}

/// Whether a pattern without braces matches the whole name.
pub(crate) fn matches(mut pattern: &str, mut name: &str) -> bool {
    // Only the latest star ever needs to take more.
    let mut star = None;
    loop {
        if let Some(rest) = pattern.strip_prefix('*') {
            (pattern, star) = (rest, Some((rest, name)));
            continue;
        }
        let Some(letter) = name.chars().next() else { return pattern.is_empty() };
        (pattern, name) = match (match_one(pattern, letter), &mut star) {
            (Some(rest), _) => (rest, &name[letter.len_utf8()..]),
            (None, Some((after, taken))) => {
                *taken = &taken[taken.chars().next().map_or(0, char::len_utf8)..];
                (*after, *taken)
            }
            (None, None) => return false,
        };
    }
}

/// The rest of the pattern, if its first item matches `letter`.
fn match_one(pattern: &str, letter: char) -> Option<&str> {
    let mut chars = pattern.chars();
    let is_match = match chars.next()? {
        '?' => true,
        '\\' => chars.next()? == letter,
        '[' => {
            let (class, rest) = chars.as_str().split_once(']')?;
            let set: Vec<char> = class.strip_prefix(['^', '!']).unwrap_or(class).chars().collect();
            let in_range = set.windows(3).any(|range| range[1] == '-' && (range[0]..=range[2]).contains(&letter));
            let is_listed = set.contains(&letter) && (letter != '-' || set[0] == '-' || class.ends_with('-'));
            chars = rest.chars();
            (in_range || is_listed) != class.starts_with(['^', '!'])
        }
        other => other == letter,
    };
    is_match.then_some(chars.as_str())
}
