//! Saves commits in the background, one transaction at a time, and loses none that fails.

use crate::{
    Message,
    database::Error,
    scope::Scope,
    store::{Claim, Stamp},
};
use fs::{Commit, RecordId};
use futures_channel::oneshot;
use messages::SaveState;

type Outcome = (Pending, Result<(), Error>);

pub struct Saver {
    /// `None` for a workspace that is never saved.
    claim: Option<Claim>,
    /// The root that is stored.
    base: Option<RecordId>,
    waiting: Option<Pending>,
    writing: Option<oneshot::Receiver<Outcome>>,
    failure: Option<Error>,
}

struct Pending {
    commit: Commit,
    stamp: Stamp,
}

impl Saver {
    pub fn new(claim: Option<Claim>, base: Option<RecordId>) -> Self {
        Self { claim, base, waiting: None, writing: None, failure: None }
    }

    pub fn state(&self) -> SaveState {
        match self.failure.clone() {
            _ if self.claim.is_none() => SaveState::Never,
            Some(Error::TakenOver) => SaveState::TakenOver,
            Some(error) => SaveState::Failed(error.into()),
            None if self.writing.is_some() || self.waiting.is_some() => SaveState::Saving,
            None => SaveState::Saved,
        }
    }

    pub fn failure(&self) -> Option<&Error> {
        self.failure.as_ref()
    }

    /// Saves `commit` with any that have failed before it. A [`Message::Saved`] follows.
    pub fn save(&mut self, commit: Commit, stamp: Stamp, scope: &Scope) {
        if self.claim.is_some() {
            self.queue(Pending { commit, stamp });
            self.write(scope);
        }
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

    fn queue(&mut self, later: Pending) {
        let mut commit = self.waiting.take().map(|earlier| earlier.commit).unwrap_or_default();
        commit.absorb(later.commit);
        self.waiting = Some(Pending { commit, stamp: later.stamp });
    }

    fn write(&mut self, scope: &Scope) {
        if self.writing.is_none()
            && let Some(claim) = self.claim.clone()
            && let Some(pending) = self.waiting.take()
        {
            let ((sender, receiver), scope, base) = (oneshot::channel(), scope.clone(), self.base);
            self.writing = Some(receiver);
            wasm_bindgen_futures::spawn_local(async move {
                let saved = claim.save(base, &pending.commit, pending.stamp.clone()).await;
                if sender.send((pending, saved)).is_ok() {
                    scope.send(Message::Saved);
                }
            });
        }
    }

    /// A commit that failed is tried again with the next, so a full disk does not spin.
    fn ended(&mut self, (pending, saved): Outcome, scope: &Scope) {
        (self.writing, self.failure) = (None, saved.err());
        if self.failure.is_none() {
            self.base = Some(pending.commit.root);
            self.write(scope);
        } else if let Some(later) = self.waiting.replace(pending) {
            self.queue(later);
        }
    }
}
