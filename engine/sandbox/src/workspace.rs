//! Saving and opening. A whole workspace is one folder, which the ledger turns into records:
//!
//! ```text
//! format  clock     the version of this layout; the simulated time
//! present/          a snapshot
//! past/  future/    the steps of Undo and Redo
//! journal/          scrollback, input log, unsaved text and lesson progress
//! ```

use crate::{
    Options, Sandbox, Snapshot,
    snapshot::{file, folder, read},
    timeline::Timeline,
};
use alloc::{collections::BTreeMap, vec::Vec};
use base::limits;
use fs::{Commit, Ledger, Node, RecordId};

pub const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum OpenError {
    #[error("it was saved by a newer biglab (format {0}, where this one reads format {FORMAT_VERSION})")]
    Newer(u32),
    #[error(transparent)]
    Damaged(#[from] fs::Damaged),
    #[error("it is not a biglab workspace")]
    Foreign,
}

impl Sandbox {
    /// What has changed since the last commit. If it cannot be saved, keep it and [absorb](Commit::absorb) the next.
    pub fn commit(&mut self) -> Commit {
        self.editor.keep(&self.journal);
        let present = self.snapshot();
        let mut commit = self.ledger.commit(&self.to_node(&present));
        while self.ledger.chunk_bytes() > present.node().size() + limits::UNDO_BYTES && self.timeline.forget_one() {
            commit.absorb(self.ledger.commit(&self.to_node(&present)));
        }
        commit
    }

    /// Opens what commits have saved, at the prompt where it was left. The clock catches up with `options.now`.
    pub fn open(options: Options, root: RecordId, records: BTreeMap<RecordId, Vec<u8>>) -> Result<Self, OpenError> {
        let (ledger, node) = Ledger::load(root, records)?;
        match node.child("format").and_then(read) {
            Some(FORMAT_VERSION) => Self::from_node(options, ledger, &node).ok_or(OpenError::Foreign),
            Some(version) => Err(OpenError::Newer(version)),
            None => Err(OpenError::Foreign),
        }
    }

    fn to_node(&self, present: &Snapshot) -> Node {
        let [past, future] = self.timeline.to_nodes();
        folder([
            ("format", file(&FORMAT_VERSION)),
            ("clock", file(&self.clock().now())),
            ("present", present.node().clone()),
            ("past", past),
            ("future", future),
            ("journal", self.journal.root()),
        ])
    }

    fn from_node(options: Options, ledger: Ledger, node: &Node) -> Option<Self> {
        let present = Snapshot::from_node(node.child("present")?.clone())?;
        let now = options.now.max(read(node.child("clock")?)?);
        let mut sandbox = Self::new(Options { now, ..options });
        sandbox.journal.restore(node.child("journal").filter(|journal| journal.is_folder())?.clone());
        sandbox.editor.reopen(&sandbox.journal);
        sandbox.recall_history();
        sandbox.mount(&present);
        sandbox.resume(present.frames());
        sandbox.timeline = Timeline::from_nodes(node.child("past")?, present, node.child("future")?)?;
        sandbox.ledger = ledger;
        Some(sandbox)
    }
}
