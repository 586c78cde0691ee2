//! The loops of a mapper, a combiner and a reducer.

use crate::{
    Aggregate, Dialect, Expr, Operator, Result, Row, Sink, Source, Value, Window,
    aggregate::State,
    fail,
    feed::{Feed, Origin},
    outlet::{NULL_KEY, Outlet, show_totals},
    pipeline::{Pipeline, Progress},
    stage::{Shuffle, Target},
    window::{Partition, Running},
    wire,
};
use alloc::{borrow::ToOwned, boxed::Box, string::String, vec, vec::Vec};
use base::limits::{MIB, TEXT_BYTES};
use core::mem::take;
use hdfs::Client;
use mapreduce::{Exception, Format, Read, Records, Task, writable};
use process::Process;
use store::HBase;

/// The shuffled bytes of one group's bags or one window's partition, which take some times as much in memory.
const GROUP_BYTES: usize = 64 * MIB as usize;

pub(crate) struct Worker<'a> {
    pub process: &'a Process,
    pub pipeline: Pipeline<'a>,
    pub outlet: Outlet<'a>,
}

impl Worker<'_> {
    /// Takes the row that was started through the pipeline, and tells whether it had to stop for a pause.
    #[inline]
    fn try_flow(&mut self) -> Result<bool> {
        loop {
            match self.pipeline.advance()? {
                Progress::Row if !self.outlet.push(self.pipeline.output())? => {}
                progress => return Ok(!matches!(progress, Progress::Done)),
            }
        }
    }

    async fn flow(&mut self) -> Result<()> {
        while self.try_flow()? {
            Box::pin(self.pause()).await?;
        }
        Ok(())
    }

    pub async fn pause(&mut self) -> Result<()> {
        if let Some(collector) = &mut self.outlet.collector {
            collector.pause().await?;
        } else if let Some(Target::Sink(Sink::Print(_))) = self.outlet.stage.target {
            self.process.print(take(&mut self.outlet.gathered.bytes)).await.map_err(Exception::from)?;
        }
        self.pipeline.pause(self.process).await
    }

    /// Reads a mapper's rows. `read` counts the records, and `record` is the latest, for a failure's message.
    pub async fn map(
        &mut self,
        feed: &Feed,
        client: &Client,
        hbase: &HBase,
        read: &mut u64,
        record: &mut Vec<u8>,
    ) -> Result<()> {
        let (branch, dialect) = (&self.outlet.stage.branches[feed.branch], self.outlet.dialect);
        match &branch.origin {
            Origin::Values(rows) => {
                for row in rows.iter() {
                    self.pipeline.start(0).extend_from_slice(row);
                    self.outlet.show_read(row);
                    *read += 1;
                    self.flow().await?;
                }
            }
            Origin::Kept(kept) => {
                let parts = kept.parts.borrow().clone();
                for mut rest in parts.iter().map(|part| &part[..]) {
                    while !rest.is_empty() && !self.pipeline.is_full {
                        let row = self.pipeline.start(0);
                        wire::read_row(&mut rest, row)?;
                        self.outlet.show_read(row);
                        *read += 1;
                        self.flow().await?;
                    }
                }
            }
            Origin::Source(Source::Table(table)) => {
                let scan = feed.pieces.first().and_then(|piece| piece.scan.clone()).unwrap_or_default();
                let mut scanner = hbase.scan(&table.name, scan).map_err(Exception::from)?;
                while let Some(batch) =
                    scanner.next_batch().map_err(Exception::from)?.filter(|_| !self.pipeline.is_full)
                {
                    for cells in batch.rows() {
                        if table.decode(cells, dialect, self.pipeline.start(0)) {
                            self.outlet.reading_tap().into_iter().for_each(|tap| tap.read_row(cells));
                            *read += 1;
                            self.flow().await?;
                        }
                    }
                    self.process.work(1000).await;
                }
            }
            Origin::Source(Source::Files(files)) => {
                let (mut offset, mut value) = (Vec::new(), Vec::new());
                let format = if files.decoder.is_some() { Format::Text } else { Format::Sequence };
                for (piece, suffix) in feed.pieces.iter().zip(&feed.suffixes).filter(|part| !part.0.range.is_empty()) {
                    let mut reader = mapreduce::open_file(self.process, client, piece, format).await?;
                    let mut headers = if piece.range.start == 0 { files.header_lines } else { 0 };
                    while !self.pipeline.is_full {
                        let outcome = reader.read(&mut offset, &mut value)?;
                        match (outcome, &files.decoder) {
                            (Read::End, _) if record.is_empty() => break,
                            (Read::End, _) => {}
                            (Read::Busy(_), _) => continue,
                            (_, None) => core::mem::swap(record, &mut value),
                            (_, Some(_)) if headers > 0 => {
                                headers -= 1;
                                continue;
                            }
                            (_, Some(decoder)) => {
                                record.extend_from_slice(writable::text(&value));
                                if decoder.continues(record) && record.len() < TEXT_BYTES / 1024 {
                                    record.push(b'\n');
                                    continue;
                                }
                            }
                        }
                        *read += 1;
                        let row = self.pipeline.start(0);
                        if let (Some(tap), Some(_)) = (self.outlet.reading_tap(), &files.decoder) {
                            tap.read("", &String::from_utf8_lossy(&record[..record.len().min(500)]));
                        }
                        if files.decode(record, suffix, branch.needed, row)? {
                            if files.decoder.is_none() {
                                self.outlet.show_read(row);
                            }
                            self.flow().await?;
                        } else {
                            self.process.work(1).await;
                        }
                        record.clear();
                    }
                }
            }
        }
        Ok(())
    }

    pub async fn reduce(&mut self, shuffle: &Shuffle, input: &mut Records) -> Result<()> {
        let mut row = Row::new();
        match &shuffle.operator {
            Operator::Aggregate { keys, aggregates } => {
                let mut is_first = keys.is_empty();
                let mut states = new_states(aggregates);
                while merge_group(aggregates, input, &mut row, &mut states).await? || is_first {
                    let out = self.pipeline.start(0);
                    out.append(&mut row);
                    for ((aggregate, _), state) in aggregates.iter().zip(&mut states) {
                        out.push(aggregate.result(&take(state))?);
                    }
                    is_first = false;
                    self.flow().await?;
                }
            }
            Operator::Join(_) => Box::pin(self.join(input)).await?,
            Operator::Group(_) | Operator::Window(_) => Box::pin(self.group(shuffle, input)).await?,
            operator => {
                while !self.pipeline.is_full && input.next().await? {
                    if input.ends_group() || !matches!(operator, Operator::Distinct) {
                        wire::read_row(&mut input.value(), self.pipeline.start(0))?;
                        self.flow().await?;
                    }
                }
            }
        }
        Ok(())
    }

    async fn join(&mut self, input: &mut Records) -> Result<()> {
        let Some(joiner) = self.outlet.stage.joiner() else { return Ok(()) };
        let (mut key, mut released, mut row) = (Vec::new(), Vec::new(), Row::new());
        joiner.release(&mut released);
        input.groups_by_hand = true;
        loop {
            let has_more = !self.pipeline.is_full && input.next().await?;
            let (tag, next_key) =
                input.key().split_last().filter(|_| has_more).map_or((0, &[][..]), |(tag, key)| (*tag, key));
            let is_new = !has_more || next_key != key;
            if is_new {
                joiner.release(&mut released);
                let mut rest = if joiner.join.kind.keeps(1) { &released[..] } else { &[] };
                while let Some(has_matched) = rest.split_off_first() {
                    row.clear();
                    wire::read_row(&mut rest, &mut row)?;
                    if *has_matched == 0 {
                        joiner.pad(1, &row, self.pipeline.start(1));
                        self.flow().await?;
                    }
                }
                next_key.clone_into(&mut key);
            }
            if !self.pipeline.is_full {
                input.watch(is_new || input.count == 1);
            }
            match tag {
                _ if !has_more => return Ok(()),
                0 => joiner.hold(&[], input.value())?,
                1 => wire::read_row(&mut input.value(), self.pipeline.start(0))?,
                _ => {
                    row.clear();
                    wire::read_row(&mut input.value(), &mut row)?;
                    joiner.pad((tag & !NULL_KEY).into(), &row, self.pipeline.start(1));
                }
            }
            if tag > 0 {
                self.flow().await?;
            }
        }
    }

    /// Gathers the rows of each group, or of each partition of a window.
    async fn group(&mut self, shuffle: &Shuffle, input: &mut Records) -> Result<()> {
        let (mut rows, mut key, mut next_key, mut size) = (Vec::<(u8, Row)>::new(), Vec::new(), Vec::new(), 0);
        input.groups_by_hand = true;
        loop {
            let (has_more, mut row) = (!self.pipeline.is_full && input.next().await?, Row::new());
            let tag = input.key().last().copied().unwrap_or_default();
            next_key.clear();
            if has_more {
                wire::read_row(&mut input.value(), &mut row)?;
                if let Operator::Window(window) = &shuffle.operator {
                    wire::push_row(&row[row.len() - shuffle.appended..][..window.partition_by.len()], &mut next_key);
                } else {
                    next_key.extend_from_slice(&input.key()[..input.key().len() - usize::from(tag < NULL_KEY)]);
                }
            }
            if (!has_more || next_key != key) && !rows.is_empty() {
                size = 0;
                match &shuffle.operator {
                    Operator::Window(window) => self.window(window, shuffle.appended, take(&mut rows)).await?,
                    Operator::Group(keys) => {
                        let (mut bags, mut group) = (vec![Vec::new(); keys.len()], None);
                        for (tag, mut row) in rows.drain(..) {
                            group = row.pop();
                            bags[usize::from(tag & !NULL_KEY)].push(Value::tuple(row));
                        }
                        self.pipeline.start(0).extend(group.into_iter().chain(bags.into_iter().map(Value::bag)));
                        self.flow().await?;
                    }
                    _ => {}
                }
            }
            if !self.pipeline.is_full {
                input.watch(rows.is_empty());
            }
            if !has_more {
                return Ok(());
            }
            size += input.value().len() + 16;
            if size > GROUP_BYTES {
                return fail("java.lang.OutOfMemoryError", "Java heap space");
            }
            core::mem::swap(&mut key, &mut next_key);
            rows.push((tag, row));
        }
    }

    async fn window(&mut self, window: &Window, appended: usize, rows: Vec<(u8, Row)>) -> Result<()> {
        let mut partition =
            Partition { is_streamed: window.is_streamed(), first_peer: Vec::new(), positions: Vec::new() };
        let (mut arguments, mut previous) = (vec![Vec::new(); window.functions.len()], (0, &[][..]));
        for (at, (_, row)) in rows.iter().enumerate() {
            let (keys, own) = row[row.len() - appended + window.partition_by.len()..].split_at(window.order_by.len());
            previous = if at > 0 && keys == previous.1 { previous } else { (at, keys) };
            partition.first_peer.push(previous.0);
            partition.positions.extend(window.order_by.first().map(|key| key.position(&keys[0])));
            arguments.iter_mut().zip(own).for_each(|(column, value)| column.push(value.clone()));
        }
        let mut running: Vec<Running> = window.functions.iter().map(|_| Running::default()).collect();
        for (at, (_, row)) in rows.iter().enumerate() {
            let (out, mut work) = (self.pipeline.start(0), 0);
            out.extend_from_slice(&row[..row.len() - appended]);
            for (((function, _), arguments), running) in window.functions.iter().zip(&arguments).zip(&mut running) {
                let (value, cost) = partition.value(function, arguments, at, running)?;
                out.push(value);
                work += cost as u64 / 16;
            }
            self.process.work(work).await;
            self.flow().await?;
        }
        Ok(())
    }
}

fn new_states(aggregates: &[(Aggregate, Expr)]) -> Vec<State> {
    aggregates.iter().map(|_| State::default()).collect()
}

/// Merges the next key's partial results into `states`, and leaves its keys in `row`. False at the end.
async fn merge_group(
    aggregates: &[(Aggregate, Expr)],
    input: &mut Records,
    row: &mut Row,
    states: &mut [State],
) -> Result<bool> {
    while input.next().await? {
        row.clear();
        wire::read_row(&mut input.value(), row)?;
        let keys = row.len() - 2 * aggregates.len();
        for (((aggregate, _), state), partial) in aggregates.iter().zip(&mut *states).zip(row[keys..].chunks(2)) {
            aggregate.merge(state, partial)?;
        }
        if input.ends_group() {
            row.truncate(keys);
            return Ok(true);
        }
    }
    Ok(false)
}

pub(crate) async fn combine(aggregates: &[(Aggregate, Expr)], dialect: Dialect, task: &mut Task) -> Result<()> {
    let (mut row, mut states, mut value) = (Row::new(), new_states(aggregates), Vec::new());
    while merge_group(aggregates, &mut task.input, &mut row, &mut states).await? {
        if task.context.tap.wants_writes() {
            task.context.tap.label(show_totals(aggregates, &row, &states, dialect), None);
        }
        row.extend(states.iter_mut().map(take).flat_map(Aggregate::partial));
        value.clear();
        wire::push_row(&row, &mut value);
        task.output.emit(task.input.key(), &value).await?;
    }
    Ok(())
}
