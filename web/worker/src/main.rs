//! The engine's host in the browser: a worker that runs the sandbox in slices and saves it in IndexedDB.
//!
//! Everything that can happen arrives as a [`Message`] in one queue, and one loop handles them in order. A long command
//! runs a slice at a time, with the browser's event loop in between, which is how Stop gets through.

mod database;
mod jobs;
mod saver;
mod scope;
mod session;

use futures_lite::StreamExt;
use messages::{Event, Request};
use scope::Scope;
use session::Session;
use std::collections::BTreeMap;

pub enum Message {
    Request(Request),
    /// The browser has had its turn.
    Tick,
    /// A sleep until this simulated time is over.
    Alarm(u64),
    /// A save has ended.
    Saved,
}

fn main() {
    // A panic ends in a trap, which the page might never hear of.
    std::panic::set_hook(Box::new(|panic| scope::post(&[Event::Failed(format!("The engine has a fault: {panic}"))])));
    wasm_bindgen_futures::spawn_local(serve());
}

async fn serve() {
    let (scope, mut messages) = Scope::listen();
    let mut open: Option<Session> = None;
    // Workspaces that were left with work that could not be saved. It lasts as long as the tab.
    let mut unsaved = BTreeMap::new();
    while let Some(message) = messages.next().await {
        if let Message::Request(Request::Open(opening)) = message {
            if let Some(mut left) = open.take()
                && !left.close().await
            {
                unsaved.insert(left.lab_id(), left);
            }
            let opened = match unsaved.remove(&opening.lab) {
                Some(session) => Ok(session),
                None => Session::open(scope.clone(), opening).await,
            };
            open = opened.map_err(|reason| scope::post(&[Event::Failed(reason)])).ok();
            open.iter_mut().for_each(Session::greet);
        } else if let Some(session) = &mut open {
            session.handle(message);
        }
    }
}
