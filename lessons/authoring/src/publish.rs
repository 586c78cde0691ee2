//! Packs as files to hand out, and sites with packs built in.

use lab::archive::{self, Files, Locked, PackFile, SHELF, Shelved};
use lab::{Error, Pack};

/// Lists a site's files, one a line, so that the page can copy its own site from a host that lists no folders.
pub const SITE_LIST: &str = "files.txt";

pub enum Edition<'a> {
    Student,
    /// With the private part.
    Instructor,
    /// The student's, encrypted. `random` must be fresh, and not what the code was made from.
    Locked {
        code: &'a str,
        random: [u8; 32],
    },
}

/// The pack as a zip. The caller runs the self-test first, since it knows how to show progress.
pub fn build(files: &Files, edition: Edition) -> Result<Vec<u8>, Error> {
    let pack = Pack::read(files.clone())?;
    match edition {
        Edition::Student => students_zip(&pack),
        Edition::Instructor if pack.is_students_copy() => {
            Err(Error::new("this is a student's copy, which lacks the private part"))
        }
        Edition::Instructor => Ok(archive::zip(pack.files())),
        Edition::Locked { code, .. } if seal::essence(code).chars().count() < seal::CODE_LENGTH => {
            Err(Error::new(format!("a code needs {} letters or digits, or it can be guessed", seal::CODE_LENGTH)))
        }
        Edition::Locked { code, random } => Ok(Locked::write(&pack, &students_zip(&pack)?, code, random)),
    }
}

/// Beside the labs' folders, only what a lab refers to goes in. Marks, notes and backups tend to lie there too.
fn students_zip(pack: &Pack) -> Result<Vec<u8>, Error> {
    let mut files = pack.student_files();
    let rules = files.iter().filter(|(path, _)| path.ends_with("/lab.toml"));
    let rules: String = rules.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
    let is_used = |top: &str| {
        ["pack.toml", "withheld.toml", "private"].into_iter().chain(pack.lab_ids()).any(|name| name == top)
            || ['/', '"', '\''].iter().any(|end| rules.contains(&format!("../{top}{end}")))
    };
    files.retain(|path, _| path.split('/').next().is_some_and(is_used));
    let zip = archive::zip(&files);
    Pack::read(files).map(|_| zip)
}

/// `site` with these packs in place of an instructor's earlier ones. Whatever is private in them is left out.
pub fn site(mut site: Files, packs: &[Vec<u8>], keep_course: bool) -> Result<Files, Error> {
    let (Some(shelf), Some(list)) = (site.get(SHELF), site.get(SITE_LIST)) else {
        return Err(Error::new(format!("this is not biglab's site: it lacks {SHELF} or {SITE_LIST}")));
    };
    let (mut shelf, list) = (archive::shelf(shelf)?, String::from_utf8_lossy(list).into_owned());
    shelf.retain(|pack| pack.built_in && keep_course);
    for file in packs {
        let (id, file) = match archive::open(file)? {
            PackFile::Locked(locked) => (locked.id, file.clone()),
            PackFile::Open(files) => {
                let pack = Pack::read(files)?;
                (pack.id.clone(), students_zip(&pack)?)
            }
        };
        // An instructor's own edition of the course takes its place.
        shelf.retain(|other| !other.built_in || other.id != id);
        if shelf.iter().any(|other| other.id == id) {
            return Err(Error::new(format!("two packs have the id `{id}`")));
        }
        shelf.push(Shelved { id, built_in: false, file });
    }
    // Whatever else lies in a site's folder was put there by somebody, and is not ours to publish.
    site.retain(|path, _| list.lines().any(|listed| listed == path));
    if let Some(lost) = list.lines().find(|path| !site.contains_key(*path)) {
        return Err(Error::new(format!("the site lacks its file {lost}")));
    }
    site.insert(SHELF.into(), archive::shelve(shelf));
    Ok(site)
}
