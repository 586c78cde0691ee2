//! The cluster's daemons, as processes that can be started, stopped and killed.
//!
//! On a real cluster each is a JVM, and the data nodes and region servers have machines of their own. Here one machine
//! shows them all. A daemon that is *stopped* tidies up first: a region server flushes, and hands over its regions. One
//! that is *killed* with signal 9 cannot, and the master must recover its edits from the WAL.

use crate::{
    call::{Call, Done},
    site,
};
use alloc::{format, string::String, vec::Vec};
use process::{DATA_NODES, Daemon, HOST};

/// Daemons' process ids lie below those of commands.
const PIDS: core::ops::Range<u64> = 101..1000;

#[derive(Clone, Copy)]
pub struct Member {
    daemon: Daemon,
    /// What the start scripts call it.
    pub kind: &'static str,
    /// Below `org.apache.hadoop`.
    class: &'static str,
    /// Its place among all daemons.
    place: u64,
}

/// Every daemon, up or down, in the order in which they start.
pub fn all() -> Vec<Member> {
    let mut members = Vec::new();
    let mut add = |daemon, kind, class| members.push(Member { daemon, kind, class, place: members.len() as u64 });
    add(Daemon::NameNode, "namenode", "hdfs.server.namenode.NameNode");
    for node in 0..DATA_NODES {
        add(Daemon::DataNode(node), "datanode", "hdfs.server.datanode.DataNode");
    }
    add(Daemon::SecondaryNameNode, "secondarynamenode", "hdfs.server.namenode.SecondaryNameNode");
    add(Daemon::ResourceManager, "resourcemanager", "yarn.server.resourcemanager.ResourceManager");
    add(Daemon::NodeManager, "nodemanager", "yarn.server.nodemanager.NodeManager");
    add(Daemon::HistoryServer, "historyserver", "mapreduce.v2.hs.JobHistoryServer");
    add(Daemon::ZooKeeper, "zookeeper", "hbase.zookeeper.HQuorumPeer");
    add(Daemon::Master, "master", "hbase.master.HMaster");
    for server in 0..store::SERVERS {
        add(Daemon::RegionServer(server as u8), "regionserver", "hbase.regionserver.HRegionServer");
    }
    members
}

pub fn of_kind(kind: &str) -> Vec<Member> {
    all().into_iter().filter(|member| member.kind == kind).collect()
}

pub fn running(call: &Call) -> Vec<Member> {
    all().into_iter().filter(|member| member.is_up(call)).collect()
}

impl Member {
    pub fn is_hbase(self) -> bool {
        self.class.starts_with("hbase")
    }

    pub fn class(self) -> String {
        format!("org.apache.hadoop.{}", self.class)
    }

    /// As `jps` shows it.
    pub fn short_class(self) -> &'static str {
        self.class.rsplit('.').next().unwrap_or_default()
    }

    pub fn host(self) -> String {
        match self.daemon {
            Daemon::DataNode(node) => format!("dn{}", node + 1),
            Daemon::RegionServer(server) => format!("rs{}", server + 1),
            _ => HOST.into(),
        }
    }

    /// A file in the state volume that grows by a byte with each start, so that each run has another process id.
    fn starts(self) -> String {
        format!("/starts-{:?}", self.daemon)
    }

    pub fn pid(self, call: &Call) -> u64 {
        let (starts, count) =
            (call.process.system.state.read(&self.starts()).unwrap_or_default().len(), all().len() as u64);
        PIDS.start + self.place + count * (starts % ((PIDS.end - PIDS.start) / count))
    }

    pub fn is_up(self, call: &Call) -> bool {
        call.process.system.is_up(self.daemon)
    }

    /// Starts a daemon that is down. HBase's master reacts at the next [`hbase_daemons::settle`].
    pub fn start(self, call: &mut Call) -> Done {
        let system = call.process.system.clone();
        match self.daemon {
            Daemon::NameNode => hdfs::name_node::start(&system),
            Daemon::DataNode(node) => hdfs::blocks::set_data_node(&system, node, true),
            Daemon::Master | Daemon::RegionServer(_) if !system.is_up(Daemon::NameNode) => {
                let text =
                    format!("The {} has not stayed up: HBase keeps its files in HDFS, which is stopped.", self.kind);
                call.offer(text, "Start HDFS, then HBase", "start-dfs.sh\nstart-hbase.sh");
                return Err(1);
            }
            Daemon::Master | Daemon::RegionServer(_) => {
                site::start_hbase(call)?;
                call.hbase.format_if_missing();
            }
            _ => {}
        }
        system.set_up(self.daemon, true);
        call.check(self.kind, system.state.append(&self.starts(), b"."))
    }

    /// Ends a daemon that is up. Unless `is_killed`, it has time to tidy up.
    pub fn stop(self, call: &Call, is_killed: bool) {
        let system = &call.process.system;
        match self.daemon {
            Daemon::DataNode(node) => hdfs::blocks::set_data_node(system, node, false),
            daemon if !self.is_hbase() => system.set_up(daemon, false),
            daemon if is_killed => hbase_daemons::kill(system, &call.hbase, daemon),
            daemon => hbase_daemons::stop(system, &call.hbase, daemon),
        }
    }
}
