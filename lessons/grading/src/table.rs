//! One lab's results: a row for each student, a column for each step.

use serde::{Deserialize, Serialize};

use crate::{Item, Kind, Person, Sender, StepMark, Verdict, Work, history, roster, text, work};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub pack: String,
    pub version: String,
    pub lab: String,
    pub title: String,
    pub points: f64,
    pub median: f64,
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    /// The commonest first.
    pub mistakes: Vec<Mistake>,
    /// Those on the roster who have no row.
    pub missing: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub id: String,
    pub title: String,
    pub points: f64,
    /// How many students have passed the step.
    pub passed: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub student: String,
    pub name: String,
    pub file: String,
    pub sender: Option<Sender>,
    /// Their entry on the roster.
    pub person: Option<Person>,
    pub score: f64,
    pub hints: u32,
    /// How many answers wait for a mark.
    pub unmarked: u32,
    pub steps: Vec<StepMark>,
    /// For the instructor. They are in no feedback.
    pub notes: Vec<String>,
    pub shares_history_with: Vec<String>,
    pub comment: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub item: String,
    pub title: String,
    pub message: String,
    pub students: Vec<String>,
    /// How many have failed the item in any way.
    pub failed: u32,
}

impl Table {
    /// `works` holds what each row was made from, and is not empty.
    pub(crate) fn new(works: &[&Work], mut rows: Vec<Row>, missing: Vec<Person>) -> Self {
        for (index, row) in rows.iter_mut().enumerate() {
            row.score = work::sum(row.steps.iter().map(|step| step.earned));
            row.unmarked = row.items().filter(|item| item.verdict == Verdict::Unmarked).count() as u32;
            row.flag_copies(index, works);
        }
        let passed = |id: &str| {
            let steps = rows.iter().flat_map(|row| &row.steps);
            steps.filter(|step| step.id == id && step.verdict == Verdict::Passed).count() as u32
        };
        let Work { pack, version, lab, title, steps, .. } = works[0].clone();
        let column = |StepMark { id, title, points, .. }| Column { passed: passed(&id), id, title, points };
        let columns: Vec<Column> = steps.into_iter().map(column).collect();
        let points = work::sum(columns.iter().map(|column| column.points));
        Self {
            pack,
            version,
            lab,
            title,
            points,
            median: median(&rows),
            columns,
            mistakes: mistakes(&rows),
            rows,
            missing,
        }
    }
}

impl Row {
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.steps.iter().flat_map(|step| &step.items)
    }

    /// The name and the id.
    pub fn label(&self) -> String {
        roster::label(&self.name, &self.student)
    }

    fn flag_copies(&mut self, own: usize, works: &[&Work]) {
        let mut longest = 0;
        for (_, other) in works.iter().enumerate().filter(|&(index, _)| index != own) {
            if let Some(length) = history::shared(&works[own].history, &other.history) {
                longest = longest.max(length);
                self.shares_history_with.push(other.student.clone());
            }
        }
        if longest > 0 {
            let (others, all) = (text::some(&self.shares_history_with), works[own].history.len());
            self.notes.insert(0, format!("Shares a history with {others}: the first {longest} of {all} commands"));
        }
    }
}

fn median(rows: &[Row]) -> f64 {
    let mut scores: Vec<f64> = rows.iter().map(|row| row.score).collect();
    scores.sort_by(f64::total_cmp);
    work::rounded((scores[(scores.len() - 1) / 2] + scores[scores.len() / 2]) / 2.0)
}

/// Each student has data of their own, so wrong answers are grouped by the pack's message, not by what was found.
fn mistakes(rows: &[Row]) -> Vec<Mistake> {
    let failures = || {
        let items = rows.iter().flat_map(|row| row.items().map(move |item| (row, item)));
        items.filter(|(_, item)| item.verdict == Verdict::Failed && item.kind != Kind::Written)
    };
    let mut mistakes: Vec<Mistake> = Vec::new();
    for (row, item) in failures() {
        let message = match item.kind {
            Kind::Prediction => format!("Answered: {}", item.answer),
            _ if item.message.is_empty() => "A mistake that the pack does not know.".into(),
            _ => item.message.clone(),
        };
        match mistakes.iter_mut().find(|known| known.item == item.id && known.message == message) {
            Some(known) => known.students.push(row.student.clone()),
            None => mistakes.push(Mistake {
                item: item.id.clone(),
                title: item.title.clone(),
                message,
                students: vec![row.student.clone()],
                failed: failures().filter(|(_, other)| other.id == item.id).count() as u32,
            }),
        }
    }
    mistakes.sort_by_key(|mistake| std::cmp::Reverse(mistake.students.len()));
    mistakes
}
