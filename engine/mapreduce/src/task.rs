//! What a mapper, a combiner or a reducer holds while it runs.
//!
//! ```text
//! while task.input.next().await? {
//!     sum += writable::int(task.input.value());
//!     if task.input.ends_group() {
//!         task.output.emit(task.input.key(), &take(&mut sum).to_be_bytes()).await?;
//!     }
//! }
//! ```
//!
//! Reading and emitting report the work done, so such a loop pauses by itself. Neither allocates.

use crate::{
    Counters, Job, Result, Split, Type,
    counters::{FILE_SYSTEM, FRAMEWORK},
    input::{Nothing, Read, Reader},
    merge::{Merge, Segment},
    output::{Attempt, Writer},
    spill::Buffer,
    tap::Tap,
};
use alloc::{boxed::Box, format, rc::Rc, string::String, vec::Vec};
use base::Config;
use core::{
    cell::RefCell,
    mem::{replace, take},
};
use fs::Blob;
use process::Process;

/// The fields can be borrowed apart, to read and emit side by side.
pub struct Task {
    pub input: Records,
    pub output: Collector,
    pub context: Context,
}

impl Task {
    /// Moves the task out, for a step that has to own it. The step puts it back before it returns.
    pub fn take(&mut self) -> Self {
        let context = self.context.clone();
        let input = Records::read(Box::new(Nothing), &context);
        replace(self, Self { input, output: Collector::new(Sink::Segment(Segment::default()), &context), context })
    }
}

#[derive(Clone)]
pub struct Context {
    /// It has no input, and what it prints is the attempt's log.
    pub process: Process,
    /// The job's properties, and those that describe this task.
    pub config: Config,
    /// What a map task reads.
    pub split: Option<Split>,
    /// A step that reads or writes records by itself, or in a form of its own, shows them to this.
    pub tap: Rc<Tap>,
    pub(crate) job: Rc<Job>,
    pub(crate) attempt: Rc<Attempt>,
    pub(crate) counters: Rc<RefCell<Counters>>,
}

impl Context {
    /// Adds to a counter, which it has to look for: a hot loop keeps its own sum.
    pub fn count(&self, group: &str, name: &str, amount: i64) {
        self.counters.borrow_mut().add(group, name, amount);
    }

    /// Writes a file that appears in the job's output folder if this attempt succeeds. The name may hold folders.
    pub fn write_file(&self, name: &str, blob: Blob) -> Result<()> {
        self.attempt.write(name, blob)
    }

    pub(crate) fn tally(&self, name: &str, amount: u64) {
        self.count(FRAMEWORK, name, amount as i64);
    }

    pub(crate) fn count_io(&self, is_local: bool, what: &str, amount: u64) {
        self.count(
            FILE_SYSTEM,
            &format!("{}: Number of {what}", if is_local { "FILE" } else { "HDFS" }),
            amount as i64,
        );
    }
}

/// A task's input. It stands before the first record.
pub struct Records {
    pub(crate) source: Source,
    types: [Type; 2],
    meter: Meter,
    /// The records so far. A step that finds its own records counts them here.
    pub count: u64,
    /// Set by a step that fails on a record of its own, or can show the record better.
    pub blamed: Option<String>,
    /// The step has been given a record, and has not asked for the next.
    pub(crate) has_record: bool,
    /// The step has its own idea of a group, and calls [`Self::watch`] itself.
    pub groups_by_hand: bool,
    /// A group may hold several keys.
    mixes_keys: bool,
    starts_group: bool,
    tap: Rc<Tap>,
}

#[allow(clippy::large_enum_variant, reason = "a task has one")]
pub(crate) enum Source {
    Split { reader: Box<dyn Reader>, key: Vec<u8>, value: Vec<u8> },
    Merge(Merge),
}

impl Records {
    pub(crate) fn read(reader: Box<dyn Reader>, context: &Context) -> Self {
        Self::new(reader.types(), Source::Split { reader, key: Vec::new(), value: Vec::new() }, context)
    }

    pub(crate) fn merged(merge: Merge, context: &Context) -> Self {
        Self::new(context.job.map_types.clone(), Source::Merge(merge), context)
    }

    fn new(types: [Type; 2], source: Source, context: &Context) -> Self {
        Self {
            source,
            types,
            meter: Meter::new(&context.process),
            count: 0,
            blamed: None,
            has_record: false,
            groups_by_hand: false,
            mixes_keys: context.split.is_none() && context.job.grouping.is_some(),
            starts_group: true,
            tap: context.tap.clone(),
        }
    }

    /// Moves to the next record. False at the end.
    pub async fn next(&mut self) -> Result<bool> {
        self.has_record = false;
        self.has_record = loop {
            if self.meter.add(self.key().len() + self.value().len()) {
                self.meter.report().await;
            }
            match &mut self.source {
                Source::Merge(merge) => break merge.repeat() || merge.next().await?,
                Source::Split { reader, key, value } => match reader.read(key, value)? {
                    Read::Busy(units) => self.meter.process.work(units).await,
                    read => break read == Read::Record,
                },
            }
        };
        self.count += u64::from(self.has_record);
        match &self.source {
            _ if self.groups_by_hand => {}
            Source::Split { key, value, .. } if self.has_record => {
                if self.tap.wants_reads() {
                    let show = |at: usize, wire| crate::show(&self.types[at], wire).unwrap_or_default();
                    self.tap.read(&show(0, key), &show(1, value));
                }
            }
            _ => {
                let ends_group = self.ends_group();
                let starts_group = replace(&mut self.starts_group, ends_group);
                self.watch(starts_group);
            }
        }
        Ok(self.has_record)
    }

    /// Shows the tap a merge's record, or its end. What the step writes next belongs to this record's group.
    #[inline]
    pub fn watch(&mut self, starts_group: bool) {
        if starts_group | self.tap.wants_reads() | self.mixes_keys | self.groups_by_hand {
            self.watch_closely(starts_group);
        }
    }

    fn watch_closely(&mut self, starts_group: bool) {
        let (Source::Merge(merge), true) = (&mut self.source, self.has_record) else { return self.tap.end_input(self) };
        if starts_group {
            self.tap.start_group(&self.types[0], merge, self.count - 1);
            merge.mark();
        }
        if self.tap.wants_reads() || !starts_group && self.tap.has_key(merge.key()) {
            self.tap.merged(&self.types, [merge.key(), merge.value()], merge.task());
        }
    }

    /// Moves to the next record of a merge if there is one and that needs no pause. If not, [`Self::next`] is due.
    #[inline]
    pub fn try_next(&mut self) -> bool {
        let Source::Merge(merge) = &mut self.source else { return false };
        let has_moved = !self.meter.add(merge.value().len()) && (merge.repeat() || merge.try_next());
        if has_moved {
            let starts_group = replace(&mut self.starts_group, merge.ends_group());
            (self.count, self.has_record) = (self.count + 1, true);
            self.watch(starts_group);
        }
        has_moved
    }

    #[inline]
    pub fn key(&self) -> &[u8] {
        match &self.source {
            Source::Split { key, .. } => key,
            Source::Merge(merge) => merge.key(),
        }
    }

    #[inline]
    pub fn value(&self) -> &[u8] {
        match &self.source {
            Source::Split { value, .. } => value,
            Source::Merge(merge) => merge.value(),
        }
    }

    /// Whether this is the last value of its key. In a mapper each record stands alone.
    #[inline]
    pub fn ends_group(&self) -> bool {
        match &self.source {
            Source::Split { .. } => true,
            Source::Merge(merge) => merge.ends_group(),
        }
    }

    pub fn types(&self) -> &[Type; 2] {
        &self.types
    }
}

/// A task's output.
pub struct Collector {
    pub(crate) sink: Sink,
    meter: Meter,
    /// The records so far. A step that writes its own records counts them here.
    pub count: u64,
    pub tap: Rc<Tap>,
    job: Rc<Job>,
}

pub(crate) enum Sink {
    Shuffle(Box<Buffer>),
    Segment(Segment),
    Output(Box<dyn Writer>),
}

impl Collector {
    pub(crate) fn new(sink: Sink, context: &Context) -> Self {
        Self { sink, meter: Meter::new(&context.process), count: 0, tap: context.tap.clone(), job: context.job.clone() }
    }

    pub fn emit(&mut self, key: &[u8], value: &[u8]) -> impl Future<Output = Result<()>> {
        self.emit_to(None, key, value)
    }

    /// A mapper may choose the reducer itself, in place of the job's partitioner.
    pub async fn emit_to(&mut self, partition: Option<u32>, key: &[u8], value: &[u8]) -> Result<()> {
        if self.push(partition, key, value)? {
            self.pause().await?;
        }
        Ok(())
    }

    /// Spills the buffer if it is full, and reports the work done.
    pub async fn pause(&mut self) -> Result<()> {
        if let Sink::Shuffle(buffer) = &mut self.sink
            && buffer.is_full()
        {
            Box::pin(buffer.spill()).await?;
        }
        self.meter.report().await;
        Ok(())
    }

    /// Emits without pausing, and tells whether [`Self::pause`] is due.
    #[inline]
    pub fn push(&mut self, partition: Option<u32>, key: &[u8], value: &[u8]) -> Result<bool> {
        let (mut size, mut is_full) = (key.len() + value.len(), false);
        if self.tap.wants_writes() {
            self.watch(partition, key, value);
        }
        match &mut self.sink {
            Sink::Shuffle(buffer) => {
                buffer.push(partition, key, value)?;
                is_full = buffer.is_full();
            }
            Sink::Segment(segment) if segment.bytes.len() as u64 > crate::runner::SHUFFLE_BYTES => {
                return Err(crate::runner::no_room());
            }
            Sink::Segment(segment) => segment.push(key, value),
            Sink::Output(writer) => size += writer.write(key, value)?,
        }
        self.count += 1;
        Ok(self.meter.add(size) || is_full)
    }

    /// Writes a value to the job's output that is no record.
    pub fn push_header(&mut self, value: &[u8]) -> Result<()> {
        if let Sink::Output(writer) = &mut self.sink { writer.write(&[], value).map(drop) } else { Ok(()) }
    }

    #[cold]
    fn watch(&self, partition: Option<u32>, key: &[u8], value: &[u8]) {
        let job = &self.job;
        let types = if let Sink::Output(_) = self.sink { &job.output_types } else { &job.map_types };
        let is_hashed = matches!(self.sink, Sink::Shuffle(_)) && partition.is_none() && job.partitioner.is_none();
        self.tap.wrote(types, [key, value], is_hashed.then(|| types[0].hash(key)));
    }
}

/// Gathers small pieces of work, since reporting each would cost more than doing it.
pub(crate) struct Meter {
    process: Process,
    bytes: usize,
}

impl Meter {
    /// The bytes that count as one unit of work.
    pub const UNIT: usize = 64;

    pub fn new(process: &Process) -> Self {
        Self { process: process.clone(), bytes: 0 }
    }

    /// Notes a step over so many bytes, and tells whether it is time to report.
    #[inline]
    pub fn add(&mut self, bytes: usize) -> bool {
        self.bytes += 8 + bytes;
        self.bytes >= 1024 * Self::UNIT
    }

    pub async fn report(&mut self) {
        self.process.work((take(&mut self.bytes) / Self::UNIT) as u64).await;
    }
}

/// The start of a key or a value, for a message.
pub(crate) fn quote(kind: &Type, wire: &[u8]) -> String {
    let mut shown = Vec::new();
    kind.show(&wire[..wire.len().min(200)], &mut shown);
    String::from_utf8_lossy(&shown).into()
}
