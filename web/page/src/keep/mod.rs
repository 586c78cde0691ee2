//! "My work": whose work this browser holds, its workspaces, and the ways in and out.

pub mod browser;
pub mod route;
mod share;

use gloo::dialogs::{confirm, prompt};
use messages::{
    cluster::size,
    keep::{NAMED, Request, Summary},
};
use web_sys::{HtmlDialogElement, HtmlInputElement};
use yew::prelude::*;

use crate::{
    code::with_code,
    icon::{Icon, icon},
    state::{Action, Dialog, KeepAction},
    store::Store,
};

/// The button in the top bar, which says whose work is open.
pub fn opener(store: &Store) -> Html {
    let state = store.state();
    let label = match state.keep.listing.owner.as_str() {
        "" => "My work".into(),
        owner => [owner, "’s work"].concat(),
    };
    button(store, "keep-opener", &label, || Some(KeepAction::Show(Some(Dialog::List))))
}

/// The dialog that is open, or else a line with what there is to say.
pub fn dialog(store: &Store) -> Html {
    let state = store.state();
    let keep = &state.keep;
    let close = || Some(KeepAction::Show(None));
    let said = if keep.is_busy { "Working…" } else { keep.said.as_deref().unwrap_or_default() };
    let (title, body) = match (&keep.dialog, route::script()) {
        (Some(Dialog::List), _) => ("My work", list(store)),
        (Some(Dialog::Clearing), _) => ("Clear this browser", clearing(store)),
        (Some(Dialog::Sharing(script)), _) => ("Share a script", share::sharing(store, script)),
        (None, Some(script)) if keep.script.is_none() => ("A shared script", share::shared(store, script)),
        _ if keep.said.is_some() => return line(said, button(store, "outlined", "Dismiss", close)),
        _ if keep.is_download_due() => {
            let download = request(store, "Download all my work", Request::Export(None));
            let buttons = [download, button(store, "", "Later", close)].into_iter().collect();
            return line("This browser may clear your work. Keep a copy.", buttons);
        }
        _ => return Html::default(),
    };
    let onclose = match keep.dialog {
        Some(_) => store.callback(|_| Action::Keep(KeepAction::Show(None))),
        None => store.callback(|_| Action::Keep(KeepAction::Decline)),
    };
    let body = html! { <>{body}<p class="keep-said" role="status">{with_code(said)}</p></> };
    html! { <Modal key={title} {title} {onclose} {body} /> }
}

/// A button that asks something of the engine.
pub fn request(store: &Store, label: &str, request: Request) -> Html {
    button(store, "outlined", label, move || {
        let question = match request {
            Request::Delete(_) => "Delete this workspace for good?",
            Request::RollBack(_) => "Take back its last command for good? Download it first to keep that.",
            _ => "",
        };
        (question.is_empty() || confirm(question)).then(|| KeepAction::Ask(request.clone()))
    })
}

fn list(store: &Store) -> Html {
    let state = store.state();
    let (keep, open) = (&state.keep, state.opening.name());
    let sign = |event: Event| ask(Request::Sign(event.target_unchecked_into::<HtmlInputElement>().value()));
    let new = || Some(KeepAction::Ask(Request::New(prompt("The new workspace’s title", None)?)));
    let shown = keep.listing.workspaces.iter().filter(|workspace| {
        workspace.is_used || workspace.name.starts_with(NAMED) || open.as_ref() == Some(&workspace.name)
    });
    html! {
        <>
            <label>
                {"Whose work is this?"}
                <input placeholder="Your name" ~defaultValue={keep.listing.owner.as_str()} onchange={store.callback(sign)} />
            </label>
            <ul role="none">{for shown.map(|workspace| row(store, workspace, open.as_ref() == Some(&workspace.name)))}</ul>
            <p>
                {button(store, "outlined", "New workspace", new)}
                {request(store, "Share as a link", Request::Share)}
                {request(store, "Export for a real cluster", Request::ForRealCluster)}
            </p>
            <p class="muted">{if keep.is_persistent {
                "Work stays in this browser until its data is cleared. A file takes it to another."
            } else {
                "This browser may clear your work: when a private window closes, when space is short, or after a week \
                 away. Download it now and then."
            }}</p>
            <p>
                {request(store, "Download all my work", Request::Export(None))}
                {chooser(store, "Continue from my file", Request::Import)}
                {button(store, "outlined", "Download my work and clear this browser", || {
                    Some(KeepAction::Show(Some(Dialog::Clearing)))
                })}
            </p>
        </>
    }
}

fn row(store: &Store, workspace: &Summary, is_open: bool) -> Html {
    let Summary { name, title, time, bytes, progress, is_set_aside, .. } = workspace.clone();
    let date = js_sys::Date::new(&(time as f64).into()).to_locale_string("default", &wasm_bindgen::JsValue::UNDEFINED);
    let facts = [
        is_open.then(|| "Open now".into()),
        progress.map(|(done, all)| format!("{done} of {all} steps")),
        (time > 0).then(|| date.into()),
        (bytes > 0).then(|| size(bytes)),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    let (old, offered) = (name.clone(), title.clone());
    let rename = move || Some(KeepAction::Ask(Request::Rename(old.clone(), prompt("Its title", Some(&offered))?)));
    let buttons = [
        is_set_aside.then(|| request(store, "Put back", Request::PutBack(name.clone()))),
        name.starts_with(NAMED).then(|| button(store, "outlined", "Rename", rename)),
        Some(request(store, "Download", Request::Export(Some(name.clone())))),
        Some(request(store, "Delete", Request::Delete(name.clone()))),
    ];
    html! {
        <li role="group" aria-label={title.clone()}>
            <div>
                <a href={route::of(&name)} onclick={store.callback(|_| Action::Keep(KeepAction::Show(None)))}>{title}</a>
                <small>{facts.join(" · ")}</small>
            </div>
            {for buttons.into_iter().flatten()}
        </li>
    }
}

fn clearing(store: &Store) -> Html {
    html! {
        <>
            <p>{"Your work is being downloaded as one file. Choose that file here, to show that it has arrived whole. \
                 Only then is this browser cleared. Take the file with you, and delete it from this computer."}</p>
            <p>
                {chooser(store, "Choose the file and clear", Request::Clear)}
                {request(store, "Download again", Request::Export(None))}
            </p>
        </>
    }
}

fn line(text: &str, buttons: Html) -> Html {
    html! { <div class="keep-line"><p role="status">{with_code(text)}</p>{buttons}</div> }
}

fn button(store: &Store, class: &'static str, label: &str, act: impl Fn() -> Option<KeepAction> + 'static) -> Html {
    fn button(store: Store, class: &'static str, label: &str, act: Box<dyn Fn() -> Option<KeepAction>>) -> Html {
        let onclick = move |_| act().into_iter().for_each(|action| store.dispatch(Action::Keep(action)));
        html! { <button {class} {onclick}><span>{label}</span></button> }
    }
    button(store.clone(), class, label, Box::new(act))
}

/// A button that has the student choose a file for a request.
fn chooser(store: &Store, label: &'static str, request: Request) -> Html {
    let store = store.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            store.post(file.into());
            store.dispatch(ask(request.clone()));
        }
        input.set_value("");
    };
    html! { <label class="button outlined picker">{label}<input class="unseen" type="file" {onchange} /></label> }
}

fn ask(request: Request) -> Action {
    Action::Keep(KeepAction::Ask(request))
}

#[derive(PartialEq, Properties)]
struct ModalProps {
    title: &'static str,
    onclose: Callback<Event>,
    body: Html,
}

#[component]
fn Modal(ModalProps { title, onclose, body }: &ModalProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| _ = dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal()));
    html! {
        <dialog class="help keep" aria-label={*title} ref={dialog} {onclose}>
            <form class="help-head" method="dialog">
                <h2>{*title}</h2>
                <button aria-label="Close">{icon(Icon::Close)}</button>
            </form>
            {body.clone()}
        </dialog>
    }
}
