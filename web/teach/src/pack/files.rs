//! The pack's files: their list, and adding, renaming and deleting them.

use messages::teach::Files;
use page::icon::{Icon, icon};
use yew::prelude::*;

use crate::{
    desk::Desk,
    draft::{MANIFEST, PACK},
    widgets::{Form, button, confirm, download, failed, field, picker, sheet},
};

pub fn list(desk: &Desk) -> Html {
    let state = desk.state();
    let mut paths: Vec<_> =
        state.draft.within(PACK).map(|(path, _)| path.rsplit_once('/').unwrap_or(("", path))).collect();
    paths.sort_by_key(|(folder, name)| (folder.starts_with("private"), *folder, *name));
    let file = |&(folder, name): &(&str, &str)| {
        let file = if folder.is_empty() { name.into() } else { format!("{folder}/{name}") };
        let is_wrong = state.mistakes().any(|error| error.place.as_ref().is_some_and(|place| place.file == file));
        let path = format!("{PACK}{file}");
        let is_shown = (path == state.cursor.path).then_some("true");
        let onclick = desk.on(move |desk, _| choose(desk, path.clone()));
        html! {
            <button class={classes!((!folder.is_empty()).then_some("within"))} title={file} aria-current={is_shown} {onclick}>
                if !folder.is_empty() { <span class="unseen">{folder}{"/"}</span> }
                <span>{name}</span>
                {is_wrong.then(|| failed("has a mistake"))}
            </button>
        }
    };
    html! {
        <div class="teach-files">
            <nav aria-label="Files of the pack">
                for group in paths.chunk_by(|one, other| one.0 == other.0) {
                    if !group[0].0.is_empty() {
                        <p>
                            {group[0].0}{"/"}
                            if group[0].0.split('/').next() == Some("private") { <i>{"not published"}</i> }
                        </p>
                    }
                    {for group.iter().map(file)}
                }
            </nav>
            <button onclick={desk.on(|desk, _| add(desk))}>{icon(Icon::File)}{"New file"}</button>
            {picker(&desk.app, "Upload files", false, desk.on(upload))}
        </div>
    }
}

/// What can be done with the file that is shown.
pub fn bar(desk: &Desk) -> Html {
    let path = desk.state().cursor.path.clone();
    let is_there = desk.state().draft.files().contains_key(&path);
    let save = desk.on(|desk, _| {
        let state = desk.state();
        let path = &state.cursor.path;
        download(path.rsplit('/').next().unwrap_or(path), &state.draft.files()[path]);
    });
    html! {
        <div class="editor-bar">
            <code class="grow">{&path[PACK.len()..]}</code>
            if is_there {
                {button("", "Download", save)}
            }
            if is_there && path != MANIFEST {
                {button("", "Rename", desk.on(|desk, _| rename(desk)))}
                {button("", "Delete", desk.on(|desk, _| delete(desk)))}
            }
        </div>
    }
}

fn choose(desk: &Desk, path: String) {
    let cursor = &mut desk.change().cursor;
    (cursor.path, cursor.line) = (path, 1);
}

/// The folder of the file that is shown, within the pack, with its slash.
fn folder(desk: &Desk) -> String {
    let path = &desk.state().cursor.path[PACK.len()..];
    path[..path.rfind('/').map_or(0, |slash| slash + 1)].into()
}

fn add(desk: &Desk) {
    ask_for_path(desk, "New file", "Add", folder(desk), |desk, path| desk.edit(|draft| draft.put(path, "")));
}

fn rename(desk: &Desk) {
    let old = desk.state().cursor.path.clone();
    ask_for_path(desk, "Rename the file", "Rename", old[PACK.len()..].into(), move |desk, new| {
        desk.edit(|draft| draft.remove(&old).into_values().for_each(|bytes| draft.put(new, bytes.into_vec())));
    });
}

fn delete(desk: &Desk) {
    let path = desk.state().cursor.path.clone();
    let text = format!("`{}` goes for good.", &path[PACK.len()..]);
    let onyes = desk.on(move |desk, ()| {
        desk.edit(|draft| _ = draft.remove(&path));
        choose(desk, MANIFEST.into());
    });
    confirm(&desk.app, "Delete this file?", text, onyes);
}

fn ask_for_path(
    desk: &Desk,
    title: &'static str,
    verb: &'static str,
    value: String,
    take: impl Fn(&Desk, &str) + 'static,
) {
    let onsubmit = desk.on(move |desk, event: SubmitEvent| {
        let path = desk.state().draft.free_path(&Form::of(&event).text("path"));
        match path {
            Ok(path) => {
                take(desk, &path);
                choose(desk, path);
                desk.app.close_dialog();
            }
            Err(reason) => desk.app.complain(reason),
        }
    });
    desk.show(move |desk| {
        let body = html! {
            <form class="row" onsubmit={&onsubmit}>{field("Path", "path", &value, true)}<button class="primary">{verb}</button></form>
        };
        sheet(&desk.app, title, body)
    });
}

/// Asks for the folder, since that decides who gets the files.
pub fn upload(desk: &Desk, files: Files) {
    let near = folder(desk);
    let is_lab = near.matches('/').count() == 1;
    let proposed = if is_lab { format!("{near}files/") } else { near };
    let count = grading::text::count(files.len(), "file");
    let onsubmit = desk.on(move |desk, event: SubmitEvent| match put(desk, &Form::of(&event).text("folder"), &files) {
        Ok(()) => desk.app.close_dialog(),
        Err(reason) => desk.app.complain(reason),
    });
    desk.show(move |desk| {
        let words = "Students start with what is in a lab's `files/`. They never get what is in `private/`.";
        let body = html! {
            <>
                <p>{page::code::with_code(words)}</p>
                <form class="row" onsubmit={&onsubmit}>
                    {field("Folder", "folder", &proposed, false)}<button class="primary">{"Add"}</button>
                </form>
            </>
        };
        sheet(&desk.app, &format!("Add {count} to the pack"), body)
    });
}

/// All of the files, or none.
fn put(desk: &Desk, folder: &str, files: &Files) -> Result<(), String> {
    let folder = folder.trim().trim_end_matches('/');
    let place = |name| desk.state().draft.free_path(format!("{folder}/{name}").trim_start_matches('/'));
    let paths = files.keys().map(place).collect::<Result<Vec<_>, _>>();
    let paths = paths.map_err(|reason| format!("{reason} Nothing was added."))?;
    desk.edit(|draft| paths.iter().zip(files.values()).for_each(|(path, bytes)| draft.put(path, &bytes[..])));
    paths.into_iter().take(1).for_each(|path| choose(desk, path));
    Ok(())
}
