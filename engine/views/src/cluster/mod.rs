//! The cluster view.
//!
//! The store's summaries are copied into a small `model`, which `scene` and `keys` lay out within the page's limits.
//! To show a command's steps, `story` plays its events backwards on that model: undo a flush, and the new file's cells
//! are in the memstore again. So the engine takes no snapshots, and a command pays nothing for being watched.

mod caption;
mod contents;
mod keys;
mod model;
mod rewind;
mod roles;
mod scene;
mod story;

use alloc::{string::String, vec::Vec};
use base::bytes::to_bytes_binary;
use messages::cluster::{Query, View};
use process::Daemon;
use store::{Event, HBase, SERVERS, traffic::Read};

use crate::faults;
use model::{Model, Region};
use roles::Call;
use scene::Focus;

/// What happened last.
#[derive(Default)]
pub struct Latest<'a> {
    /// Those of the last command that had any, oldest first.
    pub events: &'a [Event],
    /// Only without events.
    pub get: Option<&'a Read>,
    /// The table that was used last.
    pub table: Option<String>,
    /// The command has not ended, so it is too soon to tell its story.
    pub is_running: bool,
}

/// Draws the cluster as it is now.
pub fn cluster(hbase: &HBase, is_up: &dyn Fn(Daemon) -> bool, query: &Query, latest: &Latest) -> View {
    let events = latest.events;
    let model = match Model::read(hbase, query.system) {
        Ok(model) => model,
        Err(error) => return View { query: query.clone(), caption: caption::failure(&error), ..View::default() },
    };
    let mut outcome = model.clone();
    for event in events {
        rewind::mark_outcome(&mut outcome, event);
    }
    let call = Call::latest(&model, latest);
    let get = call.as_ref().filter(|call| call.verb == Call::GET);
    get.inspect(|get| rewind::mark_read(&mut outcome, get));
    let focus = Focus {
        call: call.clone(),
        is_up: [Daemon::ZooKeeper, Daemon::Master].map(is_up),
        ..focus(hbase, &outcome, query, latest)
    };
    let mut tables: Vec<&String> = model.regions.iter().map(|region| &region.info.table).collect();
    tables.dedup();
    View {
        query: query.clone(),
        caption: caption::caption(&model, &focus, events, get),
        tables: tables.into_iter().cloned().collect(),
        scene: scene::draw(&outcome, &focus),
        contents: query.source.as_ref().and_then(|source| contents::list(hbase, &model, source)),
        story: match get {
            _ if latest.is_running => None,
            Some(get) => Some(story::tell_get(model, &focus, get)),
            None => story::tell(model, &focus, events),
        },
        faults: (0..SERVERS).map(|at| faults::region_server(at, is_up(Daemon::RegionServer(at as u8)))).collect(),
    }
}

/// Looks at what was chosen, or else at the table touched last, or else at the newest.
fn focus(hbase: &HBase, model: &Model, query: &Query, latest: &Latest) -> Focus {
    let chosen = query.region.as_deref().and_then(|id| model.region(id));
    let newest = model.regions.iter().max_by_key(|region| (!region.is_system, region.info.id));
    let table = (chosen.map(Region::table).into_iter())
        .chain(query.table.as_deref())
        .chain(latest.events.iter().rev().find_map(table_of))
        .chain(latest.get.map(|get| &*get.table))
        .chain(latest.table.as_deref())
        .chain(newest.map(|region| region.table()))
        .find(|table| model.table(table).next().is_some())
        .unwrap_or_default();
    let row = query.row.as_ref().map(|row| to_bytes_binary(row.as_bytes()));
    let selected = row.and_then(|row| model.table(table).find(|region| region.holds(&row))).or(chosen);
    Focus {
        table: table.into(),
        selected: selected.map(|region| region.info.encoded.clone()),
        rows: keys::KnownRows::read(hbase, model, table),
        system: query.system,
        changed_servers: model.servers.iter().map(|server| server.changed).collect(),
        ..Focus::default()
    }
}

pub fn table_of(event: &Event) -> Option<&str> {
    Some(match event {
        Event::ServerStopped { .. } | Event::ServerStarted { .. } => return None,
        Event::Created { table, .. }
        | Event::Dropped { table }
        | Event::Truncated { table }
        | Event::Enabled { table }
        | Event::Disabled { table }
        | Event::Altered { table }
        | Event::Loaded { table, .. }
        | Event::Restored { table } => table,
        Event::Wrote { region, .. }
        | Event::Flushed { region, .. }
        | Event::Compacted { region, .. }
        | Event::Moved { region, .. }
        | Event::Assigned { region, .. }
        | Event::Recovered { region, .. }
        | Event::Split { parent: region, .. }
        | Event::Merged { merged: region, .. } => &region.table,
    })
}
