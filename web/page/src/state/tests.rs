use messages::{Change, ChangeKind, Completions, Entry, Hint, Pasted};

use super::*;

/// The state, with the effects of the last action.
struct Page {
    state: State,
    effects: Vec<Effect>,
}

impl Page {
    fn loading() -> Self {
        let mut page = Self { state: State::default(), effects: Vec::new() };
        page.act(Action::Open(Opening::default()));
        page
    }

    fn open() -> Self {
        let mut page = Self::loading();
        page.opened(&["one", "two"]).status(0).hear(Event::Save(SaveState::Saved));
        page
    }

    fn act(&mut self, action: Action) -> &mut Self {
        self.effects = self.state.apply(action);
        self
    }

    fn hear(&mut self, event: Event) -> &mut Self {
        self.act(Action::Engine(Box::new(event)))
    }

    fn edit(&mut self, edit: Edit) -> &mut Self {
        self.act(Action::Edit(edit))
    }

    fn opened(&mut self, history: &[&str]) -> &mut Self {
        self.hear(Event::Opened { scrollback: Vec::new(), history: history.iter().map(|&line| line.into()).collect() })
    }

    fn status(&mut self, inputs: u32) -> &mut Self {
        let prompt = Prompt { language: Language::Bash, ..Prompt::default() };
        self.hear(Event::Status(Status { prompt: Some(prompt), inputs, ..Status::default() }))
    }

    fn types(&mut self, more: &str) -> &mut Self {
        let text = format!("{}{more}", self.text());
        self.edit(Edit::Typed { selection: text.len()..text.len(), text })
    }

    fn enters(&mut self, command: &str) -> &mut Self {
        self.types(command).act(Action::Submit)
    }

    fn pastes(&mut self, text: &str) -> &mut Self {
        self.edit(Edit::Paste(text.into()))
    }

    fn repaired(&mut self, original: &str, text: &str, kind: ChangeKind) -> &mut Self {
        let change = Change { line: 1, kind, before: original.into(), after: text.into(), reason: "test".into() };
        self.hear(Event::Pasted(Pasted { original: original.into(), text: text.into(), changes: vec![change] }))
    }

    fn offered(&mut self, before_cursor: &str, candidates: &[&str]) -> &mut Self {
        let candidates = candidates.iter().map(|&candidate| candidate.into()).collect();
        let completions = Completions { typed: before_cursor.into(), candidates };
        self.hear(Event::Completions { before_cursor: before_cursor.into(), completions })
    }

    fn text(&self) -> &str {
        &self.state.input.draft.text
    }

    fn sent(&self) -> Vec<Request> {
        let request = |effect: &Effect| if let Effect::Send(request) = effect { Some(request.clone()) } else { None };
        self.effects.iter().filter_map(request).collect()
    }

    fn restarted(&self) -> bool {
        self.effects.contains(&Effect::StartEngine) && matches!(self.sent()[..], [Request::Open(_), ..])
    }
}

fn input(command: &str) -> Request {
    Request::Input(command.into())
}

#[test]
fn saved_is_believed_only_when_the_engine_has_caught_up() {
    let mut page = Page::open();
    assert_eq!(page.state.save_label(), "Saved");
    assert_eq!(page.enters("a").state.save_label(), "Saving…");
    assert_eq!(page.enters("b").status(1).hear(Event::Save(SaveState::Saved)).state.save_label(), "Saving…");
    assert_eq!(page.status(2).state.save_label(), "Saving…");
    assert_eq!(page.hear(Event::Save(SaveState::Saved)).state.save_label(), "Saved");
    assert_eq!(page.act(Action::Undo).state.save_label(), "Saving…");
}

#[test]
fn a_failed_save_stays_in_view_until_one_works() {
    let mut page = Page::open();
    assert_eq!(page.hear(Event::Save(SaveState::Failed("full".into()))).enters("a").state.save_label(), "Not saved");
    assert!(page.state.is_at_risk());
    assert_eq!(page.status(1).hear(Event::Save(SaveState::Saved)).state.save_label(), "Saved");
    assert!(!page.state.is_at_risk());
}

#[test]
fn commands_entered_while_loading_are_sent_and_remembered() {
    let mut page = Page::loading();
    assert_eq!(page.enters("early").sent(), [input("early")]);
    assert_eq!(page.opened(&["old"]).edit(Edit::Up).text(), "early");
    assert_eq!(page.edit(Edit::Up).text(), "old");
}

#[test]
fn events_of_the_workspace_before_are_ignored() {
    let mut page = Page::open();
    page.act(Action::Open(Opening::default())).act(Action::Open(Opening::default())).opened(&["between"]);
    assert_eq!(page.hear(Event::Output(vec![Entry::Note("late".into())])).sent(), [Request::Shown]);
    assert_eq!(page.hear(Event::Save(SaveState::Saved)).state.save_label(), "Opening…");
    assert!(page.state.workspace.scrollback.blocks.is_empty() && page.state.input.history.is_empty());
}

#[test]
fn history_gives_back_what_was_being_typed() {
    let mut page = Page::open();
    assert_eq!(page.types("thr").edit(Edit::Up).edit(Edit::Up).edit(Edit::Up).text(), "one");
    assert_eq!(page.edit(Edit::Down).text(), "two");
    assert_eq!(page.edit(Edit::Down).edit(Edit::Down).text(), "thr");
    assert_eq!(page.act(Action::Interrupt).text(), "");
    assert_eq!(page.edit(Edit::Up).text(), "thr");
}

#[test]
fn arrows_move_between_the_lines_of_a_statement() {
    let mut page = Page::open();
    let input = &page.types("a\nb").state.input;
    assert!(!input.takes_up() && input.takes_down());
}

#[test]
fn completion_shows_the_rest_and_ignores_stale_answers() {
    let mut page = Page::open();
    assert_eq!(page.types("d").types("e").sent(), [Request::Complete("de".into())]);
    assert_eq!(page.offered("d", &["drop"]).state.input.ghost(), None);
    assert_eq!(page.offered("de", &["delete", "describe"]).state.input.ghost(), Some("lete"));
    assert_eq!(page.edit(Edit::Down).state.input.ghost(), Some("scribe"));
    assert_eq!(page.edit(Edit::Accept(1)).text(), "describe");
    assert!(!page.offered("describe", &["describe"]).state.input.can_complete());
}

#[test]
fn a_repair_takes_the_place_of_its_paste_and_can_be_taken_back() {
    let mut page = Page::open();
    assert_eq!(page.types("scan ").pastes("‘t’").sent(), [Request::Paste("‘t’".into())]);
    assert_eq!(page.types(", x").repaired("‘t’", "'t'", ChangeKind::Repaired).text(), "scan 't', x");
    assert_eq!(page.state.input.draft.after_cursor(), "");
    assert_eq!(page.edit(Edit::Restore).text(), "scan ‘t’, x");
    assert_eq!(page.state.input.draft.changes(), []);
}

#[test]
fn parts_of_a_typed_line_are_left_alone() {
    assert_eq!(Page::open().types("put 't', '").pastes("it’s").sent(), []);
    assert_eq!(
        Page::open().types("echo ").pastes("Hi all").repaired("Hi all", "", ChangeKind::SetAside).text(),
        "echo Hi all"
    );
}

#[test]
fn enter_waits_for_the_repair_and_later_input_waits_behind_it() {
    let mut page = Page::open();
    assert_eq!(page.pastes("$ ls\r\n").act(Action::Submit).sent(), []);
    assert_eq!(page.state.save_label(), "Saving…");
    page.enters("pwd").act(Action::EndOfInput).repaired("$ ls\n", "ls\n", ChangeKind::Repaired);
    assert_eq!(page.sent(), [input("ls"), input("pwd"), Request::EndOfInput]);
    assert!(matches!(page.state.workspace.scrollback.blocks[0].items[..], [Item::Pasted(_)]));
}

#[test]
fn a_command_waits_for_the_files_chosen_before_it() {
    let mut page = Page::open();
    page.act(FileAction::BeginUpload.into()).act(FileAction::BeginUpload.into());
    assert_eq!(page.enters("cat a").sent(), []);
    let discard = Request::Transfer(messages::files::Transfer::Discard { ticket: 1 });
    assert_eq!(page.act(FileAction::EndUpload(1, Err("No.".into())).into()).sent(), [discard]);
    let upload = Request::Upload { ticket: 0, to: Place::default() };
    assert_eq!(page.act(FileAction::EndUpload(0, Ok(())).into()).sent(), [upload, input("cat a")]);
}

#[test]
fn the_last_fix_goes_into_the_input_without_running() {
    let hints = ["first", "second"].map(|fix| Entry::Hint(Hint::new("Why.").with_fix("Use it", fix)));
    let mut page = Page::open();
    assert_eq!(page.hear(Event::Output(hints.into())).act(Action::UseLastFix).text(), "second");
    assert_eq!(page.sent(), []);
}

#[test]
fn only_an_engine_that_does_not_answer_stop_is_replaced() {
    assert!(Page::open().enters("loop").act(Action::Stop).act(Action::NoAnswer).restarted());
    assert!(Page::open().pastes("unanswered").act(Action::Submit).act(Action::Stop).act(Action::NoAnswer).restarted());
    assert!(!Page::open().enters("loop").act(Action::Stop).status(1).act(Action::NoAnswer).restarted());
}

#[test]
fn a_trap_restarts_the_engine_but_not_for_ever() {
    let mut page = Page::open();
    assert!(page.enters("boom").hear(Event::Failed("trap".into())).restarted());
    assert!(!page.opened(&[]).hear(Event::Failed("trap".into())).restarted());
    assert_eq!(page.state.save_label(), "Not open");
    assert!(page.act(Action::Open(Opening::default())).restarted());
}
