//! Sorts many records by sorting few keys.
//!
//! A word count has millions of records and thousands of keys. So a hash table first gathers the records of each key,
//! and only the distinct keys are sorted. That leaves equal keys in the order in which they were emitted, which is not
//! the order that Hadoop's quicksort leaves: it is for large spills only.
//!
//! A comparator that is slow to ask ranks the distinct keys once, and the records are sorted by those numbers. It
//! gets the keys in the order of their bytes, which for most comparators is a few long runs of the right order.

use crate::{
    Order, Result, Type,
    merge::Place,
    order::Keys,
    sort::{Entry, sort},
    task::Meter,
};
use alloc::{vec, vec::Vec};
use base::bytes::same;
use core::hash::BuildHasher;
use hashbrown::{DefaultHashBuilder, HashTable};

/// For so many records a job's comparator is asked just what Hadoop would ask, in case it contradicts itself.
pub const FEW: usize = 1000;
/// For so many records, equal keys get Hadoop's order.
pub const MANY: usize = 500_000;
/// A hash table with more keys misses the processor's cache.
const CACHED: usize = 100_000;

/// Whether a table of distinct keys has just outgrown the cache, and has met too few of them again to be worth that.
#[inline]
pub fn is_wasted(keys: usize, repeats: usize) -> bool {
    keys == CACHED && repeats < CACHED / 100
}

pub async fn sort_spill(entries: &mut Vec<Entry>, records: &[u8], keys: &Keys, meter: &mut Meter) -> Result<()> {
    let key = |entry: &Entry| Place::at(records, entry.at as usize).key(records);
    let least = if keys.comparator().is_some() { FEW } else { MANY };
    if entries.len() <= least || !keys.is_reflexive(key(&entries[0])).await? {
        return sort(entries, records, keys, meter).await;
    }
    // A group is the records of one key and partition, and is known by the first of them.
    let (mut firsts, mut sizes, hasher) = (Vec::<Entry>::new(), Vec::<u32>::new(), DefaultHashBuilder::default());
    let mut table = HashTable::<u32>::new();
    let hash = |entry: &Entry| match keys.compare_prefixes(entry.prefix, entry.prefix) {
        Some(_) => hasher.hash_one(entry.prefix),
        None => hasher.hash_one(key(entry)),
    };
    let mut groups = Vec::with_capacity(entries.len());
    for entry in entries.iter() {
        let is_same = |&group: &u32| {
            let first = &firsts[group as usize];
            let order = keys.compare_prefixes(first.prefix, entry.prefix);
            first.partition == entry.partition
                && order.map_or_else(|| same(key(first), key(entry)), |order| order.is_eq())
        };
        let slot = table.entry(hash(entry), is_same, |&group| hash(&firsts[group as usize]));
        let group = *slot.or_insert(firsts.len() as u32).get();
        if group as usize == firsts.len() {
            firsts.push(*entry);
            sizes.push(0);
            if is_wasted(firsts.len(), groups.len() + 1 - firsts.len()) && keys.comparator().is_none() {
                return sort(entries, records, keys, meter).await;
            }
        }
        sizes[group as usize] += 1;
        groups.push(group);
        if meter.add(0) {
            meter.report().await;
        }
    }
    let (mut sorted, by_rank) = (firsts.clone(), Keys::new(&Type::Long, &Order::Natural));
    let group_of = |first: &Entry| firsts.partition_point(|other| other.at < first.at);
    let mut keys = keys;
    if let Some(comparator) = keys.comparator() {
        let by_bytes = Keys::new(&Type::Other("".into()), &Order::Natural);
        let mut guess: Vec<Entry> =
            firsts.iter().map(|first| Entry { prefix: by_bytes.prefix(key(first)), partition: 0, ..*first }).collect();
        sort(&mut guess, records, &by_bytes, meter).await?;
        if let Some(ranking) = comparator.rank(guess.iter().map(key).collect()) {
            guess.iter().zip(ranking.await?).for_each(|(first, rank)| sorted[group_of(first)].prefix = rank.into());
            entries.iter_mut().zip(&groups).for_each(|(entry, &group)| entry.prefix = sorted[group as usize].prefix);
            keys = &by_rank;
        }
    }
    if entries.len() <= MANY {
        return sort(entries, records, keys, meter).await;
    }
    sort(&mut sorted, records, keys, meter).await?;
    let (mut next, mut start) = (vec![0; firsts.len()], 0);
    for first in sorted {
        let group = group_of(&first);
        next[group] = start;
        start += sizes[group];
    }
    let mut placed = entries.clone();
    for (entry, group) in entries.iter().zip(groups) {
        placed[next[group as usize] as usize] = *entry;
        next[group as usize] += 1;
    }
    *entries = placed;
    Ok(())
}
