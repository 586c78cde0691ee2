//! The mistakes in a step that no type rules out.

use messages::lesson::Block;

use super::{Check, Compare, Expectation, Outcome, Step, source::Source};
use crate::{Error, check};

pub fn step(step: &Step, toml: &Source) -> Result<(), Error> {
    if let Some(fault) = step.needs.iter().find_map(condition) {
        return Err(step.place.error(fault));
    } else if step.checks.len() + step.predictions.len() + step.questions.len() > 100 {
        return Err(step.place.error("a step has at most 100 checks, predictions and questions"));
    }
    if let Some(error) = step.checks.iter().find_map(|check| Some(check.place.error(fault(step, check)?))) {
        return Err(error);
    }
    for it in &step.predictions {
        let message = if it.question.0.0.is_empty() || it.choices.is_empty() {
            "a prediction needs a `question` and `choices`".into()
        } else if it.right_choice().is_none() && (it.right.is_some() || !it.is_private) {
            "`right` must repeat one of the choices".into()
        } else if it.after.as_ref().is_some_and(|id| step.checks.iter().all(|check| check.id != id.0)) {
            "`after` must be the id of a check in this step".into()
        } else if !step.page.body.contains(&Block::Prediction(it.id().into())) {
            format!("lab.md does not ask this; add an empty block: ```predict {}", it.id())
        } else {
            continue;
        };
        return Err(toml.place(it.id.0).error(message));
    }
    for it in &step.questions {
        let message = if it.question.0.0.is_empty() {
            "the `question` is missing".into()
        } else if !step.page.body.contains(&Block::Question(it.id().into())) {
            format!("lab.md does not ask this; add an empty block: ```answer {}", it.id())
        } else {
            continue;
        };
        return Err(toml.place(it.id.0).error(message));
    }
    Ok(())
}

/// What is wrong with a `needs` or a `when`.
fn condition(condition: &Expectation) -> Option<String> {
    match condition.is_state() && condition.is_literal() {
        true => expectation(condition),
        false => {
            Some("`needs` and `when` describe data: `same`, `answer`, `query`, `output` and `program` do not".into())
        }
    }
}

fn fault(step: &Step, check: &Check) -> Option<String> {
    let Check { expect, mistakes, .. } = check;
    let is_compared = expect.is_deed() && !expect.is_literal();
    let needs_solution = !expect.is_literal() && !matches!(expect, Expectation::Same(_));
    let asks = |id: &str| step.questions.iter().any(|question| question.id() == id);
    let fault = if needs_solution && check.solution.is_none() && !check.is_blind {
        "a query, an output, a program or an answer needs a solution to be compared with"
    } else if !is_compared && (check.change.is_some() || !check.costs.is_empty()) {
        "`change` and `cost` go with a query, an output or a program that is compared with its solution"
    } else if check.costs.iter().any(|cost| cost.at_most.is_some() == cost.times.is_some()) {
        "a cost has either `at_most` or `times`"
    } else if mistakes.iter().any(|it| it.when.is_some() && !expect.is_state()) {
        "this kind of mistake is known by its result, and takes no `when`"
    } else if mistakes.iter().any(|it| it.when.is_some() && it.message.is_none()) {
        "a mistake's `when` needs a `message`"
    } else if mistakes.iter().any(|it| it.message.is_some() && it.when.is_none() && expect.is_literal()) {
        "a mistake's `message` needs a `when` that describes the data"
    } else if matches!(expect, Expectation::Answer(it) if !it.question.as_ref().is_some_and(|id| asks(&id.0))) {
        "`question` must be the id of a question in this step"
    } else {
        return expectation(expect).or_else(|| mistakes.iter().flat_map(|it| &it.when).find_map(condition));
    };
    Some(fault.into())
}

fn expectation(expectation: &Expectation) -> Option<String> {
    match expectation {
        Expectation::Query(query) if query.compare != Compare::Rows && !query.columns.is_empty() => {
            Some("`columns` goes with compare = \"rows\"".into())
        }
        Expectation::Schema(schema) => {
            let family = store::Family::new("f");
            let unknown =
                schema.settings.values().flat_map(|it| &it.0).find(|(name, _)| check::setting(&family, name).is_none());
            unknown.map(|(name, _)| format!("a family has no setting `{name}`; `describe` lists them"))
        }
        Expectation::File(file) if file.mode.as_ref().is_some_and(|mode| u16::from_str_radix(mode, 8).is_err()) => {
            Some("a mode is written in digits, such as \"640\"".into())
        }
        Expectation::Same(it) => keys(it, &["table", "file", "probe"], "`same` takes one of table, file and probe"),
        Expectation::Answer(it) => keys(it, &["question"], "`answer` takes a question, and looseness"),
        Expectation::Output(it) => keys(it, &["", "contains"], "`output` takes only looseness, or `contains`"),
        Expectation::Program(it) => keys(
            it,
            &["sources run", "table sources run", "file sources run"],
            "`program` takes sources and run, and may take a table or a file",
        ),
        _ => None,
    }
}

fn keys(it: &Outcome, allowed: &[&str], fault: &str) -> Option<String> {
    let keys = [
        ("table", it.table.is_some()),
        ("file", it.file.is_some()),
        ("probe", it.probe.is_some()),
        ("question", it.question.is_some()),
        ("sources", !it.sources.0.is_empty()),
        ("run", it.run.is_some()),
        ("contains", !it.contains.0.is_empty()),
    ];
    let given: Vec<&str> = keys.into_iter().filter(|(_, is_given)| *is_given).map(|(key, _)| key).collect();
    (!allowed.contains(&&*given.join(" "))).then(|| fault.into())
}
