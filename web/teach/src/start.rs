//! The ways to a draft: from a handout, from nothing, from any pack, or from this browser.

use messages::teach::{Bytes, Files, Head, Opened, Request};
use yew::prelude::*;

use crate::{
    app::App,
    draft::Draft,
    import,
    widgets::{Form, button, confirm, field, picker, sheet},
};

pub fn show(app: &App) {
    let shown = app.clone();
    app.show(move || sheet(&shown, "Drafts", choices(&shown)));
    app.run("Looking for your drafts", async |app| app.list().await);
}

pub fn choices(app: &App) -> Html {
    let create = app.on(|app, event: SubmitEvent| {
        let title = Form::of(&event).text("title");
        app.run("Making the pack", async |app| {
            app.begin(Draft::of_pack(app.helper.ask(Request::New(title)).await?));
            Ok(())
        });
    });
    let heads = heads(app);
    html! {
        <div class="teach-choices">
            <section>
                <h3>{"From a handout"}</h3>
                <p>{"Plain text or Markdown. Its commands are run, and checks are proposed from what they did."}</p>
                <div class="row">{button("primary", "Import a handout", app.on(|app, _| import::show(app, None)))}</div>
            </section>
            <section>
                <h3>{"From nothing"}</h3>
                <p>{"A small pack that works, to rewrite as you like."}</p>
                <form class="row" onsubmit={create}>
                    {field("Title", "title", "My first pack", true)}<button class="outlined">{"New pack"}</button>
                </form>
            </section>
            <section>
                <h3>{"From a pack"}</h3>
                <p>{"A pack's zip or folder, or a draft that you downloaded. It becomes a draft of its own."}</p>
                <div class="row">
                    {picker(app, "Open a zip", false, app.on(take))}
                    {picker(app, "Open a folder", true, app.on(|app, files| open(app, files, None)))}
                    {button("outlined", "Open a built-in pack", app.on(|app, _| show_shelf(app)))}
                </div>
            </section>
            if !heads.is_empty() {
                <section>
                    <h3>{"In this browser"}</h3>
                    <ul class="teach-list" aria-label="Drafts">for head in &heads { {row(app, head)} }</ul>
                </section>
            }
        </div>
    }
}

/// Those that are stored, and those that are only in this tab.
fn heads(app: &App) -> Vec<Head> {
    let mut heads: Vec<_> = app.desks().iter().map(|desk| desk.state().head.clone()).collect();
    let stored = app.state().heads.clone().unwrap_or_default();
    let others: Vec<_> = stored.into_iter().filter(|head| heads.iter().all(|held| held.id != head.id)).collect();
    heads.extend(others);
    heads
}

fn row(app: &App, head: &Head) -> Html {
    let is_at_risk = app.desks().iter().any(|desk| desk.state().head.id == head.id && !desk.is_safe());
    let when = match is_at_risk {
        true => "Not saved".into(),
        false => {
            String::from(js_sys::Date::new(&(head.time as f64).into()).to_locale_string("default", &Default::default()))
        }
    };
    let (opened, deleted) = (head.id.clone(), head.clone());
    let open = app.on(move |app, _| {
        let id = opened.clone();
        app.run("Opening the draft", async move |app| app.load(&id).await);
    });
    let delete = app.on(move |app, _| {
        let Head { id, title, .. } = deleted.clone();
        let forget = app.on(move |app, ()| {
            let id = id.clone();
            app.run("Deleting the draft", async move |app| app.forget(&id).await);
        });
        confirm(app, "Delete this draft?", format!("“{title}” goes for good, with its hand-ins and marks."), forget);
    });
    html! {
        <li>
            {button("grow", &head.title, open)}
            <span class="muted">{when}</span>
            <button aria-label={format!("Delete {}", head.title)} onclick={delete}>{"Delete"}</button>
        </li>
    }
}

/// One file that is no zip is taken for a handout.
pub fn take(app: &App, mut files: Files) {
    let is_handout = |(name, bytes): (&String, &Bytes)| !name.ends_with(".zip") && !bytes.starts_with(b"PK");
    match files.len() == 1 && files.iter().all(is_handout) {
        true => import::show(app, files.pop_first()),
        false => open(app, files, None),
    }
}

fn open(app: &App, files: Files, code: Option<String>) {
    app.run("Opening the pack", async |app| {
        match app.helper.ask(Request::Open { files: files.clone(), code }).await? {
            Opened::Draft(files) => app.begin(Draft::unsaved(files)),
            Opened::Locked(title) => ask_for_code(&app, title, files),
            Opened::Pack(pack) => {
                let outline = app.helper.ask::<messages::teach::Outline>(Request::Read(pack.clone())).await;
                let mut draft = Draft::of_pack(pack);
                // Students may have this version already.
                outline.iter().for_each(|outline| draft.note_published(&outline.version));
                app.begin(draft);
            }
        }
        Ok(())
    });
}

fn ask_for_code(app: &App, title: String, files: Files) {
    let onsubmit = app.on(move |app, event: SubmitEvent| open(app, files.clone(), Some(Form::of(&event).text("code"))));
    let shown = app.clone();
    app.show(move || {
        let body = html! {
            <>
                <p>{format!("“{title}” is encrypted.")}</p>
                <form class="row" onsubmit={&onsubmit}>
                    {field("Code", "code", "", true)}<button class="primary">{"Unlock"}</button>
                </form>
            </>
        };
        sheet(&shown, "Open an encrypted pack", body)
    });
}

fn show_shelf(app: &App) {
    app.run("Fetching the packs", async |app| {
        let packs: Vec<(String, Bytes)> = app.helper.ask(Request::Shelf).await?;
        let choice = |(title, zip): (String, Bytes)| {
            let open = app.on(move |app, _| open(app, [("pack.zip".into(), zip.clone())].into(), None));
            html! { <li>{button("grow", title, open)}</li> }
        };
        let list = html! { <ul class="teach-list">{for packs.into_iter().map(choice)}</ul> };
        let shown = app.clone();
        app.show(move || sheet(&shown, "Open a built-in pack", list.clone()));
        Ok(())
    });
}
