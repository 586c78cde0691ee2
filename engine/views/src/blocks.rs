//! A file in HDFS, cut in two ways: into blocks, which data nodes store, and into splits, which map tasks read.
//!
//! Neither cut looks at the bytes, so a line may cross a border. The task in whose split it starts reads all of it.

use crate::files::text_of;
use alloc::{format, string::String, vec::Vec};
use core::ops::Range;
use fs::Blob;
use hdfs::{Client, Status};
use mapreduce::{Format, Job};
use messages::{
    cluster::{Caption, count},
    files::{Block, Layout, Replica, Split},
};
use process::{DATA_NODES, Daemon};

const MAX_BLOCKS: usize = 8;
const MAX_SPLITS: usize = 12;
/// The bytes of a line that are shown on each side of a border.
const REACH: u64 = 24;

/// The splits are those of a job of the `mapreduce` API with the default properties.
pub fn layout(client: &Client, file: &Status) -> Option<(Layout, Caption)> {
    let blocks: Vec<_> = hdfs::blocks::of(&client.system, &file.node).take(MAX_BLOCKS).collect();
    let end = blocks.last()?.range.end;
    let all =
        mapreduce::cut(client, &Job::new("", &client.config), file, Format::Text, file.size()).unwrap_or_default();
    let splits: Vec<_> = all.iter().take(MAX_SPLITS).filter(|split| split.start < end).collect();
    let mut borders: Vec<u64> =
        blocks.iter().map(|block| &block.range).chain(splits.iter().copied()).map(|range| range.start).collect();
    base::sort(&mut borders);
    borders.dedup();
    let columns = |range: &Range<u64>| borders.iter().filter(|border| range.contains(border)).count() as u32;
    let replica = |block: &hdfs::Block, node| match block.nodes.contains(&node) {
        true => Replica::Held,
        false if client.system.is_up(Daemon::DataNode(node)) => Replica::Absent,
        false => Replica::NodeDown,
    };
    let block = |block: &hdfs::Block| Block {
        size: block.size(),
        columns: columns(&block.range),
        nodes: (0..DATA_NODES).map(|node| replica(block, node)).collect(),
    };
    let blob = client.read(&file.path).unwrap_or_default();
    let split = |range: &Range<u64>| Split {
        start: range.start,
        size: range.end - range.start,
        columns: columns(range),
        crossing: crossing(&blob, range),
    };
    let total = file.size().div_ceil(file.meta().block_size);
    let note = match total {
        1 => "For several blocks, copy a file in with `hdfs dfs -D dfs.blocksize=1m -put`, or a smaller size.",
        _ if end < file.size() || splits.len() < all.len() => "Only the first blocks and splits are drawn.",
        _ => "",
    };
    let is_missing = blocks.iter().any(|block| block.nodes.is_empty());
    let reading = match all.len() {
        _ if is_missing => "it cannot be read whole".into(),
        1..=mapreduce::MAX_SPLITS => format!("a job reads it as {}", count(all.len() as u64, "split")),
        _ => "no job in biglab can read it".into(),
    };
    let (wanted, is_short) =
        (file.meta().replication, |block: &hdfs::Block| block.nodes.len() < file.meta().replication.into());
    let replicas = count(wanted.into(), "replica");
    let lesson = match blocks.iter().any(is_short) {
        _ if is_missing => "All replicas of a block are on dead nodes. It returns with one of them.".into(),
        true => format!("Each block should have {replicas}, but too few nodes are up, and none holds two."),
        false => format!("Each block has {replicas}, and each split gets a map task."),
    };
    let caption =
        Caption { fact: format!("`{}` lies in {}, and {reading}.", file.path.name(), count(total, "block")), lesson };
    let (blocks, splits) = (blocks.iter().map(block).collect(), splits.into_iter().map(split).collect());
    Some((Layout { blocks, splits, note: note.into() }, caption))
}

/// The line that holds the first byte after a split. Even one that starts just there is read by that split's task.
fn crossing(blob: &Blob, split: &Range<u64>) -> Option<[String; 2]> {
    let start = split.end.saturating_sub(REACH);
    let [before, after] = [start..split.end, split.end..split.end + REACH]
        .map(|range| blob.part(range.start.min(blob.len())..range.end.min(blob.len())).to_vec());
    text_of(&blob.part(0..REACH.min(blob.len())).to_vec(), false).ok().filter(|_| !after.is_empty())?;
    let is_break = |byte: &u8| *byte == b'\n';
    let (head, tail) = (before.rsplit(is_break).next()?, after.split(is_break).next()?);
    let dots = |part: &[u8]| if part.len() as u64 == REACH { "…" } else { "" };
    let end = if tail.len() < after.len() { "↵" } else { dots(tail) };
    Some([format!("{}{}", dots(head), String::from_utf8_lossy(head)), String::from_utf8_lossy(tail).into_owned() + end])
}
