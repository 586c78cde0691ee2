//! A row of tabs. It is one stop of the Tab key, and the arrow keys move within it.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

pub fn tab_list(label: &'static str, tabs: impl IntoIterator<Item = Html>) -> Html {
    let onkeydown = |event: KeyboardEvent| {
        let tab: Element = event.target_unchecked_into();
        let next = match event.key().as_str() {
            "ArrowLeft" => tab.previous_element_sibling(),
            "ArrowRight" => tab.next_element_sibling(),
            _ => None,
        };
        next.map(|next| next.unchecked_into::<HtmlElement>().focus());
    };
    html! { <div role="tablist" aria-label={label} {onkeydown}>{for tabs}</div> }
}

pub fn tab(content: Html, is_selected: bool, onclick: Callback<MouseEvent>) -> Html {
    let tabindex = if is_selected { "0" } else { "-1" };
    html! { <button role="tab" aria-selected={is_selected.to_string()} {tabindex} {onclick}>{content}</button> }
}
