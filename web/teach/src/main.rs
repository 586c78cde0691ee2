//! Teach, the instructor's page: write a pack, publish it, and grade the class.
//!
//! It is a program of its own, so students never download it. A [`draft::Draft`] is all that is kept: a pack with its
//! hand-ins and marks, as plain files. A [`desk::Desk`] is one open draft, and whatever has been worked out from it.
//! Everything that needs the engine is a question to a [`worker::Worker`].

mod app;
mod class;
mod desk;
mod draft;
mod frame;
mod import;
mod pack;
mod stage;
mod start;
mod widgets;
mod worker;

/// Draws the page. `start_engine` starts a worker and gives a promise of it, and `make_editor` makes a text area.
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn mount(start_engine: js_sys::Function, make_editor: js_sys::Function) {
    let app = app::App::new(start_engine, make_editor);
    yew::Renderer::<frame::Frame>::with_props(frame::Props { app }).render();
}

/// `boot.ts` calls [`mount`].
fn main() {}
