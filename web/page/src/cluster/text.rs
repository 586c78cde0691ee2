//! The scene as a nested list, with the same facts as the picture.

use messages::cluster::{KeySpace, ParentFile, Region, Scene, Server, Span, Store, count, size};
use yew::prelude::*;

use super::server::{describe_file, describe_master, describe_wal, kill, part_name};
use super::{Asker, keys};
use crate::code::with_code;

pub fn scene(scene: &Scene, asker: &Asker) -> Html {
    let keys = scene.keys.iter().map(|keys| key_space(keys, asker));
    let servers = scene.servers.iter().map(|one| server(one, asker));
    let master = scene.master.iter().map(|master| {
        let rows = master.meta.iter().map(|row| leaf(format!("{} {} is on {}", row.table, row.range, row.server)));
        item(with_code(&describe_master(master)), master.changed, rows.collect())
    });
    let items = master.chain(keys).chain(servers);
    html! { <ul class="cluster-text" tabindex="0" aria-label="The picture as text">{for items}</ul> }
}

fn item(label: impl Into<Html>, changed: bool, children: Vec<Html>) -> Html {
    html! {
        <li>
            {label.into()}
            if changed {
                {" "}<em>{"(changed)"}</em>
            }
            if !children.is_empty() {
                <ul>{for children.into_iter()}</ul>
            }
        </li>
    }
}

fn leaf(label: String) -> Html {
    item(label, false, Vec::new())
}

fn key_space(keys: &KeySpace, asker: &Asker) -> Html {
    item(format!("Key space of {}", keys.table), false, keys.spans.iter().map(|one| span(one, asker)).collect())
}

fn span(span: &Span, asker: &Asker) -> Html {
    let sample = span.rows.as_ref().map_or(&[][..], |rows| &rows.wide);
    let verb = if sample.iter().any(|row| row.after_gap || row.before_rest) { " include" } else { "" };
    let keys: Vec<&str> = sample.iter().map(|row| row.key.as_str()).collect();
    let rows = (!keys.is_empty()).then(|| leaf(format!("Rows{verb} {}", keys.join(", "))));
    let label = html! { <button onclick={keys::select(span, asker)}>{keys::describe(span)}</button> };
    item(label, span.changed, rows.into_iter().collect())
}

fn server(server: &Server, asker: &Asker) -> Html {
    let mut children = vec![item(format!("WAL: {}", describe_wal(&server.wal)), server.wal.changed, Vec::new())];
    for siblings in &server.open {
        children.extend(siblings.regions.iter().map(region));
        children.extend(siblings.parent_files.iter().map(parent_file));
    }
    children.extend(server.tiles.iter().map(|tile| span(tile, asker)));
    let down = server.down.as_ref().map(|reason| format!(", {reason}")).unwrap_or_default();
    let name = format!("Server {}{down}: {} ", server.name, count(server.regions, "region"));
    item(html! { <>{name}{kill(server, asker)}</> }, false, children)
}

fn region(region: &Region) -> Html {
    let offline = region.offline.as_ref().map(|reason| format!(", {reason}")).unwrap_or_default();
    let stores = region.stores.iter().map(store).chain(more(region.more_stores, "more store"));
    item(format!("Region {} {}{offline}", region.table, region.range), region.changed, stores.collect())
}

fn store(store: &Store) -> Html {
    let memstore = format!("Memstore: {}", count(store.memstore.cells, "cell"));
    let mut children = vec![item(memstore, store.memstore.changed, Vec::new())];
    children.extend(store.files.iter().map(|file| item(describe_file(file), file.changed, Vec::new())));
    children.extend(more(store.more_files, "older file"));
    item(format!("Store {}", store.family), false, children)
}

fn parent_file(file: &ParentFile) -> Html {
    let parts = file.parts.iter().map(|&(part, cells)| format!("{} in the {}", count(cells, "cell"), part_name(part)));
    leaf(format!("Parent’s file of {}: {}, {}", file.family, parts.collect::<Vec<_>>().join(", "), size(file.bytes)))
}

fn more(n: u64, noun: &str) -> Option<Html> {
    (n > 0).then(|| leaf(count(n, noun)))
}
