//! Reads the files that the student chose or dropped.

use gloo::file::{FileList, futures::read_as_bytes};
use protocol::Upload;
use wasm_bindgen_futures::spawn_local;

use crate::{state::Action, store::Store};

/// Files pass through memory several times on their way to the engine, and more than this could end the tab.
const MAX_MEGABYTES: u64 = 256;

pub fn upload(store: &Store, files: web_sys::FileList) {
    let files = FileList::from(files);
    if files.is_empty() {
        return;
    }
    let ticket = store.state().next_ticket;
    store.dispatch(Action::ReadingFiles);
    let store = store.clone();
    spawn_local(async move { store.dispatch(Action::FilesRead(ticket, read(&files).await)) });
}

async fn read(files: &FileList) -> Result<Vec<Upload>, String> {
    if files.iter().map(|file| file.size()).sum::<u64>() > MAX_MEGABYTES << 20 {
        return Err(format!("One upload can hold at most {MAX_MEGABYTES} MB."));
    }
    let mut uploads = Vec::new();
    for file in files.iter() {
        let path = file.name();
        match read_as_bytes(file).await {
            Ok(bytes) => uploads.push(Upload { path, bytes }),
            Err(_) => return Err(format!("`{path}` cannot be read. If it is a folder, upload the files in it.")),
        }
    }
    Ok(uploads)
}
