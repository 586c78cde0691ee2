//! What the name node notes about a file beside its bytes: owner, mode, replication, quotas and snapshots.

use crate::{
    Client, Error, Kind, Path, blocks,
    client::{Place, check_replication},
    name_node::SNAPSHOTS,
    permission::WRITE,
};
use alloc::{format, string::String};
use fs::{Meta, Node};

pub(crate) const NAME_QUOTA: &str = "system.quota";
pub(crate) const SPACE_QUOTA: &str = "system.spaceQuota";
/// On a folder that may have snapshots: the number under which they are kept.
pub(crate) const SNAPSHOTTABLE: &str = "system.snapshots";

pub(crate) fn number(meta: &Meta, name: &str) -> Option<u64> {
    meta.attributes.iter().find(|(key, _)| key == name)?.1.parse().ok()
}

pub(crate) fn set(meta: &mut Meta, name: &str, value: Option<String>) {
    meta.attributes.retain(|(key, _)| key != name);
    meta.attributes.extend(value.map(|value| (name.into(), value)));
}

impl Client {
    pub fn set_mode(&self, path: &Path, mode: u16) -> Result<(), Error> {
        self.change(path, "set permission for", None, &|meta| meta.mode = mode)
    }

    /// Only the superuser may give a file away. An empty name leaves the owner or the group as it is.
    pub fn set_owner(&self, path: &Path, owner: &str, group: &str) -> Result<(), Error> {
        let (user, place) = (&self.user, self.locate(path)?);
        if !self.is_superuser() && !place.is_local {
            self.check_owner(&place.path, place.existing()?)?;
            if !owner.is_empty() && owner != user {
                let message = format!("User {user} is not a super user (non-super user cannot change owner).");
                return Err(Kind::Denied.error(message));
            } else if !group.is_empty() && group != user {
                return Err(Kind::Denied.error(format!("User {user} does not belong to {group}")));
            }
        }
        self.change(path, "set owner for", None, &|meta| {
            for (field, name) in [(&mut meta.owner, owner), (&mut meta.group, group)] {
                if !name.is_empty() {
                    *field = name.into();
                }
            }
        })
    }

    pub fn set_modified(&self, path: &Path, millis: u64) -> Result<(), Error> {
        self.change(path, "set times", Some(WRITE), &|meta| meta.modified = millis)
    }

    /// Copies or drops replicas at once. Folders and local files have none.
    pub fn set_replication(&self, path: &Path, count: i64) -> Result<(), Error> {
        let (count, live) =
            (check_replication(count, &format!(" for {}", self.qualify(path).path))?, blocks::live_nodes(&self.system));
        let place = self.locate(path)?;
        let node = place.existing()?;
        let Some(blob) = node.blob().filter(|_| !place.is_local) else { return Ok(()) };
        self.check_quota(&place, &Node::file(Meta { replication: count, ..node.meta().clone() }, blob.clone()), None)?;
        self.change(path, "set replication for", Some(WRITE), &|meta| blocks::set_replication(meta, count, live))
    }

    /// Changes a node's notes, if the user has `access` to it or, without that, owns it.
    pub(crate) fn change(
        &self,
        path: &Path,
        action: &str,
        access: Option<u16>,
        change: &dyn Fn(&mut Meta),
    ) -> Result<(), Error> {
        let place = self.locate(path)?;
        self.check_writable(&place, &format!("{action} {}", place.path))?;
        match access {
            _ if place.is_local => {}
            Some(access) => self.check(&place.path, place.existing()?, access)?,
            None => self.check_owner(&place.path, place.existing()?)?,
        }
        Ok(self.volume(&place).set_meta(&place.path, change)?)
    }

    /// Refuses to put `node` at `place` if a folder above would outgrow its quota. A move within it costs nothing.
    pub(crate) fn check_quota(&self, place: &Place, node: &Node, moved_from: Option<&str>) -> Result<(), Error> {
        let depth = |path: &str| fs::path::names(path).count() as u64;
        let mut path = place.ancestor.0.as_str();
        let new_folders = depth(&place.path).saturating_sub(depth(path) + 1);
        while !place.is_local && !moved_from.is_some_and(|from| fs::path::is_inside(from, path)) {
            let folder = self.system.hdfs.get(path)?;
            let quotas = [NAME_QUOTA, SPACE_QUOTA].map(|name| number(folder.meta(), name));
            if quotas != [None, None] {
                let (old_names, old_space) = place.node.as_ref().map_or((0, 0), |old| (old.count(), old.space()));
                let names = folder.count() + new_folders + node.count() - old_names;
                // A block is charged in full when it is begun, so even a small file needs room for a whole one.
                let Meta { block_size, replication, .. } = *node.meta();
                let is_written = node.size() > place.node.as_ref().map_or(0, Node::size) && moved_from.is_none();
                let unused = if is_written { (block_size - node.size() % block_size) % block_size } else { 0 };
                let space = (folder.space() + node.space() - old_space)
                    .saturating_add(unused.saturating_mul(replication.into()));
                if let Some(quota) = quotas[0].filter(|quota| names > *quota && names > folder.count()) {
                    return Err(Kind::NameQuota.error(format!(
                        "The NameSpace quota (directories and files) of directory {path} is exceeded: quota={quota} \
                         file count={names}"
                    )));
                } else if let Some(quota) = quotas[1].filter(|quota| space > *quota && space > folder.space()) {
                    let [allowed, used] = [quota, space].map(|bytes| crate::text::scaled(bytes, "B", 2));
                    return Err(Kind::SpaceQuota.error(format!(
                        "The DiskSpace quota of {path} is exceeded: quota = {quota} B = {allowed} but diskspace \
                         consumed = {space} B = {used}"
                    )));
                }
            }
            if path == "/" {
                break;
            }
            path = fs::path::split(path).0;
        }
        Ok(())
    }

    /// The hidden folder `.snapshot`, if that is the name and `folder` has one.
    pub(crate) fn snapshots(&self, folder: &Node, name: &str) -> Option<Node> {
        let id = number(folder.meta(), SNAPSHOTTABLE).filter(|_| name == ".snapshot")?;
        let kept = self.system.state.get(&format!("{SNAPSHOTS}/{id}")).ok()?;
        let meta = Meta { attributes: [].into(), ..folder.meta().clone() };
        Some(Node::folder(meta, kept.children().map(|(name, snapshot)| (name, snapshot.clone()))))
    }

    pub(crate) fn check_no_snapshots(&self, path: &str, node: &Node) -> Result<(), Error> {
        if !self.system.state.exists(SNAPSHOTS) {
            return Ok(());
        } else if self.snapshots(node, ".snapshot").is_some_and(|kept| kept.children().next().is_some()) {
            return Err(Kind::Snapshot.error(format!(
                "The directory {path} cannot be deleted since {path} is snapshottable and already has snapshots"
            )));
        }
        node.children().try_for_each(|(name, child)| self.check_no_snapshots(&fs::path::join(path, name), child))
    }
}
