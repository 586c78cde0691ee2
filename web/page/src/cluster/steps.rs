//! The bar that names the stages of the last command, and moves through them.

use messages::cluster::Story;
use yew::prelude::*;

use super::Action;
use crate::icon::{Icon, icon};

/// With more steps than this, only the current one has room for its name.
const MAX_NAMES: usize = 4;

pub fn bar(story: &Story, step: Option<usize>, onaction: &Callback<Action>) -> Html {
    let last = story.steps.len().saturating_sub(1);
    let current = step.unwrap_or(last);
    let on = |action: Action| onaction.reform(move |_: MouseEvent| action);
    let (onward, symbol, label) = match current < last {
        true => (Action::Forward, Icon::ChevronRight, "Step on"),
        false => (Action::Replay, Icon::Play, "Replay"),
    };
    html! {
        <div class={classes!("cluster-steps", (story.steps.len() > MAX_NAMES).then_some("long"))}>
            <b class="cluster-label">{format!("This {}", story.subject)}</b>
            <ol aria-label="Stages">
                for (i, step) in story.steps.iter().enumerate() {
                    <li>
                        <button aria-current={(i == current).then_some("step")} onclick={on(Action::Show(i))}
                            aria-label={format!("{} {}", i + 1, step.name)} title={step.name.clone()}>
                            {i + 1}{" "}<span>{&step.name}</span>
                        </button>
                    </li>
                }
            </ol>
            // A disabled button would drop the keyboard's focus at the first step.
            <button aria-label="Step back" aria-disabled={(current == 0).to_string()} onclick={on(Action::Back)}>
                {icon(Icon::ChevronLeft)}<span>{"Step back"}</span>
            </button>
            <button class="cluster-onward" aria-label={label} onclick={on(onward)}>
                {icon(symbol)}<span>{label}</span>
            </button>
        </div>
    }
}
