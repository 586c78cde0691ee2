//! The student's own page, in a frame: to try the pack, to record a step, and to look at a hand-in.
//!
//! The pack is laid out in the browser's storage first, and the page opens it by its address. It never saves a
//! workspace that it opens so.

use gloo::events::EventListener;
use grading::{Row, text::count};
use messages::{
    lesson::Command,
    teach::{Bytes, Request},
};
use serde::Deserialize;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};
use yew::prelude::*;

use crate::{
    desk::Desk,
    draft::PACK,
    pack,
    widgets::{Form, button, field},
    worker::Trouble,
};

/// The page in the frame tells here of all that has been typed.
const CHANNEL: &str = "biglab-draft";

#[derive(Deserialize)]
struct Typed {
    lab: String,
    commands: Vec<Command>,
}

/// Opens the lab that is being edited, at its start or at a step.
pub fn view(desk: &Desk, step: Option<usize>) {
    desk.run("Laying out the pack", async move |desk| {
        let (lab, _) = lay_out(&desk, None).await?;
        let address = step.map_or(format!("~draft/{lab}"), |step| format!("~draft/{lab}/{step}"));
        desk.show(move |desk| {
            let bar =
                html! { <p class="muted">{"As students get it, without the private part. Nothing here is saved."}</p> };
            stage(desk, "View as student", bar, &address)
        });
        Ok(())
    });
}

pub fn review(desk: &Desk, lab: &str, row: &Row) {
    let hand_in = desk.state().grading.bytes_of(&row.file);
    let (address, title) = (format!("~review/{lab}"), format!("The work of {}", row.label()));
    desk.run("Opening the hand-in", async |desk| {
        lay_out(&desk, hand_in).await?;
        desk.show(move |desk| {
            let bar =
                html! { <p class="muted">{"A copy: what you type changes neither the hand-in nor its mark."}</p> };
            stage(desk, &title, bar, &address)
        });
        Ok(())
    });
}

pub fn record(desk: &Desk) {
    desk.run("Laying out the pack", async |desk| {
        let (lab, steps) = lay_out(&desk, None).await?;
        let address = format!("~draft/{lab}/{steps}");
        desk.show(move |desk| {
            let bar = html! { <Recorder desk={desk.clone()} lab={lab.clone()} address={address.clone()} /> };
            stage(desk, "Record a step", bar, &address)
        });
        Ok(())
    });
}

/// Gives the id of the lab that is being edited, and how many steps it has.
async fn lay_out(desk: &Desk, hand_in: Option<Bytes>) -> Result<(String, usize), Trouble> {
    let outline = desk.outline().await?;
    let pack = desk.state().draft.pack();
    desk.app.helper.ask::<()>(Request::Stage { pack, hand_in }).await?;
    let (lab, steps) = pack::lab_at(&outline, &desk.state().cursor.path).ok_or("The pack has no lab.".to_owned())?;
    Ok((lab.id.clone(), steps.len()))
}

fn stage(desk: &Desk, title: &str, bar: Html, address: &str) -> Html {
    html! {
        <div class="teach-stage">
            <div class="teach-stage-bar">
                <h2 id="dialog-title">{title}</h2>
                {bar}
                {button("outlined", "Back to Teach", desk.on(|desk, _| desk.app.close_dialog()))}
            </div>
            <iframe title="The student's page" src={format!("./#/lab/{address}")} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RecorderProps {
    desk: Desk,
    lab: String,
    address: String,
}

#[component]
fn Recorder(RecorderProps { desk, lab, address }: &RecorderProps) -> Html {
    let commands = use_state(Vec::new);
    let setter = commands.setter();
    use_effect_with(address.clone(), move |address| {
        let (channel, address) = (BroadcastChannel::new(CHANNEL).expect("any name will do"), address.clone());
        let listener = EventListener::new(&channel, "message", move |event| {
            let typed = serde_wasm_bindgen::from_value::<Typed>(event.unchecked_ref::<MessageEvent>().data());
            typed.into_iter().filter(|typed| typed.lab == address).for_each(|typed| setter.set(typed.commands));
        });
        move || (drop(listener), channel.close()).1
    });
    let (lab, typed) = (lab.clone(), (*commands).clone());
    let onsubmit = desk.on(move |desk, event: SubmitEvent| {
        add_step(desk, lab.clone(), Form::of(&event).text("title"), typed.clone());
    });
    html! {
        <form class="row" {onsubmit}>
            <p class="muted" role="status">
                if commands.is_empty() {
                    {"Do the step in the console. It starts where the lab ends."}
                } else {
                    {count(commands.len(), "command")}{" so far. Undo takes one back."}
                }
            </p>
            {field("Title of the step", "title", "", true)}
            <button class="primary" disabled={commands.is_empty()}>{"Add the step"}</button>
        </form>
    }
}

fn add_step(desk: &Desk, lab: String, title: String, commands: Vec<Command>) {
    desk.run("Working out the checks", async move |desk| {
        let request = Request::Record { pack: desk.state().draft.pack(), lab: lab.clone(), title, commands };
        let (markdown, toml): (String, String) = desk.app.helper.ask(request).await?;
        let file = format!("{lab}/lab.md");
        let path = format!("{PACK}{file}");
        let line = desk.state().draft.text(&path).unwrap_or_default().trim_end().lines().count() + 2;
        desk.edit(|draft| {
            draft.append(&path, &markdown);
            draft.append(&format!("{PACK}{lab}/lab.toml"), &toml);
        });
        desk.change().shows_class = false;
        desk.go_to(&messages::lesson::Place { file, line });
        Ok(())
    });
}
