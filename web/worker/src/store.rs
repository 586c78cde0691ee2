//! What this browser keeps: workspaces, and a shelf for all else, such as packs and the student's name.
//!
//! Opening a workspace makes this tab its owner, and every commit checks that it still is. So two tabs can never mix
//! their records, and that needs no locks, which a plain-http page would not have.

use crate::{
    bundles::Bundles,
    database::{Database, Error, Head, LARGE_BYTES, Mode, Records, Transaction},
};
use fs::{Commit, RecordId};
use messages::keep::{NAMED, Summary};
use sandbox::archive::{Label, SHELVED_BYTES};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

/// The key of the student's name.
pub const NAME: &str = "name";

#[derive(Clone, Default)]
pub struct Store(Rc<Inner>);

#[derive(Default)]
struct Inner {
    database: RefCell<Option<Database>>,
    /// What could not be shelved. It lasts as long as the tab.
    held: RefCell<BTreeMap<String, Vec<u8>>>,
}

/// The right to write one workspace, until another tab claims it.
#[derive(Clone)]
pub struct Claim {
    store: Store,
    name: String,
    owner: f64,
    bundles: Rc<Cell<Bundles>>,
}

/// What is saved beside a commit.
#[derive(Clone)]
pub struct Stamp {
    pub label: Label,
    pub inputs: u32,
}

pub struct Saved {
    pub root: RecordId,
    pub records: Records,
    pub stamp: Stamp,
}

impl Store {
    /// Connects again if the connection has been lost.
    pub async fn begin(&self, mode: Mode) -> Result<Transaction, Error> {
        if let Some(Ok(transaction)) = self.0.database.borrow().as_ref().map(|database| database.begin(mode)) {
            return Ok(transaction);
        }
        let database = Database::connect().await?;
        self.0.database.borrow_mut().insert(database).begin(mode)
    }

    pub async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        if let Some(bytes) = self.0.held.borrow().get(key) {
            return Ok(Some(bytes.clone()));
        }
        let Ok(transaction) = self.begin(Mode::Read).await else { return Ok(None) };
        Ok(transaction.shelved(key).await?)
    }

    /// What cannot be stored is [held](Self::hold).
    pub async fn put(&self, key: &str, bytes: &[u8]) -> Result<(), String> {
        if bytes.len() > SHELVED_BYTES {
            return Err(format!("it is larger than {} MB", SHELVED_BYTES >> 20));
        }
        self.shelve(key, Some(bytes)).await.inspect_err(|_| self.hold(key, bytes.into()))
    }

    pub async fn delete(&self, key: &str) -> Result<(), String> {
        self.shelve(key, None).await
    }

    /// Keeps a value in this tab alone.
    pub fn hold(&self, key: &str, bytes: Vec<u8>) {
        self.0.held.borrow_mut().insert(key.into(), bytes);
    }

    /// The shelf's keys that start with `prefix`, in order.
    pub async fn keys(&self, prefix: &str) -> Result<Vec<String>, String> {
        let mut keys = match self.begin(Mode::Read).await {
            Ok(transaction) => transaction.shelf_keys().await?,
            Err(_) => Vec::new(),
        };
        keys.extend(self.0.held.borrow().keys().cloned());
        keys.retain(|key| key.starts_with(prefix));
        keys.sort_unstable();
        keys.dedup();
        Ok(keys)
    }

    /// Every stored workspace, the latest first.
    pub async fn list(&self) -> Result<Vec<Summary>, String> {
        let Ok(transaction) = self.begin(Mode::Read).await else { return Ok(Vec::new()) };
        let mut list: Vec<Summary> = Vec::new();
        for (name, head) in transaction.heads().await? {
            let summary = summary(head.label(&name));
            list.insert(list.partition_point(|other| other.time >= summary.time), summary);
        }
        Ok(list)
    }

    pub async fn remove(&self, name: &str) -> Result<(), String> {
        let transaction = self.begin(Mode::Flush).await?;
        if let Some(head) = transaction.head(name).await? {
            transaction.delete_head(name)?;
            transaction.delete_records(&head)?;
        }
        Ok(transaction.end().await?)
    }

    pub async fn clear(&self) -> Result<(), String> {
        let transaction = self.begin(Mode::Flush).await?;
        transaction.clear()?;
        transaction.end().await?;
        self.0.held.take();
        Ok(())
    }

    /// A claim that comes true with its first commit, if the name is free then.
    pub fn wish(&self, name: &str) -> Claim {
        Claim { store: self.clone(), name: name.into(), owner: js_sys::Math::random(), bundles: Rc::default() }
    }

    /// Makes this tab the owner, and reads all that has been saved.
    ///
    /// Without storage a student can still work, so that is no error: the first commit will tell of it.
    /// But saved work that cannot be read must not be written over.
    pub async fn claim(&self, name: &str) -> Result<(Claim, Option<Saved>), String> {
        let claim = self.wish(name);
        let Ok(transaction) = self.begin(Mode::Write).await else { return Ok((claim, None)) };
        let before = transaction.head(name).await?.unwrap_or_else(Head::new);
        let label = before.label(name);
        // A tab that opened it again at each reload would never live long enough to offer a way out.
        let has_failed = before.is_opening && label.bytes > LARGE_BYTES;
        transaction
            .put_head(name, &Head { owner: claim.owner, inputs: 0, is_opening: !has_failed, ..before.clone() })?;
        // On a full disk even this may fail. The work can be read all the same, and the first commit claims it.
        let claim = match transaction.end().await {
            Ok(()) => claim,
            Err(_) => Claim { owner: before.owner, ..claim },
        };
        if has_failed {
            let size = messages::cluster::size(label.bytes);
            return Err(format!("the last try did not finish, so its {size} may be too much for this device"));
        }

        let transaction = self.begin(Mode::Read).await?;
        let Some(head @ Head { root: Some(root), .. }) = transaction.head(name).await? else {
            return Ok((claim, None));
        };
        let (bundles, mut records) = transaction.bundled(&head).await?;
        claim.bundles.set(bundles);
        transaction.each_unbundled(&head, &mut |id, bytes| _ = records.insert(id, bytes)).await?;
        Ok((claim, Some(Saved { root, records, stamp: Stamp { label, inputs: before.inputs } })))
    }

    async fn shelve(&self, key: &str, bytes: Option<&[u8]>) -> Result<(), String> {
        self.0.held.borrow_mut().remove(key);
        let transaction = self.begin(Mode::Flush).await?;
        transaction.shelve(key, bytes)?;
        Ok(transaction.end().await?)
    }
}

impl Claim {
    /// Saves all of the commit or none of it. `base` is the root that it builds on.
    pub async fn save(&self, base: Option<RecordId>, commit: &Commit, stamp: Stamp) -> Result<(), Error> {
        let transaction = self.store.begin(Mode::Write).await?;
        let head = match transaction.head(&self.name).await? {
            Some(head) if head.owner == self.owner && head.root == base => head,
            Some(_) => return Err(Error::TakenOver),
            // Storage was refused at first, and is there now.
            None if base.is_none() => Head { owner: self.owner, ..Head::new() },
            None => return Err(Error::Gone),
        };
        let head = Head { label: Some(stamp.label), inputs: stamp.inputs, is_opening: false, ..head };
        let mut bundles = self.bundles.take();
        let saved = match transaction.apply(&self.name, head, commit, &mut bundles).await {
            Ok(added) => transaction.end().await.map(|()| bundles.settle(added)),
            Err(error) => Err(error),
        };
        self.bundles.set(bundles);
        saved
    }
}

pub fn summary(label: Label) -> Summary {
    let (title, is_set_aside) = (title(&label), label.aside_from.is_some());
    let Label { name, time, bytes, progress, is_used, .. } = label;
    Summary { name, title, time, bytes, progress, is_used, is_set_aside }
}

pub fn title(label: &Label) -> String {
    match label.name.strip_prefix(NAMED) {
        Some(title) => title.into(),
        None if label.name == "sandbox" => "Sandbox".into(),
        None if label.title.is_empty() => label.name.replacen("lab/", "Lab ", 1),
        None => label.title.clone(),
    }
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {
    use super::*;
    use wasm_bindgen_test::*;

    wasm_bindgen_test_configure!(run_in_dedicated_worker);

    async fn save(claim: &Claim, base: Option<u64>, put: &[(u64, &str)], delete: &[u64]) -> Result<(), Error> {
        let put: BTreeMap<_, _> = put.iter().map(|(id, text)| (*id, text.as_bytes().to_vec().into())).collect();
        let commit = Commit { root: *put.keys().last().unwrap(), put, delete: delete.to_vec() };
        claim.save(base, &commit, Stamp { label: Label::default(), inputs: 0 }).await
    }

    async fn open(name: &str) -> (Claim, Vec<(RecordId, Vec<u8>)>) {
        let (claim, saved) = Store::default().claim(name).await.unwrap();
        (claim, saved.into_iter().flat_map(|saved| saved.records).collect())
    }

    #[wasm_bindgen_test]
    async fn commits_add_up_and_workspaces_stay_apart() {
        let (claim, saved) = open("one").await;
        assert_eq!(saved, []);
        save(&claim, None, &[(1, "a"), (2, "b")], &[]).await.unwrap();
        save(&claim, Some(2), &[(10, "c")], &[2]).await.unwrap();
        save(&claim, Some(10), &[(11, "d")], &[1]).await.unwrap();
        assert_eq!(open("one").await.1, [(10, b"c".to_vec()), (11, b"d".to_vec())]);
        assert_eq!(open("other").await.1, []);
    }

    #[wasm_bindgen_test]
    async fn deleted_records_do_not_pile_up_beside_kept_ones() {
        let ((mut claim, _), large) = (open("pile").await, "x".repeat(20_000));
        for id in (3..1500).step_by(3) {
            let (put, delete) = ([(id, "dropped"), (id + 1, &large), (id + 2, "kept")], [id - 3, id - 2]);
            save(&claim, (id > 3).then_some(id - 1), &put, &delete).await.unwrap();
            if id == 30 {
                claim = open("pile").await.0;
            }
        }
        let records = open("pile").await.1;
        let count = |text: &str| records.iter().filter(|record| record.1 == text.as_bytes()).count();
        // Nine were deleted before the reopening, and this test has no ledger to delete them again.
        assert_eq!([count("kept"), count(&large), count("dropped")], [499, 1, 9 + 128 + 1]);
    }

    #[wasm_bindgen_test]
    async fn a_tab_that_was_taken_over_writes_nothing() {
        let (first, _) = open("shared").await;
        save(&first, None, &[(1, "a")], &[]).await.unwrap();
        let (_second, saved) = open("shared").await;
        assert_eq!(save(&first, Some(1), &[(2, "b")], &[1]).await, Err(Error::TakenOver));
        assert_eq!(open("shared").await.1, saved);
    }

    #[wasm_bindgen_test]
    async fn a_lost_connection_is_made_again() {
        let (claim, _) = open("lost").await;
        let database = wasm_bindgen::JsValue::from(claim.store.0.database.borrow().clone().unwrap());
        idb::Database::try_from(database).unwrap().close();
        save(&claim, None, &[(1, "a")], &[]).await.unwrap();
        claim.store.remove("lost").await.unwrap();
        assert_eq!(save(&claim, Some(1), &[(2, "b")], &[]).await, Err(Error::Gone));
    }
}
