//! Joins a lab's prose to its rules, and makes sure that the two agree.

use messages::lesson::{Block, Text};

use super::{
    Check, Compare, Expectation, Plan, Rules, Script, Step,
    markdown::{self, Piece},
    source::Source,
};
use crate::{Error, Place};

pub fn lab(id: &str, prose: &Source, toml: &Source) -> Result<Plan, Error> {
    let Rules { setup, prefill, steps: mut unplaced } = toml.toml()?;
    toml.distinct(unplaced.iter().map(|step| &step.id))?;
    let pieces = markdown::pieces(prose.text).map_err(|(at, message)| prose.place(at).error(message))?;
    let mut pieces = pieces.into_iter().map(|(at, piece)| (prose.place(at), piece)).peekable();

    let Some((_, Piece::Title(title))) = pieces.next() else {
        return Err(prose.place(0).error("a lab starts with its title: # Title"));
    };
    let summary = match pieces.next_if(|(_, piece)| matches!(piece, Piece::Block { block: Block::Paragraph(_), .. })) {
        Some((_, Piece::Block { block: Block::Paragraph(summary), .. })) => summary,
        _ => Text::default(),
    };

    // The prose sets the order of the steps.
    let mut steps: Vec<Step> = Vec::new();
    let mut in_afterword = false;
    for (place, piece) in pieces {
        match (piece, steps.last_mut()) {
            (Piece::Step { id, title }, _) => {
                let id = id.ok_or_else(|| place.error("a step's heading ends with its id: ## Title {#id}"))?;
                let Some(index) = unplaced.iter().position(|step| step.id() == id) else {
                    return Err(place.error(format!("`{id}` is used twice, or lab.toml has no step with that id")));
                };
                let mut step = unplaced.remove(index);
                step.page.title = title;
                steps.push(step);
                in_afterword = false;
            }
            (Piece::Title(_), _) => return Err(place.error("a lab has one title; a step starts with ##")),
            (_, None) => return Err(place.error("only one paragraph may stand before the first step")),
            (Piece::Rule, Some(_)) => in_afterword = true,
            (Piece::Block { block, label }, Some(step)) => {
                attach(step, &block, label, &place)?;
                if in_afterword { &mut step.page.afterword } else { &mut step.page.body }.push(block);
            }
        }
    }
    if let Some(step) = unplaced.first() {
        let message = format!("lab.md has no heading for this step: ## Title {{#{}}}", step.id());
        return Err(toml.place(step.id.span().start).error(message));
    }
    if steps.is_empty() {
        return Err(prose.place(0).error("a lab needs at least one step: ## Title {#id}"));
    }
    for step in &mut steps {
        verify(step, toml)?;
    }
    Ok(Plan { id: id.into(), title, summary, setup, prefill, steps })
}

/// Follows a block's reference to a check or a prediction.
fn attach(step: &mut Step, block: &Block, label: Option<String>, place: &Place) -> Result<(), Error> {
    match (block, label) {
        (Block::Command(command), Some(id)) => {
            let check = step.checks.iter_mut().find(|check| check.id() == id);
            let check = check.ok_or_else(|| place.error(format!("this step has no check `{id}`")))?;
            check.given = true;
            match check.solution.replace(Script(command.clone())) {
                Some(_) => Err(place.error(format!("the check `{id}` has a solution already"))),
                None => Ok(()),
            }
        }
        (Block::Prediction(id), _) if !step.predictions.iter().any(|prediction| prediction.id() == id) => {
            Err(place.error(format!("this step has no prediction `{id}`")))
        }
        _ => Ok(()),
    }
}

fn verify(step: &mut Step, toml: &Source) -> Result<(), Error> {
    step.place = toml.place(step.id.span().start);
    toml.distinct(step.checks.iter().map(|check| &check.id).chain(step.predictions.iter().map(|it| &it.id)))?;
    if step.needs.iter().any(is_query) {
        return Err(step.place.error("a step needs data, not a query"));
    }
    for check in &mut step.checks {
        check.place = toml.place(check.id.span().start);
        if let Some(message) = fault(check) {
            return Err(check.place.error(message));
        }
    }
    for prediction in &step.predictions {
        let message = if prediction.right_choice().is_none() {
            "`right` must repeat one of the choices".into()
        } else if prediction.after.as_ref().is_some_and(|id| step.checks.iter().all(|check| check.id() != id.0)) {
            "`after` must be the id of a check in this step".into()
        } else if !step.page.body.contains(&Block::Prediction(prediction.id().into())) {
            format!("lab.md does not ask this; add an empty block: ```predict {}", prediction.id())
        } else {
            continue;
        };
        return Err(toml.place(prediction.id.span().start).error(message));
    }
    Ok(())
}

fn fault(check: &Check) -> Option<&'static str> {
    let mut mistakes = check.mistakes.iter();
    Some(match check.query() {
        Some(_) if check.solution.is_none() => "a query needs a solution to be compared with",
        Some(query) if query.compare != Compare::Rows && !query.columns.is_empty() => {
            "`columns` goes with compare = \"rows\""
        }
        Some(_) if mistakes.any(|it| it.when.is_some()) => "a wrong query is known by its result, and takes no `when`",
        None if mistakes.any(|it| it.when.is_some() != it.message.is_some() || it.when.iter().any(is_query)) => {
            "a mistake's `message` needs a `when` that describes the data, and the other way round"
        }
        _ => return None,
    })
}

fn is_query(expectation: &Expectation) -> bool {
    matches!(expectation, Expectation::Query(_))
}
