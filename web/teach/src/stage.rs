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
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, MessageEvent};
use yew::prelude::*;

use crate::{
    desk::Desk,
    draft::{Draft, PACK},
    pack,
    widgets::{Form, button, field},
    worker::Trouble,
};

/// The page in the frame tells here of all that has been typed.
const CHANNEL: &str = "biglab-draft";
const RECORD: &str = "Record a step";

#[derive(Deserialize)]
struct Typed {
    lab: String,
    commands: Vec<Command>,
}

/// Opens the lab that is being edited, at its start or at a step.
pub fn view(desk: &Desk, step: Option<usize>) {
    desk.run("Laying out the pack", async move |desk| {
        let (lab, _) = lay_out(&desk, step.is_some(), None).await?;
        let address = step.map_or(format!("~draft/{lab}"), |step| format!("~draft/{lab}/{step}"));
        desk.show(move |desk| {
            let words = match step {
                None => "As students get it. Nothing here is saved.",
                Some(_) => "The steps before are done, and the private part shows. Nothing here is saved.",
            };
            let bar = html! { <p class="muted">{words}</p> };
            stage(desk, "View as student", bar, &address)
        });
        Ok(())
    });
}

pub fn review(desk: &Desk, lab: &str, row: &Row) {
    let hand_in = desk.state().grading.bytes_of(&row.file);
    let (address, title) = (format!("~review/{lab}"), format!("The work of {}", row.label()));
    desk.run("Opening the hand-in", async |desk| {
        lay_out(&desk, false, hand_in).await?;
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
        let (lab, steps) = lay_out(&desk, true, None).await?;
        let address = format!("~draft/{lab}/{steps}");
        desk.show(move |desk| {
            let bar = html! { <Recorder desk={desk.clone()} lab={lab.clone()} address={address.clone()} /> };
            stage(desk, RECORD, bar, &address)
        });
        Ok(())
    });
}

/// Gives the id of the lab that is being edited, and how many steps it has.
/// To start after the first step takes the earlier solutions, and so a pack that `is_released`.
async fn lay_out(desk: &Desk, is_released: bool, hand_in: Option<Bytes>) -> Result<(String, usize), Trouble> {
    let outline = desk.outline().await?;
    let mut copy = Draft::of_pack(desk.state().draft.pack());
    if is_released && !outline.is_students_copy {
        copy.set_in_manifest("released", "true");
    }
    desk.app.helper.ask::<()>(Request::Stage { pack: copy.pack(), hand_in }).await?;
    let (lab, steps) = pack::lab_at(&outline, &desk.state().cursor.path).ok_or("The pack has no lab.".to_owned())?;
    Ok((lab.id.clone(), steps.len()))
}

fn stage(desk: &Desk, title: &str, bar: Html, address: &str) -> Html {
    // The places lead to the instructor's own work, and a step that is being recorded has no lesson yet.
    let hidden = if title == RECORD { ".top nav, .lesson" } else { ".top nav" };
    let onload = move |event: Event| _ = hide(&event.target().into(), hidden);
    html! {
        <div class="teach-stage">
            <div class="teach-stage-bar">
                <h2 id="dialog-title">{title}</h2>
                {bar}
                {button("outlined", "Back to Teach", desk.on(|desk, _| desk.app.close_dialog()))}
            </div>
            <iframe title="The student's page" src={format!("./#/lab/{address}")} {onload} />
        </div>
    }
}

fn hide(frame: &JsValue, selector: &str) -> Result<(), JsValue> {
    let page: web_sys::Document = js_sys::Reflect::get(frame, &"contentDocument".into())?.unchecked_into();
    let style = page.create_element("style")?;
    style.set_text_content(Some(&format!("{selector} {{ display: none !important }}")));
    page.query_selector("head")?.ok_or(JsValue::NULL)?.append_child(&style).map(drop)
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
            let Some(Typed { mut commands, .. }) = typed.ok().filter(|typed| typed.lab == address) else { return };
            // The lab opens its first prompt itself.
            commands.retain(|command| !matches!(command.text.trim(), "hbase shell" | "pig" | "hive"));
            setter.set(commands);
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
