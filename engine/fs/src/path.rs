//! Paths are text with `/` between names. A [`crate::Volume`] takes absolute ones, as [`resolve`] makes them.

use alloc::{format, string::String, vec::Vec};

/// The absolute form of `path`, typed in the folder `cwd`, without `.`, `..` or doubled slashes.
pub fn resolve(cwd: &str, path: &str) -> String {
    let start = if path.starts_with('/') { "" } else { cwd };
    let mut kept = Vec::new();
    for name in names(start).chain(names(path)) {
        match name {
            "." => {}
            ".." => drop(kept.pop()),
            _ => kept.push(name),
        }
    }
    format!("/{}", kept.join("/"))
}

pub fn join(folder: &str, name: &str) -> String {
    format!("{}/{name}", folder.trim_end_matches('/'))
}

/// The folder and the last name of an absolute path. The root is its own folder, and its name is empty.
pub fn split(path: &str) -> (&str, &str) {
    match path.trim_end_matches('/').rsplit_once('/') {
        Some(("", name)) => ("/", name),
        Some(parts) => parts,
        None => ("/", path.trim_end_matches('/')),
    }
}

/// Whether `path` is `folder` or lies below it.
pub fn is_inside(path: &str, folder: &str) -> bool {
    let mut path = names(path);
    names(folder).all(|name| path.next() == Some(name))
}

pub fn names(path: &str) -> impl Iterator<Item = &str> + Clone {
    // Names are short, so `split` would take longer to set up each search than to make it.
    let mut rest = path;
    core::iter::from_fn(move || {
        rest = &rest[rest.bytes().position(|byte| byte != b'/')?..];
        let name;
        (name, rest) = rest.split_at(rest.bytes().position(|byte| byte == b'/').unwrap_or(rest.len()));
        Some(name)
    })
}
