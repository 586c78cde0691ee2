//! Workspaces as wholes: opening and leaving them, their list, and their files.
//!
//! One rule runs through it: work that is not stored is never dropped, and work that is stored is never written over.

mod files;
mod held;
mod names;

use crate::{
    database::{Error, Mode},
    scope::{Scope, post},
    session::Session,
    store::{self, NAME, Store},
};
use messages::{
    Opening,
    keep::{Event, Listing, NAMED, Request, Summary},
};
use names::Clash;
use sandbox::{Undo, archive};
use web_sys::Blob;

const NAME_CHARS: usize = 80;

pub struct Keeper {
    scope: Scope,
    store: Store,
    pub open: Option<Session>,
    /// Workspaces that were left with work that could not be stored. They last as long as the tab.
    unsaved: Vec<Session>,
    /// Workspaces that were imported when they could not be stored, until they are opened.
    held: Vec<archive::Workspace>,
    /// The file that the page posted last.
    pub file: Option<Blob>,
    /// The last fault: the workspace as it was before, its cause, and the inputs that led to it.
    report: Option<(archive::Workspace, String, Vec<u8>)>,
    /// The address of the last download.
    offered: Option<String>,
}

/// What one tab tells the others: a workspace's name, or none for all, and whether it is gone or has a new owner.
pub type News = (Option<String>, bool);

impl Keeper {
    pub fn new(scope: Scope, store: Store) -> Self {
        Self {
            scope,
            store,
            open: None,
            unsaved: Vec::new(),
            held: Vec::new(),
            file: None,
            report: None,
            offered: None,
        }
    }

    /// Saves and closes the open workspace.
    pub async fn leave(&mut self) {
        if let Some(session) = self.open.take() {
            self.put_away(session).await;
        }
    }

    async fn put_away(&mut self, mut session: Session) {
        let is_safe = match session.close().await {
            None => true,
            Some(Error::TakenOver) if !session.has_unsaved_work() => true,
            Some(Error::TakenOver | Error::Gone) => self.rescue(&session).await.is_ok(),
            Some(Error::Refused(_)) => !session.label().is_used,
        };
        self.unsaved.extend((!is_safe).then_some(session));
    }

    /// Goes back to a workspace that could not be stored, if that is the one. Otherwise it has to be [opened](Self::open).
    pub fn resume(&mut self, opening: &Opening) -> bool {
        let name = opening.name();
        self.open = self.unsaved.extract_if(.., |session| session.name() == name).next();
        self.open.iter_mut().for_each(Session::greet);
        self.open.is_some()
    }

    pub fn open(&mut self, opened: Result<Session, String>) {
        match opened {
            Ok(session) => {
                session.name().inspect(|name| self.scope.broadcast(&(Some(name.clone()), false)));
                self.open.insert(session).greet();
            }
            Err(reason) => post(&[messages::Event::Keep(Event::Refusing), messages::Event::Failed(reason)]),
        }
    }

    pub fn hear(&mut self, (name, is_gone): News) {
        let Some(session) = self.open.as_mut().filter(|session| name.is_none() || session.name() == name) else {
            return;
        };
        if is_gone && !session.has_unsaved_work() && self.unsaved.is_empty() {
            self.open = None;
            tell(if name.is_none() { Event::Cleared } else { Event::Go(String::new()) });
        } else {
            session.check_claim();
        }
    }

    pub async fn serve(&mut self, request: Request) {
        if let Some(session) = &mut self.open {
            session.finish_saving().await;
        }
        let failure = match request {
            Request::Import => "Nothing was imported",
            Request::Export(_) | Request::ForRealCluster | Request::Report => "No file was made",
            Request::Clear => "Nothing was cleared",
            _ => "That was not done",
        };
        if let Err(reason) = self.act(request).await {
            tell(Event::Said(format!("{failure}: {reason}.")));
        }
        self.tell_list().await;
    }

    pub async fn tell_list(&self) {
        let (owner, workspaces) = (self.owner().await, self.list().await);
        tell(Event::Listed(Listing { owner, workspaces, has_unsaved: !self.unsaved.is_empty() }));
    }

    /// The stored workspaces, and those that only this tab has.
    async fn list(&self) -> Vec<Summary> {
        let mut workspaces = self.store.list().await.unwrap_or_default();
        let held = self.held.iter().map(|held| held.label.clone());
        for label in held.chain(self.sessions().filter(|session| session.is_ahead()).map(Session::label)) {
            workspaces.retain(|stored| stored.name != label.name);
            workspaces.insert(0, store::summary(label));
        }
        workspaces
    }

    async fn act(&mut self, request: Request) -> Result<(), String> {
        match request {
            Request::List => {}
            Request::Sign(name) => self.store.put(NAME, tidy(&name).as_bytes()).await?,
            Request::New(title) => {
                let wanted = named(&title)?;
                tell(Event::Go(self.free_name(&wanted).await));
            }
            Request::Rename(name, title) => {
                let (new, is_open) = (named(&title)?, self.is_open(&name));
                if self.sessions().any(|session| session.name().as_ref() == Some(&name) && session.has_unsaved_work()) {
                    return Err("it has work that is not saved yet".into());
                }
                if new != name {
                    names::rename(&self.store, &name, &new).await?;
                    self.forget(Some(name));
                    is_open.then(|| tell(Event::Go(new)));
                }
            }
            Request::Delete(name) => {
                if self.store.list().await?.iter().any(|stored| stored.name == name) {
                    self.store.remove(&name).await?;
                }
                self.is_open(&name).then(|| tell(Event::Go(String::new())));
                self.forget(Some(name));
            }
            Request::RollBack(name) => {
                names::roll_back(&self.store, &name).await?;
                tell(Event::Said("Its last command has been taken back.".into()));
                self.scope.broadcast(&(Some(name.clone()), false));
                tell(Event::Go(name));
            }
            Request::PutBack(name) => {
                let place = names::put_back(&self.store, &name).await?;
                self.forget(Some(name));
                self.scope.broadcast(&(Some(place.clone()), false));
                tell(Event::Go(place));
            }
            Request::Export(name) => self.export(name.as_deref()).await?,
            Request::ForRealCluster => self.offer_for_real_cluster()?,
            Request::Import => {
                let file = self.file.take().ok_or("no file was chosen")?;
                // If it is the file that is at fault, reading it again tells so.
                if self.import(&file).await.is_err() {
                    self.hold(&file).await?;
                }
            }
            Request::Clear => self.clear().await?,
            Request::Fault(reason, inputs) => {
                self.report = self.open.as_ref().map(|session| {
                    let lost = inputs.into_iter().filter(|(number, _)| *number > session.inputs_before());
                    (session.export(Undo::Drop), reason, lost.flat_map(|(_, typed)| typed).collect())
                });
            }
            Request::Report => self.offer_report()?,
            Request::Share => tell(Event::Script(self.open.iter().map(Session::script).collect())),
        }
        Ok(())
    }

    /// Frees a stored workspace's name. If anybody has used it, it is kept as `wanted`, or under a name like that.
    pub async fn set_aside(&mut self, workspace: &Summary, wanted: &str) -> Result<(), String> {
        if workspace.is_used {
            names::rename(&self.store, &workspace.name, &self.free_name(wanted).await).await?;
        } else {
            self.store.remove(&workspace.name).await?;
        }
        self.forget(Some(workspace.name.clone()));
        Ok(())
    }

    async fn free_name(&self, wanted: &str) -> String {
        names::free(wanted, self.list().await.into_iter().map(|workspace| workspace.name).collect())
    }

    /// Stores a session that has lost its claim: in its own place if that is empty, and otherwise beside it.
    async fn rescue(&self, session: &Session) -> Result<(), String> {
        let (workspace, transaction) = (session.export(Undo::Keep), self.store.begin(Mode::Flush).await?);
        let head = names::stage(&transaction, &workspace).await?;
        let placed = names::place(&transaction, head, Clash::Yield("from another tab")).await?;
        transaction.end().await?;
        placed
            .aside
            .inspect(|title| tell(Event::Said(format!("This tab's work is kept under My work, as “{title}”."))));
        Ok(())
    }

    /// Drops what this tab and others have of a workspace that is gone, or of all.
    fn forget(&mut self, name: Option<String>) {
        let is_gone = |session: &Session| name.is_none() || session.name() == name;
        self.open.take_if(|session| is_gone(session));
        self.unsaved.retain(|session| !is_gone(session));
        self.held.retain(|held| name.as_ref().is_some_and(|name| *name != held.label.name));
        self.scope.broadcast(&(name, true));
    }

    fn sessions(&self) -> impl Iterator<Item = &Session> {
        self.open.iter().chain(&self.unsaved).filter(|session| session.name().is_some())
    }

    fn is_open(&self, name: &str) -> bool {
        self.open.as_ref().and_then(Session::name).as_deref() == Some(name)
    }

    pub async fn owner(&self) -> String {
        tidy(&String::from_utf8_lossy(&self.store.get(NAME).await.ok().flatten().unwrap_or_default()))
    }
}

fn tell(event: Event) {
    post(&[messages::Event::Keep(event)]);
}

/// A name or a title as one short line.
pub fn tidy(text: &str) -> String {
    let line: String = text.chars().filter(|letter| !letter.is_control()).take(NAME_CHARS).collect();
    line.trim().into()
}

fn named(title: &str) -> Result<String, &'static str> {
    Some(tidy(title)).filter(|title| !title.is_empty()).map(|title| [NAMED, &title].concat()).ok_or("a title is needed")
}
