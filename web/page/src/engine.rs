//! The line to the worker that runs the engine.

use std::{cell::RefCell, rc::Rc};

use gloo::events::EventListener;
use js_sys::{Function, Promise};
use messages::{Event, Request};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ErrorEvent, MessageEvent, Worker};
use yew::Callback;

/// One worker, which ends when this is dropped.
pub struct Engine(Rc<RefCell<Line>>);

enum Line {
    /// Holds requests until the worker listens.
    Loading(Vec<JsValue>),
    Ready(Connection),
}

struct Connection {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Engine {
    /// Whatever goes wrong with the worker reaches `onevent` as [`Event::Failed`].
    pub fn start(start: &Function, onevent: Callback<Event>) -> Self {
        let engine = Self(Rc::new(RefCell::new(Line::Loading(Vec::new()))));
        let line = Rc::downgrade(&engine.0);
        let started = start.call0(&JsValue::NULL).map_or_else(|error| Promise::reject(&error), Promise::from);
        spawn_local(async move {
            let connection = JsFuture::from(started).await.map(|worker| Connection::new(worker.into(), &onevent));
            let Some(line) = line.upgrade() else { return };
            let Ok(connection) = connection else {
                return onevent.emit(Event::Failed("The engine did not load. Check your connection.".into()));
            };
            if let Line::Loading(held) = line.replace(Line::Ready(connection)) {
                held.into_iter().for_each(|message| line.borrow_mut().post(message));
            }
        });
        engine
    }

    pub fn send(&self, request: &Request) {
        self.post(serde_wasm_bindgen::to_value(request).expect("a request is plain data"));
    }

    pub fn post(&self, message: JsValue) {
        self.0.borrow_mut().post(message);
    }
}

impl Line {
    fn post(&mut self, message: JsValue) {
        match self {
            Self::Loading(held) => held.push(message),
            Self::Ready(connection) => connection.worker.post_message(&message).expect("a request is plain data"),
        }
    }
}

impl Connection {
    fn new(worker: Worker, onevent: &Callback<Event>) -> Self {
        let listen = |name, read: fn(&web_sys::Event) -> Vec<Event>| {
            let onevent = onevent.clone();
            EventListener::new(&worker, name, move |event| {
                read(event).into_iter().for_each(|event| onevent.emit(event))
            })
        };
        let listeners = [
            listen("message", |message| {
                let data = message.unchecked_ref::<MessageEvent>().data();
                if !data.is_array() {
                    // It is an answer for the editor's text area, which listens too.
                    return Vec::new();
                }
                serde_wasm_bindgen::from_value(data).unwrap_or_else(|_| {
                    vec![Event::Failed("The page and its engine are of different versions. Reload the page.".into())]
                })
            }),
            listen("error", |error| vec![Event::Failed(cause(error))]),
        ];
        Self { worker, _listeners: listeners }
    }
}

/// A panic tells its own cause before it traps, so a trap without one is an allocation that failed.
fn cause(error: &web_sys::Event) -> String {
    let message = error.dyn_ref().map(ErrorEvent::message).unwrap_or_default();
    // Browsers differ in whether the word has a capital.
    if message.contains("nreachable") { "It ran out of memory.".into() } else { message }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
