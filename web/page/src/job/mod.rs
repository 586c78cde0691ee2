//! The Job view: a job's records on their way from the splits to the output, one of them followed, and its tasks.

mod picture;

use std::rc::Rc;

use messages::{
    cluster::number,
    job::{Attempt, Counter, Query, Sentence, View},
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    code::with_code,
    state::{Action, FileAction},
    view::{caption, choice, headings, text_switch},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: Rc<View>,
    pub onaction: Callback<Action>,
}

#[component]
pub fn JobPane(Props { view, onaction }: &Props) -> Html {
    let as_text = use_state(|| false);
    if view.recent.is_empty() {
        return html! { <div class="view">{caption(&view.caption)}</div> };
    }
    let query = &view.query;
    let onquery = onaction.reform(|query| Action::Ask(messages::Query::Job(query)));
    let numbers: Vec<u32> = view.recent.iter().map(|job| job.0).collect();
    let (latest, shown) = (numbers[0], numbers.iter().position(|job| *job == query.chosen_in).unwrap_or_default());
    // Choosing the latest job follows whichever comes next.
    let open = move |job: u32| {
        Action::Ask(messages::Query::Job(Query { job: (job != latest).then_some(job), ..Query::default() }))
    };
    let oninput = {
        let query = query.clone();
        onquery.reform(move |event: InputEvent| Query {
            find: event.target_unchecked_into::<HtmlInputElement>().value(),
            is_traced: false,
            follow: query.follow.filter(|_| !query.is_traced),
            ..query.clone()
        })
    };
    let widened = Query { shows_all: !query.shows_all, ..query.clone() };
    let ontrace = {
        let (onaction, onquery, query) = (onaction.clone(), onquery.clone(), query.clone());
        move |_| {
            // Another sample numbers its records otherwise.
            onquery.emit(Query { follow: None, ..query.clone() });
            onaction.emit(Action::Trace(query.chosen_in, query.find.clone()));
        }
    };
    let most = view.loads.iter().fold(1, |most, load| load.1.max(most));
    html! {
        <div class="view job">
            {caption(&view.caption)}
            <div class="view-tools">
                {choice("Job", view.recent.iter().map(|job| job.1.clone()).collect(), shown, onaction.reform(move |at: usize| open(numbers[at])))}
                <input key={query.chosen_in} type="text" aria-label="Follow a key or a line" placeholder="Follow a key…" {oninput} />
                if view.can_trace {
                    <button onclick={ontrace}>{"Search the whole job"}</button>
                }
                if view.has_more || query.shows_all {
                    <button onclick={onquery.reform(move |_| widened.clone())}>{if query.shows_all { "Fewer rows" } else { "More rows" }}</button>
                }
                {text_switch(&as_text)}
            </div>
            <div class="view-scroll" tabindex="0" role="group" aria-label="Stages and tasks">
                <ol class="job-plan" aria-label="Plan">
                    for (job, title, duty) in view.plan.iter().cloned() {
                        <li><button disabled={job.is_none()} aria-current={(job == Some(query.chosen_in)).then_some("true")}
                            onclick={onaction.reform(move |_| open(job.unwrap_or(latest)))}>{title}</button>{duty}</li>
                    }
                </ol>
                <div class="job-flow">
                    if !*as_text && !view.columns.is_empty() { {picture::picture(view, &onquery)} }
                    <div class="job-story">
                        {caption(&view.following)}
                        <ol aria-label="The followed record">{for view.story.iter().map(|each| sentence(each, onaction))}</ol>
                    </div>
                </div>
                if !view.loads.is_empty() {
                    <h3>{"Records per reducer"}</h3>
                    <ul class="job-loads" aria-label="Records per reducer">
                        for (task, records) in &view.loads {
                            <li style={format!("--share: {}%", records * 100 / most)}>{format!("Reducer {task}: {}", number(*records))}</li>
                        }
                    </ul>
                    <p class="view-note">{with_code(&view.skew)}</p>
                }
                <h3>{"Attempts"}</h3>
                <table class="view-table job-attempts" aria-label="Attempts">
                    {headings(&["Attempt", "In", "Out", "Time", "Result"])}
                    {for view.attempts.iter().map(|each| attempt(each, onaction))}
                </table>
                <p class="view-note">{"Times are simulated. "}{&view.faults}</p>
                <details open={*as_text}>
                    <summary>{"All counters"}</summary>
                    <table class="view-table">{for view.counters.chunk_by(|a, b| a.group == b.group).map(counters)}</table>
                </details>
            </div>
            <ul class="view-legend" aria-label="Totals">for total in &view.totals { <li>{with_code(total)}</li> }</ul>
        </div>
    }
}

fn sentence(Sentence { stage, text, source }: &Sentence, onaction: &Callback<Action>) -> Html {
    let source = source.clone().map(|source| {
        let (name, text) = (format!("{}:{}", source.name, source.line), source.text.clone());
        let why = source.place.is_none().then_some("The file has changed since it was compiled");
        let mark = move |_| FileAction::Mark(source.place.clone().unwrap_or_default(), source.line, source.label.clone()).into();
        html! { <button disabled={why.is_some()} title={why} onclick={onaction.reform(mark)}>{name}{" "}<code>{text}</code></button> }
    });
    html! { <li><b>{stage}</b><p>{with_code(text)}{source}</p></li> }
}

fn attempt(attempt: &Attempt, onaction: &Callback<Action>) -> Html {
    let [name, figures @ ..] = &attempt.cells;
    let button = |(label, command): (String, String)| {
        let title = command.clone();
        // The job that the fault strikes is the latest.
        let onaction = onaction.clone();
        let onclick = move |_| {
            onaction.emit(Action::Ask(messages::Query::Job(Query::default())));
            onaction.emit(Action::Bash(command.clone()));
        };
        html! { <button class="fault" aria-label={format!("{label} {name}")} {title} {onclick}>{label}</button> }
    };
    html! {
        <tbody>
            <tr>
                <th scope="row"><code>{name}</code>{" "}<span class="muted">{&attempt.split}</span></th>
                for figure in figures { <td class="view-figure">{figure}</td> }
                <td><span class={format!("job-{}", attempt.result)}>{&attempt.result}</span>{for attempt.faults.iter().cloned().map(button)}</td>
            </tr>
            if !attempt.log.is_empty() { <tr><td colspan="5"><pre>{&attempt.log}</pre></td></tr> }
        </tbody>
    }
}

fn counters(group: &[Counter]) -> Html {
    html! {
        <tbody>
            <tr class="view-region"><th scope="rowgroup" colspan="2">{&group[0].group}</th></tr>
            for counter in group { <tr><td>{&counter.name}</td><td class="view-figure">{counter.value}</td></tr> }
        </tbody>
    }
}
