//! The master's work: making and changing tables, and deciding which server holds which region.
//!
//! The master is never asked for data. A client finds a row's region in `hbase:meta` and goes to that region's server.

use crate::{
    Cause, Error, Event, META, RegionInfo, Result, SERVERS, Schema,
    cluster::{Cluster, Table},
    disk, meta,
    region::Region,
    sizes, split_table_name,
    store::Store,
};
use alloc::{collections::BTreeSet, format, rc::Rc, string::String, vec::Vec};
use base::bytes::to_string_binary;

/// About what a region's folder and its row in `hbase:meta` take.
const REGION_BYTES: u64 = 1024;

impl Cluster {
    /// Returns the table's name as HBase prints it.
    pub fn create_table(&mut self, schema: Schema, splits: &[Vec<u8>]) -> Result<String> {
        let schema = Rc::new(schema.checked(&self.context.config)?);
        let name = schema.name.clone();
        let mut sorted = BTreeSet::new();
        for key in splits {
            if key.is_empty() {
                return Err(Error::illegal("Empty split key must not be passed in the split keys."));
            } else if !sorted.insert(key.clone()) {
                let key = to_string_binary(key);
                return Err(Error::illegal(format!("All split keys must be unique, found duplicate: {key}, {key}")));
            }
            check_boundary(key)?;
        }
        self.check_namespace_exists(split_table_name(&name).0)?;
        if self.tables.contains_key(&name) {
            return Err(Error::TableExists(name));
        }
        self.check_more_regions(splits.len() + 1)?;
        check_stores(splits.len() + 1, &schema)?;
        self.add_table(schema, &Vec::from_iter(sorted))?;
        Ok(name)
    }

    pub fn check_more_regions(&self, count: usize) -> Result<()> {
        if self.census.regions + count > sizes::REGIONS {
            return Err(Error::Unsupported(format!("Having more than {} regions", sizes::REGIONS)));
        }
        self.context.disk.ensure_room(count as u64 * REGION_BYTES)
    }

    /// Makes empty regions between the sorted `splits`, and deals them out, starting at the least busy server.
    pub fn add_table(&mut self, schema: Rc<Schema>, splits: &[Vec<u8>]) -> Result<()> {
        let (disk, name) = (&self.context.disk, &schema.name);
        disk.write_record(&disk::schema_file(name), &*schema)?;
        let (id, first) = (self.master_time() as u64, self.least_busy(None).unwrap_or(0));
        let servers = (first..first + SERVERS).map(|server| server % SERVERS);
        let servers = servers.filter(|&server| server == first || self.roster.is_serving(server)).cycle();
        let edges: Vec<&[u8]> =
            [&[][..]].into_iter().chain(splits.iter().map(Vec::as_slice)).chain([&[][..]]).collect();
        let regions = edges.windows(2).zip(servers).map(|(edges, server)| {
            let region = Region::new(RegionInfo::new(name, edges[0], edges[1], id), &schema, server, 0);
            region.save(disk).map(|()| region.into())
        });
        self.insert_table(schema.clone(), regions.collect::<Result<_>>()?);
        self.record_table(name)
    }

    pub fn modify_table(&mut self, schema: Schema) -> Result<()> {
        let name = self.changeable_table(&schema.name, "modify")?.schema.name.clone();
        let schema = Rc::new(schema.checked(&self.context.config)?);
        if schema.families.len() > self.table(&name)?.schema.families.len() {
            check_stores(self.table(&name)?.regions.len(), &schema)?;
        }
        self.flush_to_close(&name)?;
        let disk = self.context.disk.clone();
        disk.write_record(&disk::schema_file(&name), &*schema)?;
        let table = self.table_mut(&name)?;
        table.schema = schema.clone();
        for region in table.regions.iter_mut().map(Rc::make_mut) {
            for gone in region.stores.iter().filter(|store| schema.family(&store.family.name).is_none()) {
                disk.remove(&format!("{}/{}", disk::region_folder(&region.info), gone.family.name));
            }
            let files = |name: &str| region.store(name.as_bytes()).map(|store| store.files.clone()).unwrap_or_default();
            let stores =
                schema.families.iter().map(|family| Store { files: files(&family.name), ..Store::new(family) });
            region.stores = stores.collect();
            region.save(&disk)?;
        }
        let parents = Vec::from_iter(self.table(&name)?.parents.entries().into_iter().map(|(parent, _)| parent.into()));
        self.forget_parents(&name, &parents)?;
        self.tell(Event::Altered { table: name });
        Ok(())
    }

    pub fn set_enabled(&mut self, name: &str, is_enabled: bool) -> Result<()> {
        let table = if is_enabled { self.table(name)? } else { self.changeable_table(name, "disable")? };
        let name = table.schema.name.clone();
        if table.is_enabled == is_enabled {
            return Err(if is_enabled { Error::TableNotDisabled(name) } else { Error::TableNotEnabled(name) });
        }
        self.flush_to_close(&name)?;
        self.change_regions(&name, 0..self.table(&name)?.regions.len(), |table| {
            table.is_enabled = is_enabled;
            table.regions.iter_mut().for_each(|region| Rc::make_mut(region).is_assigned = true);
        })?;
        self.record_table(&name)?;
        self.tell(if is_enabled { Event::Enabled { table: name } } else { Event::Disabled { table: name } });
        Ok(())
    }

    /// Returns what the table was.
    pub fn drop_table(&mut self, name: &str) -> Result<Table> {
        let table = self.table(name)?;
        let name = table.schema.name.clone();
        if table.is_enabled {
            return Err(Error::TableNotDisabled(name));
        }
        let infos = table
            .regions
            .iter()
            .map(|region| &*region.info)
            .chain(table.parents.entries().into_iter().map(|(_, parent)| parent));
        let rows = infos.map(RegionInfo::name_bytes).chain([name.clone().into_bytes()]);
        self.record(META, &rows.map(|row| meta::delete_row(&row)).collect::<Vec<_>>())?;
        self.context.disk.remove(&disk::table_folder(&name));
        self.context.traffic.borrow_mut().forget(&name);
        let table = self.tables.remove(&name).ok_or(Error::TableNotFound(name))?;
        self.census.count(&table, 0..table.regions.len(), -1);
        Ok(table)
    }

    fn flush_to_close(&mut self, name: &str) -> Result<()> {
        let regions: Vec<_> = self.table(name)?.regions.iter().map(|region| region.info.clone()).collect();
        regions.iter().try_for_each(|region| self.flush(region, Cause::Close).map(drop))
    }

    pub fn changeable_table(&self, name: &str, verb: &str) -> Result<&Table> {
        let table = self.table(name)?;
        if table.is_system() { Err(Error::Constraint(format!("Cannot {verb} {name}"))) } else { Ok(table) }
    }

    fn open_regions(&self) -> impl Iterator<Item = &Rc<Region>> {
        self.user_tables()
            .filter(|table| table.is_enabled)
            .flat_map(|table| &table.regions)
            .filter(|region| region.is_assigned)
    }

    /// Of the live servers.
    pub fn least_busy(&self, except: Option<usize>) -> Option<usize> {
        let loads = self.census.loads;
        (0..SERVERS)
            .filter(|&server| Some(server) != except && self.roster.is_serving(server))
            .min_by_key(|&server| loads[server])
    }

    /// No data is copied, since the files are in HDFS. The flush spares the new server from reading the old one's log.
    pub fn move_region(&mut self, info: &Rc<RegionInfo>, to: Option<usize>) -> Result<()> {
        self.changeable_table(&info.table, "move")?;
        self.enabled_table(&info.table)?;
        let from = self.region(info)?.server;
        let to = to.or_else(|| self.least_busy(Some(from))).unwrap_or(from);
        self.check_state(info, true)?;
        self.check_serving(self.region(info)?)?;
        self.check_alive(to)?;
        if to != from {
            self.flush(info, Cause::Close)?;
            self.change_region(info, &|region| region.server = to)?;
            self.record_region(info)?;
            self.tell(Event::Moved { region: info.clone(), from, to });
        }
        Ok(())
    }

    /// False if the balancer is switched off.
    pub fn balance(&mut self) -> Result<bool> {
        while self.roster.may_balance
            && let Some(to) = self.least_busy(None)
        {
            let loads = self.census.loads;
            let crowded = self.open_regions().filter(|region| loads[region.server] > loads[to] + 1);
            let Some(region) = crowded.max_by_key(|region| loads[region.server]) else { break };
            self.move_region(&region.info.clone(), Some(to))?;
        }
        Ok(self.roster.may_balance)
    }
}

/// A region's name holds its start key, and must itself fit in a row key.
pub fn check_boundary(key: &[u8]) -> Result<()> {
    if key.len() + 4 * sizes::NAME_BYTES > sizes::ROW_BYTES {
        return Err(Error::Unsupported(format!("A region boundary of {} bytes", key.len())));
    }
    Ok(())
}

/// Every region has a store for every family.
fn check_stores(regions: usize, schema: &Schema) -> Result<()> {
    if regions.saturating_mul(schema.families.len()) > sizes::STORES {
        return Err(Error::Unsupported(format!("A table of more than {} regions times families", sizes::STORES)));
    }
    Ok(())
}
