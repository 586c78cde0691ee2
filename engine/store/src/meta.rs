//! The system's own tables. `hbase:meta` has a row for each region and one for each table; `hbase:namespace` has one
//! for each namespace. They are ordinary tables, with a log, memstores and files, and the master knows nothing else.

use crate::{
    Bloom, Cells, Error, Family, Mutation, RegionInfo, Result, SERVERS, Scan, Schema, ServerName,
    cluster::{Cluster, is_system},
    disk, names,
    region::{Fate, Region},
    scanner::read_all,
    split_table_name,
};
use alloc::{collections::BTreeMap, format, rc::Rc, string::String, vec, vec::Vec};

pub const META: &str = "hbase:meta";
pub const NAMESPACES: &str = "hbase:namespace";

pub type Properties = BTreeMap<String, String>;

const INFO: &[u8] = b"info";
/// The values of `table:state`.
const ENABLED: &[u8] = b"\x08\x00";
const DISABLED: &[u8] = b"\x08\x01";

/// Each has one region, which never splits.
pub fn system_tables(start_code: u64) -> [(Schema, RegionInfo); 2] {
    let family = |name, versions, block_size, bloom| Family {
        versions,
        block_size,
        bloom,
        in_memory: true,
        ..Family::new(name)
    };
    let meta = Schema {
        name: META.into(),
        families: vec![
            family("info", 3, 8192, Bloom::None),
            family("rep_barrier", i32::MAX, 65536, Bloom::None),
            family("table", 3, 8192, Bloom::None),
        ],
        attributes: [("IS_META".into(), "true".into())].into(),
    };
    let namespaces = Schema { families: vec![family("info", 10, 8192, Bloom::Row)], ..Schema::new(NAMESPACES, &[]) };
    [(meta, RegionInfo::new(META, &[], &[], 1)), (namespaces, RegionInfo::new(NAMESPACES, &[], &[], start_code))]
}

/// HBase compares these rows as `table,start key,id`. In a scan's bound with only one comma it takes the whole bound
/// for the id, so a scan from `t,` starts after the first region of `t`, whose id is a number.
pub fn complete_bound(bound: &mut Vec<u8>) {
    if bound.iter().filter(|&&byte| byte == b',').count() == 1 {
        *bound = [bound, &b","[..], bound].concat();
    }
}

fn address(server: ServerName) -> String {
    format!("{}:{}", server.host(), ServerName::PORT)
}

/// Marks a region as offline, and names the daughters that it split into, if any.
pub fn parent_row(parent: &RegionInfo, daughters: &[Rc<RegionInfo>]) -> Mutation {
    let mut put = Mutation::new(&parent.name_bytes());
    put.put(INFO, b"regioninfo", None, &parent.encode());
    put.put(INFO, b"state", None, if parent.fate == Fate::Split { b"SPLIT" } else { b"MERGED" });
    for (column, daughter) in [b"splitA", b"splitB"].into_iter().zip(daughters) {
        put.put(INFO, column, None, &daughter.encode());
    }
    put
}

pub fn delete_row(row: &[u8]) -> Mutation {
    let mut delete = Mutation::new(row);
    delete.delete_row(None);
    delete
}

impl Cluster {
    /// The present time, or just after the master's last change if that is later, so that no change hides the next.
    pub fn master_time(&self) -> i64 {
        let system = [META, NAMESPACES].into_iter().filter_map(|name| self.tables.get(name));
        let times = system.flat_map(|table| &table.regions[0].stores).flat_map(|store| {
            store.files.iter().map(|file| file.data.times.latest).chain([store.memstore.newest_timestamp])
        });
        times.map(|time| time.saturating_add(1)).fold(self.now(), i64::max)
    }

    /// Writes to one of the system's tables.
    pub fn record(&mut self, table: &str, rows: &[Mutation]) -> Result<()> {
        self.write(table, rows, self.master_time(), u64::MAX)
    }

    /// Writes the rows of a table and of its regions.
    pub fn record_table(&mut self, name: &str) -> Result<()> {
        let table = self.table(name)?;
        let mut rows: Vec<_> = table.regions.iter().map(|region| self.region_row(region, table.is_enabled)).collect();
        let mut state = Mutation::new(name.as_bytes());
        state.put(b"table", b"state", None, if table.is_enabled { ENABLED } else { DISABLED });
        rows.push(state);
        self.record(META, &rows)
    }

    /// Writes a region's row, and tells whether the region is open.
    pub fn record_region(&mut self, info: &RegionInfo) -> Result<bool> {
        let (region, is_enabled) = (self.region(info)?, self.table(&info.table)?.is_enabled);
        let is_open = is_enabled && region.is_assigned;
        self.record(META, &[self.region_row(region, is_open)]).map(|()| is_open)
    }

    pub fn region_row(&self, region: &Region, is_open: bool) -> Mutation {
        let server = self.server_name(region.server);
        let mut put = Mutation::new(&region.info.name_bytes());
        put.put(INFO, b"regioninfo", None, &region.info.encode())
            .put(INFO, b"seqnumDuringOpen", None, &(region.sequence + 1).to_be_bytes())
            .put(INFO, b"server", None, address(server).as_bytes())
            .put(INFO, b"serverstartcode", None, &server.start_code.to_be_bytes())
            .put(INFO, b"sn", None, format!("{server}").as_bytes())
            .put(INFO, b"state", None, if is_open { b"OPEN" } else { b"CLOSED" });
        put
    }

    fn read_system_table(&self, name: &str) -> Result<Cells> {
        read_all(&self.table(name)?.regions[0], &Scan::default(), self.now())
    }

    /// Opens every region that `hbase:meta` lists. A table's row comes before those of its regions.
    pub fn load_user_tables(&mut self) -> Result<()> {
        let disk = self.context.disk.clone();
        let corrupt = || Error::corrupt(&disk::table_folder(META));
        let meta = self.read_system_table(META)?;
        let mut regions = BTreeMap::new();
        let (mut info, mut address_cell) = (None, &[][..]);
        for cell in meta.iter() {
            match (cell.family, cell.qualifier) {
                (b"table", b"state") if cell.row != NAMESPACES.as_bytes() => {
                    let name = String::from_utf8_lossy(cell.row);
                    let schema: Schema = disk.read_record(&disk::schema_file(&name))?;
                    if schema.name != name || is_system(&name) {
                        return Err(Error::corrupt(&disk::schema_file(&name)));
                    }
                    self.insert_table(schema.into(), Vec::new());
                    self.table_mut(&name)?.is_enabled = cell.value == ENABLED;
                }
                (INFO, b"regioninfo") => info = Some(RegionInfo::decode(cell.value).ok_or_else(corrupt)?),
                (INFO, b"server") => address_cell = cell.value,
                (INFO, b"state") => {
                    let info = info.take().ok_or_else(corrupt)?;
                    let server =
                        (0..SERVERS).find(|&index| address(self.server_name(index)).as_bytes() == address_cell);
                    let table = self.tables.get_mut(&info.table).ok_or_else(corrupt)?;
                    if info.fate != Fate::Online {
                        table.parents.insert(&info.encoded, &info);
                    } else if !table.is_system() {
                        let key = (info.table.clone(), info.start.clone());
                        let region = Region::load(&disk, info, &table.schema, server.ok_or_else(corrupt)?)?;
                        regions
                            .insert(key, Region { is_assigned: cell.value == b"OPEN" || !table.is_enabled, ..region });
                    }
                }
                _ => {}
            }
        }
        for ((table, _), region) in regions {
            let end = self.table(&table)?.regions.len();
            self.change_regions(&table, end..end, |table| table.regions.push(region.into()))?;
        }
        // Every row key must have exactly one region.
        let is_whole = self.tables.values().all(|table| {
            let starts = table.regions.iter().map(|region| &region.info.start[..]).chain([&[][..]]);
            let ends = [&[][..]].into_iter().chain(table.regions.iter().map(|region| &region.info.end[..]));
            !table.regions.is_empty() && starts.eq(ends)
        });
        if is_whole { Ok(()) } else { Err(corrupt()) }
    }

    pub fn namespaces(&self) -> Result<BTreeMap<String, Properties>> {
        let cells = self.read_system_table(NAMESPACES)?;
        let namespaces =
            cells.iter().map(|cell| Some((String::from_utf8_lossy(cell.row).into(), disk::unseal(cell.value)?)));
        namespaces.collect::<Option<_>>().ok_or_else(|| Error::corrupt(&disk::table_folder(NAMESPACES)))
    }

    fn has_namespace(&self, name: &str) -> Result<bool> {
        let cells = read_all(&self.table(NAMESPACES)?.regions[0], &Scan::row(name.as_bytes()), self.now())?;
        Ok(cells.iter().any(|cell| cell.row == name.as_bytes()))
    }

    pub fn check_namespace_exists(&self, name: &str) -> Result<()> {
        if self.has_namespace(name)? { Ok(()) } else { Err(Error::NamespaceNotFound(name.into())) }
    }

    pub fn namespace_tables(&self, name: &str) -> Result<Vec<String>> {
        self.check_namespace_exists(name)?;
        let tables = self.tables.keys().map(|table| split_table_name(table));
        Ok(tables.filter(|&(namespace, _)| namespace == name).map(|(_, table)| table.into()).collect())
    }

    pub fn create_namespace(&mut self, name: &str, properties: &Properties) -> Result<()> {
        names::check_namespace(name)?;
        if self.has_namespace(name)? {
            return Err(Error::NamespaceExists(name.into()));
        }
        self.record_namespace(name, properties)
    }

    pub fn record_namespace(&mut self, name: &str, properties: &Properties) -> Result<()> {
        let mut put = Mutation::new(name.as_bytes());
        put.put(INFO, b"d", None, &disk::seal(properties)).check()?;
        self.context.disk.create_folders(&disk::namespace_folder(name))?;
        self.record(NAMESPACES, &[put])
    }

    pub fn drop_namespace(&mut self, name: &str) -> Result<()> {
        if ["default", "hbase"].contains(&name) {
            return Err(Error::Constraint(format!("Reserved namespace {name} cannot be removed.")));
        } else if let tables @ 1.. = self.namespace_tables(name)?.len() {
            let message = format!("Only empty namespaces can be removed. Namespace {name} has {tables} tables");
            return Err(Error::Constraint(message));
        }
        self.context.disk.remove(&disk::namespace_folder(name));
        self.record(NAMESPACES, &[delete_row(name.as_bytes())])
    }
}
