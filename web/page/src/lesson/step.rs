//! One step: what to read and run, how it stands, and the ladder of help.

use messages::lesson::{Action, Block, Command, Standing, Step};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::{checks, prediction::prediction, prose, send};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub step: Step,
    pub onaction: Callback<Action>,
    pub oncommand: Callback<Command>,
}

#[component]
pub fn StepPage(Props { step, onaction, oncommand }: &Props) -> Html {
    let (checklist, help) = (use_node_ref(), use_node_ref());
    use_reveal(&checklist, step.checks.clone());
    use_reveal(&help, (step.hints.len(), step.answer.is_some()));

    let blocks = |blocks: &[Block]| -> Html {
        let show = |block: &Block| match block {
            Block::Prediction(id) => {
                step.predictions.iter().filter(|asked| asked.id == *id).map(|it| prediction(it, onaction)).collect()
            }
            block => prose::block(block, oncommand),
        };
        blocks.iter().map(show).collect()
    };
    html! {
        <>
            <h1>{&step.title}</h1>
            if let Some(lacks) = &step.lacks {
                <div class="lesson-note">
                    <p>{"This step needs data from earlier ones, and finds "}{prose::text(&lacks.found)}{"."}</p>
                    <button class="outlined" onclick={send(onaction, Action::CatchUp)}>{"Catch up"}</button>
                    <span class="muted">{"Replaces your tables"}</span>
                </div>
            }
            if step.standing == Standing::Supplied {
                <p class="lesson-note">{"Catching up did this step for you. Reset it to earn its points."}</p>
            }
            {blocks(&step.body)}
            <div class="lesson-result" ref={checklist}>
                {checks::list(step)}
                if !step.afterword.is_empty() {
                    <div class="lesson-afterword">{blocks(&step.afterword)}</div>
                }
            </div>
            <div class="lesson-help" ref={help}>{ladder(step, onaction, oncommand)}</div>
        </>
    }
}

/// Scrolls `node` into view whenever `news` changes. A step opens at its top, so the first value does not count.
#[hook]
fn use_reveal<T>(node: &NodeRef, news: T)
where
    T: PartialEq + 'static,
{
    let (node, seen) = (node.clone(), use_mut_ref(|| false));
    use_effect_with(news, move |_| {
        if let (true, Some(element)) = (seen.replace(true), node.cast::<Element>()) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

fn ladder(step: &Step, onaction: &Callback<Action>, oncommand: &Callback<Command>) -> Html {
    let open = step.standing == Standing::Open;
    let (label, note) = match step.hints_left {
        _ if !open => ("Compare with the model answer", String::new()),
        0 => ("Show the answer", String::new()),
        1 => ("Get a hint", "1 hint, then the answer".into()),
        left => ("Get a hint", format!("{left} hints, then the answer")),
    };
    html! {
        <>
            <div aria-live="polite">
                for (number, hint) in (1..).zip(&step.hints) {
                    <p class="lesson-note"><b>{format!("Hint {number}")}</b>{prose::text(hint)}</p>
                }
            </div>
            if let Some(answers) = &step.answer {
                for answer in answers {
                    <h2>{"Model answer"}</h2>
                    {prose::command(&answer.model, oncommand)}
                    if let Some(own) = &answer.own {
                        <h2>{"Yours"}</h2>
                        {prose::listing(own)}
                    }
                }
            } else {
                <p class="lesson-ask">
                    <button class="outlined" onclick={send(onaction, Action::Hint)}>{label}</button>
                    <span class="muted">{note}</span>
                </p>
            }
        </>
    }
}
