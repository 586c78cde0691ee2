//! Undo and Redo: the snapshots before and after the present.
//!
//! Only a command that changed something is a step. So after a `put` and a `scan` to look at it, Undo takes back the `put`.

use crate::snapshot::{Snapshot, file, folder, read};
use alloc::{format, string::String, vec::Vec};
use base::limits;
use fs::Node;

const LABEL_CHARS: usize = 120;

pub struct Timeline {
    /// The state before each command, oldest first.
    past: Vec<Step>,
    present: Snapshot,
    /// The state after each undone command, the next to redo last.
    future: Vec<Step>,
}

struct Step {
    label: String,
    snapshot: Snapshot,
    /// Both as one folder, made once so that it is saved once.
    node: Node,
}

impl Step {
    fn new(label: String, snapshot: Snapshot) -> Self {
        Self { node: folder([("label", file(&label)), ("snapshot", snapshot.node().clone())]), label, snapshot }
    }

    fn from_node(node: &Node) -> Option<Self> {
        let snapshot = Snapshot::from_node(node.child("snapshot")?.clone())?;
        Some(Self { label: read(node.child("label")?)?, snapshot, node: node.clone() })
    }
}

impl Timeline {
    pub fn new(present: Snapshot) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub fn present(&self) -> &Snapshot {
        &self.present
    }

    /// Notes the state that `command` left.
    pub fn advance(&mut self, command: &str, after: Snapshot) {
        let before = core::mem::replace(&mut self.present, after);
        if before.differs_from(&self.present) {
            self.future.clear();
            self.past.push(Step::new(label(command), before));
            self.past.drain(..self.past.len().saturating_sub(limits::UNDO_STEPS));
        }
    }

    /// Notes a change that is not the student's to undo.
    pub fn amend(&mut self, present: Snapshot) {
        self.present = present;
    }

    /// Moves the present back a step, and names the command.
    pub fn undo(&mut self) -> Option<String> {
        travel(&mut self.past, &mut self.present, &mut self.future)
    }

    pub fn redo(&mut self) -> Option<String> {
        travel(&mut self.future, &mut self.present, &mut self.past)
    }

    pub fn labels(&self) -> (Option<String>, Option<String>) {
        [&self.past, &self.future].map(|steps| steps.last().map(|step| step.label.clone())).into()
    }

    /// Every step's command, oldest first, and how many are done.
    pub fn steps(&self) -> (Vec<String>, usize) {
        (self.past.iter().chain(self.future.iter().rev()).map(|step| step.label.clone()).collect(), self.past.len())
    }

    /// The state after so many steps.
    pub fn after(&self, count: usize) -> Option<&Snapshot> {
        let [past, future] = [&self.past, &self.future].map(|steps| steps.iter().map(|step| &step.snapshot));
        past.chain([&self.present]).chain(future.rev()).nth(count)
    }

    /// Gives up the step that is least likely to be missed. The latest step of Undo stays.
    pub fn forget_one(&mut self) -> bool {
        // What a runaway writer left in Redo goes first, since no number of earlier steps would make room for it.
        let most = self.present.node().size() + limits::UNDO_BYTES;
        let is_redo_large = self.future.iter().any(|step| step.snapshot.node().size() > most);
        let steps = if self.past.len() > 1 && !is_redo_large { &mut self.past } else { &mut self.future };
        steps.drain(..steps.len().min(1)).next().is_some()
    }

    /// The past and the future, as two folders.
    pub fn to_nodes(&self) -> [Node; 2] {
        [&self.past, &self.future].map(|steps| {
            folder(steps.iter().enumerate().map(|(index, step)| (format!("{index:03}"), step.node.clone())))
        })
    }

    pub fn from_nodes(past: &Node, present: Snapshot, future: &Node) -> Option<Self> {
        let steps = |node: &Node| node.children().map(|(_, step)| Step::from_node(step)).collect::<Option<_>>();
        Some(Self { past: steps(past)?, present, future: steps(future)? })
    }
}

fn travel(from: &mut Vec<Step>, present: &mut Snapshot, to: &mut Vec<Step>) -> Option<String> {
    let step = from.pop()?;
    to.push(Step::new(step.label.clone(), core::mem::replace(present, step.snapshot)));
    Some(step.label)
}

pub fn label(command: &str) -> String {
    let command = command.trim();
    let start: String = command.chars().take_while(|&letter| letter != '\n').take(LABEL_CHARS).collect();
    if start.len() < command.len() { start + " …" } else { start }
}
