//! One open draft, and what follows from it: its saving, its outline, its self-test and its class.
//!
//! Whatever is asked of a worker is asked on behalf of one desk. So an answer that comes late can never reach another
//! draft.

use std::{
    cell::{Ref, RefCell, RefMut},
    rc::Rc,
};

use gloo::timers::future::TimeoutFuture;
use messages::{
    lesson::{Error, Place},
    teach::{Head, Outline, Progress, Request},
};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::{
    app::App,
    class::Grading,
    draft::{Draft, HAND_INS, MANIFEST, PACK},
    widgets::random,
    worker::{Trouble, Worker},
};

/// How long typing must pause before the pack is read, in milliseconds.
const PAUSE: u32 = 250;

#[derive(Clone)]
pub struct Desk {
    pub app: App,
    state: Rc<RefCell<State>>,
    tester: Rc<Worker>,
}

pub struct State {
    pub draft: Draft,
    /// Its time is 0 until it has been saved.
    pub head: Head,
    pub save: Save,
    /// How often the pack has been edited. What is worked out from it holds this count, to tell when it is stale.
    pub edits: u32,
    /// Of the latest pack that had no mistake.
    pub outline: Option<Rc<Outline>>,
    pub mistake: Option<Error>,
    /// The count of edits that the last two are true for.
    pub read_at: Option<u32>,
    pub test: Option<Test>,
    pub cursor: Cursor,
    pub shows_class: bool,
    pub grading: Grading,
}

#[derive(Clone, PartialEq)]
pub enum Save {
    Done,
    Running,
    Failed(String),
}

#[derive(Default)]
pub struct Test {
    pub edits: u32,
    pub progress: Progress,
    /// `None` while it runs.
    pub outcome: Option<Result<(), Error>>,
}

#[derive(Default)]
pub struct Cursor {
    /// In the draft.
    pub path: String,
    pub line: usize,
    /// How often the editor has been told to show the file afresh, and to go to the line.
    pub loads: u32,
    pub jumps: u32,
}

/// The state changes in place, so a component that takes the desk is drawn whenever its parent is.
impl PartialEq for Desk {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[derive(PartialEq, yew::Properties)]
pub struct Props {
    pub desk: Desk,
}

impl Desk {
    pub fn new(app: &App, head: Option<Head>, draft: Draft) -> Self {
        let first_lab = draft.files().keys().find(|path| path.starts_with(PACK) && path.ends_with("/lab.md")).cloned();
        let shows_class = draft.within(HAND_INS).next().is_some();
        let state = State {
            head: head.unwrap_or_else(|| Head { id: new_id(), title: "Untitled".into(), time: 0 }),
            save: Save::Done,
            edits: 0,
            outline: None,
            mistake: None,
            read_at: None,
            test: None,
            cursor: Cursor { path: first_lab.unwrap_or(MANIFEST.into()), ..Cursor::default() },
            shows_class,
            grading: Grading::default(),
            draft,
        };
        Self { app: app.clone(), state: Rc::new(state.into()), tester: Worker::new(&app.start_engine).into() }
    }

    pub fn is(&self, other: &Self) -> bool {
        self.key() == other.key()
    }

    /// Tells it from every other desk.
    pub fn key(&self) -> usize {
        Rc::as_ptr(&self.state).addr()
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.state.borrow()
    }

    /// The page is drawn again a moment later.
    pub fn change(&self) -> RefMut<'_, State> {
        self.app.draw();
        self.state.borrow_mut()
    }

    pub fn on<T>(&self, handle: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let desk = self.clone();
        Callback::from(move |value| handle(&desk, value))
    }

    pub fn spawn(&self, work: impl AsyncFnOnce(Self) + 'static) {
        let desk = self.clone();
        spawn_local(async move { work(desk).await });
    }

    /// See [`App::run`].
    pub fn run(&self, name: &'static str, task: impl AsyncFnOnce(Self) -> Result<(), Trouble> + 'static) {
        let desk = self.clone();
        self.app.run(name, async move |_| task(desk).await);
    }

    pub fn show(&self, dialog: impl Fn(&Self) -> yew::Html + 'static) {
        let desk = self.clone();
        self.app.show(move || dialog(&desk));
    }

    pub fn enter(&self) {
        self.spawn(async |desk| {
            desk.read().await;
            desk.save();
            desk.grade();
        });
    }

    pub fn leave(&self) {
        self.stop_test();
        self.change().grading.stop();
    }

    /// Changes the draft, and saves it.
    pub fn keep(&self, change: impl FnOnce(&mut Draft)) {
        change(&mut self.change().draft);
        self.save();
    }

    /// Changes the pack from outside the editor.
    pub fn edit(&self, change: impl FnOnce(&mut Draft)) {
        self.change().cursor.loads += 1;
        self.edit_in_place(change);
    }

    pub fn edit_in_place(&self, change: impl FnOnce(&mut Draft)) {
        self.keep(change);
        self.change().edits += 1;
        let edits = self.state().edits;
        self.spawn(async move |desk| {
            TimeoutFuture::new(PAUSE).await;
            if desk.state().edits == edits {
                desk.read().await;
            }
        });
    }

    pub fn go_to(&self, Place { file, line }: &Place) {
        self.app.close_dialog();
        let cursor = &mut self.change().cursor;
        (cursor.path, cursor.line, cursor.jumps) = (format!("{PACK}{file}"), *line, cursor.jumps + 1);
    }

    /// Of the pack as it stands.
    pub async fn outline(&self) -> Result<Rc<Outline>, Trouble> {
        while !self.state().is_read() {
            self.read().await;
        }
        let state = self.state();
        match &state.mistake {
            Some(mistake) => Err(mistake.clone().into()),
            None => Ok(state.outline.clone().expect("a pack without a mistake has an outline")),
        }
    }

    async fn read(&self) {
        let (edits, pack) = (self.state().edits, self.state().draft.pack());
        let outline = self.app.keeper.ask::<Outline>(Request::Read(pack)).await;
        let mut state = self.change();
        (state.read_at, state.mistake) = (Some(edits), outline.as_ref().err().cloned().and_then(Trouble::error));
        let Ok(outline) = outline else { return };
        let title = outline.title.clone();
        state.outline = Some(outline.into());
        if state.head.title != title {
            state.head.title = title;
            state.draft.count_as_changed([MANIFEST.into()]);
            drop(state);
            self.save();
        }
    }

    pub fn is_safe(&self) -> bool {
        let state = self.state();
        state.save == Save::Done && !state.draft.has_changes()
    }

    pub fn save(&self) {
        if std::mem::replace(&mut self.change().save, Save::Running) == Save::Running {
            return;
        }
        self.spawn(async |desk| {
            let mut outcome = Ok(());
            while outcome.is_ok() && desk.state().draft.has_changes() {
                outcome = desk.save_changes().await;
            }
            let failure = outcome.err().and_then(Trouble::error);
            desk.change().save = failure.map_or(Save::Done, |error| Save::Failed(error.message));
        });
    }

    async fn save_changes(&self) -> Result<(), Trouble> {
        let before = self.state().head.clone();
        let (put, delete) = self.change().draft.take_changes();
        let paths: Vec<_> = put.keys().chain(&delete).cloned().collect();
        let time = (js_sys::Date::now() as u64).max(before.time + 1);
        let after = (before.time > 0).then_some(before.time);
        let saved = self.app.keeper.ask(Request::Save { head: Head { time, ..before }, after, put, delete }).await;
        let mut state = self.change();
        match saved {
            Ok(true) => state.head.time = time,
            Ok(false) => {
                (state.head.id, state.head.time) = (new_id(), 0);
                state.draft = Draft::unsaved(state.draft.files().clone());
                self.app.tell(Some(
                    "Another tab has changed this draft, so yours goes on as a copy. Both are kept.".into(),
                ));
            }
            Err(_) => state.draft.count_as_changed(paths),
        }
        saved.map(drop)
    }

    pub fn test(&self) {
        self.stop_test();
        let (edits, pack) = (self.state().edits, self.state().draft.pack());
        self.change().test = Some(Test { edits, ..Test::default() });
        self.spawn(async |desk| {
            let onprogress =
                desk.on(|desk, progress| _ = desk.change().test.as_mut().map(|test| test.progress = progress));
            let outcome = desk.tester.ask_and_watch::<()>(Request::SelfTest(pack), onprogress).await;
            if let Some(outcome) = outcome.map_or_else(|trouble| trouble.error().map(Err), |()| Some(Ok(()))) {
                desk.change().test.iter_mut().for_each(|test| test.outcome = Some(outcome.clone()));
            }
        });
    }

    pub fn stop_test(&self) {
        if self.change().test.take_if(|test| test.outcome.is_none()).is_some() {
            self.tester.stop();
        }
    }
}

impl State {
    pub fn is_read(&self) -> bool {
        self.read_at == Some(self.edits)
    }

    /// The self-test of the pack as it stands.
    pub fn fresh_test(&self) -> Option<&Test> {
        self.test.as_ref().filter(|test| test.edits == self.edits)
    }

    /// All that is known to be wrong with the pack as it stands.
    pub fn mistakes(&self) -> impl Iterator<Item = &Error> {
        self.mistake.iter().chain(self.fresh_test().into_iter().flat_map(|test| test.progress.report.failures()))
    }

    /// The start of its downloads' names.
    pub fn name(&self) -> &str {
        self.outline.as_ref().map_or("pack", |outline| &outline.id)
    }
}

impl Test {
    pub fn has_passed(&self) -> bool {
        self.outcome == Some(Ok(())) && self.progress.report.failures().next().is_none()
    }
}

fn new_id() -> String {
    random()[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}
