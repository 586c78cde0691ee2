//! The frame: a bar on top, the pack on the left, and its preview or its class on the right.

use page::{
    code::with_code,
    hooks::use_window_listener,
    icon::{Icon, icon},
    tabs::{tab, tab_list},
    transfer,
};
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use crate::{
    app::App,
    class,
    desk::{Desk, Save},
    pack, stage, start,
    widgets::{button, read, sheet},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub app: App,
}

#[component]
pub fn Frame(Props { app }: &Props) -> Html {
    app.draw_with(use_force_update());
    use_drop(app);
    let leaving = app.clone();
    use_window_listener("beforeunload", move |event: &Event| {
        if !leaving.desks().iter().all(Desk::is_safe) {
            event.prevent_default();
        }
    });
    let (desk, dialog) = (app.state().desk.clone(), app.state().dialog.clone());
    // A reload comes back to this tab's draft, whichever was saved last.
    use_effect_with(desk.as_ref().map(|desk| format!("#{}", desk.state().head.id)), |hash| {
        let history = gloo::utils::history();
        _ = hash.as_deref().map(|hash| history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(hash)));
    });
    html! {
        <div class="app teach">
            {top_bar(app, desk.as_ref())}
            <div>
                {desk.as_ref().map(unsaved)}
                if dialog.is_none() { {notices(app)} }
            </div>
            <main class="teach-work">
                if let Some(desk) = &desk {
                    <pack::Pane key={desk.key()} desk={desk.clone()} />
                    {right_pane(desk)}
                } else if app.state().heads.is_some() {
                    <div class="teach-start sheet"><h1>{"Teach with biglab"}</h1>{start::choices(app)}</div>
                }
            </main>
            if let Some(dialog) = dialog {
                <Modal key={std::rc::Rc::as_ptr(&dialog).addr()} app={app.clone()}>{dialog()}</Modal>
            }
        </div>
    }
}

fn top_bar(app: &App, desk: Option<&Desk>) -> Html {
    let help = app.on(|app, _| {
        let shown = app.clone();
        app.show(move || sheet(&shown, "Help", help()));
    });
    html! {
        <header class="top">
            <b class="top-name">{"biglab"}</b>
            <nav aria-label="Places">
                <a class="button" href="./#/course">{"Learn"}</a>
                <a class="button" href="./#/sandbox">{"Sandbox"}</a>
                <a class="button" href="teach.html" aria-current="page">{"Teach"}</a>
            </nav>
            <div class="top-place labs">
                if let Some(desk) = desk {
                    <button aria-haspopup="dialog" onclick={app.on(|app, _| start::show(app))}>
                        <b>{&desk.state().head.title}</b>
                        <span class="labs-pack">{"Drafts"}</span>
                        {icon(Icon::ChevronDown)}
                    </button>
                }
            </div>
            {desk.map(save_state)}
            {desk.map(|desk| button("", "Download draft", desk.on(|desk, _| download_draft(desk))))}
            {button("", "Help", help)}
            {desk.map(|desk| button("outlined", "View as student", desk.on(|desk, _| stage::view(desk, None))))}
        </header>
    }
}

fn save_state(desk: &Desk) -> Html {
    let (class, sign, words) = match desk.state().save {
        Save::Failed(_) => ("top-unsaved", Icon::Warning, "Not saved"),
        _ if desk.is_safe() => ("top-saved", Icon::Check, "Saved"),
        _ => ("", Icon::Check, "Saving…"),
    };
    html! {
        <div class={classes!("top-save", class)}>
            {icon(sign)}<span role="status" aria-label="Save state" aria-live="off">{words}</span>
        </div>
    }
}

fn download_draft(desk: &Desk) {
    let (name, files) = (format!("{}-draft-private.zip", desk.state().name()), desk.state().draft.files().clone());
    desk.app.download_zip(name, files);
}

fn unsaved(desk: &Desk) -> Html {
    let Save::Failed(reason) = desk.state().save.clone() else { return Html::default() };
    html! {
        <div class="notice" role="alert">
            <p><b>{"This draft is not saved: "}</b>{reason}{". It lasts as long as this tab."}</p>
            {button("outlined", "Download it", desk.on(|desk, _| download_draft(desk)))}
            {button("outlined", "Try again", desk.on(|desk, _| desk.save()))}
        </div>
    }
}

/// They show in the dialog if there is one, since it covers the page.
fn notices(app: &App) -> Html {
    let state = app.state();
    let dismiss = || button("", "Dismiss", app.on(|app, _| app.tell(None)));
    html! {
        <div class="teach-notices">
            <div role="status" aria-label="Task">
                if let Some(task) = state.task {
                    <div class="progress teach-task">
                        <p>{task}{"…"}</p><progress aria-label={task} />
                        {button("", "Cancel", app.on(|app, _| app.cancel()))}
                    </div>
                } else if let Some(news) = &state.news {
                    <div class="progress teach-news"><p>{with_code(news)}</p>{dismiss()}</div>
                }
            </div>
            if let Some(problem) = &state.problem {
                <div class="notice" role="alert"><p>{with_code(&sentence(&problem.to_string()))}</p>{dismiss()}</div>
            }
        </div>
    }
}

/// The libraries give clauses, for a command to put after its name.
fn sentence(clause: &str) -> String {
    match clause.split_once(' ') {
        Some((first, rest)) if !first.is_empty() && first.bytes().all(|letter| letter.is_ascii_lowercase()) => {
            format!("{}{} {}.", first[..1].to_uppercase(), &first[1..], rest.trim_end_matches('.'))
        }
        _ => clause.into(),
    }
}

fn right_pane(desk: &Desk) -> Html {
    let shows_class = desk.state().shows_class;
    let tabs = [("Preview", false), ("Class", true)].map(|(name, is_class)| {
        tab(name.into(), is_class == shows_class, desk.on(move |desk, _| desk.change().shows_class = is_class))
    });
    let tabs = tab_list("Preview or class", tabs);
    html! {
        <section key="right" class="teach-pane teach-right" aria-label={if shows_class { "Class" } else { "Preview" }}>
            <div class="strip teach-head">{tabs}if shows_class { {class::head(desk)} }</div>
            if shows_class { {class::pane(desk)} } else { {pack::preview(desk)} }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ModalProps {
    app: App,
    children: Html,
}

#[component]
fn Modal(ModalProps { app, children }: &ModalProps) -> Html {
    let node = use_node_ref();
    let opener = use_memo((), |()| gloo::utils::document().active_element());
    use_effect_with(node.clone(), move |node| {
        let dialog = node.cast::<HtmlDialogElement>().expect("it has been drawn");
        _ = dialog.show_modal();
        _ = dialog.query_selector(".sheet > form :is(input, textarea)").ok().flatten().as_ref().map(focus);
        move || _ = (*opener).as_ref().map(focus)
    });
    html! {
        <dialog class="help teach-dialog" aria-labelledby="dialog-title" ref={node} onclose={app.on(|app, _| app.close_dialog())}>
            {children.clone()}
            {notices(app)}
        </dialog>
    }
}

fn focus(element: &Element) {
    _ = wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(element).focus();
}

/// Files that are dropped on the pack join it, and anywhere else they are hand-ins. With no draft, they are opened.
#[hook]
fn use_drop(app: &App) {
    use_window_listener("dragover", |event: &DragEvent| event.prevent_default());
    let app = app.clone();
    use_window_listener("drop", move |event: &DragEvent| {
        let Some(data) = event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0)) else { return };
        event.prevent_default();
        let is_on = |part| event.target_dyn_into::<Element>().and_then(|target| target.closest(part).ok()?).is_some();
        let desk = app.state().desk.clone();
        let onread = match desk {
            _ if is_on(".teach-choices") => app.on(start::take),
            _ if app.state().dialog.is_some() => return,
            Some(desk) if is_on(".teach-pack") => desk.on(pack::upload),
            Some(desk) => desk.on(class::take),
            None => app.on(start::take),
        };
        read(&app, transfer::dropped(&data), onread);
    });
}

const HELP: [(&str, &str); 8] = [
    ("A pack", "`pack.toml` names the labs. In each, `lab.md` is what students read, and `lab.toml` has the checks."),
    (
        "A step",
        "It starts at a heading such as `## Add a pet {#add}`. A fenced block marked `hbase`, `bash`, `pig` or `hive` \
         gets a Run button.",
    ),
    (
        "Checks",
        "“Record a step” writes them from what you do in the console. They judge what came of a command, so any \
         correct way passes. The labs of the built-in course, under Drafts, are examples of every kind.",
    ),
    ("Secrets", "Hidden checks and solutions go in `private/LAB/lab.toml`. Nothing in `private/` is published."),
    ("The self-test", "It proves that each solution passes, and that the untouched start and each wrong answer fail."),
    ("The class", "Drop the hand-ins on the Class tab. Their marks come from rerunning the checks, in this browser."),
    (
        "Your drafts",
        "They stay in this browser, and are sent nowhere. “Download draft” gives the pack with its private part, the \
         hand-ins and your marks. Keep that file as your backup, and away from students.",
    ),
    ("More", "The manual comes with biglab: `docs/teaching.md` is the guide, and `docs/packs.md` lists every key."),
];

fn help() -> Html {
    html! { for (topic, text) in HELP { <p><b>{topic}{". "}</b>{with_code(text)}</p> } }
}
