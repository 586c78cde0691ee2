//! The address says what is open: `#/course`, `#/sandbox`, `#/lab/ID` or `#/lab/PACK/ID`.

use messages::{Opening, course::ANY_LAB};
use web_sys::UrlSearchParams;

pub const SANDBOX: &str = "#/sandbox";
pub const COURSE: &str = "#/course";
pub const LAB: &str = "#/lab/";

pub fn of_lab(id: &str) -> String {
    format!("{LAB}{id}")
}

/// Corrects the address to that of a lab, or else of the course page.
pub fn show(lab: Option<&str>) {
    let address = lab.map_or(COURSE.into(), of_lab);
    _ = gloo::utils::history().replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(&address));
}

/// The workspace that the address asks for, unless it is the course page's.
pub fn place() -> Option<Opening> {
    (gloo::utils::window().location().hash().ok()? != COURSE).then(opening)
}

/// An address that names no workspace leaves it to the engine to choose a lab.
pub fn opening() -> Opening {
    let hash = gloo::utils::window().location().hash().unwrap_or_default();
    let home = crate::keep::route::home(&hash);
    let lab = (home.is_none() && hash != SANDBOX).then(|| hash.strip_prefix(LAB).unwrap_or(ANY_LAB).into());
    Opening { lab, home: home.unwrap_or_default(), ..options(&search()) }
}

/// The address of the pack that `?pack=` names.
pub fn pack() -> Option<String> {
    UrlSearchParams::new_with_str(&search()).ok()?.get("pack")
}

fn search() -> String {
    gloo::utils::window().location().search().unwrap_or_default()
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
