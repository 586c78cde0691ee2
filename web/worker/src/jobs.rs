//! Fetches MapReduce, Java, Pig and Hive when the engine first calls them. `web/split` put them in a file of their own.

use js_sys::{Object, Reflect, WebAssembly};
use messages::Event;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{XmlHttpRequest, XmlHttpRequestResponseType};

thread_local!(static IS_LOADED: Cell<bool> = const { Cell::new(false) });

/// Blocks, as only a worker may: its caller is in the middle of a command, and cannot wait in any other way.
#[wasm_bindgen]
pub fn load_jobs() {
    if !IS_LOADED.replace(true) && load().is_err() {
        let reason = "MapReduce, Java, Pig and Hive could not be downloaded. Check the connection, and try again.";
        crate::scope::post(&[Event::Failed(reason.into())]);
        wasm_bindgen::throw_str(reason);
    }
}

fn load() -> Result<WebAssembly::Instance, JsValue> {
    let (exports, imports) = (wasm_bindgen::exports(), Object::new());
    let id = Reflect::get(&Reflect::get(&exports, &"jobs_id".into())?, &"value".into())?;
    let request = XmlHttpRequest::new()?;
    let file = format!("biglab-jobs-{:08x}.wasm", id.as_f64().unwrap_or_default() as i32);
    request.open_with_async("GET", &file, false)?;
    request.set_response_type(XmlHttpRequestResponseType::Arraybuffer);
    request.send()?;
    Reflect::set(&imports, &"engine".into(), &exports)?;
    WebAssembly::Instance::new(&WebAssembly::Module::new(&request.response()?)?, &imports)
}
