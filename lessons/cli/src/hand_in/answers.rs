//! `--answer`: predictions and written answers, given before the script runs.

use anyhow::{Context, Result, ensure};
use lab::Lab;
use messages::lesson::{Action, Prediction, Text};
use sandbox::Sandbox;

/// An answer is keyed by `ID`, or by `STEP/ID` where two steps use the id.
pub fn give(lab: &mut Lab, sandbox: &mut Sandbox, answers: &[(String, String)]) -> Result<()> {
    if answers.is_empty() {
        return Ok(());
    }
    let mut asked = Vec::new();
    for index in 0..lab.summary().steps {
        lab.act(sandbox, Action::Go(index));
        let Some(step) = lab.view(sandbox).step else { continue };
        let mut answer = |id: &str| {
            asked.push(format!("{}/{id}", step.id));
            answers.iter().rfind(|(key, _)| asked.last().is_some_and(|whole| names(key, whole))).map(|(_, text)| text)
        };
        for prediction in &step.predictions {
            if let Some(text) = answer(&prediction.id) {
                lab.act(sandbox, Action::Predict { id: prediction.id.clone(), choice: choice(prediction, text)? });
            }
        }
        for question in &step.questions {
            if let Some(text) = answer(&question.id) {
                lab.act(sandbox, Action::Write { id: question.id.clone(), text: text.clone() });
            }
        }
    }
    lab.act(sandbox, Action::Go(0));
    for (key, _) in answers {
        let known = if asked.is_empty() { "nothing".into() } else { asked.join(", ") };
        let count = asked.iter().filter(|whole| names(key, whole)).count();
        ensure!(count == 1, "--answer {key} must name one prediction or question; the lab asks {known}");
    }
    Ok(())
}

fn names(key: &str, whole: &str) -> bool {
    whole.strip_suffix(key).is_some_and(|step| step.is_empty() || step.ends_with('/'))
}

/// The text comes first, since a choice may itself be a number. `#2` is always the second.
fn choice(prediction: &Prediction, text: &str) -> Result<u32> {
    let choices: Vec<String> = prediction.choices.iter().map(Text::plain).collect();
    let by_text = choices.iter().position(|choice| choice.eq_ignore_ascii_case(text.replace('`', "").trim()));
    let by_number = text.strip_prefix('#').and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
    let listed: String = choices.iter().zip(1..).map(|(choice, number)| format!("\n  #{number}  {choice}")).collect();
    let index = by_text.or(by_number).filter(|&index| index < choices.len());
    Ok(index.with_context(|| format!("`{text}` is none of the choices for {}:{listed}", prediction.id))? as u32)
}
