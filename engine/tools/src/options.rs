//! GNU's way with a command line: `-la`, `-n5`, `-n 5`, `--lines=5`, options after operands, and `--` to end them.

use alloc::{format, string::String, vec::Vec};

/// One entry of a tool's list of options, such as `n,lines=`. The `=` means that it takes a value.
#[derive(Clone, Copy)]
pub struct Declared {
    /// What the tool asks for it by: its letter, or its long name if it has no letter.
    pub key: &'static str,
    pub long: &'static str,
    pub takes_value: bool,
}

pub fn declared(list: &'static str) -> impl Iterator<Item = Declared> {
    list.split_whitespace().map(|entry| {
        let names = entry.trim_end_matches('=');
        let (key, long) = names.split_once(',').unwrap_or((names, names));
        Declared { key, long: if long.len() > 1 { long } else { "" }, takes_value: entry.ends_with('=') }
    })
}

pub enum Error {
    Help,
    Usage(String),
    Unsupported(String),
}

#[derive(Default)]
pub struct Options {
    given: Vec<(&'static str, String)>,
    pub operands: Vec<String>,
}

impl Options {
    /// `lacking` holds the letters that the real tool has and this one does not. A bare number, as in `head -3`, is the
    /// value of the option that is declared as `#`.
    pub fn parse(args: &[String], list: &'static str, lacking: &str) -> Result<Self, Error> {
        let mut options = Self::default();
        let mut args = args.iter();
        let find = |key: &str| declared(list).find(|option| option.key == key);
        while let Some(arg) = args.next() {
            if arg == "--" {
                options.operands.extend(args.by_ref().cloned());
            } else if let Some(written) = arg.strip_prefix("--") {
                let (name, value) =
                    written.split_once('=').map_or((written, None), |(name, value)| (name, Some(value)));
                let Some(option) = declared(list).find(|option| option.long == name) else {
                    return Err(if name == "help" { Error::Help } else { Error::Unsupported(format!("--{name}")) });
                };
                let value =
                    value.or_else(|| if option.takes_value { args.next().map(String::as_str) } else { Some("") });
                let value = value.ok_or_else(|| Error::Usage(format!("option '--{name}' requires an argument")))?;
                options.given.push((option.key, value.into()));
            } else if let Some(mut letters) = arg.strip_prefix('-').filter(|letters| !letters.is_empty()) {
                if letters.starts_with(|c: char| c.is_ascii_digit()) && find("#").is_some() {
                    options.given.push(("#", letters.into()));
                    continue;
                }
                while let Some(letter) = letters.chars().next() {
                    let (key, rest) = letters.split_at(letter.len_utf8());
                    let option = find(key).ok_or_else(|| match lacking.contains(letter) {
                        true => Error::Unsupported(format!("-{letter}")),
                        false => Error::Usage(format!("invalid option -- '{letter}'")),
                    })?;
                    let missing = || Error::Usage(format!("option requires an argument -- '{letter}'"));
                    let value;
                    (value, letters) = match option.takes_value {
                        false => ("", rest),
                        true if rest.is_empty() => (args.next().ok_or_else(missing)?.as_str(), ""),
                        true => (rest, ""),
                    };
                    options.given.push((option.key, value.into()));
                }
            } else {
                options.operands.push(arg.clone());
            }
        }
        Ok(options)
    }

    pub fn has(&self, key: &str) -> bool {
        self.value(key).is_some()
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.last_of(&[key]).map(|(_, value)| value)
    }

    pub fn values(&self, key: &str) -> impl Iterator<Item = &str> {
        self.given.iter().filter(move |(given, _)| *given == key).map(|(_, value)| value.as_str())
    }

    /// Of options that override each other, the one that was given last.
    pub fn last_of(&self, keys: &[&str]) -> Option<(&'static str, &str)> {
        self.given.iter().rfind(|(key, _)| keys.contains(key)).map(|(key, value)| (*key, value.as_str()))
    }
}
