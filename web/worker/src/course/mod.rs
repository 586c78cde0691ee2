//! The packs that this browser has, and the way from an address to a lab.
//!
//! The built-in course comes with the site and is never stored. Its labs have the address `ID`. Every other pack is
//! kept on the store's shelf, whatever it came by, and its labs have the address `KEY/ID`.

mod arrival;
mod download;
pub mod draft;
pub mod exam;
mod kept;
mod page;
mod student;

use crate::{
    keep::Keeper,
    scope::{Scope, post},
    session::Session,
    store::Store,
};
use arrival::Arrival;
pub use arrival::is_pack;
pub use download::fetch;
use kept::Kept;
use lab::{
    Lab, Pack,
    archive::{self, PackFile},
};
use messages::{
    Opening,
    course::{ANY_LAB, Button, Event, Form, Request},
    lesson,
};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The shelf's keys. A pack's key follows each.
const KEPT: &str = "pack/";
const FILE: &str = "pack-file/";
const STUDENT: &str = "student/";

pub struct Course {
    scope: Scope,
    store: Store,
    /// `None` until the site's packs have been downloaded.
    site: Option<Site>,
    /// The kept packs that have been read, by their digests.
    read: Vec<([u8; 16], Rc<Pack>)>,
    /// Packs that wait for the student to say where they belong.
    unplaced: Vec<Arrival>,
    /// The link that the page was opened with, and whether a lab has been asked for since.
    link: Option<(String, bool)>,
}

struct Site {
    course: Vec<Rc<Pack>>,
    /// The ids of the instructor's packs.
    ids: Vec<String>,
}

/// What a button does. Each `String` is a pack's key, and each `Option<String>` a lab to open afterwards.
#[derive(Serialize, Deserialize)]
enum Deed {
    Open(String),
    /// Keeps the unplaced pack that has this digest, under this key.
    Place([u8; 16], String),
    AskToRemove(String),
    Remove(String),
    AskCode(String),
    Unlock(String, Option<String>),
    AskStudent(String),
    Sign(String, Option<String>),
    /// Signs with this id and name, and sets the pack's started labs aside.
    StartAgain(String, String, String),
    HandIn,
}

impl Course {
    pub fn new(scope: Scope, store: Store) -> Self {
        Self { scope, store, site: None, read: Vec::new(), unplaced: Vec::new(), link: None }
    }

    /// Finds the lab that `opening` names, and writes its full address there. `Ok(None)` means that the student must
    /// first choose or answer something, and has been asked.
    pub async fn find(&mut self, opening: &mut Opening) -> Result<Option<Lab>, String> {
        let asked = opening.lab.clone().unwrap_or_default();
        if asked.starts_with(draft::MARK) {
            return draft::find(&self.store, opening).await.map(Some);
        }
        let downloaded = self.download_site().await;
        let kept = self.kept().await;
        let address = match asked.as_str() {
            ANY_LAB => self.any_lab(&kept).await,
            _ if asked.contains('/') || self.course(&kept).iter().any(|pack| has(pack, &asked)) => Some(asked.clone()),
            _ => self.first_with(&kept, &asked).await.or(Some(asked.clone())),
        };
        let Some(address) = address else { return downloaded.map(|()| None) };
        if address != asked {
            tell(Event::At(address.clone()));
        }
        opening.lab = Some(address.clone());
        let missing = || format!("there is no lab `{address}` in this browser. Open your instructor's link or pack");
        let (key, id) = split(&address);
        let pack = match kept.iter().find(|kept| kept.key == key && !kept.is_removed) {
            Some(kept) if kept.is_locked => {
                ask(arrival::code_form(kept, Some(address), None));
                return Ok(None);
            }
            Some(kept) => self.pack(kept).await?,
            None => {
                downloaded?;
                if let Some(exam) = self.exam(&kept).filter(|_| key.is_empty()) {
                    return Err(format!("“{}” hides the built-in course", exam.title));
                }
                self.course(&kept).iter().find(|pack| key.is_empty() && has(pack, id)).ok_or_else(missing)?.clone()
            }
        };
        if !has(&pack, id) {
            return Err(format!("version {} of “{}” has no lab `{id}`", pack.version, pack.title));
        }
        let student = match (student::is_needed(&pack), self.student(key).await) {
            (true, None) => {
                ask(self.student_form(key, &pack, Some(address.clone())).await);
                return Ok(None);
            }
            (_, student) => student.filter(|_| pack.class.is_some()).unwrap_or_default(),
        };
        Lab::new(pack, id, &student).map(Some).map_err(|error| error.to_string())
    }

    pub async fn serve(&mut self, request: Request, keeper: &mut Keeper) {
        let outcome = match request {
            Request::Show => {
                if let Some(session) = &mut keeper.open {
                    session.finish_saving().await;
                }
                let downloaded = self.download_site().await;
                tell(Event::Page(self.page().await));
                downloaded
            }
            Request::Link(address) => self.follow(address).await,
            Request::File(name, file) => self.add_file(name, file).await,
            Request::Folder(name, files) => self.add_folder(name, files).await,
            Request::HandIn => self.ask_to_hand_in(keeper).await,
            Request::Press(deed, fields) => match postcard::from_bytes(&deed) {
                Ok(deed) => self.act(deed, &fields, keeper).await,
                Err(error) => Err(error.to_string()),
            },
        };
        if let Err(reason) = outcome {
            ask(form("That did not work", [sentence(&reason)], []));
        }
        self.restrict(keeper.open.as_mut()).await;
    }

    async fn act(&mut self, deed: Deed, fields: &[String], keeper: &mut Keeper) -> Result<(), String> {
        let field = |at: usize| fields.get(at).map_or("", String::as_str);
        let next = match deed {
            Deed::Open(address) => Some(address),
            Deed::Place(digest, key) => self.place(digest, key).await.map(|()| None)?,
            Deed::AskToRemove(key) => return self.find_kept(&key).await.map(|kept| ask(arrival::removal_form(&kept))),
            Deed::Remove(key) => {
                if keeper.open.as_ref().and_then(|session| session.lab_address()).is_some_and(|at| split(at).0 == key) {
                    keeper.leave().await;
                    tell(Event::Closed);
                }
                self.remove(&key).await.map(|()| None)?
            }
            Deed::AskCode(key) => return self.find_kept(&key).await.map(|it| ask(arrival::code_form(&it, None, None))),
            Deed::Unlock(key, next) => match self.unlock(&key, field(0), &next).await? {
                true => next.or(self.only_lab(&key).await),
                false => return Ok(()),
            },
            Deed::AskStudent(key) => {
                let pack = self.pack(&self.find_kept(&key).await?).await?;
                ask(self.student_form(&key, &pack, None).await);
                return Ok(());
            }
            Deed::Sign(key, next) => match self.sign(&key, field(0), field(1), &next, keeper).await? {
                true => next,
                false => return Ok(()),
            },
            Deed::StartAgain(key, id, name) => self.start_again(&key, &id, &name, keeper).await.map(|()| None)?,
            Deed::HandIn => return self.hand_in(fields, keeper).await,
        };
        tell(Event::Go(next));
        Ok(())
    }

    /// Where a visit starts: at the last lab, or the first. `None` leaves the choice to the student.
    async fn any_lab(&mut self, kept: &[Kept]) -> Option<String> {
        let source = self.link.as_mut().and_then(|(link, is_used)| (!std::mem::replace(is_used, true)).then_some(link));
        if let Some(source) = source.map(|link| kept::Source::Link(link.clone())) {
            return self.only_lab(&kept.iter().find(|kept| kept.source == source)?.key).await;
        }
        let mut labs = Vec::new();
        for kept in kept {
            let Ok(pack) = self.pack(kept).await else { continue };
            labs.extend(pack.lab_ids().map(|id| join(&kept.key, id)));
        }
        labs.extend(self.course(kept).iter().flat_map(|pack| pack.lab_ids()).map(String::from));
        let workspaces = self.store.list().await.unwrap_or_default();
        let last = workspaces.iter().find_map(|it| labs.iter().find(|id| it.name.strip_prefix("lab/") == Some(id)));
        last.or(labs.first().filter(|_| kept.iter().all(|kept| kept.is_removed))).cloned()
    }

    async fn only_lab(&mut self, key: &str) -> Option<String> {
        let pack = self.pack(&self.find_kept(key).await.ok()?).await.ok()?;
        pack.lab_ids().next().filter(|_| pack.lab_ids().count() == 1).map(|id| join(key, id))
    }

    /// A pack's own handout may give the short address of a lab.
    async fn first_with(&mut self, kept: &[Kept], id: &str) -> Option<String> {
        for kept in kept {
            if self.pack(kept).await.is_ok_and(|pack| has(&pack, id)) {
                return Some(join(&kept.key, id));
            }
        }
        None
    }

    /// With those that have been removed.
    async fn kept(&self) -> Vec<Kept> {
        let mut kept = Vec::new();
        for key in self.store.keys(KEPT).await.unwrap_or_default() {
            let read = Kept::read(&self.store.get(&key).await.ok().flatten().unwrap_or_default());
            kept.extend(read.filter(|kept| key[KEPT.len()..] == kept.key));
        }
        kept
    }

    async fn find_kept(&self, key: &str) -> Result<Kept, String> {
        let kept = self.kept().await.into_iter().find(|kept| kept.key == key && !kept.is_removed);
        kept.ok_or_else(|| "that pack is no longer in this browser".into())
    }

    async fn file(&self, kept: &Kept) -> Result<Vec<u8>, String> {
        let file = self.store.get(&[FILE, &kept.key].concat()).await?;
        file.ok_or_else(|| format!("“{}” is no longer in this browser. Add it again", kept.title))
    }

    async fn pack(&mut self, kept: &Kept) -> Result<Rc<Pack>, String> {
        if kept.is_locked || kept.is_removed {
            return Err("it is not open".into());
        } else if let Some((_, pack)) = self.read.iter().find(|(digest, _)| *digest == kept.digest) {
            return Ok(pack.clone());
        }
        let pack = read(&self.file(kept).await?, Pack::read)?;
        self.read.push((kept.digest, pack.clone()));
        Ok(pack)
    }

    fn is_on_site(&self, kept: &Kept) -> bool {
        kept.source == kept::Source::Site && self.site.as_ref().is_none_or(|site| site.ids.contains(&kept.id))
    }

    /// An exam that the site has taken down is over.
    fn is_current(&self, kept: &Kept) -> bool {
        !kept.is_removed && (kept.source != kept::Source::Site || self.is_on_site(kept))
    }

    /// The pack that hides the built-in course.
    fn exam<'a>(&self, kept: &'a [Kept]) -> Option<&'a Kept> {
        kept.iter().find(|kept| kept.hides_course && self.is_current(kept))
    }

    /// Has `session` hold back the hints and fixes that this browser's packs turn off.
    pub async fn restrict(&mut self, session: Option<&mut Session>) {
        let Some(session) = session else { return };
        let mut exams = Vec::new();
        for kept in self.kept().await {
            let Ok(pack) = self.pack(&kept).await else { continue };
            if !pack.allow.hints || !pack.allow.fixes {
                if kept.source == kept::Source::Site {
                    _ = self.download_site().await;
                }
                exams.extend(self.is_current(&kept).then_some(pack));
            }
        }
        session.obey(&exams);
    }

    fn course(&self, kept: &[Kept]) -> &[Rc<Pack>] {
        self.site.as_ref().filter(|_| self.exam(kept).is_none()).map_or(&[], |site| &site.course)
    }
}

/// Turns the ids of the labs in `view` into their addresses.
pub fn with_addresses(mut view: lesson::View, opening: &Opening) -> lesson::View {
    let key = split(opening.lab.as_deref().unwrap_or_default()).0;
    let links = view.next.iter_mut().chain([&mut view.lab]).map(|link| &mut link.id);
    view.labs.iter_mut().chain(links).for_each(|id| *id = join(key, id));
    view
}

/// A pack's key, which is empty for the built-in course, and a lab's id.
fn split(address: &str) -> (&str, &str) {
    address.split_once('/').unwrap_or(("", address))
}

fn join(key: &str, id: &str) -> String {
    if key.is_empty() { id.into() } else { format!("{key}/{id}") }
}

fn has(pack: &Pack, id: &str) -> bool {
    pack.lab_ids().any(|other| other == id)
}

/// Reads the file of a pack that is not locked.
fn read(file: &[u8], parse: fn(lab::Files) -> Result<Pack, lab::Error>) -> Result<Rc<Pack>, String> {
    match archive::open(file).map_err(|error| error.to_string())? {
        PackFile::Open(files) => parse(files).map(Rc::new).map_err(|error| error.to_string()),
        PackFile::Locked(_) => Err("the pack is locked".into()),
    }
}

fn tell(event: Event) {
    post(&[messages::Event::Course(event)]);
}

fn ask(form: Form) {
    tell(Event::Ask(form));
}

fn form(title: &str, words: impl Into<Vec<String>>, buttons: impl Into<Vec<Button>>) -> Form {
    Form { title: title.into(), words: words.into(), fields: Vec::new(), buttons: buttons.into() }
}

fn button(label: &str, deed: &Deed) -> Button {
    Button { label: label.into(), deed: postcard::to_allocvec(deed).expect("it is plain data") }
}

/// A reason may be a sentence, or only part of one. It may also start with a file's name, which keeps its case.
fn sentence(reason: &str) -> String {
    let mut sentence = format!("{}.", reason.trim_end_matches('.'));
    if !sentence.split(' ').next().is_some_and(|word| word.contains(['.', '/'])) {
        sentence.get_mut(..1).map(str::make_ascii_uppercase);
    }
    sentence
}
