//! The editor: a row of open files, whatever must be decided about the one on show, and its text.

use js_sys::Array;
use messages::{
    editor::Action::{Close, Overwrite, Revert, Run, Save},
    files::Disk,
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::{
    code::with_code,
    console::keep_focus,
    hooks::use_window_listener,
    state::{FileAction, OpenFile, State},
    store::{Props, Store},
    tabs::{tab, tab_list},
};

const SAVE: fn() -> FileAction = || FileAction::Edit(Save { then_close: false });
const SAVE_AND_CLOSE: fn() -> FileAction = || FileAction::Edit(Save { then_close: true });

#[wasm_bindgen]
extern "C" {
    /// See `editor.ts`.
    #[derive(Clone)]
    type TextArea;
    #[wasm_bindgen(method)]
    fn show(this: &TextArea, key: &str, text: &str, program: Option<&str>);
    #[wasm_bindgen(method)]
    fn mark(this: &TextArea, line: u32, label: &str);
    #[wasm_bindgen(method)]
    fn focus(this: &TextArea);
    #[wasm_bindgen(method, js_name = insertTab)]
    fn insert_tab(this: &TextArea);
}

#[component]
pub fn Editor(Props { store }: &Props) -> Html {
    let host = use_node_ref();
    let loaded = use_text_area(store, &host);
    use_save_key(store);
    let state = store.state();
    let editor = &state.workspace.editor;
    let area = loaded.clone().and_then(Result::ok);
    {
        let (store, area) = (store.clone(), area.clone());
        use_effect_with((state.generation, editor.loads, area.is_some()), move |(generation, ..)| {
            if let (Some(area), Some(file)) = (area, store.state().workspace.editor.file()) {
                let place = &file.document.place;
                let program =
                    file.is_program().then(|| if place.disk == Disk::Local { &place.path } else { place.name() });
                area.show(&format!("{generation}{:?}{}", place.disk, place.path), &file.text, program);
            }
        });
    }
    {
        let area = area.clone().filter(|_| editor.is_shown);
        let mark =
            editor.mark.clone().filter(|(place, ..)| editor.file().is_some_and(|file| file.document.place == *place));
        use_effect_with((editor.calls, area.is_some()), move |_| {
            let Some(area) = area else { return };
            area.focus();
            mark.iter().for_each(|(_, line, label)| area.mark(*line, label));
        });
    }
    let file = editor.file();
    let no_text = match (file, &loaded) {
        (None, _) => "No file is open. Type `nano notes.txt` in the console, or choose a file in the Files view.",
        (_, None) => "Loading the editor…",
        (_, Some(Err(_))) => "The editor did not load. Check your connection, and choose the file’s tab to try again.",
        _ => "",
    };
    html! {
        <div class="editor" hidden={!editor.is_shown}>
            {file.map(|file| bar(store, &state, file, area)).unwrap_or_default()}
            {file.map(|file| message(store, &state, file)).unwrap_or_default()}
            <p class="editor-empty" hidden={no_text.is_empty()}>{with_code(no_text)}</p>
            <div class="editor-text" hidden={file.is_none()} ref={host} />
            {file.map(|file| foot(&state, file)).unwrap_or_default()}
        </div>
    }
}

/// Loads the text area when a file is first shown.
#[hook]
fn use_text_area(store: &Store, host: &NodeRef) -> Option<Result<TextArea, JsValue>> {
    let loaded = use_state(|| None);
    let is_asked = use_mut_ref(|| false);
    let editor = &store.state().workspace.editor;
    let (store, host, setter) = (store.clone(), host.clone(), loaded.setter());
    use_effect_with((editor.is_shown && editor.file().is_some(), editor.calls), move |&(is_needed, _)| {
        if !is_needed || is_asked.replace(true) {
            return;
        }
        let (typed, close) =
            (store.callback(|text| FileAction::Typed(text).into()), store.callback(|()| FileAction::Close.into()));
        let onchange = Closure::<dyn Fn(String)>::new(move |text| typed.emit(text)).into_js_value();
        let onclose = Closure::<dyn Fn()>::new(move || close.emit(())).into_js_value();
        let run = store.callback(|arguments| FileAction::Edit(Run(arguments)).into());
        let onrun = Closure::<dyn Fn(String)>::new(move |arguments| run.emit(arguments)).into_js_value();
        let loading = store.load_editor(&Array::of4(&host.get().into(), &onchange, &onclose, &onrun));
        spawn_local(async move {
            let area = JsFuture::from(loading).await.map(JsCast::unchecked_into);
            is_asked.replace(area.is_ok());
            setter.set(Some(area));
        });
    });
    (*loaded).clone()
}

/// Ctrl+O is how handouts save in nano.
#[hook]
fn use_save_key(store: &Store) {
    let store = store.clone();
    use_window_listener("keydown", move |event: &KeyboardEvent| {
        let is_chord = (event.ctrl_key() || event.meta_key()) && !event.alt_key() && !event.shift_key();
        if is_chord && matches!(event.key().as_str(), "s" | "S" | "o" | "O") && store.state().workspace.editor.is_shown
        {
            event.prevent_default();
            store.dispatch(SAVE().into());
        }
    });
}

fn button(store: &Store, class: &'static str, label: &str, action: fn() -> FileAction) -> Html {
    html! { <button {class} onclick={store.callback(move |_| action().into())}>{label}</button> }
}

fn bar(store: &Store, state: &State, file: &OpenFile, area: Option<TextArea>) -> Html {
    let editor = &state.workspace.editor;
    let tabs = editor.files.iter().enumerate().map(|(index, file)| {
        let content = html! {
            <span title={file.document.place.to_string()}>
                {file.document.place.name()}
                if file.is_changed(state.workspace.status.inputs) {
                    <span aria-hidden="true">{" ●"}</span><span class="unseen">{" (unsaved)"}</span>
                }
            </span>
        };
        tab(content, index == editor.current, store.callback(move |_| FileAction::Select(Some(index)).into()))
    });
    let is_awaited = file.document.waiter.is_some();
    html! {
        <div class="editor-bar">
            {tab_list("Open files", tabs)}
            <div class="editor-buttons" hidden={editor.is_closing}>
                <button class="phone-only outlined" onmousedown={keep_focus} onclick={move |_| area.iter().for_each(TextArea::insert_tab)}>
                    {"Tab"}
                </button>
                {button(store, "outlined", "Save", SAVE)}
                {button(store, if is_awaited { "primary" } else { "outlined" }, "Save and close", SAVE_AND_CLOSE)}
                {button(store, "outlined", if is_awaited { "Quit" } else { "Close" }, || FileAction::Close)}
            </div>
        </div>
    }
}

/// The most pressing thing that there is to say.
fn message(store: &Store, state: &State, file: &OpenFile) -> Html {
    let choice = |label, action| button(store, "outlined", label, action);
    let alert = |text: &str, choices: Vec<Html>| html! { <div class="notice" role="alert"><p>{with_code(text)}</p>{for choices}</div> };
    let document = &file.document;
    if state.workspace.editor.is_closing {
        let choices = vec![
            choice("Save and close", SAVE_AND_CLOSE),
            choice("Discard changes", || FileAction::Edit(Close)),
            choice("Keep editing", || FileAction::KeepEditing),
        ];
        alert("This file has changes that are not saved.", choices)
    } else if let Some(problem) = &document.problem {
        alert(&format!("Nothing was changed. {problem}"), Vec::new())
    } else if document.is_stale {
        let choices = vec![
            choice("Replace it with my text", || FileAction::Edit(Overwrite)),
            choice("Drop my text and load it", || FileAction::Edit(Revert)),
        ];
        alert("The file has changed since you began to edit it, so your text is not saved until you choose.", choices)
    } else if let Some(program) = &document.waiter {
        let text = format!(
            "`{program}` waits until you close this file. Just type, and use the buttons in place of its keys."
        );
        html! { <div class="hint editor-advice"><p>{with_code(&text)}</p></div> }
    } else {
        Html::default()
    }
}

fn foot(state: &State, file: &OpenFile) -> Html {
    let is_changed = file.is_changed(state.workspace.status.inputs);
    let facts = [
        (is_changed, "Unsaved changes"),
        (file.document.is_new, "New file"),
        (file.form.has_returns, "Windows line ends"),
        (file.form.has_mark, "Byte-order mark"),
    ];
    let facts: String = facts.iter().filter(|(holds, _)| *holds).flat_map(|(_, fact)| [fact, " · "]).collect();
    html! {
        <div class="editor-foot">
            <span>{facts}{file.document.place.to_string()}</span>
            <span class="wide-only">{"Ctrl+S saves · Esc, then Tab leaves"}</span>
        </div>
    }
}
