//! The live checklist.

use messages::{
    cluster::count,
    lesson::{Check, Mismatch, Step},
};
use yew::prelude::*;

use super::prose::text;
use crate::icon::{Icon, icon};

pub fn list(step: &Step) -> Html {
    let next = step.checks.iter().position(is_due);
    let items = step.checks.iter().enumerate().map(|(index, check)| {
        let (mark, standing) = match check {
            Check { deferred: true, .. } => (html! { <span class="lesson-mark later" /> }, "Marked after hand-in: "),
            Check { met, .. } => (mark(*met), if *met { "Met: " } else { "Not met: " }),
        };
        html! {
            <li class={classes!((Some(index) == next).then_some("next"))}>
                {mark}
                <div>
                    <p><span class="unseen">{standing}</span>{text(&check.title)}</p>
                    {check.mismatch.as_ref().map(mismatch)}
                </div>
            </li>
        }
    });
    let live = step.checks.iter().filter(|check| !check.deferred).count();
    let later = match step.checks.len() - live {
        0 => "",
        _ if live == 0 => "These are marked after you hand in.",
        _ => "A dashed check is marked after you hand in.",
    };
    let hidden = match step.hidden_points {
        0 => String::new(),
        points => format!(" Hidden checks give {} for this step.", count(points.into(), "point")),
    };
    html! {
        if !step.checks.is_empty() || !hidden.is_empty() {
            <div class="lesson-checks-head">
                <h2>{"Checks"}</h2>
                <span class="muted">{(live > 0).then(|| format!("{} of {live} met", met(step)))}</span>
            </div>
            <ul class="lesson-checks" aria-label="Checks">{for items}</ul>
            <p class="lesson-later">{format!("{later}{hidden}")}</p>
        }
    }
}

fn is_due(check: &Check) -> bool {
    !check.met && !check.deferred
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
    let words = match step.checks.iter().find(|check| is_due(check)) {
        Some(Check { mismatch: Some(Mismatch { message: Some(message), .. }), .. }) => text(message),
        Some(check) => text(&check.title),
        None => tally(step).into(),
    };
    html! { <>{for step.checks.iter().map(|check| mark(check.met))}<span>{words}</span></> }
}

pub fn tally(step: &Step) -> String {
    match (met(step), step.checks.iter().filter(|check| !check.deferred).count()) {
        (_, 0) => String::new(),
        (1, 1) => "Check met".into(),
        (met, all) if met == all => format!("All {all} checks met"),
        (met, all) => format!("{met} of {all} checks met"),
    }
}

pub fn met(step: &Step) -> usize {
    step.checks.iter().filter(|check| check.met).count()
}
