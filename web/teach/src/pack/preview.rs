//! The step at the cursor, drawn by the student's own component, with all its help shown.

use messages::{
    lesson::{LabLink, Place, Step},
    teach::Outline,
};
use page::{lesson::StepPage, view::choice};
use yew::prelude::*;

use crate::{
    desk::Desk,
    draft::PACK,
    stage,
    widgets::{button, warning},
};

/// The lab that a file belongs to, or else the first.
pub fn lab_at<'a>(outline: &'a Outline, path: &str) -> Option<&'a (LabLink, Vec<Step>)> {
    let folder = path[PACK.len()..].trim_start_matches("private/").split('/').next();
    outline.labs.iter().find(|(lab, _)| Some(&*lab.id) == folder).or(outline.labs.first())
}

/// For each step that starts in `lab.md` or `lab.toml`: its line, and its id.
fn starts(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut header = None;
    (1..).zip(text.lines()).filter_map(move |(number, line)| {
        if line.starts_with('[') {
            header = (line.trim_end() == "[[step]]").then_some(number);
        }
        match line.split_once('=') {
            _ if line.starts_with("## ") => Some((number, line.rsplit_once("{#")?.1.trim_end().strip_suffix('}')?)),
            Some((key, value)) if key.trim() == "id" => Some((header?, value.split(['"', '\'']).nth(1)?)),
            _ => None,
        }
    })
}

pub fn preview(desk: &Desk) -> Html {
    let state = desk.state();
    let cursor = &state.cursor;
    let Some((lab, steps)) = state.outline.as_ref().and_then(|outline| lab_at(outline, &cursor.path)) else {
        let words =
            if state.is_read() { "The preview shows once the pack has no mistake." } else { "Reading the pack…" };
        return html! { <p class="editor-empty">{words}</p> };
    };
    let text = state.draft.text(&cursor.path).unwrap_or_default();
    let id = starts(text).take_while(|(line, _)| *line <= cursor.line).last().map(|(_, id)| id);
    let at = steps.iter().position(|step| Some(&*step.id) == id).unwrap_or_default();

    let (file, ids) = (format!("{}/lab.md", lab.id), steps.iter().map(|step| step.id.clone()).collect::<Vec<_>>());
    let onchoose = desk.on(move |desk, at: usize| {
        let text = desk.state().draft.text(&format!("{PACK}{file}")).unwrap_or_default().to_owned();
        let line = starts(&text).find(|(_, id)| *id == ids[at]).map_or(1, |(line, _)| line);
        desk.go_to(&Place { file: file.clone(), line });
    });
    let titles = (1..).zip(steps).map(|(number, step)| format!("{number}. {}", step.title)).collect();
    let try_it = desk.on(move |desk, ()| stage::view(desk, Some(at)));
    html! {
        <div class="teach-preview" aria-busy={(!state.is_read()).to_string()}>
            <div class="row">
                <b>{&lab.title}</b>
                {choice("Step", titles, at, onchoose)}
                {button("outlined", "Try this step", try_it.reform(drop))}
            </div>
            if state.mistake.is_some() {
                {warning("This is the pack as it was before the mistake.")}
            }
            <div class="lesson">
                <div class="lesson-page" tabindex="0" role="group" aria-label="The step">
                    if let Some(step) = steps.get(at) {
                        <StepPage key={step.id.as_str()} step={step.clone()} onaction={Callback::noop()} oncommand={try_it.reform(drop)} />
                    }
                </div>
            </div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn steps_are_found_in_both_files() {
        let starts = |text| super::starts(text).collect::<Vec<_>>();
        assert_eq!(starts("# Lab\n## a = b {#one}\ntext\n## Two {#two} \n"), [(2, "one"), (4, "two")]);
        assert_eq!(
            starts("[[step]]\nid = 'one'\n[[step.check]]\nid = \"no\"\n[[step]]\nid=\"two\""),
            [(1, "one"), (5, "two")]
        );
    }
}
