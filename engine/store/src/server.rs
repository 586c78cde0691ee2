//! A region server's work: the write path, and the upkeep that follows from it.
//!
//! A write goes to the log and then to the memstores. A full memstore is flushed, which may leave a store with enough
//! files to compact, which may leave the region large enough to split. HBase does those in the background. Here the
//! write that tips the scale does them, so the same writes always give the same files.

use crate::{
    Cause, Cell, Cells, Error, Event, FlushedStore, Kind, Mutation, RegionInfo, Result, SERVERS, Scan,
    cluster::{Cluster, Table, is_system},
    memstore::MemStore,
    mutation::LATEST,
    region::Region,
    scanner::read_all,
    sizes,
    store::{StoreFile, file_path},
    wal::{self, Edit, Wal},
};
use alloc::{format, rc::Rc, vec::Vec};

impl Cluster {
    /// A client's write.
    pub fn mutate(&mut self, table: &str, mutations: &[Mutation]) -> Result<()> {
        let table = self.writable_table(table)?;
        mutations.iter().try_for_each(|mutation| self.check_serving(&table.regions[table.locate(mutation.row())]))?;
        self.write(&table.schema.clone().name, mutations, self.now(), self.context.disk.room())
    }

    pub fn writable_table(&self, name: &str) -> Result<&Table> {
        let table = self.enabled_table(name)?;
        if table.is_system() {
            Err(Error::Unsupported(format!("Writing to {}", table.schema.name)))
        } else if table.schema.attribute("READONLY") == Some(true) {
            Err(Error::refused("region is read only"))
        } else {
            Ok(table)
        }
    }

    /// Writes what fits in `room` bytes. Cells without a timestamp get `now`.
    pub fn write(&mut self, table: &str, mutations: &[Mutation], now: i64, mut room: u64) -> Result<()> {
        let mut outcome = Ok(());
        for mutation in mutations {
            match self.write_row(table, mutation, now, &mut room) {
                Err(damage @ Error::Damaged { .. }) => return Err(damage),
                result => outcome = outcome.and(result),
            }
        }
        self.logs.iter_mut().try_for_each(Wal::sync).and(outcome)
    }

    fn write_row(&mut self, name: &str, mutation: &Mutation, now: i64, room: &mut u64) -> Result<()> {
        let table = self.tables.get_mut(name).ok_or_else(|| Error::TableNotFound(name.into()))?;
        let at = table.locate(mutation.row());
        prepare(table, &table.regions[at], mutation, now, &mut self.edit)?;
        *room = room.checked_sub(wal::OVERHEAD + self.edit.bytes.len() as u64).ok_or(Error::Full)?;

        let region = Rc::make_mut(&mut table.regions[at]);
        let log = region.log();
        let edit = Edit { region: region.info.key, sequence: region.sequence + 1, cells: &self.edit.bytes };
        let file = self.logs[log].append(&edit);
        region.apply(&edit, file);
        if !is_system(name) {
            self.context.events.borrow_mut().wrote(&region.info, region.server, self.edit.iter());
            self.context.traffic.borrow_mut().sample(name, crate::traffic::Access::Write).note(mutation.row());
        }

        let (bytes, cells) = region.memstore_size();
        let (most_bytes, most_cells) = sizes::flush_size(&table.schema, &self.context.config, region);
        if bytes >= most_bytes && cells >= most_cells {
            let info = region.info.clone();
            self.flush_and_tidy(&info, Cause::Size)?;
        }
        if self.logs[log].current_bytes() >= sizes::LOG_FILE_BYTES {
            self.logs[log].roll()?;
        }
        self.shorten_log(log)
    }

    pub fn flush_by_command(&mut self, info: &RegionInfo, family: Option<&str>) -> Result<()> {
        let (table, region) = (self.table(&info.table)?, self.region(info)?);
        family.map_or(Ok(()), |family| table.check_family(region, family.as_bytes()))?;
        let is_crowded = region.stores.iter().any(|store| store.files.len() >= sizes::BLOCKING_FILES);
        if self.flush_family(info, family, Cause::Command)? && is_crowded { self.tidy(info) } else { Ok(()) }
    }

    fn flush_and_tidy(&mut self, info: &RegionInfo, cause: Cause) -> Result<()> {
        if self.flush(info, cause)? { self.tidy(info) } else { Ok(()) }
    }

    /// Compacts and splits, if there is need.
    fn tidy(&mut self, info: &RegionInfo) -> Result<()> {
        self.compact(info, None, false)?;
        self.split_if_large(info)
    }

    /// Flushes all of the region's families together. False if they held nothing.
    pub fn flush(&mut self, info: &RegionInfo, cause: Cause) -> Result<bool> {
        self.flush_family(info, None, cause)
    }

    fn flush_family(&mut self, info: &RegionInfo, family: Option<&str>, cause: Cause) -> Result<bool> {
        let (edits, stores) = self.write_memstores(info, family)?;
        if stores.is_empty() {
            return Ok(false);
        }
        let region = self.region(info)?;
        if !is_system(&info.table) {
            self.tell(Event::Flushed { region: region.info.clone(), server: region.server, cause, edits, stores });
        }
        self.release_log(region.log()).map(|()| true)
    }

    /// Turns memstores into files. Also counts the edits that the log no longer needs: none while any memstore is left.
    pub fn write_memstores(&mut self, info: &RegionInfo, family: Option<&str>) -> Result<(u64, Vec<FlushedStore>)> {
        let (disk, now, mut stores) = (self.context.disk.clone(), self.now(), Vec::new());
        let edits = self.region(info)?.unflushed_edits();
        if edits == 0 {
            return Ok((0, stores));
        }
        self.logs.iter_mut().try_for_each(Wal::sync)?;
        let region = self.region_mut(info)?;
        let chosen = region.stores.iter_mut().filter(|store| family.is_none_or(|name| name == store.family.name));
        for store in chosen.filter(|store| store.memstore.cells() > 0) {
            let seed = format!("{}", region.sequence);
            let file = store
                .memstore_file(info, now)
                .map(|data| store.add_file(&disk, info, &seed, data).map(StoreFile::summary));
            let (cells, bytes) = (store.memstore.cells(), store.memstore.bytes());
            stores.push(FlushedStore { family: store.family.name.clone(), cells, bytes, file: file.transpose()? });
            (store.memstore, store.flushed) = (MemStore::default(), region.sequence);
        }
        if region.memstore_size().1 == 0 {
            (region.flushed, region.oldest_log) = (region.sequence, None);
        }
        region.save(&disk)?;
        Ok((edits - region.unflushed_edits(), stores))
    }

    /// Compacts one family, or each.
    pub fn compact(&mut self, info: &RegionInfo, family: Option<&str>, is_major: bool) -> Result<()> {
        let (table, region) = (self.table(&info.table)?, self.region(info)?);
        family.map_or(Ok(()), |family| table.check_family(region, family.as_bytes()))?;
        if !table.is_enabled {
            return Ok(());
        }
        let least = sizes::compaction_files(&table.schema, &self.context.config);
        let stores = region.stores.iter().enumerate();
        let chosen =
            stores.filter(|(_, store)| family.is_none_or(|name| name == store.family.name) && !store.files.is_empty());
        let chosen: Vec<_> = chosen
            .filter_map(|(index, store)| Some((index, if is_major { 0 } else { store.choose_files(least)? })))
            .collect();
        chosen.into_iter().try_for_each(|(store, start)| self.compact_store(info, store, start))
    }

    /// Gives the region files of its own in place of any references.
    pub fn resolve_references(&mut self, info: &RegionInfo) -> Result<()> {
        while let Some(store) = self.region(info)?.stores.iter().position(|store| store.has_references()) {
            self.compact_store(info, store, 0)?;
        }
        Ok(())
    }

    /// Replaces a store's files from `start` on by one.
    fn compact_store(&mut self, info: &RegionInfo, store: usize, start: usize) -> Result<()> {
        let (disk, now) = (self.context.disk.clone(), self.now());
        let region = self.region_mut(info)?;
        let store = &mut region.stores[store];
        let family = store.family.name.clone();
        let parents: Vec<_> = store.files.iter().filter_map(|file| Some(file.parent()?.1.into())).collect();
        let data = store.compacted(start, info, now);
        let inputs: Vec<_> = store.files.drain(start..).map(|file| file.summary()).collect();
        let output = data.map(|data| store.add_file(&disk, info, &inputs[0].name, data).map(StoreFile::summary));
        let output = output.transpose()?;
        region.save(&disk)?;
        inputs.iter().for_each(|input| disk.remove(&file_path(info, &family, &input.name)));

        let event = Event::Compacted { region: region.info.clone(), family, is_major: start == 0, inputs, output };
        if !is_system(&info.table) {
            self.tell(event);
        }
        if parents.is_empty() { Ok(()) } else { self.forget_parents(&info.table, &parents) }
    }

    pub fn roll_log(&mut self, server: usize) -> Result<()> {
        self.check_alive(server)?;
        self.logs[server].roll()?;
        self.release_log(server)
    }

    /// Removes the log's files in which every edit is flushed. A short current file stays, to be looked at.
    pub fn release_log(&mut self, log: usize) -> Result<()> {
        if self.logs[log].current_bytes() >= sizes::FLUSHED_LOG_FILE_BYTES {
            self.logs[log].roll()?;
        }
        let needed = self.regions_in_log(log).filter_map(|region| region.oldest_log).min();
        self.logs[log].remove_before(needed.unwrap_or(u64::MAX));
        Ok(())
    }

    /// One idle region can keep a whole log from being removed, so a long log forces it to flush.
    fn shorten_log(&mut self, log: usize) -> Result<()> {
        while self.logs[log].bytes() > sizes::LOG_BYTES
            && let Some(oldest) = self.logs[log].oldest_closed()
        {
            let holder = self.regions_in_log(log).find(|region| region.oldest_log == Some(oldest));
            match holder.map(|region| region.info.clone()) {
                Some(info) => self.flush_and_tidy(&info, Cause::Log)?,
                None => self.logs[log].remove_before(oldest.saturating_add(1)),
            }
        }
        Ok(())
    }
}

pub fn check_server(server: usize) -> Result<()> {
    if server < SERVERS { Ok(()) } else { Err(Error::illegal(format!("There are only {SERVERS} region servers"))) }
}

/// Checks the whole mutation, and makes from it the cells to store.
fn prepare(table: &Table, region: &Region, mutation: &Mutation, now: i64, edit: &mut Cells) -> Result<()> {
    mutation.check()?;
    edit.bytes.clear();
    let row = mutation.row();
    let stamp = |timestamp| if timestamp == LATEST { now } else { timestamp };
    for (timestamp, family) in
        mutation.delete_row.iter().flat_map(|time| table.schema.families.iter().map(move |family| (time, family)))
    {
        edit.push(&Cell::new(row, family.name.as_bytes(), &[], stamp(*timestamp), Kind::DeleteFamily), None);
    }
    let deletes_newest = |cell: &Cell| cell.kind == Kind::Delete && cell.timestamp == LATEST;
    for (index, cell) in mutation.cells.iter().enumerate() {
        table.check_family(region, cell.family)?;
        let mut timestamp = stamp(cell.timestamp);
        if deletes_newest(&cell) {
            // A tombstone must name its version, so this delete reads first. A second one takes the next version.
            let is_twin = |other: &Cell| {
                deletes_newest(other) && (other.family, other.qualifier) == (cell.family, cell.qualifier)
            };
            let earlier = mutation.cells.iter().take(index).filter(is_twin).count();
            let mut get = Scan { versions: earlier as u32 + 1, ..Scan::row(row) };
            let versions = read_all(region, get.add_column(cell.family, cell.qualifier), now)?;
            timestamp = versions.iter().nth(earlier).map_or(now, |version| version.timestamp);
        }
        edit.push(&Cell { row, timestamp, ..cell }, mutation.ttl.filter(|_| cell.kind == Kind::Put));
        if edit.bytes.len() > sizes::MUTATION_BYTES {
            return Err(Error::Unsupported("A write of more than 64 MB to one row".into()));
        }
    }
    Ok(())
}
