//! What the page knows, and how each action changes it.
//!
//! The engine answers later than the student types, so two things need care. Work goes out in the order in which it
//! was entered, even if a paste still waits for its repair or a file is still being read. And "Saved" is believed only
//! once the engine has counted as many inputs as the page has sent.

mod course;
mod draft;
mod editor;
mod files;
mod history;
mod input;
mod keep;
mod scrollback;
mod terminal;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, mem::take, rc::Rc};

use messages::{
    Event, History, Language, Opening, Prompt, Query, Request, SaveState, Status, Tab, View,
    files::{Disk, Place},
    lesson,
};

pub use course::CourseAction;
pub use draft::Draft;
pub use editor::OpenFile;
pub use files::{FileAction, Progress};
pub use input::{Edit, Input};
pub use keep::{Dialog, KeepAction};
pub use scrollback::{Block, Item, Scrollback};

pub enum Action {
    Open(Opening),
    Engine(Box<Event>),
    /// The time that [`Effect::Watch`] allowed is over.
    NoAnswer,
    Edit(Edit),
    /// Runs what stands in the input.
    Submit,
    /// Runs a command from the lesson.
    Run(String),
    /// Runs a line of bash for a view, whichever prompt the console is at.
    Bash(String),
    Trace(u32, String),
    EndOfInput,
    Stop,
    /// Ctrl-C, which stops and also empties the input.
    Interrupt,
    Clear,
    UseLastFix,
    Undo,
    Redo,
    Resize(u16),
    File(FileAction),
    Show(Tab),
    /// Shows the view that stands for a web address.
    Visit(Tab, String),
    /// Shows the view that answers this.
    Ask(Query),
    ToggleHistory,
    LookBack(Option<u32>),
    Travel(u32),
    Lesson(lesson::Action),
    Keep(KeepAction),
    Course(CourseAction),
    DismissNotice,
}

impl From<FileAction> for Action {
    fn from(action: FileAction) -> Self {
        Self::File(action)
    }
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Send(Request),
    /// Ends the worker, if there is one, and starts another.
    StartEngine,
    /// Asks for [`Action::NoAnswer`] in a while.
    Watch,
    Focus,
    /// Corrects the address to that of this lab, or else of the course page.
    Address(Option<String>),
    /// A download is gathered outside the page's own memory, and then offered under a name.
    KeepPiece(Vec<u8>),
    OfferPieces(String),
    ForgetPieces,
    /// Has the browser save the file at this address under this name.
    Download(String, String),
    /// Opens the stored workspace of this name.
    Go(String),
    /// Asks the browser not to clear this site's data.
    Persist,
    StartAfresh,
}

#[derive(Default)]
pub struct State {
    pub opening: Opening,
    pub workspace: Workspace,
    pub input: Input,
    /// Counts the workspaces opened, so that views start afresh in each.
    pub generation: u32,
    pub next_ticket: u32,
    /// Why the engine was replaced, until the student has read it.
    pub restarted: Option<String>,
    pub keep: keep::Keep,
    pub course: course::Course,
    /// Requests to open that have no answer yet. Events before the last answer are about another workspace.
    unanswered_opens: u32,
    effects: Vec<Effect>,
}

/// Everything that is forgotten when another workspace opens.
#[derive(Default)]
pub struct Workspace {
    pub scrollback: Scrollback,
    pub status: Status,
    pub tab: Tab,
    /// How often a view has been asked for. Each time unfolds the pane.
    pub shows: u32,
    /// The latest of each tab.
    views: Vec<View>,
    pub history: History,
    pub shows_history: bool,
    pub editor: editor::Editor,
    pub download: Option<Progress>,
    is_download_cancelled: bool,
    /// Why a file could not be opened or downloaded, until the student has read it.
    pub refusal: Option<String>,
    pub lesson: Option<Rc<lesson::View>>,
    pub shows_record: bool,
    pub record: Option<Rc<messages::record::Record>>,
    /// `None` until the engine has said.
    pub save: Option<SaveState>,
    pub failure: Option<String>,
    /// Commands entered while the engine loads.
    pub early: Vec<String>,
    /// The page's count of what [`Status::inputs`] counts.
    pub sent: u32,
    outbox: VecDeque<Outgoing>,
    /// Stop has been sent and not answered.
    stopping: bool,
    /// The engine is storing a large upload, and gets longer to answer Stop.
    extra_watches: u64,
}

enum Outgoing {
    Command(Draft),
    Files(files::Upload),
    Request(Request),
}

impl State {
    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Open(opening) => self.switch_to(opening),
            Action::Engine(event) => self.receive(*event),
            Action::NoAnswer if self.workspace.stopping && self.workspace.extra_watches > 0 => {
                self.workspace.extra_watches -= 1;
                self.effects.push(Effect::Watch);
            }
            Action::NoAnswer if self.workspace.stopping => self.recover("The command would not stop.".into()),
            Action::NoAnswer => {}
            Action::Edit(edit) => self.edit(edit),
            Action::Submit => self.workspace.outbox.push_back(Outgoing::Command(self.input.take())),
            Action::Run(command) => self.run(command),
            Action::Bash(line) => self.queue(Request::Bash(line)),
            Action::Trace(job, text) => self.queue(Request::Trace(job, text)),
            Action::EndOfInput => self.queue(Request::EndOfInput),
            Action::Stop => self.stop(),
            Action::Interrupt => {
                self.input.discard();
                self.stop();
            }
            Action::Clear => self.workspace.scrollback.clear(),
            Action::UseLastFix => {
                if let Some(fix) = self.workspace.scrollback.last_fix() {
                    self.edit(Edit::Replace(fix.input.clone()));
                }
            }
            Action::Undo => self.queue(Request::Undo),
            Action::Redo => self.queue(Request::Redo),
            Action::Resize(columns) => self.resize(columns),
            Action::File(action) => self.act_on_files(action),
            Action::Visit(tab, address) => self.visit(tab, &address),
            Action::Ask(query) => self.ask(query),
            Action::Show(tab) => self.show(tab),
            Action::ToggleHistory => {
                self.workspace.shows_history ^= true;
                self.workspace.shows += 1;
                self.send(Request::LookBack(None));
            }
            Action::LookBack(count) => self.send(Request::LookBack(count)),
            Action::Travel(count) => self.queue(Request::Travel(count)),
            Action::Lesson(action) => self.queue(Request::Lesson(action)),
            Action::Keep(action) => self.act_on_keep(action),
            Action::Course(action) => self.act_on_course(action),
            Action::DismissNotice => (self.restarted, self.workspace.refusal) = (None, None),
        }
        self.flush();
        // One draft at a time is on its way, however fast the typing.
        if self.caught_up() {
            self.send_drafts();
        }
        take(&mut self.effects)
    }

    /// What the chosen tab shows, once the engine has said.
    pub fn view(&self) -> Option<&View> {
        self.workspace.views.iter().find(|view| view.tab() == self.workspace.tab)
    }

    pub fn is_loading(&self) -> bool {
        self.unanswered_opens > 0
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.workspace.status.prompt.as_ref()
    }

    /// Whether Stop would end something: a command, an unfinished statement, or a program that reads the keyboard.
    pub fn can_stop(&self) -> bool {
        let busy = self.prompt().is_none_or(|prompt| prompt.continues || prompt.language == Language::Text);
        let behind = !self.caught_up() || !self.workspace.outbox.is_empty();
        !self.is_loading() && self.workspace.failure.is_none() && (busy || behind)
    }

    pub fn is_saved(&self) -> bool {
        self.workspace.save == Some(SaveState::Saved) && self.workspace.outbox.is_empty()
    }

    /// Whether closing the tab now could lose work.
    pub fn is_at_risk(&self) -> bool {
        let Workspace { editor, status, save, .. } = &self.workspace;
        let is_typing =
            *save == Some(SaveState::Saving) && editor.files.iter().any(|file| file.is_changed(status.inputs));
        self.has_unsaved_work() || is_typing || self.uploads().next().is_some()
    }

    pub fn save_label(&self) -> &'static str {
        match self.workspace.save {
            _ if self.workspace.failure.is_some() => "Not open",
            Some(SaveState::Failed(_) | SaveState::TakenOver) => "Not saved",
            Some(SaveState::Never) => "Not kept",
            _ if self.is_saved() => "Saved",
            None if self.workspace.outbox.is_empty() => "Opening…",
            _ => "Saving…",
        }
    }

    fn caught_up(&self) -> bool {
        self.workspace.status.inputs >= self.workspace.sent
    }

    fn open(&mut self) {
        self.workspace = Workspace::default();
        self.keep.queued.clear();
        self.generation += 1;
        self.unanswered_opens += 1;
        self.send(Request::Open(self.opening.clone()));
        self.effects.push(Effect::Focus);
    }

    fn restart(&mut self) {
        self.effects.push(Effect::StartEngine);
        (self.unanswered_opens, self.keep.needs_engine) = (0, false);
        self.input.draft.awaited.clear();
        self.open();
    }

    fn receive(&mut self, event: Event) {
        let was_loading = self.is_loading();
        match event {
            Event::Opened { .. } | Event::Failed(_) => self.unanswered_opens = self.unanswered_opens.saturating_sub(1),
            Event::Output(_) => self.send(Request::Shown),
            _ => {}
        }
        let workspace = &mut self.workspace;
        match event {
            // Only a failure that an input caused is worth a new engine: any other would come again.
            Event::Failed(reason) if !was_loading && workspace.sent > 0 && workspace.failure.is_none() => {
                self.recover(reason);
            }
            Event::Failed(reason) if take(&mut self.keep.is_refusing) => {
                workspace.failure = (self.unanswered_opens == 0).then_some(reason);
            }
            Event::Failed(reason) => {
                workspace.failure.get_or_insert(reason);
                (self.unanswered_opens, self.keep.needs_engine, self.keep.is_busy) = (0, true, false);
            }
            Event::Keep(messages::keep::Event::Queued(..)) if was_loading => {}
            Event::Keep(event) => self.hear_keeper(event),
            Event::Teach(_) => {}
            Event::Course(event) => self.hear_of_course(event),
            _ if self.unanswered_opens > 0 => {}
            Event::Opened { scrollback, history } => {
                workspace.scrollback = scrollback.into_iter().collect();
                workspace.failure = None;
                // One browser asks the student, which a first visit should be spared.
                self.effects.extend((history.len() >= keep::RETURNING).then_some(Effect::Persist));
                self.input.history = history.into_iter().chain(take(&mut workspace.early)).collect();
            }
            Event::Output(entries) => workspace.scrollback.extend(entries),
            Event::Status(status) => {
                workspace.status = status;
                workspace.stopping = false;
            }
            Event::Save(SaveState::Saved) if workspace.status.inputs < workspace.sent => {}
            Event::Save(save) => {
                if save == SaveState::Saved {
                    self.keep.queued.clear();
                    workspace.extra_watches = 0;
                }
                workspace.save = Some(save);
            }
            Event::Completions { before_cursor, completions } => self.input.offer(&before_cursor, completions),
            Event::Pasted(pasted) => {
                let waiting = workspace.outbox.iter_mut().filter_map(|outgoing| match outgoing {
                    Outgoing::Command(draft) => Some(draft),
                    _ => None,
                });
                if let Some(draft) = waiting.chain([&mut self.input.draft]).find(|draft| draft.awaits(&pasted)) {
                    draft.repair(pasted);
                }
            }
            Event::View(view) => {
                workspace.views.retain(|earlier| earlier.tab() != view.tab());
                workspace.views.push(view);
            }
            Event::History(history) => workspace.history = history,
            Event::Editor(documents) => workspace.editor.update(documents, workspace.status.inputs),
            Event::Refused(reason) => workspace.refusal = Some(reason),
            Event::Download(piece) => self.downloaded(piece),
            Event::Record(record) => workspace.record = workspace.shows_record.then(|| Rc::new(record)),
            Event::Lesson(view) => {
                if let (None, Some(command)) = (&workspace.lesson, &view.prefill) {
                    self.input.prefill(command);
                }
                workspace.lesson = Some(Rc::new(view));
            }
        }
    }

    fn edit(&mut self, edit: Edit) {
        if !matches!(edit, Edit::Typed { .. } | Edit::Dismiss) {
            self.workspace.editor.make_room();
            self.effects.push(Effect::Focus);
        }
        self.effects.extend(self.input.apply(edit).map(Effect::Send));
    }

    fn show(&mut self, tab: Tab) {
        self.workspace.shows += 1;
        if std::mem::replace(&mut self.workspace.tab, tab) != tab {
            self.send(Request::Show(tab));
        }
    }

    fn ask(&mut self, query: Query) {
        let tab = query.tab();
        self.send(Request::Ask(query));
        self.show(tab);
    }

    /// The name node's page names a folder after `#`.
    fn visit(&mut self, tab: Tab, address: &str) {
        self.show(tab);
        if tab == Tab::Files {
            let path = address.split_once("#/").map_or("", |(_, path)| path);
            let place = Place { disk: Disk::Hdfs, path: format!("/{path}") };
            self.ask(Query::Files(messages::files::Query { place, ..Default::default() }));
        }
    }

    fn run(&mut self, command: String) {
        self.workspace.editor.make_room();
        if self.input.draft.text == command {
            self.input.take();
        }
        self.workspace.outbox.push_back(Outgoing::Command(Draft::new(command)));
    }

    fn stop(&mut self) {
        if self.can_stop() && !self.workspace.stopping {
            self.workspace.stopping = true;
            self.effects.push(Effect::Watch);
        }
        self.workspace.outbox.retain(|outgoing| !matches!(outgoing, Outgoing::Command(_)));
        self.send(Request::Stop);
    }

    fn resize(&mut self, columns: u16) {
        let before = std::mem::replace(&mut self.opening.columns, columns);
        if before != columns && self.generation > 0 {
            self.send(Request::Resize(columns));
        }
    }

    fn queue(&mut self, request: Request) {
        self.workspace.outbox.push_back(Outgoing::Request(request));
    }

    /// Sends whatever is ready and has nothing unready before it.
    fn flush(&mut self) {
        while let Some(outgoing) = self.workspace.outbox.pop_front() {
            let request = match outgoing {
                Outgoing::Command(draft) if draft.awaited.is_empty() => self.enter(draft),
                Outgoing::Request(request) => request,
                unready => return self.workspace.outbox.push_front(unready),
            };
            self.send_input(request);
        }
    }

    fn send_input(&mut self, request: Request) {
        let workspace = &mut self.workspace;
        workspace.sent += u32::from(request.is_input());
        if matches!(workspace.save, None | Some(SaveState::Saved)) {
            workspace.save = Some(SaveState::Saving);
        }
        self.send(request);
    }

    fn enter(&mut self, draft: Draft) -> Request {
        let changes = draft.changes();
        if !changes.is_empty() {
            self.workspace.scrollback.push(Item::Pasted(changes));
        }
        // Enter ends the last line, unless a paste has ended it already.
        let command = draft.text.strip_suffix('\n').unwrap_or(&draft.text);
        self.input.history.push(command.into());
        if self.is_loading() {
            self.workspace.early.push(command.into());
        }
        Request::Input(command.into())
    }

    fn send(&mut self, request: Request) {
        self.effects.push(Effect::Send(request));
    }
}
