//! How one region becomes two, and two become one.
//!
//! A split copies no cells, which is why it is quick. The parent flushes and closes. Each daughter gets a small
//! *reference* to its half of each of the parent's files. `hbase:meta` is told, and the daughters open. Their next
//! compaction gives them files of their own, and when the last reference is gone, so is the parent.

use crate::{
    Cause, Error, Event, Half, META, RegionInfo, Result,
    cluster::Cluster,
    disk,
    master::check_boundary,
    meta,
    region::{Fate, Region},
    sizes,
    store::{StoreFile, file_path},
};
use alloc::{format, rc::Rc, string::String, vec, vec::Vec};

/// Ways to cut a new table into equal ranges of keys, so that its first writes do not all go to one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SplitAlgorithm {
    /// For keys that start with lower-case hex digits, such as hashes.
    HexString,
    DecimalString,
    /// For keys of random bytes.
    Uniform,
}

impl SplitAlgorithm {
    /// The boundaries between so many regions.
    pub fn splits(self, regions: usize) -> Result<Vec<Vec<u8>>> {
        if regions > sizes::REGIONS {
            return Err(Error::Unsupported(format!("Having more than {} regions", sizes::REGIONS)));
        }
        let boundary = |index: u128| {
            let part = |keys: u128| keys / regions as u128 * index;
            match self {
                Self::HexString => format!("{:08x}", part(1 << 32)).into_bytes(),
                Self::DecimalString => format!("{:08}", part(100_000_000)).into_bytes(),
                Self::Uniform => (part(1 << 64) as u64).to_be_bytes().into(),
            }
        };
        Ok((1..regions as u128).map(boundary).collect())
    }
}

impl Region {
    fn split_key(&self, least_blocks: usize) -> Option<Vec<u8>> {
        let largest = self.stores.iter().max_by_key(|store| store.file_bytes())?;
        largest
            .split_key(least_blocks)
            .filter(|key| self.info.contains(key) && check_boundary(key).is_ok())
            .map(Vec::from)
    }
}

impl Cluster {
    pub fn split_if_large(&mut self, info: &RegionInfo) -> Result<()> {
        let (table, region) = (self.table(&info.table)?, self.region(info)?);
        let is_large =
            region.file_bytes() > sizes::split_size(&table.schema, &self.context.config, table.regions.len());
        let may_split = !table.is_system() && table.schema.attribute("SPLIT_ENABLED") != Some(false);
        let Some(key) = (is_large && may_split).then(|| region.split_key(1)).flatten() else { return Ok(()) };
        if self.check_more_regions(1).is_err() {
            return Ok(());
        }
        // With rising keys a bottom daughter is never written again, and would keep its parent's files for ever.
        let waiting = table.regions.iter().filter(|region| region.has_references());
        let waiting: Vec<_> = waiting.map(|region| region.info.clone()).collect();
        waiting.iter().try_for_each(|region| self.resolve_references(region))?;
        self.split(info, &key, Cause::Size)
    }

    pub fn split_by_command(&mut self, target: &str, key: Option<&[u8]>) -> Result<()> {
        let regions = match self.tables.get(target).zip(key) {
            Some((table, key)) => vec![table.regions[table.locate(key)].info.clone()],
            None => self.target(target)?,
        };
        self.changeable_table(&regions[0].table, "split")?;
        self.enabled_table(&regions[0].table)?;
        if let Some(key) = key {
            let info = regions.iter().find(|region| region.contains(key));
            let info = info.ok_or_else(|| Error::refused("Split row is not inside region key range"))?;
            if key == info.start {
                return Err(Error::illegal("should not give a splitkey which equals to startkey!"));
            }
            check_boundary(key)?;
            return self.split(info, key, Cause::Command);
        }
        let mut outcome = Err(Error::NoSplitPoint);
        for info in &regions {
            self.flush(info, Cause::Split)?;
            if let Some(key) = self.region(info)?.split_key(2) {
                outcome = Ok(self.split(info, &key, Cause::Command)?);
            }
        }
        outcome
    }

    fn split(&mut self, info: &RegionInfo, key: &[u8], cause: Cause) -> Result<()> {
        self.check_more_regions(1)?;
        let parent = self.close(info, Cause::Split)?;
        let parents = core::slice::from_ref(&parent);
        let bottom = self.inherit(parents, &info.start, key, Half::Bottom)?;
        let top = self.inherit(parents, key, &info.end, Half::Top)?;
        let daughters = [bottom.info.clone(), top.info.clone()];
        let references = bottom.files().count() + top.files().count();
        self.replace(parents, vec![bottom, top])?;
        self.tell(Event::Split { parent: parent.info, daughters, server: parent.server, cause, references });
        Ok(())
    }

    pub fn merge(&mut self, names: &[&str]) -> Result<()> {
        let mut infos = Vec::<Rc<RegionInfo>>::new();
        for name in names {
            let info = self.region_named(name)?;
            infos.insert(infos.partition_point(|other| other.start < info.start), info);
        }
        let [first, .., last] = &infos[..] else { return Err(Error::illegal("Need at least two regions to merge")) };
        let is_next = |pair: &[Rc<RegionInfo>]| {
            pair[0].table == pair[1].table && pair[0].end == pair[1].start && !pair[0].end.is_empty()
        };
        if !infos.windows(2).all(is_next) {
            return Err(Error::refused("Unable to merge non-adjacent or non-overlapping regions"));
        }
        self.enabled_table(&first.table)?;
        let parents = infos.iter().map(|info| self.close(info, Cause::Close)).collect::<Result<Vec<_>>>()?;
        let merged = self.inherit(&parents, &first.start, &last.end, Half::Whole)?;
        let event = Event::Merged { parents: infos.clone(), merged: merged.info.clone(), server: merged.server };
        self.replace(&parents, vec![merged])?;
        self.tell(event);
        Ok(())
    }

    /// Leaves all of a region's cells in files of its own, since a reference cannot point to a reference.
    fn close(&mut self, info: &RegionInfo, cause: Cause) -> Result<Region> {
        self.check_serving(self.region(info)?)?;
        self.flush(info, cause)?;
        self.resolve_references(info)?;
        self.region(info).cloned()
    }

    /// Makes a region for these keys, with a reference to each of the parents' files that has some of them.
    fn inherit(&self, parents: &[Region], start: &[u8], end: &[u8], half: Half) -> Result<Region> {
        let (disk, table) = (&self.context.disk, &parents[0].info.table);
        let id = parents.iter().map(|parent| parent.info.id + 1).fold(self.master_time() as u64, u64::max);
        let sequence = parents.iter().map(|parent| parent.sequence).fold(0, u64::max);
        let info = RegionInfo::new(table, start, end, id);
        let mut heir = Region::new(info, &self.table(table)?.schema, parents[0].server, sequence);
        for parent in parents {
            for (store, inherited) in heir.stores.iter_mut().zip(&parent.stores) {
                for file in &inherited.files {
                    let name = format!("{}.{}", file.name, parent.info.encoded);
                    let reference = StoreFile::new(name, Some(half), file.data.clone(), &heir.info);
                    if !reference.cells.is_empty() {
                        disk.write_record(&file_path(&heir.info, &store.family.name, &reference.name), &half)?;
                        store.files.push(reference);
                    }
                }
            }
        }
        heir.save(disk)?;
        Ok(heir)
    }

    /// The change in `hbase:meta` is the moment at which the heirs take over.
    fn replace(&mut self, parents: &[Region], heirs: Vec<Region>) -> Result<()> {
        let daughters: Vec<_> = heirs.iter().map(|heir| heir.info.clone()).filter(|_| heirs.len() > 1).collect();
        let fate = if daughters.is_empty() { Fate::Merged } else { Fate::Split };
        let offline: Vec<_> = parents.iter().map(|parent| RegionInfo { fate, ..(*parent.info).clone() }).collect();
        let rows = offline.iter().map(|parent| meta::parent_row(parent, &daughters));
        let rows: Vec<_> = rows.chain(heirs.iter().map(|heir| self.region_row(heir, true))).collect();
        self.record(META, &rows)?;

        let first = &parents[0].info;
        let at = self.table(&first.table)?.locate(&first.start);
        self.change_regions(&first.table, at..at + parents.len(), |table| {
            table.regions.splice(at..at + parents.len(), heirs.into_iter().map(Rc::new));
            offline.iter().for_each(|parent| table.parents.insert(&parent.encoded, parent));
        })?;
        self.forget_parents(&first.table, &Vec::from_iter(offline.into_iter().map(|parent| parent.encoded)))
    }

    /// HBase's catalog janitor: removes those of these parents that no reference points to.
    pub fn forget_parents(&mut self, name: &str, parents: &[String]) -> Result<()> {
        let (table, mut gone) = (self.table_mut(name)?, Vec::new());
        for encoded in parents {
            let Some(parent) = table.parents.get(encoded) else { continue };
            // Only its heirs can, and they hold its first and its last keys.
            let last = table.regions.partition_point(|region| parent.end.is_empty() || region.info.start < parent.end);
            let heirs = [table.locate(&parent.start), last.saturating_sub(1)].map(|at| &table.regions[at]);
            if !heirs.iter().flat_map(|heir| heir.files()).any(|file| file.parent().is_some_and(|of| of.1 == encoded)) {
                gone.push((meta::delete_row(&parent.name_bytes()), disk::region_folder(parent)));
                table.parents.remove(encoded);
            }
        }
        let (rows, folders): (Vec<_>, Vec<_>) = gone.into_iter().unzip();
        self.record(META, &rows)?;
        folders.iter().for_each(|folder| self.context.disk.remove(folder));
        Ok(())
    }
}
