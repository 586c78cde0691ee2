//! The end of a lab: what was done, and where to go on.

use messages::lesson::{Action, Standing};
use yew::prelude::*;

use super::{ViewProps, checks::mark, picker::address, prose::text, send};
use crate::icon::{Icon, icon};

#[component]
pub(super) fn End(ViewProps { view, onaction }: &ViewProps) -> Html {
    let (earned, points) =
        view.outline.iter().fold((0, 0), |(earned, points), step| (earned + step.earned, points + step.points));
    let complete = view.outline.iter().all(|step| step.standing == Standing::Met);
    let following = view.labs.iter().skip_while(|lab| lab.id != view.lab.id).nth(1);
    html! {
        <>
            <h1>{&view.lab.title}{if complete { " is complete" } else { " has steps left" }}</h1>
            if let Some(lab) = following {
                <p><strong>{"Next lab. "}</strong>{text(&lab.summary)}</p>
                <a class="button primary" href={address(lab)}>{"Go on to "}{&lab.title}{icon(Icon::ChevronRight)}</a>
            } else {
                <p>{"This was the last lab of "}{&view.pack}{". The sandbox is a free workspace for your own tables."}</p>
                <a class="button primary" href="#/sandbox">{"Open the sandbox"}{icon(Icon::ChevronRight)}</a>
            }
            <div class="lesson-checks-head">
                <h2>{"Steps"}</h2>
                <span class="muted">{format!("{earned} of {points} points")}</span>
            </div>
            <ul class="lesson-checks lesson-steps">
                for (step, index) in view.outline.iter().zip(0..) {
                    <li>
                        {mark(step.standing == Standing::Met)}
                        <button onclick={send(onaction, Action::Go(index))}>{&step.title}</button>
                        <span class="muted">{format!("{} of {}", step.earned, step.points)}</span>
                    </li>
                }
            </ul>
        </>
    }
}
