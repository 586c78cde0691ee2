//! What happened to the files, local or in HDFS.

use fs::{Node, Volume, path};

use super::{Check, Effect, state};
use crate::write::{code, quoted};

/// What the daemons and tools keep for themselves.
const THEIRS: [&str; 8] =
    ["/hbase", "/tmp/hive", "/tmp/hadoop", "/tmp/logs", "/tmp/temp", "/user/history", "/var", "/usr"];
const WAREHOUSE: &str = "/user/hive/warehouse";
/// A check reads more, but a lab that needs more wants a check written for it.
const MOST_COMPARED: u64 = 1 << 20;

struct Disk<'a> {
    /// What its paths start with in a pack.
    scheme: &'a str,
    effect: &'a mut Effect,
}

pub fn compare(before: &Volume, after: &Volume, scheme: &str, effect: &mut Effect) {
    Disk { scheme, effect }.compare("/", Some(&before.root()), &after.root());
}

impl Disk<'_> {
    fn compare(&mut self, path: &str, old: Option<&Node>, new: &Node) {
        if old.is_some_and(|old| old.is_same(new)) || is_ignored(path) {
            return;
        }
        if let Some(old) = old {
            self.settings(path, old, new);
        }
        let is_part =
            |(name, node): (&str, &Node)| !node.is_folder() && (name.starts_with("part-") || name == "000000_0");
        let is_table = path::is_inside(path, WAREHOUSE) && new.children().any(|(_, node)| !node.is_folder());
        if !new.is_folder() || is_table || new.children().any(is_part) {
            return self.content(path, old, new);
        }
        // An empty local folder is only a means to an end.
        if old.is_none() && new.children().next().is_none() && !self.scheme.is_empty() && !path.starts_with("/tmp") {
            self.propose(path, true, vec![self.check(path, "exists", "make", "file", "exists = true")]);
        }
        for (name, node) in new.children() {
            self.compare(&path::join(path, name), old.and_then(|old| old.child(name)), node);
        }
        for (name, _) in old.iter().flat_map(|old| old.children()).filter(|(name, _)| new.child(name).is_none()) {
            self.propose(&path::join(path, name), false, Vec::new());
        }
    }

    fn content(&mut self, path: &str, old: Option<&Node>, new: &Node) {
        let text = text(new);
        if old.is_some_and(|old| old.size() == new.size() && self::text(old) == text) {
            return;
        }
        let exists = self.check(path, "exists", "make", "file", "exists = true");
        let same = self.check(path, "holds the right lines", "fill", "same", "").needed_as(Some(&exists));
        let same = text.filter(|text| !text.trim().is_empty()).map(|seen| Check { seen, ..same });
        self.propose(path, true, same.into_iter().chain(Some(exists).filter(|_| old.is_none())).collect());
    }

    fn settings(&mut self, path: &str, old: &Node, new: &Node) {
        let (was, now) = (old.meta(), new.meta());
        let (words, verb, keys) = if was.mode != now.mode && !self.scheme.is_empty() {
            (format!("has the permissions {:o}", now.mode), "chmod", format!("mode = \"{:03o}\"", now.mode))
        } else if was.replication != now.replication {
            (
                format!("has a replication of {}", now.replication),
                "setrep",
                format!("replication = {}", now.replication),
            )
        } else {
            return;
        };
        self.effect.choices.push(vec![self.check(path, &words, verb, "file", &keys).needed_as(None)]);
    }

    fn check(&self, path: &str, words: &str, verb: &str, kind: &str, keys: &str) -> Check {
        let (place, name) = (format!("{}{path}", self.scheme), path::split(path).1);
        let title = match path::split(path).0 {
            _ if self.scheme.is_empty() => format!("{} {words}", code(name)),
            WAREHOUSE if name.ends_with(".db") => format!("Hive's database {} {words}", code(&name[..name.len() - 3])),
            folder if folder == WAREHOUSE || folder.ends_with(".db") => format!("Hive's table {} {words}", code(name)),
            _ => format!("In HDFS, {} {words}", code(path)),
        };
        let keys = if kind == "same" {
            format!("file = {}", quoted(&place))
        } else {
            format!("path = {}, {keys}", quoted(&place))
        };
        state(title, format!("{verb} {name}"), kind, &keys, &place)
    }

    fn propose(&mut self, path: &str, has_grown: bool, choice: Vec<Check>) {
        self.effect.changes.push((format!("{}{path}", self.scheme), has_grown));
        self.effect.choices.extend(Some(choice).filter(|choice| !choice.is_empty()));
    }
}

/// What is built from a source may be built anywhere, under any name, and nothing needs to be installed.
fn is_ignored(path: &str) -> bool {
    let name = path::split(path).1;
    let is_theirs = |start: &&str| path == *start || start.starts_with("/tmp/") && path.starts_with(start);
    let is_release =
        |start: &&str| name.strip_prefix(start).is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    THEIRS.iter().any(is_theirs)
        || ["hadoop-", "hbase-", "apache-hive-", "pig-"].iter().any(is_release)
        || name.starts_with(['.', '_'])
        || ["metastore_db", "target", "META-INF"].contains(&name)
        || [".class", ".jar", ".java"].iter().any(|ending| name.ends_with(ending))
}

/// Of a file, or of the files in a folder.
fn text(node: &Node) -> Option<String> {
    let files = node.children().filter(|(name, _)| !name.starts_with(['.', '_'])).map(|(_, node)| node);
    let blobs = files.chain([node]).filter_map(Node::blob).filter(|_| node.size() <= MOST_COMPARED);
    String::from_utf8(blobs.flat_map(fs::Blob::to_vec).collect()).ok().filter(|text| !text.contains('\0'))
}
