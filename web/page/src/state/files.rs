//! What the student does with files: editing, uploading and downloading.

use messages::{
    Request, View, editor,
    files::{Piece, Place, Transfer},
};

use super::{Effect, Item, Outgoing, State};

/// Storing this many bytes may keep the engine from answering Stop for one more [`Effect::Watch`].
const BYTES_PER_WATCH: u64 = 32 << 20;

pub enum FileAction {
    Open(Place),
    /// Opens a file with one line, counted from 1, marked and labelled.
    Mark(Place, u32, String),
    /// Shows the editor at this file, or else the console.
    Select(Option<usize>),
    Typed(String),
    /// Acts on the file on show.
    Edit(editor::Action),
    /// Closes it, or asks first if that would lose text.
    Close,
    KeepEditing,
    /// Takes [`State::next_ticket`] and with it a place in the order of inputs.
    BeginUpload,
    Uploading(u32, Progress, Transfer),
    /// With the reason, if it has failed.
    EndUpload(u32, Result<(), String>),
    Download(Place),
    CancelDownload,
}

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub name: String,
    pub done: u64,
    pub total: u64,
}

pub struct Upload {
    pub ticket: u32,
    pub progress: Progress,
    to: Place,
}

impl State {
    /// The folder that the Files view shows, if it is on show.
    pub fn shown_folder(&self) -> Option<&Place> {
        if let View::Files(view) = self.view()? { Some(&view.folder) } else { None }
    }

    /// The uploads that are being read.
    pub fn uploads(&self) -> impl Iterator<Item = &Upload> {
        self.workspace
            .outbox
            .iter()
            .filter_map(|each| if let Outgoing::Files(upload) = each { Some(upload) } else { None })
    }

    pub(super) fn act_on_files(&mut self, action: FileAction) {
        let workspace = &mut self.workspace;
        let editor = &mut workspace.editor;
        match action {
            FileAction::Open(place) => {
                workspace.refusal = None;
                self.queue(Request::Edit(place, editor::Action::Open));
            }
            FileAction::Mark(place, line, label) => {
                editor.mark = Some((place.clone(), line, label));
                self.act_on_files(FileAction::Open(place));
            }
            FileAction::Select(Some(index)) => editor.select(index),
            FileAction::Select(None) => {
                editor.is_shown = false;
                self.effects.push(Effect::Focus);
            }
            FileAction::Typed(text) => editor.typed(text),
            FileAction::Edit(action) => self.edit_file(action),
            FileAction::Close if editor.file().is_some_and(|file| file.is_changed(workspace.status.inputs)) => {
                editor.is_closing = true;
            }
            FileAction::Close => self.edit_file(editor::Action::Close),
            FileAction::KeepEditing => editor.select(editor.current),
            FileAction::BeginUpload => {
                // The console says how it went.
                editor.is_shown &= editor.awaited().is_some() || editor.shows_program();
                let to = self.shown_folder().cloned().unwrap_or_default();
                let upload = Upload { ticket: self.next_ticket, progress: Progress::default(), to };
                self.workspace.outbox.push_back(Outgoing::Files(upload));
                self.next_ticket += 1;
            }
            FileAction::Uploading(ticket, progress, transfer) => {
                if let Some((_, upload)) = self.upload(ticket) {
                    upload.progress = progress;
                    self.send(Request::Transfer(transfer));
                }
            }
            FileAction::EndUpload(ticket, outcome) => self.end_upload(ticket, outcome),
            FileAction::Download(_) if workspace.download.is_some() => {}
            FileAction::Download(place) => {
                workspace.download = Some(Progress { name: place.name().into(), ..Progress::default() });
                workspace.refusal = None;
                self.effects.push(Effect::ForgetPieces);
                self.send(Request::Transfer(Transfer::Download(place)));
            }
            FileAction::CancelDownload => workspace.is_download_cancelled = workspace.download.is_some(),
        }
    }

    /// Sends what has been typed. A draft goes at once, since no command depends on it.
    pub(super) fn send_drafts(&mut self) {
        for index in 0..self.workspace.editor.files.len() {
            if let Some((place, text)) = self.workspace.editor.files[index].take_draft() {
                self.send_input(Request::Edit(place, editor::Action::Draft(text)));
                self.workspace.editor.files[index].known_at = self.workspace.sent;
            }
        }
    }

    /// One piece is asked for at a time, so a download ends only here, with none on its way.
    pub(super) fn downloaded(&mut self, piece: Result<Piece, String>) {
        let Some(mut progress) = self.workspace.download.take() else { return };
        match piece {
            _ if std::mem::take(&mut self.workspace.is_download_cancelled) => self.effects.push(Effect::ForgetPieces),
            Err(reason) => self.workspace.refusal = Some(reason),
            Ok(Piece { bytes, left }) => {
                progress.done += bytes.len() as u64;
                progress.total = progress.done + left;
                self.effects.push(Effect::KeepPiece(bytes));
                if left > 0 {
                    self.workspace.download = Some(progress);
                    return self.send(Request::Transfer(Transfer::NextPiece));
                }
                self.effects.push(Effect::OfferPieces(progress.name));
            }
        }
        self.send(Request::Transfer(Transfer::EndDownload));
    }

    fn edit_file(&mut self, action: editor::Action) {
        self.send_drafts();
        let editor = &mut self.workspace.editor;
        if let Some(place) = editor.file().map(|file| file.document.place.clone()) {
            editor.mark = None;
            editor.select(editor.current);
            self.send_input(Request::Edit(place, action));
        }
    }

    /// With its index in the outbox.
    fn upload(&mut self, ticket: u32) -> Option<(usize, &mut Upload)> {
        self.workspace.outbox.iter_mut().enumerate().find_map(|(index, outgoing)| match outgoing {
            Outgoing::Files(upload) if upload.ticket == ticket => Some((index, upload)),
            _ => None,
        })
    }

    fn end_upload(&mut self, ticket: u32, outcome: Result<(), String>) {
        let Some((index, upload)) = self.upload(ticket) else { return };
        let (to, bytes) = (upload.to.clone(), upload.progress.total);
        let workspace = &mut self.workspace;
        match outcome {
            Ok(()) => {
                workspace.outbox[index] = Outgoing::Request(Request::Upload { ticket, to });
                workspace.extra_watches += bytes / BYTES_PER_WATCH;
            }
            Err(reason) => {
                workspace.outbox.remove(index);
                workspace.scrollback.push(Item::Note(format!("Nothing was uploaded. {reason}")));
                self.send(Request::Transfer(Transfer::Discard { ticket }));
            }
        }
    }
}
