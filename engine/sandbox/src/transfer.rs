//! Uploads and downloads. They travel in pieces, and an upload touches no file until its last piece is here.

use crate::{Sandbox, disks::Disks};
use alloc::{format, string::String, vec::Vec};
use fs::Blob;
use messages::{
    Entry,
    files::{Disk, PIECE_BYTES, Piece, Place, Transfer},
};
use process::USER;

/// The files of one upload that are searched for what would spoil a load, and the findings that are shown.
const DIAGNOSED_FILES: usize = 100;
const MAX_HINTS: usize = 3;

#[derive(Default)]
pub struct Transfers {
    gathered: Vec<Gathered>,
    /// What is left to send.
    download: Blob,
}

struct Gathered {
    ticket: u32,
    path: String,
    /// `None` for a folder.
    blob: Option<Blob>,
}

impl Sandbox {
    /// Gives the piece of a download, if that is what was asked for.
    pub fn transfer(&mut self, transfer: Transfer) -> Option<Result<Piece, String>> {
        let Transfers { gathered, download } = &mut self.transfers;
        match transfer {
            Transfer::Folder { ticket, path } => gathered.push(Gathered { ticket, path, blob: None }),
            Transfer::File { ticket, path } => gathered.push(Gathered { ticket, path, blob: Some(Blob::default()) }),
            Transfer::Bytes { ticket, bytes } => {
                gathered.iter_mut().rfind(|file| file.ticket == ticket)?.blob.as_mut()?.push(bytes.into());
            }
            Transfer::Discard { ticket } => gathered.retain(|file| file.ticket != ticket),
            Transfer::Download(place) => {
                let blob = Disks::new(&self.system, USER).read(&place);
                return Some(blob.and_then(|blob| {
                    *download = blob.ok_or_else(|| format!("{place} is gone."))?;
                    Ok(next_piece(download))
                }));
            }
            Transfer::NextPiece => return Some(Ok(next_piece(download))),
            Transfer::EndDownload => *download = Blob::default(),
        }
        None
    }

    /// The path and the bytes of what was gathered under `ticket`, if that is one file.
    pub fn only_upload(&self, ticket: u32) -> Option<(&str, &Blob)> {
        let mut files = self.transfers.gathered.iter().filter(|file| file.ticket == ticket);
        files.next().filter(|_| files.next().is_none()).and_then(|file| Some((&file.path[..], file.blob.as_ref()?)))
    }

    /// Writes all that was gathered under `ticket` into the folder `to`, or none of it. It is a step of Undo.
    pub fn upload(&mut self, ticket: u32, to: &Place) {
        let files: Vec<Gathered> = self.transfers.gathered.extract_if(.., |file| file.ticket == ticket).collect();
        let what = match &files[..] {
            [only] => only.path.clone(),
            _ => messages::cluster::count(files.iter().filter(|file| file.blob.is_some()).count() as u64, "file"),
        };
        let (disks, before) = (Disks::new(&self.system, USER), self.snapshot());
        let to = disks.absolute(to);
        let mut replaced = "";
        for Gathered { path, blob, .. } in &files {
            let place = Place { disk: to.disk, path: fs::path::resolve(&to.path, path) };
            if disks.read(&place).is_ok_and(|old| old.is_some()) {
                replaced = " Undo brings back what it replaced.";
            }
            let written = blob.clone().map_or_else(|| disks.create_folders(&place), |blob| disks.write(&place, blob));
            if let Err(reason) = written {
                before.mount(&self.system);
                return self.note(format!("Nothing was uploaded: {path}: {reason}"));
            }
        }
        self.note(format!("Uploaded {what} to {to}.{replaced}"));
        let hints = files.iter().take(DIAGNOSED_FILES).filter_map(|file| {
            let (path, blob) = (fs::path::resolve(&to.path, &file.path), file.blob.as_ref()?);
            match to.disk {
                Disk::Local => tools::diagnose::upload(self.disk(), &path),
                Disk::Hdfs => tools::diagnose::upload_to_hdfs(&self.system.hdfs, &path, blob),
            }
        });
        hints.take(MAX_HINTS).for_each(|hint| self.system.console.push(Entry::Hint(hint)));
        self.mark_step(&format!("upload of {what}"));
    }
}

fn next_piece(rest: &mut Blob) -> Piece {
    let bytes = rest.part(0..PIECE_BYTES).to_vec();
    *rest = rest.part(PIECE_BYTES..u64::MAX);
    Piece { bytes, left: rest.len() }
}
