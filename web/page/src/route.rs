//! The address says which workspace is open: `#/sandbox` or `#/lab/ID`.

use messages::Opening;
use web_sys::UrlSearchParams;

pub const SANDBOX: &str = "#/sandbox";
const LAB: &str = "#/lab/";
const FIRST_LAB: &str = "orders";
const LAST_LAB_KEY: &str = "biglab.lab";

pub fn of_lab(id: &str) -> String {
    format!("{LAB}{id}")
}

/// The address of the lab that was last open in this browser.
pub fn last_lab() -> String {
    let stored =
        gloo::utils::window().local_storage().ok().flatten().and_then(|storage| storage.get(LAST_LAB_KEY).ok()?);
    of_lab(stored.as_deref().unwrap_or(FIRST_LAB))
}

pub fn remember(lab: &str) {
    // Without storage, the next visit merely starts at the first lab.
    if let Ok(Some(storage)) = gloo::utils::window().local_storage() {
        _ = storage.set(LAST_LAB_KEY, lab);
    }
}

/// What the address asks for. One that names no workspace is replaced by that of the last lab.
pub fn opening() -> Opening {
    let location = gloo::utils::window().location();
    let mut hash = location.hash().unwrap_or_default();
    if let Some(home) = crate::keep::route::home(&hash) {
        return Opening { home, ..options(&location.search().unwrap_or_default()) };
    }
    if hash != SANDBOX && lab(&hash).is_none() {
        hash = last_lab();
        _ = gloo::utils::history().replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(&hash));
    }
    Opening { lab: lab(&hash).map(String::from), ..options(&location.search().unwrap_or_default()) }
}

fn lab(hash: &str) -> Option<&str> {
    hash.strip_prefix(LAB).filter(|id| !id.is_empty())
}

/// The query string mirrors the options of `biglab run`: `set=NAME=VALUE`, `batch` and `reopen`.
fn options(query: &str) -> Opening {
    let Ok(query) = UrlSearchParams::new_with_str(query) else { return Opening::default() };
    let property = |setting: String| setting.split_once('=').map(|(name, value)| (name.into(), value.into()));
    Opening {
        properties: query.get_all("set").iter().filter_map(|setting| property(setting.as_string()?)).collect(),
        batch: query.has("batch"),
        reopen: query.has("reopen"),
        ..Opening::default()
    }
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {
    #[wasm_bindgen_test::wasm_bindgen_test]
    fn the_query_string_holds_the_options_of_a_run() {
        let opening = super::options("?set=a.b=1&batch&set=c%3Dx%3D%20y&set=broken");
        assert_eq!(opening.properties, [("a.b".into(), "1".into()), ("c".into(), "x= y".into())]);
        assert!(opening.batch && !opening.reopen);
    }
}
