//! Links within the page. They have no address, so no way of following one can cause a request.

use messages::{Tab, address};
use yew::prelude::*;

pub fn link(content: Html, title: Option<String>, onfollow: Callback<()>) -> Html {
    let onclick = onfollow.reform(|_| ());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            onfollow.emit(());
        }
    };
    html! { <span role="link" tabindex="0" {title} {onclick} {onkeydown}>{content}</span> }
}

/// Shows `text`, with each of a cluster's web addresses as a link to the view that stands for it.
pub fn with_links(mut text: &str, onvisit: &Callback<(Tab, String)>) -> Html {
    let mut parts = Vec::new();
    while let Some((range, tab)) = address::find(text) {
        let found = text[range.clone()].to_owned();
        let title = format!("Show the {tab} view");
        parts.push(text[..range.start].into());
        parts.push(link(
            found.as_str().into(),
            Some(title),
            onvisit.reform(move |()| (Tab::named(tab), found.clone())),
        ));
        text = &text[range.end..];
    }
    if parts.is_empty() { text.into() } else { parts.into_iter().chain([text.into()]).collect() }
}
