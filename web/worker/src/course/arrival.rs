//! How a pack comes and goes: from the site, a link or a file; its new versions; its code; and its removal.

use super::{
    Course, Deed, FILE, KEPT, Site, ask, button, fetch, form,
    kept::{Belonging, Kept, Source},
    read, sentence, split, tell,
};
use crate::Message;
use lab::{
    Pack,
    archive::{self, PackFile},
};
use md5::{Digest, Md5};
use messages::{
    course::{Event, Form},
    teach::Bytes,
};

/// A pack that has been read, and has no key yet.
pub struct Arrival {
    about: Kept,
    file: Vec<u8>,
}

impl Arrival {
    fn new(file: Vec<u8>, source: Source) -> Result<Self, String> {
        let (id, version, title, is_locked, hides_course) = match archive::open(&file).map_err(|it| it.to_string())? {
            PackFile::Locked(cover) => (cover.id, cover.version, cover.title, true, false),
            PackFile::Open(files) => {
                let pack = Pack::read(files).map_err(|error| error.to_string())?;
                (pack.id.clone(), pack.version.clone(), pack.title.clone(), false, !pack.allow.course)
            }
        };
        // Nothing has checked a locked pack's cover, and the id becomes part of an address.
        if !(1..=64).contains(&id.len()) || !id.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
            return Err("its cover is damaged".into());
        }
        let (key, code, digest) = (String::new(), String::new(), Md5::digest(&file).into());
        let about = Kept { key, id, version, title, source, digest, is_locked, code, hides_course, is_removed: false };
        Ok(Self { about, file })
    }

    /// False if that is not its code.
    fn unlock(&mut self, code: &str) -> Result<bool, String> {
        let Ok(PackFile::Locked(locked)) = archive::open(&self.file) else { return Ok(true) };
        let Ok(file) = locked.unlock(code) else { return Ok(false) };
        let pack = read(&file, Pack::read)?;
        let about = &mut self.about;
        (about.version, about.title, about.hides_course) =
            (pack.version.clone(), pack.title.clone(), !pack.allow.course);
        (about.is_locked, about.code, self.file) = (false, code.into(), file);
        Ok(true)
    }
}

/// Whether a file that was meant for the workspace is a pack. One with a mistake is too, so that it is told.
pub fn is_pack(file: &[u8]) -> bool {
    archive::is_zip(file) && archive::open(file).is_ok()
}

impl Course {
    /// The first time, this also takes in the site's new versions, and starts to look for those of linked packs.
    pub(super) async fn download_site(&mut self) -> Result<(), String> {
        if self.site.is_some() {
            return Ok(());
        }
        let cannot = |reason: String| format!("this site's packs could not be downloaded. {}", sentence(&reason));
        let shelf = fetch(archive::SHELF).await.map_err(cannot)?;
        let (mut site, mut files) = (Site { course: Vec::new(), ids: Vec::new() }, Vec::new());
        for shelved in archive::shelf(&shelf).map_err(|error| cannot(error.to_string()))? {
            if shelved.built_in {
                site.course.push(read(&shelved.file, Pack::read_built_in).map_err(cannot)?);
            } else {
                site.ids.push(shelved.id);
                files.push(shelved.file);
            }
        }
        self.site = Some(site);
        for file in files {
            if let Err(reason) = self.arrive(file, Source::Site).await {
                tell(Event::News(format!("A pack of this site cannot be used. {}", sentence(&reason)), None));
            }
        }
        for kept in self.kept().await.into_iter().filter(|kept| !kept.is_removed) {
            if let Source::Link(address) = kept.source
                && self.link.as_ref().is_none_or(|(link, _)| *link != address)
            {
                let scope = self.scope.clone();
                wasm_bindgen_futures::spawn_local(async move {
                    if let Ok(file) = fetch(&address).await {
                        scope.send(Message::Linked(address, file));
                    }
                });
            }
        }
        Ok(())
    }

    /// Takes what a kept pack's link holds now. Nobody has asked for it, so a failure is not told.
    pub async fn update(&mut self, address: String, file: Vec<u8>, open_lab: Option<&str>) {
        let source = Source::Link(address);
        let Ok(arrival) = Arrival::new(file, source.clone()) else { return };
        let is_its_next = |kept: &Kept| kept.source == source && kept.id == arrival.about.id && !kept.is_removed;
        if self.kept().await.iter().any(is_its_next) && self.take(arrival, open_lab).await.is_ok() {
            tell(Event::Page(self.page().await));
        }
    }

    pub(super) async fn follow(&mut self, address: String) -> Result<(), String> {
        self.link = Some((address.clone(), false));
        let source = Source::Link(address.clone());
        let outcome = match fetch(&address).await {
            Ok(file) if file.trim_ascii_start().starts_with(b"<") => {
                Err("It leads to a web page. A link to a pack must lead to the file itself.".into())
            }
            Ok(file) => self.arrive(file, source.clone()).await,
            Err(reason) => Err(reason),
        };
        let Err(reason) = outcome else { return Ok(()) };
        match self.kept().await.iter().find(|kept| kept.source == source && !kept.is_removed) {
            Some(kept) => {
                let news =
                    format!("The link to “{}” does not work now, so you have the copy that was kept.", kept.title);
                tell(Event::News(news, None));
            }
            None => {
                ask(form("The pack could not be fetched", [format!("The link is `{address}`."), sentence(&reason)], []))
            }
        }
        Ok(())
    }

    pub(super) async fn add_file(&mut self, name: String, file: Vec<u8>) -> Result<(), String> {
        _ = self.download_site().await;
        match self.arrive(file, Source::File(name.clone())).await {
            Ok(()) => tell(Event::Go(None)),
            Err(reason) => {
                ask(form("That pack cannot be used", [format!("The file is `{name}`."), sentence(&reason)], []))
            }
        }
        Ok(())
    }

    /// A folder is kept as the zip that it would make.
    pub(super) async fn add_folder(&mut self, name: String, paths: Vec<(String, Bytes)>) -> Result<(), String> {
        let mut files = archive::Files::new();
        for (path, bytes) in paths {
            files.insert(path, bytes.into_vec());
        }
        self.add_file(name, archive::zip(&files)).await
    }

    async fn arrive(&mut self, file: Vec<u8>, source: Source) -> Result<(), String> {
        let digest: [u8; 16] = Md5::digest(&file).into();
        // Reading a pack takes time, and a site's packs arrive on every visit.
        let is_here = |kept: &Kept| kept.digest == digest && kept.source == source && !kept.is_removed;
        if !matches!(source, Source::File(_)) && self.kept().await.iter().any(is_here) {
            return Ok(());
        }
        self.take(Arrival::new(file, source)?, None).await
    }

    async fn take(&mut self, arrival: Arrival, open_lab: Option<&str>) -> Result<(), String> {
        let (kept, new) = (self.kept().await, &arrival.about);
        let namesakes = match new.belonging(&kept) {
            Belonging::With(same) => return self.keep(arrival, same.key.clone(), Some(same), open_lab).await,
            Belonging::New => Vec::new(),
            // The site would bring its own pack back on the next visit.
            Belonging::Unsure(namesakes) => namesakes.into_iter().filter(|it| !self.is_on_site(it)).collect(),
        };
        let key = new.free_key(&kept);
        if namesakes.is_empty() {
            return self.keep(arrival, key, None, None).await;
        }
        let mut words = vec![format!("You are adding “{}”, {}.", new.title, new.origin())];
        let mut buttons = vec![button("Keep it apart", &Deed::Place(new.digest, key))];
        for old in &namesakes {
            words.push(format!("It has the same id as “{}”, {}.", old.title, old.origin()));
            buttons
                .push(button(&format!("Replace version {}", old.version), &Deed::Place(new.digest, old.key.clone())));
        }
        words.push(
            "If your instructor gave you this as a new version, replace the old one: your progress is kept. \
             Otherwise keep it apart, with workspaces of its own."
                .into(),
        );
        ask(form("Is this a new version?", words, buttons));
        self.unplaced.push(arrival);
        Ok(())
    }

    pub(super) async fn place(&mut self, digest: [u8; 16], key: String) -> Result<(), String> {
        let arrival = self.unplaced.extract_if(.., |arrival| arrival.about.digest == digest).next();
        let arrival = arrival.ok_or("add the pack again")?;
        let before = self.kept().await.into_iter().find(|kept| kept.key == key);
        self.keep(arrival, key, before.as_ref(), None).await
    }

    async fn keep(
        &mut self,
        mut new: Arrival,
        key: String,
        old: Option<&Kept>,
        open: Option<&str>,
    ) -> Result<(), String> {
        if let Some(old) = old {
            // A stranger who passes on a true copy must not become the source of its next version.
            if old.digest == new.about.digest && new.about.source != Source::Site {
                new.about.source = old.source.clone();
            }
            if old.digest == new.about.digest && !old.is_removed && old.source == new.about.source {
                return Ok(());
            } else if !old.code.is_empty() {
                new.unlock(&old.code)?;
            }
        }
        new.about.key = key;
        let Kept { key, title, version, digest, source, .. } = &new.about;
        let mut news = match old.filter(|old| !old.is_removed) {
            Some(old) if old.digest == *digest => String::new(),
            Some(old) if old.version == *version => format!("“{title}” has been updated. Your progress is kept. "),
            Some(_) => format!("“{title}” is now at version {version}. Your progress is kept. "),
            None if *source == Source::Site => String::new(),
            None => format!("“{title}” is now in your course. "),
        };
        if let Err(reason) = self.shelve(&new).await {
            news += &format!("“{title}” lasts only until this tab is closed: {reason}.");
        }
        let reopen = open.filter(|lab| split(lab).0 == key).map(|lab| button("Use it now", &Deed::Open(lab.into())));
        if !news.is_empty() {
            tell(Event::News(news, reopen));
        }
        Ok(())
    }

    /// The file goes first, so that a record never tells of a version that is not there.
    async fn shelve(&self, Arrival { about, file }: &Arrival) -> Result<(), String> {
        let stored = self.store.put(&[FILE, &about.key].concat(), file).await;
        let key = [KEPT, &about.key].concat();
        match stored {
            Ok(()) => self.store.put(&key, &about.write()).await,
            Err(_) => {
                self.store.hold(&key, about.write());
                stored
            }
        }
    }

    /// Asks again, and gives false, if that is not the code.
    pub(super) async fn unlock(&mut self, key: &str, code: &str, next: &Option<String>) -> Result<bool, String> {
        let about = self.find_kept(key).await?;
        let mut pack = Arrival { file: self.file(&about).await?, about };
        if !pack.unlock(code)? {
            ask(code_form(&pack.about, next.clone(), Some(code)));
            return Ok(false);
        }
        // If it is not stored, the code is asked for again on the next visit.
        _ = self.shelve(&pack).await;
        Ok(true)
    }

    pub(super) async fn remove(&mut self, key: &str) -> Result<(), String> {
        let kept = Kept { is_removed: true, ..self.find_kept(key).await? };
        self.store.put(&[KEPT, key].concat(), &kept.write()).await?;
        self.store.delete(&[FILE, key].concat()).await
    }
}

pub fn code_form(pack: &Kept, next: Option<String>, wrong: Option<&str>) -> Form {
    let words = match wrong {
        Some(_) => "That is not its code. Check each character: capitals, spaces and dashes do not matter.",
        None => "Type the code that your instructor gives you.",
    };
    let buttons = [button("Unlock", &Deed::Unlock(pack.key.clone(), next))];
    let fields = vec![("Code".into(), wrong.unwrap_or_default().into())];
    Form { fields, ..form(&format!("“{}” is locked", pack.title), [words.into()], buttons) }
}

pub fn removal_form(pack: &Kept) -> Form {
    let words = "Its labs leave the course page. Your work in them stays under My work, and opens again if you add \
                 the pack again.";
    form(&format!("Remove “{}”?", pack.title), [words.into()], [button("Remove", &Deed::Remove(pack.key.clone()))])
}
