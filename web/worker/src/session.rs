//! One open workspace: its sandbox, its lab, and what the page has been told about them.

mod lesson;
mod saving;

use crate::{
    Message,
    course::{draft::Recorder, exam},
    scope::{Scope, post, post_answer},
    store::Store,
};
use gloo::timers::callback::Timeout;
use lab::Lab;
use messages::{
    Event, History, Language, Opening, Query, Request, SaveState, Status, Tab, editor, keep, lesson::Allow,
};
use sandbox::{Options, Sandbox, State, archive::Workspace};
use saving::Saving;
use std::rc::Rc;

/// How long programs run before the browser gets a turn, in milliseconds.
const SLICE: f64 = 10.0;
/// Output that follows input or other output this closely waits to go with the next, unless a program reads it.
const OUTPUT_INTERVAL: f64 = 8.0;
/// How often the picture is drawn while a command runs.
const PICTURE_INTERVAL: f64 = 500.0;
/// How long the picture after a command waits for its save, and then for the page to show the answer.
const PICTURE_PATIENCE: u64 = 200;
const PICTURE_DELAY: u64 = 4;
/// The outputs that may be on their way to the page.
const OUTPUTS_IN_FLIGHT: u32 = 4;

pub struct Session {
    scope: Scope,
    opening: Opening,
    sandbox: Sandbox,
    lab: Option<Lab>,
    /// What exams leave of the help outside their own labs.
    allow: Allow,
    recorder: Option<Recorder>,
    saving: Saving,
    tab: Tab,
    /// What each tab was last asked.
    queries: Vec<Query>,
    /// The machine that the views show in place of the present one, and after how many steps it stands.
    past: Option<(u32, Sandbox)>,
    inputs: u32,
    /// The sandbox has changed since the last commit.
    is_dirty: bool,
    is_tick_due: bool,
    /// The simulated time that a program sleeps until, and the timer for it.
    alarm: Option<(u64, Timeout)>,
    /// The picture is out of date. It is drawn when this timer ends.
    picture_due: Option<Timeout>,
    idle_since: Option<f64>,
    told: Told,
}

/// What the page knows already.
#[derive(Default)]
struct Told {
    /// To go with the next message.
    news: Vec<Event>,
    status: Option<Status>,
    save: Option<SaveState>,
    documents: Vec<editor::Document>,
    history: History,
    outputs_in_flight: u32,
    output_at: f64,
    picture_at: f64,
}

impl Session {
    pub async fn open(
        scope: Scope,
        store: &Store,
        opening: Opening,
        mut lab: Option<Lab>,
        held: Option<Workspace>,
    ) -> Result<Self, String> {
        let stopwatch = scope.clone();
        let options = Options {
            now: js_sys::Date::now() as u64,
            properties: opening.properties.clone(),
            columns: (!opening.batch).then_some(opening.columns),
            reopen: opening.reopen,
            stopwatch: Rc::new(move || stopwatch.elapsed() / 1000.0),
        };
        let options = lab.iter().fold(options, |options, lab| lab.options(options));
        let (saving, mut sandbox) = Saving::open(store, &opening, options, held).await?;
        lab.iter_mut().for_each(|lab| lab.open(&mut sandbox));
        Ok(Self {
            recorder: Recorder::new(&opening),
            scope,
            opening,
            sandbox,
            lab,
            allow: Allow::default(),
            saving,
            tab: Tab::default(),
            queries: Tab::ALL.iter().map(|tab| tab.first_query()).collect(),
            past: None,
            inputs: 0,
            is_dirty: true,
            is_tick_due: false,
            alarm: None,
            picture_due: None,
            idle_since: None,
            told: Told::default(),
        })
    }

    /// Tells the page everything, as if it knew nothing.
    pub fn greet(&mut self) {
        (self.told, self.tab, self.past, self.inputs, self.is_tick_due) = Default::default();
        let scrollback = exam::output(self.allow(), self.sandbox.scrollback());
        self.told.news.push(Event::Opened { scrollback, history: self.sandbox.history() });
        if !self.opening.batch {
            self.sandbox.attach_editor();
        }
        self.change();
        self.send_news();
    }

    pub fn handle(&mut self, message: Message) {
        match message {
            Message::Request(request) => self.serve(request),
            Message::Tick => {
                self.is_tick_due = false;
                self.run();
            }
            Message::Alarm(time) => {
                let clock = self.sandbox.clock();
                clock.advance(time.saturating_sub(clock.now()));
                self.idle_since = None;
                self.change();
            }
            Message::Saved => {
                self.saving.saver.poll(&self.scope);
                self.tell_save_state();
                if self.picture_due.is_some() {
                    self.draw_soon();
                }
            }
            Message::Draw if self.picture_due.is_some() => self.tell_picture(),
            Message::Draw => {}
            Message::File(_) | Message::News(_) | Message::Linked(..) => unreachable!("they are for the keeper"),
        }
        self.send_news();
    }

    fn serve(&mut self, request: Request) {
        let (allow, sandbox) = (self.allow(), &mut self.sandbox);
        if request.is_input() {
            (self.inputs, self.past) = (self.inputs + 1, None);
            self.saving.note_input();
        }
        match request {
            Request::Open(_) | Request::Keep(_) | Request::Teach(_) | Request::Course(_) | Request::Record(_) => {
                unreachable!("they are for the keeper")
            }
            Request::Resize(columns) => return sandbox.resize(columns),
            Request::Complete(before_cursor) => {
                let completions = sandbox.complete(&before_cursor);
                return self.told.news.push(Event::Completions { before_cursor, completions });
            }
            Request::Paste(text) => return self.told.news.push(Event::Pasted(exam::repair(allow, sandbox, text))),
            Request::Assist(question) => return post_answer(&exam::assist(allow, sandbox, &question)),
            Request::Show(tab) => {
                self.tab = tab;
                return self.tell_picture();
            }
            Request::Ask(query) => {
                let tab = query.tab();
                self.queries[tab as usize] = query;
                return self.tell_picture();
            }
            Request::LookBack(count) => {
                self.past = count.and_then(|count| Some((count, sandbox.look_back(count as usize)?)));
                return self.tell_picture();
            }
            Request::Transfer(transfer) => {
                return self.told.news.extend(sandbox.transfer(transfer).map(Event::Download));
            }
            Request::Edit(place, action) => {
                self.edit(&place, action);
                if self.sandbox.prompt().is_none() {
                    self.commit_drafts();
                }
                self.change();
                return self.tell_documents();
            }
            Request::Shown => {
                let was_held_up = !self.can_send_output();
                self.told.outputs_in_flight = self.told.outputs_in_flight.saturating_sub(1);
                return if was_held_up {
                    self.schedule()
                };
            }
            Request::Input(text) => {
                let pause = self.idle_since.take().map_or(0.0, |since| js_sys::Date::now() - since);
                sandbox.input(&text, pause as u64);
            }
            Request::Bash(line) => sandbox.bash(&line),
            Request::EndOfInput => sandbox.end_input(),
            Request::Stop => sandbox.stop(),
            Request::Undo => sandbox.undo(),
            Request::Redo => sandbox.redo(),
            Request::Travel(count) => sandbox.travel(count as usize),
            Request::Trace(job, text) => sandbox.trace(job, &text),
            Request::Upload { ticket, to } => self.upload(ticket, &to),
            Request::Lesson(action) => {
                if let Some(lab) = &mut self.lab {
                    lab.act(sandbox, action);
                }
            }
        }
        self.change();
    }

    /// The page waits for a status and a save state after anything that may have changed its work.
    fn change(&mut self) {
        (self.is_dirty, self.told.status, self.told.save) = (true, None, None);
        let now = self.scope.elapsed();
        (self.told.output_at, self.told.picture_at) = (now, now);
        let queued = self.sandbox.take_replay();
        if !queued.is_empty() {
            post(&[Event::Keep(keep::Event::Queued(self.inputs, queued))]);
        }
        self.run();
    }

    /// Runs the programs for one slice, and tells the page what happened.
    fn run(&mut self) {
        let deadline = self.scope.elapsed() + SLICE;
        let state = loop {
            let (memory, state) = (crate::memory::size(), self.step());
            if state == State::Running && crate::memory::has_run_out(memory) {
                self.sandbox.stop();
                self.sandbox.note(crate::memory::STOPPED);
            }
            let now = self.scope.elapsed();
            let is_due =
                self.opening.batch || now - self.told.output_at >= OUTPUT_INTERVAL || self.sandbox.is_output_full();
            if is_due && self.can_send_output() {
                self.tell_output();
                self.send_news();
            }
            if state != State::Running || now >= deadline || self.sandbox.is_output_full() {
                break state;
            }
        };
        // The student gets their prompt first.
        if state != State::Running && !self.is_dirty {
            self.judge_until(deadline);
            self.resample_until(deadline);
        }
        let is_settled = self.sandbox.prompt().is_some() || state != State::Running && self.sandbox.is_editing();
        if state != State::Running || self.can_send_output() {
            self.tell_output();
        }
        self.tell_status();
        if is_settled && self.is_dirty {
            self.settle();
        } else if !is_settled && self.scope.elapsed() - self.told.picture_at >= PICTURE_INTERVAL {
            self.tell_documents();
            self.tell_picture();
        }
        self.tell_save_state();
        if (self.is_judging() || self.sandbox.is_resampling()) && !self.is_dirty {
            self.schedule();
        }
        self.wait(state);
    }

    fn step(&mut self) -> State {
        let state = self.sandbox.step();
        self.is_dirty |= state == State::Running;
        let finished = self.sandbox.take_finished();
        self.record_commands(&finished);
        if let Some(lab) = self.lab.as_mut().filter(|_| !finished.is_empty()) {
            lab.watch(&self.sandbox, &finished);
        }
        match state {
            State::Exited(_) => {
                self.sandbox
                    .note("That was the last shell, so here is a new one. Your files and tables are as they were.");
                self.sandbox.login();
            }
            State::Sleeping(millis) if self.opening.batch => self.sandbox.clock().advance(millis),
            _ => return state,
        }
        State::Running
    }

    fn resample_until(&mut self, deadline: f64) {
        while self.sandbox.is_resampling() && self.scope.elapsed() < deadline {
            if self.sandbox.resample() {
                self.is_dirty = true;
                // The new sample numbers its records otherwise.
                if let Query::Job(query) = &mut self.queries[Tab::Job as usize] {
                    query.follow = None;
                }
            }
        }
    }

    /// The student has control again.
    fn settle(&mut self) {
        if self.start_draft() {
            return self.schedule();
        }
        self.is_dirty = false;
        self.idle_since.get_or_insert_with(js_sys::Date::now);
        self.lab.iter_mut().for_each(|lab| lab.watch(&self.sandbox, &[]));
        self.tell_documents();
        self.recorder.iter_mut().for_each(|recorder| recorder.tell(&self.sandbox));
        let lesson = self.lesson();
        lesson.iter().for_each(|view| self.saving.note_lesson(view));
        self.commit();
        self.tell_history();
        if self.picture_due.is_none() {
            self.draw_soon();
        }
        self.told.news.extend(lesson.map(Event::Lesson));
        // Whoever works in bash is likely to start a job. A lab that stays in the HBase shell needs none.
        if self.inputs > 0 && self.sandbox.prompt().is_some_and(|prompt| prompt.language == Language::Bash) {
            crate::parts::expect_jobs();
        }
    }

    /// Arranges to run again.
    fn wait(&mut self, state: State) {
        match state {
            State::Sleeping(millis) => {
                let time = self.sandbox.clock().now() + millis;
                if self.alarm.as_ref().is_none_or(|(set_for, _)| *set_for != time) {
                    self.alarm = Some((time, self.scope.after(millis, Message::Alarm(time))));
                }
            }
            // The page will say when it has caught up.
            State::Running if self.sandbox.is_output_full() && !self.can_send_output() => {}
            State::Running => self.schedule(),
            State::Waiting | State::Exited(_) => self.alarm = None,
        }
    }

    fn schedule(&mut self) {
        if !std::mem::replace(&mut self.is_tick_due, true) {
            self.scope.tick();
        }
    }

    fn can_send_output(&self) -> bool {
        self.told.outputs_in_flight < OUTPUTS_IN_FLIGHT
    }

    fn send_news(&mut self) {
        post(&std::mem::take(&mut self.told.news));
    }

    fn tell_output(&mut self) {
        let entries = exam::output(self.allow(), self.sandbox.take_output());
        if !entries.is_empty() {
            self.told.outputs_in_flight += 1;
            self.told.output_at = self.scope.elapsed();
            self.told.news.push(Event::Output(entries));
        }
    }

    fn tell_status(&mut self) {
        let (undo, redo) = self.sandbox.undo_and_redo();
        let status = Status { prompt: self.sandbox.prompt().cloned(), inputs: self.inputs, undo, redo };
        if self.told.status.replace(status.clone()).as_ref() != Some(&status) {
            self.told.news.push(Event::Status(status));
        }
    }

    fn tell_save_state(&mut self) {
        let state = match self.saving.saver.state() {
            SaveState::Saved if self.is_dirty || self.is_judging() => SaveState::Saving,
            state => state,
        };
        self.saving.has_unsaved_work &= state != SaveState::Saved;
        if self.told.save.replace(state.clone()).as_ref() != Some(&state) {
            self.told.news.push(Event::Save(state));
        }
    }

    /// Follows [`Self::tell_status`], since the page judges by the count of inputs whether a text is out of date.
    fn tell_documents(&mut self) {
        let documents = self.sandbox.documents();
        if documents != self.told.documents {
            let told =
                |document: &editor::Document| editor::Document { text: None, is_asked_for: false, ..document.clone() };
            self.told.documents = documents.iter().map(told).collect();
            self.told.news.push(Event::Editor(documents));
        }
    }

    fn tell_history(&mut self) {
        let (steps, done) = self.sandbox.steps();
        let history = History { steps, done: done as u32, shown: self.past.as_ref().map(|past| past.0) };
        if history != self.told.history {
            self.told.history.clone_from(&history);
            self.told.news.push(Event::History(history));
        }
    }

    /// Neither the answer nor its save waits for the picture.
    fn draw_soon(&mut self) {
        let wait = if self.saving.saver.state() == SaveState::Saving { PICTURE_PATIENCE } else { PICTURE_DELAY };
        self.picture_due = Some(self.scope.after(wait, Message::Draw));
    }

    fn tell_picture(&mut self) {
        self.tell_history();
        let sandbox = self.past.as_mut().map_or(&mut self.sandbox, |past| &mut past.1);
        self.told.news.push(Event::View(sandbox.view(&self.queries[self.tab as usize])));
        (self.told.picture_at, self.picture_due) = (self.scope.elapsed(), None);
        if self.sandbox.is_resampling() {
            self.schedule();
        }
    }
}
