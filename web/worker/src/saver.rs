//! Saves commits in the background, one transaction at a time, and loses none that fails.

use crate::{
    Message,
    database::{Error, Workspace},
    scope::Scope,
};
use fs::Commit;
use futures_channel::oneshot;
use messages::SaveState;
use std::rc::Rc;

pub struct Saver {
    /// An error if the browser refuses storage altogether.
    workspace: Result<Rc<Workspace>, String>,
    waiting: Option<Commit>,
    writing: Option<oneshot::Receiver<Result<(), (Commit, Error)>>>,
    failure: Option<Error>,
}

impl Saver {
    pub fn new(workspace: Result<Workspace, String>) -> Self {
        let failure = workspace.as_ref().err().cloned().map(Error::Refused);
        Self { workspace: workspace.map(Rc::new), waiting: None, writing: None, failure }
    }

    pub fn state(&self) -> SaveState {
        match &self.failure {
            Some(Error::TakenOver) => SaveState::TakenOver,
            Some(Error::Refused(reason)) => SaveState::Failed(reason.clone()),
            None if self.writing.is_some() || self.waiting.is_some() => SaveState::Saving,
            None => SaveState::Saved,
        }
    }

    /// Saves `commit` with any that have failed before it. A [`Message::Saved`] follows.
    pub fn save(&mut self, commit: Commit, scope: &Scope) {
        self.queue(commit);
        self.write(scope);
    }

    /// Takes note of a transaction that has ended, and starts the next.
    pub fn poll(&mut self, scope: &Scope) {
        if let Some(Ok(Some(outcome))) = self.writing.as_mut().map(oneshot::Receiver::try_recv) {
            self.ended(outcome, scope);
        }
    }

    /// Waits until all is saved, or a transaction has failed.
    pub async fn finish(&mut self, scope: &Scope) {
        while let Some(writing) = self.writing.take()
            && let Ok(outcome) = writing.await
        {
            self.ended(outcome, scope);
        }
    }

    fn queue(&mut self, commit: Commit) {
        self.waiting.get_or_insert_default().absorb(commit);
    }

    fn write(&mut self, scope: &Scope) {
        if self.writing.is_none()
            && let Ok(workspace) = self.workspace.clone()
            && let Some(commit) = self.waiting.take()
        {
            let ((sender, receiver), scope) = (oneshot::channel(), scope.clone());
            self.writing = Some(receiver);
            wasm_bindgen_futures::spawn_local(async move {
                let outcome = workspace.save(&commit).await;
                if sender.send(outcome.map_err(|error| (commit, error))).is_ok() {
                    scope.send(Message::Saved);
                }
            });
        }
    }

    /// A commit that failed is tried again with the next, so a full disk does not spin.
    fn ended(&mut self, outcome: Result<(), (Commit, Error)>, scope: &Scope) {
        self.writing = None;
        match outcome {
            Ok(()) => {
                self.failure = None;
                self.write(scope);
            }
            Err((failed, error)) => {
                self.failure = Some(error);
                if let Some(later) = self.waiting.replace(failed) {
                    self.queue(later);
                }
            }
        }
    }
}
