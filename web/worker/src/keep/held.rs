//! Importing a file when storage is refused or full. Its workspaces are held in memory, like any other work there.

use super::{
    Keeper,
    files::{is_personal, next_part, source},
    names, tell,
};
use crate::store::title;
use messages::{cluster::count, keep::Event};
use sandbox::{
    Undo,
    archive::{Part, Reader, Workspace},
};
use web_sys::Blob;

impl Keeper {
    /// Reads all of the file before it changes anything.
    pub(super) async fn hold(&mut self, file: &Blob) -> Result<(), String> {
        let (mut source, mut parts) = (source(file), Vec::new());
        let mut reader = Reader::new(&mut source).map_err(|error| error.to_string())?;
        while let Some(part) = next_part(&mut reader)? {
            parts.push(part);
        }
        let (mut new, mut latest, mut notes) = (0, (0, String::new()), String::new());
        for part in parts {
            match part {
                Part::Shelved(key, bytes) if is_personal(&key) || self.store.get(&key).await == Ok(None) => {
                    self.store.hold(&key, bytes);
                }
                Part::Workspace(mut workspace) if workspace.label.is_used => {
                    let label = &mut workspace.label;
                    let stored = self.store.list().await.unwrap_or_default();
                    match stored.iter().find(|stored| stored.name == label.name) {
                        // Setting that one aside would take a write.
                        Some(stored) if stored.is_used || self.store.remove(&stored.name).await.is_err() => {
                            label.name = self.free_name(&names::remarked(label, "imported")).await;
                        }
                        _ => notes.extend(self.vacate(&label.name).await),
                    }
                    (new, latest) = (new + 1, latest.max((label.time, label.name.clone())));
                    self.held.push(workspace);
                }
                _ => {}
            }
        }
        let new = count(new, "workspace");
        tell(Event::Said(format!(
            "Imported {new} into this tab alone, since the browser cannot store the file.{notes}"
        )));
        tell(Event::Go(latest.1));
        Ok(())
    }

    pub fn take_held(&mut self, name: Option<&str>) -> Option<Workspace> {
        let at = self.held.iter().position(|held| Some(&held.label.name[..]) == name)?;
        Some(self.held.remove(at))
    }

    /// Gives the held workspace of this name another, and says so.
    pub(super) async fn displace_held(&mut self, name: &str) -> Option<String> {
        let mut workspace = self.take_held(Some(name))?;
        workspace.label.name = self.free_name(&names::remarked(&workspace.label, "before import")).await;
        let note = format!(" What was here is kept as “{}”.", title(&workspace.label));
        self.held.push(workspace);
        Some(note)
    }

    /// Frees a name that only this tab has work under.
    async fn vacate(&mut self, name: &str) -> Option<String> {
        let session = self.sessions().find(|session| session.label().is_used && session.label().name == name);
        self.held.extend(session.map(|session| session.export(Undo::Keep)));
        let note = self.displace_held(name).await;
        self.forget(Some(name.into()));
        note
    }
}
