//! What the page knows of workspaces as wholes, and what it holds for the engine in case that dies.

use std::mem::take;

use messages::{
    Opening, Request, SaveState,
    keep::{self, Event, Home, Listing},
};

use super::{Effect, State};

/// So many commands are worth a reminder to download them.
const REMINDER: u32 = 20;
/// Whoever opens a workspace with so many commands has come back for it.
pub const RETURNING: usize = 10;

#[derive(Default)]
pub struct Keep {
    pub listing: Listing,
    pub dialog: Option<Dialog>,
    /// A request has no answer yet.
    pub is_busy: bool,
    /// How the last request went, until the student has read it.
    pub said: Option<String>,
    /// The browser has promised to keep this site's data.
    pub is_persistent: bool,
    /// The engine has failed, and no other has been started.
    pub needs_engine: bool,
    /// The failure that comes next is only a refusal.
    pub(super) is_refusing: bool,
    /// The inputs that are not saved yet, by number.
    pub(super) queued: Vec<(u32, Vec<u8>)>,
    /// A shared script that waits for its workspace.
    pub script: Option<String>,
    since_download: u32,
}

pub enum Dialog {
    List,
    /// The download has begun, and the student is asked to show the file.
    Clearing,
    Sharing(String),
}

pub enum KeepAction {
    Show(Option<Dialog>),
    Ask(keep::Request),
    /// Runs a link's script in a new workspace.
    Run(String),
    Decline,
    Say(&'static str),
    Persistent,
}

impl Keep {
    pub fn is_download_due(&self) -> bool {
        self.since_download >= REMINDER && !self.is_persistent
    }
}

impl State {
    /// Whether there is work that only this tab has, and that is not on its way to storage.
    pub(super) fn has_unsaved_work(&self) -> bool {
        self.keep.listing.has_unsaved
            || match self.workspace.save {
                Some(SaveState::Failed(_)) => true,
                Some(SaveState::TakenOver) => !self.keep.queued.is_empty(),
                _ => false,
            }
    }

    pub(super) fn act_on_keep(&mut self, action: KeepAction) {
        match action {
            KeepAction::Show(dialog) => {
                match dialog {
                    Some(Dialog::List) => {
                        self.effects.push(Effect::Persist);
                        self.ask_keeper(keep::Request::List);
                    }
                    Some(Dialog::Clearing) => self.ask_keeper(keep::Request::Export(None)),
                    _ => {}
                }
                (self.keep.dialog, self.keep.said, self.keep.since_download) = (dialog, None, 0);
            }
            KeepAction::Ask(request) => self.ask_keeper(request),
            KeepAction::Run(script) => {
                self.keep.script = Some(script);
                self.ask_keeper(keep::Request::New("Shared script".into()));
            }
            KeepAction::Decline => self.effects.push(Effect::Go(String::new())),
            KeepAction::Say(text) => self.keep.said = Some(text.into()),
            KeepAction::Persistent => self.keep.is_persistent = true,
        }
    }

    pub(super) fn hear_keeper(&mut self, event: Event) {
        let keep = &mut self.keep;
        match event {
            Event::Listed(listing) => (keep.listing, keep.is_busy) = (listing, false),
            Event::Said(text) => keep.said = Some(text),
            Event::Go(name) => self.effects.push(Effect::Go(name)),
            Event::File(name, address) => {
                keep.since_download = 0;
                self.effects.push(Effect::Download(name, address));
            }
            Event::Script(script) => keep.dialog = Some(Dialog::Sharing(script)),
            Event::Queued(number, bytes) => {
                keep.since_download += u32::from(self.workspace.save != Some(SaveState::Never));
                keep.queued.push((number, bytes));
            }
            Event::Cleared => {
                (keep.listing.has_unsaved, self.workspace.save) = (false, None);
                self.effects.push(Effect::StartAfresh);
            }
            Event::Refusing => keep.is_refusing = true,
        }
    }

    /// Opens another workspace, or this one anew.
    pub(super) fn switch_to(&mut self, opening: Opening) {
        self.send_drafts();
        self.keep.listing.has_unsaved = self.has_unsaved_work();
        self.opening = Opening { columns: self.opening.columns, ..opening };
        (self.input, self.restarted, self.course.is_shown, self.keep.dialog) = Default::default();
        if self.keep.needs_engine {
            self.restart()
        } else {
            self.open()
        }
        if let (Some(script), Home::Named(_)) = (self.keep.script.take(), &self.opening.home) {
            self.run(script);
        }
    }

    /// Goes on from the last commit in a new engine, which is told what the old one was doing.
    pub(super) fn recover(&mut self, reason: String) {
        let fault = keep::Request::Fault(reason.clone(), take(&mut self.keep.queued));
        self.restarted = Some(reason);
        self.restart();
        self.ask_keeper(fault);
    }

    fn ask_keeper(&mut self, request: keep::Request) {
        if take(&mut self.keep.needs_engine) {
            self.effects.push(Effect::StartEngine);
        }
        self.send_drafts();
        (self.keep.is_busy, self.keep.said) = (true, None);
        self.send(Request::Keep(request));
    }
}
