//! Changes to which workspace has which name. Each moves only heads, and takes the workspace from any tab that has it.

use crate::{
    database::{Error, Head, Mode, Transaction},
    store::{Store, title},
};
use messages::keep::NAMED;
use sandbox::archive::{Label, Workspace};

/// What to do when a name is taken by other work. Whichever loses the name gets this remark in its title.
#[derive(Clone, Copy)]
pub enum Clash<'a> {
    Displace(&'a str),
    Yield(&'a str),
}

pub struct Placed {
    /// Whether the name has a new workspace now.
    pub is_new: bool,
    /// The title of the one that was set aside.
    pub aside: Option<String>,
}

/// Stores a workspace's records, and gives a head for them that has no name yet.
pub async fn stage(transaction: &Transaction, workspace: &Workspace) -> Result<Head, Error> {
    let records = workspace.records();
    let head = Head { root: Some(records.root), label: Some(workspace.label.clone()), ..Head::new() };
    transaction.put_records(&head, &records).await?;
    Ok(head)
}

/// Gives a head the name in its label. Only a workspace that nobody has used, or a second copy of one, is dropped.
pub async fn place(transaction: &Transaction, head: Head, clash: Clash<'_>) -> Result<Placed, Error> {
    let label = head.label.clone().unwrap_or_default();
    let name = &label.name;
    let Some(present) = transaction.head(name).await? else {
        transaction.put_head(name, &head)?;
        return Ok(Placed { is_new: true, aside: None });
    };
    let theirs = present.label(name);
    let is_needless = !label.is_used || label.time == theirs.time && label.time != 0 && theirs.is_used;
    let (is_new, remark) = match clash {
        _ if is_needless => (false, None),
        _ if !theirs.is_used => (true, None),
        Clash::Displace(remark) => (true, Some(remark)),
        Clash::Yield(remark) => (false, Some(remark)),
    };
    if is_new {
        transaction.put_head(name, &head)?;
    }
    let (loser, label) = if is_new { (present, theirs) } else { (head, label.clone()) };
    let Some(remark) = remark else {
        transaction.delete_records(&loser)?;
        return Ok(Placed { is_new, aside: None });
    };
    Ok(Placed { is_new, aside: Some(set_aside(transaction, loser, label, remark).await?) })
}

/// Stores a head under a new name, which is its title with a remark. Tells the new title.
pub async fn set_aside(transaction: &Transaction, head: Head, label: Label, remark: &str) -> Result<String, Error> {
    let name = free(&remarked(&label, remark), transaction.names().await?);
    let label = Label { aside_from: Some(label.name.clone()), name, ..label };
    transaction.put_head(&label.name, &Head { owner: 0.0, label: Some(label.clone()), ..head })?;
    Ok(title(&label))
}

/// `wanted`, with a number after it if that is what it takes to be free.
pub fn free(wanted: &str, taken: Vec<String>) -> String {
    let (mut name, mut number) = (wanted.to_owned(), 1);
    while taken.contains(&name) {
        number += 1;
        name = format!("{wanted} {number}");
    }
    name
}

/// The name for a workspace that gives up its own.
pub fn remarked(label: &Label, remark: &str) -> String {
    format!("{NAMED}{} ({remark})", title(label))
}

pub async fn rename(store: &Store, name: &str, new: &str) -> Result<(), String> {
    let transaction = store.begin(Mode::Flush).await?;
    let head = transaction.head(name).await?.ok_or(Error::Gone)?;
    if transaction.head(new).await?.is_some() {
        return Err("another workspace has that title".into());
    }
    transaction.put_head(new, &Head { owner: 0.0, ..head })?;
    transaction.delete_head(name)?;
    Ok(transaction.end().await?)
}

/// Gives a workspace that was set aside its old name, and tells that name.
pub async fn put_back(store: &Store, name: &str) -> Result<String, String> {
    let transaction = store.begin(Mode::Flush).await?;
    let head = transaction.head(name).await?.ok_or(Error::Gone)?;
    let mut label = head.label(name);
    label.name = label.aside_from.take().ok_or("it was never set aside")?;
    transaction.delete_head(name)?;
    place(&transaction, Head { owner: 0.0, label: Some(label.clone()), ..head }, Clash::Displace("set aside")).await?;
    transaction.end().await?;
    Ok(label.name)
}

/// Its deleted records leave their bundles when it is next opened.
pub async fn roll_back(store: &Store, name: &str) -> Result<(), String> {
    let transaction = store.begin(Mode::Flush).await?;
    let head = transaction.head(name).await?.ok_or(Error::Gone)?;
    let (outline, _) = transaction.outline(&head, head.root.ok_or(Error::Gone)?).await?;
    let commit = sandbox::roll_back(outline).ok_or("it has no command left to take back")?;
    let label = Some(Label { time: js_sys::Date::now() as u64, ..head.label(name) });
    let head = Head { owner: 0.0, is_opening: false, label, ..head };
    transaction.apply(name, head, &commit, &mut Default::default()).await?;
    Ok(transaction.end().await?)
}
