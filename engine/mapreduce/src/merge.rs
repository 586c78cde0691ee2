//! Merges sorted segments into one stream, and tells where a group of equal keys ends.
//!
//! A heap holds the next record of each segment. Among equal keys the segment on top stays there, so a reducer sees
//! all of one mapper's values before those of the next.

use crate::{
    Job, Order, Result,
    group::FEW,
    order::Keys,
    writable::{push_length, read_length},
};
use alloc::{rc::Rc, vec, vec::Vec};
use base::bytes::same;
use core::{
    cmp::Ordering,
    pin::pin,
    task::{Context, Poll, Waker},
};

/// Sorted records: each is the lengths of its key and its value, and then the two.
#[derive(Default)]
pub struct Segment {
    pub bytes: Vec<u8>,
    pub records: u64,
    /// The mapper that it comes from, once it is in the shuffle.
    pub task: u32,
}

impl Segment {
    /// What Hadoop's file for a segment has besides the records: an end mark and a checksum.
    pub const TRAILER: u64 = 6;

    #[inline]
    pub fn push(&mut self, key: &[u8], value: &[u8]) {
        push_length(&mut self.bytes, key.len());
        push_length(&mut self.bytes, value.len());
        self.bytes.extend_from_slice(key);
        self.bytes.extend_from_slice(value);
        self.records += 1;
    }
}

/// Where the parts of a record lie.
#[derive(Clone, Copy, Default)]
pub struct Place {
    key: usize,
    value: usize,
    pub end: usize,
}

impl Place {
    #[inline]
    pub fn at(bytes: &[u8], start: usize) -> Self {
        let (key_length, first) = read_length(&bytes[start..]);
        let (value_length, second) = read_length(&bytes[start + first..]);
        let key = start + first + second;
        Self { key, value: key + key_length, end: key + key_length + value_length }
    }

    #[inline]
    pub fn key(self, bytes: &[u8]) -> &[u8] {
        &bytes[self.key..self.value]
    }

    #[inline]
    pub fn value(self, bytes: &[u8]) -> &[u8] {
        &bytes[self.value..self.end]
    }
}

#[derive(Clone, Copy, Default)]
struct Head {
    segment: usize,
    place: Place,
    prefix: u64,
}

pub struct Merge {
    segments: Vec<Rc<Segment>>,
    heap: Vec<Head>,
    current: Head,
    marked: Head,
    keys: Keys,
    grouping: Option<Keys>,
    /// How often each record of a lone segment stands for itself again.
    repeats: vec::IntoIter<u32>,
    repeats_left: u32,
    is_last_of_key: bool,
    /// Keys of the same bytes are equal without asking.
    trusts_bytes: bool,
    pub groups: u64,
}

impl Merge {
    /// No segment is empty.
    pub async fn new(segments: Vec<Rc<Segment>>, job: &Job, grouping: Option<&Order>) -> Result<Self> {
        let (keys, repeats) = (Keys::new(&job.map_types[0], &job.order), Vec::new().into_iter());
        let (heap, current, marked) = Default::default();
        let mut merge = Self {
            segments,
            heap,
            current,
            marked,
            keys,
            grouping: grouping.map(|order| Keys::new(&job.map_types[0], order)),
            repeats,
            repeats_left: 0,
            is_last_of_key: true,
            trusts_bytes: false,
            groups: 0,
        };
        for segment in 0..merge.segments.len() {
            merge.heap.push(merge.head(segment, 0));
            let mut at = segment;
            while at > 0 && merge.compare(merge.heap[at], merge.heap[(at - 1) / 2]).await?.is_lt() {
                merge.heap.swap(at, (at - 1) / 2);
                at = (at - 1) / 2;
            }
        }
        merge.trusts_bytes = !merge.can_pause();
        if merge.segments.iter().map(|segment| segment.records).sum::<u64>() > FEW as u64 {
            let (key, grouping) = (merge.key_of(merge.heap[0]), merge.grouping.as_ref().unwrap_or(&merge.keys));
            merge.trusts_bytes = merge.keys.is_reflexive(key).await? && grouping.is_reflexive(key).await?;
        }
        Ok(merge)
    }

    pub fn with_repeats(self, repeats: Vec<u32>) -> Self {
        Self { repeats: repeats.into_iter(), ..self }
    }

    fn can_pause(&self) -> bool {
        self.keys.comparator().or(self.grouping.as_ref().and_then(Keys::comparator)).is_some()
    }

    /// Moves on if the next record is this one again.
    #[inline]
    pub fn repeat(&mut self) -> bool {
        let is_repeated = self.repeats_left > 0;
        self.repeats_left -= u32::from(is_repeated);
        is_repeated
    }

    /// Moves on if there is a next record, and no comparator has to be asked.
    #[inline]
    pub fn try_next(&mut self) -> bool {
        self.next_in_run()
            || (!self.can_pause()
                && pin!(self.next()).poll(&mut Context::from_waker(Waker::noop())) == Poll::Ready(Ok(true)))
    }

    /// Moves on if the next record is followed by the same key in its segment, which leaves the heap as it is.
    #[inline]
    fn next_in_run(&mut self) -> bool {
        let Some(&top) = self.heap.first().filter(|_| self.trusts_bytes) else { return false };
        let bytes = &self.segments[top.segment].bytes;
        let place = (top.place.end < bytes.len()).then(|| Place::at(bytes, top.place.end));
        let Some(place) = place.filter(|place| same(place.key(bytes), top.place.key(bytes))) else { return false };
        self.take(top);
        (self.heap[0].place, self.is_last_of_key) = (place, false);
        true
    }

    #[inline]
    fn take(&mut self, top: Head) {
        self.groups += u64::from(self.is_last_of_key);
        (self.current, self.repeats_left) = (top, self.repeats.next().unwrap_or(0));
    }

    pub async fn next(&mut self) -> Result<bool> {
        let Some(&top) = self.heap.first() else { return Ok(false) };
        if self.next_in_run() {
            return Ok(true);
        }
        self.take(top);
        if top.place.end < self.segments[top.segment].bytes.len() {
            self.heap[0] = self.head(top.segment, top.place.end);
        } else {
            self.heap.swap_remove(0);
        }
        let (mut at, mut child) = (0, 1);
        while child < self.heap.len() {
            if child + 1 < self.heap.len() && self.compare(self.heap[child + 1], self.heap[child]).await?.is_lt() {
                child += 1;
            }
            if self.compare(self.heap[child], self.heap[at]).await?.is_ge() {
                break;
            }
            self.heap.swap(at, child);
            (at, child) = (child, 2 * child + 1);
        }
        self.is_last_of_key = match (self.heap.first(), &self.grouping) {
            (None, _) => true,
            (Some(&next), None) => self.compare(top, next).await?.is_ne(),
            (Some(&next), Some(grouping)) => grouping.compare(self.key(), self.key_of(next)).await?.is_ne(),
        };
        Ok(true)
    }

    #[inline]
    pub fn key(&self) -> &[u8] {
        self.key_of(self.current)
    }

    #[inline]
    pub fn value(&self) -> &[u8] {
        let Head { segment, place, .. } = self.current;
        self.segments.get(segment).map_or(&[], |segment| place.value(&segment.bytes))
    }

    /// Keeps this record's key at hand, without a copy.
    #[inline]
    pub fn mark(&mut self) {
        self.marked = self.current;
    }

    pub fn marked_key(&self) -> &[u8] {
        self.key_of(self.marked)
    }

    pub fn task(&self) -> u32 {
        self.segments.get(self.current.segment).map_or(0, |segment| segment.task)
    }

    #[inline]
    pub fn ends_group(&self) -> bool {
        self.is_last_of_key && self.repeats_left == 0
    }

    #[inline]
    fn key_of(&self, head: Head) -> &[u8] {
        self.segments.get(head.segment).map_or(&[], |segment| head.place.key(&segment.bytes))
    }

    fn head(&self, segment: usize, start: usize) -> Head {
        let bytes = &self.segments[segment].bytes;
        let place = Place::at(bytes, start);
        Head { segment, place, prefix: self.keys.prefix(place.key(bytes)) }
    }

    async fn compare(&self, a: Head, b: Head) -> Result<Ordering> {
        match self.keys.compare_prefixes(a.prefix, b.prefix) {
            Some(order) => Ok(order),
            None => self.keys.compare(self.key_of(a), self.key_of(b)).await,
        }
    }
}
