//! The frame: a bar on top, the lesson on the left, and the picture above the console.

mod help;
mod history;
mod notice;
mod panes;
mod top_bar;

use messages::{Tab, course::Request, files::Place};
use web_sys::DataTransfer;
use yew::prelude::*;

use crate::{
    course,
    hooks::{use_listener, use_window_listener},
    lesson::LessonPane,
    route,
    state::{Action, CourseAction, Edit, FileAction},
    store::{Props, Store},
    transfer::upload_dropped,
};

pub use panes::picture;

/// A phone with less height than this has its keyboard up.
const KEYBOARD_HEIGHT: f64 = 540.0;
/// No keyboard is lower, and no address bar higher.
const LEAST_KEYBOARD: f64 = 120.0;

#[component]
pub fn App(Props { store }: &Props) -> Html {
    store.draw_with(use_force_update());
    use_address(store);
    use_leave_warning(store);
    let dropping = use_drop(store);
    let visible = use_visible_part();
    let typing = use_keyboard(visible);
    let onaction = use_memo((), |()| store.callback(Action::Lesson));
    let onrun = use_memo((), |()| store.callback(Action::Run));
    let onlink = use_memo((), |()| store.callback(follow));

    let state = store.state();
    // The console cannot take the focus while it is covered.
    let focusing = store.clone();
    use_effect_with(state.course.is_shown || state.workspace.shows_record, move |is_covered| {
        if !is_covered {
            focusing.text_box().focus();
        }
    });
    let lesson = match &state.workspace.lesson {
        Some(view) => {
            html! { <LessonPane view={view.clone()} onaction={(*onaction).clone()} onrun={(*onrun).clone()} onlink={(*onlink).clone()} /> }
        }
        None if state.opening.lab.is_some() && state.workspace.failure.is_none() => html! { <div class="work-gap" /> },
        None => Html::default(),
    };
    let cover =
        state.workspace.shows_record.then_some("shows-record").or(state.course.is_shown.then_some("shows-course"));
    html! {
        <div
            class={classes!("app", typing.then_some("typing"), cover)}
            style={visible.map(|(top, _, height)| format!("top: {top}px; height: {height}px"))}
        >
            <top_bar::TopBar store={store.clone()} />
            // Yew matches children by position, so an absent one must keep its place.
            {notice::notice(store).unwrap_or_default()}
            {notice::transfers(store)}
            {crate::keep::dialog(store)}
            {course::news(store)}
            {course::forms(store)}
            <main class="work">
                {lesson}
                <panes::Panes store={store.clone()} />
                {course::cover(store)}
            </main>
            if dropping && state.course.is_shown {
                <p class="drop">{"Drop a pack to add it"}</p>
            } else if dropping {
                <p class="drop">{"Drop files to put them in "}{state.shown_folder().map_or("your home folder".into(), ToString::to_string)}</p>
            }
        </div>
    }
}

/// What a link in the lesson does.
fn follow(link: String) -> Action {
    match link.split_once(':') {
        Some(("view", name)) => Action::Show(Tab::named(name)),
        Some((_, path)) => FileAction::Open(Place { path: path.into(), ..Place::default() }).into(),
        None => Action::Course(CourseAction::Send(Request::HandIn)),
    }
}

/// Opens what the address names: first once the console has been measured, and then whenever it changes.
#[hook]
fn use_address(store: &Store) {
    let open = store.callback(|()| Action::Course(CourseAction::Visit(route::place())));
    use_effect_with((), {
        let (open, store) = (open.clone(), store.clone());
        move |()| {
            if let Some(address) = route::pack() {
                store.dispatch(Action::Course(CourseAction::Send(Request::Link(address))));
            }
            open.emit(());
        }
    });
    use_window_listener("hashchange", move |_: &Event| open.emit(()));
}

/// Has the browser ask before it closes a tab whose work is not safe.
#[hook]
fn use_leave_warning(store: &Store) {
    let store = store.clone();
    use_window_listener("beforeunload", move |event: &Event| {
        if store.state().is_at_risk() {
            event.prevent_default();
        }
    });
}

/// Uploads dropped files and pastes dropped text. Tells whether files hover over the page.
#[hook]
fn use_drop(store: &Store) -> bool {
    let hovering = use_state_eq(|| false);
    let (over, left, dropped) = (hovering.setter(), hovering.setter(), hovering.setter());
    let has_files = |data: &DataTransfer| data.types().includes(&"Files".into(), 0);
    use_window_listener("dragover", move |event: &DragEvent| {
        event.prevent_default();
        over.set(event.data_transfer().as_ref().is_some_and(has_files));
    });
    use_window_listener("dragleave", move |event: &DragEvent| {
        if event.related_target().is_none() {
            left.set(false);
        }
    });
    let store = store.clone();
    use_window_listener("drop", move |event: &DragEvent| {
        // The editor takes text that is dropped on it.
        let is_taken = event.default_prevented();
        event.prevent_default();
        dropped.set(false);
        let Some(data) = event.data_transfer() else { return };
        if has_files(&data) {
            upload_dropped(&store, &data);
        } else if !is_taken {
            store.dispatch(Action::Edit(Edit::Paste(data.get_data("text/plain").unwrap_or_default())));
        }
    });
    *hovering
}

/// Whether a phone's keyboard is up. It takes height and leaves the width, unlike a zoom or a turn of the phone.
#[hook]
fn use_keyboard(visible: Option<(f64, f64, f64)>) -> bool {
    let whole = use_mut_ref(|| (0.0_f64, 0.0_f64));
    let (old_width, old_height) = *whole.borrow();
    let (_, width, height) = visible.unwrap_or((0.0, old_width, old_height));
    let tallest = if width == old_width { old_height.max(height) } else { height };
    *whole.borrow_mut() = (width, tallest);
    height < KEYBOARD_HEIGHT && height < tallest - LEAST_KEYBOARD
}

/// The top, width and height of what a keyboard leaves of the window. An iPhone lays its keyboard over the page.
#[hook]
fn use_visible_part() -> Option<(f64, f64, f64)> {
    let viewport = || gloo::utils::window().visual_viewport();
    // Zooming in also shrinks the visible part, and must not change the layout.
    let measure = move || {
        viewport().filter(|part| part.scale() < 1.01).map(|part| (part.offset_top(), part.width(), part.height()))
    };
    let part = use_state_eq(measure);
    let (resized, scrolled) = (part.setter(), part.setter());
    use_listener(viewport(), "resize", move |_: &Event| resized.set(measure()));
    use_listener(viewport(), "scroll", move |_: &Event| scrolled.set(measure()));
    *part
}
