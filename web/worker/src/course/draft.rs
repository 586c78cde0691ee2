//! What the instructor's page shows in a frame. It puts the files on the shelf first, and nothing here is ever saved.
//!
//! | Address | Shows |
//! | --- | --- |
//! | `~draft/LAB` | A draft, as a student first sees it. |
//! | `~draft/LAB/N` | The same at the step with this index, with the steps before it done. |
//! | `~review/LAB` | A hand-in. |

use super::{read, split};
use crate::store::Store;
use lab::Lab;
use messages::{Opening, keep::Home, lesson::Command};
use sandbox::Sandbox;
use serde::Serialize;
use web_sys::BroadcastChannel;

pub const MARK: char = '~';
const DRAFT: &str = "~draft";
/// The id for which a draft's data is drawn.
pub const STUDENT: &str = "draft";
const CHANNEL: &str = "biglab-draft";
/// The shelf's keys.
pub const DRAFT_PACK: &str = "temp/draft";
pub const REVIEW_PACK: &str = "temp/review";
pub const HAND_IN: &str = "temp/hand-in";
const WORKSPACE: &str = "temp/workspace";

pub async fn find(store: &Store, opening: &mut Opening) -> Result<Lab, String> {
    let address = opening.lab.clone().unwrap_or_default();
    let (kind, rest) = split(&address);
    let get = async |key| store.get(key).await?.ok_or_else(|| "open this from the instructor's page".to_owned());
    let (pack, student) = if kind == DRAFT {
        opening.home = Home::Preview;
        (get(DRAFT_PACK).await?, STUDENT.into())
    } else {
        let file = get(HAND_IN).await?;
        let (cover, workspace) = lab::hand_in::split(&file).map_err(|error| error.to_string())?;
        store.hold(WORKSPACE, workspace.into());
        opening.home = Home::File(WORKSPACE.into());
        (get(REVIEW_PACK).await?, cover.student)
    };
    Lab::new(read(&pack, lab::Pack::read)?, rest.split('/').next().unwrap_or_default(), &student)
        .map_err(|error| error.to_string())
}

/// Tells the instructor's page what is done in a draft, so that it can make a step of it.
pub struct Recorder {
    lab: String,
    /// The index of the step to start at.
    pub start: Option<u32>,
    /// Each with the number of Undo's steps that were done after it.
    commands: Vec<(usize, Command)>,
    /// The number that is done now.
    done: usize,
    channel: BroadcastChannel,
}

#[derive(Serialize)]
struct Recording<'a> {
    lab: &'a str,
    commands: Vec<&'a Command>,
}

impl Recorder {
    /// `None` unless it is a draft.
    pub fn new(opening: &Opening) -> Option<Self> {
        let lab = opening.lab.clone().filter(|lab| split(lab).0 == DRAFT)?;
        let start = lab.split('/').nth(2).and_then(|step| step.parse().ok());
        Some(Self { lab, start, commands: Vec::new(), done: 0, channel: BroadcastChannel::new(CHANNEL).ok()? })
    }

    /// What had been undone before it is gone for good.
    pub fn add(&mut self, command: Command, sandbox: &Sandbox) {
        self.commands.retain(|(after, _)| *after <= self.done);
        self.done = sandbox.steps().1;
        self.commands.push((self.done, command));
    }

    pub fn tell(&mut self, sandbox: &Sandbox) {
        let done = sandbox.steps().1;
        self.done = done;
        let commands = self.commands.iter().filter(|(after, _)| *after <= done).map(|(_, command)| command).collect();
        if let Ok(recording) = serde_wasm_bindgen::to_value(&Recording { lab: &self.lab, commands }) {
            _ = self.channel.post_message(&recording);
        }
    }
}
