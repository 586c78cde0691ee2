//! What is kept of the store's traffic, so that the views of it survive a reload.
//!
//! Writes are kept with the daemons' state, where Undo takes them back. Reads are kept in the journal, since a command that
//! only reads must not become a step of Undo. Each file is a version byte and then its data; one of another version is
//! passed over. A file of hits only grows until it is halved, so that a commit saves just its end.

use alloc::{format, string::String, vec::Vec};
use fs::Volume;
use store::traffic::{Hits, MAX_HITS, Read, Traffic};

const FOLDER: &str = "/traffic";
const READS: &str = "/reads";
const TOUCHED: &str = "/touched";
const VERSION: u8 = 1;
const HIT_BYTES: u64 = 64 << 10;
const KEPT_READS: usize = 16;

/// The volumes for writes and for reads.
#[derive(Clone, Copy)]
pub struct Log<'a>(pub [&'a Volume; 2]);

fn path(table: &str) -> String {
    format!("{FOLDER}/{table}")
}

fn content(volume: &Volume, path: &str) -> Vec<u8> {
    volume.read(path).unwrap_or_default().to_vec().strip_prefix(&[VERSION]).unwrap_or_default().into()
}

impl Log<'_> {
    pub fn add(self, traffic: Traffic) {
        for table in traffic.tables {
            for (access, sample) in table.samples.into_iter().enumerate() {
                // A picture is not worth a failed command, so a full volume only loses the picture.
                let _ = self.add_hits(access, &table.name, table.is_new, sample.into_hits());
            }
        }
        if !traffic.reads.is_empty() {
            let mut reads = self.reads();
            reads.extend((reads.last().map_or(1, |last| last.0 + 1)..).zip(traffic.reads));
            let kept = &reads[reads.len().saturating_sub(KEPT_READS)..];
            let _ = self.0[1]
                .write(READS, postcard::to_extend(kept, Vec::from([VERSION])).expect("a read is plain data").into());
        }
    }

    /// Notes the table that was used last, which the views follow.
    pub fn touch(self, table: &str) {
        if self.touched().as_deref() != Some(table) {
            let _ = self.0[1].write(TOUCHED, [&[VERSION], table.as_bytes()].concat().into());
        }
    }

    pub fn touched(self) -> Option<String> {
        String::from_utf8(content(self.0[1], TOUCHED)).ok().filter(|name| !name.is_empty())
    }

    fn add_hits(self, access: usize, table: &str, is_new: bool, Hits(more): Hits) -> Result<(), fs::Error> {
        let (volume, path) = (self.0[access], path(table));
        if is_new && volume.get(&path).is_ok() {
            volume.remove(&path)?;
        }
        match volume.get(&path).map(|file| file.size()) {
            _ if more.is_empty() => Ok(()),
            Ok(..HIT_BYTES) => volume.append(&path, &more),
            _ => {
                let mut hits = self.hits(access, table);
                while hits.iter().count() > MAX_HITS / 2 {
                    hits = hits.halved();
                }
                volume.create_folders(FOLDER)?;
                volume.write(&path, [&[VERSION], &hits.0[..], &more].concat().into())
            }
        }
    }

    /// Of writes, which are 0, or of reads. Earliest first.
    pub fn hits(self, access: usize, table: &str) -> Hits {
        Hits(content(self.0[access], &path(table)))
    }

    /// Each with its number, earliest first.
    pub fn reads(self) -> Vec<(u64, Read)> {
        postcard::from_bytes(&content(self.0[1], READS)).unwrap_or_default()
    }
}
