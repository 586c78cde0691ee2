//! The addresses of workspaces that are neither a lab's nor the sandbox, and of shared scripts.

use js_sys::{decode_uri_component, encode_uri_component};
use messages::keep::{Home, NAMED};
use web_sys::UrlSearchParams;

const WORKSPACE: &str = "#/workspace/";
const FILE: &str = "#/file/";
const RUN: &str = "#/run?";

pub fn home(hash: &str) -> Option<Home> {
    let after = |start| hash.strip_prefix(start).and_then(|rest| decode_uri_component(rest).ok()).map(String::from);
    let named = after(WORKSPACE).filter(|title| !title.is_empty()).map(Home::Named);
    named.or(after(FILE).map(Home::File)).or(hash.starts_with(RUN).then_some(Home::Preview))
}

/// The address of a stored workspace. That of no name leads to the start.
pub fn of(name: &str) -> String {
    match name.strip_prefix(NAMED) {
        Some(title) => [WORKSPACE, &String::from(encode_uri_component(title))].concat(),
        None => ["#/", name].concat(),
    }
}

/// The script that the address carries.
pub fn script() -> Option<String> {
    let hash = gloo::utils::window().location().hash().ok()?;
    UrlSearchParams::new_with_str(hash.strip_prefix(RUN)?).ok()?.get("script")
}

/// The script is in the part of the address that no server is sent. It has no quote or bracket for a chat to trip on.
pub fn link(script: &str) -> Option<String> {
    let (page, query) = (gloo::utils::window().location().href().ok()?, UrlSearchParams::new().ok()?);
    query.set("script", script);
    Some([page.split(['?', '#']).next()?, RUN, &String::from(query.to_string())].concat())
}
