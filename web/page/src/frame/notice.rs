//! Says when work is not safe, and what to do about it, and how far files have come.

use messages::{SaveState, cluster::size, keep::Request};
use yew::prelude::*;

use crate::{
    code::with_code,
    icon::{Icon, icon},
    keep::request,
    route,
    state::{Action, FileAction, Progress},
    store::Store,
};

pub fn notice(store: &Store) -> Option<Html> {
    let state = store.state();
    let button = |label: &str, action: fn() -> Action| {
        html! { <button class="outlined" onclick={store.callback(move |_| action())}>{label}</button> }
    };
    let name = state.opening.name();
    let reopen = |label| button(label, || Action::Open(route::opening()));
    let download = |label| request(store, label, Request::Export(name.clone()));
    let dismiss = || button("Dismiss", || Action::DismissNotice);
    let (title, reason, advice, ways_on) = match (&state.workspace.failure, &state.workspace.save, &state.restarted) {
        (Some(reason), ..) => {
            let is_listed = |name: &String| state.keep.listing.workspaces.iter().any(|listed| listed.name == *name);
            let mut ways_on = vec![reopen("Try again")];
            if let Some(name) = name.clone().filter(|name| state.keep.needs_engine || is_listed(name)) {
                ways_on
                    .extend([download("Download it"), request(store, "Roll back a command", Request::RollBack(name))]);
            }
            if name.as_deref() != Some("sandbox") {
                ways_on.push(html! { <a class="button outlined" href={route::SANDBOX}>{"Open the sandbox"}</a> });
            }
            ("This workspace is not open.", reason.as_str(), "Saved work is untouched.", ways_on)
        }
        (_, Some(SaveState::TakenOver), _) => (
            "Another tab has opened this workspace.",
            "",
            "Nothing done here is saved. Go on there, or bring its work here.",
            vec![reopen("Continue here"), download("Download this tab’s work")],
        ),
        (_, Some(SaveState::Failed(reason)), _) => (
            "Your work is not being saved.",
            reason.as_str(),
            "It lasts until this tab is closed, so download it. Free some space or allow this site to store data, \
             and try again.",
            vec![download("Download this work"), reopen("Try again")],
        ),
        (.., Some(reason)) => (
            "The engine was restarted.",
            reason.as_str(),
            "Your work is as it was last saved. A report holds this workspace, and `biglab replay` makes the fault \
             happen again.",
            vec![request(store, "Download a report", Request::Report), dismiss()],
        ),
        _ => ("", state.workspace.refusal.as_deref()?, "", vec![dismiss()]),
    };
    Some(html! {
        <div class="notice" role="alert">
            {icon(Icon::Warning)}
            <p><b>{title}</b>{" "}{with_code(&sentence(reason))}{with_code(advice)}</p>
            {for ways_on}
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
