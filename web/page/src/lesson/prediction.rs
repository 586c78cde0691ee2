//! A question to answer before trying the command.

use messages::lesson::{Action, Prediction};
use yew::prelude::*;

use super::{prose::text, send};
use crate::icon::{Icon, icon};

pub fn prediction(prediction: &Prediction, onaction: &Callback<Action>) -> Html {
    let Prediction { id, question, choices, chosen, outcome } = prediction;
    let choices = choices.iter().zip(0..).map(|(words, choice)| {
        let picked = *chosen == Some(choice);
        let (class, mark) = match outcome {
            Some(outcome) if outcome.right == choice => (Some("right"), Some(Icon::Check)),
            Some(_) if picked => (Some("wrong"), Some(Icon::Close)),
            _ => (None, None),
        };
        html! {
            <button
                class={classes!("outlined", class)}
                aria-pressed={picked.to_string()}
                aria-disabled={chosen.is_some().to_string()}
                onclick={send(onaction, Action::Predict { id: id.clone(), choice })}
            >
                {mark.map(icon)}<span>{text(words)}</span>
            </button>
        }
    });
    let label = format!("prediction-{id}");
    html! {
        <div class="lesson-prediction">
            <h2>{"Predict first"}</h2>
            <p id={label.clone()}>{text(question)}</p>
            <div class="lesson-choices" role="group" aria-describedby={label}>{for choices}</div>
            <p class="lesson-outcome" aria-live="polite">
                if let Some(verdict) = verdict(prediction) {
                    {verdict}
                } else if chosen.is_some() {
                    <span class="muted">{"Now try it, and see."}</span>
                }
            </p>
        </div>
    }
}

/// Whether the student was right, and why, once that may be told.
pub fn verdict(prediction: &Prediction) -> Option<Html> {
    let outcome = prediction.outcome.as_ref()?;
    let word = if prediction.chosen == Some(outcome.right) { "Right. " } else { "Not so. " };
    Some(html! { <><strong>{word}</strong>{text(&outcome.reason)}</> })
}
