//! The map side of the shuffle.
//!
//! A mapper's records gather in a buffer of `mapreduce.task.io.sort.mb`. When that is nearly full it is spilled: sorted,
//! cut into one segment for each reducer, and combined. At the end the spills are merged, and combined once more if
//! there were three or more. So a combiner may see a value once, twice or never.

use crate::{
    Context, Exception, Job, Order, Records, Result, Task, group,
    job::setting,
    merge::{Merge, Place, Segment},
    order::Keys,
    sort::Entry,
    task::{Collector, Meter, Sink},
    trace::Stage,
};
use alloc::{format, rc::Rc, vec, vec::Vec};
use base::bytes::same;
use core::{hash::BuildHasher, mem::take};
use hashbrown::{DefaultHashBuilder, HashTable};

/// What Hadoop's buffer spends on a record besides its key and value.
const METADATA: usize = 16;

pub struct Buffer {
    context: Context,
    keys: Keys,
    records: Segment,
    entries: Vec<Entry>,
    /// For a combiner, once the order of equal keys does not matter: the distinct records.
    tally: Option<(HashTable<u32>, DefaultHashBuilder)>,
    /// From here on, each record is followed by how often it came again.
    tallied_from: usize,
    /// How many records the tally has taken out since it was empty.
    repeats: usize,
    used: usize,
    soft_limit: usize,
    /// The bytes that the spills may still take.
    room: u64,
    spill_count: u32,
    /// For each partition, those of its segments that are not empty.
    spills: Vec<Vec<Segment>>,
    emitted_bytes: u64,
}

fn can_tally(job: &Job) -> bool {
    job.combiner.is_some() && !matches!(job.order, Order::By(_))
}

impl Buffer {
    pub fn new(context: &Context, room: u64) -> Result<Self> {
        let (job, config) = (&context.job, &context.config);
        let megabytes: i64 = setting(config, "mapreduce.task.io.sort.mb", "io.sort.mb").unwrap_or(100);
        let share: f64 = setting(config, "mapreduce.map.sort.spill.percent", "io.sort.spill.percent").unwrap_or(0.8);
        if !(1..2048).contains(&megabytes) {
            return Err(Exception::io(format!("Invalid \"mapreduce.task.io.sort.mb\": {megabytes}")));
        } else if !(share > 0.0 && share <= 1.0) {
            return Err(Exception::io(format!("Invalid \"mapreduce.map.sort.spill.percent\": {share}")));
        }
        Ok(Self {
            context: context.clone(),
            keys: Keys::new(&job.map_types[0], &job.order),
            records: Segment::default(),
            entries: Vec::new(),
            tally: (job.is_order_free && can_tally(job)).then(Default::default),
            tallied_from: 0,
            repeats: 0,
            used: 0,
            soft_limit: (((megabytes << 20) as f32 * share as f32) as usize).min(crate::runner::SHUFFLE_BYTES as usize),
            room,
            spill_count: 0,
            spills: (0..job.reducers).map(|_| Vec::new()).collect(),
            emitted_bytes: 0,
        })
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.used + METADATA >= self.soft_limit
    }

    #[inline]
    pub fn push(&mut self, partition: Option<u32>, key: &[u8], value: &[u8]) -> Result<()> {
        self.used += METADATA + key.len() + value.len();
        self.emitted_bytes += (key.len() + value.len()) as u64;
        let at = self.records.bytes.len();
        if self.entries.len() == group::MANY && self.tally.is_none() && can_tally(&self.context.job) {
            (self.tally, self.tallied_from) = (Some(Default::default()), at);
        }
        self.records.push(key, value);
        if partition.is_none() && self.count_repeat(at) {
            return Ok(());
        } else if self.tally.is_some() {
            self.records.bytes.extend_from_slice(&[0; 4]);
        }
        let job = &self.context.job;
        let partition = match (partition, &job.partitioner) {
            _ if job.reducers == 1 => 0,
            (Some(chosen), _) => chosen,
            (_, Some(partitioner)) => partitioner(key, value, job.reducers),
            _ => (job.map_types[0].hash(key) & i32::MAX) as u32 % job.reducers,
        };
        if partition >= job.reducers {
            let key = crate::task::quote(&job.map_types[0], key);
            return Err(Exception::io(format!("Illegal partition for {key} ({})", partition as i32)));
        }
        self.entries.push(Entry { prefix: self.keys.prefix(key), partition, at: at as u32 });
        Ok(())
    }

    /// Takes the last record, which starts at `at`, back out if the tally has it already.
    #[inline]
    fn count_repeat(&mut self, at: usize) -> bool {
        let Some((table, hasher)) = &mut self.tally else { return false };
        let bytes = &mut self.records.bytes;
        let (record, hash) = (&bytes[at..], hasher.hash_one(&bytes[at..]));
        if let Some(&first) = table.find(hash, |&other| same(&bytes[other as usize..][..record.len()], record)) {
            let end = first as usize + record.len();
            let repeats = crate::writable::int(&bytes[end..]) + 1;
            bytes[end..end + 4].copy_from_slice(&repeats.to_be_bytes());
            bytes.truncate(at);
            self.repeats += 1;
            return true;
        }
        if group::is_wasted(table.len(), self.repeats) {
            table.clear();
            self.repeats = 0;
        }
        let hash_of = |&at: &u32| hasher.hash_one(&bytes[at as usize..Place::at(bytes, at as usize).end]);
        table.insert_unique(hash, at as u32, hash_of);
        false
    }

    pub async fn spill(&mut self) -> Result<()> {
        let (mut entries, bytes) = (take(&mut self.entries), take(&mut self.records).bytes);
        let mut meter = Meter::new(&self.context.process);
        group::sort_spill(&mut entries, &bytes, &self.keys, &mut meter).await?;
        for share in entries.chunk_by(|a, b| a.partition == b.partition) {
            let (mut segment, mut repeats) =
                (Segment { records: share.len() as u64, ..Segment::default() }, Vec::new());
            for entry in share {
                let (start, end) = (entry.at as usize, Place::at(&bytes, entry.at as usize).end);
                segment.bytes.extend_from_slice(&bytes[start..end]);
                if self.tally.is_some() {
                    repeats.push(if start < self.tallied_from {
                        0
                    } else {
                        crate::writable::int(&bytes[end..]) as u32
                    });
                }
                if meter.add(end - start) {
                    meter.report().await;
                }
            }
            let segment = match self.context.job.combiner {
                Some(_) => self.merge(vec![segment], repeats, true).await?,
                None => self.write(segment),
            };
            self.room = self.room.checked_sub(segment.bytes.len() as u64).ok_or_else(crate::runner::no_room)?;
            if segment.records > 0 {
                self.spills[share[0].partition as usize].push(segment);
            }
        }
        self.spill_count += u32::from(!entries.is_empty());
        (self.used, self.tallied_from, self.repeats) = (0, 0, 0);
        if let Some((table, _)) = &mut self.tally {
            table.clear();
        }
        Ok(())
    }

    /// One segment for each reducer.
    pub async fn finish(mut self) -> Result<Vec<Segment>> {
        self.spill().await?;
        let Context { config, job, .. } = &self.context;
        let factor: usize = setting(config, "mapreduce.task.io.sort.factor", "io.sort.factor").unwrap_or(10).max(2);
        let combines =
            job.combiner.is_some() && self.spill_count >= config.get("mapreduce.map.combine.minspills").unwrap_or(3);
        let mut output = Vec::new();
        for mut segments in take(&mut self.spills) {
            if self.spill_count == 1 || segments.is_empty() {
                output.push(segments.pop().unwrap_or_default());
                continue;
            }
            // Too many for one pass: the smallest go first, and so few of them that every later pass is full.
            if segments.len() > factor {
                base::sort_by(&mut segments, |a, b| a.bytes.len().cmp(&b.bytes.len()));
            }
            while segments.len() > factor {
                let count = (segments.len() - 2) % (factor - 1) + 2;
                let merged = self.merge(segments.drain(..count).collect(), Vec::new(), false).await?;
                segments.insert(segments.partition_point(|other| other.bytes.len() < merged.bytes.len()), merged);
            }
            output.push(self.merge(segments, Vec::new(), combines).await?);
        }
        let size = output.iter().map(|segment| segment.bytes.len() as u64 + Segment::TRAILER).sum();
        self.context.tally("Map output bytes", self.emitted_bytes);
        self.context.tally("Map output materialized bytes", size);
        self.context.tally("Combine input records", 0);
        Ok(output)
    }

    async fn merge(&self, segments: Vec<Segment>, repeats: Vec<u32>, combines: bool) -> Result<Segment> {
        // While the spills are being merged, a combiner is given what it wrote before.
        let takes = combines.then_some(if self.spills.is_empty() { Stage::Combine } else { Stage::Map });
        let (context, job) =
            (Context { tap: self.context.tap.merge(takes), ..self.context.clone() }, &self.context.job);
        let input = Records::merged(
            Merge::new(segments.into_iter().map(Rc::new).collect(), job, None).await?.with_repeats(repeats),
            &context,
        );
        let mut task = Task { input, output: Collector::new(Sink::Segment(Segment::default()), &context), context };
        match &job.combiner {
            Some(combiner) if combines => {
                combiner(&mut task).await?;
                task.context.tap.close(&task);
                task.context.tally("Combine input records", task.input.count);
                task.context.tally("Combine output records", task.output.count);
            }
            _ => crate::step(crate::job::identity)(&mut task).await?,
        }
        let Sink::Segment(segment) = task.output.sink else { unreachable!("a step cannot make another collector") };
        Ok(self.write(segment))
    }

    /// Counts a segment that Hadoop would write to the local disk.
    fn write(&self, mut segment: Segment) -> Segment {
        segment.bytes.shrink_to_fit();
        self.context.tally("Spilled Records", segment.records);
        self.context.count_io(true, "bytes written", segment.bytes.len() as u64 + Segment::TRAILER);
        segment
    }
}
