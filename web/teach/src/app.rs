//! What outlives a draft: the list of drafts, the dialog on show, and the task that the instructor waits for.

use std::{
    cell::{OnceCell, Ref, RefCell, RefMut},
    rc::Rc,
};

use js_sys::Function;
use messages::{
    lesson::Error,
    teach::{Bytes, Files, Head, Request},
};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    desk::Desk,
    draft::Draft,
    widgets::download,
    worker::{Trouble, Worker},
};

#[derive(Clone)]
pub struct App(Rc<Shared>);

pub struct Shared {
    pub start_engine: Function,
    pub make_editor: Function,
    /// Saves drafts and reads packs. It is never stopped, and is given nothing that takes long.
    pub keeper: Worker,
    /// Does the task that the instructor waits for.
    pub helper: Worker,
    state: RefCell<State>,
    redraw: OnceCell<UseForceUpdateHandle>,
}

#[derive(Default)]
pub struct State {
    /// The drafts in this browser, latest first. `None` until they have been listed.
    pub heads: Option<Vec<Head>>,
    pub desk: Option<Desk>,
    /// Drafts that were left before they were safe. They last as long as the tab.
    pub parked: Vec<Desk>,
    pub dialog: Option<Dialog>,
    pub task: Option<&'static str>,
    pub problem: Option<Error>,
    pub news: Option<String>,
}

/// Draws the dialog afresh, since what it shows may change.
pub type Dialog = Rc<dyn Fn() -> Html>;

impl std::ops::Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

/// The state changes in place, so a component that takes the app is drawn whenever its parent is.
impl PartialEq for App {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

impl App {
    pub fn new(start_engine: Function, make_editor: Function) -> Self {
        let (keeper, helper) = (Worker::new(&start_engine), Worker::new(&start_engine));
        let (state, redraw) = Default::default();
        let app = Self(Rc::new(Shared { start_engine, make_editor, keeper, helper, state, redraw }));
        app.run("Looking for your drafts", async |app| {
            app.list().await?;
            let wanted = gloo::utils::window().location().hash().unwrap_or_default();
            let heads = app.state().heads.clone().unwrap_or_default();
            match heads.iter().find(|head| wanted.get(1..) == Some(&head.id)).or(heads.first()) {
                Some(head) => app.load(&head.id).await,
                None => Ok(()),
            }
        });
        app
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.0.state.borrow()
    }

    /// The page is drawn again a moment later.
    pub fn change(&self) -> RefMut<'_, State> {
        self.draw();
        self.0.state.borrow_mut()
    }

    pub fn draw(&self) {
        self.0.redraw.get().inspect(|redraw| redraw.force_update());
    }

    pub fn draw_with(&self, redraw: UseForceUpdateHandle) {
        _ = self.0.redraw.set(redraw);
    }

    pub fn on<T>(&self, handle: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let app = self.clone();
        Callback::from(move |value| handle(&app, value))
    }

    /// Does a task that the instructor waits for, in place of any other, and tells of its failure.
    pub fn run(&self, name: &'static str, task: impl AsyncFnOnce(Self) -> Result<(), Trouble> + 'static) {
        if self.state().task.is_some() {
            self.cancel();
        }
        self.tell(None);
        self.change().task = Some(name);
        let app = self.clone();
        spawn_local(async move {
            let outcome = task(app.clone()).await;
            if !matches!(outcome, Err(Trouble::Stopped)) {
                let mut state = app.change();
                state.task.take_if(|task| *task == name);
                state.problem = outcome.err().and_then(Trouble::error).or(state.problem.take());
            }
        });
    }

    pub fn cancel(&self) {
        self.helper.stop();
        self.change().task = None;
    }

    /// Replaces whatever has been told.
    pub fn tell(&self, news: Option<String>) {
        let mut state = self.change();
        (state.news, state.problem) = (news, None);
    }

    pub fn complain(&self, message: impl Into<String>) {
        self.change().problem = Some(Error::new(message));
    }

    pub fn show(&self, dialog: impl Fn() -> Html + 'static) {
        self.tell(None);
        self.change().dialog = Some(Rc::new(dialog));
    }

    pub fn close_dialog(&self) {
        self.tell(None);
        self.change().dialog = None;
    }

    pub async fn list(&self) -> Result<(), Trouble> {
        let listed = self.keeper.ask::<Vec<Head>>(Request::List).await;
        let mut heads = listed.clone().unwrap_or_default();
        heads.sort_by_key(|head| std::cmp::Reverse(head.time));
        self.change().heads = Some(heads);
        listed.map(drop)
    }

    pub async fn load(&self, id: &str) -> Result<(), Trouble> {
        let held = self.desks().into_iter().find(|desk| desk.state().head.id == id && !desk.is_safe());
        let desk = match held {
            Some(desk) => desk,
            None => {
                let (head, files) = self.keeper.ask(Request::Load(id.into())).await?;
                Desk::new(self, Some(head), Draft::saved(files))
            }
        };
        self.sit_at(Some(desk));
        Ok(())
    }

    /// A draft never takes the place of another.
    pub fn begin(&self, draft: Draft) {
        self.sit_at(Some(Desk::new(self, None, draft)));
    }

    pub async fn forget(&self, id: &str) -> Result<(), Trouble> {
        let is_meant = |desk: &Desk| desk.state().head.id == id;
        if self.state().desk.as_ref().is_some_and(is_meant) {
            self.sit_at(None);
        }
        self.change().parked.retain(|desk| !is_meant(desk));
        self.keeper.ask::<()>(Request::Forget(id.into())).await?;
        self.list().await
    }

    /// Every draft that is in memory.
    pub fn desks(&self) -> Vec<Desk> {
        let state = self.state();
        state.desk.iter().chain(&state.parked).cloned().collect()
    }

    fn sit_at(&self, desk: Option<Desk>) {
        self.close_dialog();
        let mut others = self.desks();
        others.iter().for_each(Desk::leave);
        others.retain(|other| !other.is_safe() && desk.as_ref().is_none_or(|desk| !desk.is(other)));
        desk.iter().for_each(Desk::enter);
        let mut state = self.change();
        (state.desk, state.parked) = (desk, others);
    }

    pub fn download_zip(&self, name: String, files: Files) {
        self.run("Packing the files", async move |app| {
            download(&name, &app.helper.ask::<Bytes>(Request::Zip(files)).await?);
            Ok(())
        });
    }
}
