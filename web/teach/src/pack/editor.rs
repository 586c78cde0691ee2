//! The text of one file, with its mistakes at their lines. What is typed goes straight into the draft.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::files;
use crate::{
    desk::{Desk, Props},
    draft::PACK,
};

/// Each key would have to copy more than this.
const MAX_BYTES: usize = 1 << 20;

#[wasm_bindgen]
extern "C" {
    /// See `boot.ts`.
    type PackEditor;
    #[wasm_bindgen(method)]
    fn show(this: &PackEditor, path: &str, text: &str);
    #[wasm_bindgen(method)]
    fn flag(this: &PackEditor, lines: JsValue);
    #[wasm_bindgen(method)]
    fn go(this: &PackEditor, line: usize);
}

#[component]
pub fn Editor(Props { desk }: &Props) -> Html {
    let (host, area) = (use_node_ref(), use_mut_ref(|| None));
    let jumped = use_mut_ref(|| desk.state().cursor.jumps);
    let state = desk.state();
    let cursor = &state.cursor;
    let is_text = text(&state.draft, &cursor.path).is_some();
    let places = state.mistakes().filter_map(|error| Some((error.place.as_ref()?, &error.message)));
    let flags: Vec<_> = places
        .filter(|(place, _)| cursor.path.strip_prefix(PACK) == Some(&place.file))
        .map(|(place, message)| (place.line, message.replace('`', "")))
        .collect();
    let (shown, line) = ((cursor.path.clone(), cursor.loads), cursor.line);
    use_effect_with(shown.clone(), {
        let (desk, host, area) = (desk.clone(), host.clone(), area.clone());
        move |(path, _)| {
            let text = text(&desk.state().draft, path).unwrap_or_default().to_owned();
            area.borrow_mut().get_or_insert_with(|| make(&desk, &host)).show(path, &text);
        }
    });
    use_effect_with((shown, flags, cursor.jumps), move |(_, flags, jumps)| {
        let Some(area) = &*area.borrow() else { return };
        area.flag(serde_wasm_bindgen::to_value(flags).expect("it is plain data"));
        if jumped.replace(*jumps) != *jumps {
            area.go(line);
        }
    });
    html! {
        <div class="editor">
            {files::bar(desk)}
            <p class="editor-empty" hidden={is_text}>
                if state.draft.files().contains_key(&cursor.path) {
                    {"This file is not text, or is over 1 MB, so it cannot be edited here."}
                } else {
                    {"There is no such file. Choose one from the list."}
                }
            </p>
            <div class="editor-text" hidden={!is_text} ref={host} />
        </div>
    }
}

fn text<'a>(draft: &'a crate::draft::Draft, path: &str) -> Option<&'a str> {
    draft.files().get(path).filter(|bytes| bytes.len() <= MAX_BYTES).and_then(|_| draft.text(path))
}

fn make(desk: &Desk, host: &NodeRef) -> PackEditor {
    let (typed, moved) = (desk.clone(), desk.clone());
    let onchange = Closure::<dyn Fn(String, String)>::new(move |path: String, text: String| {
        typed.edit_in_place(|draft| draft.put(&path, text));
    });
    let online = Closure::<dyn Fn(usize)>::new(move |line| {
        if moved.state().cursor.line != line {
            moved.change().cursor.line = line;
        }
    });
    let (host, onchange, online) = (host.get().into(), onchange.into_js_value(), online.into_js_value());
    desk.app.make_editor.call3(&JsValue::NULL, &host, &onchange, &online).expect("it has loaded").unchecked_into()
}
