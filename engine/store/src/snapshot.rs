//! Snapshots. Store files never change, so to keep a table as it is now, it is enough to keep its files.

use crate::{Error, Event, Result, Schema, cluster::Cluster, disk, hfile::HFile, merge::Merge, names, region::Region};
use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub name: String,
    pub table: String,
    /// Milliseconds since 1970.
    pub created: u64,
}

/// The file `.snapshotinfo`.
#[derive(Serialize, Deserialize)]
struct Manifest {
    created: u64,
    schema: Schema,
    splits: Vec<Vec<u8>>,
    /// The region and the store of each file, by their places. A file's name is its place in this list.
    files: Vec<(usize, usize)>,
}

fn folder(snapshot: &str) -> String {
    format!("{}/{snapshot}", disk::SNAPSHOTS)
}

fn manifest_file(snapshot: &str) -> String {
    format!("{}/.snapshotinfo", folder(snapshot))
}

impl Cluster {
    pub fn take_snapshot(&mut self, table: &str, name: &str) -> Result<()> {
        names::check_qualifier("Snapshot", name)?;
        self.changeable_table(table, "snapshot")?;
        if self.context.disk.exists(&folder(name)) {
            return Err(Error::SnapshotExists(name.into()));
        }
        self.target(table)?.iter().try_for_each(|region| self.flush_by_command(region, None))?;
        let (disk, table) = (&self.context.disk, self.table(table)?);
        // The manifest lists every region, even an empty one.
        disk.ensure_room(
            table.regions.iter().map(|region| region.file_bytes() + 1 + region.info.start.len() as u64).sum(),
        )?;
        let mut files = Vec::new();
        for (region_at, region) in table.regions.iter().enumerate() {
            for (store_at, store) in region.stores.iter().enumerate() {
                for file in &store.files {
                    // Only a reference's cells are copied. A whole file shares its bytes with the table.
                    let half =
                        || HFile::write(&store.family, &mut Merge::new(vec![file.run()], &[]).over(region.info.rows()));
                    let blob = file.half.and_then(|_| half()).map_or_else(|| file.data.blob.clone(), |half| half.blob);
                    disk.write(&format!("{}/{}", folder(name), files.len()), blob)?;
                    files.push((region_at, store_at));
                }
            }
        }
        let (created, schema) = (self.context.clock.now(), Schema::clone(&table.schema));
        disk.write_record(&manifest_file(name), &Manifest { created, schema, splits: table.splits(), files })
    }

    /// A folder that is not a sound snapshot is left out.
    pub fn snapshots(&self) -> Result<Vec<Snapshot>> {
        let Ok(folder) = self.context.disk.get(disk::SNAPSHOTS) else { return Ok(Vec::new()) };
        let snapshots = folder.children().filter_map(|(name, _)| {
            let Manifest { created, schema, .. } = self.manifest(name).ok()?;
            Some(Snapshot { name: name.into(), table: schema.name, created })
        });
        Ok(snapshots.collect())
    }

    pub fn delete_snapshot(&mut self, name: &str) -> Result<()> {
        self.check_snapshot_exists(name)?;
        self.context.disk.remove(&folder(name));
        Ok(())
    }

    pub fn clone_snapshot(&mut self, name: &str, table: &str) -> Result<()> {
        let manifest = self.manifest(name)?;
        let files = self.read_files(name, &manifest)?;
        let table = self.create_table(Schema { name: table.into(), ..manifest.schema }, &manifest.splits)?;
        self.fill(table, &manifest.files, files)
    }

    pub fn restore_snapshot(&mut self, name: &str) -> Result<()> {
        let manifest = self.manifest(name)?;
        let table = manifest.schema.name.clone();
        if !self.tables.contains_key(&table) {
            return self.clone_snapshot(name, &table);
        }
        let files = self.read_files(name, &manifest)?;
        self.drop_table(&table)?;
        self.add_table(manifest.schema.into(), &manifest.splits)?;
        self.change_regions(&table, 0..manifest.splits.len() + 1, |table| table.is_enabled = false)?;
        self.record_table(&table)?;
        self.fill(table, &manifest.files, files)
    }

    fn check_snapshot_exists(&self, name: &str) -> Result<()> {
        names::check_qualifier("Snapshot", name)?;
        if self.context.disk.exists(&folder(name)) { Ok(()) } else { Err(Error::SnapshotNotFound(name.into())) }
    }

    fn manifest(&self, name: &str) -> Result<Manifest> {
        self.check_snapshot_exists(name)?;
        self.context.disk.read_record(&manifest_file(name))
    }

    /// Reads all before anything is changed, so that a damaged snapshot costs no table.
    fn read_files(&self, name: &str, manifest: &Manifest) -> Result<Vec<HFile>> {
        let disk = &self.context.disk;
        disk.ensure_room(disk.get(&folder(name))?.size())?;
        let files = manifest.files.iter().enumerate().map(|(number, &(region, store))| {
            let path = format!("{}/{number}", folder(name));
            let has_place = region <= manifest.splits.len() && store < manifest.schema.families.len();
            HFile::open(disk.read(&path)?).filter(|_| has_place).ok_or_else(|| Error::corrupt(&path))
        });
        files.collect()
    }

    fn fill(&mut self, table: String, places: &[(usize, usize)], files: Vec<HFile>) -> Result<()> {
        let disk = self.context.disk.clone();
        let regions = &mut self.table_mut(&table)?.regions;
        for (number, (&(region, store), data)) in places.iter().zip(files).enumerate() {
            let Region { info, stores, .. } = Rc::make_mut(&mut regions[region]);
            let store = stores.get_mut(store).ok_or_else(|| Error::corrupt(disk::SNAPSHOTS))?;
            store.add_file(&disk, info, &format!("restored {number}"), data)?;
        }
        regions.iter().try_for_each(|region| region.save(&disk))?;
        self.tell(Event::Restored { table });
        Ok(())
    }
}
