//! Where a session's work comes from, and how it is saved.

use super::Session;
use crate::{
    database::Error,
    saver::Saver,
    store::{Stamp, Store},
};
use messages::{Opening, keep::Home, lesson};
use sandbox::{
    Options, Sandbox, Undo,
    archive::{Label, Workspace},
};

pub struct Saving {
    pub saver: Saver,
    /// What goes with the next commit.
    stamp: Stamp,
    /// How many of the last session's inputs were stored.
    inputs_before: u32,
    /// There has been input since all was last saved.
    pub has_unsaved_work: bool,
}

impl Saving {
    /// A workspace that is `held` opens in place of any that is stored, and never writes over that.
    pub async fn open(
        store: &Store,
        opening: &Opening,
        options: Options,
        held: Option<Workspace>,
    ) -> Result<(Self, Sandbox), String> {
        let cannot_open = |reason| format!("Your saved work cannot be opened: {reason}.");
        let (claim, saved) = match opening.name() {
            Some(name) if held.is_some() => (Some(store.wish(&name)), None),
            Some(name) => store.claim(&name).await.map(|(claim, saved)| (Some(claim), saved)).map_err(cannot_open)?,
            None => (None, None),
        };
        let saver = Saver::new(claim, saved.as_ref().map(|saved| saved.root));
        let label = Label { name: opening.name().unwrap_or_default(), ..Label::default() };
        let has_unsaved_work = held.is_some();
        let (sandbox, stamp) = match (saved, held, &opening.home) {
            (_, Some(held), _) => (held.open(options), Stamp { label: held.label, inputs: 0 }),
            (Some(saved), ..) => (Sandbox::open(options, saved.root, saved.records), saved.stamp),
            (.., Home::File(key)) => {
                let file = store.get(key).await?.ok_or("That file is not in this browser.")?;
                let sandbox = Sandbox::import(options, &file);
                (
                    Ok(sandbox.map_err(|error| format!("The file cannot be opened: {error}."))?),
                    Stamp { label, inputs: 0 },
                )
            }
            _ => (Ok(Sandbox::new(options)), Stamp { label, inputs: 0 }),
        };
        let sandbox = sandbox.map_err(|error| cannot_open(error.to_string()))?;
        let (inputs_before, stamp) = (stamp.inputs, Stamp { inputs: 0, ..stamp });
        Ok((Self { saver, stamp, inputs_before, has_unsaved_work }, sandbox))
    }

    pub fn note_input(&mut self) {
        let label = &mut self.stamp.label;
        (self.has_unsaved_work, label.is_used, label.time) = (true, true, now());
    }

    pub fn note_lesson(&mut self, view: &lesson::View) {
        self.stamp.label.title.clone_from(&view.lab.title);
        self.stamp.label.progress = Some((view.summary.done, view.summary.steps));
    }
}

impl Session {
    pub fn name(&self) -> Option<String> {
        self.opening.name()
    }

    pub fn label(&self) -> Label {
        self.saving.stamp.label.clone()
    }

    pub fn inputs_before(&self) -> u32 {
        self.saving.inputs_before
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.saving.has_unsaved_work
    }

    pub fn is_taken_over(&self) -> bool {
        self.saving.saver.failure() == Some(&Error::TakenOver)
    }

    /// Whether memory has more of this workspace than storage is known to have.
    pub fn is_ahead(&self) -> bool {
        self.has_unsaved_work() || self.saving.saver.failure().is_some() && !self.is_taken_over()
    }

    pub fn for_real_cluster(&self) -> Result<sandbox::Export, String> {
        self.sandbox.for_real_cluster()
    }

    pub fn export(&self, undo: Undo) -> Workspace {
        let mut workspace = self.sandbox.export(undo);
        workspace.label = self.label();
        workspace
    }

    /// The commands that were typed, a line each.
    pub fn script(&self) -> String {
        self.sandbox.typed().into_iter().map(|command| command + "\n").collect()
    }

    /// Another tab may have taken the workspace, and a commit is the way to find out.
    pub fn check_claim(&mut self) {
        self.change();
        self.send_news();
    }

    pub async fn finish_saving(&mut self) {
        self.saving.saver.finish(&self.scope).await;
        self.tell_save_state();
        self.send_news();
    }

    /// Saves all that has been done, and tells why if that fails. A command that still runs ends as with Ctrl-C.
    pub async fn close(&mut self) -> Option<Error> {
        self.sandbox.take_output();
        self.saving.saver.finish(&self.scope).await;
        self.commit();
        self.saving.saver.finish(&self.scope).await;
        self.saving.saver.failure().cloned()
    }

    pub(super) fn commit(&mut self) {
        let (commit, Saving { saver, stamp, has_unsaved_work, .. }) = (self.sandbox.commit(), &mut self.saving);
        (stamp.inputs, stamp.label.bytes) = (self.inputs, self.sandbox.stored_bytes());
        if *has_unsaved_work || stamp.label.time == 0 {
            stamp.label.time = now();
        }
        saver.save(commit, stamp.clone(), &self.scope);
    }

    /// Typing must be safe even while a long command runs.
    pub(super) fn commit_drafts(&mut self) {
        if let Some(commit) = self.sandbox.commit_drafts() {
            self.saving.saver.save(commit, self.saving.stamp.clone(), &self.scope);
        }
    }
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}
