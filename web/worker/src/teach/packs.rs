//! Opens, imports, tests and publishes a pack.

use super::{reply, sent};
use crate::{
    course::{self, draft},
    store::Store,
};
use authoring::Edition;
use lab::{
    Error, Lab, Pack, SelfTest,
    archive::{self, Files, PackFile},
};
use messages::{
    lesson::{Action, Command},
    teach::{Bytes, DRAFT_MARK, Imported, Opened, Outline, Progress, Reply},
};
use sandbox::{Options, Sandbox};
use std::{fmt::Display, rc::Rc};

/// As many as `biglab pack check` tries.
const SEEDS: u32 = 20;
/// What a whole draft may unpack to.
const DRAFT_BYTES: u64 = 512 << 20;

pub fn open(mut files: Files, code: Option<String>) -> Result<Opened, Error> {
    let zip = files.first_entry().map(|first| first.get().clone()).filter(|_| files.len() == 1);
    let pack = match zip {
        Some(zip) if archive::entries(&zip)?.iter().any(|entry| is_mark(entry.name())) => {
            return open_draft(archive::unzip(&zip, DRAFT_BYTES)?);
        }
        Some(zip) => archive::open(&zip)?,
        None if files.keys().any(|path| is_mark(path)) => return open_draft(files),
        None => archive::sort(files)?,
    };
    match (pack, code) {
        (PackFile::Open(files), _) => Ok(Opened::Pack(sent(files))),
        (PackFile::Locked(locked), None) => Ok(Opened::Locked(locked.title)),
        (PackFile::Locked(locked), Some(code)) => open([(String::new(), locked.unlock(&code)?)].into(), None),
    }
}

/// At the top, or in the one folder that unpacking makes.
fn is_mark(path: &str) -> bool {
    path.split_once('/').map_or(path, |(_, name)| name) == DRAFT_MARK.0
}

fn open_draft(files: Files) -> Result<Opened, Error> {
    let (mark, text) = files.iter().find(|(path, _)| is_mark(path)).ok_or(Error::new("this is not a draft"))?;
    if text.trim_ascii() != DRAFT_MARK.1.trim().as_bytes() {
        return Err(Error::new("this draft comes from a newer biglab"));
    }
    let top = mark.trim_end_matches(DRAFT_MARK.0).to_owned();
    let files = files.into_iter().filter(|(path, _)| !archive::is_litter(path));
    Ok(Opened::Draft(files.filter_map(|(path, bytes)| Some((path.strip_prefix(&top)?.into(), bytes.into()))).collect()))
}

pub async fn shelf() -> Result<Vec<(String, Bytes)>, Error> {
    let titled = |archive::Shelved { file, .. }| {
        let title = match archive::open(&file)? {
            PackFile::Open(files) => Pack::read(files)?.title,
            PackFile::Locked(locked) => locked.title,
        };
        Ok((title, file.into()))
    };
    archive::shelf(&fetch(archive::SHELF).await?)?.into_iter().map(titled).collect()
}

pub fn import(name: &str, handout: &[u8], supplied: &Files) -> Result<Imported, Error> {
    let authoring::Draft { files, steps, checks, failures, missing, notes } =
        authoring::import(name, handout, supplied)?;
    let at = |line, text: &dyn Display| if line == 0 { text.to_string() } else { format!("Line {line}: {text}") };
    Ok(Imported {
        pack: sent(files),
        steps,
        checks,
        failures: failures.into_iter().map(|failure| (failure.line, failure.command, failure.error)).collect(),
        missing: missing.iter().map(|missing| at(missing.line, missing)).collect(),
        notes: notes.iter().map(|note| at(note.line, &note.text)).collect(),
    })
}

pub fn outline(pack: Rc<Pack>) -> Result<Outline, Error> {
    let labs =
        pack.outline().into_iter().map(|link| Ok((Lab::new(pack.clone(), &link.id, draft::STUDENT)?.preview(), link)));
    Ok(Outline {
        id: pack.id.clone(),
        title: pack.title.clone(),
        version: pack.version.clone(),
        is_released: pack.released,
        is_students_copy: pack.is_students_copy(),
        labs: labs.map(|lab| lab.map(|(steps, link)| (link, steps))).collect::<Result<_, Error>>()?,
    })
}

pub fn self_test(pack: Rc<Pack>) {
    let mut test = SelfTest::new(pack, SEEDS);
    loop {
        let is_over = test.next().is_none();
        let (done, of) = test.progress();
        reply(&Reply::Progress(Progress { done, of, report: test.report().clone() }));
        if is_over {
            return;
        }
    }
}

/// Gives what to append to `lab.md` and to `lab.toml`.
pub fn record(pack: Rc<Pack>, id: &str, title: &str, commands: &[Command]) -> Result<(String, String), Error> {
    let mut lab = Lab::new(pack.clone(), id, draft::STUDENT)?;
    let mut sandbox = Sandbox::new(lab.options(Options::default()));
    lab.open(&mut sandbox);
    let end = lab.summary().steps;
    lab.act(&mut sandbox, Action::Go(end));
    lab.act(&mut sandbox, Action::CatchUp);
    let toml = pack.files().get(&format!("{id}/lab.toml")).map(|bytes| String::from_utf8_lossy(bytes));
    let before = sandbox.snapshot();
    let recorded = authoring::record(&sandbox, &before, title, commands, &toml.unwrap_or_default());
    Ok((recorded.markdown, recorded.toml))
}

pub async fn stage(store: &Store, pack: &Files, hand_in: Option<Bytes>) -> Result<(), Error> {
    let zip = authoring::build(pack, Edition::Student)?;
    let values = match &hand_in {
        Some(hand_in) => vec![(draft::REVIEW_PACK, &zip[..]), (draft::HAND_IN, hand_in)],
        None => vec![(draft::DRAFT_PACK, &zip[..])],
    };
    for (key, bytes) in values {
        let refusal = |reason| Error::new(format!("this needs the browser's storage: {reason}"));
        store.put(key, bytes).await.map_err(refusal)?;
    }
    Ok(())
}

/// The site that this worker came from, with other packs.
pub async fn site(packs: Vec<Bytes>, keep_course: bool) -> Result<Bytes, Error> {
    let mut site = Files::new();
    for path in String::from_utf8_lossy(&fetch(authoring::SITE_LIST).await?).lines() {
        site.insert(path.into(), fetch(path).await?);
    }
    let packs: Vec<_> = packs.into_iter().map(Bytes::into_vec).collect();
    Ok(archive::zip(&authoring::site(site, &packs, keep_course)?).into())
}

async fn fetch(path: &str) -> Result<Vec<u8>, Error> {
    course::fetch(path).await.map_err(|reason| Error::new(format!("This site's {path} cannot be fetched. {reason}")))
}
