//! Files between the student's computer and the page. They travel in pieces, so a large one freezes nothing.

use gloo::{
    file::{File, ObjectUrl, futures::read_as_bytes},
    timers::callback::Timeout,
};
use js_sys::{Array, Promise, Reflect};
use messages::files::{PIECE_BYTES, Transfer};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    DataTransfer, FileList, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry, HtmlElement,
    HtmlInputElement,
};
use yew::prelude::*;

use crate::{
    icon::{Icon, icon},
    state::{FileAction, Progress},
    store::Store,
};

/// Files pass through memory several times on their way to storage, and more than this could end the tab.
pub const MAX_MEGABYTES: u64 = 256;
pub const MAX_FILES: usize = 10_000;
/// How long the browser gets to start reading a download.
const DOWNLOAD_MS: u32 = 60_000;

/// A path, and the file there. A folder has none.
pub type Chosen = (String, Option<File>);

/// A [`chooser`] that uploads.
pub fn picker(store: &Store, label: &'static str, is_for_folder: bool) -> Html {
    let store = store.clone();
    chooser(label, is_for_folder, Callback::from(move |files| upload(&store, files, Vec::new())))
}

/// A button that opens the browser's picker, for files or for a folder.
pub fn chooser(label: &'static str, is_for_folder: bool, onchoose: Callback<Vec<Chosen>>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        onchoose.emit(listed(input.files()));
        // Choosing the same file again must count as a change.
        input.set_value("");
    };
    html! {
        <label class="button picker">
            {icon(Icon::Upload)}{label}
            <input class="unseen" type="file" multiple=true webkitdirectory={is_for_folder} aria-label={label} {onchange} />
        </label>
    }
}

/// A pack goes to the course, wherever it is dropped.
pub fn upload_dropped(store: &Store, data: &DataTransfer) {
    let (files, entries) = dropped(data);
    let (store, is_for_course) = (store.clone(), store.state().course.is_shown);
    let is_manifest = |(path, _): &Chosen| path.split_once('/').is_some_and(|(_, name)| name == "pack.toml");
    spawn_local(async move {
        match (walk(files, entries.clone()).await, entries.first()) {
            (Ok(files), Some(folder)) if is_for_course || files.iter().any(is_manifest) => {
                crate::course::add_folder(&store, folder.name(), files).await;
            }
            (Ok(files), None) if is_for_course => crate::course::add_packs(&store, files),
            (Ok(files), _) => upload(&store, files, Vec::new()),
            // The upload says what went wrong.
            (Err(_), _) => upload(&store, Vec::new(), entries),
        }
    });
}

/// What to [`walk`]. Must be called during the drop, after which the browser empties `data`.
pub fn dropped(data: &DataTransfer) -> (Vec<Chosen>, Vec<FileSystemEntry>) {
    let items = data.items();
    let entries = (0..items.length()).filter_map(|index| items.get(index)?.webkit_get_as_entry().ok()?);
    match entries.collect::<Vec<_>>() {
        entries if entries.iter().any(FileSystemEntry::is_directory) => (Vec::new(), entries),
        _ => (listed(data.files()), Vec::new()),
    }
}

fn listed(files: Option<FileList>) -> Vec<Chosen> {
    let chosen = |file: web_sys::File| {
        let path = Reflect::get(&file, &"webkitRelativePath".into()).ok().and_then(|path| path.as_string());
        (path.filter(|path| !path.is_empty()).unwrap_or(file.name()), Some(file.into()))
    };
    files.iter().flat_map(|files| (0..files.length()).filter_map(|index| files.get(index))).map(chosen).collect()
}

fn upload(store: &Store, files: Vec<Chosen>, entries: Vec<FileSystemEntry>) {
    if files.is_empty() && entries.is_empty() {
        return;
    }
    let (store, ticket) = (store.clone(), store.state().next_ticket);
    store.dispatch(FileAction::BeginUpload.into());
    spawn_local(async move {
        let outcome = match walk(files, entries).await {
            Ok(files) => send(&store, ticket, files).await,
            Err(_) => Err("A folder cannot be read.".into()),
        };
        store.dispatch(FileAction::EndUpload(ticket, outcome).into());
    });
}

/// Adds `entries`, and all that is in them, to `files`. It gives up once they are too many.
pub async fn walk(mut files: Vec<Chosen>, mut entries: Vec<FileSystemEntry>) -> Result<Vec<Chosen>, JsValue> {
    while let Some(entry) = entries.pop().filter(|_| files.len() <= MAX_FILES) {
        let path = entry.full_path().trim_start_matches('/').into();
        if entry.is_file() {
            let entry: FileSystemFileEntry = entry.unchecked_into();
            let file = Promise::new(&mut |done, fail| entry.file_with_callback_and_callback(&done, &fail));
            files.push((path, Some(JsFuture::from(file).await?.unchecked_into::<web_sys::File>().into())));
            continue;
        }
        files.push((path, None));
        let reader = entry.unchecked_into::<FileSystemDirectoryEntry>().create_reader();
        // A folder is listed a batch at a time.
        loop {
            let batch =
                Promise::new(&mut |done, fail| _ = reader.read_entries_with_callback_and_callback(&done, &fail));
            let batch: Array = JsFuture::from(batch).await?.unchecked_into();
            if batch.length() == 0 {
                break;
            }
            entries.extend(batch.iter().map(JsCast::unchecked_into));
        }
    }
    Ok(files)
}

async fn send(store: &Store, ticket: u32, files: Vec<Chosen>) -> Result<(), String> {
    let total = files.iter().flat_map(|(_, file)| file).map(|file| file.size()).sum();
    if total > MAX_MEGABYTES << 20 || files.len() > MAX_FILES {
        return Err(format!("One upload can hold at most {MAX_MEGABYTES} MB and {MAX_FILES} files."));
    }
    let mut done = 0;
    for (path, file) in files {
        let pass = |done, transfer| {
            store
                .dispatch(FileAction::Uploading(ticket, Progress { name: path.clone(), done, total }, transfer).into());
        };
        let Some(file) = file else {
            pass(done, Transfer::Folder { ticket, path: path.clone() });
            continue;
        };
        pass(done, Transfer::File { ticket, path: path.clone() });
        for start in (0..file.size()).step_by(PIECE_BYTES as usize) {
            if store.state().uploads().all(|upload| upload.ticket != ticket) {
                return Ok(());
            }
            let piece =
                read_as_bytes(&gloo::file::Blob::slice(&file, start, file.size().min(start + PIECE_BYTES))).await;
            let bytes = piece.map_err(|_| format!("`{path}` cannot be read."))?;
            done += bytes.len() as u64;
            pass(done, Transfer::Bytes { ticket, bytes });
        }
    }
    Ok(())
}

/// Has the browser save `pieces` as one file.
pub fn offer(name: &str, pieces: &[gloo::file::Blob]) -> Result<(), JsValue> {
    let parts: Array = pieces.iter().map(AsRef::<JsValue>::as_ref).collect();
    // With any other type, a browser might add an ending to the name.
    let options = web_sys::BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let address = ObjectUrl::from(web_sys::Blob::new_with_blob_sequence_and_options(&parts, &options)?);
    download(name, &address)?;
    Timeout::new(DOWNLOAD_MS, move || drop(address)).forget();
    Ok(())
}

pub fn download(name: &str, address: &str) -> Result<(), JsValue> {
    let link = gloo::utils::document().create_element("a")?;
    link.set_attribute("href", address)?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    Ok(())
}
