//! The pack's side: its files, the editor, and the self-test.

mod editor;
mod files;
mod preview;
mod publish;
mod self_test;

use yew::prelude::*;

use crate::{
    desk::Props,
    stage,
    widgets::{button, mistake},
};
pub use files::upload;
pub use preview::{lab_at, preview};

#[component]
pub fn Pane(Props { desk }: &Props) -> Html {
    let state = desk.state();
    let about = state.outline.as_ref().map(|outline| match outline.is_students_copy {
        true => format!("A student's copy of version {}, without its private part", outline.version),
        false => format!("Draft of version {}", outline.version),
    });
    html! {
        <section class="teach-pane teach-pack" aria-label="Pack">
            <div class="strip teach-head">
                <h1>{"Pack"}</h1>
                <p class="muted grow">{about}</p>
                {button("outlined", "Record a step", desk.on(|desk, _| stage::record(desk)))}
                {button("outlined", "Publish…", desk.on(|desk, _| publish::show(desk)))}
            </div>
            <div class="teach-source">
                {files::list(desk)}
                <editor::Editor desk={desk.clone()} />
            </div>
            <div role="status" aria-label="Mistake">{state.mistake.as_ref().map(|error| mistake(desk, error))}</div>
            {self_test::table(desk)}
        </section>
    }
}
