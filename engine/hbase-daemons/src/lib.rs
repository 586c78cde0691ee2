//! HBase's processes: starting and stopping them, and what a client is told when one that it needs is down.
//!
//! A client asks ZooKeeper where `hbase:meta` is, and then talks to region servers. So cells can be read and written
//! without a master, but tables cannot be made or listed, and nobody recovers a dead server's regions.

#![no_std]
extern crate alloc;

use alloc::{format, string::String};
use hdfs::name_node::{SafeMode, safe_mode};
use process::{DATA_NODES, Daemon, HOST, System};
use protocol::Hint;
use store::{HBase, SERVERS};

/// What a client is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Read cells.
    Read,
    Write,
    /// Ask the master something.
    Look,
    /// Have the master change something.
    Change,
}

/// The Java exception that the client gets, and the way out. The hint's fix is a line for bash.
#[derive(Clone, Debug, PartialEq)]
pub struct Outage {
    pub class: &'static str,
    pub message: String,
    pub hint: Hint,
}

pub const START: &str = "start-hbase.sh";

fn servers() -> [Daemon; SERVERS] {
    core::array::from_fn(|server| Daemon::RegionServer(server as u8))
}

/// Lets the master catch up, and then fails if something that the client needs is down.
pub fn check(system: &System, hbase: &HBase, need: Need) -> Result<(), Outage> {
    settle(system, hbase);
    outage(system, need).map_or(Ok(()), Err)
}

/// Changes nothing.
pub fn outage(system: &System, need: Need) -> Option<Outage> {
    let down = |class, message: String, text: &str, fix: &str| {
        Some(Outage { class, message, hint: Hint::new(text).with_fix(format!("Run `{fix}`"), fix) })
    };
    let needs_master = matches!(need, Need::Look | Need::Change);
    if !system.is_up(Daemon::ZooKeeper) {
        let node = if needs_master { "master" } else { "meta-region-server" };
        let message = format!("KeeperErrorCode = ConnectionLoss for /hbase/{node}");
        let text = "HBase is not running: ZooKeeper does not answer, so no client can find a server.";
        down("org.apache.zookeeper.KeeperException$ConnectionLossException", message, text, START)
    } else if needs_master && !system.is_up(Daemon::Master) {
        let message = "KeeperErrorCode = NoNode for /hbase/master".into();
        let text = "HBase's master is not running. Without it, only the cells on live servers can be read and written.";
        down("org.apache.zookeeper.KeeperException$NoNodeException", message, text, START)
    } else if !system.is_up(Daemon::NameNode) {
        let message = format!("Call From {HOST}/127.0.0.1 to localhost:9000 failed on connection exception");
        let text = "HBase keeps its files in HDFS, and the name node is not running.";
        down("java.net.ConnectException", message + ": Connection refused", text, "start-dfs.sh")
    } else if !has_data_node(system) {
        let text = "HBase keeps its files in HDFS, and no data node is running.";
        down("java.io.IOException", "There are 0 datanode(s) running".into(), text, "start-dfs.sh")
    } else if matches!(need, Need::Write | Need::Change) && safe_mode(system) != SafeMode::Off {
        let message = "Cannot write to /hbase. Name node is in safe mode.".into();
        let text = "HDFS is in safe mode, so HBase can write neither its log nor its files.";
        let class = "org.apache.hadoop.hdfs.server.namenode.SafeModeException";
        down(class, message, text, "hdfs dfsadmin -safemode leave")
    } else if !servers().into_iter().any(|server| system.is_up(server)) {
        let text = "No region server is running, so not even `hbase:meta` can be read. The logs keep every write.";
        match needs_master {
            true => down("org.apache.hadoop.hbase.PleaseHoldException", "Master is initializing".into(), text, START),
            false => down("java.net.ConnectException", "Connection refused".into(), text, START),
        }
    } else {
        None
    }
}

fn has_data_node(system: &System) -> bool {
    (0..DATA_NODES).any(|node| system.is_up(Daemon::DataNode(node)))
}

/// Has the master do what it can for servers that have died or started. It writes nothing if there are none.
pub fn settle(system: &System, hbase: &HBase) {
    if outage(system, Need::Change).is_none() {
        // Damage under `/hbase` is reported by the next command that uses it.
        hbase.recover(servers().map(|server| system.is_up(server))).ok();
    }
}

/// Ends a region server, the master or ZooKeeper at once, as `kill -9` does.
pub fn kill(system: &System, hbase: &HBase, daemon: Daemon) {
    end(system, hbase, daemon, true);
    settle(system, hbase);
}

/// Like [`kill`], but a region server flushes first.
pub fn stop(system: &System, hbase: &HBase, daemon: Daemon) {
    end(system, hbase, daemon, false);
    settle(system, hbase);
}

pub fn start(system: &System, hbase: &HBase, daemon: Daemon) {
    system.set_up(daemon, true);
    settle(system, hbase);
}

pub fn stop_all(system: &System, hbase: &HBase) {
    all().for_each(|daemon| end(system, hbase, daemon, false));
}

/// Starts whatever is down. After [`stop_all`], each region opens where it was.
pub fn start_all(system: &System, hbase: &HBase) {
    all().for_each(|daemon| system.set_up(daemon, true));
    settle(system, hbase);
}

fn all() -> impl Iterator<Item = Daemon> {
    servers().into_iter().chain([Daemon::Master, Daemon::ZooKeeper])
}

fn end(system: &System, hbase: &HBase, daemon: Daemon, is_crash: bool) {
    if let Daemon::RegionServer(server) = daemon {
        let can_flush = system.is_up(Daemon::NameNode) && has_data_node(system) && safe_mode(system) == SafeMode::Off;
        // The process ends even if `/hbase` is damaged or gone.
        hbase.stop_server(server.into(), is_crash || !can_flush).ok();
    }
    system.set_up(daemon, false);
}
