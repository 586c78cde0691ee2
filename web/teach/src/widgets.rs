//! Small parts that every corner of the page uses, and the ways of files in and out.

use gloo::file::{Blob, futures::read_as_bytes};
use js_sys::{Function, Reflect, Uint8Array};
use messages::{
    lesson::Error,
    teach::{Bytes, Files},
};
use page::{
    code::with_code,
    icon::{Icon, icon},
    transfer::{self, Chosen, MAX_FILES, MAX_MEGABYTES},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, FileSystemEntry, HtmlInputElement};
use yew::prelude::*;

use crate::{app::App, desk::Desk, worker::Trouble};

pub fn button(class: &'static str, label: impl Into<Html>, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{label.into()}</button> }
}

pub fn passed(words: &'static str) -> Html {
    html! { <span class="sign-passed" role="img" aria-label={words}>{icon(Icon::Check)}</span> }
}

pub fn failed(words: &'static str) -> Html {
    html! { <span class="sign-failed" role="img" aria-label={words}>{icon(Icon::Close)}</span> }
}

pub fn warning(text: &str) -> Html {
    html! { <p class="warning">{icon(Icon::Warning)}<span>{with_code(text)}</span></p> }
}

pub fn progress(label: &'static str, done: usize, of: usize) -> Html {
    html! { <progress aria-label={label} value={done.to_string()} max={of.max(1).to_string()} /> }
}

/// A mistake in the pack, with the way to it.
pub fn mistake(desk: &Desk, error: &Error) -> Html {
    let go = error.place.clone().map(|place| {
        let label = format!("Go to line {}", place.line);
        button("outlined", label, desk.on(move |desk, _| desk.go_to(&place)))
    });
    let file = error.place.as_ref().map(|place| html! { <><code>{&place.file}</code>{": "}</> });
    html! { <div class="mistake"><p>{file}{with_code(&error.message)}</p>{go}</div> }
}

/// The fields of a form that has been sent.
pub struct Form(Element);

impl Form {
    pub fn of(event: &Event) -> Self {
        event.prevent_default();
        let form = event.target_unchecked_into::<Element>().closest("form");
        Self(form.ok().flatten().expect("a field is in a form"))
    }

    pub fn text(&self, name: &str) -> String {
        let field = self.0.query_selector(&format!("[name={name}]")).ok().flatten();
        field.and_then(|field| Reflect::get(&field, &"value".into()).ok()?.as_string()).unwrap_or_default()
    }
}

/// A field that starts with `value`, and then keeps what is typed however often it is drawn.
pub fn field(label: &'static str, name: &'static str, value: &str, is_required: bool) -> Html {
    html! {
        <label class="field">
            <span>{label}</span>
            <input {name} ~defaultValue={value.to_owned()} required={is_required} autocomplete="off" spellcheck="false" />
        </label>
    }
}

pub fn switch(label: &'static str, checked: bool, onchange: Callback<bool>) -> Html {
    let onchange = onchange.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="switch"><input type="checkbox" {checked} {onchange} />{label}</label> }
}

/// The inside of a dialog.
pub fn sheet(app: &App, title: &str, body: Html) -> Html {
    html! {
        <>
            <div class="help-head">
                <h2 id="dialog-title">{title}</h2>
                <button aria-label="Close" onclick={app.on(|app, _| app.close_dialog())}>{icon(Icon::Close)}</button>
            </div>
            <div class="sheet">{body}</div>
        </>
    }
}

/// Asks before something is deleted.
pub fn confirm(app: &App, title: &'static str, text: String, onyes: Callback<()>) {
    let asker = app.clone();
    app.show(move || {
        let onyes = onyes.clone();
        let yes = asker.on(move |app, _| {
            app.close_dialog();
            onyes.emit(());
        });
        let no = asker.on(|app, _| app.close_dialog());
        let body = html! {
            <>
                <p>{with_code(&text)}</p>
                <div class="row">{button("primary", "Delete", yes)}{button("outlined", "Keep", no)}</div>
            </>
        };
        sheet(&asker, title, body)
    });
}

/// A button for files, or for a folder, that hands over what is in them.
pub fn picker(app: &App, label: &'static str, is_for_folder: bool, onread: Callback<Files>) -> Html {
    transfer::chooser(label, is_for_folder, app.on(move |app, chosen| read(app, (chosen, Vec::new()), onread.clone())))
}

/// A file that is too large, or cannot be read, is told of, and the rest are handed over.
pub fn read(app: &App, (chosen, entries): (Vec<Chosen>, Vec<FileSystemEntry>), onread: Callback<Files>) {
    app.run("Reading the files", async move |app| {
        let chosen = transfer::walk(chosen, entries).await.map_err(|_| "A folder cannot be read.".to_owned())?;
        if chosen.len() > MAX_FILES {
            return Err(format!("Those are more than {MAX_FILES} files, so none was read.").into());
        }
        let (mut files, mut left_out, mut room) = (Files::new(), Vec::new(), MAX_MEGABYTES << 20);
        for (path, file) in chosen {
            let Some(file) = file else { continue };
            if file.size() > room {
                left_out.push(format!("`{path}` is left out: at most {MAX_MEGABYTES} MB are read at a time."));
            } else if let Ok(bytes) = read_as_bytes(&file).await {
                room -= file.size();
                files.insert(path, Bytes::from(bytes));
            } else {
                left_out.push(format!("`{path}` cannot be read."));
            }
        }
        app.change().task = None;
        if !files.is_empty() {
            onread.emit(files);
        } else if left_out.is_empty() {
            left_out.push("There are no files in that.".into());
        }
        if left_out.is_empty() { Ok(()) } else { Err(Trouble::from(left_out.join(" "))) }
    });
}

pub fn download(name: &str, bytes: &[u8]) {
    transfer::offer(name, &[Blob::new(bytes)]).expect("a link can be made");
}

/// Unlike the rest of `crypto`, this is there on plain http too.
pub fn random() -> [u8; 32] {
    let bytes = Uint8Array::new_with_length(32);
    let crypto = Reflect::get(&js_sys::global(), &"crypto".into()).expect("every browser has `crypto`");
    let fill = Reflect::get(&crypto, &"getRandomValues".into()).expect("and its random numbers");
    fill.unchecked_into::<Function>().call1(&crypto, &bytes).expect("32 bytes are few enough");
    std::array::from_fn(|at| bytes.get_index(at as u32))
}
