//! How many regions there are, and where. The master asks for each new table, so it keeps count and need not look.

use crate::{
    RegionInfo, Result, SERVERS,
    cluster::{Cluster, Table},
    region::Region,
};
use alloc::rc::Rc;
use core::ops::Range;

#[derive(Default)]
pub struct Census {
    pub regions: usize,
    /// The open regions of users' tables on each server.
    pub loads: [usize; SERVERS],
}

impl Census {
    /// Counts some of a table's regions in, or with a `step` of -1 out.
    pub fn count(&mut self, table: &Table, places: Range<usize>, step: isize) {
        for region in &table.regions[places] {
            self.regions = self.regions.wrapping_add_signed(step);
            if table.is_enabled && region.is_assigned && !table.is_system() {
                self.loads[region.server] = self.loads[region.server].wrapping_add_signed(step);
            }
        }
    }
}

impl Cluster {
    /// The way to open, close, move or replace the regions at `places`.
    pub fn change_regions(&mut self, name: &str, places: Range<usize>, change: impl FnOnce(&mut Table)) -> Result<()> {
        let table = self.tables.get_mut(name).ok_or_else(|| crate::Error::TableNotFound(name.into()))?;
        let later = table.regions.len() - places.end;
        self.census.count(table, places.clone(), -1);
        change(table);
        self.census.count(table, places.start..table.regions.len() - later, 1);
        Ok(())
    }

    pub fn change_region(&mut self, info: &RegionInfo, change: &dyn Fn(&mut Region)) -> Result<()> {
        let at = self.region(info).and(self.table(&info.table))?.locate(&info.start);
        self.change_regions(&info.table, at..at + 1, |table| change(Rc::make_mut(&mut table.regions[at])))
    }
}
