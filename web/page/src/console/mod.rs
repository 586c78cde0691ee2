//! The console: ordinary text above an ordinary text box, so that selection, screen readers and phones all work.

mod field;
mod keys;
mod log;
mod paste;
mod text_box;

use messages::Language;
use yew::prelude::*;

pub use text_box::TextBox;

use crate::{
    code::with_code,
    editor::Editor,
    icon::{Icon, icon},
    state::{Action, Edit, FileAction, State},
    store::{Props, Store},
    tabs::{tab, tab_list},
};

const INSERT_TAB: Edit = Edit::Insert { text: "\t", back: 0 };

#[component]
pub fn Console(Props { store }: &Props) -> Html {
    keys::use_shortcuts(store);
    let state = store.state();
    let editor = &state.workspace.editor;
    let (is_editing, current) = (editor.is_shown, editor.current);
    let is_covered = is_editing && !editor.shows_program();
    let has_changes = editor.files.iter().any(|file| file.is_changed(state.workspace.status.inputs));
    let editor_name =
        html! { <>{"Editor"}if has_changes { <span aria-hidden="true" title="Unsaved changes">{"●"}</span> }</> };
    let tabs = [("Console".into(), None), (editor_name, Some(current))].map(|(name, file)| {
        tab(name, is_editing == file.is_some(), store.callback(move |_| FileAction::Select(file).into()))
    });
    {
        // The input cannot take the focus until it is drawn again.
        let store = store.clone();
        use_effect_with(is_editing, move |&is_editing| {
            if !is_editing {
                store.text_box().focus();
            }
        });
    }
    html! {
        <div class="pane console">
            <div class="strip">
                {tab_list("Tools", tabs)}
                <span class="console-where">{whereabouts(&state)}</span>
                <span class="console-tools" onmousedown={keep_focus}>
                    <button class="wide-only" hidden={is_editing} title="Ctrl+I" onclick={store.callback(|_| Action::Edit(INSERT_TAB))}>
                        {"Insert tab"}
                    </button>
                    <button hidden={is_covered} title="Ctrl+L" onclick={store.callback(|_| Action::Clear)}>{"Clear"}</button>
                    <button title="Ctrl+C" disabled={!state.can_stop()} onclick={store.callback(|_| Action::Stop)}>
                        {icon(Icon::Stop)}{"Stop"}
                    </button>
                </span>
            </div>
            <Editor store={store.clone()} />
            <div class="console-body" hidden={is_covered}>
                <log::Log store={store.clone()} />
                <div class="console-foot">
                    {paste::panel(store, &state.input.draft.changes()).unwrap_or_default()}
                    {way_out(store, &state).unwrap_or_default()}
                    <field::Field store={store.clone()} />
                    {keys::row(store)}
                </div>
            </div>
        </div>
    }
}

fn whereabouts(state: &State) -> Html {
    let (place, advice) = match state.prompt().map(|prompt| prompt.language) {
        _ if state.workspace.failure.is_some() => ("", ""),
        _ if state.is_loading() => ("Starting…", ""),
        None if state.workspace.editor.awaited().is_some() => ("Waiting for the editor", ""),
        _ if state.workspace.editor.is_shown && state.prompt().is_some() => ("", ""),
        None => ("Running…", ""),
        Some(Language::Bash) => ("In bash", ". `hbase shell` opens the HBase shell."),
        Some(Language::HBase) => ("In the HBase shell", ". `exit` returns to bash."),
        Some(Language::Pig) => ("In Pig's Grunt shell", ". `quit` returns to bash."),
        Some(Language::Hive) => ("In Hive", ". `!quit` or `quit;` returns to bash."),
        Some(Language::Text) => ("Waiting for input", ""),
    };
    html! { <>{place}<span class="wide-only">{with_code(advice)}</span></> }
}

/// A prompt that waits for more is where newcomers get stuck.
fn way_out(store: &Store, state: &State) -> Option<Html> {
    let editor = &state.workspace.editor;
    let awaited = editor.awaited().filter(|_| state.prompt().is_none() && !editor.is_shown);
    let (text, label, onclick) = if awaited.is_some() {
        let text = "The next command waits until you close the file.";
        (text, "Go to the file", store.callback(move |_| FileAction::Select(awaited).into()))
    } else if state.prompt()?.continues {
        let text = "The statement is unfinished. Type the rest, such as a closing quote.";
        (text, "Discard it", store.callback(|_| Action::Stop))
    } else if state.prompt()?.language == Language::Text {
        ("A program is reading what you type.", "End input", store.callback(|_| Action::EndOfInput))
    } else {
        return None;
    };
    Some(html! {
        <div class="hint">
            <p>{text}</p>
            <button class="outlined" onmousedown={keep_focus} {onclick}>{label}</button>
        </div>
    })
}

/// Lets a button be clicked while the input keeps the focus, and a phone its keyboard.
pub fn keep_focus(event: MouseEvent) {
    event.prevent_default();
}

/// Shows typed text with a mark on each tab, which would otherwise look like spaces.
fn with_tabs(text: &str) -> Html {
    /// Each mark is an element, and a pasted table may hold very many.
    const MAX_MARKS: usize = 2000;
    let piece = |(index, piece): (usize, &str)| html! { <>if index > 0 { <span class="tab">{"\t"}</span> }{piece}</> };
    text.splitn(MAX_MARKS, '\t').enumerate().map(piece).collect()
}
