//! Small records, stored together.
//!
//! IndexedDB takes about a tenth of a millisecond for each value that is put or deleted, and even a `put` makes some thirty
//! records. So a commit's small records share one value, under the last one's id. It is deleted when all of them have been.

use fs::{Commit, RecordId};

const SMALL: usize = 16 << 10;
const BUNDLE_BYTES: usize = 64 << 10;
/// So many bundles may hold deleted records. Most of them empty within the reach of Undo.
const STALE: usize = 128;

/// What the owner of a workspace knows of its bundles, oldest first.
#[derive(Default)]
pub struct Bundles(Vec<Bundle>);

pub struct Bundle {
    pub key: RecordId,
    /// The records that have not been deleted, in order.
    live: Vec<RecordId>,
    is_stale: bool,
}

pub fn is_bundled(record: &[u8]) -> bool {
    record.len() <= SMALL
}

/// The records of a bundle. Those after any damage are left out, and so found to be missing.
pub fn unpack(mut bundle: &[u8]) -> impl Iterator<Item = (RecordId, &[u8])> {
    std::iter::from_fn(move || {
        let record;
        (record, bundle) = postcard::take_from_bytes(bundle).ok()?;
        Some(record)
    })
}

/// The bundles for a commit's small records, each with its key.
pub fn pack(commit: &Commit) -> impl Iterator<Item = (RecordId, Vec<u8>)> {
    let mut small = commit.put.iter().filter(|(_, record)| is_bundled(record));
    std::iter::from_fn(move || {
        let (mut key, mut bundle) = (None, Vec::new());
        while bundle.len() < BUNDLE_BYTES
            && let Some((id, record)) = small.next()
        {
            push(&mut bundle, *key.insert(*id), record);
        }
        Some((key?, bundle))
    })
}

fn push(bundle: &mut Vec<u8>, id: RecordId, record: &[u8]) {
    bundle.extend(postcard::to_allocvec(&(id, record.len())).expect("they are numbers"));
    bundle.extend_from_slice(record);
}

impl Bundles {
    /// Notes a bundle that is later than all others.
    pub fn add(&mut self, key: RecordId, bundle: &[u8]) {
        self.0.push(Bundle { key, live: unpack(bundle).map(|(id, _)| id).collect(), is_stale: false });
    }

    /// Notes that a record is deleted. False if no bundle has it.
    pub fn release(&mut self, id: RecordId) -> bool {
        let at = self.0.partition_point(|bundle| bundle.key < id);
        let Some(bundle) = self.0.get_mut(at) else { return false };
        let found = bundle.live.binary_search(&id).map(|place| bundle.live.remove(place)).is_ok();
        bundle.is_stale |= found;
        found
    }

    /// Those that are to be deleted or written again: the empty ones, and the oldest of too many stale ones.
    pub fn due(&mut self) -> impl Iterator<Item = &mut Bundle> {
        let mut stale = 0;
        self.0.iter_mut().rev().filter(move |bundle| {
            stale += usize::from(bundle.is_stale && !bundle.is_empty());
            bundle.is_empty() || bundle.is_stale && stale > STALE
        })
    }

    /// Notes that a transaction has dealt with all that were [due](Self::due), and has stored these.
    pub fn settle(&mut self, added: Self) {
        self.due().for_each(|bundle| bundle.is_stale = false);
        self.0.retain(|bundle| !bundle.is_empty());
        self.0.extend(added.0);
    }
}

impl Bundle {
    pub fn is_empty(&self) -> bool {
        self.live.is_empty()
    }

    /// Its stored bytes, without the deleted records.
    pub fn swept(&self, stored: &[u8]) -> Vec<u8> {
        let mut bundle = Vec::new();
        for (id, record) in unpack(stored).filter(|(id, _)| self.live.binary_search(id).is_ok()) {
            push(&mut bundle, id, record);
        }
        bundle
    }
}
