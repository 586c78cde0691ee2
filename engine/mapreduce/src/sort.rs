//! Sorts a mapper's records by partition and key.
//!
//! This is quicksort with Bentley and McIlroy's three-way partition, which gathers the keys that equal the pivot and
//! so is fast on the many equal keys of a word count. It is not stable, and programs show that: a reducer that joins
//! its values prints them in the order that the sort left. So the choice of pivot, the length at which insertion sort
//! takes over, and the start from the last record all give the order that Hadoop gives.

use crate::{Result, merge::Place, order::Keys, task::Meter};
use alloc::vec::Vec;
use core::cmp::Ordering::{self, Equal, Greater, Less};

/// Shorter ranges are sorted by insertion.
const SHORT: usize = 13;

/// What is moved in place of a record.
#[derive(Clone, Copy)]
pub struct Entry {
    pub prefix: u64,
    pub partition: u32,
    /// Where the record starts.
    pub at: u32,
}

pub async fn sort(entries: &mut [Entry], records: &[u8], keys: &Keys, meter: &mut Meter) -> Result<()> {
    // A macro, so that the usual comparison of two numbers makes no future.
    macro_rules! compare {
        ($a:expr, $b:expr) => {{
            let (a, b) = (&entries[$a], &entries[$b]);
            match compare_entries(a, b, keys) {
                Some(order) => order,
                None => compare_keys(a.at, b.at, records, keys, meter).await?,
            }
        }};
    }
    entries.reverse();
    let mut ranges = Vec::from([(0, entries.len(), 4 * entries.len().next_power_of_two().ilog2() as i32)]);
    while let Some((start, end, patience)) = ranges.pop() {
        if meter.add(end - start) {
            meter.report().await;
        }
        if end - start < SHORT {
            for next in start..end {
                let mut at = next;
                while at > start && compare!(at - 1, at) == Greater {
                    entries.swap(at - 1, at);
                    at -= 1;
                }
            }
            continue;
        }
        let (middle, last) = ((start + end) / 2, end - 1);
        if patience <= 0 {
            // The input defeats the median of three, so it gets two others.
            let anywhere =
                |seed: usize| start + ((seed as u64).wrapping_mul(0x9E37_79B9) % (end - start) as u64) as usize;
            entries.swap(middle, anywhere(middle));
            entries.swap(last, anywhere(last));
        }
        for (a, b) in [(middle, start), (middle, last), (start, last)] {
            if compare!(a, b) == Greater {
                entries.swap(a, b);
            }
        }
        // The pivot is at the start. The range becomes: equal, `less`.., `low`..`high` unseen, greater, `equal`..
        let (mut less, mut low, mut high, mut equal) = (start + 1, start, end, end);
        loop {
            low += 1;
            while low < high {
                match compare!(low, start) {
                    Greater => break,
                    Less => {}
                    Equal => {
                        entries.swap(less, low);
                        less += 1;
                    }
                }
                low += 1;
            }
            high -= 1;
            while high > low {
                match compare!(start, high) {
                    Greater => break,
                    Less => {}
                    Equal => {
                        equal -= 1;
                        entries.swap(equal, high);
                    }
                }
                high -= 1;
            }
            if low >= high {
                break;
            }
            entries.swap(low, high);
        }
        let (left, right) = (less - start, end - equal);
        (1..=left).for_each(|step| entries.swap(less - step, low - step));
        (0..right).for_each(|step| entries.swap(equal + step, low + step));
        ranges.extend([(low + right, end, patience - 1), (start, low - left, patience - 1)]);
    }
    Ok(())
}

#[inline(always)]
fn compare_entries(a: &Entry, b: &Entry, keys: &Keys) -> Option<Ordering> {
    if a.partition == b.partition {
        keys.compare_prefixes(a.prefix, b.prefix)
    } else {
        Some(a.partition.cmp(&b.partition))
    }
}

async fn compare_keys(a: u32, b: u32, records: &[u8], keys: &Keys, meter: &mut Meter) -> Result<Ordering> {
    let (a, b) = (Place::at(records, a as usize).key(records), Place::at(records, b as usize).key(records));
    if meter.add(a.len()) {
        meter.report().await;
    }
    keys.compare(a, b).await
}
