//! The handle, and the calls that read and write rows.

use crate::{
    Cells, Error, Event, Mutation, Result, Scan, Scanner,
    cluster::{Cluster, Context},
    disk::Disk,
    mutation::check_row,
    traffic::Access,
};
use alloc::{rc::Rc, vec::Vec};
use base::{Clock, Config};
use core::cell::RefCell;

/// A whole HBase cluster. Clones are the same cluster.
///
/// Each call moves the clock on by a millisecond, so that no two calls share a timestamp. A table is named as the user
/// typed it, with or without `default:`. A call that is refused changes nothing.
#[derive(Clone)]
pub struct HBase {
    pub(crate) context: Context,
    loaded: Rc<RefCell<Option<Loaded>>>,
    is_quiet: bool,
}

/// The cell that an increment or an append changes.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub row: &'a [u8],
    pub family: &'a [u8],
    pub qualifier: &'a [u8],
    /// The new version's time to live, in milliseconds. Without one it takes over the old version's.
    pub ttl: Option<i64>,
}

/// What the files said when `/hbase` had this version.
struct Loaded {
    version: Option<u64>,
    cluster: Result<Cluster>,
}

impl HBase {
    /// Formats `/hbase` if it is missing, and writes nothing otherwise. Damage shows as an error from every call.
    pub fn open(hdfs: fs::Volume, clock: Clock, config: Config) -> HBase {
        let context = Context { disk: Disk::new(hdfs), clock, config, events: Rc::default(), traffic: Rc::default() };
        let hbase = HBase { context, loaded: Rc::default(), is_quiet: false };
        hbase.format_if_missing();
        hbase
    }

    /// Forgets all that is in memory, so that the next call starts from the files. It changes no answer.
    ///
    /// Others' writes under `/hbase` are noticed without this, but [`fs::Volume::restore`] is not.
    pub fn reopen(&self) {
        self.loaded.take();
    }

    /// The properties that the servers run with.
    pub fn config(&self) -> &Config {
        &self.context.config
    }

    /// A handle for looking on: its calls leave the clock alone, and its reads never write.
    pub fn quiet(&self) -> HBase {
        HBase { is_quiet: true, ..self.clone() }
    }

    /// What has happened since the last time, oldest first. Of a long story only the end is kept.
    pub fn take_events(&self) -> Vec<Event> {
        self.context.events.borrow_mut().take()
    }

    /// Writes all of the mutation or none of it.
    pub fn mutate(&self, table: &str, mutation: &Mutation) -> Result<()> {
        self.mutate_all(table, core::slice::from_ref(mutation))
    }

    /// Writes many rows in one call, at one time. As in HBase, a bad one does not stop the rest. Gives the first error.
    pub fn mutate_all(&self, table: &str, mutations: &[Mutation]) -> Result<()> {
        self.call(|cluster| cluster.mutate(table, mutations))
    }

    /// Reads the row at `get.start`; see [`Scan::row`]. A row that does not exist has no cells.
    pub fn get(&self, table: &str, get: &Scan) -> Result<Cells> {
        self.call(|cluster| {
            let (cells, counts) = cluster.counted_get(table, get)?;
            if !self.is_quiet {
                let (mut traffic, name) = (self.context.traffic.borrow_mut(), crate::table_name(table)?);
                traffic.sample(name, Access::Read).note(&get.start);
                traffic.note_read(name, get, counts);
                traffic.cells_examined += counts.cells_examined;
            }
            Ok(cells)
        })
    }

    /// Checks the table and the families, and returns a scanner that has read nothing yet.
    pub fn scan(&self, table: &str, scan: Scan) -> Result<Scanner> {
        self.call(|cluster| Scanner::open(self.quiet(), cluster, table, scan, !self.is_quiet))
    }

    /// Adds to a counter, which is a long of eight bytes, and returns the sum.
    pub fn increment(&self, table: &str, column: Target, amount: i64) -> Result<i64> {
        let mut sum = amount;
        self.update(table, column, &mut |old| {
            if let Some(old) = old {
                sum = sum.wrapping_add(i64::from_be_bytes(old.try_into().map_err(|_| Error::NotALong(old.len()))?));
            }
            Ok(sum.to_be_bytes().into())
        })?;
        Ok(sum)
    }

    /// Adds bytes to the end of a value, and returns the whole.
    pub fn append(&self, table: &str, column: Target, bytes: &[u8]) -> Result<Vec<u8>> {
        self.update(table, column, &mut |old| Ok([old.unwrap_or_default(), bytes].concat()))
    }

    /// Writes a new version that is made from the newest, and is newer even if that one lies in the future.
    fn update(&self, table: &str, Target { row, family, qualifier, ttl }: Target, change: Change) -> Result<Vec<u8>> {
        self.call(|cluster| {
            check_row(row)?;
            let found = cluster.get(table, Scan::row(row).add_column(family, qualifier))?;
            let old = found.iter().next();
            let value = change(old.map(|cell| cell.value))?;
            let timestamp = cluster.now().max(old.map_or(0, |cell| cell.timestamp.saturating_add(1)));
            let mut put = Mutation::new(row);
            put.put(family, qualifier, Some(timestamp), &value).ttl = ttl.or(old.and_then(|cell| cell.ttl()));
            cluster.mutate(table, &[put])?;
            Ok(value)
        })
    }

    /// One client call.
    pub(crate) fn call<T>(&self, work: impl FnOnce(&mut Cluster) -> Result<T>) -> Result<T> {
        let mut version = self.context.disk.version();
        if !self.is_quiet {
            self.context.clock.advance(1);
            if version.is_none() {
                self.format_if_missing();
                version = self.context.disk.version();
            }
        }
        let mut slot = self.loaded.borrow_mut();
        let loaded = self.load(&mut slot, version);
        let result = work(loaded.cluster.as_mut().map_err(|error| error.clone())?);
        loaded.version = self.context.disk.version();
        if let Err(Error::Damaged { .. }) = result {
            // The work stopped half way, and only the files know how far it got.
            *slot = None;
        }
        result
    }

    fn load<'a>(&self, slot: &'a mut Option<Loaded>, version: Option<u64>) -> &'a mut Loaded {
        slot.take_if(|loaded| loaded.version != version);
        slot.get_or_insert_with(|| Loaded { version, cluster: Cluster::open(self.context.clone()) })
    }

    pub fn format_if_missing(&self) {
        if self.context.disk.version().is_none() {
            let cluster = Cluster::format(self.context.clone());
            self.loaded.replace(Some(Loaded { version: self.context.disk.version(), cluster }));
        }
    }
}

type Change<'a> = &'a mut dyn FnMut(Option<&[u8]>) -> Result<Vec<u8>>;
