//! The class, as files for other programs and for the students.

mod canvas;
mod feedback;
mod gradebook;
mod moodle;

pub use canvas::canvas;
pub use feedback::{feedback, gradescope, gradescope_refusal};
pub use gradebook::Filled;
pub use moodle::moodle;

use crate::{Class, Row, Table, sheet, text};

pub fn json(class: &Class) -> String {
    serde_json::to_string_pretty(class).expect("a class has nothing that JSON refuses") + "\n"
}

/// A row for each student in each lab, for each who is missing, and for each file that is set aside.
pub fn csv(class: &Class) -> String {
    let steps: Vec<(&String, &String)> =
        class.labs.iter().flat_map(|table| table.columns.iter().map(|column| (&table.lab, &column.id))).collect();
    let headings = ["lab", "id", "name", "status", "score", "out of", "hints", "unmarked", "notes", "comment", "file"];
    let headings =
        headings.map(String::from).into_iter().chain(steps.iter().map(|(lab, step)| format!("{lab}/{step}")));
    let mut rows: Vec<Vec<String>> = vec![headings.collect()];
    let width = rows[0].len();
    let mut add = |cells: &[&str], marks: Vec<String>| {
        let mut row: Vec<String> = cells.iter().map(|&cell| cell.into()).chain(marks).collect();
        row.resize(width, String::new());
        rows.push(row);
    };
    for table in &class.labs {
        let points = table.points.to_string();
        for row in &table.rows {
            let earned = |&(lab, id): &(&String, &String)| {
                let step = row.steps.iter().find(|step| *lab == table.lab && step.id == *id);
                step.map(|step| step.earned.to_string()).unwrap_or_default()
            };
            let [score, hints, unmarked] = [row.score, row.hints.into(), row.unmarked.into()].map(|it| it.to_string());
            let who = [&table.lab, &row.student, &row.name, "graded"];
            let rest = [&*score, &points, &hints, &unmarked, &row.notes.join(". "), &row.comment, &row.file];
            add(&[&who[..], &rest].concat(), steps.iter().map(earned).collect());
        }
        for person in &table.missing {
            add(&[&table.lab, person.ids().next().unwrap_or_default(), &person.name, "missing", "", &points], vec![]);
        }
    }
    for file in &class.set_aside {
        add(&["", "", &file.who, "set aside", "", "", "", "", &file.reason, "", &file.file], vec![]);
    }
    sheet::write(rows)
}

/// Each student's [`feedback`], as `LAB/ID.txt`.
pub fn feedback_files(class: &Class, release: bool) -> Vec<(String, String)> {
    files(class, "txt", |table, row| feedback(table, row, release))
}

/// Each student's [`gradescope`] results, as `LAB/ID.json`.
pub fn gradescope_files(class: &Class, release: bool) -> Vec<(String, String)> {
    files(class, "json", |table, row| gradescope(table, row, release))
}

fn files(class: &Class, extension: &str, text: impl Fn(&Table, &Row) -> String) -> Vec<(String, String)> {
    // A plain id keeps its own name, whatever an odd one turns into.
    let mut rows: Vec<_> = class.rows().collect();
    rows.sort_by_key(|(_, row)| text::file_name(&row.student) != row.student);
    let mut taken = std::collections::BTreeSet::new();
    let file = |(table, row): (&Table, &Row)| {
        let stem = format!("{}/{}", table.lab, text::file_name(&row.student));
        let (mut path, mut copy) = (format!("{stem}.{extension}"), 1);
        while !taken.insert(path.to_lowercase()) {
            copy += 1;
            path = format!("{stem}.{copy}.{extension}");
        }
        (path, text(table, row))
    };
    rows.into_iter().map(file).collect()
}
