//! A row for each student, and a column for each step.

use std::rc::Rc;

use grading::{Class, Row, StepMark, Verdict};
use page::icon::{Icon, icon};
use yew::prelude::*;

use super::{View, choose, chosen_lab};
use crate::{
    desk::Desk,
    widgets::{failed, passed},
};

#[derive(Properties)]
pub struct Props {
    pub desk: Desk,
    pub class: Rc<Class>,
    pub view: View,
}

/// The table is large, and is not drawn again for each key in the editor.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.class, &other.class) && self.view == other.view
    }
}

#[component]
pub fn Marks(Props { desk, class, view }: &Props) -> Html {
    let Some(table) = chosen_lab(class, view) else { return Html::default() };
    let rate = |passed: u32| (100.0 * f64::from(passed) / table.rows.len().max(1) as f64).round();
    html! {
        <>
            <div class="teach-scroll grow">
                <table class="teach-table teach-marks" aria-label="Marks">
                    <thead>
                        <tr>
                            <th scope="col">{"Student"}</th>
                            for column in &table.columns {
                                <th scope="col" class="step" title={column.title.clone()}>
                                    <span>{&column.title}</span>
                                    <span class={classes!((rate(column.passed) < 50.0).then_some("low"))}>{rate(column.passed)}{"%"}</span>
                                </th>
                            }
                            <th scope="col" class="number"><span>{"Score"}</span><span>{"of "}{table.points}</span></th>
                            <th scope="col" class="number">{"Hints"}</th>
                            <th scope="col">{"Note"}</th>
                        </tr>
                    </thead>
                    <tbody>for student in &table.rows { {row(desk, student, view)} }</tbody>
                </table>
            </div>
            <p class="teach-legend" aria-hidden="true">
                for verdict in [Verdict::Passed, Verdict::Failed, Verdict::NotTried, Verdict::Unmarked] {
                    <span>{sign(verdict)}{words(verdict)}</span>
                }
                <span>{"Percentages are pass rates"}</span>
            </p>
        </>
    }
}

/// The keyboard reaches the name, and the steps in the panel that it opens.
fn row(desk: &Desk, row: &Row, view: &View) -> Html {
    let chosen = view.chosen.as_ref().filter(|(student, _)| *student == row.student).map(|(_, step)| *step);
    let needs_a_look = |step: &StepMark| step.verdict != Verdict::Passed;
    let first = row.steps.iter().position(needs_a_look).unwrap_or_default();
    let notes = row.notes.join(". ");
    html! {
        <tr key={row.student.as_str()} class={classes!(chosen.map(|_| "chosen"))}>
            <th scope="row">
                <button title={row.label()} aria-expanded={chosen.is_some().to_string()} onclick={choose(desk, &row.student, first)}>
                    <span>{row.label()}</span>
                </button>
            </th>
            for (at, step) in row.steps.iter().enumerate() {
                <td class={classes!("step", (chosen == Some(at)).then_some("chosen"))} onclick={choose(desk, &row.student, at)}>
                    {sign(step.verdict)}
                </td>
            }
            <td class="number">{row.score}</td>
            <td class="number muted">{row.hints}</td>
            <td class="note" title={notes.clone()}>{(!row.shares_history_with.is_empty()).then(|| icon(Icon::Warning))}{notes}</td>
        </tr>
    }
}

fn words(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "passed",
        Verdict::Failed => "failed",
        Verdict::NotTried => "not tried",
        Verdict::Unmarked => "to be marked",
    }
}

pub fn sign(verdict: Verdict) -> Html {
    let letter = |letter| html! { <span class="sign-plain" role="img" aria-label={words(verdict)}>{letter}</span> };
    match verdict {
        Verdict::Passed => passed(words(verdict)),
        Verdict::Failed => failed(words(verdict)),
        Verdict::NotTried => letter("–"),
        Verdict::Unmarked => letter("?"),
    }
}
