//! What Maven and Ant share: a build file, its `${properties}`, and the files of a folder.

use crate::{Done, Jdk, failure, text_of, unsupported};
use alloc::{format, string::String, vec::Vec};
use fs::Node;
use tools::xml::{self, Element};

const MAX_BUILD_FILE_BYTES: u64 = 1 << 20;
/// Properties that name each other could double in length at each step.
const MAX_VALUE_BYTES: usize = 1 << 16;

/// The first of two with one name counts, so the command line's come first.
#[derive(Default)]
pub struct Properties(Vec<(String, String)>);

impl Properties {
    pub fn set(&mut self, name: &str, value: &str) {
        self.0.push((name.into(), value.into()));
    }

    /// From the `name=value` of a `-D`.
    pub fn define(&mut self, pair: &str) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, "true"));
        self.set(name.trim(), value.trim_start());
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|property| property.0 == name).map(|property| property.1.as_str())
    }

    /// Puts in the values. A name without one stays as it is.
    pub fn expand(&self, text: &str) -> String {
        let (mut text, mut from) = (String::from(text), 0);
        for _ in 0..200 {
            let Some((before, rest)) = text[from..].split_once("${") else { break };
            let (start, name) = (from + before.len(), rest.split_once('}').map_or("", |(name, _)| name));
            match self.get(name).filter(|_| !name.is_empty() && text.len() < MAX_VALUE_BYTES) {
                Some(value) => text.replace_range(start..start + name.len() + 3, value),
                None => from = start + 2,
            }
        }
        text
    }
}

pub fn read(jdk: &Jdk, path: &str) -> Done<Element> {
    let file = jdk.process.read(path).map_err(|error| failure(1, format!("{path}: {error}")))?;
    if file.len() > MAX_BUILD_FILE_BYTES {
        return Err(unsupported("A build file of over 1 MB"));
    }
    xml::parse(&text_of(&file)).map_err(|error| failure(1, format!("{path}:{}: {}", error.line, error.message)))
}

/// For a build file that is not in the current folder, but in one below it.
pub fn elsewhere(jdk: &Jdk, name: &str) -> Option<protocol::Hint> {
    let all = below(jdk, ".");
    let folder = all.iter().find_map(|(path, _)| path.strip_suffix(name)?.strip_suffix('/'))?;
    let fix = format!("cd {} && {}", tools::call::shown(folder), jdk.retyped(&|_, _| None));
    Some(protocol::Hint::new(format!("There is a `{name}` in `{folder}`.")).with_fix("Run it there", fix))
}

/// The files in and below a folder, by their paths within it.
pub fn files(folder: &Node) -> Vec<(String, Node)> {
    entries(folder).filter(|(_, node)| !node.is_folder()).collect()
}

/// The same, with the folders.
pub fn entries(folder: &Node) -> impl Iterator<Item = (String, Node)> {
    tools::walk("/", folder.clone()).skip(1).map(|(path, node)| (path[1..].into(), node))
}

/// The files below a local folder, which may be missing.
pub fn below(jdk: &Jdk, folder: &str) -> Vec<(String, Node)> {
    jdk.process.system.disk.get(&jdk.process.resolve(folder)).map_or(Vec::new(), |node| files(&node))
}

/// Splits arguments at the spaces outside quotes.
pub fn words(line: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for c in line.chars() {
        match quote {
            None if c.is_whitespace() => words.extend(word.take()),
            None if c == '"' || c == '\'' => (quote, _) = (Some(c), word.get_or_insert_default()),
            Some(open) if c == open => quote = None,
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn properties_expand_inside_each_other_but_not_for_ever() {
        let mut properties = Properties::default();
        ["a=${b}/x", "b=1", "b=2", "loop=${loop}${loop}"].into_iter().for_each(|pair| properties.define(pair));
        assert_eq!(properties.expand("${c} ${a} ${b"), "${c} 1/x ${b");
        assert!(properties.expand("${loop}").starts_with("${loop}"));
    }

    #[test]
    fn quotes_keep_words_together() {
        assert_eq!(words(" a 'b c'\n\"\" d\"'\""), ["a", "b c", "", "d'"]);
    }
}
