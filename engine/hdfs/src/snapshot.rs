//! Snapshots: a folder as it once was, readable under its hidden `.snapshot`.
//!
//! Nodes never change, so a snapshot is just the folder's node of that moment, and costs nothing until files differ.

use crate::{
    Client, Error, Kind, Path,
    attributes::{self, SNAPSHOTTABLE},
    name_node::SNAPSHOTS,
    permission::mode_text,
    report::Report,
    text,
};
use alloc::{format, string::String, vec::Vec};
use base::Config;
use fs::Node;
use process::{Exit, Process};

/// Where a folder's snapshots are kept, the folder, and its path. Only its owner may take an `action` on them.
fn open(client: &Client, path: &Path, action: Option<&str>) -> Result<(String, Node, String), Error> {
    let place = client.locate(path)?;
    let (node, path) = (place.existing()?, &place.path);
    if let Some(action) = action {
        client.check_writable(&place, &format!("{action} snapshot for {path}"))?;
        client.check_owner(path, node)?;
    }
    let id = attributes::number(node.meta(), SNAPSHOTTABLE);
    let id = id.ok_or_else(|| Kind::Snapshot.error(format!("Directory is not a snapshottable directory: {path}")))?;
    Ok((format!("{SNAPSHOTS}/{id}"), node.clone(), place.path))
}

pub(crate) fn allow(client: &Client, path: &Path, is_allowed: bool) -> Result<(), Error> {
    let state = &client.system.state;
    let id = match open(client, path, None) {
        Ok(_) if is_allowed => return Ok(()),
        Ok((kept, _, path)) if state.get(&kept)?.children().next().is_some() => {
            return Err(Kind::Snapshot.error(format!(
                "The directory {path} has snapshot(s). Please redo the operation after removing all the snapshots."
            )));
        }
        _ => is_allowed.then(|| format!("{}", state.get(SNAPSHOTS).map_or(0, |all| all.children().count()))),
    };
    client.change(path, "allow snapshot for", None, &|meta| attributes::set(meta, SNAPSHOTTABLE, id.clone()))?;
    Ok(id.map_or(Ok(()), |id| state.create_folders(&format!("{SNAPSHOTS}/{id}")))?)
}

fn new_name(client: &Client, kept: &str, name: &str) -> Result<String, Error> {
    let path = fs::path::join(kept, name);
    if name.contains(['/', ':']) || ["", ".", "..", ".snapshot"].contains(&name) {
        return Err(Kind::Io.error(format!("Invalid path name Invalid snapshot name: {name}")));
    } else if client.system.state.exists(&path) {
        let message = format!("Failed to add snapshot: there is already a snapshot with the same name \"{name}\".");
        return Err(Kind::Snapshot.error(message));
    }
    Ok(path)
}

pub(crate) fn create(client: &Client, path: &Path, name: Option<&String>) -> Result<String, Error> {
    let (kept, node, path) = open(client, path, Some("create"))?;
    let name = name.cloned().unwrap_or_else(|| text::time(client.system.clock.now(), "s%Y%m%d-%H%M%S.%3N"));
    // Snapshots keep removed files in memory, so they have a limit of their own.
    client.system.state.with_capacity(base::limits::VOLUME_BYTES).link(&new_name(client, &kept, &name)?, node)?;
    Ok(format!("Created snapshot {}/{name}", fs::path::join(&path, ".snapshot")))
}

/// Where the snapshot `name` is kept.
fn existing(client: &Client, path: &Path, name: &str, action: &str) -> Result<String, Error> {
    let (kept, _, path) = open(client, path, Some(action))?;
    let missing = format!("Cannot {action} snapshot {name} from path {path}: the snapshot does not exist.");
    client
        .system
        .state
        .get(&kept)?
        .child(name)
        .map(|_| fs::path::join(&kept, name))
        .ok_or(Kind::Snapshot.error(missing))
}

pub(crate) fn delete(client: &Client, path: &Path, name: &str) -> Result<String, Error> {
    client.system.state.remove(&existing(client, path, name, "delete")?)?;
    Ok(format!("Deleted snapshot {name} under {}", client.qualify(path)))
}

pub(crate) fn rename(client: &Client, path: &Path, old: &str, new: &str) -> Result<String, Error> {
    let from = existing(client, path, old, "rename")?;
    client.system.state.rename(&from, &new_name(client, fs::path::split(&from).0, new)?)?;
    Ok(format!("Renamed snapshot {old} to {new} under {}", client.qualify(path)))
}

/// `hdfs lsSnapshottableDir`.
pub async fn ls_snapshottable_dir(process: Process, config: Config, args: Vec<String>) -> Exit {
    fn list(client: &Client, path: &str, node: &Node, report: &mut Report) {
        if let Some(kept) = client.snapshots(node, ".snapshot").filter(|_| client.check_owner(path, node).is_ok()) {
            let (meta, mode, count) = (node.meta(), mode_text(node), kept.children().count());
            let time = text::time(meta.modified, "%F %R");
            report.line(&format!("{mode} 0 {} {} 0 {time} {count} 65536 {path}", meta.owner, meta.group));
        }
        node.children().for_each(|(name, child)| list(client, &fs::path::join(path, name), child, report));
    }
    let (client, mut report) = (Client::for_command(&process, config, &args).0, Report::default());
    match client.status(&client.root()) {
        Ok(root) => list(&client, "/", &root.node, &mut report),
        Err(error) => client.fail(&mut report, 1, "lsSnapshottableDir", &error),
    }
    report.show(&process).await
}

/// `hdfs snapshotDiff`.
pub async fn snapshot_diff(process: Process, config: Config, args: Vec<String>) -> Exit {
    let ((client, args), mut report) = (Client::for_command(&process, config, &args), Report::default());
    if let Err(error) = diff(&client, &args, &mut report) {
        client.fail(&mut report, 1, "snapshotDiff", &error);
    }
    report.show(&process).await
}

fn diff(client: &Client, args: &[String], report: &mut Report) -> Result<(), Error> {
    let [path, from, to] = args else {
        return Err(Kind::Io.error("give a folder and two snapshots; . is the present"));
    };
    let (kept, now, path) = open(client, &Path::new(path), None)?;
    client.check_tree(&path, &now)?;
    let side = |name: &str| match name.trim_start_matches(".snapshot/") {
        "." => Ok((String::from("current directory"), now.clone())),
        name => match client.system.state.get(&kept)?.child(name) {
            Some(node) => Ok((format!("snapshot {name}"), node.clone())),
            None => Err(Kind::Snapshot.error(format!("Cannot find the snapshot of directory {path} with name {name}"))),
        },
    };
    let ((from, old), (to, new)) = (side(from)?, side(to)?);
    report.line(&format!("Difference between {from} and {to} under directory {path}:"));
    compare(".", &old, &new, report);
    report.line("");
    Ok(())
}

fn compare(path: &str, old: &Node, new: &Node, report: &mut Report) {
    // A file keeps its block numbers for life, so they tell it from another of the same name.
    let twin =
        |folder: &Node, name, node: &Node| folder.child(name).is_some_and(|it| it.meta().blocks == node.meta().blocks);
    let mut lines = String::new();
    for (sign, folder, other) in [('+', new, old), ('-', old, new)] {
        let alone = folder.children().filter(|(name, child)| !twin(other, name, child));
        lines.extend(alone.map(|(name, _)| format!("{sign}\t{path}/{name}\n")));
    }
    let facts = |node: &Node| fs::Meta { replicas: None, blocks: 0..0, ..node.meta().clone() };
    if facts(old) != facts(new) || !lines.is_empty() {
        report.print(&format!("M\t{path}\n{lines}"));
    }
    for (name, child) in old.children().filter(|(name, child)| twin(new, name, child)) {
        new.child(name).into_iter().for_each(|other| compare(&format!("{path}/{name}"), child, other, report));
    }
}
