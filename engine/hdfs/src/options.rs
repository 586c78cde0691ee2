//! The options that every Hadoop tool takes. They count only before the first argument that is not one of them.

use crate::Path;
use alloc::{string::String, vec::Vec};
use base::Config;

/// Each option that takes a value, and the property that gets it.
const OPTIONS: [(&str, &str); 7] = [
    ("fs", "fs.defaultFS"),
    ("jt", "yarn.resourcemanager.address"),
    ("conf", "mapreduce.client.genericoptionsparser.conf"),
    ("files", "tmpfiles"),
    ("libjars", "tmpjars"),
    ("archives", "tmparchives"),
    ("tokenCacheFile", "mapreduce.job.credentials.binary"),
];

/// Sets the leading options on a fork of `config`, and gives the other arguments.
///
/// The launcher has read the files of `-conf` already.
/// The values of `-files`, `-libjars` and `-archives` are left, as typed, in `tmpfiles`, `tmpjars` and `tmparchives`.
pub fn generic_options(config: &mut Config, args: Vec<String>) -> Vec<String> {
    *config = config.fork();
    let mut rest = &args[..];
    while let [first, others @ ..] = rest {
        let Some(option) = first.strip_prefix('-') else { break };
        let property = OPTIONS.iter().find(|(name, _)| *name == option.trim_start_matches('-')).map(|known| known.1);
        let define = |pair: &str| pair.split_once('=').map(|(name, value)| config.set(name, value));
        rest = match (option, property, others) {
            ("-", ..) => return others.to_vec(),
            ("fs", Some(property), [value, others @ ..]) => {
                let has_scheme = !Path::new(value).scheme.is_empty() && value.contains('/');
                let scheme = if has_scheme { "" } else { "hdfs://" };
                config.set(property, &if value == "local" { "file:///".into() } else { [scheme, value].concat() });
                others
            }
            (_, Some(property), [value, others @ ..]) => {
                config.set(property, value);
                others
            }
            ("D", _, [pair, others @ ..]) => {
                define(pair);
                others
            }
            _ if option.len() > 1 && option.starts_with('D') => {
                define(&option[1..]);
                others
            }
            _ => break,
        };
    }
    rest.to_vec()
}

/// A number of bytes, such as `1048576` or `64m`.
pub fn parse_size(text: &str) -> Option<u64> {
    let text = text.trim();
    match "kmgtpe".find(text.chars().last()?.to_ascii_lowercase()) {
        Some(power) => text[..text.len() - 1].parse::<u64>().ok()?.checked_mul(1 << (10 * (power + 1))),
        None => text.parse().ok(),
    }
}
