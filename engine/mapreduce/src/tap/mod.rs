//! Takes the [sample](crate::trace) while a step runs.
//!
//! A task asks its tap one flag for each record. Beyond the sample, only the first record of a group costs more: a
//! look in a small hash table, to see whether a record of the sample waits under that key.

mod seek;

use crate::{
    Records, Task, Type, cells,
    merge::Merge,
    sample::{Sample, fingerprint, shorten, show, show_cells, start},
    task::Source,
    trace::{Lane, Record, Stage, Trace},
};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use base::bytes::to_string_binary;
use core::{
    cell::{Cell, RefCell},
    mem::take,
};
use seek::Seeker;

/// The mappers that are sampled, and what they may read and write between them.
const MAPPERS: u32 = 10;
const READS: u32 = 200;
const WRITES: u32 = 500;
/// A brief sample has so many times less room.
const BRIEF: u32 = 20;
/// The values of a group, and the writes of a call, that are kept even when the sample is full.
const FEW: u32 = 3;
/// After so many values of a group that are not in the sample, the rest are only counted.
const MISSES: u32 = 32;
/// Whatever a job does, its reducers and combiners stop at this size of the sample.
const RECORDS: usize = 5000;

impl Trace {
    /// Whether its mappers kept no more than those of a brief sample do.
    pub fn is_brief(&self) -> bool {
        let count = |stage| self.records.iter().filter(|record| record.stage == stage).count() as u32;
        count(Stage::Split) <= READS / BRIEF && count(Stage::Map) <= WRITES / BRIEF
    }
}

/// The watch on one run of a mapper, a combiner or a reducer.
pub struct Tap {
    sample: Rc<RefCell<Sample>>,
    stages: [Stage; 2],
    task: u32,
    /// The first record that is this step's own.
    start: u32,
    /// Which records of its own task a combiner is given.
    takes: Option<Stage>,
    is_streaming: bool,
    is_seeking: bool,
    wants_reads: Cell<bool>,
    wants_writes: Cell<bool>,
    /// The reads and the writes that may still be kept.
    room: [Cell<u32>; 2],
    /// The records before the present group, and the size to beat.
    group_start: Cell<u64>,
    heaviest: Cell<u64>,
    /// Something was noted in this group, so its end needs more than a count.
    has_looked: Cell<bool>,
    call: RefCell<Call>,
}

#[derive(Default)]
struct Call {
    number: u32,
    /// The key as text, if the call is in the sample.
    shown: Option<String>,
    /// Records of the sample that are in this group, and have not been met yet.
    awaited: Vec<u32>,
    last_key: Option<u32>,
    kept: u32,
    misses: u32,
    writes: u32,
    /// What the step has said of its next write.
    label: Option<([String; 2], Option<u32>)>,
    /// Keys that a mapper is adding up, each with a record that went into it.
    gathered: Vec<(u32, u32)>,
    /// The record in which a stream's last output was found, and how far into it.
    guess: (u32, usize),
    seeker: Seeker,
}

impl Tap {
    pub(crate) fn task(sample: &Rc<RefCell<Sample>>, task: u32, mappers: Option<u32>) -> Rc<Self> {
        Rc::new(match mappers.map(|count| count.clamp(1, MAPPERS)) {
            Some(count) => {
                let room = [READS, WRITES].map(|room| if task < MAPPERS { room / count } else { 0 });
                Self::new(sample, [Stage::Split, Stage::Map], task, None, room)
            }
            None => Self::new(sample, [Stage::Sort, Stage::Reduce], task, None, [0, WRITES]),
        })
    }

    /// For a pass of this mapper's combiner over records of the stage `takes`. Without one, for a plain merge.
    pub(crate) fn merge(&self, takes: Option<Stage>) -> Rc<Self> {
        let stages = if takes.is_some() { [Stage::Spill, Stage::Combine] } else { [Stage::Map; 2] };
        let room = if takes.is_some() && self.task < MAPPERS { WRITES / MAPPERS } else { 0 };
        Rc::new(Self::new(&self.sample, stages, self.task, takes, [0, room]))
    }

    fn new(sample: &Rc<RefCell<Sample>>, stages: [Stage; 2], task: u32, takes: Option<Stage>, room: [u32; 2]) -> Self {
        let Sample { trace, search, is_brief, .. } = &*sample.borrow();
        let room = if *is_brief { room.map(|room| room / BRIEF) } else { room };
        let is_seeking = search.is_some() && matches!(stages[0], Stage::Split | Stage::Sort);
        let tap = Self {
            sample: sample.clone(),
            stages,
            task,
            start: trace.records.len() as u32,
            takes,
            is_streaming: trace.origin.is_streaming,
            is_seeking,
            wants_reads: Cell::new(room[0] > 0 || is_seeking && stages[0] == Stage::Split),
            wants_writes: Cell::new(room[1] > 0 || is_seeking),
            room: if search.is_some() { Default::default() } else { room.map(Cell::new) },
            group_start: Cell::new(0),
            heaviest: Cell::new(trace.heaviest[usize::from(takes.is_none())].1),
            has_looked: Cell::new(true),
            call: RefCell::default(),
        };
        tap.call.borrow_mut().guess.0 = tap.start;
        tap
    }

    #[inline]
    pub fn wants_reads(&self) -> bool {
        self.wants_reads.get()
    }

    #[inline]
    pub fn wants_writes(&self) -> bool {
        self.wants_writes.get()
    }

    /// Notes a mapper's record, which starts a call. It is due while the tap [wants reads](Self::wants_reads).
    pub fn read(&self, key: &str, value: &str) {
        self.end_call();
        if self.is_seeking {
            return self.seek_read(key, value);
        }
        let has_room = self.room[0].get() > 0 && self.room[1].get() > 0;
        self.wants_reads.set(has_room);
        if has_room {
            self.room[0].update(|room| room - 1);
            self.add(Stage::Split, [key.into(), value.into()], (0, 0));
        }
    }

    pub fn read_row(&self, row: &[cells::Cell]) {
        let key = row.first().map(|cell| to_string_binary(start(cell.row)));
        self.read(&key.unwrap_or_default(), &show_cells(&mut row.iter().copied()));
    }

    /// What is written from now on does not come from the last record that was read.
    pub fn end_call(&self) {
        let call = &mut *self.call.borrow_mut();
        (call.number, call.seeker.passed, call.seeker.has_passed_writes) = (0, None, false);
    }

    /// The mapper adds its record to a total, which it will write under this key.
    pub fn gather(&self, key: &[u8]) {
        if self.is_seeking {
            self.seek_total(fingerprint(key));
        }
        let (call, last) = (&mut *self.call.borrow_mut(), self.sample.borrow().marks.len() as u32);
        if call.number > 0 && call.gathered.len() < RECORDS {
            call.gathered.push((fingerprint(key), last - 1));
        }
    }

    /// Says how the next record that is written reads, and which line of which file wrote it.
    pub fn label(&self, texts: [String; 2], line: Option<(String, u32, String)>) {
        let lines = &mut self.sample.borrow_mut().trace.lines;
        let line = line.map(|line| {
            let at = lines.iter().position(|known| *known == line).unwrap_or(lines.len());
            lines.extend((at == lines.len()).then_some(line));
            at as u32
        });
        self.call.borrow_mut().label = Some((texts, line));
    }

    /// Notes the labelled record, for a step that writes it by itself.
    pub fn wrote_label(&self) {
        self.wrote(&[Type::Null, Type::Null], [&[], &[]], None);
    }

    #[cold]
    pub(crate) fn wrote(&self, types: &[Type; 2], [key, value]: [&[u8]; 2], hash: Option<i32>) {
        let (marks, is_mapper) = ((fingerprint(key), fingerprint(value)), self.stages[0] == Stage::Split);
        let show = |at: usize, wire| show(&types[at], wire).unwrap_or_else(|| to_string_binary(start(wire)));
        let mut label = self.call.borrow_mut().label.take();
        let texts = || ([show(0, key), show(1, value)], None);
        let (mut is_kept, mut source) = (self.room[1].get() > 0, None);
        if self.is_seeking {
            is_kept = self.seek_write(&label.get_or_insert_with(texts).0, marks.0);
        }
        if self.is_streaming && !is_mapper {
            let sample = self.sample.borrow();
            let is_read = |&at: &u32| at >= self.start && sample.trace.records[at as usize].stage.is_read();
            source = sample.under(marks.0).into_iter().find(is_read);
            is_kept |= source.is_some();
        } else if !is_mapper {
            let call = &mut *self.call.borrow_mut();
            call.writes = call.writes.saturating_add(1);
            is_kept |= call.writes <= FEW && !self.is_seeking;
        }
        is_kept &= self.sample.borrow().marks.len() < RECORDS;
        if !is_kept {
            self.cut_short();
            return self.wants_writes.set(self.is_seeking || self.is_streaming && !is_mapper);
        }
        self.room[1].update(|room| room.saturating_sub(1));
        let ([key, value], line) = label.unwrap_or_else(texts);
        let reading = self.call.borrow().number;
        if self.is_streaming {
            let source =
                source.or_else(|| (if self.is_seeking { Self::match_words } else { Self::guess })(self, &key, &value));
            self.call.borrow_mut().number = source.map_or(0, |at| self.sample.borrow().trace.records[at as usize].call);
        }
        let at = self.add(self.stages[1], [key, value], marks);
        let (trace, call) = (&mut self.sample.borrow_mut().trace, &mut *self.call.borrow_mut());
        (trace.records[at as usize].hash, trace.records[at as usize].line) = (hash, line);
        trace.links.extend(call.gathered.iter().filter(|of| of.0 == marks.0).map(|of| (of.1, at)));
        if self.is_streaming {
            call.number = reading;
        }
    }

    /// Notes that the present call has written more than is kept.
    fn cut_short(&self) {
        let (call, calls) = (self.call.borrow().number, &mut self.sample.borrow_mut().trace.cut_short);
        if call > 0 && !self.is_streaming && calls.last() != Some(&call) {
            calls.push(call);
        }
    }

    /// A program's output is traced by its text: to the next line that holds its key, or the next key that it holds.
    fn guess(&self, key: &str, value: &str) -> Option<u32> {
        let (sample, (from, skip)) = (self.sample.borrow(), &mut self.call.borrow_mut().guess);
        let (key, mut records) = (key.to_ascii_lowercase(), (*from..).zip(&sample.trace.records[*from as usize..]));
        (*from, *skip) = records.find_map(|(at, record)| {
            let skip = if at == *from { *skip } else { 0 };
            let end = match record.stage {
                stage if stage != self.stages[0] => None,
                Stage::Split => record.value[skip..].to_ascii_lowercase().find(&key).map(|at| skip + at + key.len()),
                _ => {
                    let mut words = key.split_whitespace().chain(value.split_whitespace());
                    words.any(|word| word.eq_ignore_ascii_case(&record.key)).then_some(0)
                }
            };
            Some((at, end?))
        })?;
        Some(*from)
    }

    /// Notes that a merge has come to the first record of a group, after `count` others.
    #[inline(always)]
    pub(crate) fn start_group(&self, kind: &Type, merge: &Merge, count: u64) {
        if self.stages[0] != Stage::Map {
            self.end_group(kind, merge, count);
            let key = fingerprint(merge.key());
            self.wants_reads.set(self.sample.borrow().has(key));
            if self.is_seeking {
                let call = &mut *self.call.borrow_mut();
                (call.seeker.group, call.writes) = (Some(key), 0);
            }
        }
    }

    /// Notes a value of the present group, which the mapper `from` sent.
    #[cold]
    pub(crate) fn merged(&self, types: &[Type; 2], [key, value]: [&[u8]; 2], from: u32) {
        let key = fingerprint(key);
        self.has_looked.set(true);
        let (source, texts) = {
            let (sample, call) = (self.sample.borrow(), &mut *self.call.borrow_mut());
            let Sample { trace: Trace { records, .. }, marks, .. } = &*sample;
            for at in if call.last_key.replace(key) == Some(key) { Vec::new() } else { sample.under(key) } {
                let record = &records[at as usize];
                let is_given = self.takes.is_none_or(|stage| record.stage == stage && record.task == self.task);
                if is_given && at < self.start && !marks[at as usize].2 && !call.awaited.contains(&at) {
                    call.shown.get_or_insert_with(|| record.key.clone());
                    call.awaited.push(at);
                }
            }
            let Some(shown) = &call.shown else {
                call.misses += 1;
                return self.wants_reads.set(false);
            };
            let (wanted, from) =
                ((key, fingerprint(value), false), if self.takes.is_some() { self.task } else { from });
            let place =
                call.awaited.iter().position(|&at| marks[at as usize] == wanted && records[at as usize].task == from);
            let source = place.map(|place| call.awaited.remove(place));
            call.misses += u32::from(source.is_none());
            if call.kept == 0 {
                self.wants_writes.set(true);
            }
            let texts = match source.map(|at| &records[at as usize]) {
                Some(record) => Some([record.key.clone(), record.value.clone()]),
                None if call.kept < FEW => show(&types[1], value).map(|value| [shown.clone(), value]),
                None => None,
            };
            call.kept += u32::from(texts.is_some());
            self.wants_reads.set(call.misses < MISSES && (call.kept < FEW || !call.awaited.is_empty()));
            (source, texts)
        };
        if let Some(texts) = texts {
            let at = self.add(self.stages[0], texts, (key, 0));
            source.into_iter().for_each(|from| self.sample.borrow_mut().link(from, at));
        }
    }

    /// Whether a record of the sample has this key, which may come in the middle of a group.
    #[inline]
    pub(crate) fn has_key(&self, key: &[u8]) -> bool {
        self.sample.borrow().has(fingerprint(key)) && self.call.borrow().misses < MISSES
    }

    /// Ends a group at so many records read. What is written next belongs to no group.
    #[inline(always)]
    fn end_group(&self, kind: &Type, merge: &Merge, count: u64) {
        let size = count.saturating_sub(self.group_start.replace(count));
        if size > self.heaviest.get() || self.has_looked.get() {
            self.sum_up(kind, merge.marked_key(), size);
        }
    }

    #[cold]
    fn sum_up(&self, kind: &Type, wire: &[u8], size: u64) {
        let (shown, awaited, kept) = {
            let call = &mut *self.call.borrow_mut();
            if size > self.heaviest.get() {
                self.heaviest.set(size);
                let key = call.shown.clone().or_else(|| show(kind, wire));
                self.sample.borrow_mut().trace.heaviest[usize::from(self.takes.is_none())] = (key, size);
            }
            (call.misses, call.writes, call.last_key) = (0, 0, None);
            (call.shown.take(), take(&mut call.awaited), take(&mut call.kept))
        };
        if let Some(key) = shown.filter(|_| size > kept.into()) {
            let at = self.add(self.stages[0], [key, String::new()], (fingerprint(wire), 0));
            let sample = &mut *self.sample.borrow_mut();
            sample.trace.records[at as usize].others = size - u64::from(kept);
            awaited.into_iter().for_each(|from| sample.link(from, at));
        }
        self.has_looked.set(false);
        self.wants_writes.set(self.is_streaming || self.is_seeking);
        self.end_call();
    }

    pub(crate) fn end_input(&self, input: &Records) {
        if let (Source::Merge(merge), Stage::Spill | Stage::Sort) = (&input.source, self.stages[0]) {
            self.end_group(&input.types()[0], merge, input.count);
            self.wants_writes.set(self.is_streaming || self.is_seeking || self.room[1].get() > 0);
        }
        self.end_call();
    }

    /// Ends the step.
    pub(crate) fn close(&self, Task { input, output, .. }: &Task) {
        self.end_input(input);
        if self.stages[0] != Stage::Sort && self.task >= MAPPERS && self.sample.borrow().search.is_none() {
            return;
        }
        let lanes = &mut self.sample.borrow_mut().trace.lanes;
        for (stage, total) in self.stages.into_iter().zip([input.count, output.count]) {
            match lanes.iter_mut().find(|lane| (lane.stage, lane.task) == (stage, self.task)) {
                Some(lane) => lane.total += total,
                None => lanes.push(Lane { stage, task: self.task, total, file: None }),
            }
        }
    }

    fn add(&self, stage: Stage, texts: [String; 2], (key_mark, value_mark): (u32, u32)) -> u32 {
        let (sample, call) = (&mut *self.sample.borrow_mut(), &mut self.call.borrow_mut().number);
        let Sample { trace, marks, calls, .. } = sample;
        if *call == 0 {
            *calls += 1;
            *call = *calls;
        }
        let [key, value] = texts.map(|text| match shorten(&text) {
            start if start.len() < text.len() => format!("{start}…"),
            _ => text,
        });
        let at = marks.len() as u32;
        trace.records.push(Record {
            stage,
            task: self.task,
            call: *call,
            key,
            value,
            others: 0,
            hash: None,
            line: None,
        });
        // What a step has read is listed only so that a program's output can find it by key.
        marks.push((key_mark, value_mark, stage.is_read()));
        if !matches!(stage, Stage::Split | Stage::Reduce) && (self.is_streaming || !stage.is_read()) {
            sample.shuffle();
        }
        at
    }
}
