//! The cluster's shape without its cells: small enough to copy and to change.

use alloc::{rc::Rc, string::String, vec::Vec};
use store::{EditSummary, FileSummary, HBase, Life, Reference, RegionInfo, ServerSummary, StoreSummary};

#[derive(Clone)]
pub struct Model {
    /// By table, then by start key. Copies of a model share the regions that they do not change.
    pub regions: Vec<Rc<Region>>,
    pub servers: Vec<Server>,
    /// The server of `hbase:meta`.
    pub meta_server: usize,
    pub meta_changed: bool,
    /// Who is being asked, while a client looks for a region.
    pub asked: Option<Asked>,
    /// Some writes have been undone, so the store's row counts do not apply.
    pub before_writes: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Asked {
    ZooKeeper,
    Meta,
}

#[derive(Clone)]
pub struct Region {
    pub info: Rc<RegionInfo>,
    /// The server that holds it. In the middle of a split, the parent is on none.
    pub holder: Option<usize>,
    /// The server that `hbase:meta` names. In the middle of a split, the daughters are not listed yet.
    pub listed: Option<usize>,
    pub offline: Option<&'static str>,
    pub is_system: bool,
    pub stores: Vec<Store>,
    pub changed: bool,
    /// The row that was written last.
    pub changed_row: Option<Vec<u8>>,
}

#[derive(Clone)]
pub struct Store {
    pub family: String,
    pub memstore: u64,
    pub memstore_changed: bool,
    /// Oldest first.
    pub files: Vec<File>,
}

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub cells: u64,
    pub bytes: u64,
    pub reference: Option<Reference>,
    pub changed: bool,
}

#[derive(Clone)]
pub struct Server {
    pub name: String,
    pub life: Life,
    pub edits: u64,
    pub unflushed: u64,
    pub latest: Vec<EditSummary>,
    pub wal_changed: bool,
    pub changed: bool,
}

impl Model {
    pub fn read(hbase: &HBase, with_system: bool) -> store::Result<Self> {
        let servers: Vec<_> = hbase.inspect_servers()?.into_iter().map(Server::from).collect();
        let (mut regions, tables) = (Vec::new(), hbase.inspect_tables()?);
        let meta = tables.iter().find(|table| table.schema.name == store::META).and_then(|meta| meta.regions.first());
        let meta_server = meta.map_or(0, |region| region.server);
        for table in tables.into_iter().filter(|table| with_system || !table.is_system) {
            for summary in table.regions {
                let stores = summary.stores.into_iter().map(Store::from).collect();
                let mut region =
                    Region { is_system: table.is_system, ..Region::new(summary.info, summary.server, stores) };
                if !table.is_enabled {
                    region.offline = Some(Region::DISABLED);
                } else if !summary.is_assigned {
                    region.offline = Some(Region::UNASSIGNED);
                } else if servers[summary.server].life != Life::Serving {
                    region.offline = Some(Region::LOST);
                    region.stores.iter_mut().for_each(|store| store.memstore = 0);
                }
                regions.push(Rc::new(region));
            }
        }
        Ok(Self { regions, servers, meta_server, meta_changed: false, asked: None, before_writes: false })
    }

    /// A table's regions according to `hbase:meta`, in key order.
    pub fn table<'a>(&'a self, table: &str) -> impl Iterator<Item = &'a Region> {
        self.regions.iter().map(Rc::as_ref).filter(move |region| region.listed.is_some() && region.table() == table)
    }

    pub fn region(&self, id: &str) -> Option<&Region> {
        self.regions.iter().map(Rc::as_ref).find(|region| region.info.encoded == id)
    }

    /// Changes a region, if it still exists.
    pub fn change(&mut self, info: &RegionInfo, change: impl FnOnce(&mut Region)) {
        if let Some(region) = self.regions.iter_mut().find(|region| region.info.key == info.key) {
            change(Rc::make_mut(region));
        }
    }

    /// Adds a region in its place in key order.
    pub fn insert(&mut self, new: Region) {
        let first = self.regions.iter().position(|region| region.table() == new.table()).unwrap_or(self.regions.len());
        let before = |region: &&Rc<Region>| region.table() == new.table() && region.info.start < new.info.start;
        let at = first + self.regions[first..].iter().take_while(before).count();
        self.regions.insert(at, Rc::new(new));
    }

    /// Takes a region off the servers and out of `hbase:meta`.
    pub fn remove(&mut self, info: &RegionInfo) {
        self.regions.retain(|region| region.info.key != info.key);
    }
}

impl Region {
    pub const DISABLED: &str = "disabled";
    pub const UNASSIGNED: &str = "unassigned";
    pub const LOST: &str = "offline";

    pub fn new(info: Rc<RegionInfo>, server: usize, stores: Vec<Store>) -> Self {
        let server = Some(server);
        Self {
            info,
            holder: server,
            listed: server,
            offline: None,
            is_system: false,
            stores,
            changed: false,
            changed_row: None,
        }
    }

    pub fn table(&self) -> &str {
        &self.info.table
    }

    pub fn holds(&self, row: &[u8]) -> bool {
        *self.info.start <= *row && (self.info.end.is_empty() || *row < *self.info.end)
    }

    pub fn store(&mut self, family: &str) -> Option<&mut Store> {
        self.stores.iter_mut().find(|store| store.family == family)
    }

    pub fn files(&self) -> impl Iterator<Item = &File> {
        self.stores.iter().flat_map(|store| &store.files)
    }

    pub fn memstore_cells(&self) -> u64 {
        self.stores.iter().map(|store| store.memstore).sum()
    }

    pub fn cells(&self) -> u64 {
        self.memstore_cells() + self.files().map(|file| file.cells).sum::<u64>()
    }
}

impl Store {
    pub fn new(family: String, memstore: u64, files: Vec<File>) -> Self {
        Self { family, memstore, memstore_changed: false, files }
    }
}

impl From<StoreSummary> for Store {
    fn from(store: StoreSummary) -> Self {
        Self::new(store.family, store.memstore_cells, store.files.iter().map(File::from).collect())
    }
}

impl From<&FileSummary> for File {
    fn from(file: &FileSummary) -> Self {
        let (name, reference) = (file.name.clone(), file.reference.clone());
        Self { name, cells: file.cells, bytes: file.bytes, reference, changed: false }
    }
}

impl From<ServerSummary> for Server {
    fn from(server: ServerSummary) -> Self {
        let (name, edits, unflushed) = (server.name.host(), server.edits, server.unflushed_edits);
        Self {
            name,
            life: server.life,
            edits,
            unflushed,
            latest: server.latest_edits,
            wal_changed: false,
            changed: false,
        }
    }
}
