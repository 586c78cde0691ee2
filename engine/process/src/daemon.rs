//! Which of the cluster's daemons are running. All are from the start, so only a stopped one leaves a file.

use crate::System;
use alloc::{format, string::String};

pub const DATA_NODES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daemon {
    NameNode,
    SecondaryNameNode,
    /// Counted from 0.
    DataNode(u8),
    ResourceManager,
    NodeManager,
    HistoryServer,
    ZooKeeper,
    Master,
    /// Counted from 0.
    RegionServer(u8),
}

impl Daemon {
    fn path(self) -> String {
        format!("/stopped-{self:?}")
    }
}

impl System {
    pub fn is_up(&self, daemon: Daemon) -> bool {
        !self.state.exists(&daemon.path())
    }

    /// Only notes the fact. What follows from it, such as copying blocks again, is the caller's to do.
    pub fn set_up(&self, daemon: Daemon, is_up: bool) {
        if is_up != self.is_up(daemon) {
            let path = daemon.path();
            let done = if is_up { self.state.remove(&path) } else { self.state.write(&path, fs::Blob::default()) };
            done.expect("the file lies in the root of a volume that is never full");
        }
    }
}
