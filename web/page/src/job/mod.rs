//! The Job view: recent jobs, and how many records passed each phase of one of them.

use std::rc::Rc;

use messages::{
    cluster::{count, number},
    job::{Attempt, Counter, FRAMEWORK, Job, Progress, Query, State, Summary, View},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: Rc<View>,
    pub onquery: Callback<Query>,
}

#[component]
pub fn JobPane(Props { view, onquery }: &Props) -> Html {
    let Some(job) = &view.job else {
        return html! {
            <p class="job-empty">
                {"No job has run yet. Try "}
                <code>{"hadoop jar $HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-*.jar pi 4 100"}</code>
            </p>
        };
    };
    let choice = |(place, summary): (usize, &Summary)| {
        // Choosing the latest job follows whichever comes next.
        let query = Query { job: (place > 0).then_some(summary.number) };
        let is_shown = summary.number == job.summary.number;
        html! {
            <a href="#" aria-current={is_shown.then_some("true")}
                onclick={onquery.reform(move |event: MouseEvent| { event.prevent_default(); query.clone() })}>
                <span>{format!("{}. {}", summary.number, summary.name)}</span>{state(summary.state)}
            </a>
        }
    };
    html! {
        <div class="job">
            <nav aria-label="Recent jobs">{for view.recent.iter().enumerate().map(choice)}</nav>
            <div class="job-detail">
                <h2>{&job.summary.name}{" "}{state(job.summary.state)}{" "}<code>{&job.summary.id}</code></h2>
                <p>{caption(job)}</p>
                <ol class="job-phases" aria-label="Phases">{for phases(job)}</ol>
                <table aria-label="Attempts">
                    <tr>{for ["Attempt", "Records in", "Records out", "Result"].map(|name| html! { <th>{name}</th> })}</tr>
                    {for job.attempts.iter().map(attempt)}
                </table>
                if job.omitted > 0 {
                    <p>{format!("{} more, not listed.", count(job.omitted.into(), "attempt"))}</p>
                }
                <details>
                    <summary>{"Counters"}</summary>
                    {for job.counters.chunk_by(|a, b| a.group == b.group).map(counters)}
                </details>
            </div>
        </div>
    }
}

fn state(state: State) -> Html {
    let name = state.name().to_ascii_lowercase();
    html! { <span class={format!("job-state job-{name}")}>{name}</span> }
}

fn caption(job: &Job) -> String {
    let failures = job.attempts.iter().filter(|attempt| attempt.failure.is_some()).count();
    match job.summary.state {
        State::Running => "A task's records are counted when it has finished.",
        State::Killed => "The job was stopped. Only the tasks that had finished are counted.",
        State::Failed => "The job failed. Only the tasks that succeeded are counted.",
        State::Succeeded if failures > 0 => "A failed attempt was tried again. Only the one that succeeded is counted.",
        State::Succeeded if job.reduces.tasks == 0 => {
            "With no reducers there is no sort: the mappers write the output."
        }
        State::Succeeded => {
            "Each mapper reads one split. The shuffle groups their records by key, and each key goes to one reducer."
        }
    }
    .into()
}

fn phases(job: &Job) -> Vec<Html> {
    let total = |name: &str| {
        let counter = job.counters.iter().find(|counter| counter.group == FRAMEWORK && counter.name == name);
        counter.map_or(0, |counter| counter.value as u64)
    };
    let records = |name| count(total(name), "record");
    let done = |of: Progress| format!("{} of {}", of.done, count(of.tasks.into(), "task"));
    let phase = |name: &str, figure: String, detail: String| {
        html! { <li><h3>{name}</h3><strong>{figure}</strong><span>{detail}</span></li> }
    };
    let mut phases = vec![
        phase("Input", records("Map input records"), job.input.clone()),
        phase("Map", records("Map output records"), done(job.maps)),
    ];
    if total("Combine input records") > 0 {
        phases.push(phase(
            "Combine",
            records("Combine output records"),
            format!("from {}", records("Combine input records")),
        ));
    }
    let mut written = records("Map output records");
    if job.reduces.tasks > 0 {
        written = records("Reduce output records");
        let moved = format!("{}, {}", records("Reduce input records"), count(total("Reduce shuffle bytes"), "byte"));
        phases.push(phase("Shuffle", count(total("Reduce input groups"), "key"), moved));
        phases.push(phase("Reduce", written.clone(), done(job.reduces)));
    }
    if !job.output.is_empty() {
        phases.push(phase("Output", written, job.output.clone()));
    }
    phases
}

fn attempt(attempt: &Attempt) -> Html {
    html! {
        <tr>
            <td><code>{&attempt.name}</code>{" "}<span>{attempt.split.rsplit('/').next()}</span></td>
            <td>{number(attempt.records_in)}</td>
            <td>{number(attempt.records_out)}</td>
            <td>
                {state(if attempt.failure.is_some() { State::Failed } else { State::Succeeded })}
                {for attempt.failure.iter().chain([&attempt.log]).filter(|text| !text.is_empty()).map(|text| html! { <pre>{text}</pre> })}
            </td>
        </tr>
    }
}

fn counters(group: &[Counter]) -> Html {
    let row = |counter: &Counter| html! { <tr><td>{&counter.name}</td><td>{counter.value}</td></tr> };
    html! { <table class="job-counters"><caption>{&group[0].group}</caption>{for group.iter().map(row)}</table> }
}
