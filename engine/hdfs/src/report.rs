//! What a command has to say. Commands gather it without pausing; only showing it, and reading files through, takes
//! time.

use crate::{Decode, checksum::checksum};
use alloc::{format, string::String, vec::Vec};
use fs::{Blob, Node};
use process::{Exit, Process, WriteError};
use protocol::Hint;

/// The bytes between two pauses.
pub(crate) const STEP: usize = 64 << 10;

#[derive(Default)]
pub(crate) struct Report {
    pieces: Vec<Piece>,
    /// The first mistake gets the only hint: later ones mostly follow from it.
    hint: Option<Hint>,
    pub code: u8,
}

pub(crate) enum Piece {
    Out(String),
    Error(String),
    /// A line on standard error that is no complaint.
    Log(String),
    Bytes(Blob),
    /// A file as `-text` shows it.
    Decoded(Blob, Decode),
    Checksum(Node),
}

impl Report {
    pub fn push(&mut self, piece: Piece) {
        self.pieces.push(piece);
    }

    pub fn print(&mut self, text: &str) {
        match self.pieces.last_mut() {
            Some(Piece::Out(last)) if last.len() < STEP => last.push_str(text),
            _ => self.push(Piece::Out(text.into())),
        }
    }

    pub fn line(&mut self, line: &str) {
        self.print(line);
        self.print("\n");
    }

    pub fn log(&mut self, line: String) {
        self.push(Piece::Log(line + "\n"));
    }

    pub fn fail(&mut self, code: u8, line: String) {
        self.push(Piece::Error(line));
        self.code = code;
    }

    pub fn hint(&mut self, hint: Option<Hint>) {
        self.hint = self.hint.take().or(hint);
    }

    pub async fn show(mut self, process: &Process) -> Exit {
        // The moments at which two commands change a file must differ, or `-ls -t` could not order them.
        process.system.clock.advance(1);
        for piece in self.pieces {
            let blob = match piece {
                Piece::Out(text) => Ok(text.into_bytes().into()),
                Piece::Bytes(blob) => Ok(blob),
                Piece::Checksum(file) => Ok(checksum(process, &file).await.into_bytes().into()),
                Piece::Decoded(blob, decode) => decoded(process, blob, decode).await,
                Piece::Error(line) => Err(line),
                Piece::Log(line) => {
                    process.stderr.write(line.as_bytes()).await?;
                    continue;
                }
            };
            match blob {
                Ok(blob) => print(process, &blob).await?,
                Err(line) => {
                    self.code = self.code.max(1);
                    process.complain(line).await?;
                }
            }
        }
        self.hint.into_iter().for_each(|hint| process.hint(hint));
        Ok(self.code)
    }
}

pub(crate) async fn print(process: &Process, blob: &Blob) -> Result<(), WriteError> {
    for part in blob.slices().iter().flat_map(|slice| slice.chunks(STEP)) {
        process.print(part).await?;
    }
    Ok(())
}

/// A file's first bytes tell its format.
async fn decoded(process: &Process, blob: Blob, decode: Decode) -> Result<Blob, String> {
    match &blob.part(0..3).to_vec()[..] {
        start if start.starts_with(tools::gzip::MAGIC) => {
            tools::gzip::decompress(process, &blob).await.map_err(|error| format!("{error}"))
        }
        b"SEQ" => decode(process, &blob).await,
        _ => Ok(blob),
    }
    .map_err(|error| format!("text: {error}"))
}
