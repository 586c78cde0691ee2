//! When to flush, compact and split, and the store's limits.
//!
//! HBase flushes at 128 MB and splits at up to 10 GB, which no student would ever see. Here both start small and grow
//! with the data, unless a table or a property sets them.

use crate::{Schema, region::Region};
use base::{Config, limits::MIB};

const KIB: u64 = 1 << 10;

/// The region servers.
pub const SERVERS: usize = 3;

pub const ROW_BYTES: usize = i16::MAX as usize;
/// Of a table, a namespace or a snapshot.
pub const NAME_BYTES: usize = 255;
pub const FAMILY_BYTES: usize = i8::MAX as usize;
pub const CELL_BYTES: usize = 10 * MIB as usize;
pub const MUTATION_BYTES: usize = 64 * MIB as usize;
/// In the whole cluster.
pub const REGIONS: usize = 4096;
/// What one read may return of one row.
pub const ROW_READ_BYTES: u64 = 128 * MIB;
/// In one table.
pub const STORES: usize = 50_000;

/// A flush changes what a delete uncovers, so by default a handout's few hundred cells must never cause one.
const FLUSH_CELLS: u64 = 1000;
/// A log file is closed at this size, or after a flush if it has reached the smaller one.
pub const LOG_FILE_BYTES: u64 = MIB;
pub const FLUSHED_LOG_FILE_BYTES: u64 = 32 * KIB;
/// Past this, a server flushes the regions that hold on to its oldest log file. It bounds the time to reopen.
pub const LOG_BYTES: u64 = 8 * MIB;
/// A minor compaction takes every file below the first size and none above the second. Between them it takes a file
/// that is not much larger than all newer ones together.
pub const ALWAYS_COMPACT_BYTES: u64 = 128 * KIB;
pub const NEVER_COMPACT_BYTES: u64 = 32 * MIB;
/// With so many files in a store, even a flush by command is followed by a compaction.
pub const BLOCKING_FILES: usize = 16;
/// The cells that a scanner examines before it lets its caller pause.
pub const BATCH_CELLS: u64 = 2048;

/// What a region's memstores must reach to be flushed: these bytes, and these cells.
pub fn flush_size(schema: &Schema, config: &Config, region: &Region) -> (u64, u64) {
    match setting(schema, config, "MEMSTORE_FLUSHSIZE", "hbase.hregion.memstore.flush.size") {
        Some(bytes) => (bytes, 1),
        None => ((region.file_bytes() / 2).clamp(32 * KIB, 4 * MIB), FLUSH_CELLS),
    }
}

/// The bytes of files past which a region splits, in a table of so many regions.
pub fn split_size(schema: &Schema, config: &Config, regions: usize) -> u64 {
    setting(schema, config, "MAX_FILESIZE", "hbase.hregion.max.filesize")
        .unwrap_or((64 * KIB * (regions as u64).pow(2)).min(16 * MIB))
}

/// The files that a minor compaction needs to be worth its while.
pub fn compaction_files(schema: &Schema, config: &Config) -> usize {
    let files = setting(schema, config, "", "hbase.hstore.compaction.min").or(setting(
        schema,
        config,
        "",
        "hbase.hstore.compactionThreshold",
    ));
    files.unwrap_or(3).clamp(2, 1000) as usize
}

fn setting(schema: &Schema, config: &Config, attribute: &str, property: &str) -> Option<u64> {
    schema.attribute(attribute).or_else(|| schema.attribute(property)).or_else(|| config.get(property))
}
