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
mod scene;
mod story;

use alloc::{string::String, vec::Vec};
use base::bytes::to_bytes_binary;
use messages::cluster::{Query, View};
use store::{Event, HBase};

use model::{Model, Region};
use scene::Focus;

/// Draws the cluster as it is now. `events` are those of the last command that had any, oldest first.
pub fn cluster(hbase: &HBase, query: &Query, events: &[Event]) -> View {
    let model = match Model::read(hbase, query.system) {
        Ok(model) => model,
        Err(error) => return View { query: query.clone(), caption: caption::failure(&error), ..View::default() },
    };
    let mut outcome = model.clone();
    for event in events {
        rewind::mark_outcome(&mut outcome, event);
    }
    let focus = focus(hbase, &outcome, query, events);
    let mut tables: Vec<&String> = model.regions.iter().map(|region| &region.info.table).collect();
    tables.dedup();
    View {
        query: query.clone(),
        caption: caption::caption(&model, &focus, events),
        tables: tables.into_iter().cloned().collect(),
        scene: scene::draw(&outcome, &focus),
        contents: query.source.as_ref().and_then(|source| contents::list(hbase, &model, source)),
        story: story::tell(model, &focus, events),
    }
}

/// Looks at what was chosen, or else at the table touched last, or else at the newest.
fn focus(hbase: &HBase, model: &Model, query: &Query, events: &[Event]) -> Focus {
    let chosen = query.region.as_deref().and_then(|id| model.region(id));
    let newest = model.regions.iter().max_by_key(|region| (!region.is_system, region.info.id));
    let table = (chosen.map(Region::table).into_iter())
        .chain(query.table.as_deref())
        .chain(events.iter().rev().find_map(table_of))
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
    }
}

fn table_of(event: &Event) -> Option<&str> {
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
