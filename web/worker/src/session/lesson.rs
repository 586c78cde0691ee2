//! What a session does for the course: its lab's view, the hand-in, the lab record, and a draft's recording.

use super::Session;
use crate::{
    Message, course,
    record::{self, Heading, Picture},
};
use lab::{Pack, hand_in::HandIn};
use messages::{
    Event, Language, Request, editor,
    files::{Disk, Place, Transfer},
    lesson::{self, Action, Allow, Command},
    record::Request as RecordRequest,
};
use sandbox::Finished;
use std::rc::Rc;

impl Session {
    pub fn lab_address(&self) -> Option<&str> {
        self.opening.lab.as_deref()
    }

    pub fn lesson(&self) -> Option<lesson::View> {
        Some(course::with_addresses(self.lab.as_ref()?.view(&self.sandbox), &self.opening))
    }

    pub fn hand_in(&self, student: &str, name: &str) -> Option<HandIn> {
        Some(self.lab.as_ref()?.hand_in_as(&self.sandbox, student, name))
    }

    /// The names of the files that have unsaved text in the editor.
    pub fn unsaved_files(&self) -> Vec<&str> {
        self.told.documents.iter().filter(|file| file.has_draft).map(|file| file.place.name()).collect()
    }

    pub fn serve_record(&mut self, request: RecordRequest, name: String) {
        if request != RecordRequest::Show {
            self.inputs += 1;
            self.saving.note_input();
        }
        match request {
            RecordRequest::Write(section, text) => record::write(self.sandbox.journal(), section, text),
            request => self.show_record(request, name),
        }
        self.change();
        self.send_news();
    }

    fn show_record(&mut self, request: RecordRequest, name: String) {
        let (title, aim) = match self.lesson() {
            Some(view) => (view.lab.title, view.lab.summary.plain()),
            None => (crate::store::title(&self.label()), String::new()),
        };
        let heading = Heading { title: format!("Lab record: {title}"), name, aim };
        let (steps, done) = self.sandbox.steps();
        let done = self.past.as_ref().map_or(done, |past| past.0 as usize);
        let last = done.checked_sub(1).and_then(|last| steps.get(last)?.lines().next());
        let moment = last.map(|command| format!(", after change {done}: {command}")).unwrap_or_default();
        let shown = self.past.as_mut().map_or(&mut self.sandbox, |past| &mut past.1);
        let pictures = self.queries.iter().filter_map(|query| Picture::of(query, shown, &moment)).collect();
        let snapshot = shown.snapshot();
        self.told.news.push(Event::Record(record::show(&self.sandbox, request, heading, pictures, &snapshot)));
    }

    pub(super) fn allow(&self) -> Allow {
        course::exam::stricter(self.allow, self.lab.as_ref().map(lab::Lab::allow).unwrap_or_default())
    }

    /// Holds back the help that `exams` turn off. A student who has no lab to say so is told why.
    pub fn obey(&mut self, exams: &[Rc<Pack>]) {
        let is_draft = self.lab_address().is_some_and(|address| address.starts_with(course::draft::MARK));
        let reaches = |pack: &&Rc<Pack>| !is_draft && (self.lab.is_none() || !pack.allow.course);
        let allow = exams.iter().filter(reaches).map(|pack| pack.allow).fold(Allow::default(), course::exam::stricter);
        let is_new = std::mem::replace(&mut self.allow, allow) != allow;
        if let Some(pack) = exams.first().filter(|_| is_new && self.lab.is_none()) {
            course::exam::tell(pack);
        }
    }

    pub(super) fn is_judging(&self) -> bool {
        self.lab.as_ref().is_some_and(lab::Lab::is_judging)
    }

    /// Programs are judged in the time that the student's own commands leave.
    pub(super) fn judge_until(&mut self, deadline: f64) {
        let Some(lab) = self.lab.as_mut().filter(|lab| lab.is_judging()) else { return };
        while lab.is_judging() && self.scope.elapsed() < deadline {
            lab.judge_on(&self.sandbox);
        }
        self.is_dirty = !lab.is_judging();
    }

    /// A pack that is dropped on a workspace goes to the course instead.
    pub(super) fn upload(&mut self, ticket: u32, to: &Place) {
        let only = self.sandbox.only_upload(ticket).filter(|(name, blob)| {
            name.to_lowercase().ends_with(".zip") && blob.len() <= lab::archive::MAX_BYTES && !name.contains('/')
        });
        match only.map(|(name, blob)| (name.to_owned(), blob.to_vec())).filter(|(_, file)| course::is_pack(file)) {
            Some((name, file)) => {
                self.sandbox.transfer(Transfer::Discard { ticket });
                self.scope.send(Message::Request(Request::Course(messages::course::Request::File(name, file))));
            }
            None => self.sandbox.upload(ticket, to),
        }
    }

    /// Takes a draft to the step that it starts at, once it has reached its first prompt. True if it did so now.
    pub(super) fn start_draft(&mut self) -> bool {
        let Some((lab, step)) = self.lab.as_mut().zip(self.recorder.as_mut().and_then(|it| it.start.take())) else {
            return false;
        };
        [Action::Go(step), Action::CatchUp].into_iter().for_each(|action| lab.act(&mut self.sandbox, action));
        true
    }

    pub(super) fn record_commands(&mut self, finished: &[Finished]) {
        let Some(recorder) = &mut self.recorder else { return };
        for each in finished {
            recorder.add(Command { language: each.language, text: each.command.clone() }, &self.sandbox);
        }
    }

    /// A file that is saved in the editor is recorded as the command that would write it.
    pub(super) fn edit(&mut self, place: &Place, action: editor::Action) {
        let read = |session: &Self| session.sandbox.disk().read(&place.path).ok().map(|blob| blob.to_vec());
        let is_recorded = self.recorder.is_some() && place.disk == Disk::Local;
        let before = is_recorded.then(|| read(self));
        self.told.news.extend(self.sandbox.edit(place, action).err().map(Event::Refused));
        let saved = before.and_then(|before| read(self).filter(|now| Some(now) != before.as_ref()));
        if let (Some(recorder), Some(text)) = (&mut self.recorder, saved) {
            let (path, text) = (place.path.replace('\'', r"'\''"), String::from_utf8_lossy(&text));
            let text = format!("cat > '{path}' <<'END OF FILE'\n{}\nEND OF FILE", text.trim_end());
            recorder.add(Command { language: Language::Bash, text }, &self.sandbox);
        }
    }
}
