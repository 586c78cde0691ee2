//! What each key does, and the row of keys that a phone's keyboard hides.

use yew::prelude::*;

use super::{INSERT_TAB, keep_focus};
use crate::{
    hooks::use_window_listener,
    state::{Action, Edit, Input},
    store::Store,
};

#[hook]
pub fn use_shortcuts(store: &Store) {
    let store = store.clone();
    use_window_listener("keydown", move |event: &KeyboardEvent| {
        // An input method uses Enter and the arrows itself. Safari tells only by this key code.
        if event.is_composing() || event.key_code() == 229 || event.alt_key() || event.meta_key() {
            return;
        }
        let in_input = store.text_box().is_target(event);
        if in_input {
            super::field::read(&store);
        }
        let action = if in_input { input_key(event, &store.state().input) } else { page_key(event) };
        if let Some(action) = action {
            event.prevent_default();
            store.dispatch(action);
        }
    });
}

fn input_key(event: &KeyboardEvent, input: &Input) -> Option<Action> {
    let edit = match (event.ctrl_key(), event.shift_key(), event.key().to_lowercase().as_str()) {
        (_, false, "enter") => return Some(Action::Submit),
        (true, false, "c") => return input.draft.selection.is_empty().then_some(Action::Interrupt),
        (true, false, "d") if input.draft.text.is_empty() => return Some(Action::EndOfInput),
        (true, false, "l") => return Some(Action::Clear),
        (true, false, "i") => INSERT_TAB,
        (false, true, "enter") => Edit::Insert { text: "\n", back: 0 },
        (false, false, "arrowup") if input.takes_up() => Edit::Up,
        (false, false, "arrowdown") if input.takes_down() => Edit::Down,
        (false, false, "tab") if input.can_complete() => Edit::Accept(input.chosen),
        (false, false, "escape") | (true, false, "d") => Edit::Dismiss,
        _ => return page_key(event),
    };
    Some(Action::Edit(edit))
}

/// The keys that work wherever the focus is.
fn page_key(event: &KeyboardEvent) -> Option<Action> {
    match event.key().as_str() {
        "." if event.ctrl_key() => Some(Action::UseLastFix),
        "c" if event.ctrl_key() && !has_selection() => Some(Action::Stop),
        _ => None,
    }
}

pub fn has_selection() -> bool {
    matches!(gloo::utils::window().get_selection(), Ok(Some(selection)) if selection.type_() == "Range")
}

pub fn row(store: &Store) -> Html {
    let key = |face: &'static str, name: &'static str, text: &'static str, back: usize| {
        let onclick = store.callback(move |_| Action::Edit(Edit::Insert { text, back }));
        html! { <button aria-label={name} {onclick}><code>{face}</code></button> }
    };
    let input = &store.state().input;
    let candidate = input.can_complete().then_some(input.chosen);
    html! {
        <div class="keys" role="group" aria-label="Keys" onmousedown={keep_focus}>
            {key("'", "Quote", "'", 0)}
            {key(",", "Comma", ", ", 0)}
            {key(":", "Colon", ":", 0)}
            {key("{ }", "Braces", "{}", 1)}
            {key("=>", "Arrow", " => ", 0)}
            <button onclick={store.callback(move |_| Action::Edit(candidate.map_or(INSERT_TAB, Edit::Accept)))}>
                {"Tab"}
            </button>
            <button aria-label="Earlier command" onclick={store.callback(|_| Action::Edit(Edit::Up))}>{"↑"}</button>
        </div>
    }
}
