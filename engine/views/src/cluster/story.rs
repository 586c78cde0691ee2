//! The steps of the last command, worked out backwards from where it ended.
//!
//! Events of one kind in different regions are told together, as one act: `flush` on ten regions is still three steps.

use alloc::{string::String, vec, vec::Vec};
use messages::cluster::{Step, Story};
use store::{Cause, Event, RegionInfo};

use super::model::Model;
use super::rewind::{look_up, mark_read, rewind};
use super::roles::Call;
use super::scene::{self, Focus};

/// Of a long command, only the end is told.
const MAX_ACTS: usize = 3;

/// What a kind of event is called, and its stages, each with its lesson.
struct Plot {
    subject: &'static str,
    stages: &'static [(&'static str, &'static str)],
}

const ASK_ZOOKEEPER: (&str, &str) = (
    "Ask ZooKeeper",
    "A client knows only ZooKeeper, which names the server of `hbase:meta`. The master is not asked.",
);
const READ_META: (&str, &str) =
    ("Read hbase:meta", "It names the row’s region and server. A client keeps both answers for its next calls.");
const GET: [(&str, &str); 3] = [
    ASK_ZOOKEEPER,
    READ_META,
    ("Ask the region", "Its server merges the memstore with the files that may hold the row. Read path shows which."),
];
const WRITE: [(&str, &str); 4] = [
    ASK_ZOOKEEPER,
    READ_META,
    ("Append to the WAL", "The edit reaches the log in HDFS first, so that a crash cannot lose it."),
    ("Add to the memstore", "The cells are sorted into memory, where reads can find them. No store file changes."),
];
const PUT: Plot = Plot { subject: "put", stages: &WRITE };
const DELETE: Plot = Plot { subject: "delete", stages: &WRITE };
const FLUSH: Plot = Plot {
    subject: "flush",
    stages: &[
        ("Freeze the memstore", "Its cells are set aside as they are. They are sorted already."),
        ("Write a store file", "The cells go to HDFS in key order, in a new file that will never be changed."),
        ("Release memory and WAL", "The memstore is emptied, and a crash would no longer need these edits."),
    ],
};
/// A region flushes as it closes, which the event that closed it counts as its own first stage.
const CLOSING: Plot = Plot { subject: "", stages: &[] };
const REMOVE_FILES: (&str, &str) = ("Remove the old files", "Reads turn to the new file, and the old ones are let go.");
const MINOR_COMPACTION: Plot = Plot {
    subject: "minor compaction",
    stages: &[
        ("Choose files", "A read may have to look in every file of a store, so fewer files make it quicker."),
        (
            "Merge into one",
            "The files are read side by side in key order. Tombstones stay, as other files may need them.",
        ),
        REMOVE_FILES,
    ],
};
const MAJOR_COMPACTION: Plot = Plot {
    subject: "major compaction",
    stages: &[
        ("Take every file", "With all of a store’s files in hand, no cell that a tombstone hides can be elsewhere."),
        ("Merge into one", "Tombstones, the cells that they hide, and surplus or expired versions are left out."),
        REMOVE_FILES,
    ],
};
const UPDATE_META: (&str, &str) = ("Update hbase:meta", "From this moment, clients are sent to the new place.");
const SPLIT: Plot = Plot {
    subject: "split",
    stages: &[
        ("Flush and close parent", "The region stops serving, and all of its cells are now in store files."),
        ("Write references", "No cell is copied. Each new region gets tiny files that point into the parent’s."),
        UPDATE_META,
        ("Open new regions", "Both serve their own rows, on the same server until the balancer moves one."),
    ],
};
const MERGE: Plot = Plot {
    subject: "merge",
    stages: &[
        ("Flush and close parents", "The regions stop serving, and all of their cells are now in store files."),
        ("Write references", "No cell is copied. The new region gets tiny files that point to the parents’."),
        UPDATE_META,
        ("Open the new region", "It serves the rows of all its parents."),
    ],
};
const MOVE: Plot = Plot {
    subject: "move",
    stages: &[
        ("Flush and close", "The region stops serving, and leaves nothing in its old server’s memory."),
        UPDATE_META,
        ("Open on the new server", "No cell was copied: the files are in HDFS, which every server can read."),
    ],
};

const RECOVERY: Plot = Plot {
    subject: "recovery",
    stages: &[
        ("The session ends", "ZooKeeper hears no more from the server, and tells the master. Its memstores are gone."),
        ("Split the WAL", "The dead server’s log is safe in HDFS. Its unflushed edits are sorted out by region."),
        ("Reassign and replay", "Each region goes to a live server, which puts those edits into a memstore again."),
        ("Flush and open", "The edits are now in store files, so the old WAL is removed. No write was lost."),
    ],
};

struct Act<'a> {
    plot: Plot,
    /// Last first.
    events: Vec<&'a Event>,
    /// The regions that they touch.
    regions: Vec<u128>,
}

pub fn tell(mut model: Model, focus: &Focus, events: &[Event]) -> Option<Story> {
    let acts = acts(events);
    let mut steps = Vec::new();
    for act in &acts {
        let go_back = |model: &mut Model, stage| act.events.iter().for_each(|event| rewind(model, event, stage));
        for (index, &(name, lesson)) in act.plot.stages.iter().enumerate().rev() {
            let scene = (!steps.is_empty()).then(|| {
                let mut then = model.clone();
                go_back(&mut then, index + 1);
                scene::draw(&then, focus)
            });
            steps.push(Step { name: name.into(), lesson: lesson.into(), scene });
        }
        go_back(&mut model, 0);
    }
    steps.reverse();
    let mut subjects = acts.iter().map(|act| act.plot.subject).filter(|subject| !subject.is_empty());
    let subject = subjects.next().map(|only| if subjects.next().is_none() { only } else { "command" })?;
    Some(Story { subject: String::from(subject), steps })
}

/// A read changes nothing, so its steps differ only in what they mark.
pub fn tell_get(mut model: Model, focus: &Focus, get: &Call) -> Story {
    let step = |(stage, (name, lesson)): (usize, (&str, &str))| {
        look_up(&mut model, stage);
        if stage == 2 {
            mark_read(&mut model, get);
        }
        Step {
            name: name.into(),
            lesson: lesson.into(),
            scene: (stage < GET.len()).then(|| scene::draw(&model, focus)),
        }
    };
    Story { subject: get.verb.into(), steps: (1..).zip(GET).map(step).collect() }
}

/// Sorts the last events into acts, last first. Each region's events keep their order.
fn acts(events: &[Event]) -> Vec<Act<'_>> {
    let mut acts: Vec<Act> = Vec::new();
    for event in events.iter().rev() {
        let Some((plot, regions)) = plot(event) else { break };
        let regions: Vec<u128> = regions.into_iter().map(|region| region.key).collect();
        // Writes and the compactions of a region's several stores can share an act. All else must come before.
        let shares = matches!(event, Event::Wrote { .. } | Event::Compacted { .. });
        let follows = |act: &Act| act.regions.iter().any(|region| regions.contains(region));
        let earliest = acts.iter().rposition(follows).map_or(0, |act| act + usize::from(!shares));
        if let Some(act) = acts[earliest..].iter_mut().find(|act| act.plot.stages == plot.stages) {
            act.events.push(event);
            act.regions.extend(regions);
        } else if acts.len() < MAX_ACTS {
            acts.push(Act { plot, events: vec![event], regions });
        } else {
            break;
        }
    }
    acts
}

fn plot(event: &Event) -> Option<(Plot, Vec<&RegionInfo>)> {
    Some(match event {
        Event::Wrote { region, is_delete, .. } => (if *is_delete { DELETE } else { PUT }, vec![region]),
        Event::Flushed { region, cause: Cause::Split | Cause::Close, .. } => (CLOSING, vec![region]),
        Event::Flushed { region, .. } => (FLUSH, vec![region]),
        Event::Compacted { region, is_major: true, .. } => (MAJOR_COMPACTION, vec![region]),
        Event::Compacted { region, .. } => (MINOR_COMPACTION, vec![region]),
        Event::Split { parent, daughters: [bottom, top], .. } => (SPLIT, vec![parent, bottom, top]),
        Event::Merged { parents, merged, .. } => (MERGE, parents.iter().chain([merged]).map(AsRef::as_ref).collect()),
        Event::Moved { region, .. } => (MOVE, vec![region]),
        Event::Recovered { region, .. } => (RECOVERY, vec![region]),
        _ => return None,
    })
}
