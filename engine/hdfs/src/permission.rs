//! Who may do what. HDFS believes the name that a client gives, and judges it by the same bits as Unix.
//!
//! The superuser is whoever runs the name node, so `root` is nobody special. Each user is in one group, of the same
//! name.

use crate::{Client, Error, Kind};
use alloc::{format, string::String};
use fs::Node;
use process::USER;

pub(crate) const READ: u16 = 4;
pub(crate) const WRITE: u16 = 2;
pub(crate) const EXECUTE: u16 = 1;
pub(crate) const STICKY: u16 = 0o1000;

impl Client {
    /// The accounts that run the name node on the clusters that handouts were written for count too.
    pub fn is_superuser(&self) -> bool {
        [USER, "hdfs", "hadoop", "hduser"].contains(&self.user.as_str())
            || crate::name_node::is_run_by(&self.system, &self.user)
            || self.config.get("dfs.permissions.enabled") == Some(false)
    }

    pub(crate) fn check_superuser(&self) -> Result<(), Error> {
        let denied = || format!("Access denied for user {}. Superuser privilege is required", self.user);
        if self.is_superuser() { Ok(()) } else { Err(Kind::Denied.error(denied())) }
    }

    pub(crate) fn check(&self, path: &str, node: &Node, access: u16) -> Result<(), Error> {
        let (meta, user) = (node.meta(), self.user.as_str());
        let shift = [&meta.owner, &meta.group].iter().position(|name| ***name == *user).map_or(0, |at| 6 - 3 * at);
        if self.is_superuser() || meta.mode >> shift & access == access {
            return Ok(());
        }
        let names = ["NONE", "EXECUTE", "WRITE", "WRITE_EXECUTE", "READ", "READ_EXECUTE", "READ_WRITE", "ALL"];
        let (access, inode) = (names[usize::from(access)], describe(path, node));
        Err(Kind::Denied.error(format!("Permission denied: user={user}, access={access}, inode={inode}")))
    }

    pub(crate) fn check_owner(&self, path: &str, node: &Node) -> Result<(), Error> {
        if self.is_superuser() || *node.meta().owner == *self.user {
            return Ok(());
        }
        Err(Kind::Denied.error(format!("Permission denied. user={} is not the owner of inode={path}", self.user)))
    }

    /// Taking a name out of a folder is a write to the folder. In a sticky one, such as `/tmp`, only owners may.
    pub(crate) fn check_unlink(&self, path: &str, node: &Node) -> Result<(), Error> {
        let folder = fs::path::split(path).0;
        let parent = self.system.hdfs.get(folder)?;
        self.check(folder, &parent, WRITE)?;
        if parent.meta().mode & STICKY == 0 || self.check_owner(path, node).or(self.check_owner(path, &parent)).is_ok()
        {
            return Ok(());
        }
        let (user, node, parent) = (&self.user, describe(path, node), describe(folder, &parent));
        Err(Kind::Denied.error(format!("Permission denied by sticky bit: user={user}, path={node}, parent={parent}")))
    }

    /// Emptying a tree needs every right on each folder that holds something.
    pub(crate) fn check_tree(&self, path: &str, node: &Node) -> Result<(), Error> {
        if node.children().next().is_some() {
            self.check(path, node, READ | WRITE | EXECUTE)?;
        }
        node.children().try_for_each(|(name, child)| self.check_tree(&fs::path::join(path, name), child))
    }
}

fn describe(path: &str, node: &Node) -> String {
    format!("\"{path}\":{}:{}:{}", node.meta().owner, node.meta().group, mode_text(node))
}

/// Such as `drwxr-xr-x`.
pub fn mode_text(node: &Node) -> String {
    let mode = node.meta().mode;
    let letter = |(at, letter): (usize, char)| match (mode & 0o400 >> at != 0, at == 8 && mode & STICKY != 0) {
        (true, true) => 't',
        (false, true) => 'T',
        (true, false) => letter,
        (false, false) => '-',
    };
    [if node.is_folder() { 'd' } else { '-' }].into_iter().chain("rwxrwxrwx".chars().enumerate().map(letter)).collect()
}
