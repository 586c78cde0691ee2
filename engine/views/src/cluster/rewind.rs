//! Takes a model from the end of an event back to one of its stages, and marks what that stage touched.
//!
//! Stages count from 1, as `story` names them. Stage 0 is the moment before the event, and marks nothing.

use alloc::{rc::Rc, vec::Vec};
use core::slice;
use store::{EditSummary, Event, FileSummary, FlushedStore, Life, RegionInfo};

use super::model::{Asked, File, Model, Region, Server, Store};
use super::roles::Call;

/// Stands for all stages at once: it undoes nothing, and marks whatever differs from before.
const OUTCOME: usize = usize::MAX;

pub fn mark_outcome(model: &mut Model, event: &Event) {
    rewind(model, event, OUTCOME);
}

pub fn mark_read(model: &mut Model, get: &Call) {
    touch(model, &get.region, OUTCOME, |region| region.changed_row = Some(get.row.clone()));
}

/// The first two stages of a read or a write.
pub fn look_up(model: &mut Model, stage: usize) {
    model.asked = [None, Some(Asked::ZooKeeper), Some(Asked::Meta)].get(stage).copied().flatten();
}

pub fn rewind(model: &mut Model, event: &Event, stage: usize) {
    match event {
        Event::Wrote { region, server, edits, cells, row, .. } => {
            look_up(model, stage);
            // 1: the region is found. 2: the log has the edit. 3: so has the memstore.
            let stage = if stage == OUTCOME { stage } else { stage.saturating_sub(1) };
            model.before_writes |= stage < 3;
            touch(model, region, stage, |region| {
                region.changed_row = (stage > 0).then(|| row.clone());
                for (family, cells) in cells {
                    let Some(store) = region.store(family) else { continue };
                    match stage {
                        ..3 => store.memstore = store.memstore.saturating_sub(*cells),
                        _ => store.memstore_changed = true,
                    }
                }
            });
            let server = &mut model.servers[*server];
            server.wal_changed |= matches!(stage, 2 | OUTCOME);
            if stage < 2 {
                unlog(server, region, *edits);
            }
        }
        Event::Flushed { region, server, edits, stores, .. } => {
            touch(model, region, stage, |region| stores.iter().for_each(|store| flush(region, store, stage)));
            match stage {
                ..3 => unflush(&mut model.servers[*server], region, *edits),
                _ => model.servers[*server].wal_changed = true,
            }
        }
        Event::Compacted { region, family, inputs, output, .. } => touch(model, region, stage, |region| {
            if let Some(store) = region.store(family) {
                compact(store, inputs, output.as_ref(), stage);
            }
        }),
        Event::Split { parent, daughters, server, .. } => {
            replace(model, slice::from_ref(parent), daughters, *server, stage);
        }
        Event::Merged { parents, merged, server } => replace(model, parents, slice::from_ref(merged), *server, stage),
        Event::Moved { region, from, to } => {
            model.meta_changed |= stage >= 2;
            model.servers[*from].changed |= stage > 0;
            touch(model, region, stage, |region| {
                let server = Some(if stage < 2 { *from } else { *to });
                (region.holder, region.listed) = (server, server);
                region.offline = matches!(stage, 1 | 2).then_some("closed").or(region.offline);
            });
        }
        Event::Recovered { region, from, to, edits, stores } => {
            model.meta_changed |= stage >= 3;
            let server = &mut model.servers[*from];
            (server.changed, server.wal_changed) = (server.changed || stage > 0, server.wal_changed || stage == 2);
            if stage < 4 {
                unflush(server, region, *edits);
            }
            if stage < 3 {
                server.life = if stage == 0 { Life::Serving } else { Life::Lost };
            }
            touch(model, region, stage, |region| recover(region, if stage < 3 { *from } else { *to }, stores, stage));
        }
        Event::ServerStopped { server, .. } | Event::ServerStarted { server } => model.servers[*server].changed = true,
        Event::Assigned { region, .. } => {
            model.meta_changed = true;
            touch(model, region, stage, |_| ());
        }
        _ => {
            model.meta_changed = true;
            let regions: Vec<_> =
                model.table(super::table_of(event).unwrap_or_default()).map(|region| region.info.clone()).collect();
            regions.iter().for_each(|region| touch(model, region, stage, |_| ()));
        }
    }
}

/// Changes a region, and marks it and its server.
fn touch(model: &mut Model, region: &RegionInfo, stage: usize, change: impl FnOnce(&mut Region)) {
    let mut holder = None;
    model.change(region, |region| {
        change(region);
        region.changed |= stage > 0;
        holder = region.holder;
    });
    if let Some(server) = holder {
        model.servers[server].changed |= stage > 0;
    }
}

/// Takes a region's last edits out of the log.
fn unlog(server: &mut Server, region: &RegionInfo, edits: u64) {
    server.edits = server.edits.saturating_sub(edits);
    server.unflushed = server.unflushed.saturating_sub(edits);
    for _ in 0..edits {
        let Some(last) = server.latest.iter().rposition(|edit| edit.region == region.encoded) else { break };
        server.latest.remove(last);
    }
}

/// Makes a region's last edits unflushed again. Their log file may have been removed since.
fn unflush(server: &mut Server, region: &RegionInfo, edits: u64) {
    server.unflushed += edits;
    server.edits = server.edits.max(server.unflushed);
    let flushed = |edit: &&mut EditSummary| edit.region == region.encoded && edit.is_flushed;
    for (edit, _) in server.latest.iter_mut().rev().filter(flushed).zip(0..edits) {
        edit.is_flushed = false;
    }
}

/// 1: the memstore is frozen. 2: its file is written. 3: it is emptied.
fn flush(region: &mut Region, flushed: &FlushedStore, stage: usize) {
    let Some(store) = region.store(&flushed.family) else { return };
    store.memstore_changed |= matches!(stage, 1 | 3);
    if stage < 3 {
        store.memstore += flushed.cells;
    }
    new_file(store, flushed.file.as_ref(), stage);
}

/// 1: the memstores are lost. 2: the log is split. 3: the region has a new server, which replays. 4: that flushes.
fn recover(region: &mut Region, server: usize, stores: &[FlushedStore], stage: usize) {
    (region.holder, region.listed) = (Some(server), Some(server));
    region.offline = match stage {
        1 => Some(Region::LOST),
        2 => Some("edits sorted out"),
        3 => Some("replaying"),
        _ => region.offline,
    };
    for flushed in stores {
        let Some(store) = region.store(&flushed.family) else { continue };
        store.memstore += if matches!(stage, 0 | 3) { flushed.cells } else { 0 };
        store.memstore_changed |= matches!(stage, 1 | 3);
        new_file(store, flushed.file.as_ref(), if stage < 4 { 0 } else { stage });
    }
}

/// 1: the inputs are chosen. 2: the output is written. 3: the inputs are removed.
fn compact(store: &mut Store, inputs: &[FileSummary], output: Option<&FileSummary>, stage: usize) {
    if stage < 3 {
        let at = output.and_then(|output| store.files.iter().position(|file| file.name == output.name)).unwrap_or(0);
        store.files.splice(at..at, inputs.iter().map(|input| File { changed: stage == 1, ..input.into() }));
    }
    new_file(store, output, stage);
}

/// Both a flush and a compaction write their file in stage 2.
fn new_file(store: &mut Store, file: Option<&FileSummary>, stage: usize) {
    let Some(at) = file.and_then(|new| store.files.iter().position(|file| file.name == new.name)) else { return };
    match stage {
        ..2 => _ = store.files.remove(at),
        _ => store.files[at].changed = true,
    }
}

/// A split or a merge. 1: the parents close. 2: references are written. 3: `hbase:meta` changes. 4: the heirs open.
fn replace(model: &mut Model, parents: &[Rc<RegionInfo>], heirs: &[Rc<RegionInfo>], server: usize, stage: usize) {
    model.meta_changed |= stage >= 3;
    if stage < 3 {
        for parent in parents {
            let mut region = Region::new(parent.clone(), server, parent_stores(model, parent, heirs));
            region.offline = (stage > 0).then_some("closed");
            region.holder = region.holder.filter(|_| stage < 2);
            region.changed = stage == 1;
            model.insert(region);
        }
    }
    for heir in heirs {
        if stage < 2 {
            model.remove(heir);
            continue;
        }
        touch(model, heir, stage, |region| {
            region.listed = region.listed.filter(|_| stage >= 3);
            region.offline = (stage < 4).then_some("not open yet").or(region.offline);
            for file in region.stores.iter_mut().flat_map(|store| &mut store.files) {
                file.changed |= stage == 2;
            }
        });
    }
}

/// A parent's files are those that its heirs refer to.
fn parent_stores(model: &Model, parent: &RegionInfo, heirs: &[Rc<RegionInfo>]) -> Vec<Store> {
    let mut stores: Vec<Store> = Vec::new();
    for heir in heirs.iter().filter_map(|heir| model.region(&heir.encoded)) {
        for (index, store) in heir.stores.iter().enumerate() {
            if index == stores.len() {
                stores.push(Store::new(store.family.clone(), 0, Vec::new()));
            }
            let files = &mut stores[index].files;
            for to in store.files.iter().filter_map(|file| file.reference.as_ref()) {
                if to.region == parent.encoded && files.iter().all(|file| file.name != to.file) {
                    let name = to.file.clone();
                    files.push(File { name, cells: to.cells, bytes: to.bytes, reference: None, changed: false });
                }
            }
        }
    }
    stores
}
