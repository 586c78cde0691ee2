//! What becomes of the rows at the end of a task's pipeline.

use crate::{
    Aggregate, Dialect, Expr, Operator, Result, Row, Sink, SortKey, Value,
    aggregate::State,
    fail,
    join::Joiner,
    key,
    stage::{Shuffle, Stage, Target},
    wire,
};
use alloc::{format, string::String, vec::Vec};
use base::limits::MIB;
use core::mem::take;
use fs::Blob;
use hashbrown::HashMap;
use mapreduce::{Collector, Context, Tap, Type, sequence, writable};

/// The rows that one task may leave for the next job, or a query hand to its caller.
const KEPT_BYTES: usize = 384 * MIB as usize;
/// The groups that a mapper adds up in memory before it sends them on.
const GROUPS: usize = 100_000;
/// The same for their keys and kept values, in units of about 32 bytes.
const HELD: usize = 1 << 20;
/// Pig leaves adding up to the combiner, whose order shows in the last digit of a sum. So do we, at lab size.
const PIG_SINGLE_ROWS: u64 = 10_000;
const SAMPLE_KEYS: usize = 2048;
const FILES: usize = 2000;
/// In the last byte of a key of GROUP or JOIN, beside the side.
pub(crate) const NULL_KEY: u8 = 0x80;

pub(crate) fn row_types() -> [Type; 2] {
    [Type::Null, Type::Other(wire::CLASS.into())]
}

pub(crate) struct Outlet<'a> {
    pub stage: &'a Stage,
    pub dialect: Dialect,
    /// For a mapper before a shuffle: which input it reads.
    pub side: Option<usize>,
    pub task: usize,
    pub collector: Option<&'a mut Collector>,
    pub gathered: Gathered,
}

#[derive(Default)]
pub(crate) struct Gathered {
    pub count: u64,
    /// Text for the console, or rows for the next job.
    pub bytes: Vec<u8>,
    key: Vec<u8>,
    value: Vec<u8>,
    /// The place of each group or file.
    places: HashMap<Vec<u8>, usize>,
    groups: Vec<(Row, Vec<State>)>,
    held: usize,
    files: Vec<(String, Vec<u8>, Option<sequence::Writer>)>,
}

impl Outlet<'_> {
    #[inline]
    pub fn reading_tap(&self) -> Option<&Tap> {
        self.collector.as_ref().map(|collector| &*collector.tap).filter(|tap| tap.wants_reads())
    }

    #[inline]
    pub fn show_read(&self, row: &[Value]) {
        self.reading_tap().into_iter().for_each(|tap| tap.read("", &show(row, self.dialect)));
    }

    /// Takes a row, and tells whether a pause is due.
    pub fn push(&mut self, row: &mut Row) -> Result<bool> {
        if let Some(tap) = writing_tap(&self.collector).filter(|_| self.side.is_none()) {
            let (width, is_emitted) = match &self.stage.target {
                Some(Target::Sink(Sink::Files(sink))) => {
                    sink.file_name.as_ref().map_or((row.len(), true), |(_, width)| (*width, false))
                }
                target => (row.len(), matches!(target, Some(Target::Sink(Sink::Table(_))))),
            };
            tap.label([String::new(), show(&row[..width.min(row.len())], self.dialect)], None);
            if !is_emitted {
                tap.wrote_label();
            }
        }
        let Gathered { count, bytes, key, value, .. } = &mut self.gathered;
        *count += 1;
        key.clear();
        value.clear();
        if let (Some(side), Some(shuffle)) = (self.side, &self.stage.shuffle) {
            return self.shuffle(shuffle, side, row);
        }
        match self.stage.target.as_ref().unwrap_or(&Target::Sink(Sink::Rows)) {
            Target::Keep(_) | Target::Sink(Sink::Rows) if bytes.len() > KEPT_BYTES => {
                return Err(crate::Exception::unsupported(&format!(
                    "More than {} MB of rows between jobs",
                    KEPT_BYTES >> 20
                ))
                .into());
            }
            Target::Keep(_) | Target::Sink(Sink::Rows) => {
                wire::push_row(row, bytes);
                self.collector.iter_mut().for_each(|collector| collector.count += 1);
            }
            Target::Sink(Sink::Print(print)) => {
                print(row, bytes);
                return Ok(bytes.len() > 1 << 14);
            }
            Target::Hold(joiner) => {
                let (row, keys) = row.split_at(row.len() - joiner.join.keys[0].len());
                if joiner.push_key(joiner.held_side, keys, key) {
                    wire::push_row(row, value);
                    joiner.hold(key, value)?;
                }
            }
            Target::Sample(sample, keys) => {
                push_sorted(keys, &row[row.len() - keys.len()..], key);
                // A reservoir, in which each row so far has the same chance to be.
                let (mut sample, place) =
                    (sample.borrow_mut(), (count.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 20) % *count);
                if sample.len() < SAMPLE_KEYS {
                    sample.push(key.clone());
                } else if place < SAMPLE_KEYS as u64 {
                    sample[place as usize].clone_from(key);
                }
            }
            Target::Sink(Sink::Table(table)) => {
                return if table.encode(row, self.dialect, value)? { self.emit(None) } else { Ok(false) };
            }
            Target::Sink(Sink::Files(sink)) => {
                let name =
                    sink.file_name.as_ref().map(|(_, width)| (row.pop().unwrap_or_default(), row.truncate(*width)).0);
                bytes.clear();
                match &sink.encoder {
                    Some(encoder) => encoder.encode(row, bytes)?,
                    None => wire::push_row(row, value),
                }
                if let Some(name) = name {
                    return self.write(&name, &sink.header, sink.encoder.is_none());
                } else if sink.encoder.is_some() {
                    writable::set_text(value, bytes);
                }
                return self.emit(None);
            }
        }
        Ok(false)
    }

    fn emit(&mut self, partition: Option<u32>) -> Result<bool> {
        let Gathered { key, value, .. } = &self.gathered;
        self.collector.as_mut().map_or(Ok(false), |collector| Ok(collector.push(partition, key, value)?))
    }

    /// Into the file that the row has named.
    fn write(&mut self, name: &Value, header: &[u8], is_binary: bool) -> Result<bool> {
        let Gathered { bytes, value, places, files, .. } = &mut self.gathered;
        let place = *places.entry_ref(name.as_bytes()).or_insert(files.len());
        if place == FILES {
            return Err(crate::Exception::unsupported(&format!("A task that writes more than {FILES} files")).into());
        } else if place == files.len() {
            let name = name.as_str().replace('*', &format!("{:06}", self.task));
            if name.split('/').any(|part| part == "..") {
                return fail("java.io.IOException", format!("Invalid path name {name}"));
            }
            files.push((name, header.into(), is_binary.then(|| sequence::Writer::new(&row_types()))));
        }
        match &mut files[place] {
            (_, _, Some(writer)) if writer.size() <= KEPT_BYTES as u64 => writer.append(&[], value),
            (_, text, None) if text.len() <= KEPT_BYTES => text.extend(bytes.iter().chain(b"\n")),
            _ => return fail("java.io.IOException", "No space left on device"),
        }
        self.collector.iter_mut().for_each(|collector| collector.count += 1);
        Ok(false)
    }

    fn shuffle(&mut self, shuffle: &Shuffle, side: usize, whole: &[Value]) -> Result<bool> {
        let (Gathered { count, key, value, places, groups, held, .. }, dialect) = (&mut self.gathered, self.dialect);
        let (mut row, appended) = whole.split_at(whole.len() - shuffle.appended);
        let push_groups = |keys: &[Value], out: &mut Vec<u8>| key::push_groups(keys, dialect, out);
        let mut keys = appended;
        match &shuffle.operator {
            Operator::Aggregate { keys: by, aggregates } => {
                let (keys, arguments) = appended.split_at(by.len());
                push_groups(keys, key);
                let place = *places.entry_ref(&key[..]).or_insert(groups.len());
                if place == groups.len() {
                    *held += key.len() / 32;
                    groups.push((keys.into(), aggregates.iter().map(|_| State::default()).collect()));
                }
                for (((aggregate, _), state), argument) in aggregates.iter().zip(&mut groups[place].1).zip(arguments) {
                    aggregate.add(state, argument);
                    *held += if aggregate.keeps_values() { 1 + crate::eval::breadth(argument) } else { 0 };
                }
                let is_single = dialect == Dialect::Pig && *count <= PIG_SINGLE_ROWS;
                if let Some(collector) = self.collector.as_ref().filter(|of| !is_single && of.tap.wants_reads()) {
                    collector.tap.gather(key);
                }
                return if is_single || groups.len() == GROUPS || *held > HELD {
                    self.send_groups()
                } else {
                    Ok(false)
                };
            }
            Operator::Join(join) => {
                let joiner = self.stage.joiner();
                let is_whole = joiner.is_some_and(|joiner| Joiner::push_key(joiner, side, keys, key));
                if !is_whole && !join.kind.keeps(side) {
                    return Ok(false);
                }
                // The right side is held, so it has to come first.
                key.push(if is_whole { 1 - side as u8 } else { NULL_KEY | side as u8 });
            }
            Operator::Group(by) => {
                key::push_groups(keys, if shuffle.sorts_keys { Dialect::Hive } else { dialect }, key);
                key.push(
                    if by.len() > 1 && keys[0].fields().iter().any(Value::is_null) { NULL_KEY } else { 0 } | side as u8,
                );
                row = whole;
            }
            Operator::Sort { keys: by, distribute_by } => {
                push_sorted(by, &appended[distribute_by.len()..], key);
                keys = &appended[..distribute_by.len()];
            }
            Operator::Window(window) => {
                (row, keys) = (whole, &appended[..window.partition_by.len()]);
                key::push_groups(keys, Dialect::Hive, key);
                push_sorted(&window.order_by, &appended[keys.len()..], key);
                if shuffle.sorts_keys && window.order_by.is_empty() {
                    key.extend((self.task as u32).to_be_bytes().into_iter().chain(count.to_be_bytes()));
                }
            }
            _ => {
                keys = row;
                push_groups(&[Value::Tuple(row.into())], key);
            }
        }
        wire::push_row(row, value);
        if let Some(tap) = writing_tap(&self.collector) {
            let keys = if let Operator::Sort { .. } = shuffle.operator { appended } else { keys };
            tap.label([keys, &whole[..whole.len() - shuffle.appended]].map(|values| show(values, dialect)), None);
        }
        let partition = match &shuffle.sample {
            _ if shuffle.reducers == 1 => 0,
            None => key::partition(keys, dialect, shuffle.reducers),
            Some(sample) => {
                let sample = sample.borrow();
                (sample.partition_point(|other| other < key) * shuffle.reducers as usize / (sample.len() + 1)) as u32
            }
        };
        self.emit(Some(partition))
    }

    fn send_groups(&mut self) -> Result<bool> {
        let (mut is_due, reducers) = (false, self.stage.shuffle.as_ref().map_or(1, |shuffle| shuffle.reducers));
        self.gathered.places.clear();
        self.gathered.held = 0;
        for (mut row, states) in take(&mut self.gathered.groups) {
            let (Gathered { key, value, .. }, partition) =
                (&mut self.gathered, key::partition(&row, self.dialect, reducers));
            key.clear();
            value.clear();
            key::push_groups(&row, self.dialect, key);
            if let (Some(tap), Some(Shuffle { operator: Operator::Aggregate { aggregates, .. }, .. })) =
                (writing_tap(&self.collector), &self.stage.shuffle)
            {
                tap.label(show_totals(aggregates, &row, &states, self.dialect), None);
            }
            row.extend(states.into_iter().flat_map(Aggregate::partial));
            wire::push_row(&row, value);
            is_due |= self.emit(Some(partition))?;
        }
        Ok(is_due)
    }

    /// Hands over what has gathered. An attempt that fails later is overwritten by the next.
    pub fn finish(&mut self, context: Option<&Context>) -> Result<()> {
        context.iter().for_each(|context| context.tap.end_call());
        self.send_groups()?;
        for (name, text, writer) in take(&mut self.gathered.files) {
            let blob = writer.map_or_else(|| Blob::from(text), sequence::Writer::finish);
            context.map(|context| context.write_file(&name, blob)).transpose()?;
        }
        match &self.stage.target {
            Some(Target::Keep(kept)) if self.side.is_none() => {
                let mut parts = kept.parts.borrow_mut();
                parts.resize_with(self.task, Default::default);
                parts.push(take(&mut self.gathered.bytes).into());
            }
            Some(Target::Sample(sample, _)) => base::sort(&mut sample.borrow_mut()),
            _ => {}
        }
        Ok(())
    }
}

#[inline]
fn writing_tap<'a>(collector: &'a Option<&mut Collector>) -> Option<&'a Tap> {
    collector.as_ref().map(|collector| &*collector.tap).filter(|tap| tap.wants_writes())
}

/// The start of a row, for the Job view.
fn show(row: &[Value], dialect: Dialect) -> String {
    let mut text = Vec::new();
    for (at, value) in row.iter().take(30).enumerate() {
        text.extend_from_slice(if at > 0 { b", " } else { b"" });
        match value {
            Value::Bag(items) if items.len() > 20 => Value::Bag(items.part(0..20)).show(dialect, &mut text),
            _ => value.show(dialect, &mut text),
        }
    }
    String::from_utf8_lossy(&text[..text.len().min(500)]).into()
}

/// A group's key, and what its aggregates come to so far.
pub(crate) fn show_totals(
    aggregates: &[(Aggregate, Expr)],
    keys: &[Value],
    states: &[State],
    dialect: Dialect,
) -> [String; 2] {
    let totals: Row = aggregates.iter().zip(states).map(|(of, state)| of.0.result(state).unwrap_or_default()).collect();
    [show(keys, dialect), show(&totals, dialect)]
}

fn push_sorted(keys: &[SortKey], values: &[Value], out: &mut Vec<u8>) {
    keys.iter().zip(values).for_each(|(key, value)| key::push_sorted(value, key, out));
}
