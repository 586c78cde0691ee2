//! The lesson: its prose, its checklist, and the way from step to step.
//!
//! The engine decides everything that is kept, down to which hints have been given. Only folding lives here.

mod checks;
mod end;
mod prediction;
pub(crate) mod prose;
mod step;

use std::rc::Rc;

use gloo::events::EventListener;
use messages::lesson::{Action, Block, Command, Standing, Step, View};
use web_sys::Element;
use yew::prelude::*;

use crate::{
    icon::{Icon, icon},
    route,
};
pub use checks::mark;
use end::End;
pub use step::{StepPage, writing};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<View>,
    pub onaction: Callback<Action>,
    /// Takes lines for the console.
    pub onrun: Callback<String>,
    /// Takes the link to a view or a file, or an empty one for handing in.
    pub onlink: Callback<String>,
}

#[component]
pub fn LessonPane(Props { view, onaction, onrun, onlink }: &Props) -> Html {
    let folded = use_state_eq(|| false);
    let page = use_node_ref();
    // A new step opens at its top, and a new tick makes way for the picture of what earned it.
    let before = use_mut_ref(|| None);
    use_effect_with((view.position, view.step.as_ref().map_or(0, checks::met)), {
        let (folded, page) = (folded.clone(), page.clone());
        move |&(position, met)| match before.replace(Some((position, met))) {
            Some((same, fewer)) if same == position && fewer < met => make_way(&folded.setter()),
            Some((same, _)) if same == position => {}
            _ => {
                folded.set(false);
                page.cast::<Element>().inspect(|page| page.set_scroll_top(0));
            }
        }
    });
    use_effect_with(folded.setter(), |folded| {
        let listeners = ["input", "click"].map(|kind| {
            let folded = folded.clone();
            EventListener::new(&gloo::utils::window(), kind, move |event| {
                let is_in = |place| event.target_dyn_into::<Element>().and_then(|it| it.closest(place).ok()?).is_some();
                if is_in(if kind == "input" { ".panes" } else { "[role=tab]" }) {
                    make_way(&folded);
                }
            })
        });
        move || drop(listeners)
    });
    if view.outline.is_empty() {
        return html! { <aside class="lesson" aria-label="Lesson" aria-busy="true" /> };
    }

    let oncommand = {
        let (onaction, onrun, folded) = (onaction.clone(), onrun.clone(), folded.clone());
        Callback::from(move |command: Command| {
            onaction.emit(Action::Enter(command.language));
            onrun.emit(command.text);
            make_way(&folded.setter());
        })
    };
    let onclick = {
        let (view, onlink, folded) = (view.clone(), onlink.clone(), folded.setter());
        move |event: MouseEvent| {
            let Some(link) = event.target_dyn_into::<Element>().and_then(|it| it.closest("a, [data-link]").ok()?)
            else {
                return;
            };
            if let Some(target) = link.get_attribute("data-link") {
                onlink.emit(target);
                make_way(&folded);
            } else if let Some(own) = link.get_attribute("href").and_then(|address| own_lab(&view, &address)) {
                _ = link.set_attribute("href", &own);
            }
        }
    };
    let toggle = {
        let folded = folded.clone();
        Callback::from(move |_| folded.set(!*folded))
    };
    html! {
        <aside class={classes!("lesson", folded.then_some("folded"))} aria-label="Lesson">
            {bar(view, *folded, &toggle, onaction)}
            if let Some(news) = view.step.as_ref().filter(|_| *folded).and_then(news) {
                <p class="lesson-news">{news}</p>
            }
            <div class="lesson-page" ref={page} {onclick}>
                <div class="lesson-head">
                    <span>{place(view)}</span>
                    <button onclick={toggle}>{"Fold"}{icon(Icon::ChevronLeft)}</button>
                </div>
                {progress(view, onaction)}
                if let Some(step) = &view.step {
                    <StepPage key={step.id.as_str()} step={step.clone()} {onaction} {oncommand} />
                } else {
                    <End {view} {onaction} />
                }
            </div>
            <Footer {view} {onaction} />
            <p class="unseen" aria-live="polite">{view.step.as_ref().map(checks::tally)}</p>
        </aside>
    }
}

/// A pack does not know its own key, so its links give a lab's short address, which another pack may have too.
fn own_lab(view: &View, address: &str) -> Option<String> {
    let id = address.strip_prefix(route::LAB)?;
    view.labs.iter().find(|lab| lab.rsplit('/').next() == Some(id)).map(|lab| route::of_lab(lab))
}

/// A phone has room for the lesson or for the work, so there it folds when the student types or picks a tab.
fn make_way(folded: &UseStateSetter<bool>) {
    if gloo::utils::window().match_media("(max-width: 720px)").ok().flatten().is_some_and(|query| query.matches()) {
        folded.set(true);
    }
}

/// A click handler that sends `action`.
fn send(onaction: &Callback<Action>, action: Action) -> Callback<MouseEvent> {
    onaction.reform(move |_| action.clone())
}

fn place(view: &View) -> String {
    match view.step {
        Some(_) => format!("Step {} of {}", view.position + 1, view.outline.len()),
        None => "End of the lab".into(),
    }
}

/// The lesson in a line or two, for when it is folded. The task never disappears.
fn bar(view: &View, folded: bool, toggle: &Callback<MouseEvent>, onaction: &Callback<Action>) -> Html {
    let title = view.step.as_ref().map_or(&view.lab.title, |step| &step.title);
    let done = view.step.as_ref().is_some_and(|step| step.standing != Standing::Open);
    html! {
        <div class="lesson-bar">
            <button class="lesson-toggle" aria-expanded={(!folded).to_string()} onclick={toggle}>
                <span class="lesson-toggle-title"><span>{title}</span>{icon(Icon::ChevronDown)}</span>
                <span class="lesson-toggle-status">
                    {view.step.as_ref().map_or_else(|| place(view).into(), checks::in_brief)}
                </span>
            </button>
            if done {
                {next(view, onaction)}
            } else if view.step.is_some() {
                <span class="lesson-bar-place">{place(view)}</span>
            }
        </div>
    }
}

/// What a student who keeps the lesson folded would otherwise miss: how a prediction came out, or the step's moral.
fn news(step: &Step) -> Option<Html> {
    step.predictions.iter().rev().find_map(prediction::verdict).or_else(|| match step.afterword.first()? {
        Block::Paragraph(words) => Some(prose::text(words)),
        _ => None,
    })
}

fn progress(view: &View, onaction: &Callback<Action>) -> Html {
    let steps = view.outline.iter().zip(0..).map(|(step, index)| {
        let (class, standing) = match step.standing {
            Standing::Open | Standing::Deferred => ("open", ""),
            Standing::Met => ("met", ", done"),
            Standing::Supplied => ("supplied", ", done for you"),
        };
        html! {
            <button
                {class}
                title={step.title.clone()}
                aria-label={format!("Step {}{standing}", index + 1)}
                aria-current={(index == view.position).then_some("step")}
                onclick={send(onaction, Action::Go(index))}
            />
        }
    });
    html! { <nav class="lesson-progress" aria-label="Steps">{for steps}</nav> }
}

fn next(view: &View, onaction: &Callback<Action>) -> Html {
    let last = view.position as usize + 1 == view.outline.len();
    html! {
        <button class="primary lesson-next" onclick={send(onaction, Action::Go(view.position + 1))}>
            {if last { "Finish" } else { "Next step" }}{icon(Icon::ChevronRight)}
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct ViewProps {
    view: Rc<View>,
    onaction: Callback<Action>,
}

#[component]
fn Footer(ViewProps { view, onaction }: &ViewProps) -> Html {
    let asking = use_state_eq(|| false);
    use_effect_with(view.position, {
        let asking = asking.clone();
        move |_| asking.set(false)
    });
    let ask = |value| {
        let asking = asking.clone();
        Callback::from(move |_| asking.set(value))
    };
    let reset = {
        let (onaction, asking) = (onaction.clone(), asking.clone());
        move |_| {
            asking.set(false);
            onaction.emit(Action::Reset);
        }
    };
    html! {
        <div class="lesson-foot">
            if *asking {
                <div class="lesson-confirm" role="alert">
                    <p>{"This unticks the step, and replaces your tables with the ones that it starts from."}</p>
                    <button class="outlined" onclick={reset}>{"Reset"}</button>
                    <button onclick={ask(false)}>{"Keep my work"}</button>
                </div>
            }
            <button disabled={view.position == 0} onclick={send(onaction, Action::Go(view.position.saturating_sub(1)))}>
                {icon(Icon::ChevronLeft)}{"Back"}
            </button>
            if let Some(step) = &view.step {
                if step.can_rewind {
                    <button aria-expanded={asking.to_string()} onclick={ask(!*asking)}>{"Reset step"}</button>
                }
                if step.standing == Standing::Open {
                    <button class="lesson-skip" onclick={send(onaction, Action::Go(view.position + 1))}>
                        {"Skip ahead"}{icon(Icon::ChevronRight)}
                    </button>
                } else {
                    {next(view, onaction)}
                }
            }
        </div>
    }
}
