//! Judges the student's programs a slice at a time.
//!
//! A program is run again on other input, and an endless one runs to its limit of work. That is just when the student
//! reaches for Stop, so the host must be able to go on serving them. Each version waits its turn here.

use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
};

use messages::lesson::Mismatch;
use sandbox::Sandbox;

use super::{Lab, observe::Evidence};
use crate::{
    check::Sources,
    model::{At, Frozen},
    moment::Moment,
};

#[derive(Clone, Default)]
pub struct Docket {
    /// The moments at which a program had changed, earliest first, each with its number if it has one.
    waiting: Vec<(Moment, Option<u32>)>,
    trial: Trial,
}

#[derive(Default)]
struct Trial(Option<(At, Sources, Verdict)>);

type Verdict = Pin<Box<dyn Future<Output = Option<Mismatch>>>>;

/// A copy starts the trial again.
impl Clone for Trial {
    fn clone(&self) -> Self {
        Self(None)
    }
}

impl Lab {
    pub(super) fn note_programs(&mut self, machine: &Sandbox, evidence: &Evidence) {
        let (judge, last) = (&self.judge, self.docket.waiting.last().map(|(moment, _)| moment.disk()));
        let is_new = |at: At| {
            let sources = judge.sources(at, machine.disk());
            let is_known = match &last {
                Some(disk) => judge.sources(at, disk) == sources,
                None => self.tried.get(&at) == Some(&sources),
            };
            !is_known && judge.is_own_work(at, &sources)
        };
        if self.unmet().into_iter().any(is_new) {
            self.docket.waiting.push((evidence.moment.clone(), evidence.number));
        }
    }

    /// Whether a program waits for [`Self::judge_on`].
    pub fn is_judging(&self) -> bool {
        !self.docket.waiting.is_empty()
    }

    /// Goes on for a moment with the programs that [`Self::watch`] has seen.
    pub fn judge_on(&mut self, sandbox: &Sandbox) {
        let Some((at, sources, mut verdict)) = self.docket.trial.0.take() else { return self.start_trial() };
        let Poll::Ready(mismatch) = verdict.as_mut().poll(&mut Context::from_waker(Waker::noop())) else {
            self.docket.trial.0 = Some((at, sources, verdict));
            return;
        };
        let (journal, (moment, number)) = (sandbox.journal(), self.docket.waiting[0].clone());
        // The trail may have given it up since.
        number.inspect(|number| moment.save(journal, *number));
        let past = Frozen { snapshot: moment.after.clone(), time: moment.about.time };
        let mut evidence = Evidence { moment, number, journal };
        self.tried.insert(at, sources);
        match mismatch {
            Some(mismatch) => self.blame(at, mismatch, &mut evidence),
            None => {
                self.credit(at, &mut evidence);
                self.judge_state(&self.judge.thaw(&past), &mut evidence);
            }
        }
        self.docket.waiting[0].1 = evidence.number;
        self.save(journal);
    }

    /// A later check on the same files asks for more than an earlier one, so after a miss it is not tried.
    fn start_trial(&mut self) {
        let Some(disk) = self.docket.waiting.first().map(|(moment, _)| moment.disk()) else { return };
        let (judge, mut failed) = (self.judge.clone(), Vec::new());
        for at in self.unmet() {
            let sources = judge.sources(at, &disk);
            if !judge.is_own_work(at, &sources) || at.0 != self.position() && failed.contains(&sources) {
                continue;
            } else if self.tried.get(&at) != Some(&sources) {
                let own = sources.clone();
                self.docket.trial.0 = Some((at, sources, Box::pin(async move { judge.program(at, &own).await })));
                return;
            }
            failed.push(sources);
        }
        self.docket.waiting.remove(0);
    }
}
