//! Fetches packs. `engine.js` makes the requests, and has asked for the site's packs before the engine was loaded.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn download(address: &str) -> Result<JsValue, JsValue>;
}

/// An error says why it failed, and what to do.
pub async fn fetch(address: &str) -> Result<Vec<u8>, String> {
    let error = match download(address).await {
        Ok(bytes) => return Ok(Uint8Array::new(&bytes).to_vec()),
        Err(error) => error,
    };
    let by_hand = "Download the file from that address yourself, and add it with “Add a pack”.";
    Err(match (error.as_f64().map(|status| status as u32), error.as_string().as_deref()) {
        (Some(401 | 403), _) => format!("Its server wants you to sign in, which biglab never does. {by_hand}"),
        (Some(404 | 410), _) => "Its server has no such file. Check the link, or ask for a new one.".into(),
        (Some(status), _) => format!("Its server answered with the error {status}. Try again later."),
        (_, Some("address")) => "That is no web address. It must start with `https://`, or be relative.".into(),
        (_, Some("insecure")) => format!("A page on https may not fetch from plain http. {by_hand}"),
        (_, Some("large")) => "The file is larger than any pack. Check the link.".into(),
        (_, Some("foreign")) => {
            format!("Its server cannot be reached, or does not let other sites read its files. {by_hand}")
        }
        _ => "Its server cannot be reached. Check your connection, and try again.".into(),
    })
}
