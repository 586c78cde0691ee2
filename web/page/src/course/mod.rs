//! The course page: each pack's labs, how far they are done, and where to go on.

mod form;
mod record;

use gloo::file::{Blob, File, futures::read_as_bytes};
use messages::course::{Button, Card, Request};
use yew::prelude::*;

use crate::{
    code::with_code,
    lesson::{mark, prose::text},
    route,
    state::{Action, CourseAction},
    store::Store,
    transfer::{Chosen, chooser},
};
pub use form::forms;

/// A larger file is no pack. Only its start is read, and the engine refuses that.
const MAX_FILE_BYTES: u64 = 72 << 20;

/// What covers the workspace: the course page or the lab record.
pub fn cover(store: &Store) -> Html {
    let state = store.state();
    if state.workspace.shows_record {
        return record::record(store);
    } else if !state.course.is_shown {
        return Html::default();
    }
    let page = state.course.page.clone().unwrap_or_default();
    let adding = store.clone();
    html! {
        <section class="cover course" aria-label="Course">
            <header>
                <h1>{"Your course"}</h1>
                {chooser("Add a pack", false, Callback::from(move |files| add_packs(&adding, files)))}
            </header>
            if let Some(Card { lab, done }) = &page.next {
                <a class="button primary" href={route::of_lab(&lab.id)}>
                    {if *done > 0 { "Go on with " } else { "Start " }}{&lab.title}
                </a>
            }
            for pack in &page.packs {
                <header>
                    <div><h2>{&pack.title}</h2><p class="muted">{with_code(&pack.about)}</p></div>
                    for each in &pack.buttons { {button(store, each)} }
                </header>
                <ol>for each in &pack.labs { {card(each)} }</ol>
            }
        </section>
    }
}

fn card(Card { lab, done }: &Card) -> Html {
    let minutes = if lab.minutes > 0 { format!("{} min · ", lab.minutes) } else { String::new() };
    html! {
        <li>
            {mark(*done >= lab.steps)}
            <a href={route::of_lab(&lab.id)}>{&lab.title}</a>
            <p>{text(&lab.summary)}</p>
            <p class="muted" style={format!("--done: {done} / {}", lab.steps)}>
                {format!("{minutes}{done} of {} steps", lab.steps)}
            </p>
        </li>
    }
}

fn button(store: &Store, Button { label, deed }: &Button) -> Html {
    let deed = deed.clone();
    act(store, label, move || CourseAction::Close(Some(Request::Press(deed.clone(), Vec::new()))))
}

pub fn act(store: &Store, label: &str, action: impl Fn() -> CourseAction + 'static) -> Html {
    plain_button(label, store.callback(move |_| Action::Course(action())))
}

fn plain_button(label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button class="outlined" type="button" {onclick}>{label}</button> }
}

pub fn news(store: &Store) -> Html {
    html! {
        <div role="status" aria-label="News">
            if let Some((news, offer)) = &store.state().course.news {
                <div class="notice news">
                    <p>{with_code(news)}</p>
                    {offer.as_ref().map(|offer| button(store, offer))}
                    {act(store, "Dismiss", || CourseAction::Close(None))}
                </div>
            }
        </div>
    }
}

pub fn add_packs(store: &Store, files: Vec<Chosen>) {
    let store = store.clone();
    wasm_bindgen_futures::spawn_local(async move {
        for (name, file) in files {
            let bytes = read(file, MAX_FILE_BYTES).await;
            store.dispatch(Action::Course(CourseAction::Send(Request::File(name, bytes))));
        }
    });
}

pub async fn add_folder(store: &Store, name: String, chosen: Vec<Chosen>) {
    let (mut files, mut room) = (Vec::new(), MAX_FILE_BYTES);
    for (path, file) in chosen.into_iter().filter(|(path, file)| file.is_some() && !path.contains("/.git/")) {
        let bytes = read(file, room).await;
        room -= bytes.len() as u64;
        files.push((path, bytes.into()));
    }
    store.dispatch(Action::Course(CourseAction::Send(Request::Folder(name, files))));
}

async fn read(file: Option<File>, limit: u64) -> Vec<u8> {
    let Some(file) = file else { return Vec::new() };
    read_as_bytes(&Blob::slice(&file, 0, limit)).await.unwrap_or_default()
}
