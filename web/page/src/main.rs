//! biglab's page.
//!
//! Everything that happens, a key or an event from the engine, is an action on one [`state::State`], which knows no
//! browser. The [`store::Store`] carries out what the state asks for, and the components only draw it.

mod cluster;
mod code;
mod console;
mod editor;
mod engine;
mod files;
mod frame;
mod grid;
mod hooks;
mod icon;
mod job;
mod lesson;
mod link;
mod read_path;
mod route;
mod row_keys;
mod state;
mod store;
mod tabs;
mod transfer;
mod view;

use wasm_bindgen::prelude::wasm_bindgen;

/// Draws the page. `start_engine` starts a worker and gives a promise of it, and `load_editor` one of a text area.
#[wasm_bindgen]
pub fn mount(start_engine: js_sys::Function, load_editor: js_sys::Function) {
    let store = store::Store::new(start_engine, load_editor);
    yew::Renderer::<frame::App>::with_props(store::Props { store }).render();
}

/// `boot.js` calls [`mount`], since it has started the first worker already.
fn main() {}
