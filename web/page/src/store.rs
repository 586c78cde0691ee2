//! Joins the state to the browser.
//!
//! An action is applied at once, inside the event that caused it, and Yew draws a moment later. Two things cannot wait
//! for that moment, so they are written here: the text box, which the next key will change, and the word "Saved".

use std::{
    cell::{Cell, OnceCell, Ref, RefCell},
    rc::Rc,
};

use gloo::{
    file::Blob,
    render::{AnimationFrame, request_animation_frame},
    timers::callback::Timeout,
};
use messages::{Entry, Event, keep::Event::Queued};
use yew::prelude::*;

use crate::{
    console::TextBox,
    engine::Engine,
    keep::browser,
    route,
    state::{Action, Effect, FileAction, State},
    transfer,
};

/// How long an engine may take to answer Stop before it is replaced.
const PATIENCE_MS: u32 = 2000;
/// Roughly how many bytes of output are drawn as they come, in each frame. The rest is drawn with the next frame.
const DRAWN_AT_ONCE: usize = 4096;

#[derive(Clone)]
pub struct Store(Rc<Inner>);

struct Inner {
    state: RefCell<State>,
    start_engine: js_sys::Function,
    load_editor: js_sys::Function,
    pieces: RefCell<Vec<Blob>>,
    engine: RefCell<Option<Engine>>,
    watchdog: RefCell<Option<Timeout>>,
    redraw: OnceCell<UseForceUpdateHandle>,
    frame: RefCell<Option<AnimationFrame>>,
    output_in_frame: Cell<usize>,
    text_box: TextBox,
    save_state: NodeRef,
}

/// The state changes in place, so a component that takes the store is drawn whenever its parent is.
impl PartialEq for Store {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
}

impl Store {
    pub fn new(start_engine: js_sys::Function, load_editor: js_sys::Function) -> Self {
        let store = Self(Rc::new(Inner {
            start_engine,
            load_editor,
            pieces: RefCell::default(),
            state: RefCell::default(),
            engine: RefCell::default(),
            watchdog: RefCell::default(),
            redraw: OnceCell::new(),
            frame: RefCell::default(),
            output_in_frame: Cell::default(),
            text_box: TextBox::default(),
            save_state: NodeRef::default(),
        }));
        store.perform(Effect::StartEngine);
        store
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.0.state.borrow()
    }

    pub fn text_box(&self) -> &TextBox {
        &self.0.text_box
    }

    pub fn save_state(&self) -> &NodeRef {
        &self.0.save_state
    }

    pub fn load_editor(&self, arguments: &js_sys::Array) -> js_sys::Promise {
        let loading = self.0.load_editor.apply(&wasm_bindgen::JsValue::NULL, arguments);
        loading.expect("an async function throws nothing").into()
    }

    /// Hands the engine a file, which it reads for itself.
    pub fn post(&self, file: wasm_bindgen::JsValue) {
        self.0.engine.borrow().iter().for_each(|engine| engine.post(file.clone()));
    }

    pub fn draw_with(&self, redraw: UseForceUpdateHandle) {
        _ = self.0.redraw.set(redraw);
    }

    pub fn callback<T>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        let store = self.clone();
        Callback::from(move |value| store.dispatch(action(value)))
    }

    pub fn dispatch(&self, action: Action) {
        let output = match &action {
            Action::Engine(event) => output_weight(event),
            // Progress is drawn once in a frame.
            Action::File(FileAction::Uploading(..)) => Some(usize::MAX),
            _ => None,
        };
        let is_unseen = matches!(&action, Action::Engine(event) if matches!(**event, Event::Keep(Queued(..))));
        let effects = self.0.state.borrow_mut().apply(action);
        effects.into_iter().for_each(|effect| self.perform(effect));
        match output {
            Some(weight) => self.draw_output(weight),
            None if is_unseen => {}
            None => self.draw(),
        }
    }

    fn perform(&self, effect: Effect) {
        match effect {
            Effect::Send(request) => self.0.engine.borrow().iter().for_each(|engine| engine.send(&request)),
            Effect::StartEngine => {
                let onevent = self.callback(|event| Action::Engine(Box::new(event)));
                self.0.engine.replace(Some(Engine::start(&self.0.start_engine, onevent)));
            }
            Effect::Watch => {
                let store = self.clone();
                self.0.watchdog.replace(Some(Timeout::new(PATIENCE_MS, move || store.dispatch(Action::NoAnswer))));
            }
            Effect::Focus => self.0.text_box.focus(),
            Effect::Address(lab) => route::show(lab.as_deref()),
            Effect::KeepPiece(bytes) => self.0.pieces.borrow_mut().push(Blob::new(&bytes[..])),
            Effect::OfferPieces(name) => transfer::offer(&name, &self.0.pieces.take()).expect("a link can be made"),
            Effect::Download(name, address) => transfer::download(&name, &address).expect("a link can be made"),
            Effect::Go(name) => browser::go(self, &name),
            Effect::Persist => browser::persist(self),
            Effect::StartAfresh => browser::start_afresh(),
            Effect::ForgetPieces => self.0.pieces.borrow_mut().clear(),
        }
    }

    fn draw(&self) {
        let state = self.state();
        self.0.text_box.write(&state.input.draft);
        let label = state.save_label();
        if let Some(node) = self.0.save_state.get().filter(|node| node.text_content().as_deref() != Some(label)) {
            node.set_text_content(Some(label));
        }
        self.0.redraw.get().inspect(|redraw| redraw.force_update());
    }

    fn draw_output(&self, weight: usize) {
        let before = self.0.output_in_frame.get();
        self.0.output_in_frame.set(before.saturating_add(weight.max(1)));
        if before == 0 {
            let store = self.clone();
            self.0.frame.replace(Some(request_animation_frame(move |_| {
                if store.0.output_in_frame.take() > DRAWN_AT_ONCE {
                    store.draw();
                }
            })));
        }
        if self.0.output_in_frame.get() <= DRAWN_AT_ONCE {
            self.draw();
        }
    }
}

/// If the event is output: what it costs to draw, in bytes of text.
fn output_weight(event: &Event) -> Option<usize> {
    let Event::Output(entries) = event else { return None };
    let weight = |entry: &Entry| 256 + if let Entry::Text { bytes, .. } = entry { bytes.len() } else { 0 };
    Some(entries.iter().map(weight).sum())
}
