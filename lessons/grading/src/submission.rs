//! Finds the hand-ins in what an instructor has downloaded, and says what everything else is.

use std::collections::BTreeSet;

use lab::{
    archive::{self, Entry},
    hand_in::{self, Refusal},
};
use sandbox::{FileError, archive::Reader};
use serde::{Deserialize, Serialize};

use crate::{Sender, text};

/// Three times what biglab makes.
pub const MAX_BYTES: usize = 16 << 20;
/// A class's zip may hold a student's zip, which may hold one more.
const DEPTH: usize = 3;
/// What a zip may unpack to: a student's, and one given as it is.
const INNER: Room = Room { bytes: 2 * MAX_BYTES as u64, files: 200 };
const OUTER: Room = Room { bytes: 1 << 31, files: 20_000 };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Submission {
    /// Its path, through any zips. It is only ever shown.
    pub file: String,
    /// The error says why it is no hand-in.
    pub bytes: Result<Vec<u8>, String>,
}

struct Room {
    bytes: u64,
    files: usize,
}

/// A zip gives the files in it, and anything else gives itself.
pub fn unpack(file: &str, bytes: Vec<u8>) -> Vec<Submission> {
    let mut submissions = find(text::line(file, 1000), bytes, 0, &mut { OUTER });
    // A zip may have two files of one name.
    let mut taken = BTreeSet::new();
    for (index, submission) in submissions.iter_mut().enumerate() {
        if !taken.insert(submission.file.clone()) {
            submission.file += &format!(" (file {})", index + 1);
        }
    }
    submissions
}

fn find(file: String, bytes: Vec<u8>, depth: usize, room: &mut Room) -> Vec<Submission> {
    let bytes = match archive::is_zip(&bytes) {
        true => match unzip(&file, &bytes, depth, room) {
            Ok(submissions) => return submissions,
            Err(reason) => Err(reason),
        },
        false if hand_in::cover(&bytes) == Err(Refusal::Foreign) => Err(what_is(&bytes)),
        false if bytes.len() > MAX_BYTES => Err(too_large()),
        false => Ok(bytes),
    };
    vec![Submission { file, bytes }]
}

fn unzip(file: &str, zip: &[u8], depth: usize, room: &mut Room) -> Result<Vec<Submission>, String> {
    let entries = archive::entries(zip).map_err(|error| error.to_string())?;
    let has = |name: &str| entries.iter().any(|entry| entry.name().rsplit('/').next() == Some(name));
    let is_class = depth == 0 && entries.iter().any(|entry| Sender::of(entry.name()).is_some());
    if !is_class && (has("[Content_Types].xml") || has("mimetype")) {
        return Err("it is an office document, not a hand-in".into());
    }
    // A file that is too large is never read, so it takes no room.
    let sizes = entries.iter().map(Entry::size).filter(|&size| size <= MAX_BYTES as u64);
    let (bytes, files) = (sizes.sum::<u64>(), entries.len());
    let is_within = |room: &Room| bytes <= room.bytes && files <= room.files;
    if depth == DEPTH || !is_within(room) || depth > 0 && !is_within(&INNER) {
        return Err("it is a zip file that holds too much; unpack it, and give the hand-ins".into());
    }
    *room = Room { bytes: room.bytes - bytes, files: room.files - files };

    let mut found = Vec::new();
    for entry in &entries {
        let file = format!("{file}/{}", text::line(entry.name(), 1000));
        match entry.read(MAX_BYTES as u64) {
            Ok(bytes) => found.extend(find(file, bytes, depth + 1, room)),
            Err(_) if entry.size() > MAX_BYTES as u64 => found.push(Submission { file, bytes: Err(too_large()) }),
            Err(error) => found.push(Submission { file, bytes: Err(text::line(&error.to_string(), 1200)) }),
        }
    }
    match found.iter().find_map(|submission| submission.bytes.as_ref().err()) {
        _ if is_class || found.iter().any(|submission| submission.bytes.is_ok()) => Ok(found),
        _ if has("pack.toml") => Err("it is a pack, not a hand-in".into()),
        Some(first) => Err(format!("it is a zip file with no hand-in; of its first file, {first}")),
        None => Err("it is an empty zip file".into()),
    }
}

fn too_large() -> String {
    format!("it is larger than {} MB, which no hand-in is", MAX_BYTES >> 20)
}

fn what_is(bytes: &[u8]) -> String {
    const KINDS: [(&[u8], &str); 8] = [
        (b"%PDF", "a PDF"),
        (b"\x89PNG", "a picture"),
        (b"\xFF\xD8\xFF", "a picture"),
        (b"\xD0\xCF\x11\xE0", "an office document"),
        (b"Rar!", "a RAR archive"),
        (b"7z\xBC\xAF", "a 7-Zip archive"),
        (b"\x1F\x8B", "a gzip archive"),
        (b"<", "a web page"),
    ];
    let start = &bytes[..bytes.len().min(512)];
    let mut rest = start;
    let mut source = |count: usize| rest.split_off(..count.min(rest.len())).unwrap_or_default().to_vec();
    let kind = match KINDS.iter().find(|(magic, _)| start.trim_ascii_start().starts_with(magic)) {
        Some((_, kind)) => kind,
        None if bytes.is_empty() => return "it is empty".into(),
        None if !matches!(Reader::new(&mut source), Err(FileError::Foreign)) => "a workspace file",
        None if String::from_utf8_lossy(&start[..start.len().min(20)]).contains("biglab hand-in") => {
            return "it is a hand-in that was damaged by being saved as text".into();
        }
        None if !start.contains(&0) => "text",
        None => "a file of some other kind",
    };
    format!("it is {kind}, not a hand-in")
}
