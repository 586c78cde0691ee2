//! A step that an instructor writes by doing it.

use messages::lesson::Command;
use sandbox::{Options, Sandbox, Snapshot};

use crate::import::{is_doorway, layout};
use crate::steps::Steps;
use crate::write;

/// Text to add to `lab.md` and to `lab.toml`.
pub struct Recorded {
    pub id: String,
    pub markdown: String,
    pub toml: String,
}

/// Replays `commands` from `before`, which is a snapshot of `sandbox`, and proposes checks. Those that fail are left out.
pub fn record(sandbox: &Sandbox, before: &Snapshot, title: &str, commands: &[Command], lab_toml: &str) -> Recorded {
    let commands: Vec<_> = commands.iter().filter(|command| !is_doorway(command)).collect();
    let replay = |wait: u64| {
        let options = Options { now: sandbox.clock().now() + wait, columns: Some(80), ..sandbox.options().clone() };
        let mut twin = Sandbox::awake(options, before);
        let played: Vec<_> = commands.iter().map(|command| lab::play(&mut twin, command, lab::LOAD_WORK)).collect();
        (twin, played)
    };
    let ((twin, played), (_, again)) = (replay(0), replay(layout::LATER));
    let takes =
        commands.iter().zip(played.iter().zip(&again)).filter(|(_, (it, _))| it.error.is_none() && !it.is_cut_off);
    let takes =
        takes.map(|(command, (it, again))| layout::Take { command, finished: &it.finished, again: &again.finished });

    let mut steps = Steps::beside(lab_toml);
    if !title.trim().is_empty() {
        steps.heading(true, write::escaped(title).trim());
    }
    steps.text("**Your task.** Run these commands.".into());
    layout::add_commands(&mut steps, &twin, &takes.collect::<Vec<_>>(), false);
    let step = steps.finish().swap_remove(0);
    Recorded { markdown: step.markdown(), toml: step.toml(), id: step.id }
}
