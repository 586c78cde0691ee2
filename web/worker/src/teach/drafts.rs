//! Drafts on the shelf: a head for each, and each file under a key of its own, so that a save writes only what changed.

use crate::{database::Mode, store::Store};
use messages::teach::{Files, Head, decode, encode};
use sandbox::archive::SHELVED_BYTES;

const HEADS: &str = "teach/1/heads/";

fn folder(id: &str) -> String {
    format!("teach/1/files/{id}/")
}

pub async fn list(store: &Store) -> Result<Vec<Head>, String> {
    let mut heads = Vec::new();
    for key in store.keys(HEADS).await? {
        heads.extend(head(store.get(&key).await?));
    }
    Ok(heads)
}

pub async fn load(store: &Store, id: &str) -> Result<(Head, Files), String> {
    let (transaction, folder) = (store.begin(Mode::Read).await?, folder(id));
    let head = head(transaction.shelved(&format!("{HEADS}{id}")).await?).ok_or("this draft has been deleted")?;
    let mut files = Files::new();
    for key in transaction.shelf_keys().await? {
        if let Some(path) = key.strip_prefix(&folder) {
            files.insert(path.into(), transaction.shelved(&key).await?.unwrap_or_default().into());
        }
    }
    Ok((head, files))
}

/// Saves all of it or none, and only on top of the save that the page knows of: two tabs never mix their drafts.
pub async fn save(
    store: &Store,
    new: Head,
    after: Option<u64>,
    put: Files,
    delete: Vec<String>,
) -> Result<bool, String> {
    if let Some((path, _)) = put.iter().find(|(_, bytes)| bytes.len() > SHELVED_BYTES) {
        return Err(format!("{path} is larger than {} MB", SHELVED_BYTES >> 20));
    }
    let (transaction, key, folder) = (store.begin(Mode::Flush).await?, format!("{HEADS}{}", new.id), folder(&new.id));
    if head(transaction.shelved(&key).await?).map(|head| head.time) != after {
        return Ok(false);
    }
    for (path, bytes) in &put {
        transaction.shelve(&format!("{folder}{path}"), Some(bytes))?;
    }
    for path in delete {
        transaction.shelve(&format!("{folder}{path}"), None)?;
    }
    transaction.shelve(&key, Some(&encode(&new)))?;
    transaction.end().await?;
    Ok(true)
}

/// What was laid out for the student's page goes too, since it may be one of this draft's hand-ins.
pub async fn forget(store: &Store, id: &str) -> Result<(), String> {
    let (transaction, folder) = (store.begin(Mode::Flush).await?, folder(id));
    for key in transaction.shelf_keys().await? {
        if key.starts_with(&folder) || key.starts_with("temp/") {
            transaction.shelve(&key, None)?;
        }
    }
    transaction.shelve(&format!("{HEADS}{id}"), None)?;
    Ok(transaction.end().await?)
}

fn head(bytes: Option<Vec<u8>>) -> Option<Head> {
    decode(&bytes?).ok()
}
