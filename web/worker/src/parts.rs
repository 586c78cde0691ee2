//! Fetches a later part of the engine when it is first called. `web/split` put each in a file of its own.

use js_sys::{Object, Promise, Reflect, WebAssembly};
use messages::Event;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{XmlHttpRequest, XmlHttpRequestResponseType};

/// In the order of `web/split`: each part's name, and what it is to a user.
const PARTS: [(&str, &str); 2] = [("jobs", "MapReduce, Java, Pig and Hive"), ("extra", "The code for this")];

thread_local! {
    static IS_LOADED: [Cell<bool>; PARTS.len()] = Default::default();
    static IS_EXPECTED: Cell<bool> = Cell::default();
    static EARLY: Cell<Option<WebAssembly::Module>> = Cell::default();
}

/// Blocks, as only a worker may: its caller is in the middle of a command, and cannot wait in any other way.
#[wasm_bindgen]
pub fn load_part(part: usize) {
    let what = PARTS[part].1;
    if !IS_LOADED.with(|is_loaded| is_loaded[part].replace(true)) && load(part).is_err() {
        let reason = format!("{what} could not be downloaded. Check the connection, and try again.");
        crate::scope::post(&[Event::Failed(reason.clone())]);
        wasm_bindgen::throw_str(&reason);
    }
}

/// Has the browser compile the code for jobs meanwhile, so that the first job need not wait. If that fails, it will.
pub fn expect_jobs() {
    if !IS_EXPECTED.replace(true) && !IS_LOADED.with(|is_loaded| is_loaded[0].get()) {
        wasm_bindgen_futures::spawn_local(async {
            let compiling = WebAssembly::compile_streaming(&fetch(&file(PARTS[0].0)));
            EARLY.set(JsFuture::from(compiling).await.ok().map(JsCast::unchecked_into));
        });
    }
}

#[wasm_bindgen]
extern "C" {
    fn fetch(address: &str) -> Promise;
}

fn file(name: &str) -> String {
    let id =
        Reflect::get(&wasm_bindgen::exports(), &"build_id".into()).and_then(|id| Reflect::get(&id, &"value".into()));
    format!("biglab-{name}-{:08x}.wasm", id.ok().and_then(|id| id.as_f64()).unwrap_or_default() as i32)
}

fn load(part: usize) -> Result<WebAssembly::Instance, JsValue> {
    let module = if part == 0 { EARLY.take() } else { None }.map_or_else(|| download(PARTS[part].0), Ok)?;
    let imports = Object::new();
    Reflect::set(&imports, &"engine".into(), &wasm_bindgen::exports())?;
    WebAssembly::Instance::new(&module, &imports)
}

fn download(name: &str) -> Result<WebAssembly::Module, JsValue> {
    let request = XmlHttpRequest::new()?;
    request.open_with_async("GET", &file(name), false)?;
    request.set_response_type(XmlHttpRequestResponseType::Arraybuffer);
    request.send()?;
    WebAssembly::Module::new(&request.response()?)
}
