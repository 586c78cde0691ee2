//! Why a call failed, and what mends it. Most slips come from there being two file systems, and two kinds of user.

use crate::{
    Client, Error, Kind, Path, blocks,
    name_node::{self, SafeMode},
    report::Report,
    text::quote,
};
use alloc::{format, string::String};
use fs::Node;
use process::{Daemon, USER};
use protocol::Hint;

/// How a fix runs a command as the superuser.
pub(crate) const SUPERUSER: &str = "HADOOP_USER_NAME=hdfs hdfs";

impl Client {
    /// What to tell a student who got this error.
    pub fn hint(&self, error: &Error) -> Option<Hint> {
        let start = |text: &str| Hint::new(text).with_fix("Start HDFS", "start-dfs.sh");
        let root = self.root();
        Some(match error.kind {
            Kind::Refused if !self.system.is_up(Daemon::NameNode) => start("The NameNode is not running."),
            Kind::Refused | Kind::UnknownHost => Hint::new(format!(
                "What follows `hdfs://` is a host and a port, and here HDFS is at `{root}`. A plain `/path` needs \
                 neither."
            )),
            Kind::NoDataNode => start("No DataNode is running, so blocks have nowhere to go."),
            Kind::MissingBlock => {
                start("Every DataNode that holds this block is down. `hdfs fsck /` lists such files.")
            }
            Kind::SafeMode if name_node::safe_mode(&self.system) == SafeMode::Starting => {
                start("The NameNode stays in safe mode until the DataNodes have reported every block.")
            }
            Kind::SafeMode => Hint::new("In safe mode HDFS can be read, but not changed.")
                .with_fix("Leave safe mode", format!("{SUPERUSER} dfsadmin -safemode leave")),
            Kind::Denied => {
                let homeless = self.hint_home(&self.home()).filter(|_| error.message.contains("inode=\"/user\""));
                homeless.unwrap_or_else(|| {
                    Hint::new(format!(
                        "In HDFS `{}` is an ordinary user. The superuser is the account that runs the NameNode: here \
                         `{USER}`, or `hdfs`.",
                        self.user
                    ))
                })
            }
            Kind::Snapshot => {
                let path = error.message.strip_prefix("Directory is not a snapshottable directory: ")?;
                Hint::new("An administrator must allow snapshots of a folder first.")
                    .with_fix("Allow them", format!("{SUPERUSER} dfsadmin -allowSnapshot {}", quote(path)))
            }
            Kind::SpaceQuota => {
                Hint::new("A quota must have room for a whole block and its replicas, however small the file.")
            }
            Kind::IllegalArgument if error.message.contains("must divide") => {
                Hint::new("`dfs.blocksize` is in bytes, and a multiple of 512. It may have a unit, as in `64m`.")
            }
            _ => return None,
        })
    }

    /// What to tell a student whose input is not at `path`. A fix, if there is one, puts it there.
    pub fn hint_missing(&self, path: &Path) -> Option<Hint> {
        let plain = || {
            let full = self.qualify(path);
            let place = if full.scheme == "file" { "on the local disk" } else { "in HDFS" };
            Hint::new(format!("Nothing is at `{}` {place}. Make it and put the input there first.", full.path))
        };
        Some(self.explain_missing(path).map_or_else(plain, |(hint, _)| hint))
    }

    /// Why nothing is at `path`, and which path was meant if it is another.
    pub(crate) fn explain_missing(&self, path: &Path) -> Option<(Hint, Option<String>)> {
        let (full, local) = (self.qualify(path), Path::local(&fs::path::resolve(&self.cwd, &path.path)));
        let is_named = !["", ".", ".."].contains(&path.name());
        if let Some(hint) = self.hint_home(&full).filter(|_| !is_named || self.exists(&local) != Ok(true)) {
            return Some((hint, None));
        } else if full.scheme != "file" && is_named && self.exists(&local) == Ok(true) {
            let [from, folder, to] = [&local.path, &full.parent().path, &full.path].map(|path| quote(path));
            let text = format!("`{}` is on the local disk, and this path means `{}` in HDFS.", local.path, full.path);
            let hint = Hint::new(text);
            // Half the local disk is hardly what was meant.
            if fs::path::is_inside(&self.cwd, &local.path) || fs::path::names(&local.path).count() < 2 {
                return Some((hint, None));
            }
            let (mkdir, put) = (self.make_folder(&folder, &full), self.command(&format!("-put {from} {to}")));
            return Some((hint.with_fix("Copy it into HDFS", format!("{mkdir}\n{put}")), None));
        }
        let meant = self.find_meant(path)?;
        let why = match (path.is_absolute(), meant.is_absolute()) {
            (false, true) => format!(" A path without a leading `/` starts at `{}`.", self.home().path),
            _ => String::new(),
        };
        Some((
            Hint::new(format!("There is no `{}`.{why} Did you mean `{meant}`?", full.path)),
            Some(format!("{meant}")),
        ))
    }

    /// A path that exists and is a slip away: a leading slash, a misspelt name, or the right name in another folder.
    pub(crate) fn find_meant(&self, path: &Path) -> Option<Path> {
        let exists = |path: &Path| self.exists(path) == Ok(true);
        let other = path.with_path(&path.path.strip_prefix('/').map_or(format!("/{}", path.path), String::from));
        if other.path.len() > 1 && path.scheme.is_empty() && exists(&other) {
            return Some(other);
        }
        let start = path.with_path(if path.is_absolute() { "/" } else { "." });
        let mended = fs::path::names(&path.path).try_fold(start, |folder, name| match folder.join(name) {
            child if exists(&child) => Some(child),
            _ => Some(folder.join(name_meant(name, &self.status(&folder).ok()?.node)?)),
        });
        mended.filter(|mended| mended != path).or_else(|| {
            let start = if self.is_local(path) { Path::local(&self.cwd) } else { self.home() };
            let mut found = None;
            blocks::each_file(&start.path, &self.status(&start).ok()?.node, &mut |file, _| {
                if fs::path::split(file).1 == path.name() && !path.name().starts_with("part-") {
                    found.get_or_insert_with(|| path.with_path(file));
                }
            });
            found
        })
    }

    /// If `full` lies in the user's HDFS home, and that is missing.
    pub(crate) fn hint_home(&self, full: &Path) -> Option<Hint> {
        let home = self.home();
        let is_missing = full.scheme == "hdfs" && self.exists(&home) == Ok(false);
        (is_missing && fs::path::is_inside(&full.path, &home.path)).then(|| {
            let text =
                format!("Your HDFS home is `{}`, where relative paths start. Nobody has made it yet.", home.path);
            Hint::new(text).with_fix("Make the home folder", self.make_folder(&quote(&home.path), &home))
        })
    }

    /// For a folder that something is to go into.
    pub(crate) fn hint_folder(&self, folder: &Path) -> Hint {
        let full = self.qualify(folder);
        let (place, fix) = match full.scheme == "file" {
            true => ("The local disk", format!("mkdir -p {}", quote(&full.path))),
            false => ("HDFS", self.make_folder(&quote(&full.path), &full)),
        };
        let text = format!("{place} has no folder `{}`, and this command does not make one.", full.path);
        Hint::new(self.hint_home(&full).map_or(text, |home| home.text)).with_fix("Make the folder", fix)
    }

    /// The lines that make `folder`, on the way to `goal`. Only the superuser can make a home.
    fn make_folder(&self, folder: &str, goal: &Path) -> String {
        let (home, user, mkdir) = (self.home(), quote(&self.user), self.command(&format!("-mkdir -p {folder}")));
        if self.is_superuser() || !fs::path::is_inside(&goal.path, &home.path) || self.exists(&home) != Ok(false) {
            return mkdir;
        }
        let home = quote(&home.path);
        let lines = format!("{SUPERUSER} dfs -mkdir -p {home}\n{SUPERUSER} dfs -chown {user} {home}");
        if folder == home { lines } else { format!("{lines}\n{mkdir}") }
    }

    /// An `hdfs dfs` line.
    pub(crate) fn command(&self, words: &str) -> String {
        // The fix is typed at the prompt, outside any `sudo` that this command ran under.
        if self.is_superuser() {
            format!("hdfs dfs {words}")
        } else {
            format!("HADOOP_USER_NAME={} hdfs dfs {words}", quote(&self.user))
        }
    }

    pub(crate) fn fail(&self, report: &mut Report, code: u8, command: &str, error: &Error) {
        report.fail(code, format!("{command}: {}", error.message.lines().next().unwrap_or_default()));
        report.hint(self.hint(error));
    }
}

/// The name in `folder` that `typed` is a slip for.
fn name_meant<'a>(typed: &str, folder: &'a Node) -> Option<&'a str> {
    let names = || folder.children().map(|(name, _)| name);
    let stem = |name: &str| String::from(name.split('.').next().unwrap_or_default());
    // `part-00000` and `part-r-00000` are the same part, from jobs of two kinds.
    let part = |name: &str| name.replace("-r-", "-").replace("-m-", "-").to_lowercase();
    // But `day1.log` is not `day2.log`, nor is `a.txt` `b.txt`.
    let letters = |name: &str| name.replace(char::is_numeric, "");
    let candidates = names().filter(|name| stem(typed).len() > 2 && letters(name) != letters(typed));
    names().find(|name| part(name) == part(typed) || stem(name) == typed).or_else(|| base::nearest(typed, candidates))
}
