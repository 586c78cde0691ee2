//! The lab record. It is edited in place, and the style sheet leaves the controls off the paper.

use messages::record::{Request, Section};
use yew::prelude::*;

use super::{act, plain_button};
use crate::{
    frame::picture,
    lesson::writing,
    state::{Action, CourseAction},
    store::Store,
};

pub fn record(store: &Store) -> Html {
    let record = store.state().workspace.record.clone().unwrap_or_default();
    html! {
        <section class="cover record" aria-label="Lab record">
            <header>
                <h1>{&record.title}</h1>
                {plain_button("Print, or save as PDF", Callback::from(|_| _ = gloo::utils::window().print()))}
                {act(store, "Back to work", || CourseAction::Record(None))}
            </header>
            for (each, index) in record.sections.iter().zip(0..) { {section(store, each, index)} }
        </section>
    }
}

fn section(store: &Store, Section { title, text, choices, parts }: &Section, index: u32) -> Html {
    let send = store.callback(|request| Action::Course(CourseAction::Record(Some(request))));
    let choice = |label: &str, at, is_in: bool| {
        let onclick = send.reform(move |_| Request::Choose(index, at, !is_in));
        html! { <button role="checkbox" aria-checked={is_in.to_string()} {onclick}>{label}</button> }
    };
    html! {
        <section aria-label={title.clone()}>
            <h2>{title}</h2>
            if let Some(text) = text {
                {writing(title, text, send.reform(move |text| Request::Write(index, text)))}
                <p class="record-text">{text}</p>
            } else {
                <details>
                    <summary>{format!("Choose: {} of {}", choices.iter().filter(|it| it.1).count(), choices.len())}</summary>
                    {choice("All", None, choices.iter().all(|it| it.1))}
                    for ((label, is_in), at) in choices.iter().zip(0..) { {choice(label, Some(at), *is_in)} }
                </details>
            }
            for part in parts {
                <figure>
                    <figcaption>{&part.head}</figcaption>
                    if let Some(view) = &part.picture {
                        <div class="record-picture" inert=true>{picture(store, view.clone(), &<_>::default())}</div>
                    } else {
                        <pre>{&part.text}</pre>
                    }
                </figure>
            }
        </section>
    }
}
