//! The marks, as files for a gradebook and for the students.

use grading::{
    Class, Table,
    export::{self, Filled},
    text::count,
};
use messages::teach::{Bytes, Files};
use yew::prelude::*;

use super::chosen_lab;
use crate::{
    desk::{Desk, Props},
    widgets::{button, download, picker, sheet, switch, warning},
};

/// Takes the platform's own file, and whether hidden feedback is released.
type Fill = fn(&Table, Option<&[u8]>, bool) -> Result<Filled, String>;

pub fn show(desk: &Desk) {
    desk.show(|desk| sheet(&desk.app, "Download marks", html! { <Downloads desk={desk.clone()} /> }));
}

#[component]
fn Downloads(Props { desk }: &Props) -> Html {
    let (release, warnings) = (use_state(|| false), use_state(Vec::new));
    let state = desk.state();
    let Some(class) = &state.grading.class else { return Html::default() };
    let Some(table) = chosen_lab(class, &state.grading.view) else { return Html::default() };
    let (onrelease, release) = (release.setter(), *release);

    let text = |ending: &str, write: fn(&Class) -> String| {
        let (class, name) = (class.clone(), format!("{}-{ending}", table.pack));
        Callback::from(move |_| download(&name, write(&class).as_bytes()))
    };
    let zip = |ending: &str, write: fn(&Class, bool) -> Vec<(String, String)>| {
        let (class, name) = (class.clone(), format!("{}-{ending}.zip", table.pack));
        desk.on(move |desk, _| {
            let files = write(&class, release).into_iter().map(|(path, text)| (path, Bytes::from(text)));
            desk.app.download_zip(name.clone(), files.collect());
        })
    };
    let filled = |system: &str, fill: Fill| {
        let (table, name, onwarn) = (table.clone(), format!("{}-{system}.csv", table.lab), warnings.setter());
        desk.on(move |desk, files: Files| match fill(&table, files.values().next().map(|bytes| &bytes[..]), release) {
            Ok(Filled { text, warnings }) => {
                download(&name, text.as_bytes());
                onwarn.set(warnings);
            }
            Err(reason) => desk.app.complain(reason),
        })
    };
    let moodle =
        filled("moodle", |table, worksheet, release| export::moodle(table, worksheet.unwrap_or_default(), release));
    let canvas = filled("canvas", |table, gradebook, _| export::canvas(table, gradebook));
    let unmarked: usize = class.rows().map(|(_, row)| row.unmarked as usize).sum();
    let has_hidden = class.rows().any(|(_, row)| row.items().any(|item| item.hidden));
    html! {
        <>
            if state.grading.edits != state.edits { {warning("The pack has changed since these marks. Regrade first.")} }
            if unmarked > 0 { {warning(&format!("Still to be marked, and earning nothing so far: {}.", count(unmarked, "answer")))} }
            if has_hidden {
                {switch("Release hidden feedback: students see what hidden checks expected and found", release, Callback::from(move |it| onrelease.set(it)))}
            }
            <div class="teach-choices">
                <section>
                    <h3>{"For you"}</h3>
                    <div class="row">
                        {button("primary", "Plain CSV", text("marks.csv", export::csv))}
                        {button("outlined", "JSON", text("marks.json", export::json))}
                    </div>
                </section>
                <section>
                    <h3>{"For students"}</h3>
                    <p>{"A text file for each, with every check and your comment."}</p>
                    <div class="row">{button("outlined", "Feedback", zip("feedback", export::feedback_files))}</div>
                </section>
                <section>
                    <h3>{"Moodle"}</h3>
                    <p>{format!("Download the assignment's grading worksheet, and choose it here. You get it back with the marks and feedback for “{}”.", table.title)}</p>
                    <div class="row">{picker(&desk.app, "Fill in Moodle's worksheet", false, moodle)}</div>
                </section>
                <section>
                    <h3>{"Canvas"}</h3>
                    <p>{"Export the gradebook and choose it here, so that Canvas knows each student. Then import what you get."}</p>
                    <div class="row">
                        {picker(&desk.app, "Fill in Canvas's gradebook", false, canvas.clone())}
                        {button("outlined", "Canvas CSV without it", canvas.reform(|_| Files::new()))}
                    </div>
                </section>
                <section>
                    <h3>{"Gradescope"}</h3>
                    <p>{"An autograder's results for each student."}</p>
                    <div class="row">{button("outlined", "Gradescope JSON", zip("gradescope", export::gradescope_files))}</div>
                </section>
            </div>
            <div role="status">for text in warnings.iter() { {warning(text)} }</div>
        </>
    }
}
