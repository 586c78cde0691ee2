//! HBase's tables as text, which `restore.rb` reads: a line for each thing, its fields apart by tabs.
//!
//! Every field is written as the shell prints bytes, so none holds a tab, and none is ever run as code.

use crate::Export;
use alloc::{format, string::ToString, vec::Vec};
use base::bytes::push_string_binary;
use fs::Blob;
use store::{Family, HBase, Result, Scan, TableSummary};

fn line(text: &mut Vec<u8>, fields: &[&[u8]]) {
    for (at, field) in fields.iter().enumerate() {
        push_string_binary(text, field);
        text.push(if at + 1 < fields.len() { b'\t' } else { b'\n' });
    }
}

fn describe_family(text: &mut Vec<u8>, family: &Family) {
    let settings = family.settings(&|ttl| ttl.to_string());
    let metadata = family.metadata.iter().map(|(name, value)| (name.as_str(), value));
    for (name, value) in settings.iter().map(|(name, value)| (*name, value)).chain(metadata) {
        line(text, &[b"family", family.name.as_bytes(), name.as_bytes(), value.as_bytes()]);
    }
    for (name, value) in &family.configuration {
        line(text, &[b"configuration", family.name.as_bytes(), name.as_bytes(), value.as_bytes()]);
    }
}

/// Tombstones and old versions too, as a raw scan shows them.
fn cells(hbase: &HBase, table: &TableSummary) -> Result<Blob> {
    let name = &table.schema.name;
    if !table.is_enabled {
        hbase.enable_table(name)?;
    }
    for region in table.regions.iter().filter(|region| table.is_enabled && !region.is_assigned) {
        hbase.set_assigned(&region.info.name(), true)?;
    }
    let (mut scanner, mut file) =
        (hbase.scan(name, Scan { raw: true, versions: u32::MAX, ..Scan::default() })?, Blob::default());
    while let Some(batch) = scanner.next_batch()? {
        let mut text = Vec::new();
        for cell in batch.cells() {
            let ttl = cell.ttl().map(|ttl| ttl.to_string()).unwrap_or_default();
            let [kind, time] = [format!("{:?}", cell.kind), cell.timestamp.to_string()];
            line(
                &mut text,
                &[cell.row, cell.family, cell.qualifier, time.as_bytes(), kind.as_bytes(), cell.value, ttl.as_bytes()],
            );
        }
        file.extend(&text.into());
    }
    Ok(file)
}

impl Export {
    pub(crate) fn add_tables(&mut self, hbase: &HBase) -> Result<()> {
        let (tables, mut text) = (hbase.inspect_tables()?, Vec::new());
        for namespace in hbase.namespaces()?.keys().filter(|name| !["default", "hbase"].contains(&name.as_str())) {
            line(&mut text, &[b"namespace", namespace.as_bytes()]);
        }
        for (number, table) in (1..).zip(tables.iter().filter(|table| !table.is_system)) {
            // Names that differ only in case would be one file on some disks.
            let file = format!("{number}-{}.tsv", table.schema.name.replace(':', "-"));
            let state: &[u8] = if table.is_enabled { b"enabled" } else { b"disabled" };
            line(&mut text, &[b"table", table.schema.name.as_bytes(), file.as_bytes(), state]);
            for (name, value) in &table.schema.attributes {
                line(&mut text, &[b"attribute", name.as_bytes(), value.as_bytes()]);
            }
            table.schema.families.iter().for_each(|family| describe_family(&mut text, family));
            table.regions.iter().skip(1).for_each(|region| line(&mut text, &[b"split", &region.info.start]));
            self.files.push((format!("hbase/{file}"), cells(hbase, table)?));
        }
        if !hbase.snapshots()?.is_empty() {
            self.notes
                .push("HBase's snapshots are left out. To keep one, `clone_snapshot` it and export again.".into());
        }
        if !text.is_empty() {
            self.files.push(("hbase/tables.tsv".into(), text.into()));
            self.add_text("hbase/restore.rb", include_str!("restore.rb"));
        }
        Ok(())
    }
}
