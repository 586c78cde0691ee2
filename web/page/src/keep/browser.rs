//! What keeping work takes of the browser.

use gloo::{timers::callback::Timeout, utils::window};
use wasm_bindgen::prelude::*;

use super::route;
use crate::{
    state::{Action, KeepAction},
    store::Store,
};

#[wasm_bindgen]
extern "C" {
    /// It throws on plain http, where there is no `navigator.storage`.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persist)]
    async fn ask_to_persist() -> Result<JsValue, JsValue>;

    /// The clipboard's newer API is missing on plain http too.
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    pub fn exec_command(command: &str) -> bool;
}

pub fn persist(store: &Store) {
    let store = store.clone();
    wasm_bindgen_futures::spawn_local(async move {
        if ask_to_persist().await.is_ok_and(|is_granted| is_granted.is_truthy()) {
            store.dispatch(Action::Keep(KeepAction::Persistent));
        }
    });
}

/// Opens a workspace, even the one that the address names already.
pub fn go(store: &Store, name: &str) {
    _ = gloo::utils::history().push_state_with_url(&JsValue::NULL, "", Some(&route::of(name)));
    _ = web_sys::Event::new("hashchange").map(|event| window().dispatch_event(&event));
    // A dialog holds the focus until the next drawing.
    let store = store.clone();
    Timeout::new(0, move || store.text_box().focus()).forget();
}

/// Leaves nothing of the last student in the page either.
pub fn start_afresh() {
    if let Ok(Some(storage)) = window().local_storage() {
        let keys = js_sys::Object::keys(&storage);
        for key in keys.iter().filter_map(|key| key.as_string()).filter(|key| key.starts_with("biglab")) {
            _ = storage.delete(&key);
        }
    }
    _ = gloo::utils::history().replace_state_with_url(&JsValue::NULL, "", Some(&route::of("")));
    _ = window().location().reload();
}
