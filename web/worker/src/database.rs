//! Workspaces in IndexedDB.
//!
//! `records` holds each workspace's records under `[name, id]`, and `heads` holds its root record and its owner. Opening
//! a workspace makes this tab the owner, and every commit checks that it still is. Transactions on the same stores run
//! one after another, so two tabs can never mix their records.

use fs::{Commit, RecordId};
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Transaction, TransactionMode};
use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

const DATABASE: &str = "biglab";
const VERSION: u32 = 1;
const STORES: [&str; 2] = ["heads", "records"];

pub struct Workspace {
    database: idb::Database,
    name: String,
    owner: f64,
}

pub type Saved = (RecordId, BTreeMap<RecordId, Vec<u8>>);

#[derive(Debug, PartialEq)]
pub enum Error {
    TakenOver,
    /// The browser's reason.
    Refused(String),
}

#[derive(Serialize, Deserialize)]
struct Head {
    root: Option<RecordId>,
    owner: f64,
}

impl Workspace {
    pub async fn connect(name: &str) -> Result<Self, Error> {
        let mut request = Factory::new()?.open(DATABASE, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            for store in STORES {
                event.database().unwrap_throw().create_object_store(store, ObjectStoreParams::new()).unwrap_throw();
            }
        });
        let mut database = request.await?;
        // A newer release in another tab must not wait for this one.
        database.on_version_change(|event| event.database().iter().for_each(idb::Database::close));
        Ok(Self { database, name: name.into(), owner: js_sys::Math::random() })
    }

    /// Makes this tab the owner, and reads all that has been saved.
    pub async fn take_over(&self) -> Result<Option<Saved>, Error> {
        let (transaction, heads, records) = self.begin()?;
        let range = KeyRange::bound(&self.key(0), &self.key(RecordId::MAX), None, None)?;
        let keys = records.get_all_keys(Some(range.clone().into()), None)?.into_future();
        let values = records.get_all(Some(range.into()), None)?.into_future();
        let root = head(heads.get(JsValue::from(&self.name))?.await?)?.and_then(|head| head.root);
        let (keys, values) = (keys.await?, values.await?);
        self.put_head(&heads, root)?;
        end(transaction, &heads).await?;

        let id = |key: JsValue| Array::from(&key).get(1).as_f64().unwrap_or_default() as RecordId;
        let records = keys.into_iter().map(id).zip(values.iter().map(|value| Uint8Array::new(value).to_vec()));
        Ok(root.map(|root| (root, records.collect())))
    }

    /// Saves all of the commit or none of it.
    pub async fn save(&self, commit: &Commit) -> Result<(), Error> {
        let (transaction, heads, records) = self.begin()?;
        // The owner is read first and judged last, so that the whole commit takes one trip to the database.
        let before = heads.get(JsValue::from(&self.name))?.into_future();
        let write = async {
            for (id, bytes) in &commit.put {
                records.put(&Uint8Array::from(&bytes[..]), Some(&self.key(*id)))?;
            }
            for id in &commit.delete {
                records.delete(Query::Key(self.key(*id)))?;
            }
            self.put_head(&heads, Some(commit.root))
        };
        let outcome = match (write.await, before.await.map_err(Error::from).and_then(head)) {
            (Err(error), _) | (_, Err(error)) => Err(error),
            (_, Ok(head)) => head.filter(|head| head.owner == self.owner).map(drop).ok_or(Error::TakenOver),
        };
        match outcome {
            Ok(()) => end(transaction, &heads).await,
            Err(error) => {
                // This fails only if the transaction has been aborted already.
                let _ = transaction.abort();
                Err(error)
            }
        }
    }

    fn begin(&self) -> Result<(Transaction, ObjectStore, ObjectStore), Error> {
        let transaction = self.database.transaction(&STORES, TransactionMode::ReadWrite)?;
        let [heads, records] = STORES.map(|store| transaction.object_store(store));
        Ok((transaction, heads?, records?))
    }

    fn key(&self, id: RecordId) -> JsValue {
        Array::of2(&JsValue::from(&self.name), &JsValue::from(id as f64)).into()
    }

    fn put_head(&self, heads: &ObjectStore, root: Option<RecordId>) -> Result<(), Error> {
        let head = serde_wasm_bindgen::to_value(&Head { root, owner: self.owner }).unwrap_throw();
        heads.put(&head, Some(&JsValue::from(&self.name)))?;
        Ok(())
    }
}

fn head(value: Option<JsValue>) -> Result<Option<Head>, Error> {
    value.map(serde_wasm_bindgen::from_value).transpose().map_err(|error| Error::Refused(error.to_string()))
}

/// A transaction can still fail, for want of space say, after each of its requests has succeeded.
async fn end(transaction: Transaction, store: &ObjectStore) -> Result<(), Error> {
    match transaction.await {
        Ok(result) if result.is_committed() => Ok(()),
        _ => Err(store.transaction().error().map_or(Error::Refused("the browser gave no reason".into()), refusal)),
    }
}

fn refusal(exception: web_sys::DomException) -> Error {
    Error::Refused(match exception.name().as_str() {
        "QuotaExceededError" => "the browser has no space left for this site".into(),
        name => format!("{name}: {}", exception.message()),
    })
}

impl From<idb::Error> for Error {
    fn from(error: idb::Error) -> Self {
        match error {
            idb::Error::DomException(exception) => refusal(exception),
            other => Error::Refused(other.to_string()),
        }
    }
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {
    use super::*;
    use wasm_bindgen_test::*;

    wasm_bindgen_test_configure!(run_in_dedicated_worker);

    fn commit(put: &[(RecordId, &str)], delete: &[RecordId]) -> Commit {
        let put: BTreeMap<_, _> = put.iter().map(|(id, text)| (*id, text.as_bytes().to_vec().into())).collect();
        Commit { root: *put.keys().last().unwrap(), put, delete: delete.to_vec() }
    }

    async fn open(name: &str) -> (Workspace, Option<Saved>) {
        let workspace = Workspace::connect(name).await.unwrap();
        let saved = workspace.take_over().await.unwrap();
        (workspace, saved)
    }

    #[wasm_bindgen_test]
    async fn commits_add_up_and_workspaces_stay_apart() {
        let (workspace, saved) = open("one").await;
        assert_eq!(saved, None);
        workspace.save(&commit(&[(1, "a"), (2, "b")], &[])).await.unwrap();
        workspace.save(&commit(&[(10, "c")], &[2])).await.unwrap();
        assert_eq!(open("one").await.1, Some((10, [(1, b"a".to_vec()), (10, b"c".to_vec())].into())));
        assert_eq!(open("other").await.1, None);
    }

    #[wasm_bindgen_test]
    async fn a_tab_that_was_taken_over_writes_nothing() {
        let (first, _) = open("shared").await;
        first.save(&commit(&[(1, "a")], &[])).await.unwrap();
        let (_second, saved) = open("shared").await;
        assert_eq!(first.save(&commit(&[(2, "b")], &[1])).await, Err(Error::TakenOver));
        assert_eq!(open("shared").await.1, saved);
    }
}
