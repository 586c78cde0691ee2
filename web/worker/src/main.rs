//! The engine's host in the browser: a worker that runs the sandbox in slices and saves it in IndexedDB.
//!
//! Everything that can happen arrives as a [`Message`] in one queue, and one loop handles them in order. A long command
//! runs a slice at a time, with the browser's event loop in between, which is how Stop gets through.

mod database;
mod parts;
mod keep;
mod saver;
mod scope;
mod session;
mod store;

use futures_lite::StreamExt;
use keep::Keeper;
use lab::Lab;
use messages::{Event, Opening, Request};
use scope::Scope;
use session::Session;
use store::Store;

pub enum Message {
    Request(Request),
    /// The browser has had its turn.
    Tick,
    /// A sleep until this simulated time is over.
    Alarm(u64),
    /// A save has ended.
    Saved,
    /// A file that the student has chosen, for the request that follows.
    File(web_sys::Blob),
    /// From another tab.
    News(keep::News),
}

fn main() {
    // A panic ends in a trap, which the page might never hear of.
    std::panic::set_hook(Box::new(|panic| scope::post(&[Event::Failed(format!("The engine has a fault: {panic}"))])));
    wasm_bindgen_futures::spawn_local(serve());
}

async fn serve() {
    let (scope, mut messages) = Scope::listen();
    let store = Store::default();
    let mut keeper = Keeper::new(scope.clone(), store.clone());
    while let Some(message) = messages.next().await {
        match message {
            Message::Request(Request::Open(opening)) => {
                keeper.leave().await;
                if !keeper.resume(&opening) {
                    keeper.open(open(&scope, &store, opening).await);
                }
                keeper.tell_list().await;
            }
            Message::Request(Request::Keep(request)) => keeper.serve(request).await,
            Message::File(file) => keeper.file = Some(file),
            Message::News(news) => keeper.hear(news),
            message => keeper.open.as_mut().map_or((), |session| session.handle(message)),
        }
    }
}

async fn open(scope: &Scope, store: &Store, opening: Opening) -> Result<Session, String> {
    let lab = opening.lab.as_deref().map(Lab::built_in).transpose().map_err(|error| error.to_string())?;
    Session::open(scope.clone(), store, opening, lab).await
}
