//! Evidence: a command as it was typed, with the machine before and after it.
//!
//! ```text
//! /lesson/moments/NUMBER/about            `About`, in postcard
//! /lesson/moments/NUMBER/before, after    snapshots
//! ```
//!
//! No result is kept. Whoever wants one types the command again, so a later build or a mended check can judge old work.
//! Snapshots share all that did not change, so a moment costs about as much as its command wrote.

use fs::{Node, Volume};
use messages::Language;
use sandbox::{Finished, Sandbox, Snapshot};
use serde::{Deserialize, Serialize};

use crate::{console, model::Frozen};

const FOLDER: &str = "/lesson/moments";
/// So that no stored time can overflow a clock.
const MAX_TIME: u64 = 1 << 43;

#[derive(Clone)]
pub struct Moment {
    pub about: About,
    pub before: Snapshot,
    pub after: Snapshot,
}

/// It is stored, so fields keep their order.
#[derive(Clone, Serialize, Deserialize)]
pub struct About {
    /// Empty if the machine changed in another way, such as by an upload.
    pub command: String,
    pub language: Language,
    pub time: u64,
    /// It made a query or printed something, so it is worth typing again.
    pub has_result: bool,
    /// The line in which it said what biglab lacks.
    pub unsupported: Option<String>,
}

impl Moment {
    pub fn of(finished: &Finished, time: u64) -> Self {
        let Finished { command, language, printed, logged, answers, .. } = finished;
        let has_result = !answers.is_empty() || !printed.is_empty() || !logged.is_empty();
        let unsupported = console::unsupported(logged).or(console::unsupported(printed));
        let unsupported = unsupported.map(|line| line.chars().take(300).collect());
        let about = About { command: command.clone(), language: *language, time, has_result, unsupported };
        Self { about, before: finished.before.clone(), after: finished.snapshot.clone() }
    }

    pub fn present(sandbox: &Sandbox) -> Self {
        let Frozen { snapshot, time } = Frozen::take(sandbox);
        let time = time.min(MAX_TIME);
        let about =
            About { command: String::new(), language: Language::Bash, time, has_result: false, unsupported: None };
        Self { about, before: snapshot.clone(), after: snapshot }
    }

    pub fn load(journal: &Volume, number: u32) -> Option<Self> {
        let folder = journal.get(&format!("{FOLDER}/{number}")).ok()?;
        let about: About = postcard::from_bytes(&folder.child("about")?.blob()?.to_slice()).ok()?;
        let snapshot = |name| Snapshot::from_node(folder.child(name)?.clone());
        let about = About { time: about.time.min(MAX_TIME), ..about };
        Some(Self { about, before: snapshot("before")?, after: snapshot("after")? })
    }

    pub fn save(&self, journal: &Volume, number: u32) {
        let about = postcard::to_allocvec(&self.about).expect("it is plain data");
        let (about, before, after) =
            (Node::file(Default::default(), about.into()), self.before.node(), self.after.node());
        let parts = [("about", about), ("before", before.clone()), ("after", after.clone())];
        put(journal, &format!("{FOLDER}/{number}"), Node::folder(Default::default(), parts));
    }

    /// The local disk, which can be read without a machine.
    pub fn disk(&self) -> Volume {
        let disk = Volume::new(base::Clock::new(0), Default::default());
        disk.restore(self.after.node().child("disk").expect("a snapshot has all its parts").clone());
        disk
    }
}

pub fn retain(journal: &Volume, kept: &[u32]) {
    let Ok(folder) = journal.get(FOLDER) else { return };
    for (name, _) in folder.children().filter(|(name, _)| !name.parse().is_ok_and(|number| kept.contains(&number))) {
        journal.remove(&format!("{FOLDER}/{name}")).ok();
    }
}

pub fn put(journal: &Volume, path: &str, node: Node) {
    // The journal is never full, so this fails only in a forged workspace, which then keeps no evidence.
    let _ = journal.create_folders(fs::path::split(path).0).and_then(|()| journal.link(path, node));
}
