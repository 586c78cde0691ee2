//! What the last command did, in a sentence, with what a student can learn from it.
//!
//! A long command's oldest events are dropped, so figures come from one event or from the present state, never from a
//! sum of events.

use alloc::{format, string::String, vec::Vec};
use messages::cluster::{Caption, count, number};
use store::{Cause, Event, Life, RegionInfo};

use super::model::{Model, Region};
use super::roles::Call;
use super::scene::Focus;
use super::table_of;
use crate::show;

fn say(fact: impl Into<String>, lesson: impl Into<String>) -> Caption {
    Caption { fact: fact.into(), lesson: lesson.into() }
}

pub fn failure(error: &store::Error) -> Caption {
    say("HBase is down: its files in `/hbase` are damaged or gone.", format!("{error}"))
}

pub fn caption(model: &Model, focus: &Focus, events: &[Event], get: Option<&Call>) -> Caption {
    if let Some(caption) = servers(model, events) {
        return caption;
    }
    if let Some((get, server)) = get.and_then(|get| Some((get, model.region(&get.region.encoded)?.listed?))) {
        let fact = format!(
            "Row `{}` was looked for in {} on {}.",
            show::key(&get.row),
            place(&get.region),
            model.servers[server].name
        );
        return say(fact, "The client found that server through ZooKeeper and `hbase:meta`.");
    }
    let Some(table) = events.iter().rev().find_map(table_of) else { return at_rest(model, &focus.table) };
    let events: Vec<&Event> = events.iter().filter(|event| table_of(event) == Some(table)).collect();
    let writes: Vec<_> = events.iter().filter(|event| matches!(event, Event::Wrote { .. })).collect();
    let Some(main) = events.iter().copied().max_by_key(|event| weight(event)) else { return Caption::default() };
    if !matches!(writes[..], [] | [Event::Wrote { edits: 1, .. }]) && model.table(table).next().is_some() {
        return many_writes(model, table, &events);
    }
    let alone = events.iter().filter(|event| weight(event) == weight(main)).count() == 1;
    describe(model, focus, main, alone)
}

/// Tells of a server that waits for the master, or else of a command that ended in a server's start or stop.
fn servers(model: &Model, events: &[Event]) -> Option<Caption> {
    if let Some(lost) = model.servers.iter().find(|server| server.life == Life::Lost) {
        let lesson = format!(
            "Its WAL has {} to replay, once there is a master and a live server. `start-hbase.sh` starts both.",
            count(lost.unflushed, "edit")
        );
        return Some(say(format!("{} is dead, and its regions are offline.", lost.name), lesson));
    }
    let (mut regions, mut replayed, mut is_start) = (0, 0, false);
    let mut subject = None;
    for event in events.iter().rev() {
        match event {
            Event::Recovered { edits, from, .. } => {
                (regions, replayed, subject) = (regions + 1, replayed + edits, Some(from))
            }
            Event::ServerStarted { server } => (is_start, subject) = (true, subject.or(Some(server))),
            Event::ServerStopped { server, .. } => subject = subject.or(Some(server)),
            _ => break,
        }
    }
    let server = &model.servers[*subject?];
    let fact = format!("{} {}", server.name, if server.life == Life::Serving { "has started" } else { "is dead" });
    let lesson = match replayed {
        _ if regions == 0 && is_start => {
            return Some(say(fact + ".", "It is empty until `balancer` or `move` gives it regions."));
        }
        _ if regions == 0 => return Some(say(fact + ".", "It held no region of yours.")),
        0 => "All cells were in store files already, so there was nothing to replay.".into(),
        _ => format!("{} came back from the WAL. No write was lost.", count(replayed, "edit")),
    };
    Some(say(format!("{fact}, and the master has reopened {}.", count(regions, "region")), lesson))
}

/// Of a command's events, the caption tells of the weightiest, and among equals the last.
fn weight(event: &Event) -> u8 {
    match event {
        Event::Wrote { .. } => 0,
        Event::Flushed { .. } => 1,
        Event::Compacted { .. } => 2,
        Event::Moved { .. } | Event::Assigned { .. } => 3,
        Event::Recovered { .. } => 0,
        Event::Split { .. } | Event::Merged { .. } => 4,
        // `alter` and `truncate` may end by enabling the table.
        Event::Enabled { .. } | Event::Disabled { .. } => 5,
        _ => 6,
    }
}

fn at_rest(model: &Model, table: &str) -> Caption {
    if model.regions.iter().all(|region| region.is_system) {
        return say(
            "No tables yet.",
            "In `hbase shell`, try `create 'orders', 'order_info'`: its first region will appear on a server below.",
        );
    }
    say(format!("`{table}` has {}.", count(model.table(table).count() as u64, "region")), holdings(model, table))
}

fn holdings(model: &Model, table: &str) -> String {
    let all = model.table(table).map(Region::cells).sum();
    match model.table(table).map(Region::memstore_cells).sum() {
        _ if all == 0 => "It holds no cells yet.".into(),
        0 => format!("It holds {}, all in store files.", count(all, "cell")),
        some if some == all => format!("It holds {}, only in memory and the WAL so far.", count(all, "cell")),
        some => format!("It holds {}: {} in memory, the rest in store files.", count(all, "cell"), number(some)),
    }
}

fn many_writes(model: &Model, table: &str, events: &[&Event]) -> Caption {
    let outcome = if events.iter().any(|event| matches!(event, Event::Split { .. })) {
        format!(", and has split into {}", count(model.table(table).count() as u64, "region"))
    } else if events.iter().any(|event| matches!(event, Event::Flushed { .. })) {
        ", and flushed on the way".into()
    } else {
        String::new()
    };
    say(format!("`{table}` took a run of writes{outcome}."), holdings(model, table))
}

/// Tells of one event, which is `alone` or else one of several of its kind.
fn describe(model: &Model, focus: &Focus, event: &Event, alone: bool) -> Caption {
    let table = table_of(event).unwrap_or_default();
    let host = |server: &usize| &model.servers[*server].name;
    match event {
        Event::Created { regions: 1, .. } => say(
            format!("`{table}` was created with one region."),
            "It covers every possible row key, and has a store for each column family.",
        ),
        Event::Created { regions, .. } => say(
            format!("`{table}` was created with {}.", count(*regions as u64, "region")),
            "Splitting in advance spreads writes over the servers from the start.",
        ),
        Event::Dropped { .. } => say(format!("`{table}` was dropped."), "Its regions and their files are gone."),
        Event::Truncated { .. } => {
            say(format!("`{table}` was truncated."), "HBase dropped it and made it again, with the same families.")
        }
        Event::Enabled { .. } => say(format!("`{table}` is enabled."), "Its regions are open for reads and writes."),
        Event::Disabled { .. } => {
            say(format!("`{table}` is disabled."), "Its regions have flushed and closed. Their files stay in HDFS.")
        }
        Event::Altered { .. } => {
            say(format!("`{table}` was altered."), "To take a new schema, an open region flushes, closes and reopens.")
        }
        Event::Restored { .. } => say(format!("`{table}` was made from a snapshot."), holdings(model, table)),
        Event::Wrote { row, server, is_delete: true, .. } => say(
            format!("Row `{}` got a tombstone on {}.", show::key(row), host(server)),
            "A delete is one more write. Its marker hides cells, and is kept until a major compaction.",
        ),
        Event::Wrote { region, row, server, .. } => {
            let usual = || "The WAL keeps it safe, and the memstore holds it until a flush.".into();
            let lesson = byte_order(focus, region, row).unwrap_or_else(usual);
            say(format!("Row `{}` went to {} on {}.", show::key(row), place(region), host(server)), lesson)
        }
        Event::Flushed { cause, stores, .. } => {
            let cells = count(stores.iter().map(|store| store.cells).sum(), "cell");
            let fact = format!("`{table}` flushed {}.", if alone { &cells } else { "several regions" });
            let lesson = match cause {
                Cause::Size => "Its memstores had reached their limit, so HBase wrote them to store files by itself.",
                Cause::Log => "The WAL had grown too long, and only flushed edits can be dropped from it.",
                _ => "What was in memory is now in sorted store files, so the WAL’s copy is no longer needed.",
            };
            say(fact, lesson)
        }
        Event::Compacted { is_major, inputs, output, .. } => {
            let files = count(inputs.len() as u64, "file");
            let fact = match output {
                _ if !alone => format!("`{table}` compacted several stores."),
                Some(_) => format!("`{table}` compacted {files} into one."),
                None => format!("`{table}` compacted {files} into nothing."),
            };
            let lesson = match is_major {
                _ if inputs.iter().any(|file| file.reference.is_some()) => {
                    "A file of the region’s own takes the place of references to its parent’s."
                }
                true => {
                    "It took every file, which makes any compaction major: it can drop tombstones and the cells they hide."
                }
                false => "A minor compaction leaves fewer files to read, but keeps tombstones.",
            };
            say(fact, lesson)
        }
        Event::Split { daughters: [_, top], server, cause, references, .. } => {
            let how = if *cause == Cause::Size { "grew too large and split" } else { "split" };
            let place = if alone { format!("at row `{}`", show::key(&top.start)) } else { "in several places".into() };
            let shares = model.region(&top.encoded).is_some_and(|top| top.files().any(|file| file.reference.is_some()));
            let lesson = match references {
                _ if !alone => "Each region that split left two in its place, on the same server.".into(),
                1.. if shares => format!(
                    "Both new regions stay on {} and share the parent’s files until a compaction gives each its own.",
                    host(server)
                ),
                _ => format!("Both new regions start on {}, and that row belongs to the second.", host(server)),
            };
            say(format!("`{table}` {how} {place}."), lesson)
        }
        Event::Merged { parents, merged, .. } => say(
            format!("{} of `{table}` merged into `{}`.", count(parents.len() as u64, "region"), range(merged)),
            "The new region reads its parents’ files until a compaction gives it its own.",
        ),
        Event::Assigned { region, is_assigned } => say(
            format!("`{table} {}` is {}.", range(region), if *is_assigned { "open again" } else { "unassigned" }),
            "A region’s rows can be read and written only while a server has it open.",
        ),
        Event::Loaded { files, .. } => say(
            format!("`{table}` took in {} by bulk load.", count(*files as u64, "store file")),
            "The cells went through no WAL and no memstore.",
        ),
        Event::Recovered { .. } | Event::ServerStopped { .. } | Event::ServerStarted { .. } => at_rest(model, table),
        Event::Moved { region, from, to } => {
            let fact = match alone {
                true => format!("`{table} {}` moved from {} to {}.", range(region), host(from), host(to)),
                false => format!("Several regions of `{table}` moved."),
            };
            say(fact, "No cell was copied: store files are in HDFS, which every server can read.")
        }
    }
}

/// A table's only region goes by the table's name.
fn place(region: &RegionInfo) -> String {
    let is_whole = region.start.is_empty() && region.end.is_empty();
    if is_whole { format!("`{}`", region.table) } else { format!("region `{}`", range(region)) }
}

fn range(region: &RegionInfo) -> messages::cluster::Range {
    show::range(region, region)
}

/// Speaks up when a key that looks like a number has landed before a smaller one.
fn byte_order(focus: &Focus, region: &RegionInfo, row: &[u8]) -> Option<String> {
    let number = |key: &[u8]| str::from_utf8(key).ok()?.parse::<u64>().ok();
    let next = focus.rows.after(row).filter(|_| focus.table == region.table).unwrap_or(&region.end);
    (number(next)? < number(row)?)
        .then(|| format!("Keys sort as bytes, so `{}` comes before `{}`.", show::key(row), show::key(next)))
}
