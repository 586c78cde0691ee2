//! A sentence for each stage, about the followed records.

use super::{Scene, code};
use alloc::{format, string::String, vec::Vec};
use fs::Node;
use mapreduce::trace::{Record, Stage};
use messages::{
    cluster::{Caption, count, number},
    files::{Disk, Place},
    job::{Sentence, Source, View},
};

/// The records that a sentence names.
const NAMED: usize = 4;

impl Scene<'_> {
    pub(super) fn tell(&self, view: &mut View) {
        let Some(picked) = view.query.follow.map(|id| &self.trace.records[id as usize]) else { return };
        let what = match picked.stage {
            Stage::Split => format!("one input record, {}", code(&picked.value)),
            Stage::Reduce => format!("one output record, {}", pair(picked)),
            _ if picked.others > 0 => format!("the other values of {}", code(&picked.key)),
            _ => format!("one pair, {}", pair(picked)),
        };
        let mut limits = Vec::new();
        if self.is_traced {
            limits.push("These are the first few finds of each mapper, from a second run.");
        } else if !self.is_whole() {
            limits
                .push("This is a sample of the first records. To follow any other, type it and search the whole job.");
        }
        if self.trace.origin.is_streaming {
            limits.push("A streaming program reads one stream, so its output is matched to its input by text.");
        }
        view.following = Caption { fact: format!("Following {what}."), lesson: limits.join(" ") };
        for column in &view.columns {
            let (text, stage) = match &column.title[2..] {
                "Split" => (self.of_split(), Stage::Split),
                "Map" => (self.of_map(), Stage::Map),
                "Combine" => (self.of_call(Stage::Spill, Stage::Combine, "combine"), Stage::Combine),
                "Partition" => (self.of_partition(), Stage::Split),
                "Sort" => (self.of_sort(), Stage::Sort),
                _ => (self.of_call(Stage::Sort, Stage::Reduce, "reduce"), Stage::Reduce),
            };
            let text = text.unwrap_or_else(|| "Nothing that is followed is here.".into());
            view.story.push(Sentence { stage: column.title.clone(), text, source: self.source(stage) });
        }
    }

    fn followed(&self, stage: Stage) -> Vec<&Record> {
        self.records(stage).filter(|(id, _)| self.is_followed[*id as usize]).map(|(_, record)| record).collect()
    }

    /// The followed record that the later sentences are about. A large group teaches most.
    fn example(&self) -> Option<&Record> {
        let mut sorted = self.followed(Stage::Sort);
        sorted.dedup_by_key(|record| record.call);
        sorted.into_iter().take(20).rev().max_by_key(|record| size(&self.call(Stage::Sort, record)))
    }

    fn of_split(&self) -> Option<String> {
        let records = self.followed(Stage::Split);
        let (first, more) = records.split_first()?;
        let (path, start) = self.split(first.task);
        let place = self
            .records(Stage::Split)
            .filter(|(_, other)| other.task == first.task && other.call <= first.call)
            .count();
        let part =
            start.filter(|start| *start > 0).map(|start| format!(" from byte {}", number(start))).unwrap_or_default();
        let (name, task) = (code(path.rsplit('/').next()?), first.task);
        let key = if first.key.is_empty() { String::new() } else { format!(", with the key {}", code(&first.key)) };
        let more =
            if more.is_empty() { String::new() } else { format!(" It is one of {} that are followed.", records.len()) };
        let place = if self.is_traced { "one of its records".into() } else { format!("its record {place}") };
        Some(format!("Mapper {task} read {name}{part}. This is {place}{key}.{more}"))
    }

    fn of_map(&self) -> Option<String> {
        let (reads, writes) = (self.followed(Stage::Split), self.followed(Stage::Map));
        let Some(first) = writes.first() else {
            let place = if self.is_whole() && !self.trace.origin.is_streaming { "" } else { " that can be followed" };
            return reads.first().map(|_| format!("The mapper wrote nothing for it{place}."));
        };
        Some(match reads.len() {
            _ if self.trace.origin.is_streaming => format!("The program printed {}.", list(&writes)),
            0 => format!("Mapper {} wrote {}, outside any call of `map` in the sample.", first.task, list(&writes)),
            _ if reads.iter().all(|read| read.call != first.call) => {
                format!("The mapper added its rows up in memory, and wrote {} at its end.", list(&writes))
            }
            1 => format!("One call of `map` wrote {}.{}", list(&writes), self.cut_short(first)),
            calls => format!("The {calls} followed calls of `map` wrote {}.", list(&writes)),
        })
    }

    fn of_partition(&self) -> Option<String> {
        let sorted = self.example()?;
        let (key, reducer, reducers) = (code(&sorted.key), sorted.task, self.job.reduces.tasks);
        let hash =
            self.records(Stage::Map).find(|(_, record)| record.key == sorted.key).and_then(|(_, record)| record.hash);
        Some(match hash.map(|hash| number((hash & i32::MAX) as u64)) {
            _ if reducers == 1 => "There is one reducer, so it gets every key.".into(),
            Some(hash) => format!(
                "{key} hashes to {hash}. That % {reducers} is {reducer}, so every {key} goes to reducer {reducer}."
            ),
            None => format!("The job's partitioner sent {key} to reducer {reducer}."),
        })
    }

    fn of_sort(&self) -> Option<String> {
        let first = self.example()?;
        let (key, size) = (code(&first.key), count(size(&self.call(Stage::Sort, first)), "value"));
        Some(format!(
            "Each mapper sorted by key, and reducer {} merged their shares. The group of {key} has {size}.",
            first.task
        ))
    }

    /// One followed call of a combiner or a reducer.
    fn of_call(&self, reads: Stage, writes: Stage, name: &str) -> Option<String> {
        let (inputs, outputs) = (self.followed(reads), self.followed(writes));
        let example = self.example();
        let Some(first) =
            inputs.iter().find(|of| example.is_some_and(|example| example.key == of.key)).or(inputs.first())
        else {
            return outputs.first().map(|_| format!("{} was written outside any group of the sample.", list(&outputs)));
        };
        let group = self.call(reads, first);
        let mut values: Vec<&str> = group.iter().filter(|of| of.others == 0).take(NAMED).map(|of| &*of.value).collect();
        let more = format!("{} more", number(size(&group) - values.len() as u64));
        values.extend((size(&group) > values.len() as u64).then_some(&*more));
        let call = code(&format!("{name}({}, [{}])", first.key, values.join(", ")));
        let written = self.call(writes, first);
        let file = self.file(first.task).filter(|_| writes == Stage::Reduce).map(|name| format!(" to {}", code(name)));
        let mut calls: Vec<u32> = inputs.iter().map(|record| record.call).collect();
        calls.dedup();
        let others =
            if calls.len() > 1 { format!(" It is one of {} followed calls.", calls.len()) } else { String::new() };
        let written = match &written[..] {
            [] if self.trace.origin.is_streaming => "nothing that can be matched".into(),
            [] => "nothing".into(),
            written => list(written) + &file.unwrap_or_default(),
        };
        Some(format!("{call} wrote {written}.{}{others}", self.cut_short(first)))
    }

    fn cut_short(&self, record: &Record) -> &'static str {
        if self.trace.cut_short.contains(&record.call) { " The sample leaves out some of what it wrote." } else { "" }
    }

    fn call(&self, stage: Stage, with: &Record) -> Vec<&Record> {
        self.records(stage).map(|(_, record)| record).filter(|record| record.call == with.call).collect()
    }

    fn source(&self, stage: Stage) -> Option<Source> {
        let records = self.followed(stage);
        let place = records.iter().find_map(|record| record.line)?;
        let (name, line, text) = self.trace.lines[place as usize].clone();
        let label = match records.iter().filter(|record| record.line == Some(place)).count() {
            1 => "wrote the followed pair".into(),
            pairs => format!("wrote the {pairs} followed pairs"),
        };
        let has_line = |file: &Node| {
            let bytes = file.blob().filter(|blob| blob.len() < 1 << 20).map(|blob| blob.to_slice()).unwrap_or_default();
            String::from_utf8_lossy(&bytes)
                .lines()
                .nth(line as usize - 1)
                .is_some_and(|now| now.trim().starts_with(&text))
        };
        let mut folders = [&self.trace.origin.cwd, process::HOME].into_iter();
        let path =
            folders.find_map(|folder| search(folder, &self.system.disk.get(folder).ok()?, &name, &has_line, &mut 2000));
        Some(Source { name, line, text, place: path.map(|path| Place { disk: Disk::Local, path }), label })
    }
}

/// A class knows the name of its file and not its folder. This looks into so many folders at most.
fn search(path: &str, folder: &Node, name: &str, fits: &dyn Fn(&Node) -> bool, room: &mut u32) -> Option<String> {
    *room = room.checked_sub(1).filter(|_| path.len() < 200)?;
    if folder.child(name).is_some_and(fits) {
        return Some(fs::path::join(path, name));
    }
    let mut folders = folder.children().filter(|(_, child)| child.is_folder());
    folders.find_map(|(child, node)| search(&fs::path::join(path, child), node, name, fits, room))
}

fn size(group: &[&Record]) -> u64 {
    group.iter().map(|record| record.others.max(1)).sum()
}

fn pair(record: &Record) -> String {
    let comma = if record.key.is_empty() || record.value.is_empty() { "" } else { ", " };
    code(&format!("({}{comma}{})", record.key, record.value))
}

fn list(records: &[&Record]) -> String {
    let mut parts: Vec<String> = records.iter().take(NAMED).map(|record| pair(record)).collect();
    parts.extend((records.len() > NAMED).then(|| format!("{} more", records.len() - NAMED)));
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() { last } else { format!("{} and {last}", parts.join(", ")) }
}
