//! Lays a job's sample out: a column for each stage, a box for each task, and a line from each record to the next.

use super::Scene;
use alloc::{format, string::String, vec, vec::Vec};
use mapreduce::trace::{Record, Stage};
use messages::{
    cluster::{count, number},
    job::{Column, Lane, ROW, Row, View},
};

/// A column of more rows shows the followed ones, and a few more of each box.
const ROWS: usize = 24;
const FOLLOWED_ROWS: usize = 6;
/// The tasks of a kind that are drawn. Those that hold a followed record come first.
const TASKS: usize = 4;
/// A box's borders, and the space below it.
const GAP: u32 = 12;

/// The records of one box: its task, the reducer that they are for in a partition, and their ids.
type Share = (u32, Option<u32>, Vec<u32>);

impl Scene<'_> {
    pub(super) fn draw(&self, view: &mut View) {
        let (job, records) = (&self.job, &self.trace.records);
        let figure = |name, noun| count(self.total(name), noun);
        let read = format!("{}, {}", figure("Map input records", "record"), count(job.maps.tasks.into(), "split"));
        let mut stages = vec![("Split", Stage::Split, read), ("Map", Stage::Map, figure("Map output records", "pair"))];
        let combines = self.records(Stage::Spill).next().is_some();
        if combines {
            stages.push(("Combine", Stage::Combine, figure("Combine output records", "pair")));
        }
        if self.records(Stage::Sort).next().is_some() {
            let rule = match self.records(Stage::Map).any(|(_, record)| record.hash.is_some()) {
                true if job.reduces.tasks > 1 => format!("hash(key) % {}", job.reduces.tasks),
                _ => format!("to {}", count(job.reduces.tasks.into(), "reducer")),
            };
            stages.push(("Partition", if combines { Stage::Combine } else { Stage::Map }, rule));
            stages.push(("Sort", Stage::Sort, figure("Reduce input groups", "group")));
            stages.push(("Reduce", Stage::Reduce, figure("Reduce output records", "record")));
        }
        if records.is_empty() {
            return;
        }
        let shares: Vec<Vec<Share>> = stages.iter().map(|of| self.shares(of.1, of.0 == "Partition")).collect();
        for (place, (title, _, note)) in (1..).zip(&stages) {
            view.columns.push(Column { title: format!("{place} {title}"), note: note.clone(), ..Column::default() });
        }
        // A task's boxes start at one height. For each column, the middle of each record's row.
        let mut heights = vec![vec![0; records.len()]; stages.len()];
        let border = stages.iter().position(|stage| stage.1 == Stage::Sort).unwrap_or(stages.len());
        for side in [0..border, border..stages.len()].into_iter().filter(|side| !side.is_empty()) {
            let mut top = 0;
            for task in self.tasks(&shares[side.clone()], view) {
                let mut bottom = top;
                for column in side.clone() {
                    let (mut top, is_small) = (top, shares[column].iter().map(|of| of.2.len()).sum::<usize>() <= ROWS);
                    for share in shares[column].iter().filter(|share| share.0 == task) {
                        let lane = self.lane(stages[column].1, share, is_small || view.query.shows_all, top);
                        view.has_more |= lane.rows.len() < share.2.len();
                        if share.1.is_none() || !lane.rows.is_empty() {
                            (1..)
                                .zip(&lane.rows)
                                .for_each(|(at, row)| heights[column][row.id as usize] = top + at * ROW + ROW / 2 + 1);
                            top += (1 + lane.rows.len() as u32 + u32::from(lane.more > 0)) * ROW + GAP;
                            view.columns[column].lanes.push(lane);
                        }
                    }
                    bottom = bottom.max(top);
                }
                top = bottom;
            }
            view.height = view.height.max(top);
        }
        for (at, pair) in heights.windows(2).enumerate() {
            let edges = match stages[at + 1].0 {
                "Partition" => self.records(stages[at].1).map(|(id, _)| (id, id)).collect(),
                _ => self.edges(&pair[0], &pair[1]),
            };
            for (from, to) in edges.into_iter().map(|(from, to)| (from as usize, to as usize)) {
                if let (start @ 1.., end @ 1..) = (pair[0][from], pair[1][to]) {
                    let is_followed = self.is_followed[from] && self.is_followed[to];
                    view.columns[at].lines[usize::from(is_followed)] +=
                        &format!("M0 {start}C5 {start} 5 {end} 10 {end}");
                }
            }
        }
    }

    fn shares(&self, stage: Stage, is_partition: bool) -> Vec<Share> {
        let lanes = self.trace.lanes.iter().filter(|lane| lane.stage == stage && !is_partition);
        let mut shares: Vec<Share> = lanes.map(|lane| (lane.task, None, Vec::new())).collect();
        for (id, record) in self.records(stage) {
            let reducer = if is_partition { self.next(id).filter(|next| next.1.stage == Stage::Sort) } else { None };
            let place = (record.task, reducer.map(|next| next.1.task));
            match shares.binary_search_by_key(&place, |share| (share.0, share.1)) {
                _ if is_partition && reducer.is_none() => {}
                Ok(at) => shares[at].2.push(id),
                Err(at) => shares.insert(at, (place.0, place.1, vec![id])),
            }
        }
        shares
    }

    /// The tasks to draw, in order.
    fn tasks(&self, columns: &[Vec<Share>], view: &mut View) -> Vec<u32> {
        let mut tasks: Vec<(u8, u32)> = columns[0].iter().map(|share| (2, share.0)).collect();
        for (task, _, ids) in columns.iter().flatten() {
            let rank =
                ids.iter().map(|&id| u8::from(self.picked != Some(id)) + u8::from(!self.is_followed[id as usize]));
            let rank = rank.min().unwrap_or(2);
            tasks.iter_mut().filter(|of| rank < of.0 && of.1 == *task).for_each(|of| of.0 = rank);
        }
        base::sort(&mut tasks);
        let room = if view.query.shows_all { 50 } else { TASKS };
        view.has_more |= tasks.len() > room;
        let mut tasks: Vec<u32> = tasks.iter().take(room).map(|of| of.1).collect();
        base::sort(&mut tasks);
        tasks
    }

    fn lane(&self, stage: Stage, (task, reducer, ids): &Share, shows_all: bool, top: u32) -> Lane {
        let followed = ids.iter().filter(|&&id| self.is_followed[id as usize]).count();
        let mut room = [(if reducer.is_some() { 0 } else { 4_usize }).saturating_sub(followed), FOLLOWED_ROWS];
        let (mut rows, mut shown) = (Vec::new(), 0);
        for &id in ids {
            let (Record { key, value, others, .. }, is_followed) =
                (&self.trace.records[id as usize], self.is_followed[id as usize]);
            let room = &mut room[usize::from(is_followed)];
            if shows_all || *room > 0 || self.picked == Some(id) {
                (*room, shown) = (room.saturating_sub(1), shown + others.max(&1));
                let value = if *others > 0 { format!("+{}", number(*others)) } else { value.clone() };
                rows.push(Row { id, key: key.clone(), value, is_followed });
            }
        }
        let total =
            self.trace.lanes.iter().find(|lane| (lane.stage, lane.task) == (stage, *task)).map(|lane| lane.total);
        let retry = |kind: char| {
            let name = format!("{kind}_{task:06}");
            let tries = self.job.attempts.iter().filter(|attempt| attempt.name.starts_with(&name)).count();
            if tries > 1 { format!(", try {tries}") } else { String::new() }
        };
        let title = match (stage, reducer) {
            (_, Some(reducer)) => format!("For reducer {reducer}"),
            (Stage::Split, _) => self.split(*task).0.rsplit('/').next().unwrap_or_default().into(),
            (Stage::Map, _) => format!("Mapper {task}{}", retry('m')),
            (Stage::Sort, _) => format!("Reducer {task}{}", retry('r')),
            (Stage::Reduce, _) => self.file(*task).cloned().unwrap_or(format!("Output {task}")),
            _ => format!("Combiner {task}"),
        };
        Lane { title, top, rows, more: total.filter(|_| reducer.is_none()).unwrap_or(0).saturating_sub(shown) }
    }

    /// A mapper's file or table, and the byte at which its part starts.
    pub(super) fn split(&self, task: u32) -> (String, Option<u64>) {
        let name = format!("m_{task:06}");
        let attempt = self.job.attempts.iter().find(|attempt| attempt.name.starts_with(&name));
        let split = attempt.map_or("", |attempt| &attempt.split);
        match (split.split_once("tablename="), split.rsplit_once(':')) {
            (Some((_, rest)), _) => (format!("table {}", rest.split(',').next().unwrap_or_default()), None),
            (_, Some((path, range))) => (path.into(), range.split('+').next().and_then(|start| start.parse().ok())),
            _ => (split.into(), None),
        }
    }

    /// From the rows of one column to those of the next. What a combiner read has no column, so lines pass over it.
    fn edges(&self, left: &[u32], right: &[u32]) -> Vec<(u32, u32)> {
        let (records, is_in) = (&self.trace.records, |column: &[u32], id: u32| column[id as usize] > 0);
        let mut edges = Vec::new();
        // Each shown record that a call read, and each that a call wrote.
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        for &(from, to) in self.trace.links.iter().filter(|link| is_in(left, link.0)) {
            match &records[to as usize] {
                Record { stage: Stage::Spill, call, .. } => reads.push((*call, from)),
                _ => edges.push((from, to)),
            }
        }
        for (id, record) in (0..).zip(records) {
            match record.stage.is_read() {
                true => reads.extend(is_in(left, id).then_some((record.call, id))),
                false => writes.extend(is_in(right, id).then_some((record.call, id))),
            }
        }
        for writes in writes.chunk_by(|a, b| a.0 == b.0) {
            let reads: Vec<u32> = reads.iter().filter(|read| read.0 == writes[0].0).map(|read| read.1).collect();
            // All with all would be a tangle.
            for at in (0..reads.len().max(writes.len())).filter(|_| !reads.is_empty()) {
                edges.push((reads[at.min(reads.len() - 1)], writes[at.min(writes.len() - 1)].1));
            }
        }
        edges
    }
}
