//! All that the master and the region servers hold in memory, and how they get it back from the files.
//!
//! Starting up follows HBase: open `hbase:meta`, whose place is fixed; replay its log; read from it which regions exist
//! and where; open those; replay the servers' logs. Nothing is written, so a restart changes nothing.

use crate::{
    Cells, Error, Event, META, NAMESPACES, RegionInfo, Result, SERVERS, Schema, ServerName,
    census::Census,
    disk::{self, Disk},
    event::Events,
    meta, names,
    recovery::{Life, Roster},
    region::Region,
    traffic::Traffic,
    wal::Wal,
};
use alloc::{collections::BTreeMap, rc::Rc, string::String, vec, vec::Vec};
use base::{Clock, Config};
use core::{cell::RefCell, ops::Range};

/// The place in [`Cluster::logs`] of the system tables' log.
pub const SYSTEM_LOG: usize = SERVERS;

/// What outlives a restart.
#[derive(Clone)]
pub struct Context {
    pub disk: Disk,
    pub clock: Clock,
    pub config: Config,
    pub events: Rc<RefCell<Events>>,
    pub traffic: Rc<RefCell<Traffic>>,
}

pub struct Cluster {
    pub context: Context,
    /// When `/hbase` was formatted.
    start_code: u64,
    pub roster: Roster,
    pub tables: BTreeMap<String, Table>,
    pub census: Census,
    pub logs: Vec<Wal>,
    /// The buffer in which each edit is put together.
    pub edit: Cells,
}

pub struct Table {
    pub schema: Rc<Schema>,
    pub is_enabled: bool,
    /// In key order, each ending where the next starts. A scanner may share one, which a write then copies.
    pub regions: Vec<Rc<Region>>,
    /// Regions that were split or merged, to whose files references still point, by their encoded names.
    pub parents: base::Table<RegionInfo>,
}

pub fn is_system(table: &str) -> bool {
    table == META || table == NAMESPACES
}

impl Region {
    /// Its log's place in [`Cluster::logs`].
    pub fn log(&self) -> usize {
        if is_system(&self.info.table) { SYSTEM_LOG } else { self.server }
    }
}

impl Table {
    pub fn is_system(&self) -> bool {
        is_system(&self.schema.name)
    }

    /// The place of the region that holds the row.
    pub fn locate(&self, row: &[u8]) -> usize {
        self.regions.partition_point(|region| base::bytes::order(&region.info.start, row).is_le()) - 1
    }

    pub fn splits(&self) -> Vec<Vec<u8>> {
        self.regions[1..].iter().map(|region| region.info.start.clone()).collect()
    }

    pub fn check_family(&self, region: &Region, family: &[u8]) -> Result<()> {
        region.store(family).map(drop).ok_or_else(|| Error::NoSuchFamily {
            family: String::from_utf8_lossy(family).into(),
            region: region.info.name(),
            schema: self.schema.clone(),
        })
    }
}

impl Cluster {
    pub fn format(context: Context) -> Result<Self> {
        let (disk, start_code) = (context.disk.clone(), context.clock.now());
        disk.write(disk::VERSION_FILE, vec![disk::FORMAT].into())?;
        disk.write_record(disk::ID_FILE, &start_code)?;
        let mut cluster = Self::empty(context, start_code, Roster::new(start_code));
        cluster.save_roster()?;
        cluster.logs.iter_mut().try_for_each(Wal::start)?;
        for (schema, info) in meta::system_tables(start_code) {
            let region = Region::new(info, &schema, 0, 0);
            disk.write_record(&disk::schema_file(&schema.name), &schema)?;
            region.save(&disk)?;
            cluster.insert_table(schema.into(), vec![region.into()]);
        }
        cluster.record_table(NAMESPACES)?;
        ["default", "hbase"].iter().try_for_each(|name| cluster.record_namespace(name, &BTreeMap::new()))?;
        Ok(cluster)
    }

    pub fn open(context: Context) -> Result<Self> {
        let disk = context.disk.clone();
        if disk.read(disk::VERSION_FILE)?.to_vec() != [disk::FORMAT] {
            return Err(Error::Damaged { path: disk::VERSION_FILE.into(), problem: "names an unknown format" });
        }
        let (start_code, roster): (u64, Roster) =
            (disk.read_record(disk::ID_FILE)?, disk.read_record(disk::ROSTER_FILE)?);
        if roster.system_server >= SERVERS {
            return Err(Error::corrupt(disk::ROSTER_FILE));
        }
        let mut cluster = Self::empty(context, start_code, roster);
        for (schema, info) in meta::system_tables(cluster.start_code) {
            let region = Region::load(&disk, info, &schema, cluster.roster.system_server)?;
            cluster.insert_table(schema.into(), vec![region.into()]);
        }
        cluster.replay(SYSTEM_LOG..SYSTEM_LOG + 1)?;
        cluster.load_user_tables()?;
        cluster.replay(0..SERVERS)?;
        Ok(cluster)
    }

    fn empty(context: Context, start_code: u64, roster: Roster) -> Self {
        let mut cluster = Self {
            context,
            start_code,
            roster,
            tables: BTreeMap::new(),
            census: Census::default(),
            logs: Vec::new(),
            edit: Cells::default(),
        };
        cluster.logs = (0..=SYSTEM_LOG).map(|log| cluster.new_log(log)).collect();
        cluster
    }

    pub fn new_log(&self, log: usize) -> Wal {
        let server = if log == SYSTEM_LOG { self.roster.system_server } else { log };
        Wal::new(self.context.disk.clone(), self.server_name(server), log == SYSTEM_LOG)
    }

    /// Edits that are flushed already, or whose region is gone, are passed over.
    fn replay(&mut self, logs: Range<usize>) -> Result<()> {
        let regions = self.tables.values_mut().flat_map(|table| &mut table.regions);
        let mut regions: BTreeMap<_, _> = regions.map(|region| (region.info.key, Rc::make_mut(region))).collect();
        logs.filter(|&log| self.roster.lives.get(log) != Some(&Life::Dead)).try_for_each(|log| {
            self.logs[log].replay(&mut |edit, file| {
                regions
                    .get_mut(&edit.region)
                    .is_none_or(|region| edit.sequence <= region.flushed || region.apply(edit, file))
            })
        })
    }

    pub fn insert_table(&mut self, schema: Rc<Schema>, regions: Vec<Rc<Region>>) {
        let table = Table { schema, is_enabled: true, regions, parents: Default::default() };
        self.census.count(&table, 0..table.regions.len(), 1);
        self.tables.insert(table.schema.name.clone(), table);
    }

    pub fn now(&self) -> i64 {
        self.context.clock.now() as i64
    }

    pub fn tell(&self, event: Event) {
        self.context.events.borrow_mut().push(event);
    }

    pub fn server_name(&self, index: usize) -> ServerName {
        ServerName { index, start_code: self.roster.start_codes[index] }
    }

    pub fn table(&self, name: &str) -> Result<&Table> {
        if let Some(table) = self.tables.get(name) {
            return Ok(table);
        }
        let name = names::table_name(name)?;
        self.tables.get(name).ok_or_else(|| Error::TableNotFound(name.into()))
    }

    pub fn table_mut(&mut self, name: &str) -> Result<&mut Table> {
        self.tables.get_mut(name).ok_or_else(|| Error::TableNotFound(name.into()))
    }

    pub fn enabled_table(&self, name: &str) -> Result<&Table> {
        let table = self.table(name)?;
        if table.is_enabled { Ok(table) } else { Err(Error::TableNotEnabled(table.schema.name.clone())) }
    }

    pub fn user_tables(&self) -> impl Iterator<Item = &Table> {
        self.tables.values().filter(|table| !table.is_system())
    }

    pub fn regions(&self) -> impl Iterator<Item = &Region> {
        self.tables.values().flat_map(|table| &table.regions).map(|region| &**region)
    }

    pub fn regions_in_log(&self, log: usize) -> impl Iterator<Item = &Region> {
        self.regions().filter(move |region| region.log() == log)
    }

    pub fn region(&self, info: &RegionInfo) -> Result<&Region> {
        let table = self.table(&info.table)?;
        let region = &table.regions[table.locate(&info.start)];
        if region.info.key == info.key { Ok(region) } else { Err(Error::RegionNotFound(info.name())) }
    }

    pub fn region_mut(&mut self, info: &RegionInfo) -> Result<&mut Region> {
        self.region(info)?;
        let table = self.table_mut(&info.table)?;
        let at = table.locate(&info.start);
        Ok(Rc::make_mut(&mut table.regions[at]))
    }

    /// By its full or its encoded name.
    pub fn region_named(&self, name: &str) -> Result<Rc<RegionInfo>> {
        let mut infos = self.regions().map(|region| &region.info);
        let is_full = name.contains(',');
        let info = infos.find(|info| if is_full { info.name() == name } else { info.encoded == name });
        info.cloned().ok_or_else(|| Error::RegionNotFound(name.into()))
    }

    /// The region of this name, or else all the regions of the table of this name.
    pub fn target(&self, name: &str) -> Result<Vec<Rc<RegionInfo>>> {
        // A table's name spares the search through every region.
        let region = if self.tables.contains_key(name) { None } else { Some(self.region_named(name)) };
        match region {
            Some(Ok(region)) => Ok(vec![region]),
            Some(Err(error)) if name.contains(',') => Err(error),
            _ => Ok(self.table(name)?.regions.iter().map(|region| region.info.clone()).collect()),
        }
    }
}
