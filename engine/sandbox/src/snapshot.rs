//! The machine at one moment, as a folder:
//!
//! ```text
//! disk/  hdfs/    the two file systems
//! state/          what the daemons know
//! shells/0, 1…    each open shell with its folder and variables, outermost first
//! parts/0, 1…     more of a shell's state, if it has any: a file for each variable of bash
//! counters        each shell's line number or exit code, apart because they change with every command
//! ```

use alloc::{string::ToString, vec::Vec};
use fs::{Meta, Node};
use process::{Frame, System};
use serde::{Serialize, de::DeserializeOwned};

pub(crate) const VOLUMES: [&str; 3] = ["disk", "hdfs", "state"];

/// Cheap to take and to keep: it shares whatever has not changed since.
#[derive(Clone, Debug)]
pub struct Snapshot(Node);

impl Snapshot {
    /// Takes the shells' files from `earlier` where they are the same, so that they are not saved again.
    pub(crate) fn take(system: &System, earlier: Option<&Snapshot>) -> Self {
        let mut frames = system.frames();
        let counters: Vec<u32> = frames.iter_mut().map(|frame| core::mem::take(&mut frame.memory.counter)).collect();
        let shells = frames.iter().enumerate().map(|(index, frame)| {
            let (name, new) = (index.to_string(), file(frame));
            let old = earlier.and_then(|earlier| earlier.part("shells").child(&name));
            (name, old.filter(|old| bytes(old) == bytes(&new)).cloned().unwrap_or(new))
        });
        let parts = frames
            .iter()
            .enumerate()
            .filter_map(|(index, frame)| Some((index.to_string(), frame.memory.parts.clone()?)));
        let volumes = system.volumes().map(|(name, volume)| (name, volume.root()));
        Self(folder(volumes.into_iter().chain([
            ("shells", folder(shells)),
            ("parts", folder(parts)),
            ("counters", file(&counters)),
        ])))
    }

    /// Reads back what [`Self::node`] gave.
    pub fn from_node(node: Node) -> Option<Self> {
        let has_folder = |name| node.child(name).is_some_and(Node::is_folder);
        (VOLUMES.into_iter().chain(["shells"]).all(has_folder) && node.child("counters").is_some())
            .then_some(Self(node))
    }

    /// The snapshot as a folder, which can be linked into the journal to keep it.
    pub fn node(&self) -> &Node {
        &self.0
    }

    /// Whether no file has been written between the two.
    pub fn has_same_files(&self, other: &Snapshot) -> bool {
        VOLUMES.into_iter().all(|name| self.part(name).is_same(other.part(name)))
    }

    /// Whether a student could tell the two apart. Entering or leaving a shell does not count.
    pub(crate) fn differs_from(&self, other: &Snapshot) -> bool {
        let mut shells = self.part("shells").children().zip(other.part("shells").children());
        let has_changed = |((index, ours), (_, theirs))| match (self.parts(index), other.parts(index)) {
            (Some(our_parts), Some(their_parts)) => !our_parts.is_same(their_parts) || bytes(ours) != bytes(theirs),
            (None, None) => bytes(ours) != bytes(theirs),
            // A bash of format 1 has just been started again.
            _ => false,
        };
        !self.has_same_files(other) || shells.any(has_changed)
    }

    pub(crate) fn mount(&self, system: &System) {
        system.volumes().into_iter().for_each(|(name, volume)| volume.restore(self.part(name).clone()));
    }

    pub(crate) fn frames(&self) -> Vec<Frame> {
        let counters: Vec<u32> = read(self.part("counters")).unwrap_or_default();
        let frame = |(index, counter): (usize, u32)| {
            let mut frame: Frame = read(self.part("shells").child(&index.to_string())?)?;
            (frame.memory.counter, frame.memory.parts) = (counter, self.parts(&index.to_string()).cloned());
            Some(frame)
        };
        counters.into_iter().enumerate().map_while(frame).collect()
    }

    pub(crate) fn state(&self) -> &Node {
        self.part("state")
    }

    fn parts(&self, shell: &str) -> Option<&Node> {
        self.0.child("parts")?.child(shell)
    }

    fn part(&self, name: &str) -> &Node {
        self.0.child(name).expect("a snapshot has all its parts")
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("our types have nothing that postcard refuses")
}

pub(crate) fn file(value: &impl Serialize) -> Node {
    Node::file(Meta::default(), encode(value).into())
}

pub(crate) fn read<T: DeserializeOwned>(file: &Node) -> Option<T> {
    postcard::from_bytes(&bytes(file)?).ok()
}

pub(crate) fn folder<N: AsRef<str>>(children: impl IntoIterator<Item = (N, Node)>) -> Node {
    Node::folder(Meta::default(), children)
}

fn bytes(file: &Node) -> Option<Vec<u8>> {
    file.blob().map(fs::Blob::to_vec)
}
