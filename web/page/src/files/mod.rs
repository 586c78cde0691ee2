//! The Files view: one folder of the local disk or of HDFS, and one file beside it.

mod file;

use std::rc::Rc;

use messages::{
    cluster::{number, size},
    files::{Disk, Entry, PAGE, Place, Query, View},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::{
    code::with_code,
    icon::{Icon, icon},
    link::link,
    state::{Action, FileAction},
    store::Store,
    transfer::picker,
    view::{caption, fault, text_switch},
};

#[derive(Properties)]
pub struct Props {
    pub store: Store,
    pub view: Rc<View>,
}

/// The pane only sends to the store, so it is not drawn again for keys that are typed elsewhere.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.view == other.view
    }
}

#[component]
pub fn FilesPane(Props { store, view }: &Props) -> Html {
    let (body, name) = (use_node_ref(), use_node_ref());
    let (is_naming, as_text) = (use_state_eq(|| false), use_state(|| false));
    use_effect_with((*is_naming, name.clone()), |(_, name)| _ = name.cast::<HtmlElement>().map(|name| name.focus()));
    let shown = (view.folder.clone(), view.page, view.file.is_some());
    use_effect_with((shown, body.clone()), |(_, body)| _ = body.cast().and_then(catch_focus));

    let disk = |disk, label| {
        let onclick = go(store, Place { disk, path: String::new() }, 0);
        html! { <button aria-pressed={(view.folder.disk == disk).to_string()} {onclick}>{label}</button> }
    };
    let set_naming = |to| {
        let is_naming = is_naming.setter();
        move |_| is_naming.set(to)
    };
    let onsubmit = {
        let (store, folder, name, is_naming) = (store.clone(), view.folder.clone(), name.clone(), is_naming.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Some(name) = name.cast::<HtmlInputElement>() {
                store.dispatch(FileAction::Open(folder.join(name.value().trim())).into());
                is_naming.set(false);
            }
        }
    };
    html! {
        <div class="view files">
            {caption(&view.caption)}
            <div class="view-tools files-bar">
                <div class="files-disks" role="group" aria-label="File system">
                    {disk(Disk::Local, "Local disk")}{disk(Disk::Hdfs, "HDFS")}
                </div>
                {path(store, &view.folder)}
                <div class="files-tools">
                    <button onclick={set_naming(true)}>{icon(Icon::File)}{"New file"}</button>
                    {picker(store, "Add files", false)}
                    {picker(store, "Add folder", true)}
                </div>
                if view.file.as_ref().is_some_and(|file| file.layout.is_some()) {
                    {text_switch(&as_text)}
                }
                if *is_naming {
                    <form class="files-new" {onsubmit}>
                        <input ref={name} aria-label="Name of the new file" placeholder="notes.txt" required=true
                            autocapitalize="none" spellcheck="false" />
                        <button class="primary">{"Create"}</button>
                        <button type="button" onclick={set_naming(false)}>{"Cancel"}</button>
                    </form>
                }
            </div>
            <div class="files-body" ref={body}>
                {listing(store, view)}
                if let Some(file) = &view.file {
                    {file::panel(store, file, *as_text, go(store, view.folder.clone(), view.page))}
                }
            </div>
            if !view.faults.is_empty() {
                <ul class="view-legend" aria-label="Data nodes">
                    <li>{"Data nodes"}</li>
                    for node in &view.faults {
                        <li><b>{&node.host}</b>{if node.is_up { "up" } else { "dead" }}{fault(node, &store.callback(Action::Bash))}</li>
                    }
                </ul>
            }
        </div>
    }
}

fn go<T>(store: &Store, place: Place, page: u32) -> Callback<T> {
    store.callback(move |_| Action::Ask(messages::Query::Files(Query { place: place.clone(), page })))
}

/// What had the focus may have gone with the last folder.
fn catch_focus(body: Element) -> Option<()> {
    let focused = gloo::utils::document().active_element()?.dyn_into::<HtmlElement>().ok()?;
    focused.offset_parent().is_none().then_some(())?;
    body.last_element_child()?.unchecked_into::<HtmlElement>().focus().ok()
}

fn path(store: &Store, folder: &Place) -> Html {
    let mut place = Place { disk: folder.disk, path: "/".into() };
    let mut parts = vec![link("/".into(), Some("The root folder".into()), go(store, place.clone(), 0))];
    for (index, name) in folder.path.split('/').filter(|name| !name.is_empty()).enumerate() {
        place = place.join(name);
        parts.extend((index > 0).then(|| "/".into()));
        parts.push(link(name.into(), None, go(store, place.clone(), 0)));
    }
    html! { <nav class="files-path" aria-label="Path">{for parts}</nav> }
}

fn listing(store: &Store, view: &View) -> Html {
    let first = view.page * PAGE;
    let last = first + view.entries.len() as u32;
    let turn = |label, page, disabled| {
        html! { <button class="outlined" {disabled} onclick={go(store, view.folder.clone(), page)}>{label}</button> }
    };
    html! {
        <div class="files-list" tabindex="-1" onkeydown={|event| _ = move_focus(&event)}>
            if let Some(problem) = &view.problem {
                <p><span>{with_code(problem)}</span></p>
            } else if view.entries.is_empty() {
                <p>{"This folder is empty. Drop files or folders on the page to put them here."}</p>
            } else {
                <table aria-label="Entries">
                    <thead><tr>for title in ["Name", "Size", "Mode", "Owner", "Modified"] { <th>{title}</th> }</tr></thead>
                    <tbody key={format!("{}{first}", view.folder)}>for entry in &view.entries { {row(store, view, entry)} }</tbody>
                </table>
            }
            if view.total > PAGE {
                <p>
                    {format!("{} to {} of {}", number((first + 1).into()), number(last.into()), number(view.total.into()))}
                    {turn("Earlier", view.page.saturating_sub(1), first == 0)}
                    {turn("Later", view.page + 1, last == view.total)}
                </p>
            }
        </div>
    }
}

fn row(store: &Store, view: &View, entry: &Entry) -> Html {
    let place = view.folder.join(&entry.name);
    let is_open = view.file.as_ref().is_some_and(|file| file.place == place);
    let (picture, slash, page) = if entry.is_folder { (Icon::Folder, "/", 0) } else { (Icon::File, "", view.page) };
    let name = html! { <>{icon(picture)}<span>{&entry.name}{slash}</span></> };
    html! {
        <tr aria-current={is_open.then_some("true")}>
            <td>{link(name, Some(entry.name.clone()), go(store, place, page))}</td>
            <td>{size(entry.size)}</td>
            <td><code>{&entry.mode}</code></td>
            <td>{&entry.owner}<span class="files-group">{":"}{&entry.group}</span></td>
            <td>{&entry.modified}</td>
        </tr>
    }
}

/// Up and Down go from name to name.
fn move_focus(event: &KeyboardEvent) -> Option<()> {
    let target: Element = event.target_unchecked_into();
    let next = match (event.key().as_str(), target.closest("tr").ok()?) {
        ("ArrowUp", Some(row)) => row.previous_element_sibling()?,
        ("ArrowDown", Some(row)) => row.next_element_sibling()?,
        ("ArrowDown", None) => target,
        _ => return None,
    };
    event.prevent_default();
    next.query_selector("[role=link]").ok()??.unchecked_into::<HtmlElement>().focus().ok()
}
