//! Grades the hand-ins, on several workers at once.
//!
//! Only the files and the instructor's own marks are saved. Whenever a draft opens, the checks run again.

use std::{cell::RefCell, collections::BTreeMap, pin::pin, rc::Rc};

use futures_util::future::{Either, select, try_join_all};
use gloo::timers::future::TimeoutFuture;
use grading::{Class, Graded, Marks, Roster};
use messages::{
    lesson::Error,
    teach::{Bytes, Files, Request, Submission},
};

use crate::{
    desk::Desk,
    draft::{HAND_INS, MARKS, ROSTER},
    worker::{Trouble, Worker},
};

const MAX_WORKERS: usize = 4;
/// The engine limits each file's work. This is for a fault in that, in milliseconds.
const PATIENCE: u32 = 300_000;
/// How often the table is made again while files are graded, in milliseconds.
const TABLE_INTERVAL: f64 = 700.0;

#[derive(Default)]
pub struct Grading {
    /// By the name of the file that was dropped.
    unpacked: BTreeMap<String, Vec<Rc<File>>>,
    /// The count of edits of the pack that the files are graded with.
    pub edits: u32,
    run: Option<Rc<Run>>,
    tabled_at: f64,
    pub class: Option<Rc<Class>>,
    pub problem: Option<Error>,
    pub view: super::View,
}

struct File {
    submission: Submission,
    graded: RefCell<Option<Graded>>,
}

struct Run {
    workers: Vec<Worker>,
}

impl Grading {
    pub fn is_running(&self) -> bool {
        self.run.is_some()
    }

    /// How many files are graded, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.files().filter(|file| file.is_graded()).count(), self.files().count())
    }

    pub fn bytes_of(&self, name: &str) -> Option<Bytes> {
        self.files().find(|file| file.submission.file == name)?.submission.bytes.clone().ok()
    }

    pub fn stop(&mut self) {
        self.run.take().iter().flat_map(|run| &run.workers).for_each(Worker::stop);
    }

    fn files(&self) -> impl Iterator<Item = &Rc<File>> {
        self.unpacked.values().flatten()
    }
}

impl File {
    fn is_graded(&self) -> bool {
        self.graded.borrow().is_some()
    }
}

impl Desk {
    /// Whether every file has been graded, so that the class is whole.
    pub fn is_graded(&self) -> bool {
        let state = self.state();
        let (grading, (done, of)) = (&state.grading, state.grading.progress());
        let is_unpacked = state.draft.within(HAND_INS).all(|(name, _)| grading.unpacked.contains_key(name));
        !grading.is_running() && done == of && is_unpacked
    }

    /// Grades the files that are not graded yet, or all of them if the pack has changed.
    pub fn grade(&self) {
        let cores = gloo::utils::window().navigator().hardware_concurrency() as usize;
        let workers = (0..cores.clamp(1, MAX_WORKERS)).map(|_| Worker::new(&self.app.start_engine)).collect();
        let run = Rc::new(Run { workers });
        let pack = self.prepare(&run);
        self.make_table();
        self.spawn(async move |desk| {
            let outcome = desk.grade_all(&run, pack).await;
            if desk.is_doing(&run) {
                desk.change().grading.stop();
                desk.change().grading.problem = outcome.err().and_then(Trouble::error);
                desk.make_table();
            }
        });
    }

    /// Forgets what no longer holds, and gives the pack to grade with.
    fn prepare(&self, run: &Rc<Run>) -> Files {
        let state = &mut *self.change();
        let grading = &mut state.grading;
        grading.stop();
        grading.unpacked.retain(|name, _| state.draft.files().contains_key(&format!("{HAND_INS}{name}")));
        if grading.edits != state.edits {
            grading.files().for_each(|file| _ = file.graded.take());
        }
        (grading.edits, grading.run, grading.problem) = (state.edits, Some(run.clone()), None);
        state.draft.pack()
    }

    fn is_doing(&self, run: &Rc<Run>) -> bool {
        self.state().grading.run.as_ref().is_some_and(|current| Rc::ptr_eq(current, run))
    }

    /// A stopped worker would start again if it were asked.
    async fn ask<T: serde::de::DeserializeOwned>(
        &self,
        run: &Rc<Run>,
        worker: usize,
        request: Request,
    ) -> Result<T, Trouble> {
        if !self.is_doing(run) {
            return Err(Trouble::Stopped);
        }
        let worker = &run.workers[worker];
        let answer = match select(pin!(worker.ask(request)), TimeoutFuture::new(PATIENCE)).await {
            Either::Left((answer, _)) => answer,
            Either::Right(_) => {
                worker.stop();
                Err(Trouble::Crashed("The engine gave no answer.".into()))
            }
        };
        if self.is_doing(run) { answer } else { Err(Trouble::Stopped) }
    }

    async fn grade_all(&self, run: &Rc<Run>, pack: Files) -> Result<(), Trouble> {
        self.unpack(run, &pack).await?;
        let waiting: Vec<_> = self.state().grading.files().filter(|file| !file.is_graded()).cloned().collect();
        // A worker takes a moment to start, which a few files do not repay.
        let count = waiting.len().div_ceil(8).min(run.workers.len());
        let queue = RefCell::new(waiting.into_iter());
        let shares = (0..count).map(|worker| self.work(run, worker, &pack, || queue.borrow_mut().next()));
        try_join_all(shares).await.map(drop)
    }

    async fn unpack(&self, run: &Rc<Run>, pack: &Files) -> Result<(), Trouble> {
        let names: Vec<String> = self.state().draft.within(HAND_INS).map(|(name, _)| name.into()).collect();
        let mut is_ready = false;
        for name in names.into_iter().filter(|name| !self.state().grading.unpacked.contains_key(name)) {
            // Once an engine has answered, its next failure is the file's doing and not the network's.
            if !is_ready {
                self.ask::<()>(run, 0, Request::GradeWith(pack.clone())).await?;
            }
            let bytes = self.state().draft.files().get(&format!("{HAND_INS}{name}")).cloned().unwrap_or_default();
            let unpacked = self.ask(run, 0, Request::Unpack(name.clone(), bytes)).await;
            is_ready = unpacked.is_ok();
            let files: Vec<Submission> = match unpacked {
                Err(Trouble::Crashed(_)) => {
                    vec![Submission { file: name.clone(), bytes: Err("it cannot be unpacked".into()) }]
                }
                unpacked => unpacked?,
            };
            let files = files.into_iter().map(|submission| Rc::new(File { submission, graded: None.into() }));
            self.change().grading.unpacked.insert(name, files.collect());
        }
        Ok(())
    }

    async fn work(
        &self,
        run: &Rc<Run>,
        worker: usize,
        pack: &Files,
        next: impl Fn() -> Option<Rc<File>>,
    ) -> Result<(), Trouble> {
        let mut is_ready = false;
        while let Some(file) = next() {
            if !is_ready {
                self.ask::<()>(run, worker, Request::GradeWith(pack.clone())).await?;
            }
            let graded = self.ask(run, worker, Request::Grade(file.submission.clone())).await;
            is_ready = graded.is_ok();
            let graded = match graded {
                Err(Trouble::Crashed(_)) => Graded::crashed(&file.submission.file),
                graded => graded?,
            };
            file.graded.replace(Some(graded));
            self.app.draw();
            if js_sys::Date::now() - self.state().grading.tabled_at > TABLE_INTERVAL {
                self.make_table();
            }
        }
        Ok(())
    }

    pub fn marks(&self) -> Result<Marks, String> {
        Marks::read(self.state().draft.text(MARKS).unwrap_or_default()).map_err(|reason| format!("{MARKS}: {reason}"))
    }

    pub fn change_marks(&self, change: impl FnOnce(&mut Marks) -> Result<(), String>) {
        match self.marks().and_then(|mut marks| change(&mut marks).map(|()| marks.write())) {
            Ok(text) => {
                self.app.tell(None);
                self.keep(|draft| draft.put(MARKS, text));
                self.make_table();
            }
            Err(reason) => self.app.complain(reason),
        }
    }

    pub fn roster(&self) -> Option<Roster> {
        Roster::read(self.state().draft.files().get(ROSTER)?).ok()
    }

    pub fn make_table(&self) {
        let (marks, roster) = (self.marks(), self.roster());
        let grading = &mut self.change().grading;
        let graded: Vec<_> = grading.files().filter_map(|file| file.graded.borrow().clone()).collect();
        let mut class = Class::new(&graded, roster.as_ref(), marks.as_ref().unwrap_or(&Marks::default()));
        class.warnings.extend(marks.err());
        (grading.class, grading.tabled_at) = ((!graded.is_empty()).then(|| class.into()), js_sys::Date::now());
    }
}
