//! An exam's pack, before its code is read out: a zip that holds a cover, and the open pack's zip encrypted.

use super::{Files, folder_of, zip};
use crate::{Error, Pack};

const COVER: &str = "locked.txt";
const SEALED: &str = "locked.bin";
const FORMAT: &str = "biglab locked pack 1";

/// The cover is for show: once the pack is open, its own id, version and title count.
pub struct Locked {
    pub id: String,
    pub version: String,
    pub title: String,
    sealed: Vec<u8>,
}

impl Locked {
    /// The locked form of `file`, which is the zip of `pack`.
    pub fn write(pack: &Pack, file: &[u8], code: &str, random: [u8; 32]) -> Vec<u8> {
        let cover = [FORMAT, &pack.id, &pack.version, &pack.title].map(|line| line.replace('\n', " ") + "\n").concat();
        zip(&Files::from([(COVER.into(), cover.into()), (SEALED.into(), seal::seal(file, code, random))]))
    }

    /// The zip of the open pack.
    pub fn unlock(&self, code: &str) -> Result<Vec<u8>, Error> {
        seal::unseal(&self.sealed, code).ok_or_else(|| Error::new("that is not this pack's code"))
    }

    /// `None` if these are not the files of a locked pack. Some browsers unpack a download, so they may lie in a folder.
    pub(super) fn take(files: &mut Files) -> Option<Result<Self, Error>> {
        let top = files.keys().find_map(|path| folder_of(path, SEALED)).filter(|_| files.len() == 2)?.to_owned();
        let cover = String::from_utf8_lossy(files.get(&(top.clone() + COVER))?).into_owned();
        let sealed = files.remove(&(top + SEALED))?;
        Some(match cover.lines().collect::<Vec<_>>()[..] {
            [FORMAT, id, version, title] => {
                Ok(Self { id: id.into(), version: version.into(), title: title.into(), sealed })
            }
            _ => Err(Error::new("this pack was locked by a newer biglab")),
        })
    }
}
