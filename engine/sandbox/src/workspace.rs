//! Saving and opening. A whole workspace is one folder, which the ledger turns into records:
//!
//! ```text
//! format  clock     the version of this layout; the simulated time
//! present/          a snapshot
//! past/  future/    the steps of Undo and Redo
//! journal/          scrollback, input log, unsaved text and lesson progress
//! ```

use crate::{
    Options, Sandbox, Snapshot, Undo,
    snapshot::{file, folder, read},
    timeline::Timeline,
};
use alloc::{collections::BTreeMap, rc::Rc, vec::Vec};
use base::limits;
use fs::{Commit, Ledger, Meta, Node, Outline, RecordId, Volume};

pub const FORMAT_VERSION: u32 = 2;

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
        let mut commit = self.ledger.commit(&self.to_node(&present, Undo::Keep));
        while self.ledger.chunk_bytes() > present.node().size() + limits::UNDO_BYTES && self.timeline.forget_one() {
            commit.absorb(self.ledger.commit(&self.to_node(&present, Undo::Keep)));
        }
        commit
    }

    /// A commit for the middle of a command: the last one with the editor's unsaved text, and nothing of the command.
    pub fn commit_drafts(&mut self) -> Option<Commit> {
        let last = self.ledger.root()?;
        let journal = Volume::new(self.clock().clone(), Meta::default()).unlimited();
        journal.restore(last.child("journal")?.clone());
        self.editor.keep_drafts(&journal);
        let parts = last.children().map(|(name, part)| (name, part.clone()));
        let root = folder(parts.chain([("journal", journal.root())]));
        Some(self.ledger.commit(&root))
    }

    /// About how much the last commit takes to store. Small files and folders are not counted.
    pub fn stored_bytes(&self) -> u64 {
        self.ledger.chunk_bytes()
    }

    /// Opens what commits have saved, at the prompt where it was left. The clock catches up with `options.now`.
    pub fn open(options: Options, root: RecordId, records: BTreeMap<RecordId, Vec<u8>>) -> Result<Self, OpenError> {
        let (ledger, node) = Ledger::load(root, records)?;
        Self::from_node(options, ledger, &node)
    }

    pub(crate) fn to_node(&self, present: &Snapshot, undo: Undo) -> Node {
        let [past, future] = match undo {
            Undo::Keep => self.timeline.to_nodes(),
            Undo::Drop => Timeline::new(present.clone()).to_nodes(),
        };
        folder([
            ("format", file(&FORMAT_VERSION)),
            ("clock", file(&self.clock().now())),
            ("present", present.node().clone()),
            ("past", past),
            ("future", future),
            ("journal", self.journal.root()),
        ])
    }

    pub(crate) fn from_node(options: Options, ledger: Ledger, node: &Node) -> Result<Self, OpenError> {
        let Parts { clock, timeline, journal } = Parts::of(node)?;
        let mut sandbox = Self::new(Options { now: options.now.max(clock), ..options });
        sandbox.journal.restore(journal);
        sandbox.editor.reopen(&sandbox.journal);
        sandbox.recall_history();
        sandbox.mount(timeline.present());
        sandbox.resume(timeline.present().frames());
        (sandbox.timeline, sandbox.ledger) = (timeline, ledger);
        Ok(sandbox)
    }
}

/// A workspace's folder, found to have all that it should.
pub(crate) struct Parts {
    clock: u64,
    timeline: Timeline,
    journal: Node,
}

impl Parts {
    pub fn of(node: &Node) -> Result<Self, OpenError> {
        let parts = || {
            let present = Snapshot::from_node(node.child("present")?.clone())?;
            Some(Self {
                // However late it claims to be, the clock must have room to go on.
                clock: read::<u64>(node.child("clock")?)?.min(u64::MAX >> 2),
                timeline: Timeline::from_nodes(node.child("past")?, present, node.child("future")?)?,
                journal: node.child("journal").filter(|journal| journal.is_folder())?.clone(),
            })
        };
        match node.child("format").and_then(read) {
            Some(version) if version > FORMAT_VERSION => Err(OpenError::Newer(version)),
            version => version.and_then(|_: u32| parts()).ok_or(OpenError::Foreign),
        }
    }
}

/// Undo for a workspace that cannot be opened. The step is gone for good, and Redo with it. `None` if there is no step.
pub fn roll_back(mut outline: Outline) -> Option<Commit> {
    let find = |entries: &[(Rc<str>, RecordId)], name| entries.iter().position(|entry| &*entry.0 == name);
    let mut root = outline.entries(outline.root())?;
    let mut past = outline.entries(root[find(&root, "past")?].1)?;
    let step = outline.entries(past.pop()?.1)?;
    let before = step[find(&step, "snapshot")?].1;
    for (name, id) in [("present", before), ("past", outline.folder(past)), ("future", outline.folder(Vec::new()))] {
        let index = find(&root, name)?;
        root[index].1 = id;
    }
    let root = outline.folder(root);
    Some(outline.commit(root))
}
