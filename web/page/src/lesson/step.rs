//! One step: what to read and run, how it stands, and the ladder of help.

use messages::lesson::{Action, Answer, Block, Command, Question, Standing, Step};
use web_sys::{Element, HtmlTextAreaElement, ScrollIntoViewOptions, ScrollLogicalPosition};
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
            Block::Question(id) => {
                step.questions.iter().filter(|asked| asked.id == *id).map(|it| question(it, onaction)).collect()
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
                    if step.can_rewind {
                        <button class="outlined" onclick={send(onaction, Action::CatchUp)}>{"Catch up"}</button>
                        <span class="muted">{"Replaces your tables"}</span>
                    }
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

fn question(Question { id, question, written, model }: &Question, onaction: &Callback<Action>) -> Html {
    let id = id.clone();
    html! {
        <div class="lesson-prediction">
            <h2>{"Your answer"}</h2>
            <p>{prose::text(question)}</p>
            {writing(&question.plain(), written, onaction.reform(move |text| Action::Write { id: id.clone(), text }))}
            if let Some(model) = model {
                <p class="lesson-note"><b>{"Model answer"}</b>{prose::text(model)}</p>
            }
        </div>
    }
}

/// A box for prose. The engine's copy lags behind the keys, so `first` counts only until something is typed.
pub fn writing(label: &str, first: &str, onwrite: Callback<String>) -> Html {
    let oninput = onwrite.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! { <textarea class="writing" aria-label={label.to_owned()} maxlength="6000" defaultvalue={first.to_owned()} {oninput} /> }
}

/// A program needs more width than the pane has, so the pane grows while one is unfolded.
fn answer(Answer { model, own, file }: &Answer, oncommand: &Callback<Command>) -> Html {
    let Some(file) = file else {
        return html! {
            <>
                <h2>{"Model answer"}</h2>
                {prose::command(model, oncommand)}
                if let Some(own) = own {
                    <h2>{"Yours"}</h2>
                    {prose::listing(own)}
                }
            </>
        };
    };
    let own = own.as_deref().unwrap_or_default();
    let side = |title, text: &str, other: &str| {
        let is_new = |line: &str| other.lines().all(|known| known.trim() != line.trim());
        html! {
            <div>
                <h2>{title}</h2>
                <pre>for line in text.split_inclusive('\n') { <@{if is_new(line) { "mark" } else { "span" }}>{line}</@> }</pre>
            </div>
        }
    };
    html! {
        <details class="lesson-compare" open=true>
            <summary title={file.clone()}>{file.rsplit('/').next()}{", with the lines that differ marked"}</summary>
            <div>{side("Model answer", &model.text, own)}{side("Yours", own, &model.text)}</div>
        </details>
    }
}

fn ladder(step: &Step, onaction: &Callback<Action>, oncommand: &Callback<Command>) -> Html {
    let open = step.standing != Standing::Met && step.standing != Standing::Supplied;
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
                for each in answers { {answer(each, oncommand)} }
            } else if step.has_help {
                <p class="lesson-ask">
                    <button class="outlined" onclick={send(onaction, Action::Hint)}>{label}</button>
                    <span class="muted">{note}</span>
                </p>
            }
        </>
    }
}
