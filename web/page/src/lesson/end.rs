//! The end of a lab: what was done, and where to go on.

use messages::lesson::{Action, Standing};
use yew::prelude::*;

use super::{ViewProps, checks::mark, prose::text, send};
use crate::{
    icon::{Icon, icon},
    route,
};

#[component]
pub(super) fn End(ViewProps { view, onaction }: &ViewProps) -> Html {
    let (earned, points) =
        view.outline.iter().fold((0, 0), |(earned, points), step| (earned + step.earned, points + step.points));
    let all = |holds: fn(Standing) -> bool| view.outline.iter().all(|step| holds(step.standing));
    let standing = match () {
        _ if all(|it| it == Standing::Met) => " is complete",
        _ if all(|it| matches!(it, Standing::Met | Standing::Deferred)) => " is marked after you hand in",
        _ => " has steps left",
    };
    html! {
        <>
            <h1>{&view.lab.title}{standing}</h1>
            <p>{"If this lab counts for a mark, "}<button class="lesson-link" data-link="">{"hand it in"}</button>{"."}</p>
            if let Some(lab) = &view.next {
                <p><strong>{"Next lab. "}</strong>{text(&lab.summary)}</p>
                <a class="button primary" href={route::of_lab(&lab.id)}>{"Go on to "}{&lab.title}{icon(Icon::ChevronRight)}</a>
            } else {
                <p>{"This was the last lab of "}{&view.pack}{"."}</p>
                <a class="button primary" href={route::COURSE}>{"Go to the course page"}{icon(Icon::ChevronRight)}</a>
            }
            <div class="lesson-checks-head">
                <h2>{"Steps"}</h2>
                <span class="muted">{view.allow.live_checks.then(|| format!("{earned} of {points} points"))}</span>
            </div>
            <ul class="lesson-checks lesson-steps">
                for (step, index) in view.outline.iter().zip(0..) {
                    <li>
                        {mark(step.standing == Standing::Met)}
                        <button onclick={send(onaction, Action::Go(index))}>{&step.title}</button>
                        <span class="muted">{view.allow.live_checks.then(|| format!("{} of {}", step.earned, step.points))}</span>
                    </li>
                }
            </ul>
        </>
    }
}
