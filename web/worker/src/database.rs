//! IndexedDB's object stores, and transactions on them.
//!
//! `heads` has a [`Head`] for each workspace's name, `records` and [`bundles`] have the records under `[prefix, id]`, and
//! `shelf` has bytes by key. Every transaction spans them all, and such transactions run one after another, whichever tab
//! they come from. A transaction ends by itself as soon as anything but its own requests is awaited.

use crate::bundles::{self, Bundles};
use fs::{Commit, Outline, RecordId};
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query};
use js_sys::{Array, Promise, Uint8Array};
use sandbox::archive::Label;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, IdbTransaction};

const DATABASE: &str = "biglab";
const VERSION: u32 = 3;
const STORES: [&str; 4] = ["heads", "records", "bundles", "shelf"];
/// About how many bytes are on their way to or from the database at once. Each of them is a second copy.
const BATCH_BYTES: usize = 16 << 20;
/// Opening anything smaller cannot be what ended a tab.
pub const LARGE_BYTES: u64 = 64 << 20;

pub type Records = BTreeMap<RecordId, Vec<u8>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    TakenOver,
    /// The workspace has been deleted.
    Gone,
    /// The browser's reason.
    Refused(String),
}

/// Version 1 had only the first two fields.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Head {
    pub root: Option<RecordId>,
    /// The token of the one tab that may write.
    pub owner: f64,
    /// What the records' keys start with, so that renaming moves none. In version 1 it was the name.
    pub prefix: String,
    pub label: Option<Label>,
    /// How many of its owner's inputs the root has the effects of.
    pub inputs: u32,
    /// Its owner has begun to open it, and has saved nothing yet.
    pub is_opening: bool,
}

impl Head {
    pub fn new() -> Self {
        Self { prefix: format!("#{}", js_sys::Math::random().to_bits()), ..Self::default() }
    }

    /// Nothing is known of a workspace from version 1 until it has been opened, so it counts as used.
    pub fn label(&self, name: &str) -> Label {
        let unknown = || Label { is_used: self.root.is_some(), ..Label::default() };
        Label { name: name.into(), ..self.label.clone().unwrap_or_else(unknown) }
    }
}

#[wasm_bindgen]
extern "C" {
    /// `IDBDatabase`, for its `durability` option, which web-sys counts as unstable.
    #[derive(Clone)]
    pub type Database;

    #[wasm_bindgen(method, catch)]
    fn transaction(this: &Database, stores: &Array, mode: &str, options: &JsValue) -> Result<IdbTransaction, JsValue>;

    /// `IDBTransaction`, for a method that web-sys counts as deprecated.
    type Committing;

    #[wasm_bindgen(method, catch)]
    fn commit(this: &Committing) -> Result<(), JsValue>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Read,
    /// Outlasts the browser, as soon as it has ended.
    Write,
    /// Outlasts a power cut too, and takes longer.
    Flush,
}

impl Database {
    pub async fn connect() -> Result<Self, Error> {
        let mut request = Factory::new()?.open(DATABASE, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            let database = event.database().unwrap_throw();
            for store in STORES.into_iter().filter(|store| !database.store_names().iter().any(|name| name == store)) {
                database.create_object_store(store, ObjectStoreParams::new()).unwrap_throw();
            }
        });
        let mut database = request.await?;
        // A newer release in another tab must not wait for this one.
        database.on_version_change(|event| event.database().iter().for_each(idb::Database::close));
        database.forget_callbacks();
        Ok(JsValue::from(database).unchecked_into())
    }

    pub fn begin(&self, mode: Mode) -> Result<Transaction, Error> {
        let options = js_sys::Object::new();
        let durability = if mode == Mode::Flush { "strict" } else { "relaxed" };
        js_sys::Reflect::set(&options, &"durability".into(), &durability.into())?;
        let access = if mode == Mode::Read { "readonly" } else { "readwrite" };
        let inner = self.transaction(&STORES.into_iter().map(JsValue::from).collect(), access, &options)?;
        let ended = Promise::new(&mut |resolve, _| {
            inner.set_oncomplete(Some(&resolve));
            inner.set_onabort(Some(&resolve));
        });
        let [heads, records, bundles, shelf] = STORES.map(|store| inner.object_store(store).map(ObjectStore::from));
        Ok(Transaction { heads: heads?, records: records?, bundles: bundles?, shelf: shelf?, inner, ended })
    }
}

/// All or nothing: one that is dropped before its [end](Self::end) changes nothing.
pub struct Transaction {
    inner: IdbTransaction,
    ended: Promise,
    heads: ObjectStore,
    records: ObjectStore,
    bundles: ObjectStore,
    shelf: ObjectStore,
}

impl Transaction {
    /// A transaction can still fail, for want of space say, after each of its requests has succeeded.
    pub async fn end(self) -> Result<(), Error> {
        // Otherwise it would commit only once it had told of each request's success.
        _ = self.inner.unchecked_ref::<Committing>().commit();
        let event: web_sys::Event = JsFuture::from(self.ended.clone()).await?.unchecked_into();
        match self.inner.error() {
            _ if event.type_() == "complete" => Ok(()),
            Some(exception) => Err(JsValue::from(exception).into()),
            None => Err(Error::Refused("the browser gave no reason".into())),
        }
    }

    pub async fn head(&self, name: &str) -> Result<Option<Head>, Error> {
        let Some(value) = self.heads.get(JsValue::from(name))?.await? else { return Ok(None) };
        let mut head: Head = serde_wasm_bindgen::from_value(value).map_err(JsValue::from)?;
        if head.prefix.is_empty() {
            head.prefix = name.into();
        }
        Ok(Some(head))
    }

    pub async fn names(&self) -> Result<Vec<String>, Error> {
        keys(&self.heads).await
    }

    pub async fn heads(&self) -> Result<Vec<(String, Head)>, Error> {
        let mut heads = Vec::new();
        for name in self.names().await? {
            heads.extend(self.head(&name).await?.map(|head| (name, head)));
        }
        Ok(heads)
    }

    pub fn put_head(&self, name: &str, head: &Head) -> Result<(), Error> {
        self.heads.put(&serde_wasm_bindgen::to_value(head).map_err(JsValue::from)?, Some(&name.into()))?;
        Ok(())
    }

    pub fn delete_head(&self, name: &str) -> Result<(), Error> {
        self.heads.delete(JsValue::from(name))?;
        Ok(())
    }

    /// Reads the folders of a workspace, and none of its large files' bytes. Also gives all that its bundles hold.
    pub async fn outline(&self, head: &Head, root: RecordId) -> Result<(Outline, Records), Error> {
        let (mut outline, (_, bundled)) = (Outline::new(root), self.bundled(head).await?);
        while let Some(id) = outline.wanted() {
            match bundled.get(&id) {
                Some(record) => outline.add(id, record),
                None => outline.add(id, &get(&self.records, head, id).await?),
            }
        }
        Ok((outline, bundled))
    }

    /// The small records, among which some may have been deleted.
    pub async fn bundled(&self, head: &Head) -> Result<(Bundles, Records), Error> {
        let (mut bundles, mut records) = (Bundles::default(), Records::new());
        let mut take = |key, bundle: Vec<u8>| {
            bundles.add(key, &bundle);
            bundles::unpack(&bundle).for_each(|(id, record)| _ = records.insert(id, record.into()));
        };
        each(&self.bundles, head, &mut take).await?;
        Ok((bundles, records))
    }

    /// Reads all the other records, in order.
    pub async fn each_unbundled(&self, head: &Head, take: &mut dyn FnMut(RecordId, Vec<u8>)) -> Result<(), Error> {
        each(&self.records, head, take).await
    }

    /// Adds a commit's new records. No head refers to them yet.
    pub async fn put_records(&self, head: &Head, commit: &Commit) -> Result<Bundles, Error> {
        let (mut added, mut size) = (Bundles::default(), 0);
        for (id, record) in commit.put.iter().filter(|(_, record)| !bundles::is_bundled(record)) {
            put(&self.records, head, *id, record, &mut size).await?;
        }
        for (key, bundle) in bundles::pack(commit) {
            added.add(key, &bundle);
            put(&self.bundles, head, key, &bundle, &mut size).await?;
        }
        Ok(added)
    }

    /// Gives the new bundles, for [`Bundles::settle`].
    ///
    /// The head moves before anything is deleted, so even a transaction that a trap has left half made is sound.
    pub async fn apply(
        &self,
        name: &str,
        head: Head,
        commit: &Commit,
        bundles: &mut Bundles,
    ) -> Result<Bundles, Error> {
        let added = self.put_records(&head, commit).await?;
        let head = Head { root: Some(commit.root), ..head };
        self.put_head(name, &head)?;
        let mut unbundled = commit.delete.clone();
        unbundled.retain(|id| !bundles.release(*id));
        // Most were written together, and a range costs no more than one key.
        for run in unbundled.chunk_by(|id, next| id + 1 == *next) {
            self.records.delete(range(&head, run[0], run[run.len() - 1])?)?;
        }
        for bundle in bundles.due() {
            if bundle.is_empty() {
                self.bundles.delete(key(&head, bundle.key))?;
            } else {
                let swept = bundle.swept(&get(&self.bundles, &head, bundle.key).await?);
                put(&self.bundles, &head, bundle.key, &swept, &mut 0).await?;
            }
        }
        Ok(added)
    }

    pub fn delete_records(&self, head: &Head) -> Result<(), Error> {
        for store in [&self.records, &self.bundles] {
            store.delete(range(head, 0, RecordId::MAX)?)?;
        }
        Ok(())
    }

    pub async fn shelved(&self, key: &str) -> Result<Option<Vec<u8>>, Error> {
        Ok(self.shelf.get(JsValue::from(key))?.await?.as_ref().map(bytes))
    }

    pub async fn shelf_keys(&self) -> Result<Vec<String>, Error> {
        keys(&self.shelf).await
    }

    pub fn shelve(&self, key: &str, bytes: Option<&[u8]>) -> Result<(), Error> {
        match bytes {
            Some(bytes) => drop(self.shelf.put(&Uint8Array::from(bytes), Some(&key.into()))?),
            None => drop(self.shelf.delete(JsValue::from(key))?),
        }
        Ok(())
    }

    pub fn clear(&self) -> Result<(), Error> {
        for store in [&self.heads, &self.records, &self.bundles, &self.shelf] {
            store.clear()?;
        }
        Ok(())
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // This fails if it has ended already.
        _ = self.inner.abort();
    }
}

async fn keys(store: &ObjectStore) -> Result<Vec<String>, Error> {
    Ok(store.get_all_keys(None, None)?.await?.iter().filter_map(JsValue::as_string).collect())
}

/// Empty if it is not there.
async fn get(store: &ObjectStore, head: &Head, id: RecordId) -> Result<Vec<u8>, Error> {
    Ok(store.get(key(head, id))?.await?.as_ref().map(bytes).unwrap_or_default())
}

/// Waits once `size` bytes make a batch.
async fn put(store: &ObjectStore, head: &Head, id: RecordId, bytes: &[u8], size: &mut usize) -> Result<(), Error> {
    let request = store.put(&Uint8Array::from(bytes), Some(&key(head, id)))?;
    *size += bytes.len();
    if *size >= BATCH_BYTES {
        *size = 0;
        request.await?;
    }
    Ok(())
}

/// Reads all of a workspace's values, in order. Batches grow for as long as values are small.
async fn each(store: &ObjectStore, head: &Head, take: &mut dyn FnMut(RecordId, Vec<u8>)) -> Result<(), Error> {
    let (mut first, mut count) = (0, 32);
    // The next batch may be all large chunks, and a device may be exporting this because it is short of memory.
    let most = if head.label.as_ref().is_some_and(|label| label.bytes > LARGE_BYTES) { 32 } else { 256 };
    loop {
        let keys = store.get_all_keys(Some(range(head, first, RecordId::MAX)?), Some(count))?.await?;
        let values = store.get_all(Some(range(head, first, RecordId::MAX)?), Some(count))?.await?;
        let mut size = 0;
        for (key, value) in keys.iter().zip(&values) {
            let (id, bytes) = (Array::from(key).get(1).as_f64().unwrap_or_default() as RecordId, bytes(value));
            (first, size) = (id + 1, size + bytes.len());
            take(id, bytes);
        }
        if keys.len() < count as usize {
            return Ok(());
        }
        count = if size < BATCH_BYTES / 4 { (count * 2).min(most) } else { 32 };
    }
}

fn key(head: &Head, id: RecordId) -> JsValue {
    Array::of2(&JsValue::from(&head.prefix), &JsValue::from(id as f64)).into()
}

fn range(head: &Head, first: RecordId, last: RecordId) -> Result<Query, Error> {
    Ok(KeyRange::bound(&key(head, first), &key(head, last), None, None)?.into())
}

fn bytes(value: &JsValue) -> Vec<u8> {
    value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}

impl From<JsValue> for Error {
    fn from(error: JsValue) -> Self {
        let exception: DomException = error.unchecked_into();
        Self::Refused(match exception.name().as_str() {
            "QuotaExceededError" => "the browser has no space left for this site".into(),
            "SecurityError" => "the browser does not let this site store data".into(),
            "VersionError" => "a newer biglab has used this browser, so reload the page".into(),
            name => format!("{name}: {}", exception.message()),
        })
    }
}

impl From<idb::Error> for Error {
    fn from(error: idb::Error) -> Self {
        match error {
            idb::Error::DomException(exception) => JsValue::from(exception).into(),
            idb::Error::IndexedDbOpenFailed(thrown) => thrown.into(),
            other => Self::Refused(other.to_string()),
        }
    }
}

impl From<Error> for String {
    fn from(error: Error) -> Self {
        match error {
            Error::TakenOver => "another tab has it open".into(),
            Error::Gone => "the workspace is not in this browser's storage".into(),
            Error::Refused(reason) => reason,
        }
    }
}
