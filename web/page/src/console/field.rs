//! The input line.
//!
//! A text box cannot show a grey completion or a mark on a tab. So a copy of its text lies behind it, unseen except for
//! those, and that copy also gives the box its height.

use messages::Prompt;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element};
use yew::prelude::*;

use super::{keep_focus, with_tabs};
use crate::{
    hooks::{use_listener, use_window_listener},
    state::{Action, Edit, Input},
    store::{Props, Store},
};

#[component]
pub fn Field(Props { store }: &Props) -> Html {
    use_edits(store);
    let state = store.state();
    let input = &state.input;

    let scroller = use_node_ref();
    let at_end = input.draft.after_cursor().is_empty();
    use_effect_with((input.draft.text.len(), scroller.clone()), move |(_, scroller)| {
        if let Some(scroller) = scroller.cast::<Element>().filter(|_| at_end) {
            scroller.set_scroll_top(scroller.scroll_height());
        }
    });
    use_effect_with(input.chosen, |chosen| {
        if let Some(candidate) = gloo::utils::document().get_element_by_id(&candidate_id(*chosen)) {
            candidate.scroll_into_view_with_bool(false);
        }
    });

    let listed = input.completions.candidates.len() > usize::from(input.ghost().is_some());
    let fresh = state.workspace.sent == 0 && input.history.is_empty();
    html! {
        <div class="field-row">
            <div class="field-candidates" role="listbox" aria-label="Completions" hidden={!listed} onmousedown={keep_focus}>
                if listed { {candidates(store, input)} }
            </div>
            <div class="field">
                {prompt(state.prompt())}
                <div class="field-scroller" ref={scroller}>
                    <div class="field-text">
                        <div class="field-copy" aria-hidden="true">
                            {with_tabs(&input.draft.text)}
                            <span class="field-ghost">{input.ghost().unwrap_or_default()}</span>
                            {"\n"}
                        </div>
                        <textarea
                            ref={&store.text_box().node}
                            aria-label="Console input"
                            aria-autocomplete="both"
                            aria-activedescendant={listed.then(|| candidate_id(input.chosen))}
                            placeholder={fresh.then_some("Type or paste commands")}
                            rows="1"
                            autocapitalize="none"
                            autocomplete="off"
                            autocorrect="off"
                            spellcheck="false"
                            enterkeyhint="go"
                            onblur={store.callback(|_| Action::Edit(Edit::Dismiss))}
                        />
                    </div>
                </div>
                <span class="field-advice wide-only" aria-hidden="true">
                    <span class={classes!((!input.can_complete()).then_some("blank"))}>{"Tab completes · "}</span>
                    {"Enter runs"}
                </span>
            </div>
            <button class="outlined field-run" onmousedown={keep_focus} onclick={store.callback(|_| Action::Submit)}>
                {"Run"}
            </button>
        </div>
    }
}

/// Tells the state what stands in the text box.
pub fn read(store: &Store) {
    if let Some(edit) = store.text_box().read() {
        store.dispatch(Action::Edit(edit));
    }
}

#[hook]
fn use_edits(store: &Store) {
    // Runs `handle` for the text box's own events. If it gives an action, that happens in place of the event.
    let listener = |handle: fn(&Event) -> Option<Action>| {
        let store = store.clone();
        move |event: &Event| {
            if store.text_box().is_target(event) {
                read(&store);
                if let Some(action) = handle(event) {
                    event.prevent_default();
                    store.dispatch(action);
                }
            }
        }
    };
    use_window_listener("input", listener(|_| None));
    use_window_listener("paste", listener(|event| pasted(event.unchecked_ref())));
    use_window_listener("beforeinput", listener(|event| inserted(event.unchecked_ref())));
    let store = store.clone();
    use_listener(Some(gloo::utils::document()), "selectionchange", move |_: &Event| read(&store));
}

fn pasted(event: &ClipboardEvent) -> Option<Action> {
    Some(Action::Edit(Edit::Paste(event.clipboard_data()?.get_data("text/plain").ok()?)))
}

/// A phone's keyboard pastes by inserting, and may end a line without any key event.
fn inserted(event: &InputEvent) -> Option<Action> {
    match (event.input_type().as_str(), event.data()) {
        ("insertLineBreak", _) => Some(Action::Submit),
        ("insertText", Some(text)) if text == "\n" => Some(Action::Submit),
        ("insertText", Some(text)) if text.contains('\n') => Some(Action::Edit(Edit::Paste(text))),
        _ => None,
    }
}

fn prompt(prompt: Option<&Prompt>) -> Html {
    let text = prompt.map_or("", |prompt| &prompt.text);
    html! { <span class="field-prompt" data-short={text.trim_end().chars().last().map(String::from)}><span>{text}</span></span> }
}

fn candidate_id(index: usize) -> String {
    format!("candidate-{index}")
}

fn candidates(store: &Store, input: &Input) -> Html {
    let candidate = |(index, candidate): (usize, &String)| {
        let onclick = store.callback(move |_| Action::Edit(Edit::Accept(index)));
        let selected = (index == input.chosen).to_string();
        html! { <span role="option" id={candidate_id(index)} aria-selected={selected} {onclick}>{candidate}</span> }
    };
    input.completions.candidates.iter().enumerate().map(candidate).collect()
}
