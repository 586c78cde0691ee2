//! Fetches a later part of the engine when it is first called. `web/split` put each in a file of its own.

use js_sys::{Object, Reflect, WebAssembly};
use messages::Event;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{XmlHttpRequest, XmlHttpRequestResponseType};

/// In the order of `web/split`: each part's name, and what it is to a user.
const PARTS: [(&str, &str); 2] = [("jobs", "MapReduce, Java, Pig and Hive"), ("extra", "The code for this")];

thread_local!(static IS_LOADED: [Cell<bool>; PARTS.len()] = Default::default());

/// Blocks, as only a worker may: its caller is in the middle of a command, and cannot wait in any other way.
#[wasm_bindgen]
pub fn load_part(part: usize) {
    let (name, what) = PARTS[part];
    if !IS_LOADED.with(|is_loaded| is_loaded[part].replace(true)) && load(name).is_err() {
        let reason = format!("{what} could not be downloaded. Check the connection, and try again.");
        crate::scope::post(&[Event::Failed(reason.clone())]);
        wasm_bindgen::throw_str(&reason);
    }
}

fn load(name: &str) -> Result<WebAssembly::Instance, JsValue> {
    let (exports, imports) = (wasm_bindgen::exports(), Object::new());
    let id = Reflect::get(&Reflect::get(&exports, &"build_id".into())?, &"value".into())?;
    let request = XmlHttpRequest::new()?;
    let file = format!("biglab-{name}-{:08x}.wasm", id.as_f64().unwrap_or_default() as i32);
    request.open_with_async("GET", &file, false)?;
    request.set_response_type(XmlHttpRequestResponseType::Arraybuffer);
    request.send()?;
    Reflect::set(&imports, &"engine".into(), &exports)?;
    WebAssembly::Instance::new(&WebAssembly::Module::new(&request.response()?)?, &imports)
}
