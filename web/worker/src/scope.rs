//! The worker's ties to the browser: messages from and to the page, and ways to be called back.

use crate::{Message, keep::News};
use futures_channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use gloo::{events::EventListener, timers::callback::Timeout};
use messages::Event;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, MessagePort};

#[derive(Clone)]
pub struct Scope {
    global: DedicatedWorkerGlobalScope,
    queue: UnboundedSender<Message>,
    ticker: MessagePort,
    /// To the engines of other tabs. Without it they learn the same from their next commit.
    others: Option<BroadcastChannel>,
}

impl Scope {
    pub fn listen() -> (Self, UnboundedReceiver<Message>) {
        let (queue, messages) = mpsc::unbounded();
        let channel = MessageChannel::new().unwrap_throw();
        let others = BroadcastChannel::new("biglab").ok();
        let scope = Self { global: js_sys::global().unchecked_into(), queue, ticker: channel.port1(), others };

        let (requests, ticks, news) = (scope.clone(), scope.clone(), scope.clone());
        let on_request = move |event: &web_sys::Event| {
            let request = |data| {
                let request = serde_wasm_bindgen::from_value(data);
                Message::Request(request.expect("the page and the engine come from one build"))
            };
            requests.send(event.unchecked_ref::<MessageEvent>().data().dyn_into().map_or_else(request, Message::File));
        };
        let on_news = move |event: &web_sys::Event| {
            if let Ok(heard) = serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data()) {
                news.send(Message::News(heard));
            }
        };
        if let Some(others) = &scope.others {
            EventListener::new(others, "message", on_news).forget();
        }
        EventListener::new(&scope.global, "message", on_request).forget();
        EventListener::new(&channel.port2(), "message", move |_| ticks.send(Message::Tick)).forget();
        channel.port2().start();
        scope.global.post_message(&"ready".into()).unwrap_throw();
        (scope, messages)
    }

    pub fn send(&self, message: Message) {
        self.queue.unbounded_send(message).expect("the queue lives as long as the worker");
    }

    pub fn broadcast(&self, news: &News) {
        if let Some(others) = &self.others {
            _ = others.post_message(&serde_wasm_bindgen::to_value(news).unwrap_throw());
        }
    }

    /// Asks for a [`Message::Tick`]. A timer would do, but browsers stretch short ones to 4 ms.
    pub fn tick(&self) {
        self.ticker.post_message(&JsValue::NULL).unwrap_throw();
    }

    /// Sends `message` later, unless the result is dropped first.
    pub fn after(&self, millis: u64, message: Message) -> Timeout {
        let scope = self.clone();
        Timeout::new(millis.min(i32::MAX as u64) as u32, move || scope.send(message))
    }

    /// Real milliseconds since the worker started.
    pub fn elapsed(&self) -> f64 {
        self.global.performance().unwrap_throw().now()
    }
}

/// Tells the page. It draws once for each message, so events that belong together go together.
pub fn post(events: &[Event]) {
    if !events.is_empty() {
        post_value(&serde_wasm_bindgen::to_value(events).unwrap_throw());
    }
}

pub fn post_answer(answer: &messages::editor::Answer) {
    post_value(&serde_wasm_bindgen::to_value(answer).unwrap_throw());
}

fn post_value(value: &JsValue) {
    js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>().post_message(value).unwrap_throw();
}
