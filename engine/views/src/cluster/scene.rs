//! Lays a model out for the page, within limits that keep a scene small however large the cluster is.

use alloc::{string::String, vec, vec::Vec};
use messages::cluster::{self as view, MAX_MARKS, Master, Memstore, MetaRow, ParentFile, Part, Scene, Siblings, Wal};
use store::{Half, Life, Reference};

use super::keys::{self, KnownRows};
use super::model::{File, Model, Region, Server, Store};
use super::roles::{self, Call};
use crate::show;

/// With more regions than this, a server shows tiles and opens one.
const MAX_OPEN: usize = 6;
const MAX_TILES: usize = 24;
const MAX_STORES: usize = 6;
const MAX_FILES: usize = 4;
const MAX_META_ROWS: usize = 8;

/// What stays the same through all the scenes of a view.
#[derive(Default)]
pub struct Focus {
    /// Empty if there are no tables.
    pub table: String,
    /// A region's encoded name.
    pub selected: Option<String>,
    pub rows: KnownRows,
    pub system: bool,
    pub changed_servers: Vec<bool>,
    pub call: Option<Call>,
    /// ZooKeeper and the master.
    pub is_up: [bool; 2],
}

impl Focus {
    pub fn selects(&self, region: &Region) -> bool {
        self.selected.as_ref() == Some(&region.info.encoded)
    }
}

pub fn draw(model: &Model, focus: &Focus) -> Scene {
    Scene {
        keys: keys::key_space(model, focus),
        servers: (0..model.servers.len()).map(|index| server(model, index, focus)).collect(),
        roles: roles::roles(model, focus),
        master: focus.system.then(|| master(model, focus)),
    }
}

fn server(model: &Model, index: usize, focus: &Focus) -> view::Server {
    let mut regions: Vec<&Region> =
        model.regions.iter().map(AsRef::as_ref).filter(|region| region.holder == Some(index)).collect();
    // The table in focus comes first, where the lines from its key space can reach it.
    base::sort_by(&mut regions, |a, b| (a.table() != focus.table).cmp(&(b.table() != focus.table)));
    let mut open: Vec<&[&Region]> = regions.chunk_by(|a, b| parent(a).is_some() && parent(a) == parent(b)).collect();
    let mut tiles = Vec::new();
    if regions.len() > MAX_OPEN {
        let interest = |region: &&Region| (focus.selects(region), region.changed_row.is_some(), region.changed);
        let best = open.iter().rev().max_by_key(|siblings| siblings.iter().map(interest).max()).copied();
        open = best.into_iter().collect();
        let spans = keys::group(&regions, MAX_TILES, focus);
        tiles = spans.into_iter().map(|group| keys::span(model, group, focus)).collect();
    }
    view::Server {
        name: model.servers[index].name.clone(),
        down: (model.servers[index].life != Life::Serving).then(|| "dead".into()),
        regions: regions
            .iter()
            .filter(|region| !matches!(region.offline, Some(Region::DISABLED | Region::UNASSIGNED)))
            .count() as u64,
        open: open.into_iter().map(siblings).collect(),
        tiles,
        wal: wal(&model.servers[index]),
        changed: focus.changed_servers[index],
    }
}

/// The region whose files this one still refers to.
fn parent(region: &Region) -> Option<&str> {
    region.files().find_map(|file| Some(file.reference.as_ref()?.region.as_str()))
}

fn siblings(regions: &[&Region]) -> Siblings {
    let mut shared: Vec<(&Reference, ParentFile)> = Vec::new();
    for store in regions.iter().flat_map(|region| &region.stores) {
        for (file, to) in store.files.iter().rev().filter_map(|file| Some((file, file.reference.as_ref()?))) {
            let part = (part(to), file.cells);
            match shared.iter_mut().find(|(other, _)| (&other.region, &other.file) == (&to.region, &to.file)) {
                Some((_, parent)) => parent.parts.push(part),
                None => {
                    shared.push((to, ParentFile { family: store.family.clone(), bytes: to.bytes, parts: vec![part] }))
                }
            }
        }
    }
    Siblings {
        regions: regions.iter().copied().map(region).collect(),
        parent_files: shared.into_iter().take(MAX_STORES * MAX_FILES).map(|(_, file)| file).collect(),
    }
}

fn part(reference: &Reference) -> Part {
    match reference.half {
        Half::Bottom => Part::Bottom,
        Half::Top => Part::Top,
        Half::Whole => Part::Whole,
    }
}

fn region(region: &Region) -> view::Region {
    view::Region {
        id: region.info.encoded.clone(),
        table: region.table().into(),
        range: show::range(&region.info, &region.info),
        offline: region.offline.map(String::from),
        stores: region.stores.iter().take(MAX_STORES).map(store).collect(),
        more_stores: region.stores.len().saturating_sub(MAX_STORES) as u64,
        changed: region.changed,
    }
}

fn store(store: &Store) -> view::Store {
    view::Store {
        family: store.family.clone(),
        memstore: Memstore { cells: store.memstore, changed: store.memstore_changed },
        files: store.files.iter().rev().take(MAX_FILES).map(file).collect(),
        more_files: store.files.len().saturating_sub(MAX_FILES) as u64,
    }
}

fn file(file: &File) -> view::File {
    let (name, reference) = (file.name.clone(), file.reference.as_ref().map(part));
    view::File { name, cells: file.cells, bytes: file.bytes, reference, changed: file.changed }
}

fn wal(server: &Server) -> Wal {
    let all_known = server.edits <= MAX_MARKS && server.latest.len() as u64 == server.edits;
    let ticks = server.latest.iter().filter(|_| all_known).map(|edit| !edit.is_flushed).collect();
    Wal { edits: server.edits, unflushed: server.unflushed, ticks, changed: server.wal_changed }
}

fn master(model: &Model, focus: &Focus) -> Master {
    let listed = model.regions.iter().filter(|region| region.listed.is_some() && region.table() != store::META);
    let mut tables: Vec<&str> = listed.map(|region| region.table()).collect();
    let regions = tables.len() as u64;
    tables.dedup();
    let row = |region: &Region| {
        let server = model.servers[region.listed.filter(|_| region.table() != store::META)?].name.clone();
        Some(MetaRow { table: region.table().into(), range: show::range(&region.info, &region.info), server })
    };
    let meta = model.table(&focus.table).filter_map(row).take(MAX_META_ROWS).collect();
    Master { tables: tables.len() as u64, regions, meta, changed: model.meta_changed }
}
