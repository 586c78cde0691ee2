//! The name node's life: formatting, starting, and safe mode.
//!
//! A name node saves the names, but not where the blocks are. So it starts in safe mode, in which nothing may change,
//! and leaves it when data nodes have reported every block. An administrator can also switch it by hand.

use crate::blocks;
use fs::{Meta, Node};
use process::{Daemon, System};

const SAFE_MODE: &str = "/safe-mode";
const RUN_BY: &str = "/name-node-user";
pub(crate) const SNAPSHOTS: &str = "/hdfs-snapshots";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SafeMode {
    Off,
    /// Until the blocks have been reported.
    Starting,
    Manual,
}

pub fn safe_mode(system: &System) -> SafeMode {
    match system.state.read(SAFE_MODE) {
        Ok(why) if why.is_empty() => SafeMode::Starting,
        Ok(_) => SafeMode::Manual,
        Err(_) => SafeMode::Off,
    }
}

pub fn set_safe_mode(system: &System, mode: SafeMode) {
    // The state is never full, and a missing file is already as it should be.
    let _ = match mode {
        SafeMode::Off => system.state.remove(SAFE_MODE),
        SafeMode::Starting => system.state.write(SAFE_MODE, "".into()),
        SafeMode::Manual => system.state.write(SAFE_MODE, "manual".into()),
    };
    hear_block_reports(system);
}

/// Marks the name node as up. It stays in safe mode while blocks are missing.
pub fn start(system: &System) {
    system.set_up(Daemon::NameNode, true);
    set_safe_mode(system, SafeMode::Starting);
}

/// Notes who starts the name node, which makes that user a superuser.
pub fn set_user(system: &System, user: &str) {
    if !is_run_by(system, user) && user != process::USER {
        let _ = system.state.write(RUN_BY, user.into());
    }
}

pub(crate) fn is_run_by(system: &System, user: &str) -> bool {
    system.state.read(RUN_BY).is_ok_and(|name| *name.to_slice() == *user.as_bytes())
}

/// Forgets every file, as `hdfs namenode -format` does. Only the root is left.
pub fn format(system: &System) {
    let meta = Meta { mode: 0o755, replication: 0, block_size: 0, ..system.hdfs.new_meta() };
    system.hdfs.restore(Node::folder::<&str>(meta, []));
    let _ = system.state.remove(SNAPSHOTS);
    set_safe_mode(system, SafeMode::Off);
}

/// The blocks that have a live replica, and all blocks.
pub(crate) fn reported_blocks(system: &System) -> (u64, u64) {
    let (mut reported, mut all) = (0, 0);
    blocks::each_file("/", &system.hdfs.root(), &mut |_, file| {
        for block in blocks::of(system, file) {
            reported += u64::from(!block.nodes.is_empty());
            all += 1;
        }
    });
    (reported, all)
}

pub(crate) fn hear_block_reports(system: &System) {
    match safe_mode(system) {
        _ if !system.is_up(Daemon::NameNode) => {}
        SafeMode::Off => blocks::replicate(system),
        SafeMode::Starting if matches!(reported_blocks(system), (reported, all) if reported == all) => {
            set_safe_mode(system, SafeMode::Off);
        }
        _ => {}
    }
}
