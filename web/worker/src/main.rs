//! The engine's host in the browser: a worker that runs the sandbox in slices and saves it in IndexedDB.
//!
//! Everything that can happen arrives as a [`Message`] in one queue, and one loop handles them in order. A long command
//! runs a slice at a time, with the browser's event loop in between, which is how Stop gets through.

mod bundles;
mod course;
mod database;
mod keep;
mod memory;
mod parts;
mod record;
mod saver;
mod scope;
mod session;
mod store;
mod teach;

use course::Course;
use futures_lite::StreamExt;
use keep::Keeper;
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
    /// The picture has waited long enough for a save.
    Draw,
    /// A file that the student has chosen, for the request that follows.
    File(web_sys::Blob),
    /// From another tab.
    News(keep::News),
    /// What the link of a kept pack holds now.
    Linked(String, Vec<u8>),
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
    let mut course = Course::new(scope.clone(), store.clone());
    let mut grader = None;
    while let Some(message) = messages.next().await {
        match message {
            Message::Request(Request::Open(opening)) => {
                keeper.leave().await;
                open(&scope, &store, &mut keeper, &mut course, opening).await;
                keeper.tell_list().await;
            }
            Message::Request(Request::Keep(request)) => keeper.serve(request).await,
            Message::Request(Request::Course(request)) => course.serve(request, &mut keeper).await,
            Message::Request(Request::Record(request)) => {
                let name = keeper.owner().await;
                if let Some(session) = &mut keeper.open {
                    session.serve_record(request, name);
                }
            }
            Message::Request(Request::Teach(request)) => teach::serve(&store, &mut grader, &request).await,
            Message::Linked(address, file) => {
                course.update(address, file, keeper.open.as_ref().and_then(Session::lab_address)).await;
            }
            Message::File(file) => keeper.file = Some(file),
            Message::News(news) => {
                keeper.hear(news);
                // Another tab may have opened an exam.
                course.restrict(keeper.open.as_mut()).await;
            }
            message => keeper.open.as_mut().map_or((), |session| session.handle(message)),
        }
    }
}

async fn open(scope: &Scope, store: &Store, keeper: &mut Keeper, course: &mut Course, mut opening: Opening) {
    let lab = match opening.lab {
        None => None,
        Some(_) => match course.find(&mut opening).await {
            Ok(None) => return scope::post(&[Event::Course(messages::course::Event::Declined)]),
            Ok(lab) => lab,
            Err(reason) => return keeper.open(Err(reason)),
        },
    };
    if keeper.resume(&opening) {
        course.restrict(keeper.open.as_mut()).await;
    } else {
        let held = keeper.take_held(opening.name().as_deref());
        let mut opened = Session::open(scope.clone(), store, opening, lab, held).await;
        course.restrict(opened.as_mut().ok()).await;
        keeper.open(opened);
    }
}
