//! Workspace files, to and from the student's computer. They are `Blob`s, which take none of the engine's memory.

use super::{
    Keeper, named,
    names::{self, Clash},
    tell,
};
use crate::{
    database::{Error, Mode},
    session::Session,
    store::{NAME, title},
};
use js_sys::{Array, Uint8Array};
use messages::{
    cluster::count,
    keep::{Event, NAMED},
};
use sandbox::{
    Undo,
    archive::{CAUSE, EXTENSION, Label, Part, REPLAY, Reader, Writer},
};
use wasm_bindgen::JsValue;
use web_sys::{Blob, BlobPropertyBag, FileReaderSync, Url};

/// Shelved values that go into no file.
const TEMPORARY: &str = "temp/";

impl Keeper {
    pub(super) async fn export(&mut self, name: Option<&str>) -> Result<(), String> {
        let pieces = Array::new();
        let what = self.write(name, &mut |bytes| gather(&pieces, bytes)).await?;
        let day = js_sys::Date::new_0().to_iso_string().as_string().unwrap_or_default();
        self.offer(&format!("{} {what} {}", self.owner().await, day.split('T').next().unwrap_or_default()), &pieces)
    }

    pub(super) fn offer_for_real_cluster(&mut self) -> Result<(), String> {
        let zip = self.open.as_ref().ok_or("no workspace is open")?.for_real_cluster()?.zip()?;
        let pieces = Array::new();
        zip.slices().iter().for_each(|slice| gather(&pieces, slice));
        tell(Event::Said("The zip's README.md says what to do next.".into()));
        self.offer_as("real-cluster.zip".into(), &pieces)
    }

    pub(super) fn offer_report(&mut self) -> Result<(), String> {
        let (mut workspace, cause, typed) = self.report.clone().ok_or("the workspace did not open again")?;
        workspace.label = Label { name: format!("{NAMED}Fault report"), is_used: true, ..Label::default() };
        let pieces = Array::new();
        let mut sink = |bytes: &[u8]| gather(&pieces, bytes);
        let mut writer = Writer::new(&mut sink);
        writer.shelved(CAUSE, cause.as_bytes());
        writer.shelved(REPLAY, &typed);
        writer.workspace(&workspace);
        writer.finish();
        self.offer("fault report", &pieces)
    }

    /// One transaction reads the whole file, so nothing of it is kept unless all of it is sound.
    pub(super) async fn import(&mut self, file: &Blob) -> Result<(), String> {
        let (before, mut source) = (self.owner().await, source(file));
        let mut reader = Reader::new(&mut source).map_err(|error| error.to_string())?;
        let transaction = self.store.begin(Mode::Flush).await?;
        let (mut heads, mut shelved) = (Vec::new(), Vec::new());
        while let Some(part) = next_part(&mut reader)? {
            match part {
                Part::Workspace(it) => heads.push((names::stage(&transaction, &it).await?, it.label)),
                Part::Shelved(key, bytes) => shelved.push((key, bytes)),
            }
        }

        let (mut kept, mut is_newcomer) = (0, false);
        for (key, bytes) in shelved {
            match transaction.shelved(&key).await? {
                Some(ours) if ours == bytes => {}
                Some(_) if !is_personal(&key) => kept += 1,
                _ if key == NAME && bytes.is_empty() => {}
                _ => {
                    transaction.shelve(&key, Some(&bytes))?;
                    is_newcomer |= key == NAME && !before.is_empty();
                }
            }
        }
        // Nothing of the last student's may pass for the newcomer's.
        let (mut aside, mut moved, mut taken) = (Vec::new(), Vec::new(), Vec::new());
        for (name, head) in transaction.heads().await?.into_iter().filter(|_| is_newcomer) {
            let label = head.label(&name);
            if label.is_used && label.aside_from.is_none() {
                transaction.delete_head(&name)?;
                aside.push(names::set_aside(&transaction, head, label, &before).await?);
                moved.push(name);
            }
        }
        let latest = heads.iter().map(|(_, label)| label).max_by_key(|label| (label.is_used, label.time));
        let (latest, mut new, mut old) = (latest.map(|label| label.name.clone()), 0, 0);
        for (head, label) in heads {
            let placed = names::place(&transaction, head, Clash::Displace("before import")).await?;
            aside.extend(placed.aside);
            *if placed.is_new { &mut new } else { &mut old } += u64::from(label.is_used);
            taken.extend(placed.is_new.then_some(label.name));
        }
        transaction.end().await?;

        let notes = [
            Some(format!("Imported {}.", count(new, "workspace"))),
            (old > 0).then(|| format!(" This browser had {old} of the file's already.")),
            (!aside.is_empty()).then(|| format!(" What was here is kept as “{}”.", aside.join("”, “"))),
            (kept > 0).then(|| " Some packs, drafts or marks differ from the file's, and stay as they were.".into()),
        ];
        tell(Event::Said(notes.into_iter().flatten().collect()));
        // Work that was set aside must not come back as if it had been lost.
        for name in moved {
            if self.sessions().all(|session| session.name().as_ref() != Some(&name) || !session.has_unsaved_work()) {
                self.forget(Some(name));
            }
        }
        for name in taken {
            self.scope.broadcast(&(Some(name.clone()), false));
            self.displace_held(&name).await;
            // This stores the work of a session that has lost its name.
            for session in
                self.unsaved.extract_if(.., |session| session.name().as_ref() == Some(&name)).collect::<Vec<_>>()
            {
                self.put_away(session).await;
            }
        }
        tell(Event::Go(latest.unwrap_or_default()));
        Ok(())
    }

    /// A page is not told whether a download arrived. So the student shows the file, and it must hold all that is here.
    pub(super) async fn clear(&mut self) -> Result<(), String> {
        let file = self.file.take().ok_or("no file was chosen")?;
        let (mut source, mut is_same) = (source(&file), true);
        self.write(None, &mut |bytes| is_same = is_same && source(bytes.len()) == bytes).await?;
        if !is_same || !source(1).is_empty() {
            return Err("that file is not this browser's work as it is now. Download it again".into());
        }
        self.store.clear().await?;
        self.forget(None);
        self.report = None;
        self.offered.take().inspect(|address| _ = Url::revoke_object_url(address));
        tell(Event::Cleared);
        Ok(())
    }

    /// Writes one workspace or everything, and tells what to call it. Work that is not stored comes from memory.
    async fn write(&self, name: Option<&str>, sink: &mut dyn FnMut(&[u8])) -> Result<String, String> {
        let is_wanted = |other: &str| name.is_none_or(|name| name == other);
        let (mut writer, mut titles, mut written) = (Writer::new(sink), Vec::new(), Vec::new());
        let mut unsaved: Vec<&Session> = self.sessions().filter(|session| session.is_ahead()).collect();
        unsaved.retain(|session| is_wanted(&session.label().name));
        for session in &unsaved {
            // What another tab has stored under this name is other work, and goes into the file as well.
            written.extend(session.name().filter(|_| name.is_some() || !session.is_taken_over()));
        }
        if let Ok(transaction) = self.store.begin(Mode::Read).await {
            for (name, head) in transaction.heads().await? {
                let Some(root) = head.root.filter(|_| is_wanted(&name) && !written.contains(&name)) else { continue };
                titles.push(title(&head.label(&name)));
                writer.begin(head.label(&name), root);
                let (outline, bundled) = transaction.outline(&head, root).await?;
                for (id, bytes) in bundled.iter().filter(|(id, _)| outline.has(**id)) {
                    writer.record(*id, bytes);
                }
                transaction.each_unbundled(&head, &mut |id, bytes| writer.record(id, &bytes)).await?;
            }
        }
        let held = self.held.iter().filter(|held| is_wanted(&held.label.name)).cloned();
        for workspace in unsaved.iter().map(|session| session.export(Undo::Keep)).chain(held) {
            titles.push(title(&workspace.label));
            writer.workspace(&workspace);
        }
        if name.is_none() {
            for key in self.store.keys("").await?.iter().filter(|key| !key.starts_with(TEMPORARY)) {
                writer.shelved(key, &self.store.get(key).await?.unwrap_or_default());
            }
        }
        writer.finish();
        Ok(if name.is_some() { titles.pop().ok_or(Error::Gone)? } else { "all work".into() })
    }

    fn offer(&mut self, title: &str, pieces: &Array) -> Result<(), String> {
        let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = format!("{}.{EXTENSION}", words.collect::<Vec<_>>().join("-"));
        self.offer_as(name, pieces)
    }

    pub fn offer_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let pieces = Array::new();
        gather(&pieces, bytes);
        self.offer_as(name.into(), &pieces)
    }

    fn offer_as(&mut self, name: String, pieces: &Array) -> Result<(), String> {
        // With any other type, a browser might add an ending to the name.
        let options = BlobPropertyBag::new();
        options.set_type("application/octet-stream");
        let file = Blob::new_with_blob_sequence_and_options(pieces, &options).map_err(Error::from)?;
        let address = Url::create_object_url_with_blob(&file).map_err(Error::from)?;
        self.offered.replace(address.clone()).inspect(|older| _ = Url::revoke_object_url(older));
        tell(Event::File(name, address));
        Ok(())
    }
}

/// The next part of a file that a browser takes.
pub fn next_part(reader: &mut Reader) -> Result<Option<Part>, String> {
    loop {
        let mut part = reader.next_part().map_err(|error| error.to_string())?;
        match &mut part {
            Some(Part::Shelved(key, _)) if key.starts_with(TEMPORARY) => continue,
            Some(Part::Workspace(workspace)) => correct(&mut workspace.label),
            _ => {}
        }
        return Ok(part);
    }
}

/// Whether a shelved value says who the student is. Those come with the work.
pub fn is_personal(key: &str) -> bool {
    key == NAME || key.starts_with("student/")
}

/// A file may name a workspace anything, but only these names have an address.
fn correct(label: &mut Label) {
    let is_name = |name: &str| {
        let is_lab = name.strip_prefix("lab/").is_some_and(|lab| !lab.is_empty());
        is_lab || name == "sandbox" || name.strip_prefix(NAMED).is_some_and(|title| named(title).is_ok())
    };
    if !is_name(&label.name) {
        label.name = format!("{NAMED}Imported");
    }
    label.aside_from.take_if(|name| !is_name(name));
    label.time = label.time.min(js_sys::Date::now() as u64 * 2);
}

fn gather(pieces: &Array, bytes: &[u8]) {
    let bytes = Array::of1(&Uint8Array::from(bytes));
    pieces.push(&Blob::new_with_u8_array_sequence(&bytes).map_or_else(|_| bytes.get(0), JsValue::from));
}

/// Reads without waiting, as only a worker may, since waiting would end a transaction.
pub fn source(file: &Blob) -> impl FnMut(usize) -> Vec<u8> {
    let mut at = 0.0;
    move |count| {
        let piece = file.slice_with_f64_and_f64(at, at + count as f64);
        at += count as f64;
        let buffer = piece.and_then(|piece| FileReaderSync::new()?.read_as_array_buffer(&piece));
        buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).unwrap_or_default()
    }
}
