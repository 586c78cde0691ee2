//! The files that are open in the page's editor.
//!
//! Unsaved text is a draft. It lives in the journal, so neither a reload nor an Undo takes it away. Each open file
//! remembers a digest of the bytes that it was read from. If the file comes to differ from that, an open file with no
//! draft is simply read again, and one with a draft is stale: it is saved only when the student says to overwrite.

mod assist;
mod programs;

use crate::{
    Sandbox,
    disks::Disks,
    snapshot::{file, read},
};
use alloc::{
    format,
    rc::{Rc, Weak},
    string::String,
    vec::Vec,
};
use base::limits::MIB;
use core::cell::{Cell, RefCell};
use fs::{Blob, Volume};
use md5::{Digest, Md5};
use messages::{
    editor::{Action, Document, Text},
    files::Place,
};
use process::{System, USER};
use serde::{Deserialize, Serialize};

pub use programs::install;

/// Every key sends the whole text on its way to storage.
const MAX_BYTES: u64 = 2 * MIB;
const MAX_FILES: usize = 20;
const FOLDER: &str = "/editor";

/// The digest of a file's bytes. `None` stands for no file.
type Version = Option<[u8; 16]>;

#[derive(Default)]
pub struct Editor {
    has_page: Cell<bool>,
    files: RefCell<Vec<OpenFile>>,
}

/// What outlasts a reload.
#[derive(Clone, Serialize, Deserialize)]
struct Kept {
    place: Place,
    user: String,
    base: Version,
    draft: Option<String>,
}

#[derive(Default)]
struct Session {
    revision: u32,
    /// Text that the page has not had yet.
    unsent: Option<String>,
    is_asked_for: bool,
    is_kept: bool,
    problem: Option<String>,
    /// The name of a program that waits, for as long as it lives.
    waiter: Weak<String>,
    /// The bytes last seen there and their version, so that an unchanged file is not digested after every command.
    seen: Option<(Blob, Version)>,
}

struct OpenFile {
    kept: Kept,
    session: Session,
}

impl OpenFile {
    fn disks(&self, system: &Rc<System>) -> Disks {
        Disks::new(system, &self.kept.user)
    }

    /// Takes the file's text in place of any draft.
    fn load(&mut self, system: &Rc<System>) -> Result<(), String> {
        let place = &self.kept.place;
        let blob = self.disks(system).read(place)?;
        if blob.as_ref().is_some_and(|blob| blob.len() > MAX_BYTES) {
            return Err(format!("{place} is larger than the {} MB that the editor takes.", MAX_BYTES / MIB));
        }
        let bytes = blob.as_ref().map(Blob::to_vec).unwrap_or_default();
        let text = views::files::text_of(&bytes, true)
            .map_err(|what| format!("{place} {what}, so editing would damage it."))?;
        (self.kept.base, self.kept.draft) = (blob.as_ref().and_then(version), None);
        let session = &mut self.session;
        (session.unsent, session.is_kept, session.problem) = (Some(text.into()), false, None);
        session.revision += 1;
        Ok(())
    }

    /// Whether the file is no longer what the text was read from.
    fn is_stale(&mut self, system: &Rc<System>) -> Result<bool, String> {
        let Some(blob) = self.disks(system).read(&self.kept.place)? else { return Ok(self.kept.base.is_some()) };
        let places = |blob: &Blob| blob.slices().iter().map(|slice| slice.as_ptr_range()).collect::<Vec<_>>();
        let seen = self.session.seen.take().filter(|(seen, _)| places(seen) == places(&blob));
        let (_, now) = self.session.seen.insert(seen.unwrap_or_else(|| (blob.clone(), version(&blob))));
        Ok(*now != self.kept.base)
    }

    fn draft(&mut self, Text { text, revision }: Text) {
        if core::mem::replace(&mut self.session.revision, revision) != revision {
            // It was typed into an older text, while the newer one was on its way.
            self.kept.base = Some([0; 16]);
        }
        let is_unchanged = self.kept.base.map_or(text.is_empty(), |base| base[..] == Md5::digest(&text)[..]);
        (self.kept.draft, self.session.is_kept) = ((!is_unchanged).then_some(text), false);
    }

    /// False if the file has changed and must not be overwritten.
    fn save(&mut self, system: &Rc<System>, may_overwrite: bool) -> Result<bool, String> {
        if !may_overwrite && self.is_stale(system)? {
            return Ok(false);
        }
        if let Some(text) = self.kept.draft.as_deref().or(self.kept.base.is_none().then_some("")) {
            let blob = Blob::from(text);
            if blob.len() > MAX_BYTES {
                return Err(format!("The editor takes at most {} MB. Upload larger files.", MAX_BYTES / MIB));
            }
            self.disks(system).write(&self.kept.place, blob.clone())?;
            (self.kept.base, self.kept.draft, self.session.is_kept) = (version(&blob), None, false);
        }
        Ok(true)
    }
}

fn version(blob: &Blob) -> Version {
    Some(Md5::digest(blob.part(0..MAX_BYTES + 1).to_vec()).into())
}

impl Editor {
    pub(crate) fn has_page(&self) -> bool {
        self.has_page.get()
    }

    /// Opens a file, or brings it to the front. `waiter` is told of by [`Document::waiter`].
    fn open(&self, system: &Rc<System>, place: Place, user: &str, waiter: Weak<String>) -> Result<(), String> {
        let mut files = self.files.borrow_mut();
        let index = files.iter().position(|file| file.kept.place == place).unwrap_or(files.len());
        if index == files.len() && index >= MAX_FILES {
            return Err(format!("The editor holds {MAX_FILES} files. Close one first."));
        } else if index == files.len() {
            let kept = Kept { place, user: user.into(), base: None, draft: None };
            let mut file = OpenFile { kept, session: Session::default() };
            file.load(system)?;
            files.push(file);
        }
        let session = &mut files[index].session;
        session.is_asked_for = true;
        if waiter.strong_count() > 0 {
            session.waiter = waiter;
        }
        Ok(())
    }

    /// Writes to the journal whatever has changed. Each file has its index for a name.
    pub(crate) fn keep(&self, journal: &Volume) {
        let mut files = self.files.borrow_mut();
        let path = |index| format!("{FOLDER}/{index:02}");
        for (index, open) in files.iter_mut().enumerate() {
            if !core::mem::replace(&mut open.session.is_kept, true) {
                // The folder is a file only in a journal that somebody has tampered with.
                _ = journal.create_folders(FOLDER).and_then(|()| journal.link(&path(index), file(&open.kept)));
            }
        }
        for index in (files.len()..).take_while(|&index| journal.exists(&path(index))) {
            journal.remove(&path(index)).expect("it exists");
        }
    }

    /// Puts today's drafts into an older journal, and takes none out: a file saved since is not in that one's snapshot.
    pub(crate) fn keep_drafts(&self, journal: &Volume) {
        let older = Editor::default();
        older.reopen(journal);
        for OpenFile { kept, .. } in self.files.borrow().iter().filter(|file| file.kept.draft.is_some()) {
            let mut files = older.files.borrow_mut();
            files.retain(|file| file.kept.place != kept.place);
            files.push(OpenFile { kept: kept.clone(), session: Session::default() });
        }
        older.keep(journal);
    }

    pub(crate) fn reopen(&self, journal: &Volume) {
        let Ok(folder) = journal.get(FOLDER) else { return };
        let open = |kept| OpenFile { kept, session: Session::default() };
        self.files.replace(folder.children().filter_map(|(_, node)| read(node)).map(open).collect());
    }

    /// Closes a file, which gives those after it other names in the journal.
    fn close(files: &mut Vec<OpenFile>, index: usize) {
        files.remove(index);
        files[index..].iter_mut().for_each(|file| file.session.is_kept = false);
    }
}

impl Sandbox {
    /// Says that a page is there to show the editor, and that it knows nothing yet.
    pub fn attach_editor(&mut self) {
        self.editor.has_page.set(true);
        for file in self.editor.files.borrow_mut().iter_mut() {
            file.session.unsent = file.kept.draft.clone();
            if file.kept.draft.is_none() {
                // No file has this version, so the next look reads the text.
                file.kept.base = Some([0; 16]);
            }
        }
    }

    /// Whether a program waits for the student to close a file. Like a prompt, that is a time to commit.
    pub fn is_editing(&self) -> bool {
        self.editor.files.borrow().iter().any(|file| file.session.waiter.strong_count() > 0)
    }

    /// An error says why a file cannot be opened.
    pub fn edit(&mut self, place: &Place, action: Action) -> Result<(), String> {
        let (editor, system) = (self.editor.clone(), self.system.clone());
        let place = Disks::new(&system, USER).absolute(place);
        if action == Action::Open {
            return editor.open(&system, place, USER, Weak::new());
        } else if let Action::Run(arguments) = &action {
            self.build_and_run(&place, arguments);
            return Ok(());
        }
        let index = editor.files.borrow().iter().position(|file| file.kept.place == place);
        let Some(index) = index else { return Ok(()) };
        let is_save = matches!(action, Action::Save { .. } | Action::Overwrite);
        let should_close = {
            let file = &mut editor.files.borrow_mut()[index];
            let outcome = match action {
                Action::Open | Action::Run(_) => Ok(false),
                Action::Draft(text) => {
                    file.draft(text);
                    Ok(false)
                }
                Action::Save { then_close } => file.save(&system, false).map(|is_saved| is_saved && then_close),
                Action::Overwrite => file.save(&system, true).map(|_| false),
                Action::Revert => file.load(&system).map(|()| false),
                Action::Close => Ok(true),
            };
            file.session.problem = outcome.clone().err();
            outcome == Ok(true)
        };
        if is_save {
            self.mark_step(&format!("saving {}", place.name()));
        }
        if should_close {
            Editor::close(&mut editor.files.borrow_mut(), index);
        }
        Ok(())
    }

    /// The open files, brought up to date with the disks. Each text is given once.
    pub fn documents(&mut self) -> Vec<Document> {
        let (mut files, mut documents) = (self.editor.files.borrow_mut(), Vec::new());
        while let Some(file) = files.get_mut(documents.len()) {
            let has_draft = file.kept.draft.is_some();
            let is_stale = file.is_stale(&self.system);
            if !has_draft && is_stale != Ok(false) && file.load(&self.system).is_err() {
                // It can no longer be edited, and holds nothing of the student's.
                Editor::close(&mut files, documents.len());
                continue;
            }
            let OpenFile { kept, session } = file;
            documents.push(Document {
                place: kept.place.clone(),
                text: session.unsent.take().map(|text| Text { text, revision: session.revision }),
                is_asked_for: core::mem::take(&mut session.is_asked_for),
                is_new: kept.base.is_none(),
                has_draft,
                is_stale: has_draft && is_stale == Ok(true),
                waiter: session.waiter.upgrade().map(|name| String::clone(&name)),
                problem: session.problem.clone(),
            });
        }
        documents
    }
}
