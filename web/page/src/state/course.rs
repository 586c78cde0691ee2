//! The course page, the engine's questions, and the lab record.

use std::rc::Rc;

use messages::{
    Opening, Request,
    course::{self, ANY_LAB, Button, Event, Form, Page},
    record,
};

use super::{Effect, State, Workspace};

#[derive(Default)]
pub struct Course {
    /// The course page covers the workspace, in which programs go on running.
    pub is_shown: bool,
    pub page: Option<Page>,
    /// The questions that wait, of which the first is on show.
    pub forms: Vec<Rc<Form>>,
    pub news: Option<(String, Option<Button>)>,
}

pub enum CourseAction {
    /// The address has changed to that of a workspace, or else of the course page.
    Visit(Option<Opening>),
    Send(course::Request),
    /// Closes the form, or else the news, with or without an answer.
    Close(Option<course::Request>),
    /// `None` closes the record.
    Record(Option<record::Request>),
}

impl State {
    pub(super) fn act_on_course(&mut self, action: CourseAction) {
        match action {
            CourseAction::Visit(Some(opening)) => {
                let is_open = self.workspace.save.is_some() && self.workspace.failure.is_none();
                let is_back = self.course.is_shown && is_open && opening.name() == self.opening.name();
                if !is_back {
                    self.switch_to(opening);
                }
                self.course.is_shown = false;
            }
            CourseAction::Visit(None) => {
                (self.course.is_shown, self.workspace.shows_record) = (true, false);
                self.send(Request::Course(course::Request::Show));
            }
            CourseAction::Send(request) => self.send(Request::Course(request)),
            CourseAction::Close(answer) => {
                match self.course.forms.is_empty() {
                    true => self.course.news = None,
                    false => _ = self.course.forms.remove(0),
                }
                self.effects.extend(answer.map(Request::Course).map(Effect::Send));
            }
            CourseAction::Record(request) => {
                self.workspace.shows_record = request.is_some();
                if let (Some(record::Request::Write(at, text)), Some(record)) = (&request, &mut self.workspace.record) {
                    Rc::make_mut(record).sections[*at as usize].text = Some(text.clone());
                }
                match request {
                    Some(request) => self.queue(Request::Record(request)),
                    None => self.workspace.record = None,
                }
            }
        }
    }

    pub(super) fn hear_of_course(&mut self, event: Event) {
        let is_latest = self.unanswered_opens == 1;
        match event {
            Event::Page(page) => self.course.page = Some(page),
            Event::Ask(form) => self.course.forms.push(Rc::new(form)),
            Event::News(news, button) => self.course.news = Some((news, button)),
            Event::At(lab) if is_latest => {
                self.opening.lab = Some(lab);
                self.tell_address();
            }
            Event::At(_) => {}
            Event::Declined => {
                self.unanswered_opens = self.unanswered_opens.saturating_sub(1);
                if is_latest {
                    self.hear_of_course(Event::Closed);
                }
            }
            Event::Closed => {
                (self.workspace, self.opening.lab) = (Workspace::default(), Some(ANY_LAB.into()));
                self.hear_of_course(Event::Go(None));
            }
            Event::Go(lab) => {
                self.course.is_shown = false;
                let opening = lab.map(|lab| Opening { lab: Some(lab), home: <_>::default(), ..self.opening.clone() });
                self.act_on_course(CourseAction::Visit(opening));
                self.tell_address();
            }
        }
    }

    fn tell_address(&mut self) {
        self.effects.push(Effect::Address(self.opening.lab.clone().filter(|_| !self.course.is_shown)));
    }
}
