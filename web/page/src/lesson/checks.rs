//! The live checklist.

use messages::lesson::{Check, Mismatch, Step};
use yew::prelude::*;

use super::prose::text;
use crate::icon::{Icon, icon};

pub fn list(step: &Step) -> Html {
    let next = step.checks.iter().position(|check| !check.met);
    let items = step.checks.iter().enumerate().map(|(index, check)| {
        html! {
            <li class={classes!((Some(index) == next).then_some("next"))}>
                {mark(check.met)}
                <div>
                    <p><span class="unseen">{if check.met { "Met: " } else { "Not met: " }}</span>{text(&check.title)}</p>
                    {check.mismatch.as_ref().map(mismatch)}
                </div>
            </li>
        }
    });
    html! {
        if !step.checks.is_empty() {
            <div class="lesson-checks-head">
                <h2>{"Checks"}</h2>
                <span class="muted">{format!("{} of {} met", met(step), step.checks.len())}</span>
            </div>
            <ul class="lesson-checks" aria-label="Checks">{for items}</ul>
        }
    }
}

fn mismatch(mismatch: &Mismatch) -> Html {
    html! {
        <>
            <dl>
                <dt>{"Expected"}</dt><dd>{text(&mismatch.expected)}</dd>
                <dt>{"Found"}</dt><dd>{text(&mismatch.found)}</dd>
            </dl>
            if let Some(message) = &mismatch.message {
                <p class="lesson-note">{text(message)}</p>
            }
        </>
    }
}

pub fn mark(met: bool) -> Html {
    html! { <span class={classes!("lesson-mark", met.then_some("met"))}>{met.then(|| icon(Icon::Check))}</span> }
}

/// A mark for each check, then what is to be done next.
pub fn in_brief(step: &Step) -> Html {
    let words = match step.checks.iter().find(|check| !check.met) {
        Some(Check { mismatch: Some(Mismatch { message: Some(message), .. }), .. }) => text(message),
        Some(check) => text(&check.title),
        None => tally(step).into(),
    };
    html! { <>{for step.checks.iter().map(|check| mark(check.met))}<span>{words}</span></> }
}

pub fn tally(step: &Step) -> String {
    match (met(step), step.checks.len()) {
        (_, 0) => String::new(),
        (1, 1) => "Check met".into(),
        (met, all) if met == all => format!("All {all} checks met"),
        (met, all) => format!("{met} of {all} checks met"),
    }
}

pub fn met(step: &Step) -> usize {
    step.checks.iter().filter(|check| check.met).count()
}
