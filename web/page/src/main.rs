//! The student's page as a program.

/// See [`biglab_page::mount`].
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn mount(start_engine: js_sys::Function, load_editor: js_sys::Function) {
    biglab_page::mount(start_engine, load_editor);
}

/// `boot.js` calls [`mount`], since it has started the first worker already.
fn main() {}
