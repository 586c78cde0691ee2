//! The self-test's table: a row for each step, and below it whatever went wrong there.

use grading::text::count;
use messages::lesson::{StepReport, Tally};
use page::{
    icon::{Icon, icon},
    view::headings,
};
use yew::prelude::*;

use crate::{
    desk::{Desk, State, Test},
    widgets::{button, failed, mistake, passed, progress},
};

pub fn table(desk: &Desk) -> Html {
    let state = desk.state();
    let steps = state.test.as_ref().map_or(&[][..], |test| &test.progress.report.steps);
    let labs = || steps.chunk_by(|one, other| one.lab == other.lab);
    let label = html! { <>{icon(Icon::Play)}{if state.test.is_some() { "Test again" } else { "Run the test" }}</> };
    html! {
        <section class="teach-test" aria-label="Self-test">
            <div class="teach-head">
                <h2>{"Self-test"}</h2>
                <p class="grow" role="status">{summary(&state)}</p>
                if let Some(Test { outcome: None, progress: running, .. }) = &state.test {
                    {progress("Self-test", running.done as usize, running.of as usize)}
                    {button("outlined", "Stop", desk.on(|desk, _| desk.stop_test()))}
                } else {
                    {button("outlined", label, desk.on(|desk, _| desk.test()))}
                }
            </div>
            if !steps.is_empty() {
                <div class="teach-scroll" tabindex="0" role="group" aria-label="Results of the self-test">
                    <table class="teach-table">
                        {headings(&["Step", "Solution passes", "Untouched start fails", "Wrong answers fail"])}
                        for lab in labs() {
                            <tbody>
                                if labs().count() > 1 { <tr><th colspan="4" scope="rowgroup"><b>{&lab[0].lab}</b></th></tr> }
                                for (number, step) in (1..).zip(lab) { {rows(desk, number, step)} }
                            </tbody>
                        }
                    </table>
                </div>
            }
        </section>
    }
}

pub fn summary(state: &State) -> String {
    let Some(Test { edits, progress, outcome }) = &state.test else {
        return "It proves that solutions pass, and that wrong answers fail.".into();
    };
    let steps = &progress.report.steps;
    let stale = if *edits == state.edits { "" } else { " The pack has changed since." };
    match (outcome, steps.iter().filter(|step| step.failures.is_empty()).count()) {
        (None, _) => "Testing…".into(),
        (Some(Err(error)), _) => format!("It could not run: {error}{stale}"),
        (_, 1) if steps.len() == 1 => format!("The step passes.{stale}"),
        (_, good) if good == steps.len() => format!("All {good} steps pass.{stale}"),
        (_, good) => format!("It fails at {} of {}.{stale}", steps.len() - good, count(steps.len(), "step")),
    }
}

fn rows(desk: &Desk, number: usize, step: &StepReport) -> Html {
    let tally = |Tally { good, tried }, unit: &str| match tried {
        0 => html! { <td class="muted">{"none"}</td> },
        _ => {
            let sign = if good == tried { passed("passed") } else { failed("failed") };
            html! { <td>{sign}{format!("{good} of {tried}{}", if tried > 1 { unit } else { "" })}</td> }
        }
    };
    let place = step.place.clone();
    html! {
        <>
            <tr class={classes!((!step.failures.is_empty()).then_some("wrong"))}>
                <th scope="row">
                    {button("", format!("{number}  {}", step.title), desk.on(move |desk, _| desk.go_to(&place)))}
                </th>
                {tally(step.solution, " seeds")}{tally(step.start, " seeds")}{tally(step.mistakes, "")}
            </tr>
            for failure in &step.failures {
                <tr><td colspan="4" class="whole">{mistake(desk, failure)}</td></tr>
            }
        </>
    }
}
