//! The packs that come with a site, in one file, so that a first visit needs one request for them.
//!
//! ```text
//! packs.zip
//!   course/hbase-basics.zip    built in; an exam can hide these
//!   packs/week-3.zip           an instructor's, open or locked
//! ```

use super::{Files, MAX_BYTES, unzip, zip};
use crate::Error;

/// The file's name, beside `index.html`.
pub const SHELF: &str = "packs.zip";

const FOLDERS: [&str; 2] = ["packs", "course"];

pub struct Shelved {
    pub id: String,
    pub built_in: bool,
    /// For [`open`](super::open).
    pub file: Vec<u8>,
}

/// An instructor's packs come first. Each kind is in the order of its ids.
pub fn shelf(bytes: &[u8]) -> Result<Vec<Shelved>, Error> {
    let mut packs: Vec<Shelved> = Vec::new();
    for (path, file) in unzip(bytes, 4 * MAX_BYTES)? {
        let named = path.strip_suffix(".zip").and_then(|path| path.split_once('/'));
        let Some((folder, id)) = named.filter(|(folder, _)| FOLDERS.contains(folder)) else { continue };
        let built_in = folder == FOLDERS[1];
        let place = packs.iter().take_while(|earlier| built_in || !earlier.built_in).count();
        packs.insert(place, Shelved { id: id.into(), built_in, file });
    }
    Ok(packs)
}

pub fn shelve(packs: Vec<Shelved>) -> Vec<u8> {
    let mut files = Files::new();
    for Shelved { id, built_in, file } in packs {
        files.insert(format!("{}/{id}.zip", FOLDERS[usize::from(built_in)]), file);
    }
    zip(&files)
}
