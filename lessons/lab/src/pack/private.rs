//! The private part: hidden checks and solutions, which never reach a student.
//!
//! A student's copy is the pack without `private/`. It still has to know which of its checks it cannot judge, and how many
//! points there are, so it gets `withheld.toml`, which holds ids and numbers and nothing else. An instructor's pack is read
//! for a student in just the same way, so "view as a student" cannot show more than a student gets.

use serde::Deserialize;

use super::{Files, Pack, Plan, Privacy, Step, source::Source};
use crate::{Error, Place};

const FOLDER: &str = "private";
const WITHHELD: &str = "withheld.toml";
/// Keeps sums of points from overflowing.
const MAX_POINTS: u32 = 65_535;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Withheld {
    #[serde(default, rename = "step")]
    steps: Vec<Gap>,
}

/// What is missing from one step.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gap {
    lab: String,
    id: String,
    /// The public checks whose solution is private, and the predictions whose right choice is.
    pub solutions: Vec<String>,
    pub hidden_points: Option<u32>,
    /// A hidden check has a solution that changes the machine.
    pub hidden_work: bool,
}

pub fn is_private(path: &str) -> bool {
    path.split('/').next() == Some(FOLDER)
}

/// Refuses what was surely meant to be private, and would be published or passed over.
pub fn check_layout(files: &Files, labs: &[&str]) -> Result<(), Error> {
    for path in files.keys() {
        let names: Vec<&str> = path.split('/').collect();
        let message = match names[..] {
            [FOLDER, lab, "lab.toml"] if !labs.contains(&lab) => format!("pack.toml lists no lab `{lab}`"),
            [FOLDER, "lab.toml" | "lab.md"] | [FOLDER, _, "lab.md"] => {
                "the private part is private/LAB/lab.toml".into()
            }
            [FOLDER, ..] if files.contains_key(WITHHELD) => format!("only a student's copy has {WITHHELD}; remove it"),
            [FOLDER, ..] => continue,
            [top, _, ..] | [_, top, _, ..] if top.eq_ignore_ascii_case(FOLDER) => {
                "students would get this file; what is private goes in private/LAB/".into()
            }
            _ => continue,
        };
        return Err(Place { file: path.clone(), line: 1 }.error(message));
    }
    Ok(())
}

impl Withheld {
    pub fn read(files: &Files) -> Result<Self, Error> {
        Source::open(files, WITHHELD)?.map_or(Ok(Self::default()), |source| source.toml())
    }

    pub fn gap(&self, lab: &str, step: &str) -> Option<&Gap> {
        self.steps.iter().find(|gap| gap.lab == lab && gap.id == step)
    }

    /// Adds what the private part gave to `plan`.
    pub fn note(&mut self, plan: &Plan) {
        for step in &plan.steps {
            let having = |privacy| step.checks.iter().filter(move |check| check.privacy == privacy);
            let predictions = step.predictions.iter().filter(|it| it.is_private).map(|it| it.id().into());
            let gap = Gap {
                lab: plan.id.clone(),
                id: step.id().into(),
                solutions: having(Privacy::PrivateSolution).map(|check| check.id.clone()).chain(predictions).collect(),
                hidden_points: having(Privacy::Hidden).map(|check| check.points).reduce(u32::saturating_add),
                hidden_work: having(Privacy::Hidden).any(|check| check.solution.is_some() && check.expect.is_work()),
            };
            if !gap.solutions.is_empty() || gap.hidden_points.is_some() {
                self.steps.push(gap);
            }
        }
    }

    fn to_toml(&self) -> String {
        let mut text = String::from("# What the private part holds back. `biglab pack build` writes this file.\n");
        for Gap { lab, id, solutions, hidden_points, hidden_work } in &self.steps {
            text += &format!("\n[[step]]\nlab = {lab:?}\nid = {id:?}\nsolutions = {solutions:?}\n");
            text += &format!("hidden_work = {hidden_work}\n");
            text.extend(hidden_points.map(|points| format!("hidden_points = {points}\n")));
        }
        text
    }
}

impl Gap {
    /// Marks the checks that cannot be judged. `is_lost` says that the model's machine is unknown, from some point on.
    pub fn apply(gap: Option<&Self>, step: &mut Step, is_handout: bool, is_lost: &mut bool) {
        step.hidden_points = gap.and_then(|gap| gap.hidden_points).map(|points| points.min(MAX_POINTS));
        let lacks = |id: &str| gap.is_some_and(|gap| gap.solutions.iter().any(|withheld| withheld == id));
        for prediction in &mut step.predictions {
            prediction.is_private |= lacks(prediction.id());
        }
        for check in &mut step.checks {
            let needs_machine = is_handout || !check.expect.is_deed() || check.expect.is_work();
            check.is_blind = !check.expect.is_literal() && (lacks(&check.id) || *is_lost && needs_machine);
            *is_lost |= lacks(&check.id) && (is_handout || check.expect.is_work());
        }
        *is_lost |= gap.is_some_and(|gap| gap.hidden_work);
    }
}

impl Pack {
    /// All that may be published.
    pub fn student_files(&self) -> Files {
        let mut files = Files::clone(&self.files);
        if !self.released {
            files.retain(|path, _| !is_private(path));
            if files.len() < self.files.len() {
                files.insert(WITHHELD.into(), self.withheld.to_toml().into());
            }
        }
        files
    }

    /// Whether a private part has been taken out, so that marks would be incomplete.
    pub fn is_students_copy(&self) -> bool {
        self.files.contains_key(WITHHELD)
    }
}
