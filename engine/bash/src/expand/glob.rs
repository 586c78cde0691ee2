//! Turns a pattern into the paths that match it, one folder level at a time.

use alloc::{format, string::String, vec, vec::Vec};

use crate::{options::Switch, pattern::Pattern, shell::Shell};

/// `*/../*/../*` multiplies its matches at every level.
const MAX_PATHS: usize = (super::MAX_BYTES / super::FIELD_OVERHEAD) as usize;

impl Shell {
    /// The matches in byte order, or `None` if the word is to stay as it was typed.
    pub(super) async fn glob(&self, pattern: &str) -> Option<Vec<String>> {
        Pattern::new(pattern).literal().is_none().then_some(())?;
        let disk = &self.process.system.disk;
        let mut paths = vec![String::new()];
        for level in pattern.split_inclusive('/') {
            let (name, slash) = level.split_at(level.strip_suffix('/').unwrap_or(level).len());
            let shows_hidden = name.starts_with('.') || self.options.has(Switch::DotGlob);
            let (prefix, name) = (name.split(['*', '?', '[', '\\']).next().unwrap_or(""), Pattern::new(name));
            for folder in core::mem::take(&mut paths) {
                let Ok(node) = disk.get(&self.process.resolve(&folder)) else { continue };
                let names = match name.literal() {
                    Some(literal) => vec![literal],
                    None => {
                        let names = node.children_with(prefix).map(|(name, _)| name);
                        names
                            .filter(|n| (shows_hidden || !n.starts_with('.')) && name.matches(n))
                            .map(String::from)
                            .collect()
                    }
                };
                for name in names {
                    let path = format!("{folder}{name}{slash}");
                    let found =
                        disk.get(&self.process.resolve(&path)).is_ok_and(|node| slash.is_empty() || node.is_folder());
                    paths.extend((found && paths.len() <= MAX_PATHS).then_some(path));
                    self.process.work(2).await;
                }
            }
            if paths.len() > MAX_PATHS {
                // The caller refuses so many.
                return Some(paths);
            }
        }
        base::sort(&mut paths);
        (!paths.is_empty() || self.options.has(Switch::NullGlob)).then_some(paths)
    }
}
