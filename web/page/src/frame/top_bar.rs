//! The bar on top. In a narrow window, most of it moves into a menu.

use messages::{SaveState, course, keep::Home, record};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::help::help;
use crate::{
    hooks::use_window_listener,
    icon::{Icon, icon},
    keep, route,
    state::{Action, CourseAction, State},
    store::{Props, Store},
    transfer::picker,
};

#[component]
pub fn TopBar(Props { store }: &Props) -> Html {
    let dialog = use_node_ref();
    let menu_open = use_state_eq(|| false);
    let close_menu = menu_open.setter();
    use_window_listener("click", move |event: &MouseEvent| {
        let on_button =
            event.target_dyn_into::<web_sys::Element>().and_then(|target| target.closest(".top-more").ok()?);
        if on_button.is_none() {
            close_menu.set(false);
        }
    });
    let toggle_menu = {
        let menu_open = menu_open.clone();
        move |_| menu_open.set(!*menu_open)
    };
    let show_help = {
        let dialog = dialog.clone();
        move |_| _ = dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())
    };

    let state = store.state();
    let status = &state.workspace.status;
    let step = |label: &str, picture, command: &Option<String>, action: fn() -> Action| {
        let title = command.as_ref().map(|command| format!("{label}: {command}"));
        html! {
            <button class="top-work" {title} disabled={command.is_none()} onclick={store.callback(move |_| action())}>
                {icon(picture)}<span>{label}</span>
            </button>
        }
    };
    html! {
        <header class="top">
            <b class="top-name">{"biglab"}<small>{&state.keep.listing.owner}</small></b>
            <nav class="wide-only" aria-label="Places">{places(&state)}</nav>
            <div class="top-place">
                if let Some(view) = &state.workspace.lesson {
                    <a class="button labs" href={route::COURSE} title="All labs"><span class="labs-pack">{&view.pack}{" /"}</span><b>{&view.lab.title}</b></a>
                } else if let Home::Named(title) = &state.opening.home {
                    <span class="keep-title">{title}</span>
                } else if state.opening.lab.is_none() {
                    <span class="phone-only muted">{"Sandbox"}</span>
                }
            </div>
            {save_state(store, &state)}
            {step("Undo", Icon::Undo, &status.undo, || Action::Undo)}
            <button class="top-more" aria-label="Menu" aria-expanded={menu_open.to_string()} onclick={toggle_menu}>
                {icon(Icon::Menu)}
            </button>
            <div class="top-menu">
                <nav class="phone-only" aria-label="Places">{places(&state)}</nav>
                {step("Redo", Icon::Redo, &status.redo, || Action::Redo)}
                <button class="top-work" aria-expanded={state.workspace.shows_history.to_string()} onclick={store.callback(|_| Action::ToggleHistory)}>
                    {"History"}
                </button>
                {keep::opener(store)}
                <button class="top-work" onclick={store.callback(|_| Action::Course(CourseAction::Record(Some(record::Request::Show))))}>
                    {"Lab record"}
                </button>
                {picker(store, "Upload files", false)}
                <button onclick={show_help}>{"Help"}</button>
                if state.workspace.lesson.is_some() {
                    <button class="top-work outlined" onclick={store.callback(|_| Action::Course(CourseAction::Send(course::Request::HandIn)))}>
                        {"Hand in"}
                    </button>
                }
            </div>
            {help(&dialog)}
        </header>
    }
}

fn places(state: &State) -> Html {
    let is_learning = state.course.is_shown || state.opening.lab.is_some();
    html! {
        <>
            <a class="button" href={route::COURSE} aria-current={is_learning.then_some("page")}>
                {"Learn"}
            </a>
            <a class="button" href={route::SANDBOX} aria-current={(!is_learning && state.opening.home == Home::Own).then_some("page")}>{"Sandbox"}</a>
            <a class="button" href="teach.html" target="_top">{"Teach"}</a>
        </>
    }
}

/// The store writes the words. They change with every command, so they are not announced: trouble has its own alert.
fn save_state(store: &Store, state: &State) -> Html {
    let workspace = &state.workspace;
    let failed =
        workspace.failure.is_some() || matches!(workspace.save, Some(SaveState::Failed(_) | SaveState::TakenOver));
    html! {
        <div class={classes!("top-save", failed.then_some("top-unsaved"), state.is_saved().then_some("top-saved"))}>
            {icon(if failed { Icon::Warning } else { Icon::Check })}
            <span role="status" aria-label="Save state" aria-live="off" ref={store.save_state()} />
        </div>
    }
}
