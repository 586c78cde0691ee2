//! From a handout to a draft. The import runs again whenever the instructor supplies something that it lacked.

use std::{cell::RefCell, rc::Rc};

use grading::text::{count, line};
use messages::teach::{Bytes, Files, Imported, Request};
use page::code::with_code;
use yew::prelude::*;

use crate::{
    app::App,
    draft::Draft,
    widgets::{Form, button, picker, sheet},
};

/// The import runs the file of this name first, in the HBase shell.
const SETUP: &str = "setup.hbase";

#[derive(Clone)]
struct Import {
    app: App,
    state: Rc<RefCell<State>>,
}

#[derive(Default)]
struct State {
    name: String,
    handout: Bytes,
    supplied: Files,
    report: Option<Imported>,
}

pub fn show(app: &App, handout: Option<(String, Bytes)>) {
    let import = Import { app: app.clone(), state: Rc::default() };
    let shown = import.clone();
    app.show(move || {
        let body = shown.state.borrow().report.as_ref().map_or_else(|| shown.question(), |it| shown.report(it));
        sheet(&shown.app, "Import a handout", body)
    });
    if let Some(handout) = handout {
        import.run(|state| (state.name, state.handout) = handout);
    }
}

impl Import {
    fn run(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state.borrow_mut());
        let request = {
            let State { name, handout, supplied, .. } = &*self.state.borrow();
            Request::Import { name: name.clone(), handout: handout.clone(), supplied: supplied.clone() }
        };
        let state = self.state.clone();
        self.app.run("Running the handout", async move |app| {
            let report = app.helper.ask(request).await?;
            state.borrow_mut().report = Some(report);
            Ok(())
        });
    }

    /// A handler that changes what is imported.
    fn on<T>(&self, change: impl Fn(&mut State, T) + 'static) -> Callback<T> {
        let import = self.clone();
        Callback::from(move |value| import.run(|state| change(state, value)))
    }

    fn question(&self) -> Html {
        let chosen =
            self.on(|state, mut files: Files| (state.name, state.handout) = files.pop_first().unwrap_or_default());
        let pasted = self.on(|state, event: SubmitEvent| {
            let text = Form::of(&event).text("handout");
            // The pack's id comes from the name, and must differ from that of the next handout.
            let first_line = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
            let name = line(&first_line.trim_start_matches('#').replace(['/', '\\'], " "), 60);
            (state.name, state.handout) = (format!("{name}.txt"), Bytes::from(text));
        });
        html! {
            <form key="question" class="column" onsubmit={pasted}>
                <p>{"Choose a plain text or Markdown file, or paste the text. From a PDF or Word file, copy all and paste."}</p>
                <label class="column">{"The handout's text"}<textarea name="handout" rows="14" required=true spellcheck="false" /></label>
                <div class="row"><button class="primary">{"Import"}</button>{picker(&self.app, "Choose a file", false, chosen)}</div>
            </form>
        }
    }

    fn report(&self, Imported { pack, steps, checks, failures, missing, notes }: &Imported) -> Html {
        let supply = self.on(|state, files: Files| state.supplied.extend(files));
        let set_up = self.on(|state, event: SubmitEvent| {
            state.supplied.insert(SETUP.into(), Bytes::from(Form::of(&event).text("setup")));
        });
        let supplied: Vec<_> = self.state.borrow().supplied.keys().map(|name| format!("`{name}`")).collect();
        let pack = pack.clone();
        let accept = self.app.on(move |app, _| app.begin(Draft::of_pack(pack.clone())));
        let is_whole = failures.is_empty() && missing.is_empty();
        html! {
            <div key="report" class="column">
                <p role="status">
                    <b>{format!("The draft has {} and {}.", count(*steps, "step"), count(*checks, "check"))}</b>
                    if is_whole { {" Every command ran."} }
                </p>
                if !missing.is_empty() {
                    <h3>{"Used, but not supplied"}</h3>
                    <ul>for sentence in missing { <li>{with_code(sentence)}</li> }</ul>
                }
                if !failures.is_empty() {
                    <h3>{"Commands that fail"}</h3>
                    <ul class="teach-failures">
                        for (line, command, error) in failures {
                            <li>{format!("Line {line}: ")}<code>{command}</code><pre>{error}</pre></li>
                        }
                    </ul>
                    <p class="muted">{"The draft shows these as code to read, with no Run button and no check."}</p>
                }
                if !notes.is_empty() {
                    <details>
                        <summary>{format!("{} on what was mended, added or left out", count(notes.len(), "note"))}</summary>
                        <ul>for note in notes { <li>{with_code(note)}</li> }</ul>
                    </details>
                }
                if !is_whole || !supplied.is_empty() {
                    <h3>{"Supply what it lacks"}</h3>
                    <div class="row">
                        {picker(&self.app, "Add data or Java files", false, supply.clone())}
                        {picker(&self.app, "Add a folder", true, supply)}
                    </div>
                    <form class="column" onsubmit={set_up}>
                        <label class="column">
                            {"HBase shell commands to run first, such as those that make a table"}
                            <textarea name="setup" rows="3" spellcheck="false" />
                        </label>
                        <div class="row"><button class="outlined">{"Import again"}</button></div>
                    </form>
                    if !supplied.is_empty() { <p class="muted">{"Supplied: "}{with_code(&supplied.join(", "))}</p> }
                }
                <div class="row">{button("primary", "Open the draft", accept)}</div>
            </div>
        }
    }
}
