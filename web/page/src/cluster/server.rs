//! A region server, and the boxes nested in it: regions, a store for each family, memstores, files and the WAL.

use messages::cluster::{
    File, MAX_MARKS, Master, ParentFile, Part, Region, Role, Scene, Server, Siblings, Source, Span, Store, Wal, count,
    number, size,
};
use yew::prelude::*;

use super::{Asker, keys};
use crate::view::fault;

/// Names the rows of boxes, at their left.
pub fn legend(scene: &Scene) -> Html {
    let has_regions = scene.servers.iter().any(|server| !server.open.is_empty());
    html! {
        <div class="cluster-label cluster-legend" aria-hidden="true">
            <p><b>{"Server"}</b></p>
            if has_regions {
                <p><b>{"Region"}</b></p>
                <p><b>{"Store"}</b></p>
                <p><b>{"Memstore"}</b>{"in memory"}</p>
                <p><b>{"Store files"}</b>{"in HDFS"}</p>
            }
            <p class="cluster-last"><b>{"WAL"}</b>{"in HDFS"}</p>
        </div>
    }
}

/// The servers that a phone hides: those that did not change, or else those without the table in focus.
pub fn folded(scene: &Scene) -> Vec<&Server> {
    let Some(keys) = &scene.keys else { return scene.servers.iter().skip(1).collect() };
    let selected = keys.spans.iter().find(|span| span.selected);
    let any_changed = keys.spans.iter().any(|span| span.changed);
    let matters = |server: &Server| match selected {
        Some(span) => span.server == server.name,
        None if any_changed => server.changed,
        None => keys.spans.iter().any(|span| span.server == server.name),
    };
    scene.servers.iter().filter(|server| !matters(server)).collect()
}

pub fn summary(servers: &[&Server]) -> Html {
    let names: Vec<&str> = servers.iter().map(|server| server.name.as_str()).collect();
    let regions = count(servers.iter().map(|server| server.regions).sum(), "region");
    let change = if servers.iter().any(|server| server.changed) { "" } else { ", no change" };
    html! { <><b>{names.join(", ")}</b>{" "}<span>{regions}{change}</span></> }
}

pub fn server(server: &Server, folded: bool, asker: &Asker) -> Html {
    // Servers share the width by how much they have to show, and the table in focus has the first claim.
    let focus = asker.view.scene.keys.as_ref().map(|keys| &keys.table);
    let in_focus = |siblings: &&Siblings| siblings.regions.first().map(|region| &region.table) == focus;
    let claim = server.open.iter().filter(in_focus).map(width).sum::<usize>().clamp(240, 640);
    let width =
        if server.tiles.is_empty() { server.open.iter().map(width).sum::<usize>().clamp(160, claim) } else { claim };
    let grouped = server.tiles.iter().any(|tile| tile.regions > 1);
    html! {
        <div class={classes!("cluster-server", folded.then_some("folded"), server.down.as_ref().map(|_| "down"))}
            role="group" aria-label={format!("Server {}", server.name)} style={format!("--width: {width}")}>
            <header>
                <b>{&server.name}</b>
                if let Some(down) = &server.down {
                    <em>{down}</em>
                }
                <span>{count(server.regions, "region")}</span>
                {kill(server, asker)}
            </header>
            <div class="cluster-regions">
                for open in &server.open {
                    {siblings(open, asker)}
                }
                if server.open.is_empty() {
                    <p class="cluster-none">{if server.down.is_some() { "Not running" } else { "Waiting for a region" }}</p>
                }
            </div>
            if !server.tiles.is_empty() {
                <div class={classes!("cluster-tiles", (!grouped).then_some("named"))}>
                    for span in &server.tiles {
                        {tile(span, grouped, asker)}
                    }
                </div>
            }
            {wal(&server.name, &server.wal, asker)}
        </div>
    }
}

pub fn kill(server: &Server, asker: &Asker) -> Html {
    let own = asker.view.faults.iter().find(|own| own.host == server.name);
    own.map(|own| fault(own, &asker.onbash)).unwrap_or_default()
}

pub fn role(role: &Role) -> Html {
    html! {
        <li class={classes!(role.changed.then_some("changed"), role.is_down.then_some("down"))}
            aria-current={role.changed.then_some("true")} title={role.note.clone()}>
            <b>{&role.name}</b>{" "}<span>{&role.note}</span>
        </li>
    }
}

/// Roughly the pixels that regions need, for their stores or for their titles.
fn width(siblings: &Siblings) -> usize {
    let width = |region: &Region| {
        let title = [&region.table, &region.range.start, &region.range.end].map(|text| text.chars().count());
        (8 * title.iter().sum::<usize>() + 50).clamp(140, 300).max(100 * region.stores.len().min(3))
    };
    siblings.regions.iter().map(width).sum()
}

fn siblings(siblings: &Siblings, asker: &Asker) -> Html {
    let mut files: Vec<&ParentFile> = siblings.parent_files.iter().collect();
    files.sort_by_key(|file| &file.family);
    html! {
        <div class="cluster-siblings" style={format!("--width: {}", width(siblings))}>
            <div>
                for one in &siblings.regions {
                    {region(one, asker)}
                }
            </div>
            for files in files.chunk_by(|one, other| one.family == other.family) {
                {parent_files(files, files.len() < siblings.parent_files.len())}
            }
        </div>
    }
}

fn region(region: &Region, asker: &Asker) -> Html {
    let refers = region.stores.iter().flat_map(|store| &store.files).any(|file| file.reference.is_some());
    let class = classes!(
        "cluster-region",
        region.changed.then_some("changed"),
        region.offline.is_some().then_some("offline"),
        refers.then_some("refers"),
    );
    let name = format!("{} {}", region.table, region.range);
    html! {
        <div {class} role="group" aria-label={format!("Region {name}")} data-region={region.id.clone()}>
            <header title={name}>
                <b>{&region.table}</b><code class="cluster-range">{region.range.to_string()}</code>
            </header>
            if let Some(reason) = &region.offline {
                <em>{reason}</em>
            }
            <div class="cluster-stores">
                for one in &region.stores {
                    {store(&region.id, one, asker)}
                }
            </div>
            if region.more_stores > 0 {
                <p class="cluster-none">{count(region.more_stores, "more store")}</p>
            }
        </div>
    }
}

fn store(region: &str, store: &Store, asker: &Asker) -> Html {
    let Store { family, memstore, .. } = store;
    let amount = if memstore.cells == 0 { "empty".into() } else { count(memstore.cells, "cell") };
    let holder = Holder {
        class: classes!("cluster-memstore", (memstore.cells == 0).then_some("empty")),
        kind: "Memstore",
        name: format!("Memstore of {family}: {amount}"),
        source: Source::Memstore { region: region.into(), family: family.clone() },
        changed: memstore.changed,
    };
    html! {
        <div class="cluster-store">
            <code title={family.clone()}>{family}</code>
            {holder.draw(marks(memstore.cells), amount, asker)}
            for one in &store.files {
                {file(region, family, one, asker)}
            }
            if store.files.is_empty() {
                <p class="cluster-none">{"no files yet"}</p>
            } else if store.more_files > 0 {
                <p class="cluster-none">{count(store.more_files, "older file")}</p>
            }
        </div>
    }
}

fn file(region: &str, family: &str, file: &File, asker: &Asker) -> Html {
    let holder = Holder {
        class: classes!("cluster-file", file.reference.map(|_| "reference")),
        kind: if file.reference.is_some() { "" } else { "Store file" },
        name: describe_file(file),
        source: Source::File { region: region.into(), family: family.into(), file: file.name.clone() },
        changed: file.changed,
    };
    match file.reference {
        Some(part) => holder.draw(html! { <small>{"reference: "}</small> }, part_name(part).into(), asker),
        None => holder.draw(marks(file.cells), count(file.cells, "cell"), asker),
    }
}

pub fn describe_file(file: &File) -> String {
    match file.reference {
        Some(part) => format!("Reference to the {} of the parent’s file", part_name(part)),
        None => format!("Store file: {}, {}", count(file.cells, "cell"), size(file.bytes)),
    }
}

pub fn part_name(part: Part) -> &'static str {
    match part {
        Part::Bottom => "bottom half",
        Part::Top => "top half",
        Part::Whole => "whole",
    }
}

/// A family's files share one box, so that a split fits the pane however often the parent was flushed.
fn parent_files(files: &[&ParentFile], name_family: bool) -> Html {
    let cells = |part: Part| {
        let reached = files.iter().flat_map(|file| &file.parts).filter(|(other, _)| *other == part);
        reached.map(|&(_, cells)| cells).reduce(|sum, cells| sum + cells)
    };
    let parts: Vec<u64> = [Part::Bottom, Part::Top, Part::Whole].into_iter().filter_map(cells).collect();
    let name = if files.len() == 1 { "Parent’s file".into() } else { format!("Parent’s {} files", files.len()) };
    html! {
        <div class="cluster-parent">
            for (i, &cells) in parts.iter().enumerate() {
                <p>
                    if i == 0 {
                        <b>{&name}if name_family { {" "}<code>{&files[0].family}</code> }</b>
                    }
                    <span>{count(cells, "cell")}</span>
                    if i + 1 == parts.len() {
                        <small>{size(files.iter().map(|file| file.bytes).sum())}</small>
                    }
                </p>
            }
        </div>
    }
}

fn tile(span: &Span, grouped: bool, asker: &Asker) -> Html {
    html! {
        <button class={classes!("cluster-tile", keys::state(span), span.unflushed.then_some("unflushed"))} tabindex="-1"
            title={keys::describe(span)} onclick={keys::select(span, asker)}>
            if grouped {
                {format!("×{}", span.regions)}
            } else {
                <span>{&span.table}</span><code>{&span.range.start}</code>
            }
        </button>
    }
}

fn wal(server: &str, wal: &Wal, asker: &Asker) -> Html {
    let holder = Holder {
        class: classes!("cluster-wal"),
        kind: "WAL",
        name: format!("WAL of {server}: {}", describe_wal(wal)),
        source: Source::Wal { server: server.into() },
        changed: wal.changed,
    };
    let ticks = if wal.ticks.len() as u64 == wal.edits {
        html! {
            <span class="cluster-marks">
                for &unflushed in &wal.ticks {
                    <i class={classes!(unflushed.then_some("unflushed"))} />
                }
            </span>
        }
    } else {
        let share = |edits: u64| format!("flex-grow: {edits}");
        html! {
            <span class="cluster-bar" style={bar_width(wal.edits)}>
                if wal.edits > wal.unflushed {
                    <i style={share(wal.edits - wal.unflushed)} />
                }
                if wal.unflushed > 0 {
                    <i class="unflushed" style={share(wal.unflushed)} />
                }
            </span>
        }
    };
    holder.draw(ticks, describe_wal(wal), asker)
}

pub fn describe_wal(wal: &Wal) -> String {
    match wal.unflushed {
        _ if wal.edits == 0 => "no edits".into(),
        0 => format!("{}, all flushed", count(wal.edits, "edit")),
        all if all == wal.edits => format!("{} to flush", count(all, "edit")),
        some => format!("{}, {} to flush", count(wal.edits, "edit"), number(some)),
    }
}

/// A mark for each cell, or a bar where there are too many.
fn marks(cells: u64) -> Html {
    match cells {
        0 => Html::default(),
        1..=MAX_MARKS => html! { <span class="cluster-marks">for _ in 0..cells { <i /> }</span> },
        _ => html! { <span class="cluster-bar" style={bar_width(cells)}><i /></span> },
    }
}

/// A bar grows by one step each time the amount doubles, and is full at a million.
fn bar_width(amount: u64) -> String {
    format!("--full: {}%", (5 * amount.max(1).ilog2() + 5).min(100))
}

/// A memstore, a file or a WAL: a box that opens to list its cells.
struct Holder {
    class: Classes,
    /// Shown on a phone, which has no room for the legend.
    kind: &'static str,
    name: String,
    source: Source,
    changed: bool,
}

impl Holder {
    fn draw(self, marks: Html, amount: String, asker: &Asker) -> Html {
        let Self { class, kind, name, source, changed } = self;
        let open = asker.view.query.source.as_ref() == Some(&source);
        html! {
            <button class={classes!("cluster-holder", class, changed.then_some("changed"))} tabindex="-1"
                title={name} aria-expanded={open.to_string()}
                onclick={asker.onclick(move |query| query.source = (!open).then(|| source.clone()))}>
                <span class="cluster-kind">{kind}</span>{marks}<span class="cluster-amount">{amount}</span>
            </button>
        }
    }
}

pub fn master(master: &Master) -> Html {
    html! {
        <>
            <div class="cluster-label"><b>{"Meta"}</b>{"its rows"}</div>
            <div class={classes!("cluster-master", master.changed.then_some("changed"))}
                role="group" aria-label="Master">
                <p>{crate::code::with_code(&describe_master(master))}</p>
                <ul>
                    for row in &master.meta {
                        <li><code>{format!("{} {}", row.table, row.range)}</code>{" → "}{&row.server}</li>
                    }
                </ul>
            </div>
        </>
    }
}

pub fn describe_master(master: &Master) -> String {
    let (regions, tables) = (count(master.regions, "region"), count(master.tables, "table"));
    let sample = if master.meta.is_empty() || master.meta.len() as u64 == master.regions { "" } else { " Among them:" };
    format!("The master has assigned {regions} of {tables}. Clients look each one up in `hbase:meta`.{sample}")
}
