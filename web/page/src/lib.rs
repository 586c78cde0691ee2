//! biglab's page.
//!
//! Everything that happens, a key or an event from the engine, is an action on one [`state::State`], which knows no
//! browser. The [`store::Store`] carries out what the state asks for, and the components only draw it.
//!
//! The public modules hold what the instructor's page, `web/teach`, shares with this one.

mod cluster;
pub mod code;
mod console;
mod course;
pub mod editor;
pub mod engine;
mod files;
mod frame;
mod grid;
pub mod hooks;
pub mod icon;
mod job;
mod keep;
pub mod lesson;
mod link;
mod read_path;
mod route;
mod row_keys;
mod state;
mod store;
pub mod tabs;
pub mod transfer;
pub mod view;

/// Draws the page. `start_engine` starts a worker and gives a promise of it, and `load_editor` one of a text area.
pub fn mount(start_engine: js_sys::Function, load_editor: js_sys::Function) {
    let store = store::Store::new(start_engine, load_editor);
    yew::Renderer::<frame::App>::with_props(store::Props { store }).render();
}
