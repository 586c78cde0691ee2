//! Blocks, and which data nodes hold their replicas.
//!
//! Block number 7 of a file with two replicas lies on node 7 % 3 and the next live one. So every third block shares a
//! fate, and three sets of nodes describe a file of any size. They follow from the numbers until a node dies or
//! returns; only then are they written down. A dead node keeps its replicas, and they count again when it is back.
//!
//! A real name node waits ten minutes before it believes a node dead, and then copies for a while. Ours does both at
//! once.

use crate::name_node;
use alloc::{format, string::String, vec::Vec};
use core::ops::Range;
use fs::{Meta, Node};
use process::{DATA_NODES, Daemon, System};

pub const POOL: &str = "BP-1592653589-127.0.0.1-1767225600000";
const FIRST_ID: u64 = (1 << 30) + 1;

/// A set of data nodes, a bit for each.
type Nodes = u8;

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub id: u64,
    /// Which of the file's bytes it holds.
    pub range: Range<u64>,
    /// The live data nodes that have a replica. With none, the block is missing.
    pub nodes: Vec<u8>,
}

impl Block {
    /// Such as `blk_1073741825_1001`. The second number is the generation stamp.
    pub fn name(&self) -> String {
        format!("blk_{}_{}", self.id, (self.id - FIRST_ID) % (1 << 24) + 1001)
    }

    pub fn size(&self) -> u64 {
        self.range.end - self.range.start
    }
}

/// Where a data node listens.
pub fn address(node: u8) -> String {
    format!("127.0.0.{}:9866", node + 1)
}

/// A file's blocks in order. A folder, an empty file and a local file have none.
pub fn of(system: &System, file: &Node) -> impl Iterator<Item = Block> + use<> {
    let (meta, len, live) = (file.meta(), file.size(), live_nodes(system));
    let (holders, numbers, size) = (holders(meta, live), meta.blocks.clone(), meta.block_size);
    (0..if size == 0 { 0 } else { len.div_ceil(size) }).map(move |index| {
        let number = u64::from(numbers.start) + index;
        let held = holders[(number % 3) as usize] & live;
        Block {
            // Blocks that were appended later must not take the numbers of the next file.
            id: FIRST_ID + if number < numbers.end.into() { number } else { u64::from(numbers.start) + (index << 24) },
            range: index * size..len.min((index + 1).saturating_mul(size)),
            nodes: in_turn(number).filter(|node| held & 1 << node != 0).collect(),
        }
    })
}

/// The first block of a file that has no live replica.
pub fn first_missing(system: &System, file: &Node) -> Option<Block> {
    of(system, file).take(3).find(|block| block.nodes.is_empty())
}

/// Stops or starts a data node, and copies or drops replicas until each block has as many as it should.
pub fn set_data_node(system: &System, node: u8, is_up: bool) {
    update(system, &holders);
    system.set_up(Daemon::DataNode(node), is_up);
    name_node::hear_block_reports(system);
}

pub(crate) fn live_nodes(system: &System) -> Nodes {
    (0..DATA_NODES).filter(|node| system.is_up(Daemon::DataNode(*node))).map(|node| 1 << node).sum()
}

/// The name node's round of repairs.
pub(crate) fn replicate(system: &System) {
    update(system, &repaired);
}

/// Gives a file another number of replicas.
pub(crate) fn set_replication(meta: &mut Meta, replication: u16, live: Nodes) {
    meta.replicas = Some(holders(meta, live));
    meta.replication = replication;
    meta.replicas = Some(repaired(meta, live));
}

/// Makes sure that the blocks to be added after a file's first `size` bytes go to live nodes.
pub(crate) fn place_new(meta: &mut Meta, size: u64, live: Nodes) {
    let Some(holders) = &mut meta.replicas else { return };
    for index in size.div_ceil(meta.block_size.max(1))..3 {
        let turn = (u64::from(meta.blocks.start) + index) % 3;
        holders[turn as usize] = choose(turn, meta.replication, 0, live);
    }
}

/// Calls `visit` for each file at or below `node`, in order.
pub fn each_file(path: &str, node: &Node, visit: &mut dyn FnMut(&str, &Node)) {
    if !node.is_folder() {
        visit(path, node);
    }
    node.children().for_each(|(name, child)| each_file(&fs::path::join(path, name), child, visit));
}

fn update(system: &System, place: &dyn Fn(&Meta, Nodes) -> [Nodes; 3]) {
    let live = live_nodes(system);
    each_file("/", &system.hdfs.root(), &mut |path, file| {
        let replicas = Some(place(file.meta(), live));
        if replicas != file.meta().replicas {
            system.hdfs.set_meta(path, |meta| meta.replicas = replicas).expect("the file was just seen");
        }
    });
}

fn holders(meta: &Meta, live: Nodes) -> [Nodes; 3] {
    // HBase writes without asking the name node. What it wrote with every node down must not count as lost.
    let live = if live == 0 { Nodes::MAX } else { live };
    meta.replicas.unwrap_or([0, 1, 2].map(|turn| choose(turn, meta.replication, 0, live)))
}

fn repaired(meta: &Meta, live: Nodes) -> [Nodes; 3] {
    let holders = holders(meta, live);
    [0, 1, 2].map(|turn| match holders[turn as usize] {
        held if held & live == 0 => held,
        held => held & !live | choose(turn, meta.replication, held, live),
    })
}

/// Up to `count` live nodes, first those that hold a replica already.
fn choose(turn: u64, count: u16, held: Nodes, live: Nodes) -> Nodes {
    let among = |nodes: Nodes| in_turn(turn).map(|node| 1 << node).filter(move |bit| nodes & bit != 0);
    among(live & held).chain(among(live & !held)).take(count.into()).sum()
}

fn in_turn(number: u64) -> impl Iterator<Item = u8> {
    (0..DATA_NODES).map(move |step| ((number + u64::from(step)) % u64::from(DATA_NODES)) as u8)
}
