//! Named sums. Each attempt has its own, and only those of an attempt that succeeds are added to the job's.

use alloc::{format, string::String, vec::Vec};
pub(crate) use protocol::job::{Counter, FRAMEWORK};

pub(crate) const FILE_SYSTEM: &str = "File System Counters";
pub(crate) const JOB: &str = "Job Counters ";
pub(crate) const INPUT: &str = "File Input Format Counters ";
pub(crate) const OUTPUT: &str = "File Output Format Counters ";
/// `mapreduce.job.counters.max`, for the groups that are not Hadoop's own.
pub(crate) const MAX_COUNTERS: usize = 120;

/// Hadoop's own counters, in the order in which they are printed.
const ORDER: &[&str] = &[
    "FILE: Number of bytes read",
    "FILE: Number of bytes written",
    "FILE: Number of read operations",
    "FILE: Number of large read operations",
    "FILE: Number of write operations",
    "HDFS: Number of bytes read",
    "HDFS: Number of bytes written",
    "HDFS: Number of read operations",
    "HDFS: Number of large read operations",
    "HDFS: Number of write operations",
    "HDFS: Number of bytes read erasure-coded",
    "Failed map tasks",
    "Failed reduce tasks",
    "Killed map tasks",
    "Killed reduce tasks",
    "Launched map tasks",
    "Launched reduce tasks",
    "Other local map tasks",
    "Data-local map tasks",
    "Total time spent by all map tasks (ms)",
    "Total time spent by all reduce tasks (ms)",
    "Map input records",
    "Map output records",
    "Map output bytes",
    "Map output materialized bytes",
    "Input split bytes",
    "Combine input records",
    "Combine output records",
    "Reduce input groups",
    "Reduce shuffle bytes",
    "Reduce input records",
    "Reduce output records",
    "Spilled Records",
    "Shuffled Maps ",
    "Failed Shuffles",
    "Merged Map outputs",
    "GC time elapsed (ms)",
    "Total committed heap usage (bytes)",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Counters(pub(crate) Vec<Counter>);

impl Counters {
    /// A counter that was never touched is 0.
    pub fn get(&self, group: &str, name: &str) -> i64 {
        self.0.iter().find(|counter| counter.name == name && counter.group == group).map_or(0, |counter| counter.value)
    }

    /// In the order in which they are printed.
    pub fn all(&self) -> &[Counter] {
        &self.0
    }

    pub(crate) fn add(&mut self, group: &str, name: &str, amount: i64) {
        if let Some(counter) = self.0.iter_mut().find(|counter| counter.name == name && counter.group == group) {
            counter.value = counter.value.wrapping_add(amount);
        } else if self.0.len() < 2 * MAX_COUNTERS {
            let new = place(group, name);
            let at = self.0.partition_point(|counter| place(&counter.group, &counter.name) < new);
            self.0.insert(at, Counter { group: group.into(), name: name.into(), value: amount });
        }
    }

    pub(crate) fn add_all(&mut self, other: &Self) {
        other.0.iter().for_each(|counter| self.add(&counter.group, &counter.name, counter.value));
    }

    pub(crate) fn is_over_limit(&self) -> bool {
        self.0.iter().filter(|counter| ![FILE_SYSTEM, JOB, FRAMEWORK].contains(&&*counter.group)).count() > MAX_COUNTERS
    }

    /// The block that ends a job's log.
    pub(crate) fn show(&self) -> String {
        let mut text = format!("Counters: {}", self.0.len());
        for group in self.0.chunk_by(|a, b| a.group == b.group) {
            text += &format!("\n\t{}", group[0].group);
            text.extend(group.iter().map(|counter| format!("\n\t\t{}={}", counter.name, counter.value)));
        }
        text
    }
}

/// Three groups come first, and the rest go by name, which for the two formats is that of a class.
fn place<'a>(group: &'a str, name: &'a str) -> (u8, &'a str, Option<usize>, &'a str) {
    let rank = || ORDER.iter().position(|known| *known == name);
    match group {
        FILE_SYSTEM => (0, "", rank(), name),
        JOB => (1, "", rank(), name),
        FRAMEWORK => (2, "", rank(), name),
        INPUT => (3, "org.apache.hadoop.mapreduce.lib.input", None, name),
        OUTPUT => (3, "org.apache.hadoop.mapreduce.lib.output", None, name),
        _ => (3, group, None, name),
    }
}
