//! The class, cut other ways: by mistake, by question, by who is missing, and by file.

use grading::{Kind, SetAside, Table};
use page::{code::with_code, view::headings};
use yew::prelude::*;

use super::{choose, student::mark_form, table::sign};
use crate::{
    desk::Desk,
    draft::{HAND_INS, ROSTER},
    widgets::{button, confirm},
};

fn list(label: &'static str, is_empty: bool, nothing: &str, body: Html) -> Html {
    html! {
        <div key={label} class="teach-scroll grow sheet" tabindex="0" role="group" aria-label={label}>
            if is_empty { <p class="muted">{nothing}</p> }
            {body}
        </div>
    }
}

pub fn mistakes(desk: &Desk, table: &Table) -> Html {
    let step_of = |item: &str| table.columns.iter().position(|column| item.split('/').next() == Some(&column.id));
    let body = html! {
        for mistake in &table.mistakes {
            <div class="teach-check">
                <p><b>{with_code(&mistake.title)}</b></p>
                <p>{with_code(&mistake.message)}</p>
                <details>
                    <summary>{format!("{} of the {} who failed", mistake.students.len(), mistake.failed)}</summary>
                    for student in &mistake.students {
                        {button("", student, choose(desk, student, step_of(&mistake.item).unwrap_or_default()))}
                    }
                </details>
            </div>
        }
    };
    list("Common mistakes", table.mistakes.is_empty(), "No common mistakes.", body)
}

/// All answers to one question follow each other, so that they are marked alike.
pub fn written(desk: &Desk, table: &Table) -> Html {
    let questions: Vec<_> =
        table.rows.iter().take(1).flat_map(|row| row.items()).filter(|item| item.kind == Kind::Written).collect();
    let answers = |id: String| {
        let all = table.rows.iter().flat_map(|row| row.items().map(move |item| (row, item)));
        all.filter(move |(_, item)| item.id == id && !item.answer.is_empty())
    };
    let body = html! {
        for question in &questions {
            <h3>{with_code(&question.title)}</h3>
            if let Some((_, model)) = answers(question.id.clone()).find(|(_, item)| !item.expected.is_empty()) {
                <p class="muted">{"Model answer: "}{with_code(&model.expected)}</p>
            }
            <div class="column">
                for (row, item) in answers(question.id.clone()) {
                    <div key={row.student.as_str()} class="teach-check">
                        <p class="row">{sign(item.verdict)}<b>{row.label()}</b></p>
                        <p class="teach-answer">{&item.answer}</p>
                        {mark_form(desk, table, row, item)}
                    </div>
                }
            </div>
        }
    };
    list("Written answers", questions.is_empty(), "This lab asks for no written answers.", body)
}

pub fn missing(desk: &Desk, table: &Table) -> Html {
    let has_roster = desk.state().draft.files().contains_key(ROSTER);
    let nothing = match has_roster {
        true => "Everybody on the roster has handed in.",
        false => {
            "Choose a roster to see who is missing: a CSV file of ids or names, Moodle's worksheet, or Canvas's export."
        }
    };
    let forget = desk.on(|desk, _| {
        desk.keep(|draft| _ = draft.remove(ROSTER));
        desk.make_table();
    });
    let body = html! {
        <>
            if !table.missing.is_empty() {
                <table class="teach-table">
                    {headings(&["Id", "Name", "Email"])}
                    <tbody>
                        for person in &table.missing { <tr><td>{&person.id}</td><td>{&person.name}</td><td>{&person.email}</td></tr> }
                    </tbody>
                </table>
            }
            if has_roster { <div class="row">{button("outlined", "Remove the roster", forget)}</div> }
        </>
    };
    list("Missing", table.missing.is_empty(), nothing, body)
}

pub fn files(desk: &Desk, set_aside: &[SetAside]) -> Html {
    let delete = |name: &str, what: String| {
        let path = format!("{HAND_INS}{name}");
        let onyes = desk.on(move |desk, ()| {
            desk.keep(|draft| _ = draft.remove(&path));
            desk.grade();
        });
        let text = format!("This takes {what} out of the draft. Your own marks and comments are kept.");
        desk.on(move |desk, _| confirm(&desk.app, "Delete from the class?", text.clone(), onyes.clone()))
    };
    let state = desk.state();
    let body = html! {
        <>
            if !set_aside.is_empty() {
                <table class="teach-table teach-wrapped" aria-label="Set aside">
                    {headings(&["File that does not count", "Of", "Why"])}
                    <tbody>
                        for SetAside { file, who, reason } in set_aside { <tr><td>{file}</td><td>{who}</td><td>{reason}</td></tr> }
                    </tbody>
                </table>
            }
            <details>
                <summary>{"All that was dropped"}</summary>
                <ul class="teach-list">
                    for (name, _) in state.draft.within(HAND_INS) {
                        <li>
                            <span class="grow">{name}</span>
                            <button aria-label={format!("Delete {name}")} onclick={delete(name, format!("`{name}`"))}>{"Delete"}</button>
                        </li>
                    }
                </ul>
            </details>
            <div class="row">{button("outlined", "Delete all hand-ins", delete("", "all hand-ins".into()))}</div>
        </>
    };
    list("Files", set_aside.is_empty() && desk.is_graded(), "No file is set aside.", body)
}
