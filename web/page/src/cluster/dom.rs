//! What the picture must ask of the browser: focus, scrolling and the user's preferences.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

pub fn prefers_reduced_motion() -> bool {
    matches!(gloo::utils::window().match_media("(prefers-reduced-motion: reduce)"), Ok(Some(list)) if list.matches())
}

pub fn in_field(event: &KeyboardEvent) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|target| target.matches("input, select") == Ok(true))
}

/// The elements under `root` that match `selector` and take up room.
pub fn visible(root: &Element, selector: &str) -> Vec<HtmlElement> {
    let Ok(nodes) = root.query_selector_all(selector) else { return Vec::new() };
    let elements = (0..nodes.length()).filter_map(|i| nodes.get(i)?.dyn_into::<HtmlElement>().ok());
    elements.filter(|element| element.offset_width() > 0).collect()
}

/// Scrolls the picture, and nothing around it, no further than it takes to show the region that matters.
pub fn reveal(picture: &Element) -> Option<()> {
    /// The WALs stay in view, over the regions.
    const WAL_HEIGHT: f64 = 40.0;
    let selected = picture.query_selector(".cluster-span.selected").ok()?;
    let selector = match selected.and_then(|span| span.get_attribute("data-region")) {
        Some(id) => format!(".cluster-region[data-region='{id}']"),
        None => ".cluster-region.changed".into(),
    };
    let (frame, regions) = (picture.get_bounding_client_rect(), visible(picture, &selector));
    let hidden = regions.iter().map(|region| {
        let memstore = visible(region, ".cluster-memstore").first().map(|first| first.get_bounding_client_rect());
        let (region, scrolled) = (region.get_bounding_client_rect(), f64::from(picture.scroll_top()));
        let floor = frame.bottom() - WAL_HEIGHT - scrolled;
        let is_below = memstore.is_some_and(|memstore| memstore.bottom() > floor);
        if is_below { (region.bottom() - floor).min(region.top() - frame.top() + scrolled) as i32 } else { 0 }
    });
    picture.set_scroll_top(hidden.min()?);
    Some(())
}

/// The picture is one stop for Tab, and the arrows go through its parts in reading order.
pub fn move_focus(picture: &Element, event: &KeyboardEvent) -> Option<()> {
    let forward = match event.key().as_str() {
        _ if in_field(event) => return None,
        "ArrowRight" | "ArrowDown" => true,
        "ArrowLeft" | "ArrowUp" => false,
        _ => return None,
    };
    event.prevent_default();
    let (parts, target) = (visible(picture, "button"), event.target_dyn_into::<HtmlElement>()?);
    let next = match parts.iter().position(|part| *part == target) {
        Some(at) if forward => at + 1,
        Some(at) => at.checked_sub(1)?,
        None => 0,
    };
    parts.get(next)?.focus().ok()
}
