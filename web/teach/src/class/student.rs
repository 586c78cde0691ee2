//! One step of one student: what each check expected and found, and the instructor's last word on it.

use grading::{Item, Kind, Row, Table};
use page::{
    code::with_code,
    icon::{Icon, icon},
    view::choice,
};
use yew::prelude::*;

use super::{View, table::sign};
use crate::{
    desk::Desk,
    stage,
    widgets::{Form, button, field},
};

pub fn panel(desk: &Desk, table: &Table, view: &View) -> Option<Html> {
    let (student, at) = view.chosen.as_ref()?;
    let row = table.rows.iter().find(|row| row.student == *student)?;
    let steps = row.steps.iter().map(|step| format!("{} · {} of {}", step.title, step.earned, step.points)).collect();
    let onchoose = desk.on(|desk, at| _ = desk.change().grading.view.chosen.as_mut().map(|chosen| chosen.1 = at));
    let (lab, reviewed) = (table.lab.clone(), row.clone());
    let review = desk.on(move |desk, _| stage::review(desk, &lab, &reviewed));
    let (lab, student) = (table.lab.clone(), student.clone());
    let oninput = desk.on(move |desk, event: InputEvent| {
        let text = Form::of(&event).text("comment");
        desk.change_marks(|marks| {
            marks.comment(&lab, &student, &text);
            Ok(())
        });
    });
    Some(html! {
        <section class="teach-student" aria-label="Student">
            <div class="teach-head">
                <h2>{row.label()}</h2>
                <span class="grow">{choice("Step", steps, *at, onchoose)}</span>
                {button("primary", "Open their work", review)}
                <button aria-label="Close" onclick={desk.on(|desk, _| desk.change().grading.view.chosen = None)}>{icon(Icon::Close)}</button>
            </div>
            <div key={row.student.as_str()} class="teach-scroll column">
                <div class="column">
                    for item in row.steps.get(*at).iter().flat_map(|step| &step.items) { {check(desk, table, row, item)} }
                </div>
                <p class="muted">{row.notes.iter().map(|note| format!("{note}. ")).collect::<String>()}{"File: "}{&row.file}</p>
                <form {oninput}>
                    <label class="column">{"Comment for the student"}<textarea name="comment" rows="2" defaultvalue={row.comment.clone()} /></label>
                </form>
            </div>
        </section>
    })
}

fn check(desk: &Desk, table: &Table, row: &Row, item: &Item) -> Html {
    let fact = |name: &str, text: &str, draw: fn(&str) -> Html| {
        html! { if !text.is_empty() { <dt>{name}</dt><dd>{draw(text)}</dd> } }
    };
    let is_written = item.kind == Kind::Written;
    let is_theirs = |mistake: &&grading::Mistake| mistake.item == item.id && mistake.students.contains(&row.student);
    let company = table.mistakes.iter().find(is_theirs).filter(|mistake| mistake.students.len() > 1);
    html! {
        <div key={item.id.as_str()} class="teach-check">
            <p class="row">
                {sign(item.verdict)}<b class="grow">{with_code(&item.title)}</b>
                <span class="muted">{item.hidden.then_some("hidden · ")}{format!("{} of {}", item.earned, item.points)}</span>
            </p>
            <dl>
                {fact(if is_written { "Model" } else { "Expected" }, &item.expected, with_code)}
                {fact("Found", &item.found, with_code)}
                {fact(if item.kind == Kind::Check { "Typed" } else { "Answer" }, &item.answer, |text| html! { <pre>{text}</pre> })}
                {fact("Why", &item.message, with_code)}
                if let Some(mistake) = company {
                    <dt>{"Others"}</dt>
                    <dd>{format!("{} of the {} who failed made this mistake.", mistake.students.len(), mistake.failed)}</dd>
                }
                if let Some(was) = item.overridden {
                    <dt>{"Changed"}</dt><dd>{format!("From {was}: {}", item.reason)}</dd>
                }
            </dl>
            if is_written {
                {mark_form(desk, table, row, item)}
            } else if item.points > 0.0 {
                <details><summary>{"Override"}</summary>{mark_form(desk, table, row, item)}</details>
            }
        </div>
    }
}

pub fn mark_form(desk: &Desk, table: &Table, row: &Row, item: &Item) -> Html {
    let is_written = item.kind == Kind::Written;
    let is_marked = item.overridden.is_some() || is_written && item.verdict != grading::Verdict::Unmarked;
    let (lab, student, marked) = (table.lab.clone(), row.student.clone(), item.clone());
    let set = desk.on(move |desk, (points, reason): (Option<f64>, String)| {
        desk.change_marks(|marks| marks.set(&lab, &student, &marked, points, &reason));
    });
    let take_back = set.reform(|_| (None, String::new()));
    let onsubmit = desk.on(move |desk, event: SubmitEvent| {
        let form = Form::of(&event);
        match form.text("points").trim().replace(',', ".").parse() {
            Ok(points) => set.emit((Some(points), form.text("reason"))),
            Err(_) => desk.app.complain("The points must be a number."),
        }
    });
    let points = if is_marked { item.earned.to_string() } else { String::new() };
    html! {
        <form class="row teach-mark" aria-label={format!("Mark of {} for {}", row.label(), item.title)} {onsubmit}>
            {field("Points", "points", &points, true)}
            <span class="muted">{"of "}{item.points}</span>
            {field(if is_written { "Remark" } else { "Reason" }, "reason", &item.reason, !is_written)}
            <button class="outlined">{"Set mark"}</button>
            if is_marked { {button("", "Take back", take_back)} }
        </form>
    }
}
