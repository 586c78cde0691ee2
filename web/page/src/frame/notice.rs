//! Says when work is not safe, and what to do about it, and how far files have come.

use messages::{SaveState, cluster::size};
use yew::prelude::*;

use crate::{
    code::with_code,
    icon::{Icon, icon},
    route,
    state::{Action, FileAction, Progress},
    store::Store,
};

pub fn notice(store: &Store) -> Option<Html> {
    let state = store.state();
    let button = |label: &str, action: fn() -> Action| {
        html! { <button class="outlined" onclick={store.callback(move |_| action())}>{label}</button> }
    };
    let (title, reason, advice, ways_on) = match (&state.workspace.failure, &state.workspace.save, &state.restarted) {
        (Some(reason), ..) => (
            "This workspace is not open.",
            reason.as_str(),
            "Saved work is untouched.",
            html! {
                <>
                    {button("Try again", || Action::Restart)}
                    if state.opening.lab.is_some() {
                        <a class="button outlined" href={route::SANDBOX}>{"Open the sandbox"}</a>
                    }
                </>
            },
        ),
        (_, Some(SaveState::TakenOver), _) => (
            "Another tab has opened this workspace.",
            "",
            "Nothing done here is saved. Go on there, or bring its work here.",
            button("Continue here", || Action::Open(route::opening())),
        ),
        (_, Some(SaveState::Failed(reason)), _) => (
            "Your work is not being saved.",
            reason.as_str(),
            "It lasts until this tab is closed. Free some space or allow this site to store data: \
             biglab tries again after each command.",
            Html::default(),
        ),
        (.., Some(reason)) => (
            "The engine was restarted.",
            reason.as_str(),
            "Your work is as it was last saved.",
            button("Dismiss", || Action::DismissNotice),
        ),
        _ => ("", state.workspace.refusal.as_deref()?, "", button("Dismiss", || Action::DismissNotice)),
    };
    Some(html! {
        <div class="notice" role="alert">
            {icon(Icon::Warning)}
            <p><b>{title}</b>{" "}{with_code(&sentence(reason))}{advice}</p>
            {ways_on}
        </div>
    })
}

/// Smaller transfers are over before a bar could be read.
const LARGE_BYTES: u64 = 4 << 20;

pub fn transfers(store: &Store) -> Html {
    let bar = |verb: &'static str, progress: &Progress, oncancel: Callback<MouseEvent>| {
        let Progress { name, done, total } = progress;
        (*total > LARGE_BYTES).then(|| {
            html! {
                <div class="progress">
                    <p>{verb}{" "}<code>{name}</code></p>
                    <progress aria-label={verb} value={done.to_string()} max={total.to_string()} />
                    <span>{size(*done)}{" of "}{size(*total)}</span>
                    <button class="outlined" onclick={oncancel}>{"Cancel"}</button>
                </div>
            }
        })
    };
    let state = store.state();
    let uploads = state.uploads().filter_map(|upload| {
        let ticket = upload.ticket;
        let cancel = store.callback(move |_| FileAction::EndUpload(ticket, Err("You cancelled it.".into())).into());
        bar("Uploading", &upload.progress, cancel)
    });
    let download = state.workspace.download.as_ref();
    let download = download
        .and_then(|progress| bar("Downloading", progress, store.callback(|_| FileAction::CancelDownload.into())));
    html! { <div>{for uploads.chain(download)}</div> }
}

/// A reason may be a sentence, or only part of one.
fn sentence(reason: &str) -> String {
    let mut chars = reason.trim_end_matches('.').chars();
    chars.next().map(|first| format!("{}{}. ", first.to_ascii_uppercase(), chars.as_str())).unwrap_or_default()
}
