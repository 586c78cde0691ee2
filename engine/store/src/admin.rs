//! The calls of HBase's `Admin`. Where HBase works in the background, the work here is done when the call returns.
//!
//! A `target` is a table's name, or a region's full or encoded name. A caller that must be able to pause names the
//! regions of a large table one at a time.

use crate::{Error, Event, HBase, Properties, RegionInfo, Result, SERVERS, Schema, ServerName, Snapshot};
use alloc::{collections::BTreeMap, rc::Rc, string::String, vec::Vec};

impl HBase {
    /// Creates an enabled table, with a region boundary at each of `splits`. See also [`crate::SplitAlgorithm`].
    pub fn create_table(&self, schema: Schema, splits: &[Vec<u8>]) -> Result<()> {
        self.call(|cluster| {
            let table = cluster.create_table(schema, splits)?;
            cluster.tell(Event::Created { table, regions: splits.len() + 1 });
            Ok(())
        })
    }

    /// Replaces the schema of the table that it names. That flushes, and the cells of a family left out are gone.
    pub fn modify_table(&self, schema: Schema) -> Result<()> {
        self.call(|cluster| cluster.modify_table(schema))
    }

    /// Fails if the table is enabled already.
    pub fn enable_table(&self, table: &str) -> Result<()> {
        self.call(|cluster| cluster.set_enabled(table, true))
    }

    /// Flushes and closes the table's regions. Fails if it is disabled already.
    pub fn disable_table(&self, table: &str) -> Result<()> {
        self.call(|cluster| cluster.set_enabled(table, false))
    }

    /// The table must be disabled.
    pub fn drop_table(&self, table: &str) -> Result<()> {
        self.call(|cluster| {
            let table = cluster.drop_table(table)?.schema.name.clone();
            cluster.tell(Event::Dropped { table });
            Ok(())
        })
    }

    /// Empties a disabled table, and leaves it enabled.
    pub fn truncate_table(&self, table: &str, preserve_splits: bool) -> Result<()> {
        self.call(|cluster| {
            let old = cluster.drop_table(table)?;
            cluster.add_table(old.schema.clone(), &if preserve_splits { old.splits() } else { Vec::new() })?;
            cluster.tell(Event::Truncated { table: old.schema.name.clone() });
            Ok(())
        })
    }

    /// In order, without `hbase:meta` and `hbase:namespace`.
    pub fn list_tables(&self) -> Result<Vec<String>> {
        self.call(|cluster| Ok(cluster.user_tables().map(|table| table.schema.name.clone()).collect()))
    }

    pub fn table_exists(&self, table: &str) -> Result<bool> {
        match self.schema(table) {
            Err(Error::TableNotFound(_)) => Ok(false),
            other => other.map(|_| true),
        }
    }

    pub fn is_enabled(&self, table: &str) -> Result<bool> {
        self.call(|cluster| Ok(cluster.table(table)?.is_enabled))
    }

    pub fn schema(&self, table: &str) -> Result<Rc<Schema>> {
        self.call(|cluster| Ok(cluster.table(table)?.schema.clone()))
    }

    /// The table's regions in key order, each with its server.
    pub fn regions(&self, table: &str) -> Result<Vec<(Rc<RegionInfo>, ServerName)>> {
        self.call(|cluster| {
            let regions = cluster.table(table)?.regions.iter();
            Ok(regions.map(|region| (region.info.clone(), cluster.server_name(region.server))).collect())
        })
    }

    /// Writes memstores to files. As in HBase, no compaction follows, unless the files have become very many.
    pub fn flush(&self, target: &str) -> Result<()> {
        self.flush_family(target, None)
    }

    /// The same for one family, or for each.
    pub fn flush_family(&self, target: &str, family: Option<&str>) -> Result<()> {
        self.call(|cluster| {
            cluster.target(target)?.iter().try_for_each(|region| cluster.flush_by_command(region, family))
        })
    }

    /// A minor compaction, which does nothing to a store that has few files and no references.
    pub fn compact(&self, target: &str, family: Option<&str>) -> Result<()> {
        self.call(|cluster| {
            cluster.target(target)?.iter().try_for_each(|region| cluster.compact(region, family, false))
        })
    }

    /// Rewrites each store's files as one, without tombstones. It does not flush.
    pub fn major_compact(&self, target: &str, family: Option<&str>) -> Result<()> {
        self.call(|cluster| cluster.target(target)?.iter().try_for_each(|region| cluster.compact(region, family, true)))
    }

    /// Splits the region that holds `key`. Without a key, splits each region that has files of several blocks.
    pub fn split(&self, target: &str, key: Option<&[u8]>) -> Result<()> {
        self.call(|cluster| cluster.split_by_command(target, key))
    }

    /// Joins neighbouring regions, given by their full or encoded names.
    pub fn merge_regions(&self, regions: &[&str]) -> Result<()> {
        self.call(|cluster| cluster.merge(regions))
    }

    /// Moves a region to the server of that index, or else to the least busy of the others.
    pub fn move_region(&self, region: &str, server: Option<usize>) -> Result<()> {
        self.call(|cluster| cluster.move_region(&cluster.region_named(region)?, server))
    }

    /// Moves regions until no server has two more than another. False if the balancer is switched off.
    pub fn balance(&self) -> Result<bool> {
        self.call(|cluster| cluster.balance())
    }

    /// Switches the balancer, unless `is_on` is `None`. Tells whether it was on.
    pub fn switch_balancer(&self, is_on: Option<bool>) -> Result<bool> {
        self.call(|cluster| {
            let was_on = cluster.roster.may_balance;
            if is_on == Some(!was_on) {
                cluster.roster.may_balance = !was_on;
                cluster.save_roster()?;
            }
            Ok(was_on)
        })
    }

    /// Closes a region, so that nobody can read or write its rows, or opens it again.
    pub fn set_assigned(&self, region: &str, is_assigned: bool) -> Result<()> {
        self.call(|cluster| cluster.set_assigned(region, is_assigned))
    }

    /// Gives store files to a table, each with the name of its family. It takes all of them or none.
    pub fn bulk_load(&self, table: &str, files: &[(String, fs::Blob)]) -> Result<()> {
        self.call(|cluster| cluster.bulk_load(table, files))
    }

    /// Ends a region server, which flushes first unless it crashes. Its regions are offline until [`Self::recover`].
    pub fn stop_server(&self, server: usize, is_crash: bool) -> Result<()> {
        self.quiet().call(|cluster| cluster.lose_server(server, is_crash))?;
        // Its memory is gone, so what is recovered can come only from its log.
        self.reopen();
        Ok(())
    }

    /// The master takes in the servers that have started, and gives the regions of lost ones to those that run.
    pub fn recover(&self, running: [bool; SERVERS]) -> Result<()> {
        self.format_if_missing();
        self.quiet().call(|cluster| cluster.recover(running))
    }

    /// Starts a new log file on the server of that index, and removes those that are flushed.
    pub fn roll_wal(&self, server: usize) -> Result<()> {
        self.call(|cluster| cluster.roll_log(server))
    }

    /// Every namespace, with its properties.
    pub fn namespaces(&self) -> Result<BTreeMap<String, Properties>> {
        self.call(|cluster| cluster.namespaces())
    }

    /// The names of a namespace's tables, without the namespace.
    pub fn namespace_tables(&self, namespace: &str) -> Result<Vec<String>> {
        self.call(|cluster| cluster.namespace_tables(namespace))
    }

    pub fn create_namespace(&self, namespace: &str, properties: Properties) -> Result<()> {
        self.call(|cluster| cluster.create_namespace(namespace, &properties))
    }

    /// Replaces a namespace's properties.
    pub fn modify_namespace(&self, namespace: &str, properties: Properties) -> Result<()> {
        self.call(|cluster| {
            cluster.check_namespace_exists(namespace)?;
            cluster.record_namespace(namespace, &properties)
        })
    }

    /// The namespace must have no tables.
    pub fn drop_namespace(&self, namespace: &str) -> Result<()> {
        self.call(|cluster| cluster.drop_namespace(namespace))
    }

    /// Flushes the table, and keeps its files as they are now.
    pub fn snapshot(&self, table: &str, snapshot: &str) -> Result<()> {
        self.call(|cluster| cluster.take_snapshot(table, snapshot))
    }

    /// In order of name.
    pub fn snapshots(&self) -> Result<Vec<Snapshot>> {
        self.call(|cluster| cluster.snapshots())
    }

    /// Makes a new table from a snapshot.
    pub fn clone_snapshot(&self, snapshot: &str, table: &str) -> Result<()> {
        self.call(|cluster| cluster.clone_snapshot(snapshot, table))
    }

    /// Puts the snapshot's table back as it was. It must be disabled, and stays so, unless it was dropped.
    pub fn restore_snapshot(&self, snapshot: &str) -> Result<()> {
        self.call(|cluster| cluster.restore_snapshot(snapshot))
    }

    pub fn delete_snapshot(&self, snapshot: &str) -> Result<()> {
        self.call(|cluster| cluster.delete_snapshot(snapshot))
    }
}
